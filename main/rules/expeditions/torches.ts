import type { Character } from '#shared/domain/character';
import type { Gear } from '#shared/domain/gear';
import { REST_MINUTES } from '../characters/recovery';
import type { Play } from '../play';

export const torchesOf = (character: Character): Gear | undefined =>
  character.gear.find((gear) => gear.torch && gear.quantity > 0);

/** False when nobody has one. */
function takeATorch(play: Play, party: Character[]): boolean {
  const bearer = party.find(torchesOf);
  const torches = bearer && torchesOf(bearer);
  if (!torches) return false;
  torches.quantity--;
  play.log?.({ type: 'torchLit', who: bearer, left: torches.quantity });
  return true;
}

/** Returns the minute at which it burns out. */
export function lightTorch(play: Play, party: Character[]): number {
  if (!takeATorch(play, party)) play.gate('Nobody has a torch among their gear.');
  return play.now + play.rules.torchMinutes;
}

/**
 * Brings a torch that was to end at `until` up to the present. A party on the move lights each from
 * the last; one that has stopped lets it burn out. Returns the new end, or null in the dark.
 */
export function burnTorch(
  play: Play,
  party: Character[],
  until: number,
  onTheMove: boolean,
): number | null {
  let end = until;
  while (end <= play.now) {
    if (!onTheMove || !takeATorch(play, party)) {
      play.log?.({ type: 'torchBurntOut', wasLast: !party.some(torchesOf) });
      return null;
    }
    end += play.rules.torchMinutes;
  }
  return end;
}

/** A wait as long as a rest is a halt, which must not eat every torch that the party owns. */
export const staysOnTheMove = (minutes: number): boolean => minutes < REST_MINUTES;
