export function importsInputs() {
  return { commands: {}, queries: {} };
}
