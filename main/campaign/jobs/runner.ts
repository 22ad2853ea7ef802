import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Task } from '#play/jobs';
import { Refusal } from '#shared/refusal';
import type { Order, Progress, Report } from './worker';

/** An idle worker holds 20 MB, and a new one is cold. So it outlasts the pauses of play, but not its view. */
const KEPT_IDLE_MS = { wanted: 10 * 60_000, dismissed: 500 };

/** Runs jobs in a worker, a slice at a time and only while somebody asks, so none needs cancelling. */
export class JobRunner {
  private readonly script: string;
  private readonly waiting = new Map<number, PromiseWithResolvers<Progress>>();
  private worker: Worker | null = null;
  private serial = 0;
  private state: keyof typeof KEPT_IDLE_MS = 'wanted';
  private idle: NodeJS.Timeout | undefined;

  constructor(script: string) {
    this.script = script;
  }

  private start(): Worker {
    const worker = new Worker(this.script);
    worker.on('message', (report: Report) => {
      const asker = this.waiting.get(report.serial);
      this.waiting.delete(report.serial);
      if ('progress' in report) asker?.resolve(report.progress);
      else asker?.reject('refusal' in report ? new Refusal(report.refusal) : report.fault);
      this.stopOnceIdle();
    });
    worker.on('error', (error) => {
      this.worker = null;
      for (const asker of this.waiting.values()) asker.reject(error);
      this.waiting.clear();
    });
    return worker;
  }

  private stopOnceIdle(): void {
    clearTimeout(this.idle);
    if (this.worker && this.waiting.size === 0)
      this.idle = setTimeout(() => this.stop(), KEPT_IDLE_MS[this.state]);
  }

  private post(order: Order): void {
    clearTimeout(this.idle);
    this.worker ??= this.start();
    this.worker.postMessage(order);
  }

  /** The same task always has the same ticket, and carries on from where it was. */
  submit(task: Task): string {
    const ticket = createHash('sha1').update(serialize(task)).digest('hex');
    this.state = 'wanted';
    this.post({ ticket, task });
    return ticket;
  }

  advance(ticket: string): Promise<Progress> {
    const asker = Promise.withResolvers<Progress>();
    this.waiting.set(++this.serial, asker);
    this.post({ ticket, serial: this.serial });
    return asker.promise;
  }

  /** Lets the worker go, unless another job soon comes. One that is still being asked for runs on. */
  dismiss(): void {
    this.state = 'dismissed';
    this.stopOnceIdle();
  }

  stop(): void {
    clearTimeout(this.idle);
    void this.worker?.terminate();
    this.worker = null;
  }
}
