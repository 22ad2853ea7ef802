// It is drawn in the SVG beside it.
import bill from './bill.png?inline';

export const billPicture = () =>
  Uint8Array.from(atob(bill.replace(/^.*?,/, '')), (c) => c.charCodeAt(0));
