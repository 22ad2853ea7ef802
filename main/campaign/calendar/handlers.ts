import { endOfRest, restFor } from '#rules/characters/recovery';
import { say, strong, told } from '#rules/telling';
import { DAY, dateOf, duration, HOUR } from '#shared/clock';
import { count } from '#shared/words';
import { runningFights } from '../combat/tables';
import type { CommandContext, Commands, Under } from '../context';
import { restMonsters } from '../holdings/monsters';
import { livingCharacters, saveCharacter } from '../party/characters';
import { moveClock } from './clock';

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

export const calendarQueries = {};

export const calendarCommands: Commands<Under<'clock'>> = {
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
};
