// What the properties of Tiled, and the fields of LDtk, say.
import * as v from 'valibot';
import { ELITE_IDS } from '../content/index.ts';
import { oneOf } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Point } from '../core/units.ts';
import { LONGEST_NAME, plainName } from '../maps/names.ts';
import type { Notes } from '../maps/notes.ts';
import {
  GROUND,
  likeliest,
  type Meaning,
  meaningOfName,
  namesCollision,
  SCENERY,
} from './meanings.ts';

/** Another object, by the editor's id for it and, in LDtk, for its level. */
export interface Reference {
  id: string;
  level?: string;
}

/** All that is kept of a list or an object: the cells of its layer, and the objects, that it points at. */
export interface Pointee {
  cells: Point[];
  references: Reference[];
}

const GridPoint = v.object({
  cx: v.pipe(v.number(), v.safeInteger()),
  cy: v.pipe(v.number(), v.safeInteger()),
});
const EntityRef = v.object({ entityIid: v.string(), levelIid: v.optional(v.string()) });

function pointerOf(value: object): Pointee {
  const items: unknown[] = Array.isArray(value) ? value.slice(0, LIMITS.trackCorners + 1) : [value];
  return {
    cells: items.flatMap((item) => (v.is(GridPoint, item) ? { x: item.cx, y: item.cy } : [])),
    references: items.flatMap((item) =>
      v.is(EntityRef, item) ? { id: item.entityIid, level: item.levelIid } : [],
    ),
  };
}

export const PropertyValue = v.pipe(
  v.optional(v.unknown(), null),
  v.transform((value) => {
    if (typeof value === 'string') return value.slice(0, LONGEST_NAME);
    return typeof value === 'object' && value !== null ? pointerOf(value) : value;
  }),
);

export type Properties = Readonly<Record<string, unknown>>;

export const pointersIn = (properties: Properties): Pointee[] =>
  Object.values(properties).filter((value) => typeof value === 'object' && value) as Pointee[];

const isSet = (value: unknown): boolean => /^(true|yes|1)$/i.test(String(value));
const isUnset = (value: unknown): boolean => /^(false|no|0|none)$/i.test(String(value));

/** A switch counts by its name, and a property such as `type` by its value. */
function nameIn(name: string, value: unknown): string | null {
  const key = plainName(name);
  if (isUnset(value)) return null;
  if (isSet(value) && !/^(health|damage|can|has)/.test(key)) return name;
  const isKind = /(type|kind|class|role)$|^enemy$/.test(key) || namesCollision(name);
  return typeof value === 'string' && isKind ? value : null;
}

export const namesIn = (properties: Properties): string[] =>
  Object.entries(properties).flatMap((entry) => nameIn(...entry) ?? []);

export function meaningOfProperties(properties: Properties): Meaning | null {
  const meanings = Object.entries(properties).map(([name, value]): Meaning | null => {
    const by = nameIn(name, value);
    if (by === null) return null;
    if (plainName(name) === 'bodytype') return plainName(by) === 'static' ? GROUND : null;
    const meaning = meaningOfName(by);
    if (by !== name) return meaning ?? (namesCollision(name) ? GROUND : null);
    // `patrols: true` does not make an enemy scenery, nor `followsPath: true` a track.
    return /scenery|track/.test(meaning?.kind ?? '') ? null : meaning;
  });
  const isPassable = Object.entries(properties).some(
    ([name, value]) => namesCollision(name) && isUnset(value),
  );
  return likeliest(meanings) ?? (isPassable ? SCENERY : null);
}

/** The values that are given, of the properties with such a name. */
export const valuesNamed = (properties: Properties, pattern: RegExp): unknown[] =>
  Object.entries(properties).flatMap(([name, value]) =>
    value && pattern.test(plainName(name)) ? [value] : [],
  );

const textNamed = (properties: Properties, pattern: RegExp): string | undefined =>
  valuesNamed(properties, pattern).find((value) => typeof value === 'string');

export const notesOf = (properties: Properties): Notes => ({
  name: textNamed(properties, /^name$/) ?? textNamed(properties, /^title$/),
  zone: textNamed(properties, /^zone$/),
  greeting: textNamed(properties, /^greeting$/),
  next: textNamed(properties, /^next(level|map)?$/),
});

export interface Endowments {
  elite?: string;
  asleep?: boolean;
}

export function endowmentsOf(properties: Properties): Endowments {
  const elite = textNamed(properties, /^elite$/);
  return {
    ...(elite && { elite: oneOf('trait', elite, ELITE_IDS) }),
    ...(valuesNamed(properties, /^asleep$/).some(isSet) && { asleep: true }),
  };
}
