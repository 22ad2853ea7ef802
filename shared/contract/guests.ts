export const guestQueries = {};

export const guestCommands = {};
