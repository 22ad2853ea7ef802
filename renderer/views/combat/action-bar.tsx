import { type ReactNode, useState } from 'react';
import type { TurnView } from '#shared/contract/combat';
import { isPartySide } from '#shared/domain/fight';
import { PHASE_NAMES } from '#shared/terms';
import { listOf, percent, saveNeeds } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { runAction } from '../../actions/keys';
import { beginFight } from '../../data/begin-fight';
import { act } from '../../data/commands';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { FaceKeys } from '../../ui/face-keys';
import { Menu } from '../../ui/menu';
import { Odds, OddsFor } from '../../ui/odds';
import styles from './action-bar.module.css';
import { resolveGroup, reveal, rollForMe, takeTurnWithDie } from './fight-commands';
import type { Tracking } from './focus';

interface BarProps {
  title: string;
  note?: ReactNode;
  odds?: TurnView['odds'];
  saves?: TurnView['saves'];
  wounds?: TurnView['wounds'];
  reminders?: string[];
  /** The gold button, which Enter also presses. */
  step: [label: string, run: () => unknown];
  before?: ReactNode;
  children?: ReactNode;
}

function Saves({ saves }: Pick<TurnView, 'saves'>) {
  const distinct = new Map(saves.map((one) => [`${one.save} ${one.needs} ${one.whom}`, one]));
  return (
    saves.length > 0 && (
      <p className={classes('dim small clamp', styles.saves)}>
        {[...distinct].map(([key, { save, whom, needs, chance }]) => (
          <span key={key}>
            {save} <b>{saveNeeds(needs)}</b> ({percent(chance)}) for {whom}
          </span>
        ))}
      </p>
    )
  );
}

function Bar({
  title,
  note,
  odds = [],
  saves = [],
  wounds = [],
  reminders = [],
  step: [label, run],
  before,
  children,
}: BarProps) {
  useAction('fight.go', run);
  return (
    <section className={classes('card stack', styles.actionBar)} aria-label="Action">
      <div>
        <div className="row baseline">
          <h2 className="grow clip" title={title}>
            {title}
          </h2>
          <p className="nowrap">
            <Odds of={odds} />
          </p>
        </div>
        <p className="dim small">{note}</p>
        {reminders.length > 0 && <p className="warning small clamp">{reminders.join(' · ')}</p>}
        <Saves saves={saves} />
        <OddsFor people={wounds} lead="Critical wound for " />
      </div>
      <div className="row wrap">
        {before}
        <Button gold action="fight.go">
          {label}
        </Button>
        {children}
      </div>
    </section>
  );
}

function Changes({ turn, running }: { turn: TurnView; running: boolean }) {
  const able = turn.options.length > 0;
  return (
    <div className="row wrap push">
      {able && turn.targets !== 'none' && <Button action="fight.target">Target</Button>}
      {able && <Button action="fight.other">Action</Button>}
      {running && (
        <Button action="fight.nextPhase" aria-label="Next phase">
          Next<span className="wide-only"> phase</span>
        </Button>
      )}
      <Menu
        label={`More for ${turn.name}`}
        items={[
          ['Hits, range, cover and more…', 'fight.details'],
          turn.canAct && turn.isAttack && ['Roll for this one alone', 'fight.single'],
          turn.canAct && turn.isAttack && ['Enter a miss', 'fight.miss'],
          turn.canAct && ['Pass', 'fight.pass'],
          ['Act earlier in the phase', 'fight.earlier'],
          ['Act later in the phase', 'fight.later'],
        ]}
      />
    </div>
  );
}

function Turn({ tracking, turn }: { tracking: Tracking; turn: TurnView }) {
  const { fight, focus, setFocus } = tracking;
  const { die, group, refusal } = turn;
  const changes = <Changes turn={turn} running={fight.status === 'running'} />;
  const { title, odds, saves, wounds, reminders } = turn;
  const shown = { title, odds, saves, wounds, reminders };
  if (refusal || !turn.canAct) {
    return (
      <Bar {...shown} note={refusal ?? turn.working} step={['Back', () => setFocus(null)]}>
        {turn.canAct && <Button onClick={() => rollForMe(tracking, true)}>Act now anyway</Button>}
        {changes}
      </Bar>
    );
  }
  const attacks = fight.attackersDue === 1 ? turn.attacksLeft : fight.attackersDue;
  const [due, by] = !focus && turn.isAttack ? [attacks, null] : [group?.due ?? 0, turn.actorId];
  const together = due > 1 && !focus?.alone && !turn.mutual;
  const dice = die && (
    <fieldset className="row wrap" aria-label={`${die.who}’s ${die.expression}`}>
      {die.keypad ? (
        <FaceKeys sides={die.keypad.sides} onFace={(face) => takeTurnWithDie(tracking, face)} />
      ) : (
        <Button onClick={() => takeTurnWithDie(tracking, null)}>Type the die</Button>
      )}
    </fieldset>
  );
  return (
    <Bar
      {...shown}
      note={
        <>
          {turn.lostTarget && (
            <b className="warning">{turn.lostTarget}, so this is a new target. </b>
          )}
          {die && (
            <b>
              {die.who}’s {die.expression} ·{' '}
            </b>
          )}
          {turn.working}
        </>
      }
      before={dice}
      step={
        together
          ? [`Resolve all ${due}`, () => resolveGroup(tracking, by)]
          : [turn.verb, () => rollForMe(tracking)]
      }
    >
      {turn.isAttack && <Button action="fight.outcome">Outcome</Button>}
      {changes}
    </Bar>
  );
}

export function ActionBar(tracking: Tracking) {
  const { fight, focus, setFocus } = tracking;
  const { id: fightId, turn, idle } = fight;
  // A stalemate, or a fight among others, can be played on past its verdict.
  const [playingOn, setPlayingOn] = useState(false);
  const verdict = turn && (focus || playingOn) ? null : fight.verdict;
  if (turn && !verdict) return <Turn tracking={tracking} turn={turn} />;

  if (fight.status === 'prepared') {
    return fight.sides.some((side) => !isPartySide(side) && side.units.length > 0) ? (
      <Bar
        title="The fight is prepared"
        note="Everyone has a sensible first action. Click a name to change it."
        step={['Begin the fight', () => beginFight('fight.begin', { fightId })]}
      >
        <Button action="fight.surprise">Surprise</Button>
        <Button action="fight.rules">Rules of this fight</Button>
      </Bar>
    ) : (
      <Bar
        title="Who are they fighting?"
        note="Pick from the bestiary, or type a line such as “4 goblins level 1 bow light armour”."
        step={['Add foes', () => runAction('fight.add')]}
      />
    );
  }
  if (verdict) {
    const { ambushers, loot } = fight;
    return (
      <Bar
        title={verdict}
        note={
          <>
            {fight.needsAid && 'Ten minutes’ aid will bring the fallen round. '}
            {loot.length > 0 && `Loot: ${listOf(loot)}.`}
          </>
        }
        step={
          ambushers.length > 0
            ? [`Reveal the ${ambushers.length} in hiding`, () => reveal(fightId, ambushers)]
            : [
                loot.length > 0 ? 'End fight and take the loot' : 'End fight',
                () => act('fight.end', { fightId, loot: true }),
              ]
        }
      >
        {loot.length > 0 && <Button action="fight.end">Leave the loot</Button>}
        {fight.needsAid && (
          <Button onClick={() => act('fight.end', { fightId, aid: false })}>End without aid</Button>
        )}
        <Button
          className="push"
          onClick={() => {
            setPlayingOn(true);
            if (!turn) runAction('fight.nextPhase');
          }}
        >
          Play on
        </Button>
      </Bar>
    );
  }
  return (
    <Bar
      title={`Nobody is left to act in ${PHASE_NAMES[fight.phase]}`}
      note={
        idle.length > 0
          ? `${listOf(idle.map(({ name }) => name))} can still act this round.`
          : 'Drops and critical wounds take effect as the phase ends.'
      }
      wounds={fight.wounds}
      step={[`On to ${fight.next}`, () => runAction('fight.nextPhase')]}
    >
      {idle.map(({ id, name }) => (
        <Button key={id} onClick={() => setFocus({ id, alone: true })}>
          Choose for {name}
        </Button>
      ))}
    </Bar>
  );
}
