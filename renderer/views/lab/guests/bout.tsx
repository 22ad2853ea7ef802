import { Plus, RotateCcw, Undo2 } from 'lucide-react';
import { useRef } from 'react';
import { create } from 'zustand';
import type { BoutView } from '#shared/contract/guests';
import type { GameForm } from '#shared/domain/guests';
import { useAction, useKeysOf } from '../../../actions/bindings';
import { runAction } from '../../../actions/keys';
import { act } from '../../../data/commands';
import { useData } from '../../../data/queries';
import { Button } from '../../../ui/button';
import { Check } from '../../../ui/choices';
import { classes } from '../../../ui/classes';
import { Lines } from '../../../ui/log-line';
import { Problem } from '../../../ui/problem';
import { Section, SidePanel } from '../../../ui/view';
import styles from './bout.module.css';
import { FighterCard } from './fighter-card';
import { Odds } from './odds';
import { SavedFields } from './saved-fields';

/** The lab's own choice, whatever the campaign's dice mode. */
const useRealDice = create(() => false);

function BoutLog({ steps }: BoutView) {
  return (
    <SidePanel>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section key={steps[0]?.id} className={styles.boutLog} aria-label="Lab log" tabIndex={0}>
        <h2 className="caption panel">Lab log</h2>
        {steps.length === 0 && (
          <p className="dim panel">Rolls made here stay out of the campaign’s log.</p>
        )}
        <ol>
          {steps.map(({ id, lines }) => (
            <li key={id} className="panel stack tight">
              <Lines lines={lines} />
            </li>
          ))}
        </ol>
      </section>
    </SidePanel>
  );
}

function Playing({ bout, form }: { bout: BoutView; form: GameForm }) {
  const { guest, game, standing, cards, verdict, problem } = bout;
  const which = { guest, game };
  const realDice = useRealDice();
  const hands = { gm: realDice };
  const restart = () => act('guests.restart', which);
  const takeBack = () => act('guests.takeBack', which);

  const page = useRef<HTMLFormElement>(null);

  /** A number that was refused is not in force, so a round must not seem to be played with it. */
  function play() {
    const refused = page.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    if (!refused) return act('guests.round', which, { hands });
    refused.closest('details')?.setAttribute('open', '');
    return refused.focus();
  }

  // A finished bout ignores Enter, so that one press too many does not sweep its ending away.
  useAction('guest.round', !verdict && play);
  useAction('guest.takeBack', takeBack);
  // Here the campaign's last step is not what the GM means to undo.
  useKeysOf('undo', takeBack);
  useAction('guest.restart', restart);

  return (
    <form
      className={classes('stack', styles.bout)}
      ref={page}
      noValidate
      onKeyDown={(event) => {
        // Enter would open the list again, just as a manoeuvre has been picked from it.
        if (event.key !== 'Enter' || !(event.target instanceof HTMLSelectElement)) return;
        event.preventDefault();
        runAction('guest.round');
      }}
      onSubmit={(event) => {
        event.preventDefault();
        runAction('guest.round');
      }}
    >
      <div className={styles.guestCards}>
        {[...cards.keys()].map((seat) => (
          <FighterCard key={seat} bout={bout} form={form} seat={seat} hands={hands} />
        ))}
      </div>
      <Section
        title="Rules"
        tools={
          bout.add && (
            <Button compact icon={Plus} onClick={() => act('guests.add', which)}>
              {bout.add}
            </Button>
          )
        }
      >
        <SavedFields
          which={which}
          seat={null}
          label="Rules in force"
          fields={form.rules}
          values={standing.rules}
          rules={standing.rules}
        />
      </Section>
      <div className={styles.boutFoot}>
        <div className="card stack">
          <Problem>{problem}</Problem>
          {verdict && (
            <h2 aria-live="polite">
              {verdict}, in round {bout.round}
            </h2>
          )}
          {!problem && !verdict && <Odds bout={bout} />}
          <div className="row wrap">
            {!verdict && (
              <Button gold type="submit" hint="Enter">
                {form.step}
              </Button>
            )}
            <Button gold={verdict !== null} icon={RotateCcw} action="guest.restart">
              Start again
            </Button>
            <Button icon={Undo2} action="guest.takeBack" disabled={!bout.canTakeBack}>
              Take back
            </Button>
            <Check className="push" value={realDice} onChange={(on) => useRealDice.setState(on)}>
              Real dice
            </Check>
          </div>
        </div>
      </div>
      <BoutLog {...bout} />
    </form>
  );
}

export function Bout({ guest, form }: { guest: string; form: GameForm }) {
  const { data: bout } = useData('guests.bout', { guest, game: form.name });
  return bout && <Playing bout={bout} form={form} />;
}
