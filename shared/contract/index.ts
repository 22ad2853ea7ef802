import type { z } from 'zod';
import { advancementCommands, advancementQueries } from './advancement';
import { appCalls } from './app';
import { calendarCommands, calendarQueries } from './calendar';
import { campaignCommands, campaignQueries, historyCalls } from './campaign';
import { combatCommands, combatQueries } from './combat';
import type { Returns } from './define';
import { effectCommands, effectQueries } from './effects';
import { exploringCommands, exploringQueries } from './exploring';
import { groupCommands, groupQueries } from './groups';
import { guestJobs } from './guest-jobs';
import { guestCommands, guestQueries } from './guests';
import {
  holdingForecastCommands,
  holdingForecastJobs,
  holdingForecastQueries,
} from './holding-forecast';
import { holdingCommands, holdingQueries } from './holdings';
import { importCommands, importQueries } from './imports';
import { journalCommands, journalQueries } from './journal';
import { labCommands, labJobs, labQueries } from './lab';
import { libraryCommands, libraryQueries } from './library';
import { mapCommands, mapQueries } from './maps';
import { meetingCommands, meetingQueries } from './meetings';
import { partyCommands, partyQueries } from './party';
import { playersQueries } from './players';
import { plotCommands, plotQueries } from './plots';
import { regionCommands, regionQueries } from './region';
import { renewalCommands, renewalQueries } from './renewal';
import { screenCommands, screenQueries } from './screen';
import { searchQueries } from './search';
import { supplyCommands, supplyQueries } from './supplies';
import { townCommands, townQueries } from './town';
import { travelCommands, travelQueries } from './travel';
import { treasuryCommands, treasuryQueries } from './treasury';
import { worldCommands, worldQueries } from './world';

export const queries = {
  ...campaignQueries,
  ...partyQueries,
  ...advancementQueries,
  ...holdingQueries,
  ...mapQueries,
  ...regionQueries,
  ...worldQueries,
  ...groupQueries,
  ...exploringQueries,
  ...meetingQueries,
  ...travelQueries,
  ...screenQueries,
  ...combatQueries,
  ...effectQueries,
  ...libraryQueries,
  ...labQueries,
  ...holdingForecastQueries,
  ...importQueries,
  ...guestQueries,
  ...searchQueries,
  ...journalQueries,
  ...plotQueries,
  ...townQueries,
  ...treasuryQueries,
  ...supplyQueries,
  ...calendarQueries,
  ...playersQueries,
  ...renewalQueries,
};

export const commands = {
  ...campaignCommands,
  ...partyCommands,
  ...advancementCommands,
  ...holdingCommands,
  ...mapCommands,
  ...regionCommands,
  ...worldCommands,
  ...groupCommands,
  ...exploringCommands,
  ...meetingCommands,
  ...travelCommands,
  ...screenCommands,
  ...combatCommands,
  ...effectCommands,
  ...libraryCommands,
  ...labCommands,
  ...holdingForecastCommands,
  ...importCommands,
  ...guestCommands,
  ...journalCommands,
  ...plotCommands,
  ...townCommands,
  ...treasuryCommands,
  ...supplyCommands,
  ...calendarCommands,
  ...renewalCommands,
};

/** Queries that are too slow for the main process. A worker answers them, better each time it is asked. */
export const jobs = { ...labJobs, ...holdingForecastJobs, ...guestJobs };

const calls = { ...queries, ...jobs, ...commands, ...historyCalls, ...appCalls };
type Calls = typeof calls;

export type CallName = keyof Calls;
export type QueryName = keyof typeof queries;
export type JobName = keyof typeof jobs;
export type CommandName = keyof typeof commands;

export type AppCallName = keyof typeof appCalls;

type InputSchema<Name extends CallName> = ReturnType<Calls[Name]['input']>;

/** What a caller sends. */
export type Input<Name extends CallName> = z.input<InputSchema<Name>>;
/** What the handler receives. */
export type Parsed<Name extends CallName> = z.output<InputSchema<Name>>;
export type Output<Name extends CallName> =
  Calls[Name]['output'] extends Returns<infer Type> ? Type : never;

export const inputs: { [Name in CallName]: { input(): z.ZodType<Parsed<Name>> } } = calls;

export function isIn<Table extends object>(table: Table, name: PropertyKey): name is keyof Table {
  return Object.hasOwn(table, name);
}
