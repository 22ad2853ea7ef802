// Ids are AUTOINCREMENT so that a log line never comes to name somebody else.
// Times are minutes on the campaign clock. Columns marked JSON are never queried into.
import calendar from './calendar.sql?raw';
import campaign from './campaign.sql?raw';
import combat from './combat.sql?raw';
import history from './history.sql?raw';
import holdings from './holdings.sql?raw';
import journal from './journal.sql?raw';
import library from './library.sql?raw';
import party from './party.sql?raw';
import search from './search.sql?raw';
import treasury from './treasury.sql?raw';

export const format1 = [
  history,
  campaign,
  library,
  party,
  treasury,
  holdings,
  combat,
  calendar,
  journal,
  search,
].join('\n');
