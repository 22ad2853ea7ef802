import { useAction } from '../../actions/bindings';
import { usePosition } from '../../data/position';
import { Button } from '../../ui/button';
import { showConditions } from './conditions';
import { showEffects } from './effect-dialog';
import { showPowersAtHand } from './powers';
import { currentSelection } from './selection';

export function useEffectActions(): void {
  // The map's tools have these letters.
  const isDrawing = usePosition(
    ({ view, holdingId, mode }) => view === 'holdings' && holdingId !== null && mode === 'draw',
  );
  useAction('creatures.affect', !isDrawing && (() => showEffects(currentSelection())));
  useAction('creatures.condition', !isDrawing && (() => showConditions(currentSelection())));
  useAction('power.use', () => showPowersAtHand(currentSelection()));
}

export function EffectButtons() {
  return (
    <div className="row wrap">
      <Button compact action="creatures.condition">
        Condition
      </Button>
      <Button compact action="creatures.affect">
        Damage, heal or save
      </Button>
      <Button compact action="power.use">
        Cast or use…
      </Button>
    </div>
  );
}
