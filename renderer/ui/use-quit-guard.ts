// A page that is closing cannot wait for an answer. So while anything is unsaved it calls the close
// off, lets the saves come back, and then asks main to quit, saying what would be lost.
import { useEffect } from 'react';
import { invoke, onceSettled } from '../data/bridge';
import { useLatest } from '../hooks/use-steady';

/** A sentence about what quitting now would lose, or null if it has all been saved. */
type Loss = () => string | null;

const guards = new Set<Loss>();

function holdClosing(event: Event): void {
  event.preventDefault();
  onceSettled(() => {
    const [loss = null] = [...guards].flatMap((guard) => guard() ?? []);
    void invoke({ name: 'app.quit', input: { loss } });
  });
}

export function useQuitGuard(isUnsaved: boolean, loss: Loss): void {
  const latest = useLatest(loss);
  useEffect(() => {
    if (!isUnsaved) return undefined;
    const guard = () => latest.current();
    guards.add(guard);
    window.addEventListener('beforeunload', holdClosing);
    return () => {
      guards.delete(guard);
      if (guards.size === 0) window.removeEventListener('beforeunload', holdClosing);
    };
  }, [isUnsaved, latest]);
}
