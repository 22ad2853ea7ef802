// The players' screen. Their window draws it, and so does the GM's live copy, from the same view.
import type { PlayersView } from '#shared/contract/screen';
import { classes } from '../../ui/classes';
import { Market, Prospects, Tidings } from './between';
import { Foes, LastRoll, Turn } from './fight';
import { PartyCards, takesTwoRows } from './party-cards';
import { type Glass, HandoutPicture, MapPicture, RegionPicture } from './pictures';
import styles from './stage.module.css';

type Scene = Exclude<PlayersView, { kind: 'blank' }>;

interface Props<View> {
  view: View;
  glass: Glass;
}

const deedsOf = ({ deeds }: { deeds: string[] }) =>
  deeds.length > 0 ? deeds.toReversed() : ['The tale is yet to be told.'];

function Centre({ view, glass }: Props<Scene>) {
  if (view.kind === 'party') return <Tidings title="Last deeds" lines={deedsOf(view)} large />;
  if (view.kind === 'town') return <Market wares={view.wares} />;
  if (view.kind === 'region') return <RegionPicture chart={view.chart} glass={glass} />;
  if (view.kind === 'handout') return <HandoutPicture picture={view.picture} glass={glass} />;
  if (view.map && view.camera)
    return <MapPicture map={view.map} camera={view.camera} picture={view.picture} glass={glass} />;
  return view.kind === 'fight' && <Foes fight={view.fight} large />;
}

function Beside({ view }: { view: Exclude<Scene, { kind: 'handout' }> }) {
  if (view.kind !== 'fight') {
    const rumours = 'rumours' in view ? view.rumours.map(({ text }) => text) : [];
    return (
      <>
        {view.kind === 'party' && <Prospects party={view.party} />}
        {rumours.length > 0 && <Tidings title="Rumours" lines={rumours} />}
        {view.kind !== 'party' && <Tidings title="Last deeds" lines={deedsOf(view)} />}
      </>
    );
  }
  return (
    <>
      <Turn fight={view.fight} />
      {view.map && <Foes fight={view.fight} />}
      <LastRoll fight={view.fight} />
    </>
  );
}

function Lit({ view, glass }: Props<Scene>) {
  const { place, time, date, light, party, moment } = view;
  const isFlat = 'camera' in view && Boolean(view.camera?.inches);
  const isDeep = !isFlat && takesTwoRows(party);
  return (
    <div className={classes(styles.scene, isFlat && styles.flat, isDeep && styles.deep)}>
      <header>
        <h1 className="clip">{place}</h1>
        <p className="nowrap dim">
          {time} · {date}
          {light && ' · '}
          <span className={styles.light}>{light}</span>
        </p>
      </header>
      <div className={classes(styles.centre, view.kind === 'handout' && styles.whole)}>
        <Centre view={view} glass={glass} />
        {moment && (
          <div
            key={moment.caption + moment.headline}
            role="status"
            className={classes(styles.moment, moment.tone === 'bad' && styles.grave)}
          >
            <p className={styles.occasion}>{moment.caption}</p>
            <h2 className="clamp">{moment.headline}</h2>
            <p className="clamp">{moment.detail}</p>
          </div>
        )}
      </div>
      {view.kind !== 'handout' && (
        <div className={styles.beside}>
          <Beside view={view} />
        </div>
      )}
      <PartyCards party={party} isDeep={isDeep} />
    </div>
  );
}

export function Stage({ view, glass }: Props<PlayersView>) {
  return (
    <div className={styles.stage} data-players>
      {view.kind !== 'blank' && <Lit view={view} glass={glass} />}
    </div>
  );
}
