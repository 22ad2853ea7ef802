import { useState } from 'react';
import type { BorneTrove } from '#shared/contract/groups';
import { listOf } from '#shared/words';
import { act, send } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { classes } from '../../../ui/classes';
import { showDialog } from '../../../ui/dialog';
import { FormDialog } from '../../../ui/form';
import { Menu } from '../../../ui/menu';
import styles from './groups.module.css';
import { MemberChecks } from './member-checks';

export function BearersDialog({ troveId: id }: { troveId: number }) {
  const { members = [], troves = [] } = useData('groups.view', {}).data ?? {};
  const able = members.filter(({ canBear }) => canBear);
  const now = troves.find((trove) => trove.id === id)?.bearers.map((bearer) => bearer.id) ?? [];
  const [ticked, setTicked] = useState<number[] | null>(null);
  const bearerIds = ticked ?? now.filter((bearerId) => able.some((one) => one.id === bearerId));
  return (
    <FormDialog
      title="Who bears the Trove?"
      submit={() => send('trove.take', { id, bearerIds })}
      action="They bear it"
      focusAction
    >
      <MemberChecks members={able} ids={bearerIds} onChange={setTicked} />
    </FormDialog>
  );
}

function bearersInWords({ bearers, byAll }: BorneTrove): string {
  return byAll ? 'everyone' : listOf(bearers.map(({ name }) => name));
}

/** For this Holding's Trove, and any other that the group in hand has brought along. */
export function Bearers({ troveId }: { troveId: number | undefined }) {
  const troves = useData('groups.view', {}).data?.troves ?? [];
  return troves
    .filter(({ id, inHand }) => inHand || id === troveId)
    .map((trove) => {
      const { id, name, inHand } = trove;
      const words = `${id === troveId ? 'Borne' : `The Trove of ${name} is borne`} by ${bearersInWords(trove)}`;
      return (
        <Menu
          key={id}
          label={words}
          className={classes('link clip', styles.bearers)}
          items={[
            inHand && ['Change the bearers…', () => showDialog(<BearersDialog troveId={id} />)],
            ['Drop it where they stand', () => act('trove.drop', { id })],
            ['It is lost', () => act('trove.update', { id, state: 'hidden', roomId: null })],
          ]}
        >
          {words}
        </Menu>
      );
    });
}
