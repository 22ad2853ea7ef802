export { INKS, noise } from '#shared/map/inks';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Canvas rounds tiny font sizes, so text is set large and scaled down to squares. */
export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  halo?: string,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 40, size / 40);
  pen.font = '700 40px "Alegreya Variable", Georgia, serif';
  if (!halo && /^\d+$/.test(text)) pen.font = '700 36px "Inter Variable", sans-serif';
  Object.assign(pen, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineJoin: 'round',
    lineWidth: 7,
    fillStyle: colour,
  });
  if (halo) {
    pen.strokeStyle = halo;
    pen.strokeText(text, 0, 2);
  }
  pen.fillText(text, 0, 2);
  pen.restore();
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}
