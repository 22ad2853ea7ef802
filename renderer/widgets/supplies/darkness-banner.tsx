import { FlameKindling } from 'lucide-react';
import type { LightKind } from '#shared/supply-terms';
import { listOf } from '#shared/words';
import { act } from '../../data/commands';
import { useData } from '../../data/queries';
import { Button } from '../../ui/button';
import { classes } from '../../ui/classes';
import styles from './darkness-banner.module.css';

export const toLight = (kind: LightKind | null | undefined): string =>
  kind === 'lantern' ? 'Light the lantern' : 'Light a torch';

/** Says why anyone is blinded by the dark, and offers the ways out of it. */
export function DarknessBanner() {
  const { nextLight, counted } = useData('supplies.view', {}).data ?? {};
  if (!counted?.holding || counted.blinded.length === 0) return null;
  const { blinded, holding } = counted;
  const who = blinded.length > 3 ? `${blinded.length} of the party` : listOf(blinded);
  return (
    <div className={classes('card row wrap', styles.banner)} role="status">
      <FlameKindling size={16} aria-hidden />
      <span className="grow">
        <b>{nextLight ? 'Nothing is alight.' : 'There is nothing left to light.'}</b> {who}{' '}
        {blinded.length > 1 ? 'are' : 'is'} blinded.
      </span>
      {nextLight && (
        <Button compact onClick={() => act('explore.lightTorch', {})}>
          {toLight(nextLight)}
        </Button>
      )}
      <Button compact onClick={() => act('supplies.setLit', { holdingId: holding.id, lit: true })}>
        This Holding is lit
      </Button>
    </div>
  );
}
