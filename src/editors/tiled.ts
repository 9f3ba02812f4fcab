// A map of Tiled's, as a sketch.
import { InputError, quote, within } from '../core/input-error.ts';
import { conform } from '../core/json.ts';
import type { Point } from '../core/units.ts';
import { checkSize, MapError } from '../maps/findings.ts';
import {
  isTile,
  likeliest,
  meaningOfLayer,
  meaningOfName,
  meaningOfProperties,
  namesCollision,
  SCENERY,
} from './meanings.ts';
import { pieceOfObject } from './objects.ts';
import {
  type Budget,
  type Geometry,
  label,
  type Piece,
  type ReadBeside,
  rectangle,
  type Sketch,
} from './sketch.ts';
import { classOf, Library, type TileFacts } from './tiled-library.ts';
import {
  checkNesting,
  LayerSchema,
  OrientationSchema,
  type TiledMap,
  type TiledObject,
  TiledSchema,
} from './tiled-schema.ts';
import { type PlacedLayer, piecesOfTiles } from './tiled-tiles.ts';

const ELLIPSE_CORNERS = 24;

export async function sketchTiled(
  name: string,
  document: unknown,
  read: ReadBeside,
  budget: Budget,
): Promise<Sketch> {
  const { orientation } = conform(OrientationSchema, document, MapError);
  if (orientation !== 'orthogonal')
    throw new InputError(
      `this Tiled map is ${quote(orientation)}; only an orthogonal one can be played`,
    );
  const map = conform(TiledSchema, document, MapError);
  const isInfinite = /^(true|1)$/.test(String(map.infinite));
  if (!isInfinite) checkSize(map.width, map.height);
  const library = new Library(read);
  await library.open(map.tilesets);

  const pieces: Piece[][] = [];
  const layers = layersOf(map.layers, null, 0);
  const isOneWayByName = ({ layer }: PlacedLayer): boolean =>
    isTile(meaningOfName(layer.name ?? ''), 'platform');
  const hasOtherGround = layers.some((one) => isTile(one.meaning, 'wall') && !isOneWayByName(one));
  for (const placed of layers) {
    const { layer, source } = placed;
    // Shapes that are kept apart from the ground, as platforms, are one-way.
    if (hasOtherGround && layer.objects.length > 0 && isOneWayByName(placed))
      placed.meaning = meaningOfName('platform');
    if (layer.type === 'imagelayer') pieces.push([{ source, meaning: SCENERY, form: [] }]);
    else pieces.push(within(source, () => piecesOfTiles(map, placed, isInfinite, library, budget)));
    for (const { object, tile, properties } of await completed(layer.objects, library, budget)) {
      const clues = { names: [classOf(object), object.name ?? ''], properties, tile };
      const piece = pieceOfObject(clues, placed, shapeOf(map, placed.offset, object, tile));
      pieces.push([object.text ? { ...piece, meaning: SCENERY } : piece]);
    }
  }
  const title = map.properties.name ?? map.properties.title;
  return {
    name: typeof title === 'string' && title.trim() !== '' ? title : name,
    bounds: isInfinite ? null : { x: 0, y: 0, width: map.width, height: map.height },
    pieces: pieces.flat(),
    warnings: library.warnings,
  };
}

/** With all that their templates and tiles give them, which is counted before any of it is read. */
async function completed(objects: TiledObject[], library: Library, budget: Budget) {
  const all = [];
  for (const given of objects) {
    const { object, tile } = await library.complete(given);
    const properties = { ...tile?.properties, ...object.properties };
    const points = object.polygon ?? object.polyline ?? [];
    budget.spend(Object.keys(properties).length + points.length, 'details');
    all.push({ object, tile, properties });
  }
  return all;
}

/** Hidden layers count too: makers often hide the one that holds the collisions. */
function layersOf(layers: unknown[], group: PlacedLayer | null, depth: number): PlacedLayer[] {
  checkNesting(depth);
  return layers.flatMap((given, index) => {
    const place = `${group ? `${group.source}, ` : ''}layer ${index + 1}`;
    const layer = within(place, () => conform(LayerSchema, given, MapError));
    const { name = '', offsetx, offsety } = layer;
    const own = likeliest([
      meaningOfLayer(layer.class ?? ''),
      meaningOfProperties(layer.properties),
      meaningOfLayer(name),
    ]);
    const isBackdrop = group?.meaning?.kind === 'scenery' && !namesCollision(name);
    const placed = {
      layer,
      source: label('layer', name),
      meaning: isBackdrop && isTile(own, 'wall') ? SCENERY : own,
      offset: { x: offsetx + (group?.offset.x ?? 0), y: offsety + (group?.offset.y ?? 0) },
    };
    placed.meaning ??= group?.meaning ?? null;
    return layer.type === 'group' ? layersOf(layer.layers, placed, depth + 1) : [placed];
  });
}

function shapeOf(map: TiledMap, offset: Point, object: TiledObject, tile?: TileFacts): Geometry {
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  // Rounded, so that the last digit of a sine never decides on a tile.
  const inTiles = (pixels: number, size: number): number => Math.round((pixels / size) * 1e4) / 1e4;
  const points = outlineOf(map, object, tile).map(({ x, y }) => ({
    x: inTiles(offset.x + object.x + x * cos - y * sin, map.tilewidth),
    y: inTiles(offset.y + object.y + x * sin + y * cos, map.tileheight),
  }));
  return { points, isFilled: !object.polyline };
}

/** In pixels from the object's own position, which it turns about. */
function outlineOf(map: TiledMap, object: TiledObject, tile?: TileFacts): Point[] {
  const drawn = object.polygon ?? object.polyline;
  if (drawn?.length) return drawn;
  if (object.gid) {
    const width = object.width || tile?.width || map.tilewidth;
    const height = object.height || tile?.height || map.tileheight;
    const anchor = !tile || tile.alignment === 'unspecified' ? 'bottomleft' : tile.alignment;
    const share = (near: string, far: string): number =>
      anchor.includes(near) ? 0 : anchor.includes(far) ? 1 : 0.5;
    const [left, top] = [width * share('left', 'right'), height * share('top', 'bottom')];
    return rectangle(-left, -top, width, height);
  }
  const { width = 0, height = 0 } = object;
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];
  if (!object.ellipse) return rectangle(0, 0, width, height);
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return { x: (width * (1 + Math.cos(angle))) / 2, y: (height * (1 + Math.sin(angle))) / 2 };
  });
}
