import type { Forecast } from '#shared/contract/lab';
import type { Ability } from '#shared/domain/ability';
import { listOf } from '#shared/words';
import { outcomesIn } from '../abilities/aims';
import { meaningOf } from '../abilities/conditions';
import { enlisted, type Fight } from '../combat/fight';
import type { Setting } from '../play';

const NEVER_IN_A_FIGHT = ['each hour', 'each day', 'when sprung'];

/** With those of any condition that they can bring on. */
export const remindersIn = (
  setting: Setting,
  abilities: Ability[],
  neverCome: string[],
): string[] => [
  ...abilities.flatMap((one) =>
    one.type === 'reminder' && !neverCome.includes(one.moment ?? '') ? one.text : [],
  ),
  ...outcomesIn(abilities).flatMap((outcome) =>
    outcome.type === 'condition'
      ? meaningOf(setting, outcome).flatMap((one) =>
          one.type === 'reminder' ? `${outcome.condition}: ${one.text}` : [],
        )
      : [],
  ),
];

/** A reminder makes sense only beside the name of its spell or condition. */
const from = (name: string, one: Ability): Ability =>
  one.type === 'reminder' ? { ...one, text: `${name}: ${one.text}` } : one;

/** The reminders of everyone in a fight, which only the GM can play. */
export function uncountedIn(
  setting: Setting,
  fight: Fight,
  neverCome = NEVER_IN_A_FIGHT,
): Forecast['uncounted'] {
  const all = enlisted(fight)
    .filter(({ creature }) => !creature.dead)
    .flatMap(({ creature, group, powers }) => {
      const spells = creature.spells.flatMap(({ name, abilities }) =>
        abilities.map((one) => from(name, one)),
      );
      const abilities = [...powers.all.map(({ ability }) => ability), ...spells].map((one) => {
        const held = creature.conditions.find(({ abilities }) => abilities.includes(one));
        return held ? from(held.name, one) : one;
      });
      const who = group?.kind ?? creature.name;
      return remindersIn(setting, abilities, neverCome).map((text) => ({ who, text }));
    });
  return [...Map.groupBy(all, ({ text }) => text)].map(([text, alike]) => ({
    who: listOf([...new Set(alike.map(({ who }) => who))]),
    text,
  }));
}
