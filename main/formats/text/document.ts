import type { Row } from './rows';

/** Lines of text, the rows of a table, or other programs' documents with one in each row. */
export interface Block {
  kind: 'lines' | 'grid' | 'data';
  rows: Row[];
  /** Puts together again a cell that was split for want of quotes. */
  glue?: string;
}

/** What stands under one heading, on one sheet, or in one list of a JSON file. */
export interface Part {
  heading: string;
  /** The heading above that one. */
  parent: string;
  blocks: Block[];
}

/** A file cut into rows, before anything is decided about what they mean. */
export interface Document {
  /** The file's name, as words. Empty for a paste. */
  name: string;
  form: 'plain' | 'markdown' | 'sheet' | 'json' | 'generator';
  parts: Part[];
  /** What was lost in cutting it. */
  warnings: string[];
}

export const blocksOf = ({ parts }: Document): Block[] => parts.flatMap(({ blocks }) => blocks);

export const rowsOf = (document: Document): Row[] => blocksOf(document).flatMap(({ rows }) => rows);

export const withRows = (document: Document, change: (block: Block) => Row[]): Document => ({
  ...document,
  parts: document.parts.map((part) => ({
    ...part,
    blocks: part.blocks
      .map((block) => ({ ...block, rows: change(block) }))
      .filter(({ rows }) => rows.length > 0),
  })),
});
