import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { actionOf, actionsIn, isActionId, type Section } from '#shared/actions';
import { type Keymap, keysOf } from '#shared/keymap';
import { push } from './push';

const isMac = process.platform === 'darwin';
const separator: MenuItemConstructorOptions = { type: 'separator' };

let offered: string[] | null = null;

function acceleratorOf([key]: readonly string[]): string | undefined {
  // macOS registers every accelerator, and a bare letter would be stolen from text fields.
  if (!key || (isMac && !key.startsWith('$mod'))) return undefined;
  return key.replace('$mod', 'CmdOrCtrl').replace('Arrow', '').replace(/\+$/, 'Plus');
}

export function installMenu(window: BrowserWindow, keys: Keymap): void {
  const menu = (
    section: Section,
    ...more: MenuItemConstructorOptions[]
  ): MenuItemConstructorOptions => ({
    label: section,
    submenu: [
      ...actionsIn(section).map((id) => ({
        id,
        label: actionOf(id).label,
        accelerator: acceleratorOf(keysOf(keys, id)),
        enabled: offered?.includes(id) ?? true,
        // The window handles the keys, since it knows when the GM is typing.
        registerAccelerator: false,
        click: () => push(window, { kind: 'action', id }),
      })),
      ...(more.length > 0 ? [separator, ...more] : []),
    ],
  });
  const template: MenuItemConstructorOptions[] = [
    menu('File', { role: isMac ? 'close' : 'quit' }),
    menu('Edit', { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }),
    menu('Go', { role: 'togglefullscreen' }),
    menu('Party'),
    menu('Holding'),
    menu('Map'),
    menu('Fight'),
    menu('Table'),
    menu('Players'),
    menu('Town'),
    menu('Lab'),
  ];
  if (isMac) {
    template.unshift({ role: 'appMenu' });
    template.push({ role: 'windowMenu' }, { ...menu('Help'), role: 'help' });
  } else template.push(menu('Help', { role: 'about' }));
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

export function enableActions(ids: string[]): void {
  offered = ids;
  const items = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? []);
  for (const item of items ?? []) if (isActionId(item.id)) item.enabled = ids.includes(item.id);
}
