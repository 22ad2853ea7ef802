import { Crosshair, EyeOff, Swords } from 'lucide-react';
import type { CombatantView, UnitView } from '#shared/contract/combat';
import { act } from '../../data/commands';
import { Button, classes, IconButton } from '../../ui/button';
import { showDialog } from '../../ui/dialog';
import { HitsBar, HitsCount, Pill } from '../../ui/marks';
import { useInView } from '../../ui/use-in-view';
import { useSteady } from '../../ui/use-steady';
import { Cell } from './cell';
import { CombatantDialog } from './combatant-dialog';
import { aimAt, resolveGroup } from './fight-commands';
import { isInReach, type Tracking } from './focus';

interface UnitProps {
  unit: UnitView;
  foe: boolean;
  tracking: Tracking;
  /** Those whom a click makes the actor's target. */
  aimable: Set<number>;
}

export function Single({ unit, c, foe, tracking, aimable }: UnitProps & { c: CombatantView }) {
  const { fight, setFocus } = tracking;
  const acting = fight.turn?.actorId === c.id;
  const out = c.standing !== 'up';
  return (
    <article
      ref={useInView(acting)}
      aria-label={c.name}
      className={classes(
        'card unit',
        acting && 'chosen',
        fight.turn?.targetIds.includes(c.id) && 'targeted',
        out && (foe || c.hits > 0 ? 'out' : 'fallen'),
      )}
      onContextMenu={() => showDialog(<CombatantDialog fightId={fight.id} id={c.id} />)}
    >
      <div className="row">
        <button
          type="button"
          className="name clip"
          onClick={() => setFocus({ id: c.id, alone: true })}
        >
          {c.name}
        </button>
        <span className="dim small clip">{unit.title}</span>
        <span className="dim small clip aim" title={c.intent}>
          {c.intent}
        </span>
        {aimable.has(c.id) && (
          <IconButton
            icon={Crosshair}
            label={`Target ${c.name}`}
            onClick={() => aimAt(tracking, [c.id])}
          />
        )}
        <HitsCount {...c} />
      </div>
      <HitsBar {...c} foe={foe} />
      <div className="row wrap">
        <span className="dim small clip detail" title={unit.detail}>
          {unit.detail}
        </span>
        {c.engagedWith.length > 0 && (
          <span className="dim small row nowrap" title={unit.engagement}>
            <Swords size={13} role="img" aria-label={unit.engagement} />
            {c.engagedWith.length > 1 ? c.engagedWith.length : c.engagedWith[0]?.name}
          </span>
        )}
        {c.tags.map((tag) => (
          <Pill key={tag.text} tone={tag.tone}>
            {tag.text}
          </Pill>
        ))}
      </div>
      {!out && unit.monsters?.block.abilities && (
        <p className="dim small">{unit.monsters.block.abilities}</p>
      )}
    </article>
  );
}

/** What is true of several members, said once: "Asleep, 2 rounds ×4". */
function sharedTags(members: CombatantView[]) {
  const tags = members
    .filter((c) => c.standing === 'up')
    .flatMap((c) => c.tags.filter((tag) => tag.tone !== 'green' && tag.text !== 'Acting'));
  return [...Map.groupBy(tags, (tag) => tag.text)].map(([text, same]) => ({
    text,
    tone: same[0]?.tone,
    count: same.length,
  }));
}

export function Group({ unit, tracking, aimable }: UnitProps) {
  const { fight, setFocus } = tracking;
  const { members, dueId } = unit;
  const up = members.filter((c) => c.standing === 'up');
  const actorId = fight.turn?.actorId;
  const acting = members.some(({ id }) => id === actorId);
  const targeted = members.some(({ id }) => fight.turn?.targetIds.includes(id));
  const leadId = dueId ?? (up[0] ?? members[0])?.id;
  const hidden = up.filter((c) => c.hidden).map(({ id }) => id);
  const remark = unit.engagement || unit.monsters?.block.abilities;
  const first = fight.sides
    .flatMap((side) => side.units)
    .find((other) => other.members.length > 1 && other.dueId);
  const pick = useSteady((id: number) =>
    aimable.has(id) ? aimAt(tracking, [id]) : setFocus({ id, alone: true }),
  );
  const more = useSteady((id: number) =>
    showDialog(<CombatantDialog fightId={fight.id} id={id} />),
  );
  return (
    <article
      ref={useInView(acting || targeted)}
      aria-label={unit.name}
      className={classes('card unit', acting && 'chosen', up.length === 0 && 'out')}
    >
      <div className="row">
        <button
          type="button"
          className="name clip"
          onClick={() => leadId && setFocus({ id: leadId, alone: false })}
        >
          {unit.name}
        </button>
        <span
          className="dim small grow clip"
          title={`${unit.detail}. ${unit.monsters?.block.abilities}`}
        >
          {unit.title} · {unit.detail}
        </span>
        <span className="hits nowrap">
          <b>{up.filter((c) => c.hits > 0).length}</b>{' '}
          <span className="dim">of {members.length} up</span>
        </span>
      </div>
      {(up.length > 0 || members.some(isInReach) || acting) && (
        <div className={classes('cells', members.length > 8 && 'dense')}>
          {members.map((c) => (
            <Cell
              key={c.id}
              c={c}
              engaged={c.engagedWith.some(({ id }) => id === actorId)}
              targeted={fight.turn?.targetIds.includes(c.id) ?? false}
              chosen={c.id === actorId}
              onPick={pick}
              onMore={more}
            />
          ))}
        </div>
      )}
      {up.length > 0 && (
        <p className="dim small engagement" title={remark}>
          {remark}
        </p>
      )}
      {up.length > 0 && (
        <div className="row wrap group-foot">
          {sharedTags(members).map(({ text, tone, count }) => (
            <Pill key={text} tone={tone}>
              {text}
              {count < up.length && ` ×${count}`}
            </Pill>
          ))}
          {hidden.length > 0 && (
            <Button
              compact
              icon={EyeOff}
              onClick={() => act('fight.adjust', { fightId: fight.id, ids: hidden, hidden: false })}
            >
              Reveal
            </Button>
          )}
          {dueId && (
            <Button
              compact
              hint={(fight.turn?.group?.due ? acting : unit === first) ? 'A' : undefined}
              onClick={() => resolveGroup(tracking, dueId)}
            >
              Resolve all
            </Button>
          )}
        </div>
      )}
    </article>
  );
}
