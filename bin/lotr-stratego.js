#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../lib/cli/main.js', import.meta.url);
if (!existsSync(main)) {
  console.error('error: the commands are not built yet; run "npm run build".');
  process.exit(1);
}
await import(main.href);
