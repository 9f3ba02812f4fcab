import * as v from 'valibot';
import { unknownWord } from '../core/input-error.ts';
import { caseless } from '../core/json.ts';
import type { TileId } from '../engine/ids.ts';

export const TILE_OF_TYPE = {
  floor: 'wall',
  wall: 'wall',
  platform: 'platform',
  one_way_platform: 'platform',
  hazard: 'spikes',
  ladder: 'ladder',
  decorative: 'empty',
} as const satisfies Record<string, TileId>;

const TYPES = Object.keys(TILE_OF_TYPE) as (keyof typeof TILE_OF_TYPE)[];

const word = v.pipe(v.string(), v.trim(), v.toLowerCase());

// Real maps write some numbers as strings.
const whole = v.pipe(
  v.union(
    [v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.transform(Number))],
    'expected a whole number',
  ),
  v.safeInteger('expected a whole number'),
);
const atLeast = (least: number) => v.pipe(whole, v.minValue(least, `must be at least ${least}`));

const cell = { x: whole, y: whole };
const rows = v.optional(v.array(v.string()));
const tileType = v.pipe(
  word,
  v.picklist(TYPES, ({ input }) => unknownWord('tile type', String(input), TYPES)),
);

export const MapSchema = caseless({
  name: v.optional(v.string()),
  legend: v.record(
    v.string(),
    caseless({ type: v.optional(tileType, 'decorative'), damage: v.optional(atLeast(0)) }),
  ),
  layers: caseless({ collision: rows, terrain: rows, entities: rows, foreground: rows }),
  entityLegend: v.optional(
    v.record(v.string(), caseless({ type: word, enemyType: v.optional(word, '') })),
    {},
  ),
  spawns: v.optional(
    caseless({
      player: v.optional(caseless(cell)),
      enemies: v.optional(v.array(caseless({ type: word, ...cell })), []),
      loot: v.optional(v.array(caseless(cell)), []),
    }),
    {},
  ),
  transitions: v.optional(
    v.array(
      caseless({ ...cell, width: v.optional(atLeast(1), 1), height: v.optional(atLeast(1), 1) }),
    ),
    [],
  ),
});

export type MapFile = v.InferOutput<typeof MapSchema>;
