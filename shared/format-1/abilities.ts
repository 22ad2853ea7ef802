// Format 1's spells, wounds and monsters as format 2 has them, doing exactly what they did.
// Campaigns and library files both come through this folder. Like a migration, it is frozen, and
// uses none of today's rules or schemas.
import { z } from 'zod';
import { linesOf } from './prose';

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
  linesOf(text.parse(prose)).map((line) => ({
    ...UNLABELLED,
    type: 'reminder',
    moment: null,
    limits: [],
    ...line,
  }));

/** A condition's modifier went into every blow and shot, and into defence. */
export const meaningOf = (stops: boolean, modifier: number) => [
  ...(stops ? [quality('cannot act')] : []),
  ...(modifier ? [bonus(modifier, 'to tasks', ['Melee', 'Missile'])] : []),
];

export const oldEffect = z.object({
  dice: text,
  heals: flag,
  save: text.nullable(),
  saveNegates: flag,
  condition: text,
  conditionRounds: int.nullable(),
  conditionStops: flag,
  conditionModifier: int,
});

/** With the Saves switch off a spell allowed no save, and an ability would: its save is only told. */
export function abilitiesOfSpell(old: z.infer<typeof oldEffect>, savesAreOn: boolean) {
  const { dice, heals, save, condition, conditionRounds: rounds } = old;
  const meaning = meaningOf(old.conditionStops, old.conditionModifier);
  const lasts = rounds === null ? 'for the fight' : { dice: `${rounds}`, unit: 'round' };
  const isHostile = dice
    ? !heals
    : old.conditionStops || old.conditionModifier < 0 || save !== null;
  const halves = dice !== '' && !heals && !old.saveNegates;
  const effect = {
    outcomes: [
      ...(dice ? [heals ? { type: 'heals', dice } : { type: 'harm', dice, kind: null }] : []),
      ...(condition ? [{ type: 'condition', condition, meaning, lasts }] : []),
    ],
    save: save && savesAreOn ? { name: save, modifier: 0, halves } : null,
    target: { whom: isHostile ? 'enemies' : 'allies', upTo: 1 },
  };
  const unrolled = `With saves on, ${save} would ${halves ? 'lessen' : 'avoid'} it`;
  return [
    ...(effect.outcomes.length > 0 || effect.save ? [trigger('as an action', effect)] : []),
    ...(save && !savesAreOn ? reminders(unrolled) : []),
  ];
}

export const oldSpell = z.looseObject({ effect: oldEffect });

export const upgradeSpell = (
  { effect, ...rest }: z.infer<typeof oldSpell>,
  savesAreOn: boolean,
) => ({ ...rest, range: '', abilities: abilitiesOfSpell(effect, savesAreOn) });

export const oldBlock = z.looseObject({
  abilities: text,
  fearless: flag,
  spells: z.array(oldSpell),
});

export const upgradeBlock = (
  { abilities, fearless, spells, ...rest }: z.infer<typeof oldBlock>,
  savesAreOn: boolean,
) => ({
  ...rest,
  knownAs: '',
  description: '',
  abilities: [...reminders(abilities), ...(fearless ? [quality('fearless')] : [])],
  spells: spells.map((spell) => upgradeSpell(spell, savesAreOn)),
});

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
