// The rows above and below the world.
import { ENEMIES } from '../enemies/bestiary.ts';
import type { Enemy } from '../enemies/enemy.ts';
import { type Player, tierOf } from '../game/player.ts';
import { weaponDamage } from '../game/stats.ts';
import type { World } from '../game/world.ts';
import { countOf } from '../loot/bag.ts';
import { POTION_IDS, POTIONS } from '../loot/potions.ts';
import { isThrown, WEAPON_IDS, WEAPONS, type WeaponId } from '../weapons/armoury.ts';
import { bold, type Canvas, type Span, widthOf } from './canvas.ts';
import { type Bindings, keyFor, withKeys } from './keys.ts';
import { Ink, inkOf } from './palette.ts';
import { roman, shortened, wholeSeconds } from './wording.ts';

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
  const end = canvas.spans(1, 0, [
    ['HP ', Ink.text],
    ...bar(
      player.hp / player.maxHp,
      canvas.width >= 80 ? 20 : 10,
      player.hp * 10 < player.maxHp * 3 ? Ink.danger : Ink.health,
    ),
    [` ${player.hp}/${player.maxHp}`, bold(Ink.text)],
    [`  $${player.gold}`, bold(Ink.gold)],
  ]);
  const room = canvas.width - end - 3;
  const seed = `  Seed ${shortened(world.seed, Math.max(8, room - world.level.name.length - 7))}`;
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
  const { timers, buffs } = player;
  const spans: Span[] = [];
  const add = (text: string, ink: number): void => void spans.push([`${text}  `, ink]);
  const crowded = buffs.length > 2;
  if (timers.shield > 0) add(`Shielded ${wholeSeconds(timers.shield)}`, bold(Ink.shield));
  if (timers.vanish > 0) add(`Invisible ${wholeSeconds(timers.vanish)}`, bold(Ink.magic));
  if (timers.lastStand > 0) add(`Last Stand ${wholeSeconds(timers.lastStand)}`, bold(Ink.fire));
  for (const { potion, tier, ticks } of buffs) {
    add(
      `${POTIONS[potion].name.slice(0, crowded ? 3 : undefined)} ${roman(tier)} ${wholeSeconds(ticks)}`,
      inkOf(potion),
    );
  }
  const shields = countOf(player.bag, 'shield');
  add(`${keyFor(keys, 'shield')} Shield x${shields}`, shields > 0 ? Ink.shield : Ink.faint);
  const wait = timers.vanishCooldown;
  if (timers.vanish === 0)
    add(
      `${keyFor(keys, 'vanish')} Vanish ${wait > 0 ? wholeSeconds(wait) : 'ready'}`,
      wait > 0 ? Ink.faint : Ink.magic,
    );
  return spans;
}

function weaponSlot(player: Player, weapon: WeaponId, keys: Bindings, gap: string): Span[] {
  const tier = tierOf(player, weapon);
  const held = player.weapon === weapon;
  const name = `${WEAPONS[weapon].name}${tier ? ` ${roman(tier)}` : ''}${player.upgrades.includes(weapon) ? '+' : ''}`;
  const count = isThrown(weapon) && tier ? ` x${countOf(player.bag, weapon)}` : '';
  const text = held ? `[${name}${count} ${weaponDamage(player, weapon)} dmg]` : `${name}${count}`;
  return [
    [`${keyFor(keys, weapon)} `, Ink.faint],
    [`${text}${gap}`, held ? bold(Ink.gold) : tier ? Ink.text : Ink.faint],
  ];
}

export function drawHotbar(canvas: Canvas, row: number, player: Player, keys: Bindings): void {
  const weapons = (gap: string): Span[] =>
    WEAPON_IDS.flatMap((weapon) => weaponSlot(player, weapon, keys, gap));
  const potions = (named: boolean, all: boolean): Span[] =>
    POTION_IDS.flatMap((potion): Span[] => {
      const count = countOf(player.bag, potion);
      if (count === 0 && !all) return [];
      return [
        [` ${keyFor(keys, potion)}`, Ink.faint],
        [
          named ? ` ${POTION_TAGS[potion]} x${count}` : `!x${count}`,
          count > 0 ? bold(inkOf(potion)) : Ink.faint,
        ],
      ];
    });
  const roomiestFirst = [
    [...weapons('  '), ...potions(true, true)],
    [...weapons('  '), ...potions(true, false)],
    [...weapons(' '), ...potions(true, false)],
  ];
  const fitting = roomiestFirst.find((spans) => widthOf(spans) < canvas.width);
  canvas.spans(1, row, fitting ?? [...weapons(' '), ...potions(false, false)]);
}

const POTION_TAGS = {
  health: 'Heal',
  damage: 'Dmg',
  speed: 'Spd',
  regeneration: 'Regen',
  resistance: 'Res',
} as const;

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
