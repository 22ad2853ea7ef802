import { useEffect, useRef } from 'react';
import type { PlayersView } from '#shared/contract/screen';
import { sizeCanvas, useSize } from '../hooks/use-size';
import { INKS } from '../map/inks';
import { extentOf, frame, paintMap } from '../map/painter';
import styles from './picture.module.css';

type Shown = Extract<PlayersView, { kind: 'map' | 'handout' }>;

const decode = (bytes: Uint8Array) => createImageBitmap(new Blob([new Uint8Array(bytes)]));

/** A lone first room should not fill a television. */
const FEWEST_SQUARES_HIGH = 11;

function paint(pen: CanvasRenderingContext2D, view: Shown, image: ImageBitmap | null): void {
  pen.reset();
  if (view.kind === 'handout') {
    if (!image) return;
    frame(pen, { x: 0, y: 0, width: image.width, height: image.height }, '#000');
    pen.drawImage(image, 0, 0);
    return;
  }
  const { drawing, party, tokens, pictured } = view.map;
  const scene = {
    drawing,
    party,
    tokens,
    backdrop: image && view.picture && { image, place: view.picture.place },
  };
  const extent = extentOf(scene);
  if (extent)
    paintMap(
      pen,
      scene,
      frame(pen, extent, pictured ? '#000' : INKS.paper, pen.canvas.height / FEWEST_SQUARES_HIGH),
    );
}

/** The map, framed on what has been seen of it and nothing else; or a handout. */
export function Picture({ view }: { view: Shown }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(canvas);

  useEffect(() => {
    let current = true;
    const bytes = view.kind === 'handout' ? view.bytes : view.picture?.bytes;
    void Promise.all([
      bytes ? decode(bytes) : null,
      document.fonts.load('700 40px "Alegreya Variable"'),
    ]).then(([image]) => {
      const pen = current && canvas.current?.getContext('2d');
      if (!pen || width * height === 0) return;
      sizeCanvas(pen.canvas, width, height);
      paint(pen, view, image);
    });
    return () => {
      current = false;
    };
  }, [view, width, height]);

  return (
    <canvas
      ref={canvas}
      className={styles.picture}
      role="img"
      aria-label={view.kind === 'map' ? 'The map' : 'A handout'}
    />
  );
}
