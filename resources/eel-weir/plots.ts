// Whoever is named here is a note in the journal.
import type { Attitude } from '#shared/domain/meeting';
import type { FactionPlan } from '#shared/domain/plots';
import { HOME } from './region';

export const FOUND_AT: Record<string, [place: string, attitude: Attitude]> = {
  'The Toll Baron': ['The Causeway', 'wary'],
  Wick: ['The Causeway', 'friendly'],
  'The Eel-Wives': [HOME, 'friendly'],
  'Gammer Quill': [HOME, 'civil'],
  'Mother Sallow': ['Eel Weir Abbey', 'hostile'],
  'Bosun Marl': ['Eel Weir Abbey', 'civil'],
  'The Salt Guild': ['Market Sedge', 'civil'],
};

export const FACTION_PLANS: Record<string, Omit<FactionPlan, 'nextAt'>> = {
  'The Salt Guild': {
    goal: 'Buy the causeway',
    steps: ['', '', '', '', 'Their notary dines with the Baron', 'The toll is theirs, and doubles'],
    taken: 4,
    everyDays: 10,
  },
  'The Eel-Wives': {
    goal: 'Rise against the toll',
    steps: ['', 'They stop selling eels to the Toll House', '', 'Forty punts put out at night'],
    taken: 1,
    everyDays: null,
  },
};

interface WrittenRumour {
  text: string;
  isTrue: boolean;
  /** A place, or else a note. */
  about: string;
  toldAt?: string;
  /** The game night on which the players heard it. */
  night?: number;
}

export const RUMOURS: WrittenRumour[] = [
  {
    text: 'Smugglers keep a strongbox in the hulk on Gull Bank.',
    isTrue: true,
    about: 'Gull Bank',
    night: 1,
  },
  {
    text: 'The barrow has stood empty since the Flood.',
    isTrue: false,
    about: 'Hart’s Barrow',
    night: 2,
  },
  {
    text: 'Gammer Quill saw something on the night of the Flood.',
    isTrue: true,
    about: 'Gammer Quill',
  },
  { text: 'The wyrm of Wyrm Mere takes a cow a week.', isTrue: false, about: 'Wyrm Mere' },
  {
    text: 'Hammers still ring in the Cold Forge, and never stop for dinner.',
    isTrue: true,
    about: 'The Cold Forge',
    toldAt: 'Market Sedge',
  },
  {
    text: 'A giant collects rent on the south road, and gives receipts.',
    isTrue: true,
    about: 'Giant’s Stair',
    toldAt: 'Market Sedge',
  },
];
