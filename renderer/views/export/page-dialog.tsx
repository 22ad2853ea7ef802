import { type SyntheticEvent, useEffect, useState } from 'react';
import { PAGE_PREVIEW_URL } from '#shared/contract/channels';
import type { Output } from '#shared/contract/index';
import { act } from '../../data/commands';
import { tellSaved } from '../../data/notices';
import { Button } from '../../ui/button';
import { optionsOf, Segments } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { ClosingFoot, Dialog, DialogFoot, useClose } from '../../ui/dialog';
import { Problem } from '../../ui/problem';
import { ProgressBar } from '../../ui/progress';
import styles from './page-dialog.module.css';

// Straight to the bridge, since keys must not wait for long work: Escape cancels it.
const { invoke } = window.trovekeeper;

const WIDTHS = ['phone', 'computer'] as const;

const sizeOf = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

function Preview({ bytes, warnings }: Output<'page.make'>) {
  const close = useClose();
  const [width, setWidth] = useState<(typeof WIDTHS)[number]>('phone');

  async function save() {
    const done = await act('page.save', {});
    tellSaved(done);
    if (done?.value) close();
  }

  /** Keys pressed in the frame never reach the dialog. */
  function hearEscape({ currentTarget }: SyntheticEvent<HTMLIFrameElement>) {
    currentTarget.contentDocument?.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') close();
    });
  }

  return (
    <>
      <iframe
        title="The players’ page"
        src={PAGE_PREVIEW_URL}
        sandbox="allow-same-origin"
        className={classes(styles.frame, width === 'phone' && styles.phone)}
        onLoad={hearEscape}
      />
      <Problem>{warnings.join(' ')}</Problem>
      <DialogFoot>
        <Segments
          bare
          label="Width"
          options={optionsOf(WIDTHS)}
          value={width}
          onChange={setWidth}
        />
        <span className="dim grow">
          One file of {sizeOf(bytes)} to send to the group. It holds only what you see here.
        </span>
        <Button gold autoFocus hint="Enter" onClick={save}>
          Save the page…
        </Button>
      </DialogFoot>
    </>
  );
}

export default function PageDialog() {
  const [made, setMade] = useState<Output<'page.make'> | { sentence: string }>();

  useEffect(() => {
    let isWanted = true;
    void invoke({ name: 'page.make', input: {} }).then((result) => {
      if (isWanted && result.kind !== 'needs-dice')
        setMade(result.kind === 'done' ? result.value : result);
    });
    return () => {
      isWanted = false;
      void invoke({ name: 'page.discard', input: {} });
    };
  }, []);

  return (
    <Dialog title="Players’ page" full={made && 'bytes' in made}>
      {!made && <ProgressBar doing="Gathering what the players know" share={null} />}
      {made && 'bytes' in made && <Preview {...made} />}
      {made && 'sentence' in made && (
        <>
          <Problem>{made.sentence}</Problem>
          <ClosingFoot label="Close" />
        </>
      )}
    </Dialog>
  );
}
