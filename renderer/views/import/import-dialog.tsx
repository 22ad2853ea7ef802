import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Pasted, Preview, Progress } from '#shared/contract/imports';
import type { Choices, ReadAs } from '#shared/import-choices';
import { useKeys } from '../../actions/bindings';
import { notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { Button, Key } from '../../ui/button';
import { classes } from '../../ui/classes';
import { ClosingFoot, Dialog, DialogFoot, useClose } from '../../ui/dialog';
import { TextArea } from '../../ui/input';
import { Problem } from '../../ui/problem';
import { PROGRESS_EVERY_MS, ProgressBar } from '../../ui/progress';
import { FindingsForm } from './findings-form';
import styles from './import-dialog.module.css';
import { KindChoice, Question } from './kind-choice';
import { LettersQuestion } from './letters-question';

type Stage =
  | { kind: 'typing'; problem?: string }
  | { kind: 'working' }
  | { kind: 'unreadable'; problem: string }
  | Exclude<Preview, { kind: 'cancelled' }>;

// Straight to the bridge, since keys must not wait for long work: Escape cancels it.
const { invoke } = window.trovekeeper;

function Working() {
  const [progress, setProgress] = useState<Progress>({ doing: 'Reading', share: null });
  useEffect(() => {
    const timer = setInterval(async () => {
      const result = await invoke({ name: 'import.progress', input: {} });
      if (result.kind === 'done') setProgress(result.value);
    }, PROGRESS_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return <ProgressBar {...progress} />;
}

interface PasteProps {
  text: string;
  problem: string | undefined;
  onChange(text: string): void;
  onRead(): void;
  foot: ReactNode;
}

function PasteBox({ text, problem, onChange, onRead, foot }: PasteProps) {
  useKeys('$mod+Enter', onRead);
  return (
    <>
      <TextArea
        label="A random table, monsters, characters, a price list, spells or a note"
        className={styles.text}
        autoFocus
        placeholder={'Ditch ghoul: AC 6 [13], HD 2, Att 2 × claw (1d3), ML 9'}
        aria-invalid={problem !== undefined}
        value={text}
        onChange={onChange}
      />
      <Problem>{problem}</Problem>
      <DialogFoot>
        {foot}
        <Button gold onClick={onRead}>
          Preview <Key of="$mod+Enter" />
        </Button>
      </DialogFoot>
    </>
  );
}

function Restore({ name, onRestore }: { name: string; onRestore(): void }) {
  const { data: state } = useData('app.state', {});
  return (
    <>
      <p>
        This is an export of the whole campaign <b>{name}</b>.
      </p>
      <p className="dim">
        It will open as a new file in {state?.folder}. No campaign that you have is changed.
      </p>
      <DialogFoot>
        <Button gold autoFocus hint="Enter" onClick={onRestore}>
          Restore and open
        </Button>
      </DialogFoot>
    </>
  );
}

function Unreadable({ problem }: { problem: string }) {
  return (
    <>
      <p role="alert">{problem}</p>
      <p className="dim">Nothing has been changed.</p>
      <ClosingFoot label="Close" />
    </>
  );
}

interface Props {
  /** Empty for the files that main has been given, and null for text yet to come. */
  pasted: Pasted[] | null;
  as: ReadAs | null;
}

export default function ImportDialog({ pasted, as }: Props) {
  const close = useClose();
  const [first] = pasted ?? [{ text: '' }];
  const [text, setText] = useState(first && 'text' in first ? first.text : null);
  const [stage, setStage] = useState<Stage>({ kind: pasted ? 'working' : 'typing' });
  const [choices, setChoices] = useState<Choices>({ as, columns: [] });
  const [isStale, setStale] = useState(false);

  async function read(wanted: Choices) {
    setChoices(wanted);
    setStale(true);
    // A preview stays while it is corrected, so that the focus does too.
    if (stage.kind !== 'findings' && stage.kind !== 'question') setStage({ kind: 'working' });
    const sources = text === null ? (pasted ?? []) : [{ text }];
    const result = await invoke({ name: 'import.read', input: { pasted: sources, ...wanted } });
    if ('sentence' in result) {
      const { sentence } = result;
      const isChoice = stage.kind === 'findings' || stage.kind === 'question';
      setStage(
        isChoice
          ? { kind: 'question', sentence, kinds: [] }
          : { kind: text === null ? 'unreadable' : 'typing', problem: sentence },
      );
    } else if (result.kind === 'done' && result.value.kind !== 'cancelled') setStage(result.value);
    else return;
    setStale(false);
  }

  async function restore(name: string) {
    setStage({ kind: 'working' });
    const result = await invoke({ name: 'import.restore', input: {} });
    if ('sentence' in result) setStage({ kind: 'unreadable', problem: result.sentence });
    else if (result.kind === 'done' && result.value) notify({ text: `Restored ${name}` });
  }

  const begin = useEffectEvent(() => pasted && read(choices));
  useEffect(() => {
    void begin();
    return () => void invoke({ name: 'import.cancel', input: {} });
  }, []);

  const readAs = (as: ReadAs | null) => read({ ...choices, as, columns: [] });
  const edit = text !== null && (
    <Button onClick={() => setStage({ kind: 'typing' })}>Edit the text</Button>
  );
  return (
    <Dialog
      title={stage.kind === 'export' ? 'Restore a campaign' : 'Import'}
      wide={text !== null}
      className={classes(stage.kind === 'findings' && styles.widest)}
    >
      {stage.kind === 'working' && <Working />}
      {stage.kind === 'typing' && (
        <PasteBox
          text={text ?? ''}
          problem={stage.problem}
          onChange={setText}
          onRead={() => readAs(null)}
          foot={<Button onClick={() => readAs('note')}>Read as journal notes</Button>}
        />
      )}
      {stage.kind === 'unreadable' && <Unreadable problem={stage.problem} />}
      {stage.kind === 'export' && (
        <Restore name={stage.name} onRestore={() => restore(stage.name)} />
      )}
      {(stage.kind === 'findings' || stage.kind === 'question') && (
        <KindChoice stage={stage} chosen={choices.as} onChoose={readAs} />
      )}
      {stage.kind === 'letters' && (
        <LettersQuestion {...stage} onAnswer={(encoding) => read({ ...choices, encoding })} />
      )}
      {stage.kind === 'question' && <Question {...stage} foot={edit} onAnswer={readAs} />}
      {stage.kind === 'findings' && (
        <FindingsForm
          findings={stage}
          isStale={isStale}
          foot={edit}
          onCorrect={(as, column, meaning) => {
            const others = choices.columns.filter(([name]) => name !== column);
            const isMixed = stage.items.some(({ kind }) => kind !== as);
            void read({
              ...choices,
              as: isMixed ? choices.as : as,
              columns: [...others, [column, meaning]],
            });
          }}
          onDone={close}
        />
      )}
    </Dialog>
  );
}
