import type { Content } from './content';
import { Html, html } from './html';
import { dotted, list } from './parts';
import { partyCards, partySheets } from './party';
import { handouts, items, maps, rumours, story, town, treasury } from './sections';
import { STYLES } from './styles/index';

/** So that even a slip here could run nothing and fetch nothing. */
const POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'";

const SECTIONS = {
  Party: partyCards,
  Story: story,
  Maps: maps,
  Rumours: rumours,
  Town: town,
  Handouts: handouts,
  Treasury: treasury,
  Items: items,
  Sheets: partySheets,
};

/** A phone has room for six links. These follow another section, or are reached by a card. */
const UNLINKED = ['Town', 'Items', 'Sheets'];

export function pageHtml(content: Content): string {
  const { night, date, warnings } = content;
  const campaign = content.campaign || 'The campaign';
  const sections = Object.entries(SECTIONS)
    .map(([title, make]) => ({ title, id: title.toLowerCase(), body: make(content) }))
    .filter(({ body }) => body);
  const played = content.recaps[0]?.number ?? night;
  return html`<!doctype html>
    <html lang="en">
    <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${POLICY}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${campaign}</title>
    <style>${new Html(STYLES)}</style>
    </head>
    <body>
    <header class="title"><h1>${campaign}</h1><p class="dim">${dotted(`Game night ${played}`, date)}</p></header>
    <nav aria-label="Sections">${sections.map(({ id, title }) => !UNLINKED.includes(title) && html`<a href="#${id}">${title}</a>`)}</nav>
    <main>${sections.map(({ id, title, body }) => html`<section class="stack" id="${id}"><h2>${title}</h2>${body}</section>`)}</main>
    <footer class="dim">${list(warnings)}<p>Made with Trovekeeper</p></footer>
    </body>
    </html>
    `.markup;
}
