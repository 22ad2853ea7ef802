import { createElement, Fragment, type ReactNode } from 'react';
import type { LogLine, RollSpan, Span } from '#shared/domain/log';
import { number } from '#shared/words';
import { openSubject } from '../data/position';
import { Die, Letters } from './badges';
import { drawSecrets } from './jsx/secrets';
import styles from './log-line.module.css';

const MAX_DICE_DRAWN = 60;
const MAX_ROWS_SHOWN = 10;

/** The parts of a log line never move, so their position is their identity. */
const inOrder = (nodes: ReactNode[]) => createElement(Fragment, null, ...nodes);

function Dice({ roll, form }: RollSpan) {
  if (form === 'number') return <b>{number(roll.value)}</b>;
  if (roll.faces.length === 0) {
    return (
      <Die>
        {roll.expression}: {number(roll.value)}
      </Die>
    );
  }
  const drawn = roll.faces
    .slice(0, MAX_DICE_DRAWN)
    .map(({ value, sides, counts }) =>
      createElement(
        Die,
        { spare: !counts, title: `d${sides}${counts ? '' : ', not counted'}` },
        value,
      ),
    );
  const rest = roll.faces.length - drawn.length;
  return inOrder([
    ...drawn,
    rest > 0 && ` and ${rest} more`,
    form === 'sum' && `(${roll.expression} = ${number(roll.value)})`,
  ]);
}

function piece(span: Span, linked: boolean): ReactNode {
  if (typeof span === 'string') return drawSecrets(span);
  if ('roll' in span) return <Dice {...span} />;
  if ('letters' in span) return <Letters count={span.letters} />;
  if ('tone' in span) return <b className={span.tone}>{span.text}</b>;
  return linked && span.subject.type !== 'monster' ? (
    <button
      type="button"
      className={styles.subject}
      tabIndex={-1}
      onClick={() => openSubject(span.subject)}
    >
      {span.name}
    </button>
  ) : (
    <b>{span.name}</b>
  );
}

export function Line({ line, linked = false }: { line: LogLine; linked?: boolean }) {
  const spans = (row: Span[]) => inOrder(row.map((span) => piece(span, linked)));
  const rows = line.working.map((row) =>
    createElement('p', { className: styles.working }, spans(row)),
  );
  const folded = rows.length > MAX_ROWS_SHOWN + 2 ? rows.splice(MAX_ROWS_SHOWN) : [];
  return (
    <>
      <p className={line.kind === 'heading' ? 'caption' : undefined}>{spans(line.text)}</p>
      {inOrder(rows)}
      {folded.length > 0 && (
        <details>
          <summary className={styles.working}>{folded.length} more</summary>
          {inOrder(folded)}
        </details>
      )}
    </>
  );
}

export function Lines({ lines }: { lines: LogLine[] }) {
  return inOrder(lines.map((line) => createElement('div', null, <Line line={line} />)));
}
