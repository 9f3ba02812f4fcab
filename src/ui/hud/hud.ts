// The rows above the world, and the line of keys below it.

import { countOf } from '../../content/loot/bag.ts';
import { buffsOf } from '../../content/loot/drinking.ts';
import { POTIONS } from '../../content/loot/potions.ts';
import { ticksLeftOf } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Player } from '../../engine/actors/player.ts';
import type { World } from '../../engine/world.ts';
import { bold, type Canvas, type Span, widthOf } from '../canvas.ts';
import { type Bindings, keyFor, withKeys } from '../input/keys.ts';
import { Ink, inkOf } from '../palette.ts';
import { readableSeed, roman, shortened, wholeSeconds } from '../text/wording.ts';

export const HUD_ROWS = { above: 2, below: 3 } as const;

/** Any share above nothing fills at least one cell. */
export function bar(share: number, width: number, ink: number): Span[] {
  const filled = Math.max(0, Math.min(width, Math.ceil(share * width)));
  return [
    ['█'.repeat(filled), ink],
    ['░'.repeat(width - filled), Ink.faint],
  ];
}

export const rightAligned = (canvas: Canvas, row: number, spans: readonly Span[]): number =>
  canvas.spans(canvas.width - 1 - widthOf(spans), row, spans);

export function drawVitals(
  canvas: Canvas,
  world: World,
  target: Enemy | undefined,
  keys: Bindings,
): void {
  const { player } = world;
  canvas.clearRows(0, HUD_ROWS.above, Ink.black);
  const healthInk = player.hp * 10 < player.maxHp * 3 ? Ink.danger : Ink.health;
  const end = canvas.spans(1, 0, [
    ['HP ', Ink.text],
    ...bar(player.hp / player.maxHp, canvas.width >= 80 ? 20 : 10, healthInk),
    [` ${player.hp}/${player.maxHp}`, bold(Ink.text)],
    [`  $${player.gold}`, bold(Ink.gold)],
  ]);
  const room = canvas.width - end - 3;
  const seed = `  Seed ${shortened(readableSeed(world.seed), Math.max(8, room - world.level.name.length - 7))}`;
  rightAligned(canvas, 0, [
    [shortened(world.level.name, room - seed.length), Ink.text],
    [seed, Ink.dim],
  ]);

  const used = canvas.spans(1, 1, statusOf(player, keys));
  if (!target) return;
  const foe: Span[] = [
    [`${ENEMIES[target.type].name} `, ENEMIES[target.type].colour],
    ...bar(target.hp / target.maxHp, 8, Ink.fire),
    [` ${target.hp}`, Ink.text],
  ];
  if (used + widthOf(foe) < canvas.width) rightAligned(canvas, 1, foe);
}

/** What is working on the player comes first, so that it is the last to be cut off. */
function statusOf(player: Player, keys: Bindings): Span[] {
  const buffs = buffsOf(player);
  const spans: Span[] = [];
  const add = (text: string, ink: number): void => void spans.push([`${text}  `, ink]);
  const crowded = buffs.length > 2;
  if (ticksLeftOf(player, 'shield') > 0)
    add(`Shielded ${wholeSeconds(ticksLeftOf(player, 'shield'))}`, bold(Ink.shield));
  if (ticksLeftOf(player, 'vanish') > 0)
    add(`Invisible ${wholeSeconds(ticksLeftOf(player, 'vanish'))}`, bold(Ink.magic));
  if (ticksLeftOf(player, 'lastStand') > 0)
    add(`Last Stand ${wholeSeconds(ticksLeftOf(player, 'lastStand'))}`, bold(Ink.fire));
  for (const { potion, tier, ticks } of buffs) {
    const { name } = POTIONS[potion];
    add(
      `${crowded ? name.slice(0, 3) : name} ${roman(tier)} ${wholeSeconds(ticks)}`,
      inkOf(potion),
    );
  }
  const shields = countOf(player.bag, 'shield');
  add(`${keyFor(keys, 'shield')} Shield x${shields}`, shields > 0 ? Ink.shield : Ink.faint);
  const wait = ticksLeftOf(player, 'vanishCooldown');
  const vanish = `${keyFor(keys, 'vanish')} Vanish ${wait > 0 ? wholeSeconds(wait) : 'ready'}`;
  if (ticksLeftOf(player, 'vanish') === 0) add(vanish, wait > 0 ? Ink.faint : Ink.magic);
  return spans;
}

/** Pairs of a key and what it does, parted by commas: the key is all up to the first space. */
export function keyLine(text: string): Span[] {
  return text.split(', ').flatMap((pair): Span[] => [
    [pair.replace(/ .*/, ''), bold(Ink.text)],
    [`${pair.replace(/^\S*/, '')}  `, Ink.dim],
  ]);
}

/** The keys that are always in view. The heavy attack joins them once it is unlocked. */
export function playKeys(keys: Bindings, player: Player, waits: boolean): Span[] {
  const hasHeavy = player.upgrades.includes(player.weapon);
  const pairs = [
    '{left}/{right} move, {jump} jump, {light} attack',
    hasHeavy && '{heavy} heavy',
    '{dash} dash',
    waits && '{wait} wait',
    '{use} use, {bag} bag',
    !(hasHeavy && waits) && '{map} map',
    '{help} help',
  ];
  return keyLine(withKeys(keys, pairs.filter(Boolean).join(', ')));
}
