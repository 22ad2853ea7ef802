/** Ways to look at what a campaign's characters have and suffer. */
export const withStores = (g) => ({
  ...g,
  left: (supply) => g.rows('gear').flatMap((gear) => (gear.supply === supply ? gear.quantity : [])),
  stocks: () => g.run('supplies.view').counted.stocks.map(({ text }) => text),
  blinded: () => g.run('supplies.view').counted.blinded,
  tags: () => g.run('explore.party').members.map(({ tags }) => tags.map(({ text }) => text)),
  rule: (rules) => g.run('rules.set', { fightId: null, ...rules }),
  gearId: (name) => g.rows('gear').find((gear) => gear.name === name).id,
});
