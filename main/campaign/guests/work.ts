import type { guestJobs } from '#shared/contract/guest-jobs';
import type { Work } from '../jobs/work';

export const guestWork: Work<keyof typeof guestJobs> = {};
