import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newCampaign } from '../support/campaign';
import { read } from './importing';

const bytesOf = (file) => readFileSync(new URL(`../fixtures/misread/${file}`, import.meta.url));
const SAMPLES = JSON.parse(bytesOf('expected.json').toString());

const SAVINGS = {
  'as it is': (bytes) => bytes,
  'with Windows line ends': (bytes) =>
    Buffer.from(bytes.toString('latin1').replaceAll('\n', '\r\n'), 'latin1'),
};

describe.each(Object.entries(SAVINGS))('a file saved %s', (_, saved) => {
  test.each(SAMPLES.filter(({ refused }) => !refused))(
    '$file makes what it holds, and nothing else',
    async ({ file, only, count, items }) => {
      const findings = await read(saved(bytesOf(file)), file);
      const made = newCampaign()
        .run('import.commit', findings)
        .made.map(({ facts }) => facts);
      expect(made.map(({ kind }) => kind)).toEqual(Array(count).fill(only[0]));
      items.forEach(({ text = [], ...fields }, index) => {
        expect(made[index]).toMatchObject(fields);
        const kept = made[index].abilities ?? findings.items[index].rows?.map((row) => row.text);
        for (const phrase of text) expect(kept).toContainEqual(expect.stringContaining(phrase));
      });
    },
  );

  test.each(SAMPLES.filter(({ refused }) => refused))(
    '$file is prose, which is offered as a note',
    ({ file }) =>
      expect(read(saved(bytesOf(file)), file)).rejects.toMatchObject({ kinds: ['note'] }),
  );
});
