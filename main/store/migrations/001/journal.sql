-- A night's id is its number. The coming night has no row until something is written of it.
CREATE TABLE nights (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL,
  date TEXT NOT NULL, -- the real one, as YYYY-MM-DD, or empty
  startedAt INTEGER,
  endedAt INTEGER,
  text TEXT NOT NULL, -- Markdown with links
  secrets TEXT NOT NULL -- the same, but never copied for the players
) STRICT;

CREATE TABLE attendance (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nightId INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
  characterId INTEGER NOT NULL REFERENCES characters ON DELETE CASCADE,
  present INTEGER NOT NULL
) STRICT;
CREATE INDEX attendance_night ON attendance (nightId);
CREATE INDEX attendance_character ON attendance (characterId);

CREATE TABLE notes (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('person', 'faction', 'plot', 'other')),
  title TEXT NOT NULL,
  text TEXT NOT NULL -- Markdown with links
) STRICT;
CREATE INDEX notes_title ON notes (title COLLATE NOCASE, kind);

-- What serves an Accomplishment. The subject may have been deleted, and may return by undo.
CREATE TABLE plans (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  accomplishmentId INTEGER NOT NULL REFERENCES accomplishments ON DELETE CASCADE,
  subjectType TEXT NOT NULL,
  subjectId INTEGER NOT NULL
) STRICT;
CREATE INDEX plans_accomplishment ON plans (accomplishmentId);
CREATE INDEX plans_subject ON plans (subjectType, subjectId);
