import { expect, test } from 'vitest';
import { chosen, file, paste, tables, workbook } from './reading';

const LOG = 'Date,Item,GP\n2024-01-05,Rope,1\n2024-01-12,Ruby,200\n2024-02-20,Mule,30';

const asks = (...kinds) =>
  expect.objectContaining({ kinds, message: expect.stringContaining('a log or a tally') });

test.each([
  [LOG, 'table'],
  [`Details,,Values\n${LOG}`, 'table'],
  [LOG.replaceAll(',', '\t'), 'table'],
  [LOG.replace('Date,Item,GP\n', ''), 'table'],
  ['Date,Item,GP\n3 Frostfall,Rope,1\nMidwinter,Ruby,200', 'table'],
  ['Tag;Fund;Wert\n05.01.2024;Seil;1\n19.01.2024;Rubin;200', 'table'],
  ['Date,Qty,Item,GP\n1/5/24,2,Rope,1\n1/19/24,1,Ruby,200\n2/2/24,1,Mule,30', 'table'],
  ['Date,Event\n2024-01-01,Left town\n2024-01-02,Rain\n2024-01-03,Wolves', 'table'],
  ['Session,Summary\n1,Met at the inn\n2,The barrow\n3,Odo died\n4,Home', 'table'],
  ['Day,Weather\n1,Rain\n2,Fog\n3,Rain\n4,Sun', 'table'],
  ['#,Date,Host\n1,5 Jan 2024,Kim\n2,19 Jan 2024,Zoë\n3,2 Feb 2024,Kim', 'table'],
  ['Time,Event\n19:00,Pizza\n19:30,Recap\n20:00,Play', 'table'],
  ['Who,XP\nKim,1200\nZoë,900\nAl,40', 'table'],
  ['| Date | Found |\n|-|-|\n| 5 Jan | Rope |\n| 19 Jan | Ruby |', 'table'],
  ['Date,Item,Cost\n2024-01-05,Rope,1 gp\n2024-01-19,Rope,1 gp', 'item'],
  ['Session,Character,Level,HP,Player\n1,Wren,1,5,Kim\n2,Wren,2,9,Kim', 'character'],
  ['Date,Monster,HD,AC\n2024-01-05,Orc,1,6\n2024-01-19,Ogre,4,5', 'monster'],
])('%j is a record, unless the GM says that it is a %s', (text, as) => {
  expect(() => paste(text)).toThrow(asks('note', as));
  expect(chosen({ as }, text).found[0].kind).toBe(as);
});

test('the question names the column that gave it away', () => {
  expect(() => paste(LOG)).toThrow('the column “Date” says when things happened');
});

test('a log is asked about in a workbook too', async () => {
  const rows = [5, 19].map((day) => [new Date(Date.UTC(2024, 0, day)), 'Rope']);
  const book = await workbook({ Loot: [['When', 'What'], ...rows] });
  await expect(file(book)).rejects.toEqual(asks('table'));
});

test('a log beside a table is listed as left out', async () => {
  const cells = (text) => text.split('\n').map((line) => line.split(','));
  const book = await workbook({ Omens: cells('d2,Result\n1,Crow\n2,Fog'), Loot: cells(LOG) });
  const reading = await file(book);
  expect(tables(reading)).toEqual(['Omens (1d2): 1 Crow | 2 Fog']);
  expect(reading.warnings).toEqual([expect.stringMatching(/Date, Item, GP.*left out/)]);
});

test.each([
  ['d2,Date,Feast\n1,5 Jan,Candles\n2,9 May,Eels', 'table'],
  ['2-Jan,Crow\n4-Mar,Fog\n6-May,Rain', 'table'],
  ['Day,Night\n2d6 wolves,1d4 ghouls\n3 pedlars,2 owls', 'table'],
  ['Day,Night,Result\n1-3,1,Pedlar\n4-6,2-6,Wolves', 'table'],
  ['Name,Class,Level,Joined\nWren,Fighter,2,2024-01-05\nOdo,Thief,1,2024-01-19', 'character'],
  ['Item,Cost,Updated\nRope,1,2024-01-05\nTent,10,2024-01-19', 'item'],
])('%j is a %s with no question', (text, kind) => expect(paste(text).found[0].kind).toBe(kind));

test('columns of words that name no roll are a table, and that is listed as assumed', () => {
  const { found, warnings } = paste('Trade,Quirk', 'Cooper,Hums', 'Smith,Limps', 'Dyer,Lies');
  expect(found).toMatchObject([{ kind: 'table', die: '1d3' }]);
  expect(warnings[0]).toContain('assumed to be a random table');
});
