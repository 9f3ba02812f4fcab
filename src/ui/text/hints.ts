// One short hint, the first time that each thing matters. Hints only read the world.

import { TOO_MANY_CARDS } from '../../content/boss/decision.ts';
import { bossRulesOf } from '../../content/enemies/bestiary.ts';
import { duration } from '../../content/figures.ts';
import { countOf } from '../../content/loot/bag.ts';
import { isPotion } from '../../content/loot/items.ts';
import { KEPT_WEAPON_IDS, SIDEARM } from '../../content/weapons/armoury.ts';
import { cellOf, seconds, tiles } from '../../core/units.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { bossIn, type World } from '../../engine/world.ts';
import { bodyOf } from '../../physics/body.ts';
import { bearsWeight, Tile, tileAt, tilesUnder } from '../../physics/grid.ts';

interface Hint {
  text: string;
  matters: (world: World) => boolean;
}

const WEAPON_KEYS = KEPT_WEAPON_IDS.map((id) => `{${id}}`);

function isNear({ level, player }: World, kind: number, reach: number): boolean {
  const { x, y } = player;
  const around = bodyOf({ x, y, halfWidth: tiles(reach), halfHeight: tiles(reach / 3) });
  return (tilesUnder(level, around) & kind) !== 0;
}

/** The more urgent come first. */
export const HINTS: readonly Hint[] = [
  {
    text: `Each attack, hit or miss, and each potion is a card. Play just ${TOO_MANY_CARDS - 1} a turn.`,
    matters: (world) =>
      world.enemies.some(
        ({ fight, type }) => fight && fight.turn > 0 && bossRulesOf(type)?.countsCards,
      ),
  },
  {
    text: 'It shows its intent first. Leave the cells marked x before the bar fills.',
    matters: (world) => bossIn(world)?.fight?.intent?.move === 'attack',
  },
  {
    text: 'You are hurt: {health} drinks a health potion.',
    matters: ({ player }) => player.hp * 2 < player.maxHp && countOf(player.bag, 'health') > 0,
  },
  {
    text: '{light} attacks. A ! means it is about to strike: step away, or dash with {dash}.',
    matters: ({ enemies }) => enemies.some(({ sees }) => sees),
  },
  {
    text: 'Spikes ^^ and pools ~~ hurt. Move, then {jump}, to jump across.',
    matters: (world) => isNear(world, Tile.hazard, 7),
  },
  {
    text: 'A ladder: {up} and {down} climb it.',
    matters: (world) => isNear(world, Tile.ladder, 2),
  },
  {
    text: '{down} drops through a platform. You can jump up through one, too.',
    matters: ({ level, player }) => {
      const { x, y } = cellOf(player);
      return (
        player.grounded &&
        tileAt(level, x, y - 1) === Tile.platform &&
        !bearsWeight(level, x, y - 2)
      );
    },
  },
  {
    text: 'Potions wait on keys {health} to {resistance}. {bag} opens the bag.',
    matters: ({ player }) => player.bag.some(({ item }) => isPotion(item)),
  },
  {
    text: `{shield} raises the shield: no damage for ${duration(EFFECTS.shield.lasts)}.`,
    matters: ({ player }) => countOf(player.bag, 'shield') > 0,
  },
  {
    text: '{throw} throws a dagger, whatever is in your hand.',
    matters: ({ player }) => countOf(player.bag, SIDEARM) > 0,
  },
  {
    text: '{heavy} is now a heavy attack: it interrupts, and breaks guards.',
    matters: ({ player }) => player.upgrades.length > 0,
  },
  {
    text: `${WEAPON_KEYS.slice(0, -1).join(', ')} and ${WEAPON_KEYS.at(-1)} switch weapon. {inspect} tells you what things are.`,
    matters: ({ player }) => player.kills >= 3,
  },
  {
    text: 'Lost? {map} shows what you have seen. The exit looks like >>',
    matters: ({ tick, stage }) => tick > seconds(60) && stage === 'floor',
  },
];

export function goalOf({ stage, level }: World): string {
  if (stage === 'custom' && level.exits.length === 0) return 'This map has no exit. Look around.';
  return stage === 'custom'
    ? 'Find the exit >> and press {use}.'
    : 'Find the exit >> of each floor. Vitium waits at depth 9.';
}
