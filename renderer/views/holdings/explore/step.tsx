// The one gold button. Whatever is in front of the party offers its step, and the most pressing has Enter.
import { type ComponentProps, useId, useLayoutEffect } from 'react';
import { create } from 'zustand';
import { useAction } from '../../../actions/bindings';
import { Button } from '../../../ui/button';

/** `chosen` is a room or a thing that the GM has picked on the map. */
const ORDER = [
  'chosen',
  'helpless',
  'trap',
  'door',
  'residents',
  'fallen',
  'loot',
  'trove',
  'onward',
] as const;

type Kind = (typeof ORDER)[number];

const useOffers = create<{ offers: { id: string; kind: Kind }[] }>(() => ({ offers: [] }));

interface Props extends Omit<ComponentProps<typeof Button>, 'gold' | 'onClick'> {
  /** Null for a button that is not the likely step just now. */
  kind: Kind | null;
  run(): unknown;
}

export function Step({ kind, run, ...button }: Props) {
  const id = useId();
  useLayoutEffect(() => {
    if (!kind) return undefined;
    useOffers.setState(({ offers }) => ({ offers: [...offers, { id, kind }] }));
    return () =>
      useOffers.setState(({ offers }) => ({ offers: offers.filter((offer) => offer.id !== id) }));
  }, [id, kind]);
  const isGold = useOffers(
    ({ offers }) =>
      ORDER.flatMap((each) => offers.filter((offer) => offer.kind === each))[0]?.id === id,
  );
  useAction('explore.go', isGold && run);
  return <Button {...button} {...(isGold && { gold: true, action: 'explore.go' })} onClick={run} />;
}
