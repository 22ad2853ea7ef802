import { rankOf } from '#shared/sheet-words';
import { MAX_LEVEL, STAT_NAMES, STATS } from '#shared/terms';
import { capitalised, number, percent, saveNeeds, signed } from '#shared/words';
import type { Content } from './content';
import { html, type Part } from './html';
import { aside, dotted, folded, gearRow, image, list, power } from './parts';

type Sheet = Content['sheets'][number];

const isFormer = ({ status }: Sheet) => status === 'dead' || status === 'retired';

function hitsBar({ hits, maxHits }: Sheet) {
  const share = Math.min(1, Math.max(0, hits / Math.max(1, maxHits)));
  const tone = share > 0.5 ? 'well' : 'low';
  return html`<span class="bar"><span class="${tone}" style="width:${Math.round(share * 100)}%"></span></span>`;
}

function card(c: Sheet, at: number) {
  const ills = [...new Set([...c.conditions, ...c.wounds].map(({ name }) => capitalised(name)))];
  return html`<li><a class="card" href="#sheet-${at}">
    <b class="name">${c.name}</b>
    <small>${dotted(c.title, c.status === 'benched' && 'Benched')}</small>
    ${ills.length > 0 && html`<small class="ill">${ills.join(', ')}</small>`}
    <span class="hits">${hitsBar(c)}<span><b>${number(c.hits)}</b>/${c.maxHits} Hits</span></span>
  </a></li>`;
}

const figure = (label: string, value: Part, note: string) =>
  html`<div><dt>${label}</dt><dd><b>${value}</b>${aside(note)}</dd></div>`;

function figures(c: Sheet) {
  const stats = STATS.map((stat) =>
    figure(STAT_NAMES[stat], c.stats[stat].score, `${signed(c.stats[stat].modifier)} to rolls`),
  );
  return html`<dl class="figures">
    ${figure('Hits', number(c.hits), `of ${c.maxHits}`)}
    ${figure('FC', number(c.fc), `Speed ${c.speed} ft`)}
    ${figure('Armour', capitalised(c.armour), c.shield ? 'and shield' : 'no shield')}
    ${stats}
    ${c.maxMana > 0 && figure('Mana', c.mana, `of ${c.maxMana}`)}
    ${figure('Thalers', number(c.thalers), 'in hand')}
  </dl>`;
}

const pair = (left: Part, right: Part) =>
  html`<div class="pair"><span>${left}</span>${right}</div>`;

const partsOf = (c: Sheet): Record<string, Part[]> => ({
  'Wounds and conditions': [...c.conditions, ...c.wounds].map(
    ({ name, effect, lasts }) =>
      html`<span class="ill">${capitalised(name)}</span>${aside(dotted(effect, lasts))}`,
  ),
  Saves: c.saves.map(({ name, stat, needs, chance }) =>
    pair(
      [name, aside(STAT_NAMES[stat])],
      html`<span><b>${saveNeeds(needs)}</b>${aside(percent(chance))}</span>`,
    ),
  ),
  Tasks: c.tasks.map((task) => pair(task.name, html`<b class="letters">${rankOf(task)}</b>`)),
  Gear: c.gear.map(gearRow),
  Spells: c.spells.map(
    ({ name, summary, text, spent }) =>
      html`<b>${name}</b>${aside(dotted(summary, spent && 'spent'))}${text && html`<p class="power">${text}</p>`}`,
  ),
  Techniques: [...(c.style ? [`Style: ${c.style}`] : []), ...c.techniques.map(power)],
  Accomplishments: c.accomplishments.map(({ name, fulfilled, reward }) =>
    pair([name, aside(reward)], fulfilled && html`<b class="done">Done</b>`),
  ),
});

function sheet(c: Sheet, at: number) {
  const facts = dotted(
    c.title,
    `Tier ${c.tier}`,
    c.hireling && 'Hireling',
    c.status !== 'active' && capitalised(c.status),
    c.player && `Played by ${c.player}`,
  );
  const levels = Array.from(
    { length: MAX_LEVEL },
    (_, i) => html`<span class="${i < c.level && 'reached'}">${i + 1}</span>`,
  );
  const parts = Object.entries(partsOf(c)).map(
    ([title, rows]) => rows.length > 0 && html`<div><h4>${title}</h4>${list(rows)}</div>`,
  );
  return html`<article class="card sheet" id="sheet-${at}">
    <header>${c.portrait && image(c.portrait, '')}<div><h3>${c.name}</h3><p class="dim">${facts}</p></div></header>
    <div class="levels" role="img" aria-label="Level ${c.level}">${levels}</div>
    ${figures(c)}
    <div class="columns">${parts}</div>
  </article>`;
}

export function partyCards({ sheets }: Content): Part {
  const cards = sheets.filter((c) => !isFormer(c)).map(card);
  return cards.length > 0 && html`<ul class="party">${cards}</ul>`;
}

export function partySheets({ sheets }: Content): Part {
  const living = sheets.filter((c) => !isFormer(c));
  const all = [...living, ...sheets.filter(isFormer).reverse()];
  return all.length > 0 && folded(all.map(sheet), living.length, 'The retired and the dead');
}
