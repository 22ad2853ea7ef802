import type { Dice } from '../../dice/dice';

export interface Switches {
  spite: boolean;
  finesse: boolean;
  mightyBlow: boolean;
}

interface Attack {
  strength: number;
  sixes: number;
}

/** The dice are thrown one at a time, since their faces matter as well as their sum. */
function attack(dice: Dice, who: string, skill: number): Attack {
  const faces = [1, 2].map(
    () => dice.roll('d6', { who, why: 'Attack Strength', roller: 'gm' }).value,
  );
  return {
    strength: faces.reduce((sum, face) => sum + face, skill),
    sixes: faces.filter((face) => face === 6).length,
  };
}

function damage({ spite, finesse, mightyBlow }: Switches, own: Attack, other: Attack): number {
  // Spite replaces the Mighty Blow, which kills even in a lost round.
  if (mightyBlow && !spite && own.sixes === 2) return Infinity;
  const lead = own.strength - other.strength;
  const forWinning = lead > 0 ? 2 + (finesse ? Math.floor(lead / 3) : 0) : 0;
  return forWinning + (spite ? own.sixes : 0);
}

/** The Stamina that each loses in one round, before any Test of Luck. */
export function fightRound(
  dice: Dice,
  switches: Switches,
  skills: [number, number],
): [number, number] {
  const [a, b] = [attack(dice, 'The first', skills[0]), attack(dice, 'The second', skills[1])];
  return [damage(switches, b, a), damage(switches, a, b)];
}
