import { expect, test } from 'vitest';
import { internStrings } from '#campaign/jobs/interning';

test('interning a job’s strings changes nothing that can be seen, however its parts are shared', () => {
  const side = { name: '__proto__', members: [] };
  side.members.push({ side, words: ['', '12', '1.0', 'up'] });
  const task = { sides: new Map([[1, side]]), first: side, none: null };
  const copy = structuredClone(task);
  internStrings(copy);
  expect(copy).toEqual(task);
  expect(copy.first.members[0].side).toBe(copy.sides.get(1));
});
