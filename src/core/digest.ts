import { createHash } from 'node:crypto';

/** A short fingerprint of any plain value. */
export const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
