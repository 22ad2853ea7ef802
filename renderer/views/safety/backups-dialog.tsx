import { Copy, FolderOpen } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { BackedUpCampaign, Backup, BackupReason, Contents } from '#shared/contract/safety';
import { count } from '#shared/words';
import { notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choices';
import { Dialog, DialogFoot } from '../../ui/dialog';
import styles from './backups-dialog.module.css';
import { fileCall, restore, saveCopy, whenMade } from './file-calls';
import { useWorking } from './use-working';

const REASONS: Record<BackupReason, string> = {
  opening: 'On opening',
  play: 'During play',
  closing: 'On closing',
  asked: 'When you asked',
  restore: 'Before a restore',
  migration: 'Before an update',
  rescue: 'Rescued',
};

const summary = ({ night, characters, holdings, fights, notes }: Contents) =>
  [
    `Game night ${night}`,
    count(characters, 'character'),
    count(holdings, 'Holding'),
    count(fights, 'fight'),
    count(notes, 'note'),
  ].join(' · ');

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

function Row({ backup, onRestore }: { backup: Backup; onRestore: () => void }) {
  const { about } = backup;
  return (
    <li className={styles.backup}>
      <div>
        <b>{whenMade(backup)}</b>
        <div className="dim small">{about && REASONS[about.reason]}</div>
      </div>
      <div className="grow">
        {about ? summary(about.contents) : 'The note of what it holds has been lost.'}
        <div className="dim small clip">
          {about?.contents.lastStep && `Last change: ${about.contents.lastStep}`}
        </div>
      </div>
      <span className="dim small nowrap">{about && megabytes(about.contents.bytes)}</span>
      <Button compact aria-label={`Restore: ${whenMade(backup)}`} onClick={onRestore}>
        Restore
      </Button>
    </li>
  );
}

const LOOK_AGAIN_MS = 1000;

const list = async () => (await fileCall('backups.list', {}))?.value ?? [];

export default function BackupsDialog() {
  const { data: state } = useData('app.state', {});
  const [campaigns, setCampaigns] = useState<BackedUpCampaign[] | null>(null);
  const [chosen, setChosen] = useState<number | null>(null);
  const { doing, work } = useWorking();
  useEffect(() => void list().then(setCampaigns), []);

  // A large campaign's first backup takes a while.
  const awaitsFirst = state?.opened != null && campaigns?.every(({ isOpen }) => !isOpen);
  useEffect(() => {
    if (!awaitsFirst || chosen !== null) return undefined;
    const timer = setInterval(() => list().then(setCampaigns), LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [awaitsFirst, chosen]);

  async function backUp() {
    const done = await fileCall('backups.make', {});
    if (done && !done.value) notify({ text: 'Nothing has changed since the last backup.' });
    setCampaigns(await list());
    setChosen(null);
  }

  if (!campaigns || !state) return null;
  const hasCampaign = state.opened !== null;
  const troubled = campaigns.findIndex(({ backups }) =>
    backups.some(({ id }) => id === state.trouble?.backup?.id),
  );
  const open = hasCampaign ? campaigns.findIndex(({ isOpen }) => isOpen) : 0;
  const index = chosen ?? (troubled >= 0 ? troubled : open);
  const options = campaigns.map(({ name, path }, i): [number, string] => [i, `${name} (${path})`]);
  if (hasCampaign && !campaigns.some(({ isOpen }) => isOpen))
    options.unshift([-1, 'The open campaign']);
  const backups = campaigns[index]?.backups ?? [];
  return (
    <Dialog title="Backups" wide light>
      <p className="dim">
        One is made as a campaign opens, every ten minutes of play and as it closes, and each is
        checked. Restoring makes a new file, and leaves the present one as it is.
      </p>
      {options.length > (hasCampaign ? 1 : 0) && (
        <Select label="Campaign" options={options} value={index} onChange={setChosen} />
      )}
      {backups.length === 0 && (
        <p>
          {hasCampaign && !state.trouble
            ? 'The first backup is being made.'
            : 'There are no backups yet.'}
        </p>
      )}
      <ul aria-label="Backups">
        {backups.map((backup) => (
          <Row
            key={backup.id}
            backup={backup}
            onRestore={() => work('Restoring…', () => restore(backup))}
          />
        ))}
      </ul>
      <DialogFoot>
        <Button icon={FolderOpen} onClick={() => fileCall('backups.showFolder', {})}>
          Show the folder
        </Button>
        <span className="dim grow" role="status">
          {doing}
        </span>
        {hasCampaign && (
          <>
            <Button icon={Copy} onClick={() => work('Copying…', saveCopy)}>
              Save a copy…
            </Button>
            <Button gold onClick={() => work('Backing up…', backUp)}>
              Back up now
            </Button>
          </>
        )}
      </DialogFoot>
    </Dialog>
  );
}
