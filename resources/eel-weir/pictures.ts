// Each is drawn in the SVG beside it.
import bill from './bill.png?inline';
import region from './region.png?inline';

const bytesOf = (dataUrl: string) =>
  Uint8Array.from(atob(dataUrl.replace(/^.*?,/, '')), (c) => c.charCodeAt(0));

export const regionPicture = () => bytesOf(region);
export const billPicture = () => bytesOf(bill);
