import type { QueryContext } from '#play/context';
import { gearView } from '#play/gear-view';
import { gearRows } from '#records/character-rows';
import { rosterOf } from '#records/characters';
import { plunderedTroves } from '#records/expeditions';
import { holdingRows } from '#records/holdings';
import { nightOf, titlesOfNights } from '#records/journal';
import { thalersOf } from '#records/ledger';
import { exploredHoldings } from '#records/maps';
import { handoutRows } from '#records/players-screen';
import { worthOf } from '#rules/holdings/trove';
import type { PlayersRecap } from '#shared/contract/players';
import type { PlayersPage } from '#shared/contract/players-page';
import { openWords } from '#shared/markup';
import { mapForPlayers } from './map';
import { recapOf } from './recap';
import { knownGear, sheetsOf } from './sheets';
import { worldOf } from './world';

/** What is written of a night that has not begun is the GM's preparation. */
function recapsOf(ctx: QueryContext): PlayersRecap[] {
  return titlesOfNights(ctx.db).flatMap(({ id }) => {
    const { startedAt, endedAt } = nightOf(ctx.db, id);
    const recap = recapOf(ctx, id);
    if (startedAt !== null || endedAt !== null) return recap;
    return recap.events.length > 0 ? { ...recap, title: '', story: '' } : [];
  });
}

export function pageOf(ctx: QueryContext): PlayersPage {
  const { db } = ctx;
  const characterIds = rosterOf(db, null, null).listed.map(({ id }) => id);
  const party = sheetsOf(ctx, characterIds);
  const goods = knownGear(
    gearRows.of(db, ['characterId', null]).map((gear) => gearView(ctx, gear, null)),
  );
  const held = [
    ...party.sheets.flatMap(({ name, gear }) => gear.map((item) => ({ ...item, holder: name }))),
    ...goods.map((item) => ({ ...item, holder: null })),
  ];
  return {
    ...party,
    ...worldOf(ctx),
    recaps: recapsOf(ctx),
    maps: exploredHoldings(db).map((id) => ({
      name: openWords(holdingRows.get(db, id).name) || 'A nameless place',
      ...mapForPlayers(db, id, false),
    })),
    handouts: handoutRows
      .all(db)
      .flatMap(({ shownNight: night, picture }) => (night === null ? [] : { night, hash: picture }))
      .reverse()
      .sort((a, b) => b.night - a.night),
    items: held.filter(({ magic, powers }) => magic || powers.length > 0),
    treasury: {
      thalers: thalersOf(db, null),
      goods,
      troves: plunderedTroves(db).map((trove) => ({
        name: trove.name,
        night: trove.safeNight,
        worth: worthOf(trove),
      })),
    },
  };
}
