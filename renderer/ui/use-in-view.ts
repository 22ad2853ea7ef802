import { useEffect, useRef } from 'react';

/** A ref for an element that scrolls into sight when it becomes the one that matters. */
export function useInView<Element extends HTMLElement>(matters: boolean) {
  const ref = useRef<Element>(null);
  useEffect(() => {
    if (matters) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [matters]);
  return ref;
}
