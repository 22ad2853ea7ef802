import { readSources } from '#formats/sources';
import { newCampaign } from '../support/campaign';

export const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));

export const read = (content, file = 'map.json') =>
  readSources([{ file, bytes: bytesOf(content) }]);

/** Imports a map into a campaign, and looks at it as the window does. */
export async function importMap(content, file, game = newCampaign()) {
  const { items, warnings } = await read(content, file);
  const [{ subject, facts }] = game.run('import.commit', { items }).made;
  const holdingId = subject.id;
  const view = () => game.run('holding.view', { id: holdingId });
  const map = () => game.run('map.view', { holdingId });
  return {
    ...game,
    holdingId,
    facts,
    warnings,
    view,
    map,
    marks: (kind) => map().features.filter((item) => item.kind === kind),
    /** Each exit of the room with this key, and where it leads. */
    exits: (key) =>
      view()
        .rooms.find((room) => room.key === key)
        .exits.map(({ way, rooms, leadsOut }) =>
          [
            way,
            leadsOut && 'out',
            ...rooms.flatMap(({ label, past }) => [parseInt(label, 10), past]),
          ]
            .filter(Boolean)
            .join(' > '),
        ),
  };
}
