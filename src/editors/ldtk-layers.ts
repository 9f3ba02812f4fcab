// What the values, tiles and entities of an LDtk layer are taken for.
import { InputError } from '../core/input-error.ts';
import type { Cell } from '../core/units.ts';
import { MapError } from '../maps/findings.ts';
import type { Entity, LdtkLayer, Project } from './ldtk-schema.ts';
import { isSoil, isTile, likeliest, meaningOfLayer, meaningOfName, SCENERY } from './meanings.ts';
import { type Interpretation, pieceOfObject } from './objects.ts';
import { blockOf } from './shapes.ts';
import { type Budget, type Geometry, label, Painting, type Piece, rectangle } from './sketch.ts';

/** `grid` is the pixels to a tile of the map, which need not be the layer's own. */
export function piecesOfLayer(
  project: Project,
  layer: LdtkLayer,
  grid: number,
  budget: Budget,
): Piece[] {
  const { __identifier: name, __gridSize: side, __cWid: columns, __type: type } = layer;
  // An auto-layer only dresses another layer.
  const meaning = type === 'AutoLayer' ? SCENERY : meaningOfLayer(name);
  const setting = { source: label('layer', name), meaning };
  const shapeAt = (x: number, y: number, width: number, height: number): Geometry => ({
    points: rectangle(
      (x + layer.__pxTotalOffsetX) / grid,
      (y + layer.__pxTotalOffsetY) / grid,
      width / grid,
      height / grid,
    ),
    isFilled: true,
  });

  const painting = new Painting();
  const lists = new Map<number, Cell[]>();
  const settle = type === 'IntGrid' ? settleValue : settleTile;
  const paint = (key: number, left: number, top: number): void => {
    if (!lists.has(key)) {
      const { source, meaning } = settle(project, layer, setting, key, budget);
      lists.set(key, painting.cellsOf(source, meaning));
    }
    const { x, y, width, height } = blockOf(shapeAt(left, top, side, side));
    budget.spend(width * height);
    for (let part = 0; part < width * height; part++)
      lists.get(key)?.push({ x: x + (part % width), y: y + Math.floor(part / width) });
  };
  if (type === 'IntGrid') {
    valuesOf(layer, setting).forEach((value, index) => {
      if (value !== 0) paint(value, (index % columns) * side, Math.floor(index / columns) * side);
    });
  } else {
    for (const { t = -1, px } of [...layer.gridTiles, ...layer.autoLayerTiles]) paint(t, ...px);
  }

  const pieceOf = (entity: Entity): Piece => {
    const { px, __pivot: pivot, width = side, height = side } = entity;
    const fields = entity.fieldInstances.map((field) => [field.__identifier, field.__value]);
    return pieceOfObject(
      { names: [entity.__identifier, ...entity.__tags], properties: Object.fromEntries(fields) },
      setting,
      shapeAt(px[0] - pivot[0] * width, px[1] - pivot[1] * height, width, height),
    );
  };
  return [...painting.pieces, ...layer.entityInstances.map(pieceOf)];
}

function valuesOf({ intGridCsv, __cWid, __cHei }: LdtkLayer, { source }: Interpretation): number[] {
  if (!intGridCsv)
    throw new InputError(`${source} is from before LDtk 0.8; open the project and save it again`);
  if (intGridCsv.length !== __cWid * __cHei)
    throw new MapError(
      `${source}: it holds ${intGridCsv.length} values, and its size calls for ${__cWid * __cHei}`,
    );
  return intGridCsv;
}

/** The same number is a ladder in one project and water in the next, so only names count. */
function settleValue(
  { defs }: Project,
  layer: LdtkLayer,
  setting: Interpretation,
  value: number,
): Interpretation {
  const definition = defs.layers.get(layer.layerDefUid);
  const entry = definition?.intGridValues.get(value);
  const group = entry && definition?.intGridValuesGroups.get(entry.groupUid);
  const name = entry?.identifier ?? '';
  const grouped = meaningOfName(group?.identifier ?? '');
  const own = meaningOfName(name);
  const isMaterial = isTile(grouped, 'wall') && isSoil(own);
  const isDressing = setting.meaning?.kind === 'scenery' && isTile(own, 'wall');
  return {
    source: `${setting.source}, ${name ? label('value', name) : `value ${value}`}`,
    meaning: likeliest([isMaterial || isDressing ? null : own, grouped, setting.meaning]),
  };
}

function settleTile(
  { defs }: Project,
  layer: LdtkLayer,
  setting: Interpretation,
  id: number,
  budget: Budget,
): Interpretation {
  if (setting.meaning?.kind === 'scenery') return setting;
  const given = defs.tilesets.get(layer.__tilesetDefUid)?.enumTags.get(id) ?? [];
  budget.spend(given.length, 'details');
  const tags = given.filter(meaningOfName);
  if (tags.length === 0) return setting;
  return {
    source: `${setting.source}, ${label('tiles tagged', tags.join(', '))}`,
    meaning: likeliest([...tags.map(meaningOfName), setting.meaning]),
  };
}
