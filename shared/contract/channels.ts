import type { CallName, Input, Output } from './index';
import type { CallOptions, Push, Result } from './messages';
import type { Pane, PlayersView } from './screen';

export const INVOKE_CHANNEL = 'trovekeeper:invoke';
export const PUSH_CHANNEL = 'trovekeeper:push';
export const DROP_CHANNEL = 'trovekeeper:drop';

export const PLAYERS_CHANNEL = 'trovekeeper:players';

/** All that the players' window can reach. */
export interface PlayersBridge {
  onView(listener: (view: PlayersView, pane: Pane) => void): void;
}

/** All that the GM's window can reach. */
export interface Bridge {
  /** Given what the window is `showing`, as JSON, a change comes back with its answers. */
  invoke<Name extends CallName>(
    request: CallOptions & { name: Name; input: Input<Name> },
    showing?: string,
  ): Promise<Result<Output<Name>> & { answers?: string }>;
  /** Several queries at once. Their results come as JSON, which crosses far faster than objects. */
  ask(requests: { name: string; input: unknown }[]): Promise<string>;
  onPush(listener: (message: Push) => void): void;
  /** Tells main where these files lie. False if any is not on a disk, as one that a page made is not. */
  handOver(files: File[]): boolean;
}

export const ORIGIN = 'trove://app';

export const pictureUrl = (hash: string): string => `${ORIGIN}/pictures/${hash}`;

export const PAGE_PREVIEW_URL = `${ORIGIN}/players-page`;
