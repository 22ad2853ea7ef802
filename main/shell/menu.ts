import { Menu, type MenuItemConstructorOptions } from 'electron';
import { type ActionId, actionOf, actionsIn, isActionId, type Section } from '#shared/actions';

const isMac = process.platform === 'darwin';
const separator: MenuItemConstructorOptions = { type: 'separator' };

function acceleratorOf(id: ActionId): string | undefined {
  const [key] = actionOf(id).keys ?? [];
  // macOS registers every accelerator, and a bare letter would be stolen from text fields.
  if (!key || (isMac && !key.startsWith('$mod'))) return undefined;
  return key.replace('$mod', 'CmdOrCtrl').replace('Arrow', '').replace(/^\+$/, 'Plus');
}

export function installMenu(run: (id: ActionId) => void): void {
  const menu = (
    section: Section,
    ...more: MenuItemConstructorOptions[]
  ): MenuItemConstructorOptions => ({
    label: section,
    submenu: [
      ...actionsIn(section).map((id) => ({
        id,
        label: actionOf(id).label,
        accelerator: acceleratorOf(id),
        // The window handles the keys, since it knows when the GM is typing.
        registerAccelerator: false,
        click: () => run(id),
      })),
      ...(more.length > 0 ? [separator, ...more] : []),
    ],
  });
  const template: MenuItemConstructorOptions[] = [
    menu('File', { role: isMac ? 'close' : 'quit' }),
    menu('Edit', { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }),
    menu(
      'Go',
      { role: 'zoomIn' },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
    ),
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

export function enableActions(offered: string[]): void {
  const items = Menu.getApplicationMenu()?.items.flatMap(({ submenu }) => submenu?.items ?? []);
  for (const item of items ?? []) if (isActionId(item.id)) item.enabled = offered.includes(item.id);
}
