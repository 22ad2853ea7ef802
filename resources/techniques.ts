import type { Ability } from '#shared/domain/ability';
import { lines } from './conditions';

/** Secret Weapon Techniques, for the Way of Steel. */
export const starterTechniques = (): Ability[] =>
  lines(
    `strikes first (Heron’s Answer)
   +1 damage die while charging (Boar in the Barley)
   −1 to be hit from missiles (Walking Between Raindrops)
   +1 to Shield Block (The Shut Door)
   +2 damage against giants, dragons (Felling the Steeple)
   on a natural 6: Alertness or disarmed for 2 rounds (The Bailiff’s Knock)
   on a natural 6: Toughness or stunned for 1 round (Ringing for Vespers)
   on hit, once a fight: 1d6 (The Second Thought)
   on hit: Toughness or prone for 1 round (Mowing the Low Meadow)
   when hit, once a fight: 1d6, Alertness halves (Returned with Thanks)
   as an action, once a fight: 1d6+1 melee to all engaged (The Windmill)
   at the start of a fight: Stubbornness or frightened for 1 round to an enemy (Showing the Notches)
   when it drops, once a day: heals 1d3 (Too Stubborn to Lie Down)`,
  );
