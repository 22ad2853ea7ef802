// Foundry's actors, items and spells. Each game system keeps the same facts in other places.
import type { Entry } from './entries';
import { fieldOf } from './headers';
import { fromRichText, isObject, type Json, textOf } from './json-values';
import { isStatLine, splitStats } from './monsters/stat-line';

const PLAYED = /^(character|pc|player|retainer|hireling)$/i;
const GOODS =
  /^(item|weapon|armou?r|equipment|gear|basic|consumable|potion|scroll|wand|gem|loot|treasure|container)$/i;
const WEAPON = /^(weapon|attack|npc (special )?attack)$/i;

const systemOf = (document: Json): unknown => document.system ?? document.data;

/** Each system has its own words for the types of actor, but only an actor owns items. */
const isActor = ({ type, items }: Json): boolean =>
  Array.isArray(items) ||
  /^(monster|npc|creature)$/i.test(textOf(type)) ||
  PLAYED.test(textOf(type));

export const isFoundryDocument = (value: unknown): value is Json =>
  isObject(value) &&
  typeof value.type === 'string' &&
  isObject(systemOf(value)) &&
  (isActor(value) || GOODS.test(value.type) || /^spell$/i.test(value.type));

/** Gives the text at the first of some paths, such as "hp.max", that has any. */
const finderIn =
  (document: Json) =>
  (...paths: string[]): string =>
    paths
      .map((path) =>
        path
          .split('.')
          .reduce((inner, key) => (isObject(inner) ? inner[key] : undefined), systemOf(document)),
      )
      .map((value) => (isObject(value) && !('value' in value) ? '' : textOf(value)))
      .find(Boolean) ?? '';

function groupIn(document: Json, key: string): string {
  const system = systemOf(document);
  return isObject(system) ? textOf(system[key]) : '';
}

const describe = (document: Json): string =>
  fromRichText(finderIn(document)('details.biography', 'biography', 'description', 'notes'));

/** Old-School Essentials holds both scales, and keeps up only the one that its world uses. */
function armourOf(actor: Json): Entry['values'] {
  const find = finderIn(actor);
  const [descending, ascending] = [find('ac.total', 'ac'), find('aac')];
  const isUnset = /^(0|9|)$/.test(descending) && Number(ascending) > 10;
  if (isUnset) return [['AAC', ascending]];
  if (descending) return [[ascending || find('thac0') ? 'DAC' : 'AC', descending]];
  const onlyAscending = find('armorClass', 'attributes.ac', 'attributes.ac.flat');
  return onlyAscending ? [['AAC', onlyAscending]] : [['Armour', find('armor', 'armour')]];
}

function hitDiceOf(actor: Json): string {
  const find = finderIn(actor);
  const [number, size, bonus] = [
    find('hitDice.number'),
    find('hitDice.size'),
    Number(find('hitDice.mod')),
  ];
  const dice = number && `${number}${size}${bonus > 0 ? '+' : ''}${bonus || ''}`;
  return dice || find('hp.hd', 'hd', 'hitDice', 'attributes.hitDice', 'attributes.hp.formula');
}

/** Weapons of one colour are used together in Old-School Essentials, and other colours instead. */
function attacksOf(weapons: Json[]): [string, string] {
  const attacks = weapons.map((weapon, index) => {
    const find = finderIn(weapon);
    const [times, pattern] = [Number(find('counter.max', 'attack.num')), find('pattern')];
    const damage = find('damage', 'damageRoll', 'damageFormula');
    const name = `${times > 1 ? `${times} × ` : ''}${textOf(weapon.name)}`;
    return {
      text: damage ? `${name} (${damage})` : name,
      pattern: pattern === 'transparent' ? `${index}` : pattern,
    };
  });
  if (!attacks.some(({ pattern }) => pattern))
    return ['Actions', attacks.map(({ text }) => text).join('\n')];
  const routines = [...Map.groupBy(attacks, ({ pattern }) => pattern).values()];
  return [
    'Attacks',
    routines.map((routine) => routine.map(({ text }) => text).join(', ')).join(' or '),
  ];
}

/** Shadowdark's actors have their stat line in their notes, and only it says which attacks go together. */
function routineInNotes(actor: Json): string {
  const { values } = splitStats(describe(actor).split('\n').find(isStatLine) ?? '');
  return values.find(([label]) => fieldOf(label) === 'attacks')?.[1] ?? '';
}

/** In the source of a pack, an actor has only the ids of its weapons and abilities. */
export const lacksItems = ({ items, embedded }: Json): boolean =>
  !embedded && Array.isArray(items) && items.some((item) => typeof item === 'string');

function priceOf(goods: Json): string {
  const find = finderIn(goods);
  const coins = ['gp', 'sp', 'cp'].filter((coin) => Number(find(`cost.${coin}`)) > 0);
  const inCoins = coins.map((coin) => `${find(`cost.${coin}`)} ${coin}`).join(' ');
  return inCoins || `${find('cost', 'price')} ${find('price.denomination')}`.trim();
}

function valuesOfActor(actor: Json): Entry['values'] {
  const find = finderIn(actor);
  const owned = [actor.items, actor.embedded].flat().filter(isObject);
  const ofType = (type: RegExp) => owned.filter((item) => type.test(textOf(item.type)));
  const names = (type: RegExp) =>
    ofType(type)
      .map(({ name }) => textOf(name))
      .join('\n');
  const shared: Entry['values'] = [
    ['Level', find('level', 'details.level')],
    ['HP', find('hp.max', 'hitPoints.max', 'attributes.hp.max', 'hp')],
    ...armourOf(actor),
  ];
  if (PLAYED.test(textOf(actor.type)))
    return [
      ['Character', textOf(actor.name)],
      ['Class', find('details.class', 'class', 'background').replace(/^Compendium\..*/, '')],
      ...shared,
      ['Gear', names(GOODS)],
      ['Spells', names(/^spell$/i)],
      ['Notes', describe(actor)],
    ];
  const powers = owned.flatMap((item) => {
    const text = describe(item).replaceAll('\n', ' ');
    const isPlain = !text && WEAPON.test(textOf(item.type));
    return isPlain ? [] : [[textOf(item.name), text].filter(Boolean).join(': ')];
  });
  return [
    ['Monster', textOf(actor.name)],
    ['HD', hitDiceOf(actor)],
    ...shared,
    ['Number of attacks', find('details.attacks', 'attacks')],
    ['Attack routine', routineInNotes(actor)],
    attacksOf(ofType(WEAPON)),
    ['Morale', find('details.morale', 'morale')],
    ['Movement', find('movement.base', 'details.movement', 'movement.turn', 'move', 'moveRate')],
    ['Alignment', find('details.alignment', 'alignment')],
    ['THAC0', find('thac0')],
    ['Saves', groupIn(actor, 'saves')],
    ['Scores', groupIn(actor, 'abilities')],
    ['Save as', find('details.saveAs')],
    ['Number appearing', find('details.appearing.d', 'numberAppearing', 'na.wandering')],
    [
      'Treasure',
      fromRichText(
        find('details.treasure.type', 'details.treasure.table', 'treasureType', 'treasure.type'),
      ),
    ],
    ['XP', find('details.xp', 'xp', 'details.xpAward')],
    ['Abilities', powers.join('\n')],
    ['Description', describe(actor)],
  ];
}

/** The first label says what kind of thing it is. */
export function foundryValues(document: Json): Entry['values'] {
  const [type, name, find] = [textOf(document.type), textOf(document.name), finderIn(document)];
  if (isActor(document)) return valuesOfActor(document);
  const own: Entry['values'] = GOODS.test(type)
    ? [
        ['Item', name],
        ['Price', priceOf(document)],
        ['Damage', find('damage', 'damageRoll')],
        ['Weight', find('weight')],
      ]
    : [
        ['Spell', name],
        ['Level', find('lvl', 'level', 'spellLevel', 'tier')],
        ['Range', find('range')],
        ['Duration', find('duration')],
      ];
  return [...own, ['Description', describe(document)]];
}
