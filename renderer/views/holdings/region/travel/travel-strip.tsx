import type { Destination, Travelled, TravelView } from '#shared/contract/travel';
import type { TravelHalt } from '#shared/travel-terms';
import { count } from '#shared/words';
import { useAction } from '../../../../actions/bindings';
import { act } from '../../../../data/commands';
import { complain, notify, useNotice } from '../../../../data/notices';
import { Button } from '../../../../ui/button';
import { classes } from '../../../../ui/classes';
import { showDialog } from '../../../../ui/dialog';
import { Menu } from '../../../../ui/menu';
import { useChosen } from '../../explore/chosen';
import { Step } from '../../explore/step';
import { Strip, StripStatus } from '../../explore/strip';
import { withOdds } from '../../explore/tries';
import { WeatherDialog } from './weather-dialog';

/** Every other halt shows for itself, on the map or beside it. */
const HALTS: Partial<Record<TravelHalt, string>> = {
  food: 'The party has no food for another day.',
  hurt: 'The party halts, because somebody has lost Hits or has left it.',
};

let lastNews: string | null | undefined;

/** The last halt's notice goes when the party does. */
function tellOf({ halt, sight }: Pick<Travelled, 'halt' | 'sight'>): void {
  const news = sight ? `An encounter: ${sight}` : halt && HALTS[halt];
  if (news) complain(news);
  else if (lastNews && lastNews === useNotice.getState().notice?.text) notify(null);
  lastNews = news;
}

async function rollEncounter(): Promise<void> {
  const done = await act('travel.encounter', {});
  if (done) tellOf({ halt: 'encounter', ...(done.value && { sight: done.value }) });
}

const travel = (to: Destination, whole: boolean) =>
  act('travel.go', { to, whole }, { onDone: ({ value }) => tellOf(value) });

const foodFor = (days: number): string => (days > 0 ? `food for ${count(days, 'day')}` : 'no food');

interface Props {
  party: TravelView;
  to: Destination | null;
  choosePlace(): void;
}

export function TravelStrip({ party, to, choosePlace }: Props) {
  const { food, today, tomorrow, believed, troveId } = party;
  const { characterId } = useChosen();
  useAction('travel.whole', to && (() => travel(to, true)));
  useAction('travel.forage', food && (() => act('travel.forage', { characterId })));
  useAction('travel.weather', () => showDialog(<WeatherDialog />));
  useAction('travel.encounter', rollEncounter);
  useAction('travel.findWay', believed && (() => act('travel.findWay', {})));
  return (
    <Strip>
      <div className="row wrap">
        <Step kind="onward" run={to ? () => travel(to, false) : choosePlace}>
          {to ? 'Travel a day' : 'Travel to…'}
        </Step>
        {to && <Button action="travel.whole">Go all the way</Button>}
        {food?.forager && (
          <Button action="travel.forage" title={`${food.forager.name} tries, for half a day`}>
            {withOdds('Forage', food.forager, food.forager.name)}
          </Button>
        )}
        <Menu
          label="More for the party"
          items={[
            ['Travel to a place…', 'travel.to'],
            to && ['Put the party there, with no journey', 'travel.place'],
            ['Camp here until dawn', 'clock.rest'],
            troveId !== null && ['Drop the Trove here', () => act('trove.drop', { id: troveId })],
            ['Roll an encounter here', 'travel.encounter'],
            ['One of the party rolls…', 'explore.task'],
            ['Everyone rolls…', 'explore.everyoneRolls'],
            ['Harm or heal…', 'creatures.affect'],
          ]}
        />
        <StripStatus>
          <button type="button" className="link" onClick={() => showDialog(<WeatherDialog />)}>
            Today {today}, tomorrow {tomorrow}
          </button>
          {food && (
            <span className={classes('nowrap', food.days < 2 && 'warning')}>
              <span aria-hidden>· </span>
              {foodFor(food.days)}
            </span>
          )}
        </StripStatus>
      </div>
    </Strip>
  );
}
