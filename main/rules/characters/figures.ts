// A sheet's figures, with all that abilities give whatever the circumstances.
import type { Character } from '#shared/domain/character';
import { ALONE, addBonuses } from '../abilities/bonuses';
import { has, speedOf } from '../abilities/powers';
import { type Modifier, total } from '../modifiers';
import type { Setting } from '../play';
import { asBearer } from './effects';
import { fcOf } from './levels';

export function fcBonusOf(setting: Setting, character: Character): number {
  const gained: Modifier[] = [];
  addBonuses(gained, asBearer(setting, character), 'FC', ALONE);
  return total(gained);
}

export const fcNow = (setting: Setting, character: Character): number =>
  fcOf(setting.rules, character) + fcBonusOf(setting, character);

export function speedNow(setting: Setting, character: Character): number {
  const bearer = asBearer(setting, character);
  return has(bearer, 'cannot move') ? 0 : speedOf(bearer);
}
