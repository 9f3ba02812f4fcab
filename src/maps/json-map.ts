import { PROP_IDS, STAND_IN } from '../content/enemies/bestiary.ts';
import { gatesOf } from '../content/tiles/gates.ts';
import { quote, unknownWord } from '../core/input-error.ts';
import { conform, parseJson } from '../core/json.ts';
import { type Cell, isWithin } from '../core/units.ts';
import { MACHINES, machineAt, trackThrough } from '../engine/machines/machine.ts';
import { contains, emptyLevel, isOnMap, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { bearsWeight, isSolid, placeOf, Tile, tileAt } from '../physics/grid.ts';
import {
  checkEntities,
  checkMachines,
  type Door,
  type LoadedMap,
  MapError,
  measure,
  Warnings,
} from './findings.ts';
import { effectsOfSpawn, Mark } from './legend.ts';
import { type MapFile, MapSchema, tileOfType } from './map-schema.ts';
import { mentions, nearestEnemy, spawnIdOf, wordsOf } from './names.ts';
import { applyNotes } from './notes.ts';

export function parseJsonMap(fallbackName: string, text: string): LoadedMap {
  const file = conform(MapSchema, parseJson(text), MapError);
  const layer = file.layers.collision ? 'collision' : 'terrain';
  const rows = file.layers[layer];
  if (!rows) throw new MapError('layers: needs a layer named "collision" or "terrain"');

  const { width, height } = measure(rows);
  const level = emptyLevel(fallbackName, width, height);
  const warnings = new Warnings();
  readTiles(level, file, layer, warnings);
  readEntityLayer(level, file, warnings);
  readSpawns(level, file, warnings);
  const doors = readExits(level, file);
  readMachines(level, file);
  applyNotes(level, file, warnings);
  return { level, doors, next: file.next, warnings: warnings.all };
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
    const index = placeOf(level, { x, y });
    const isPool = entry.type === 'hazard' && character === Mark.lava;
    const { mark, flags, damage } = TILES[isPool ? 'lava' : tileOfType(entry.type)];
    level.tiles[index] = flags;
    marks[index] = mark;
    if (damage > 0 && entry.damage !== undefined) level.hazardDamage[index] = entry.damage;
  });
  // We have no textures, so a prop becomes rubble on the floor, or a torch above it.
  scan(file, 'foreground', level.height, (_, cell) => {
    if (!isOnMap(level, cell) || tileAt(level, cell.x, cell.y) !== Tile.empty) return;
    marks[placeOf(level, cell)] = bearsWeight(level, cell.x, cell.y - 1) ? Mark.rubble : Mark.torch;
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
    else if (entry?.type !== 'marker')
      warnings.add(
        `entity ${character}`,
        () => `${where()}: unknown entity ${quote(character)} is left out`,
      );
  });
}

function readSpawns(level: Level, { spawns }: MapFile, warnings: Warnings): void {
  if (spawns.player) level.spawn = openCell(level, spawns.player, 'spawns.player');
  for (const [index, enemy] of spawns.enemies.entries()) {
    addEnemy(level, enemy, `spawns.enemies.${index}`, warnings);
  }
  for (const [index, prop] of spawns.props.entries()) {
    if (!spawnIdOf(prop.type))
      throw new MapError(`spawns.props.${index}: ${unknownWord('prop', prop.type, PROP_IDS)}`);
    addEnemy(level, prop, `spawns.props.${index}`, warnings);
  }
  const lists = { loot: level.lootSpots, gold: level.coins, chests: level.chests };
  for (const key of ['loot', 'gold', 'chests'] as const) {
    for (const [index, spot] of spawns[key].entries())
      lists[key].push(onMap(level, spot, `spawns.${key}.${index}`));
  }
  if (spawns.merchant) level.merchant = onMap(level, spawns.merchant, 'spawns.merchant');
}

function readMachines(level: Level, { machines }: MapFile): void {
  checkMachines(machines.length);
  for (const [index, site] of machines.entries()) {
    const { type, x, y, width, height, to, path } = site;
    const where = `machines.${index}`;
    if (type === 'lever') {
      addLever(level, site, where);
      continue;
    }
    const fitted = (corner: Cell, key: string): Cell => {
      const cell = onMap(level, corner, where + key);
      const far = { x: cell.x + width - 1, y: cell.y + height - 1 };
      onMap(level, far, `${where}${key}, at its far corner`);
      return cell;
    };
    const corners = [
      fitted(site, ''),
      ...(path?.map((corner, at) => fitted(corner, `.path.${at}`)) ??
        (to ? [fitted(to, '.to')] : [])),
    ];
    if (corners.length === 1)
      throw new MapError(`${where}.to: is missing; a ${type} needs a place to go`);
    if (!path && to?.x !== x && to?.y !== y)
      throw new MapError(
        `${where}.to: a machine goes up or across, so x or y must stay as it is; for any other way, give a path`,
      );
    if (corners.length > 2 && MACHINES[type].flags & Tile.solid)
      throw new MapError(`${where}.path: a ${type} goes straight, so it takes one place`);
    const track = trackThrough(corners);
    level.solids.push(machineAt({ type, x, y, width, height, ...track }, level.solids.length + 1));
  }
}

function addLever(level: Level, site: MapFile['machines'][number], where: string): void {
  checkEntities(level.enemies.length + 1);
  const cell = openCell(level, site, where);
  const works = site.opens?.map((place, index) => {
    const { x, y } = onMap(level, place, `${where}.opens.${index}`);
    if (gatesOf(level, cell, [place]).length > 0) return { x, y };
    throw new MapError(`${where}.opens.${index}: no gate touches (${x}, ${y})`);
  });
  level.enemies.push({ type: 'lever', ...cell, ...(works && { works }) });
}

const WAY_BACK = 'back return previous prev entrance entry';
const BESIDE_THE_START = { across: 6, up: 3 };

export const isBesideStart = ({ spawn }: Level, { x, y }: Cell): boolean =>
  spawn !== null && isWithin(BESIDE_THE_START, x - spawn.x, y - spawn.y);

/** A map that is one room of a larger game has the door that the player came in by. That is no exit. */
function readExits(level: Level, { transitions }: MapFile): Door[] {
  const { spawn } = level;
  const doors = transitions.map((door, index) => {
    const { x, y } = onMap(level, door, `transitions.${index}`);
    const width = Math.min(door.width, level.width - x);
    const area = { x, y, width, height: Math.min(door.height, level.height - y) };
    return { area, isNamedBack: mentions(wordsOf(door.id), WAY_BACK) };
  });
  const unnamed = doors.filter(({ isNamedBack }) => !isNamedBack).map(({ area }) => area);
  const onward = unnamed.filter((area) => !(spawn && contains(area, spawn)));
  const distant = doors.map(({ area }) => area).filter((area) => !isBesideStart(level, area));
  level.exits = [onward, unnamed].find((areas) => areas.length > 0) ?? distant;
  const exits = new Set(level.exits);
  return doors.map(({ area }, index) => {
    const { to, destinationMap, destinationSpawn } = transitions[index] ?? {};
    return {
      area,
      to: to ?? destinationMap,
      arrival: destinationSpawn,
      isWayBack: !exits.has(area),
    };
  });
}

type Placed = MapFile['spawns']['enemies'][number];

function addEnemy(level: Level, placed: Placed, where: string, warnings: Warnings): void {
  checkEntities(level.enemies.length + 1);
  const { type } = placed;
  const own = spawnIdOf(type);
  const id = own ?? nearestEnemy(type) ?? STAND_IN;
  if (!own)
    warnings.add(
      `enemy ${type}`,
      () =>
        `${where}: unknown enemy type ${quote(type)}; ${/^[aeiou]/.test(id) ? 'an' : 'a'} ${id} stands in`,
    );
  const effects = effectsOfSpawn(placed);
  level.enemies.push({
    type: id,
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
