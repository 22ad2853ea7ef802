import { useEffect, useRef } from 'react';
import { onceSettled } from '../data/bridge';

/** Of one too tall for its place, it is the top that shows. */
function reveal(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest' });
  element.firstElementChild?.scrollIntoView({ block: 'nearest' });
}

/** A ref for an element that scrolls into sight when it becomes the one that matters. */
export function useInView<Element extends HTMLElement>(matters: boolean) {
  const ref = useRef<Element>(null);
  useEffect(() => {
    // What stands above it may still be loading, and would push it out of sight again.
    if (matters) onceSettled(() => ref.current && reveal(ref.current));
  }, [matters]);
  return ref;
}
