import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, chromium, expect } from '@playwright/test';

/** A terminal as it was before `npm run`, whose settings would steer the npm under test. */
const terminal = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(?!config_)|npm_config_(local_prefix|loglevel)|INIT_CWD|ELECTRON_EXEC_PATH)/.test(
        name,
      ),
  ),
);

/** Someone else's computer: an empty folder outside the checkout, with settings of its own. */
class Desk {
  folder = mkdtempSync(join(tmpdir(), 'trovekeeper ship-'));
  env = { ...terminal, TROVEKEEPER_HOME: join(this.folder, 'home') };

  attempt(command, args, cwd = this.folder) {
    return spawnSync(command, args, { cwd, env: this.env, encoding: 'utf8', maxBuffer: 2 ** 26 });
  }

  /** Standard output of a command that must succeed. */
  run(command, args, cwd) {
    const { status, stdout, stderr, error } = this.attempt(command, args, cwd);
    expect(status, `${command} ${args.join(' ')}\n${error ?? stdout + stderr}`).toBe(0);
    return stdout;
  }

  /**
   * Starts the app as a plain process, shows `look` its window, and has it quit. Playwright's own
   * launcher needs Node's inspector, which a fuse turns off, so this goes by Chromium's.
   */
  async withWindow(command, args, look) {
    const options = { cwd: this.folder, env: this.env, stdio: ['ignore', 'ignore', 'pipe'] };
    const app = spawn(command, ['--remote-debugging-port=0', ...args], options);
    const closed = once(app, 'close');
    try {
      const address = await new Promise((resolve, reject) => {
        let said = '';
        app.stderr.on('data', (more) => {
          said += more;
          const found = /DevTools listening on (\S+)\n/.exec(said);
          if (found) resolve(found[1]);
        });
        closed.then(() => reject(new Error(`The app ended at once:\n${said}`)), reject);
      });
      const [context] = (await chromium.connectOverCDP(address)).contexts();
      await look(context.pages()[0] ?? (await context.waitForEvent('page')));
    } finally {
      app.kill();
      await closed;
    }
    expect(app.exitCode, 'the exit status on being asked to quit').toBe(0);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  desk: async ({}, use) => {
    const desk = new Desk();
    await use(desk);
    rmSync(desk.folder, { recursive: true, force: true });
  },
});
