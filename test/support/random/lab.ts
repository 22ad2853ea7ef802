export function labInputs() {
  return { commands: {}, queries: {} };
}
