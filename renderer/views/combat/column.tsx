import { type ReactNode, useEffect, useRef } from 'react';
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

interface Props {
  sides: SideView[];
  tracking: Tracking;
  children?: ReactNode;
}

/** The party and its allies, or all of their enemies. Its cards draw closer as they grow in number. */
export function Column({ sides, tracking, children }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const { turn } = tracking.fight;
  const who = turn && `${turn.actorId} ${turn.targetIds}`;
  useEffect(() => {
    const column = ref.current;
    if (!column?.firstElementChild || !who) return undefined;
    // It reports at once, and again whenever the window or a card could have pushed them out of sight.
    const observer = new ResizeObserver(() => showActor(column));
    observer.observe(column);
    observer.observe(column.firstElementChild);
    return () => observer.disconnect();
  }, [who]);
  const cards = cardsIn(sides);
  return (
    <div className="stack tight">
      <div
        ref={ref}
        className={styles.sides}
        data-room={cards > 6 ? 'tight' : cards > 4 ? 'close' : 'ample'}
      >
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
