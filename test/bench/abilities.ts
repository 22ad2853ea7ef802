import { lines } from '#resources/conditions';

/** They leave the fight about as long as it was, or a quick defeat would pass for speed. */
export const ABILITIES = {
  party: `deals silver
    +1 damage against undead
    half from cold
    on a natural 6: prone for 1 round
    each round: regains 1`,
  foes: `is undead
    immune to poison, asleep
    double from fire
    on hit, 1 in 6: Toughness or paralysed for 1 round
    when it drops, 1 in 6: 1d4 cold`,
};

export function giveFoes(run, fightId, abilities) {
  for (const { monsters } of run('fight.view', { fightId }).sides[1].units) {
    const block = { ...monsters.block, abilities: lines(abilities) };
    run('monsters.updateBlock', { groupId: monsters.groupId, block });
  }
}
