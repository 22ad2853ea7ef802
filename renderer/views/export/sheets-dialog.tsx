import { useState } from 'react';
import type { CharacterCard } from '#shared/contract/party';
import type { PlayersSheets } from '#shared/contract/players';
import { count } from '#shared/words';
import { type Sent, send } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Check, toggled } from '../../ui/choices';
import { Dialog, useClose } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { savePdf } from '../../ui/pdf';
import { PaperSheet } from './paper-sheet';
import styles from './sheets-dialog.module.css';

function SheetsForm({ party, first }: { party: CharacterCard[]; first: number | null }) {
  const close = useClose();
  const idsOf = (keep: (c: CharacterCard) => boolean) => party.filter(keep).map(({ id }) => id);
  const active = idsOf(({ status }) => status === 'active');
  const [ids, setIds] = useState(
    first !== null && party.some(({ id }) => id === first) ? [first] : active,
  );

  async function gather(): Promise<Sent<PlayersSheets>> {
    if (ids.length === 0) return { kind: 'refused', sentence: 'Tick at least one character.' };
    return send('sheets.forPlayers', { characterIds: idsOf(({ id }) => ids.includes(id)) });
  }

  function save({ campaign, night, date, sheets }: PlayersSheets) {
    close();
    const asOf = [campaign, `Game night ${night}`, date].filter(Boolean).join(' · ');
    const pages = [...sheets.entries()].map(([at, sheet]) => (
      <PaperSheet key={at} sheet={sheet} asOf={asOf} />
    ));
    void savePdf((sheets.length === 1 && sheets[0]?.name) || 'Character sheets', false, pages);
  }

  return (
    <Form submit={gather} onDone={save} action={`Save ${count(ids.length, 'sheet')}…`} focusAction>
      <div className="row wrap">
        <Button compact onClick={() => setIds(active)}>
          Active party
        </Button>
        <Button compact onClick={() => setIds(idsOf(() => true))}>
          Everyone
        </Button>
        <Button compact onClick={() => setIds([])}>
          Nobody
        </Button>
      </div>
      <fieldset className={styles.sheets} aria-label="Characters">
        {party.map(({ id, name, status }) => (
          <Check key={id} value={ids.includes(id)} onChange={(on) => setIds(toggled(ids, id, on))}>
            <span className="clip">{name}</span>
            {status !== 'active' && <span className="dim small nowrap">{status}</span>}
          </Check>
        ))}
      </fieldset>
    </Form>
  );
}

export default function SheetsDialog({ characterId }: { characterId: number | null }) {
  const party = useData('party.roster', {}).data?.characters.toSorted(
    (a, b) => Number(b.status === 'active') - Number(a.status === 'active'),
  );
  return (
    party && (
      <Dialog title="Character sheets as PDF" light>
        {party.length > 0 ? (
          <SheetsForm party={party} first={characterId} />
        ) : (
          <p>There is nobody to print yet. Make a character in the Party view first.</p>
        )}
      </Dialog>
    )
  );
}
