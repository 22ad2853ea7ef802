import { endOfRest, restFor } from '#rules/characters/recovery';
import { byGm } from '#rules/dice/dice';
import { say, strong, told } from '#rules/telling';
import { DAY, dateOf, duration, HOUR } from '#shared/clock';
import { inField } from '#shared/refusal';
import { count, number } from '#shared/words';
import { runningFights } from '../combat/tables';
import type { CommandContext, Commands, Under } from '../context';
import { restMonsters } from '../holdings/monsters';
import { livingCharacters, saveCharacter } from '../party/characters';
import { moveClock, startScene } from './clock';
import { campaignRow, diceMode, viewPosition } from './tables';

function setNight(ctx: CommandContext, night: number): void {
  if (night === ctx.night) return;
  ctx.night = night;
  campaignRow.update(ctx.db, 1, { night });
  startScene(ctx);
  ctx.log(told('heading', say`Game night ${night}`));
}

/** Returns a row for the log for each who healed. */
function rest(ctx: CommandContext, nights: number) {
  const [fight] = runningFights(ctx.db);
  if (fight) ctx.gate(`“${fight.name}” is still being fought.`);
  restMonsters(ctx.db);
  return livingCharacters(ctx.db).map((character) => {
    const gained = restFor(ctx, character, nights);
    saveCharacter(ctx.db, character);
    return gained > 0 ? say`${character} regains ${count(gained, 'Hit')}` : [];
  });
}

export const tableCommands: Commands<Under<'campaign' | 'clock' | 'dice'>> = {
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

  'clock.pass'(ctx, { minutes }) {
    const rows = minutes >= DAY ? rest(ctx, Math.floor(minutes / DAY)) : [];
    moveClock(ctx, ctx.now + minutes);
    ctx.log(
      told(
        'note',
        say`Time passes: ${strong(duration(minutes))}`,
        say`${dateOf(ctx.now)}`,
        ...rows,
      ),
    );
  },

  'clock.rest'(ctx) {
    const rows = rest(ctx, 1);
    moveClock(ctx, endOfRest(ctx));
    ctx.log(
      told(
        'note',
        say`The party rests until ${strong(dateOf(ctx.now))}`,
        say`Mana and spells return`,
        ...rows,
      ),
    );
  },

  'clock.set'(ctx, { day, time }) {
    const [hour = 0, minute = 0] = time.split(/[:.]/).map(Number);
    const [was, to] = [ctx.now, (day - 1) * DAY + hour * HOUR + minute];
    if (to === was) return;
    moveClock(ctx, to);
    ctx.log(
      told(
        'ruling',
        say`The GM sets the clock to ${strong(dateOf(to))}`,
        say`It was ${dateOf(was)}`,
      ),
    );
  },

  'dice.roll'(ctx, { expression }) {
    const roll = inField('expression', () => ctx.dice.roll(expression, byGm('dice box')));
    ctx.label = `roll of ${expression}`;
    ctx.log(told('roll', say`${expression} comes to ${strong(number(roll.value))}`, say`${roll}`));
    return roll.value;
  },

  'dice.setMode': ({ db }, { mode }) => diceMode.set(db, mode),
};
