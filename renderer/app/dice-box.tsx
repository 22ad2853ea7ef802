import { Dices } from 'lucide-react';
import { useRef, useState } from 'react';
import { actionOf } from '#shared/actions';
import type { DiceMode } from '#shared/terms';
import { DICE_MODES } from '#shared/terms';
import { number } from '#shared/words';
import { useAction } from '../actions/bindings';
import { act, send } from '../data/commands';
import { useData } from '../data/queries';
import { Select } from '../ui/choices';
import { classes } from '../ui/classes';
import { Field, Form } from '../ui/form';
import styles from './dice-box.module.css';

const MODES = DICE_MODES.map((mode) => [mode, actionOf(`dice.${mode}`).label] as const);

export function DiceBox({ mode }: { mode: DiceMode }) {
  const [text, setText] = useState('');
  const [last, setLast] = useState('');
  // Escape starts a fresh form, so that a refusal goes with the text that earned it.
  const [escapes, setEscapes] = useState(0);
  const input = useRef<HTMLInputElement>(null);
  const { data: range } = useData('dice.preview', text.trim() ? { expression: text } : null);
  const expression = text.trim() || last;
  // Called by its key, the box gives the keyboard back after one roll.
  const borrowed = useRef(false);
  useAction('dice.focus', () => {
    input.current?.select();
    borrowed.current = true;
  });

  return (
    <section className={classes('stack tight', styles.diceBox)} aria-label="Dice box">
      <div>
        <Dices size={15} aria-hidden />
        <Form
          key={escapes}
          submit={() => send('dice.roll', { expression })}
          onDone={() => {
            setLast(expression);
            setText('');
            if (borrowed.current) input.current?.blur();
          }}
        >
          <Field
            bare
            ref={input}
            label="Roll dice"
            name="expression"
            value={text}
            onChange={setText}
            placeholder={last ? `Enter rolls ${last} again` : 'Roll, like 3d6*10'}
            onBlur={() => {
              borrowed.current = false;
            }}
            onKeyDown={(event) => {
              if (event.key !== 'Escape') return;
              setText('');
              setEscapes(escapes + 1);
              event.currentTarget.blur();
            }}
          />
        </Form>
      </div>
      {range ? (
        <p className={classes('dim small row', styles.range)}>
          {number(range.min)} {range.max === null ? 'or more' : `to ${number(range.max)}`}, on
          average {number(Math.round(range.mean * 100) / 100)}
        </p>
      ) : (
        <Select
          bare
          quiet
          className="dim small"
          label="Who rolls"
          options={MODES}
          value={mode}
          onChange={(next) => {
            if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
            void act('dice.setMode', { mode: next });
          }}
        />
      )}
    </section>
  );
}
