import { clearLog } from '#records/log';
import { GUIDE } from '#resources/eel-weir/journal';
import { SAMPLE } from '#resources/sample';
import { FIRST_POSITION } from '#shared/blanks';
import { Campaign } from '../campaign';
import { Gm } from './gm';
import { playThreeNights } from './nights';
import { prepareWorld, writeUp } from './preparation';

/** The sample is played into being through the commands that a GM would use. */
export function createSample(path: string): Campaign {
  const campaign = Campaign.create(path, SAMPLE.name, SAMPLE.seed);
  const gm = new Gm(campaign);
  campaign.history.beginAfter(() => {
    prepareWorld(gm);
    // The log is to begin with play.
    clearLog(campaign.db);
    playThreeNights(gm);
    writeUp(gm);
    gm.run('fight.fromRoom', { roomId: gm.idOf('rooms', 'Ossuary'), begin: false });
    const guide = { page: 'note', id: gm.idOf('notes', GUIDE) } as const;
    gm.run('campaign.setPosition', { ...FIRST_POSITION, view: 'journal', journal: guide });
  });
  return campaign;
}
