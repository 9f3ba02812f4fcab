// A layer's tile numbers, in each of the encodings that Tiled writes.
import * as zlib from 'node:zlib';
import { InputError, quote } from '../core/input-error.ts';
import { MapError } from '../maps/findings.ts';
import type { TiledLayer } from './tiled-schema.ts';

type Unpack = (bytes: Buffer, options: { maxOutputLength: number }) => Buffer;

const UNPACKERS = new Map<string, Unpack | undefined>([
  ['zlib', zlib.inflateSync],
  ['gzip', zlib.gunzipSync],
  ['zstd', (zlib as { zstdDecompressSync?: Unpack }).zstdDecompressSync],
]);

/** The top four bits of a tile's number say how it is flipped. */
export const unflipped = (gid: number): number => gid & 0x0fff_ffff;

/** Of its flips, only that across the diagonal changes what a tile covers. */
const shaped = (gid: number): number => gid & 0x2fff_ffff;

export const isOnItsSide = (gid: number): boolean => (gid & 0x2000_0000) !== 0;

export function decodeTiles(layer: TiledLayer, data: string | unknown[], count: number): number[] {
  const gids = typeof data === 'string' ? decodeText(layer, data, count) : data.map(toGid);
  if (gids.length !== count)
    throw new MapError(`it holds ${gids.length} tiles, and its size calls for ${count}`);
  return gids;
}

function toGid(value: unknown, index: number): number {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  if (/^\s*\d{1,10}\s*$/.test(text)) return shaped(Number(text));
  throw new MapError(`tile ${index + 1} is ${quote(text)}, which is no tile's number`);
}

function decodeText({ encoding, compression }: TiledLayer, text: string, count: number): number[] {
  if (encoding === 'csv') return text.replace(/,\s*$/, '').split(',').map(toGid);
  if (encoding !== 'base64')
    throw new InputError(`the encoding ${quote(encoding ?? '')} is not one of Tiled's`);
  if (/[^\sA-Za-z\d+/=]/.test(text)) throw new MapError('its tiles are not valid base64');
  const packed = Buffer.from(text, 'base64');
  const bytes = compression ? unpack(compression, packed, count) : packed;
  return Array.from({ length: bytes.length >> 2 }, (_, index) =>
    shaped(bytes.readUInt32LE(4 * index)),
  );
}

function unpack(compression: string, bytes: Buffer, count: number): Buffer {
  const unpacker = UNPACKERS.get(compression);
  if (!unpacker)
    throw new InputError(
      `this Node cannot unpack ${quote(compression)}; in Tiled's Map Properties, set Tile Layer Format to CSV or zlib`,
    );
  try {
    return unpacker(bytes, { maxOutputLength: 4 * count });
  } catch (error) {
    throw new MapError(
      error instanceof RangeError
        ? `it unpacks to more than the ${count} tiles that its size calls for`
        : `its ${compression} data is damaged: ${(error as Error).message}`,
    );
  }
}
