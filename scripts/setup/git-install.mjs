import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './exec.mjs';

/**
 * In `npm install --global git+…`, npm links its temporary clone into the global folder, runs
 * `prepare`, runs it again to pack the clone, unpacks through the link, and deletes the clone: it
 * reports success and leaves nothing. This puts a folder
 * back in the link's place, and returns whether there was one.
 *
 * It is safe because `bundleDependencies` has npm unpack this package before anything inside it.
 */
export function undoLinkToClone() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (!prefix || !/_cacache[\\/]tmp[\\/]git-clone/.test(root)) return false;
  const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return false;
  unlinkSync(link);
  mkdirSync(link);
  return true;
}
