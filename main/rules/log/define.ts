// An event's schema is its stored shape, so it changes only with a migration. Its wording is free.
import { z } from 'zod';
import { compiledOnceBusy } from '#shared/compiling';
import type { LogKind, LogLine, Span } from '#shared/domain/log';

export interface EventType<Schema extends z.ZodType> {
  schema: Schema;
  lineOf(data: z.output<Schema>): LogLine;
}

/** `tell` gives the headline, and then a row for each part of the working. Empty rows are left out. */
export function event<Shape extends z.ZodRawShape>(
  kind: LogKind | ((data: z.output<z.ZodObject<Shape>>) => LogKind),
  shape: Shape,
  tell: (data: z.output<z.ZodObject<Shape>>) => [Span[], ...Span[][]],
): EventType<z.ZodObject<Shape>> {
  const schema = compiledOnceBusy(() => z.object(shape));
  return {
    get schema() {
      return schema();
    },
    lineOf(data) {
      const [text, ...working] = tell(data);
      return {
        kind: typeof kind === 'string' ? kind : kind(data),
        text,
        working: working.filter((row) => row.length > 0),
      };
    },
  };
}
