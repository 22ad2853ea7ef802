import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HoldingView, ResidentGroup, TroveView } from '#shared/contract/holdings';
import type { Output } from '#shared/contract/index';
import { count } from '#shared/words';
import { useAction } from '../../actions/bindings';
import { act } from '../../data/commands';
import { complain, tellSaved } from '../../data/notices';
import { gmMapImage, mapImage } from '../../map/map-image';
import { cutPicture } from '../../map/pictures';
import { BUTTON_CLASSES } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Menu } from '../../ui/menu';
import { savePdf } from '../../ui/pdf';
import { bytesOf } from '../../ui/picture-files';
import { AbilityList } from '../../widgets/abilities/ability-list';
import styles from './print.module.css';
import type { MapContext } from './tools/tool';
import { whoLives } from './who-lives';

export function MapImage({ map }: { map: OffscreenCanvas }) {
  return (
    <canvas
      className={classes(styles.printedMap, map.width > map.height && styles.landscape)}
      width={map.width}
      height={map.height}
      ref={(canvas) => canvas?.getContext('2d')?.drawImage(map, 0, 0)}
    />
  );
}

export function KeyColumns({ children }: { children: ReactNode }) {
  return <div className={styles.key}>{children}</div>;
}

/** A map on a page of its own, under its name. */
export function Handout({ children }: { children: ReactNode }) {
  return <div className={styles.handout}>{children}</div>;
}

export function SmallPrint({ children }: { children: ReactNode }) {
  return <p className={styles.exits}>{children}</p>;
}

function Powers({ block: { description, abilities, spells } }: Pick<ResidentGroup, 'block'>) {
  return (
    <div className={styles.powers}>
      <i>{description}</i>
      <p>
        <AbilityList compact abilities={abilities} />
      </p>
      {spells.map((spell) => (
        <p key={spell.name}>
          <b>Casts {spell.name}:</b>{' '}
          <AbilityList compact abilities={spell.abilities} moment="as an action" />
        </p>
      ))}
    </div>
  );
}

const powersKey = ({ block: { description, abilities, spells } }: ResidentGroup): string =>
  JSON.stringify([description, abilities, spells]);

/** A leader's powers are mostly those of its followers, and are then given once after both. */
function Residents({ groups }: { groups: ResidentGroup[] }) {
  const hitsOf = ({ members }: ResidentGroup) =>
    members.filter(({ defeat }) => !defeat).map(({ hits }) => hits);
  return [...Map.groupBy(groups.filter(whoLives), powersKey)].map(([key, alike]) => (
    <div key={key}>
      {alike.map((group) => (
        <p key={group.id}>
          <b>{whoLives(group)}.</b> {group.detail}. Hits {hitsOf(group).join(', ')}.
        </p>
      ))}
      {alike[0] && <Powers block={alike[0].block} />}
    </div>
  ));
}

function Treasure({ trove }: { trove: TroveView }) {
  if (trove.state === 'carried' || trove.state === 'safe')
    return (
      <p>
        <b>The Trove is gone.</b> The party{' '}
        {trove.state === 'safe' ? 'has brought it to safety' : 'is carrying it'}.
      </p>
    );
  if (trove.droppedIn && trove.roomId === null)
    return (
      <p>
        <b>The Trove is gone.</b> It was dropped in {trove.droppedIn}.
      </p>
    );
  if (trove.awaitsRoll)
    return (
      <p>
        <b>The Trove.</b> It has yet to be rolled.
      </p>
    );
  return (
    <p>
      <b>The Trove, {count(trove.value, 'thaler')}.</b> {count(trove.coin, 'thaler')} in coin
      {trove.goodsWorth > 0 && `; ${trove.goods || 'goods'} worth ${trove.goodsWorth}`}
      {trove.special && `; ${trove.special.replace(/\.$/, '')}`}
      {trove.specialWorth > 0 && `, worth ${trove.specialWorth}`}.{' '}
      <AbilityList compact abilities={trove.specialAbilities} />
    </p>
  );
}

function Key({ holding }: { holding: Output<'map.key'> }) {
  const { trove } = holding;
  const remarks = (roomId: number | null) =>
    holding.remarks
      .filter((remark) => remark.roomId === roomId)
      .map(({ id, title, text, abilities }) => (
        <div key={id}>
          <p>
            <b>{title}.</b> {text}
          </p>
          <p className={styles.powers}>
            <AbilityList compact abilities={abilities} moment="when sprung" />
          </p>
        </div>
      ));
  return (
    <div className={styles.key}>
      <section>
        <h2>Threshold</h2>
        <blockquote>{holding.threshold}</blockquote>
        <p>{holding.notes}</p>
        {holding.wanderers.trim() && (
          <p>
            <b>Wanderers.</b> {holding.wanderers.trim().split(/\n+/).join('; ')}
          </p>
        )}
        <Residents groups={holding.wandering} />
        {remarks(null)}
        {trove?.roomId === null && <Treasure trove={trove} />}
      </section>
      {holding.rooms.map((room) => (
        <section key={room.id}>
          <h2>
            {room.key}. {room.name}
          </h2>
          <blockquote>{room.readAloud}</blockquote>
          <p>{room.notes}</p>
          <Residents groups={room.residents} />
          {room.loot.length > 0 && (
            <p>
              <b>Loot.</b> {room.loot.map(({ inFull }) => inFull).join('; ')}.
            </p>
          )}
          {remarks(room.id)}
          {trove?.roomId === room.id && <Treasure trove={trove} />}
          <p className={styles.exits}>
            {room.exits
              .map(({ way, rooms, more, holding: other, leadsOut }) =>
                [
                  way,
                  other?.name ??
                    [
                      ...rooms.map(({ key, past }) => `${key}${past ? ` (past a ${past})` : ''}`),
                      ...(more > 0 ? [`${more} more`] : []),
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

async function printForGm({ holdingId, map, plan }: MapContext): Promise<void> {
  const holding = (await act('map.key', { holdingId }))?.value;
  if (!holding) return;
  const image = await gmMapImage(holding, map, plan);
  await savePdf(
    holding.name,
    false,
    <>
      <h1>{holding.name}</h1>
      <p className={styles.exits}>
        Level {holding.level} Holding · 1 square = {map.feetPerSquare} ft · S: secret door · dotted
        door: locked · crossed door: stuck · red cross: trap
      </p>
      {image && <MapImage map={image} />}
      <Key holding={holding} />
    </>,
  );
}

function whyEmpty(whole: boolean, pictured: boolean): string {
  if (!whole) return 'The players have seen none of this map yet.';
  return pictured
    ? 'Nothing says which parts of this picture are secret. Mark its rooms and passages, or wall them in.'
    : 'There is no map to print yet.';
}

async function printForPlayers(
  { id }: HoldingView,
  whole: boolean,
  format: 'png' | 'pdf',
): Promise<void> {
  const view = (await act('map.forPlayers', { holdingId: id, whole }))?.value;
  if (!view) return;
  const backdrop = view.mask && {
    image: await createImageBitmap(await cutPicture(view.mask)),
    place: view.mask.place,
  };
  const { drawing, pictured } = view.map;
  const image = mapImage({ drawing, backdrop, party: null });
  const { title } = view;
  if (!image) complain(whyEmpty(whole, pictured));
  else if (format === 'pdf')
    await savePdf(title, image.width > image.height, <MapImage map={image} />);
  else
    tellSaved(
      await act('app.savePng', { name: title, bytes: await bytesOf(await image.convertToBlob()) }),
    );
}

export function PrintMenu({ holding, context }: { holding: HoldingView; context: MapContext }) {
  useAction('print.gm', () => printForGm(context));
  return (
    <Menu
      label="Print"
      className={BUTTON_CLASSES.icon}
      items={[
        ['GM’s map and key, as a PDF', () => printForGm(context)],
        ['Players’ map as explored, as a PNG', () => printForPlayers(holding, false, 'png')],
        ['Players’ map as explored, as a PDF', () => printForPlayers(holding, false, 'pdf')],
        ['Whole map without secrets, as a PNG', () => printForPlayers(holding, true, 'png')],
        ['Whole map without secrets, as a PDF', () => printForPlayers(holding, true, 'pdf')],
      ]}
    >
      <Printer size={15} aria-hidden />
    </Menu>
  );
}
