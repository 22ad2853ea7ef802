import { X } from 'lucide-react';
import { useEffect } from 'react';
import { onceSettled } from '../data/bridge';
import { redo, undo } from '../data/commands';
import { notify, useNotice } from '../data/notices';
import { onChange } from '../data/queries';
import { Button, IconButton } from '../ui/button';
import { classes } from '../ui/classes';
import styles from './notices.module.css';

export function Notices() {
  const notice = useNotice((state) => state.notice);

  useEffect(() => {
    if (!notice) return undefined;
    const expire = () => useNotice.getState().notice === notice && notify(null);
    // One that explains a wait stays for as long as the wait does.
    const timer = setTimeout(() => onceSettled(expire), notice.problem ? 12_000 : 4000);
    return () => clearTimeout(timer);
  }, [notice]);

  // After another step, its button would undo that step and not the one that the notice tells of.
  useEffect(() => {
    const run = notice?.offer?.run;
    if (run !== undo && run !== redo) return undefined;
    let ownStepIsPast = false;
    onceSettled(() => (ownStepIsPast = true));
    return onChange((tables) => ownStepIsPast && tables.includes('history') && notify(null));
  }, [notice]);

  return (
    // The attribute keeps it readable and clickable while a dialog is open.
    <div className={styles.noticePlace} role="status" aria-label="Notice" data-react-aria-top-layer>
      {notice && (
        <div className={classes(styles.notice, notice.problem && styles.isProblem)}>
          <div className="row wrap grow">
            <span className="grow">{notice.text}</span>
            {notice.offer && (
              <Button
                compact
                onClick={() => {
                  notify(null);
                  notice.offer?.run();
                }}
              >
                {notice.offer.label}
              </Button>
            )}
          </div>
          <IconButton icon={X} label="Dismiss" onClick={() => notify(null)} />
        </div>
      )}
    </div>
  );
}
