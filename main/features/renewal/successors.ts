// What each thing could become: a starter's new version, or else the GM's own words as lines.
import type { QueryContext } from '#play/context';
import { ownTo, successorsAmong } from '#play/library/released';
import { storedBlock, storedSpell } from '#records/library/stat-blocks';
import { proposeAbilities } from '#shared/abilities/propose';
import { writeAbility } from '#shared/abilities/write';
import { MOST_ABILITIES } from '#shared/ability-terms';
import type { OfferKind } from '#shared/contract/renewal';
import type { Ability } from '#shared/domain/ability';
import type { SpellText } from '#shared/domain/creature';
import type { LibraryEntry } from '#shared/domain/library';
import type { BestiaryEntry, StatBlock } from '#shared/domain/monster';
import type { ItemPowers } from './versions';

export type Successor<Entry> = [kind: OfferKind, entry: Entry];

/** A reminder with a moment is shown at that moment, which prose never was. */
const isUnderstood = (ability: Ability): boolean =>
  ability.type !== 'reminder' || ability.moment !== null;

export function successorsFor({ conditions }: QueryContext, starters: LibraryEntry[]) {
  const { ofEntry, ofCopy } = successorsAmong(starters);
  const vocabulary = { conditions: conditions.map(({ name }) => name) };
  // What today's starters leave to a reminder is meant as one.
  const meant = new Set(
    starters.flatMap((one) =>
      'abilities' in one ? one.abilities.map((a) => writeAbility(a)) : [],
    ),
  );
  const proposals = new Map<string, Ability[]>();
  function propose(prose: string): Ability[] {
    const lines = proposals.get(prose) ?? proposeAbilities(prose, vocabulary);
    proposals.set(prose, lines);
    return lines;
  }

  function lines(abilities: Ability[]): Ability[] {
    const all = abilities.flatMap((ability) => {
      const line = writeAbility(ability);
      const proposed = isUnderstood(ability) || meant.has(line) ? [] : propose(line);
      return proposed.some(isUnderstood) ? proposed : ability;
    });
    return all.length > MOST_ABILITIES ? abilities : all;
  }

  function spell(old: SpellText): Successor<SpellText> {
    const starter = ofEntry({ ...storedSpell.parse(old), kind: 'spell' });
    return ['spell', starter?.kind === 'spell' ? storedSpell.parse(starter) : old];
  }

  function own<Block extends StatBlock>(old: Block): Successor<Block> {
    const spells = old.spells.map((one) => spell(one)[1]);
    return ['proposed', { ...old, abilities: lines(old.abilities), spells }];
  }

  function monster(old: BestiaryEntry): Successor<BestiaryEntry> {
    const starter = ofEntry({ ...old, kind: 'monster' });
    return starter?.kind === 'monster' ? ['monster', starter] : own(old);
  }

  function resident(old: StatBlock): Successor<StatBlock> {
    const starter = ofCopy(old);
    if (starter?.kind !== 'monster') return own(old);
    return ['monster', storedBlock.parse({ ...starter, ...ownTo(old) })];
  }

  const starterTexts = new Set(starters.map((one) => one.kind === 'item' && one.text));

  /** An item's powers were its description, which stays as it is. */
  function item(name: string, { text, price, abilities }: ItemPowers): Successor<ItemPowers> {
    const starter = ofEntry({ kind: 'item', ...{ name, text, price, abilities } });
    if (starter?.kind === 'item')
      return ['item', { text: starter.text, price: starter.price, abilities: starter.abilities }];
    const isProse = abilities.length === 0 && !starterTexts.has(text);
    const proposed = isProse ? propose(text).filter(isUnderstood) : abilities;
    return ['proposed', { text, price, abilities: lines(proposed.slice(0, MOST_ABILITIES)) }];
  }

  return { lines, spell, monster, resident, item };
}
