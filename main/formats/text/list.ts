import type { Field } from './headers';
import type { Row } from './rows';

/** A grid, as the labels of its columns and the rows under them. */
export interface List {
  /** Its labels are down the left. */
  runsAcross: boolean;
  header?: Row;
  labels: string[];
  /** The labels, and whatever its heading says that it is of. */
  fields: Field[];
  body: Row[];
}
