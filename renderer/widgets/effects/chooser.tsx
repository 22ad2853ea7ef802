import { useState } from 'react';
import type { CreatureAtHand } from '#shared/contract/effects';
import type { CallOptions } from '#shared/contract/messages';
import { keyOf } from '#shared/subject';
import { readTargets } from '#shared/target-text';
import { onceSettled } from '../../data/bridge';
import type { Sent } from '../../data/commands';
import { useData } from '../../data/queries';
import { useLatest } from '../../hooks/use-steady';
import { PillButton } from '../../ui/badges';
import { toggled } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { Field } from '../../ui/form';
import styles from './chooser.module.css';
import type { Selection } from './selection';

interface Options<Value> {
  submit(chosen: CreatureAtHand[], call: CallOptions): Promise<Sent<Value>>;
  /** It can go ahead with nobody. */
  optional?: boolean;
  /** The selection is only a guess, which the first choice replaces. */
  guessed?: boolean;
  autoFocus?: boolean;
  onClick?(): void;
}

const keysOf = (some: CreatureAtHand[]) => some.map(({ subject }) => keyOf(subject));

/** A side's characters and lone monsters, and each of its groups. */
function inRows(side: CreatureAtHand[]) {
  const groups = [
    ...Map.groupBy(side, ({ group, subject }) => group?.id ?? keyOf(subject)).values(),
  ];
  return {
    alone: groups.filter(({ length }) => length === 1).flat(),
    groups: groups.filter(({ length }) => length > 1),
  };
}

/** Chooses any characters and monsters, by typing or by clicking. */
export function useChooser<Value>(selection: Selection, options: Options<Value>) {
  const { data: all = [] } = useData('creatures.atHand', selection);
  const [text, setText] = useState('');
  const [clicked, setClicked] = useState<string[] | null>(null);
  const inReach = all.filter((one) => one.inReach);
  const keys = clicked ?? selection.chosen.map(keyOf);
  const { chosen, refusal } = text.trim()
    ? readTargets(all, text)
    : { chosen: inReach.filter(({ subject }) => keys.includes(keyOf(subject))), refusal: null };

  const chip = (label: string, members: CreatureAtHand[], isCrowd = false) => {
    const on = members.every((one) => chosen.includes(one));
    // A crowd that is clicked first is meant in place of the selection.
    const kept = (isCrowd || options.guessed) && !on && !clicked ? [] : keysOf(chosen);
    return (
      <PillButton
        key={`${label} ${keysOf(members)[0]}`}
        className={isCrowd ? styles.crowd : undefined}
        tabIndex={-1}
        pressed={on}
        onPointerDown={(event) => event.preventDefault()}
        onClick={() => {
          setText('');
          setClicked(keysOf(members).reduce((list, key) => toggled(list, key, !on), kept));
          options.onClick?.();
        }}
      >
        {on && <span aria-hidden>✓ </span>}
        {label}
      </PillButton>
    );
  };
  const fields = (
    <>
      <Field
        label={`Who (${chosen.length} chosen)`}
        name="subjects"
        placeholder="Click below, or type: skel 1-12, wren, party"
        autoFocus={options.autoFocus ?? true}
        value={text}
        onChange={(next) => {
          setText(next);
          setClicked([]);
        }}
      />
      <div className={classes('stack tight', styles.chooser)} tabIndex={-1}>
        {[...Map.groupBy(inReach, ({ side }) => side)].map(([side, members]) => {
          const { alone, groups } = inRows(members);
          return (
            <div key={side} className="row wrap">
              {chip(side, members, true)}
              {alone.map((one) => chip(one.name, [one]))}
              {groups.flatMap((group) => [
                chip(`All ${group[0]?.group?.name}`, group, true),
                ...group.map((one) =>
                  chip(one.group?.label || `#${one.group?.number ?? 1}`, [one]),
                ),
              ])}
            </div>
          );
        })}
      </div>
    </>
  );

  const send = useLatest(async (call: CallOptions): Promise<Sent<Value>> => {
    const isEmpty = chosen.length === 0 && !options.optional;
    const sentence = refusal ?? (isEmpty ? 'Choose somebody first.' : null);
    return sentence
      ? { kind: 'refused', sentence, field: 'subjects' }
      : options.submit(chosen, call);
  });
  /** Enter may come before the dialog has heard who is there. */
  const submit = (call: CallOptions) =>
    new Promise<Sent<Value>>((done) => onceSettled(() => done(send.current(call))));
  return { chosen, fields, submit };
}

export const subjectsOf = (some: CreatureAtHand[]) => some.map(({ subject }) => subject);

/** For the button that acts on them: the one by name, and otherwise how many. */
export const whomOf = ([first, ...others]: CreatureAtHand[]): string =>
  others.length > 0 ? `these ${others.length + 1}` : (first?.name ?? 'nobody');
