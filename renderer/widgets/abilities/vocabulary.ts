import type { Vocabulary } from '#shared/abilities/read';
import type { Lexicon } from '#shared/abilities/slips';
import type { Moment } from '#shared/ability-terms';
import { useData } from '../../data/queries';

export function useVocabulary(moment?: Moment): Vocabulary {
  const { data = [] } = useData('library.conditions', {});
  return { conditions: data.map(({ name }) => name), moment };
}

export function useLexicon(moment?: Moment): Lexicon {
  const { data = { used: [], monsters: [] } } = useData('library.words', {});
  return { ...useVocabulary(moment), ...data };
}
