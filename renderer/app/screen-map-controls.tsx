import { RotateCw } from 'lucide-react';
import type { MapSettings } from '#shared/contract/screen';
import { act, send } from '../data/commands';
import { turnMap } from '../data/screen';
import { ActionKey, Button } from '../ui/button';
import { Check } from '../ui/choices';
import { numericOrNull } from '../ui/form';
import { Inline } from '../ui/inline';

const TURNED = ['Upright', 'A quarter turn', 'A half turn', 'Three quarter turns'];

export function MapControls({ locked, toScale, inches, turns }: MapSettings & { locked: boolean }) {
  const measure = (text: string) => {
    const typed = numericOrNull(text);
    return send('screen.setMap', { inches: typed, toScale: typed !== null });
  };
  return (
    <section className="stack tight" aria-label="The map">
      <h3 className="caption">The map</h3>
      <Check value={locked} onChange={(on) => act('screen.lock', { locked: on })}>
        Lock it still
      </Check>
      <Check value={toScale} onChange={(on) => act('screen.setMap', { toScale: on })}>
        One inch to a square
      </Check>
      <div className="row">
        <span className="dim">The screen’s diagonal</span>
        <Inline
          boxed
          label="Diagonal in inches"
          placeholder="43"
          value={inches ?? ''}
          save={measure}
        />
        <span className="dim">inches</span>
      </div>
      <div className="row">
        <Button compact icon={RotateCw} onClick={() => turnMap(turns)}>
          Turn it
        </Button>
        <span className="dim small">{TURNED[turns]}</span>
      </div>
      <p className="dim small">
        In Explore, take the pointer <ActionKey of="tool.point" />. Click to ping a spot, or drag to
        frame what is shown.
      </p>
    </section>
  );
}
