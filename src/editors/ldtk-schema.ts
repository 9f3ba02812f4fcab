// The parts of LDtk's JSON format that bear on play.
import * as v from 'valibot';
import { PropertyValue } from './properties.ts';

const object = <T extends v.ObjectEntries>(entries: T) => v.object(entries, 'is missing');
const list = <T extends v.GenericSchema>(item: T) => v.nullish(v.array(item), []);
const whole = v.pipe(v.number(), v.safeInteger('expected a whole number'));
const size = v.pipe(whole, v.minValue(1, 'must be at least 1'));
const pair = v.tuple([v.pipe(v.number(), v.finite()), v.pipe(v.number(), v.finite())]);
const name = v.nullish(v.string(), '');
const tiles = list(object({ px: pair, t: v.optional(whole) }));

const fields = v.pipe(
  list(object({ __identifier: v.string(), __value: PropertyValue })),
  v.transform((all) => Object.fromEntries(all.map((one) => [one.__identifier, one.__value]))),
);

const EntitySchema = object({
  iid: name,
  __identifier: v.string(),
  __tags: list(v.string()),
  __pivot: v.optional(pair, [0, 0]),
  px: pair,
  width: v.optional(whole),
  height: v.optional(whole),
  fieldInstances: fields,
});

const LayerSchema = object({
  __identifier: v.string(),
  __type: v.string(),
  __cWid: whole,
  __cHei: whole,
  __gridSize: size,
  __pxTotalOffsetX: v.optional(whole, 0),
  __pxTotalOffsetY: v.optional(whole, 0),
  __tilesetDefUid: v.nullish(whole, -1),
  layerDefUid: v.optional(whole, -1),
  intGridCsv: v.optional(
    v.custom<number[]>(
      (values) => Array.isArray(values) && values.every(Number.isSafeInteger),
      'expected a list of whole numbers',
    ),
  ),
  gridTiles: tiles,
  autoLayerTiles: tiles,
  entityInstances: list(EntitySchema),
});

export const LevelSchema = object({
  pxWid: size,
  pxHei: size,
  fieldInstances: fields,
  layerInstances: v.array(LayerSchema),
});

/** A level's layers are checked only once it is opened. */
const levels = list(
  v.looseObject(
    {
      identifier: v.string(),
      iid: name,
      externalRelPath: name,
      __neighbours: list(object({ levelIid: name, dir: name })),
    },
    'is missing',
  ),
);

// Definitions are looked up for each value of each layer, so their lists become maps.
const byUid = <T extends v.GenericSchema<unknown, { uid: number }>>(item: T) =>
  v.pipe(
    list(item),
    v.transform((all: v.InferOutput<T>[]) => new Map(all.map((one) => [one.uid, one]))),
  );

const byValue = v.pipe(
  list(object({ value: v.optional(whole), identifier: name, groupUid: v.optional(whole, -1) })),
  v.transform((all) => new Map(all.map((one, index) => [one.value ?? index + 1, one]))),
);

const tagsByTile = v.pipe(
  list(object({ enumValueId: v.string(), tileIds: list(whole) })),
  v.transform((all) => {
    const tags = new Map<number, string[]>();
    for (const { enumValueId, tileIds } of all)
      for (const id of tileIds) tags.get(id)?.push(enumValueId) ?? tags.set(id, [enumValueId]);
    return tags;
  }),
);

export const ProjectSchema = object({
  defs: object({
    layers: byUid(
      object({
        uid: whole,
        intGridValues: byValue,
        intGridValuesGroups: byUid(object({ uid: whole, identifier: name })),
      }),
    ),
    tilesets: byUid(object({ uid: whole, enumTags: tagsByTile })),
  }),
  levels,
  worlds: list(object({ identifier: v.string(), levels })),
});

export type Project = v.InferOutput<typeof ProjectSchema>;
export type LdtkLevel = v.InferOutput<typeof LevelSchema>;
export type LdtkLayer = v.InferOutput<typeof LayerSchema>;
export type Entity = v.InferOutput<typeof EntitySchema>;
