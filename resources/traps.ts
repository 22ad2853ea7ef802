import type { Style } from '#shared/map/terms';

export interface StarterTrap {
  text: string;
  /** Where it could have been built. */
  styles: Style[];
  /** Its `when sprung` lines, with this many dice of harm and this on each save. */
  linesWith(dice: number, penalty: string): string;
}

const BUILT: Style[] = ['crypt', 'stronghold'];
const ANYWHERE: Style[] = [...BUILT, 'cave'];

const trap = (text: string, styles: Style[], linesWith: StarterTrap['linesWith']): StarterTrap => ({
  text,
  styles,
  linesWith,
});

export const STARTER_TRAPS = [
  trap(
    'Covered pit, under a clean strip of floor',
    ANYWHERE,
    (n, hard) => `Alertness${hard} or ${n}d6 falling`,
  ),
  trap(
    'Darts, from holes in the wall at knee height',
    BUILT,
    (n, hard) =>
      `Alertness${hard} or ${n}d3 to up to 3 enemies
       2 in 6: Toughness${hard} or poisoned for 1 hour (Still wet)`,
  ),
  trap(
    'A handrail, greasy with poison',
    BUILT,
    (n, hard) => `Toughness${hard} or ${n} poison and poisoned until dawn`,
  ),
  trap(
    'Portcullis, in a groove in the ceiling',
    BUILT,
    (n, hard) =>
      `Alertness${hard} or ${n}d4 and held until saved
       the bars now stand between the first of the party and the rest`,
  ),
  trap(
    'Tripwire and bell',
    ANYWHERE,
    (_, hard) =>
      `Alertness${hard} or prone for 1 round
       a bell rings in the leader’s room`,
  ),
  trap(
    'Flame, from a carved mouth with soot around it',
    BUILT,
    (n, hard) => `${n}d6 fire to up to 2 enemies, Alertness${hard} halves`,
  ),
  trap(
    'An oddly smooth slope, which tips into a slide',
    ANYWHERE,
    (n, hard) =>
      `Alertness${hard} or ${n}d3 falling and winded (−1 to Physique) for 1 hour to the party`,
  ),
  trap(
    'An idol whose eyes follow you',
    ANYWHERE,
    (_, hard) => `Stubbornness${hard} or cursed until dawn`,
  ),
  trap(
    'Falling block, above a cracked flagstone',
    BUILT,
    (n, hard) => `3 in 6: ${n}d6+${n} and stunned for 1 minute, Alertness${hard} halves`,
  ),
  trap(
    'Swinging blade, along a bright scratch in the wall',
    BUILT,
    (n, hard) => `Alertness${hard} or ${n}d6 to up to 2 enemies`,
  ),
  trap(
    'Rotten floor, which sounds like a drum',
    ANYWHERE,
    (n, hard) => `2 in 6: ${n}d4 falling to the party, Alertness${hard} halves`,
  ),
  trap(
    'Puffballs, each the size of a head',
    ['cave', 'crypt'],
    (_, hard) => `Toughness${hard} or blinded for 10 minutes to the party`,
  ),
  trap(
    'Deadfall, propped on a thigh bone',
    ['cave'],
    (n, hard) => `1 charge: ${n}d6 and held until saved, Alertness${hard} halves`,
  ),
];
