import type { PlaceView } from '#shared/contract/holdings';
import { capitalised, count, listOf } from '#shared/words';
import { go, openHolding } from '../../../data/position';
import { Pill } from '../../../ui/badges';
import { classes } from '../../../ui/classes';
import styles from './place.module.css';

function againstParty(level: number, partyLevel: number): string {
  if (level === partyLevel) return 'as the party';
  return `${Math.abs(level - partyLevel)} ${level > partyLevel ? 'above' : 'below'} the party`;
}

export function HoldingsHere({ place, partyLevel }: { place: PlaceView; partyLevel: number }) {
  return place.holdings.map(({ id, name, level, living, unopened, hasParty, trove, links }) => (
    <button
      key={id}
      type="button"
      className={classes('hoverable', styles.listed)}
      onClick={() =>
        hasParty ? go({ holdingId: id, roomId: null, mode: 'explore' }) : openHolding(id)
      }
    >
      <span className="row wrap">
        <b className="clip">{name}</b>
        {hasParty && <Pill tone="blue">Party</Pill>}
        {trove === 'safe' && <Pill tone="green">Plundered</Pill>}
        {(trove === 'found' || trove === 'carried') && (
          <Pill tone="gold">{capitalised(trove)}</Pill>
        )}
      </span>
      <span className="dim small">
        Level {level}, {againstParty(level, partyLevel)} ·{' '}
        <span className="nowrap">
          {living > 0 ? count(living, 'resident') : unopened ? 'not yet opened' : 'empty'}
        </span>
        {links.length > 0 && ` · joins ${listOf(links)}`}
      </span>
    </button>
  ));
}
