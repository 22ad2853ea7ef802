import { Plus, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { runAction } from '../../actions/keys';
import { remove, send } from '../../data/commands';
import { openFight, openHolding } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { View } from '../../ui/view';
import { FightForecast, useForecastItem } from '../forecast/forecasts';
import { Mourning } from '../party/mourning';
import { ActionBar } from './action-bar';
import { useFightActions } from './fight-actions';
import type { Focus, Tracking } from './focus';
import { PhaseStrip } from './phase-strip';
import { Side } from './side';
import { Summary } from './summary';

function UndoButton() {
  const undo = useData('campaign.steps', {}).data?.undo;
  return (
    undo && (
      <Button className="wide-only undo" icon={Undo2} action="undo">
        Undo {undo}
      </Button>
    )
  );
}

function Tools({ fight }: Pick<Tracking, 'fight'>) {
  const { id: fightId, status, holdingId } = fight;
  const forecasts = useForecastItem();
  return (
    <>
      {status === 'running' && <UndoButton />}
      {status !== 'ended' && (
        <Button icon={Plus} action="fight.add">
          Add foes
        </Button>
      )}
      {status === 'running' && <Button action="fight.end">End fight</Button>}
      <Menu
        label="More for this fight"
        items={[
          status !== 'ended' && [
            'Damage, heal, save or condition…',
            () => runAction('fight.effect'),
          ],
          status !== 'ended' && ['Rules of this fight…', () => runAction('fight.rules')],
          status !== 'ended' && forecasts,
          holdingId !== null && ['Go to the room', () => openHolding(holdingId, fight.roomId)],
          ['All fights', () => openFight(null)],
          ['Prepare another fight', () => runAction('fight.new')],
          ['Delete the fight', () => remove(fight.name, 'fight.remove', { fightId })],
        ]}
      />
    </>
  );
}

function Battle(tracking: Tracking) {
  const { fight } = tracking;
  useFightActions(tracking);
  const column = (friendly: boolean) => (
    <div className="stack tight">
      <div className="stack sides">
        {fight.sides
          .filter((side) => (side.camp === 0) === friendly && side.units.length > 0)
          .map((side) => (
            <Side key={side.id} side={side} tracking={tracking} />
          ))}
      </div>
      {!friendly && !fight.verdict && <FightForecast fightId={fight.id} begun={fight.round > 0} />}
    </div>
  );
  return (
    <div className="columns field-of-battle">
      {column(true)}
      {column(false)}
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
  const { summary } = fight;
  return (
    <View
      title={
        <Inline
          label="Fight name"
          value={fight.name}
          save={(name) => send('fight.rename', { fightId, name })}
        />
      }
      subtitle={[fight.where, fight.system, fight.ownRules && 'its own rules']
        .filter(Boolean)
        .join(' · ')}
      tools={<Tools fight={fight} />}
      top={
        <>
          {!summary && <PhaseStrip {...tracking} />}
          <Mourning fightId={fightId} />
        </>
      }
      foot={!summary && <ActionBar {...tracking} />}
    >
      {summary ? <Summary fight={fight} summary={summary} /> : <Battle {...tracking} />}
    </View>
  );
}
