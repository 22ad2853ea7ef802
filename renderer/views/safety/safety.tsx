import { useEffect } from 'react';
import type { AppState } from '#shared/contract/app';
import type { HeldText, TroubleKind } from '#shared/contract/safety';
import { useAction } from '../../actions/bindings';
import { isBusy, onceSettled } from '../../data/bridge';
import { act, offerUndo } from '../../data/commands';
import { retryFailedQueries } from '../../data/queries';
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

const PASSING: TroubleKind[] = ['full', 'busy', 'readOnly'];
const RESEND_EVERY_MS = 3000;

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
    if (!canSave) return;
    retryFailedQueries();
    void resendUnsaved({ fromBefore: false });
  }, [canSave]);

  // Nothing tells of a disk that has room again, or of a lock that has been let go.
  const mayPass = trouble?.isOpen && PASSING.includes(trouble.kind);
  useEffect(() => {
    if (!mayPass) return undefined;
    const resend = () => isBusy() || resendUnsaved({ fromBefore: false });
    const timer = setInterval(resend, RESEND_EVERY_MS);
    return () => clearInterval(timer);
  }, [mayPass]);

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
