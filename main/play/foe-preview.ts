import { bestiaryOf } from '#records/library/entries';
import { describeBlock } from '#rules/characters/monsters';
import { readFoes } from '#rules/combat/foe-text';
import { explain } from '#rules/library/explain';
import type { FoePreview } from '#shared/contract/library';
import type { QueryContext } from './context';

/** How a typed line of foes is understood. */
export function previewFoes(ctx: QueryContext, text: string, level: number): FoePreview {
  const foes = readFoes(text, bestiaryOf(ctx.db), level, ctx.conditions);
  const { count, block, hidden, rank, isPlain, added } = foes;
  const own = block.abilities.slice(0, block.abilities.length - added);
  return {
    summary: [
      `${count} ${count === '1' ? block.name : block.plural}`,
      describeBlock(ctx.rules, block),
      hidden && 'hidden',
      rank === 'rear' && 'in the rear',
      isPlain && 'not in the bestiary',
    ]
      .filter(Boolean)
      .join(' · '),
    unknown: isPlain ? (count === '1' ? block.name : block.plural) : null,
    own,
    added: block.abilities
      .slice(own.length)
      .map((ability) => ({ ability, meaning: explain(ctx, ability) })),
  };
}
