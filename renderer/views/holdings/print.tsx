import './print.css';
import { Printer } from 'lucide-react';
import type { HoldingView, ResidentGroup } from '#shared/contract/holdings';
import { isUnwalledPicture } from '#shared/map/plan';
import { nearest, squareAt } from '#shared/map/squares';
import { withoutLinks } from '#shared/markup';
import { plainText } from '#shared/plain-text';
import { count } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { notify, tellSaved } from '../../data/notices';
import { bytesOf, cutPicture } from '../../map/pictures';
import { Menu } from '../../ui/menu';
import { savePdf } from '../export/pdf';
import { gmFigure, ink } from './figure';
import type { Bench } from './tools/tool';

function Figure({ map }: { map: OffscreenCanvas }) {
  return (
    <canvas
      width={map.width}
      height={map.height}
      ref={(canvas) => canvas?.getContext('2d')?.drawImage(map, 0, 0)}
    />
  );
}

function Residents({ groups }: { groups: ResidentGroup[] }) {
  return groups.map(({ id, block, detail, members }) => {
    const living = members.filter(({ dead }) => !dead);
    return (
      living.length > 0 && (
        <p key={id}>
          <b>
            {living.length > 1 ? count(living.length, block.name, block.plural) : living[0]?.name}.
          </b>{' '}
          {detail}. Hits {living.map(({ hits }) => hits).join(', ')}. {block.abilities}
        </p>
      )
    );
  });
}

function Key({ holding, bench: { map, plan } }: { holding: HoldingView; bench: Bench }) {
  const { trove } = holding;
  const traps = (roomId: number) =>
    map.features
      .filter(
        (item) =>
          item.kind === 'trap' &&
          item.text &&
          plan.roomAt.get(nearest(plan.roomAt.keys(), item) ?? -1) === roomId,
      )
      .map((item) => (
        <p key={item.id}>
          <b>{plan.roomAt.has(squareAt(item)) ? 'Trap' : 'Trap in the passage outside'}.</b>{' '}
          {item.text}
        </p>
      ));
  const treasure = trove && (
    <p>
      <b>The Trove, {count(trove.value, 'thaler')}.</b> {count(trove.coin, 'thaler')} in coin
      {trove.goodsWorth > 0 && `; ${trove.goods || 'goods'} worth ${trove.goodsWorth}`}
      {trove.special && `; ${trove.special}`}
      {trove.specialWorth > 0 && `, worth ${trove.specialWorth}`}.
    </p>
  );
  return (
    <div className="key">
      <section>
        <h2>Threshold</h2>
        <blockquote>{holding.threshold}</blockquote>
        <p>{plainText(holding.notes)}</p>
        {holding.wanderers.trim() && (
          <p>
            <b>Wanderers.</b> {withoutLinks(holding.wanderers).trim().split(/\n+/).join('; ')}
          </p>
        )}
        <Residents groups={holding.wandering} />
        {trove?.roomId === null && treasure}
      </section>
      {holding.rooms.map((room) => (
        <section key={room.id}>
          <h2>
            {room.key}. {room.name}
          </h2>
          <blockquote>{room.readAloud}</blockquote>
          <p>{plainText(room.notes)}</p>
          <Residents groups={room.residents} />
          {traps(room.id)}
          {trove?.roomId === room.id && treasure}
          <p className="exits">
            {room.exits
              .map(({ way, rooms, holding: other, leadsOut }) =>
                [
                  way,
                  other?.name ??
                    [
                      ...rooms.map(
                        ({ label, past }) =>
                          `${label.split(' ')[0]}${past ? ` (past a ${past})` : ''}`,
                      ),
                      ...(leadsOut ? ['the threshold'] : []),
                    ].join(', '),
                ]
                  .filter(Boolean)
                  .join(' to '),
              )
              .join(' · ')}
          </p>
        </section>
      ))}
    </div>
  );
}

async function printForGm(holding: HoldingView, bench: Bench): Promise<void> {
  const { map, plan, feetPerSquare } = bench;
  const figure = await gmFigure(holding, map, plan);
  await savePdf(
    holding.name,
    false,
    <>
      <h1>{holding.name}</h1>
      <p className="exits">
        Level {holding.level} Holding · 1 square = {feetPerSquare} ft · S: secret door · dotted
        door: locked · crossed door: stuck · red cross: trap
      </p>
      {figure && <Figure map={figure} />}
      <Key holding={holding} bench={bench} />
    </>,
  );
}

async function printForPlayers(
  { id, name }: HoldingView,
  whole: boolean,
  format: 'png' | 'pdf',
): Promise<void> {
  const view = (await act('map.forPlayers', { holdingId: id, whole }))?.value;
  if (!view) return;
  const backdrop = view.mask && {
    image: await createImageBitmap(await cutPicture(view.mask)),
    place: view.mask.place,
  };
  const figure = ink({ drawing: view.map.drawing, backdrop, party: null });
  const title = `${name}, players’ map`;
  if (!figure)
    notify({
      text: whole ? 'There is no map to print yet.' : 'The players have seen none of this map yet.',
      problem: true,
    });
  else if (format === 'pdf')
    await savePdf(title, figure.width > figure.height, <Figure map={figure} />);
  else
    tellSaved(
      await act('app.savePng', { name: title, bytes: await bytesOf(await figure.convertToBlob()) }),
    );
}

export function PrintMenu({ holding, bench }: { holding: HoldingView; bench: Bench }) {
  // Without walls, nothing says which part of a picture lies behind a secret door.
  const whole = isUnwalledPicture(bench.map) ? 'The whole picture' : 'Whole map without secrets';
  useAction('print.gm', () => printForGm(holding, bench));
  return (
    <Menu
      label="Print"
      className="button"
      items={[
        ['GM’s map and key, as a PDF', () => printForGm(holding, bench)],
        ['Players’ map as explored, as a PNG', () => printForPlayers(holding, false, 'png')],
        ['Players’ map as explored, as a PDF', () => printForPlayers(holding, false, 'pdf')],
        [`${whole}, as a PNG`, () => printForPlayers(holding, true, 'png')],
        [`${whole}, as a PDF`, () => printForPlayers(holding, true, 'pdf')],
      ]}
    >
      <Printer size={15} aria-hidden /> <span className="wide-only">Print</span>
    </Menu>
  );
}
