import { useState } from 'react';
import { send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Field, Form } from '../../ui/form';
import { FoeReading } from './foe-reading';

export function AddResidents({ roomId }: { roomId: number }) {
  const [text, setText] = useState('');
  const { data } = useData('library.readResidents', text.trim() ? { roomId, text } : null);
  return (
    <Form
      submit={() => send('room.addResidents', { id: roomId, text })}
      onDone={() => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now))}
    >
      <Field
        bare
        label="Add residents"
        name="text"
        placeholder="Add, like 4 goblins bow"
        value={text}
        onChange={setText}
      />
      {text.trim() && <FoeReading text={text} preview={data} />}
    </Form>
  );
}
