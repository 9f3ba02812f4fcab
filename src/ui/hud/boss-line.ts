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
import { REFLECTION_INK } from '../scene/reflection.ts';
import { spriteInPhase } from '../scene/sprites.ts';
import { roman } from '../text/wording.ts';
import { bar, type Part } from './line.ts';

export interface BossBar extends HealthBar {
  colour: Colour;
  /** Where its phases change, in percent. */
  marks: readonly number[];
}

/** The share of the line that a bar and its name take. */
const SHARE = { boss: 0.28, part: 0.1 };
const NARROWEST = 4;

export function barOf(world: World, enemy: Enemy): BossBar {
  const { name, look, encounter } = ENEMIES[enemy.type];
  const { hp, maxHp } = enemy;
  const phase = phaseOf(world, enemy);
  const marks = encounter?.marks ?? [];
  const { colour } = spriteInPhase(look, phase);
  return { name: marks.length > 0 ? `${name} ${roman(phase)}` : name, hp, maxHp, colour, marks };
}

export const bossBars = (bars: readonly BossBar[], lineWidth: number): Part[] =>
  bars.map(({ name, hp, maxHp, colour, marks }, index) => {
    const width = Math.max(
      NARROWEST,
      Math.floor((index === 0 ? SHARE.boss : SHARE.part) * lineWidth) - name.length,
    );
    const cells: Span[] = [];
    for (const [text, ink] of bar(hp / maxHp, width, dimmed(colour, 0.72)))
      for (const glyph of text) cells.push([glyph, ink]);
    for (const mark of marks) {
      const at = Math.floor((width * mark) / 100);
      cells[at] = ['|', Ink.white, cells[at]?.[1]];
    }
    const whole: Span[] = [[`${name.toUpperCase()} `, bold(colour)], ...cells];
    // A part's bar gives way to what the boss is about to do.
    return { wordings: index === 0 ? [whole] : [[], whole] };
  });

export function reflectionBars(world: World): BossBar[] {
  const { name, marks = [] } = mirror;
  const self = reflectionIn(world);
  return self ? [{ name, marks, hp: self.hp, maxHp: self.maxHp, colour: REFLECTION_INK }] : [];
}
