// Pieces that tiles, props and traits are made from.

import { Angle } from '../../core/angles.ts';
import type { Cell, Point } from '../../core/units.ts';
import { centreOf, percent } from '../../core/units.ts';
import { NOBODY, Team } from '../../engine/actors/actor.ts';
import { launch } from '../../engine/combat/launch.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import { shot } from '../../engine/combat/strike.ts';
import { cellsBeside, coverTile, touchTile } from '../../engine/terrain/changes.ts';
import type { ActiveTile } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { isSolid, safeLanding } from '../../physics/grid.ts';

const KNOCKBACK = 200;
const DART = { damage: 12, warning: 36, range: 12 };
export const DART_DAMAGE = DART.damage;

/** Fire reaches the eight tiles round it. */
export function spreadFire(world: World, { x, y }: Cell): void {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      // It does not squeeze between two corners of rock.
      const isShut = isSolid(world.level, x + dx, y) && isSolid(world.level, x, y + dy);
      if (!isShut) touchTile(world, { x: x + dx, y: y + dy }, ['fire']);
    }
  }
}

/** Drops burning coals in a cell. They light what is there, or lie on the ground below. */
export function spillFire(world: World, { x, y }: Cell): void {
  const row = safeLanding(world.level, x, y, 6);
  if (row === null) return;
  touchTile(world, { x, y: row }, ['fire']);
  coverTile(world, { x, y: row }, 'embers');
}

/** Gas fills the air beside it, a little thinner each time. */
export function driftGas(world: World, self: ActiveTile): void {
  if (self.spread === 0) return;
  for (const cell of cellsBeside(self)) coverTile(world, cell, 'driftingGas', self.spread - 1);
  self.spread = 0;
}

/** An attack that belongs to no one, and hurts everyone. Its marks show for `warning` ticks first. */
export function springTrap(
  world: World,
  source: string,
  { x, y }: Point,
  attack: Attack,
  damage: number,
  warning: number,
  aim: number = Angle.right,
): void {
  const blow = {
    source,
    mask: Team.heroes | Team.foes | Team.props,
    aim,
    damage: (scale: number) => percent(damage, scale),
    knockback: KNOCKBACK,
    delay: warning,
  };
  for (const hitbox of launch(world, { id: NOBODY, facing: 1, x, y }, attack, blow))
    hitbox.follows = false;
}

/** Three darts cross a cell, from the nearer wall of its row or else from above. */
export function fireDarts(world: World, cell: Cell): void {
  const ways = [
    { dx: -1, dy: 0, aim: Angle.right },
    { dx: 1, dy: 0, aim: Angle.left },
    { dx: 0, dy: 1, aim: Angle.down },
  ].map(({ dx, dy, aim }) => {
    let far = 0;
    while (
      far < DART.range &&
      !isSolid(world.level, cell.x + dx * (far + 1), cell.y + dy * (far + 1))
    )
      far++;
    return { far, aim, from: { x: centreOf(cell.x + dx * far), y: centreOf(cell.y + dy * far) } };
  });
  const walls = ways.slice(0, 2).filter(({ far }) => far > 1 && far < DART.range);
  const { from, aim } =
    walls.sort((a, b) => a.far - b.far)[0] ?? (ways[2] as (typeof ways)[number]);
  const darts = [0, 8, 16].map((at) => shot('arrow', { at, speed: 450, ticks: 50 }));
  springTrap(world, 'darts', from, darts, DART.damage, DART.warning, aim);
}
