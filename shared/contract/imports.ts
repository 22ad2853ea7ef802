export const importQueries = {};

export const importCommands = {};

export const importCalls = {};
