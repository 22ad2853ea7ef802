import { describe, expect, test } from 'vitest';
import { file, numbered, paste, pasteJson } from './reading';

describe('limits', () => {
  test('a table may have 50,000 rows, and no more', () => {
    const rows = numbered(50_000, (n) => `${n}. Mud`);
    expect(paste(rows).found[0].rows).toHaveLength(50_000);
    expect(() => paste(rows, '50001. Mud')).toThrow(/more than 50,000 rows/);
  });

  test.each([
    ['20 MB', () => file(Buffer.alloc(20 * 2 ** 20 + 1, 'a\n')), /over 20 MB/],
    ['rows of text', () => paste('Mud\n'.repeat(2_000_000)), /more than 50,000 rows/],
    ['rows of JSON', () => pasteJson(Array(50_001).fill('Mud')), /more than 50,000 rows/],
    ['columns', () => paste(`d6,Result\n1${',a'.repeat(500)}`), /Row 2 has more than 500 columns/],
    ['nesting', () => pasteJson({ results: [{ text: '<div>'.repeat(1e5) }] }), /too deeply/],
    ['a line’s length', () => paste('a'.repeat(200_001)), /Line 1 is over 200,000 characters/],
  ])('beyond the limit on %s, the refusal names it', async (_, read, cause) => {
    await expect(async () => read()).rejects.toThrow(cause);
  });

  test.each([
    ['%PDF-1.7', /This is a PDF/],
    ['{\\rtf1 Omens}', /rich text/],
    [[0xd0, 0xcf, 0x11, 0xe0, 1], /old or password-protected Office file/],
    ['<!DOCTYPE html><p>Omens', /web page/],
    [[1, 2, 3, 4, 5, 6, 7, 8], /not text/],
    ['Name,HD,AC', /Row 1 is a header with no rows/],
    ['The party went north.', /holds no random table, monster, character, item or spell/],
  ])('%j is refused with its cause', async (content, cause) => {
    await expect(file(content)).rejects.toThrow(cause);
  });
});
