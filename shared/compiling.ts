import { z } from 'zod';

/** Compiling a schema costs about as much as this many parses without. */
const WORTH_COMPILING = 100;

/** Gives the schema for one more parse, and compiles it once it has been used often. */
export function compiledOnceBusy<Schema extends z.ZodType>(schema: Schema): () => Schema {
  let [best, uses] = [schema, 0];
  return () => {
    if (++uses === WORTH_COMPILING) best = z.compile(schema);
    return best;
  };
}
