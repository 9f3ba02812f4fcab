// What the values, tiles and entities of an LDtk layer are taken for.
import { InputError } from '../core/input-error.ts';
import type { Point } from '../core/units.ts';
import { MapError } from '../maps/findings.ts';
import type { Entity, LdtkLayer, Project } from './ldtk-schema.ts';
import {
  GROUND,
  guessed,
  isSoil,
  isTile,
  likeliest,
  meaningOfLayer,
  meaningOfName,
  SCENERY,
} from './meanings.ts';
import { pieceOfObject } from './objects.ts';
import { pointersIn } from './properties.ts';
import { blockOf } from './shapes.ts';
import {
  type Budget,
  type Geometry,
  label,
  numbered,
  type Painted,
  type Piece,
  rectangle,
  type SketchLayer,
} from './sketch.ts';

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
  const setting = { source: label('layer', name), names: [name], meaning };
  const shapeAt = (x: number, y: number, width: number, height: number): Geometry => ({
    points: rectangle(
      (x + layer.__pxTotalOffsetX) / grid,
      (y + layer.__pxTotalOffsetY) / grid,
      width / grid,
      height / grid,
    ),
    isFilled: true,
  });

  const isOnGrid = side === grid && layer.__pxTotalOffsetX === 0 && layer.__pxTotalOffsetY === 0;
  const painted = new Map<number, Painted>();
  const settle = type === 'IntGrid' ? settleValue : settleTile;
  const paint = (key: number, left: number, top: number): void => {
    if (!painted.has(key)) {
      const { names = [], ...own } = settle(project, layer, setting, key, budget);
      const piece = { ...setting, layer: setting, isInherited: true, ...own };
      painted.set(key, { ...piece, names: [numbered(setting, key), ...names], form: [] });
    }
    const { x, y, width, height } =
      isOnGrid && left % grid === 0 && top % grid === 0
        ? { x: left / grid, y: top / grid, width: 1, height: 1 }
        : blockOf(shapeAt(left, top, side, side));
    budget.spend(width * height);
    for (let part = 0; part < width * height; part++)
      painted.get(key)?.form.push({ x: x + (part % width), y: y + Math.floor(part / width) });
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
    const { __identifier: name, iid: id, fieldInstances: properties } = entity;
    const cells = pointersIn(properties).flatMap((pointer) => pointer.cells);
    // A point is a cell of the layer, for the entity's own cell to go to.
    const own = {
      x: Math.floor((px[0] - (pivot[0] === 1 ? 1 : 0)) / side),
      y: Math.floor((px[1] - (pivot[1] === 1 ? 1 : 0)) / side),
    };
    const middleOf = ({ x, y }: Point): Point =>
      shapeAt((x + 0.5) * side, (y + 0.5) * side, 0, 0).points[0] as Point;
    const route = cells.length > 0 ? [own, ...cells].map(middleOf) : undefined;
    return pieceOfObject(
      { names: [name, ...entity.__tags], thing: { id, name: '', properties, route } },
      setting,
      shapeAt(px[0] - pivot[0] * width, px[1] - pivot[1] * height, width, height),
    );
  };
  return [...painted.values(), ...layer.entityInstances.map(pieceOf)];
}

function valuesOf({ intGridCsv, __cWid, __cHei }: LdtkLayer, { source }: SketchLayer): number[] {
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
  setting: SketchLayer,
  value: number,
): Partial<Piece> {
  const definition = defs.layers.get(layer.layerDefUid);
  const entry = definition?.intGridValues.get(value);
  const group = entry && definition?.intGridValuesGroups.get(entry.groupUid);
  const name = entry?.identifier ?? '';
  const grouped = meaningOfName(group?.identifier ?? '');
  const own = meaningOfName(name);
  const isMaterial = isTile(grouped, 'wall') && isSoil(own);
  const isDressing = setting.meaning?.kind === 'scenery' && isTile(own, 'wall');
  const said = likeliest([isMaterial || isDressing ? null : own, grouped]);
  const meaning = likeliest([said, setting.meaning]);
  // In a layer of collisions, a value with a name of its own may be anything.
  const isDoubtful = name !== '' && !own && !grouped && isTile(meaning, 'wall');
  return {
    source: `${setting.source}, ${name ? label('value', name) : `value ${value}`}`,
    name: name || numbered(setting, value),
    names: [name, group?.identifier ?? ''].filter(Boolean),
    meaning: isDoubtful ? guessed(GROUND) : meaning,
    isInherited: !said,
  };
}

function settleTile(
  { defs }: Project,
  layer: LdtkLayer,
  setting: SketchLayer,
  id: number,
  budget: Budget,
): Partial<Piece> {
  const given = defs.tilesets.get(layer.__tilesetDefUid)?.enumTags.get(id) ?? [];
  budget.spend(given.length, 'details');
  const tags = given.filter(meaningOfName);
  if (tags.length === 0 || setting.meaning?.kind === 'scenery') return { names: given };
  const meaning = likeliest([...tags.map(meaningOfName), setting.meaning]);
  return {
    source: `${setting.source}, ${label('tiles tagged', tags.join(', '))}`,
    name: meaning?.by,
    names: given,
    meaning,
    isInherited: false,
  };
}
