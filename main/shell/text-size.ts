import type { BrowserWindow } from 'electron';
import { refuse } from '#shared/refusal';
import type { Settings } from './settings';

const SIZES = [80, 90, 100, 110, 125, 150, 175, 200];

/** The least room in which every view is usable. */
const LEAST = { width: 1024, height: 580 };

function largestThatFits(window: BrowserWindow): number {
  const { width, height } = window.getContentBounds();
  const room = 100 * Math.min(width / LEAST.width, height / LEAST.height);
  return Math.max(100, ...SIZES.filter((size) => size <= room));
}

const sizeShown = (window: BrowserWindow, { values }: Settings): number =>
  Math.min(values.textSize, largestThatFits(window));

const show = (window: BrowserWindow, settings: Settings): void =>
  window.webContents.setZoomFactor(sizeShown(window, settings) / 100);

/** A window that is too small for the GM's size shows a smaller one, until it is larger again. */
export function keepTextSized(window: BrowserWindow, settings: Settings): void {
  window.webContents.on('did-navigate', () => show(window, settings));
  window.on('resize', () => show(window, settings));
}

export function sizeText(
  window: BrowserWindow,
  settings: Settings,
  to: 'larger' | 'smaller' | 'usual',
): void {
  const shown = sizeShown(window, settings);
  const textSize =
    {
      larger: SIZES.find((size) => size > shown),
      smaller: SIZES.findLast((size) => size < shown),
      usual: 100,
    }[to] ?? refuse(`The text can be no ${to}.`);
  if (textSize > largestThatFits(window))
    refuse('Larger text would not fit this window. Make the window larger first.');
  settings.update({ textSize });
  show(window, settings);
}
