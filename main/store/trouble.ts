import type { TroubleKind } from '#shared/contract/safety';
import { Refusal } from '#shared/refusal';

/** A fault of the file or its disk, rather than of ours or of what was asked. */
export class FileTrouble extends Refusal {
  readonly kind: TroubleKind;

  constructor(kind: TroubleKind, sentence: string) {
    super(sentence);
    this.kind = kind;
  }
}

const TROUBLES: [code: RegExp, kind: TroubleKind, sentence: string][] = [
  [
    /^SQLITE_(CORRUPT|NOTADB)/,
    'damaged',
    'The campaign file is damaged. It has been left as it was.',
  ],
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    'full',
    'The disk is full, so that was not saved. Free some space and try again.',
  ],
  [
    // SQLite's copying gives the bare code, and nothing else does.
    /^(SQLITE_IOERR($|_WRITE|_FSYNC)|EFBIG)/,
    'full',
    'The disk may be full, so that was not saved. Free some space and try again.',
  ],
  [
    /^(SQLITE_BUSY|SQLITE_LOCKED|EBUSY)/,
    'busy',
    'Another program is using the campaign file, so nothing can be saved. Close that program and try again.',
  ],
  [
    /^SQLITE_READONLY_ROLLBACK/,
    'readOnly',
    'The campaign was interrupted while saving. Open it in Trovekeeper once, which mends it.',
  ],
  [
    /^(SQLITE_READONLY|EROFS|EACCES|EPERM)/,
    'readOnly',
    'That was not saved: the file or its folder cannot be written to.',
  ],
  [
    /^(SQLITE_CANTOPEN|SQLITE_IOERR|EIO)/,
    'unreachable',
    'The campaign file cannot be reached, so nothing can be saved. Is its disk still connected?',
  ],
  [
    /^ENOENT/,
    'unreachable',
    'That file or folder is no longer there. Is its disk still connected?',
  ],
];

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

export function troubleOf(error: unknown): FileTrouble | undefined {
  if (error instanceof FileTrouble) return error;
  const [, kind, sentence] = TROUBLES.find(([pattern]) => pattern.test(codeOf(error))) ?? [];
  return kind && sentence ? new FileTrouble(kind, sentence) : undefined;
}

export const damaged = (name: string, how = 'is damaged'): FileTrouble =>
  new FileTrouble('damaged', `“${name}” ${how}. It has been left as it was.`);

/** Whether this is how reading or copying damaged rows fails, and so no fault of the disk's. */
export const isDamage = (error: unknown): boolean =>
  troubleOf(error)?.kind === 'damaged' ||
  /^SQLITE_(ERROR|TOOBIG|CONSTRAINT|MISMATCH)/.test(codeOf(error));
