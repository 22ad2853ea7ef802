import { createElement, Fragment } from 'react';
import type { Phrase, PlayersFight, PlayersUnit } from '#shared/contract/players-screen';
import { PHASE_NAMES } from '#shared/terms';
import { listOf, number } from '#shared/words';
import { classes } from '../../ui/classes';
import styles from './fight.module.css';

/** So many rows fit at full size. More are smaller, and then take two columns. */
const AT_FULL_SIZE = 5.5;
const IN_ONE_COLUMN = 10;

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

function Unit({ unit, friendly }: { unit: PlayersUnit; friendly: boolean }) {
  const { name, state, health, conditions, acting, out } = unit;
  return (
    <li className={classes(styles.unit, out && styles.out)} aria-current={acting}>
      <div>
        <p className="name clip">{name}</p>
        <p className={classes('clip', styles.conditions)}>
          {[...(friendly ? ['ally'] : []), ...conditions].join(', ')}
        </p>
      </div>
      <span className={classes('dim clamp', styles.state)}>{state}</span>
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
  const size = Math.min(1, AT_FULL_SIZE / Math.ceil(rows.length / columns)) * (large ? 1.8 : 1);
  return (
    <ul
      aria-label="Foes and allies"
      className={classes(styles.foes, large && styles.large)}
      style={{ fontSize: `${size}em`, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
    >
      {[...rows.entries()].map(([at, row]) => (
        <Unit key={at} {...row} />
      ))}
    </ul>
  );
}

function piece(part: Phrase[number]) {
  if ('plain' in part) return part.plain;
  if ('strong' in part) return <b>{part.strong}</b>;
  return <b className={classes(styles.die, !part.counts && styles.spare)}>{number(part.die)}</b>;
}

const spoken = (phrase: Phrase) =>
  createElement(Fragment, null, ...phrase.flatMap((part) => [piece(part), ' ']));

export function LastRoll({ roll }: { roll: PlayersFight['lastRoll'] }) {
  return (
    roll && (
      <section aria-label="The last roll" className={styles.roll}>
        <p className="clamp">{spoken(roll.told)}</p>
        {roll.dice.length > 0 && <p className="dim">{spoken(roll.dice)}</p>}
      </section>
    )
  );
}
