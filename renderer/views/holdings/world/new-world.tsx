import { Dices } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { WORLD_SIZES, type WorldPreview } from '#shared/contract/world';
import { capitalised, count, listOf, number } from '#shared/words';
import { newGesture, send } from '../../../data/commands';
import { go } from '../../../data/position';
import { useData } from '../../../data/queries';
import { sizeCanvas, useSize } from '../../../hooks/use-size';
import { INKS } from '../../../map/inks';
import { frame } from '../../../map/painter';
import { paintRegion } from '../../../map/region-painter';
import { Button } from '../../../ui/button';
import { Segments } from '../../../ui/choices';
import { Field, FormDialog, useDraft } from '../../../ui/form';
import styles from './new-world.module.css';

type Size = (typeof WORLD_SIZES)[keyof typeof WORLD_SIZES];

const SIZES = Object.entries(WORLD_SIZES).map(([name, size]) => [size, capitalised(name)] as const);
const PARTIES = [[0, 'None'] as const, ...[3, 4, 5, 6].map((size) => [size, `${size}`] as const)];

function Chart({ world }: { world: WorldPreview | undefined }) {
  const sheet = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = useSize(sheet);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen || !world || width === 0) return;
    sizeCanvas(pen.canvas, width, height);
    const view = frame(pen, world.chart.extent, INKS.paper);
    paintRegion(pen, world.chart, view, { scale: (1.15 * width) / view.width });
  }, [world, width, height]);
  return (
    <div ref={sheet} className={styles.chart}>
      <canvas ref={canvas} role="img" aria-label={`Map of ${world?.name ?? 'the world'}`} />
    </div>
  );
}

function Summary({ world: { name, chart, factions, replaces } }: { world: WorldPreview }) {
  const [home, ...others] = chart.pins.filter(({ kind }) => kind === 'town');
  const levels = chart.pins.flatMap(({ level }) => level ?? []);
  return (
    <div className="stack tight" role="status">
      <h3 className="name">{name}</h3>
      <p className="dim small">
        {number(Math.round(chart.extent.width * chart.miles))} miles across, with{' '}
        {count(others.length + 1, 'town')} and {count(levels.length, 'Holding')} of levels{' '}
        {Math.min(...levels)} to {Math.max(...levels)}.
      </p>
      <p className="dim small">
        Home is {home?.name}. {listOf(factions)} have plans.
      </p>
      {replaces && <p className="warning">{replaces}</p>}
    </div>
  );
}

export default function NewWorld() {
  const { draft, bind, patch } = useDraft({
    seed: '',
    draw: 0,
    size: WORLD_SIZES.medium,
    party: 0,
  });
  const recipe = { seed: draft.seed, draw: draft.draw, ...draft.size };
  const { data: world } = useData('world.preview', recipe);
  const isEmpty = useData('party.roster', {}).data?.characters.length === 0;

  async function generate({ overrule = Boolean(world?.replaces) }) {
    const gesture = newGesture();
    const made = await send('world.generate', recipe, { gesture, overrule });
    for (let left = made.kind === 'done' ? draft.party : 0; left > 0; left--)
      await send('character.random', {}, { gesture });
    return made;
  }
  const show = () =>
    go({
      view: 'holdings',
      regionMode: 'travel',
      holdingId: null,
      placePageId: null,
      placeId: null,
      hex: null,
    });

  return (
    <FormDialog
      full
      title="Generate a world"
      submit={generate}
      onDone={show}
      action={world?.replaces ? 'Replace the region' : 'Play in this world'}
    >
      <div className={styles.panes}>
        <Chart world={world} />
        <div className="stack">
          <div className={styles.seed}>
            <Field label="Seed" placeholder={world?.seed ?? ''} {...bind('seed')} autoFocus />
            <Button icon={Dices} onClick={() => patch({ seed: '', draw: draft.draw + 1 })}>
              Another
            </Button>
          </div>
          <Segments<Size> label="Size" options={SIZES} {...bind('size')} />
          {isEmpty && (
            <Segments<number> label="Random characters" options={PARTIES} {...bind('party')} />
          )}
          {world && <Summary world={world} />}
        </div>
      </div>
    </FormDialog>
  );
}
