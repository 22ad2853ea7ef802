import {
  keepPreviousData,
  notifyManager,
  QueryClient,
  type QueryKey,
  useQuery,
} from '@tanstack/react-query';
import { createContext, use, useSyncExternalStore } from 'react';
import type { Bridge } from '#shared/contract/channels';
import type { Input, Output, QueryName } from '#shared/contract/index';
import { isOutdated, type Push, type Request, type Result } from '#shared/contract/messages';
import { ask, awaited } from './bridge';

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

function onScreen() {
  return queryClient
    .getQueriesData<Result<unknown>>({ predicate: ({ queryKey }) => queryKey[1] !== null })
    .map(([key, last]) => ({ key, tables: last?.kind === 'done' ? last.tables : null }));
}

function noteChange(tables: string[], answered: QueryKey[] = []): void {
  for (const listener of listeners) listener(tables);
  for (const query of onScreen()) {
    if (!answered.includes(query.key) && isOutdated(query, tables))
      void queryClient.invalidateQueries({ queryKey: query.key, exact: true });
  }
}

export function refresh(message: Exclude<Push, { kind: 'action' | 'notice' | 'screen' }>): void {
  if (message.kind === 'changed') noteChange(message.tables);
  else void queryClient.invalidateQueries({ queryKey: ['app.state'] });
}

const requests = new WeakMap<object, Pick<Request, 'name' | 'input'>>();

export const requestOf = (result: object) => requests.get(result);

/** A call that may change the campaign. Its reply brings the screen up to date as well. */
export const change: Bridge['invoke'] = (request) =>
  awaited(async () => {
    const live = onScreen();
    const showing = live.map(({ key: [name, input], tables }) => ({ name, input, tables }));
    const result = await window.trovekeeper.invoke(request, JSON.stringify(showing));
    requests.set(result, { name: request.name, input: request.input });
    if (result.kind === 'done' && result.answers) {
      const answers: (Result<unknown> | null)[] = JSON.parse(result.answers);
      for (const [i, { key }] of live.entries())
        if (answers[i]) queryClient.setQueryData(key, answers[i]);
      const answered = live.filter((_, i) => answers[i]).map(({ key }) => key);
      noteChange(result.tables, answered);
    }
    return result;
  });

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

const cache = queryClient.getQueryCache();
const watchCache = (listener: () => void) => cache.subscribe(notifyManager.batchCalls(listener));

const failedQueries = () =>
  queryClient
    .getQueriesData<Result<unknown> | null>({ type: 'active' })
    .flatMap(([queryKey, last]) => (last?.kind === 'failed' ? { queryKey, ...last } : []));

/** Why something on the screen could not be loaded. A refusal is its own view's to explain. */
export const useFailedQuery = (): string | undefined =>
  useSyncExternalStore(watchCache, () => failedQueries()[0]?.sentence);

export function retryFailedQueries(): void {
  for (const { queryKey } of failedQueries()) void queryClient.invalidateQueries({ queryKey });
}
