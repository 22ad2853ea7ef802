import { SAMPLE } from '#resources/sample';
import type { CommandName, Input } from '#shared/contract/index';
import { Campaign } from './campaign';
import { holdingRows, roomsOf } from './holdings/tables';
import { SAMPLE_KEEPSAKE, SAMPLE_NIGHTS, SAMPLE_NOTES, SAMPLE_REMINDER } from './journal/sample';
import { accomplishmentRows } from './party/tables';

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
    const firstNight = SAMPLE.night - SAMPLE.plunder.length;
    for (const [i, { day, ...paper }] of SAMPLE.plunder.entries()) {
      if (i > 0) run('night.end', {});
      run('clock.set', { day, time: '18:00' });
      run('night.start', { number: firstNight + i });
      run('plunder.bring', {
        troveIds: [],
        paper,
        characterIds: [first, second, third],
        split: true,
      });
    }
    const { item, source, reason } = SAMPLE_KEEPSAKE;
    run('gear.add', { characterId: third, text: item, source });
    run('gear.give', { id: db.number('SELECT max(id) FROM gear'), toId: second, reason });
    run('level.take', { characterId: first, way: 'steel' });
    run('level.take', { characterId: second, way: 'magic' });
    run('spell.learn', { characterId: second, name: 'Knit Flesh' });
    run('level.take', { characterId: third, way: 'steel' });
    run('night.end', {});
    run('clock.set', SAMPLE.today);
    run('reminder.save', SAMPLE_REMINDER);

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

    for (const { serves, ...note } of SAMPLE_NOTES) {
      const subject = { type: 'note', id: run('note.create', note) } as const;
      for (const { id: accomplishmentId, text } of accomplishmentRows.all(db))
        if (serves.includes(text)) run('plan.add', { accomplishmentId, subject });
    }
    for (const [i, { title, text }] of SAMPLE_NIGHTS.entries()) {
      run('night.update', { id: firstNight + i, title });
      run('text.write', { page: { type: 'night', id: firstNight + i }, text });
    }
    history.forget();
  });
  return campaign;
}
