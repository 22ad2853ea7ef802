import { isMap, isScalar, parseDocument } from 'yaml';

/** Two rules with prose between them are not front matter, so it must begin with a key. */
const KEY = String.raw`(?:"[^"\n]{1,80}"|'[^'\n]{1,80}'|[\p{L}\p{N}_][\p{L}\p{N}_ /.-]{0,60}):`;
const FRONT_MATTER = new RegExp(
  String.raw`^--- *\n{1,3}(${KEY}[\s\S]{0,20000}?)\n--- *(?:\n|$)`,
  'u',
);

/** A page's properties are often not quite YAML, so a value that is not plain text is as written. */
function propertiesIn(yaml: string): [key: string, value: string][] {
  const { contents } = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false });
  const pairs = isMap(contents) ? contents.items : [];
  return pairs.map(({ key, value }, index) => {
    const written = yaml.slice(key.range[1] + 1, pairs[index + 1]?.key.range[0]).trim();
    return [String(key), (isScalar(value) && String(value)) || written];
  });
}

export function splitFrontMatter(page: string) {
  const [head = '', yaml = ''] = FRONT_MATTER.exec(page) ?? [];
  // Text copied from a web page has spaces that YAML does not count as such.
  const properties = head ? propertiesIn(yaml.replaceAll('\u00a0', ' ')) : [];
  return { yaml, properties, body: page.slice(head.length) };
}
