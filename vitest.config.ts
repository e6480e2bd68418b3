import { defineConfig } from 'vitest/config';

const setupFiles = ['tests/support/languages.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', 'tests/process/**'],
          setupFiles,
          testTimeout: 120_000,
        },
      },
      // These two run against the build.
      ...['process', 'browser'].map((name) => ({
        test: {
          name,
          include: [`tests/${name}/**/*.test.ts`],
          setupFiles,
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      })),
    ],
    maxWorkers: 2,
  },
});
