// The abilities of an item or a character: what is left of each, and what can be done with it.
import type { Input } from '#shared/contract/index';
import type { AbilityView, GearView } from '#shared/contract/party';
import type { Ability } from '#shared/domain/ability';
import { act, send } from '../../data/commands';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import { numeric } from '../../ui/form';
import { Inline } from '../../ui/inline';
import { AbilityList } from '../abilities/ability-list';
import { showPowers } from '../effects/powers';
import styles from './held-abilities.module.css';

interface Props {
  powers: AbilityView[];
  of: Input<'uses.set'>['of'];
  /** What a line without a name of its own is called. */
  name: string;
  /** The character who can use them now. */
  userId: number | null;
  save: (abilities: Ability[]) => unknown;
}

export function HeldAbilities({ powers, of, name, userId, save }: Props) {
  const abilities = powers.map(({ ability }) => ability);
  function beside(ability: Ability, line: number) {
    const { key, counts = [] } = powers[line] ?? {};
    const called = ability.name || name;
    const isAction = 'moment' in ability && ability.moment === 'as an action';
    return (
      <span className={classes('row', styles.controls)}>
        {counts.map(({ type, left, of: most }) => (
          <span key={type} className={styles.left}>
            <Inline
              label={`${type === 'charges' ? 'Charges left in' : 'Uses left today of'} ${called}`}
              value={left}
              className={left === 0 ? 'bad' : undefined}
              save={(text) => send('uses.set', { of, line, type, left: numeric(text) })}
            />
            of {most}
          </span>
        ))}
        {ability.hidden && (
          <Button
            compact
            aria-label={`Reveal ${called}`}
            onClick={() => save(abilities.with(line, { ...ability, hidden: false }))}
          >
            Reveal
          </Button>
        )}
        {isAction && userId !== null && (
          <Button
            compact
            aria-label={`Use ${called}`}
            onClick={() => showPowers({ user: { type: 'character', id: userId }, key })}
          >
            Use
          </Button>
        )}
      </span>
    );
  }
  return <AbilityList className="small" abilities={abilities} beside={beside} />;
}

function whyIdle({ broken, quantity, slot }: GearView, holderId: number | null): string {
  if (broken) return 'while it is broken';
  if (quantity === 0) return 'while there is none';
  if (holderId === null) return 'until somebody carries it';
  return slot === 'armour' ? 'until it is worn' : 'until it is wielded';
}

export function GearAbilities({ gear, holderId }: { gear: GearView; holderId: number | null }) {
  const { id, name, powers, atWork } = gear;
  if (powers.length === 0) return null;
  return (
    <div className={classes(styles.gearAbilities, atWork ? styles.atWork : 'dim')}>
      {!atWork && <p className="small">Not at work {whyIdle(gear, holderId)}:</p>}
      <HeldAbilities
        {...{ powers, name }}
        of={{ gearId: id }}
        userId={atWork ? holderId : null}
        save={(abilities) => act('gear.update', { id, abilities })}
      />
    </div>
  );
}
