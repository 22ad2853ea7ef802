// How a line was understood, as a sentence that spells out whatever the line leaves unsaid.
import { readLine } from '#shared/abilities/read';
import { writeDuration, writeRule, writeSave } from '#shared/abilities/write';
import type { Moment } from '#shared/ability-terms';
import type { Holder } from '#shared/contract/library';
import type {
  Ability,
  Effect,
  Limit,
  Outcome,
  Reminder,
  Target,
  Trigger,
} from '#shared/domain/ability';
import { capitalised, count, listOf } from '#shared/words';
import { followsMain, isHarmful, isOwn, mainEffect, targetOfAction } from '../abilities/aims';
import { conditionFrom, meaningOf } from '../abilities/conditions';
import type { Setting } from '../play';
import { anyOf, explainStanding } from './explain-standing';

interface Telling {
  setting: Setting;
  /** Whoever has the ability. */
  who: string;
  /** The moment of a spell or a trap. */
  implied: Moment | undefined;
}

const HOLDERS: Record<Holder, string> = {
  creature: 'the creature',
  character: 'the character',
  item: 'its bearer',
  condition: 'whoever has it',
};
const USERS: Partial<Record<Moment, string>> = {
  'as an action': 'the caster',
  'when sprung': 'whoever springs it',
};

function whenOf({ who, implied }: Telling, moment: Moment): string {
  return {
    'on hit': `when ${who} wounds someone`,
    'on a natural 6': `when ${who} wounds someone with a natural 6`,
    'if both attacks hit': `when ${who} wounds one foe twice in a round`,
    'when hit': `when a blow wounds ${who}`,
    'when it drops': `when ${who} drops`,
    'at the start of a fight': 'as a fight begins',
    'each round': 'at the end of each round',
    'each hour': 'on every hour',
    'each day': 'at every dawn',
    'as an action': moment === implied ? 'when it is cast' : 'as an action in the Magic phase',
    'when sprung': 'when the trap is sprung',
  }[moment];
}

const times = (uses: number): string => (uses === 1 ? 'once' : `up to ${uses} times`);

function explainLimit(limit: Limit): string {
  switch (limit.type) {
    case 'a fight':
      return `${times(limit.uses)} in each fight`;
    case 'a day':
      return `${times(limit.uses)} from one dawn to the next`;
    case 'charges':
      return `${times(limit.uses)} in all`;
    case 'recharges':
      return `and not again until a d6, rolled each round, shows ${limit.from}${limit.from < 6 ? ' or more' : ''}`;
    case 'chance':
      return `${count(limit.chances, 'time')} in ${limit.sides}`;
    case 'unless harmed by':
      return `unless harmed by ${anyOf(limit.words)} in that round`;
    case 'while':
      return `only while ${limit.condition}`;
  }
}

const headingOf = (telling: Telling, moment: Moment, limits: Limit[]): string =>
  [whenOf(telling, moment), ...limits.map(explainLimit)].join(', ');

function nameTarget({ who }: Telling, target: Target): string {
  if ('upTo' in target) {
    if (target.upTo > 1) return `each of up to ${target.upTo} ${target.whom}`;
    return target.whom === 'enemies' ? 'one enemy' : 'one ally';
  }
  return {
    oneself: who,
    'all engaged': 'everyone engaged with it',
    'all enemies': 'every enemy',
    'all allies': 'every ally',
    'the party': 'everyone in the party',
  }[target.whom];
}

function victimOf(telling: Telling, { moment, effects }: Trigger, effect: Effect): string {
  const { setting, who } = telling;
  if (effect.target) return nameTarget(telling, effect.target);
  switch (moment) {
    case 'on hit':
    case 'on a natural 6':
    case 'if both attacks hit':
      return 'the victim';
    case 'when hit':
      return 'the attacker';
    case 'when it drops':
      return isHarmful(setting, effect) ? 'whoever felled it' : who;
    case 'when sprung':
      return 'whoever springs it';
    case 'as an action': {
      const main = mainEffect(setting, effects);
      if (effect !== main && followsMain(setting, effect, main)) return 'the same target';
      const target = targetOfAction(setting, effect);
      const canBeGiven = effect === main && target.whom === 'oneself';
      return canBeGiven ? `${who}, or someone chosen,` : nameTarget(telling, target);
    }
    default:
      return who;
  }
}

function explainOutcome(setting: Setting, { save }: Effect, outcome: Outcome): string {
  switch (outcome.type) {
    case 'harm':
      return `takes ${outcome.dice} ${outcome.kind ? `${outcome.kind} ` : ''}harm`;
    case 'regains':
      return `regains ${outcome.dice} ${outcome.dice === '1' ? 'Hit' : 'Hits'}`;
    case 'regains the harm':
      return 'regains as many Hits as it took';
    case 'heals':
      return `is healed by ${outcome.dice}`;
    case 'loses maximum':
      return `loses ${outcome.dice} from maximum Hits`;
    case 'dies':
      return 'dies';
    case 'identifies':
      return 'learns one hidden ability of one item';
    case 'ends':
      return `is no longer ${outcome.condition}`;
    case 'summons':
      return `summons ${outcome.dice} ${outcome.monsters}`;
    case 'condition': {
      const meaning = meaningOf(setting, outcome).map((ability) => writeRule(ability));
      const ending = conditionFrom(setting, outcome, 1, save).save;
      const lasts = ending
        ? `until saved by ${writeSave(ending)}, which is tried each round`
        : writeDuration(outcome.lasts);
      return `is ${outcome.condition} (${meaning.join('; ') || 'no effect'}) ${lasts}`;
    }
  }
}

function explainEffect(telling: Telling, trigger: Trigger, effect: Effect): string {
  const { save, outcomes } = effect;
  const { own = [], others = [] } = Object.groupBy(outcomes, (one) =>
    isOwn(one) ? 'own' : 'others',
  );
  const said = (subject: string, some: Outcome[]) =>
    some.length === 0
      ? []
      : `${subject} ${listOf(some.map((one) => explainOutcome(telling.setting, effect, one)))}`;
  const body = [said(victimOf(telling, trigger, effect), others), said(telling.who, own)]
    .flat()
    .join(', and ');
  if (!save) return body;
  if (outcomes.length === 0)
    return `${victimOf(telling, trigger, effect)} makes a save with ${writeSave(save)}`;
  const spared = others.some(({ type }) => type !== 'harm') ? ' and avoids the rest' : '';
  return `${body}, but a save with ${writeSave(save)} ${save.halves ? `halves the harm${spared}` : 'avoids it'}`;
}

const WORDS_QUOTED = 3;

function explainReminder(telling: Telling, { text, limits, ...reminder }: Reminder): string {
  const { setting, implied } = telling;
  const moment = implied ?? reminder.moment;
  const shown = moment
    ? `A reminder, shown ${headingOf(telling, moment, limits)}.`
    : 'A reminder, which is always on show.';
  const conditions = setting.conditions.map(({ name }) => name);
  const { unread } = readLine(text, { conditions, moment: implied });
  if (unread === null) return shown;
  if (unread === '') return `${shown} It stops short of being a rule.`;
  const words = unread.split(/\s+/);
  const quoted = words.slice(0, WORDS_QUOTED).join(' ') + (words.length > WORDS_QUOTED ? '…' : '');
  return `${shown} Not understood from “${quoted}”.`;
}

export function explain(
  setting: Setting,
  ability: Ability,
  holder: Holder = 'creature',
  implied?: Moment,
): string {
  const telling = { setting, implied, who: (implied && USERS[implied]) || HOLDERS[holder] };
  if (ability.type === 'reminder') return explainReminder(telling, ability);
  if (ability.type !== 'trigger')
    return `${capitalised(telling.who)} ${explainStanding(setting, ability)}.`;
  const [first, ...rest] = ability.effects.map((effect) => explainEffect(telling, ability, effect));
  return [`${headingOf(telling, ability.moment, ability.limits)}, ${first}`, ...rest]
    .map((sentence) => `${capitalised(sentence)}.`)
    .join(' ');
}
