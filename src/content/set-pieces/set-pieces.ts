// Each export is a set piece, and its name is its id. Its room is the `stage` in its zone's file of
// maps/rooms, and the places below count tiles from that drawing's bottom left.

import { Angle } from '../../core/angles.ts';
import type { Cell } from '../../core/units.ts';
import { cellOf, seconds, tiles } from '../../core/units.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { rouse } from '../../engine/actors/senses.ts';
import { addEnemy } from '../../engine/actors/spawning.ts';
import { shot } from '../../engine/combat/strike.ts';
import { coverTile, setTile, tileKindAt, touchTile } from '../../engine/terrain/changes.ts';
import type { SetPieceSite } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { springTrap } from '../tiles/behaviours.ts';
import { cellIn, holdBack, isPast, machinesOf, pointIn, setPiece } from './set-piece.ts';

const upTo = (count: number): number[] => [...Array(count).keys()];

function rouseAllIn(world: World, site: SetPieceSite): void {
  for (const enemy of world.enemies) if (contains(site, cellOf(enemy))) rouse(world, enemy);
}

const BOULDER = { warning: 50, damage: 50, fall: 10, roll: 145 };
const ROCK = { radius: tiles(1.2), pierces: true, heavy: true };

export const boulder = setPiece({
  name: 'Boulder',
  warning: 'A boulder breaks loose behind you. Run, or duck into a grave!',
  isSprungBy: isPast(7),
  ticks: BOULDER.warning + BOULDER.fall + BOULDER.roll,
  play(world, site, age) {
    if (age > 0) return;
    const { warning, damage, fall, roll } = BOULDER;
    const drop = shot('boulder', { ...ROCK, speed: 400, ticks: fall });
    springTrap(world, 'boulder', pointIn(site, 2, 6), [drop], damage, warning, Angle.down);
    // It clears the head of whoever stands in a grave.
    const run = shot('boulder', { ...ROCK, speed: 185, ticks: roll, at: fall });
    const { x, y } = pointIn(site, 2, 2);
    const aim = site.facing === 1 ? Angle.right : Angle.left;
    springTrap(world, 'boulder', { x, y: y - tiles(0.15) }, [run], damage, warning, aim);
  },
});

const AMBUSHERS_DROP_AT = [55, 85, 115];

export const ambush = setPiece({
  name: 'Ambush',
  warning: 'Something stirs in the roof. Knock it off the raft!',
  isSprungBy: (hero, site) => hero.riding !== 0 || isPast(12)(hero, site),
  wait: (world, site) => machinesOf(world, site).forEach(holdBack),
  ticks: seconds(3),
  play(world, site, age) {
    const [raft] = machinesOf(world, site);
    const turn = AMBUSHERS_DROP_AT.indexOf(age);
    if (!raft || turn < 0) return;
    // Ahead of the rider and behind, by turns. The raft moves on by two tiles as each one falls.
    const x = cellOf(raft).x + (turn % 2 === 0 ? site.facing * 3 : 0);
    const enemy = addEnemy(world, 'slime', { x, y: site.y + site.height - 2 });
    if (!enemy) return;
    enemy.gold = ENEMIES[enemy.type].gold;
    rouse(world, enemy);
  },
});

const FLOOD = { rises: [40, 90], shocks: [140, 270, 400], drains: 480, spouts: [8, 15, 23] };

export const flood = setPiece({
  name: 'Flood',
  warning: 'The sluices open, and the water is live. Get up out of the basin!',
  isSprungBy: isPast(7),
  ticks: FLOOD.drains + 1,
  play(world, site, age) {
    const { rises, shocks, drains, spouts } = FLOOD;
    const rowOf = (up: number): Cell[] =>
      upTo(site.width).map((inward) => cellIn(site, inward, up));
    const falls = spouts.flatMap((inward) => [3, 4, 5, 6, 7].map((up) => cellIn(site, inward, up)));
    if (age === 0) for (const cell of falls) coverTile(world, cell, 'cascade');
    if (rises.includes(age))
      for (const cell of rowOf(1 + rises.indexOf(age))) coverTile(world, cell, 'water');
    if (shocks.includes(age)) for (const cell of rowOf(1)) touchTile(world, cell, ['shock']);
    if (age !== drains) return;
    for (const cell of [...falls, ...rowOf(1), ...rowOf(2)])
      if (tileKindAt(world.level, cell.x, cell.y)?.gives === 'wet') setTile(world, cell, 'empty');
  },
});

/** The time that it takes to run from one press to the next. */
const PRESS_TO_PRESS = 27;

export const presses = setPiece({
  name: 'Presses',
  warning: 'The presses start up. Follow each one as it lifts!',
  isSprungBy: isPast(0),
  wait: (world, site) => machinesOf(world, site).forEach(holdBack),
  ticks: seconds(3),
  play(world, site, age) {
    if (age === 0) rouseAllIn(world, site);
    for (const [index, press] of machinesOf(world, site).entries())
      if (age < index * PRESS_TO_PRESS) holdBack(press);
  },
});

const AVALANCHE = { waves: 2, columns: 28, ticksAColumn: 6, warning: 45, damage: 36 };
const WAVE_TICKS = AVALANCHE.columns * AVALANCHE.ticksAColumn;
const SNOWFALL = [
  shot('snow', { speed: 400, ticks: 20, radius: tiles(0.45), pierces: true, heavy: true }),
];

export const avalanche = setPiece({
  name: 'Avalanche',
  warning: 'The roof gives way ahead. Get under a ledge!',
  isSprungBy: isPast(5),
  ticks: AVALANCHE.waves * WAVE_TICKS,
  play(world, site, age) {
    const { ticksAColumn, warning, damage } = AVALANCHE;
    if (age % ticksAColumn !== 0) return;
    const inward = site.width - 3 - (age % WAVE_TICKS) / ticksAColumn;
    const top = pointIn(site, inward, site.height - 1);
    springTrap(world, 'avalanche', top, SNOWFALL, damage, warning, Angle.down);
  },
});
