import type { importCalls } from '#shared/contract/imports';
import type { ShellHandlers } from './shell';

export const importHandlers: ShellHandlers<keyof typeof importCalls> = {};
