import { z } from 'zod';
import type { Migration } from '../upgrade';
import { abilitiesOfSpell, reminders, upgradeBlock, upgradeWound } from './ability-data';

const jsonIn = (stored: unknown): unknown => JSON.parse(z.string().parse(stored));

const ABILITIES = "abilities TEXT NOT NULL DEFAULT '[]'";
const USES = "uses TEXT NOT NULL DEFAULT '{}'";

const state = z.looseObject({
  round: z.looseObject({ heldBlow: z.looseObject({}).nullish() }).optional(),
});

function upgradeState(stored: unknown) {
  const { conditions: _, ...rest } = state.parse(stored);
  if (rest.round?.heldBlow) rest.round.heldBlow.natural = false;
  return rest;
}

export const upgradeAbilities: Migration = (upgrade) => {
  upgrade.rewrite('characters', {
    add: [ABILITIES, USES],
    drop: ['techniques'],
    row: ({ techniques }) => ({ abilities: JSON.stringify(reminders(techniques)) }),
  });
  upgrade.rewrite('gear', { add: [ABILITIES, USES] });
  upgrade.rewrite('tableRows', { add: ['price INTEGER', ABILITIES] });
  upgrade.rewrite('monsters', { add: [USES, "label TEXT NOT NULL DEFAULT ''"] });
  upgrade.db.sqlite.exec(
    'CREATE INDEX monsters_hurt ON monsters (groupId) WHERE NOT dead AND hits < maxHits',
  );
  for (const table of ['bestiary', 'monsterGroups'])
    upgrade.rewrite(table, {
      row: ({ block }) => ({ block: JSON.stringify(upgradeBlock(jsonIn(block))) }),
    });
  for (const table of ['grimoire', 'spells'])
    upgrade.rewrite(table, {
      add: ["range TEXT NOT NULL DEFAULT ''", ABILITIES],
      drop: ['effect'],
      row: ({ effect }) => ({ abilities: JSON.stringify(abilitiesOfSpell(jsonIn(effect))) }),
    });
  upgrade.rewrite('wounds', {
    add: [ABILITIES],
    drop: ['hinders', 'oneArm', 'lame'],
    row: (old) => ({
      abilities: JSON.stringify(upgradeWound({ ...old, hinders: jsonIn(old.hinders) }).abilities),
    }),
  });
  upgrade.rewrite('houseRules', {
    row({ rules }) {
      const old = z.looseObject({ woundTable: z.array(z.unknown()) }).parse(jsonIn(rules));
      return { rules: JSON.stringify({ ...old, woundTable: old.woundTable.map(upgradeWound) }) };
    },
  });
  upgrade.rewrite('combatants', {
    row: (old) => ({ state: JSON.stringify(upgradeState(jsonIn(old.state))) }),
  });
};
