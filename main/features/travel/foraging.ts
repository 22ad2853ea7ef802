import type { CommandContext, Commands } from '#play/context';
import { giveGear } from '#play/goods';
import { nextHalt } from '#play/reminders';
import { gateRest } from '#play/rest';
import { drawOn } from '#play/stores';
import { moveClock } from '#play/time';
import { saveJourney } from '#play/travel/position';
import { saveCharacter } from '#records/characters';
import { groupInHand } from '#records/groups';
import { gearFrom } from '#rules/characters/gear-text';
import { stacksOf } from '#rules/expeditions/stores';
import { minutesLeft } from '#rules/travel/day';
import { forage, foragingMinutes } from '#rules/travel/foraging';
import type { Character } from '#shared/domain/character';
import { breakAway } from './going';
import { situationOf } from './setting-out';

const REASON = 'Foraged';

function stow(ctx: CommandContext, who: Character, rations: number): void {
  const [stack] = stacksOf(who.gear, 'ration');
  if (!stack)
    giveGear(ctx, who.id, [{ ...gearFrom('rations'), quantity: rations }], { reason: REASON });
  else
    drawOn(ctx, [{ members: [who], common: [] }], REASON, () => {
      stack.quantity += rations;
    });
}

export const foragingCommands: Commands<'travel.forage'> = {
  'travel.forage'(ctx, { characterId }) {
    const { region, at, today } = situationOf(ctx);
    const needed = Math.max(0, foragingMinutes(ctx) - today.foraged);
    gateRest(ctx);
    if (minutesLeft(ctx, today) < needed)
      ctx.gate(
        'Foraging takes half a day, and too little of today is left. Camp until dawn first.',
      );
    breakAway(ctx);
    const minutes = (nextHalt(ctx, ctx.now + needed) ?? ctx.now + needed) - ctx.now;
    const foraged = minutes < needed ? today.foraged + minutes : 0;
    saveJourney(ctx.db, region, at, { today: { ...today, spent: today.spent + minutes, foraged } });
    moveClock(ctx, ctx.now + minutes, { onTheMove: false });
    if (minutes < needed) return;
    const { who, rations } = forage(ctx, { party: groupInHand(ctx.db), characterId });
    saveCharacter(ctx.db, who);
    if (rations > 0) stow(ctx, who, rations);
  },
};
