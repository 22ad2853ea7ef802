import type { Character } from '#shared/domain/character';
import type { LightKind } from '#shared/supply-terms';
import { REST_MINUTES } from '../characters/recovery';
import type { Play, Setting } from '../play';
import { gearOf, keeperOf, type Stores, stacksOf, stockOf } from './stores';

/** A group's flame. */
export interface Light {
  /** The minute at which it burns out, whatever its kind. Null when none is alight. */
  torchUntil: number | null;
  light: LightKind;
  /** The minutes of oil that were left when it was put out, by the GM or on leaving a Holding. */
  dousedWith: number | null;
}

const FUEL = { torch: 'torch', lantern: 'oil' } as const;

const minutesOf = ({ rules }: Setting, kind: LightKind): number =>
  kind === 'torch' ? rules.torchMinutes : rules.lanternMinutes;

export const minutesLeft = ({ now }: Setting, { torchUntil }: Light): number =>
  Math.max(0, (torchUntil ?? now) - now);

export const canLight = ({ rules }: Setting, stores: Stores, kind: LightKind): boolean =>
  stores.members.length > 0 &&
  stockOf(stores, FUEL[kind]) > 0 &&
  (kind === 'torch' || (rules.supplies && stockOf(stores, kind) > 0));

/** How long all that they could light would burn. */
export const minutesOfFuel = (setting: Setting, stores: Stores): number =>
  (['lantern', 'torch'] as const)
    .filter((kind) => canLight(setting, stores, kind))
    .reduce((sum, kind) => sum + stockOf(stores, FUEL[kind]) * minutesOf(setting, kind), 0);

/** A lantern before a torch, since it lasts longer. */
export const lightToHand = (setting: Setting, stores: Stores): LightKind | undefined =>
  (['lantern', 'torch'] as const).find((kind) => canLight(setting, stores, kind));

export const nextLight = (setting: Setting, stores: Stores, { dousedWith }: Light) =>
  dousedWith && setting.rules.supplies ? 'lantern' : lightToHand(setting, stores);

export const bearerOfLight = (stores: Stores, { light }: Light): Character | undefined =>
  keeperOf(stores, light);

function takeFuel(play: Play, stores: Stores, kind: LightKind): void {
  const [fuel] = stacksOf(gearOf(stores), FUEL[kind]);
  const who = keeperOf(stores, kind);
  if (!fuel || !who) return;
  fuel.quantity--;
  const left = stockOf(stores, FUEL[kind]);
  play.log?.({ type: kind === 'torch' ? 'torchLit' : 'lanternLit', who, left });
}

const LACKING: Record<LightKind, string> = {
  torch: 'Nobody has a torch among their gear.',
  lantern: 'Nobody has a lantern and oil among their gear.',
};

export function strikeLight(play: Play, stores: Stores, was: Light, wanted?: LightKind): Light {
  const light = wanted ?? nextLight(play, stores, was) ?? 'torch';
  // A GM may ask for the light that the party has only just struck by itself.
  const isFresh = light === was.light && minutesLeft(play, was) === minutesOf(play, light);
  if (isFresh && play.rules.supplies) return was;
  const kept = light === 'lantern' ? was.dousedWith : null;
  if (!kept) {
    if (canLight(play, stores, light)) takeFuel(play, stores, light);
    else play.gate(LACKING[light]);
  }
  return { light, torchUntil: play.now + (kept || minutesOf(play, light)), dousedWith: null };
}

/** A torch that is put out is spent, and a lantern keeps its oil. */
export function douse(setting: Setting, was: Light): Light {
  const oil = was.light === 'lantern' ? minutesLeft(setting, was) : 0;
  const dousedWith = setting.rules.supplies ? (was.dousedWith ?? oil) : null;
  return { light: was.light, torchUntil: null, dousedWith };
}

/** Brings a flame up to the present. A group that `relights` lights each from the last. */
export function burn(play: Play, stores: Stores, was: Light, relights: boolean): Light {
  let { torchUntil, light } = was;
  while (torchUntil !== null && torchUntil <= play.now) {
    const next = canLight(play, stores, light) ? light : lightToHand(play, stores);
    if (relights && next) {
      takeFuel(play, stores, next);
      torchUntil += minutesOf(play, next);
      light = next;
    } else {
      const type = light === 'torch' ? 'torchBurntOut' : 'lanternBurntOut';
      play.log?.({ type, wasLast: !canLight(play, stores, light) });
      torchUntil = null;
    }
  }
  return { torchUntil, light, dousedWith: null };
}

/** A wait as long as a rest is a halt, which must not eat every torch that the party owns. */
export const staysOnTheMove = (minutes: number): boolean => minutes < REST_MINUTES;
