import { readWatabou } from '#formats/maps/watabou';
import { watabou } from '../maps';
import { sheet } from '../sheet';

export function importsInputs({ name }) {
  return {
    commands: {
      'import.commit': () => ({
        items: [
          ...readWatabou(watabou({ title: name() }), '').found,
          { ...sheet(name()), kind: 'character', status: 'benched', notes: name() },
          { kind: 'note', name: name(), about: 'plot', text: `[[${name()}]]` },
          { kind: 'monster', name: name(), level: 2, armour: 'light', source: name() },
          { kind: 'table', name: name(), die: '1d4', rows: [{ low: 1, high: 4, text: name() }] },
        ],
      }),
    },
    queries: {},
  };
}
