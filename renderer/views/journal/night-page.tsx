import { Copy, Eye, Play, ScrollText, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import type { NightView } from '#shared/contract/journal';
import { act, copyText, send } from '../../data/commands';
import { openJournal } from '../../data/position';
import { useData } from '../../data/queries';
import { Button, IconButton } from '../../ui/button';
import { Dialog, DialogFoot, showDialog, useClose } from '../../ui/dialog';
import { Field, FormDialog, useDraft } from '../../ui/form';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { Section, View } from '../../ui/view';
import { Backlinks } from '../../widgets/journal/backlinks';
import { Events } from '../../widgets/journal/events';
import { LinkedText } from '../../widgets/journal/linked-text';
import { Attendance } from './attendance';
import { Markdown } from './markdown-on-demand';

async function copyForPlayers(id: number): Promise<void> {
  const recap = await act('night.forPlayers', { id });
  if (recap) await copyText(recap.value, `Copied game night ${id}, without secrets`);
}

function PlayersCopy({ id }: { id: number }) {
  const close = useClose();
  const { data: text } = useData('night.forPlayers', { id });
  return (
    <Dialog title="The players’ copy" wide light>
      {text && <Markdown text={text} />}
      <DialogFoot>
        <Button gold autoFocus icon={Copy} onClick={() => copyForPlayers(id).then(close)}>
          Copy
        </Button>
      </DialogFoot>
    </Dialog>
  );
}

function RealDate({ night: { id, date } }: { night: NightView }) {
  const { draft, bind } = useDraft({ date });
  return (
    <FormDialog
      title={`Game night ${id}`}
      submit={() => send('night.update', { id, ...draft })}
      action="Done"
    >
      <Field label="Played on" type="date" {...bind('date')} autoFocus />
    </FormDialog>
  );
}

function NextStep({ night: { id, state } }: { night: NightView }) {
  if (state === 'over') {
    return (
      <Button gold icon={Copy} onClick={() => copyForPlayers(id)}>
        Copy for the players
      </Button>
    );
  }
  return state === 'playing' ? (
    <Button gold icon={Square} action="night.end">
      End the night
    </Button>
  ) : (
    <Button gold icon={Play} action="night.next">
      Start the night
    </Button>
  );
}

function OpenNight({ night }: { night: NightView }) {
  const { id, title, when, state, attendees, events } = night;
  const preview = () => showDialog(<PlayersCopy id={id} />);
  return (
    <View
      title={`Game night ${id}`}
      subtitle={when}
      tools={
        <>
          <NextStep night={night} />
          <IconButton icon={Eye} label="See the players’ copy" onClick={preview} />
          <Menu
            label="More for this game night"
            items={[
              state !== 'over' && ['Copy for the players', () => copyForPlayers(id)],
              ['Change the date…', () => showDialog(<RealDate night={night} />)],
            ]}
          />
        </>
      }
    >
      <section className="card stack tight" aria-label="In your words">
        <Inline
          className="name"
          label="Title"
          placeholder="Give the night a title"
          value={title}
          save={(title) => send('night.update', { id, title })}
        />
        <LinkedText
          roomy
          page={{ type: 'night', id }}
          label="The story"
          placeholder="The story, in your words. Type [[ to link. The players’ copy leaves out %%secrets%%."
          value={night.text}
        />
      </section>
      <Section
        title="What happened"
        tools={
          <Button compact icon={ScrollText} onClick={() => openJournal('log', id)}>
            Full log
          </Button>
        }
      >
        {events.length === 0 && (
          <p className="dim">
            Fights, Troves, levels, letters, wounds, deaths and Accomplishments are written here as
            they happen.
          </p>
        )}
        <Events events={events} calendar={night.calendar} />
      </Section>
      <Section title="Behind the screen">
        <LinkedText
          page={{ type: 'secrets', id }}
          label="Behind the screen"
          placeholder="Plans and secrets. The players’ copy never has them."
          value={night.secrets}
        />
      </Section>
      {attendees.length > 0 && (
        <Section title={state === 'over' ? 'Who was there' : 'Who is here'}>
          <Attendance
            attendees={attendees}
            onChange={(characterId, present) => act('night.attend', { id, characterId, present })}
          />
        </Section>
      )}
      <Backlinks subject={{ type: 'night', id }} />
    </View>
  );
}

export function NightPage({ id, gone }: { id: number; gone: ReactNode }) {
  const { data: night, problem } = useData('night.view', { id });
  return problem ? gone : night && <OpenNight key={night.id} night={night} />;
}
