// What the GM may set on a sheet by hand.

import type { Parsed } from '#shared/contract/index';
import type { Character } from '#shared/domain/character';
import { refuse } from '#shared/refusal';
import type { Status } from '#shared/terms';
import { SHEET_NUMBERS } from '../log/party';
import type { Play, Setting } from '../play';
import { fcNow } from './figures';
import { levelsIn, maxMana, setWays, statusOf, waysOf } from './levels';
import { setHits } from './recovery';

type Patch = Omit<Parsed<'character.update'>, 'characterId'>;

const numbersOf = (setting: Setting, c: Character) => ({
  ...c.stats,
  ...waysOf(c),
  hits: c.hits,
  maxHits: c.maxHits,
  mana: c.mana,
  maxMana: maxMana(c),
  fc: fcNow(setting, c),
});

/** A lower maximum brings the present number down with it, and nothing goes above its maximum. */
function setFields(setting: Setting, c: Character, patch: Omit<Patch, 'status'>): void {
  const { physique, craft, spirit, steel, magic, arts, hits, maxMana: most, ...fields } = patch;
  const given = (values: object) =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
  Object.assign(c, given(fields));
  Object.assign(c.stats, given({ physique, craft, spirit }));
  setWays(setting, c, { ...waysOf(c), ...given({ steel, magic, arts }) }, 'gm');

  if (fields.maxHits !== undefined) c.hits = Math.min(hits ?? c.hits, c.maxHits);
  else if (hits !== undefined) setHits(c, hits);

  if (most !== undefined) c.manaOverride = most === levelsIn(c, 'magic') ? null : most;
  if (most !== undefined || magic !== undefined) c.mana = Math.min(c.mana, maxMana(c));
  else if (fields.mana !== undefined && c.mana > maxMana(c))
    refuse(`${c.name} has at most ${maxMana(c)} mana. Raise the maximum first.`, 'mana');
}

function setStatus(play: Play, who: Character, status: Status): void {
  who.dead = status === 'dead';
  who.mourned = false;
  if (status !== 'dead') who.standing = status;
  play.log?.({ type: 'statusSet', who, status });
}

export function editSheet(play: Play, who: Character, { status, ...patch }: Patch): void {
  const before = numbersOf(play, who);
  setFields(play, who, patch);
  if (status && status !== statusOf(who)) setStatus(play, who, status);
  const after = numbersOf(play, who);
  const changes = SHEET_NUMBERS.flatMap((what) =>
    before[what] === after[what] ? [] : { what, from: before[what], to: after[what] },
  );
  if (changes.length > 0) play.log?.({ type: 'sheetEdited', who, changes });
}
