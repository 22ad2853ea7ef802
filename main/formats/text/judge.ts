// Every reader is shown the whole of a file, and each row goes to the claim that explains it best.
import type { TextKind } from '#shared/import-choices';
import { type Claim, FIT, type Reader } from './claims';
import { type Document, rowsOf, withRows } from './document';

/** Two claims that are nearer than this are for the GM to choose between. */
const CLOSE = 0.08;

export interface Award extends Claim {
  reader: Reader;
  /** Another kind that explains the same rows nearly as well. */
  rival?: TextKind;
}

export interface Verdict {
  document: Document;
  awards: Award[];
  /** How much of the document the awards explain, from 0 to 1. */
  share: number;
}

const placesOf = (awards: Award[]) =>
  new Set(awards.flatMap(({ rows }) => rows.map(({ at }) => at)));

/** The rows that no award has taken. */
export function restOf(document: Document, awards: Award[]): Document {
  const taken = placesOf(awards);
  return withRows(document, ({ rows }) => rows.filter(({ at }) => !taken.has(at)));
}

function isRival(bid: Award, holder: Award, contested: number): boolean {
  const isSameText = 2 * contested > Math.max(bid.rows.length, holder.rows.length);
  return isSameText && bid.reader !== holder.reader && holder.fit - bid.fit < CLOSE;
}

function auction(
  document: Document,
  readers: Reader[],
  leastFit: number,
  favourite?: TextKind,
): Award[] {
  const rank = ({ fit, reader }: Award) => fit + (reader.kind === favourite ? CLOSE : 0);
  const bids = readers
    .flatMap((reader) => reader.claims(document).map((claim): Award => ({ ...claim, reader })))
    .filter(({ fit }) => fit >= leastFit)
    .sort((a, b) => rank(b) - rank(a));
  const holders = new Map<string, Award>();
  return bids.filter((bid) => {
    if (bid.shares) return true;
    const held = bid.rows.flatMap(({ at }) => holders.get(at) ?? []);
    if (held.length === 0) for (const { at } of bid.rows) holders.set(at, bid);
    for (const [holder, { length }] of Map.groupBy(held, (award) => award))
      if (holder.reader.kind !== favourite && isRival(bid, holder, length))
        holder.rival ??= bid.reader.kind;
    return held.length === 0;
  });
}

/**
 * A lone reader is the GM's choice, and is believed however little it makes of the file. A
 * `favourite` wins wherever it is close, and whatever is still close after that goes to nobody.
 */
export function judge(document: Document, readers: Reader[], favourite?: TextKind): Verdict {
  const first = auction(document, readers, FIT.guess, favourite);
  // A claim is lost whole, so the rows that its winner did not want are offered again.
  const more =
    first.length > 0 ? auction(restOf(document, first), readers, FIT.possible, favourite) : [];
  const won = [...first, ...more].filter(({ rival }) => !(favourite && rival));
  const isMixed = won.some(({ reader }) => reader !== won[0]?.reader);
  const kept = isMixed ? won.filter(({ fit }) => fit > FIT.guess) : won;
  const all =
    kept.length === 0 && readers.length === 1 ? auction(document, readers, FIT.faint) : kept;

  const rows = rowsOf(document);
  const order = new Map(rows.map(({ at }, index) => [at, index]));
  const start = ({ rows: [first] }: Award) => order.get(first?.at ?? '') ?? 0;
  const explained = all.reduce((sum, { fit, rows }) => sum + fit * rows.length, 0);
  return {
    document,
    awards: all.sort((a, b) => start(a) - start(b)),
    share: explained / Math.max(1, rows.length),
  };
}
