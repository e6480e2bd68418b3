const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file is too large',
  EBADF: 'it is not open for writing',
};

/** Ends any command whose output cannot be written, and says why. */
export function reportLostOutput(): void {
  let lost: NodeJS.ErrnoException | null = null;
  process.stdout.on('error', (error) => {
    lost = error;
    process.exit();
  });
  // Here, since a command may exit before the stream has reported its error, as `--help` does.
  process.on('exit', () => {
    const error: NodeJS.ErrnoException | null = lost ?? process.stdout.errored;
    // A reader that leaves early, as `head` does, is no fault.
    if (!error || error.code === 'EPIPE') return;
    console.error(`error: standard output cannot be written: ${CAUSES[error.code ?? ''] ?? error.message}.`);
    process.exitCode = 1;
  });
}
