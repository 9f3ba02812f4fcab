// One short hint, the first time that each thing matters. Hints only read the world.

import { bossOf } from '../../content/bosses/boss.ts';
import { furyOf } from '../../content/bosses/fury.ts';
import { isSilenced } from '../../content/bosses/vitium/turns/cards.ts';
import { TOO_MANY_CARDS } from '../../content/bosses/vitium/turns/decision.ts';
import { fightOf } from '../../content/bosses/vitium/turns/state.ts';
import { BOSS_IDS } from '../../content/enemies/bestiary.ts';
import { countOf } from '../../content/loot/bag.ts';
import { isPotion } from '../../content/loot/items.ts';
import { STAPLE_POTION } from '../../content/loot/potions.ts';
import { duration } from '../../content/number-words.ts';
import { SHIELD_HITS } from '../../content/statuses/charges.ts';
import { sidearmOf } from '../../content/weapons/equipment.ts';
import { canPogoWith } from '../../content/weapons/handling.ts';
import { cellOf, isWithin, seconds, tiles } from '../../core/units.ts';
import { NOBODY } from '../../engine/actors/actor.ts';
import { friendAtHand } from '../../engine/actors/boosting.ts';
import { ENEMIES, isBoss } from '../../engine/actors/enemy-definition.ts';
import { liftableBy } from '../../engine/actors/throwing.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { bearsWeight, isSolid, Tile, tileAt } from '../../physics/grid.ts';
import { LAST_DEPTH } from '../../run/route.ts';
import type { Hint, Perspective } from './first-sights.ts';
import { FIRST_SIGHTS } from './first-sights.ts';

/** Further than an enemy sees, so that there is time to read. */
const ENEMY_AHEAD = { across: tiles(20), up: tiles(7) };

function isInSight(
  { world: { level }, hero, sight }: Perspective,
  kind: number,
  reach: number,
): boolean {
  const { x, y } = cellOf(hero);
  for (let up = -Math.ceil(reach / 3); up <= reach / 3; up++) {
    for (let across = -reach; across <= reach; across++)
      if (tileAt(level, x + across, y + up) & kind && sight.seesTile(x + across, y + up))
        return true;
  }
  return false;
}

/** In tiles: the widest shaft that kicks climb, a height that no jump reaches, and the gaps that take a dash-jump. */
const SHAFT = { width: 4, rows: [3, 4, 5] };
const LONG_GAP = { least: 7, most: 10 };

function isUnderShaft({ world: { level }, hero }: Perspective): boolean {
  const { x, y } = cellOf(hero);
  const roomToward = (side: number, row: number): number => {
    let room = 0;
    while (room <= SHAFT.width && !isSolid(level, x + side * room, row)) room++;
    return room;
  };
  return SHAFT.rows.every((up) => {
    const width = roomToward(-1, y + up) + roomToward(1, y + up) - 1;
    return width > 1 && width <= SHAFT.width && !(tileAt(level, x, y + up) & Tile.ladder);
  });
}

function facesLongGap({ world: { level }, hero }: Perspective): boolean {
  const { x, y } = cellOf(hero);
  const isOpen = (out: number): boolean =>
    !isSolid(level, x + out * hero.facing, y) && !bearsWeight(level, x + out * hero.facing, y - 1);
  const edge = [1, 2, 3, 4].find(isOpen);
  if (!hero.grounded || !edge) return false;
  let width = 0;
  while (width <= LONG_GAP.most && isOpen(edge + width)) width++;
  const hasFarSide = !isSolid(level, x + (edge + width) * hero.facing, y);
  return hasFarSide && width >= LONG_GAP.least && width <= LONG_GAP.most;
}

/** Rows under the hero's feet. */
const CLIFF = [1, 2, 3, 4, 5];

function facesCliff({ world: { level }, hero }: Perspective): boolean {
  const { x, y } = cellOf(hero);
  const isEdge = (column: number): boolean =>
    CLIFF.every(
      (down) =>
        isSolid(level, column, y - down) && tileAt(level, column + hero.facing, y - down) === 0,
    );
  return [0, 1, 2].some((out) => isEdge(x + out * hero.facing));
}

export const isFighting = ({ enemies }: World): boolean =>
  enemies.some((enemy) => isBoss(enemy) || (enemy.sees && ENEMIES[enemy.type].action));

const hasMetBoss = ({ world: { enemies }, sight }: Perspective): boolean =>
  enemies.some((enemy) => isBoss(enemy) && sight.knowsOf(enemy));

const hasMet = ({ world: { enemies, props }, sight }: Perspective, id: EnemyId): boolean =>
  [...enemies, ...props].some((one) => one.type === id && sight.knowsOf(one));

function hintsOfBoss(id: EnemyId): Hint[] {
  const { hint } = bossOf(id);
  if (!hint) return [];
  const matters = (around: Perspective): boolean =>
    hasMet(around, id) && (!hint.waitsFor || hasMet(around, hint.waitsFor));
  return [{ text: hint.text, matters, isForFights: true }];
}

/** The more urgent come first. */
export const HINTS: readonly Hint[] = [
  ...BOSS_IDS.flatMap(hintsOfBoss),
  {
    text: 'A boss names each attack, and its damage. Leave the red cells before it lands.',
    matters: hasMetBoss,
    isForFights: true,
  },
  {
    text: 'Furious: each attack that hits you makes the next harder. Each dodge calms it.',
    matters: ({ world: { enemies } }) => enemies.some((enemy) => furyOf(enemy) > 0),
    isForFights: true,
  },
  {
    text: `${TOO_MANY_CARDS} attacks or potions in one of its turns provoke Silence.`,
    matters: ({ world: { enemies } }) =>
      enemies.some((enemy) => (fightOf(enemy)?.cards ?? 0) >= TOO_MANY_CARDS - 1),
    isForFights: true,
  },
  {
    text: 'Silenced? Lifting and throwing are not actions: {use} lifts a stone, and throws it.',
    matters: ({ world, hero }) => isSilenced(world, hero),
    isForFights: true,
  },
  {
    text: 'You are hurt. {item} drinks a health potion, once {nextItem} has put it on the bottom line.',
    matters: ({ hero }) => hero.hp * 5 < hero.maxHp * 3 && countOf(hero.bag, STAPLE_POTION) > 0,
    isForFights: true,
  },
  {
    text: '{light} attacks. An enemy shows ! before it strikes: step away, or dash with {dash}.',
    matters: ({ world: { enemies }, hero, sight }) =>
      enemies.some(
        (enemy) =>
          ENEMIES[enemy.type].action &&
          isWithin(ENEMY_AHEAD, enemy.x - hero.x, enemy.y - hero.y) &&
          sight.sees(enemy),
      ),
    isForFights: true,
  },
  {
    text: '{use} or {light} throws it where you aim. {down} and {use} set it down.',
    matters: ({ hero }) => hero.load !== NOBODY,
    isForFights: true,
  },
  {
    text: 'Spikes ^^ and pools ~~ hurt. Move, then {jump}, to jump across.',
    matters: (around) => isInSight(around, Tile.hazard, 14),
  },
  ...FIRST_SIGHTS,
  {
    text: 'A ladder: {up} and {down} climb it.',
    matters: (around) => isInSight(around, Tile.ladder, 8),
  },
  {
    text: '{down} drops through a platform. You can jump up through one, too.',
    matters: (around) => isInSight(around, Tile.platform, 5),
  },
  {
    text: 'A shaft: jump, then press {jump} at each wall to kick your way up.',
    matters: isUnderShaft,
  },
  {
    text: 'As you fall, hold toward a wall to slide down it slowly.',
    matters: facesCliff,
  },
  {
    text: 'Too far to jump? Dash with {dash}, and at once press {jump}.',
    matters: facesLongGap,
  },
  {
    text: 'In the air, {down} and {light} bounce your blade off spikes and enemies.',
    matters: (around) => canPogoWith(around.hero) && isInSight(around, Tile.springy, 5),
  },
  {
    text: '{use} lifts this, to throw. A stunned or frozen enemy lifts too.',
    matters: ({ world, hero }) => liftableBy(world, hero) !== undefined,
  },
  {
    text: '{use} lifts your friend, to throw. You can bounce your blade off them, too.',
    matters: ({ world, hero }) => friendAtHand(world, hero) !== undefined,
  },
  {
    text: 'Each of you has a pick at an altar, and a shelf at the shop.',
    matters: ({ world, sight }) =>
      world.pair !== undefined && world.altars.some((altar) => sight.seesTile(altar.x, altar.y)),
  },
  {
    text: 'A whip pulls enemies to you, and you to a ring () or to what is too heavy.',
    matters: ({ hero }) => hero.weapon === 'whip',
  },
  {
    text: '{item} uses the item on the bottom line, and {nextItem} chooses another. {bag} opens the bag.',
    matters: ({ hero }) => hero.bag.some(({ item }) => isPotion(item)),
  },
  {
    text: `A shield is an item too: it stops ${SHIELD_HITS} hits within ${duration(EFFECTS.shield.lasts)}.`,
    matters: ({ hero }) => countOf(hero.bag, 'shield') > 0,
  },
  {
    text: 'Choose it with {nextItem}, and {item} throws it, whatever is in your hand.',
    matters: ({ hero }) => countOf(hero.bag, sidearmOf(hero)) > 0,
  },
  {
    text: '{heavy} is now a heavy attack: it takes poise, and so staggers.',
    matters: ({ hero }) => hero.upgrades.length > 0,
  },
  {
    text: '{next} takes your next weapon. {inspect} tells you what things are.',
    matters: ({ hero }) => hero.kills >= 3,
  },
  {
    text: 'Lost? {map} shows what you have seen. The exit looks like >>',
    matters: ({ world, sight }) => sight.explored.ticks > seconds(45) && world.stage === 'floor',
  },
];

export function goalOf({ stage, level }: World): string {
  if (stage === 'custom' && level.exits.length === 0) return 'This map has no exit. Look around.';
  return stage === 'custom'
    ? 'Find the exit >> and press {use}.'
    : `Find the exit >> of each floor. Vitium waits at depth ${LAST_DEPTH}.`;
}
