import { type ReactNode, useEffect, useRef } from 'react';
import { useSteady } from '../hooks/use-steady';
import { Button } from './button';

/** For the end of a long list. It presses itself when it is scrolled into sight. */
export function MoreInSight({ onWanted, children }: { onWanted(): void; children: ReactNode }) {
  const ref = useRef<HTMLParagraphElement>(null);
  const want = useSteady(onWanted);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && want());
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [want]);
  return (
    <p ref={ref}>
      <Button compact onClick={onWanted}>
        {children}
      </Button>
    </p>
  );
}
