import { useState } from 'react';
import { notify } from '../../data/notices';

/** One slow thing at a time, with words for it while it lasts. */
export function useWorking() {
  const [doing, setDoing] = useState<string | null>(null);
  async function work(words: string, run: () => Promise<unknown>): Promise<void> {
    if (doing) return;
    // What was said of the last try would pass for news of this one.
    notify(null);
    setDoing(words);
    await run().finally(() => setDoing(null));
  }
  return { doing, work };
}
