// The line that a boss adds: a bar for it, and for each other that has been met.
import { PHASE_MARKS } from '../../content/boss/decision.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Colour } from '../../engine/looks.ts';
import { bold, type Span } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Ink } from '../palette.ts';
import { spriteInPhase } from '../scene/sprites.ts';
import { roman } from '../text/wording.ts';
import { bar, type Part } from './line.ts';

export interface BossBar {
  name: string;
  hp: number;
  maxHp: number;
  colour: Colour;
  /** Where its phases change, in percent. */
  marks: readonly number[];
}

/** The bars and their names share this much of the line. */
const SHARE = 0.38;
const NARROWEST = 6;

export function barOf({ type, hp, maxHp, fight }: Enemy): BossBar {
  const { name, look } = ENEMIES[type];
  const phase = fight?.mind.phase ?? 1;
  const { colour } = spriteInPhase(look, phase);
  return { name: `${name} ${roman(phase)}`, hp, maxHp, colour, marks: PHASE_MARKS };
}

export const bossBars = (bars: readonly BossBar[], lineWidth: number): Part[] =>
  bars.map(({ name, hp, maxHp, colour, marks }) => {
    const width = Math.max(NARROWEST, Math.floor((SHARE * lineWidth) / bars.length) - name.length);
    const cells = bar(hp / maxHp, width, dimmed(colour, 0.72)).flatMap(([text, ink]) =>
      Array.from(text, (glyph): Span => [glyph, ink]),
    );
    for (const mark of marks) {
      const at = Math.floor((width * mark) / 100);
      cells[at] = ['|', Ink.white, cells[at]?.[1]];
    }
    return { wordings: [[[`${name.toUpperCase()} `, bold(colour)], ...cells]] };
  });
