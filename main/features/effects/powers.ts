// Spells, and the actions of items, techniques and monsters.

import type { CommandContext, Commands, Queries, QueryContext, Under } from '#play/context';
import { withCreatures } from '#play/creatures';
import { declareDeed } from '#play/fights/from-sheet';
import { spendMinutes } from '#play/turns';
import { calendarOf } from '#records/calendar';
import { gearRows } from '#records/character-rows';
import { livingCharacters, loadCharacter } from '#records/characters';
import { identifies } from '#rules/abilities/aims';
import type { Bearer } from '#rules/abilities/powers';
import {
  aimOf,
  type Deed,
  deedRefusal,
  deedsOf,
  describeDeed,
  doAtOnce,
  identify,
  MINUTES_TO_IDENTIFY,
} from '#rules/characters/deeds';
import { armourBarsCasting } from '#rules/characters/spells';
import { victimsOf } from '#rules/combat/victims';
import { momentOf } from '#shared/calendar';
import type { CreatureAtHand } from '#shared/contract/effects';
import type { QueryName } from '#shared/contract/index';
import type { Creature } from '#shared/domain/creature';
import type { Gear } from '#shared/domain/gear';
import { wordsOf } from '#shared/domain/log';
import { refuse } from '#shared/refusal';
import { keyOf, type Subject } from '#shared/subject';
import { capitalised, count } from '#shared/words';
import { creaturesAtHand, deedOf, lookAt } from './scene';

type Seen = ReturnType<typeof lookAt>;

function refusalOf(ctx: QueryContext, { setting, bearer }: Seen, deed: Deed): string | null {
  const { type, id } = bearer.creature.subject;
  const bar = type === 'character' ? armourBarsCasting(setting, loadCharacter(ctx.db, id)) : null;
  return deedRefusal(setting, bearer, deed, bar);
}

const subjectOf = ({ creature }: Bearer): Subject => creature.subject;

/** Outside a fight nobody is an enemy until the GM says so. */
function usualTargets({ setting, bearer, fighting }: Seen, deed: Deed, allies: CreatureAtHand[]) {
  const aim = aimOf(setting, deed);
  if (!aim) return null;
  const { main, target } = aim;
  if (fighting) return victimsOf(setting, fighting.fight, fighting.c, main, target).map(subjectOf);
  if (target.whom === 'oneself') return [subjectOf(bearer)];
  const isForAll = target.whom === 'all allies' || target.whom === 'the party';
  return isForAll ? allies.map(({ subject }) => subject) : [];
}

function studyItem(ctx: CommandContext, who: Creature, gearId: number): string {
  const minutes = MINUTES_TO_IDENTIFY;
  spendMinutes(ctx, minutes);
  const moment = momentOf(calendarOf(ctx.db), ctx.now);
  ctx.log({ type: 'timePassed', minutes, moment, recovered: [] });
  const gear = gearRows.get(ctx.db, gearId);
  identify(ctx, who, gear);
  gearRows.update(ctx.db, gearId, { abilities: gear.abilities });
  return wordsOf(ctx.lines.at(-1)?.text ?? []);
}

export const powerQueries: Queries<Under<'power', QueryName>> = {
  'power.list'(ctx, scene) {
    const all = creaturesAtHand(ctx, scene).filter(({ inReach }) => inReach);
    return all.flatMap(({ subject: user, name: userName, side }) => {
      const seen = lookAt(ctx, user);
      const allies = all.filter((other) => other.side === side);
      return deedsOf(seen.bearer).map((deed) => ({
        user,
        userName,
        power: 'spell' in deed ? { spellId: deed.spell.id } : { key: deed.power.key },
        name: deed.name,
        summary: describeDeed(seen.setting, seen.bearer, deed),
        refusal: refusalOf(ctx, seen, deed),
        targets: usualTargets(seen, deed, allies),
        identifies: identifies(deed),
        inAFight: seen.fighting !== null,
      }));
    });
  },

  'power.items'({ db }) {
    const heldBy = (holder: string, gear: Gear[]) =>
      gear
        .filter(({ quantity }) => quantity > 0)
        .map(({ id, name, abilities }) => ({
          id,
          name,
          holder,
          hidden: abilities.filter(({ hidden }) => hidden).length,
        }));
    return [
      ...livingCharacters(db).flatMap(({ name, gear }) => heldBy(name, gear)),
      ...heldBy('The party', gearRows.of(db, ['characterId', null])),
    ].sort((a, b) => Math.sign(b.hidden) - Math.sign(a.hidden));
  },
};

export const powerCommands: Commands<Under<'power'>> = {
  'power.use'(ctx, { user, power, gearId, now, ...input }) {
    const targets = [...new Map(input.targets.map((one) => [keyOf(one), one])).values()];
    for (const subject of [user, ...targets]) {
      const { name, dead } = lookAt(ctx, subject).bearer.creature;
      if (dead) refuse(`${name} is dead.`);
    }
    const seen = lookAt(ctx, user);
    const who = seen.bearer.creature;
    const deed = deedOf(seen.bearer, power);
    const name = capitalised(deed.name);
    ctx.label = `${'spell' in deed ? 'casting' : 'using'} ${deed.name}`;
    if (gearId !== null && !identifies(deed)) refuse(`${name} does not identify items.`);

    const most = aimOf(seen.setting, deed)?.most ?? Infinity;
    // Overruling passes every gate at once, so the GM is told of them together.
    const crowded = targets.length > most && `${name} reaches only ${count(most, 'target')}.`;
    if (seen.fighting && !now && gearId === null) {
      ctx.gate(crowded || null);
      return declareDeed(ctx, user, deed, targets);
    }
    const hurried =
      seen.fighting &&
      gearId !== null &&
      `That takes ${MINUTES_TO_IDENTIFY} minutes, and ${who.name} is in a fight.`;
    ctx.gate([refusalOf(ctx, seen, deed), crowded, hurried].filter(Boolean).join(' ') || null);

    const worked = withCreatures(ctx, [user, ...targets], ({ play, ground, find }) =>
      doAtOnce(play, ground, find(user), deedOf(find(user), power), targets.map(find)),
    );
    const notice = worked && gearId !== null ? studyItem(ctx, who, gearId) : null;
    return { declaredIn: null, notice };
  },
};
