// What the screen stops for: a critical wound, a death, a Trove brought home and a level gained.
import type { QueryContext } from '#play/context';
import { seenAs, UNNAMED } from '#play/fights/in-sight';
import { type LogRow, linesAfter } from '#records/log';
import { StoredFight } from '#records/stored-fight';
import { tierOf } from '#rules/tiers';
import type { Moment } from '#shared/contract/players-screen';
import { openWords } from '#shared/markup';
import { titleOfWays } from '#shared/sheet-words';
import type { Subject } from '#shared/subject';
import { capitalised, count, listOf } from '#shared/words';

type Who = { subject: Subject; name: string };
type Words = Omit<Moment, 'lineId'>;

const nameOf = ({ name }: Who): string => openWords(name) || UNNAMED;

/** A foe has a moment only in a fight, and while the players can see it. */
function knownAs(ctx: QueryContext, fightId: number | null, who: Who): string | undefined {
  if (who.subject.type === 'character') return nameOf(who);
  return fightId === null ? undefined : seenAs(new StoredFight(ctx, fightId), who.subject)?.name;
}

function wordsOf(ctx: QueryContext, { event, fightId }: LogRow): Words | null {
  switch (event.type) {
    case 'woundTaken': {
      const [headline, wound] = [knownAs(ctx, fightId, event.who), openWords(event.wound.name)];
      if (!headline || !wound) return null;
      return { tone: 'bad', caption: 'A critical wound', headline, detail: capitalised(wound) };
    }
    case 'slain':
    case 'diedOfWound': {
      if (event.who.subject.type !== 'character') return null;
      return { tone: 'bad', caption: 'Fallen', headline: nameOf(event.who), detail: 'is dead' };
    }
    case 'troveSafe': {
      const rising = event.members.flatMap(({ who, risesTo }) => (risesTo ? nameOf(who) : []));
      const from = openWords(event.trove.name);
      return {
        tone: 'good',
        caption: from ? `The Trove of ${from} is home` : 'A Trove is home',
        headline: count(event.worth, 'thaler'),
        detail: rising.length > 0 ? `A level for ${listOf(rising)}` : '',
      };
    }
    case 'levelTaken': {
      const { who, level, ways, maxHits } = event;
      if (level === 1) return null;
      const tier = tierOf(level) > tierOf(level - 1) ? ` and Tier ${tierOf(level)}` : '';
      return {
        tone: 'good',
        caption: `Level ${level}${tier}`,
        headline: nameOf(who),
        detail: `${titleOfWays(ways)}, with ${count(maxHits, 'Hit')}`,
      };
    }
    default:
      return null;
  }
}

/** It is read from the log, so undo takes it back. A death does not wait behind wounds. */
export function momentAfter(ctx: QueryContext, lineId: number): Moment | null {
  let wound: Moment | null = null;
  for (const line of linesAfter(ctx.db, lineId, ['wound', 'death', 'trove', 'level'])) {
    const words = wordsOf(ctx, line);
    if (!words) continue;
    const moment = { ...words, lineId: line.id };
    if (line.event.type === 'woundTaken') wound ??= moment;
    else return words.tone === 'bad' ? moment : (wound ?? moment);
  }
  return wound;
}
