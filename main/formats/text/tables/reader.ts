import { checkRows } from '../../limits';
import { type Claim, FIT, type Reader } from '../claims';
import type { Block, Document, Part } from '../document';
import { firstCell, type Row } from '../rows';
import { buildTable } from './build';
import { keysFirst } from './columns';
import { type Draft, leftOut } from './draft';
import { fitOfKeyed, fitOfList, isProse, mayBeProse } from './fit';
import { foundryDraft } from './foundry';
import { splitKeys } from './line-keys';
import { listsIn } from './lists';
import { namesOf } from './naming';
import { sectionsOf } from './sections';
import { couldBeTitle, readTitle } from './titles';

/** Something that could be a table. */
interface Candidate {
  draft: Draft;
  /** Empty for a table with keys. */
  rows: Row[];
  fit: number;
}

function candidatesIn(
  { kind, rows, glue }: Block,
  heading: string,
  { form, name }: Document,
): Candidate[] {
  const isGrid = kind === 'grid';
  const setting = { form, grid: isGrid ? rows : null };
  const grid = { rows: isGrid ? keysFirst(rows) : splitKeys(rows), heading, glue };
  const sections = sectionsOf(grid, form !== 'markdown' || isGrid);
  const candidates = sections.flatMap((section): Candidate[] => {
    if ('draft' in section)
      return [{ ...section, rows: [], fit: fitOfKeyed(section.draft, setting) }];
    return listsIn({ ...grid, rows: section.rows }, name).map((list) => {
      const standsAlone = list.draft.rows.length > 1 && (sections.length === 1 || list.announced);
      return { ...list, fit: standsAlone ? fitOfList(list, setting) : FIT.faint };
    });
  });
  // A list that has an id is there to be called.
  const [last, id] = [candidates.at(-1), rows.findLast((row) => row.id)?.id];
  if (!last || !id) return candidates;
  const fit = last.fit > FIT.faint ? Math.max(last.fit, FIT.possible) : last.fit;
  return candidates.with(-1, { ...last, draft: { ...last.draft, id }, fit });
}

/** How many of the lines just above a pipe table tell its name or its die. */
function captionSize(lines: Row[]): number {
  const near = lines.slice(-3);
  const free = near.slice(near.findLastIndex(isListed) + 1);
  const last = firstCell(free.at(-1));
  if (last && (couldBeTitle(last) || readTitle(last).die)) return 1;
  // A callout's title may have a note under it.
  return free.toReversed().findIndex(({ mark }) => mark === 'caption') + 1;
}

const isListed = (line: Row): boolean =>
  line.mark === 'bullet' || line.id !== undefined || /^\d+[.)] |`dice/.test(firstCell(line));

function withCaptions(blocks: Block[]): Block[] {
  const result = blocks.map((block) => ({ ...block, rows: [...block.rows] }));
  result.forEach((block, index) => {
    const above = result[index - 1];
    if (above?.kind === 'lines' && block.kind === 'grid')
      block.rows.unshift(...above.rows.splice(above.rows.length - captionSize(above.rows)));
  });
  return result.filter((block) => block.rows.length > 0);
}

/** A grid's rows may have been rearranged, so all of its tables are one claim. */
function claimOfGrid({ rows }: Block, candidates: Candidate[]): Claim<Draft> {
  const fit = candidates.reduce((most, { fit }) => Math.max(most, fit), FIT.faint);
  const isStray = (candidate: Candidate) => candidate.fit === FIT.faint && fit > FIT.faint;
  return {
    rows,
    fit,
    things: candidates.filter((candidate) => !isStray(candidate)).map(({ draft }) => draft),
    warnings: candidates.filter(isStray).flatMap((stray) => stray.rows.map(leftOut)),
  };
}

/** Each table has the lines from its own first to the next one's. */
function claimsOfLines({ rows }: Block, candidates: Candidate[]): Claim<Draft>[] {
  const places = new Map(rows.map(({ at }, index) => [at, index]));
  const starts = candidates.map(({ draft }, index) => (index > 0 ? places.get(draft.at) : 0));
  return candidates.map(({ draft, fit }, index) => ({
    rows: rows.slice(starts[index], starts[index + 1]),
    fit,
    things: [draft],
  }));
}

function claimsIn(block: Block, heading: string, document: Document): Claim<Draft>[] {
  if (block.kind === 'data')
    return block.rows.flatMap((row) => {
      const draft = foundryDraft(row.data);
      return draft
        ? [{ rows: [row], fit: FIT.sure, things: [{ ...draft, name: draft.name || heading }] }]
        : [];
    });
  const candidates = candidatesIn(block, heading, document);
  if (block.kind === 'grid') return [claimOfGrid(block, candidates)];
  const isPage = document.form === 'plain' || document.form === 'markdown';
  return claimsOfLines(block, candidates).map((claim) => ({
    ...claim,
    mayBeProse: isPage && claim.things.some((draft) => mayBeProse(draft, claim.rows, heading)),
  }));
}

function opensWithParagraph({ blocks }: Part): boolean {
  const first = blocks[0]?.rows[0];
  return !first?.mark && /^\p{L}.{120}/u.test(firstCell(first));
}

export const tableReader: Reader<Draft> = {
  kind: 'table',

  claims(document) {
    const claims = document.parts.flatMap(({ heading, blocks }) =>
      withCaptions(blocks).flatMap((block) => claimsIn(block, heading, document)),
    );
    // In an article that has tables, a list with no die is not another.
    const isSentences = ({ fit, rows }: Claim) => fit === FIT.faint && isProse(rows, true);
    const hasProse = claims.some(isSentences) || document.parts.some(opensWithParagraph);
    const isArticle =
      document.form === 'markdown' && hasProse && claims.some(({ fit }) => fit >= FIT.likely);
    return isArticle ? claims.filter(({ fit }) => fit !== FIT.guess) : claims;
  },

  build(drafts, warn, { name }) {
    checkRows(drafts.reduce((sum, { rows }) => sum + rows.length, 0));
    const { named, find } = namesOf(drafts, name || 'Pasted table');
    return named.map((draft) => buildTable(draft, find, warn));
  },
};
