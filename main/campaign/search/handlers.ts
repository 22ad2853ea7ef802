export const searchQueries = {};

export const searchCommands = {};
