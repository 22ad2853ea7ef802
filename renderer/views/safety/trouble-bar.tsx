import { Hourglass, TriangleAlert, X } from 'lucide-react';
import type { Trouble } from '#shared/contract/safety';
import { runAction } from '../../actions/keys';
import { onceSettled } from '../../data/bridge';
import { act } from '../../data/commands';
import { useUnsaved } from '../../data/unsaved';
import { Button, IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { Progress } from '../../ui/progress';
import { fileCall, restore, saveCopy, tellNowIn, whenMade } from './file-calls';
import { MendingReport } from './mending-report';
import styles from './trouble-bar.module.css';
import { UnsavedText } from './unsaved-text';
import { useWorking } from './use-working';

type Remedy = [label: string, run: () => Promise<unknown>];

const keepMine = async () => tellNowIn(await fileCall('file.keepMine', {}));
const retry: Remedy = ['Try again', () => fileCall('file.retry', {})];
const find: Remedy = ['Find the file…', () => act('app.open', {})];
const elsewhere: Remedy = [
  'Carry on in a copy…',
  async () => tellNowIn(await fileCall('file.saveCopy', { carryOn: true })),
];
const mend: Remedy = [
  'Mend a copy',
  async () => {
    const mending = (await fileCall('file.mend', {}))?.value;
    // Not sooner, since opening a campaign closes every dialog.
    if (mending) onceSettled(() => showDialog(<MendingReport {...mending} />));
  },
];
const theirs: Remedy = ['Open the other version', () => fileCall('file.openTheirs', {})];
const others: Remedy = ['All backups…', async () => runAction('backups')];

/** The likeliest comes first. */
function remediesFor({ kind, isOpen, isAtRisk, backup }: Trouble): Remedy[] {
  const fromBackup: Remedy[] = backup
    ? [[`Restore the last good backup (${whenMade(backup)})`, () => restore(backup)]]
    : [];
  if (kind === 'damaged') return [mend, ...fromBackup, others];
  if (kind === 'checking') return [];
  const fallback = backup ? fromBackup : [others];
  if (!isOpen && kind === 'gone') return [find, ...fallback];
  if (!isOpen && (kind === 'foreign' || kind === 'newer')) return fallback;
  if (!isOpen) return kind === 'full' ? [retry] : [retry, ...fromBackup];
  if (kind === 'noBackup') return [retry, ['Save a copy…', saveCopy]];
  if (isAtRisk) return [elsewhere, retry];
  if (kind === 'gone') return [['Save it again and carry on', keepMine], find, elsewhere];
  if (kind === 'replaced') return [['Keep both and carry on in mine', keepMine], theirs];
  return [retry, elsewhere];
}

function Explanation({ trouble }: { trouble: Trouble }) {
  const { doing, work } = useWorking();
  const canDismiss = trouble.isOpen ? trouble.kind === 'noBackup' : trouble.kind !== 'checking';
  return (
    <div className="row wrap">
      <p className="grow">{trouble.sentence}</p>
      {doing ??
        remediesFor(trouble).map(([label, run], index) => (
          <Button key={label} compact gold={index === 0} onClick={() => work('Working…', run)}>
            {label}
          </Button>
        ))}
      {canDismiss && (
        <IconButton icon={X} label="Dismiss" onClick={() => fileCall('file.dismiss', {})} />
      )}
    </div>
  );
}

/** Not a dialog, so that a key meant for the game can never choose between two versions of it. */
export function TroubleBar({ trouble }: { trouble: Trouble | null }) {
  const hasUnsaved = useUnsaved(({ texts }) => texts.length > 0);
  if (!trouble && !hasUnsaved) return null;
  const isWaiting = trouble?.kind === 'checking';
  const Sign = isWaiting ? Hourglass : TriangleAlert;

  return (
    // The attribute keeps it readable and clickable while a dialog is open.
    <div
      className={classes('row top', styles.trouble, isWaiting && styles.calm)}
      role="alert"
      aria-label="Trouble"
      data-react-aria-top-layer
    >
      <Sign size={18} aria-hidden />
      <div className="stack tight grow">
        {trouble && <Explanation trouble={trouble} />}
        {isWaiting && !trouble.isOpen && (
          <p className="dim">
            This happens only once, and a campaign of many years can take a minute or two. It opens
            by itself when it is ready.
          </p>
        )}
        {isWaiting && <Progress aria-label="Working" />}
        <UnsavedText isBlocked={Boolean(trouble?.isOpen)} />
      </div>
    </div>
  );
}
