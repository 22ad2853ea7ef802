import { useEffect } from 'react';
import { useLatest } from './use-steady';

/** For a field: neither closing the window nor leaving by a shortcut blurs it first. */
export function useOnLeaving(handler: () => void): void {
  const latest = useLatest(handler);
  useEffect(() => {
    const run = () => latest.current();
    window.addEventListener('beforeunload', run);
    return () => {
      window.removeEventListener('beforeunload', run);
      run();
    };
  }, [latest]);
}
