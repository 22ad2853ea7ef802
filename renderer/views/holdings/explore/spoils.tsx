import { Coins, Gem } from 'lucide-react';
import { count, listOf } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { showDialog } from '../../../ui/dialog';
import { Menu } from '../../../ui/menu';
import { Section } from '../../../ui/view';
import { BearersDialog } from './bearers';
import { Step } from './step';

function LootHere({ roomId, words }: { roomId: number; words: string[] }) {
  const members = useData('groups.view', {}).data?.members ?? [];
  const take = (characterId: number | null) => act('loot.take', { roomId, characterId });
  useAction('loot.take', () => take(null));
  return (
    <Section title="Loot is here" className="panel">
      <b>{listOf(words)}</b>
      <div className="row">
        <Step kind="loot" icon={Coins} action="loot.take" run={() => take(null)}>
          Take the loot
        </Step>
        <Menu
          label="Give the loot to somebody"
          items={members.map(({ id, name }) => [`${name} takes it`, () => take(id)])}
        />
      </div>
    </Section>
  );
}

/** The loot and any Trove that lie where the group stands. */
export function Spoils({ holdingId }: { holdingId: number }) {
  const { loot, troves = [] } = useData('explore.spoils', { holdingId }).data ?? {};
  return (
    <>
      {loot && <LootHere {...loot} />}
      {troves.map(({ id, name, value, isFromElsewhere }) => (
        <Section key={id} title="The Trove is here" className="panel">
          <b>
            {count(value, 'thaler')}
            {isFromElsewhere && `, from ${name}`}
          </b>
          <div className="row wrap">
            <Step kind="trove" icon={Gem} run={() => act('trove.take', { id })}>
              Take the Trove
            </Step>
            <Button onClick={() => showDialog(<BearersDialog troveId={id} />)}>Bearers…</Button>
          </div>
        </Section>
      ))}
    </>
  );
}
