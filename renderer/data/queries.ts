import { keepPreviousData, notifyManager, QueryClient, useQuery } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Input, Output, QueryName } from '#shared/contract/index';
import type { Push, Result } from '#shared/contract/messages';
import { ask } from './bridge';

// Answers are rendered before the next waiting key is handled, not a timer later.
notifyManager.setScheduler(queueMicrotask);

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', staleTime: Infinity, gcTime: 0, retry: false },
  },
});

/** Which opening of which campaign is on screen, so that no answer outlives its campaign. */
export const Opened = createContext(0);

const listeners = new Set<(tables: string[]) => void>();

/** Returns the way to stop listening. */
export function onChange(listener: (tables: string[]) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function refresh(message: Exclude<Push, { kind: 'action' | 'notice' }>): void {
  if (message.kind === 'app-changed') {
    void queryClient.invalidateQueries({ queryKey: ['app.state'] });
    return;
  }
  for (const listener of listeners) listener(message.tables);
  void queryClient.invalidateQueries({
    predicate({ queryKey }) {
      const last = queryClient.getQueryData<Result<unknown>>(queryKey);
      return last?.kind !== 'done' || last.tables.some((table) => message.tables.includes(table));
    },
  });
}

interface Data<Value> {
  data: Value | undefined;
  /** The sentence, if the query was refused. */
  problem: string | undefined;
}

/** A live answer, fetched again whenever a table it read changes. A null input asks nothing. */
export function useData<Name extends QueryName | 'app.state'>(
  name: Name,
  input: Input<Name> | null,
): Data<Output<Name>> {
  const { data } = useQuery({
    queryKey: [name, input, use(Opened)],
    queryFn: () => (input === null ? null : ask(name, input)),
    placeholderData: keepPreviousData,
  });
  const result = input === null ? null : data;
  return {
    data: result?.kind === 'done' ? result.value : undefined,
    problem: result && 'sentence' in result ? result.sentence : undefined,
  };
}
