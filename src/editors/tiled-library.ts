// The tilesets and templates that a Tiled map draws on, in it or in files of their own.
import { posix } from 'node:path';
import type { GenericSchema, InferOutput } from 'valibot';
import { quote, withinAsync } from '../core/input-error.ts';
import { conform } from '../core/json.ts';
import type { Point } from '../core/units.ts';
import { MapError } from '../maps/findings.ts';
import { nameOfFile } from '../maps/load-map.ts';
import { parseDocument } from './document.ts';
import { likeliest, meaningOfName } from './meanings.ts';
import { meaningOfProperties, namesIn, type Properties } from './properties.ts';
import { type Interpretation, label, type ReadBeside } from './sketch.ts';
import { unflipped } from './tiled-data.ts';
import { TemplateSchema, type TiledObject, type Tileset, TilesetSchema } from './tiled-schema.ts';

/** What a tileset says of one tile. Sizes are in pixels, and 0 where it is missing. */
export interface TileFacts extends Interpretation {
  /** The name of its picture, which is the weakest of hints. */
  picture: string;
  hasCollisionShape: boolean;
  properties: Properties;
  width: number;
  height: number;
  /** How far from its place it is drawn. */
  offset: Point;
  /** It is drawn at the size of the map's grid, whatever its own. */
  fitsGrid: boolean;
  alignment: string;
}

/** The size at which a tile is drawn by default, in pixels. */
export function drawnSize(tile: TileFacts | undefined, grid: Point): Point {
  if (!tile || tile.fitsGrid) return grid;
  return { x: tile.width || grid.x, y: tile.height || grid.y };
}

/** A tile's offset is scaled along with it. */
export const drawnOffset = (tile: TileFacts | undefined, size: Point): Point => ({
  x: tile ? (tile.offset.x * size.x) / (tile.width || size.x) : 0,
  y: tile ? (tile.offset.y * size.y) / (tile.height || size.y) : 0,
});

export const classOf = (thing: { type?: string; class?: string }): string =>
  thing.class || thing.type || '';

/** The maps of one folder can share one, so that each file is read once. */
export class Library {
  readonly warnings: string[] = [];
  readonly #read: ReadBeside;
  readonly #files = new Map<string, unknown>();
  readonly #tiles = new WeakMap<Tileset, Map<number, TileFacts>>();
  #tilesets: { firstgid: number; tileset: Tileset }[] = [];

  constructor(read: ReadBeside) {
    this.#read = read;
  }

  async open(tilesets: Tileset[]): Promise<void> {
    this.#tilesets = [];
    for (const given of tilesets)
      this.#tilesets.push({ firstgid: given.firstgid, tileset: await this.#whole(given, '.') });
    this.#tilesets.sort((a, b) => b.firstgid - a.firstgid);
  }

  tile(gid: number): TileFacts | undefined {
    const owner = this.#tilesets.find(({ firstgid }) => firstgid <= gid);
    return owner && this.#factsOf(owner.tileset, gid - owner.firstgid);
  }

  /** An object with what its template gives it, and the tile that it is drawn as. */
  async complete(own: TiledObject): Promise<{ object: TiledObject; tile?: TileFacts }> {
    const ownTile = own.gid ? this.tile(unflipped(own.gid)) : undefined;
    const path = own.template;
    const template = path && (await this.#file('template', path, TemplateSchema));
    if (!path) return { object: own, tile: ownTile };
    if (!template) return { object: { ...own, name: own.name || nameOfFile(path) }, tile: ownTile };

    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const properties = { ...template.object.properties, ...own.properties };
    const object = { ...template.object, ...Object.fromEntries(given), properties };
    if (own.gid || !object.gid || !template.tileset) return { object, tile: ownTile };
    const tileset = await this.#whole(template.tileset, posix.dirname(path));
    const id = unflipped(object.gid) - template.tileset.firstgid;
    return { object, tile: this.#factsOf(tileset, id) };
  }

  async #whole(tileset: Tileset, folder: string): Promise<Tileset> {
    const { source } = tileset;
    if (!source) return tileset;
    const path = posix.isAbsolute(source) ? source : posix.join(folder, source);
    return (await this.#file('tileset', path, TilesetSchema)) ?? tileset;
  }

  async #file<T extends GenericSchema>(
    kind: string,
    path: string,
    schema: T,
  ): Promise<InferOutput<T> | null> {
    const name = label(kind, path);
    if (!this.#files.has(name))
      await withinAsync(name, async () => {
        const text = await this.#read(path);
        if (text === null)
          this.warnings.push(`the ${kind} ${quote(path)} is missing, so its names are not known`);
        const found = text === null ? null : conform(schema, await parseDocument(text), MapError);
        this.#files.set(name, found);
      });
    return this.#files.get(name) as InferOutput<T> | null;
  }

  #factsOf(tileset: Tileset, id: number): TileFacts {
    const known =
      this.#tiles.get(tileset) ??
      new Map(tileset.tiles.map((tile) => [tile.id, describe(tileset, tile)]));
    this.#tiles.set(tileset, known);
    const facts = known.get(id) ?? describe(tileset, { id, properties: {} });
    known.set(id, facts);
    return facts;
  }
}

function describe(tileset: Tileset, tile: Tileset['tiles'][number]): TileFacts {
  const properties = { ...tileset.tileproperties[tile.id], ...tile.properties };
  const shapes = tile.objectgroup?.objects ?? [];
  const clues = [
    ...[tile, ...shapes].map((thing) => ({
      source: label('tiles of class', classOf(thing)),
      meaning: meaningOfName(classOf(thing)),
    })),
    ...Object.entries(properties).map(([name, value]) => ({
      source: label(`tiles ${String(value) === 'false' ? 'without' : 'with'}`, name),
      meaning: meaningOfProperties({ [name]: value }),
    })),
  ];
  const meanings = clues.map((clue) => clue.meaning);
  const meaning =
    likeliest(meanings.filter((one) => one?.kind !== 'scenery')) ?? likeliest(meanings);
  const unknown = classOf(tile) && label('tiles of class', classOf(tile));
  const { imagewidth = tileset.tilewidth, imageheight = tileset.tileheight } = tile;
  const { width = imagewidth, height = imageheight } = tile;
  // The name of a sheet says nothing of one piece that is cut from it.
  const picture = width < imagewidth || height < imageheight ? '' : nameOfFile(tile.image ?? '');
  return {
    names: [...[tile, ...shapes].map(classOf), ...namesIn(properties), picture].filter(Boolean),
    source: (meaning && clues.find((clue) => clue.meaning === meaning)?.source) ?? unknown,
    meaning,
    picture,
    hasCollisionShape: shapes.length > 0,
    properties,
    width,
    height,
    offset: tileset.tileoffset,
    fitsGrid: tileset.tilerendersize === 'grid',
    alignment: tileset.objectalignment,
  };
}
