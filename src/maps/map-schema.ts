import * as v from 'valibot';
import { ELITE_IDS, MACHINE_IDS } from '../content/index.ts';
import { unknownWord } from '../core/input-error.ts';
import { caseless } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import type { TileId } from '../engine/ids.ts';
import { Mark } from './legend.ts';
import { plainName } from './names.ts';

/** A type is a tile's id, in any letter case and with any underscores, or one of these other names. */
const TILE_OF_TYPE: Readonly<Record<string, TileId>> = {
  floor: 'wall',
  onewayplatform: 'platform',
  hazard: 'spikes',
  decorative: 'empty',
  ring: 'whipRing',
  ...Object.fromEntries((Object.keys(Mark) as TileId[]).map((id) => [id.toLowerCase(), id])),
};

const TYPES = Object.keys(TILE_OF_TYPE);

export const tileOfType = (type: string): TileId => TILE_OF_TYPE[type] as TileId;

const word = v.pipe(v.string(), v.trim(), v.toLowerCase());
/** It keeps its capitals, which part the words of `RangedSkeleton`. */
const enemyName = v.pipe(v.string(), v.trim());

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
const cells = v.optional(v.array(caseless(cell)), []);
const rows = v.optional(v.array(v.string()));
const tileType = v.pipe(
  word,
  v.transform(plainName),
  v.picklist(TYPES, ({ input }) => unknownWord('tile type', String(input), TYPES)),
);

const trait = v.pipe(
  word,
  v.picklist(ELITE_IDS, ({ input }) => unknownWord('trait', String(input), ELITE_IDS)),
);
const MACHINE_TYPES = [...MACHINE_IDS, 'lever'] as const;
const machineType = v.pipe(
  word,
  v.picklist(MACHINE_TYPES, ({ input }) => unknownWord('machine', String(input), MACHINE_TYPES)),
);
/** Another game's map may use these keys in its own way. */
const note = v.fallback(v.optional(v.string()), undefined);
const spot = v.fallback(v.optional(caseless(cell)), undefined);
const corners = v.pipe(
  v.array(caseless(cell)),
  v.nonEmpty('needs a place to go'),
  v.maxLength(LIMITS.trackCorners, `the limit is ${LIMITS.trackCorners} places`),
);
const endowments = { elite: v.optional(trait), asleep: v.optional(v.boolean()) };

export const MapSchema = caseless({
  name: v.optional(v.string()),
  zone: note,
  greeting: note,
  next: note,
  legend: v.record(
    v.string(),
    caseless({ type: v.optional(tileType, 'decorative'), damage: v.optional(atLeast(0)) }),
  ),
  layers: caseless({ collision: rows, terrain: rows, entities: rows, foreground: rows }),
  entityLegend: v.optional(
    v.record(
      v.string(),
      caseless({ type: word, enemyType: v.optional(enemyName, ''), ...endowments }),
    ),
    {},
  ),
  spawns: v.optional(
    caseless({
      player: v.optional(caseless(cell)),
      enemies: v.optional(v.array(caseless({ type: enemyName, ...cell, ...endowments })), []),
      props: v.optional(v.array(caseless({ type: word, ...cell })), []),
      loot: cells,
      gold: cells,
      chests: cells,
      merchant: v.optional(caseless(cell)),
    }),
    {},
  ),
  machines: v.optional(
    v.array(
      caseless({
        type: machineType,
        ...cell,
        width: v.optional(atLeast(1), 1),
        height: v.optional(atLeast(1), 1),
        to: v.optional(caseless(cell)),
        path: v.optional(corners),
        opens: v.optional(v.array(caseless(cell))),
      }),
    ),
    [],
  ),
  transitions: v.optional(
    v.array(
      caseless({
        id: v.fallback(v.string(), ''),
        to: note,
        destinationMap: note,
        destinationSpawn: spot,
        ...cell,
        width: v.optional(atLeast(1), 1),
        height: v.optional(atLeast(1), 1),
      }),
    ),
    [],
  ),
});

export type MapFile = v.InferOutput<typeof MapSchema>;
