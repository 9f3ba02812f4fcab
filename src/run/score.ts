// The score: depth, speed, risk and unhurt fights. It watches the events, and changes no play.

import { percent, seconds, TICKS_PER_SECOND } from '../core/units.ts';
import { Team } from '../engine/actors/actor.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { bossIn } from '../engine/encounters/members.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Location } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import { isBeneath } from './route.ts';

const POINTS = {
  depth: 1000,
  win: 5000,
  secret: 8000,
  second: 4,
  omen: 500,
  altar: 150,
  kill: 25,
  boss: 1000,
};
/** In percent of all the rest, for each level. */
const VICE_BONUS = 25;
const PAR = seconds(180);
/** A fight is over when no one has been hit for this long, and no boss stands. */
const LULL = seconds(5);

/** `killsBefore` is the heroes' count before the step that gave these events. */
export function keepScore(world: World, events: readonly GameEvent[], killsBefore: number): void {
  const { tally, route } = world;
  for (const event of events) {
    if (event.type === 'hit' || event.type === 'kill') noteBlow(world, event, killsBefore);
    else if (event.type === 'altar' && world.stage === 'floor') tally.risk += POINTS.altar;
    else if (event.type === 'floor') leave(world, route.at(-2));
    else if (event.type === 'won') leave(world, route.at(-1));
  }
  if (tally.bout && world.tick - tally.bout.lastHitAt >= LULL && !bossIn(world)) endBout(world);
}

function noteBlow(
  { tally, tick, heroes }: World,
  event: Extract<GameEvent, { target: unknown }>,
  killsBefore: number,
): void {
  tally.bout ??= { killsBefore, lastHitAt: tick, bosses: 0, isHurt: false };
  tally.bout.lastHitAt = tick;
  // A price that is paid in health is no wound.
  if (heroes.some(({ id, team }) => id === event.id && team === Team.heroes))
    tally.bout.isHurt ||= !('tags' in event && event.tags.includes('cost'));
  else if (event.type === 'kill' && event.target !== 'player' && ENEMIES[event.target].encounter)
    tally.bout.bosses++;
}

/** Those of a partner who is away count, or their coming back would seem to be so many new ones. */
export const killsIn = ({ heroes, pair }: World): number =>
  heroes.reduce((total, { kills }) => total + kills, pair?.absence?.hero.kills ?? 0);

function endBout(world: World): void {
  const { tally } = world;
  const { bout } = tally;
  if (bout && !bout.isHurt)
    tally.unhurt +=
      POINTS.kill * Math.max(0, killsIn(world) - bout.killsBefore) + POINTS.boss * bout.bosses;
  tally.bout = null;
}

/** No one is hurried through a shop. */
function leave(world: World, left: Location | undefined): void {
  const { tally, tick } = world;
  const spare = Math.floor((PAR - (tick - tally.enteredAt)) / TICKS_PER_SECOND);
  if (left && left.stage !== 'shop') tally.speed += POINTS.second * Math.max(0, spare);
  if (left?.omen) tally.risk += POINTS.omen;
  tally.enteredAt = tick;
  endBout(world);
}

export type Points = Record<'depth' | 'speed' | 'risk' | 'unhurt' | 'vice' | 'total', number>;

export function pointsOf(world: World): Points {
  const { speed, risk, unhurt } = world.tally;
  const depth =
    POINTS.depth * (world.depth - 1) +
    (world.outcome === 'won' ? POINTS.win + (isBeneath(world) ? POINTS.secret : 0) : 0);
  const earned = depth + speed + risk + unhurt;
  const vice = percent(earned, VICE_BONUS * world.vice);
  return { depth, speed, risk, unhurt, vice, total: earned + vice };
}
