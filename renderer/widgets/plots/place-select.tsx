import type { ComponentProps } from 'react';
import { useData } from '../../data/queries';
import { Select } from '../../ui/choices';

type Props = Omit<ComponentProps<typeof Select<number | null>>, 'options'> & { none: string };

export function PlaceSelect({ none, ...select }: Props) {
  const places = (useData('people.places', {}).data ?? []).map(
    ({ id, name }) => [id, name] as const,
  );
  return <Select options={[[null, none], ...places]} {...select} />;
}
