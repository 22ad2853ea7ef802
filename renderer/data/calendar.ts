import { type Calendar, COUNTED_DAYS } from '#shared/calendar';
import { useData } from './queries';

/** For `dateOf` and `momentOf`. The sidebar keeps it loaded, so a view has it at once. */
export const useCalendar = (): Calendar => useData('calendar.get', {}).data ?? COUNTED_DAYS;
