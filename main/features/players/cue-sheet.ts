import type { Cues, Showing } from '#shared/contract/players-screen';
import type { Spot } from '#shared/map/tokens';

const MOMENT_MS = 6000;
const PING_MS = 4000;

interface Source {
  showing(cues: Cues): Showing;
  lastLineId: number;
}

/** Gives each moment and each ping its few seconds. What happened before it began has none. */
export class CueSheet {
  private readonly cues: Cues = { since: null, ping: null };
  private moment: { lineId: number; timer: NodeJS.Timeout } | undefined;
  private pinging: NodeJS.Timeout | undefined;
  private readonly changed: () => void;
  readonly source: Source;

  constructor(source: Source, changed: () => void) {
    this.source = source;
    this.changed = changed;
  }

  ping(spot: Spot | null): void {
    clearTimeout(this.pinging);
    this.cues.ping = spot;
    if (spot) this.pinging = setTimeout(() => this.ping(null), PING_MS);
    this.changed();
  }

  showing(): Showing {
    const showing = this.source.showing(this.cues);
    const lineId = showing.kind === 'blank' ? undefined : showing.moment?.lineId;
    if (lineId === undefined) this.cues.since = this.source.lastLineId;
    if (lineId === this.moment?.lineId) return showing;
    clearTimeout(this.moment?.timer);
    this.moment = undefined;
    if (lineId !== undefined)
      this.moment = { lineId, timer: setTimeout(() => this.pass(lineId), MOMENT_MS) };
    return showing;
  }

  private pass(lineId: number): void {
    this.cues.since = lineId;
    this.changed();
  }
}
