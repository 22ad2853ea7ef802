import { use, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { ACTION_IDS, actionOf, actionsIn } from '#shared/actions';
import type { Hit } from '#shared/contract/search';
import { offeredActions, useBindings } from '../actions/bindings';
import { runAction } from '../actions/keys';
import { ask, onceSettled } from '../data/bridge';
import { act } from '../data/commands';
import { complain } from '../data/notices';
import { openSheet } from '../data/position';
import { Opened, useData } from '../data/queries';
import { ActionKey } from '../ui/button';
import { type Choice, matching, PickList, ranked } from '../ui/picker';
import { rollTable } from '../views/library';
import { choiceOf } from './search-hit';

/** What is wanted in play comes before the File and Edit menus. */
const LAST = [...actionsIn('File'), ...actionsIn('Edit')];
const LISTED = [...ACTION_IDS.filter((id) => !LAST.includes(id)), ...LAST];

function useActions(): Choice[] {
  const offered = offeredActions(useBindings((state) => state.bindings));
  return LISTED.filter((id) => id !== 'palette' && offered.includes(id)).map((id) => ({
    id,
    label: actionOf(id).label,
    also: actionOf(id).also,
    note: <ActionKey of={id} />,
    // Only once the palette has closed is the window beneath it listening again.
    run: () => onceSettled(() => runAction(id)),
  }));
}

/** A title such as "Caster 5" is worked out rather than stored, so the index does not know it. */
function useCharacters(isOpen: boolean): Choice[] {
  const characters = useData('party.roster', isOpen ? { former: 0 } : null).data?.characters ?? [];
  return characters.map(({ id, name, title }) => ({
    id: `character:${id}`,
    label: name,
    note: title,
    run: () => openSheet(id),
  }));
}

/** "roll weather" rolls on that table, where "weather" would open it. */
function useTableRolls(text: string): Choice[] {
  const name = /^roll (?:on )?(\S.*)/i.exec(text)?.[1];
  const tables =
    useData('library.section', name ? { section: 'tables' } : null).data?.entries ?? [];
  const choices = tables.map((table) => ({
    id: `roll:${table.id}`,
    label: table.name,
    run: () => rollTable(table),
  }));
  return name
    ? ranked(matching(choices, name), name).map((one) => ({
        ...one,
        label: `Roll on ${one.label}`,
      }))
    : [];
}

function rollsOf(expression: string): Choice[] {
  if (!/^[\d(]*d[\d%]/i.test(expression)) return [];
  return [{ id: 'roll', label: `Roll ${expression}`, run: () => act('dice.roll', { expression }) }];
}

let warmedFor = 0;

/** A campaign's first search is by far its slowest, so it is made before the GM types. */
function warmUp(opened: number): void {
  if (opened === 0 || warmedFor === opened) return;
  warmedFor = opened;
  // Straight to the bridge, since no key need wait for it.
  void window.trovekeeper.ask(
    ['a', 'the'].map((text) => ({ name: 'search.find', input: { text } })),
  );
}

async function hitsFor(text: string): Promise<Hit[]> {
  const result = await ask('search.find', { text });
  if ('sentence' in result) complain(result.sentence);
  return result.kind === 'done' ? result.value : [];
}

/** The text changes only together with its hits, so each letter is asked at once and drawn once. */
function useSearch(isOpen: boolean) {
  const [found, setFound] = useState<{ text: string; hits: Hit[] }>({ text: '', hits: [] });
  const latest = useRef('');

  async function search(typed: string): Promise<void> {
    const text = typed.trim();
    if (text === latest.current) return;
    latest.current = text;
    const hits = isOpen && text ? await hitsFor(text) : [];
    // Drawn before any waiting key is handled.
    if (text === latest.current) flushSync(() => setFound({ text, hits }));
  }
  return { ...found, search };
}

export function Palette() {
  const opened = use(Opened);
  const isOpen = opened > 0;
  const { text, hits, search } = useSearch(isOpen);
  useEffect(() => warmUp(opened), [opened]);
  const actions = [...matching(useActions(), text), ...useTableRolls(text)];
  const characters = matching(useCharacters(isOpen), text).filter(
    ({ id }) => !hits.some(({ key }) => key === id),
  );

  // The index's own order stands. Its first name comes before the actions only if it fits better.
  const found = hits.map(choiceOf);
  const named = found.splice(0, hits.findLastIndex(({ byName }) => byName) + 1);
  const shown = [
    ...rollsOf(text.replace(/^roll /i, '')),
    ...ranked([...actions, ...named.splice(0, 1)], text),
    ...named,
    ...characters,
    ...found,
  ];
  return (
    <PickList
      title="Find or do"
      placeholder="Any words, an action or a roll"
      wide
      onQuery={search}
      shown={shown}
    />
  );
}
