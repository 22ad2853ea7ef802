import { ChevronRight, Dices } from 'lucide-react';
import { Fragment } from 'react';
import type { HoldingView, RoomView, TroveView } from '#shared/contract/holdings';
import { TROVE_STATES, type TroveState } from '#shared/terms';
import { capitalised, count } from '#shared/words';
import { act, send } from '../../data/commands';
import { PillButton } from '../../ui/badges';
import { Button } from '../../ui/button';
import { Check, Select } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { showDialog } from '../../ui/dialog';
import { useDraftEditor } from '../../ui/editor';
import { Field, FormDialog, numeric, useDraft } from '../../ui/form';
import { AbilitiesField } from '../../widgets/abilities/abilities-field';
import PlunderDialog from '../../widgets/plunder/plunder-dialog';
import { Bearers } from './explore/bearers';
import styles from './trove-bar.module.css';

function TroveDetails({ trove, rooms }: { trove: TroveView; rooms: RoomView[] }) {
  const { id, roomId, goods, special, specialIsMagic } = trove;
  const { draft, bind } = useDraft({
    id,
    roomId,
    goods,
    special,
    specialIsMagic,
    coin: `${trove.coin}`,
    goodsWorth: `${trove.goodsWorth}`,
    specialWorth: `${trove.specialWorth}`,
  });
  const lines = useDraftEditor({ abilities: trove.specialAbilities });
  const edited = {
    ...draft,
    specialAbilities: lines.value.abilities,
    coin: numeric(draft.coin),
    goodsWorth: numeric(draft.goodsWorth),
    specialWorth: numeric(draft.specialWorth),
  };
  const places = [
    [null, 'In no room'] as const,
    ...rooms.map((room) => [room.id, `${room.key} ${room.name}`] as const),
  ];
  return (
    <FormDialog title="The Trove" wide submit={() => send('trove.update', edited)} action="Done">
      <div className="columns">
        <Field label="Thalers in coin" {...bind('coin')} autoFocus />
        <Select<number | null> label="Where" options={places} {...bind('roomId')} />
      </div>
      <div className="row top">
        <Field className="grow" label="Goods" {...bind('goods')} />
        <Field className="short" label="Goods’ worth" {...bind('goodsWorth')} />
      </div>
      <Field label="Special item" {...bind('special')} />
      <Field className="short" label="Item’s worth" {...bind('specialWorth')} />
      <Check {...bind('specialIsMagic')}>The item is magic</Check>
      <AbilitiesField holder="item" label="Item’s abilities" editor={lines} />
      <p className="dim small">
        Describe the item after a colon. For a Trove that is a single item or plot object, set coin
        and goods to 0.
      </p>
    </FormDialog>
  );
}

interface Props {
  holding: HoldingView;
  /** On one line, to leave the map its room. */
  slim: boolean;
}

export function TroveBar({ holding: { id, trove, rooms }, slim }: Props) {
  if (!trove || trove.awaitsRoll) {
    return (
      <div className="row">
        <span className="caption">Trove</span>
        <Button compact icon={Dices} onClick={() => act('holding.rollTrove', { id })}>
          Roll the Trove
        </Button>
        <Bearers troveId={trove?.id} />
      </div>
    );
  }
  const safe = trove.state === 'safe';
  const room = rooms.find((candidate) => candidate.id === trove.roomId);
  const moveTo = (state: TroveState) =>
    state === 'safe'
      ? showDialog(<PlunderDialog troveId={trove.id} />)
      : act('trove.update', { id: trove.id, state });
  return (
    <section
      className={classes(slim ? 'row' : 'stack tight', slim && styles.slim, styles.troveBar)}
      aria-label="Trove"
    >
      <div className="row">
        <span className="caption nowrap">Trove</span>
        <div className={classes('row nowrap', styles.stages)}>
          {TROVE_STATES.map((state, index) => (
            <Fragment key={state}>
              {index > 0 && <ChevronRight size={12} className="dim" aria-hidden />}
              <PillButton
                pressed={state === trove.state}
                disabled={safe}
                onClick={() => moveTo(state)}
              >
                {capitalised(state)}
              </PillButton>
            </Fragment>
          ))}
        </div>
        {!slim && <span className="dim clip push">{trove.prospect}</span>}
      </div>
      <div className="row">
        <span
          className={slim ? 'clip' : 'clamp'}
          title={[trove.prospect, trove.special].join('\n').trim()}
        >
          <b>{count(trove.value, 'thaler')}</b>
          <span className="dim">
            {trove.droppedIn && `, dropped${room ? '' : ` in ${trove.droppedIn}`}`}
            {room && trove.state !== 'carried' && `, room ${room.key}`}
            {slim && ` · ${trove.prospect}`}
            {trove.special && ` · ${trove.special}`}
          </span>
        </span>
        <Bearers troveId={trove.id} />
        {!safe && (
          <button
            type="button"
            className="link nowrap"
            onClick={() => showDialog(<TroveDetails trove={trove} rooms={rooms} />)}
          >
            Edit the Trove
          </button>
        )}
      </div>
    </section>
  );
}
