// Random input with every move, let loose by each machine, short cut and altar of a floor.

import { Button, buttonToward, POGO } from '../../src/core/buttons.ts';
import { between, chance, pick, stream } from '../../src/core/random.ts';
import { cellOf } from '../../src/core/units.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { findGround } from '../../src/engine/navigation/ground.ts';
import { contains } from '../../src/engine/terrain/level.ts';
import { isSolid, Tile, tilesUnder } from '../../src/physics/grid.ts';
import { createWorldAt } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { at, isNear } from './floor-ways.ts';

const TICKS_AT_A_SITE = 400;
const CHORDS = [
  ...[0, Button.up, Button.down, Button.light, Button.heavy, Button.dash, POGO],
  ...[Button.jump, Button.jump, Button.jump, Button.jump | Button.dash, Button.use],
];

/** Gives the faults, and adds each kind of event to `seen`. */
export function tumblesAt(seed, location, seen = new Set()) {
  const world = createWorldAt(seed, location);
  const { level } = world;
  const [hero] = world.heroes;
  const random = stream(seed, 'tumbles', location.depth);
  const rooms = level.altars.filter(({ kind }) => kind !== 'open');
  const sides = () =>
    rooms.map(({ doors, room }) => ({
      isShut: doors.every(({ x, y }) => isSolid(level, x, y)),
      isIn: contains(room, cellOf(hero)),
    }));
  // The exits would end the test, and the sealed room's guards must live for it to stay shut.
  level.exits = [];
  for (const enemy of world.enemies) enemy.hp = enemy.maxHp = 100_000;
  const ground = findGround(level, level.spawn);
  const sites = [
    ...level.solids.map(cellOf),
    ...rooms.flatMap(({ doors }) => [doors[0], doors.at(-1)]),
    ...[level.eventSpot, pick(random, ground)],
  ];
  for (const site of sites) {
    const free = ground.filter(({ x, y }) => !isSolid(level, x, y));
    const near = free.filter((cell) => isNear(cell, site, 7, 6));
    placeHero(world, hero, pick(random, near.length > 0 ? near : free));
    for (let tick = 0, buttons = 0, side = 1, left = 0; tick < TICKS_AT_A_SITE; tick++) {
      if (left-- === 0) {
        if (chance(random, 25)) side = Math.sign(site.x - cellOf(hero).x) || -side;
        buttons = pick(random, CHORDS) | (chance(random, 80) ? buttonToward(side) : 0);
        left = between(random, 2, 16);
      }
      hero.hp = hero.maxHp = 1000;
      const before = sides();
      for (const { type } of step(world, buttons)) seen.add(type);
      const { x, y } = cellOf(hero);
      const crosses = ({ isShut, isIn }, index) =>
        isShut && before[index].isShut && isIn !== before[index].isIn;
      const faults = {
        'left the map': x < 0 || y < 0 || x >= level.width || y >= level.height,
        'is stuck in rock or a machine': tilesUnder(level, hero) & Tile.solid,
        'passed a shut door': sides().some(crosses),
      };
      const fault = Object.keys(faults).find((name) => faults[name]);
      if (fault) return [`the hero ${fault} at ${at({ x, y })}, on tick ${world.tick}`];
    }
  }
  return [];
}
