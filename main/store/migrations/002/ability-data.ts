// Format 1's spells, wounds and prose as format 2's abilities, which do exactly what they did.
import { z } from 'zod';

const [int, text, flag] = [z.int(), z.string(), z.boolean()];

const UNLABELLED = { name: '', hidden: false };

export const quality = (which: string) => ({ ...UNLABELLED, type: 'quality', quality: which });

export const bonus = (amount: number, kind: string, tasks: string[] = []) => ({
  ...UNLABELLED,
  type: 'bonus',
  amount,
  kind,
  tasks,
  when: null,
});

export const trigger = (moment: string, effect: object) => ({
  ...UNLABELLED,
  type: 'trigger',
  moment,
  limits: [],
  effects: [effect],
});

export const reminders = (prose: unknown) =>
  text
    .parse(prose)
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => ({ ...UNLABELLED, type: 'reminder', moment: null, limits: [], text: line }));

/** Its modifier went into every blow and shot, and into defence. */
export const meaningOf = (stops: boolean, modifier: number) => [
  ...(stops ? [quality('cannot act')] : []),
  ...(modifier ? [bonus(modifier, 'to tasks', ['Melee', 'Missile'])] : []),
];

const oldEffect = z.object({
  dice: text,
  heals: flag,
  save: text.nullable(),
  saveNegates: flag,
  condition: text,
  conditionRounds: int.nullable(),
  conditionStops: flag,
  conditionModifier: int,
});

export function abilitiesOfSpell(stored: unknown) {
  const old = oldEffect.parse(stored);
  const { dice, heals, save, condition, conditionRounds: rounds } = old;
  if (!dice && !condition && !save) return [];
  const meaning = meaningOf(old.conditionStops, old.conditionModifier);
  const lasts = rounds === null ? 'for the fight' : { dice: `${rounds}`, unit: 'round' };
  const isHostile = dice
    ? !heals
    : old.conditionStops || old.conditionModifier < 0 || save !== null;
  const effect = {
    outcomes: [
      ...(dice ? [heals ? { type: 'heals', dice } : { type: 'harm', dice, kind: null }] : []),
      ...(condition ? [{ type: 'condition', condition, meaning, lasts }] : []),
    ],
    save: save && { name: save, modifier: 0, halves: dice !== '' && !heals && !old.saveNegates },
    target: { whom: isHostile ? 'enemies' : 'allies', upTo: 1 },
  };
  return [trigger('as an action', effect)];
}

const oldWound = z.looseObject({
  hinders: z.array(text),
  oneArm: z.coerce.boolean(),
  lame: z.coerce.boolean(),
});

export function upgradeWound(stored: unknown) {
  const { hinders, oneArm, lame, ...rest } = oldWound.parse(stored);
  const abilities = [
    ...(hinders.length > 0 ? [bonus(-1, 'to tasks', hinders)] : []),
    ...(oneArm ? [quality('no shield or two-handed weapon')] : []),
    ...(lame ? [quality('half speed'), quality('cannot charge')] : []),
  ];
  return { ...rest, abilities };
}

export function upgradeSpell(stored: unknown) {
  const { effect, ...rest } = z.looseObject({ effect: z.unknown() }).parse(stored);
  return { ...rest, range: '', abilities: abilitiesOfSpell(effect) };
}

const oldBlock = z.looseObject({ abilities: text, fearless: flag, spells: z.array(z.unknown()) });

const STARTER_SKELETON =
  'Still carries out the last order it was given, to the letter. Needs no air, light or rest. Arrows and bolts deal it only 1.';

/** A copy of the starter Skeleton is known by its description, whatever it was armed with. */
export function upgradeBlock(stored: unknown) {
  const { abilities, fearless, spells, ...rest } = oldBlock.parse(stored);
  const nerve = fearless || abilities === STARTER_SKELETON ? [quality('fearless')] : [];
  return {
    ...rest,
    knownAs: '',
    description: '',
    abilities: [...reminders(abilities), ...nerve],
    spells: spells.map(upgradeSpell),
  };
}
