import { Bell, EyeOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { writeRule } from '#shared/abilities/write';
import type { Moment } from '#shared/ability-terms';
import type { Ability } from '#shared/domain/ability';
import { MemoIcon } from '../../ui/button';
import { classes } from '../../ui/classes';
import styles from './ability-list.module.css';

interface Props {
  abilities: readonly Ability[];
  /** They run on as text, in whatever holds them. Otherwise each has a line. */
  compact?: boolean;
  /** The moment that a spell's or a trap's lines need not give. */
  moment?: Moment;
  /** What stands beside a line, such as "2 of 5 left". */
  beside?: (ability: Ability, index: number) => ReactNode;
  className?: string;
}

function Mark({ icon, word, compact }: { icon: LucideIcon; word: string; compact: boolean }) {
  return (
    <span className={styles.mark} title={word}>
      <MemoIcon of={icon} size={12} />
      <span className={compact ? 'unseen' : undefined}>{word} </span>
    </span>
  );
}

export function AbilityList({ abilities, compact = false, moment, beside, className }: Props) {
  if (abilities.length === 0) return null;
  const [List, Item] = compact ? (['span', 'span'] as const) : (['ul', 'li'] as const);
  return (
    <List className={classes(!compact && styles.full, className)}>
      {abilities.map((ability, index) => {
        const isReminder = ability.type === 'reminder';
        const note = beside?.(ability, index);
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line has no identity but its place
          <Item key={index}>
            {compact && index > 0 && ' · '}
            <span>
              {ability.hidden && <Mark icon={EyeOff} word="Hidden" compact={compact} />}
              {isReminder && <Mark icon={Bell} word="Reminder" compact={compact} />}
              {ability.name && <b>{ability.name}</b>}
              <span data-detail={(ability.name && ability.type === 'trigger') || undefined}>
                {ability.name && <b>: </b>}
                {writeRule(ability, moment)}
              </span>
            </span>
            {note && <span className={classes('dim', styles.beside)}> {note}</span>}
          </Item>
        );
      })}
    </List>
  );
}
