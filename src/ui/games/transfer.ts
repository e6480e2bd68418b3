const URL_LIFE_MS = 60_000;

/** Hands the player a file. `stem` may be their own text, so it loses what a file name cannot hold. */
export function download(stem: string, extension: 'json' | 'txt', text: string): void {
  const link = document.createElement('a');
  const type = extension === 'json' ? 'application/json' : 'text/plain';
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = `${stem.replace(/[^\p{L}\p{N} _'-]+/gu, '').trim() || 'stratego'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFE_MS);
}

/** Such as `stratego-ring-2026-12-25-1830`, in local time. */
export function fileStem(kind: string, time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return `stratego-${kind}-${(local.toJSON() ?? '').slice(0, 16).replace('T', '-').replace(':', '')}`;
}

/** No more than a reader needs to see that the file is over its limit. `null` if it cannot be read. */
export const bytesOf = (file: File, limit: number): Promise<Uint8Array | null> =>
  file
    .slice(0, limit + 1)
    .arrayBuffer()
    .then(
      (buffer) => new Uint8Array(buffer),
      () => null,
    );
