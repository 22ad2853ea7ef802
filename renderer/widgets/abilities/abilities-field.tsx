import { type KeyboardEvent, useRef, useState } from 'react';
import { writeAbilities } from '#shared/abilities/write';
import type { Moment } from '#shared/ability-terms';
import type { Holder } from '#shared/contract/library';
import type { Ability } from '#shared/domain/ability';
import type { Editor } from '../../ui/editor';
import { Labelled } from '../../ui/input';
import { Problem } from '../../ui/problem';
import { useTyping } from '../../ui/use-typing';
import { AbilityLine } from './ability-line';
import { BLANK, type Line, lineOf } from './lines';
import { useLexicon } from './vocabulary';

interface Props {
  editor: Omit<Editor<{ abilities: Ability[] }>, 'field'>;
  label?: string;
  /** The moment that a spell's or a trap's lines need not give. */
  moment?: Moment;
  /** Whose they are, for the sentences that explain them. */
  holder?: Holder;
  /** A form begins in it. */
  first?: boolean;
}

const EXAMPLES: Record<Holder, string> = {
  creature: 'on hit: 1d4 fire',
  character: '+1 damage while charging',
  item: '+1 FC against undead',
  condition: '−1 to attack',
};
const EFFECT_EXAMPLE = '2d6 fire, Alertness halves';

const abilitiesIn = (lines: Line[]): Ability[] => lines.flatMap(({ abilities }) => abilities);

/** A reminder may have the same words as a rule. */
const signatureOf = (abilities: Ability[]): string =>
  `${abilities.map(({ type }) => type)} ${writeAbilities(abilities)}`;

/** The lines as they were typed, for as long as they say what is stored or are on their way there. */
function useLines({ value: { abilities: stored }, set, save }: Props['editor'], moment?: Moment) {
  const [typed, setTyped] = useState<Line[] | null>(null);
  const latest = useRef(stored);
  const typing = useTyping(
    writeAbilities(stored),
    async (_, options) => save?.({ abilities: latest.current }, options) ?? { kind: 'cancelled' },
  );
  const stands =
    typed && (typing.draft !== null || signatureOf(abilitiesIn(typed)) === signatureOf(stored));

  function change(lines: Line[], byClick: boolean) {
    const abilities = abilitiesIn(lines);
    const text = writeAbilities(abilities);
    if (!typing.fits(text.length)) return;
    setTyped(lines);
    latest.current = abilities;
    if (save) typing.type(text, byClick);
    else set({ abilities });
  }
  const lines = stands ? typed : stored.map((ability) => lineOf(ability, moment));
  return { lines, change, problem: typing.problem, leave: typing.leave };
}

export function AbilitiesField({
  editor,
  label = 'Abilities',
  moment,
  holder = 'creature',
  first,
}: Props) {
  const vocabulary = useLexicon(moment);
  const { lines, change, problem, leave } = useLines(editor, moment);
  const list = useRef<HTMLUListElement>(null);

  function replace(at: number, others: Line[], byClick = false) {
    const all = lines.toSpliced(at, 1, ...others);
    change(
      all.slice(0, all.findLastIndex(({ text, hidden }) => text !== '' || hidden) + 1),
      byClick,
    );
  }

  function goTo(at: number) {
    const field = list.current?.querySelectorAll('textarea')[at];
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  function onKeyDown(at: number, event: KeyboardEvent<HTMLInputElement | HTMLTextAreaElement>) {
    const { key, shiftKey, currentTarget: field } = event;
    const isLast = at === lines.length;
    if (key === 'Enter' && isLast) field.form?.requestSubmit();
    else if (key === 'Enter') goTo(at + 1);
    else if (shiftKey) return;
    else if (key === 'ArrowDown' && field.selectionStart === field.value.length) goTo(at + 1);
    else if (key === 'ArrowUp' && field.selectionEnd === 0) goTo(at - 1);
    else if (key === 'Backspace' && field.value === '' && !event.repeat) {
      if (!isLast) replace(at, []);
      goTo(at - 1);
    } else if (key === 'Escape' && !field.closest('[role=dialog]')) field.blur();
    else return;
    event.preventDefault();
  }

  const example = `Add a line, like ${moment ? EFFECT_EXAMPLE : EXAMPLES[holder]}`;
  return (
    <Labelled label={label}>
      <ul ref={list} className="stack tight" onBlur={leave}>
        {[...lines, BLANK].map((line, at) => (
          <AbilityLine
            // biome-ignore lint/suspicious/noArrayIndexKey: the blank line keeps the focus as it becomes a written one
            key={at}
            {...{ line, vocabulary, holder }}
            label={`${label}, ${at < lines.length ? `line ${at + 1}` : 'new line'}`}
            placeholder={at < lines.length ? undefined : example}
            autoFocus={first && at === 0}
            isSaved={editor.save !== undefined}
            replace={(others, byClick) => replace(at, others, byClick)}
            onKeyDown={(event) => onKeyDown(at, event)}
          />
        ))}
      </ul>
      <Problem>{problem}</Problem>
    </Labelled>
  );
}
