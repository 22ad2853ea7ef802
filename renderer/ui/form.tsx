import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import type { CallOptions, Refused } from '#shared/contract/messages';
import type { Sent } from '../data/commands';
import { Button } from './button';
import { Dialog, DialogFoot, useClose } from './dialog';
import { Labelled, TextInput } from './input';
import { Problem } from './problem';

type Refusal = Pick<Refused, 'sentence' | 'field' | 'canOverrule'>;

const Problems = createContext<Refusal | null>(null);

/** Whatever is not a number is sent as NaN, and comes back with the field's own sentence. */
export const numeric = (text: string): number =>
  text.trim() === '' ? Number.NaN : Number(text.replace('−', '-').replace(/,(?=\d{3})/g, ''));

export const numericOrNull = (text: string): number | null =>
  text.trim() === '' ? null : numeric(text);

/** A form's values, with a binder that gives a field its `name`, `value` and `onChange`. */
export function useDraft<Draft extends object>(initial: Draft) {
  const [draft, setDraft] = useState(initial);
  const patch = (change: Partial<Draft>) => setDraft((current) => ({ ...current, ...change }));
  const bind = <Key extends keyof Draft & string>(name: Key) => ({
    name,
    value: draft[name],
    onChange: (value: Draft[Key]) => setDraft((current) => ({ ...current, [name]: value })),
  });
  return { draft, patch, bind };
}

interface FormProps<Value> {
  children: ReactNode;
  submit: (options: CallOptions) => Promise<Sent<Value>>;
  onDone?: (value: Value) => void;
  /** The gold button. */
  action?: string;
  /** For a form with no field to begin in. */
  focusAction?: boolean;
  /** Other things in the foot. */
  foot?: ReactNode;
}

export function Form<Value>({
  children,
  submit,
  onDone,
  action,
  focusAction,
  foot,
}: FormProps<Value>) {
  const [problem, setProblem] = useState<Refusal | null>(null);
  const [placed, setPlaced] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const sending = useRef(false);

  useLayoutEffect(() => {
    const field = problem && form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    field?.focus();
    setPlaced(Boolean(field));
    if (problem) form.current?.querySelector('[role=alert]')?.scrollIntoView({ block: 'nearest' });
  }, [problem]);

  async function run(options: CallOptions) {
    if (sending.current) return;
    sending.current = true;
    const result = await submit(options);
    sending.current = false;
    setProblem('sentence' in result ? result : null);
    if (result.kind === 'done') onDone?.(result.value);
  }

  return (
    <form
      ref={form}
      className="stack"
      noValidate
      onInput={() => setProblem(null)}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        void run({});
      }}
    >
      <Problems value={problem}>{children}</Problems>
      {problem && !placed && (
        <div className="row">
          <Problem className="grow">{problem.sentence}</Problem>
          {problem.canOverrule && (
            <Button compact onClick={() => run({ overrule: true })}>
              Do it anyway
            </Button>
          )}
        </div>
      )}
      {action && (
        <DialogFoot>
          {foot}
          <Button gold type="submit" autoFocus={focusAction} hint="Enter">
            {action}
          </Button>
        </DialogFoot>
      )}
    </form>
  );
}

interface FormDialogProps<Value> extends FormProps<Value> {
  title: string;
  wide?: boolean;
  full?: boolean;
  docked?: boolean;
}

/** A dialog that is one form, and closes once that is done. */
export function FormDialog<Value>({
  title,
  wide,
  full,
  docked,
  onDone,
  ...form
}: FormDialogProps<Value>) {
  const close = useClose();
  function finish(value: Value) {
    close();
    onDone?.(value);
  }
  return (
    <Dialog {...{ title, wide, full, docked }}>
      <Form {...form} onDone={finish} />
    </Dialog>
  );
}

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange' | 'value'> {
  label: string;
  /** The input's path in the call, or its last part, so that a refusal can find it. */
  name: string;
  value: string;
  onChange: (value: string) => void;
  /** The label is for screen readers only. */
  bare?: boolean;
  /** Other paths whose refusals belong here. */
  also?: string;
}

export function Field({ label, name, onChange, bare, also, className, ...props }: FieldProps) {
  const id = useId();
  const problem = use(Problems);
  const path = problem?.field ?? '';
  const mine =
    path === name || path.endsWith(`.${name}`) || path === also || path.startsWith(`${name}.`);
  return (
    <Labelled {...{ label, bare, className }} htmlFor={id}>
      <TextInput
        id={id}
        autoComplete="off"
        aria-invalid={mine}
        aria-describedby={mine ? `${id}-problem` : undefined}
        onChange={(event) => onChange(event.target.value)}
        {...props}
      />
      <Problem id={`${id}-problem`}>{mine && problem?.sentence}</Problem>
    </Labelled>
  );
}
