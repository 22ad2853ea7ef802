import { use } from 'react';
import { ACTION_IDS, actionOf } from '#shared/actions';
import { offeredActions, useBindings } from '../actions/bindings';
import { runAction } from '../actions/keys';
import { onceSettled } from '../data/bridge';
import { act } from '../data/commands';
import { openFight, openHolding, openSheet } from '../data/position';
import { Opened, useData } from '../data/queries';
import { Key } from '../ui/button';
import { type Choice, Picker } from '../ui/picker';

function useThings(): Choice[] {
  const ask = use(Opened) ? {} : null;
  const characters = useData('party.roster', ask).data?.characters ?? [];
  const places = useData('holdings.atlas', ask).data?.places ?? [];
  const fights = useData('fights.list', ask).data ?? [];
  return [
    ...characters.map(({ id, name, title, player }) => ({
      id: `character ${id}`,
      label: name,
      note: [title, player].filter(Boolean).join(' · '),
      run: () => openSheet(id),
    })),
    ...places.flatMap((place) =>
      place.holdings.map(({ id, name }) => ({
        id: `holding ${id}`,
        label: name,
        note: `Holding in ${place.name}`,
        run: () => openHolding(id),
      })),
    ),
    ...fights.map(({ id, name, status }) => ({
      id: `fight ${id}`,
      label: name,
      note: `Fight, ${status}`,
      run: () => openFight(id),
    })),
  ];
}

function rollOf(expression: string): Choice | null {
  if (!/^[\d(]*d[\d%]/i.test(expression)) return null;
  return { id: 'roll', label: `Roll ${expression}`, run: () => act('dice.roll', { expression }) };
}

export function Palette() {
  const offered = offeredActions(useBindings((state) => state.bindings));
  const actions = ACTION_IDS.filter((id) => id !== 'palette' && offered.includes(id)).map((id) => ({
    id,
    label: actionOf(id).label,
    note: <Key of={actionOf(id).keys?.[0]} />,
    // Only once the palette has closed is the window beneath it listening again.
    run: () => onceSettled(() => runAction(id)),
  }));
  return (
    <Picker
      title="Find or do"
      placeholder="A name, an action or a roll"
      choices={[...actions, ...useThings()]}
      fromQuery={rollOf}
    />
  );
}
