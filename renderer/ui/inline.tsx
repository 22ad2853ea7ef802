// Fields that are edited in place, with no Save button.
import { type KeyboardEvent, useEffect, useId, useRef, useState } from 'react';
import type { CallOptions } from '#shared/contract/messages';
import { onceSettled } from '../data/bridge';
import { newGesture, type Sent } from '../data/commands';
import { forgetUnsaved, noteAttempt } from '../data/unsaved';
import { classes } from './button';
import { Field, Form } from './form';

interface InlineProps {
  label: string;
  value: string | number;
  save: (text: string) => Promise<Sent>;
  placeholder?: string;
  className?: string;
  /** Fills its place rather than fitting its text. */
  full?: boolean;
  /** Drawn as a box even at rest. */
  boxed?: boolean;
}

/** Saved by Enter or by leaving it. A refused value stays, with its sentence, until Escape. */
export function Inline({ label, value, save, placeholder, className, full, boxed }: InlineProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const sent = useRef<string | null>(null);
  const stored = String(value);

  /** False while the value stands refused. */
  async function commit(): Promise<boolean> {
    if (draft === null || draft === sent.current) return problem === null;
    sent.current = draft;
    return attempt(draft);
  }

  async function attempt(text: string): Promise<boolean> {
    const result = text === stored ? null : await save(text);
    noteAttempt(result, { field: id, text, resend: () => attempt(text) });
    const sentence = result && 'sentence' in result ? result.sentence : null;
    setProblem(sentence);
    if (!sentence) onceSettled(() => setDraft((current) => (current === text ? null : current)));
    return !sentence;
  }

  async function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') {
      event.preventDefault();
      if (!(await commit())) return;
    } else if (event.key !== 'Escape') return;
    else if (draft !== null) {
      event.stopPropagation();
      sent.current = draft;
      forgetUnsaved(id);
      setDraft(null);
      setProblem(null);
    }
    // In a dialog the focus must stay inside; elsewhere the keys go back to the view.
    if (!input.current?.closest('[role=dialog]')) input.current?.blur();
  }

  // Neither closing the window nor leaving by a shortcut blurs the field first.
  const latestCommit = useRef(commit);
  latestCommit.current = commit;
  useEffect(() => {
    const flush = () => void latestCommit.current();
    window.addEventListener('beforeunload', flush);
    return () => {
      window.removeEventListener('beforeunload', flush);
      flush();
    };
  }, []);

  return (
    <span className={classes('inline', full && 'grow', className)}>
      <input
        ref={input}
        className={classes('input', !boxed && 'quiet', !full && 'fit')}
        aria-label={label}
        title={stored.length > 30 ? stored : undefined}
        aria-invalid={problem !== null}
        aria-describedby={problem ? id : undefined}
        data-stored={stored}
        placeholder={placeholder}
        value={draft ?? stored}
        onFocus={(event) => typeof value === 'number' && event.target.select()}
        onChange={(event) => {
          sent.current = null;
          setDraft(event.target.value);
          setProblem(null);
        }}
        onBlur={commit}
        onKeyDown={onKeyDown}
      />
      {problem && (
        <span id={id} role="alert" className="problem">
          {problem}
        </span>
      )}
    </span>
  );
}

interface ProseProps {
  label: string;
  value: string;
  save: (text: string, options: CallOptions) => Promise<Sent>;
  placeholder?: string;
  className?: string;
}

const PAUSE_BETWEEN_BURSTS = 2000;

/** Saves at every key, with each burst of typing as one undo step. */
export function useTyping(save: ProseProps['save']) {
  /** What is typed, until the screen has the campaign's copy of it. */
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const field = useId();
  const burst = useRef({ gesture: '', at: -Infinity });

  async function type(text: string) {
    const at = performance.now();
    const paused = at - burst.current.at > PAUSE_BETWEEN_BURSTS;
    const key = { gesture: paused ? newGesture() : burst.current.gesture, at };
    burst.current = key;
    setDraft(text);
    const result = await save(text, { gesture: key.gesture });
    if (burst.current === key) noteAttempt(result, { field, text, resend: () => type(text) });
    setProblem('sentence' in result ? result.sentence : null);
    if (result.kind === 'done') onceSettled(() => burst.current === key && setDraft(null));
  }

  return { draft, problem, type };
}

export function Prose({ label, value, save, placeholder, className }: ProseProps) {
  const { draft, problem, type } = useTyping(save);
  return (
    <div className={className}>
      <textarea
        className="input quiet"
        aria-label={label}
        placeholder={placeholder ?? label}
        value={draft ?? value}
        onChange={(event) => type(event.target.value)}
        onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
      />
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
    </div>
  );
}

interface AddLineProps {
  label: string;
  /** The input's name in the call. */
  name: string;
  add: (text: string, options: CallOptions) => Promise<Sent>;
  placeholder?: string;
  autoFocus?: boolean;
}

/** Type and press Enter; it empties for the next. */
export function AddLine({ label, name, add, placeholder, autoFocus }: AddLineProps) {
  const [text, setText] = useState('');
  return (
    <Form
      submit={(options) => add(text, options)}
      onDone={() => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now))}
    >
      <Field
        bare
        label={label}
        name={name}
        value={text}
        onChange={setText}
        placeholder={placeholder ?? label}
        autoFocus={autoFocus}
      />
    </Form>
  );
}
