// Everyone whom an expedition could involve, made ready once and copied for each fight.
import type { Monster, StatBlock } from '#shared/domain/monster';
import { Refusal } from '#shared/refusal';
import { rollMonsterHits } from '../../characters/monsters';
import { freshState, suppose } from '../../combat/enlist';
import { type Combatant, everyone, type Fight, unfought } from '../../combat/fight';
import { countFoes, readFoes } from '../../combat/foe-text';
import { copyCombatant, privateCopy } from '../../odds/fight-copies';
import type { Play } from '../../play';
import { summonableIn, supposedSource } from '../summoning';
import type { HoldingScenario } from './scenario';

/** Where a monster is, and how it stands. Runs share them, so one is replaced and never altered. */
export interface Foe extends Monster {
  fighter: Combatant;
}

export class Roster {
  /** A fight of them all, which is never fought. */
  readonly muster: Fight = { ...unfought(), hasPursuit: true };
  readonly party: Combatant[];
  readonly residents: Foe[];
  summonable: Map<string, StatBlock>;
  /** Why each line of foes that could not be read was refused. */
  readonly unread = new Map<string, string>();
  private readonly scenario: HoldingScenario;
  private readonly kinds = new Map<string, { count: string; block: StatBlock; model: Combatant }>();

  constructor(scenario: HoldingScenario) {
    const { setting, party, residents, conduct, bestiary } = scenario;
    this.scenario = scenario;
    const characters = party.map((character) => ({ character }));
    suppose(setting, this.muster, characters, true);
    this.party = everyone(this.muster);
    for (const c of this.party) c.actsAlone ||= conduct.usesItems;
    suppose(setting, this.muster, residents, false);
    const fighters = everyone(this.muster).slice(party.length);
    this.residents = residents.flatMap(({ monster }, i) => {
      const fighter = fighters[i];
      return fighter ? { ...monster, fighter } : [];
    });
    this.summonable = summonableIn(this.muster, () => bestiary);
  }

  private learn(line: string): void {
    const { setting, bestiary, holding } = this.scenario;
    const { count, block, rank } = readFoes(line, bestiary, holding.level, setting.conditions);
    // Far from the ids that a fight gives to those it summons.
    const id = Number.MIN_SAFE_INTEGER + this.kinds.size;
    suppose(setting, this.muster, [supposedSource(block, { id, groupId: id }, 1)], false);
    const model = everyone(this.muster).at(-1);
    if (!model) return;
    model.creature.rank = rank;
    this.kinds.set(line, { count, block, model });
    this.summonable = summonableIn(this.muster, () => bestiary);
  }

  /** From a line such as "2d4 goblins". As at the table, one that is refused brings nobody. */
  newcomers(play: Play, line: string): Combatant[] {
    try {
      if (!this.kinds.has(line) && !this.unread.has(line)) this.learn(line);
      const kind = this.kinds.get(line);
      if (!kind) return [];
      const { count, block, model } = kind;
      return Array.from({ length: countFoes(play.dice, count, block) }, () => {
        const { hits } = rollMonsterHits(play, block, '');
        return { ...model, creature: { ...model.creature, hits, maxHits: hits } };
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.unread.set(line, error.message);
      return [];
    }
  }

  /** A private fight that has yet to begin, with them all in the order given. */
  lineUp(fighters: Combatant[]): Fight {
    const fight = privateCopy({ ...this.muster, combatants: new Map() });
    for (const c of fighters) {
      const side = fight.sides.find(({ camp }) => camp === c.side.camp) ?? c.side;
      const copy = copyCombatant(c, side, freshState(c));
      copy.id = fight.combatants.size + 1;
      fight.combatants.set(copy.id, copy);
    }
    return fight;
  }
}
