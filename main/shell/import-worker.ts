// Reads away from the main thread, so that a large or tangled file never freezes the window.
import { parentPort, workerData } from 'node:worker_threads';
import { readWanted } from '#formats/sources';
import type { Findings, Progress } from '#shared/contract/imports';
import { Refusal } from '#shared/refusal';

export type Report = { progress: Progress } | { findings: Findings } | { refusal: string };

const report = (message: Report) => parentPort?.postMessage(message);

readWanted(workerData, (progress) => report({ progress })).then(
  (findings) => report({ findings }),
  (error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    report({ refusal: error.message });
  },
);
