import type { Commands } from '#play/context';
import { stockLoot } from '#play/loot';
import { openHolding } from '#play/unopened';
import { clearOfTokens } from '#records/groups';
import { holdingRows, roomRows, roomsOf } from '#records/holdings';
import { tablesByRole } from '#records/library/tables';
import { mapRows } from '#records/maps';
import { hasResidents, removeLivingResidents } from '#records/residents';
import { editHolding, insertHolding, populate } from '#records/whole-holding';
import { pick } from '#rules/dice/dice';
import { seededDice } from '#rules/dice/seeded';
import { namedHolding } from '#rules/holdings/holding';
import { rollMap, rollSeed } from '#rules/holdings/new-map';
import { furnish } from '#rules/holdings/rooms';
import {
  garrisonOf,
  generate,
  generateUnpeopled,
  rollStyleAndName,
  stock,
  stockResidents,
  stockTrove,
} from '#rules/holdings/stocking';
import { refuse } from '#shared/refusal';
import { STYLES } from '#shared/terms';

type Verb = 'create' | 'open' | 'stock' | 'rollMap' | 'rollResidents' | 'rollTrove';

export const stockingCommands: Commands<`holding.${Verb}` | 'room.furnish'> = {
  'holding.create'(ctx, { level, place, stock: isStocked, kindId, garrison, ...given }) {
    if (!given.name && !isStocked) refuse('The name cannot be empty.', 'name');
    const seed = isStocked ? given.seed || rollSeed(ctx.dice) : '';
    const seeded = seededDice(seed);
    // The seed decides everything, unless the GM is rolling real dice and named none.
    const play = { ...ctx, dice: ctx.dice.asks('gm') && !given.seed ? ctx.dice : seeded };
    const { style, name: rolledName } = rollStyleAndName(seeded, tablesByRole(ctx.db), given.style);
    const name = given.name || rolledName;
    const id = insertHolding(ctx.db, place, { name, level });
    const wanted = { style, seed, kindId };
    if (isStocked)
      populate(ctx.db, id, (holding, lookups) => {
        if (!garrison) return generate(play, holding, lookups, wanted);
        generateUnpeopled(play, holding, lookups.tables, wanted);
        return garrisonOf(play, holding, lookups, { kindId, garrison });
      });
    if (isStocked) stockLoot(ctx, id, seed);
    ctx.label = `creating ${name}`;
    return id;
  },

  'holding.open'(ctx, { id }) {
    ctx.label = `mapping ${holdingRows.get(ctx.db, id).name}`;
    openHolding(ctx, id);
  },

  'holding.stock'(ctx, { id, kindId }) {
    const wanted = { kindId, hasResidents: hasResidents(ctx.db, id) };
    populate(ctx.db, id, (holding, lookups) => stock(ctx, holding, lookups, wanted));
  },

  'holding.rollMap': (ctx, { id, ...given }) =>
    editHolding(ctx.db, id, (holding) => {
      const style = given.style ?? holding.style ?? pick(ctx.dice, STYLES);
      const seed = given.seed || rollSeed(ctx.dice);
      rollMap(ctx.dice, tablesByRole(ctx.db), holding, { style, seed });
      clearOfTokens(ctx.db, id);
      ctx.log({ type: 'mapRolled', holding: namedHolding(holding) });
    }),

  'holding.rollResidents'(ctx, { id, kindId }) {
    removeLivingResidents(ctx.db, id);
    populate(ctx.db, id, (holding, lookups) => stockResidents(ctx, holding, lookups, kindId));
  },

  'holding.rollTrove': (ctx, { id }) =>
    editHolding(ctx.db, id, (holding) => stockTrove(ctx, holding, tablesByRole(ctx.db))),

  'room.furnish'({ db, dice }, { id }) {
    const room = roomRows.get(db, id);
    const { style } = mapRows.get(db, room.holdingId);
    furnish(dice, tablesByRole(db), { style, rooms: roomsOf(db, room.holdingId) }, [room]);
    roomRows.update(db, id, room);
  },
};
