import { type ComponentProps, type ReactNode, useId } from 'react';
import { Field } from '../../ui/form';
import styles from './completion.module.css';
import { type Complete, useCompletion } from './use-completion';

interface Props extends Omit<ComponentProps<typeof Field>, 'children' | 'onKeyDown' | 'onBlur'> {
  complete: Complete;
  onKeyDown?: Parameters<typeof useCompletion>[1];
  /** How the line is understood. */
  children: ReactNode;
}

/** One line of a form, which completes its words. */
export function CompletingField({ complete, children, onKeyDown, ...props }: Props) {
  const id = useId();
  const { fieldProps, list, isOpen } = useCompletion(complete, onKeyDown);
  return (
    <div className={styles.completing}>
      <Field
        {...props}
        {...fieldProps}
        role="combobox"
        aria-expanded={isOpen}
        aria-describedby={id}
      />
      <p id={id} className="dim small">
        {children}
      </p>
      {list}
    </div>
  );
}
