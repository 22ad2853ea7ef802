// Food, oil and ammunition, and what comes of having too little or too much.
import { z } from 'zod';
import { AMMUNITION, countShots, DARKNESS, HARDSHIPS } from '#shared/supply-terms';
import { count, listOf } from '#shared/words';
import { event } from './define';
import { inTurn } from './groups';
import { flag, int, named } from './parts';
import { bad, say, strong } from './words';

const some = z.array(named);
const kind = z.enum(AMMUNITION);
const hardship = z.enum(HARDSHIPS);

function areOrIs(who: z.infer<typeof some>) {
  const [only, another] = who;
  return only && !another ? say`${only} is` : say`${listOf(who.map(({ name }) => name))} are`;
}

export const SUPPLY_EVENTS = {
  lanternLit: event('note', { who: named, left: int }, ({ who, left }) => [
    say`${who} fills and lights a lantern`,
    say`${count(left, 'flask')} of oil left`,
  ]),

  lanternBurntOut: event('note', { wasLast: flag }, ({ wasLast }) => [
    say`The lantern ${bad('goes out')}${wasLast ? ', and there is no more oil' : ''}`,
  ]),

  holdingLit: event('ruling', { holding: named, lit: flag }, ({ holding, lit }) => [
    say`The GM rules that ${holding} is ${strong(lit ? 'lit' : 'dark')}`,
  ]),

  hardshipBegun: event('note', { hardship, who: some }, ({ hardship, who }) => [
    say`${areOrIs(who)} ${bad(hardship)}`,
    say`${hardship === DARKNESS ? 'Nothing is alight' : 'Too great a load halves speed'}`,
  ]),

  hardshipOver: event('note', { hardship, who: some }, ({ hardship, who }) => [
    say`${areOrIs(who)} no longer ${strong(hardship)}`,
  ]),

  rationsEaten: event('note', { rations: int, left: int }, ({ rations, left }) => [
    say`The party eats ${strong(count(rations, 'ration'))}`,
    left > 0 ? say`${left} left` : [bad('None are left')],
  ]),

  wentHungry: event('note', { who: some, days: int, hits: int }, ({ who, days, hits }) => [
    say`${inTurn(who)} ${who.length > 1 ? 'go' : 'goes'} ${bad(`${count(days, 'day')} without food`)}`,
    hits > 0
      ? say`Hunger costs ${count(hits, 'Hit')}${who.length > 1 ? ' each' : ''}`
      : say`Such a day gives no Hits back`,
  ]),

  lastShotSpent: event('note', { who: named, kind }, ({ who, kind }) => [
    say`${who} uses ${bad(`the last ${kind === 'powder' ? 'of the powder' : kind}`)}`,
  ]),

  shotsGathered: event(
    'note',
    { who: named, kind, found: int, shot: int },
    ({ who, kind, found, shot }) => [
      say`${who} gathers ${strong(countShots(found, kind))} of the ${shot} shot`,
    ],
  ),
};
