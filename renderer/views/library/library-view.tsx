import { ClipboardPaste, FileInput, Plus } from 'lucide-react';
import { type KeyboardEvent, useRef, useState } from 'react';
import { ITEM_KIND_NAMES, ITEM_KINDS } from '#shared/items';
import { ENTRY_NOUNS, LIBRARY_SECTIONS, type LibrarySection } from '#shared/library-sections';
import { capitalised, count, number } from '#shared/words';
import { onceSettled } from '../../data/bridge';
import { act } from '../../data/commands';
import { notify } from '../../data/notices';
import { openEntry, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Segments, Select } from '../../ui/choices';
import { Field } from '../../ui/form';
import { Menu } from '../../ui/menu';
import { Empty, View } from '../../ui/view';
import { ConditionPage } from './condition-page';
import { EntryList, optionId, stepped } from './entry-list';
import { SectionContext } from './entry-page';
import { exportPart } from './export-library';
import { ItemPage } from './item-page';
import styles from './library-view.module.css';
import { MonsterPage } from './monster-page';
import { SECTION_NAMES } from './sections';
import { SpellPage } from './spell-page';
import { TablePage } from './table-page';

const PAGES = {
  bestiary: MonsterPage,
  spells: SpellPage,
  items: ItemPage,
  conditions: ConditionPage,
  tables: TablePage,
};

interface Filter {
  section: LibrarySection;
  words: string;
  group: string | null;
}

async function restock(section: LibrarySection) {
  const done = await act('library.restock', { section });
  if (!done) return;
  const back = count(done.value, ENTRY_NOUNS[section]);
  notify({ text: done.value > 0 ? `Brought back ${back}` : 'No starter is missing.' });
}

/** Enter in the list does what the page's gold button is for. */
function putToUse(page: HTMLElement | null) {
  const control = page?.querySelector<HTMLElement>('[data-use]');
  if (control instanceof HTMLInputElement) control.select();
  else control?.click();
}

export default function LibraryView() {
  const { section: wantedSection, id: wantedId } = usePosition((position) => position.library);
  const unfiltered = { section: wantedSection, words: '', group: null };
  const [typed, setFilter] = useState<Filter>(unfiltered);
  const filter = typed.section === wantedSection ? typed : unfiltered;
  const { data: view } = useData('library.section', filter);
  const isUpgraded = useData('renewal.status', {}).data !== 'none';
  const [freshId, setFreshId] = useState(0);
  const page = useRef<HTMLDivElement>(null);
  const search = useRef<HTMLInputElement>(null);
  if (!view) return null;

  const { section, entries, groups, sizes } = view;
  const noun = ENTRY_NOUNS[section];
  const Page = PAGES[section];
  const ids = entries.map(({ id }) => id);
  // An entry stays open when an edit or a link leaves it outside the filter.
  const isThere =
    wantedId !== null &&
    section === wantedSection &&
    (ids.includes(wantedId) || view.hiddenIds.includes(wantedId));
  const chosenId = isThere ? wantedId : (ids[0] ?? null);

  function choose(id: number | null, on = section) {
    setFreshId(0);
    openEntry(on, id);
  }
  function narrow(change: Partial<Filter>) {
    setFilter({ ...filter, ...change });
    if (wantedId !== null) choose(null);
  }
  function made(id: number) {
    setFilter(unfiltered);
    openEntry(section, id);
    setFreshId(id);
  }
  async function add() {
    const role = ITEM_KINDS.find((kind) => ITEM_KIND_NAMES[kind] === filter.group);
    const sought = entries.length === 0 ? filter.words.trim() : '';
    // A condition's name stands in the middle of a line.
    const name = section === 'conditions' ? sought : capitalised(sought);
    const done = await act('library.add', { section, name, role });
    if (done) made(done.value);
  }
  function onKeyDown(event: KeyboardEvent) {
    const next = stepped(entries, chosenId, event);
    if (next) choose(next.id);
    else if (event.key === 'Enter') onceSettled(() => putToUse(page.current));
    else if (event.key === 'Escape') narrow(unfiltered);
    else if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey)
      search.current?.focus();
  }
  function leave() {
    const at = ids.indexOf(chosenId ?? 0);
    choose(ids[at + 1] ?? ids[at - 1] ?? null);
    search.current?.focus();
  }

  return (
    <View
      title="Library"
      subtitle="This campaign’s own copy"
      tools={
        <>
          <Button icon={FileInput} action="campaign.import">
            Import
          </Button>
          <Button icon={ClipboardPaste} action="campaign.paste">
            Paste
          </Button>
          <Button icon={Plus} onClick={add}>
            New {noun}
          </Button>
          <Menu
            label="More for the library"
            items={[
              ['Export the library…', 'export.library'],
              ids.length > 0 && [
                `Export the ${count(ids.length, noun)} listed…`,
                () => exportPart(SECTION_NAMES[section], section, ids),
              ],
              [`Bring back missing starter ${noun}s`, () => restock(section)],
              isUpgraded && ['Update old monsters, spells and items…', 'library.renew'],
            ]}
          />
        </>
      }
      top={
        // The pointer's choice of section leads on to typing; the arrow keys must stay where they are.
        <div
          onClickCapture={(event) =>
            event.detail > 0 && requestAnimationFrame(() => search.current?.focus())
          }
        >
          <Segments
            bare
            label="Section"
            options={LIBRARY_SECTIONS.map((one) => [
              one,
              `${SECTION_NAMES[one]} · ${number(sizes[one])}`,
            ])}
            value={wantedSection}
            onChange={(next) => choose(null, next)}
          />
        </div>
      }
    >
      <div className={styles.library}>
        <div className="stack tight">
          <Field
            bare
            autoFocus
            data-filter
            ref={search}
            label={`Find ${noun}s`}
            placeholder="Type to find"
            name="words"
            role="combobox"
            aria-expanded={entries.length > 0}
            aria-controls="entry-list"
            aria-activedescendant={
              chosenId && ids.includes(chosenId) ? optionId(chosenId) : undefined
            }
            data-stored={filter.words}
            value={filter.words}
            onChange={(words) => narrow({ words })}
            onKeyDown={onKeyDown}
          />
          {groups.length > 0 && (
            <Select<string | null>
              bare
              label="Show"
              options={[[null, `All ${noun}s`], ...groups.map((group) => [group, group] as const)]}
              value={groups.find((group) => group === filter.group) ?? null}
              onChange={(group) => narrow({ group })}
            />
          )}
          {entries.length > 0 && (
            <EntryList
              label={SECTION_NAMES[section]}
              entries={entries}
              chosenId={chosenId}
              choose={choose}
              onKeyDown={onKeyDown}
            />
          )}
        </div>
        <div
          ref={page}
          className={styles.libraryPage}
          // The first entry opens unasked, and must not change under an edit that reorders the list.
          onFocusCapture={() => !isThere && chosenId !== null && choose(chosenId)}
        >
          {chosenId === null ? (
            <Empty
              title={sizes[section] > 0 ? 'Nothing matches' : `No ${noun}s yet`}
              text={`Make a new ${noun}, or import the ones you have.`}
            >
              {sizes[section] === 0 && (
                <Button onClick={() => restock(section)}>Bring back the starters</Button>
              )}
              <Button gold data-use icon={Plus} onClick={add}>
                {filter.words.trim() ? `Make “${filter.words.trim()}”` : `New ${noun}`}
              </Button>
            </Empty>
          ) : (
            <SectionContext value={{ freshId, made, leave }}>
              <Page id={chosenId} />
            </SectionContext>
          )}
        </div>
      </div>
    </View>
  );
}
