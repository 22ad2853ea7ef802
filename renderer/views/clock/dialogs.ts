import { onDemand } from '../../ui/on-demand';

export const DaysDialog = onDemand(() => import('./days-dialog'));
export const CalendarDialog = onDemand(() => import('./calendar-dialog'));
