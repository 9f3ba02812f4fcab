// The line above the world: how the player is, and where.

import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { effectsOfKind } from '../../engine/effects/holding.ts';
import type { World } from '../../engine/world.ts';
import { bold, type Span } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Ink } from '../palette.ts';
import { clockTime, readableSeed, roman, wholeSeconds } from '../text/wording.ts';
import { friendPart } from './friend.ts';
import { bar, onRight, type Part, words } from './line.ts';

const HEALTH = { width: 16, ink: 0xc83840, low: 0.3 };
const SHOWN_KINDS = ['status', 'potion', 'omen'];

/** `target` is the enemy that was struck last. */
export function topLine(
  world: World,
  hero: Hero,
  target: Enemy | undefined,
  wayToExit: string,
): Part[] {
  const { level, seed } = world;
  const share = hero.hp / hero.maxHp;
  const healthInk = share < HEALTH.low ? Ink.danger : HEALTH.ink;
  const place: Span = [level.name, Ink.dim];
  const vices = effectsOfKind(hero, 'vice').length;
  return [
    { wordings: [bar(share, HEALTH.width, healthInk, ` HP ${hero.hp}/${hero.maxHp} `)] },
    words(bold(Ink.gold), `$${hero.gold}`),
    friendPart(world, hero),
    ...statusesOf(hero),
    words(bold(Ink.shield), hero.armour > 0 ? `Armour ${hero.armour}` : ''),
    onRight(words(bold(Ink.exit), wayToExit)),
    onRight(words(Ink.text, level.chapter ? clockTime(world.tick) : '')),
    onRight({ wordings: [[place], [place, [`  Seed ${readableSeed(seed)}`, Ink.faint]]] }),
    words(Ink.dim, '', vices > 0 ? `Vice ${vices}` : ''),
    onRight(target ? healthOf(target) : words(Ink.dim)),
  ];
}

function statusesOf({ effects }: Hero): Part[] {
  const working = effects.filter(
    ({ id }) => SHOWN_KINDS.includes(EFFECTS[id].kind) && !EFFECTS[id].isTimer,
  );
  return working.map(({ id, level, ticks }) => {
    const { name, kind, look, stacks } = EFFECTS[id];
    const isPotion = kind === 'potion';
    const strength = isPotion ? ` ${roman(level)}` : level > 1 || stacks > 1 ? ` x${level}` : '';
    const time = ticks > 0 ? ` ${wholeSeconds(ticks)}` : '';
    return words(bold(look?.colour ?? Ink.text), name, name + strength + time);
  });
}

function healthOf({ type, hp, maxHp }: Enemy): Part {
  const { name, look } = ENEMIES[type];
  const health = bar(hp / maxHp, 8, dimmed(look.colour, 0.6));
  return { wordings: [[], [[`${name} `, look.colour], ...health, [` ${hp}`, Ink.text]]] };
}
