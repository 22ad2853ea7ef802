import { randomUUID } from 'node:crypto';
import { forPlayers } from '#features/players/outputs';
import { stockLibrary } from '#play/library/starters';
import { campaignRow, diceRow, FIRST_STATE } from '#records/campaign';
import { lastLineId } from '#records/log';
import { SearchIndex } from '#records/search/indexing';
import type { Request, Result } from '#shared/contract/messages';
import { type Cues, NO_CUES, type Showing } from '#shared/contract/players-screen';
import type { Database } from '#store/database';
import { createFile, openFile } from '#store/file';
import { History } from '#store/history';
import { readPicture } from '#store/pictures';
import { dispatch, queryContext } from './dispatch';

/** An open campaign: the whole application, short of its window. */
export class Campaign {
  readonly db: Database;
  readonly history: History;

  constructor(db: Database) {
    this.db = db;
    // Its many triggers are made far sooner together than one by one.
    const index = db.transaction(() => new SearchIndex(db));
    this.history = new History(db, () => index.catchUp());
  }

  static create(path: string, name: string, seed: string = randomUUID()): Campaign {
    const db = createFile(path, (db) => {
      campaignRow.insert(db, { ...FIRST_STATE, name });
      diceRow.insert(db, { seed, counter: 0 });
      stockLibrary(db);
    });
    return new Campaign(db);
  }

  static open(path: string): Campaign {
    const db = openFile(path);
    try {
      campaignRow.get(db, 1);
      return new Campaign(db);
    } catch (error) {
      db.close();
      throw error;
    }
  }

  get name(): string {
    return campaignRow.get(this.db, 1).name;
  }

  call(request: Request): Result<unknown> {
    return dispatch(this.db, this.history, request);
  }

  showing(cues: Cues = NO_CUES): Showing {
    return this.db.transaction(() => forPlayers(queryContext(this), 'screen', cues));
  }

  get lastLineId(): number {
    return lastLineId(this.db);
  }

  picture(hash: string) {
    return readPicture(this.db, hash);
  }

  close(): void {
    this.db.close();
  }
}
