import { useData } from '../../data/queries';

/** The options of a choice between the party and its characters. `also` stays among them. */
export function usePayers(also: number | null) {
  const characters = useData('party.roster', {}).data?.characters ?? [];
  return [
    [null, 'The party'] as const,
    ...characters
      .filter(({ id, status, hireling }) => id === also || (status === 'active' && !hireling))
      .map(({ id, name }) => [id, name] as const),
  ];
}
