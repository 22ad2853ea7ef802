import { z } from 'zod';
import type { Figure } from '#shared/domain/guests';
import { count } from '#shared/words';
import { good, say, strong } from '../../log/words';
import { choiceField, switchField } from '../../odds/described-fields';
import { chanceOf } from '../../outcomes';
import { share } from '../figures';
import { type Bout, type Guest, game, type Named, pairOf } from '../guest';
import { ask, everyResult, type GuestPlay } from '../play';

const MISMATCHES = {
  '2': 'Even: 2 fingers',
  '3': 'Unequal: 3 fingers',
  '4': 'Lopsided: 4 fingers',
};

const rules = z.object({
  fingers: choiceField('The match', ['2', '3', '4'], (fingers) => MISMATCHES[fingers], {
    initial: '3',
  }),
});
const fighter = z.object({ picks: switchField('Picks their fingers'), wins: z.int().default(0) });
type Rules = z.infer<typeof rules>;
type Fighter = z.infer<typeof fighter>;

function show(play: GuestPlay, most: number, { name, picks }: Named<Fighter>): number {
  if (!picks) return play.roll(`d${most}`, ask(name, 'fingers shown')).value;
  const amounts = Array.from({ length: most }, (_, i) => i + 1);
  const options = amounts.map((fingers) => count(fingers, 'finger'));
  return play.choose(`How many fingers does ${name} show?`, options, amounts) + 1;
}

/** Equal numbers win for the weaker side, and a gap of two or more is an extra degree for the stronger. */
function throwHands(
  play: GuestPlay,
  most: number,
  weaker: Named<Fighter>,
  stronger: Named<Fighter>,
) {
  const [low, high] = [show(play, most, weaker), show(play, most, stronger)];
  const gap = Math.abs(low - high);
  const result = gap === 0 ? 'weaker' : gap === 1 ? 'stronger' : 'extra';
  play.log?.(
    'roll',
    say`${strong(gap === 0 ? weaker.name : stronger.name)} wins${result === 'extra' ? say`, with an ${good('extra degree')}` : ''}`,
    say`${weaker.name} shows ${low} and ${stronger.name} ${high}: ${gap === 0 ? 'the same' : `${gap} apart`}`,
  );
  return result;
}

function chances(most: number) {
  const blind = { name: '', picks: false, wins: 0 };
  const results = everyResult((play) => throwHands(play, most, blind, blind));
  const of = (wanted: string) => chanceOf(results, (result) => result === wanted);
  return { weaker: of('weaker'), stronger: of('stronger'), extra: of('extra') };
}

function roleOf(
  one: Fighter,
  { rules: { fingers }, fighters: [first] }: Bout<Rules, Fighter>,
): string {
  if (one === first)
    return `The ${fingers === '2' ? 'aggressor' : 'weaker side'}: wins if the numbers match`;
  return `The ${fingers === '2' ? 'defender' : 'stronger side'}: wins if they differ`;
}

const contest = game<Rules, Fighter>({
  name: 'contest',
  title: 'Contest',
  step: 'Show hands',
  rules,
  fighter,
  seats: [{ name: 'Thief', picks: true }, { name: 'Guard' }],
  card: (one, bout) => ({ summary: roleOf(one, bout), facts: [['Wins', String(one.wins)]] }),
  round(play, bout) {
    const [weaker, stronger] = pairOf(bout);
    const result = throwHands(play, Number(bout.rules.fingers), weaker, stronger);
    (result === 'weaker' ? weaker : stronger).wins++;
  },
  *odds(bout) {
    const [a, b] = pairOf(bout);
    const { weaker, stronger, extra } = chances(Number(bout.rules.fingers));
    yield {
      chances: [
        { label: `${a.name} wins`, chance: weaker, tone: 'good' },
        { label: `${b.name} wins by 1`, chance: stronger, tone: 'even' },
        { label: `${b.name} wins by more, an extra degree`, chance: extra, tone: 'bad' },
      ],
      note: 'Exact, for one show of hands, if both show at random.',
    };
  },
});

const figures = (): Figure[] => [
  {
    title: 'Who wins',
    note: 'With both showing at random. In an even match the aggressor takes the weaker side’s part.',
    columns: ['The match', 'Weaker wins', 'Stronger wins', 'Of all, with an extra degree'],
    rows: Object.entries(MISMATCHES).map(([fingers, label]) => {
      const { weaker, stronger, extra } = chances(Number(fingers));
      return [label, share(weaker), share(stronger + extra), share(extra)];
    }),
  },
];

export const guest: Guest = {
  name: 'finger-game',
  title: 'Finger game',
  about:
    'No dice: both show fingers at once, and the greater the mismatch, the more they may show.',
  games: [contest],
  figures,
};
