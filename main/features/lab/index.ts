import type { Commands, Queries, Under } from '#play/context';
import { livingCharacters } from '#records/characters';
import { unfinishedFights } from '#records/fights';
import { bestiaryOf } from '#records/library/entries';
import { roomsWithUnbeaten } from '#records/monsters';
import { titleOf } from '#rules/characters/levels';
import { describeBlock } from '#rules/characters/monsters';
import { linesForDuel } from '#rules/lab/duel-abilities';
import { formOf } from '#rules/lab/duel-form';
import { DUEL_SYSTEMS } from '#rules/lab/duels';
import { characterInDuel, monsterInDuel } from '#rules/lab/typical';
import type { QueryName } from '#shared/contract/index';
import { forecastSettings } from './scenario';

export const queries: Queries<Under<'forecast' | 'lab', QueryName>> = {
  'forecast.settings': ({ db }) => forecastSettings.get(db),

  'lab.duelForms': ({ rules }) => DUEL_SYSTEMS.map((system) => formOf(system, rules)),

  'lab.fighters': (ctx) => [
    ...livingCharacters(ctx.db).map((character) => ({
      id: `character ${character.id}`,
      detail: titleOf(character),
      ...characterInDuel(ctx, character),
    })),
    ...bestiaryOf(ctx.db).map((entry) => ({
      id: `monster ${entry.id}`,
      detail: describeBlock(ctx.rules, entry),
      ...monsterInDuel(ctx, entry),
    })),
  ],

  'lab.duelLines': (ctx, { a, b }) => ({ a: linesForDuel(ctx, a), b: linesForDuel(ctx, b) }),

  'lab.fights'({ db }) {
    const fights = unfinishedFights(db)
      .reverse()
      .sort((a, b) => Math.sign(a.round) - Math.sign(b.round));
    return [
      ...fights.map(({ id, name, round }) => ({
        label: `${name} (${round > 0 ? `in round ${round}` : 'prepared'})`,
        of: { fightId: id },
      })),
      ...roomsWithUnbeaten(db)
        .filter(({ id }) => !fights.some(({ roomId }) => roomId === id))
        .map(({ id, holding, key, name }) => ({
          label: `${holding}, ${key} ${name}`,
          of: { roomId: id },
        })),
    ];
  },
};

export const commands: Commands<Under<'forecast'>> = {
  'forecast.set': ({ db }, change) =>
    forecastSettings.set(db, { ...forecastSettings.get(db), ...change }),
};
