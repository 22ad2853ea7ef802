import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { protocol } from 'electron';
import type { Workspace } from './workspace';

const SCHEME = 'trove';
const PAGES = join(import.meta.dirname, '..', 'renderer');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.woff2': 'font/woff2',
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function contentAt(pathname: string, workspace: Workspace) {
  const hash = /^\/pictures\/([0-9a-f]{64})$/.exec(pathname)?.[1];
  if (hash) return workspace.campaign?.picture(hash);
  const path = join(PAGES, pathname);
  const type = TYPES[extname(path)];
  const bytes = type && path.startsWith(PAGES + sep) && (await readFile(path).catch(() => null));
  return bytes ? { type, bytes } : undefined;
}

export function serve(workspace: Workspace): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const content = await contentAt(new URL(url).pathname, workspace);
    if (!content) return new Response(null, { status: 404 });
    const headers = {
      'content-type': content.type,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    };
    return new Response(new Uint8Array(content.bytes), { headers });
  });
}
