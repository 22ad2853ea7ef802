interface Display {
  id: number;
  label: string;
}

/** A display may come back under another id, so its name will do. Undefined if only the GM's is there. */
export function displayForPlayers<One extends Display>(
  all: One[],
  gm: Display,
  remembered: Display | null,
): One | undefined {
  const others = all.filter(({ id }) => id !== gm.id);
  return (
    others.find(({ id }) => id === remembered?.id) ??
    others.find(({ label }) => label !== '' && label === remembered?.label) ??
    others[0]
  );
}
