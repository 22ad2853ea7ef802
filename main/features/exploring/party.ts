import type { Commands, Queries, QueryContext } from '#play/context';
import { fieldOf } from '#play/fights/other-fights';
import { storesOf } from '#play/stores';
import { ammunitionTags, hungerTags } from '#play/supply-tags';
import { spendMinutes } from '#play/turns';
import { saveCharacter } from '#records/characters';
import { groupInHand, lightOfGroup } from '#records/groups';
import { openWounds } from '#rules/abilities/powers';
import { attemptTask, usualAttempt } from '#rules/characters/attempts';
import { maxMana } from '#rules/characters/levels';
import { AID_MINUTES, giveAid, needsAid } from '#rules/characters/recovery';
import { bearerOfLight, minutesLeft } from '#rules/expeditions/light';
import { marchingOrder } from '#rules/expeditions/springing';
import { listAbilities } from '#shared/abilities/write';
import type { Tag } from '#shared/contract/combat';
import type { Character } from '#shared/domain/character';
import { refuse } from '#shared/refusal';
import { woundsByName } from '#shared/sheet-words';
import { SAVES } from '#shared/terms';
import { capitalised, count, nameKey } from '#shared/words';

function lightOf(ctx: QueryContext, character: Character, party: Character[]): Tag[] {
  const flame = lightOfGroup(ctx.db);
  const left = minutesLeft(ctx, flame);
  if (left === 0 || character !== bearerOfLight(storesOf(ctx, party), flame)) return [];
  return [{ text: `${capitalised(flame.light)} ${left} min`, tone: 'gold' }];
}

/** One for all that hinder, so that a battered party's cards leave the map its room. */
function woundTags(ctx: QueryContext, character: Character): Tag[] {
  const wounds = openWounds(ctx, character).filter(({ abilities }) => abilities.length > 0);
  const kinds = woundsByName(wounds);
  const [first] = kinds;
  if (!first) return [];
  const note = kinds
    .map(({ label, same }) => `${label}: ${listAbilities(same[0]?.abilities ?? [])}`)
    .join('\n');
  return [
    { text: kinds.length > 1 ? count(wounds.length, 'wound') : first.label, tone: 'red', note },
  ];
}

/** Those on a fight's field are tended when it ends. */
function patientsIn(ctx: QueryContext, party: Character[]): Character[] {
  const fallen = party.filter(needsAid);
  const canTend =
    fallen.length > 0 &&
    fallen.length < party.length &&
    !party.some(({ subject }) => fieldOf(ctx, subject));
  return canTend ? fallen : [];
}

function tagsOf(ctx: QueryContext, character: Character, party: Character[]): Tag[] {
  const tags = lightOf(ctx, character, party);
  if (needsAid(character)) tags.push({ text: 'Down', tone: 'red' });
  tags.push(
    ...woundTags(ctx, character),
    ...hungerTags(ctx, character),
    ...ammunitionTags(ctx, character),
  );
  if (maxMana(character) > 0) tags.push({ text: `${character.mana} mana`, tone: 'blue' });
  if (character.hireling && tags.length < 2) tags.push({ text: 'Hireling', tone: 'plain' });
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
      patients: patientsIn(ctx, party).map(({ name }) => name),
    };
  },
};

export const partyCommands: Commands<'explore.everyoneRolls' | 'explore.aid'> = {
  'explore.aid'(ctx) {
    const party = groupInHand(ctx.db);
    const patients = patientsIn(ctx, party);
    if (patients.length === 0) refuse('There is nobody whom the others can tend now.');
    giveAid(ctx, patients, party);
    for (const patient of patients) saveCharacter(ctx.db, patient);
    spendMinutes(ctx, AID_MINUTES);
  },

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
