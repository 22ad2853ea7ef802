import type { Hit, Marked, Target } from '#shared/contract/search';
import { runAction } from '../actions/keys';
import { onceSettled } from '../data/bridge';
import { openSheetAt } from '../data/found-row';
import { go, openLogLine, openRegion, openSubject, openTrack } from '../data/position';
import { classes } from '../ui/classes';
import type { Choice } from '../ui/picker';
import { showGoodsHistory } from '../widgets/goods/goods-history';
import { showRumour } from '../widgets/plots/rumour-dialog';
import styles from './search-hit.module.css';

function jump(target: Target): unknown {
  switch (target.to) {
    case 'subject':
      return openSubject(target.subject);
    case 'sheet':
      return openSheetAt(target.characterId, target.row);
    case 'track':
      return openTrack(target.characterId);
    case 'log':
      return openLogLine(target.night, target.id);
    case 'goods':
      return showGoodsHistory(target.of);
    case 'condition':
      return go({ view: 'library', library: { section: 'conditions', id: target.id } });
    case 'rumour':
      return showRumour(target.id);
    case 'treasury':
      return go({ view: 'treasury' });
    case 'hex':
      return openRegion({ regionMode: 'draw', hex: target.hex });
    case 'calendar':
      return onceSettled(() => runAction('calendar.open'));
    case 'handouts':
      return onceSettled(() => runAction('screen.controls'));
  }
}

const withMarks = (parts: Marked) =>
  [...parts.entries()].map(([at, part]) => (at % 2 === 1 ? <mark key={at}>{part}</mark> : part));

const isEmpty = (parts: Marked) => parts.join('') === '';

export function choiceOf({ key, kind, title, facts, snippet, target }: Hit): Choice {
  return {
    id: key,
    label: title.join(''),
    run: () => jump(target),
    content: (
      <>
        <span className={styles.hit}>
          <strong className={classes('clip', styles.hitTitle)}>{withMarks(title)}</strong>
          {!isEmpty(facts) && <span className="small dim clip">{withMarks(facts)}</span>}
          {!isEmpty(snippet) && <span className="small clip">{withMarks(snippet)}</span>}
        </span>
        <span className={classes('dim small', styles.hitKind)}>{kind}</span>
      </>
    ),
  };
}
