import type { Mending } from '#shared/contract/safety';
import { count } from '#shared/words';
import { copyText } from '../../data/commands';
import { Button } from '../../ui/button';
import { Dialog, DialogFoot, useClose } from '../../ui/dialog';
import { Section } from '../../ui/view';
import { whenMade } from './file-calls';

function undoOf(steps: number | null): string {
  if (steps === null) return 'Everything can still be undone.';
  return steps > 0
    ? `Undo now reaches back ${count(steps, 'step')}.`
    : 'Undo begins afresh from here.';
}

export function MendingReport({
  name,
  lost,
  recovered,
  backupAt,
  undoSteps,
}: Mending & { name: string }) {
  const close = useClose();
  const when = backupAt === null ? '' : ` (${whenMade({ at: backupAt })})`;
  const lists = [
    { title: 'Could not be saved', lines: lost },
    { title: `Taken from the last good backup${when}`, lines: recovered },
  ].filter(({ lines }) => lines.length > 0);

  function copy() {
    const text = lists.map(({ title, lines }) => [`${title}:`, ...lines].join('\n- ')).join('\n\n');
    void copyText(text, 'Copied the list');
  }

  return (
    <Dialog title={lost.length > 0 ? 'Mended, with losses' : 'Mended'}>
      <p>
        You are now playing in {name}, and the damaged file is as it was.{' '}
        {lists.length > 0 ? 'All that is not listed here was sound.' : 'Nothing was lost.'}{' '}
        {undoOf(undoSteps)}
      </p>
      {lists.map(({ title, lines }) => (
        <Section key={title} title={title}>
          <ul className="stack tight">
            {lines.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </Section>
      ))}
      <DialogFoot>
        {lists.length > 0 && <Button onClick={copy}>Copy the list</Button>}
        <Button gold type="submit" onClick={close}>
          Carry on
        </Button>
      </DialogFoot>
    </Dialog>
  );
}
