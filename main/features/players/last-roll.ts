// The last roll of a fight, as the players saw it. It is worded afresh from the event's numbers,
// since the log's own words name what they do not know.
import { bandsOf, seenAs } from '#play/fights/in-sight';
import { lastLinesOfFight } from '#records/log';
import type { StoredFight } from '#records/stored-fight';
import { effectsIn } from '#rules/abilities/aims';
import { isSecret, nameOf } from '#rules/abilities/powers';
import type { Combatant } from '#rules/combat/fight';
import type { Attempt } from '#rules/log/blows';
import type { LogEvent } from '#rules/log/events';
import { counted } from '#rules/log/fights';
import { type Modifier, total } from '#rules/modifiers';
import type { Phrase, PlayersFight } from '#shared/contract/players-screen';
import type { Ability } from '#shared/domain/ability';
import type { Roll } from '#shared/domain/dice';
import { isPartySide } from '#shared/domain/fight';
import { openWords } from '#shared/markup';
import { listOf, number } from '#shared/words';
import type { Database } from '#store/database';

type Told = PlayersFight['lastRoll'];
type Blow = LogEvent<(typeof BLOWS)[number]>;

const BLOWS = ['blowLanded', 'blowMissed', 'blowBlocked', 'blowHeld'] as const;
const MOST_IN_A_FLURRY = 3;
const LINES_SEARCHED = 40;
const MOST_DICE = 12;
const OPPOSED = { won: 'beats', tied: 'ties', lost: 'loses to' };

const isBlow = (event: LogEvent): event is Blow => BLOWS.some((type) => type === event.type);

const knownTotal = (modifiers: Modifier[]): number =>
  total(modifiers.filter(({ label }) => openWords(label) !== ''));

/** A total that was typed in, or more dice than could be read, is drawn as one die. */
const diceOf = ({ faces, value }: Roll): Phrase =>
  faces.length === 0 || faces.length > MOST_DICE
    ? [{ die: value, counts: true }]
    : faces.map(({ value: die, counts }) => ({ die, counts }));

function sumOf({ roll, modifiers }: { roll: Roll; modifiers: Modifier[] }): Phrase {
  const bonus = knownTotal(modifiers);
  const sum = `${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} = ${number(roll.value + bonus)}`;
  return [...diceOf(roll), ...(bonus === 0 ? [] : [{ plain: sum }])];
}

function diceOfAttempt(attempt: Attempt): Phrase {
  if (attempt.by === 'roll') return [...sumOf(attempt.check), { plain: 'to hit' }];
  if (attempt.by !== 'opposed rolls') return [];
  return [...sumOf(attempt.own), { plain: OPPOSED[attempt.result] }, ...sumOf(attempt.other)];
}

/** A foe's loss is given as the players would reckon it, without what is secret. */
function harmOf({ amount, damage, resisted = [] }: LogEvent<'blowLanded'>, victim: Combatant) {
  if (isPartySide(victim.side)) return amount;
  const dealt = resisted[0]?.from ?? amount;
  const known = damage ? Math.max(0, damage.roll.value + knownTotal(damage.reductions)) : dealt;
  return known === dealt && resisted.every(({ source }) => openWords(source)) ? amount : known;
}

function tellBlow(stored: StoredFight, blow: Blow): Told {
  const [who, target] = [seenAs(stored, blow.who.subject), seenAs(stored, blow.target.subject)];
  if (!who || !target) return null;
  const told = (verb: string, ...rest: Phrase): Told => ({
    told: [{ strong: who.name }, { plain: `${verb} ${target.name}` }, ...rest],
    dice: diceOfAttempt(blow.attempt),
  });
  if (blow.type === 'blowMissed') return told('misses');
  if (blow.type === 'blowBlocked') return told('is blocked by');
  if (blow.type === 'blowHeld') return told('is about to hit');
  if (blow.drops) return told('drops');
  return told('hits', { plain: 'for' }, { strong: number(harmOf(blow, target.combatant)) });
}

/** The dice that the open lines of a spell or an ability call for. */
function openDice({ creature, powers }: Combatant, name: string): string[] {
  const lines: Ability[] = [
    ...creature.spells.flatMap((spell) => (spell.name === name ? spell.abilities : [])),
    ...powers.timed.flatMap((one) => (nameOf(one) === name && !isSecret(one) ? one.ability : [])),
  ];
  return effectsIn(lines.filter(({ hidden }) => !hidden)).flatMap(({ outcomes }) =>
    outcomes.flatMap((outcome) => ('dice' in outcome ? outcome.dice : [])),
  );
}

function tellEffect(stored: StoredFight, effect: LogEvent<'effectRolled'>): Told {
  const who = effect.who && seenAs(stored, effect.who.subject);
  const name = openWords(effect.name);
  if (!who || (effect.name !== '' && name === '')) return null;
  const open = openDice(who.combatant, effect.name);
  const thrown = effect.rolls.find(
    ({ roll }) => open.includes(roll.expression) && /d/i.test(roll.expression),
  )?.roll;
  if (!thrown) return null;
  const [verb, unnamed] = effect.how === 'spell' ? ['casts', 'a spell'] : ['uses', 'a power'];
  const what = (isPartySide(who.combatant.side) && name) || unnamed;
  const harmed = effect.victims.flatMap(({ victim, harms }) =>
    harms.length > 0 ? (seenAs(stored, victim.subject)?.combatant ?? []) : [],
  );
  const names = bandsOf(stored, harmed).map((band) => counted(band.name, band.members.length));
  const whom = names.length > 0 ? ` on ${listOf(names)}` : '';
  const dice = diceOf(thrown);
  const isPlain = dice.length === 1 && (thrown.faces[0]?.value ?? thrown.value) === thrown.value;
  return {
    told: [{ strong: who.name }, { plain: `${verb} ${what}${whom}` }],
    dice: isPlain ? dice : [...dice, { plain: `for ${number(thrown.value)}` }],
  };
}

function tell(stored: StoredFight, event: LogEvent): Told {
  if (isBlow(event)) return tellBlow(stored, event);
  return event.type === 'effectRolled' ? tellEffect(stored, event) : null;
}

function isFoesBlow(stored: StoredFight, event: LogEvent): boolean {
  const who = isBlow(event) && seenAs(stored, event.who.subject);
  return who ? !isPartySide(who.combatant.side) : false;
}

/** One key rolls for all the foes who come next, so their last blow may be the least of them. */
export function lastRollsOf(
  db: Database,
  stored: StoredFight,
): Pick<PlayersFight, 'lastRoll' | 'flurry'> {
  const lines = lastLinesOfFight(db, stored.row.id, LINES_SEARCHED, ['blow', 'spell', 'heading']);
  let lastRoll: Told = null;
  const flurry: Phrase[] = [];
  for (const { event } of lines) {
    if (lastRoll && event.type === 'roundBegun') break;
    const roll = tell(stored, event);
    if (!roll) continue;
    const isFoes = isFoesBlow(stored, event);
    if (!lastRoll) lastRoll = roll;
    else if (isFoes && event.type === 'blowLanded') flurry.unshift(roll.told);
    if (!isFoes || flurry.length === MOST_IN_A_FLURRY) break;
  }
  return { lastRoll, flurry };
}
