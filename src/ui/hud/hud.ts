// The rows above the world.

import { countOf } from '../../content/loot/bag.ts';
import { HAUNT, hauntersIn, survivorsIn } from '../../content/statuses/haunting.ts';
import { ticksLeftOf } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import { effectsOfKind } from '../../engine/effects/holding.ts';
import type { Colour } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import { bold, type Canvas, type Span, widthOf } from '../canvas.ts';
import { dimmed, FILLED } from '../colour.ts';
import { type Bindings, keyFor } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import { readableSeed, roman, shortened, wholeSeconds } from '../text/wording.ts';

export const HUD_ROWS = { above: 2, below: 3 } as const;

const TRACK = 0.24;
const HEALTH_BAR = 0xc83840;

/** Any share above nothing fills at least one cell. It is ASCII, since blocks may be two cells wide. */
export function bar(share: number, width: number, ink: Colour): Span[] {
  const filled = Math.max(0, Math.min(width, Math.ceil(share * width)));
  return [
    ['#'.repeat(filled), ink | FILLED],
    ['.'.repeat(width - filled), dimmed(ink, TRACK) | FILLED],
  ];
}

export const rightAligned = (
  canvas: Canvas,
  row: number,
  spans: readonly Span[],
  background?: Colour,
): number => canvas.spans(canvas.width - 1 - widthOf(spans), row, spans, background);

export function drawVitals(
  canvas: Canvas,
  world: World,
  target: Enemy | undefined,
  wayToExit: string,
  keys: Bindings,
): void {
  const [player] = world.heroes;
  canvas.clearRows(0, HUD_ROWS.above, Ink.black);
  const healthInk = player.hp * 10 < player.maxHp * 3 ? Ink.danger : HEALTH_BAR;
  const end = canvas.spans(1, 0, [
    ['HP ', Ink.text],
    ...bar(player.hp / player.maxHp, canvas.width >= 80 ? 20 : 10, healthInk),
    [` ${player.hp}/${player.maxHp}`, bold(Ink.text)],
    [`  $${player.gold}`, bold(Ink.gold)],
    [wayToExit && `  ${wayToExit}`, bold(Ink.exit)],
  ]);
  const { name } = world.level;
  const room = canvas.width - end - 3;
  const seedRoom = Math.max(8, room - name.length - 7);
  // The seed gives way to the pointer, if need be.
  const seed =
    wayToExit && room < 26 ? '' : `  Seed ${shortened(readableSeed(world.seed), seedRoom)}`;
  rightAligned(canvas, 0, [
    [shortened(name, room - seed.length), Ink.text],
    [seed, Ink.faint],
  ]);

  const status = statusOf(player, keys, false);
  const used = canvas.spans(
    1,
    1,
    widthOf(status) < canvas.width ? status : statusOf(player, keys, true),
  );
  const foe = target ? healthOf(target) : survivorCount(world);
  if (used + widthOf(foe) < canvas.width) rightAligned(canvas, 1, foe);
}

const healthOf = ({ type, hp, maxHp }: Enemy): Span[] => [
  [`${ENEMIES[type].name} `, ENEMIES[type].look.colour],
  ...bar(hp / maxHp, 8, dimmed(Ink.fire, 0.75)),
  [` ${hp}`, Ink.text],
];

/** For as long as leaving would bring a haunting. */
const survivorCount = (world: World): Span[] =>
  hauntersIn(world) > 0
    ? [[`${survivorsIn(world).length} foes, leave ${HAUNT.spared} at most`, Ink.dim]]
    : [];

/** What is working on the player comes first, so that it is the last to be cut off. */
function statusOf(player: Hero, keys: Bindings, isCrowded: boolean): Span[] {
  const spans: Span[] = [];
  const add = (text: string, ink: Colour): void => void spans.push([`${text}  `, ink]);
  const working = player.effects.filter(
    ({ id }) => ['status', 'potion', 'omen'].includes(EFFECTS[id].kind) && !EFFECTS[id].isTimer,
  );
  for (const { id, level, ticks } of working) {
    const { name, kind, look, stacks } = EFFECTS[id];
    const isPotion = kind === 'potion';
    const shown = isPotion && isCrowded ? name.slice(0, 3) : name;
    const strength = isPotion ? ` ${roman(level)}` : level > 1 || stacks > 1 ? ` x${level}` : '';
    add(
      `${shown}${strength}${ticks > 0 ? ` ${wholeSeconds(ticks)}` : ''}`,
      bold(look?.colour ?? Ink.text),
    );
  }
  if (player.armour > 0) add(`Armour ${player.armour}`, bold(Ink.shield));
  const shields = countOf(player.bag, 'shield');
  add(`${keyFor(keys, 'shield')} Shield x${shields}`, shields > 0 ? Ink.shield : Ink.faint);
  const wait = ticksLeftOf(player, 'vanishCooldown');
  const vanish = `${keyFor(keys, 'vanish')} Vanish ${wait > 0 ? wholeSeconds(wait) : 'ready'}`;
  if (ticksLeftOf(player, 'vanish') === 0) add(vanish, wait > 0 ? Ink.faint : Ink.magic);
  const vices = effectsOfKind(player, 'vice').length;
  if (vices > 0) add(`Vice ${vices}`, Ink.dim);
  return spans;
}
