import { createElement, Fragment } from 'react';
import type { Phrase, PlayersFight, PlayersUnit } from '#shared/contract/players-screen';
import { PHASE_NAMES } from '#shared/terms';
import { listOf, number } from '#shared/words';
import { classes } from '../../ui/classes';
import styles from './fight.module.css';

/** The least height of a row and of what it may add, in ems. The text shrinks until all fit. */
const [ROW, TAGS, FIGURES] = [1.75, 0.9, 2.2];
const IN_ONE_COLUMN = 12;
const WITH_FIGURES = 4;
const MOST_FIGURES = 40;

export function Turn({ fight: { round, phase, phases, toAct, later } }: { fight: PlayersFight }) {
  const [first, ...rest] = toAct;
  return (
    <section aria-label="The turn" className={styles.turn}>
      <ol>
        {phases.map((each) => (
          <li key={each} aria-current={each === phase ? 'step' : undefined}>
            {PHASE_NAMES[each]}
          </li>
        ))}
      </ol>
      <p className="dim clamp">
        Round {round}
        {first && ' · '}
        <b>{first}</b>
        {rest.length > 0 && `, then ${listOf(rest)}`}
      </p>
      {later.length > 0 && (
        <p className={classes('dim clamp', styles.later)}>Later this round: {listOf(later)}</p>
      )}
    </section>
  );
}

/** A disc for each, which says from across a room what the words beside it do. */
function Figures({ figures }: Pick<PlayersUnit, 'figures'>) {
  return (
    <p aria-hidden className={styles.figures}>
      {[...figures.entries()].map(([at, health]) => (
        <i key={at} data-health={health} />
      ))}
    </p>
  );
}

interface UnitProps {
  unit: PlayersUnit;
  friendly: boolean;
  hasFigures: boolean;
}

function Unit({ unit, friendly, hasFigures }: UnitProps) {
  const { name, state, health, figures, conditions, acting, out } = unit;
  return (
    <li className={classes(styles.unit, out && styles.out)} aria-current={acting}>
      <div>
        <p className="name clip">{name}</p>
        <p className={classes('clip', styles.conditions)}>
          {[...(friendly ? ['ally'] : []), ...conditions].join(', ')}
        </p>
      </div>
      <span className={classes('dim clamp', styles.state)}>{state}</span>
      {hasFigures && figures.length <= MOST_FIGURES && <Figures figures={figures} />}
      {health !== null && <i style={{ width: `${health * 100}%` }} />}
    </li>
  );
}

/** Everyone who has no card: the foes, and then any allies. */
export function Foes({ fight, large }: { fight: PlayersFight; large?: boolean }) {
  const rows = fight.sides
    .toSorted((a, b) => Number(a.friendly) - Number(b.friendly))
    .flatMap(({ units, friendly }) =>
      units.flatMap((unit) => (unit.hasCard ? [] : { unit, friendly })),
    );
  const columns = rows.length > IN_ONE_COLUMN ? 2 : 1;
  const hasFigures = Boolean(large) && rows.length <= WITH_FIGURES;
  const heights = rows.map(
    ({ unit, friendly }) =>
      ROW + (friendly || unit.conditions.length > 0 ? TAGS : 0) + (hasFigures ? FIGURES : 0),
  );
  // Two columns share their rows, and each row is as high as the higher of its two.
  const need =
    columns === 1
      ? heights.reduce((sum, height) => sum + height, 0)
      : Math.ceil(rows.length / 2) * Math.max(...heights);
  const most = (large ? 1.8 : 1) * (columns === 1 ? 1 : 0.7);
  return (
    <div className={classes(styles.foes, large && styles.large)}>
      <ul
        aria-label="Foes and allies"
        style={{
          fontSize: `min(${most}em, 100cqh / ${Math.max(1, need)})`,
          gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
        }}
      >
        {[...rows.entries()].map(([at, row]) => (
          <Unit key={at} {...row} hasFigures={hasFigures} />
        ))}
      </ul>
    </div>
  );
}

function piece(part: Phrase[number]) {
  if ('plain' in part) return part.plain;
  if ('strong' in part) return <b>{part.strong}</b>;
  return <b className={classes(styles.die, !part.counts && styles.spare)}>{number(part.die)}</b>;
}

const spoken = (phrase: Phrase) =>
  createElement(Fragment, null, ...phrase.flatMap((part) => [piece(part), ' ']));

export function LastRoll({ fight: { lastRoll: roll, flurry } }: { fight: PlayersFight }) {
  return (
    roll && (
      <section aria-label="The last roll" className={styles.roll}>
        {flurry.length > 0 && (
          <div className={styles.flurry}>
            {[...flurry.entries()].map(([at, told]) => (
              <p key={at} className="clip">
                {spoken(told)}
              </p>
            ))}
          </div>
        )}
        <p className="clamp">{spoken(roll.told)}</p>
        {roll.dice.length > 0 && <p className="dim">{spoken(roll.dice)}</p>}
      </section>
    )
  );
}
