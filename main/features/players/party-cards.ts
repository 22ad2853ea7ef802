import type { QueryContext } from '#play/context';
import { inSight, UNNAMED } from '#play/fights/in-sight';
import { ammunitionTags, hungerTags } from '#play/supply-tags';
import { presentCharacters } from '#records/attendance';
import { groupIdOf } from '#records/groups';
import type { StoredFight } from '#records/stored-fight';
import { openWounds } from '#rules/abilities/powers';
import { earnedLevelOf, levelOf, maxMana, titleOf } from '#rules/characters/levels';
import { queue } from '#rules/combat/order';
import { briefNeed, nextNeed, nextTierOf } from '#rules/growth/accomplishments';
import type { Member } from '#shared/contract/players-screen';
import type { Character } from '#shared/domain/character';
import { openWords } from '#shared/markup';
import { capitalised } from '#shared/words';
import { hasCard } from './fight-board';

const isOpen = (text: string): boolean => openWords(text) !== '';
const when = (holds: boolean, words: string): string[] => (holds ? [words] : []);

/** Whatever is wholly secret counts for nothing, be it arrows or an Accomplishment. */
const asSeen = (character: Character): Character => ({
  ...character,
  gear: character.gear.filter(({ name }) => isOpen(name)),
  accomplishments: character.accomplishments.filter(({ text }) => isOpen(text)),
});

function cardOf(ctx: QueryContext, character: Character, stored: StoredFight | null): Member {
  const { id, hits, maxHits, dead, hireling, mana, rank } = character;
  const own = stored
    ? [...stored.fight.combatants.values()].find(
        ({ creature: { subject } }) => subject.type === 'character' && subject.id === id,
      )
    : undefined;
  const ailments = [...character.conditions, ...openWounds(ctx, character)];
  return {
    name: openWords(character.name) || UNNAMED,
    title: titleOf(character),
    hits,
    maxHits,
    acting: stored !== null && own !== undefined && queue(stored.setting, stored.fight)[0] === own,
    troubles: dead
      ? ['Dead']
      : [
          ...when(hits <= 0, 'Down'),
          ...new Set(ailments.map(({ name }) => capitalised(openWords(name)))),
          ...hungerTags(ctx, character).map(({ text }) => text),
        ],
    notes: dead
      ? []
      : [
          ...when(groupIdOf(ctx.db, id) !== null, 'Elsewhere'),
          ...when(own?.state.standing === 'fled', 'Fled'),
          ...when(Boolean(own?.state.casting), 'Casting'),
          ...when(maxMana(character) > 0, `${mana} mana`),
          ...ammunitionTags(ctx, character).map(({ text }) => text),
          ...when(own !== undefined, capitalised(rank)),
          ...when(hireling, 'Hireling'),
        ],
    level: levelOf(character),
    next:
      hireling || dead
        ? { brief: '', full: '' }
        : { brief: briefNeed(character), full: nextNeed(character) },
    nextTier: hireling || dead ? null : nextTierOf(earnedLevelOf(character)),
  };
}

/** Those who are here tonight. Whoever dies in a fight keeps their card until it ends. */
export function partyCards(ctx: QueryContext, stored: StoredFight | null): Member[] {
  const fighters = (stored ? inSight(stored) : []).flatMap((c) => {
    const source = hasCard(c) && stored?.sourceOf(c);
    return source && 'character' in source ? source.character : [];
  });
  const party = new Map([...presentCharacters(ctx.db), ...fighters].map((c) => [c.id, c]));
  return [...party.values()]
    .sort((a, b) => Number(a.hireling) - Number(b.hireling) || a.id - b.id)
    .map((character) => cardOf(ctx, asSeen(character), stored));
}
