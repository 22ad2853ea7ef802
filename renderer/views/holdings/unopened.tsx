import { ChevronLeft, Dices } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { HoldingView } from '#shared/contract/holdings';
import { act } from '../../data/commands';
import { openHolding } from '../../data/position';
import { Button, IconButton } from '../../ui/button';
import { Empty, View } from '../../ui/view';

/** Opens a Holding on arriving at it, and only then, since otherwise undo could never get past it. */
export function useOpening(holding: HoldingView | undefined): boolean {
  const arrivedAt = useRef<number>(null);
  const [settledId, setSettledId] = useState<number | null>(null);
  useEffect(() => {
    if (!holding || arrivedAt.current === holding.id) return;
    const { id, unopened } = holding;
    arrivedAt.current = id;
    if (unopened) void act('holding.open', { id }).then(() => setSettledId(id));
    else setSettledId(id);
  }, [holding]);
  return settledId !== holding?.id;
}

export function Unopened({ holding: { id, name, level, place } }: { holding: HoldingView }) {
  return (
    <View
      lead={
        <IconButton icon={ChevronLeft} label="All Holdings" onClick={() => openHolding(null)} />
      }
      title={name}
      subtitle={`${place.name} · Level ${level}`}
    >
      <Empty
        title="Not yet mapped"
        text="Its map, residents and Trove follow from its seed, and will be the same whenever you open it."
      >
        <Button gold icon={Dices} onClick={() => act('holding.open', { id })}>
          Map and stock it
        </Button>
      </Empty>
    </View>
  );
}
