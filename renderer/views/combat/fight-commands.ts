import type { ActionOption } from '#shared/contract/combat';
import type { CallOptions } from '#shared/contract/messages';
import { act, newGesture, warn } from '../../data/commands';
import { subjectIds, type Tracking } from './focus';

export async function takeTurn(
  { fight, setFocus }: Tracking,
  options: CallOptions = {},
  outcome?: string,
) {
  if (
    fight.turn &&
    (await act('fight.act', { fightId: fight.id, id: fight.turn.actorId, outcome }, options))
  )
    setFocus(null);
}

/** Whoever throws the first die for real is asked for the rest of theirs, whatever the dice mode. */
export function takeTurnWithDie(tracking: Tracking, firstFace: number | null) {
  const die = tracking.fight.turn?.die;
  if (!die) return;
  const answers: CallOptions['answers'] =
    firstFace === null ? [] : [{ kind: 'faces', faces: [firstFace] }];
  void takeTurn(tracking, { hands: { [die.roller]: true }, answers });
}

export function rollForMe(tracking: Tracking, overrule = false) {
  const die = tracking.fight.turn?.die;
  return takeTurn(tracking, { overrule, hands: die ? { [die.roller]: false } : {} });
}

/** Exchange by exchange, as one undo step. */
export async function resolveGroup({ fight, setFocus }: Tracking, id: number) {
  const options = { gesture: newGesture() };
  setFocus(null);
  for (let more = true; more; ) {
    more = (await act('fight.actGroup', { fightId: fight.id, id }, options))?.value.more ?? false;
  }
}

export function declare(tracking: Tracking, { action, weaponId, spellId }: ActionOption) {
  return act('fight.declare', {
    fightId: tracking.fight.id,
    ids: subjectIds(tracking),
    action,
    weaponId,
    spellId,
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
