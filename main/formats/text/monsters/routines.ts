// The words by which an attack is known where no label announces it.

export const ARMS =
  'sword|axe|bow|spear|dagger|knife|mace|club|cudgel|sling|javelin|dart|staff|hammer|lance|flail|halberd|pike|polearm|scimitar|trident|whip|morning ?star|weapon';
const BODY =
  'claw|bite|fist|talon|beak|horn|tail|sting|tentacle|hoof|hooves|kick|slam|touch|gore|butt|tusk|pincer|paw|punch|hug|peck|rake|attack';

const BLOW = String.raw`(?:${BODY}|\p{L}{0,6}(?:${ARMS}))(?:e?s)?`;
const HARM = String.raw`(?:\d*d\d+(?:[-+]\d+)?|\d+[-–]\d+)`;
const TIMES = String.raw`(?:\d{1,2} ?[x×]? ?|(?:two|three|four|six|eight) )`;
/** An adjective needs a count or damage beside it, or "fears swords" would be an attack. */
const ONE = String.raw`(?:${TIMES}(?:\p{L}+ )?|an? |\p{L}+ (?=${BLOW} ${HARM}))?${BLOW}(?: ?[x×] ?\d)?(?: [-+]\d+)?(?: ${HARM}(?:/${HARM})*| ?\([^()]*\))?(?: each)?`;
const ROUTINE = new RegExp(`^${ONE}(?:(?: ?[/+&] ?| and | or )${ONE})*$`, 'iu');

/** "claw/claw/bite" or "2 fists 1d6". */
export const isRoutine = (text: string): boolean => text.length <= 120 && ROUTINE.test(text);
