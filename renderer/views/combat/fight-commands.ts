import type { ActionOption, TurnTaken } from '#shared/contract/combat';
import type { CallOptions, Done } from '#shared/contract/messages';
import { act, newGesture, warn } from '../../data/commands';
import { subjectIds, type Tracking } from './focus';

/** What the GM enters by hand leaves the phase open, as there may be more to enter. */
export async function takeTurn(
  { fight, setFocus }: Tracking,
  options: CallOptions = {},
  outcome?: string,
) {
  const id = fight.turn?.actorId;
  const done = id ? await act('fight.act', { fightId: fight.id, id, outcome }, options) : null;
  if (done) setFocus(null);
  return done;
}

/** A step of its own, so that giving up at its dice loses none of the turn's. */
const phaseEnd = ({ fight }: Tracking) =>
  ({ when: 'phaseOver', name: 'fight.endPhase', input: { fightId: fight.id } }) as const;

function goOn(tracking: Tracking, done: Done<TurnTaken> | null) {
  const { name, input } = phaseEnd(tracking);
  return done?.sequelOwed && act(name, input);
}

async function takeTurnAndGoOn(tracking: Tracking, options: CallOptions) {
  await goOn(tracking, await takeTurn(tracking, { ...options, sequel: phaseEnd(tracking) }));
}

/** Whoever throws the first die for real is asked for the rest of theirs, whatever the dice mode. */
export async function takeTurnWithDie(tracking: Tracking, firstFace: number | null) {
  const die = tracking.fight.turn?.die;
  if (!die) return;
  const answers: CallOptions['answers'] =
    firstFace === null ? [] : [{ kind: 'faces', faces: [firstFace] }];
  await takeTurnAndGoOn(tracking, { hands: { [die.roller]: true }, answers });
}

export async function rollForMe(tracking: Tracking, overrule = false) {
  const die = tracking.fight.turn?.die;
  const hands = die ? { [die.roller]: false } : {};
  await takeTurnAndGoOn(tracking, { overrule, hands });
}

/** Exchange by exchange, as one undo step. With no `id`, it is all the monsters who attack next. */
export async function resolveGroup(tracking: Tracking, id: number | null) {
  const options = { gesture: newGesture(), sequel: phaseEnd(tracking) };
  tracking.setFocus(null);
  let done: Done<TurnTaken> | null;
  do done = await act('fight.actGroup', { fightId: tracking.fight.id, id }, options);
  while (done?.value.more);
  await goOn(tracking, done);
}

export function declare(tracking: Tracking, { action, weaponId, spellId, power }: ActionOption) {
  return act('fight.declare', {
    fightId: tracking.fight.id,
    ids: subjectIds(tracking),
    action,
    weaponId,
    spellId,
    power,
  }).then(warn);
}

export function aimAt(
  tracking: Tracking,
  targetIds: number[],
  ids = tracking.fight.turn ? [tracking.fight.turn.actorId] : [],
) {
  return act('fight.aim', { fightId: tracking.fight.id, ids, targetIds });
}

export const reveal = (fightId: number, ids: number[]) =>
  act('fight.adjust', { fightId, ids, hidden: false });

export const setDisarmed = (fightId: number, ids: number[], disarmed: boolean) =>
  act('fight.adjust', { fightId, ids, disarmed });
