import type { TestProject } from 'vitest/node';
import { startPostgres } from '../../scripts/postgres.ts';

declare module 'vitest' {
  interface ProvidedContext {
    /** The folder of the server's socket; null if it is not installed, absent for SQLite. */
    postgresFolder?: string | null;
  }
}

export default function setUp(project: TestProject) {
  const postgres = startPostgres({ durable: false });
  if (!postgres && process.env.CI) throw new Error('CI needs PostgreSQL: apt install postgresql');
  project.provide('postgresFolder', postgres?.folder ?? null);
  return () => postgres?.stop();
}
