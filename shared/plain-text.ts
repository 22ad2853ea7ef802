import { replacePictures, withoutLinks } from './markup';

/** The words of the GM's Markdown, without its links, pictures and marks of emphasis. */
export const plainText = (markdown: string): string =>
  replacePictures(withoutLinks(markdown), ({ caption }) => caption)
    .replace(/\[([^[\]\n]*)\]\([^()\s]*\)/g, '$1')
    .replace(/(\*{1,3})(?=\S)([^*\n]+)(?<=\S)\1/g, '$2')
    .replace(/^[ \t]*(#+|>) |%%+|`+|~~/gm, '');
