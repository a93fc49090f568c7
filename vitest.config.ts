import { defineConfig } from 'vitest/config';

const api = ['tests/api/**/*.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'] } },
      // These run the built command, so they follow `npm run build`.
      { extends: true, test: { name: 'command', include: ['tests/command/**/*.test.ts'] } },
      { extends: true, test: { name: 'sqlite', include: api } },
      {
        extends: true,
        test: { name: 'postgres', include: api, globalSetup: 'tests/support/start-postgres.ts' },
      },
    ],
  },
});
