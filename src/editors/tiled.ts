// A map of Tiled's, as a sketch.
import { InputError, quote, within } from '../core/input-error.ts';
import { conform } from '../core/json.ts';
import type { Point } from '../core/units.ts';
import { checkSize, MapError } from '../maps/findings.ts';
import { isTile, likeliest, meaningOfLayer, namesCollision, SCENERY } from './meanings.ts';
import { pieceOfObject } from './objects.ts';
import { meaningOfProperties, namesIn, notesOf } from './properties.ts';
import {
  type Budget,
  type Geometry,
  label,
  numbered,
  type Piece,
  rectangle,
  type Sketch,
} from './sketch.ts';
import { unflipped } from './tiled-data.ts';
import { classOf, drawnOffset, drawnSize, type Library, type TileFacts } from './tiled-library.ts';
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
  library: Library,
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
  await library.open(map.tilesets);

  const pieces: Piece[][] = [];
  for (const placed of layersOf(map.layers, null, 0)) {
    const { layer, source } = placed;
    if (layer.type === 'imagelayer')
      pieces.push([
        { source, names: [], layer: placed, meaning: SCENERY, isInherited: false, form: [] },
      ]);
    else pieces.push(within(source, () => piecesOfTiles(map, placed, isInfinite, library, budget)));
    for (const { object, tile, properties } of await completed(layer.objects, library, budget)) {
      const { id = '', name = '', gid } = object;
      const ofTile = gid ? [numbered(placed, unflipped(gid))] : [];
      const clues = {
        names: [classOf(object), name],
        thing: { id: String(id), name, properties },
        tile: tile && { ...tile, names: [...tile.names, ...ofTile] },
      };
      const piece = pieceOfObject(clues, placed, shapeOf(map, placed.offset, object, tile));
      pieces.push([object.text ? { ...piece, meaning: SCENERY } : piece]);
    }
  }
  return {
    name,
    notes: notesOf(map.properties),
    bounds: isInfinite ? null : { x: 0, y: 0, width: map.width, height: map.height },
    tileSize: { x: map.tilewidth, y: map.tileheight },
    pieces: pieces.flat(),
    warnings: library.warnings.splice(0),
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
      names: [
        name || 'layer',
        layer.class ?? '',
        ...namesIn(layer.properties),
        ...(group?.names ?? []),
      ].filter(Boolean),
      meaning: isBackdrop && isTile(own, 'wall') ? SCENERY : own,
      offset: { x: offsetx + (group?.offset.x ?? 0), y: offsety + (group?.offset.y ?? 0) },
    };
    // What scrolls at a pace of its own is not where the player is.
    const isAfar = layer.parallaxx !== 1 || layer.parallaxy !== 1;
    placed.meaning ??= group?.meaning ?? (isAfar ? SCENERY : null);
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
  return {
    points,
    isFilled: !object.polyline,
    isDrawn: Boolean(object.polygon ?? object.polyline),
  };
}

/** In pixels from the object's own position, which it turns about. */
function outlineOf(map: TiledMap, object: TiledObject, tile?: TileFacts): Point[] {
  const drawn = object.polygon ?? object.polyline;
  if (drawn?.length) return drawn;
  if (object.gid) {
    const usual = drawnSize(tile, { x: map.tilewidth, y: map.tileheight });
    const [width, height] = [object.width || usual.x, object.height || usual.y];
    const offset = drawnOffset(tile, { x: width, y: height });
    const anchor = !tile || tile.alignment === 'unspecified' ? 'bottomleft' : tile.alignment;
    const share = (near: string, far: string): number =>
      anchor.includes(near) ? 0 : anchor.includes(far) ? 1 : 0.5;
    const [left, top] = [width * share('left', 'right'), height * share('top', 'bottom')];
    return rectangle(offset.x - left, offset.y - top, width, height);
  }
  const { width = 0, height = 0 } = object;
  if (width === 0 && height === 0) return [{ x: 0, y: 0 }];
  if (!object.ellipse) return rectangle(0, 0, width, height);
  return Array.from({ length: ELLIPSE_CORNERS }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / ELLIPSE_CORNERS;
    return { x: (width * (1 + Math.cos(angle))) / 2, y: (height * (1 + Math.sin(angle))) / 2 };
  });
}
