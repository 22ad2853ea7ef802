import { parseDocument } from 'yaml';

/** What people write is often not quite YAML: "loot: [[Hoards|E]] + 50", "desc: Bite: 1d6". */
const withPlainValues = (yaml: string): string =>
  yaml
    .replace(/[\u00a0\t]/g, '  ')
    .replace(
      /^( *(?:- +)?[\w -]{1,40}: +)(\[\[.*|[^\s"'[{|>].*)$/gm,
      (line, key: string, value: string) =>
        /: |:$| #|^[[*&!@`%]/.test(value) ? key + JSON.stringify(value.trim()) : line,
    );

/** Every scalar stays the text that it was written as. `isWhole` is false where some was passed over. */
export function parseYaml(yaml: string): { value: unknown; isWhole: boolean } {
  const document = parseDocument(withPlainValues(yaml), {
    schema: 'failsafe',
    uniqueKeys: false,
    logLevel: 'silent',
  });
  try {
    return { value: document.toJS(), isWhole: document.errors.length === 0 };
  } catch {
    // An alias, such as *bold*, that points at nothing.
    return { value: null, isWhole: false };
  }
}
