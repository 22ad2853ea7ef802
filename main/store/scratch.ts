import { chmodSync, copyFileSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { journalOf } from './header';

/** Byte for byte, with the journal of a save that was interrupted. */
export function copyWithJournal(path: string, copy: string): void {
  copyFileSync(path, copy);
  chmodSync(copy, 0o600);
  if (existsSync(journalOf(path))) copyFileSync(journalOf(path), journalOf(copy));
}

/** A folder for work on copies, which goes when its block ends. */
export class Scratch implements Disposable {
  private readonly folder = mkdtempSync(join(tmpdir(), 'trovekeeper-'));

  pathFor(name: string): string {
    return join(mkdtempSync(join(this.folder, 'copy-')), name);
  }

  copyOf(path: string): string {
    const copy = this.pathFor(basename(path));
    copyWithJournal(path, copy);
    return copy;
  }

  [Symbol.dispose](): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
