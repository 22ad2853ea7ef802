// Reads away from the main thread, so that a large or tangled file never freezes the window.
import { parentPort, workerData } from 'node:worker_threads';
import { Undecided } from '#formats/found';
import { readWanted } from '#formats/sources';
import { UnsureLetters } from '#formats/syntax/letters';
import type { Preview, Progress } from '#shared/contract/imports';
import { Refusal } from '#shared/refusal';

export type Report = { progress: Progress } | { preview: Preview } | { refusal: string };

const report = (message: Report) => parentPort?.postMessage(message);

readWanted(workerData, (progress) => report({ progress })).then(
  (findings) => report({ preview: { kind: 'findings', ...findings } }),
  (error: unknown) => {
    if (error instanceof Undecided)
      report({ preview: { kind: 'question', sentence: error.message, kinds: error.kinds } });
    else if (error instanceof UnsureLetters)
      report({ preview: { kind: 'letters', sentence: error.message, spellings: error.spellings } });
    else if (error instanceof Refusal) report({ refusal: error.message });
    else throw error;
  },
);
