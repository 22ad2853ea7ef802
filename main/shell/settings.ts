import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import { keymap } from '#shared/keymap';
import { THEMES } from '#shared/terms';
import { readJson, writeJson } from '#store/small-files';

// Each field falls back by itself, so one that is damaged costs no other.
const schema = z.object({
  theme: z.enum(THEMES).catch('dark'),
  keys: keymap.catch({}),
  /** As a percentage. */
  textSize: z.int().min(80).max(200).catch(100),
  folder: z.string().nullable().catch(null),
  /** The campaign to reopen at the next start. */
  last: z.string().nullable().catch(null),
  recent: z.array(z.object({ path: z.string(), name: z.string() })).catch([]),
  window: z
    .object({ width: z.int(), height: z.int(), maximized: z.boolean() })
    .nullable()
    .catch(null),
  /** Where the players' screen last was, apart from the GM's own display. */
  playersDisplay: z
    .object({ id: z.number(), label: z.string(), fullScreen: z.boolean() })
    .nullable()
    .catch(null),
});
type Values = z.infer<typeof schema>;

/** This computer's preferences. Nothing of a campaign is kept here. */
export class Settings {
  values: Values;
  private readonly path: string;

  constructor(path: string) {
    this.path = path;
    this.values = readJson(path, schema) ?? schema.parse({});
  }

  update(patch: Partial<Values>): void {
    this.values = { ...this.values, ...patch };
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      writeJson(this.path, this.values);
    } catch (error) {
      // Losing a preference is no reason to keep the GM from their campaign.
      console.error(error);
    }
  }
}
