// Pieces of behaviour that enemies' definitions are made from.

import type { Cell } from '../../core/units.ts';
import {
  cellOf,
  centreOf,
  facingOf,
  isWithin,
  opposite,
  TILE,
  tileOf,
  tiles,
} from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { hasEffect, NOBODY, ticksLeftOf } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type {
  EnemyAction,
  EnemyDefinition,
  EnemyDetails,
} from '../../engine/actors/enemy-definition.ts';
import { action, ENEMIES, enemy } from '../../engine/actors/enemy-definition.ts';
import { beginAction } from '../../engine/actors/enemy-turn.ts';
import { isHero } from '../../engine/actors/hero.ts';
import { stopAction } from '../../engine/actors/interrupt.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { spawnBeside } from '../../engine/actors/spawning.ts';
import { targetOf } from '../../engine/actors/targets.ts';
import { THROWN } from '../../engine/actors/throwing.ts';
import { windUp } from '../../engine/actors/wind-up.ts';
import { heal } from '../../engine/combat/damage.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import type { Attack, Look, Strike } from '../../engine/combat/strike.ts';
import { reversed, shot } from '../../engine/combat/strike.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { Clash, Modifier } from '../../engine/effects/modifiers.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { isHeld } from '../../engine/effects/stats.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { safeLanding, Tile, tilesUnder } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';

export const splitInto =
  (type: EnemyId) =>
  ({ world, self }: Holding<Enemy>): void => {
    for (const side of [-1, 1]) spawnBeside(world, self, type, side);
  };

export const servantsOf = (world: World, master: Enemy): Enemy[] =>
  world.enemies.filter((other) => other.master === master.id);

export const summon =
  (type: EnemyId, most: number) =>
  ({ world, self }: Holding<Enemy>): void => {
    const canRaise = self.hp > 0 && servantsOf(world, self).length < most;
    const servant = canRaise && spawnBeside(world, self, type, self.facing);
    if (servant) servant.master = self.id;
  };

export function dismissServants({ world, self }: Holding<Enemy>): void {
  for (const servant of servantsOf(world, self)) servant.hp = 0;
}

/** Its strikes stay where they are, and outlive it. */
export function selfDestruct(world: World, self: Enemy): void {
  self.hp = 0;
  for (const hitbox of world.hitboxes) if (hitbox.owner === self.id) hitbox.follows = false;
}

/** A trigger for `act`. */
export const healAllies =
  (amount: number, range: number) =>
  ({ world, self }: Holding<Enemy>): void => {
    for (const other of world.enemies)
      if (
        other !== self &&
        isWithin({ across: range, up: range }, other.x - self.x, other.y - self.y)
      )
        heal(world, other, amount);
  };

/**
 * The percent of a hero's strike that a shield, shell or hide lets through from each side. A throw
 * passes it. It is down while its bearer pauses after a string, is staggered or is held.
 */
interface Guard {
  front: number;
  back: number;
}

/** Every heavy has at least this. */
const HIDE: Guard = { front: 20, back: 20 };

/** A pogo, or a heavy blow in the hand, gets at least this percent through any guard. */
const BATTERED = 50;

const batters = ({ tags }: Hit): boolean =>
  tags.includes('overhead') || (tags.includes('heavy') && !tags.includes('shot'));

function shareThrough({ front, back }: Guard, self: Actor, { hit, other }: Clash): number {
  const isDown = hasEffect(self, 'guardBroken') || isHeld(self);
  if (isDown || !other || !isHero(other) || hit.source === THROWN) return 100;
  const share = hit.direction === opposite(self.facing) ? front : back;
  return batters(hit) ? Math.max(share, BATTERED) : share;
}

const modifiersOf = (guard: Guard): Modifier[] =>
  [...new Set([guard.front, guard.back, BATTERED])].map((share) =>
    times('damageTaken', share, (self, met) => !!met && shareThrough(guard, self, met) === share),
  );

/** Against a prop, a trap, a hazard or a wall, no enemy of a rank has more health than this. */
const FRAILTY = { fodder: 30, specialist: 40, heavy: 90 };
/** In percent. A boss takes the plain figure. */
const FROM_A_THROW = 300;

const isOfTheWorld = ({ source, owner, tags }: Hit): boolean =>
  !tags.includes('overTime') && (owner === NOBODY || ENEMIES[source as EnemyId]?.role === 'prop');

/** What lies about is as well worth using at the last depth as at the first. */
const frailtiesOf = ({ hp, rank = 'fodder' }: EnemyDetails): Modifier[] => [
  times(
    'damageTaken',
    Math.max(100, Math.ceil((100 * hp) / FRAILTY[rank])),
    (_, met) => met !== undefined && isOfTheWorld(met.hit),
  ),
  times('damageTaken', FROM_A_THROW, (_, met) => met?.hit.source === THROWN),
];

export const dropGuard = (self: Enemy, ticks: number): void =>
  void addEffect(self, 'guardBroken', { ticks: Math.max(ticks, ticksLeftOf(self, 'guardBroken')) });

/** Whether it is shot from beyond the reach of its action, or bounced on, and is free to answer. */
function canShootBack(self: Enemy, { hit: { tags }, other }: Clash): boolean {
  const { action: main, fallback } = ENEMIES[self.type];
  if (!main || !fallback || !other || !isHero(other)) return false;
  const isFree = self.hp > 0 && self.rest === 0 && self.grounded && self.sees && !isBusy(self);
  const isFar = tags.includes('shot') && Math.abs(other.x - self.x) > main.range;
  // One that can get at the shooter answers once, and then comes for them.
  const answersShots = self.isStranded || !self.usesFallback;
  return isFree && ((isFar && answersShots) || tags.includes('overhead'));
}

function shootBack(holding: Holding<Enemy> & Clash): void {
  const { world, self } = holding;
  if (!canShootBack(self, holding)) return;
  self.facing = facingOf(self.seenX - self.x, self.facing);
  beginAction(world, self, ENEMIES[self.type].fallback as EnemyAction);
}

export type CreatureDetails = EnemyDetails & { guard?: Guard };

/** An ordinary enemy. It answers a shot from afar, or a pogo, with its fallback. */
export function creature({ guard: ownGuard, ...details }: CreatureDetails): EnemyDefinition {
  const { rank, moves = 'never', modifiers = [], on = {} } = details;
  const guard = ownGuard ?? (rank === 'heavy' ? HIDE : null);
  return enemy({
    ...details,
    modifiers: [...modifiers, ...frailtiesOf(details), ...(guard ? modifiersOf(guard) : [])],
    setUp(self) {
      // One that never leaves its ledge knows of no way to the player, so it uses its fallback.
      self.isStranded = moves === 'never' || moves === 'patrols';
    },
    on: {
      ...on,
      block: shootBack,
      hurt(holding) {
        on.hurt?.(holding);
        shootBack(holding);
      },
      stagger({ self }) {
        if (guard) dropGuard(self, self.rest);
      },
      act(holding) {
        const { self } = holding;
        if (guard && self.blowsLeft === 0 && !self.usesFallback)
          dropGuard(self, self.lunge + self.rest);
        on.act?.(holding);
      },
    },
  });
}

/** A trigger for `die`: its body does this, with the usual warning. */
export const partingBlow =
  (blow: EnemyAction) =>
  ({ world, self }: Holding<Enemy>): void =>
    windUp(world, self, blow);

/** To level ground on the far side of the player. False where there is none. */
export function blinkBehindTarget(world: World, self: Enemy, furthest: number): boolean {
  const { level } = world;
  const hero = targetOf(world, self);
  const side = facingOf(hero.x - self.x, self.facing);
  for (let out = furthest; out >= 2; out--) {
    const column = tileOf(hero.x) + side * out;
    const row = safeLanding(level, column, tileOf(hero.y), 3);
    if (row === null) continue;
    const [x, y] = [centreOf(column), row * TILE + self.halfHeight];
    if (
      !isClear(level, hero.x, hero.y, x, y) ||
      tilesUnder(level, self, x - self.x, y - self.y) & Tile.solid
    )
      continue;
    emit(world, { type: 'blink', x: self.x, y: self.y, dx: x - self.x, dy: y - self.y });
    stopAction(world, self);
    Object.assign(self, { x, y, vy: 0, push: 0, hanging: false, facing: opposite(side) });
    return true;
  }
  return false;
}

export const WEAK_TO_FIRE = times('damageTaken', 200, hitIs('fire'));

export const isBusy = (self: Enemy): boolean =>
  self.windup + self.lunge + self.blowsLeft > 0 || isHeld(self);

export const bothWays = (strike: Strike): Attack => [strike, reversed(strike)];

/** An answer to a ledge, and to a shot: one missile straight, and one lobbed over whatever is between. */
export const throws = (look: Look, details: Partial<Strike>): EnemyAction =>
  action({
    range: SIGHT.across,
    band: tiles(5),
    windup: 44,
    rest: 60,
    aim: 'free',
    attack: [
      shot(look, { speed: 240, ticks: 55, ...details }),
      shot(look, { fall: 16, ticks: 46, radius: tiles(0.4), ...details }),
    ],
  });

/** The cells of level ground in front of an enemy, up to the first wall, hazard or drop. */
export function groundAhead({ level }: World, self: Enemy, furthest: number): Cell[] {
  const cells: Cell[] = [];
  const { x, y } = cellOf(self);
  for (let out = 1; out <= furthest; out++) {
    if (safeLanding(level, x + out * self.facing, y, 0) === null) break;
    cells.push({ x: x + out * self.facing, y });
  }
  return cells;
}
