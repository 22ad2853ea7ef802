// Strings that have crossed to a worker are copies, which V8 must compare letter by letter. A forecast
// compares such words as "up" and "attack" millions of times, and that took a sixth of its time.

/** A property's name is always the one shared instance of that string. */
const shared = (text: string): string => Object.keys({ [text]: null })[0] ?? text;

/** Swaps every string within `value` for the shared instance, which changes nothing else. */
export function internStrings(value: unknown, seen = new Set<object>()): void {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  if (value instanceof Map) for (const part of value.values()) internStrings(part, seen);
  for (const [key, part] of Object.entries(value)) {
    if (typeof part === 'string') Reflect.set(value, key, shared(part));
    else internStrings(part, seen);
  }
}
