import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import send from '@fastify/send';
import type { FastifyInstance } from 'fastify';

const A_YEAR = 365 * 24 * 60 * 60;

/** Older Safari does not count a WebSocket to the page's own host as `'self'`, so the host is spelled out. */
const policyFor = (host: string): string =>
  [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "media-src 'self' data: blob:",
    "worker-src 'self' blob:",
    `connect-src 'self' data: blob:${/^[\w.-]+(:\d+)?$/.test(host) ? ` ws://${host} wss://${host}` : ''}`,
    "object-src 'none'",
    "base-uri 'self'",
    "form-action 'self'",
    "frame-ancestors 'self'",
  ].join('; ');

/** Serves the built page from `root`. */
export async function servePage(app: FastifyInstance, root: string): Promise<void> {
  await app.register(compress, {
    encodings: ['br', 'gzip'],
    // Against the default of 4, the page's script is a twelfth smaller.
    brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } },
    customTypes: /^model\/|^text\/|javascript|json|svg/,
    globalDecompression: false,
  });
  app.addHook('onRequest', async (request, reply) => {
    reply.headers({
      'content-security-policy': policyFor(request.host),
      'x-content-type-options': 'nosniff',
      // The address of a game is its invitation.
      'referrer-policy': 'no-referrer',
    });
  });
  app.get('/*', async (request, reply) => {
    const [path] = request.url.split('?');
    const { statusCode, headers, stream, type } = await send(request.raw, path, {
      root,
      acceptRanges: false,
      cacheControl: false,
      dotfiles: 'ignore',
    });
    if (type !== 'file') return reply.code(404).type('text/plain').send('Not found.');
    // Files under assets/ are named after their content. All others are checked by ETag at each visit.
    const lasting = path.startsWith('/assets/');
    return reply
      .code(statusCode)
      .headers(headers)
      .header('cache-control', lasting ? `public, max-age=${A_YEAR}, immutable` : 'no-cache')
      .send(statusCode === 304 ? undefined : stream);
  });
}
