import { useEffect, useRef, useState } from 'react';
import type { Answer, ChoiceQuestion, RollQuestion } from '#shared/domain/dice';
import { count } from '#shared/words';
import { useAction, useDigits, useKeys, useKeysOf } from '../actions/bindings';
import { useBoundKeys, useKeyedLabel } from '../actions/keymap';
import { isKeyOf, pressAgain } from '../actions/keys';
import { type Asking, useAsking } from '../data/commands';
import { Die } from '../ui/badges';
import { Button } from '../ui/button';
import { classes } from '../ui/classes';
import { Dialog } from '../ui/dialog';
import { FaceKeys } from '../ui/face-keys';
import { numeric } from '../ui/form';
import { TextInput } from '../ui/input';
import { Lines } from '../ui/log-line';
import { Odds } from '../ui/odds';
import { Problem } from '../ui/problem';
import styles from './dice-question.module.css';

interface Props<Question> {
  question: Question;
  reply: Asking['reply'];
}

const CHOICE_KEYS = [...'QWERTYUIOP'];

/** An amount of one digit is its own key. Whatever else is not the default takes the next letter. */
function keysOf({ options, amounts }: ChoiceQuestion, free: string[]): (string | undefined)[] {
  const letters = [...free];
  return options.map((_, index) => {
    const amount = amounts?.[index];
    if (amount !== undefined && amount < 10) return String(amount);
    return index === 0 ? 'Enter' : letters.shift();
  });
}

function useTakingBack(takeBack: () => void): void {
  useAction('asked.back', takeBack);
  useKeysOf('undo', takeBack);
}

/** Among lettered options, a die typed straight on takes the default and is not lost. */
function Choosing({ question, reply }: Props<ChoiceQuestion>) {
  const taken = [useBoundKeys('asked.back'), useBoundKeys('undo')];
  const letters = CHOICE_KEYS.filter((key) => !taken.includes(key));
  const keys = keysOf(question, letters);
  const choose = (index: number) => index >= 0 && reply([{ kind: 'choice', index }]);
  useKeys(letters.join(' '), (event) => choose(keys.indexOf(event?.key.toUpperCase() ?? '')));
  useKeys('(\\d)', (event) => {
    choose(question.amounts?.indexOf(Number(event?.key)) ?? 0);
    if (event && !question.amounts) pressAgain(event);
  });
  useKeys('Enter', () => choose(0));
  useTakingBack(() => reply('back'));
  return question.options.map((option, index) => (
    <Button key={option} gold={index === 0} hint={keys[index]} onClick={() => choose(index)}>
      {option}
    </Button>
  ));
}

function Rolling({
  question: { keypad, reading },
  reply: replyAll,
  begun,
}: Props<RollQuestion> & { begun: number[] }) {
  const reply = (answer: Answer) => replyAll([answer]);
  const [faces, setFaces] = useState(begun);
  const [text, setText] = useState('');
  const keyed = useKeyedLabel();
  const field = useRef<HTMLInputElement>(null);

  function addFace(face: number) {
    if (!keypad) return;
    const all = [...faces, face];
    // An impossible face goes at once, so that its sentence comes back at once.
    if (all.length === keypad.count || face < 1 || face > keypad.sides)
      reply({ kind: 'faces', faces: all });
    else setFaces(all);
  }

  function submit() {
    const typed = text
      .split(/[\s,+]+/)
      .filter(Boolean)
      .map(numeric);
    const [total] = typed;
    if (total === undefined) reply(faces.length > 0 ? { kind: 'faces', faces } : { kind: 'roll' });
    else reply(typed.length === 1 ? { kind: 'total', total } : { kind: 'faces', faces: typed });
  }

  useDigits(keypad && addFace);
  useTakingBack(() => (faces.length > 0 ? setFaces(faces.slice(0, -1)) : replyAll('back')));
  useAction('asked.total', () => field.current?.focus());
  useKeys('Enter', submit);
  useAction('asked.rest', () => reply({ kind: 'roll-rest' }));
  useEffect(() => {
    (keypad ? field.current?.closest<HTMLElement>('[role=dialog]') : field.current)?.focus();
  }, [keypad]);

  return (
    <>
      {keypad && <FaceKeys sides={keypad.sides} onFace={addFace} />}
      {keypad && keypad.count > 1 && (
        <span className="nowrap dim" role="status">
          {faces.length > 0 && <Die>{faces.join(' ')}</Die>}{' '}
          {count(keypad.count - faces.length, 'die', 'dice')} to go
        </span>
      )}
      <TextInput
        fit
        ref={field}
        hidden={keypad?.count === 1}
        aria-label={keypad ? 'Total' : 'Faces or total'}
        placeholder={
          keypad
            ? keyed(`or the ${reading ? 'result' : 'total'}`, 'asked.total')
            : 'The faces, or their total'
        }
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={({ key, nativeEvent }) => {
          if (key === 'Enter') submit();
          else if (isKeyOf('asked.rest', nativeEvent)) reply({ kind: 'roll-rest' });
        }}
      />
      {/* They wrap as one, so that neither moves as the dice are typed. */}
      <div className={classes('row', styles.buttons)}>
        <Button gold hint="Enter" onClick={submit}>
          {text || faces.length > 0 ? 'Use these' : 'Roll for me'}
        </Button>
        <Button className="push" action="asked.rest">
          Roll all the rest
        </Button>
      </div>
    </>
  );
}

/** Asks for whatever the command under way needs: a real die, or a choice. */
export function DiceQuestion() {
  const asking = useAsking((state) => state.asking);
  if (!asking) return null;
  const { question, problem, logSoFar, reply, serial } = asking;
  const title =
    question.kind === 'choice'
      ? question.prompt
      : `${question.who} rolls ${question.expression}: ${question.why}`;
  return (
    <Dialog title={title} docked onClose={() => reply(null)}>
      <Lines lines={logSoFar.slice(-2)} />
      {question.kind === 'roll' && question.odds.length > 0 && (
        <p>
          {question.needs && <b>Needs {question.needs}+ · </b>}
          <Odds of={question.odds} />
        </p>
      )}
      {question.kind === 'roll' && question.reading && <p className="dim">{question.reading}</p>}
      <Problem>{problem}</Problem>
      <div className="row wrap">
        {question.kind === 'choice' ? (
          <Choosing key={serial} question={question} reply={reply} />
        ) : (
          <Rolling key={serial} begun={asking.faces} question={question} reply={reply} />
        )}
      </div>
    </Dialog>
  );
}
