// A player who knows the secret: the expert bot, but for the secret's own steps.

import { atlasOf, nearestIn } from '../../src/bot/atlas.ts';
import { createBot } from '../../src/bot/bot.ts';
import { follow, isLeaping, startOf } from '../../src/bot/route-following.ts';
import { FAR_END } from '../../src/content/secret/depths.ts';
import { reflectionIn } from '../../src/content/secret/reflection.ts';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { cellOf, seconds } from '../../src/core/units.ts';
import { hasEffect } from '../../src/engine/actors/actor.ts';
import { mobilityOf } from '../../src/engine/actors/hero-turn.ts';
import { newEnemy } from '../../src/engine/actors/spawning.ts';
import { liftableBy, loadOf } from '../../src/engine/actors/throwing.ts';
import { restingCell } from '../../src/engine/navigation/resting.ts';
import { placeOf } from '../../src/physics/grid.ts';
import { isBeneath } from '../../src/run/route.ts';
import { usableHere } from '../../src/run/use.ts';

const PATIENCE = seconds(60);
const REPLAN_EVERY = 40;

/** Gives the buttons toward the nearest of some cells, or null if there is no way. */
function walker() {
  let [atlas, charted, progress, plannedAt] = [null, '', startOf(), -REPLAN_EVERY];
  return ({ level, levelDigest, tick, heroes: [hero] }, goals) => {
    const cell = restingCell(level, hero);
    if (cell && !isLeaping(progress) && tick >= plannedAt + REPLAN_EVERY) {
      const terrain = `${levelDigest} ${level.routeRevision}`;
      if (terrain !== charted) [atlas, charted] = [atlasOf(level, cell, false), terrain];
      const isGoal = ({ x, y }) => goals.find((goal) => goal.x === x && goal.y === y);
      const found = nearestIn(atlas, placeOf(level, cell), atlas.open, isGoal);
      if (!found) return null;
      [progress, plannedAt] = [startOf(found.route), tick];
    }
    return (atlas && follow(atlas.chart, level, progress, hero, mobilityOf(hero))) ?? 0;
  };
}

/** The bot fights only enemies, so it is shown one where the reflection stands. */
export function duellist(skill, seed) {
  const bot = createBot(skill, seed);
  const seen = newEnemy(0, 'dummy', { x: 0, y: 0 });
  return (world) => {
    const { id, x, y, hp, halfWidth, halfHeight } = world.heroes.at(-1);
    Object.assign(seen, { id, x, y, hp, halfWidth, halfHeight, sees: true });
    return bot({ ...world, enemies: [seen] });
  };
}

export function createSeeker(seed) {
  const [bot, duel, walkTo] = [createBot('expert', seed), duellist('expert', seed), walker()];
  const ticksSpent = {};
  const press = ({ held }) => Button.use & ~held;

  function earnKey(world, hero) {
    const altars = world.altars.filter(({ state }) => state === 'awake');
    const urns = world.props.filter(({ type }) => type === 'urn');
    if (altars.length === 0 || urns.length === 0 || world.enemies.some(({ sees }) => sees))
      return null;
    ticksSpent[world.depth] = (ticksSpent[world.depth] ?? 0) + 1;
    if (ticksSpent[world.depth] > PATIENCE) return null;
    const usable = usableHere(world, hero);
    if (usable === 'offering' || (usable === 'lift' && urns.includes(liftableBy(world, hero))))
      return press(hero);
    const buttons = walkTo(world, loadOf(world, hero) ? altars : urns.map(cellOf));
    if (buttons === null) ticksSpent[world.depth] = PATIENCE;
    return buttons;
  }

  function openDoor(world, hero) {
    if (hero.offer) return { verb: 'choose', option: 1 };
    if (usableHere(world, hero) === 'event') return press(hero);
    return buttonToward(world.event.x - cellOf(hero).x);
  }

  return (world) => {
    const [hero] = world.heroes;
    if (isBeneath(world))
      return reflectionIn(world) ? duel(world) : (walkTo(world, [FAR_END]) ?? 0);
    if (world.stage === 'shop' && hasEffect(hero, 'warmKey')) return openDoor(world, hero);
    const isLooking = !['coldKey', 'warmKey', 'expected'].some((id) => hasEffect(hero, id));
    return (isLooking && world.stage === 'floor' ? earnKey(world, hero) : null) ?? bot(world);
  };
}
