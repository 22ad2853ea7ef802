// Obsidian's links may name a folder or a heading, and ours name only the page.
import { unescape as fromUrl } from 'node:querystring';
import { writeLink } from '#shared/markup';
import { sameName } from '#shared/words';
import type { Standing } from './vault';

/** In a table, the bar before a link's words is escaped. */
const WIKILINK = /(!?)\[\[([^[\]|\n]{1,400}?)(?:\\?\|([^[\]\n]{0,400}))?\]\]/g;
const MARKDOWN_LINK =
  /!?\[([^[\]\n]{0,400})\]\((?:<([^<>\n]{1,400})>|((?:[^()"\n]|\([^()\n]{0,80}\)){1,400}?))(?: "[^"\n]{0,200}")?\)/g;
const ATTACHMENT = /\.(png|jpe?g|webp|gif|svg|bmp|avif|pdf|mp[34]|ogg|wav|m4a|webm|canvas|base)$/i;
const PAGE = /\.(md|markdown)$/i;

/** "Goblin #2" is a name, and has no heading. */
function partsOf(target: string): { path: string; heading: string } {
  const [path = '', ...places] = target.split(/#(?!\d+$)|(?=\^)/);
  return { path: path.trim(), heading: places.findLast((place) => /^[^^]/.test(place)) ?? '' };
}

export function withOwnLinks(text: string, titleOf?: Standing['titleOf']): string {
  function linkTo(target: string, words = ''): string {
    const { path, heading } = partsOf(target);
    if (!path) return words || heading;
    const written = path.replace(/^.*\S\/(?=\S)|^\//, '').replace(PAGE, '');
    const name = titleOf?.(path) ?? written;
    const shown = words || written;
    const link = writeLink({ name, subject: null, alias: sameName(shown, name) ? null : shown });
    return heading && !words ? `${link} › ${heading}` : link;
  }

  return text
    .replace(WIKILINK, (whole, embeds: string, target: string, words?: string) =>
      embeds && ATTACHMENT.test(partsOf(target).path) ? whole : linkTo(target, words),
    )
    .replace(MARKDOWN_LINK, (whole, words: string, bracketed?: string, bare?: string) => {
      const target = fromUrl(bracketed ?? bare ?? '');
      const { path } = partsOf(target);
      const isPage = !/^(\w+:|\/\/)/.test(path) && (PAGE.test(path) || titleOf?.(path));
      return isPage ? linkTo(target, words) : whole;
    });
}
