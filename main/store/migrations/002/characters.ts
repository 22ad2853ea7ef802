import { reminders } from '#shared/format-1/abilities';
import type { Migration } from '../upgrade';

const CHARACTERS = `
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  player TEXT NOT NULL,
  hireling INTEGER NOT NULL,
  standing TEXT NOT NULL CHECK (standing IN ('active', 'benched', 'left behind', 'retired')),
  dead INTEGER NOT NULL,
  mourned INTEGER NOT NULL,
  physique INTEGER NOT NULL,
  craft INTEGER NOT NULL,
  spirit INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  maxHits INTEGER NOT NULL,
  mana INTEGER NOT NULL,
  fcOverride INTEGER,
  manaOverride INTEGER,
  lettersOwed INTEGER NOT NULL,
  spellsOwed INTEGER NOT NULL,
  style TEXT NOT NULL,
  abilities TEXT NOT NULL, -- JSON
  uses TEXT NOT NULL DEFAULT '{}', -- JSON
  notes TEXT NOT NULL,
  portrait TEXT REFERENCES pictures`;

export const upgradeCharacters: Migration = (upgrade) =>
  upgrade.rewrite('characters', {
    rebuildAs: CHARACTERS,
    row: ({ techniques }) => ({ abilities: JSON.stringify(reminders(techniques)) }),
  });
