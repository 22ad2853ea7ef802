import { BookOpen, PencilLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Note } from '#shared/contract/journal';
import { act, remove, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choices';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { View } from '../../ui/view';
import { Backlinks } from '../../widgets/journal/backlinks';
import { LinkedText } from '../../widgets/journal/linked-text';
import { KIND_OPTIONS } from '../../widgets/journal/new-note';
import { Markdown } from './markdown-on-demand';
import styles from './note-page.module.css';
import { addPlanTo, addRumourOf, PlaceAndAttitude, PlansAndRumours } from './note-ties';

interface Props {
  note: Note;
  reading: boolean;
  setReading(reading: boolean): void;
}

function OpenNote({ note, reading: prefersReading, setReading }: Props) {
  const { id, kind, title, text } = note;
  // An empty note opens for writing, and stays so once it has words.
  const [fresh, setFresh] = useState(text === '');
  const reading = prefersReading && !fresh;
  return (
    <View
      title={
        <Inline label="Title" value={title} save={(title) => send('note.update', { id, title })} />
      }
      subtitle={
        <div className="row wrap">
          <Select
            bare
            quiet
            label="Kind"
            options={KIND_OPTIONS}
            value={kind}
            onChange={(kind) => act('note.update', { id, kind })}
          />
          <PlaceAndAttitude note={note} />
        </div>
      }
      tools={
        <>
          <Button
            icon={reading ? PencilLine : BookOpen}
            onClick={() => {
              setFresh(false);
              setReading(!reading);
            }}
          >
            {reading ? 'Write' : 'Read'}
          </Button>
          <Menu
            label="More for this note"
            items={[
              ['Add a plan…', () => addPlanTo(note)],
              ['Add a rumour about this…', () => addRumourOf(note)],
              ['Delete', () => remove(title, 'note.remove', { id })],
            ]}
          />
        </>
      }
    >
      <PlansAndRumours note={note} />
      <div className="card">
        {reading ? (
          <Markdown text={text} />
        ) : (
          <LinkedText
            roomy
            className={styles.long}
            autoFocus={fresh}
            page={{ type: 'note', id }}
            label="Text"
            placeholder="Write in Markdown. Type [[ to link to anyone or anything."
            value={text}
          />
        )}
      </div>
      <Backlinks subject={{ type: 'note', id }} />
    </View>
  );
}

export function NotePage({ id, gone }: { id: number; gone: ReactNode }) {
  const { data: note, problem } = useData('note.view', { id });
  const [reading, setReading] = useState(false);
  if (problem) return gone;
  return note && <OpenNote key={note.id} note={note} reading={reading} setReading={setReading} />;
}
