import { refuse } from '#shared/refusal';
import type { Reading } from '../found';
import { beginsWith } from './decode';
import { looksLikeJson, parseJson } from './json';
import { checkSize } from './limits';

const nothingIn = (name: string): never =>
  refuse(`No random table, monster or character was found in ${name}.`);

/** `name` is the file's, without its extension, and names whatever has no name of its own. */
export function readText(text: string, name: string): Reading {
  checkSize(text.length);
  return looksLikeJson(text) ? readJson(parseJson(text), name) : nothingIn(name);
}

export function readJson(_value: unknown, name: string): Reading {
  return nothingIn(name);
}

export const isWorkbook = (bytes: Uint8Array): boolean => beginsWith(bytes, 'PK\x03\x04');

export async function readWorkbook(bytes: Uint8Array, name: string): Promise<Reading> {
  checkSize(bytes.length);
  return nothingIn(name);
}
