import { event } from './define';
import { int, named, roll, text } from './parts';
import { say, strong } from './words';

export const PLOT_EVENTS = {
  planMoved: event(
    'note',
    { who: named, goal: text, step: int, steps: int, moment: text },
    ({ who, goal, step, steps, moment }) => [
      step === steps
        ? say`${who}, ${strong('plan complete')}: ${goal}`
        : say`${who}, ${strong(`step ${step} of ${steps}`)}: ${goal}`,
      say`${moment}`,
    ],
  ),

  rumourHeard: event(
    'note',
    { rumour: text, where: named.nullable(), about: named.nullable(), roll: roll.nullable() },
    ({ rumour, where, about, roll }) => [
      say`The party hears${where ? say` in ${where}` : []}: “${rumour}”`,
      roll ? say`Rolled ${roll}` : [],
      about ? say`It points at ${about}` : [],
    ],
  ),
};
