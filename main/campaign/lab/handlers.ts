import type { z } from 'zod';
import type { QueryName } from '#shared/contract/index';
import { forecasting } from '#shared/contract/lab';
import { preference } from '#store/preferences';
import type { Commands, Queries, Under } from '../context';

export const forecastSettings = preference<z.infer<typeof forecasting>>('forecast', forecasting, {
  shown: true,
  resolve: 'half',
});

export const labQueries: Queries<Under<'forecast' | 'lab', QueryName>> = {
  'forecast.settings': ({ db }) => forecastSettings.get(db),
};

export const labCommands: Commands<Under<'forecast'>> = {
  'forecast.set': ({ db }, change) =>
    forecastSettings.set(db, { ...forecastSettings.get(db), ...change }),
};
