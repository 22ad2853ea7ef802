import { Fragment } from 'react';
import type { CharacterCard } from '#shared/contract/party';
import { woundsByName } from '#shared/sheet-words';
import { capitalised, count, number } from '#shared/words';
import { openSheet } from '../../data/position';
import { HitsBar, HitsCount, Pill, Portrait } from '../../ui/badges';
import { Check, toggled } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { ConditionPills } from '../../widgets/effects/conditions';
import { Hunger } from './hunger';
import styles from './roster-table.module.css';

const GROUPS: [string, (c: CharacterCard) => boolean][] = [
  ['', (c) => c.status === 'active' && !c.hireling],
  ['Hirelings', (c) => c.status === 'active' && c.hireling],
  ['Left behind', (c) => c.status === 'left behind'],
  ['Benched', (c) => c.status === 'benched'],
  ['Retired', (c) => c.status === 'retired'],
  ['Dead', (c) => c.status === 'dead'],
];

const isTick = (target: EventTarget) =>
  target instanceof Element && target.closest('label') !== null;

interface Ticking {
  ticked: number[];
  onTick(ids: number[]): void;
}

function Member({ c, ticked, onTick }: Ticking & { c: CharacterCard }) {
  const alive = c.status !== 'dead';
  const armour = [c.armour !== 'none' && c.armour, c.shield && 'shield'].filter(Boolean).join(', ');
  return (
    <tr className={styles.member} onClick={({ target }) => !isTick(target) && openSheet(c.id)}>
      <th scope="row">
        <div className="row">
          <Check
            className={styles.tick}
            label={`Select ${c.name}`}
            disabled={!alive}
            value={ticked.includes(c.id)}
            onChange={(on) => onTick(toggled(ticked, c.id, on))}
          />
          <Portrait {...c} className="wide-only" />
          <div className="grow">
            <button type="button" className="name clip">
              {c.name}
            </button>
            <div className="dim small">{[c.title, c.player].filter(Boolean).join(' · ')}</div>
          </div>
        </div>
      </th>
      <td className={styles.number}>{c.tier}</td>
      <td>
        <HitsCount {...c} />
        <HitsBar {...c} hits={alive ? c.hits : 0} />
      </td>
      <td className={styles.number}>{number(c.fc)}</td>
      <td className="small">{capitalised(armour) || <span className="dim">None</span>}</td>
      <td className={styles.number}>
        {c.maxMana > 0 ? `${c.mana} / ${c.maxMana}` : <span className="dim">–</span>}
      </td>
      <td className={classes('wide-only', styles.number, styles.wide)}>{number(c.thalers)}</td>
      <td>
        <div className="row wrap">
          {alive && c.down && <Pill tone="red">Down</Pill>}
          {alive && (
            <ConditionPills of={{ type: 'character', id: c.id }} conditions={c.conditions} />
          )}
          {alive && <Hunger hunger={c.hunger} />}
          {woundsByName(alive ? c.wounds : []).map(({ label, same }) => (
            <Pill
              key={label}
              tone="red"
              title={same
                .map(({ effect, lasts }) => [effect, lasts].filter(Boolean).join(', '))
                .join('\n')}
            >
              {label}
            </Pill>
          ))}
          {alive && c.levelsWaiting > 0 && <Pill tone="gold">Level waiting</Pill>}
          {alive && c.lettersOwed > 0 && (
            <Pill tone="gold">{count(c.lettersOwed, 'letter')} to place</Pill>
          )}
          {alive && c.spellsOwed > 0 && (
            <Pill tone="gold">{count(c.spellsOwed, 'spell')} to pick</Pill>
          )}
        </div>
      </td>
    </tr>
  );
}

export function RosterTable({ characters, ...ticking }: Ticking & { characters: CharacterCard[] }) {
  return (
    <table className={styles.roster} aria-label="Roster">
      <thead>
        <tr className="caption">
          <th className={styles.who}>Character</th>
          <th className={styles.number}>Tier</th>
          <th className={styles.health}>Hits</th>
          <th className={styles.number}>FC</th>
          <th className={styles.armour}>Armour</th>
          <th className={classes(styles.number, styles.wide)}>Mana</th>
          <th className={classes('wide-only', styles.number, styles.wide)}>Thalers</th>
          <th>State</th>
        </tr>
      </thead>
      <tbody>
        {GROUPS.map(([title, belongs]) => (
          <Fragment key={title}>
            {title && characters.some(belongs) && (
              <tr>
                <th className={classes('caption', styles.group)} scope="rowgroup">
                  {title}
                </th>
              </tr>
            )}
            {characters.filter(belongs).map((c) => (
              <Member key={c.id} c={c} {...ticking} />
            ))}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}
