import { z } from 'zod';

export const DUMP_FORMAT = 'trovekeeper-campaign';

/** Windows shells redirect output as UTF-16. */
export function decoderFor(head: Uint8Array): InstanceType<typeof TextDecoder> {
  if (head[0] === 0xff || head[1] === 0) return new TextDecoder('utf-16le');
  return new TextDecoder(head[0] === 0xfe || head[0] === 0 ? 'utf-16be' : 'utf-8');
}

export const DUMP_MARK = new RegExp(`"format"\\s*:\\s*"${DUMP_FORMAT}"`);
const FORMAT = new RegExp(`^\\s*\\{[^[]*?${DUMP_MARK.source}`);
const NAME = /"name"\s*:\s*("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")/u;

/** The campaign's name, if these are the first few thousand bytes of an export. */
export function nameInDump(head: Uint8Array): string | undefined {
  const text = decoderFor(head).decode(head);
  return FORMAT.test(text) ? z.string().parse(JSON.parse(NAME.exec(text)?.[1] ?? '""')) : undefined;
}
