import { z } from 'zod';
import { once } from './once';

/** Compiling a schema costs about as much as this many parses without. */
const WORTH_COMPILING = 100;
/** Work that parses this many without a pause is long enough to wait for it. */
const WORTH_WAITING = 1000;

/** Gives the schema for one more parse. It is made on first use, and compiled once it is busy. */
export function compiledOnceBusy<Schema extends z.ZodType>(make: () => Schema): () => Schema {
  const plain = once(make);
  const compiled = once(() => z.compile(plain()));
  let [best, uses] = [plain, 0];
  const compile = () => {
    compiled();
    best = compiled;
  };
  return () => {
    // Once the key in hand has been answered.
    if (++uses === WORTH_COMPILING) setTimeout(compile);
    if (uses === WORTH_WAITING) compile();
    return best();
  };
}
