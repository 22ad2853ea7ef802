const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  '-': '−',
};

/** A key in tinykeys notation, as it is written on a keyboard that calls `$mod` `modifier`. */
export const spellKey = (key: string, modifier: string): string =>
  key
    .split(/\b\+/)
    .map((part) => (part === '$mod' ? modifier : (KEY_NAMES[part] ?? part)))
    .join(' ');
