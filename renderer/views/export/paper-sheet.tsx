import type { ReactNode } from 'react';
import type { PlayersSheet } from '#shared/contract/players';
import { countedGear } from '#shared/sheet-words';
import { EXPERT, MAX_LEVEL, STAT_NAMES, STATS } from '#shared/terms';
import { capitalised, number, percent, saveNeeds, signed } from '#shared/words';
import { Portrait } from '../../ui/badges';
import { classes } from '../../ui/classes';
import styles from './paper-sheet.module.css';

const upTo = (length: number) => Array.from({ length: Math.max(0, length) }, (_, i) => i + 1);

interface PartProps {
  title: string;
  /** Ruled lines bring it up to this many, and there is always one left for the pencil. */
  lines: number;
  rows: ReactNode[];
  blank?: ReactNode;
}

function Part({ title, lines, rows, blank }: PartProps) {
  return (
    <section>
      <h2>{title}</h2>
      <ul>
        {rows}
        {upTo(Math.max(1, lines - rows.length)).map((line) => (
          <li key={line}>{blank}</li>
        ))}
      </ul>
    </section>
  );
}

function Box({ label, value, note }: { label: string; value: ReactNode; note: ReactNode }) {
  return (
    <div className={styles.box}>
      <h2>{label}</h2>
      <b>{value}</b>
      <small>{note}</small>
    </div>
  );
}

function Expertise({ letters }: { letters: number }) {
  return (
    <span className={styles.letters}>
      {upTo(EXPERT.length).map((place) => (
        <span key={place} className={classes(place <= letters && styles.filled)}>
          {EXPERT[place - 1]}
        </span>
      ))}
    </span>
  );
}

function Powers({ powers }: { powers: PlayersSheet['techniques'] }) {
  return [...powers.entries()].map(([at, { rule, name, left }]) => (
    <span key={at} className={styles.power}>
      {name && <b>{name}. </b>}
      {capitalised(rule)} {left && <b className="nowrap">({left})</b>}
    </span>
  ));
}

function Heading({ sheet: c }: { sheet: PlayersSheet }) {
  const facts = [
    c.title,
    `Tier ${c.tier}`,
    c.hireling && 'Hireling',
    c.status !== 'active' && capitalised(c.status),
    c.player && `Played by ${c.player}`,
  ];
  return (
    <header>
      <Portrait {...c} className={styles.portrait} />
      <div className="grow">
        <h1>{c.name}</h1>
        <p>{facts.filter(Boolean).join(' · ')}</p>
        <p className={styles.levels}>
          {upTo(MAX_LEVEL).map((level) => (
            <span key={level} className={classes(level <= c.level && styles.filled)}>
              {level}
            </span>
          ))}
        </p>
      </div>
    </header>
  );
}

function Numbers({ sheet: c }: { sheet: PlayersSheet }) {
  return (
    <>
      <div className={styles.boxes}>
        {STATS.map((stat) => (
          <Box
            key={stat}
            label={STAT_NAMES[stat]}
            value={c.stats[stat].score}
            note={`${signed(c.stats[stat].modifier)} to rolls`}
          />
        ))}
        <Box label="Hits" value={number(c.hits)} note={`of ${c.maxHits}`} />
        <Box label="FC" value={number(c.fc)} note={`Speed ${c.speed} ft`} />
        <Box
          label="Armour"
          value={<span>{capitalised(c.armour)}</span>}
          note={c.shield ? 'and shield' : 'no shield'}
        />
        {c.maxMana > 0 && <Box label="Mana" value={c.mana} note={`of ${c.maxMana}`} />}
        <Box label="Thalers" value={<span>{number(c.thalers)}</span>} note="in hand" />
      </div>
      <p className={styles.saves}>
        {c.saves.map(({ name, stat, chance, needs }) => (
          <span key={name}>
            <b>{name}</b> <small>{STAT_NAMES[stat]}</small> <b>{saveNeeds(needs)}</b>{' '}
            {percent(chance)}
          </span>
        ))}
      </p>
    </>
  );
}

export function PaperSheet({ sheet: c, asOf }: { sheet: PlayersSheet; asOf: string }) {
  const tick = (done: boolean) => <span className={classes(styles.tick, done && styles.filled)} />;
  const tasks = [...c.tasks.entries()].map(([at, { name, letters, master }]) => (
    <li key={at}>
      <span className="grow">{name}</span>
      {master ? <b>MASTER</b> : <Expertise letters={letters} />}
    </li>
  ));
  const accomplishments = [...c.accomplishments.entries()].map(
    ([at, { name, fulfilled, reward }]) => (
      <li key={at}>
        {tick(fulfilled)}
        <span className="grow">
          {name} <small>{reward}</small>
        </span>
      </li>
    ),
  );
  const wounds = [...[...c.conditions, ...c.wounds].entries()].map(
    ([at, { name, effect, lasts }]) => (
      <li key={at}>
        <span>
          {capitalised(name)} <small>{[effect, lasts].filter(Boolean).join('; ')}</small>
        </span>
      </li>
    ),
  );
  const gear = [...c.gear.entries()].map(([at, item]) => (
    <li key={at}>
      <span>
        {countedGear(item)} <small>{item.remarks}</small>
        <Powers powers={item.powers} />
      </span>
    </li>
  ));
  const spells = [...c.spells.entries()].map(([at, { name, summary, text, spent }]) => (
    <li key={at}>
      {tick(spent)}
      <span className="grow">
        <b>{name}</b> <small>{summary}</small>
        <br />
        {text}
      </span>
    </li>
  ));
  const techniques = [...c.techniques.entries()].map(([at, power]) => (
    <li key={at}>
      <Powers powers={[power]} />
    </li>
  ));
  const style = c.style
    ? [
        <li key="style" className={styles.prose}>
          Style: {c.style}
        </li>,
      ]
    : [];
  return (
    <article className={styles.paper}>
      <Heading sheet={c} />
      <Numbers sheet={c} />
      <div className={styles.paperColumns}>
        <div>
          <Part
            title="Tasks"
            lines={techniques.length > 0 ? 6 : 9}
            rows={tasks}
            blank={<Expertise letters={0} />}
          />
          <Part title="Accomplishments" lines={5} rows={accomplishments} blank={tick(false)} />
          <Part title="Wounds and conditions" lines={3} rows={wounds} />
          {techniques.length > 0 && <Part title="Techniques" lines={0} rows={techniques} />}
        </div>
        <div>
          <Part
            title="Gear"
            lines={(spells.length > 0 ? 9 : 20) - c.gear.flatMap(({ powers }) => powers).length}
            rows={gear}
          />
          {spells.length > 0 && <Part title="Spells, ticked when spent" lines={0} rows={spells} />}
        </div>
      </div>
      <Part title="Notes" lines={4} rows={style} />
      <footer>
        {c.name} · {asOf}
      </footer>
    </article>
  );
}
