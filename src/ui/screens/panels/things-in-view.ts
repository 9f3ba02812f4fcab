// What is in view, in plain words, for the inspect menu and the pointer.

import { CHARMS, charmsOf } from '../../../content/charms/charms.ts';
import { EVENTS } from '../../../content/events/index.ts';
import { heldWeaponHit } from '../../../content/weapons/equipment.ts';
import type { Cell } from '../../../core/units.ts';
import { cellOf, centreOf } from '../../../core/units.ts';
import type { Actor } from '../../../engine/actors/actor.ts';
import { type Enemy, enemyWithId } from '../../../engine/actors/enemy.ts';
import { ENEMIES } from '../../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { isHero } from '../../../engine/actors/hero.ts';
import { hitsToKill, previewBlow } from '../../../engine/combat/damage.ts';
import { EFFECTS } from '../../../engine/effects/effect.ts';
import { bearerOf } from '../../../engine/encounters/members.ts';
import type { Colour, Sprite } from '../../../engine/looks.ts';
import { altarStateFor } from '../../../engine/places.ts';
import { cellsBeside, tileKindAt } from '../../../engine/terrain/changes.ts';
import type { World } from '../../../engine/world.ts';
import { friendOf } from '../../../engine/world.ts';
import type { Box } from '../../../physics/box.ts';
import { Tile } from '../../../physics/grid.ts';
import { isStanding } from '../../../run/offers.ts';
import { mix } from '../../colour.ts';
import { hasSeenExit } from '../../hud/compass.ts';
import { Ink, inkOfFind } from '../../palette.ts';
import { spriteOfEnemy } from '../../scene/creatures.ts';
import { PARTNER_PLATE } from '../../scene/loudness.ts';
import type { Sight } from '../../scene/sight.ts';
import { posed } from '../../scene/sprites.ts';
import { Terrain } from '../../scene/terrain.ts';
import { spriteOf, TABLET } from '../../scene/things.ts';
import type { Viewport } from '../../scene/viewport.ts';
import { inscriptionIn } from '../../story/inscriptions.ts';
import { describeLocation, labelOf } from '../../text/route.ts';
import { capitalised, counted, nameOf } from '../../text/wording.ts';
import { describeFor } from './goods.ts';

/** The note of a tile's entry. */
export const TERRAIN = 'terrain';

function odds(world: World, hero: Hero, enemy: Enemy): string {
  // A part strikes for its whole.
  const whole = (enemy.partOf && enemyWithId(world.enemies, enemy.partOf.id)) || enemy;
  const damage = previewBlow(world, hero, whole, ENEMIES[whole.type].damage);
  const theirs =
    damage > 0 ? `it kills you in ${Math.ceil(hero.hp / damage)}` : 'it cannot hurt you';
  const hits = hitsToKill(world, enemy, heldWeaponHit(hero));
  const yours = Number.isFinite(hits) ? `dies in ${counted(hits, 'hit')}` : 'blocks your hits';
  return `${yours}; ${theirs}`;
}

export interface Entry {
  cell: Cell;
  /** What can be pointed at, if that is more than the cell. */
  body?: Box;
  sprite: string;
  ink: Colour;
  name: string;
  detail: string;
  note?: string;
}

const WIDEST_SPRITE = 5;

/** As much of it as a list has room for: the middle of its top row. */
function glyphsOf({ small }: Sprite): string {
  const rows = posed(small, 'idle');
  const row = (rows[0] ?? '').trim();
  const spare = Math.max(0, row.length - WIDEST_SPRITE) >> 1;
  return row.slice(spare, spare + WIDEST_SPRITE);
}

function enemyEntry(world: World, hero: Hero, enemy: Enemy): Entry {
  const { name, description, role } = ENEMIES[enemy.type];
  const look = spriteOfEnemy(world, enemy);
  return {
    cell: cellOf(enemy),
    body: enemy,
    sprite: glyphsOf(look),
    ink: look.colour,
    name: capitalised(role === 'prop' ? name : `${name} ${enemy.hp}/${enemy.maxHp}`),
    detail: description,
    note: role === 'prop' ? '' : odds(world, hero, enemy),
  };
}

/** Each is listed just after its bearer, since it has the same cell. */
const statusEntries = (actor: Actor): Entry[] =>
  actor.effects.flatMap(({ id }) => {
    const { name, description, look, kind } = EFFECTS[id];
    if (kind === 'charm' || (!look && kind !== 'omen')) return [];
    const label = isHero(actor) ? `You: ${name}` : `  ${name}`;
    const sprite = `  ${look?.glyph ?? ''}`;
    const ink = look?.colour ?? Ink.danger;
    return { cell: cellOf(actor), body: actor, sprite, ink, name: label, detail: description };
  });

function friendEntries(world: World, hero: Hero): Entry[] {
  const friend = friendOf(world, hero);
  if (!friend) return [];
  const charms = charmsOf(friend).map((id) => CHARMS[id].name);
  const name = `Friend ${friend.hp}/${friend.maxHp}`;
  const detail = `Your blades and shots pass through them. Charms: ${charms.join(', ') || 'none'}.`;
  return [{ cell: cellOf(friend), body: friend, sprite: '@', ink: PARTNER_PLATE, name, detail }];
}

/** Each tile in sight that has a description. Rock is in sight if a side of it is. */
function tileEntries({ level }: World, viewport: Viewport): Entry[] {
  const { left, bottom, width, height } = Terrain.regionOf(viewport);
  const entries: Entry[] = [];
  for (let y = bottom; y < bottom + height; y++) {
    for (let x = left; x < left + width; x++) {
      const kind = tileKindAt(level, x, y);
      if (!kind?.description || !kind.look) continue;
      const sides = kind.flags & Tile.solid ? cellsBeside({ x, y }) : [{ x, y }];
      if (!sides.some((side) => viewport.sight.seesTile(side.x, side.y))) continue;
      const { small, colour } = kind.look.surface ?? kind.look;
      const [sprite, name] = [small[0]?.slice(0, 2) ?? '', capitalised(kind.name)];
      const ink = mix(colour, Ink.text, 0.3);
      entries.push({ cell: { x, y }, sprite, ink, name, detail: kind.description, note: TERRAIN });
    }
  }
  return entries;
}

const exitEntries = (world: World, hero: Hero, { explored }: Sight): Entry[] =>
  world.level.exits.flatMap((cell, index) => {
    const { onward, seed, zone } = world;
    if (!hasSeenExit(explored, cell)) return [];
    const beyond = onward[index];
    const note =
      beyond &&
      labelOf(seed, zone, beyond, hero)
        .map(([text]) => text)
        .join(', ');
    const finality = beyond?.chapter ? 'It leads to another level.' : 'There is no way back.';
    const detail = `${beyond ? describeLocation(zone, beyond) : ''} ${finality}`.trim();
    return { cell, sprite: '>>', ink: Ink.exit, name: 'Exit', detail, note };
  });

function siteEntries(world: World, hero: Hero): Entry[] {
  const altars = world.altars
    .filter((altar) => altarStateFor(altar, hero) !== 'spent' && isStanding(world, altar))
    .map((cell) => ({
      cell,
      sprite: '[_]',
      ink: Ink.magic,
      name: 'Altar',
      detail: 'Offers one charm of three, once those who guard it are dead.',
      note: cell.state,
    }));
  const { event } = world;
  if (!event || event.isSpent) return altars;
  const { name, description, look } = EVENTS[event.id];
  return [
    ...altars,
    { cell: event, sprite: glyphsOf(look), ink: look.colour, name, detail: description },
  ];
}

/** It lists creatures only while they are in sight, and things only where the player has looked. */
export function entriesIn(world: World, hero: Hero, viewport: Viewport): Entry[] {
  const { sight } = viewport;
  const known = <T extends Cell>(cells: T[]): T[] =>
    cells.filter((cell) => sight.explored.has(cell));
  const fixed = (
    cells: Cell[],
    sprite: string,
    ink: Colour,
    name: string,
    detail: string,
  ): Entry[] => cells.map((cell) => ({ cell, sprite, ink, name, detail }));
  return [
    ...statusEntries(hero),
    ...friendEntries(world, hero),
    ...[...world.enemies, ...world.props]
      .filter((enemy) => sight.knowsOf(enemy) && bearerOf(world, enemy) === enemy)
      .flatMap((enemy) => [enemyEntry(world, hero, enemy), ...statusEntries(enemy)]),
    ...known(world.loot).flatMap((loot) =>
      fixed([loot], spriteOf(loot), inkOfFind(loot), nameOf(loot), describeFor(hero, loot)),
    ),
    ...fixed(known(world.chests), '[]', Ink.gold, 'Chest', 'Holds gold, and a fine item.'),
    ...fixed(known(world.coins), '$', Ink.gold, 'Gold', 'Spend it at the shop before each boss.'),
    ...known([inscriptionIn(world) ?? []].flat()).flatMap((tablet) =>
      fixed([tablet], glyphsOf(TABLET), TABLET.colour, 'Inscription', tablet.words),
    ),
    ...exitEntries(world, hero, sight),
    ...siteEntries(world, hero).filter(({ cell }) => sight.explored.has(cell)),
    ...tileEntries(world, viewport),
  ].filter(({ cell }) => viewport.showsPoint({ x: centreOf(cell.x), y: centreOf(cell.y) }));
}
