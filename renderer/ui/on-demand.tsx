import { type ComponentType, useLayoutEffect, useReducer } from 'react';
import { flushSync } from 'react-dom';
import { awaited } from '../data/bridge';

/**
 * A component whose code is loaded when it is first shown. Unlike React's `lazy`, it appears the
 * moment it can, and keys pressed in the meantime wait for it.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  let Loaded: ComponentType<Props> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called once, at module level
  return function OnDemand(props: Props) {
    const [, show] = useReducer(() => true, false);
    useLayoutEffect(() => {
      if (Loaded) return;
      void awaited(async () => {
        Loaded = (await load()).default;
        flushSync(show);
      });
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
