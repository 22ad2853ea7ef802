/// <reference types="vite/types/importMeta.d.ts" />
import type { Which } from '#shared/contract/guests';
import type { GuestForm } from '#shared/domain/guests';
import { refuse } from '#shared/refusal';
import type { Game, Guest } from './guest';

/** Every folder here is a guest system. */
export const GUESTS = Object.values(
  import.meta.glob<Guest>('./*/index.ts', { eager: true, import: 'guest' }),
);

export const guestNamed = (name: string): Guest =>
  GUESTS.find((guest) => guest.name === name) ?? refuse('There is no such guest system.');

export const gameOf = ({ guest, game }: Which): Game =>
  guestNamed(guest).games.find(({ form }) => form.name === game) ??
  refuse('That guest system has no such game.');

export const guestForms = (): GuestForm[] =>
  GUESTS.map(({ name, title, about, caveat, games }) => ({
    name,
    title,
    about,
    caveat,
    games: games.map(({ form }) => form),
  }));
