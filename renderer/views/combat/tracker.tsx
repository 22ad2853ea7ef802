import { Plus, Undo2 } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import type { FightView } from '#shared/contract/combat';
import { isPartySide } from '#shared/domain/fight';
import { remove, send } from '../../data/commands';
import { openFight, openHolding } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { SidePanel, View } from '../../ui/view';
import { DeathBanner } from '../../widgets/characters/death-banner';
import { FightForecast, useForecastItem } from '../../widgets/forecast/forecasts';
import { DarknessBanner } from '../../widgets/supplies/darkness-banner';
import { ActionBar } from './action-bar';
import { Column, cardsIn } from './column';
import { useFightActions } from './fight-actions';
import { type Focus, membersOfSide, type Tracking } from './focus';
import { PhaseStrip } from './phase-strip';
import { Reminders } from './reminders';
import { Summary } from './summary';
import styles from './tracker.module.css';

function UndoButton() {
  const undo = useData('campaign.steps', {}).data?.undo;
  return (
    undo && (
      <Button className={classes('wide-only', styles.undo)} icon={Undo2} action="undo">
        Undo {undo}
      </Button>
    )
  );
}

type Facts = Pick<FightView, 'name' | 'status' | 'holdingId' | 'roomId'> & { fightId: number };

const Title = memo(({ fightId, name }: Facts) => (
  <Inline
    label="Fight name"
    value={name}
    save={(name) => send('fight.rename', { fightId, name })}
  />
));

const Tools = memo(({ fightId, name, status, holdingId, roomId }: Facts) => {
  const forecasts = useForecastItem();
  return (
    <>
      {status === 'running' && <UndoButton />}
      <Button icon={Plus} action={status === 'ended' ? 'fight.new' : 'fight.add'}>
        {status === 'ended' ? 'New fight' : 'Add foes'}
      </Button>
      {status === 'running' && <Button action="fight.end">End fight</Button>}
      <Menu
        label="More for this fight"
        items={[
          status !== 'ended' && ['Damage, heal or save…', 'creatures.affect'],
          status !== 'ended' && ['Give or lift a condition…', 'creatures.condition'],
          status !== 'ended' && ['Frontage…', 'fight.frontage'],
          status !== 'ended' && ['Rules of this fight…', 'fight.rules'],
          status !== 'ended' && forecasts,
          holdingId !== null && ['Go to the room', () => openHolding(holdingId, roomId)],
          ['All fights', () => openFight(null)],
          status !== 'ended' && ['Prepare another fight', 'fight.new'],
          ['Delete the fight', () => remove(name, 'fight.remove', { fightId })],
        ]}
      />
    </>
  );
});

// None of these has anything new to show on most turns.
const [Forecast, Banner, Darkness] = [memo(FightForecast), memo(DeathBanner), memo(DarknessBanner)];

/** With more than this above it, the forecast moves to the side. */
const OVER_FORECAST = { cards: 3, foes: 20 };

function Battle(tracking: Tracking) {
  const { fight } = tracking;
  useFightActions(tracking);
  const sides = fight.sides.filter(({ units }) => units.length > 0);
  const foes = sides.filter((side) => !isPartySide(side));
  const forecast = !fight.verdict && <Forecast fightId={fight.id} begun={fight.round > 0} />;
  const isCrowded =
    cardsIn(foes) > OVER_FORECAST.cards || foes.flatMap(membersOfSide).length > OVER_FORECAST.foes;
  return (
    <div className={classes('columns', styles.battlefield)}>
      <Column sides={sides.filter(isPartySide)} tracking={tracking} />
      <Column sides={foes} tracking={tracking}>
        {!isCrowded && forecast}
      </Column>
      <SidePanel>
        {fight.reminders.length > 0 && <Reminders reminders={fight.reminders} />}
        {isCrowded && <div className={styles.aside}>{forecast}</div>}
      </SidePanel>
    </div>
  );
}

export function Tracker({ fightId, ifGone }: { fightId: number; ifGone: ReactNode }) {
  const [focus, setFocus] = useState<Focus | null>(null);
  const { data: fight, problem } = useData('fight.view', { fightId, focusId: focus?.id ?? null });
  if (!fight) return problem && ifGone;
  const tracking = {
    fight,
    focus: focus && focus.id === fight.turn?.actorId ? focus : null,
    setFocus,
  };
  const { summary, name, status, holdingId, roomId } = fight;
  const facts = { fightId, name, status, holdingId, roomId };
  return (
    <View
      title={<Title {...facts} />}
      subtitle={[
        fight.where,
        fight.feet && `met at ${fight.feet} ft`,
        fight.frontage > 0 && `frontage ${fight.frontage}`,
        fight.system,
        fight.ownRules && 'its own rules',
      ]
        .filter(Boolean)
        .join(' · ')}
      tools={<Tools {...facts} />}
      bodyClassName={classes(!summary && styles.battle)}
      top={
        <>
          {!summary && <PhaseStrip {...tracking} />}
          <Banner fightId={fightId} />
          {!summary && <Darkness />}
        </>
      }
      foot={!summary && <ActionBar {...tracking} />}
    >
      {summary ? <Summary fight={fight} summary={summary} /> : <Battle {...tracking} />}
    </View>
  );
}
