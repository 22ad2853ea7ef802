import { bonus, quality, reminders, trigger } from '#shared/format-1/abilities';
import type { Migration } from '../upgrade';
import { moveConditionsOutOfFights } from './fight-conditions';

const TABLES = `
  CREATE TABLE conditionKinds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    abilities TEXT NOT NULL -- JSON
  ) STRICT;

  CREATE TABLE conditions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    characterId INTEGER REFERENCES characters ON DELETE CASCADE,
    monsterId INTEGER REFERENCES monsters ON DELETE CASCADE,
    name TEXT NOT NULL,
    abilities TEXT NOT NULL, -- JSON
    rounds INTEGER,
    save TEXT, -- JSON
    endsWithFight INTEGER NOT NULL,
    CHECK ((characterId IS NULL) <> (monsterId IS NULL))
  ) STRICT;
  CREATE INDEX conditions_character ON conditions (characterId);
  CREATE INDEX conditions_monster ON conditions (monsterId);`;

const STOPS = quality('cannot act');
const toAttack = (amount: number) => bonus(amount, 'to attack');
const hinders = (task: string) => bonus(-1, 'to tasks', [task]);
const harms = (moment: string, kind: string, save: object | null) =>
  trigger(moment, { outcomes: [{ type: 'harm', dice: '1d4', kind }], save, target: null });

const KINDS = {
  asleep: [STOPS, quality('ends when harmed')],
  paralysed: [STOPS],
  petrified: [STOPS],
  stunned: [STOPS],
  held: [quality('cannot move')],
  prone: [toAttack(-1)],
  blinded: [toAttack(-2)],
  deafened: [hinders('Alertness')],
  frightened: [toAttack(-1), hinders('Morale'), quality('cannot charge')],
  charmed: reminders('will not harm whoever charmed it'),
  invisible: [bonus(-2, 'to be hit')],
  slowed: [quality('half speed'), toAttack(-1)],
  poisoned: [toAttack(-1), hinders('Physique')],
  diseased: [
    hinders('Physique'),
    harms('each day', 'disease', { name: 'Toughness', modifier: 0, halves: false }),
  ],
  burning: [harms('each round', 'fire', null)],
  blessed: [toAttack(1), bonus(1, 'to saves')],
  cursed: [toAttack(-1), bonus(-1, 'to saves')],
  disarmed: [quality('cannot use weapons')],
};

export const upgradeConditions: Migration = ({ db }) => {
  db.sqlite.exec(TABLES);
  moveConditionsOutOfFights(db);
  // A file that is only now being made gets the conditions of its own day.
  if (!db.number('SELECT 1 FROM campaign')) return;
  for (const [name, abilities] of Object.entries(KINDS))
    db.run('INSERT INTO conditionKinds VALUES (NULL, ?, ?)', name, JSON.stringify(abilities));
};
