import { expect } from 'vitest';
import { STARTER_CONDITIONS } from '#resources/conditions';
import { evaluate } from '#rules/dice/evaluate';
import { HOUSE_DEFAULTS } from '#rules/house-defaults';
import { asStored, lineOf } from '#rules/log/events';
import { Refusal } from '#shared/refusal';

/** Dice that show the given faces in order, and fail the test if more are thrown. */
function scriptedDice(faces = [], choices = []) {
  const dice = {
    faces: [...faces],
    choices: [...choices],
    /** Every roll asked for, with its expression. */
    asked: [],
    roll(expression, ask) {
      dice.asked.push({ expression, ...ask });
      return evaluate(expression, (sides) => {
        const face = dice.faces.shift();
        if (face === undefined)
          throw new Error(`No face is scripted for ${expression}: ${ask.why}`);
        if (face > sides) throw new Error(`A d${sides} cannot show ${face}: ${ask.why}`);
        return face;
      });
    },
    choose: () => dice.choices.shift() ?? 0,
  };
  return dice;
}

export function plain(spans) {
  const words = (span) => {
    if (typeof span === 'string') return span;
    if (span.roll)
      return `[${span.roll.faces.map((face) => face.value).join(' ') || span.roll.value}]`;
    return span.name ?? span.text ?? 'EXPERT'.slice(0, span.letters);
  };
  return spans.map(words).join('');
}

/** A `Play` for calling rules directly. Its `lines` are the log. */
export function playWith(faces = [], rules = {}, more = {}) {
  const lines = [];
  return {
    rules: { ...HOUSE_DEFAULTS, ...rules },
    conditions: STARTER_CONDITIONS,
    now: 8 * 60,
    scene: 1,
    dice: scriptedDice(faces),
    lines,
    log: (event) => lines.push(lineOf(asStored(event))),
    gate(sentence) {
      if (sentence) throw new Refusal(sentence, { canOverrule: true });
    },
    ...more,
  };
}

/** Runs a rule on scripted faces, and fails the test unless it throws exactly those dice. */
export function rolling(faces, rule, rules = {}, more = {}) {
  const play = playWith(faces, rules, more);
  const result = rule(play);
  expect(play.dice.faces, 'faces left unthrown').toEqual([]);
  return result;
}
