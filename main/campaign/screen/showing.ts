// The one place that decides what the players see. Everything is copied field by field.
import { type Combatant, everyone, inGroups, isUp } from '#rules/combat/fight';
import { phaseOrder, queue } from '#rules/combat/order';
import { playersMap, withoutSecrets } from '#rules/holdings/players-map';
import type { PlayersFight, PlayersUnit, Showing } from '#shared/contract/screen';
import { maskOf } from '#shared/map/mask';
import { boxOfPicture, isUnwalledPicture, Plan } from '#shared/map/plan';
import { squaresIn } from '#shared/map/squares';
import { capitalised, number } from '#shared/words';
import type { Database } from '#store/database';
import { StoredFight } from '../combat/fights';
import { runningFights } from '../combat/tables';
import type { QueryContext } from '../context';
import { loadMap } from '../maps/tables';
import { campaignRow, viewPosition } from '../table/tables';
import { handoutRows, screenPreference } from './tables';

export function mapForPlayers(db: Database, holdingId: number, whole: boolean) {
  const model = loadMap(db, holdingId);
  const plan = new Plan(model);
  const { picture } = model;
  const all = () =>
    picture && isUnwalledPicture(model)
      ? squaresIn(boxOfPicture(picture))
      : withoutSecrets(model, plan);
  const seen = whole ? all() : model.revealed;
  return {
    map: playersMap(whole ? { ...model, party: null } : model, plan, seen),
    mask: picture && maskOf(picture, seen),
  };
}

const HEALTH = [
  'unhurt',
  'hurt',
  'bloodied',
  'nearly down',
  'down',
  'fled',
  'surrendered',
] as const;

function healthOf({
  creature: { hits, maxHits },
  state: { standing },
}: Combatant): (typeof HEALTH)[number] {
  if (standing === 'fled' || standing === 'surrendered') return standing;
  if (hits <= 0 || standing === 'down') return 'down';
  if (hits >= maxHits) return 'unhurt';
  return hits > maxHits / 2 ? 'hurt' : hits > maxHits / 4 ? 'bloodied' : 'nearly down';
}

/** Monsters go unnumbered: a gap in the numbers would tell of those who are hidden or elsewhere. */
function unitOf(
  members: [Combatant, ...Combatant[]],
  exact: boolean,
  actor: Combatant | undefined,
): PlayersUnit {
  const [first] = members;
  const { hits, maxHits, name } = first.creature;
  const standing = members.filter((c) => isUp(c) && c.creature.hits > 0);
  const tally = HEALTH.flatMap((word) => {
    const some = members.filter((c) => healthOf(c) === word && !(exact && standing.includes(c)));
    return some.length === 0
      ? []
      : members.length === 1
        ? capitalised(word)
        : `${some.length} ${word}`;
  });
  const figures =
    members.length === 1
      ? `${number(hits)} of ${maxHits} Hits`
      : `Hits ${standing.map((c) => c.creature.hits).join(' ')}`;
  return {
    name:
      members.length > 1 && first.group
        ? `${members.length} ${first.group.name}`
        : first.group
          ? name.replace(/ #\d+$/, '')
          : name,
    state: [...(exact && standing.length > 0 ? [figures] : []), ...tally].join(', '),
    health: exact && members.length === 1 ? Math.min(1, Math.max(0, hits / maxHits)) : null,
    conditions: [
      ...new Set(
        standing.flatMap(({ state }) => [
          ...(state.casting ? ['casting'] : []),
          ...state.conditions.map((c) => c.name),
        ]),
      ),
    ],
    acting: actor !== undefined && members.includes(actor),
    out: standing.length === 0,
  };
}

function fightForPlayers({ fight, setting }: StoredFight, exactHits: boolean): PlayersFight {
  const visible = everyone(fight).filter(
    ({ state }) => !state.hidden && state.standing !== 'removed',
  );
  const [actor] = queue(setting, fight);
  return {
    round: fight.round,
    phase: fight.phase,
    phases: [...phaseOrder(setting.rules)],
    sides: [...Map.groupBy(visible, (c) => c.side)].map(([{ name, camp }, members]) => ({
      name,
      friendly: camp === 0,
      units: inGroups(members).map((group) => unitOf(group, exactHits || camp === 0, actor)),
    })),
  };
}

export function showing(ctx: QueryContext): Showing {
  const { db } = ctx;
  const { show, blank, exactHits, handoutId } = screenPreference.get(db);
  if (blank) return { kind: 'blank' };
  if (show === 'handout') {
    const handout = handoutRows.first(db, 'ORDER BY id IS ? DESC, id DESC', handoutId);
    return handout ? { kind: 'handout', hash: handout.picture } : { kind: 'blank' };
  }

  const { view, fightId } = viewPosition.get(db);
  const running = runningFights(db);
  const fight = running.find(({ id }) => id === fightId) ?? running.at(-1);
  if (fight && (show === 'fight' || (show === 'auto' && view !== 'holdings'))) {
    return { kind: 'fight', fight: fightForPlayers(new StoredFight(ctx, fight.id), exactHits) };
  }
  const { holdingId } = campaignRow.get(db, 1);
  return holdingId && show !== 'fight'
    ? { kind: 'map', ...mapForPlayers(db, holdingId, false) }
    : { kind: 'blank' };
}
