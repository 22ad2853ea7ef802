// One expedition, played from where the party stands until it is out or lost.

import type { HoldingForecast } from '#shared/contract/holding-forecast';
import type { Ending } from '#shared/contract/lab';
import type { Feature } from '#shared/map/model';
import { endConditions, endsWithTheFight } from '../../abilities/conditions';
import { powersOf } from '../../abilities/powers';
import { hasMoment } from '../../abilities/triggers';
import { outsideFights } from '../../characters/effects';
import { passTime } from '../../characters/passing-time';
import { giveAid, needsAid } from '../../characters/recovery';
import { gatherShots } from '../../combat/ammunition';
import { type Combatant, everyone, type Fight, isUp } from '../../combat/fight';
import { seeByItsLight } from '../../expeditions/darkness';
import { springTrap } from '../../expeditions/springing';
import { turnsUntilCheck, whoWanders } from '../../expeditions/wanderers';
import { copyCombatant } from '../../odds/fight-copies';
import type { Play } from '../../play';
import type { FindTable } from '../../tables/rolling';
import type { Course, Frontage, Leg } from './course';
import { leaveInTheDark } from './darkness';
import { canGoOn, healTheWorst } from './healing';
import type { Foe, Roster } from './roster';
import type { HoldingScenario } from './scenario';

/** What every run has in common. */
export interface Undertaking extends HoldingScenario {
  /** The names of those who stay out, and so are not of its party. */
  bystanders: string[];
  course: Course;
  roster: Roster;
  /** The ids of the party's characters, the leader first. */
  marchingOrder: number[];
  /** The room to fetch it from, whether it is carried already, or null if there is none to be had. */
  trove: number | 'carried' | null;
  findTable: FindTable;
  fightOut(play: Play, fight: Fight): Ending;
}

/** A room's id. Null is the passage between the first room and the threshold. */
export type Peril = number | null | 'wanderers';

/** In turns. A party that none can lead on after so long is lost. */
const LONGEST_HALT = 144;

const hitsOf = (party: Combatant[]): number =>
  party.reduce((sum, { creature }) => sum + Math.max(0, creature.hits), 0);

const isUnderTheClock = (c: Combatant): boolean =>
  c.creature.conditions.length > 0 ||
  hasMoment(c, 'each round') ||
  hasMoment(c, 'each hour') ||
  hasMoment(c, 'each day');

export class Expedition {
  /** Of everything that the party met. */
  readonly tolls = new Map<Peril, { hits: number; death: boolean }>();
  someoneDied = false;
  private readonly play: Play;
  private readonly plan: Undertaking;
  /** The living who are still together. It is empty once all are lost. */
  private party: Combatant[];
  private foes: Foe[];
  private readonly sprung = new Set<Feature>();
  private readonly leastHits: number;
  private roomId: number | null = null;
  /** Of the place where the party stands. */
  private frontage: Frontage = null;
  private turns: number;
  private turnsOwed = 0;
  private hasTrove: boolean;
  private hasGivenUp = false;
  private isLeaving = false;

  constructor(play: Play, plan: Undertaking) {
    const { roster, conduct, holding, setting, trove, course } = plan;
    this.play = { ...play, now: setting.now };
    this.plan = plan;
    this.party = roster.party.map((c) => copyCombatant(c, c.side));
    this.foes = roster.residents;
    this.turns = holding.turns;
    const isAtHand = trove !== null && trove === course.standsIn;
    // However hurt it is, a party picks up an unguarded Trove at its feet.
    this.hasTrove =
      trove === 'carried' || (isAtHand && this.foes.every(({ roomId }) => roomId !== trove));
    const maxHits = this.party.reduce((sum, { creature }) => sum + creature.maxHits, 0);
    this.leastHits = maxHits * conduct.turnsBackBelow;
  }

  run(): keyof HoldingForecast['endings'] {
    const { course, trove } = this.plan;
    let { wayOut } = course;
    let legsLeft = course.legs.length;
    this.checkLight();
    this.recover();
    for (const leg of course.legs) {
      if (!this.goesOn()) break;
      wayOut = leg.wayOut;
      if (this.follow(leg)) legsLeft--;
    }
    this.isLeaving = true;
    for (const leg of wayOut) this.follow(leg);
    if (this.party.length === 0) return 'allLost';
    return (trove === null ? legsLeft === 0 : this.hasTrove) ? 'success' : 'turnedBack';
  }

  /** Nothing turns back a party that is on its way out. */
  private goesOn(): boolean {
    this.hasGivenUp ||= hitsOf(this.party) < this.leastHits;
    return this.party.length > 0 && (this.isLeaving || !this.hasGivenUp);
  }

  /** False unless the party comes to hold the room. */
  private follow({ roomId, doors, turns, traps, frontage }: Leg): boolean {
    this.roomId = roomId;
    for (const atTheDoor of doors) {
      this.frontage = atTheDoor;
      this.spendTurns(1);
    }
    this.frontage = frontage;
    this.spendTurns(turns);
    for (const { trap, frontage: atTheTrap } of traps) {
      this.frontage = atTheTrap;
      if (this.goesOn() && !this.sprung.has(trap)) this.spring(trap);
    }
    this.frontage = frontage;
    if (!this.goesOn()) return false;
    this.tollOf(roomId);
    const residents = roomId === null ? [] : this.foes.filter((foe) => foe.roomId === roomId);
    const isHeld = this.fight(roomId, residents);
    this.hasTrove ||= isHeld && roomId !== null && roomId === this.plan.trove;
    this.spendTurns(0);
    return isHeld;
  }

  private isDark(): boolean {
    const { light, setting } = this.plan;
    return light !== null && this.play.now >= setting.now + light.minutes;
  }

  private checkLight(): void {
    if (this.isDark()) leaveInTheDark(this.play, this.party, this.plan.light?.spared ?? []);
  }

  private tollOf(peril: Peril) {
    const toll = this.tolls.get(peril) ?? { hits: 0, death: false };
    this.tolls.set(peril, toll);
    return toll;
  }

  /** Counts what the party has just lost, and leaves its dead. */
  private reckon(peril: Peril, hitsBefore: number): void {
    const toll = this.tollOf(peril);
    const living = this.party.filter(({ creature }) => !creature.dead);
    toll.hits += Math.max(0, hitsBefore - hitsOf(living));
    toll.death ||= living.length < this.party.length;
    this.someoneDied ||= toll.death;
    this.party = living;
  }

  private recover(): void {
    if (hitsOf(this.party) === 0) this.party = [];
    const creatures = this.party.map(({ creature }) => creature);
    const patients = creatures.filter(needsAid);
    if (patients.length > 0) {
      giveAid(this.play, patients, creatures);
      this.turnsOwed++;
    }
    healTheWorst(this.play, this.party);
  }

  private spring(trap: Feature): void {
    const { play, plan } = this;
    const place = (c: Combatant) => plan.marchingOrder.indexOf(c.creature.subject.id);
    const victims = this.party.toSorted(
      (a, b) => Number(canGoOn(b)) - Number(canGoOn(a)) || place(a) - place(b),
    );
    const hits = hitsOf(this.party);
    this.sprung.add(trap);
    const { summoned } = springTrap(play, outsideFights(play), trap, { victims, chosen: false });
    this.reckon(this.roomId, hits);
    const foes = summoned.flatMap(({ dice, monsters }) =>
      plan.roster.newcomers(play, `${dice} ${monsters}`),
    );
    if (foes.length > 0 && hitsOf(this.party) > 0) this.fight(this.roomId, [], foes);
    else this.recover();
    this.spendTurns(0);
  }

  /** Whether the party holds the field. */
  private fight(peril: Peril, residents: Foe[], newcomers: Combatant[] = []): boolean {
    if (residents.length + newcomers.length === 0) return true;
    const { play, plan } = this;
    const [hits, size] = [hitsOf(this.party), this.party.length];
    const foes = residents.map(({ fighter }) => fighter);
    const fight = plan.roster.lineUp([...this.party, ...foes, ...newcomers]);
    fight.frontage = this.frontage;
    if (this.isDark()) seeByItsLight(play, fight);
    const ending = plan.fightOut(play, fight);
    if (ending === 'win') gatherShots(play, fight);

    const after = everyone(fight);
    this.party = after.slice(0, size);
    for (const c of this.party) this.catchBreath(c);
    this.placeSurvivors(residents, after.slice(size));
    this.reckon(peril, hits);
    if (ending === 'defeat') this.party = [];
    if (ending === 'flee') this.carryOffTheFallen();
    this.hasGivenUp ||= ending !== 'win';
    this.checkLight();
    this.recover();
    return ending === 'win';
  }

  private catchBreath(c: Combatant): void {
    const { creature, powers } = c;
    const ended = endConditions(creature, endsWithTheFight);
    // The fight has kept them up to date, but for what ends with it and the weapon in hand.
    if (ended.length > 0 || powers.all.some(({ gearId }) => gearId !== null))
      c.powers = powersOf(this.play, creature);
  }

  /** Those who held their ground stay on it, and the fled are at large. */
  private placeSurvivors(residents: Foe[], fighters: Combatant[]): void {
    if (residents.length === 0) return;
    this.foes = this.foes.filter((foe) => !residents.includes(foe));
    for (const [i, foe] of residents.entries()) {
      const fighter = fighters[i];
      if (!fighter || fighter.creature.hits <= 0) continue;
      if (!isUp(fighter) && fighter.state.standing !== 'fled') continue;
      this.catchBreath(fighter);
      this.foes.push({ ...foe, fighter, roomId: isUp(fighter) ? this.roomId : null });
    }
  }

  /** One each, as a side that withdraws does. */
  private carryOffTheFallen(): void {
    const fled = this.party.filter(({ state }) => state.standing === 'fled');
    const left = this.party.filter((c) => !fled.includes(c)).slice(fled.length);
    this.party = this.party.filter((c) => !left.includes(c));
  }

  /** With any that aid has taken, and any more that pass before somebody can lead on. */
  private spendTurns(turns: number): void {
    this.turnsOwed += turns;
    for (let left = LONGEST_HALT; left > 0 && this.party.length > 0; left--) {
      if (this.turnsOwed < 1 && this.party.some(canGoOn)) return;
      this.turnsOwed = Math.max(0, this.turnsOwed - 1);
      this.passTurn();
    }
    if (!this.party.some(canGoOn)) this.party = [];
  }

  private passTurn(): void {
    const { play, plan, roomId } = this;
    const end = play.now + play.rules.turnMinutes;
    const ailing = this.party.filter(isUnderTheClock);
    if (ailing.length > 0) {
      const hits = hitsOf(this.party);
      for (const c of ailing) passTime(play, c, end);
      this.reckon(roomId, hits);
      this.recover();
    }
    play.now = end;
    this.checkLight();
    if (turnsUntilCheck(play, this.turns++) > 1 || this.party.length === 0) return;
    const comers = whoWanders(play, plan.holding, { roomId, residents: this.foes }, plan.findTable);
    if (typeof comers === 'string')
      this.fight('wanderers', [], plan.roster.newcomers(play, comers));
    else this.fight('wanderers', comers);
  }
}
