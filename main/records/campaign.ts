import { z } from 'zod';
import { FIRST_POSITION } from '#shared/blanks';
import { HOUR } from '#shared/clock';
import { position } from '#shared/contract/campaign';
import { LIGHTS } from '#shared/supply-terms';
import { DICE_MODES } from '#shared/terms';
import { preference } from '#store/preferences';
import { flag, Table } from '#store/table';

/** The group in hand keeps these in the campaign's row, and each of the others in its own. */
export const lightColumns = {
  torchUntil: z.int().nullable(),
  light: z.enum(LIGHTS),
  dousedWith: z.int().nullable(),
};

export const campaignRow = new Table(
  'campaign',
  'record',
  z.object({
    id: z.int(),
    name: z.string(),
    night: z.int(),
    minute: z.int(),
    scene: z.int(),
    holdingId: z.int().nullable(),
    ...lightColumns,
    inTown: flag,
    regionPicture: z.string().nullable(),
  }),
);

export const FIRST_STATE = {
  night: 1,
  minute: 8 * HOUR,
  scene: 1,
  holdingId: null,
  torchUntil: null,
  light: 'torch',
  dousedWith: null,
  inTown: true,
  regionPicture: null,
} as const;

export const diceRow = new Table(
  'dice',
  'record',
  z.object({ id: z.int(), seed: z.string(), counter: z.int() }),
);

export const diceMode = preference('diceMode', z.enum(DICE_MODES), 'app');

export const viewPosition = preference('position', position, FIRST_POSITION);
