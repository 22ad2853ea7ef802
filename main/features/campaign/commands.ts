import type { Commands, Under } from '#play/context';
import { beginOnDay, renumber } from '#play/nights/numbering';
import { startScene } from '#play/time';
import { campaignRow, diceMode, viewPosition } from '#records/campaign';
import { byGm } from '#rules/dice/dice';
import { inField } from '#shared/refusal';

export const commands: Commands<Under<'campaign' | 'dice'>> = {
  'campaign.update'(ctx, { name, night, day }) {
    campaignRow.update(ctx.db, 1, { name });
    if (night !== undefined) renumber(ctx, night, 'night');
    if (day !== undefined) beginOnDay(ctx, day);
  },

  'campaign.newScene'(ctx) {
    startScene(ctx);
    ctx.log({ type: 'sceneBegun' });
  },

  'campaign.setPosition': ({ db }, position) => viewPosition.set(db, position),

  'dice.roll'(ctx, { expression }) {
    const roll = inField('expression', () => ctx.dice.roll(expression, byGm('dice box')));
    ctx.label = `roll of ${expression}`;
    ctx.log({ type: 'diceRolled', expression, roll });
    return roll.value;
  },

  'dice.setMode': ({ db }, { mode }) => diceMode.set(db, mode),
};
