// A map is ink on paper in either theme.
export const INKS = {
  paper: '#e8dcc0',
  floor: '#fbf5e4',
  unseen: '#c3bbaa',
  ink: '#2a2317',
  grid: '#2a231724',
  water: '#7fa3b5a6',
  shore: '#3d637866',
  spent: '#6f6757',
  red: '#a63a26',
  leader: '#6b1d11',
  party: '#2a69a3',
  waiting: '#5d6f80',
  gold: '#b87d00',
} as const;

/** The same number from 0 to 1 for the same place, so that a map never shimmers or reshuffles. */
export function noise(x: number, y: number, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}
