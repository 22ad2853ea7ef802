import { z } from 'zod';
import { query, returns } from './define';

/** The name of the file written, or null if none was chosen. */
const saved = returns<string | null>();

export const exportCalls = {
  'app.saveText': query(
    z.object({ name: z.string(), extension: z.enum(['json', 'md', 'txt']), text: z.string() }),
    saved,
  ),
};
