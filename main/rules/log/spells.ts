import type { z } from 'zod';
import { writeAbility } from '#shared/abilities/write';
import { ability } from '#shared/domain/ability';
import type { Span } from '#shared/domain/log';
import { count } from '#shared/words';
import { event } from './define';
import { flag, int, named, text } from './parts';
import { bad, say, strong } from './words';

const casts = (caster: z.infer<typeof named>, spell: string): Span[] =>
  say`${caster} casts ${strong(spell)}`;

const spell = { who: named, spell: text };

export const SPELL_EVENTS = {
  spellLearnt: event('spell', spell, ({ who, spell }) => [say`${who} learns ${strong(spell)}`]),

  spellMarked: event('ruling', { ...spell, ready: flag }, ({ who, spell, ready }) => [
    say`The GM marks ${who}’s ${spell} as ${ready ? 'ready' : 'cast'}`,
  ]),

  spellBegun: event(
    'spell',
    { ...spell, delay: int, spoilable: flag, late: flag, wounded: flag },
    ({ who, spell, delay, spoilable, late, wounded }) => {
      const when = delay === 0 ? 'this round’s Magic' : `Magic, ${count(delay, 'round')} from now`;
      const harmed = wounded ? ', and the caster is already wounded' : '';
      return [
        say`${who} begins ${strong(spell)}`,
        say`Works in ${when}${spoilable ? '; lost if wounded first' : ''}`,
        late ? say`Declared late: the round has begun${harmed}` : [],
      ];
    },
  ),

  /** The spell is missing if it has since been struck off the sheet. */
  spellLost: event(
    'spell',
    { who: named, spell: text.optional(), wounded: flag },
    ({ who, spell = 'a spell', wounded }) => [
      say`${who} ${bad(wounded ? 'loses' : 'abandons')} ${spell}`,
      wounded ? say`Wounded while casting; the mana is gone` : [],
    ],
  ),

  /** One that rolled nothing. */
  spellCast: event('spell', { ...spell, description: text }, ({ who, spell, description }) => [
    casts(who, spell),
    say`${description}`,
  ]),

  deedFailed: event('spell', { who: named, name: text }, ({ who, name }) => [
    say`${who} uses ${strong(name)}, and nothing comes of it`,
  ]),

  itemIdentified: event(
    'spell',
    { who: named, item: text, found: ability.nullable() },
    ({ who, item, found }) => [
      found
        ? say`${who} identifies ${item}: ${strong(writeAbility(found))}`
        : say`${who} studies ${item}: there is nothing more to find`,
    ],
  ),

  deedWasted: event(
    'spell',
    { who: named, name: text, isSpell: flag },
    ({ who, name, isSpell }) => [
      isSpell ? casts(who, name) : say`${who} uses ${strong(name || 'an ability')}`,
      say`Nobody is left for it to work on`,
    ],
  ),
};
