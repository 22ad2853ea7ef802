-- Words only: what a result shows is read from the row it points at. A prefix of every length
-- has a list of its own, so that one letter is looked up as quickly as a whole word.
CREATE VIRTUAL TABLE search USING fts5 (
  words,
  content = '', contentless_delete = 1, detail = none, tokenize = ascii,
  prefix = '1 2 3 4 5 6 7 8 9 10 11'
);

-- A digest of the way the index was made. When that changes, it is made again.
CREATE TABLE searchRecipe (digest TEXT NOT NULL) STRICT;

CREATE INDEX log_wounds ON log (minute) WHERE kind = 'wound';
