import { type RumourSubject, type RumourView, rumourSubject } from '#shared/contract/plots';
import { keyOf } from '#shared/subject';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Segments } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { Field, FormDialog, useDraft } from '../../ui/form';
import { Labelled } from '../../ui/input';
import { Picker } from '../../ui/picker';
import { PlaceSelect } from './place-select';

type About = { subject: RumourSubject; name: string } | null;

function AboutPicker({ choose }: { choose(about: About): void }) {
  const { data: subjects = [] } = useData('rumour.subjects', {});
  return (
    <Picker
      title="What is it about?"
      placeholder="A place, a Holding or a person"
      choices={[
        ...subjects.map(({ subject, name, detail }) => ({
          id: keyOf(subject),
          label: name,
          note: detail,
          run: () => choose({ subject: rumourSubject.parse(subject), name }),
        })),
        { id: 'none', label: 'Nothing in particular', run: () => choose(null) },
      ]}
    />
  );
}

interface Props {
  rumour?: RumourView;
  /** What a new one begins with. */
  placeId?: number | null;
  about?: About;
}

export function RumourDialog({ rumour, placeId = null, about = null }: Props) {
  const { draft, bind, patch } = useDraft<
    Required<Omit<Props, 'rumour'>> & { text: string; isTrue: boolean }
  >(rumour ?? { text: '', isTrue: true, placeId, about });
  const aboutName = draft.about?.name ?? 'Choose a place, a Holding or a person…';
  return (
    <FormDialog
      title={rumour ? 'Rumour' : 'New rumour'}
      submit={() => send('rumour.save', { ...draft, about: draft.about?.subject ?? null })}
      action={rumour ? 'Change the rumour' : 'Add the rumour'}
    >
      <Field
        label="What people say"
        placeholder="The barrow has stood empty since the flood."
        {...bind('text')}
        autoFocus
      />
      <Labelled label="About">
        <Button
          aria-label={`About: ${aboutName}`}
          onClick={() => showDialog(<AboutPicker choose={(about) => patch({ about })} />)}
        >
          {aboutName}
        </Button>
      </Labelled>
      <div className="columns">
        <Segments
          label="It is"
          options={[
            [true, 'True'],
            [false, 'False'],
          ]}
          {...bind('isTrue')}
        />
        <PlaceSelect label="Told in" none="Any town" {...bind('placeId')} />
      </div>
      <p className="dim small">
        Once it is heard, the players get its words and find its place on their map.
      </p>
    </FormDialog>
  );
}

export async function showRumour(id: number): Promise<void> {
  const rumour = (await act('rumour.list', {}))?.value.find((other) => other.id === id);
  if (rumour) showDialog(<RumourDialog rumour={rumour} />);
}
