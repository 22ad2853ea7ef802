export function guestsInputs() {
  return { commands: {}, queries: {} };
}
