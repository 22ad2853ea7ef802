import type { Overview } from '#shared/contract/campaign';
import { type JournalPlace, usePosition } from '../../data/position';
import { useData } from '../../data/queries';
import { classes } from '../../ui/classes';
import { Contents } from './contents';
import styles from './journal-view.module.css';
import { NightLog } from './night-log';
import { NightPage } from './night-page';
import { NotePage } from './note-page';
import { PrepPage } from './prep-page';

interface PageProps {
  place: JournalPlace;
  overview: Overview;
}

function Page({ place: { page, id, lineId }, overview }: PageProps) {
  const prep = <PrepPage overview={overview} />;
  if (id === null || page === 'prep') return prep;
  if (page === 'log') return <NightLog night={id} lineId={lineId ?? null} />;
  return page === 'night' ? <NightPage id={id} gone={prep} /> : <NotePage id={id} gone={prep} />;
}

export default function JournalView() {
  const chosen = usePosition((position) => position.journal);
  const { data: overview } = useData('campaign.overview', {});
  if (!overview) return null;
  const place = chosen ?? { page: overview.playing ? 'night' : 'prep', id: overview.night };
  return (
    <div className={classes('panes', styles.journal)}>
      <Contents place={place} overview={overview} />
      <div className={styles.journalPage}>
        <Page place={place} overview={overview} />
      </div>
    </div>
  );
}
