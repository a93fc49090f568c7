import { randomBytes } from 'node:crypto';

/** 128 random bits in hex, for anything that must not be guessed. */
export const randomKey = (): string => randomBytes(16).toString('hex');
