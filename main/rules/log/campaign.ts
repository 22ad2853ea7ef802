import { z } from 'zod';
import { LOG_KINDS, span } from '#shared/domain/log';
import { number } from '#shared/words';
import { event } from './define';
import { flag, int, named, roll, text } from './parts';
import { faces, say, shown, strong } from './words';

export const CAMPAIGN_EVENTS = {
  /** A line that format 1 wrote, of which only the words are known. */
  plainText: event(
    ({ kind }) => kind,
    {
      kind: z.enum(LOG_KINDS),
      text: z.array(span),
      working: z.array(z.array(span)),
      who: named.optional(),
      wound: text.optional(),
      isMending: flag.optional(),
    },
    ({ text, working }) => [text.map(shown), ...working.map((row) => row.map(shown))],
  ),

  diceRolled: event('roll', { expression: text, roll }, ({ expression, roll }) => [
    say`${expression} comes to ${strong(number(roll.value))}`,
    roll.faces.length > 0 ? [faces(roll)] : [],
  ]),

  overruled: event('ruling', { refusal: text }, ({ refusal }) => [
    say`The GM overrules the rules`,
    say`${refusal}`,
  ]),

  /** It quotes the headlines that it takes the place of. */
  rerolled: event('ruling', { setAside: z.array(z.array(span)) }, ({ setAside }) => [
    say`The GM calls for a reroll`,
    ...setAside.map((headline) => say`Set aside: ${headline.map(shown)}`),
  ]),

  nightBegun: event('heading', { night: int }, ({ night }) => [say`Game night ${night}`]),

  nightEnded: event('heading', { night: int }, ({ night }) => [say`Game night ${night} ends`]),

  nightRenumbered: event('ruling', { from: int, to: int }, ({ from, to }) => [
    say`Game night ${from} becomes ${strong(to)}`,
  ]),

  sceneBegun: event('note', {}, () => [
    say`A new scene begins`,
    say`Every task can earn a letter again`,
  ]),
};
