import { useState } from 'react';
import type { Sheet } from '#shared/contract/party';
import type { LogLine } from '#shared/domain/log';
import { STAT_NAMES, STATS, type Stat } from '#shared/terms';
import { nameKey, percent, sameName, signed } from '#shared/words';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Check, Segments, Suggestions } from '../../ui/choices';
import { ClosingFoot, Dialog } from '../../ui/dialog';
import { Field, Form, numericOrNull, useDraft } from '../../ui/form';
import { Lines } from '../../ui/log-line';
import styles from './task-roll.module.css';

const nudges = (worse: string, better: string) =>
  [
    [-1, worse],
    [0, '–'],
    [1, better],
  ] as const;

function Result({ characterId, lines }: { characterId: number; lines: LogLine[] }) {
  const masterable =
    useData('character.sheet', { characterId }).data?.tasks.filter((task) => task.canMaster) ?? [];
  return (
    <>
      <div className="card stack" role="status">
        <Lines lines={lines} />
      </div>
      {masterable.length > 0 && (
        <div className="stack tight">
          <p className="warning">
            With six EXPERT tasks, one may become MASTER (+2). There can only ever be one.
          </p>
          <div className="row wrap">
            {masterable.map(({ id, name }) => (
              <Button key={id} compact onClick={() => act('task.master', { characterId, id })}>
                {name}
              </Button>
            ))}
          </div>
        </div>
      )}
      <ClosingFoot label="Done" />
    </>
  );
}

export function TaskRoll({ sheet, task = '' }: { sheet: Sheet; task?: string }) {
  const [lines, setLines] = useState<LogLine[] | null>(null);
  const [chosenStat, setStat] = useState<Stat | null>();
  const { draft, bind, patch } = useDraft({
    task,
    difficulty: 0,
    approach: 0,
    equipment: 0,
    other: '',
    practice: false,
  });

  const known = [...sheet.saves, ...sheet.tasks];
  const usualStat = known.find(({ name }) => sameName(name, draft.task))?.stat ?? null;
  const stat = chosenStat === undefined ? usualStat : chosenStat;
  const attempt = { ...draft, characterId: sheet.id, stat, other: numericOrNull(draft.other) ?? 0 };
  const { data: preview } = useData('task.preview', attempt);
  const stats = STATS.map(
    (name) => [name, `${STAT_NAMES[name]} ${signed(sheet.stats[name].modifier)}`] as const,
  );
  const names = known.map(({ name }) => name);
  const narrowed = names.filter((name) => nameKey(name).includes(nameKey(draft.task)));

  return (
    <Dialog title={`${sheet.name} rolls 5MORE`}>
      {lines ? (
        <Result characterId={sheet.id} lines={lines} />
      ) : (
        <Form
          submit={(options) => send('task.roll', attempt, options)}
          onDone={setLines}
          action="Roll"
        >
          <Field
            label="Task or save"
            placeholder="Climbing, Haggling, Alertness…"
            {...bind('task')}
            autoFocus
          />
          <Suggestions
            items={narrowed.length > 0 ? narrowed : names}
            onPick={(name) => patch({ task: name })}
          />
          <Segments<Stat | null>
            label="Stat"
            options={[[null, 'None'], ...stats]}
            value={stat}
            onChange={setStat}
          />
          <div className="columns">
            <Segments<number>
              label="Difficulty"
              options={nudges('Hard', 'Easy')}
              {...bind('difficulty')}
            />
            <Segments<number>
              label="Approach"
              options={nudges('Poor', 'Good')}
              {...bind('approach')}
            />
            <Segments<number>
              label="Equipment"
              options={nudges('Poor', 'Good')}
              {...bind('equipment')}
            />
          </div>
          <div className="row">
            <Field
              bare
              className="short"
              label="Other modifier"
              placeholder="Other ±"
              {...bind('other')}
            />
            <Check {...bind('practice')}>Practice only: earns no letter</Check>
          </div>
          {preview && (
            <div className="card row" role="status">
              <span className={styles.chance}>{percent(preview.success)}</span>
              <div>
                to succeed, {percent(preview.fumble)} to fumble
                <div className="dim small">
                  d6 {preview.modifiers.map(({ label, value }) => `${signed(value)} ${label} `)}
                  needs 5
                </div>
              </div>
            </div>
          )}
        </Form>
      )}
    </Dialog>
  );
}
