import { diceRow } from '#records/campaign';
import type { NamedTable } from '#records/named-rows';
import { newestNamed } from '#records/named-rows';
import { SAMPLE } from '#resources/sample';
import type { CommandName, Input } from '#shared/contract/index';
import type { Database } from '#store/database';
import type { Campaign } from '../campaign';

const DEFAULT_CHOICES = Array.from({ length: 20 }, () => ({ kind: 'choice' as const, index: 0 }));

/** Whoever ran the sample before it was handed over. */
export class Gm {
  readonly campaign: Campaign;
  readonly db: Database;

  constructor(campaign: Campaign) {
    this.campaign = campaign;
    this.db = campaign.db;
  }

  /** Returns the id of what the command made, if it made anything. */
  run<Name extends CommandName>(name: Name, input: Input<Name>): number {
    const result = this.campaign.call({ name, input, answers: DEFAULT_CHOICES });
    if (result.kind !== 'done')
      throw new Error(`The sample cannot be made: ${name} gave ${JSON.stringify(result)}`);
    return Number(result.value);
  }

  /** Each scene has dice of its own, so that one roll more in the last does not change it. */
  takeDice(scene: string): void {
    diceRow.update(this.db, 1, { seed: `${SAMPLE.seed}: ${scene}`, counter: 0 });
  }

  /** Plays a scene within another, whose dice then go on as if it had not been. */
  aside(scene: string, play: () => void): void {
    const dice = diceRow.get(this.db, 1);
    this.takeDice(scene);
    play();
    diceRow.update(this.db, 1, dice);
  }

  /** The newest row of that name. */
  idOf(table: NamedTable, name: string): number {
    return newestNamed(this.db, table, name);
  }
}
