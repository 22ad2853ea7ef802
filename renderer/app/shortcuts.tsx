import { actionOf, actionsIn, type Section } from '#shared/actions';
import { keyName } from '../actions/keys';
import { Dialog } from '../ui/dialog';

type Row = readonly [label: string, key: string];

const rowsOf = (...sections: Section[]): Row[] =>
  sections.flatMap(actionsIn).flatMap((id): Row[] => {
    const { label, keys } = actionOf(id);
    return keys?.[0] ? [[label.replace('…', ''), keyName(keys[0])]] : [];
  });

const GROUPS: [string, Row[]][] = [
  ['Anywhere', rowsOf('Go', 'Edit', 'Table', 'Players', 'File', 'Help')],
  ['Party and Holdings', rowsOf('Party', 'Holding')],
  ['On a map', [['Pan', '← ↑ ↓ →'], ['Cancel a drag', 'Esc'], ...rowsOf('Map')]],
  [
    'When asked for real dice',
    [
      ['Each die’s face', '1 to 6'],
      ['Take back the last die', 'Backspace'],
      ['Type the total instead', 'T'],
      ['Let the app roll this one', 'Enter'],
      ['Let the app roll all the rest', 'A'],
    ],
  ],
  ['In a fight', [['The attack’s real die', '1 to 6'], ...rowsOf('Fight')]],
  ['In a guest system', rowsOf('Lab')],
];

export function Shortcuts() {
  return (
    <Dialog title="Keyboard shortcuts" wide light>
      <div className="shortcuts">
        {GROUPS.map(([title, rows]) => (
          <section key={title}>
            <h3 className="caption">{title}</h3>
            <ul>
              {rows.map(([label, key]) => (
                <li key={label} className="row">
                  <span className="grow">{label}</span>
                  <kbd>{key}</kbd>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
