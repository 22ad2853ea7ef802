export const journalQueries = {};

export const journalCommands = {};
