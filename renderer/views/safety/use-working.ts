import { useState } from 'react';

/** One slow thing at a time, with words for it while it lasts. */
export function useWorking() {
  const [doing, setDoing] = useState<string | null>(null);
  async function work(words: string, run: () => Promise<unknown>): Promise<void> {
    if (doing) return;
    setDoing(words);
    await run().finally(() => setDoing(null));
  }
  return { doing, work };
}
