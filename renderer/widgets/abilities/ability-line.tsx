import { Eye, EyeOff, X } from 'lucide-react';
import { useEffect, useId, useRef } from 'react';
import { completions, readAbilities } from '#shared/abilities/read';
import { type Lexicon, slipIn } from '#shared/abilities/slips';
import type { Holder } from '#shared/contract/library';
import { useData } from '../../data/queries';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { inputClasses } from '../../ui/input';
import styles from './ability-line.module.css';
import frame from './completion.module.css';
import { isHidden, type Line, retyped, toggled } from './lines';
import { DidYouMean, effectsAmong, isAccepting, Meaning, Summoned } from './meaning';
import { useCompletion } from './use-completion';

interface Props {
  label: string;
  line: Line;
  vocabulary: Lexicon;
  holder: Holder;
  /** It is the blank one at the end. */
  placeholder: string | undefined;
  /** What is typed goes straight to the campaign, whose undo it is. */
  isSaved: boolean;
  autoFocus: boolean | undefined;
  replace: (lines: Line[], byClick?: boolean) => void;
  onKeyDown: Parameters<typeof useCompletion>[1];
}

export function AbilityLine(props: Props) {
  const { label, line, vocabulary, holder, placeholder, isSaved, replace, onKeyDown } = props;
  const { text, abilities } = line;
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const whole = useRef<HTMLLIElement>(null);
  const slip = slipIn(text, vocabulary);
  const { fieldProps, list } = useCompletion(
    (typed) => completions(typed, vocabulary),
    (event) => {
      if (!slip || !isAccepting(event)) return onKeyDown?.(event);
      event.preventDefault();
      readAs(slip.line);
    },
  );
  const { data: meaning } = useData(
    'library.explain',
    abilities.length > 0 ? { abilities, holder, moment: vocabulary.moment } : null,
  );
  const hidden = isHidden(line);
  const isReminder = abilities[0]?.type === 'reminder';
  const couldRun = isReminder && readAbilities(text, vocabulary)[0]?.type !== 'reminder';

  function readAs(typed: string) {
    replace(retyped(line, typed, vocabulary), true);
    field.current?.focus();
  }

  // The browser keeps only the caret in sight, and not the sentence that grows under it.
  useEffect(() => {
    const item = whole.current;
    if (!item) return undefined;
    const observer = new ResizeObserver(() => {
      if (document.activeElement === field.current) item.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(item);
    return () => observer.disconnect();
  }, []);

  return (
    <li ref={whole} className={styles.line}>
      <div className={frame.completing}>
        <textarea
          {...fieldProps}
          ref={field}
          rows={1}
          // biome-ignore lint/a11y/noAutofocus: only where it is a dialog's first field
          autoFocus={props.autoFocus}
          className={inputClasses({ className: classes(hidden && styles.hidden) })}
          aria-label={label}
          aria-describedby={id}
          placeholder={placeholder}
          data-stored={isSaved ? text : undefined}
          value={text}
          onChange={({ target }) => replace(retyped(line, target.value, vocabulary))}
        />
        <p id={id} className="dim small">
          {meaning && (
            <Meaning isReminder={isReminder} isDoubted={slip !== undefined}>
              {meaning}
              <Summoned effects={effectsAmong(abilities)} />
              {slip && <DidYouMean meant={slip.meant} accept={() => readAs(slip.line)} />}
              {hidden && ' Hidden from the players.'}{' '}
              {couldRun && (
                <button type="button" className="link" onClick={() => readAs(text)}>
                  Make it a rule
                </button>
              )}
            </Meaning>
          )}
        </p>
        {list}
      </div>
      {placeholder === undefined && (
        <>
          <IconButton
            icon={hidden ? EyeOff : Eye}
            label={`${hidden ? 'Reveal to' : 'Hide from'} the players: ${label}`}
            onClick={() => replace([toggled(line)], true)}
          />
          <IconButton
            icon={X}
            label={`Delete ${label}`}
            tabIndex={-1}
            onClick={() => replace([], true)}
          />
        </>
      )}
    </li>
  );
}
