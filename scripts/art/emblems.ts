import { writeFileSync } from 'node:fs';
import { EVIL } from './evil.ts';
import { GOOD } from './good.ts';
import { CRESTS, POWER_SIGNS } from './heraldry.ts';
import { trace, type Drawing } from './pen.ts';

const traceAll = (drawings: Record<string, Drawing>): Record<string, string> =>
  Object.fromEntries(Object.entries(drawings).map(([name, draw]) => [name, trace(draw)]));

/** Traces every emblem, crest and power sign into the outlines that the game loads. */
export function writeEmblems(file: string): void {
  const outlines = {
    good: traceAll(GOOD),
    evil: traceAll(EVIL),
    crests: traceAll(CRESTS),
    powers: traceAll(POWER_SIGNS),
  };
  writeFileSync(file, `${JSON.stringify(outlines, null, 2)}\n`);
}
