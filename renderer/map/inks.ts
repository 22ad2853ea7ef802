// A map is ink on paper in either theme.
export const INKS = {
  paper: '#e8dcc0',
  floor: '#fbf5e4',
  unseen: '#c3bbaa',
  ink: '#2a2317',
  grid: '#2a231724',
  water: '#7fa3b5a6',
  red: '#a63a26',
  leader: '#6b1d11',
  party: '#2a69a3',
  waiting: '#5d6f80',
  gold: '#b87d00',
} as const;

/** The same number from 0 to 1 for the same place, so that a map never shimmers or reshuffles. */
export function noise(x: number, y: number, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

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
