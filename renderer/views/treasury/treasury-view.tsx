import { Download, Gem, Split } from 'lucide-react';
import { useState } from 'react';
import type { CharacterCard, GearView, Roster } from '#shared/contract/party';
import { count, number } from '#shared/words';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Field } from '../../ui/form';
import { Menu } from '../../ui/menu';
import { SidePanel, View } from '../../ui/view';
import { GearSection } from '../../widgets/goods/gear-section';
import { ThalersSection } from '../../widgets/goods/thalers-section';
import { Hirelings } from '../../widgets/town/hirelings';
import { FoundGoods } from './found-goods';
import { type Account, LedgerTable } from './ledger-table';
import { Recurring } from './recurring';
import { ShareDialog } from './share-dialog';
import styles from './treasury-view.module.css';

function CharactersOwn({ characterId, party }: { characterId: number; party: CharacterCard[] }) {
  const { data: sheet } = useData('character.sheet', { characterId });
  return (
    sheet && (
      <div className="columns">
        <ThalersSection characterId={characterId} thalers={sheet.thalers} party={party} />
        <GearSection characterId={characterId} gear={sheet.gear} party={party} />
      </div>
    )
  );
}

function PartysOwn({
  roster: { purse, characters },
  stash,
}: {
  roster: Roster;
  stash: GearView[];
}) {
  return (
    <div className="columns">
      <ThalersSection characterId={null} thalers={purse} party={characters} />
      <GearSection characterId={null} gear={stash} party={characters} />
    </div>
  );
}

interface PursesProps {
  roster: Roster;
  chosen: Account;
  choose: (account: Account) => void;
}

function Purses({ roster: { characters, purse }, chosen, choose }: PursesProps) {
  const inAll = characters.reduce((sum, c) => sum + c.thalers, purse);
  const isShown = (c: CharacterCard) => c.status === 'active' || c.id === chosen;
  const others = characters.filter((c) => !isShown(c));
  const purses: { id: Account; name: string; thalers: number }[] = [
    { id: 'party', name: 'The party', thalers: purse },
    ...characters.filter(isShown),
    { id: 'everyone', name: 'Everyone', thalers: inAll },
  ];
  return (
    <fieldset className={styles.purses} aria-label="Purses">
      {purses.map(({ id, name, thalers }) => (
        <button
          key={id}
          type="button"
          className={classes('card', id === chosen && 'chosen')}
          aria-pressed={id === chosen}
          title={name}
          onClick={() => choose(id)}
        >
          <span className="dim small clip">{name}</span>
          <b className={classes('clip', thalers < 0 && 'bad')}>{number(thalers)}</b>
        </button>
      ))}
      {others.length > 0 && (
        <Menu
          label={`${count(others.length, 'other')}: benched, retired and dead`}
          className="card dim small"
          items={others.map((c) => [
            `${c.name} (${c.status}): ${count(c.thalers, 'thaler')}`,
            () => choose(c.id),
          ])}
        >
          {count(others.length, 'other')}…
        </Menu>
      )}
    </fieldset>
  );
}

export default function TreasuryView() {
  const { data: roster } = useData('party.roster', {});
  const { data: stash } = useData('party.stash', {});
  const [picked, choose] = useState<Account>('party');
  const [words, setWords] = useState('');
  if (!roster || !stash) return null;
  const isGone = typeof picked === 'number' && roster.characters.every(({ id }) => id !== picked);
  const chosen = isGone ? 'party' : picked;

  return (
    <View
      title="Treasury"
      subtitle="Who has what, and why"
      tools={
        <>
          <Button icon={Download} action="export.ledger">
            Export
          </Button>
          <Button icon={Split} onClick={() => showDialog(<ShareDialog purse={roster.purse} />)}>
            Share out
          </Button>
          <Button icon={Gem} action="plunder.bring">
            Bring a Trove to safety
          </Button>
        </>
      }
      top={
        <Field
          bare
          autoFocus
          type="search"
          data-filter
          label="Find goods"
          name="words"
          placeholder="Who has it? Type the name of any goods"
          value={words}
          onChange={setWords}
        />
      }
    >
      {words.trim() ? (
        <FoundGoods words={words} party={roster.characters} />
      ) : (
        <>
          <Purses roster={roster} chosen={chosen} choose={choose} />
          {chosen === 'party' && <PartysOwn roster={roster} stash={stash} />}
          {typeof chosen === 'number' && (
            <CharactersOwn key={chosen} characterId={chosen} party={roster.characters} />
          )}
          <LedgerTable holder={chosen} />
        </>
      )}
      <SidePanel>
        <Hirelings />
        <Recurring />
      </SidePanel>
    </View>
  );
}
