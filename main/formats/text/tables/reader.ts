import { checkRows } from '../../limits';
import { type Claim, FIT, type Reader } from '../claims';
import type { Block, Document } from '../document';
import { firstCell, type Row, shareOf } from '../rows';
import { buildTable } from './build';
import { keysFirst } from './columns';
import { isCommon } from './die';
import { type Draft, leftOut } from './draft';
import { foundryDraft } from './foundry';
import { splitKeys } from './line-keys';
import { listsIn } from './lists';
import { sectionsOf } from './sections';
import { couldBeTitle, isRollHeader, readTitle } from './titles';

/** Something that could be a table. */
interface Candidate {
  draft: Draft;
  /** Empty for a table with keys. */
  rows: Row[];
  fit: number;
}

function isProse(rows: Row[], isMarkdown: boolean): boolean {
  if (rows.some((row) => row.mark === 'bullet' || row.cells.length > 1)) return false;
  const texts = rows.map(firstCell);
  const wraps = (text: string, index: number) =>
    text.length > 50 && !/[.!?]$/.test(text) && /^\p{Ll}/u.test(texts[index + 1] ?? '');
  if (shareOf(texts, wraps) > 0.3) return true;
  const sentences = shareOf(texts, (text) => /[.!?:]$/.test(text) || text.length > 80);
  return (
    isMarkdown && sentences >= 0.5 && (rows.length < 4 || shareOf(rows, (row) => row.spaced) >= 0.5)
  );
}

function candidatesIn(
  { kind, rows, glue }: Block,
  heading: string,
  document: Document,
): Candidate[] {
  const [isGrid, isMarkdown] = [kind === 'grid', document.form === 'markdown'];
  const grid = { rows: isGrid ? keysFirst(rows) : splitKeys(rows), heading, glue };
  const sections = sectionsOf(grid, !isMarkdown || isGrid);
  const isRolled =
    isGrid &&
    rows
      .slice(0, 8)
      .some(({ cells }) => cells.some((cell) => isRollHeader(cell) && !/^range$/i.test(cell)));
  return sections.flatMap((section): Candidate[] => {
    if ('draft' in section) {
      const { draft } = section;
      const top = draft.rows.at(-1)?.key?.high ?? 0;
      const isLikely = isGrid || !isMarkdown || (top > 4 && isCommon(top));
      const fit = draft.die || isRolled ? FIT.sure : isLikely ? FIT.likely : FIT.guess;
      return [{ draft, rows: [], fit }];
    }
    return listsIn({ ...grid, rows: section.rows }, document.name).map(
      ({ draft, rows, announced }) => {
        const standsAlone = draft.rows.length > 1 && (sections.length === 1 || announced);
        // "Roll 1d6 each morning." is a sentence, and no title.
        const isRule =
          isMarkdown &&
          !isGrid &&
          /[.!?]$/.test(firstCell(rows[0])) &&
          rows.every((row) => !row.mark) &&
          draft.die?.max !== draft.rows.length;
        const prose = isRule || isProse(rows, isMarkdown);
        const isSure = draft.die && !isRule && (announced || !prose || draft.rows.length > 3);
        const ofList =
          isGrid || document.form === 'json' || document.form === 'sheet'
            ? FIT.possible
            : FIT.guess;
        return {
          draft,
          rows,
          fit: !standsAlone ? FIT.faint : isSure ? FIT.nearly : prose ? FIT.faint : ofList,
        };
      },
    );
  });
}

/** The short line or the sentence just above a pipe table tells its name or its die. */
function withCaptions(blocks: Block[]): Block[] {
  const result = blocks.map((block) => ({ ...block, rows: [...block.rows] }));
  result.forEach((block, index) => {
    const above = result[index - 1];
    const line = above?.kind === 'lines' && block.kind === 'grid' ? above.rows.at(-1) : undefined;
    const text = firstCell(line);
    if (
      line &&
      line.mark !== 'bullet' &&
      !/^\d+[.)] /.test(text) &&
      (couldBeTitle(text) || readTitle(text).die)
    ) {
      above?.rows.pop();
      block.rows.unshift(line);
    }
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
  return block.kind === 'grid'
    ? [claimOfGrid(block, candidates)]
    : claimsOfLines(block, candidates);
}

export const tableReader: Reader<Draft> = {
  kind: 'table',

  claims(document) {
    const claims = document.parts.flatMap(({ heading, blocks }) =>
      withCaptions(blocks).flatMap((block) => claimsIn(block, heading, document)),
    );
    // In an article that has tables, a list with no die is not another.
    const isSentences = ({ fit, rows }: Claim) => fit === FIT.faint && isProse(rows, true);
    const isArticle =
      document.form === 'markdown' &&
      claims.some(isSentences) &&
      claims.some(({ fit }) => fit >= FIT.likely);
    return isArticle ? claims.filter(({ fit }) => fit !== FIT.guess) : claims;
  },

  build(drafts, warn, { name }) {
    checkRows(drafts.reduce((sum, { rows }) => sum + rows.length, 0));
    const fallback = name || 'Pasted table';
    let unnamed = 0;
    return drafts.map((draft) => {
      if (!draft.name) unnamed++;
      return buildTable(draft, unnamed > 1 ? `${fallback} ${unnamed}` : fallback, warn);
    });
  },
};
