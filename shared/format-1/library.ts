import { z } from 'zod';
import { oldBlock, oldSpell, upgradeBlock, upgradeSpell } from './abilities';
import { withSecretTwists } from './twists';

const withText = z.looseObject({ text: z.string() });

const marked = (old: z.infer<typeof withText>) => ({ ...old, text: withSecretTwists(old.text) });

/** Reads an entry of a version 1 library file, and gives it as version 2 has it. */
export const oldEntry = z
  .discriminatedUnion(
    'kind',
    [
      oldBlock.extend({ kind: z.literal('monster') }),
      oldSpell.extend({ kind: z.literal('spell') }),
      withText.extend({ kind: z.literal('item') }),
      z.looseObject({ kind: z.literal('table'), rows: z.array(withText) }),
    ],
    'It is not a monster, spell, item or table.',
  )
  .transform((old): unknown => {
    if (old.kind === 'monster') return upgradeBlock(old, true);
    if (old.kind === 'spell') return upgradeSpell(old, true);
    if (old.kind === 'item') return { ...marked(old), price: null, abilities: [] };
    return { ...old, rows: old.rows.map(marked) };
  });
