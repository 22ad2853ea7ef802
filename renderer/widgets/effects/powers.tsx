// Casting a spell, and using the action of an item, a technique or a monster.
import { useState } from 'react';
import type { PowerView } from '#shared/contract/effects';
import type { Output } from '#shared/contract/index';
import { keyOf, type Subject } from '#shared/subject';
import { capitalised } from '#shared/words';
import { act, type Sent, send } from '../../data/commands';
import { notify } from '../../data/notices';
import { openFight } from '../../data/position';
import { useData } from '../../data/queries';
import { Check } from '../../ui/choices';
import { showDialog } from '../../ui/dialog';
import { FormDialog } from '../../ui/form';
import { type Choice, Picker } from '../../ui/picker';
import { subjectsOf, useChooser } from './chooser';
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
  const whom = targets ? ` on ${chosen.length || 'nobody'}` : '';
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

const choiceOf = (selection: Selection) => (view: PowerView, id: number) =>
  ({
    id,
    label: `${view.userName}: ${view.name}`,
    note: view.refusal ?? view.summary,
    run: () =>
      view.identifies
        ? showDialog(<ItemList {...{ view, selection }} />)
        : aimOrUse({ view, selection }),
  }) satisfies Choice;

const TITLE = 'Cast a spell, or use an item or ability';

function PowerList({ selection }: { selection: Selection }) {
  const { data: powers = [] } = useData('power.list', selection);
  const keys = selection.chosen.map(keyOf);
  const rank = ({ user, refusal }: PowerView) =>
    (keys.includes(keyOf(user)) ? 0 : 2) + (refusal ? 1 : 0);
  const choices = powers.toSorted((a, b) => rank(a) - rank(b)).map(choiceOf(selection));
  return <Picker title={TITLE} placeholder="Its name, or whose it is" choices={choices} />;
}

export const showPowersAtHand = (selection: Selection): void =>
  showDialog(<PowerList selection={selection} />);

/** One spell, or what one item can do. With nothing to choose between, it goes straight on. */
export async function showPowers(wanted: { user: Subject; gearId?: number; spellId?: number }) {
  const { user, gearId, spellId } = wanted;
  const selection = { ...currentSelection(), chosen: [user] };
  const choices = ((await act('power.list', selection))?.value ?? [])
    .filter((view) => keyOf(view.user) === keyOf(user))
    .filter((view) => gearId === undefined || view.gearId === gearId)
    .filter(
      ({ power }) => spellId === undefined || ('spellId' in power && power.spellId === spellId),
    )
    .map(choiceOf(selection));
  if (choices.length === 1) choices[0]?.run();
  else showDialog(<Picker title={TITLE} choices={choices} />);
}
