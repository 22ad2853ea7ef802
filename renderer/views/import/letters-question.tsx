import type { Preview } from '#shared/contract/imports';
import type { CodePage } from '#shared/import-choices';
import { Button } from '../../ui/button';
import { DialogFoot } from '../../ui/dialog';

interface Props extends Extract<Preview, { kind: 'letters' }> {
  onAnswer(encoding: CodePage): void;
}

export function LettersQuestion({ sentence, spellings, onAnswer }: Props) {
  return (
    <>
      <p role="alert">{sentence}</p>
      <p className="dim">Choose the right spelling. If none is right, save the file as UTF-8.</p>
      <DialogFoot>
        {spellings.map(({ encoding, sample }, at) => (
          <Button key={encoding} autoFocus={at === 0} onClick={() => onAnswer(encoding)}>
            {sample}
          </Button>
        ))}
      </DialogFoot>
    </>
  );
}
