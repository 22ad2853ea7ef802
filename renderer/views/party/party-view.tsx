import { Coins, Dices, Earth, PencilLine, Plus } from 'lucide-react';
import { useState } from 'react';
import { count } from '#shared/words';
import { usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Menu } from '../../ui/menu';
import { onDemand } from '../../ui/on-demand';
import { Empty, View } from '../../ui/view';
import { DeathBanner } from '../../widgets/characters/death-banner';
import { EffectButtons } from '../../widgets/effects/actions';
import { useSelection } from '../../widgets/effects/selection';
import { RosterTable } from './roster-table';

const SheetView = onDemand(() => import('./sheet-view'));

const FORMER_LISTED = 10;

export function PartyView() {
  const sheetId = usePosition((position) => position.sheetId);
  const [former, setFormer] = useState<number | null>(FORMER_LISTED);
  const { data: roster } = useData('party.roster', { former, alsoId: sheetId });
  const [tickedIds, setTicked] = useState<number[]>([]);
  const living = roster?.characters.filter(({ status }) => status !== 'dead') ?? [];
  const active = living.filter(({ status }) => status === 'active');
  const ticked = living.filter(({ id }) => tickedIds.includes(id));
  const open = roster?.characters.filter(({ id }) => id === sheetId) ?? [];
  const chosen = [open, ticked].find(({ length }) => length > 0) ?? active;
  useSelection({ chosen: chosen.map(({ id }) => ({ type: 'character', id })) });
  if (!roster) return null;
  const { characters, unlisted, purse, stashed } = roster;
  if (sheetId && characters.some(({ id }) => id === sheetId))
    return <SheetView id={sheetId} party={characters} />;

  const hirelings = active.filter((c) => c.hireling).length;
  const createButtons = (
    <>
      <Button icon={Dices} action="character.random">
        Random
      </Button>
      <Button icon={PencilLine} action="character.enter">
        Type in
      </Button>
      <Button gold icon={Plus} action="character.new">
        New character
      </Button>
    </>
  );

  if (characters.length === 0) {
    return (
      <View
        title="Party"
        subtitle="Nobody yet"
        tools={
          <Button icon={Earth} action="world.new">
            Generate a world
          </Button>
        }
      >
        <Empty
          title="Gather the party"
          text="Make a character step by step, roll one in a single click, or type in one who already lives on paper."
        >
          {createButtons}
        </Empty>
      </View>
    );
  }
  return (
    <View
      title="Party"
      subtitle={`${count(active.length - hirelings, 'active character')}${hirelings > 0 ? ` and ${count(hirelings, 'hireling')}` : ''}`}
      top={<DeathBanner fightId={null} />}
      tools={
        <>
          {createButtons}
          <Menu
            label="More for the party"
            items={[
              ['Random hireling', 'character.hireling'],
              ['Rest for the night', 'clock.rest'],
              ['Start a new scene', 'scene.new'],
            ]}
          />
        </>
      }
    >
      <RosterTable characters={characters} ticked={tickedIds} onTick={setTicked} />
      <div className="row wrap">
        <span className="dim small">
          {ticked.length > 0
            ? `For the ${ticked.length} ticked`
            : 'For the whole party, or tick some'}
        </span>
        <EffectButtons />
      </div>
      <p className="row wrap">
        {unlisted > 0 && (
          <Button onClick={() => setFormer(null)}>Show {unlisted} more retired or dead</Button>
        )}
        <Button icon={Coins} action="go.treasury">
          The party has {count(purse, 'thaler')} and {count(stashed, 'item')} in its treasury
        </Button>
      </p>
    </View>
  );
}
