import type { Subject } from '#shared/subject';
import { openSubject } from '../../data/position';
import { classes } from '../../ui/classes';

interface Props {
  subject: Subject;
  className?: string;
  children: string;
}

export function Name({ subject, className, children }: Props) {
  return (
    <button
      type="button"
      className={classes('link', className)}
      onClick={() => openSubject(subject)}
    >
      {children}
    </button>
  );
}
