import { SAMPLE } from '#resources/sample';
import type { CommandName, Input } from '#shared/contract/index';
import { Campaign } from './campaign';
import { holdingRows, roomsOf } from './holdings/tables';

export const SAMPLE_NAME = SAMPLE.name;

/** The sample is played into being through the commands that a GM would use. */
export function createSample(path: string): Campaign {
  const campaign = Campaign.create(path, SAMPLE.name, SAMPLE.seed);
  const { db, history } = campaign;

  function run<Name extends CommandName>(name: Name, input: Input<Name>): number {
    const result = campaign.call({ name, input });
    if (result.kind !== 'done')
      throw new Error(`The sample cannot be made: ${JSON.stringify(result)}`);
    return Number(result.value);
  }

  db.transaction(() => {
    const [first = 0, second = 0, third = 0] = SAMPLE.party.map((sheet) =>
      run('character.enter', sheet),
    );
    for (const { day, ...paper } of SAMPLE.plunder) {
      run('clock.set', { day, time: '18:00' });
      run('plunder.bring', {
        troveIds: [],
        paper,
        characterIds: [first, second, third],
        split: true,
      });
    }
    run('level.take', { characterId: first, way: 'steel' });
    run('level.take', { characterId: second, way: 'magic' });
    run('spell.learn', { characterId: second, name: 'Knit Flesh' });
    run('level.take', { characterId: third, way: 'steel' });
    run('campaign.update', { night: SAMPLE.night });
    run('clock.set', SAMPLE.today);

    const { rooms, ambushRoom, ...holding } = SAMPLE.holding;
    const id = run('holding.create', { ...holding, stock: false });
    holdingRows.update(db, id, holding);
    for (const { residents, ...room } of rooms) {
      const roomId = run('room.add', { holdingId: id, name: room.name });
      run('room.update', { id: roomId, ...room });
      for (const text of residents) run('room.addResidents', { id: roomId, text });
    }
    run('holding.rollMap', { id, style: 'crypt', seed: SAMPLE.seed });
    run('holding.rollTrove', { id });
    run('fight.fromRoom', { roomId: roomsOf(db, id)[ambushRoom]?.id ?? 0, begin: false });
    history.forget();
  });
  return campaign;
}
