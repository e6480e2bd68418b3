import { failed, type Checked } from './checked.ts';
import { readRecord, type OpenedShared, type SharedRecord } from './record-file.ts';
import { RECORD_LIMIT } from './record.ts';
import { SHARE_MARK } from './share-mark.ts';

/** Stops once it is past the limit, so that a small link cannot unpack to a huge text. */
async function through(
  bytes: Uint8Array<ArrayBuffer>,
  stream: CompressionStream | DecompressionStream,
): Promise<Uint8Array<ArrayBuffer>> {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= RECORD_LIMIT;) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function makeShareLink(page: string, record: SharedRecord): Promise<string> {
  // "deflate" ends in a checksum, so a link that was cut or changed on its way is noticed.
  const packed = await through(
    new TextEncoder().encode(JSON.stringify(record)),
    new CompressionStream('deflate'),
  );
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(''));
  const { origin, pathname } = new URL(page);
  return (
    origin + pathname + SHARE_MARK + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')
  );
}

/** Reads a fragment that starts with `SHARE_MARK`. Only a finished game opens: a replay shows every tile. */
export async function readShareLink(fragment: string): Promise<Checked<OpenedShared>> {
  let bytes: Uint8Array;
  try {
    // Mail and chat programs wrap long links, and take a full stop or a bracket for part of them.
    const base64 = decodeURIComponent(fragment.slice(SHARE_MARK.length)).replace(/[^\w-]/g, '');
    const packed = Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (char) =>
      char.charCodeAt(0),
    );
    bytes = await through(packed, new DecompressionStream('deflate'));
  } catch {
    return failed({ code: 'bad-link' });
  }
  if (bytes.length === 0) return failed({ code: 'bad-link' });
  const opened = readRecord(bytes);
  return opened.ok && !opened.value.record.result ? failed({ code: 'unfinished' }) : opened;
}
