import { readFileSync } from 'node:fs';
import { extname, join, sep } from 'node:path';
import { type Protocol, protocol } from 'electron';
import { PAGE_PREVIEW_URL } from '#shared/contract/channels';

const SCHEME = 'trove';
const PAGES = join(import.meta.dirname, '..', 'renderer');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "frame-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Must run before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

type Picture = { type: string; bytes: Uint8Array } | undefined;
type Pictures = (hash: string) => Picture | Promise<Picture>;

async function contentAt(pathname: string, pictures: Pictures) {
  const hash = /^\/pictures\/([0-9a-f]{64})$/.exec(pathname)?.[1];
  if (hash) return pictures(hash);
  const path = join(PAGES, pathname);
  const type = TYPES[extname(path)];
  // Reading by turns would wait four times for whatever else this process is doing.
  const bytes = type && path.startsWith(PAGES + sep) && readFileSync(path);
  return bytes ? { type, bytes } : undefined;
}

/** The players' page, while the GM is looking it over. It carries a policy of its own. */
export const preview: { page: Buffer | null } = { page: null };
const PREVIEW_HEADERS = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };

export function serve(partition: Protocol, pictures: Pictures): void {
  // `handle`, its successor, loads Node's whole `fetch` first, which was a tenth of the launch.
  partition.registerBufferProtocol(SCHEME, async ({ url }, respond) => {
    if (url.startsWith(PAGE_PREVIEW_URL) && preview.page)
      return respond({ headers: PREVIEW_HEADERS, data: preview.page });
    const content = await contentAt(new URL(url).pathname, pictures).catch(() => undefined);
    if (!content) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    const headers = {
      'content-type': content.type,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
    };
    respond({ headers, data: Buffer.from(content.bytes) });
  });
}

export const isServed = (partition: Protocol): boolean => partition.isProtocolRegistered(SCHEME);
