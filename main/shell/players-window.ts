import { join } from 'node:path';
import {
  BrowserWindow,
  type Display,
  type Input,
  powerSaveBlocker,
  screen,
  session,
} from 'electron';
import { CueSheet } from '#features/players/cue-sheet';
import { Feed } from '#features/players/feed';
import { PLAYERS_CHANNEL } from '#shared/contract/channels';
import type { Showing } from '#shared/contract/players-screen';
import type { Pane } from '#shared/contract/screen';
import { meaningsOf } from '#shared/key-meanings';
import { keyPressed, keysOf } from '#shared/keymap';
import type { Spot } from '#shared/map/tokens';
import { refuse } from '#shared/refusal';
import { troubleOf } from '#store/trouble';
import icon from '../../resources/icon.png?asset';
import { displayForPlayers } from './displays';
import { isServed, serve } from './protocol';
import { push } from './push';
import { reviveOnCrash } from './recovery';
import { confine, pageUrl } from './window';
import type { Workspace } from './workspace';

/** Not persistent, and apart from the GM's: no campaign picture is served here. */
const PARTITION = 'players';

/** Long enough for the GM's own window to have been painted first. */
const AFTER_THE_GM_MS = 50;

/** A desktop moves a window off a lost display before it tells of the loss, and that is no choice of the GM's. */
const SETTLING_MS = 1000;

const IS_MAC = process.platform === 'darwin';

const UNPLUGGED = 'The players’ display is gone. Their screen will come back when it does.';

const displayOf = (window: BrowserWindow): Display => screen.getDisplayMatching(window.getBounds());

function paneOf(window: BrowserWindow): Pane {
  const { width, height } = window.getContentBounds();
  const { size } = displayOf(window);
  return { width, height, diagonal: Math.hypot(size.width, size.height) };
}

/** The second window. It is told what to show, and has no way to ask. */
export class PlayersWindow {
  readonly feed = new Feed();
  private window: BrowserWindow | null = null;
  private displayId: number | undefined;
  /** Its display was pulled out, and it opens again when there is one. */
  private awaitsDisplay = false;
  private cues: CueSheet | undefined;
  private pending: NodeJS.Timeout | undefined;
  private settling: NodeJS.Timeout | undefined;
  private readonly workspace: Workspace;
  private readonly gm: BrowserWindow;

  constructor(workspace: Workspace, gm: BrowserWindow) {
    this.workspace = workspace;
    this.gm = gm;
    screen.on('display-removed', (_, { id }) => {
      if (!this.window || id !== this.displayId) return;
      // Left open, it would land on top of the GM's window.
      this.window.destroy();
      this.awaitsDisplay = true;
      push(gm, { kind: 'notice', text: UNPLUGGED });
    });
    screen.on('display-added', () => {
      if (this.awaitsDisplay && this.freeDisplay()) this.open();
    });
    screen.on('display-metrics-changed', () => this.resend());
  }

  get isOpen(): boolean {
    return this.window !== null;
  }

  private freeDisplay(): Display | undefined {
    const { playersDisplay } = this.workspace.settings.values;
    return displayForPlayers(screen.getAllDisplays(), displayOf(this.gm), playersDisplay);
  }

  open(): void {
    if (this.window) return;
    const { protocol } = session.fromPartition(PARTITION);
    if (!isServed(protocol)) serve(protocol, () => undefined);
    const free = this.freeDisplay();
    const display = free ?? displayOf(this.gm);
    const { x, y } = display.workArea;
    const window = new BrowserWindow({
      title: 'Players’ screen',
      icon,
      x: x + 60,
      y: y + 60,
      width: 960,
      height: 540,
      show: false,
      backgroundColor: '#000000',
      webPreferences: {
        preload: join(import.meta.dirname, '..', 'preload', 'players-preload.cjs'),
        partition: PARTITION,
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
        backgroundThrottling: false,
      },
    });
    this.window = window;
    this.displayId = display.id;
    this.awaitsDisplay = false;
    window.removeMenu();
    confine(window);
    reviveOnCrash(window);
    // The GM keeps the keyboard.
    window.showInactive();
    if (free && this.workspace.settings.values.playersDisplay?.fullScreen) {
      window.setFullScreen(true);
      this.gm.focus();
    }
    this.watch(window);
    void window.loadURL(pageUrl('player/index.html'));
    push(this.gm, { kind: 'app-changed' });
  }

  private watch(window: BrowserWindow): void {
    // Nobody may touch the laptop for as long as a fight takes to plan.
    const awake = powerSaveBlocker.start('prevent-display-sleep');
    window.on('closed', () => {
      powerSaveBlocker.stop(awake);
      clearTimeout(this.settling);
      this.window = null;
      this.cues = undefined;
      push(this.gm, { kind: 'app-changed' });
    });
    const moved = () => {
      this.resend();
      clearTimeout(this.settling);
      this.settling = setTimeout(() => this.remember(window), SETTLING_MS);
    };
    window.on('move', moved).on('resize', moved);
    window.on('enter-full-screen', moved).on('leave-full-screen', moved);
    window.webContents.on('did-finish-load', () => this.resend());
    window.webContents.on('before-input-event', (_, input) => this.hear(window, input));
  }

  private hear(window: BrowserWindow, input: Input): void {
    const { type, key, code, isAutoRepeat, control, meta, alt, shift } = input;
    if (type !== 'keyDown' || isAutoRepeat) return;
    const press = { key, code, ctrlKey: control, metaKey: meta, altKey: alt, shiftKey: shift };
    const meant = meaningsOf(press, false).map((meaning) => keyPressed(meaning, IS_MAC));
    if (
      keysOf(this.workspace.settings.values.keys, 'screen.blank').some((one) => meant.includes(one))
    )
      push(this.gm, { kind: 'action', id: 'screen.blank' });
    else if (key === 'F11' || meant.includes('F') || (key === 'Escape' && window.isFullScreen()))
      this.toggleFullScreen();
  }

  private remember(window: BrowserWindow): void {
    const { id, label } = displayOf(window);
    this.displayId = id;
    if (this.gm.isDestroyed() || id === displayOf(this.gm).id) return;
    const fullScreen = window.isFullScreen();
    this.workspace.settings.update({ playersDisplay: { id, label, fullScreen } });
  }

  close(): void {
    this.awaitsDisplay = false;
    this.window?.close();
  }

  toggleFullScreen(): void {
    this.window?.setFullScreen(!this.window.isFullScreen());
  }

  ping(spot: Spot): void {
    if (!this.window) refuse('The players’ screen is not open.');
    const showing = this.workspace.campaign?.showing({ since: null, ping: spot });
    if (!(showing && 'camera' in showing && showing.camera?.ping))
      refuse('The players’ screen is not showing this map.');
    this.cues?.ping(spot);
  }

  private resend(): void {
    this.feed.restart();
    this.refreshSoon();
  }

  refreshSoon(): void {
    clearTimeout(this.pending);
    if (this.window) this.pending = setTimeout(() => this.refresh(), AFTER_THE_GM_MS);
  }

  private showing(): Showing {
    const { campaign } = this.workspace;
    if (!campaign) return { kind: 'blank' };
    if (this.cues?.source !== campaign)
      this.cues = new CueSheet(campaign, () => this.refreshSoon());
    return this.cues.showing();
  }

  private refresh(): void {
    if (!this.window) return;
    try {
      const view = this.feed.next(
        this.showing(),
        (hash) => this.workspace.campaign?.picture(hash)?.bytes,
      );
      if (!view) return;
      const pane = paneOf(this.window);
      this.window.webContents.send(PLAYERS_CHANNEL, view, pane);
      push(this.gm, { kind: 'screen', view, pane });
    } catch (error) {
      // The players keep what they have. It is the GM's window that tells of the file's trouble.
      if (!troubleOf(error)) throw error;
    }
  }
}
