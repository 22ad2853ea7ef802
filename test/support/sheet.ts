/** A sheet for `character.enter`: an average level 1 Fighter unless told otherwise. */
export function sheet(name, details = {}) {
  return {
    name,
    player: '',
    hireling: false,
    stats: { physique: 10, craft: 10, spirit: 10 },
    maxHits: 8,
    hits: null,
    ...details,
    ways: { steel: 0, magic: 0, arts: 0, ...(details.ways ?? { steel: 1 }) },
  };
}
