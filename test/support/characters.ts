import { lines } from '#resources/conditions';
import { STARTER_SPELLS } from '#resources/spells';
import { STARTER_TABLES } from '#resources/tables';
import { blankCharacter } from '#rules/characters/blank';
import { receive } from '#rules/characters/gear';
import { gearList } from '#rules/characters/gear-text';
import { maxMana, setWays } from '#rules/characters/levels';
import { spellFrom } from '#rules/characters/spells';
import { woundNamed } from '#rules/characters/wounds';
import { taskNamed } from '#rules/tasks/tasks';
import { playWith } from './dice';

export const LIBRARY = { spells: STARTER_SPELLS, tables: (role) => STARTER_TABLES[role] };

export function spell(name, rounds = 0, effects = '') {
  return { name, level: 1, rounds, range: '', text: '', abilities: lines(effects, 'as an action') };
}

/** Gives rows the ids that storing them would. */
export const numbered = (rows) => rows.map((row, i) => ({ ...row, id: i + 1 }));

/** An average level 1 Practitioner, who has FC 0, unless told otherwise. */
export function hero(details = {}) {
  const { id = 1, name = 'Ada', hireling = false, hits = 20, maxHits = hits } = details;
  const { ways = { arts: 1 }, gear = '', tasks = {}, spells = [], wounds = [] } = details;
  const stats = { physique: 10, craft: 10, spirit: 10, ...details.stats };
  const character = blankCharacter({ id, name, player: '', hireling, stats });
  const setting = playWith();

  setWays(setting, character, { steel: 0, magic: 0, arts: 0, ...ways }, 'start');
  for (const item of numbered(gearList(gear))) receive(character, item);
  for (const [task, letters] of Object.entries(tasks)) {
    const master = letters === 'MASTER';
    Object.assign(taskNamed(character, task), { letters: master ? 6 : letters, master });
  }
  return Object.assign(character, {
    hits,
    maxHits,
    mana: details.mana ?? maxMana(character),
    rank: details.rank ?? 'front',
    fcOverride: details.fc ?? null,
    abilities: lines(details.abilities ?? ''),
    spells: numbered(spells.map(spellFrom)),
    wounds: wounds.map((wound) => woundNamed(setting, wound, null)),
  });
}

export const PLAIN_ATTEMPT = {
  difficulty: 0,
  approach: 0,
  equipment: 0,
  other: 0,
  practice: false,
};
