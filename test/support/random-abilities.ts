import fc from 'fast-check';
import { STARTER_CONDITIONS } from '#resources/conditions';
import {
  BONUSES,
  CROWDS,
  LISTS,
  MOMENTS,
  OPEN_ENDS,
  QUALITIES,
  TIME_UNITS,
} from '#shared/ability-terms';
import { SAVES } from '#shared/terms';

const from = (options) => fc.constantFrom(...options);
const whole = (min, max) => fc.integer({ min, max });
const shaped = (fields) => fc.record(fields, { noNullPrototype: true });
const typed = (types, fields = {}) => shaped({ type: from([types].flat()), ...fields });
const orNull = (some) => fc.option(some, { freq: 2 });

const kind = from(['fire', 'cold iron', 'magic', 'melee', 'missiles', 'undead', 'sword']);
const words = fc.uniqueArray(kind, { minLength: 1, maxLength: 3 });
const condition = from(STARTER_CONDITIONS.map(({ name }) => name));
const dice = from(['1', '3', '1d4', 'd6', '2d6+1', '1d6-1', '3d6dmg']);
const none = fc.constant([]);

const bonus = (kinds, tasks) =>
  typed('bonus', {
    amount: from([-3, -2, -1, 1, 2]),
    kind: from(kinds),
    tasks,
    when: orNull(
      fc.oneof(
        typed(['against', 'from', 'with'], { words }),
        typed('while charging', { words: none }),
      ),
    ),
  });

const standing = fc.oneof(
  typed('quality', { quality: from(QUALITIES) }),
  typed(LISTS, { words }),
  typed('at most', { most: whole(0, 4), words }),
  typed('surprises', { upTo: whole(1, 6) }),
  bonus(BONUSES, none),
  bonus(['to tasks'], fc.uniqueArray(from([...SAVES, 'Shield Block', 'Climb']), { minLength: 1 })),
);

const limit = fc.oneof(
  typed(['a fight', 'a day', 'charges'], { uses: whole(1, 5) }),
  typed('recharges', { from: whole(2, 6) }),
  typed('chance', { chances: whole(1, 3), sides: from([4, 6, 20]) }),
  typed('unless harmed by', { words }),
  typed('while', { condition }),
);

const unlabelled = standing.map((one) => ({ ...one, name: '', hidden: false }));

const outcome = fc.oneof(
  typed('harm', { dice, kind: orNull(kind) }),
  typed(['regains', 'heals', 'loses maximum'], { dice }),
  typed(['regains the harm', 'dies', 'identifies']),
  typed('condition', {
    condition,
    meaning: orNull(fc.array(unlabelled, { maxLength: 2 })),
    lasts: fc.oneof(from(OPEN_ENDS), shaped({ dice, unit: from(TIME_UNITS) })),
  }),
  typed('ends', { condition }),
  typed('summons', { dice: from(['1', '1d4']), monsters: from(['wolves', 'Cellar rats']) }),
);

const effect = shaped({
  outcomes: fc.array(outcome, { minLength: 1, maxLength: 2 }),
  save: orNull(shaped({ name: from(SAVES), modifier: whole(-2, 2), halves: fc.boolean() })),
  target: orNull(
    fc.oneof(
      shaped({ whom: from(CROWDS) }),
      shaped({ whom: from(['enemies', 'allies']), upTo: whole(1, 6) }),
    ),
  ),
});

const trigger = typed('trigger', {
  moment: from(MOMENTS),
  limits: fc.array(limit, { maxLength: 2 }),
  effects: fc.array(effect, { minLength: 1, maxLength: 2 }),
});

export const anyAbility = fc
  .tuple(fc.oneof(standing, trigger), from(['', 'Breath', 'Old king’s touch']), fc.boolean())
  .map(([rule, name, hidden]) => ({ ...rule, name, hidden }));
