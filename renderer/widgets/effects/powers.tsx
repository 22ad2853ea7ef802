// Casting a spell, and using the action of an item, a technique or a monster.
import { useState } from 'react';
import type { PowerView } from '#shared/contract/effects';
import type { Output } from '#shared/contract/index';
import { keyOf, type Subject } from '#shared/subject';
import { capitalised } from '#shared/words';
import { act, type Sent, send } from '../../data/commands';
import { complain, notify } from '../../data/notices';
import { openFight } from '../../data/position';
import { useData } from '../../data/queries';
import { Check } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { FormDialog } from '../../ui/form';
import { Picker } from '../../ui/picker';
import { subjectsOf, useChooser, whomOf } from './chooser';
import { currentSelection, type Selection } from './selection';
import { useTargetOdds } from './target-odds';

interface Props {
  view: PowerView;
  selection: Selection;
  /** The item to identify. */
  gearId?: number | undefined;
}

const isSpell = ({ power }: PowerView) => 'spellId' in power;

const titleOf = (view: PowerView) =>
  `${view.userName} ${isSpell(view) ? 'casts' : 'uses'} ${view.name}`;

function follow({ declaredIn, notice }: Output<'power.use'>): void {
  if (declaredIn) openFight(declaredIn);
  if (notice) notify({ text: notice });
}

function PowerDialog({ view, selection, gearId }: Props) {
  const { user, power, targets, summary, refusal } = view;
  const [now, setNow] = useState(false);
  const canWait = view.inAFight && gearId === undefined;
  const { chosen, fields, submit } = useChooser(
    { ...selection, chosen: targets ?? [] },
    {
      optional: true,
      guessed: targets?.length === 1,
      submit: (some, call): Promise<Sent<Output<'power.use'>>> =>
        send(
          'power.use',
          { user, power, targets: subjectsOf(some), gearId, now },
          { ...call, ...hands },
        ),
    },
  );
  const { table, whoRolls, hands } = useTargetOdds(subjectsOf(chosen), { user, power });
  const isDeclared = canWait && !now;
  const whom = targets ? ` on ${whomOf(chosen)}` : '';
  return (
    <FormDialog
      title={titleOf(view)}
      wide={targets !== null}
      submit={submit}
      onDone={follow}
      action={isDeclared ? 'Make it their action' : `${isSpell(view) ? 'Cast' : 'Use'}${whom}`}
      focusAction={targets === null}
      foot={
        <div className="row wrap grow">
          {canWait && (
            <Check value={now} onChange={setNow}>
              Now, without taking their turn
            </Check>
          )}
          {!isDeclared && whoRolls}
        </div>
      }
    >
      <p className="dim">
        {summary} {refusal && <span className="warning">{refusal}</span>}
      </p>
      {targets && fields}
      {table}
    </FormDialog>
  );
}

function aimOrUse({ view, selection, gearId }: Props): void {
  const { user, power, targets, inAFight } = view;
  if (targets || (inAFight && gearId === undefined))
    showDialog(<PowerDialog {...{ view, selection, gearId }} />);
  else void act('power.use', { user, power, gearId }, { onDone: ({ value }) => follow(value) });
}

function ItemList(props: Props) {
  const { data: items } = useData('power.items', {});
  const choices = items && [
    ...items.map(({ id, name, holder, hidden }) => ({
      id,
      label: capitalised(name),
      note: hidden > 0 ? `${holder} · ${hidden} hidden` : holder,
      run: () => aimOrUse({ ...props, gearId: id }),
    })),
    { id: 0, label: 'No item', run: () => aimOrUse(props) },
  ];
  return <Picker title={`${titleOf(props.view)} on`} choices={choices ?? []} />;
}

const begin = (props: Props): void =>
  props.view.identifies ? showDialog(<ItemList {...props} />) : aimOrUse(props);

function PowerList({ selection }: { selection: Selection }) {
  const { data: powers = [] } = useData('power.list', selection);
  const keys = selection.chosen.map(keyOf);
  const rank = ({ user, refusal }: PowerView) =>
    (keys.includes(keyOf(user)) ? 0 : 2) + (refusal ? 1 : 0);
  const choices = powers
    .toSorted((a, b) => rank(a) - rank(b))
    .map((view, id) => ({
      id,
      label: `${view.userName}: ${view.name}`,
      note: view.refusal ?? view.summary,
      run: () => begin({ view, selection }),
    }));
  return (
    <Picker
      title="Cast a spell, or use an item or ability"
      placeholder="Its name, or whose it is"
      choices={choices}
    />
  );
}

export const showPowersAtHand = (selection: Selection): void =>
  showDialog(<PowerList selection={selection} />);

interface Wanted {
  user: Subject;
  key?: string | undefined;
  spellId?: number;
}

/** Goes straight to one spell, or to the ability with that key. */
export async function showPowers({ user, key, spellId }: Wanted): Promise<void> {
  const selection = { ...currentSelection(), chosen: [user] };
  const view = (await act('power.list', selection))?.value
    .filter((one) => keyOf(one.user) === keyOf(user))
    .find(({ power }) => ('key' in power ? power.key === key : power.spellId === spellId));
  if (view) begin({ view, selection });
  else complain('That cannot be used now.');
}
