import { useCallback, useLayoutEffect, useRef } from 'react';

/** A handler that is the same function on every render, so that a memoised child is left alone. */
export function useSteady<Argument>(handler: (argument: Argument) => unknown) {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((argument: Argument) => void latest.current(argument), []);
}
