import { z } from 'zod';
import {
  abilitiesOfSpell,
  oldBlock,
  oldEffect,
  upgradeBlock,
  upgradeWound,
} from '#shared/format-1/abilities';
import { jsonIn, type Migration } from '../upgrade';

const ABILITIES = "abilities TEXT NOT NULL DEFAULT '[]'";

const SAVES_OFF = "SELECT 1 FROM houseRules WHERE fightId IS NULL AND rules ->> 'saves' = 0";

const combatantState = z.looseObject({
  intent: z.looseObject({ targetIds: z.array(z.int()).optional() }).optional(),
  round: z.looseObject({ heldBlow: z.looseObject({}).nullish() }).optional(),
});

function upgradeState(stored: unknown) {
  const { conditions: _, ...state } = combatantState.parse(stored);
  const { intent, round } = state;
  // A spell fell on exactly those at whom it was aimed, however many they were.
  if (intent?.action === 'cast' && intent.targetIds) intent.aimed = true;
  if (round?.heldBlow) round.heldBlow.natural = false;
  return state;
}

export const upgradeAbilities: Migration = (upgrade) => {
  const { db } = upgrade;
  const savesAreOn = !db.number(SAVES_OFF);
  upgrade.rewrite('tableRows', { add: ['price INTEGER', ABILITIES] });
  for (const table of ['bestiary', 'monsterGroups'])
    upgrade.rewrite(table, {
      row: ({ block }) => ({
        block: JSON.stringify(upgradeBlock(oldBlock.parse(jsonIn(block)), savesAreOn)),
      }),
    });
  for (const table of ['grimoire', 'spells'])
    upgrade.rewrite(table, {
      add: ["range TEXT NOT NULL DEFAULT ''", ABILITIES],
      drop: ['effect'],
      row: ({ effect }) => ({
        abilities: JSON.stringify(abilitiesOfSpell(oldEffect.parse(jsonIn(effect)), savesAreOn)),
      }),
    });
  upgrade.rewrite('wounds', {
    add: [ABILITIES],
    drop: ['hinders', 'oneArm', 'lame'],
    row: (old) => ({
      abilities: JSON.stringify(upgradeWound({ ...old, hinders: jsonIn(old.hinders) }).abilities),
    }),
  });
  upgrade.rewrite('combatants', {
    only: { column: 'state', holds: ['conditions', 'heldBlow', 'cast'] },
    row: (old) => ({ state: JSON.stringify(upgradeState(jsonIn(old.state))) }),
  });
  // A file that is only now being made has no old starters, and so no offer of new ones.
  db.run(`INSERT OR REPLACE INTO preferences SELECT 'renewal', '"unseen"' FROM campaign`);
};
