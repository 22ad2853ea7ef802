// Each section is false or empty while the players know nothing that belongs in it.
import type { PlayersRecap } from '#shared/contract/players';
import { regionSvg } from '#shared/region/svg';
import { countedGear } from '#shared/sheet-words';
import { count, listOf, number } from '#shared/words';
import type { Content } from './content';
import { Html, html, type Part, prose } from './html';
import { mapInks, mapSvg } from './map-svg';
import { aside, dotted, folded, gearRow, image, list, power, UNREADABLE } from './parts';

const sum = (what: Part, thalers: number) =>
  html`<div class="pair"><span>${what}</span><b>${number(thalers)}</b></div>`;

function recap({ number: night, title, when, present, story, events }: PlayersRecap) {
  const names = listOf(present.map(({ name }) => name));
  return html`<article class="card">
    <h3>${title && html`<span class="caption">Game night ${night}</span> `}${title || `Game night ${night}`}</h3>
    <p class="dim">${when}${names && html`<br>With ${names}`}</p>
    ${story && html`<div class="story">${prose(story)}</div>`}
    ${events.length > 0 && html`<h4>What happened</h4>${list(events)}`}
  </article>`;
}

export const story = ({ recaps }: Content): Part =>
  recaps.length > 0 && folded(recaps.map(recap), 2, 'Earlier game nights');

/** Its lettering is sized for a phone. */
const REGION_PIXELS = 480;

function regionPlate({ name, chart }: NonNullable<Content['region']>) {
  const svg = regionSvg(chart, 'Map of the region, as far as it is known', REGION_PIXELS);
  const scale = chart.grid ? `${count(chart.miles, 'mile')} to a hex` : '';
  return html`<article class="plate"><h3>${name || 'The region'}${aside(scale)}</h3>
    <div class="paper">${new Html(svg)}</div></article>`;
}

export function maps(content: Content): Part {
  const drawn = content.maps.flatMap((map, at) => {
    const svg = map.pictured && !map.picture ? UNREADABLE : mapSvg(map, `map-${at}`);
    const here = aside(map.party ? 'You are here' : '');
    return svg ? html`<article class="plate"><h3>${map.name}${here}</h3>${svg}</article>` : [];
  });
  const holdings = drawn.length > 0 && [mapInks(), folded(drawn, 4, 'Earlier maps')];
  return content.region ? [regionPlate(content.region), holdings] : holdings;
}

export function rumours(content: Content): Part {
  const cards = content.rumours.map(
    ({ text, heard }) =>
      html`<div class="card"><p class="story">${text}</p><p class="dim">Heard on ${heard}</p></div>`,
  );
  return cards.length > 0 && folded(cards, 8, 'Older rumours');
}

export function town(content: Content): Part {
  if (!content.town) return false;
  const wares = content.town.wares.map(({ name, price }) => sum(name, price));
  return [
    html`<p class="story">You are in <b>${content.town.name}</b>.</p>`,
    wares.length > 0 &&
      html`<details><summary>Its market, in thalers</summary><div class="card columns">${list(wares)}</div></details>`,
  ];
}

export function handouts(content: Content): Part {
  const shown = content.handouts.map(
    ({ night, picture }, at) => html`<figure class="plate">
      ${picture ? image(picture, `Handout ${content.handouts.length - at}`) : UNREADABLE}
      <figcaption class="dim">Shown on game night ${night}</figcaption></figure>`,
  );
  return shown.length > 0 && folded(shown, 6, 'Earlier handouts');
}

export function items(content: Content): Part {
  const cards = content.items.map(
    (item) => html`<article class="card"><h3>${countedGear(item)}</h3>
      <p class="dim">${dotted(`With ${item.holder ?? 'the party'}`, item.remarks)}</p>
      ${item.powers.map(power)}</article>`,
  );
  return cards.length > 0 && html`<div class="tiles">${cards}</div>`;
}

const box = (title: string, rows: Part[]) =>
  rows.length > 0 && html`<div class="card"><h3>${title}</h3>${list(rows)}</div>`;

export function treasury({ treasury: { thalers, goods, troves }, sheets }: Content): Part {
  const purses = sheets.filter((c) => c.thalers !== 0);
  const total = purses.reduce((all, c) => all + c.thalers, thalers);
  const brought = troves.map(({ name, night, worth }) =>
    sum([name, aside(night === null ? '' : `game night ${night}`)], worth),
  );
  return html`<div class="tiles">
    ${box(`${count(total, 'thaler')} in all`, [sum('The party’s purse', thalers), ...purses.map((c) => sum(c.name, c.thalers))])}
    ${box('Held in common', goods.map(gearRow))}
    ${box('Troves brought home', brought)}
  </div>`;
}
