import { Dices } from 'lucide-react';
import type { Sheet } from '#shared/contract/party';
import { EXPERT } from '#shared/terms';
import { percent, saveNeeds } from '#shared/words';
import { act, remove, send } from '../../data/commands';
import { Pill, PillButton } from '../../ui/badges';
import { Button, IconButton } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { AddLine, Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { Picker } from '../../ui/picker';
import { Section } from '../../ui/view';
import { LettersOwed } from '../../widgets/characters/level-choices';
import { SheetItem } from '../../widgets/characters/sheet-item';
import { TaskRoll } from '../../widgets/characters/task-roll';
import styles from './tasks-section.module.css';

interface LetterBoxesProps {
  task: string;
  letters: number;
  onChange: (letters: number) => void;
}

export function LetterBoxes({ task, letters, onChange }: LetterBoxesProps) {
  return (
    <fieldset className={styles.letterBoxes} aria-label={`Letters in ${task}`}>
      {[1, 2, 3, 4, 5, 6].map((nth) => (
        <button
          key={nth}
          type="button"
          aria-label={`Letter ${nth}`}
          aria-pressed={nth <= letters}
          onClick={() => onChange(nth === letters ? nth - 1 : nth)}
        >
          {EXPERT[nth - 1]}
        </button>
      ))}
    </fieldset>
  );
}

function TaskRow({ sheet, task }: { sheet: Sheet; task: Sheet['tasks'][number] }) {
  const ids = { characterId: sheet.id, id: task.id };
  const merges = sheet.tasks
    .filter((other) => other !== task)
    .map((other) => ({
      id: other.id,
      label: other.name,
      run: () => act('task.merge', { ...ids, intoId: other.id }),
    }));
  return (
    <SheetItem list="tasks" id={task.id}>
      <IconButton
        icon={Dices}
        label={`Roll ${task.name}`}
        onClick={() => showDialog(<TaskRoll sheet={sheet} task={task.name} />)}
      />
      <Inline
        full
        label="Task name"
        value={task.name}
        save={(name) => send('task.rename', { ...ids, name })}
      />
      {task.canMaster && (
        <Button compact onClick={() => act('task.master', ids)}>
          Make MASTER
        </Button>
      )}
      {task.master ? (
        <Pill tone="gold">MASTER +2</Pill>
      ) : (
        <LetterBoxes
          task={task.name}
          letters={task.letters}
          onChange={(letters) =>
            act('task.setLetters', { characterId: sheet.id, task: task.name, letters })
          }
        />
      )}
      <Menu
        label={`More for ${task.name}`}
        items={[
          merges.length > 0 && [
            'Merge into…',
            () => showDialog(<Picker title={`Merge ${task.name} into`} choices={merges} />),
          ],
          !task.master && task.isExpert && ['Make MASTER', () => act('task.master', ids)],
          ['Delete', () => remove(task.name, 'task.remove', ids)],
        ]}
      />
    </SheetItem>
  );
}

export function TasksSection({ sheet }: { sheet: Sheet }) {
  return (
    <Section title="Tasks and saves">
      <div className="row wrap">
        {sheet.saves.map((save) => (
          <PillButton
            key={save.name}
            onClick={() => showDialog(<TaskRoll sheet={sheet} task={save.name} />)}
          >
            {save.name} <b>{saveNeeds(save.needs)}</b>{' '}
            <span className="dim">{percent(save.chance)}</span>
          </PillButton>
        ))}
      </div>
      <ul>
        {sheet.tasks.map((task) => (
          <TaskRow key={task.id} sheet={sheet} task={task} />
        ))}
      </ul>
      {sheet.lettersOwed > 0 ? (
        <LettersOwed sheet={sheet} />
      ) : (
        <AddLine
          label="Add a task"
          name="task"
          add={(task) => send('task.add', { characterId: sheet.id, task })}
        />
      )}
    </Section>
  );
}
