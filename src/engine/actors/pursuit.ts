// Enemies follow a hero by the heroes' own navigation, with those moves that they can make.

import type { Cell } from '../../core/units.ts';
import { centreOf, tileOf } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { cellAt, placeOf } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import type { Walker } from '../../physics/walker.ts';
import { copyOfWalker, FEEL, PLAIN_MOBILITY, walk, walkerAt } from '../../physics/walker.ts';
import { isLeap, MOVES } from '../navigation/moves.ts';
import { chartOf } from '../navigation/navigation.ts';
import type { Chart, Move } from '../navigation/plan.ts';
import { pilot, rehearse } from '../navigation/rehearsal.ts';
import { canRest, canStand, restingCell } from '../navigation/resting.ts';
import { nearest } from '../navigation/search.ts';
import type { Level } from '../terrain/level.ts';
import type { World } from '../world.ts';
import type { Enemy, Pursuit } from './enemy.ts';
import type { EnemyDefinition } from './enemy-definition.ts';
import { ENEMIES } from './enemy-definition.ts';

const REPLAN_EVERY = 20;
/** In ticks at the player's pace. It gives up on any longer way round. */
const LONGEST_WAY = 280;
const FURTHEST_BELOW = 8;

type Step = Pick<Pursuit, 'from' | 'move'>;

/** All that is known of one state of a level's terrain. It follows from the tiles alone, so is never saved. */
interface Knowledge {
  routeRevision: number;
  chart: Chart;
  /** The ledge that the chase leads to, and each answer so far, by kind of enemy and place. */
  goal: number;
  steps: Map<string, Step | null>;
}

const known = new WeakMap<Level, Knowledge>();

function knowledgeOf(level: Level): Knowledge {
  const { routeRevision } = level;
  if (known.get(level)?.routeRevision !== routeRevision)
    known.set(level, {
      routeRevision,
      chart: { ...chartOf(level, false, true), isForEnemies: true },
      goal: 0,
      steps: new Map(),
    });
  return known.get(level) as Knowledge;
}

function walkerFor({ x, y, halfWidth, halfHeight, grounded, riding, facing }: Enemy): Walker {
  return Object.assign(walkerAt({ x: 0, y: 0 }), {
    x,
    y,
    halfWidth,
    halfHeight,
    grounded,
    riding,
    facing,
  });
}

/** A copy, since the world must share nothing with a chart. */
function pursuitOf({ from, move }: Step, ticks: number, walker: Walker | null): Pursuit {
  const { kind, goal, runUp, delay, to } = move;
  return {
    from: { x: from.x, y: from.y },
    move: { kind, goal: { x: goal.x, y: goal.y }, runUp, delay, to, ticks },
    walker,
    age: 0,
  };
}

/** Sets `pursuit` to the next step toward where the player was last seen, if walking will not do. */
export function planPursuit(world: World, enemy: Enemy): void {
  if (!enemy.grounded || (world.tick + enemy.id) % REPLAN_EVERY !== 0) return;
  const step = nextStep(world.level, enemy, walkerFor(enemy));
  enemy.pursuit = step && pursuitOf(step, step.move.ticks, null);
}

function nextStep(level: Level, enemy: Enemy, walker: Walker): Step | null {
  const knowledge = knowledgeOf(level);
  const { grid, ledges } = knowledge.chart;
  const here = restingCell(grid, walker);
  const goal = ledgeUnder(grid, ledges, enemy.seenX, enemy.seenY);
  enemy.isStranded = false;
  if (!here || goal === 0 || ledges[placeOf(level, here)] === goal) return null;
  if (knowledge.goal !== goal) Object.assign(knowledge, { goal, steps: new Map() });
  const key = `${enemy.type} ${placeOf(level, here)} ${walker.climbing}`;
  if (!knowledge.steps.has(key))
    knowledge.steps.set(key, search(knowledge, here, ENEMIES[enemy.type], walker.climbing));
  const step = knowledge.steps.get(key) as Step | null;
  enemy.isStranded = step === null;
  return step;
}

/** The player may be overhanging its edge, or in the air above it. 0 where there is none. */
function ledgeUnder(level: Grid, ledges: Int32Array, x: number, y: number): number {
  const columns = [x, x - FEEL.halfWidth, x + FEEL.halfWidth - 1].map(tileOf);
  for (let row = tileOf(y); row >= Math.max(0, tileOf(y) - FURTHEST_BELOW); row--) {
    const column = columns.find((at) => canRest(level, at, row));
    if (column !== undefined) return ledges[placeOf(level, { x: column, y: row })] as number;
  }
  return 0;
}

/** The first move of the way that is no plain walk. From a ladder, even a walk is a step. */
function search(
  { chart, goal }: Knowledge,
  start: Cell,
  { agility }: EnemyDefinition,
  isClimbing: boolean,
): Step | null {
  const { grid, ledges } = chart;
  const isAble = (move: Move, from: Cell): boolean => {
    const to = cellAt(grid, move.to);
    const [rise, across] = [to.y - from.y, Math.abs(to.x - from.x)];
    if (!agility.climbs && !canStand(grid, to.x, to.y)) return false;
    return (
      MOVES[move.kind].suits?.(agility, rise, across) ??
      (rise <= agility.rise && across <= agility.gap + 1)
    );
  };
  const found = nearest(
    chart,
    placeOf(grid, start),
    (move, from, ticks) => (ticks < LONGEST_WAY && isAble(move, from) ? 0 : null),
    (_, place) => ledges[place] === goal || undefined,
  );
  let place = placeOf(grid, start);
  for (let move = found?.route.get(place); move; move = found?.route.get(place)) {
    if (move.kind !== 'walk' || isClimbing) return { from: cellAt(grid, place), move };
    place = move.to;
  }
  return null;
}

/** Begins the move, if with its own size it really ends on the right ledge. */
export function takeOff({ level }: World, enemy: Enemy, pursuit: Pursuit): void {
  enemy.x += sweepX(level, enemy, centreOf(pursuit.from.x) - enemy.x);
  begin(level, enemy, pursuit, walkerFor(enemy));
}

function begin(level: Level, enemy: Enemy, { from, move }: Step, walker: Walker): void {
  const { ledges } = knowledgeOf(level).chart;
  const landing = isLeap(move) ? rehearse(level, move, copyOfWalker(walker)) : null;
  const works =
    !isLeap(move) || (landing && ledges[placeOf(level, landing.cell)] === ledges[move.to]);
  const ticks = landing?.ticks ?? move.ticks;
  enemy.isStranded = !works;
  enemy.pursuit = works ? pursuitOf({ from, move }, ticks, walker) : null;
}

/** One tick of a move that is under way. Enemies take a ladder at half the player's speed. */
export function continueMove(world: World, enemy: Enemy, pursuit: Pursuit, walker: Walker): void {
  const { level } = world;
  if (walker.climbing && world.tick % 2 === 0) return;
  walk(
    level,
    walker,
    pilot(level, pursuit.move, walker, pursuit.age++, PLAIN_MOBILITY),
    PLAIN_MOBILITY,
  );
  const { x, y, vy, grounded, riding, facing } = walker;
  Object.assign(enemy, { x, y, vy, grounded, riding, facing });
  if (pursuit.age < pursuit.move.ticks) return;
  enemy.pursuit = null;
  const next = walker.climbing && nextStep(level, enemy, walker);
  if (next) begin(level, enemy, next, walker);
}
