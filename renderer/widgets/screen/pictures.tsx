import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { PlayersMap } from '#shared/contract/players';
import type { Camera } from '#shared/contract/players-screen';
import type { ScreenPicture } from '#shared/contract/screen';
import type { Point } from '#shared/map/squares';
import type { RegionChart } from '#shared/region/chart';
import { sizeCanvas, useSize } from '../../hooks/use-size';
import { disc, INKS, type Pen } from '../../map/inks';
import { frame, paintMap } from '../../map/painter';
import { paintRegion } from '../../map/region-painter';
import styles from './pictures.module.css';

export interface Glass {
  /** Of the players' display, in CSS pixels. */
  diagonal: number;
  /** How much smaller than life it is drawn. */
  shrink: number;
}

/** A lone first room should not fill a television. */
const FEWEST_SQUARES_HIGH = 11;
const FEWEST_HEXES_HIGH = 7;

interface PaintedProps {
  label: string;
  /** It is painted again when this changes. */
  subject: string;
  picture?: ScreenPicture | null;
  turns?: number;
  glass: Glass;
  /** `density` is the canvas's pixels to one of the players' CSS pixels. */
  paint(pen: Pen, image: ImageBitmap | null, density: number): void;
}

function useDecoded(picture: ScreenPicture | null | undefined) {
  const [decoded, setDecoded] = useState<{ key: string; image: ImageBitmap | null }>();
  const key = picture?.key;
  const decode = useEffectEvent(() =>
    createImageBitmap(new Blob([new Uint8Array(picture?.bytes ?? [])])).catch(() => null),
  );
  useEffect(() => {
    let wanted = true;
    if (key) void decode().then((image) => wanted && setDecoded({ key, image }));
    return () => {
      wanted = false;
    };
  }, [key]);
  if (!key) return null;
  return decoded?.key === key ? decoded.image : undefined;
}

function Painted({ label, subject, picture, turns = 0, glass, paint }: PaintedProps) {
  const [holder, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const size = useSize(holder);
  const [width, height] = turns % 2 === 0 ? [size.width, size.height] : [size.height, size.width];
  const [left, top] = [(size.width - width) / 2, (size.height - height) / 2];
  const image = useDecoded(picture);
  const { shrink, diagonal } = glass;
  const occasion = width * height > 0 && `${subject} ${width} ${height} ${shrink} ${diagonal}`;
  const repaint = useEffectEvent((decoded: ImageBitmap | null) => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    sizeCanvas(pen.canvas, width * shrink, height * shrink);
    paint(pen, decoded, pen.canvas.width / width);
  });
  useEffect(() => {
    let wanted = true;
    if (occasion && image !== undefined)
      void document.fonts.load('700 40px "Alegreya Variable"').then(() => wanted && repaint(image));
    return () => {
      wanted = false;
    };
  }, [occasion, image]);

  return (
    <div ref={holder} className={styles.holder}>
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        style={{ left, top, width, height, rotate: `${turns * 90}deg` }}
      />
    </div>
  );
}

function drawPing(pen: Pen, { x, y }: Point, size: number): void {
  disc(pen, x, y, size * 1.5, `${INKS.red}33`);
  for (const [colour, width] of [
    [INKS.floor, 0.26],
    [INKS.red, 0.14],
  ] as const) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * size });
    for (const radius of [0.7, 1.5]) {
      pen.beginPath();
      pen.arc(x, y, radius * size, 0, 2 * Math.PI);
      pen.stroke();
    }
  }
}

interface PictureProps {
  picture: ScreenPicture | null;
  glass: Glass;
}

export function MapPicture(props: PictureProps & { map: PlayersMap; camera: Camera }) {
  const { map, camera, picture, glass } = props;
  const { focus, inches, turns, ping } = camera;
  function paint(pen: Pen, image: ImageBitmap | null, density: number): void {
    const paper = map.pictured ? '#000' : INKS.paper;
    const middle = { x: focus.x + focus.width / 2, y: focus.y + focus.height / 2 };
    const shorter = Math.min(pen.canvas.width, pen.canvas.height);
    const view = inches
      ? frame(pen, { ...middle, width: 0, height: 0 }, paper, (glass.diagonal / inches) * density)
      : frame(pen, focus, paper, shorter / FEWEST_SQUARES_HIGH);
    const backdrop = image && picture?.place ? { image, place: picture.place } : null;
    paintMap(pen, { ...map, backdrop }, view);
    if (ping) drawPing(pen, ping, Math.max(1, view.height / 25));
  }
  const subject = JSON.stringify([map, camera, picture?.place]);
  return <Painted label="The map" {...{ subject, picture, turns, glass, paint }} />;
}

/** Pins and names are as large as they would be on a laptop's map of this height. */
const LETTERED_FOR = 340;

export function RegionPicture({ chart, glass }: { chart: RegionChart; glass: Glass }) {
  function paint(pen: Pen): void {
    const view = frame(pen, chart.extent, INKS.paper, pen.canvas.height / FEWEST_HEXES_HIGH);
    paintRegion(pen, { ...chart, extent: view }, view, { scale: LETTERED_FOR / view.height });
  }
  return <Painted label="The region" subject={JSON.stringify(chart)} {...{ glass, paint }} />;
}

function paintHandout(pen: Pen, image: ImageBitmap | null): void {
  if (!image) return;
  frame(pen, { x: 0, y: 0, width: image.width, height: image.height }, 'transparent');
  pen.drawImage(image, 0, 0);
}

export function HandoutPicture(props: PictureProps) {
  return <Painted label="A handout" subject="handout" paint={paintHandout} {...props} />;
}
