import { ChevronLeft, Dices } from 'lucide-react';
import { useRef } from 'react';
import type { CharacterCard, Sheet } from '#shared/contract/party';
import { STATUSES } from '#shared/terms';
import { useAction } from '../../actions/bindings';
import { act, offerUndo, send } from '../../data/commands';
import { go, openSheet, openTrack } from '../../data/position';
import { useData } from '../../data/queries';
import { PillButton, Portrait } from '../../ui/badges';
import { Button } from '../../ui/button';
import { optionsOf, Select } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { bytesOf } from '../../ui/picture-files';
import { Section, View } from '../../ui/view';
import { DeathBanner } from '../../widgets/characters/death-banner';
import { TaskRoll } from '../../widgets/characters/task-roll';
import { GearSection } from '../../widgets/goods/gear-section';
import { ThalersSection } from '../../widgets/goods/thalers-section';
import { Backlinks } from '../../widgets/journal/backlinks';
import { LinkedText } from '../../widgets/journal/linked-text';
import { HiredFor } from '../../widgets/town/hirelings';
import { TermsDialog } from '../../widgets/town/terms-dialog';
import styles from './sheet-view.module.css';
import { SpellsSection } from './spells-section';
import { TasksSection } from './tasks-section';
import { editTechniques, TechniquesSection } from './techniques-section';
import { Timeline } from './timeline';
import { Vitals } from './vitals';
import { WoundsSection } from './wounds-section';

const PORTRAIT_PIXELS = 512;

/** A photograph is scaled down. What cannot be drawn goes as it is, to be refused by name. */
async function portraitBytes(file: File): Promise<Uint8Array<ArrayBuffer>> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return new Uint8Array();
  const scale = Math.min(1, PORTRAIT_PIXELS / Math.min(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return bytesOf(await canvas.convertToBlob({ type: 'image/webp', quality: 0.9 }));
}

function PortraitPicker({ sheet }: { sheet: Sheet }) {
  const input = useRef<HTMLInputElement>(null);
  const take = async (file: File | undefined) =>
    file &&
    act('character.setPortrait', { characterId: sheet.id, bytes: await portraitBytes(file) });
  return (
    <>
      <button
        type="button"
        className={styles.portraitPicker}
        aria-label="Choose a portrait"
        title="Choose a portrait, or drop one here"
        onClick={() => input.current?.click()}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          void take(event.dataTransfer.files[0]);
        }}
      >
        <Portrait {...sheet} />
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept="image/*"
        onChange={(event) => {
          void take(event.target.files?.[0]);
          event.target.value = '';
        }}
      />
    </>
  );
}

function Tabs({ id, party }: { id: number; party: CharacterCard[] }) {
  return (
    <nav className="row wrap" aria-label="Sheets">
      <Button compact icon={ChevronLeft} onClick={() => go({ sheetId: null })}>
        Roster
      </Button>
      {party
        .filter((c) => c.status === 'active' || c.id === id)
        .map((c) => (
          <PillButton
            key={c.id}
            tone={c.id === id ? 'gold' : 'plain'}
            aria-current={c.id === id}
            onClick={() => openSheet(c.id)}
          >
            {c.name}
          </PillButton>
        ))}
    </nav>
  );
}

async function removeCharacter(characterId: number): Promise<void> {
  const done = await act('character.remove', { characterId });
  if (done) offerUndo(done.value);
}

function OpenSheet({ sheet, party }: { sheet: Sheet; party: CharacterCard[] }) {
  const characterId = sheet.id;
  useAction('character.roll', () => showDialog(<TaskRoll sheet={sheet} />));
  return (
    <View
      headClassName={styles.sheetHead}
      lead={<PortraitPicker sheet={sheet} />}
      title={
        <Inline
          label="Name"
          value={sheet.name}
          save={(name) => send('character.update', { characterId, name })}
        />
      }
      subtitle={
        <>
          {sheet.title} · Tier {sheet.tier} · {sheet.hireling ? 'hireling of' : 'played by'}{' '}
          <Inline
            label="Player"
            placeholder="whom?"
            value={sheet.player}
            save={(player) => send('character.update', { characterId, player })}
          />
          {sheet.hireling && <HiredFor id={characterId} />}
        </>
      }
      tools={
        <>
          <Select
            bare
            label="Status"
            options={optionsOf(STATUSES)}
            value={sheet.status}
            onChange={(status) => act('character.update', { characterId, status })}
          />
          {sheet.levelsWaiting > 0 && (
            <Button onClick={() => openTrack(characterId)}>Take level {sheet.level + 1}</Button>
          )}
          <Button gold icon={Dices} action="character.roll">
            Roll
          </Button>
          <Menu
            label="More for this character"
            items={[
              ['Accomplishments and levels', () => openTrack(characterId)],
              ['Secret Weapon Techniques…', () => editTechniques(sheet)],
              sheet.hireling &&
                ['active', 'benched'].includes(sheet.status) && [
                  'Wage and share…',
                  () => showDialog(<TermsDialog id={characterId} />),
                ],
              [
                sheet.hireling ? 'Turn into a player character' : 'Turn into a hireling',
                () => act('character.update', { characterId, hireling: !sheet.hireling }),
              ],
              sheet.status === 'dead' &&
                sheet.mourned && [
                  'Hand over and replace…',
                  () => act('character.update', { characterId, mourned: false }),
                ],
              sheet.portrait !== null && [
                'Remove the portrait',
                () => act('character.setPortrait', { characterId, bytes: null }),
              ],
              ['Save as PDF…', 'export.sheets'],
              ['Delete', () => removeCharacter(characterId)],
            ]}
          />
        </>
      }
      top={
        <>
          <Tabs id={characterId} party={party} />
          <DeathBanner fightId={null} />
        </>
      }
    >
      <Vitals sheet={sheet} />
      <div className="columns">
        <div className="stack">
          <TasksSection sheet={sheet} />
          <TechniquesSection sheet={sheet} />
          {(sheet.maxMana > 0 || sheet.spells.length > 0) && <SpellsSection sheet={sheet} />}
          <WoundsSection sheet={sheet} />
          <Section title="Notes">
            <LinkedText
              page={{ type: 'character', id: characterId }}
              label="Notes"
              placeholder="Looks, debts, bad luck… Type [[ to link."
              value={sheet.notes}
            />
          </Section>
        </div>
        <div className="stack">
          <GearSection
            characterId={characterId}
            gear={sheet.gear}
            party={party}
            warning={sheet.armourWarning}
          />
          <ThalersSection
            characterId={characterId}
            thalers={sheet.thalers}
            ledger={sheet.ledger}
            party={party}
          />
          <Backlinks subject={{ type: 'character', id: characterId }} />
        </div>
      </div>
      <Timeline characterId={characterId} />
    </View>
  );
}

export default function SheetView({ id, party }: { id: number; party: CharacterCard[] }) {
  const { data: sheet } = useData('character.sheet', { characterId: id });
  return sheet && <OpenSheet key={sheet.id} sheet={sheet} party={party} />;
}
