import { useEffect } from 'react';
import { sameName } from '#shared/words';
import { useAction, useKeys } from '../../../actions/bindings';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { showDialog } from '../../../ui/dialog';
import { Picker } from '../../../ui/picker';
import { TaskRoll } from '../../../widgets/characters/task-roll';
import { useLoneCharacter, useSelection } from '../../../widgets/effects/selection';
import { choose, useChosen } from './chosen';
import { PartyCard } from './party-card';
import styles from './party-strip.module.css';
import { useRankKey } from './rank';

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

/** The group in hand, with the keys that choose one of them or have them roll. */
export function PartyCards() {
  const { members = [], tasks = [] } = useData('explore.party', {}).data ?? {};
  const { characterId } = useChosen();
  const chosen = members.find(({ id }) => id === characterId);
  const isChosenGone = characterId !== null && !chosen;
  useEffect(() => {
    if (isChosenGone) choose(null);
  }, [isChosenGone]);
  useEffect(() => () => choose(null), []);
  useSelection(chosen ? { chosen: [{ type: 'character', id: chosen.id }] } : null);
  useLoneCharacter(members.length === 1 ? members[0]?.id : undefined);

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

  return (
    <div className={styles.cards}>
      {members.map((member) => (
        <PartyCard key={member.id} member={member} chosen={member === chosen} />
      ))}
    </div>
  );
}
