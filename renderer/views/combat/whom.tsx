import { useState } from 'react';
import type { FightView } from '#shared/contract/combat';
import type { Refused } from '#shared/contract/messages';
import { classes } from '../../ui/button';
import { toggled } from '../../ui/choices';
import { Field } from '../../ui/form';
import { isInReach } from './focus';

/** "skel 1-12, wren, party": names, sides and ranges of numbers. Bare numbers go with the last name. */
function idsNamed(fight: FightView, text: string) {
  const ids = new Set<number>();
  const unknown: string[] = [];
  let name = '';
  for (const part of text
    .toLowerCase()
    .split(',')
    .filter((words) => words.trim())) {
    const ranges = [...part.matchAll(/(\d+)(?:\s*[-–]\s*#?(\d+))?/g)].map(
      ([, low, high = low]) => [Number(low), Number(high)] as const,
    );
    name = part.replace(/[\d#–]|-(?![a-z])/g, '').trim() || name;
    let found = false;
    const begins = (words: string) => ` ${words.toLowerCase()}`.includes(` ${name}`);
    for (const side of fight.sides) {
      for (const unit of side.units) {
        if (
          !(name === ''
            ? unit.members.length > 1
            : name === 'all' || begins(side.name) || begins(unit.name))
        )
          continue;
        for (const c of unit.members.filter(isInReach)) {
          const number = Number(c.number.slice(1));
          if (ranges.length > 0 && !ranges.some(([low, high]) => number >= low && number <= high))
            continue;
          ids.add(c.id);
          found = true;
        }
      }
    }
    if (!found) unknown.push(part.trim());
  }
  return { ids: [...ids], unknown };
}

/** Chooses many combatants, by typing or by clicking. */
export function useWhom(fight: FightView, initial: number[]) {
  const [ids, onChange] = useState(initial);
  const [text, setText] = useState('');
  const units = fight.sides
    .flatMap((side) => side.units)
    .map((unit) => ({
      ...unit,
      members: unit.members.filter(isInReach),
      many: unit.members.length > 1,
    }));
  const chip = (label: string, members: number[]) => {
    const on = members.every((id) => ids.includes(id));
    return (
      <button
        key={`${label} ${members[0]}`}
        type="button"
        tabIndex={-1}
        className={classes('pill', on && 'gold')}
        aria-pressed={on}
        onClick={() => onChange(members.reduce((list, id) => toggled(list, id, !on), ids))}
      >
        {on && '✓ '}
        {label}
      </button>
    );
  };
  const fields = (
    <>
      {' '}
      <Field
        label={`Who (${ids.length} chosen)`}
        name="ids"
        placeholder="Click below, or type: skel 1-12, wren, party"
        autoFocus
        value={text}
        onChange={(typed) => {
          setText(typed);
          onChange(idsNamed(fight, typed).ids);
        }}
      />
      <div className="stack tight whom" tabIndex={-1}>
        <div className="row wrap">
          {units.flatMap((unit) =>
            unit.many ? [] : unit.members.map((c) => chip(c.name, [c.id])),
          )}
        </div>
        {units
          .filter((unit) => unit.many && unit.members.length > 0)
          .map((unit) => (
            <div key={unit.members[0]?.id} className="row wrap">
              {chip(
                `All ${unit.name}`,
                unit.members.map(({ id }) => id),
              )}
              {unit.members.map((c) => chip(c.number, [c.id]))}
            </div>
          ))}
      </div>
    </>
  );
  const [stranger] = idsNamed(fight, text).unknown;
  const refusal: Refused | null = stranger
    ? {
        kind: 'refused',
        sentence: `Nobody still in the fight answers to “${stranger}”.`,
        field: 'ids',
      }
    : null;
  return { ids, fields, refusal };
}
