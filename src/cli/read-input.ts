import { createReadStream } from 'node:fs';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it was denied',
};

/** An error that names the file, on one line whatever its name holds. */
export const fileError = (path: string, cause: string): Error =>
  new Error(`${path === '-' ? 'standard input' : path.replace(/\p{Cc}/gu, '?')}: ${cause}`);

/** Reads a file, or standard input for `-`, and stops as soon as it is past `limit`. */
export async function readInput(path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === '-'
      ? process.stdin
      : createReadStream(path)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw fileError(path, `${CAUSES[code] ?? message}.`);
  }
  return Buffer.concat(chunks);
}
