import { memo, useCallback, useState } from 'react';
import { OFFER_KINDS, type Offer, type OfferKind, type Version } from '#shared/contract/renewal';
import { count, number } from '#shared/words';
import { send } from '../../data/commands';
import { notify } from '../../data/notices';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { Check } from '../../ui/choices';
import { classes } from '../../ui/classes';
import { ClosingFoot, Dialog, useClose } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { AbilityList } from '../../widgets/abilities/ability-list';
import styles from './renewal-dialog.module.css';

const TITLE = 'Update old monsters, spells and items';

const HEADINGS: Record<OfferKind, string> = {
  proposed: 'Your own entries',
  monster: 'Starter monsters',
  spell: 'Starter spells',
  item: 'Starter items',
  added: 'New starters',
};

const MOST_PLACES = 4;

type Tick = (offers: Offer[], on: boolean) => void;

function Side({ version: { facts, text, abilities, isSpell, spells } }: { version: Version }) {
  return (
    <div className="stack tight">
      {facts && <p>{facts}</p>}
      {text && <p className="dim">{text}</p>}
      <AbilityList abilities={abilities} {...(isSpell && { moment: 'as an action' })} />
      {spells.map(({ name, abilities }) => (
        <p key={name}>
          Casts <b>{name}</b>
          {abilities.length > 0 && ': '}
          <AbilityList compact abilities={abilities} moment="as an action" />
        </p>
      ))}
    </div>
  );
}

const Row = memo(({ offer, isTicked, tick }: { offer: Offer; isTicked: boolean; tick: Tick }) => {
  const { name, places, before, after } = offer;
  const more = places.length - MOST_PLACES;
  return (
    <li className={classes(styles.columns, styles.offer)}>
      <div>
        <Check value={isTicked} onChange={(on) => tick([offer], on)}>
          <b>{name}</b>
        </Check>
        <p className={classes('dim small', styles.places)}>
          {places.slice(0, MOST_PLACES).join(' · ')}
          {more > 0 && ` and ${number(more)} more`}
        </p>
      </div>
      {before ? <Side version={before} /> : <p className="dim">Not in your library</p>}
      <Side version={after} />
    </li>
  );
});

function Offers({ offers }: { offers: Offer[] }) {
  const close = useClose();
  const [leftOut, setLeftOut] = useState(new Set<string>());
  const tick = useCallback<Tick>((some, on) => {
    const keys = new Set(some.map(({ key }) => key));
    setLeftOut((out) => (on ? out.difference(keys) : out.union(keys)));
  }, []);
  const isTicked = ({ key }: Offer) => !leftOut.has(key);
  const keys = offers.filter(isTicked).map(({ key }) => key);
  const entries = count(keys.length, 'entry', 'entries');
  function finish() {
    close();
    notify({ text: `Updated ${entries}. One undo takes it all back.` });
  }
  return (
    <Form
      submit={() => send('renewal.accept', { keys })}
      onDone={finish}
      action={`Update ${entries}`}
      focusAction
      foot={
        <>
          <Button compact onClick={() => tick(offers, true)}>
            Tick all
          </Button>
          <Button compact onClick={() => tick(offers, false)}>
            Tick none
          </Button>
          <span className="dim small grow">
            Any that you leave will wait in the Library’s ⋯ menu.
          </span>
        </>
      }
    >
      <p className="dim">
        Starters that you have not edited have new versions, whose powers run by themselves. In your
        own entries, what reads as a rule can become one, and your other words stay.
      </p>
      <div className={classes('scrolls stack', styles.offers)}>
        {OFFER_KINDS.map((kind) => {
          const some = offers.filter((offer) => offer.kind === kind);
          return (
            some.length > 0 && (
              <section key={kind} aria-label={HEADINGS[kind]}>
                <div className={classes(styles.columns, styles.heading)}>
                  <Check value={some.every(isTicked)} onChange={(on) => tick(some, on)}>
                    <span className="caption">
                      {HEADINGS[kind]} · {number(some.length)}
                    </span>
                  </Check>
                  <span className="caption">Now</span>
                  <span className="caption">After the update</span>
                </div>
                <ul>
                  {some.map((offer) => (
                    <Row key={offer.key} offer={offer} isTicked={isTicked(offer)} tick={tick} />
                  ))}
                </ul>
              </section>
            )
          );
        })}
      </div>
    </Form>
  );
}

export default function RenewalDialog() {
  const { data: offers } = useData('renewal.offers', {});
  if (!offers) return null;
  return offers.length > 0 ? (
    <Dialog full title={TITLE}>
      <Offers offers={offers} />
    </Dialog>
  ) : (
    <Dialog title={TITLE}>
      <p>Nothing is left to update.</p>
      <ClosingFoot label="Close" />
    </Dialog>
  );
}
