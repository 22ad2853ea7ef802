import seedrandom from 'seedrandom';
import { lines } from '#resources/conditions';
import { commands } from '#shared/contract/index';
import { everyFeature } from './every-feature';
import { randomInputs } from './random-calls';

/** Daily uses and charges are spent, and a load is felt. */
function wearOut({ run, rows, enter }) {
  const id = enter('Tinker', { gear: 'wand, 30 anvils' });
  const user = { type: 'character', id };
  run('character.update', {
    characterId: id,
    abilities: lines('as an action, 3 a day: regains 1'),
  });
  const abilities = lines('as an action, 5 charges: regains 2');
  run('gear.update', { id: rows('gear').at(-2).id, abilities });
  for (const { power } of run('power.list', { chosen: [user] }).filter(
    (one) => one.userName === 'Tinker',
  ))
    run('power.use', { user, power, now: true }, { overrule: true });
  run('rules.set', { load: true });
  for (const text of ['Mends', 'Mends pots'])
    run('text.write', { page: user, text }, { gesture: 'typing' });
}

/** Every command that can be played is, and is then undone, so that its rows wait to be redone. */
function leaveRedo(game) {
  const random = seedrandom('fixture');
  const before = game.rows('history').length;
  const keepsRecords = (name) => !/\.(remove|delete|reset|setPosition|setMode)/.test(name);
  for (const name of Object.keys(commands).filter(keepsRecords))
    for (let tries = 0; tries < 3; tries++) {
      const input = randomInputs(game, random()).commands[name]();
      if (game.call(name, input, { overrule: true }).kind === 'done') break;
    }
  for (let steps = game.rows('history').length; steps > before; steps--) game.run('history.undo');
}

/** What a format's fixture holds: every feature, and every form that its history can take. */
export function fixtureCampaign(path) {
  const game = everyFeature(path);
  wearOut(game);
  leaveRedo(game);
  return game;
}
