import { ArrowLeft } from 'lucide-react';
import { use, useEffect, useRef, useState } from 'react';
import { usePosition } from '../../data/position';
import { Opened } from '../../data/queries';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { Dialog } from '../../ui/dialog';
import styles from './manual.module.css';
import { Follow, Link, Page } from './page';
import { FIRST_PAGE, PAGES, pageFor, titleOf } from './pages';

interface Place {
  page: string;
  anchor?: string;
  scrollTop?: number;
  /** Where the link that led here was. */
  back?: Place;
}

export default function Manual() {
  const hasCampaign = use(Opened) > 0;
  const [place, setPlace] = useState<Place>({
    page: hasCampaign ? pageFor(usePosition.getState()) : FIRST_PAGE,
  });
  const { page, back } = place;
  const reading = useRef<HTMLElement>(null);

  function follow(href: string) {
    const [to, anchor] = href.split('#');
    const scrollTop = reading.current?.scrollTop;
    setPlace({ page: to || page, anchor, back: { page, scrollTop, back } });
  }

  // The focus goes with the eye, so that the arrows scroll and Tab carries on from there.
  useEffect(() => {
    const heading = place.anchor && reading.current?.querySelector(`[id="${place.anchor}"]`);
    if (heading instanceof HTMLElement) {
      heading.scrollIntoView();
      heading.focus();
    } else {
      reading.current?.scrollTo(0, place.scrollTop ?? 0);
      reading.current?.focus();
    }
  }, [place]);

  return (
    <Dialog title="Manual" full light>
      <Follow value={follow}>
        <div className={classes('panes', styles.manual)}>
          <nav className={styles.contents} aria-label="Pages">
            {PAGES.map((each) => (
              <Link key={each} href={each} aria-current={each === page ? 'page' : undefined}>
                {titleOf(each)}
              </Link>
            ))}
            {back && (
              <Button icon={ArrowLeft} onClick={() => setPlace(back)}>
                Back
              </Button>
            )}
          </nav>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
          <article ref={reading} className={styles.reading} aria-label={titleOf(page)} tabIndex={0}>
            <Page page={page} />
          </article>
        </div>
      </Follow>
    </Dialog>
  );
}
