import type { Commands, Under } from '#play/context';
import { accomplishmentRows } from '#records/character-rows';
import { findPlan, noteRows, planRows } from '#records/journal';
import { adoptLinks, writePage } from '#records/pages';
import { keepPlace } from '#records/places';
import { lookUp } from '#records/subjects';
import { refuse } from '#shared/refusal';
import { storePicture } from '#store/pictures';

export const noteCommands: Commands<Under<'note' | 'text' | 'plan'>> = {
  'note.create'({ db }, { title, text, ...note }) {
    if (note.placeId) keepPlace(db, note.placeId);
    const id = noteRows.insert(db, { ...note, title, text: '' });
    writePage(db, { type: 'note', id }, text);
    adoptLinks(db, [title]);
    return id;
  },

  'note.update'({ db }, { id, title, ...note }) {
    if (note.placeId) keepPlace(db, note.placeId);
    noteRows.update(db, id, { ...note, title });
    if (title !== undefined) adoptLinks(db, [title]);
  },

  'note.remove'(ctx, { id }) {
    ctx.label = `deleting ${noteRows.get(ctx.db, id).title}`;
    noteRows.remove(ctx.db, id);
  },

  'text.write'(ctx, { page, text }) {
    ctx.label = `typing in ${writePage(ctx.db, page, text).name}`;
  },

  'text.keepPicture': ({ db }, { bytes }) => storePicture(db, bytes, 'other'),

  'plan.add'({ db }, { accomplishmentId, subject }) {
    accomplishmentRows.get(db, accomplishmentId);
    if (!lookUp(db, subject)) refuse('That is no longer in the campaign.');
    if (findPlan(db, accomplishmentId, subject)) return;
    planRows.insert(db, { accomplishmentId, subjectType: subject.type, subjectId: subject.id });
  },

  'plan.remove'({ db }, { accomplishmentId, subject }) {
    const plan = findPlan(db, accomplishmentId, subject);
    if (plan) planRows.remove(db, plan.id);
  },
};
