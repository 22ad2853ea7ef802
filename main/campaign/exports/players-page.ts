import { basename } from 'node:path';
import { forPlayers } from '#features/players/outputs';
import { type Content, withPictures } from '#features/players/page/content';
import { openUpToDate } from '#records/soundness';
import { readPicture } from '#store/pictures';
import { Scratch } from '#store/scratch';
import { damaged, isDamage } from '#store/trouble';
import { queryContext } from '../dispatch';

const NO_HISTORY = { lastDone: () => undefined, nextUndone: () => undefined };

/** All that the players know, from a file of any format. The file is only read. */
export async function readForPlayers(path: string): Promise<Content> {
  try {
    using scratch = new Scratch();
    using db = await openUpToDate(path, scratch);
    // One transaction, so that it is all of one moment. A picture never changes, and so can wait.
    const page = db.transaction(() =>
      forPlayers(queryContext({ db, history: NO_HISTORY }), 'page', null),
    );
    return await withPictures(page, (hash) => readPicture(db, hash)?.bytes);
  } catch (error) {
    throw isDamage(error) ? damaged(basename(path)) : error;
  }
}
