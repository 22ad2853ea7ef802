import { createSample } from '#campaign/sample';
import { png } from '../maps/drafting';
import { drive } from './campaign';

export function everyFeature(path) {
  const game = drive(createSample(path));
  game.run('handout.add', { name: 'Letter', bytes: png() });
  return game;
}
