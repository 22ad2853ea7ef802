import type { Commands, Queries } from '#play/context';
import { course } from '#shared/contract/holding-forecast';
import { preference } from '#store/preferences';

const courseSettings = preference('course', course, { everyRoom: false, turnsBackBelow: 1 / 3 });

export const queries: Queries<'course.settings'> = {
  'course.settings': ({ db }) => courseSettings.get(db),
};

export const commands: Commands<'course.set'> = {
  'course.set': ({ db }, change) =>
    courseSettings.set(db, { ...courseSettings.get(db), ...change }),
};
