export * from './locator.ts';
