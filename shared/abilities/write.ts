// An ability as a line, which reads as the same ability again.
import type { Moment } from '../ability-terms';
import { DAY, duration, HOUR, ROUNDS_A_MINUTE } from '../clock';
import type {
  Ability,
  Bonus,
  Condition,
  Duration,
  Effect,
  Limit,
  Outcome,
  SaveCalled,
  Standing,
  Target,
} from '../domain/ability';
import { count, signed } from '../words';
import { isPlainName } from './read-effects';

const spaced = (...parts: (string | false | null)[]): string => parts.filter(Boolean).join(' ');

const faces = (low: number, high: number): string => (low === high ? `${low}` : `${low}–${high}`);

export const writeCircumstance = ({ type, words }: NonNullable<Bonus['when']>): string =>
  spaced(type, words.join(', '));

function writeBonus({ amount, kind, tasks, when }: Bonus): string {
  const isOneDie = kind === 'damage dice' && Math.abs(amount) === 1;
  const what = kind === 'to tasks' ? `to ${tasks.join(', ')}` : isOneDie ? 'damage die' : kind;
  return spaced(signed(amount), what, when && writeCircumstance(when));
}

function writeStanding(ability: Standing): string {
  switch (ability.type) {
    case 'quality':
      return ability.quality;
    case 'at most':
      return `at most ${ability.most} from ${ability.words.join(', ')}`;
    case 'surprises':
      return `surprises on ${faces(1, ability.upTo)}`;
    case 'bonus':
      return writeBonus(ability);
    default:
      return `${ability.type} ${ability.words.join(', ')}`;
  }
}

function writeLimit(limit: Limit): string {
  switch (limit.type) {
    case 'charges':
      return `${limit.uses} ${limit.uses === 1 ? 'charge' : 'charges'}`;
    case 'recharges':
      return `recharges on ${faces(limit.from, 6)}`;
    case 'chance':
      return `${limit.chances} in ${limit.sides}`;
    case 'unless harmed by':
      return `unless harmed by ${limit.words.join(' or ')}`;
    case 'while':
      return `while ${limit.condition}`;
    default:
      return `${limit.uses === 1 ? 'once' : limit.uses} ${limit.type}`;
  }
}

export const writeDuration = (lasts: Duration): string =>
  typeof lasts === 'string'
    ? lasts
    : `for ${lasts.dice} ${lasts.unit}${lasts.dice === '1' ? '' : 's'}`;

function writeOutcome(outcome: Outcome): string {
  switch (outcome.type) {
    case 'harm':
      return `${outcome.dice} ${outcome.kind ?? 'harm'}`;
    case 'regains':
    case 'heals':
      return `${outcome.type} ${outcome.dice}`;
    case 'loses maximum':
      return `loses ${outcome.dice} maximum Hits`;
    case 'condition': {
      const { condition, meaning, lasts } = outcome;
      const own = meaning && `(${meaning.map(writeStanding).join('; ') || 'no effect'})`;
      const isQuoted = own && !isPlainName(condition);
      const name = isQuoted ? `“${condition.replaceAll('”', '””')}”` : condition;
      return spaced(name, own, writeDuration(lasts));
    }
    case 'ends':
      return `ends ${outcome.condition}`;
    case 'summons':
      return `summons ${outcome.dice} ${outcome.monsters}`;
    default:
      return outcome.type;
  }
}

export const writeSave = ({ name, modifier }: SaveCalled): string =>
  spaced(name, modifier !== 0 && signed(modifier));

function writeTarget(target: Target): string {
  if (!('upTo' in target)) return `to ${target.whom}`;
  if (target.upTo > 1) return `to up to ${target.upTo} ${target.whom}`;
  return target.whom === 'enemies' ? 'to an enemy' : 'to an ally';
}

function writeEffect({ outcomes, save, target }: Effect): string {
  const body = spaced(outcomes.map(writeOutcome).join(' and '), target && writeTarget(target));
  if (!save) return body;
  if (outcomes.length === 0) return spaced(writeSave(save), 'save', body);
  return save.halves ? `${body}, ${writeSave(save)} halves` : `${writeSave(save)} or ${body}`;
}

export const writeEffects = (effects: Effect[]): string => effects.map(writeEffect).join('; ');

/** Without its name, and with no mark of being hidden. An `implied` moment goes unsaid. */
export function writeRule(ability: Ability, implied?: Moment): string {
  if (ability.type === 'reminder') return ability.text;
  if (ability.type !== 'trigger') return writeStanding(ability);
  const { moment, limits, effects } = ability;
  const heading = [...(moment === implied ? [] : [moment]), ...limits.map(writeLimit)].join(', ');
  return spaced(heading && `${heading}:`, writeEffects(effects));
}

export function writeAbility(ability: Ability, implied?: Moment): string {
  const line = spaced(writeRule(ability, implied), ability.name && `(${ability.name})`);
  return ability.hidden ? `%%${line}%%` : line;
}

export const writeAbilities = (abilities: Ability[], implied?: Moment): string =>
  abilities.map((ability) => writeAbility(ability, implied)).join('\n');

/** On one line, as a card or a printed key has them. */
export const listAbilities = (abilities: Ability[], implied?: Moment): string =>
  abilities.map((ability) => writeAbility(ability, implied)).join(' · ');

/** "9 h", where there is no room for more. Nothing for one that does not end by the clock. */
export function roughTimeLeft({ rounds }: Pick<Condition, 'rounds'>): string {
  if (rounds === null) return '';
  const minutes = Math.ceil(rounds / ROUNDS_A_MINUTE);
  if (minutes < HOUR) return `${minutes} min`;
  return minutes < DAY ? `${Math.round(minutes / HOUR)} h` : `${Math.round(minutes / DAY)} d`;
}

/** "2 rounds", "3 hours" or "until saved", and nothing for one that lasts for good. */
export function timeLeft({ rounds, save, endsWithFight }: Omit<Condition, 'abilities'>): string {
  if (rounds === null) return save ? 'until saved' : endsWithFight ? 'for the fight' : '';
  const minutes = Math.round(rounds / ROUNDS_A_MINUTE);
  return minutes > 2 ? duration(minutes) : count(rounds, 'round');
}

/** The same on a card: past three hours to the nearest hour, and past three days to the day. */
export function roundedTimeLeft(condition: Omit<Condition, 'abilities'>): string {
  const minutes = (condition.rounds ?? 0) / ROUNDS_A_MINUTE;
  const unit = [DAY, HOUR].find((length) => minutes > 3 * length);
  return unit ? duration(Math.round(minutes / unit) * unit) : timeLeft(condition);
}
