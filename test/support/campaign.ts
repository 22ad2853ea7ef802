import { Campaign } from '#campaign/campaign';
import { IN_MEMORY } from '#store/file';
import { plain } from './dice';

/** Drives the real application through its dispatcher, with no window. */
export function drive(campaign) {
  const call = (name, input = {}, options = {}) => campaign.call({ name, input, ...options });
  const run = (name, input, options) => {
    const result = call(name, input, options);
    if (result.kind !== 'done') throw new Error(`${name}: ${JSON.stringify(result)}`);
    return result.value;
  };
  /** Runs a command on real dice: each answer is a face, or a list of faces. */
  const withDice = (name, input, ...rolls) =>
    run(name, input, {
      hands: { player: true, gm: true },
      answers: rolls.map((faces) => ({ kind: 'faces', faces: [faces].flat() })),
    });
  /** The log's headlines, oldest first. */
  const log = () =>
    run('log.recent', { limit: 100_000 })
      .entries.map((entry) => plain(entry.text))
      .reverse();
  return { campaign, call, run, withDice, log };
}

export const newCampaign = (seed = 'test') => drive(Campaign.create(IN_MEMORY, 'Test', seed));

/** A sheet for `character.enter`: an average level 1 Fighter unless told otherwise. */
export function sheet(name, details = {}) {
  return {
    name,
    player: '',
    hireling: false,
    stats: { physique: 10, craft: 10, spirit: 10 },
    maxHits: 8,
    hits: null,
    ...details,
    ways: { steel: 0, magic: 0, arts: 0, ...(details.ways ?? { steel: 1 }) },
  };
}
