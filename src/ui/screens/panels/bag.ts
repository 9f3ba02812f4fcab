// The bag: the whole build at a glance, and then what is carried.

import type { SchoolId } from '../../../content/charms/charm.ts';
import { SCHOOL_IDS } from '../../../content/charms/charm.ts';
import {
  CHARMS,
  CHARMS_FOR_BONUS,
  charmsOf,
  countInSchool,
  SCHOOLS,
  schoolsOf,
} from '../../../content/charms/charms.ts';
import { KITS } from '../../../content/kits/kits.ts';
import { isPotion, sellPrice } from '../../../content/loot/items.ts';
import { isKept, isThrown } from '../../../content/weapons/armoury.ts';
import { sidearmOf } from '../../../content/weapons/equipment.ts';
import { hasEffect, ticksLeftOf } from '../../../engine/actors/actor.ts';
import { isMinion } from '../../../engine/actors/enemy.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { EFFECTS } from '../../../engine/effects/effect.ts';
import { effectsOfKind } from '../../../engine/effects/holding.ts';
import type { KeptWeaponId, WeaponId } from '../../../engine/ids.ts';
import type { Item, Stack } from '../../../engine/items.ts';
import type { World } from '../../../engine/world.ts';
import type { Span } from '../../canvas.ts';
import { bold } from '../../canvas.ts';
import { withKeys } from '../../input/keys.ts';
import { inHand, namedKeys } from '../../input/pad-names.ts';
import { Ink } from '../../palette.ts';
import { describeHeavy, describeWeapon, figureSpans, isUpgraded } from '../../text/weapons.ts';
import { counted, readableSeed, roman, shortened, wholeSeconds } from '../../text/wording.ts';
import type { Row } from '../../widgets/menu.ts';
import { Menu, plain } from '../../widgets/menu.ts';
import { answering, describeFor, itemLabel } from './goods.ts';
import type { LiveRun } from './live-run.ts';

const CHARMS_A_ROW = 5;
const WORKING = ['potion', 'status', 'omen', 'vice'] as const;

/** A school's charms side by side, and then its bonus. Left and Right choose which is described. */
function schoolRows(hero: Hero, school: SchoolId, cursors: Map<string, number>): Row[] {
  const { colour, bonus } = SCHOOLS[school];
  const count = countInSchool(hero, school);
  const entries = charmsOf(hero)
    .filter((id) => schoolsOf(id).includes(school))
    .map((item) => ({ name: CHARMS[item].name, detail: describeFor(hero, { item, tier: 1 }) }));
  if (hasEffect(hero, bonus)) entries.push({ name: 'Bonus', detail: EFFECTS[bonus].description });
  return Array.from({ length: Math.ceil(entries.length / CHARMS_A_ROW) }, (_, line): Row => {
    const shown = entries.slice(line * CHARMS_A_ROW, (line + 1) * CHARMS_A_ROW);
    const key = `${school} ${line}`;
    const at = cursors.get(key) ?? 0;
    const heading = line === 0 ? `${school.padEnd(6)}${count}/${CHARMS_FOR_BONUS}` : '';
    const labelWith = (marked: number): Span[] => [
      [heading.padEnd(10), bold(colour)],
      ...shown.map(
        ({ name }, index): Span =>
          index === marked ? [`[${name}]`, bold(Ink.white)] : [` ${name} `, colour],
      ),
    ];
    return {
      label: labelWith(-1),
      selectedLabel: labelWith(at),
      detail: shown[at]?.detail,
      adjust: (by) => cursors.set(key, (at + by + shown.length) % shown.length),
    };
  });
}

/** All that is working on the hero, of which the HUD shows only what fits. */
function stateRows(hero: Hero): Row[] {
  const wait = ticksLeftOf(hero, 'vanishCooldown');
  const working = WORKING.flatMap((kind) => effectsOfKind(hero, kind));
  return [
    {
      ...plain('    Vanish', Ink.magic),
      value: [[wait > 0 ? `ready in ${wholeSeconds(wait)}` : 'ready', Ink.dim]],
      detail: EFFECTS.vanish.description,
    },
    ...working.map(({ id, level, ticks }): Row => {
      const { name, kind, look, stacks, description } = EFFECTS[id];
      const strength = kind === 'potion' ? ` ${roman(level)}` : stacks > 1 ? ` x${level}` : '';
      return {
        ...plain(
          `    ${kind === 'vice' ? 'Vice: ' : ''}${name}${strength}`,
          look?.colour ?? Ink.fire,
        ),
        value: [[ticks > 0 ? wholeSeconds(ticks) : '', Ink.dim]],
        detail: description,
      };
    }),
  ];
}

function runRow({ level, seed, enemies }: World, { hp, maxHp, armour }: Hero): Row {
  const foes = counted(enemies.filter((enemy) => !isMinion(enemy)).length, 'foe');
  return {
    ...plain(`    HP ${hp}/${maxHp}${armour > 0 ? `, armour ${armour}` : ''}`),
    value: [[`${shortened(level.name, 18)}, ${foes} left`, Ink.dim]],
    detail: `${level.name}. Seed ${readableSeed(seed)}`,
  };
}

export function bagMenu(live: LiveRun): Menu {
  const { app, world, hero } = live;
  const { give, answer } = answering(live);
  const cursors = new Map<string, number>();
  const { name, trait } = KITS[world.kit];
  const weaponRow = (held: Item): Row => ({
    label: [
      ...itemLabel(held),
      [isUpgraded(hero, held) ? '+' : '', bold(Ink.gold)],
      [hero.weapon === held.item ? '  in hand' : '', Ink.dim],
    ],
    value: figureSpans(hero, held),
    detail: `${describeWeapon(held)}${isUpgraded(hero, held) ? ` ${describeHeavy(held.item as KeptWeaponId)}` : ''}`,
    choose: give({ verb: 'weapon', weapon: held.item as WeaponId }),
  });
  const stackRow = (stack: Stack): Row => {
    const { item, tier, count } = stack;
    const row = { label: itemLabel(stack, count), detail: describeFor(hero, stack) };
    if (isPotion(item))
      return {
        ...row,
        value: [['drink', Ink.dim]],
        choose: give({ verb: 'drink', potion: item, tier }),
      };
    if (isThrown(item)) {
      const note = item === sidearmOf(hero) ? 'ready to throw' : 'make ready';
      return { ...row, value: [[note, Ink.dim]], choose: give({ verb: 'sidearm', weapon: item }) };
    }
    if (isKept(item))
      return { ...row, detail: `A spare. A shop pays ${sellPrice(stack)} gold for it.` };
    return {
      ...row,
      detail: withKeys(
        namedKeys(app),
        `${row.detail} Choose it with {nextItem} and raise it with {item}${inHand(app, ', or press {shield}', '')}.`,
      ),
    };
  };
  return new Menu(app, {
    title: `Bag  $${hero.gold}  ${name}`,
    width: 78,
    detailRows: 3,
    keys: 'Enter use, Left/Right charm, Esc back',
    toggle: 'bag',
    rows: () => [
      ...hero.slots.map(weaponRow),
      ...(trait
        ? [
            {
              ...plain(`    ${EFFECTS[trait].name}`, Ink.magic),
              detail: EFFECTS[trait].description,
            },
          ]
        : []),
      ...SCHOOL_IDS.flatMap((school) => schoolRows(hero, school, cursors)),
      ...hero.bag.map(stackRow),
      ...stateRows(hero),
      runRow(world, hero),
      answer(),
    ],
  });
}
