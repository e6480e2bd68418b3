import { test } from 'vitest';

export const WANTS_LONG = Boolean(process.env.LONG_TESTS);

/** A test that would push CI past its 20 minutes on two cores. `npm test -- --long` runs these too. */
export const longTest = test.runIf(WANTS_LONG);
