import { Circle, CircleCheck, Lock, LockOpen, Plus } from 'lucide-react';
import { Fragment, useState } from 'react';
import type { Track } from '#shared/contract/advancement';
import type { Accomplishment } from '#shared/domain/character';
import { MAX_LEVEL, STAT_NAMES, STATS } from '#shared/terms';
import { useAction } from '../../actions/bindings';
import { act, remove, send } from '../../data/commands';
import { go, openSheet } from '../../data/position';
import { Pill } from '../../ui/badges';
import { BUTTON_CLASSES, Button, IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { AddLine, Inline } from '../../ui/inline';
import { Menu } from '../../ui/menu';
import { TextDialog } from '../../ui/text-dialog';
import { useInView } from '../../ui/use-in-view';
import { choosePlan, Plans } from '../../widgets/journal/plans';
import styles from './track-card.module.css';

const LEVELS = Array.from({ length: MAX_LEVEL }, (_, i) => i + 1);

function Levels({ track }: { track: Track }) {
  const waiting = track.earned > track.level ? `, level ${track.earned} earned` : '';
  return (
    <div
      className={styles.levels}
      role="img"
      aria-label={`Level ${track.level} of ${MAX_LEVEL}${waiting}`}
    >
      {LEVELS.map((level) => {
        const ready = level === track.earned && track.tierOpenerId !== null;
        const Gate = ready || level < track.earned ? LockOpen : Lock;
        return (
          <Fragment key={level}>
            <span
              className={classes(
                styles.level,
                level <= track.level ? styles.taken : level <= track.earned && styles.earned,
              )}
            >
              {level}
            </span>
            {track.tierTops.includes(level) && (
              <span className={classes(styles.gate, ready && styles.ready)}>
                <Gate size={14} />
              </span>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}

function Reward({ characterId, id }: { characterId: number; id: number }) {
  return (
    <TextDialog
      title="Spend it on a reward"
      label="The reward"
      name="text"
      placeholder="A title, a manor, a favour owed…"
      action="Spend"
      submit={(text) =>
        send('accomplishment.spend', { characterId, id, spending: { on: 'reward', text } })
      }
    />
  );
}

interface AccomplishmentRowProps {
  characterId: number;
  accomplishment: Accomplishment;
}

function AccomplishmentRow({ characterId, accomplishment }: AccomplishmentRowProps) {
  const ids = { characterId, id: accomplishment.id };
  const fulfilled = accomplishment.fulfilledAt !== null;
  return (
    <li>
      <div className={classes('row', styles.accomplishment)}>
        <IconButton
          icon={fulfilled ? CircleCheck : Circle}
          label={`Fulfilled: ${accomplishment.text}`}
          aria-pressed={fulfilled}
          onClick={() => act('accomplishment.setFulfilled', { ...ids, fulfilled: !fulfilled })}
        />
        <Inline
          full
          whole
          className={accomplishment.spentOn ? 'dim' : undefined}
          label="Accomplishment"
          value={accomplishment.text}
          save={(text) => send('accomplishment.rename', { ...ids, text })}
        />
        {accomplishment.endgame && <Pill tone="blue">Endgame</Pill>}
        {accomplishment.spentOn && (
          <Pill title={accomplishment.reward}>
            {accomplishment.reward && accomplishment.spentOn !== 'reward'
              ? accomplishment.reward
              : 'Spent'}
          </Pill>
        )}
        {fulfilled && !accomplishment.spentOn && (
          <Menu
            label={`Spend ${accomplishment.text}`}
            className={BUTTON_CLASSES.compact}
            items={[
              [
                'On the next level',
                () => act('accomplishment.spend', { ...ids, spending: { on: 'level' } }),
              ],
              ...STATS.map(
                (stat) =>
                  [
                    `On +1 ${STAT_NAMES[stat]}`,
                    () => act('accomplishment.spend', { ...ids, spending: { on: 'stat', stat } }),
                  ] as const,
              ),
              ['On another reward…', () => showDialog(<Reward {...ids} />)],
            ]}
          >
            Spend
          </Menu>
        )}
        <Menu
          label={`More for ${accomplishment.text}`}
          items={[
            ['Link a place or person…', () => choosePlan(accomplishment.id)],
            ['Delete', () => remove(accomplishment.text, 'accomplishment.remove', ids)],
          ]}
        />
      </div>
      <Plans accomplishmentId={accomplishment.id} />
    </li>
  );
}

export function TrackCard({ track, chosen }: { track: Track; chosen: boolean }) {
  const { id: characterId, tierOpenerId } = track;
  const [adding, setAdding] = useState<'plain' | 'endgame' | null>(null);
  const choose = () => go({ trackId: characterId });
  const waiting = track.earned > track.level;
  const owes = track.lettersOwed + track.spellsOwed > 0;

  const isNext = chosen && !waiting && !owes && tierOpenerId !== null;

  function rise(id: number) {
    choose();
    void act('accomplishment.spend', { characterId, id, spending: { on: 'level' } });
  }
  useAction('level.go', isNext && (() => rise(tierOpenerId)));

  return (
    <section
      ref={useInView(chosen)}
      className={classes('card', styles.track, chosen && 'chosen')}
      aria-label={track.name}
      onPointerDown={choose}
    >
      <div className={classes('row', styles.trackHead)}>
        <h2 className="row">
          <button type="button" className="clip" onClick={choose}>
            {track.name}
          </button>
        </h2>
        <span className="dim small nowrap">
          {track.title} · Tier {track.tier}
        </span>
        {track.note && <Pill>{track.note}</Pill>}
        {owes && (
          <Pill tone="gold">{track.spellsOwed > 0 ? 'Spells to pick' : 'Letters to place'}</Pill>
        )}
        <span className="grow" />
        {waiting && !chosen ? (
          <Button onClick={choose}>Take level {track.level + 1}</Button>
        ) : tierOpenerId && !waiting ? (
          <Button
            gold={isNext}
            action={isNext ? 'level.go' : undefined}
            onClick={() => rise(tierOpenerId)}
          >
            Rise to Tier {track.tier + 1}
          </Button>
        ) : (
          <span className={classes('dim', styles.needs)}>{track.needs}</span>
        )}
        <IconButton
          icon={Plus}
          label={`Add an Accomplishment for ${track.name}`}
          onClick={() => setAdding(adding ? null : 'plain')}
        />
        <Menu
          label={`More for ${track.name}`}
          items={[
            ['Open the sheet', () => openSheet(characterId)],
            ['Suggest an Accomplishment', () => act('accomplishment.suggest', { characterId })],
            [
              `Add an Endgame Accomplishment${track.endgameOpen ? '' : ' (level 12)'}`,
              () => setAdding('endgame'),
            ],
            track.earned < MAX_LEVEL && [
              'Grant a level by hand',
              () => act('level.grant', { characterId }),
            ],
          ]}
        />
      </div>
      <Levels track={track} />
      <ul className={styles.accomplishments}>
        {track.accomplishments.map((accomplishment) => (
          <AccomplishmentRow
            key={accomplishment.id}
            characterId={characterId}
            accomplishment={accomplishment}
          />
        ))}
      </ul>
      {(adding || (track.accomplishments.length === 0 && chosen)) && (
        <AddLine
          key={adding}
          label={adding === 'endgame' ? 'Add an Endgame Accomplishment' : 'Add an Accomplishment'}
          name="text"
          autoFocus={adding !== null}
          add={(text, options) =>
            send(
              'accomplishment.add',
              { characterId, text, endgame: adding === 'endgame' },
              options,
            )
          }
        />
      )}
    </section>
  );
}
