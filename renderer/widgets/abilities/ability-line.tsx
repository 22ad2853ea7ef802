import { Eye, EyeOff, X } from 'lucide-react';
import { useId, useRef } from 'react';
import { completions, readAbilities, type Vocabulary } from '#shared/abilities/read';
import type { Holder } from '#shared/contract/library';
import { useData } from '../../data/queries';
import { IconButton } from '../../ui/button';
import { classes } from '../../ui/classes';
import { inputClasses } from '../../ui/input';
import styles from './ability-line.module.css';
import frame from './completion.module.css';
import { isHidden, type Line, retyped, toggled } from './lines';
import { Meaning } from './meaning';
import { useCompletion } from './use-completion';

interface Props {
  label: string;
  line: Line;
  vocabulary: Vocabulary;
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
  const { fieldProps, list } = useCompletion((typed) => completions(typed, vocabulary), onKeyDown);
  const { data: meaning } = useData(
    'library.explain',
    abilities.length > 0 ? { abilities, holder, moment: vocabulary.moment } : null,
  );
  const hidden = isHidden(line);
  const isReminder = abilities[0]?.type === 'reminder';
  const couldRun = isReminder && readAbilities(text, vocabulary)[0]?.type !== 'reminder';

  function makeRule() {
    replace(retyped(line, text, vocabulary), true);
    field.current?.focus();
  }

  return (
    <li className={styles.line}>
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
            <Meaning isReminder={isReminder}>
              {meaning}
              {hidden && ' Hidden from the players.'}{' '}
              {couldRun && (
                <button type="button" className="link" onClick={makeRule}>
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
