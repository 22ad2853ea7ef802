import { type ReactNode, useState } from 'react';
import type { LevelPreview, Track } from '#shared/contract/advancement';
import { WAY_NAMES, WAYS } from '#shared/terms';
import { listOf, percent, signed } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { go } from '../../data/position';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { optionsOf, Segments } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Section } from '../../ui/view';
import { LettersOwed, SpellChoices } from '../../widgets/characters/level-choices';
import styles from './level-panel.module.css';

interface ChangeProps {
  title: string;
  from?: ReactNode;
  children: ReactNode;
}

function Change({ title, from, children }: ChangeProps) {
  return (
    <div className="row">
      <dt className="nowrap">{title}</dt>
      <dd>
        {from !== undefined && <span className="dim">{from} › </span>}
        <b>{children}</b>
      </dd>
    </div>
  );
}

function Preview({ preview }: { preview: LevelPreview }) {
  const { tier, fc, saves, chances, maxHits } = preview;
  const [least, most] = [chances[0]?.total, chances.at(-1)?.total];
  const tallest = Math.max(...chances.map(({ chance }) => chance));
  return (
    <>
      <dl className={styles.changes}>
        <Change title="Tier" from={tier[0]}>
          {tier[1]}
        </Change>
        <Change title="Fighting Capability" from={fc[0]}>
          {fc[1]}
        </Change>
        <Change title="Saves" from={signed(saves[0])}>
          {signed(saves[1])}
        </Change>
        <Change title="Gains">{listOf(preview.grants)}</Change>
        <Change title="Hits" from={maxHits}>
          {preview.hitDice}, at least {least}
        </Change>
      </dl>
      <div
        className={styles.spread}
        role="img"
        aria-label={`New maximum Hits, from ${least} to ${most}`}
      >
        {chances.map(({ total, chance }) => (
          <div
            key={total}
            className={total === preview.guaranteedHits ? styles.least : undefined}
            title={`${total}: ${percent(chance)}`}
            style={{ height: `${(chance / tallest) * 100}%` }}
          />
        ))}
      </div>
      <p className={classes('row dim small', styles.spreadLegend)}>
        <span>{least}</span> chance of each new total <span>{most}</span>
      </p>
    </>
  );
}

export function LevelPanel({ track }: { track: Track }) {
  const { id: characterId, name, level } = track;
  const [way, setWay] = useState(track.usualWay);
  const { data: preview } = useData('level.preview', { characterId, way });
  const owes = track.lettersOwed + track.spellsOwed > 0;
  const { data: sheet } = useData('character.sheet', owes ? { characterId } : null);

  function take() {
    go({ trackId: characterId });
    return act('level.take', { characterId, way });
  }
  useAction('level.go', track.earned > level && take);

  return (
    <>
      {sheet && (
        <Section title={`${name}, level ${level}`} className={classes('panel', styles.owed)}>
          {sheet.spellsOwed > 0 && <SpellChoices sheet={sheet} />}
          {sheet.lettersOwed > 0 && <LettersOwed sheet={sheet} />}
        </Section>
      )}
      {preview && (!owes || track.earned > level) && (
        <Section title={`${name}, level ${level} to ${level + 1}`} className="panel">
          <Segments
            bare
            label="Way"
            options={optionsOf(WAYS, WAY_NAMES)}
            value={way}
            onChange={setWay}
          />
          <Preview preview={preview} />
          {track.earned > level && (
            <Button gold action="level.go">
              Roll Hits for level {level + 1}
            </Button>
          )}
        </Section>
      )}
    </>
  );
}
