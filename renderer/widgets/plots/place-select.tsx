import type { ComponentProps } from 'react';
import { useData } from '../../data/queries';
import { Select } from '../../ui/choices';

type Props = Omit<ComponentProps<typeof Select<number | null>>, 'options'> & { none: string };

export function PlaceSelect({ none, ...select }: Props) {
  const places = (useData('rumour.subjects', {}).data ?? [])
    .filter(({ subject }) => subject.type === 'place')
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ subject, name }) => [subject.id, name] as const);
  return <Select options={[[null, none], ...places]} {...select} />;
}
