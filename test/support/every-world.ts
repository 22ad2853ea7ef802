import { realPng } from './maps';

/** A generated world in place of the sample's region, under a picture, with one Holding opened. */
export function generateWorld({ run, rows }) {
  run('world.generate', { seed: 'every feature', columns: 18, rows: 12 }, { overrule: true });
  run('holding.open', { id: rows('holdings').at(-1).id });
  run('atlas.setPicture', { bytes: realPng(160, 125) });
}
