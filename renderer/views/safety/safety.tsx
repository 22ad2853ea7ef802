import './safety.css';
import { useEffect } from 'react';
import type { AppState } from '#shared/contract/app';
import { useAction } from '../../actions/bindings';
import { onceSettled } from '../../data/bridge';
import { resendUnsaved, strandUnsaved, useUnsaved } from '../../data/unsaved';
import { showDialog } from '../../ui/dialog';
import { onDemand } from '../../ui/on-demand';
import { errand, saveCopy } from './errands';
import { TroubleBar } from './trouble-bar';
import { useWorking } from './use-working';

const BackupsDialog = onDemand(() => import('./backups-dialog'));

export function Safety({ state: { opened, trouble } }: { state: AppState }) {
  const canSave = !trouble?.isOpen || trouble.kind === 'noBackup';
  const isAtRisk = useUnsaved(({ texts }) => texts.length > 0) || trouble?.isAtRisk;

  const { doing, work } = useWorking();

  useAction('backups', () => showDialog(<BackupsDialog />));
  useAction(
    'campaign.copy',
    opened !== null && (() => work('Saving a copy and checking it…', saveCopy)),
  );

  useEffect(() => {
    if (opened === null) return undefined;
    onceSettled(() => requestIdleCallback(() => errand('backups.begin', {}), { timeout: 2000 }));
    return strandUnsaved;
  }, [opened]);

  useEffect(() => {
    if (canSave) void resendUnsaved();
  }, [canSave]);

  useEffect(() => {
    if (!isAtRisk) return undefined;
    const hold = (event: Event) => event.preventDefault();
    window.addEventListener('beforeunload', hold);
    return () => window.removeEventListener('beforeunload', hold);
  }, [isAtRisk]);

  return (
    <>
      <TroubleBar trouble={trouble} />
      {doing && (
        <p className="notice copying" role="status">
          {doing}
        </p>
      )}
    </>
  );
}
