// One enemy in a plain room, against a hero with the gear of the depth at which it is first met.

import { ENEMY_IDS } from '../../src/content/enemies/bestiary.ts';
import * as catacombs from '../../src/content/enemies/catacombs.ts';
import * as furnace from '../../src/content/enemies/furnace.ts';
import * as rime from '../../src/content/enemies/rime.ts';
import { KEPT_WEAPON_IDS } from '../../src/content/weapons/armoury.ts';
import { heldWeaponHit } from '../../src/content/weapons/equipment.ts';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { ENEMIES, isBoss } from '../../src/engine/actors/enemy-definition.ts';
import { step } from '../../src/run/step.ts';
import { prepared } from '../support/play.ts';

export const FOES = ENEMY_IDS.filter((type) => ENEMIES[type].action && !isBoss({ type }));

const AIR = `#${'.'.repeat(58)}#`;
const ROOM = [
  '#'.repeat(60),
  ...Array(5).fill(AIR),
  `#${'.'.repeat(19)}@`.padEnd(59, '.').concat('#'),
  '#'.repeat(60),
].join('\n');
const HEIGHTS = { hangs: 5, flies: 3 };
const HEALTH = 1000;
const LONGEST = 1800;
/** A fight goes on for so many ticks after the last death, for what the dead leave behind. */
const AFTERMATH = 90;

function tierOf(id) {
  if (id in catacombs || id === 'rival') return 1;
  return id in furnace || id in rime ? 3 : 2;
}

function faceOff(id, weapon, distance) {
  const tier = tierOf(id);
  const gear = `give ${weapon} ${tier}; weapon ${weapon}; ${tier > 1 ? `upgrade ${weapon}` : ''}`;
  const place = `${distance} ${HEIGHTS[ENEMIES[id].moves] ?? 0}`;
  return prepared(`${gear}; hp ${HEALTH}; spawn ${id} ${place}`, ROOM);
}

/** `play` gives each tick's buttons. The enemy starts just out of sight. */
export function duel(id, weapon, play) {
  const { world, player } = faceOff(id, weapon, 13);
  const [enemy] = world.enemies;
  let ticks = 0;
  while (world.outcome === 'playing' && ticks < LONGEST && world.tick < ticks + AFTERMATH) {
    step(world, play(world, player, enemy));
    if (world.enemies.length > 0) ticks = world.tick;
  }
  return { isWon: world.enemies.length === 0, damage: HEALTH - player.hp };
}

/** How near the holder of a weapon walks, in thousandths of a tile. */
const NEAR = { spear: 2800, whip: 3500, bow: 6000, crossbow: 6000, staff: 6000 };

/** Walks up to the nearest enemy, faces it, and holds one key. */
export const heldKey = (button) => (world, hero) => {
  const [nearest] = world.enemies
    .map(({ x }) => x - hero.x)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  if (nearest === undefined) return 0;
  const walks = Math.abs(nearest) > (NEAR[hero.weapon] ?? 1800) || nearest * hero.facing < 0;
  return Button[button] | (walks ? buttonToward(Math.sign(nearest)) : 0);
};

/** Each weapon and key that beats a kind without a scratch. The first zone has no heavy attacks. */
export const lazyWinsOver = (id) =>
  KEPT_WEAPON_IDS.flatMap((weapon) =>
    (tierOf(id) > 1 ? ['light', 'heavy'] : ['light'])
      .filter((button) => {
        const { isWon, damage } = duel(id, weapon, heldKey(button));
        return isWon && damage === 0;
      })
      .map((button) => `${weapon} ${button}`),
  );

/**
 * Meets one string with a sword, from so many tiles, and then goes in for a blow. Each reply is a
 * script for one wind-up, begun with so many ticks of that to go. `in` and `out` are directions.
 */
export function exchange(id, distance, replies) {
  const { world, player, run } = faceOff(id, 'sword', distance);
  const [enemy] = world.enemies;
  let [begun, strongest] = [0, 0];
  const note = (events) => {
    for (const { type, id: who, by, damage } of events) {
      if (who === enemy.id && type === 'windup') begun++;
      if (who === enemy.id && type === 'hit' && by === 'sword')
        strongest = Math.max(strongest, damage);
    }
  };
  for (const [index, [left, script]] of replies.entries()) {
    const isDue = () => begun > index + 1 || (begun > index && enemy.windup <= left);
    while (!isDue() && enemy.hp > 0 && world.tick < LONGEST) run('wait', note);
    const ways = enemy.x > player.x ? { in: 'right', out: 'left' } : { in: 'left', out: 'right' };
    run(
      script.replace(/\b(in|out)\b/g, (way) => ways[way]),
      note,
    );
  }
  const isOver = () => !world.hitboxes.some(({ owner }) => owner === enemy.id);
  while (!isOver() && enemy.blowsLeft === 0 && begun <= replies.length) run('wait', note);
  const full = heldWeaponHit(player).amount;
  while (strongest < full && begun <= replies.length && world.tick < LONGEST) {
    const isNear = Math.abs(enemy.x - player.x) < 2500;
    note(step(world, heldKey('light')(world, player) & ~(isNear ? 0 : Button.light)));
  }
  return { damage: HEALTH - player.hp, isOpened: strongest >= full };
}
