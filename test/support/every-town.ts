/** A town with notes, a hireling who is owed wages, a rent, and one ware less than usual. */
export function keepTown({ run }, employerId) {
  const placeId = run('place.add', { name: 'Saltgate' });
  run('town.set', { id: placeId, town: true });
  run('text.write', { page: { type: 'place', id: placeId }, text: '[[Wren]] is barred here.' });
  const [{ key }] = run('hirelings.applicants', { placeId });
  const id = run('hirelings.hire', { placeId, key }, { overrule: true });
  run('hirelings.setTerms', { id, wage: 3, share: 25, owed: 2, employerId });
  const [torches] = run('market.wares');
  run('market.buy', { placeId, itemId: torches.id, to: 'everyone' }, { overrule: true });
  const crowbar = run('market.wares').find(({ name }) => name === 'Crowbar');
  run('library.remove', { section: 'items', id: crowbar.id });
  const rent = { reason: 'Rent of a loft', thalers: 4, income: false, everyDays: 30, inDays: 0 };
  run('recurring.save', { ...rent, characterId: employerId });
}
