// The one way from a campaign to its players. A new output is a builder here and a schema in the
// allow-list; the test that plants a secret in every column then asks for it too.
import type { z } from 'zod';
import type { QueryContext } from '#play/context';
import {
  playersPrint,
  playersRecap,
  playersRegionPrint,
  playersSheets,
} from '#shared/contract/players';
import { playersPage } from '#shared/contract/players-page';
import { playersScreen } from '#shared/contract/players-screen';
import { printOf } from './map';
import { pageOf } from './page-data';
import { recapOf } from './recap';
import { regionPrintOf } from './region';
import { screenOf } from './screen';
import { sheetsOf } from './sheets';

const allowing =
  <Schema extends z.ZodType, Asked>(
    allowed: Schema,
    build: (ctx: QueryContext, asked: Asked) => z.input<Schema>,
  ) =>
  (ctx: QueryContext, asked: Asked): z.output<Schema> =>
    allowed.parse(build(ctx, asked));

const OUTPUTS = {
  screen: allowing(playersScreen, screenOf),
  map: allowing(playersPrint, printOf),
  region: allowing(playersRegionPrint, (ctx, _: null) => regionPrintOf(ctx)),
  recap: allowing(playersRecap, recapOf),
  sheets: allowing(playersSheets, sheetsOf),
  page: allowing(playersPage, (ctx, _: null) => pageOf(ctx)),
};

type Output = keyof typeof OUTPUTS;
type Asked = { [Name in Output]: Parameters<(typeof OUTPUTS)[Name]>[1] };
type Given = { [Name in Output]: ReturnType<(typeof OUTPUTS)[Name]> };

export const PLAYERS_OUTPUTS: {
  [Name in Output]: (ctx: QueryContext, asked: Asked[Name]) => Given[Name];
} = OUTPUTS;

export const forPlayers = <Name extends Output>(
  ctx: QueryContext,
  output: Name,
  asked: Asked[Name],
): Given[Name] => PLAYERS_OUTPUTS[output](ctx, asked);
