import type { Migration } from '../upgrade';
import { upgradeAbilities } from './abilities';
import { upgradeCharacters } from './characters';
import { upgradeConditions } from './conditions';
import { upgradeFights } from './fights';
import { upgradeGear } from './gear';
import { upgradeGroupsAndLoot } from './groups-and-loot';
import { upgradeHalts } from './halts';
import { upgradeHandouts } from './handouts';
import { upgradeHouseRules } from './house-rules';
import { upgradeIndexes } from './indexes';
import { upgradeLog } from './log';
import { upgradeMaps } from './maps';
import { upgradeMeetings } from './meetings';
import { upgradePacks } from './packs';
import { upgradePlaces } from './places';
import { upgradePlayers } from './players';
import { upgradePlots } from './plots';
import { upgradeRanks } from './ranks';
import { upgradeRegion } from './region';
import { upgradeSupplies } from './supplies';
import { upgradeTown } from './town';
import { upgradeTraps } from './traps';
import { upgradeTravel } from './travel';
import { upgradeTroves } from './troves';
import { upgradeUnopened } from './unopened';

export const format2: Migration = (upgrade) => {
  for (const step of [
    upgradePacks,
    upgradeHouseRules,
    upgradeCharacters,
    upgradeFights,
    upgradeMaps,
    upgradePlaces,
    upgradeRegion,
    upgradePlayers,
    upgradeLog,
    upgradeGear,
    upgradeTroves,
    upgradeRanks,
    upgradeConditions,
    upgradeAbilities,
    upgradeTraps,
    upgradeGroupsAndLoot,
    upgradeHalts,
    upgradeHandouts,
    upgradePlots,
    upgradeMeetings,
    upgradeTravel,
    upgradeUnopened,
    upgradeSupplies,
    upgradeTown,
    upgradeIndexes,
  ])
    step(upgrade);
};
