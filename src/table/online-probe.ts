/** Whether the page came from a server that hosts online games, and that answers now. */
export async function hasServer(): Promise<boolean> {
  try {
    const response = await fetch('health', { cache: 'no-store', signal: AbortSignal.timeout(4000) });
    const { status, protocol } = (await response.json()) as Record<string, unknown>;
    return status === 'ok' && typeof protocol === 'number';
  } catch {
    return false;
  }
}
