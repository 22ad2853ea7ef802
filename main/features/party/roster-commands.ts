import type { CommandContext, Commands } from '#play/context';
import { enterCharacter } from '#play/entering-characters';
import { joinFight } from '#play/fights/joining';
import { endow } from '#play/town/market';
import { leaveRoll } from '#records/attendance';
import { characterRows } from '#records/character-rows';
import { createCharacter } from '#records/characters';
import { keepExpeditionsUnder } from '#records/expeditions';
import { libraryOf } from '#records/library/entries';
import { pick, unasked } from '#rules/dice/dice';
import { beginCharacter, drawName, rollCharacter, rollStats } from '#rules/growth/creation';
import { describeEstate } from '#rules/log/party';
import type { Parsed } from '#shared/contract/index';
import { refuse } from '#shared/refusal';
import { WAYS } from '#shared/terms';
import { bequeath, closeAccount } from './estates';

function randomCharacter(
  ctx: CommandContext,
  { player, hireling, way, level }: Parsed<'character.random'>,
) {
  const play = { ...ctx, dice: unasked(ctx.dice) };
  const library = libraryOf(ctx.db);
  const taken = new Set(characterRows.all(ctx.db).map((row) => row.name));
  const name = drawName(play.dice, library.tables, taken);
  ctx.label = `rolling ${name}`;
  return createCharacter(
    ctx,
    { name, player, hireling, stats: rollStats(play, name) },
    (character) => {
      rollCharacter(play, character, way ?? pick(play.dice, WAYS), level, library);
      endow(ctx, play, character);
    },
  );
}

type Verb = 'rollStats' | 'begin' | 'random' | 'enter' | 'mourn' | 'remove';

export const rosterCommands: Commands<`character.${Verb}`> = {
  'character.rollStats': (ctx, { name, method }) => rollStats(ctx, name, method),

  'character.begin'(ctx, { way, level, ...identity }) {
    ctx.label = `creating ${identity.name}`;
    return createCharacter(ctx, identity, (character) => {
      beginCharacter(ctx, character, way, level, libraryOf(ctx.db));
      endow(ctx, ctx, character);
    });
  },

  'character.random': randomCharacter,

  'character.enter': (ctx, sheet) => enterCharacter(ctx, sheet, 'typed'),

  'character.mourn'(ctx, { characterId, heir, replacement }) {
    const { name, player, hireling, dead } = characterRows.get(ctx.db, characterId);
    if (!dead) refuse(`${name} is alive.`);
    const newId = replacement && randomCharacter(ctx, { ...replacement, player, hireling });
    if (heir === 'replacement')
      bequeath(ctx, characterId, newId ?? refuse('There is no replacement to inherit.', 'heir'));
    else if (heir !== null) bequeath(ctx, characterId, heir === 'party' ? null : heir);
    if (newId && replacement.fightId) joinFight(ctx, replacement.fightId, newId);
    characterRows.update(ctx.db, characterId, { mourned: true });
    ctx.label = `farewell to ${name}`;
    return newId;
  },

  'character.remove'(ctx, { characterId }) {
    const { db } = ctx;
    const { name } = characterRows.get(db, characterId);
    ctx.label = `deleting ${name}`;
    const estate = closeAccount(ctx, characterId);
    leaveRoll(db, characterId);
    keepExpeditionsUnder(db, characterId, name);
    characterRows.remove(db, characterId);
    ctx.log({ type: 'characterDeleted', name, estate });
    return [`Deleted ${name}.`, ...describeEstate(estate)].join(' ');
  },
};
