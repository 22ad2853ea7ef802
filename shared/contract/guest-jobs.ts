export const guestJobs = {};
