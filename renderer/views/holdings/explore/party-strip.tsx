import { useEffect } from 'react';
import type { Try } from '#shared/contract/exploring';
import type { HoldingView } from '#shared/contract/holdings';
import { count, sameName } from '#shared/words';
import { useAction, useKeys } from '../../../actions/bindings';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { showDialog } from '../../../ui/dialog';
import { Picker } from '../../../ui/picker';
import { TaskRoll } from '../../../widgets/characters/task-roll';
import { useSelection } from '../../../widgets/effects/selection';
import { DarknessBanner } from '../../../widgets/supplies/darkness-banner';
import { choose, useChosen } from './chosen';
import { Groups, SplitButton } from './groups';
import { PartyCard } from './party-card';
import styles from './party-strip.module.css';
import { useRankKey } from './rank';
import { Supplies } from './supplies';
import { attempt, withOdds } from './tries';
import { showWanderers } from './wanderers';

function TaskOf({ characterId }: { characterId: number }) {
  const { data: sheet } = useData('character.sheet', { characterId });
  return sheet && <TaskRoll sheet={sheet} />;
}

const showTask = (id: number) => showDialog(<TaskOf characterId={id} />);

function EveryoneRolls({ tasks }: { tasks: string[] }) {
  const rolling = (task: string) => ({
    id: task,
    label: task,
    run: () => act('explore.everyoneRolls', { task }),
  });
  return (
    <Picker
      title="Everyone rolls"
      placeholder="A save, or any task"
      choices={tasks.map(rolling)}
      fromQuery={(typed) =>
        typed === '' || tasks.some((task) => sameName(task, typed)) ? null : rolling(typed)
      }
    />
  );
}

function Status({ turn, holdingId }: Pick<HoldingView, 'turn'> & { holdingId: number }) {
  return (
    <p className={classes('row wrap dim small', styles.status)}>
      <span className="nowrap">
        {turn.checksIn === 1 ? 'Wanderers this turn' : `Wanderers in ${turn.checksIn} turns`}
      </span>
      <Supplies holdingId={holdingId} />
    </p>
  );
}

interface Props {
  holding: HoldingView;
  search: Try | null;
}

export function PartyStrip({ holding, search }: Props) {
  const { id: holdingId, turn } = holding;
  const { members = [], tasks = [] } = useData('explore.party', {}).data ?? {};
  const { characterId } = useChosen();
  const chosen = members.find(({ id }) => id === characterId);
  const isChosenGone = characterId !== null && !chosen;
  useEffect(() => {
    if (isChosenGone) choose(null);
  }, [isChosenGone]);
  useEffect(() => () => choose(null), []);
  useSelection(chosen ? { chosen: [{ type: 'character', id: chosen.id }] } : null);

  const ids = [null, ...members.map(({ id }) => id)];
  const stepBy = (by: number) =>
    choose(ids.at((ids.indexOf(characterId) + by) % ids.length) ?? null);
  const whoRolls = members.map(({ id, name }) => ({ id, label: name, run: () => showTask(id) }));
  const rollTask = () =>
    chosen ? showTask(chosen.id) : showDialog(<Picker title="Who rolls?" choices={whoRolls} />);
  useAction('explore.nextCard', () => stepBy(1));
  useAction('explore.previousCard', () => stepBy(-1));
  useRankKey(chosen);
  useAction('explore.task', rollTask);
  // With nobody selected, the map keeps these keys.
  useAction('character.roll', chosen && rollTask);
  useKeys('Escape', chosen && (() => choose(null)));
  useAction('explore.everyoneRolls', () => showDialog(<EveryoneRolls tasks={tasks} />));
  useAction('explore.search', () => attempt('explore.search', { holdingId }));
  useAction('explore.turn', async () =>
    showWanderers((await act('explore.turn', { holdingId }))?.value),
  );

  return (
    <section className={classes('stack', styles.strip)} aria-label="The party">
      <DarknessBanner />
      <div className="row wrap">
        <Button action="explore.turn">{count(turn.minutes, 'minute')} pass</Button>
        {search && (
          <Button action="explore.search" title={`${search.name} tries`}>
            {withOdds('Search', search, search.name)}
          </Button>
        )}
        <Button action="explore.task">Task</Button>
        <Button action="explore.everyoneRolls">Everyone rolls</Button>
        <Button action="creatures.affect">Harm or heal</Button>
        <SplitButton />
        <Status turn={turn} holdingId={holdingId} />
      </div>
      <Groups />
      <div className={styles.cards}>
        {members.map((member) => (
          <PartyCard key={member.id} member={member} chosen={member === chosen} />
        ))}
      </div>
    </section>
  );
}
