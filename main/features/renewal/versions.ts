// Each sort of entry as the preview shows it.
import { describeBlock } from '#rules/characters/monsters';
import { describeSpell } from '#rules/characters/spells';
import type { Version } from '#shared/contract/renewal';
import type { Ability } from '#shared/domain/ability';
import type { SpellText } from '#shared/domain/creature';
import type { HouseRules } from '#shared/domain/house-rules';
import type { StatBlock } from '#shared/domain/monster';
import { count } from '#shared/words';

export const ofLines = (abilities: Ability[], text = ''): Version => ({
  facts: '',
  text,
  abilities,
  isSpell: false,
  spells: [],
});

export const ofBlock = (rules: HouseRules, block: StatBlock): Version => ({
  ...ofLines(block.abilities, block.description),
  facts: [describeBlock(rules, block), block.hitDice && `${block.hitDice} Hits`]
    .filter(Boolean)
    .join(' · '),
  spells: block.spells.map(({ name, abilities }) => ({ name, abilities })),
});

export const ofSpell = (spell: SpellText): Version => ({
  ...ofLines(spell.abilities, spell.text),
  facts: describeSpell({ ...spell, abilities: [] }),
  isSpell: true,
});

export interface ItemPowers {
  text: string;
  price: number | null;
  abilities: Ability[];
}

export const ofItem = ({ text, price, abilities }: ItemPowers): Version => ({
  ...ofLines(abilities, text),
  facts: price === null ? '' : count(price, 'thaler'),
});
