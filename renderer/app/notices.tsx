import { X } from 'lucide-react';
import { useEffect } from 'react';
import { notify, useNotice } from '../data/notices';
import { Button, classes, IconButton } from '../ui/button';

export function Notices() {
  const notice = useNotice((state) => state.notice);

  useEffect(() => {
    if (!notice) return undefined;
    const timer = setTimeout(() => notify(null), notice.problem ? 12_000 : 4000);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    // The attribute keeps it readable and clickable while a dialog is open.
    <div className="notice-place" role="status" data-react-aria-top-layer>
      {notice && (
        <div className={classes('notice row', notice.problem && 'is-problem')}>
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
          <IconButton icon={X} label="Dismiss" onClick={() => notify(null)} />
        </div>
      )}
    </div>
  );
}
