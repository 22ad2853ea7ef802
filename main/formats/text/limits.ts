import { refuse } from '#shared/refusal';
import { number } from '#shared/words';

export const MAX_FILE_BYTES = 20 * 2 ** 20;
export const MAX_ROWS = 50_000;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse('This is over 20 MB, the limit for anything but a map.');
}

export const refuseRows = (): never =>
  refuse(`This has more than ${number(MAX_ROWS)} rows. Split it into smaller files.`);
