import { endOfRest, restFor } from '#rules/characters/recovery';
import { say, strong, told } from '#rules/telling';
import { momentOf } from '#shared/calendar';
import { DAY, duration, HOUR } from '#shared/clock';
import type { QueryName } from '#shared/contract/index';
import { count } from '#shared/words';
import { runningFights } from '../combat/tables';
import type { CommandContext, Commands, Queries, Under } from '../context';
import { restMonsters } from '../holdings/monsters';
import { livingCharacters, saveCharacter } from '../party/characters';
import { moveClock } from './clock';
import { calendarOf } from './tables';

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

export const calendarQueries: Queries<Under<'calendar', QueryName>> = {
  'calendar.get': ({ db }) => calendarOf(db),
};

export const calendarCommands: Commands<Under<'clock'>> = {
  'clock.pass'(ctx, { minutes }) {
    const rows = minutes >= DAY ? rest(ctx, Math.floor(minutes / DAY)) : [];
    moveClock(ctx, ctx.now + minutes);
    ctx.log(
      told(
        'note',
        say`Time passes: ${strong(duration(minutes))}`,
        say`${momentOf(calendarOf(ctx.db), ctx.now)}`,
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
        say`The party rests until ${strong(momentOf(calendarOf(ctx.db), ctx.now))}`,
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
        say`The GM sets the clock to ${strong(momentOf(calendarOf(ctx.db), to))}`,
        say`It was ${momentOf(calendarOf(ctx.db), was)}`,
      ),
    );
  },
};
