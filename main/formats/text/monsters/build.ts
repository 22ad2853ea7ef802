import { singularOf } from '#shared/nouns';
import type { Armour } from '#shared/terms';
import { capitalised } from '#shared/words';
import type { FoundMonster } from '../../found';
import { armoursOf, armourText, hasShield } from '../armour';
import { type Entry, isYes, labelled, undated, valueIn, warnOf } from '../entries';
import { numberIn } from '../numbers';
import { abilitiesFrom } from '../powers';
import { fitName, fitNumber, fitText, quoted, shortened, someOf, type Warn } from '../warnings';
import { attacksOf, hasNoAttack } from './attacks';
import { hasOnlyHitPoints, levelOf } from './level';
import { CONVERTED_FROM } from './other-games';
import { blowsOf, sortWords } from './words';

/** "4 Toll wardens" and "Toll wardens (4)" are each a Toll warden. */
function namesOf(written: string, isPage: boolean): { name: string; plural?: string } {
  const counted =
    /^(?<count>\d{1,3}(?:d\d{1,3}(?:\+\d)?|[-–]\d{1,3})?) ?[x×]? (?<name>\D.*)$/i.exec(written) ??
    /^(?<name>.*\S) \([x×]?(?<count>\d{1,3}(?:d\d{1,3})?)\)$/i.exec(written);
  const { count, name } = counted?.groups ?? {};
  if (!isPage || !name) return { name: written };
  const singular = count === '1' ? name : singularOf(name);
  return singular === name || singular === ''
    ? { name: capitalised(name) }
    : { name: shortened(capitalised(singular), 80), plural: capitalised(name) };
}

function buildMonster(entry: Entry, armour: Armour | null, warnOfFile: Warn): FoundMonster {
  const warn = warnOf(entry, warnOfFile);
  const names = namesOf(fitName(entry.name, warn), entry.source !== undefined);
  const plural = fitName(valueIn(entry, 'plural'), warn, 'the plural');
  const written = armourText(entry);
  if (!armour && written) warn(`${quoted(written)} is no armour class, so it has no armour.`);
  const { powers, description } = sortWords(entry);
  const attacks = attacksOf(entry, powers, warn);
  if (hasNoAttack(entry)) warn('it makes no attacks, but is given one and a reminder.');
  const fc = numberIn(valueIn(entry, 'fc'));
  // Only a monster with an FC was written for this game, and has Hits that mean the same.
  const hits = fc === null ? null : /^[1-9]\d{0,2}$/.exec(valueIn(entry, 'hits'))?.[0];
  // Morale is rolled on 2d6, so 12 never breaks.
  const nerve = Number(valueIn(entry, 'morale').replace(',', '.')) === 12 ? ['fearless'] : [];
  const abilities = abilitiesFrom([...blowsOf(entry), ...powers, ...nerve], warn);
  const source = entry.source ?? labelled(entry.values).join('\n');
  return {
    kind: 'monster',
    ...names,
    ...(plural && { plural }),
    level: levelOf(entry, warn),
    armour: armour ?? 'none',
    ...((hasShield(entry) || isYes(valueIn(entry, 'shield'))) && { shield: true }),
    ...(attacks > 1 && { attacks: fitNumber(attacks, [1, 12], 'the number of attacks', warn) }),
    ...(fc !== null && { fc: fitNumber(fc, [-5, 30], 'FC', warn) }),
    ...(hits && { hitDice: hits }),
    description: fitText(description, 2000, 'its description', warn),
    abilities,
    source: fitText(source, 20_000, 'its original text', warn),
  };
}

export function buildMonsters(entries: Entry[], warn: Warn): FoundMonster[] {
  const armours = armoursOf(entries, warn);
  const monsters = entries.map((entry, index) =>
    buildMonster(undated(entry, warnOf(entry, warn)), armours[index] ?? null, warn),
  );
  const bare = entries.filter((entry) => !armourText(entry)).map(({ name }) => quoted(name));
  if (bare.length > 0) warn(`No armour class is given for ${someOf(bare, 3)}, so none is worn.`);
  const gameOf = ({ values }: Entry) => values.find(([label]) => label === CONVERTED_FROM)?.[1];
  for (const [game, converted] of Map.groupBy(entries.filter(hasOnlyHitPoints), gameOf)) {
    const names = someOf(
      converted.map(({ name }) => quoted(name)),
      3,
    );
    warn(
      `The stats of ${names} ${game ? `were read as ${game}` : 'have no Hit Dice'}, so level is a guess.`,
    );
  }
  return monsters;
}
