import type { LevelPreview } from '#shared/contract/advancement';
import type { Character } from '#shared/domain/character';
import type { Way } from '#shared/terms';
import { count } from '#shared/words';
import { fcNow } from '../characters/figures';
import { additionalHits, earnedLevelOf, levelOf, maxMana } from '../characters/levels';
import { spreadOfOutcomes } from '../dice/spread';
import { everyOutcome } from '../outcomes';
import type { Setting } from '../play';
import { saveBonus } from '../tasks/five-more';
import { tierOf } from '../tiers';
import { earnLevel, guaranteedHits, hitDice, takeLevel } from './level-up';

/** What the next level would bring in a Way, found by taking it for every roll of the Hit dice. */
export function previewLevel(setting: Setting, character: Character, way: Way): LevelPreview {
  const outcomes = everyOutcome(setting, (play) => {
    const copy = {
      ...character,
      levels: structuredClone(character.levels),
      spells: [...character.spells],
    };
    if (earnedLevelOf(copy) === levelOf(copy)) earnLevel(play, copy, 'gm', '');
    takeLevel(play, copy, way, []);
    return copy;
  });
  const after = outcomes.reduce((a, b) => (b.chance > a.chance ? b : a)).result;
  const change = (measure: (c: Character) => number): [number, number] => [
    measure(character),
    measure(after),
  ];
  const hits = spreadOfOutcomes(
    outcomes.map(({ result, chance }) => ({ result: result.maxHits, chance })),
  );
  const gain = (amount: number, one: string, many?: string) =>
    amount > 0 ? [count(amount, one, many)] : [];
  const bonus = additionalHits(after);
  const spells = after.spellsOwed - character.spellsOwed;
  const letters = after.lettersOwed - character.lettersOwed;

  return {
    level: change(levelOf),
    tier: change((c) => tierOf(levelOf(c))),
    fc: change((c) => fcNow(setting, c)),
    saves: change((c) => saveBonus(levelOf(c))),
    maxHits: character.maxHits,
    guaranteedHits: guaranteedHits(character),
    hitDice: hitDice(levelOf(after)) + (bonus > 0 ? ` + ${bonus}` : ''),
    chances: [...hits].sort(([a], [b]) => a - b).map(([total, chance]) => ({ total, chance })),
    grants: [
      ...gain(bonus - additionalHits(character), 'Additional Hit'),
      ...gain(maxMana(after) - maxMana(character), 'mana', 'mana'),
      ...gain(spells, 'spell'),
      ...gain(letters, 'EXPERT letter'),
    ],
  };
}
