// What a Holding's forecast says of itself.
import { duration } from '#shared/clock';
import type { Forecast } from '#shared/contract/lab';
import { count, listOf, percent } from '#shared/words';
import { remindersIn, uncountedIn } from '../uncounted';
import { SEEN_ROOMS_A_TURN } from './course';
import type { Undertaking } from './expedition';

function errandOf({ trove, conduct }: Undertaking): string {
  if (trove === null) return 'goes through every room, since there is no Trove to fetch,';
  if (conduct.everyRoom) return 'goes through every room, the nearest first,';
  return trove === 'carried' ? 'has the Trove,' : 'takes the shortest way to the Trove,';
}

function turningBackOf({ party, conduct: { turnsBackBelow } }: Undertaking): string {
  const flight = 'It turns back after fleeing a fight';
  if (turnsBackBelow === 0) return `${flight}, and for nothing else.`;
  const most = party.reduce((sum, { maxHits }) => sum + maxHits, 0);
  const now = party.reduce((sum, { hits }) => sum + Math.max(0, hits), 0);
  return `${flight}, or with less than ${percent(turnsBackBelow)} of its ${count(most, 'Hit')}. It starts with ${now}.`;
}

function lightOf({ light }: Undertaking): string[] {
  if (!light) return [];
  const dark = 'blinded by the dark, except against foes who keep lights';
  return light.minutes > 0
    ? [`Its light lasts ${duration(light.minutes)}. After that it is ${dark}.`]
    : [`It has no light, and so is ${dark}.`];
}

export function assumptionsOf(plan: Undertaking): string[] {
  const { setting, holding, course, party, bystanders, conduct } = plan;
  const start = holding.party ? 'where it stands' : 'the threshold';
  return [
    `The party of ${party.length} starts from ${start}, ${errandOf(plan)} and leaves the way it came.`,
    ...(bystanders.length > 0
      ? [`Those who stay out are not counted: ${listOf(bystanders)}.`]
      : []),
    ...(course.hasGaps
      ? ['Rooms with no way drawn to them are taken in the order of their keys.']
      : []),
    turningBackOf(plan),
    'It fights whatever it meets, a room at a time. It never talks or rests.',
    ...(setting.rules.passageFrontage
      ? [
          'It walks into each room to fight. Whatever meets it in a passage is limited by the frontage there.',
        ]
      : []),
    ...lightOf(plan),
    ...(setting.rules.supplies ? ['Its ammunition can run out.'] : []),
    ...(setting.rules.meetings ? ['No meeting is rolled, so only an ambusher surprises.'] : []),
    ...(setting.rules.flight
      ? ['Those who flee must get away, and drop nothing. Residents who flee warn nobody.']
      : []),
    'It never searches, so the leader springs each hidden trap on the way. It uses a secret door only where there is no other way.',
    `A turn passes for each new room, each door that must be found or opened, each time that aid is given, and every ${SEEN_ROOMS_A_TURN} rooms crossed again. Wanderers are rolled by those turns.`,
    `Between fights the fallen are given aid, and healing ${conduct.usesItems ? 'spells and charges go' : 'spells go'} to anyone with half their Hits or fewer.`,
    'Those who flee carry one of the fallen each. Whoever is left behind alive is not counted as a death.',
  ];
}

export function uncountedOn({ setting, course, roster }: Undertaking): Forecast['uncounted'] {
  const legs = [...course.legs, ...course.wayOut];
  const traps = new Set(legs.flatMap((leg) => leg.traps.map(({ trap }) => trap)));
  const all = [
    ...uncountedIn(setting, roster.muster, []),
    ...[...traps].flatMap(({ text: name, abilities }) =>
      (abilities.length > 0
        ? remindersIn(setting, abilities, [])
        : ['nothing says what it does when sprung']
      ).map((text) => ({ who: name || 'A trap', text })),
    ),
    ...[...roster.unread].map(([who, text]) => ({ who, text })),
  ];
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}
