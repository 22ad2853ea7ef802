import type { CalendarDate, Month } from '#shared/calendar';
import { Select } from '../../ui/choices';
import { Field, numeric } from '../../ui/form';

export interface DateDraft {
  day: string;
  month: number;
  year: string;
}

export const draftOf = ({ day, month, year }: CalendarDate): DateDraft => ({
  day: String(day),
  month,
  year: String(year),
});

export const dateFrom = ({ day, month, year }: DateDraft): CalendarDate => ({
  day: numeric(day),
  month,
  year: numeric(year),
});

interface Props {
  months: Month[];
  date: DateDraft;
  onChange: (date: DateDraft) => void;
  autoFocus?: boolean;
}

/** For a row of a form. Where days are simply counted, there is only the day. */
export function DateFields({ months, date, onChange, autoFocus }: Props) {
  return (
    <>
      <Field
        className={months.length > 0 ? 'short' : 'grow'}
        label="Day"
        name="day"
        value={date.day}
        onChange={(day) => onChange({ ...date, day })}
        onFocus={(event) => event.target.select()}
        autoFocus={autoFocus}
      />
      {months.length > 0 && (
        <>
          <Select
            className="grow"
            label="Month"
            options={months.map(({ name }, index) => [index + 1, name])}
            value={date.month}
            onChange={(month) => onChange({ ...date, month })}
          />
          <Field
            className="short"
            label="Year"
            name="year"
            value={date.year}
            onChange={(year) => onChange({ ...date, year })}
          />
        </>
      )}
    </>
  );
}
