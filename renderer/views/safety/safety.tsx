import { useEffect } from 'react';
import type { AppState } from '#shared/contract/app';
import type { HeldText } from '#shared/contract/safety';
import { useAction } from '../../actions/bindings';
import { onceSettled } from '../../data/bridge';
import { act, offerUndo } from '../../data/commands';
import {
  detachUnsaved,
  isOnlyInMemory,
  loadUnsaved,
  resendUnsaved,
  useUnsaved,
} from '../../data/unsaved';
import { showDialog } from '../../ui/dialog';
import { onDemand } from '../../ui/on-demand';
import { useQuitGuard } from '../../ui/use-quit-guard';
import { fileCall, saveCopy } from './file-calls';
import styles from './safety.module.css';
import { TroubleBar } from './trouble-bar';
import { useWorking } from './use-working';

const BackupsDialog = onDemand(() => import('./backups-dialog'));

async function saveHeld(request: HeldText['request']): Promise<boolean> {
  const done = await act('typing.save', request);
  if (done) offerUndo('Saved what you typed');
  return done !== null;
}

export function Safety({ state: { opened, trouble } }: { state: AppState }) {
  const canSave = !trouble?.isOpen || trouble.kind === 'noBackup';
  const isAtRisk = useUnsaved(isOnlyInMemory) || trouble?.isAtRisk;

  const { doing, work } = useWorking();

  useAction('backups', () => showDialog(<BackupsDialog />));
  useAction(
    'campaign.copy',
    opened !== null && (() => work('Saving a copy and checking it…', saveCopy)),
  );

  useEffect(() => {
    if (opened === null) return undefined;
    onceSettled(() => requestIdleCallback(() => fileCall('backups.begin', {}), { timeout: 2000 }));
    void loadUnsaved(opened, saveHeld);
    return detachUnsaved;
  }, [opened]);

  useEffect(() => {
    if (canSave) void resendUnsaved({ fromBefore: false });
  }, [canSave]);

  useQuitGuard(Boolean(isAtRisk), () => 'The top of the window offers ways to keep it.');

  return (
    <>
      <TroubleBar trouble={trouble} />
      {doing && (
        <p className={styles.copying} role="status">
          {doing}
        </p>
      )}
    </>
  );
}
