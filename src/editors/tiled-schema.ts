// The parts of Tiled's JSON format that bear on play. Its XML is first put into the same form.
import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { isObject } from '../core/json.ts';
import { type Pointee, PropertyValue } from './properties.ts';

const DEEPEST_GROUP = 50;
const MOST_TILESETS = 1000;

export function checkNesting(depth: number): void {
  if (depth > DEEPEST_GROUP) throw new InputError('its groups of layers are nested too deeply');
}

const FURTHEST = 2 ** 32;
const number = v.pipe(
  v.union(
    [v.number(), v.pipe(v.string(), v.nonEmpty('expected a number'), v.transform(Number))],
    'expected a number',
  ),
  v.check((value) => Math.abs(value) <= FURTHEST, 'expected a number'),
);
const count = v.pipe(number, v.integer('expected a whole number'), v.minValue(0, 'is negative'));
const size = v.pipe(number, v.gtValue(0, 'must be more than 0'));
const zeroOr = v.optional(number, 0);
const name = v.optional(v.string());
const list = <T extends v.GenericSchema>(item: T) => v.optional(v.array(item), []);
const object = <T extends v.ObjectEntries>(entries: T) => v.object(entries, 'is missing');

/** Before Tiled 1.2, lists of properties and of tiles were objects. */
const listOrKeyed = <T extends v.GenericSchema>(
  item: T,
  itemOf: (key: string, value: unknown) => unknown,
) =>
  v.pipe(
    v.optional(v.unknown(), []),
    v.transform((given) =>
      isObject(given) ? Object.entries(given as object).map((entry) => itemOf(...entry)) : given,
    ),
    v.array(item),
  );

const pointerTo = (id: unknown): Pointee => ({ cells: [], references: [{ id: String(id) }] });

const properties = v.pipe(
  listOrKeyed(object({ name: v.string(), type: name, value: PropertyValue }), (name, value) => ({
    name,
    value,
  })),
  v.transform((all) =>
    Object.fromEntries(
      all.map(({ name, type, value }) => [
        name,
        type === 'object' && value ? pointerTo(value) : value,
      ]),
    ),
  ),
);

/** Tiled 1.9 alone wrote `class` for an object's or a tile's `type`. */
const named = { name, type: name, class: name, properties };
const points = v.optional(v.array(object({ x: number, y: number })));

/** What is left out has no default here, since a template may give it. */
const ObjectSchema = object({
  ...named,
  id: v.optional(number),
  x: zeroOr,
  y: zeroOr,
  width: v.optional(number),
  height: v.optional(number),
  rotation: v.optional(number),
  gid: v.optional(count),
  template: name,
  ellipse: v.optional(v.boolean()),
  text: v.optional(v.unknown()),
  polygon: points,
  polyline: points,
});

export const TilesetSchema = object({
  firstgid: v.optional(count, 1),
  source: name,
  tilewidth: zeroOr,
  tileheight: zeroOr,
  tileoffset: v.optional(object({ x: zeroOr, y: zeroOr }), {}),
  tilerendersize: name,
  objectalignment: v.optional(v.string(), 'unspecified'),
  tileproperties: v.optional(v.record(v.string(), properties), {}),
  tiles: listOrKeyed(
    object({
      ...named,
      id: count,
      image: name,
      width: v.optional(number),
      height: v.optional(number),
      imagewidth: v.optional(number),
      imageheight: v.optional(number),
      objectgroup: v.optional(object({ objects: list(ObjectSchema) })),
    }),
    (id, tile) => ({ ...(tile as object), id }),
  ),
});

export const TemplateSchema = object({ object: ObjectSchema, tileset: v.optional(TilesetSchema) });

const data = v.union([v.string(), v.array(v.unknown())], 'expected tiles');

/** A group's own layers are checked as it is opened. */
export const LayerSchema = object({
  ...named,
  offsetx: zeroOr,
  offsety: zeroOr,
  parallaxx: v.optional(number, 1),
  parallaxy: v.optional(number, 1),
  width: v.optional(count),
  height: v.optional(count),
  encoding: name,
  compression: name,
  data: v.optional(data),
  chunks: list(object({ x: number, y: number, width: count, height: count, data })),
  objects: list(ObjectSchema),
  layers: list(v.unknown()),
});

export const OrientationSchema = object({ orientation: v.optional(v.string(), 'orthogonal') });

export const TiledSchema = object({
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: PropertyValue,
  properties,
  tilesets: v.pipe(
    list(TilesetSchema),
    v.maxLength(MOST_TILESETS, `the limit is ${MOST_TILESETS}`),
  ),
  layers: v.array(v.unknown()),
});

export type TiledMap = v.InferOutput<typeof TiledSchema>;
export type TiledLayer = v.InferOutput<typeof LayerSchema>;
export type TiledObject = v.InferOutput<typeof ObjectSchema>;
export type Tileset = v.InferOutput<typeof TilesetSchema>;
