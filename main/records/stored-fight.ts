import { shieldOf } from '#rules/characters/gear';
import { refreshPowers } from '#rules/combat/arms';
import { campOfNewSide, freshState, profileOf, type Source } from '#rules/combat/enlist';
import {
  type Combatant,
  combatantFor,
  everyone,
  type Fight,
  isEnlisted,
  MAX_COMBATANTS,
  type Side,
  sideWithId,
} from '#rules/combat/fight';
import { applyOutsideEdits } from '#rules/combat/phase-end';
import type { Setting } from '#rules/play';
import type { HouseRules } from '#shared/domain/house-rules';
import { refuse } from '#shared/refusal';
import type { Database } from '#store/database';
import { loadCharacters, saveCharacter } from './characters';
import { combatantRows, type FightRow, fightRows, sideRows } from './fights';
import { rulesOf } from './house-rules';
import { encounterRows } from './meetings';
import { loadMonsters, saveMonster } from './monsters';

function noteShield(source: Source, smashed: boolean): void {
  if ('monster' in source) source.monster.shieldSmashed = smashed;
  const shield = 'character' in source && shieldOf(source.character);
  if (shield) shield.broken = smashed;
}

/** A monster's abilities are its group's, and are not saved with it. */
const textOf = ({ creature, group }: Combatant): string =>
  JSON.stringify(group ? { ...creature, abilities: undefined } : creature);

/** What the file holds of a combatant, as text to compare with. */
const imageOf = (c: Combatant, position: number) => ({
  creature: textOf(c),
  state: JSON.stringify(c.state),
  placing: { position, sideId: c.side.id },
  hidden: c.state.hidden,
});

/** A fight as the rules see it, together with the rows it came from. */
export class StoredFight {
  row: FightRow;
  readonly fight: Fight;
  readonly setting: Setting;
  private readonly db: Database;
  private readonly loaded = new Map<number, { source: Source } & ReturnType<typeof imageOf>>();

  /** `trial` holds rules to be tried in place of the fight's own. */
  constructor(
    { db, conditions, now }: { db: Database } & Omit<Setting, 'rules'>,
    id: number,
    trial: Partial<HouseRules> = {},
  ) {
    this.db = db;
    this.row = fightRows.get(db, id);
    this.setting = { rules: { ...rulesOf(db, id), ...trial }, conditions, now };
    const { round, phase, meleeStep, lastHarmRound, feet, frontage, holdingId } = this.row;
    const sides = sideRows.of(db, ['fightId', id]);
    this.fight = {
      round,
      phase,
      meleeStep,
      lastHarmRound,
      feet,
      frontage,
      hasPursuit: holdingId !== null || encounterRows.find(db, id) !== undefined,
      sides,
      combatants: new Map(),
    };

    const residents = loadMonsters(
      db,
      'id IN (SELECT monsterId FROM combatants WHERE fightId = ?)',
      id,
    );
    const monsters = new Map(residents.map((resident) => [resident.monster.id, resident]));
    const party = loadCharacters(
      db,
      'id IN (SELECT characterId FROM combatants WHERE fightId = ?)',
      id,
    );
    const characters = new Map(party.map((character) => [character.id, { character }]));
    for (const row of combatantRows.all(db, 'WHERE fightId = ? ORDER BY position', id)) {
      const source = characters.get(row.characterId ?? 0) ?? monsters.get(row.monsterId ?? 0);
      if (!source) continue;
      const profile = profileOf(this.setting, source);
      this.hold(
        { ...profile, id: row.id, side: this.side(row.sideId), state: row.state },
        source,
        row.position,
      );
    }
    // A sheet or a Holding may have been edited since the fight was last touched.
    if (!this.row.summary) applyOutsideEdits(this.setting, this.fight);
  }

  private hold(c: Combatant, source: Source, position: number): Combatant {
    this.fight.combatants.set(c.id, c);
    this.loaded.set(c.id, { source, ...imageOf(c, position) });
    return c;
  }

  sourceOf(c: Combatant): Source | undefined {
    return this.loaded.get(c.id)?.source;
  }

  side(id: number): Side {
    return sideWithId(this.fight, id);
  }

  combatant(id: number): Combatant {
    const c = this.fight.combatants.get(id);
    return c && isEnlisted(c) ? c : refuse('That combatant is not in this fight.');
  }

  combatants(ids: number[]): Combatant[] {
    return ids.map((id) => this.combatant(id));
  }

  addSide(name: string, allied: boolean, fromBehind = false): Side {
    const side = {
      name,
      camp: campOfNewSide(this.fight, allied, fromBehind),
      moraleChecks: 0,
      fromBehind,
    };
    const id = sideRows.insert(this.db, side, ['fightId', this.row.id]);
    this.fight.sides.push({ ...side, id });
    return this.side(id);
  }

  /** Returns null for someone who is in the fight already. */
  enlist(source: Source, side: Side): Combatant | null {
    const profile = profileOf(this.setting, source);
    const { type, id: subjectId } = profile.creature.subject;
    const state = { ...freshState(profile), hidden: 'monster' in source && source.monster.hidden };
    const known = combatantFor(this.fight, profile.creature.subject);
    if (known && isEnlisted(known)) return null;
    // Someone put back keeps this round's record, so that they cannot act twice.
    if (known) {
      const { round, hidInView } = known.state;
      return Object.assign(known, { side, state: { ...state, round, hidInView } });
    }
    if (this.fight.combatants.size >= MAX_COMBATANTS)
      refuse('A fight can hold 1,000 combatants at most.', 'text');

    const position = this.fight.combatants.size;
    const id = combatantRows.insert(this.db, {
      fightId: this.row.id,
      sideId: side.id,
      characterId: type === 'character' ? subjectId : null,
      monsterId: type === 'monster' ? subjectId : null,
      position,
      state,
    });
    return this.hold({ ...profile, id, side, state }, source, position);
  }

  /** Stores what has changed, after which this is as it would be if it were loaded again. */
  save(): void {
    const { db, fight, setting } = this;
    const { round, phase, meleeStep, lastHarmRound, feet, frontage } = fight;
    fightRows.update(db, this.row.id, fight, this.row);
    this.row = { ...this.row, round, phase, meleeStep, lastHarmRound, feet, frontage };
    sideRows.sync(db, ['fightId', this.row.id], fight.sides);
    for (const [position, c] of everyone(fight).entries()) {
      const before = this.loaded.get(c.id);
      if (!before) continue;
      const { source } = before;
      noteShield(source, c.shield?.smashed ?? false);
      if ('monster' in source && c.state.hidden !== before.hidden)
        source.monster.hidden = c.state.hidden;
      const now = imageOf(c, position);
      if (now.state !== before.state) combatantRows.update(db, c.id, { state: c.state });
      if (position !== before.placing.position || c.side.id !== before.placing.sideId)
        combatantRows.update(db, c.id, now.placing);
      if (now.creature !== before.creature) {
        if ('character' in source) saveCharacter(db, source.character, JSON.parse(before.creature));
        else saveMonster(db, source.monster, JSON.parse(before.creature));
        Object.assign(c, profileOf(setting, source));
        refreshPowers(setting, c);
        // New wounds have just been given their ids.
        now.creature = textOf(c);
      }
      this.loaded.set(c.id, { source, ...now });
    }
  }
}
