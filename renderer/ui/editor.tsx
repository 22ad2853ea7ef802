// Lets one set of fields serve both a form, which is sent whole, and a page that saves as it goes.

import { type ReactNode, useState } from 'react';
import type { CallOptions } from '#shared/contract/messages';
import type { Sent } from '../data/commands';
import { complain } from '../data/notices';
import { Field } from './form';
import { InlineField, Prose } from './inline';
import { Labelled, TextArea } from './input';

interface Typing<Value> {
  label: string;
  /** The input's name in the call. */
  name: string;
  shown: string;
  read: (text: string) => Partial<Value>;
  placeholder?: string;
  /** It runs to several lines. */
  long?: boolean;
  /** A form begins in it. */
  first?: boolean;
  /** A long one is drawn as plain text, with no label in sight. */
  bare?: boolean;
}

export interface Editor<Value> {
  value: Value;
  set(patch: Partial<Value>): void;
  field(typing: Typing<Value>): ReactNode;
  /** Only on a page that saves as it goes, for a field that shows its own refusals. */
  save?(patch: Partial<Value>, options?: CallOptions): Promise<Sent>;
}

function DraftField<Value>({
  typing: { label, name, shown, read, placeholder, long, first },
  set,
}: {
  typing: Typing<Value>;
  set: Editor<Value>['set'];
}) {
  const [text, setText] = useState(shown);
  function type(next: string) {
    setText(next);
    set(read(next));
  }
  return long ? (
    <TextArea label={label} placeholder={placeholder} value={text} onChange={type} />
  ) : (
    <Field
      label={label}
      name={name}
      placeholder={placeholder}
      autoFocus={first}
      value={text}
      onChange={type}
    />
  );
}

/** For the inside of a `Form`. */
export function useDraftEditor<Value>(initial: Value): Editor<Value> {
  const [value, setValue] = useState(initial);
  const set = (patch: Partial<Value>) => setValue((current) => ({ ...current, ...patch }));
  return { value, set, field: (typing) => <DraftField typing={typing} set={set} /> };
}

type Save<Value> = (patch: Partial<Value>, options?: CallOptions) => Promise<Sent>;

function SavedField<Value>({
  typing: { label, shown, read, placeholder, long, bare },
  save,
}: {
  typing: Typing<Value>;
  save: Save<Value>;
}) {
  // What is stored is trimmed, which must not take away a space that has just been typed.
  const [latest, setLatest] = useState('');
  const shared = { label, placeholder };
  if (!long) return <InlineField {...shared} value={shown} save={(text) => save(read(text))} />;

  const prose = (
    <Prose
      {...shared}
      boxed={!bare}
      value={latest.trim() === shown ? latest : shown}
      save={(text, options) => {
        setLatest(text);
        return save(read(text), options);
      }}
    />
  );
  return bare ? prose : <Labelled label={label}>{prose}</Labelled>;
}

/** Each change is saved by itself. */
export function inPlace<Value>(value: Value, save: Save<Value>): Editor<Value> {
  return {
    value,
    save,
    set: async (patch) => {
      const result = await save(patch);
      if ('sentence' in result) complain(result.sentence);
    },
    field: (typing) => <SavedField typing={typing} save={save} />,
  };
}

/** The `value` and `onChange` of a choice. */
export const choice = <Value, Key extends keyof Value>(editor: Editor<Value>, key: Key) => ({
  value: editor.value[key],
  onChange: (value: Value[Key]) => editor.set(patchOf(key, value)),
});

function patchOf<Value, Key extends keyof Value>(key: Key, value: Value[Key]): Partial<Value> {
  const patch: Partial<Value> = {};
  patch[key] = value;
  return patch;
}

/** A field for one property. `read` turns what is typed into its value. */
export function textField<Value, Key extends keyof Value & string>(
  editor: Editor<Value>,
  name: Key,
  label: string,
  read: (text: string) => Value[Key],
  more: Partial<Pick<Typing<Value>, 'shown' | 'placeholder' | 'long' | 'first' | 'bare'>> = {},
): ReactNode {
  const shown = String(editor.value[name] ?? '');
  return editor.field({ name, label, shown, read: (text) => patchOf(name, read(text)), ...more });
}
