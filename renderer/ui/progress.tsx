import type { ComponentProps } from 'react';
import { Button } from './button';
import { DialogFoot, useClose } from './dialog';
import styles from './progress.module.css';

export const PROGRESS_EVERY_MS = 150;

export const Progress = (props: ComponentProps<'progress'>) => (
  <progress className={styles.progress} {...props} />
);

/** The inside of a dialog that shows long work, which closing it cancels. */
export function ProgressBar({ doing, share }: { doing: string; share: number | null }) {
  const close = useClose();
  return (
    <>
      <div className="stack tight">
        <span className="clip">{doing}…</span>
        <Progress aria-label={`${doing}…`} value={share || undefined} />
      </div>
      <DialogFoot>
        <Button hint="Escape" onClick={close}>
          Cancel
        </Button>
      </DialogFoot>
    </>
  );
}
