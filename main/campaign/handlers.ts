import * as advancement from '#features/advancement/index';
import * as campaign from '#features/campaign/index';
import * as clock from '#features/clock/index';
import * as combat from '#features/combat/index';
import * as effects from '#features/effects/index';
import * as exploring from '#features/exploring/index';
import * as groups from '#features/groups/index';
import * as guests from '#features/guests/index';
import * as holdingForecast from '#features/holding-forecast/index';
import * as holdings from '#features/holdings/index';
import * as houseRules from '#features/house-rules/index';
import * as importing from '#features/importing/index';
import * as journal from '#features/journal/index';
import * as lab from '#features/lab/index';
import * as library from '#features/library/index';
import * as meetings from '#features/meetings/index';
import * as party from '#features/party/index';
import * as players from '#features/players/index';
import * as plots from '#features/plots/index';
import * as region from '#features/region/index';
import * as renewal from '#features/renewal/index';
import * as search from '#features/search/index';
import * as supplies from '#features/supplies/index';
import * as town from '#features/town/index';
import * as travel from '#features/travel/index';
import * as treasury from '#features/treasury/index';
import * as world from '#features/world/index';
import type { Commands, Queries } from '#play/context';
import type { CommandName, QueryName } from '#shared/contract/index';

export const queryHandlers: Queries<QueryName> = {
  ...advancement.queries,
  ...campaign.queries,
  ...clock.queries,
  ...combat.queries,
  ...effects.queries,
  ...exploring.queries,
  ...groups.queries,
  ...guests.queries,
  ...holdingForecast.queries,
  ...holdings.queries,
  ...houseRules.queries,
  ...importing.queries,
  ...journal.queries,
  ...lab.queries,
  ...library.queries,
  ...meetings.queries,
  ...party.queries,
  ...players.queries,
  ...region.queries,
  ...plots.queries,
  ...renewal.queries,
  ...search.queries,
  ...supplies.queries,
  ...town.queries,
  ...travel.queries,
  ...treasury.queries,
  ...world.queries,
};

export const commandHandlers: Commands<CommandName> = {
  ...advancement.commands,
  ...campaign.commands,
  ...clock.commands,
  ...combat.commands,
  ...effects.commands,
  ...exploring.commands,
  ...groups.commands,
  ...guests.commands,
  ...holdingForecast.commands,
  ...holdings.commands,
  ...houseRules.commands,
  ...importing.commands,
  ...journal.commands,
  ...lab.commands,
  ...library.commands,
  ...meetings.commands,
  ...party.commands,
  ...players.commands,
  ...region.commands,
  ...plots.commands,
  ...renewal.commands,
  ...supplies.commands,
  ...town.commands,
  ...travel.commands,
  ...treasury.commands,
  ...world.commands,
};
