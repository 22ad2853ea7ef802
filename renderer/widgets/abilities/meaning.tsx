import { Bell, Check, CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import { summonedBy } from '#shared/abilities/slips';
import type { Ability, Effect } from '#shared/domain/ability';
import { useData } from '../../data/queries';
import { Key, MemoIcon } from '../../ui/button';
import styles from './meaning.module.css';

interface Props {
  isReminder: boolean;
  /** One of its words looks like a slip, so it earns no tick. */
  isDoubted: boolean;
  children: ReactNode;
}

/** How a line was understood. */
export function Meaning({ isReminder, isDoubted, children }: Props) {
  return (
    <span className={isReminder || isDoubted ? styles.reminder : styles.rule}>
      <MemoIcon of={isReminder ? Bell : isDoubted ? CircleHelp : Check} size={12} />
      {children}
    </span>
  );
}

export function DidYouMean({ meant, accept }: { meant: string; accept?: () => void }) {
  const question = `Did you mean ${meant}?`;
  return (
    <b className={styles.reminder}>
      {' '}
      {accept ? (
        <button type="button" className="link" tabIndex={-1} onClick={accept}>
          {question} <Key of="Alt+Enter" />
        </button>
      ) : (
        question
      )}
    </b>
  );
}

export const isAccepting = ({ key, altKey }: { key: string; altKey: boolean }): boolean =>
  altKey && key === 'Enter';

function Kind({ monsters }: { monsters: string }) {
  return <> {useData('library.summoned', { monsters }).data}</>;
}

export const effectsAmong = (abilities: Ability[]): Effect[] =>
  abilities.flatMap((one) => (one.type === 'trigger' ? one.effects : []));

/** Which monsters these effects would bring. */
export const Summoned = ({ effects }: { effects: Effect[] }) =>
  [...new Set(summonedBy(effects))].map((name) => <Kind key={name} monsters={name} />);
