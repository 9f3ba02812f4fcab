// The flights that the build has learnt, in a file beside the bundle. Learning them afresh would be
// a quarter of each start. The file is a count, that many 32-bit numbers, and the rest as JSON.

import { readFileSync } from 'node:fs';
import type { KnownFlights } from '../engine/navigation/known-flights.ts';

const WORD = Int32Array.BYTES_PER_ELEMENT;

export const flightsAsBytes = ({ questions, ...rest }: KnownFlights): Buffer =>
  Buffer.concat([
    new Uint8Array(Int32Array.of(questions.length).buffer),
    new Uint8Array(questions.slice().buffer),
    Buffer.from(JSON.stringify(rest)),
  ]);

export function readFlights(file: URL | string): KnownFlights {
  const bytes = readFileSync(file);
  const questions = new Int32Array(bytes.buffer, bytes.byteOffset + WORD, bytes.readInt32LE());
  return { questions, ...JSON.parse(bytes.toString('utf8', WORD + questions.byteLength)) };
}
