import { PROP_IDS, SPAWN_IDS, STAND_IN } from '../content/enemies/bestiary.ts';
import { quote, unknownWord } from '../core/input-error.ts';
import { conform, parseJson } from '../core/json.ts';
import type { Cell } from '../core/units.ts';
import type { EffectId, EnemyId } from '../engine/ids.ts';
import { contains, emptyLevel, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { bearsWeight, isSolid, Tile, tileAt } from '../physics/grid.ts';
import { type LoadedMap, MapError, measure, Warnings } from './findings.ts';
import { Mark } from './legend.ts';
import { type MapFile, MapSchema, plainName, tileOfType } from './map-schema.ts';

export function parseJsonMap(fallbackName: string, text: string): LoadedMap {
  const file = conform(MapSchema, parseJson(text), MapError);
  const layer = file.layers.collision ? 'collision' : 'terrain';
  const rows = file.layers[layer];
  if (!rows) throw new MapError('layers: needs a layer named "collision" or "terrain"');

  const { width, height } = measure(rows);
  const level = emptyLevel(file.name?.trim() || fallbackName, width, height);
  const warnings = new Warnings();
  readTiles(level, file, layer, warnings);
  readEntityLayer(level, file, warnings);
  readSpawns(level, file, warnings);
  return { level, warnings: warnings.all };
}

/** Visits each character but a space. `where` names its place for a message. */
function scan(
  file: MapFile,
  layer: keyof MapFile['layers'],
  height: number,
  visit: (character: string, cell: Cell, where: () => string) => void,
): void {
  file.layers[layer]?.forEach((row, index) => {
    let x = -1;
    const where = (): string => `layers.${layer}, row ${index + 1}, column ${x + 1}`;
    for (const character of row.trimEnd()) {
      x++;
      if (character !== ' ') visit(character, { x, y: height - 1 - index }, where);
    }
  });
}

const isOnMap = (level: Level, cell: Cell): boolean =>
  contains({ x: 0, y: 0, width: level.width, height: level.height }, cell);

function readTiles(
  level: Level,
  file: MapFile,
  layer: 'collision' | 'terrain',
  warnings: Warnings,
): void {
  const { marks } = level;
  scan(file, layer, level.height, (character, { x, y }, where) => {
    const entry = file.legend[character];
    if (!entry) {
      warnings.add(
        character,
        () => `${where()}: unknown character ${quote(character)} is left empty`,
      );
      return;
    }
    const index = y * level.width + x;
    const isPool = entry.type === 'hazard' && character === Mark.lava;
    const { mark, flags, damage } = TILES[isPool ? 'lava' : tileOfType(entry.type)];
    level.tiles[index] = flags;
    marks[index] = mark;
    if (damage > 0 && entry.damage !== undefined) level.hazardDamage[index] = entry.damage;
  });
  // We have no textures, so a prop becomes rubble on the floor, or a torch above it.
  scan(file, 'foreground', level.height, (_, cell) => {
    if (!isOnMap(level, cell) || tileAt(level, cell.x, cell.y) !== Tile.empty) return;
    marks[cell.y * level.width + cell.x] = bearsWeight(level, cell.x, cell.y - 1)
      ? Mark.rubble
      : Mark.torch;
  });
}

function readEntityLayer(level: Level, file: MapFile, warnings: Warnings): void {
  scan(file, 'entities', level.height, (character, cell, where) => {
    const entry = file.entityLegend[character];
    if (entry?.type === 'player') level.spawn = openCell(level, cell, where());
    else if (entry?.type === 'enemy')
      addEnemy(level, { ...entry, type: entry.enemyType, ...cell }, where(), warnings);
    else if (entry?.type === 'loot') level.lootSpots.push(onMap(level, cell, where()));
    else if (entry && spawnIdOf(entry.type))
      addEnemy(level, { ...entry, ...cell }, where(), warnings);
    else
      warnings.add(
        `entity ${character}`,
        () => `${where()}: unknown entity ${quote(character)} is left out`,
      );
  });
}

function readSpawns(level: Level, { spawns, transitions }: MapFile, warnings: Warnings): void {
  if (spawns.player) level.spawn = openCell(level, spawns.player, 'spawns.player');
  for (const [index, enemy] of spawns.enemies.entries()) {
    addEnemy(level, enemy, `spawns.enemies.${index}`, warnings);
  }
  for (const [index, prop] of spawns.props.entries()) {
    if (!spawnIdOf(prop.type))
      throw new MapError(`spawns.props.${index}: ${unknownWord('prop', prop.type, PROP_IDS)}`);
    addEnemy(level, prop, `spawns.props.${index}`, warnings);
  }
  for (const [index, spot] of spawns.loot.entries()) {
    level.lootSpots.push(onMap(level, spot, `spawns.loot.${index}`));
  }
  for (const [index, exit] of transitions.entries()) {
    const { x, y } = onMap(level, exit, `transitions.${index}`);
    const width = Math.min(exit.width, level.width - x);
    level.exits.push({ x, y, width, height: Math.min(exit.height, level.height - y) });
  }
}

const spawnIdOf = (name: string): EnemyId | undefined =>
  SPAWN_IDS.find((id) => plainName(id) === plainName(name));

type Placed = MapFile['spawns']['enemies'][number];

function addEnemy(level: Level, placed: Placed, where: string, warnings: Warnings): void {
  const { type, elite, asleep } = placed;
  const id = spawnIdOf(type);
  if (!id)
    warnings.add(
      `enemy ${type}`,
      () => `${where}: unknown enemy type ${quote(type)}; a ${STAND_IN} stands in`,
    );
  const effects = [elite, asleep && 'asleep'].filter(Boolean) as EffectId[];
  level.enemies.push({
    type: id ?? STAND_IN,
    ...onMap(level, placed, where),
    ...(effects.length > 0 && { effects }),
  });
}

function onMap(level: Level, { x, y }: Cell, where: string): Cell {
  if (isOnMap(level, { x, y })) return { x, y };
  throw new MapError(
    `${where}: (${x}, ${y}) is off the map, which is ${level.width}x${level.height}`,
  );
}

function openCell(level: Level, cell: Cell, where: string): Cell {
  const { x, y } = onMap(level, cell, where);
  if (!isSolid(level, x, y)) return { x, y };
  throw new MapError(`${where}: (${x}, ${y}) is inside a wall; y counts up from the bottom row`);
}
