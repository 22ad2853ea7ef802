export const labQueries = {};

export const labCommands = {};
