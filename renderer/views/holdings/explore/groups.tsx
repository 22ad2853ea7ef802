import { Gem, Split } from 'lucide-react';
import { useState } from 'react';
import type { GroupsView, GroupView } from '#shared/contract/groups';
import { capitalised, listOf } from '#shared/words';
import { useAction } from '../../../actions/bindings';
import { act, send } from '../../../data/commands';
import { go } from '../../../data/position';
import { useData } from '../../../data/queries';
import { Pill } from '../../../ui/badges';
import { ActionKey, Button, IconButton } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { showDialog, useClose } from '../../../ui/dialog';
import { FormDialog } from '../../../ui/form';
import { Menu } from '../../../ui/menu';
import { Section } from '../../../ui/view';
import { useChosen } from './chosen';
import styles from './groups.module.css';
import { MemberChecks } from './member-checks';
import { Step } from './step';

function LeaveThem({ characterIds }: { characterIds: number[] }) {
  const close = useClose();
  async function leave() {
    if (await act('groups.split', { characterIds, go: false })) close();
  }
  useAction('split.wait', leave);
  return <Button action="split.wait">They wait here</Button>;
}

function SplitDialog({ members, first }: Pick<GroupsView, 'members'> & { first: number | null }) {
  const [characterIds, setIds] = useState(first ? [first] : []);
  return (
    <FormDialog
      title="Who leaves the others?"
      submit={() => send('groups.split', { characterIds, go: true })}
      action="They go on"
      focusAction
      foot={<LeaveThem characterIds={characterIds} />}
    >
      <MemberChecks members={members} ids={characterIds} onChange={setIds} />
    </FormDialog>
  );
}

export function SplitButton() {
  const members = useData('groups.view', {}).data?.members ?? [];
  const { characterId } = useChosen();
  const canSplit = members.length > 1;
  useAction(
    'groups.split',
    canSplit && (() => showDialog(<SplitDialog members={members} first={characterId} />)),
  );
  return canSplit && <IconButton icon={Split} label="Split the party" action="groups.split" />;
}

async function take(characterId: number | null): Promise<void> {
  const holdingId = (await act('groups.take', { characterId }))?.value;
  go({ roomId: null, ...(holdingId && { holdingId }) });
}

function GroupChip({ group, isNext }: { group: GroupView; isNext: boolean }) {
  const { characterId, mark, names, inHand, where } = group;
  const who = listOf(names);
  return (
    <li className={classes('row', styles.group, inHand && styles.inHand)}>
      <button
        type="button"
        className="row"
        title={who}
        aria-current={inHand}
        onClick={() => take(characterId)}
      >
        <span className={styles.mark} aria-hidden>
          {mark}
        </span>
        <b className="clip">
          {names.length > 2 ? `${names[0]} and ${names.length - 1} more` : who}
        </b>
        <span className="dim clip">{capitalised(where)}</span>
        {group.hasTrove && <Gem size={14} aria-label="With the Trove" />}
        {!inHand && group.hasCompany && <Pill tone="red">Not alone</Pill>}
        {!inHand && group.isLit && <Pill tone="gold">Light</Pill>}
        {isNext && <ActionKey of="groups.next" />}
      </button>
      {!inHand && (
        <Menu
          label={`More for ${who}`}
          items={[['Bring them here at once', () => act('groups.gather', { characterId })]]}
        />
      )}
    </li>
  );
}

/** A group that has nobody on their feet can only wait for another. */
export function Helpless() {
  const { groups = [], members = [] } = useData('groups.view', {}).data ?? {};
  if (groups.length === 0 || members.some(({ canBear }) => canBear)) return null;
  return (
    <Section title="Nobody here can go on" className="panel">
      <div className="row">
        <Step kind="helpless" run={() => take(null)}>
          Run the next group
        </Step>
      </div>
    </Section>
  );
}

/** Nothing, until the party splits. */
export function Groups() {
  const groups = useData('groups.view', {}).data?.groups ?? [];
  useAction('groups.next', groups.length > 0 && (() => take(null)));
  const next = groups[(groups.findIndex(({ inHand }) => inHand) + 1) % groups.length];
  return (
    groups.length > 0 && (
      <ul className="row wrap" aria-label="Groups">
        {groups.map((group) => (
          <GroupChip key={group.characterId} group={group} isNext={group === next} />
        ))}
      </ul>
    )
  );
}
