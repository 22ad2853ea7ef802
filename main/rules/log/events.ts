import { z } from 'zod';
import type { LogLine } from '#shared/domain/log';
import { CAMPAIGN_EVENTS } from './campaign';
import { CHARACTER_EVENTS } from './characters';
import { CLOCK_EVENTS } from './clock';
import type { EventType } from './define';
import { DOOR_EVENTS } from './doors';
import { EXPEDITION_EVENTS } from './expeditions';
import { FIGHT_EVENTS } from './fights';
import { GROUP_EVENTS } from './groups';
import { HOLDING_EVENTS } from './holdings';
import { LIBRARY_EVENTS } from './library';
import { MEETING_EVENTS } from './meetings';
import { PARTY_EVENTS } from './party';
import { PLOT_EVENTS } from './plots';
import { RANK_EVENTS } from './ranks';
import { SUPPLY_EVENTS } from './supplies';
import { TOWN_EVENTS } from './town';
import { TRACKER_EVENTS } from './tracker';
import { TRAVEL_EVENTS } from './travel';
import { TREASURY_EVENTS } from './treasury';
import { WORLD_EVENTS } from './world';

const ALL = {
  ...CAMPAIGN_EVENTS,
  ...CHARACTER_EVENTS,
  ...PARTY_EVENTS,
  ...CLOCK_EVENTS,
  ...PLOT_EVENTS,
  ...TREASURY_EVENTS,
  ...TOWN_EVENTS,
  ...FIGHT_EVENTS,
  ...TRACKER_EVENTS,
  ...RANK_EVENTS,
  ...EXPEDITION_EVENTS,
  ...GROUP_EVENTS,
  ...DOOR_EVENTS,
  ...HOLDING_EVENTS,
  ...WORLD_EVENTS,
  ...LIBRARY_EVENTS,
  ...MEETING_EVENTS,
  ...TRAVEL_EVENTS,
  ...SUPPLY_EVENTS,
};

type Type = keyof typeof ALL;
/** An empty schema's type would forbid even the event's own `type`. */
type Fields<Output> = Output extends Record<string, never> ? object : Output;
type Data = { [Name in Type]: Fields<z.output<(typeof ALL)[Name]['schema']>> };

export const EVENT_TYPES: { [Name in Type]: EventType<z.ZodType<Data[Name]>> } = ALL;

/** Something that happened at the table. */
export type LogEvent<Names extends Type = Type> = {
  [Name in Names]: { type: Name } & Data[Name];
}[Names];

export const lineOf = <Name extends Type>(event: LogEvent<Name>): LogLine =>
  EVENT_TYPES[event.type].lineOf(event);

/** Only what its type stores, whatever else came along with a creature or a roll. */
export const asStored = <Name extends Type>(event: LogEvent<Name>): LogEvent<Name> => ({
  type: event.type,
  ...EVENT_TYPES[event.type].schema.parse(event),
});

const typed = z.object({ type: z.custom<Type>((type) => Object.hasOwn(ALL, String(type))) });

export const logEvent = z.custom<LogEvent>((value) => {
  const { type } = typed.safeParse(value).data ?? {};
  return type !== undefined && EVENT_TYPES[type].schema.safeParse(value).success;
});
