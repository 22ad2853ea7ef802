import type { Answer, Hands, Question, Roll, Roller } from '#shared/domain/dice';
import { Refusal } from '#shared/refusal';
import type { DiceMode } from '#shared/terms';
import type { Ask, Dice, Meaning } from './dice';
import { evaluate } from './evaluate';
import { hasDice, rollFromFaces, rollFromTotal, rollQuestion } from './real-dice';
import { seededThrower } from './seeded';

/** Abandons a command until somebody at the table has answered. */
export class NeedsAnswer extends Error {
  readonly question: Question;
  /** How many of the answers given still stand. */
  readonly accepted: number;
  /** Why the answer after those was turned down. */
  readonly problem: string | null;

  constructor(question: Question, accepted: number, problem: string | null = null) {
    super('The command needs an answer.');
    this.question = question;
    this.accepted = accepted;
    this.problem = problem;
  }
}

interface Options {
  seed: string;
  counter: number;
  mode: DiceMode;
  hands: Hands;
  answers: readonly Answer[];
}

/**
 * The dice of a game night: real ones where somebody holds them, seeded ones elsewhere.
 * Each seeded roll depends only on the seed and its number, so a command run again with more
 * answers, or after an undo, meets the same dice.
 */
export class TableDice implements Dice {
  counter: number;
  /** Whether any dice, real or seeded, were thrown. */
  thrown = false;
  private answered = 0;
  private rollingTheRest = false;
  private readonly options: Options;

  constructor(options: Options) {
    this.options = options;
    this.counter = options.counter;
  }

  /** The same hands and answers on a run of seeded dice of its own, which leaves this one unmoved. */
  aside(name: string, counter: number): TableDice {
    return new TableDice({ ...this.options, seed: `${this.options.seed}/${name}`, counter });
  }

  asks(roller: Roller): boolean {
    if (roller === 'app' || this.rollingTheRest) return false;
    const { hands, mode } = this.options;
    return hands[roller] ?? (mode === 'everyone' || (mode === 'players' && roller === 'player'));
  }

  roll(expression: string, ask: Ask, meaning?: Meaning): Roll {
    if (!hasDice(expression)) return evaluate(expression, () => 0);
    this.thrown = true;
    const real = this.asks(ask.roller) ? this.realRoll(expression, ask, meaning) : null;
    return real ?? evaluate(expression, seededThrower(`${this.options.seed}/${this.counter++}`));
  }

  choose(prompt: string, options: string[], amounts?: number[]): number {
    if (this.rollingTheRest) return 0;
    const answer = this.options.answers[this.answered];
    if (answer?.kind !== 'choice' || answer.index >= options.length) {
      throw new NeedsAnswer(
        { kind: 'choice', prompt, options, ...(amounts && { amounts }) },
        this.answered,
      );
    }
    this.answered++;
    return answer.index;
  }

  private realRoll(expression: string, ask: Ask, meaning?: Meaning): Roll | null {
    const index = this.answered++;
    const answer = this.options.answers[index];
    const needs = (problem?: string) =>
      new NeedsAnswer(rollQuestion(expression, ask, meaning), index, problem);
    if (!answer || answer.kind === 'choice') throw needs();
    try {
      if (answer.kind === 'faces') return rollFromFaces(expression, answer.faces);
      if (answer.kind === 'total') return rollFromTotal(expression, answer.total);
    } catch (error) {
      throw error instanceof Refusal ? needs(error.message) : error;
    }
    this.rollingTheRest = answer.kind === 'roll-rest';
    return null;
  }
}
