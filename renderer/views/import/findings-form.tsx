import { type ReactNode, useState } from 'react';
import type { Findings, ImportItem, Made } from '#shared/contract/imports';
import { contentsOf } from '#shared/imports';
import { number } from '#shared/words';
import { offerUndo, send, undo } from '../../data/commands';
import { go, openRegion, openSubject } from '../../data/position';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { ClosingFoot, Dialog, showDialog, useClose } from '../../ui/dialog';
import { Field, Form } from '../../ui/form';
import styles from './findings-form.module.css';
import { ItemPreview } from './item-preview';
import { type Correct, SourcePane } from './source-pane';
import { TickList } from './tick-list';

const HEADINGS: Record<ImportItem['kind'], string> = {
  holding: 'A Holding',
  region: 'A region',
  table: 'A random table',
  monster: 'A monster',
  character: 'A character',
  spell: 'A spell',
  item: 'An item',
  condition: 'A condition',
  note: 'A note',
};

function Warnings({ title, warnings }: { title: string; warnings: string[] }) {
  return warnings.length === 0 ? null : (
    <section className="stack tight" aria-label={title}>
      <h3 className="caption">
        {title} ({number(warnings.length)})
      </h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ul className={classes('warning', styles.warnings)} tabIndex={0}>
        {[...warnings.entries()].map(([at, warning]) => (
          <li key={at}>{warning}</li>
        ))}
      </ul>
    </section>
  );
}

/** What only the commit could find out, such as a name that was taken. */
function WarningsDialog({ title, warnings }: { title: string; warnings: string[] }) {
  const close = useClose();
  return (
    <Dialog title={title} light>
      <Warnings title="Warnings" warnings={warnings} />
      <ClosingFoot label="Keep">
        <Button onClick={() => undo().then(close)}>Undo</Button>
      </ClosingFoot>
    </Dialog>
  );
}

function showMade({ made, warnings }: Made): void {
  const text = `Imported ${contentsOf(made.map(({ facts }) => facts))}`;
  if (warnings.length > 0) showDialog(<WarningsDialog title={text} warnings={warnings} />);
  else offerUndo(text);

  const [first, second] = made;
  if (first?.subject && first.facts.kind === 'holding') {
    // A picture has no rooms until the GM has drawn them.
    const mode = first.facts.rooms > 0 ? 'stock' : 'draw';
    go({ view: 'holdings', holdingId: first.subject.id, roomId: null, mode });
  } else if (first?.facts.kind === 'region') openRegion({ regionMode: 'draw' });
  else if (second?.facts.kind === 'character') go({ view: 'party', sheetId: null });
  else if (first?.subject) void openSubject(first.subject);
  else go({ view: 'library', library: { section: 'conditions', id: null } });
}

interface Props {
  findings: Findings;
  /** Other ways on than importing these. */
  foot: ReactNode;
  /** The file is being read again. */
  isStale: boolean;
  onCorrect: Correct;
  onDone(): void;
}

export function FindingsForm({ findings, foot, isStale, onCorrect, onDone }: Props) {
  const [read, setRead] = useState(findings);
  const [items, setItems] = useState(findings.items);
  const [leftOut, setLeftOut] = useState(new Set<number>());
  const [shown, setShown] = useState(0);
  if (read !== findings) {
    setRead(findings);
    setItems(findings.items);
    // A corrected column leaves the same things in the same places.
    if (findings.items.length !== items.length) {
      setLeftOut(new Set());
      setShown(0);
    }
  }
  const excerpt = findings.excerpts[shown];
  const ticked = items.filter((_, at) => !leftOut.has(at));
  const [item, asRead] = [items[shown], findings.items[shown]];
  const isOne = items.length === 1;
  return (
    <Form
      submit={async () =>
        isStale
          ? { kind: 'refused', sentence: 'Wait until it has been read again.' }
          : send('import.commit', { items: ticked })
      }
      onDone={(made) => {
        onDone();
        showMade(made);
      }}
      action={isOne ? 'Import' : `Import ${number(ticked.length)} of ${number(items.length)}`}
      focusAction
      foot={foot}
    >
      <div className={styles.findings} aria-busy={isStale}>
        {!isOne && (
          <TickList
            items={items}
            leftOut={leftOut}
            shown={shown}
            onLeaveOut={setLeftOut}
            onShow={setShown}
          />
        )}
        {excerpt &&
          asRead &&
          asRead.kind !== 'holding' &&
          asRead.kind !== 'region' &&
          asRead.kind !== 'note' &&
          asRead.kind !== 'condition' && (
            <SourcePane excerpt={excerpt} kind={asRead.kind} onCorrect={onCorrect} />
          )}
        {item && asRead && (
          <section className={classes('stack tight', styles.item)} aria-label="Preview">
            <h3 className="caption">{HEADINGS[item.kind]}</h3>
            <Field
              label="Name"
              name={`items.${ticked.indexOf(item)}.name`}
              value={item.name}
              onChange={(name) => setItems(items.with(shown, { ...item, name }))}
            />
            <ItemPreview key={shown} item={asRead} />
          </section>
        )}
      </div>
      <Warnings title="Left out or assumed" warnings={findings.warnings} />
    </Form>
  );
}
