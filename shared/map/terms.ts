import type { STYLES } from '../terms';
export const DOOR_KINDS = [
  'plain',
  'locked',
  'stuck',
  'secret',
  'arch',
  'portcullis',
  'barred',
] as const;
export type DoorKind = (typeof DOOR_KINDS)[number];

export const DOOR_NAMES: Record<DoorKind, string> = {
  plain: 'door',
  locked: 'locked door',
  stuck: 'stuck door',
  secret: 'secret door',
  arch: 'arch',
  portcullis: 'portcullis',
  barred: 'barred door',
};

export const DOOR_TRIES = ['listen', 'pick', 'force'] as const;
export type DoorTry = (typeof DOOR_TRIES)[number];

export const TRAP_STATES = ['hidden', 'found', 'disarmed', 'sprung'] as const;
export type TrapState = (typeof TRAP_STATES)[number];

export const FEATURE_KINDS = [
  'door',
  'wall',
  'stairs',
  'pillar',
  'trap',
  'label',
  'threshold',
] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];

export type MapLayer = 'floor' | 'cave' | 'water' | 'revealed';

export type Style = (typeof STYLES)[number];

export const MAX_MAP_SQUARES = 500;

/** A drawn room goes by this until the GM, or stocking, names it. */
/** A room that is given no name has one to be shown by, until it is furnished or named. */
export const roomCalled = (name?: string) => ({ name: name || 'Unnamed room', unnamed: !name });
