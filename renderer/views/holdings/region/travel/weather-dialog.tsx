import { capitalised } from '#shared/words';
import { act } from '../../../../data/commands';
import { useData } from '../../../../data/queries';
import { Pill } from '../../../../ui/badges';
import { ClosingFoot, Dialog } from '../../../../ui/dialog';
import { ChoiceMenu } from '../../../../ui/menu';

export function WeatherDialog() {
  const { days = [], kinds = [] } = useData('travel.weather', {}).data ?? {};
  return (
    <Dialog title="The weather ahead" light>
      <ul className="stack tight">
        {days.map(({ day, date, season, name, foul, isRuled }) => (
          <li key={day} className="row">
            <span className="grow">
              {date} <span className="dim small">{season}</span>
            </span>
            {isRuled && <Pill tone="gold">Your ruling</Pill>}
            {foul && <Pill tone="red">Slows travel</Pill>}
            <ChoiceMenu<string | null>
              label={`Weather on ${date}`}
              value={name}
              options={[
                ...[...new Set([...kinds, name])].map((kind) => [kind, capitalised(kind)] as const),
                ...(isRuled ? [[null, 'As the dice had it'] as const] : []),
              ]}
              onChange={(next) => act('travel.setWeather', { day, name: next })}
            />
          </li>
        ))}
      </ul>
      <ClosingFoot label="Done" />
    </Dialog>
  );
}
