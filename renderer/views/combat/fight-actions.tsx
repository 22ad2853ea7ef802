// The tracker's keys. The action bar binds the one step that Enter takes.

import type { ActionOption, SideView } from '#shared/contract/combat';
import type { Action } from '#shared/domain/fight';
import { PHASE_NAMES } from '#shared/terms';
import { number } from '#shared/words';
import { useAction, useDigits } from '../../actions/bindings';
import { act, warn } from '../../data/commands';
import { complain } from '../../data/notices';
import { Dialog, showDialog } from '../../ui/dialog';
import { Picker } from '../../ui/picker';
import { RuleList } from '../../widgets/house-rules/rule-list';
import { AddFoes } from './add-foes';
import { CombatantDialog } from './combatant-dialog';
import { OutcomeDialog, SpellTargets, useFightSelection } from './entry-dialogs';
import {
  aimAt,
  declare,
  resolveGroup,
  rollForMe,
  takeTurn,
  takeTurnWithDie,
} from './fight-commands';
import { dueGroupId, moraleOdds, subjectIds, type Tracking, targetsFor } from './focus';
import { FrontagePicker } from './frontage-picker';
import { WithdrawDialog } from './withdraw-dialog';

function pickOption(tracking: Tracking, options: ActionOption[]) {
  const { turn } = tracking.fight;
  const who = subjectIds(tracking).length > 1 ? turn?.group?.name : turn?.name;
  const choices = options.map((option, id) => ({
    id,
    label: option.label,
    note:
      option.refusal ??
      [option.current && 'Now', option.note, PHASE_NAMES[option.phase]].filter(Boolean).join(' · '),
    run: () => declare(tracking, option),
  }));
  showDialog(<Picker title={`${who} will…`} choices={choices} />);
}

function pickTarget(tracking: Tracking) {
  const { fight } = tracking;
  if (fight.turn?.targets === 'many') return showDialog(<SpellTargets tracking={tracking} />);
  const { foes, others } = targetsFor(fight);
  const ids = subjectIds(tracking);
  const choices = [...foes, ...others].map((c) => ({
    id: c.id,
    label: c.name,
    note: [
      `${number(c.hits)} of ${c.maxHits} Hits`,
      c.engagedWith.some(({ id }) => id === fight.turn?.actorId) && 'engaged',
    ]
      .filter(Boolean)
      .join(' · '),
    run: () => aimAt(tracking, [c.id], ids),
  }));
  const spread = { id: 0, label: 'Spread out over the enemy', run: () => aimAt(tracking, [], ids) };
  const who = ids.length > 1 ? fight.turn?.group?.name : fight.turn?.name;
  return showDialog(
    <Picker
      title={`Target for ${who}`}
      choices={ids.length > 1 ? [spread, ...choices] : choices}
    />,
  );
}

function useTurnActions(tracking: Tracking): void {
  const { fight, focus, setFocus } = tracking;
  const { id: fightId, turn } = fight;
  const ids = subjectIds(tracking);
  const acts = turn?.canAct === true;
  const attacks = acts && turn.isAttack;
  const units = fight.sides.flatMap((side) => side.units);

  const keypad = acts && turn.die?.keypad;
  useDigits(keypad && ((face) => takeTurnWithDie(tracking, face)));
  useAction('fight.single', acts && (() => rollForMe(tracking)));
  useAction('fight.outcome', attacks && (() => showDialog(<OutcomeDialog tracking={tracking} />)));
  useAction('fight.miss', attacks && (() => takeTurn(tracking, {}, 'miss')));
  const waiting = units
    .flatMap((unit) => unit.members)
    .filter((c) => ids.includes(c.id) && !c.acted)
    .map(({ id }) => id);
  useAction(
    'fight.pass',
    acts &&
      waiting.length > 0 &&
      (() => act('fight.pass', { fightId, ids: waiting }).then(() => setFocus(null))),
  );
  const groupId = dueGroupId(fight);
  useAction('fight.group', groupId ? () => resolveGroup(tracking, groupId) : null);

  const options = turn?.options ?? [];
  const declares = (action: Action) => {
    const fitting = options.filter((option) => option.action === action);
    const open = fitting.filter((option) => !option.refusal);
    // Pressing a weapon's key again takes the next weapon.
    const next = open[(open.findIndex((option) => option.current) + 1) % open.length];
    if (fitting.length === 0)
      return options.length > 0 && (() => complain(`${turn?.name} has nothing to ${action} with.`));
    return () =>
      next && (action !== 'cast' || open.length === 1)
        ? declare(tracking, next)
        : pickOption(tracking, fitting);
  };
  useAction('fight.attack', declares('attack'));
  useAction('fight.shoot', declares('shoot'));
  useAction('fight.move', declares('move'));
  useAction('fight.cast', declares('cast'));
  useAction('fight.other', options.length > 0 && (() => pickOption(tracking, options)));

  const aims = turn && turn.targets !== 'none' && options.length > 0;
  const cycleTarget = (by: number) => {
    const { foes } = targetsFor(fight);
    const next = foes.at(
      (foes.findIndex(({ id }) => id === turn?.targetIds[0]) + by) % foes.length,
    );
    return next && aimAt(tracking, [next.id]);
  };
  useAction('fight.target', aims && (() => pickTarget(tracking)));
  useAction('fight.nextTarget', aims && (() => cycleTarget(1)));
  useAction('fight.previousTarget', aims && (() => cycleTarget(-1)));

  const actor = units.flatMap((unit) => unit.members).find(({ id }) => id === turn?.actorId);
  const nudge = (by: number) =>
    actor && act('fight.adjust', { fightId, ids, modifier: actor.settings.modifier + by });
  useAction('fight.harder', attacks && (() => nudge(-1)));
  useAction('fight.easier', attacks && (() => nudge(1)));
  useAction(
    'fight.rank',
    actor && (() => act('fight.adjust', { fightId, ids, rank: actor.rear ? 'front' : 'rear' })),
  );
  useAction(
    'fight.details',
    turn &&
      (() =>
        showDialog(<CombatantDialog fightId={fightId} id={turn.actorId} whole={!focus?.alone} />)),
  );

  const reorder = (by: -1 | 1) => {
    if (turn) setFocus(focus ?? { id: turn.actorId, alone: false });
    return act('fight.reorder', { fightId, ids: turn?.group?.ids ?? ids, by });
  };
  useAction('fight.earlier', turn && (() => reorder(-1)));
  useAction('fight.later', turn && (() => reorder(1)));

  const pick = (by: number) => {
    const at = units.findIndex((unit) => unit.members.some(({ id }) => id === turn?.actorId));
    const unit = units.at(at < 0 ? Math.min(0, by) : (at + by) % units.length);
    const id =
      unit?.dueId ?? (unit?.members.find((c) => c.standing === 'up') ?? unit?.members[0])?.id;
    if (id) setFocus({ id, alone: false });
  };
  useAction('fight.down', () => pick(1));
  useAction('fight.up', () => pick(-1));
  useAction('fight.unfocus', focus && (() => setFocus(null)));
}

export function useFightActions(tracking: Tracking): void {
  const { fight, setFocus } = tracking;
  const fightId = fight.id;
  const running = fight.status === 'running';
  useTurnActions(tracking);

  const pickSide =
    (title: string, run: (side: SideView) => unknown, note = (_: SideView) => '') =>
    () =>
      showDialog(
        <Picker
          title={title}
          choices={fight.sides
            .filter((side) => side.units.length > 0)
            .map((side) => ({ id: side.id, label: side.name + note(side), run: () => run(side) }))}
        />,
      );
  useAction(
    'fight.surprise',
    pickSide('Who has the surprise?', ({ id }) => act('fight.surprise', { fightId, sideId: id })),
  );
  useAction(
    'fight.morale',
    running &&
      pickSide(
        'Who is outmatched?',
        ({ id }) => act('fight.morale', { fightId, sideId: id }),
        moraleOdds,
      ),
  );
  useAction(
    'fight.surrender',
    running &&
      pickSide('Who surrenders?', ({ id }) => act('fight.surrender', { fightId, sideId: id })),
  );
  useAction('fight.withdraw', running && (() => showDialog(<WithdrawDialog fight={fight} />)));

  useAction(
    'fight.nextPhase',
    running &&
      (() =>
        act('fight.endPhase', { fightId })
          .then(warn)
          .then(() => setFocus(null))),
  );
  useAction('fight.end', running && (() => act('fight.end', { fightId })));
  useAction('fight.add', () => showDialog(<AddFoes fight={fight} />));
  useAction('fight.frontage', () => showDialog(<FrontagePicker fight={fight} />));
  useFightSelection(tracking);
  useAction('fight.rules', () =>
    showDialog(
      <Dialog title={`Rules of ${fight.name}`} wide>
        <p className="dim">These apply to this fight alone. A reset takes the campaign’s rule.</p>
        <div className="stack">
          <RuleList
            fightId={fightId}
            sections={['Combat', 'Optional rules', 'Tasks', 'Characters']}
          />
        </div>
      </Dialog>,
    ),
  );
}
