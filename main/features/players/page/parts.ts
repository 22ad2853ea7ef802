// What several sections of the page are made of.
import type { PlayersSheet } from '#shared/contract/players';
import { countedGear } from '#shared/sheet-words';
import { capitalised } from '#shared/words';
import { html, type Part } from './html';
import type { Picture } from './pixels';

export const dotted = (...facts: (string | false)[]): string => facts.filter(Boolean).join(' · ');

export const aside = (words: string): Part => words && html` <small>${words}</small>`;

export const list = (rows: Part[]): Part =>
  rows.length > 0 && html`<ul class="rows">${rows.map((row) => html`<li>${row}</li>`)}</ul>`;

export const image = ({ src, width, height }: Picture, alt: string) =>
  html`<img src="${src}" width="${width}" height="${height}" alt="${alt}">`;

export const UNREADABLE = html`<p class="dim">Its picture could not be read, and is left out.</p>`;

export const power = ({ name, rule, left }: PlayersSheet['techniques'][number]) =>
  html`<p class="power">${name && html`<b>${name}.</b> `}${capitalised(rule)}${aside(left)}</p>`;

export const gearRow = (gear: PlayersSheet['gear'][number]) =>
  html`${countedGear(gear)}${aside(gear.remarks)}${gear.powers.map(power)}`;

/** The first few, and the rest folded away until they are wanted or printed. */
export const folded = (parts: Part[], shown: number, label: string): Part => [
  parts.slice(0, shown),
  parts.length > shown &&
    html`<details><summary>${label} (${parts.length - shown})</summary>
      <div class="stack">${parts.slice(shown)}</div></details>`,
];
