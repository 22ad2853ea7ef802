import { useMemo } from 'react';
import type { MapModel } from '#shared/map/model';
import { Plan } from '#shared/map/plan';

/** It stays the same while only the token and the fog move. */
export const usePlan = ({ floor, cave, rooms, features, picture }: MapModel): Plan =>
  useMemo(
    () => new Plan({ floor, cave, rooms, features, picture }),
    [floor, cave, rooms, features, picture],
  );
