const CODE_PAGES = ['windows-1252', 'windows-1257'];

/** Without a byte-order mark, UTF-16 shows by the zero half of each Latin letter. */
function utf16Of(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const start = bytes.subarray(0, 400);
  start.forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (Math.max(...zeros) <= start.length / 4) return null;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** The texts that a file may hold: one for Unicode, and otherwise one for each Windows code page. */
export function readingsOf(bytes: Uint8Array): string[] {
  const utf16 = utf16Of(bytes);
  if (utf16) return [new TextDecoder(utf16).decode(bytes)];
  try {
    return [new TextDecoder('utf-8', { fatal: true }).decode(bytes)];
  } catch {
    return CODE_PAGES.map((page) => new TextDecoder(page).decode(bytes));
  }
}

/** Text has few control codes but for tabs and line ends, and for the zeros of UTF-16. */
export const isBinary = (bytes: Uint8Array): boolean =>
  bytes.filter((byte) => byte > 0 && byte < 9).length > bytes.length / (utf16Of(bytes) ? 8 : 100);
