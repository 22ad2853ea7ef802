import { Bell, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { MemoIcon } from '../../ui/button';
import styles from './meaning.module.css';

/** How a line was understood. */
export function Meaning({ isReminder, children }: { isReminder: boolean; children: ReactNode }) {
  return (
    <span className={isReminder ? styles.reminder : styles.rule}>
      <MemoIcon of={isReminder ? Bell : Check} size={12} />
      {children}
    </span>
  );
}
