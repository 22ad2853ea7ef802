import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inFull, storedEvent } from '#store/shorthand';
import { newCampaign } from '../support/campaign';

test('any JSON comes back from its shorthand, whatever its names hold', () => {
  const awkward = fc.constantFrom('\u0001\u001f', ',"drops":false}', '{"label":"', '$&', '\\');
  fc.assert(
    fc.property(fc.jsonValue(), fc.array(awkward), (value, names) => {
      const json = JSON.stringify({ label: names.join(''), value, drops: false });
      expect(inFull(storedEvent('blow', json))).toBe(json);
    }),
    { seed: 1 },
  );
});

test('each sign stands for the phrase that the format gave it', () => {
  const signs = Array.from({ length: 31 }, (_, i) => String.fromCharCode(i + 1));
  expect(signs.map(inFull).join('|')).toMatchInlineSnapshot(`
    "{"type":"blowLanded","who":{"subject":{"type":"|{"type":"blowMissed","who":{"subject":{"type":"|{"type":"effectRolled","how":"ability","who":{"subject":{"type":"|monster","id":|character","id":|},"name":"|"},"target":{"subject":{"type":"|"},"attempt":{"by":"roll","check":{"roll":{"expression":"d6","value":|	|
    |"},"check":{"roll":{"expression":"d6","value":|]}},"damage":{"roll":{"expression":"d6","value":|
    |,"faces":[{"value":|,"sides":6,"counts":true}]},"modifiers":[|,"sides":6,"counts":true}]},"extraDice":[],"reductions":[]},"amount":|,"sides":6,"counts":true}]},{"expression":"1d6","value":|,"sides":6,"counts":true}]}|{"label":"| armour","value":|","value":|,"drops":false}|","victims":[{"victim":{"subject":{"type":"|","rolls":[|{"roll":{"expression":"|,"faces":[]},"type":"condition","kind":null}|],"save":"|]},"saved":|,"harms":[],"changes":[|{"type":"condition","condition":{"name":"|],"immune":[],"lacking":"
  `);
});

test('a fight’s blows are stored in under a third of their length', () => {
  const { run, enter, rows } = newCampaign();
  enter('Ada', { maxHits: 99 });
  const fightId = run('fight.create');
  run('fight.addFoes', { fightId, text: '12 goblins' });
  run('fight.begin', { fightId });
  const [{ id }] = run('fight.view', { fightId }).sides[1].units[0].members;
  run('fight.actGroup', { fightId, id }, { overrule: true });
  const stored = rows('log').flatMap(({ kind, event }) => (kind === 'blow' ? event : []));
  expect(stored.length).toBeGreaterThan(3);
  expect(stored.join('').length * 3).toBeLessThan(stored.map(inFull).join('').length);
});
