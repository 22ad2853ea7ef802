import { z } from 'zod';
import { timeLeft, writeRule } from '#shared/abilities/write';
import { condition, standing } from '#shared/domain/ability';
import type { Span } from '#shared/domain/log';
import { count } from '#shared/words';
import { event } from './define';
import { check, flag, int, named, roll, text } from './parts';
import { bad, checkRow, good, say, strong } from './words';

export const resistance = z.object({ source: text, ability: standing, from: int, to: int });
export type Resistance = z.infer<typeof resistance>;

const VERBS: Record<string, string> = {
  'half from': 'halved',
  'double from': 'doubled',
  'at most': 'cut down',
  'healed by': 'turned to healing',
};

/** "9 becomes 4, halved: Skeleton, half from missiles" */
export const resistedRow = ({ source, ability, from, to }: Resistance): Span[] =>
  say`${from} becomes ${to}, ${VERBS[ability.type] ?? 'stopped'}: ${source}, ${writeRule(ability)}`;

const change = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['regains', 'heals', 'loses maximum']), amount: int }),
  z.object({ type: z.literal('dies') }),
  z.object({ type: z.literal('condition'), condition: condition.omit({ abilities: true }) }),
  z.object({ type: z.literal('ends'), name: text }),
  z.object({ type: z.literal('summons'), amount: int, monsters: text }),
]);

const impact = z.object({
  victim: named,
  check: check.nullable(),
  saved: flag,
  harms: z.array(z.object({ amount: int, resisted: z.array(resistance) })),
  changes: z.array(change),
  immune: z.array(text),
  /** The Hits that healing could have given. */
  lacking: int,
});
type Impact = z.infer<typeof impact>;

function describeChange(made: z.infer<typeof change>, { lacking }: Impact): Span[] {
  switch (made.type) {
    case 'regains':
    case 'heals':
      return lacking > 0
        ? say`${made.type} ${Math.min(lacking, made.amount)}`
        : say`has no Hits to regain`;
    case 'loses maximum':
      return say`loses ${made.amount} maximum Hits`;
    case 'dies':
      return [bad('is slain')];
    case 'condition': {
      const left = timeLeft(made.condition);
      const lasts = made.condition.rounds === null ? left : `for ${left}`;
      return say`is ${strong(made.condition.name)}${lasts && ` ${lasts}`}`;
    }
    case 'ends':
      return say`is freed from being ${made.name}`;
    case 'summons':
      return say`summons ${made.amount} ${made.monsters}`;
  }
}

function describeImpact(one: Impact): Span[] {
  const parts = [
    ...(one.check ? [say`${one.saved ? 'saves' : 'fails'}`] : []),
    ...one.harms.map(({ amount }) => say`loses ${amount}`),
    ...one.immune.map((name) => say`cannot be ${name}`),
    ...one.changes.map((made) => describeChange(made, one)),
  ];
  return say`${one.victim} ${parts.flatMap((part, i) => say`${i > 0 ? ', ' : ''}${part}`)}`;
}

const effect = {
  how: z.enum(['spell', 'ability', 'trap', 'gm']),
  who: named.optional(),
  name: text,
  rolls: z.array(z.object({ roll, type: text, kind: text.nullable() })),
  save: text.nullable(),
  victims: z.array(impact),
};

function describeSource({ how, who, name }: z.infer<z.ZodObject<typeof effect>>): Span[] {
  if (!who) return say`${name ? strong(name) : 'By the GM'}`;
  if (how === 'spell') return say`${who} casts ${strong(name)}`;
  return name ? say`${who}’s ${strong(name)}` : say`${who}’s ability`;
}

const ROLLED: Record<string, string> = { harm: 'harm', heals: 'healing', regains: 'healing' };

export const ABILITY_EVENTS = {
  effectRolled: event('spell', effect, (rolled) => {
    const { rolls, save, victims } = rolled;
    const thrown = rolls.flatMap(({ roll }) => (/d/i.test(roll.expression) ? [say`${roll}`] : []));
    const resisted = ({ harms }: Impact) => harms.flatMap((harm) => harm.resisted.map(resistedRow));
    const [only, another] = victims;
    if (only && !another && rolled.how !== 'gm') {
      const saving = only.check ? say`${checkRow(only.check)} ${save ?? ''}` : [];
      return [
        say`${describeSource(rolled)}: ${describeImpact(only)}`,
        ...thrown,
        saving,
        ...resisted(only),
      ];
    }
    const sizes = rolls.flatMap(({ roll, type, kind }, i) => {
      const what = kind ?? ROLLED[type];
      return what ? say`${i > 0 ? ',' : ':'} ${strong(Math.max(0, roll.value))} ${what}` : [];
    });
    const savers = victims.filter(({ saved }) => saved).length;
    const saving = save ? `; ${savers} of ${victims.length} save (${save})` : '';
    const rows = victims.flatMap((one) => [
      say`${describeImpact(one)}${one.check ? say`: ${checkRow(one.check)}` : []}`,
      ...resisted(one),
    ]);
    return [say`${describeSource(rolled)}${sizes}${saving}`, ...thrown, ...rows];
  }),

  reminded: event(
    'reminder',
    { who: named.optional(), name: text, text },
    ({ who, name, text }) => [
      say`${who ? say`${who}${name && `, ${name}`}` : name}: ${strong(text)}`,
    ],
  ),

  conditionTested: event(
    'fight',
    { who: named, condition: text, save: text, check, saved: flag },
    ({ who, condition, save, check, saved }) => [
      say`${who} is ${saved ? good(`no longer ${condition}`) : `still ${condition}`}`,
      say`${checkRow(check)} ${save}`,
    ],
  ),

  rechargeRolled: event(
    'fight',
    { who: named, name: text, roll, ready: flag },
    ({ who, name, roll, ready }) => [
      say`${who} ${ready ? strong('recharges') : 'has yet to recharge'} ${name}`,
      say`${roll}`,
    ],
  ),

  mendedItself: event('fight', { who: named, hits: int }, ({ who, hits }) => [
    say`${who} regains ${count(hits, 'Hit')}`,
  ]),
};
