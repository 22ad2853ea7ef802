import { loadCharacter } from '#records/characters';
import { latestPayments, thalersOf } from '#records/ledger';
import { openWounds } from '#rules/abilities/powers';
import { asBearer } from '#rules/characters/effects';
import { fcBonusOf, fcNow, speedNow } from '#rules/characters/figures';
import { armourOf, armourWarning, shieldOf } from '#rules/characters/gear';
import { techniquesOf } from '#rules/characters/gear-uses';
import {
  earnedLevelOf,
  fcByRules,
  levelOf,
  levelsIn,
  maxMana,
  statusOf,
  titleOf,
  waysOf,
} from '#rules/characters/levels';
import { needsAid } from '#rules/characters/recovery';
import { armourBarsCasting, castRefusal, describeSpell, levelOwed } from '#rules/characters/spells';
import { timeToMend } from '#rules/characters/wounds';
import { saveOdds } from '#rules/odds/harm-odds';
import { SAVE_STATS, statModifier } from '#rules/tasks/five-more';
import { isExpert, masterRefusal } from '#rules/tasks/tasks';
import { tierOf } from '#rules/tiers';
import { listAbilities } from '#shared/abilities/write';
import type { Output } from '#shared/contract/index';
import type { CharacterCard } from '#shared/contract/party';
import type { Character } from '#shared/domain/character';
import { SAVES, type Stat } from '#shared/terms';
import type { QueryContext } from './context';
import { gearView } from './gear-view';
import { partyLoads } from './loads';
import { hungerTags } from './supply-tags';

export function cardOf(ctx: QueryContext, character: Character): CharacterCard {
  const { id, name, player, hireling, mourned, hits, maxHits, mana, portrait } = character;
  const level = levelOf(character);
  return {
    id,
    name,
    player,
    hireling,
    mourned,
    hits,
    maxHits,
    mana,
    portrait,
    lettersOwed: character.lettersOwed,
    spellsOwed: character.spellsOwed,
    status: statusOf(character),
    down: needsAid(character),
    hunger: hungerTags(ctx, character),
    isCaster: levelsIn(character, 'magic') > 0,
    title: titleOf(character),
    level,
    tier: tierOf(level),
    levelsWaiting: earnedLevelOf(character) - level,
    fc: fcNow(ctx, character),
    armour: armourOf(character),
    shield: shieldOf(character)?.broken === false,
    maxMana: maxMana(character),
    thalers: thalersOf(ctx.db, id),
    conditions: character.conditions,
    wounds: openWounds(ctx, character).map((wound) => ({
      id: wound.id,
      name: wound.name,
      effect: listAbilities(wound.abilities),
      lasts: timeToMend(ctx, wound),
    })),
  };
}

/** All the numbers on a sheet that an ability can change. */
export function figuresOf(ctx: QueryContext, c: Character) {
  const [bearer, fcBonus] = [asBearer(ctx, c), fcBonusOf(ctx, c)];
  return {
    fc: fcNow(ctx, c),
    fcByRules: fcByRules(ctx.rules, c) + fcBonus,
    fcBonus,
    speed: speedNow(ctx, c),
    saves: (ctx.rules.saves ? SAVES : []).map((name) => ({
      name,
      stat: SAVE_STATS[name],
      ...saveOdds(ctx, bearer, { name, modifier: 0 }),
    })),
  };
}

export function sheetView(ctx: QueryContext, characterId: number): Output<'character.sheet'> {
  const c = loadCharacter(ctx.db, characterId);
  const { levels: _, accomplishments: __, ...fields } = c;
  const stat = (name: Stat) => ({ score: c.stats[name], modifier: statModifier(c.stats[name]) });
  return {
    ...fields,
    ...cardOf(ctx, c),
    stats: { physique: stat('physique'), craft: stat('craft'), spirit: stat('spirit') },
    ways: waysOf(c),
    ...figuresOf(ctx, c),
    tasks: c.tasks.map((task) => ({
      ...task,
      isExpert: isExpert(task),
      canMaster: isExpert(task) && !masterRefusal(c),
    })),
    gear: c.gear.map((gear) => gearView(ctx, gear, c.id)),
    techniques: techniquesOf(ctx, c),
    armourWarning: armourWarning(c) ?? (c.spells.length > 0 ? armourBarsCasting(ctx, c) : null),
    spells: c.spells.map((spell) => ({
      ...spell,
      summary: describeSpell(spell),
      refusal: castRefusal(ctx, c, spell) ?? armourBarsCasting(ctx, c),
      spent: spell.readyAt > ctx.now,
    })),
    spellLevelOwed: levelOwed(c),
    load: partyLoads(ctx).get(c.id) ?? null,
    ledger: latestPayments(ctx.db, c.id),
  };
}
