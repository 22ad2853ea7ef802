import { expect } from 'vitest';
import { gameOf, guestNamed } from '#rules/guests/index';
import { told } from '#rules/log/words';
import { plain, playWith } from '../../support/dice';

/** A guest game set up in one call. Fighters are given as changes to the ones it opens with. */
export function bout(guest, name, rules = {}, ...changes) {
  const game = gameOf({ guest, game: name });
  const opening = game.opening();
  const length = Math.max(changes.length, opening.fighters.length);
  const fighters = Array.from({ length }, (_, i) => ({
    name: `Extra ${i}`,
    ...opening.fighters[i],
    ...changes[i],
  }));
  const it = {
    game,
    standing: game.checked({ rules, fighters }),
    /** The last step's rolls, as dice expressions. */
    rolled: [],
    log: [],
    /** Plays a round, which must throw exactly these faces and make exactly these choices. */
    round: (faces, choices) => play((table) => game.round(table, it.standing), faces, choices),
    act: (seat, action, faces) =>
      play((table) => game.act(table, it.standing, seat, action), faces),
    view: () => game.view(it.standing),
    left: () => it.view().cards.map(({ gauge }) => gauge.left),
    odds: () => [...game.odds(it.standing)].at(-1).chances.map(({ chance }) => chance),
  };
  function play(step, faces, choices = []) {
    const { dice, lines } = playWith(faces);
    const log = (...line) => lines.push(told(...line));
    dice.choices = [...choices];
    it.standing = step({ roll: dice.roll, choose: dice.choose, log });
    expect([dice.faces, dice.choices], 'faces and choices left over').toEqual([[], []]);
    it.rolled = dice.asked.map(({ expression }) => expression);
    it.log = lines.flatMap(({ text, working }) => [text, ...working].map(plain));
    return it;
  }
  return it;
}

export const tablesOf = (guest) =>
  Object.fromEntries(
    guestNamed(guest)
      .figures()
      .map(({ title, rows }) => [title, rows]),
  );

export const near = (...chances) => chances.map((chance) => expect.closeTo(chance, 8));
