/** The twists of format 1's starter plot devices, which it did not mark as secret. */
const TWISTS = new Set([
  'reported lost at sea, though orders have gone out under it ever since',
  'it changes who inherits the valley, and both witnesses are still alive',
  'the other half is about to start a war, and this one says the opposite',
  'its street no longer exists, except on one night of the year',
  'four are crossed out, and the sixth is the party’s patron',
  'it works small miracles, though the cathedral shows all ten',
  'one ends under the treasury, and has been widened lately',
  'somebody else hangs for the crime at the next full moon',
  'made this year, for an heir whom nobody has announced',
  'the one where the party sleeps, with a cellar that the landlord has never mentioned',
  'for the arrest of one of the party, dated next month',
  'both faces, well worn, so whose coin is everybody spending?',
  'asleep these forty years, with a letter marked Urgent',
  'the note is with it, and the hostage is still waiting',
  'its regiment has sworn to follow whoever brings it home, and the general would rather not',
  'to a dragon, who wants them back',
  'one stone is circled, with a date in the spring',
  'it is for midsummer, though the king is young and well',
  'as big as a barrel, and it taps back',
  'two hundred years old, with one stranger whom they will meet tomorrow',
]);

/** A line is the twist alone, or the item's name and then its twist. An edited one is the GM's. */
export function withSecretTwists(text: string): string {
  return text.replace(/^(.*?: )?(.*)$/gm, (line, name = '', rest: string, at: number) => {
    const [head, twist] = TWISTS.has(line) ? ['', line] : [name, rest];
    if (!TWISTS.has(twist)) return line;
    const isSecretAlready = `${text.slice(0, at)}${head}`.split('%%').length % 2 === 0;
    return isSecretAlready ? line : `${head}%%${twist}%%`;
  });
}
