import { Users } from 'lucide-react';
import { useRef } from 'react';
import type { FightView } from '#shared/contract/combat';
import { isPartySide } from '#shared/domain/fight';
import { listOf } from '#shared/words';
import { act, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { ChoiceButton, ChoiceList } from '../../ui/choice-list';
import { Select } from '../../ui/choices';
import { useClose } from '../../ui/dialog';
import { Field, FormDialog, useDraft } from '../../ui/form';
import { FoeReading } from '../../widgets/monsters/foe-reading';
import styles from './add-foes.module.css';

type Joining = number | 'foes' | 'allies' | 'others' | 'behind';

const COUNT = /^\s*(\d*d\d+|\d+)?\s*/i;

export function AddFoes({ fight }: { fight: FightView }) {
  const close = useClose();
  const fightId = fight.id;
  const input = useRef<HTMLInputElement>(null);
  const firstFoes = fight.sides.find((side) => !isPartySide(side));
  const { draft, bind, patch } = useDraft<{ text: string; joining: Joining; name: string }>({
    text: '',
    joining: firstFoes?.id ?? 'foes',
    name: '',
  });
  const { text, joining } = draft;
  const { data: reading, problem } = useData(
    'fight.readFoes',
    text.trim() ? { fightId, text } : null,
  );
  const { data: waiting } = useData('fight.reinforcements', { fightId });
  const bestiary = useData('library.bestiary', {}).data ?? [];

  const sides: (readonly [Joining, string])[] = [
    ...(firstFoes ? [] : [['foes', 'Foes'] as const]),
    ...fight.sides.map((side) => [side.id, side.name] as const),
    ...(firstFoes
      ? [['behind', `A new side, with ${firstFoes.name} but from behind`] as const]
      : []),
    ['allies', 'A new side, allied to the party'],
    ['others', 'A new side, against everyone'],
  ];
  const isNew = joining === 'allies' || joining === 'others' || joining === 'behind';
  const newName = joining === 'allies' ? 'Allies' : 'Newcomers';
  const side = isNew
    ? {
        name: draft.name || newName,
        allied: joining === 'allies',
        fromBehind: joining === 'behind',
      }
    : joining === 'foes'
      ? null
      : joining;
  const [word = ''] = text.replace(COUNT, '').toLowerCase().split(/[ ,]/);
  const kinds = bestiary.filter(({ name, plural }) =>
    `${name} ${plural}`.toLowerCase().includes(word),
  );

  function pick(kind: (typeof bestiary)[number]) {
    const amount = COUNT.exec(text)?.[1] ?? '1';
    patch({ text: `${amount} ${amount === '1' ? kind.name : kind.plural}` });
    input.current?.focus();
    requestAnimationFrame(() => input.current?.setSelectionRange(0, amount.length));
  }

  return (
    <FormDialog
      title="Add foes or allies"
      wide
      submit={() => send('fight.addFoes', { fightId, text, side })}
      action="Add"
    >
      <Field
        ref={input}
        label="Who comes"
        placeholder="4 goblins level 1 bow light armour"
        {...bind('text')}
        autoFocus
      />
      <div className={styles.reading}>
        <FoeReading text={text} preview={reading} />
        {!reading && (
          <p className="dim small">
            {problem ??
              'Also understood: 2d6 wolves, fc 2, 12 hits, damage 2d6, 3 attacks, shield, named, hidden, and abilities such as “immune to fire” or “on hit: Toughness or paralysed for 1 round”.'}
          </p>
        )}
      </div>
      <div className="columns">
        <Select label="Side" options={sides} {...bind('joining')} />
        {isNew && <Field label="The side’s name" placeholder={newName} {...bind('name')} />}
      </div>
      {waiting && waiting.groups.length + waiting.characters.length + waiting.rooms.length > 0 && (
        <div className="row wrap">
          {waiting.groups.map(({ characterId, names }) => (
            <Button
              key={`group ${characterId}`}
              compact
              icon={Users}
              onClick={() => act('groups.reinforce', { fightId, characterId }).then(close)}
            >
              {listOf(names)} {names.length > 1 ? 'arrive' : 'arrives'}
            </Button>
          ))}
          {waiting.characters.map(({ id, name }) => (
            <Button
              key={`character ${id}`}
              compact
              onClick={() => act('fight.addCharacter', { fightId, characterId: id }).then(close)}
            >
              {name} joins
            </Button>
          ))}
          {waiting.rooms.map(({ id, label }) => (
            <Button
              key={`room ${id}`}
              compact
              onClick={() => act('fight.addRoom', { fightId, roomId: id, side }).then(close)}
            >
              From {label}
            </Button>
          ))}
        </div>
      )}
      <ChoiceList className={styles.bestiary} aria-label="Bestiary">
        {kinds.length === 0 && (
          <li className="dim">
            Nothing in the bestiary goes by that name, so the line alone will describe them.
          </li>
        )}
        {kinds.map((kind) => (
          <ChoiceButton key={kind.id} note={kind.abilities} onClick={() => pick(kind)}>
            <span>
              <b>{kind.name}</b> <span className="dim small">{kind.detail}</span>
            </span>
          </ChoiceButton>
        ))}
      </ChoiceList>
    </FormDialog>
  );
}
