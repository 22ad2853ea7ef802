import type { Queries } from '#play/context';
import { livingCharacters, loadCharacter } from '#records/characters';
import { earnedLevelOf, levelOf, titleOf, waysOf } from '#rules/characters/levels';
import { endgameRefusal, nextNeed, TIER_TOPS, tierOpener } from '#rules/growth/accomplishments';
import { previewLevel } from '#rules/growth/level-preview';
import { tierOf } from '#rules/tiers';
import { rankedWays } from '#shared/sheet-words';
import { MAX_LEVEL } from '#shared/terms';

export const trackQueries: Queries<'advancement.tracks' | 'level.preview'> = {
  'advancement.tracks': ({ db }) =>
    livingCharacters(db).map((c) => ({
      id: c.id,
      name: c.name,
      title: titleOf(c),
      note: c.standing === 'benched' ? 'Benched' : c.hireling ? 'Hireling' : null,
      tier: tierOf(levelOf(c)),
      level: levelOf(c),
      earned: earnedLevelOf(c),
      tierTops: TIER_TOPS,
      tierOpenerId: tierOpener(c)?.id ?? null,
      needs: nextNeed(c),
      usualWay: rankedWays(waysOf(c))[0] ?? 'steel',
      endgameOpen: !endgameRefusal(c),
      lettersOwed: c.lettersOwed,
      spellsOwed: c.spellsOwed,
      accomplishments: c.accomplishments,
      levels: c.levels,
    })),

  'level.preview'(ctx, { characterId, way }) {
    const character = loadCharacter(ctx.db, characterId);
    return levelOf(character) < MAX_LEVEL ? previewLevel(ctx, character, way) : null;
  },
};
