export const importQueries = {};

export const importCommands = {};
