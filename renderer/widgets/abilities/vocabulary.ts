import type { Vocabulary } from '#shared/abilities/read';
import type { Moment } from '#shared/ability-terms';
import { useData } from '../../data/queries';

export function useVocabulary(moment?: Moment): Vocabulary {
  const { data = [] } = useData('library.conditions', {});
  return { conditions: data.map(({ name }) => name), moment };
}
