-- Without this row, days are simply counted.
CREATE TABLE calendar (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  months TEXT NOT NULL, -- JSON: a name and a number of days each
  era TEXT NOT NULL,
  firstDay INTEGER NOT NULL -- days from the start of year 1 to the campaign's day 1
) STRICT;

CREATE TABLE reminders (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  text TEXT NOT NULL,
  dueAt INTEGER NOT NULL,
  everyDays INTEGER CHECK (everyDays > 0), -- NULL happens once
  done INTEGER NOT NULL
) STRICT;
CREATE INDEX reminders_due ON reminders (done, dueAt);
