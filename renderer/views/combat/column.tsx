import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import type { SideView } from '#shared/contract/combat';
import type { Tracking } from './focus';
import { Side } from './side';
import styles from './tracker.module.css';

export const cardsIn = (sides: SideView[]): number => sides.flatMap(({ units }) => units).length;

/** Whoever acts, or else their target. Of a card too tall for the column, the top or the one acting. */
function showActor(column: HTMLElement): void {
  const card =
    column.querySelector('article[aria-current]') ?? column.querySelector('[data-targeted]');
  for (const part of [card, card?.firstElementChild, card?.querySelector('[aria-current]')])
    part?.scrollIntoView({ block: 'nearest' });
}

function onResize(listener: () => void) {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

const useWindowSize = () => useSyncExternalStore(onResize, () => `${innerWidth}×${innerHeight}`);

/** How much room each card has, from the most to the least. */
const ROOMS = ['ample', 'fair', 'close', 'tight'];

interface Props {
  sides: SideView[];
  tracking: Tracking;
  children?: ReactNode;
}

/** The party and its allies, or all of their enemies. Its cards draw closer until they fit. */
export function Column({ sides, tracking, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const { turn } = tracking.fight;
  const who = turn && `${turn.actorId} ${turn.targetIds}`;
  // They spread out again only when the window or their number changes, so that no turn makes them jump.
  const place = `${cardsIn(sides)} cards in ${useWindowSize()}`;
  const [fitted, setFitted] = useState({ place, room: 0 });
  const room = fitted.place === place ? fitted.room : 0;
  useEffect(() => {
    const column = ref.current;
    if (!column?.firstElementChild) return undefined;
    // It reports at once, and again whenever the column or a card changes its size.
    const observer = new ResizeObserver(() => {
      if (column.scrollHeight > column.clientHeight && ROOMS[room + 1])
        setFitted({ place, room: room + 1 });
      else if (who) showActor(column);
    });
    observer.observe(column);
    observer.observe(column.firstElementChild);
    return () => observer.disconnect();
  }, [who, place, room]);
  return (
    <div className="stack tight">
      <div ref={ref} className={styles.sides} data-room={ROOMS[room]}>
        <div>
          {sides.map((side) => (
            <Side key={side.id} side={side} tracking={tracking} />
          ))}
        </div>
      </div>
      {children}
    </div>
  );
}
