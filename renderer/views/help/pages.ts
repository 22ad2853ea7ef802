// The GM's pages of docs/, bundled as they are.
import type { Position } from '#shared/contract/campaign';

const TEXTS = import.meta.glob<string>(
  ['../../../docs/*.md', '!**/{architecture,maintaining,performance}.md'],
  { query: '?raw', import: 'default', eager: true },
);
const PICTURES = import.meta.glob<string>('../../../docs/pictures/*.webp', {
  import: 'default',
  eager: true,
});

export const FIRST_PAGE = 'first-game-night.md';

/** In the order of reading. */
export const PAGES = [
  FIRST_PAGE,
  'party.md',
  'advancement.md',
  'region.md',
  'holdings.md',
  'expeditions.md',
  'travel.md',
  'town.md',
  'fights.md',
  'players.md',
  'journal.md',
  'treasury.md',
  'library.md',
  'abilities.md',
  'lab.md',
  'rules.md',
  'files.md',
  'backups.md',
  'shortcuts.md',
  'command-line.md',
  'install.md',
];

const PAGE_OF_VIEW: Record<Exclude<Position['view'], 'holdings'>, string> = {
  party: 'party.md',
  advancement: 'advancement.md',
  combat: 'fights.md',
  journal: 'journal.md',
  treasury: 'treasury.md',
  library: 'library.md',
  lab: 'lab.md',
  rules: 'rules.md',
};

/** The Holdings view has several pages, each with its own part of the manual. */
export function pageFor({ view, holdingId, mode, placePageId, regionMode }: Position): string {
  if (view !== 'holdings') return PAGE_OF_VIEW[view];
  if (holdingId) return mode === 'explore' ? 'expeditions.md' : 'holdings.md';
  if (placePageId) return 'town.md';
  return regionMode === 'travel' ? 'travel.md' : 'region.md';
}

export const textOf = (page: string): string => TEXTS[`../../../docs/${page}`] ?? '';

export const titleOf = (page: string): string => /^# (.+)/.exec(textOf(page))?.[1] ?? page;

/** Where the build has put a picture that a page names. */
export const urlOfPicture = (path: string): string | undefined => PICTURES[`../../../docs/${path}`];

/** As GitHub makes it, so that one link serves in both places. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');
