import { parentPort } from 'node:worker_threads';
import type { Task } from '#play/jobs';
import { Refusal } from '#shared/refusal';
import { internStrings } from './interning';
import { answersTo } from './work';

export interface Progress {
  answer: unknown;
  finished: boolean;
}

export type Order = { ticket: string } & ({ task: Task } | { serial: number });
export type Report = { serial: number } & (
  | { progress: Progress }
  | { refusal: string }
  | { fault: unknown }
);

const SLICE_MS = 100;
/** Finished jobs are kept too, so that undo, or going back to a room, is answered at once. */
const JOBS_KEPT = 32;

interface Job {
  answers: Iterator<unknown> | null;
  task: Task;
  progress: Progress;
}

const jobs = new Map<string, Job>();

function keep(ticket: string, job: Job): void {
  jobs.delete(ticket);
  jobs.set(ticket, job);
  for (const oldest of jobs.keys()) if (jobs.size > JOBS_KEPT) jobs.delete(oldest);
}

function advance(job: Job): Progress {
  job.answers ??= answersTo(job.task)[Symbol.iterator]();
  const until = performance.now() + SLICE_MS;
  while (!job.progress.finished && performance.now() < until) {
    const { done, value } = job.answers.next();
    job.progress = done ? { ...job.progress, finished: true } : { answer: value, finished: false };
  }
  return job.progress;
}

function report(ticket: string, serial: number): Report {
  const job = jobs.get(ticket);
  if (!job) return { serial, refusal: 'That was set aside for other work. Open it again.' };
  try {
    keep(ticket, job);
    return { serial, progress: advance(job) };
  } catch (error) {
    jobs.delete(ticket);
    return error instanceof Refusal ? { serial, refusal: error.message } : { serial, fault: error };
  }
}

parentPort?.on('message', (order: Order) => {
  const { ticket } = order;
  if ('serial' in order) parentPort?.postMessage(report(ticket, order.serial));
  else {
    internStrings(order.task);
    const fresh = { task: order.task, answers: null, progress: { answer: null, finished: false } };
    keep(ticket, jobs.get(ticket) ?? fresh);
  }
});
