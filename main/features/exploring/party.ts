import type { Commands, Queries, QueryContext } from '#play/context';
import { storesOf } from '#play/stores';
import { ammunitionTags, hungerTags } from '#play/supply-tags';
import { saveCharacter } from '#records/characters';
import { groupInHand, lightOfGroup } from '#records/groups';
import { openWounds } from '#rules/abilities/powers';
import { attemptTask, usualAttempt } from '#rules/characters/attempts';
import { maxMana } from '#rules/characters/levels';
import { needsAid } from '#rules/characters/recovery';
import { bearerOfLight, minutesLeft } from '#rules/expeditions/light';
import { marchingOrder } from '#rules/expeditions/springing';
import { listAbilities } from '#shared/abilities/write';
import type { Tag } from '#shared/contract/combat';
import type { Character } from '#shared/domain/character';
import { refuse } from '#shared/refusal';
import { SAVES } from '#shared/terms';
import { capitalised, nameKey } from '#shared/words';

function lightOf(ctx: QueryContext, character: Character, party: Character[]): Tag[] {
  const flame = lightOfGroup(ctx.db);
  const left = minutesLeft(ctx, flame);
  if (left === 0 || character !== bearerOfLight(storesOf(ctx, party), flame)) return [];
  return [{ text: `${capitalised(flame.light)} ${left} min`, tone: 'gold' }];
}

function tagsOf(ctx: QueryContext, character: Character, party: Character[]): Tag[] {
  const tags = lightOf(ctx, character, party);
  if (needsAid(character)) tags.push({ text: 'Down', tone: 'red' });
  for (const { name, abilities } of openWounds(ctx, character))
    if (abilities.length > 0)
      tags.push({ text: capitalised(name), tone: 'red', note: listAbilities(abilities) });
  tags.push(...hungerTags(ctx, character), ...ammunitionTags(ctx, character));
  if (maxMana(character) > 0) tags.push({ text: `${character.mana} mana`, tone: 'blue' });
  if (character.hireling) tags.push({ text: 'Hireling', tone: 'plain' });
  return tags;
}

export const partyQueries: Queries<'explore.party'> = {
  'explore.party'(ctx) {
    const party = marchingOrder(groupInHand(ctx.db));
    const tried = party.flatMap(({ tasks }) => tasks.map(({ name }) => name));
    const tasks = [...(ctx.rules.saves ? SAVES : []), ...tried];
    return {
      members: party.map((character) => {
        const { id, name, hits, maxHits, rank, conditions } = character;
        return { id, name, hits, maxHits, rank, conditions, tags: tagsOf(ctx, character, party) };
      }),
      tasks: [...new Map(tasks.map((name) => [nameKey(name), name])).values()],
    };
  },
};

export const partyCommands: Commands<'explore.everyoneRolls'> = {
  'explore.everyoneRolls'(ctx, { task }) {
    const standing = marchingOrder(groupInHand(ctx.db)).filter((one) => !needsAid(one));
    if (standing.length === 0) refuse('Nobody is standing to roll.');
    ctx.label = `everyone’s ${task} roll`;
    for (const character of standing) {
      attemptTask(ctx, character, usualAttempt(character, task, standing));
      saveCharacter(ctx.db, character);
    }
  },
};
