export function treasuryInputs() {
  return { commands: {}, queries: {} };
}
