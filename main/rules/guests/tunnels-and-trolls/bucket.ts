// The fourth method: the dice for every attribute, and for gold, thrown at once.

import { addUp, choose, handful, spoken, type Three, threesIn } from '../../characters/stat-rolls';
import { say, strong } from '../../log/words';
import { ask, type GuestPlay } from '../play';
import { recorded } from './recorded';

export const FACES = [6, 5, 4, 3, 2, 1];

/** Takes out every triple. `counts` is how many dice show each of `FACES`. */
export function sortOut(counts: readonly number[]): { triples: Three[]; rest: number[] } {
  const triples: Three[] = [];
  const rest: number[] = [];
  for (const [i, face] of FACES.entries()) {
    let left = counts[i] ?? 0;
    for (; left >= 3; left -= 3) triples.push([face, face, face]);
    for (; left > 0; left--) rest.push(face);
  }
  return { triples, rest };
}

/** Groups the dice that made no triple, each group being picked from the threes that are left. */
export function grouped(
  rest: readonly number[],
  take: (threes: Three[], from: readonly number[]) => Three,
): Three[] {
  if (rest.length === 0) return [];
  const three = take(threesIn(rest), rest);
  const left = [...rest];
  for (const face of three) left.splice(left.indexOf(face), 1);
  return [three, ...grouped(left, take)];
}

export function rollBucket<Slot extends string>(
  play: GuestPlay,
  asked: boolean,
  who: string,
  slots: readonly Slot[],
): Map<Slot, number> {
  const { faces, roll } = handful(play, slots.length * 3, ask(who, 'every attribute'));
  const { triples, rest } = sortOut(
    FACES.map((face) => faces.filter((one) => one === face).length),
  );
  roll.faces.sort((a, b) => b.value - a.value);
  play.log?.('roll', say`${strong(who)} throws ${triples.length} triples`, say`${roll}`);

  const scores = new Map<Slot, number>();
  function assign(three: Three, waiting: Three[] = []): Three {
    const open = slots.filter((slot) => !scores.has(slot));
    const next = waiting.map((triple) => triple.join('')).join(', ');
    const prompt = `Where does ${who} put ${spoken(three)}?${next && ` Still to place: ${next}.`}`;
    const slot = choose(play, asked, prompt, open, String);
    scores.set(slot, recorded(play, slot, addUp(play, three, ask(who, slot))));
    return three;
  }
  for (const [i, triple] of triples.entries()) assign(triple, triples.slice(i + 1));
  grouped(rest, (threes, from) =>
    assign(choose(play, asked, `Which three of ${from.join(', ')} go together?`, threes, spoken)),
  );
  return scores;
}
