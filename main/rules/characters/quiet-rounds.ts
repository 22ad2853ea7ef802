// The rounds that go by between fights. Each is played, but the log is told only their sum.
import type { Ability, Effect } from '#shared/domain/ability';
import { isOwn } from '../abilities/aims';
import { rollSave } from '../abilities/bonuses';
import { against, endConditions, wearOff } from '../abilities/conditions';
import { resolveEffect } from '../abilities/effects';
import { limitReached } from '../abilities/limits';
import { type Bearer, type Power, powersOf } from '../abilities/powers';
import { fire } from '../abilities/triggers';
import type { LogEvent } from '../log/events';
import { everyOutcome } from '../outcomes';
import type { Play } from '../play';
import { outsideFights } from './effects';

/** What has not happened in so many rounds is taken never to happen. */
const PATIENCE = 60;

const fallsOnBearer = ({ target, outcomes }: Effect): boolean =>
  outcomes.some(({ type }) => type !== 'summons') &&
  (!target || target.whom === 'oneself' || outcomes.every(isOwn));

const ownEffects = (ability: Ability): Effect[] =>
  ability.type === 'trigger' ? ability.effects.filter(fallsOnBearer) : [];

const needsNoFight = ({ ability, moment, limits }: Power): boolean =>
  moment === 'each round' &&
  ownEffects(ability).length > 0 &&
  limits.every(({ type }) => type !== 'a fight');

const onlyMends = ({ ability }: Power): boolean =>
  ownEffects(ability).every(({ outcomes }) =>
    outcomes.every(({ type }) => type === 'regains' || type === 'heals'),
  );

const freshSum = () => ({ rounds: 0, lost: 0, regained: 0, causes: new Set<string>() });

export class QuietRounds {
  private readonly play: Play;
  private readonly quietly: Play;
  private readonly bearer: Bearer;
  private sum = freshSum();
  /** What came of the rounds, which is told after their sum. */
  private news: LogEvent[] = [];
  /** The conditions whose end is news, unlike those that the rounds themselves give. */
  private held = new Set<string>();
  private readonly saves = new Map<string, LogEvent<'conditionOutlasted'>>();
  /** The Hits that it has had lately, and the rounds since they last came to anything new. */
  private readonly seen = new Set<number>();
  private stale = 0;

  constructor(play: Play, bearer: Bearer) {
    this.play = play;
    this.bearer = bearer;
    this.quietly = { ...play, log: (event) => this.hear(event) };
    this.takeStock();
  }

  private hear(event: LogEvent): void {
    if (event.type === 'conditionEnded') {
      if (!this.held.delete(event.condition)) return;
      this.saves.delete(event.condition);
      this.beginAfresh();
    }
    if (event.type !== 'effectRolled') this.news.push(event);
  }

  private beginAfresh(): void {
    this.seen.clear();
    this.stale = 0;
  }

  /** After something other than the rounds may have changed the creature. */
  takeStock(): void {
    const { conditions, hits } = this.bearer.creature;
    const isChanged = !this.seen.has(hits) || conditions.some(({ name }) => !this.held.has(name));
    if (isChanged) this.beginAfresh();
    this.held = new Set(conditions.map(({ name }) => name));
  }

  private readonly isAtWork = (power: Power): boolean => {
    const { hits, maxHits, dead } = this.bearer.creature;
    if (!needsNoFight(power) || hits <= 0 || dead) return false;
    return !(hits >= maxHits && onlyMends(power)) && !limitReached(this.play, this.bearer, power);
  };

  /** Returns whether there was anything to play. */
  private suffer(): boolean {
    const { bearer, sum, isAtWork } = this;
    if (this.stale >= PATIENCE || !bearer.powers.timed.some(isAtWork)) return false;
    const play = { ...this.quietly, now: this.play.now };
    const { creature } = bearer;
    const ground = outsideFights(play);
    fire(
      play,
      bearer,
      'each round',
      (effect, cause) => {
        const before = creature.hits;
        if (before <= 0 || !fallsOnBearer(effect)) return;
        resolveEffect(play, ground, effect, [bearer], cause);
        sum.lost += Math.max(0, before - creature.hits);
        sum.regained += Math.max(0, creature.hits - before);
        if (creature.hits !== before && cause.name) sum.causes.add(cause.name);
      },
      { only: isAtWork },
    );
    sum.rounds++;
    this.stale = this.seen.has(creature.hits) ? this.stale + 1 : 0;
    this.seen.add(creature.hits);
    return true;
  }

  /** Returns whether any save was rolled. */
  private trySaves(): boolean {
    const { bearer, play } = this;
    const { creature: who } = bearer;
    let rolled = false;
    endConditions(who, ({ name: condition, save }) => {
      const rounds = this.saves.get(condition)?.rounds ?? 0;
      if (!save || who.dead || rounds >= PATIENCE) return false;
      const roll = (on: Play) => rollSave(on, bearer, save, against(condition));
      const canSucceed = everyOutcome(play, roll).some(({ result }) => result.result === 'success');
      const check = canSucceed ? roll(play) : null;
      const saved = check?.result === 'success';
      const tried = { who, condition, save: save.name, check, saved, rounds: rounds + 1 };
      this.saves.set(condition, { type: 'conditionOutlasted', ...tried });
      rolled ||= canSucceed;
      if (!saved || !this.held.delete(condition)) return saved;
      this.news.push({ type: 'conditionOutlasted', ...tried });
      this.saves.delete(condition);
      this.beginAfresh();
      return true;
    });
    return rolled;
  }

  wear(rounds: number): void {
    const { creature: who } = this.bearer;
    for (const condition of wearOff(who, rounds))
      this.hear({ type: 'conditionEnded', who, count: 1, condition });
    this.bearer.powers = powersOf(this.play, who);
  }

  /** The last round is not worn off, so that what lasts an hour is there when the hour strikes. */
  pass(rounds: number): void {
    const { creature } = this.bearer;
    for (let left = rounds; left > 0 && !creature.dead; ) {
      const suffered = this.suffer();
      const isBusy = this.trySaves() || suffered;
      const untilChange = Math.min(left, ...creature.conditions.map((one) => one.rounds ?? left));
      const step = isBusy ? 1 : Math.max(1, untilChange);
      left -= step;
      this.wear(left > 0 ? step : step - 1);
    }
  }

  tell(): void {
    const { creature: who } = this.bearer;
    const { log } = this.play;
    const { lost, regained, rounds, causes } = this.sum;
    if (lost > 0)
      log?.({ type: 'roundsSuffered', who, lost, regained, rounds, causes: [...causes] });
    else if (regained > 0) log?.({ type: 'mendedItself', who, hits: regained });
    for (const event of this.news) log?.(event);
    this.sum = freshSum();
    this.news = [];
  }

  /** Once all the time has gone by. */
  tellOfFailedSaves(): void {
    for (const [condition, event] of this.saves)
      if (this.held.has(condition) && !event.saved) this.play.log?.(event);
  }
}
