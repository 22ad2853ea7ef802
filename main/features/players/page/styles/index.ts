/// <reference types="vite/client" />
import serif from '@fontsource-variable/alegreya/files/alegreya-latin-wght-normal.woff2?inline';
import sans from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import layout from './layout.css?raw';
import party from './party.css?raw';
import plates from './plates.css?raw';
import print from './print.css?raw';
import story from './story.css?raw';
import text from './text.css?raw';
import theme from './theme.css?raw';

const FONTS = Object.entries({ Alegreya: serif, Inter: sans }).map(
  ([name, src]) => `@font-face{font-family:${name};font-weight:400 900;src:url(${src})}`,
);

/** Each overrides those before it. */
export const STYLES = [theme, text, layout, party, story, plates, print, ...FONTS].join('\n');
