// Fields that are edited in place, with no Save button.

import { type KeyboardEvent, useId, useRef, useState } from 'react';
import type { CallOptions } from '#shared/contract/messages';
import { SECRET } from '#shared/markup';
import { onceSettled } from '../data/bridge';
import { act, type Sent } from '../data/commands';
import { notify } from '../data/notices';
import { forgetUnsaved, noteAttempt } from '../data/unsaved';
import { useOnLeaving } from '../hooks/use-on-leaving';
import { classes } from './classes';
import { Field, Form } from './form';
import styles from './inline.module.css';
import { inputClasses, Labelled, TextInput } from './input';
import { StickyProblem } from './problem';
import { useQuitGuard } from './use-quit-guard';
import { type SaveText, useTyping } from './use-typing';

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
  /** Fills its place, but in a row that wraps it takes a new line sooner than be cut short. */
  whole?: boolean;
}

/** Lies over the field before it until that is entered, since a field cannot draw a secret. */
function AtRest({ text, boxed }: { text: string; boxed: boolean | undefined }) {
  if (!text.includes(SECRET)) return null;
  return (
    <span className={classes(styles.atRest, boxed && styles.boxed)} aria-hidden>
      <span>{text}</span>
    </span>
  );
}

/** More than this at one stroke may be too much for the field, which must then say so at once. */
const LONG_PASTE = 80;

/** Saved by Enter or by leaving it. A refused value stays, with its sentence, only until it is left. */
export function Inline({
  label,
  value,
  save,
  placeholder,
  className,
  full,
  boxed,
  whole,
}: InlineProps) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const sent = useRef<string | null>(null);
  const refusal = useRef<{ text: string; sentence: string } | null>(null);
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
    const stands = result?.kind === 'refused' && sent.current === text;
    refusal.current = stands ? { text, sentence: result.sentence } : null;
    if (document.activeElement !== input.current) giveUp();
    if (!sentence) onceSettled(() => setDraft((current) => (current === text ? null : current)));
    return !sentence;
  }

  function putBack(): void {
    refusal.current = null;
    forgetUnsaved(id);
    setDraft(null);
    setProblem(null);
  }

  function giveUp(): void {
    if (!refusal.current) return;
    const { text, sentence } = refusal.current;
    putBack();
    const copy = { label: 'Copy what I typed', run: () => act('app.copyText', { text }) };
    const offer = text.trim() ? copy : undefined;
    notify({ text: `${sentence} The change was not kept.`, problem: true, offer });
  }

  function leave(): void {
    void commit();
    // A field keeps the focus while the GM is in another window.
    if (document.activeElement !== input.current) giveUp();
  }

  async function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Enter') {
      event.preventDefault();
      if (!(await commit())) return;
    } else if (event.key !== 'Escape') return;
    else if (draft !== null) {
      event.stopPropagation();
      sent.current = draft;
      putBack();
    }
    // In a dialog the focus must stay inside; elsewhere the keys go back to the view.
    if (!input.current?.closest('[role=dialog]')) input.current?.blur();
  }

  useOnLeaving(leave);
  useQuitGuard(
    draft !== null,
    () =>
      refusal.current &&
      `What you typed under “${label}” was not kept. ${refusal.current.sentence}`,
  );

  return (
    <span className={classes(styles.inline, full && 'grow', whole && styles.whole, className)}>
      <TextInput
        ref={input}
        quiet={!boxed}
        fit={!full}
        aria-label={label}
        title={stored.length > 30 ? stored : undefined}
        aria-invalid={problem !== null}
        aria-describedby={problem ? id : undefined}
        data-stored={stored}
        placeholder={placeholder}
        value={draft ?? stored}
        onFocus={(event) => typeof value === 'number' && event.target.select()}
        onChange={({ target: { value: text } }) => {
          const isPaste = text.length - (draft ?? stored).length > LONG_PASTE;
          sent.current = isPaste ? text : null;
          refusal.current = null;
          setDraft(text);
          setProblem(null);
          if (isPaste) void attempt(text);
        }}
        onBlur={leave}
        onKeyDown={onKeyDown}
      />
      <AtRest text={draft ?? stored} boxed={boxed} />
      {problem && (
        <span id={id} role="alert" className={classes('problem', styles.refusal)}>
          {problem}
        </span>
      )}
    </span>
  );
}

/** An `Inline` that looks like a field of a form. */
export function InlineField(props: InlineProps) {
  return (
    <Labelled label={props.label}>
      <Inline boxed full {...props} />
    </Labelled>
  );
}

interface ProseProps {
  label: string;
  value: string;
  save: SaveText;
  placeholder?: string;
  className?: string;
  /** Drawn as a box even at rest. */
  boxed?: boolean;
}

export function Prose({ label, value, save, placeholder, className, boxed }: ProseProps) {
  const { draft, problem, fits, type, leave } = useTyping(value, save);
  return (
    <div className={className}>
      <div className={styles.prose}>
        <textarea
          className={inputClasses({ quiet: !boxed })}
          aria-label={label}
          placeholder={placeholder ?? label}
          value={draft ?? value}
          data-stored={draft ?? value}
          onChange={({ target }) => fits(target.value.length) && type(target.value)}
          onBlur={leave}
          onKeyDown={(event) => event.key === 'Escape' && event.currentTarget.blur()}
        />
        <AtRest text={draft ?? value} boxed={boxed} />
      </div>
      <StickyProblem>{problem}</StickyProblem>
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
export function AddLine({ add, ...field }: AddLineProps) {
  const [text, setText] = useState('');
  return (
    <Form
      submit={(options) => add(text, options)}
      onDone={() => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now))}
    >
      <Field
        bare
        {...field}
        placeholder={field.placeholder ?? field.label}
        value={text}
        onChange={setText}
      />
    </Form>
  );
}
