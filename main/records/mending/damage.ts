export interface DamagedRow {
  table: string;
  id: number;
  /** What was read of it, if anything was. */
  row: object | undefined;
}

const keyOf = (table: string, id: number) => `${table} ${id}`;

/** What mending has found wrong with a file, and what has become of it so far. */
export class Damage {
  /**
   * Tables whose pages are spoilt, each with the last id that it gave out. Rows may have gone from
   * them without a trace, and what is read from them may never have been a row.
   */
  readonly incomplete = new Map<string, number>();
  /** Undo steps that cannot be trusted. */
  readonly steps = new Set<number>();
  picturesRecovered = 0;
  /** Rows that have lost their picture and are otherwise whole. */
  readonly unpictured: DamagedRow[] = [];
  private readonly damagedRows = new Map<string, DamagedRow & { isRecovered: boolean }>();

  note(table: string, id: number, row?: object): void {
    if (id < 1 || id > (this.incomplete.get(table) ?? Infinity)) return;
    this.damagedRows.set(keyOf(table, id), { table, id, row, isRecovered: false });
  }

  noteRecovered(table: string, id: number, row: object): void {
    this.damagedRows.set(keyOf(table, id), { table, id, row, isRecovered: true });
  }

  /** For a row that turns out to have been deleted rather than damaged. */
  forget(table: string, id: number): void {
    this.damagedRows.delete(keyOf(table, id));
  }

  wasRecovered(table: string, id: number): boolean {
    return this.damagedRows.get(keyOf(table, id))?.isRecovered ?? false;
  }

  isLost(table: string, id: number): boolean {
    return this.damagedRows.get(keyOf(table, id))?.isRecovered === false;
  }

  get lost(): DamagedRow[] {
    return [...this.damagedRows.values()].filter(({ isRecovered }) => !isRecovered);
  }

  get recovered(): DamagedRow[] {
    return [...this.damagedRows.values()].filter(({ isRecovered }) => isRecovered);
  }
}
