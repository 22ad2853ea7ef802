import { byGm } from '#rules/dice/dice';
import { say, strong, told } from '#rules/telling';
import { inField } from '#shared/refusal';
import { number } from '#shared/words';
import { startScene } from '../calendar/clock';
import type { CommandContext, Commands, Under } from '../context';
import { campaignRow, diceMode, viewPosition } from './tables';

function setNight(ctx: CommandContext, night: number): void {
  if (night === ctx.night) return;
  ctx.night = night;
  campaignRow.update(ctx.db, 1, { night });
  startScene(ctx);
  ctx.log(told('heading', say`Game night ${night}`));
}

export const tableCommands: Commands<Under<'campaign' | 'dice'>> = {
  'campaign.update'(ctx, { name, night }) {
    campaignRow.update(ctx.db, 1, { name });
    setNight(ctx, night ?? ctx.night);
  },

  'campaign.nextNight': (ctx) => setNight(ctx, ctx.night + 1),

  'campaign.newScene'(ctx) {
    startScene(ctx);
    ctx.log(told('note', say`A new scene begins`, say`Every task can earn a letter again`));
  },

  'campaign.setPosition': ({ db }, position) => viewPosition.set(db, position),

  'dice.roll'(ctx, { expression }) {
    const roll = inField('expression', () => ctx.dice.roll(expression, byGm('dice box')));
    ctx.label = `roll of ${expression}`;
    ctx.log(told('roll', say`${expression} comes to ${strong(number(roll.value))}`, say`${roll}`));
    return roll.value;
  },

  'dice.setMode': ({ db }, { mode }) => diceMode.set(db, mode),
};
