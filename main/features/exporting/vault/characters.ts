import { calendarOf } from '#records/calendar';
import { characterRows, woundRows } from '#records/character-rows';
import { planRows } from '#records/journal';
import { lookUp } from '#records/subjects';
import { dateOf } from '#shared/calendar';
import { openWords } from '#shared/markup';
import { countedPower, rankOf, timedCondition } from '#shared/sheet-words';
import { STAT_NAMES, STATS } from '#shared/terms';
import { count, number, signed } from '#shared/words';
import { fullSheet } from '../sheets';
import { abilityLines, gearList, nested, remarked } from './abilities';
import { list, literal, section, table } from './markdown';
import { recurringSection, termsLine } from './money';
import type { Page, Vault } from './page';

function write(vault: Vault, id: number): ReturnType<Page['write']> {
  const { db, links, now } = vault;
  const c = fullSheet(vault, id);
  const date = (minute: number) => dateOf(calendarOf(db), minute);

  const accomplishments = c.accomplishments.map(({ id, text, fulfilledAt }) => {
    const served = planRows
      .of(db, ['accomplishmentId', id])
      .flatMap(
        ({ subjectType, subjectId }) => lookUp(db, { type: subjectType, id: subjectId }) ?? [],
      )
      .map(({ subject, name }) => ` · ${links.link(subject, name)}`);
    const box =
      fulfilledAt === null ? `[ ] ${literal(text)}` : `[x] ${remarked(text, date(fulfilledAt))}`;
    return box + served.join('');
  });
  const wounds = woundRows.of(db, ['characterId', id]).map((wound): [string, string[]] => {
    const { name, takenAt, healsAt, abilities } = wound;
    const end =
      healsAt === null ? 'for good' : `${healsAt > now ? 'mends' : 'mended'} ${date(healsAt)}`;
    return [remarked(name, `${date(takenAt)}; ${end}`), abilityLines(abilities)];
  });
  const stats = STATS.map((stat) => `${c.stats[stat].score} (${signed(c.stats[stat].modifier)})`);

  return {
    properties: {
      tags: [c.hireling ? 'hireling' : 'character'],
      player: openWords(c.player),
      status: c.status,
      level: c.level,
      tier: c.tier,
    },
    body: [
      links.picture(c.portrait, c.name),
      openWords(c.player) !== c.player && `Played by ${literal(c.player)}`,
      `${c.title} · Tier ${c.tier} · ${count(c.thalers, 'thaler')}`,
      termsLine(vault, c),
      table(
        [...STATS.map((stat) => STAT_NAMES[stat]), 'Hits', 'FC', 'Armour', 'Mana'],
        [
          [
            ...stats,
            `${number(c.hits)} / ${c.maxHits}`,
            c.fc,
            c.armour,
            `${c.mana} / ${c.maxMana}`,
          ],
        ],
      ),
      section('Accomplishments', list(accomplishments)),
      section('Tasks', list(c.tasks.map((task) => remarked(task.name, rankOf(task))))),
      section('Gear', gearList(c.gear)),
      section(
        'Spells',
        list(c.spells.map((s) => `${remarked(s.name, s.summary)} ${literal(s.text)}`)),
      ),
      section('Wounds', nested(wounds)),
      section('Conditions', list(c.conditions.map(timedCondition).map(literal))),
      section('Fighting style', literal(c.style)),
      section('Techniques', list(c.techniques.map((power) => literal(countedPower(power))))),
      recurringSection(vault, id),
      section('Notes', links.prose(c.notes)),
    ],
  };
}

export const characterPages = (vault: Vault): Page[] =>
  characterRows.all(vault.db).map(({ id, name }) => ({
    subject: { type: 'character', id },
    folder: ['Characters'],
    title: name,
    write: () => write(vault, id),
  }));
