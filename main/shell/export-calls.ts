import type { exportCalls } from '#shared/contract/exports';
import type { ShellHandlers } from './shell';

export const exportHandlers: ShellHandlers<keyof typeof exportCalls> = {};
