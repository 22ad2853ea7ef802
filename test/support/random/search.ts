export function searchInputs() {
  return { commands: {}, queries: {} };
}
