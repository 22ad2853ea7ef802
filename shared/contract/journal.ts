import { subject } from '../domain/subject';
import type { Position } from './campaign';
import { query, returns } from './define';

export type Destination = Partial<Position>;

export const journalQueries = {
  'links.locate': query(subject, returns<Destination>()),
};

export const journalCommands = {};
