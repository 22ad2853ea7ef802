export const treasuryQueries = {};

export const treasuryCommands = {};
