import { memo, useEffect, useRef } from 'react';
import { runAction } from '../actions/keys';
import { invoke } from '../data/bridge';
import { useScreenCopy } from '../data/screen';
import { useSize } from '../hooks/use-size';
import { classes } from '../ui/classes';
import { onDemand } from '../ui/on-demand';
import styles from './screen-copy.module.css';

const Stage = onDemand(async () => ({ default: (await import('../widgets/screen/stage')).Stage }));

/** The players' screen, laid out at its true size and then shrunk to fit its place. */
export const Miniature = memo(() => {
  const copy = useScreenCopy((state) => state.copy);
  const holder = useRef<HTMLDivElement>(null);
  const room = useSize(holder);
  const { width = 1, height = 1, diagonal = 1 } = copy?.pane ?? {};
  const shrink = Math.min(room.width / width, room.height / height);
  return (
    <div ref={holder} className={styles.miniature} inert aria-hidden>
      {copy && shrink > 0 && (
        <div style={{ width, height, scale: shrink }}>
          <Stage view={copy.view} glass={{ diagonal, shrink }} />
        </div>
      )}
    </div>
  );
});

/** Shown for as long as the players' window is open. */
export function ScreenCopy({ className }: { className: string | undefined }) {
  useEffect(() => {
    void invoke({ name: 'app.playersScreen', input: { do: 'resend' } });
    return () => useScreenCopy.setState({ copy: null });
  }, []);
  return (
    <button
      type="button"
      className={classes(styles.opener, className)}
      aria-label="What the players see"
      title="What the players see"
      onClick={() => runAction('screen.controls')}
    >
      <Miniature />
    </button>
  );
}
