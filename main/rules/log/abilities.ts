import { z } from 'zod';
import { timeLeft, writeRule } from '#shared/abilities/write';
import { condition, standing } from '#shared/domain/ability';
import type { Span } from '#shared/domain/log';
import { keyOf } from '#shared/subject';
import { capitalised, count, listOf } from '#shared/words';
import { event } from './define';
import { check, flag, int, named, roll, text } from './parts';
import { bad, checkRow, good, say, strong } from './words';

export const resistance = z.object({ source: text, ability: standing, from: int, to: int });
export type Resistance = z.infer<typeof resistance>;

const VERBS: Record<string, string> = {
  'half from': 'halved',
  'double from': 'doubled',
  'at most': 'capped',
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
  /** Those of its new conditions whose line says so. */
  untilDawn: z.array(text).optional(),
});
type Impact = z.infer<typeof impact>;

function describeChange(made: z.infer<typeof change>, { lacking, untilDawn }: Impact): Span[] {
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
      const counted = made.condition.rounds === null ? left : `for ${left}`;
      const lasts = untilDawn?.includes(made.condition.name) ? 'until dawn' : counted;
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

function describeSource({ how, who, name, victims }: z.infer<z.ZodObject<typeof effect>>): Span[] {
  if (!who) return say`${name ? strong(name) : 'By the GM'}`;
  if (how === 'spell') return say`${who} casts ${strong(name)}`;
  if (!name) return say`${who}’s ability`;
  // A name may be any phrase, such as "Names its quarry", and so takes no possessive.
  const title = strong(capitalised(name));
  const isOwn =
    victims.length === 1 &&
    victims.every(({ victim }) => keyOf(victim.subject) === keyOf(who.subject));
  return isOwn ? [title] : say`${title} (${who})`;
}

const ROLLED: Record<string, string> = { harm: 'harm', heals: 'healing', regains: 'healing' };

export const ABILITY_EVENTS = {
  effectRolled: event('spell', effect, (rolled) => {
    const { rolls, save, victims } = rolled;
    const thrown = rolls.flatMap(({ roll, type, kind }) => {
      const what = kind ?? ROLLED[type];
      return /d/i.test(roll.expression) ? [say`${roll}${what ? ` ${what}` : ''}`] : [];
    });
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
    if (only && !another && !save && only.harms.length === 0 && !rolled.name)
      return [describeImpact(only), describeSource(rolled), ...thrown];
    const given = victims.flatMap(({ changes }) =>
      changes.flatMap((made) => (made.type === 'condition' ? made.condition.name : [])),
    );
    const sizes = rolls.flatMap(({ roll, type, kind }, i) => {
      const what = kind ?? ROLLED[type];
      return what ? say`${i > 0 ? ',' : ':'} ${strong(Math.max(0, roll.value))} ${what}` : [];
    });
    const savers = victims.filter(({ saved }) => saved).length;
    const saving = save ? `; ${savers} of ${victims.length} save (${save})` : '';
    const rows = victims.flatMap((one) => [
      say`${describeImpact(one)}${one.check ? say` · ${save ?? ''} roll ${checkRow(one.check)}` : []}`,
      ...resisted(one),
    ]);
    const conditions =
      given.length > 0 ? `${sizes.length > 0 ? ',' : ':'} ${listOf([...new Set(given)])}` : '';
    return [say`${describeSource(rolled)}${sizes}${conditions}${saving}`, ...thrown, ...rows];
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

  /** Between fights. `check` is the last of a save each round, or null if none could succeed. */
  conditionOutlasted: event(
    'fight',
    { who: named, condition: text, save: text, check: check.nullable(), saved: flag, rounds: int },
    ({ who, condition, save, check, saved, rounds }) => {
      if (!check) return [say`${who} is still ${condition}, and the ${save} save cannot succeed`];
      return [
        say`${who} is ${saved ? good(`no longer ${condition}`) : `still ${condition}`} after ${count(rounds, 'round')}`,
        say`${checkRow(check)} ${save}${rounds > 1 ? `, the last of ${rounds} saves` : ''}`,
      ];
    },
  ),

  roundsSuffered: event(
    'fight',
    { who: named, lost: int, regained: int, rounds: int, causes: z.array(text) },
    ({ who, lost, regained, rounds, causes }) => [
      say`${who} loses ${strong(count(lost, 'Hit'))}${regained > 0 ? ` and regains ${regained}` : ''} in ${count(rounds, 'round')}${causes.length > 0 ? `: ${listOf(causes)}` : ''}`,
    ],
  ),

  abilityStopped: event(
    'fight',
    { who: named, name: text, kinds: z.array(text) },
    ({ who, name, kinds }) => [
      say`${who} was harmed by ${listOf(kinds)}, so ${name ? strong(name) : 'its ability'} does not work this round`,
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
