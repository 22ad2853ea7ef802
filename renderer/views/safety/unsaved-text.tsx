import { copyText } from '../../data/commands';
import { discardUnsaved, resendUnsaved, useUnsaved } from '../../data/unsaved';
import { Button } from '../../ui/button';

const ENDING_SHOWN = 60;

const endOf = (text: string): string =>
  text.length > ENDING_SHOWN ? `…${text.slice(-ENDING_SHOWN).toWellFormed()}` : text;

export function UnsavedText({ isBlocked }: { isBlocked: boolean }) {
  const texts = useUnsaved((state) => state.texts);
  const isWrittenDown = useUnsaved((state) => state.isAllWritten);
  if (texts.length === 0) return null;
  const canResend = texts.some(({ resend }) => resend);
  const earlier = texts.findLast(({ isFromBefore }) => isFromBefore);

  function sentence(): string {
    if (earlier) return `Some text could not be saved when you typed it: “${endOf(earlier.text)}”`;
    if (!canResend) return 'What you typed could not be saved before its campaign was closed.';
    const where = isWrittenDown ? 'in Trovekeeper’s own folder' : 'in this window only';
    return `What you typed is being held ${where}, and will be saved as soon as it can be.`;
  }

  const copy = () => copyText(texts.map(({ text }) => text).join('\n\n'), 'Copied what you typed');

  return (
    <div className="row wrap">
      <span className="grow">{sentence()}</span>
      {canResend && !isBlocked && (
        <Button compact gold onClick={() => resendUnsaved({ fromBefore: true })}>
          Save it now
        </Button>
      )}
      <Button compact onClick={copy}>
        Copy the text
      </Button>
      {!isBlocked && (
        <Button compact onClick={discardUnsaved}>
          Discard it
        </Button>
      )}
    </div>
  );
}
