// JSON that leaves out whatever is usual. The usual values are then part of the file's format.
import { isDeepStrictEqual } from 'node:util';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function leaveOut(usual: unknown, value: unknown): unknown {
  if (!isRecord(usual) || !isRecord(value)) return value;
  const unusual: Record<string, unknown> = {};
  for (const key in value) {
    if (value[key] !== usual[key] && !isDeepStrictEqual(value[key], usual[key]))
      unusual[key] = leaveOut(usual[key], value[key]);
  }
  return unusual;
}

export function fillIn(usual: unknown, stored: unknown): unknown {
  if (!isRecord(usual) || !isRecord(stored)) return stored;
  const value = { ...usual };
  for (const key in stored) value[key] = fillIn(usual[key], stored[key]);
  return value;
}
