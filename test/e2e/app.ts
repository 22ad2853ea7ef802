import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { _electron, expect } from '@playwright/test';
import { test as base } from './display';

const root = join(import.meta.dirname, '..', '..');

/** The real app in a real window, with a home folder of its own. */
class App {
  home = mkdtempSync(join(tmpdir(), 'trovekeeper-'));
  errors = [];

  async start(...args) {
    this.electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), root, ...args],
      env: { ...process.env, TROVEKEEPER_HOME: this.home, TROVEKEEPER_SEED: 'window' },
    });
    this.page = await this.electron.firstWindow();
    // Electron answers a page that holds up its closing, so Playwright must not.
    this.page.on('dialog', () => {});
    this.page.on('pageerror', (error) => this.errors.push(error.message));
    this.page.on(
      'console',
      (message) => message.type() === 'error' && this.errors.push(message.text()),
    );
    // Main is loading the app until then, and loses a script that interrupts it.
    await expect(this.page.getByRole('heading', { level: 1 })).toBeVisible();
    await this.resize(1366, 768);
    return this.page;
  }

  async resize(width, height) {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.fromId(1).setContentSize(...size),
      [width, height],
    );
  }

  /** As a power cut would: nothing gets the chance to save or close. */
  async kill() {
    const child = this.electron.process();
    const gone = new Promise((resolve) => child.once('exit', resolve));
    child.kill('SIGKILL');
    await gone;
    this.electron = null;
  }

  async stop() {
    await this.electron?.close();
    this.electron = null;
  }

  /** Waits until the screen has caught up with the campaign. */
  async settled() {
    await this.page.waitForFunction(() => !document.body.hasAttribute('aria-busy'));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(String(key));
      await this.settled();
    }
  }

  /** Types into whatever has the focus, and presses Enter. */
  async enter(text) {
    await this.page.keyboard.type(text);
    await this.settled();
    await this.press('Enter');
  }

  async click(name, scope = this.page) {
    await scope
      .getByRole('button', { name, exact: typeof name === 'string' })
      .first()
      .click();
    await this.settled();
  }

  async fill(values, scope = this.dialog) {
    for (const [label, value] of Object.entries(values)) {
      await scope.getByLabel(label, { exact: true }).last().fill(String(value));
    }
  }

  /** Runs an action from the palette. */
  async do(words) {
    await this.press('ControlOrMeta+K');
    await expect(this.dialog.getByRole('combobox')).toBeFocused();
    await this.enter(words);
  }

  async newCampaign(name) {
    await this.enter(name);
    await expect(this.page).toHaveTitle(`${name} — Trovekeeper`);
  }

  async typeIn(fields) {
    await this.do('Type in an existing');
    await this.fill({ Physique: 10, Craft: 10, Spirit: 10, ...fields });
    await this.press('Enter');
    await expect(this.page.getByRole('heading', { level: 1 }).getByLabel('Name')).toHaveValue(
      fields.Name,
    );
  }

  /** Answers the save dialog that `save` opens, and returns what was written. */
  async saved(name, save) {
    const path = join(this.home, name);
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ filePath });
    }, path);
    await save();
    await expect(this.page.getByText(`Saved ${name}`)).toBeVisible();
    return readFileSync(path);
  }

  /** Fails the test, without stopping it, on any serious fault of accessibility. */
  async inspect(where) {
    await this.settled();
    // Left to itself, the builder sends a megabyte of script twice for every look.
    const axeSource = await this.page.evaluate(() => window.axe && '// Already here.');
    const { violations } = await new AxeBuilder({ page: this.page, axeSource })
      .options({ resultTypes: ['violations'] })
      .setLegacyMode(true)
      .analyze();
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        where,
      )
      .toEqual([]);
  }

  get dialog() {
    return this.page.getByRole('dialog').last();
  }

  get log() {
    return this.page.getByRole('log');
  }

  region(name) {
    return this.page.getByRole('region', { name, exact: true });
  }

  card(name) {
    return this.page.getByRole('article', { name, exact: true });
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  app: async ({}, use, info) => {
    const app = new App();
    await app.start();
    await use(app);
    // A window that has hung would never close.
    if (info.status !== 'passed' && app.electron) await app.kill();
    await app.stop();
    rmSync(app.home, { recursive: true, force: true });
    expect(app.errors).toEqual([]);
  },
});

export { expect };
