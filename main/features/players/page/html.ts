// Whatever is put into a template is escaped, unless it is markup that was made here.
import markdownIt from 'markdown-it';

export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

export type Part = Html | string | number | false | null | undefined | Part[];

const markdown = markdownIt({ html: false, breaks: true });
const { escapeHtml } = markdown.utils;

function write(part: Part): string {
  if (part instanceof Html) return part.markup;
  if (Array.isArray(part)) return part.map(write).join('');
  return part || part === 0 ? escapeHtml(String(part)) : '';
}

/** An attribute's value must stand between double quotes. */
export const html = (strings: TemplateStringsArray, ...parts: Part[]): Html =>
  new Html(strings.map((string, i) => string.replace(/\n +/g, '\n') + write(parts[i])).join(''));

// A story can fetch nothing and lead nowhere, and its headings stay below the page's own.
Object.assign(markdown.renderer.rules, {
  link_open: () => '',
  link_close: () => '',
  image: () => '',
  heading_open: () => '<p class="heading">',
  heading_close: () => '</p>',
  th_open: () => '<td class="head">',
  th_close: () => '</td>',
});

export const prose = (text: string): Html => new Html(markdown.render(text));
