import { bestiaryOf } from '#records/library/entries';
import type { StoredFight } from '#records/stored-fight';
import { combatantFor, namedGroups } from '#rules/combat/fight';
import { summonedKind } from '#rules/combat/summons';
import type { Play } from '#rules/play';
import { isPartySide } from '#shared/domain/fight';
import type { CommandContext } from '../context';
import { spawn } from '../monsters';

export const summonInto =
  (ctx: CommandContext, stored: StoredFight): Play['summon'] =>
  (summoner, monsters, count) => {
    const side = combatantFor(stored.fight, summoner.subject)?.side;
    if (!side) return;
    const { id: fightId, holdingId, roomId } = stored.row;
    const allied = isPartySide(side);
    const block = summonedKind(bestiaryOf(ctx.db), monsters);
    const roomIds = Array(count).fill(allied ? null : roomId);
    const joined = spawn({ ...ctx }, block, roomIds, { fightId, holdingId, allied }).flatMap(
      (source) => stored.enlist(source, side) ?? [],
    );
    for (const { state } of joined) state.summoned = true;
    for (const who of namedGroups(joined)) ctx.log({ type: 'joinedFight', who }, fightId);
  };
