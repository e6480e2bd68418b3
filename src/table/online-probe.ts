/** The server that the page came from, if it hosts online games and answers now. */
export async function probeServer(): Promise<{ readonly address: string | null } | null> {
  try {
    const response = await fetch('health', { cache: 'no-store', signal: AbortSignal.timeout(4000) });
    const { status, protocol, address } = (await response.json()) as Record<string, unknown>;
    if (status !== 'ok' || typeof protocol !== 'number') return null;
    return { address: typeof address === 'string' ? address : null };
  } catch {
    return null;
  }
}
