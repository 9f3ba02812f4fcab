// The line that a boss adds: a bar for it, and one for each of its parts.

import { mirror, reflectionIn } from '../../content/secret/reflection.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { HealthBar } from '../../engine/encounters/members.ts';
import { phaseOf } from '../../engine/encounters/members.ts';
import type { Colour } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import { bold, type Span } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Ink } from '../palette.ts';
import { REFLECTION_INK } from '../scene/hero.ts';
import { spriteInPhase } from '../scene/sprites.ts';
import { roman } from '../text/wording.ts';
import { bar, type Part } from './line.ts';

export interface BossBar extends HealthBar {
  colour: Colour;
  armour: number;
  /** Where its phases change, in percent. */
  marks: readonly number[];
}

/** The share of the line that a bar and its name take. */
const SHARE = { boss: 0.28, part: 0.1 };
const NARROWEST = 4;

export function barOf(world: World, enemy: Enemy): BossBar {
  const { name, look, encounter } = ENEMIES[enemy.type];
  const { hp, maxHp, armour } = enemy;
  const phase = phaseOf(world, enemy);
  const marks = encounter?.marks ?? [];
  const { colour } = spriteInPhase(look, phase);
  return {
    name: marks.length > 0 ? `${name} ${roman(phase)}` : name,
    hp,
    maxHp,
    armour,
    colour,
    marks,
  };
}

function cellsOf({ hp, maxHp, colour, marks }: BossBar, width: number): Span[] {
  const cells: Span[] = [];
  for (const [text, ink] of bar(hp / maxHp, width, dimmed(colour, 0.72)))
    for (const glyph of text) cells.push([glyph, ink]);
  for (const mark of marks) {
    const at = Math.floor((width * mark) / 100);
    cells[at] = ['|', Ink.white, cells[at]?.[1]];
  }
  return cells;
}

/** Bars of one name, as a pair of hands are, share it. Armour stands by the bar, or it would seem the hero's. */
export function bossBars(bars: readonly BossBar[], lineWidth: number): Part[] {
  return [...new Set(bars.map(({ name }) => name))].map((name, index) => {
    const alike = bars.filter((one) => one.name === name);
    const { colour, armour } = alike[0] as BossBar;
    const share = index === 0 ? SHARE.boss : SHARE.part;
    const width = Math.max(NARROWEST, Math.floor(share * lineWidth) - name.length);
    const whole: Span[] = [
      [`${name}${alike.length > 1 ? 's' : ''}`.toUpperCase(), bold(colour)],
      ...alike.flatMap((one): Span[] => [[' ', Ink.black], ...cellsOf(one, width)]),
    ];
    const armoured = (text: string): Span[] => [...whole, [text, bold(Ink.shield)]];
    return {
      wordings: armour > 0 ? [armoured(`+${armour}`), armoured(`+${armour} armour`)] : [whole],
    };
  });
}

export function reflectionBars(world: World): BossBar[] {
  const { name, marks = [] } = mirror;
  const self = reflectionIn(world);
  return self
    ? [{ name, marks, hp: self.hp, maxHp: self.maxHp, armour: self.armour, colour: REFLECTION_INK }]
    : [];
}
