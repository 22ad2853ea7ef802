import { type ClipboardEvent, type KeyboardEvent, useRef, useState } from 'react';
import { nameKey } from '#shared/words';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Suggestions } from '../../ui/choices';
import { Field, Form } from '../../ui/form';

const OPEN_CALL = /\[\[([^[\]]*)$/;
const MOST_SUGGESTED = 6;

/** The tables that a call begun at the end of the text may mean, likeliest first. */
function useCallable(text: string): string[] {
  const tables = useData('library.shelf', { shelf: 'tables' }).data?.entries ?? [];
  const begun = OPEN_CALL.exec(text)?.[1];
  if (begun === undefined) return [];
  const place = (name: string) => nameKey(name).indexOf(nameKey(begun));
  return tables
    .map(({ name }) => name)
    .filter((name) => place(name) >= 0)
    .sort((a, b) => place(a) - place(b))
    .slice(0, MOST_SUGGESTED);
}

export function AddRow({ tableId: id, onAdded }: { tableId: number; onAdded: () => void }) {
  const [text, setText] = useState('');
  const field = useRef<HTMLInputElement>(null);
  const callable = useCallable(text);
  const [likeliest] = callable;

  function complete(name: string) {
    setText(text.replace(OPEN_CALL, () => `[[${name}]]`));
    field.current?.focus();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (!likeliest || event.shiftKey || !['Tab', 'Enter'].includes(event.key)) return;
    event.preventDefault();
    complete(likeliest);
  }
  // A one-line field would run pasted lines together.
  async function onPaste(event: ClipboardEvent) {
    const lines = event.clipboardData.getData('text');
    if (!lines.trim().includes('\n')) return;
    event.preventDefault();
    if (await act('table.addRows', { id, text: lines })) onAdded();
  }
  return (
    <Form
      submit={() => send('table.addRows', { id, text })}
      onDone={() => {
        setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
        onAdded();
      }}
    >
      <div className="stack tight">
        <Field
          bare
          data-next
          ref={field}
          label="Add a row"
          placeholder="Add a row, or paste several lines"
          name="text"
          value={text}
          onChange={setText}
          onKeyDown={onKeyDown}
          onPaste={onPaste}
        />
        <Suggestions items={callable} onPick={complete} />
        <p className="dim small" role="status">
          {likeliest
            ? `Tab completes [[${likeliest}]].`
            : 'Dice in a row, as in “2d6 wolves”, are rolled, and [[Names]] rolls on that table.'}
        </p>
      </div>
    </Form>
  );
}
