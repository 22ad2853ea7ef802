import { Dices } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Sheet } from '#shared/contract/party';
import { STAT_METHOD_NAMES, STAT_METHODS, type StatMethod } from '#shared/domain/stat-methods';
import { FIRST_ACCOMPLISHMENTS, WAY_NAMES, WAY_TITLES, WAYS, type Way } from '#shared/terms';
import { count } from '#shared/words';
import { act, newGesture, type Sent, send } from '../../data/commands';
import { go } from '../../data/position';
import { useData } from '../../data/queries';
import { Letters } from '../../ui/badges';
import { Button } from '../../ui/button';
import { optionsOf, Segments, Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Dialog, DialogFoot, useClose } from '../../ui/dialog';
import { Field, Form, numeric, useDraft } from '../../ui/form';
import { AddLine } from '../../ui/inline';
import { LettersOwed, SpellChoices } from '../../widgets/characters/level-choices';
import { GearSection } from '../../widgets/goods/gear-section';
import styles from './guided-creation.module.css';
import { useIdentityFields } from './identity-fields';

const STEPS = ['Stats and Way', 'Hits and gear', 'Spells or letters', 'Accomplishments'] as const;
type Step = (typeof STEPS)[number];

const WAY_NOTES: Record<Way, string> = {
  steel: '2 Additional Hits a level, a better Fighting Capability, and any armour.',
  magic: '1 mana a level. Three spells to begin with, and one more at each level.',
  arts: '5 EXPERT letters a level, placed in any tasks.',
};

function FirstStep({ gesture, onBegun }: { gesture: string; onBegun: (id: number) => void }) {
  const { identity, hasStats, setStats, nameFields, statFields } = useIdentityFields();
  const { draft, bind } = useDraft<{ way: Way; level: string; method: StatMethod }>({
    way: 'steel',
    level: '1',
    method: '3d6',
  });

  async function rollStats(name: string): Promise<Sent<null>> {
    const result = await send('character.rollStats', { name, method: draft.method }, { gesture });
    if (result.kind !== 'done') return result;
    setStats(result.value);
    return { ...result, value: null };
  }
  const begin = () =>
    send(
      'character.begin',
      { ...identity, way: draft.way, level: numeric(draft.level) },
      { gesture },
    );

  return (
    <Form<number | null>
      submit={hasStats ? begin : () => rollStats(identity.name)}
      onDone={(id) => id && onBegun(id)}
      action={hasStats ? 'Roll Hits and gear' : 'Roll stats'}
      foot={
        hasStats && (
          <Button icon={Dices} onClick={() => rollStats(identity.name.trim() || 'A newcomer')}>
            Roll stats again
          </Button>
        )
      }
    >
      {nameFields}
      <div className="columns">{statFields}</div>
      <div className="row dim small">
        <p className="grow">Roll each, or type them. 13 or more gives +1, and 8 or less −1.</p>
        <Select
          bare
          quiet
          label="How stats are rolled"
          options={optionsOf(STAT_METHODS, STAT_METHOD_NAMES)}
          {...bind('method')}
        />
      </div>
      <div className="row top">
        <Segments
          className="grow"
          label="Way"
          options={WAYS.map((way) => [way, `${WAY_NAMES[way]}: ${WAY_TITLES[way]}`] as const)}
          {...bind('way')}
        />
        <Field className="short" label="Starting level" {...bind('level')} />
      </div>
      <p className="dim small">{WAY_NOTES[draft.way]}</p>
    </Form>
  );
}

function Choices({ sheet, gesture }: { sheet: Sheet; gesture: string }) {
  return (
    <>
      <ul className="stack tight">
        {sheet.spells.map((spell) => (
          <li key={spell.id}>
            <b>{spell.name}</b> <span className="dim small">{spell.summary}</span>
          </li>
        ))}
        {sheet.lettersOwed === 0 &&
          sheet.tasks.map((task) => (
            <li key={task.id}>
              <b>{task.name}</b> <Letters count={task.letters} />
            </li>
          ))}
      </ul>
      {sheet.spellsOwed > 0 && <SpellChoices sheet={sheet} gesture={gesture} autoFocus />}
      {sheet.lettersOwed > 0 && <LettersOwed sheet={sheet} gesture={gesture} autoFocus />}
    </>
  );
}

interface AccomplishmentListProps {
  characterId: number;
  gesture: string;
  written: { id: number; text: string }[];
}

function AccomplishmentList({ characterId, gesture, written }: AccomplishmentListProps) {
  return (
    <>
      <p className="dim">
        Write four things they mean to do, each easy to judge. Fulfilling one opens the next Tier.
      </p>
      <ol className="stack tight">
        {written.map(({ id, text }, index) => (
          <li key={id}>
            <span className="dim">{index + 1}.</span> {text}
          </li>
        ))}
      </ol>
      <div className="row top">
        <div className="grow">
          <AddLine
            label="Add an Accomplishment"
            name="text"
            autoFocus
            add={(text) => send('accomplishment.add', { characterId, text }, { gesture })}
          />
        </div>
        <Button
          icon={Dices}
          onClick={() => act('accomplishment.suggest', { characterId }, { gesture })}
        >
          Suggest one
        </Button>
      </div>
    </>
  );
}

interface ContinuingProps {
  id: number;
  gesture: string;
  step: Step;
  setStep: (step: Step) => void;
}

function LaterSteps({ id, gesture, step, setStep }: ContinuingProps) {
  const close = useClose();
  const { data: sheet } = useData('character.sheet', { characterId: id });
  const written =
    useData('advancement.tracks', {}).data?.find((track) => track.id === id)?.accomplishments ?? [];
  if (!sheet) return null;
  const owes = sheet.spellsOwed + sheet.lettersOwed > 0;

  const page = (content: ReactNode, ready: boolean, label: string, next: () => void) => (
    <>
      {content}
      <DialogFoot>
        <Button
          key={`${step} ${ready}`}
          gold={ready}
          autoFocus={ready}
          hint={ready ? 'Enter' : undefined}
          onClick={next}
        >
          {ready ? label : 'Leave the rest for later'}
        </Button>
      </DialogFoot>
    </>
  );
  if (step === 'Hits and gear') {
    const content = (
      <>
        <p>
          {sheet.name} sets out as {sheet.title} with <b>{sheet.maxHits} Hits</b>, FC {sheet.fc} and{' '}
          {count(sheet.thalers, 'thaler')}.
        </p>
        <GearSection characterId={id} gear={sheet.gear} party={[]} warning={sheet.armourWarning} />
      </>
    );
    return page(content, true, 'Next', () =>
      setStep(owes ? 'Spells or letters' : 'Accomplishments'),
    );
  }
  if (step === 'Spells or letters')
    return page(<Choices sheet={sheet} gesture={gesture} />, !owes, 'Next', () =>
      setStep('Accomplishments'),
    );
  return page(
    <AccomplishmentList characterId={id} gesture={gesture} written={written} />,
    written.length >= FIRST_ACCOMPLISHMENTS,
    'Finish',
    () => {
      close();
      go(
        sheet.levelsWaiting > 0
          ? { view: 'advancement', trackId: id }
          : { view: 'party', sheetId: null },
      );
    },
  );
}

/** The character is in the campaign from the second step on, so closing this loses nothing. */
export default function GuidedCreation() {
  const [gesture] = useState(newGesture);
  const [id, setId] = useState<number | null>(null);
  const [step, setStep] = useState<Step>('Stats and Way');
  return (
    <Dialog title="New character" wide>
      <ol className={classes('row', styles.steps)}>
        {STEPS.map((name) => (
          <li key={name} aria-current={name === step ? 'step' : undefined}>
            {name}
          </li>
        ))}
      </ol>
      {id === null ? (
        <FirstStep
          gesture={gesture}
          onBegun={(begun) => {
            setId(begun);
            setStep('Hits and gear');
          }}
        />
      ) : (
        <LaterSteps id={id} gesture={gesture} step={step} setStep={setStep} />
      )}
    </Dialog>
  );
}
