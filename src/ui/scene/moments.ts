// A boss's entrance, changes of phase and death. They are only staged: the fight does not wait.
import { cellOf, clamp, type Point, TILE } from '../../core/units.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { Sprite } from '../../engine/looks.ts';
import { Tile } from '../../physics/grid.ts';
import { bold, type Span, widthOf } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Ink } from '../palette.ts';
import { roman, theEnemy } from '../text/wording.ts';
import { noticeAt, type SceneLabel } from './labels.ts';
import type { Lamp } from './light.ts';
import { spriteInPhase } from './sprites.ts';
import type { Viewport } from './viewport.ts';

export const BOSS_DEATH_TICKS = 200;

/** In ticks: how long each lasts, and when its shock wave sets out. */
const TIMING = {
  entrance: { lasts: 170, shock: 45 },
  phase: { lasts: 110, shock: 0 },
  death: { lasts: BOSS_DEATH_TICKS, shock: 70 },
};
type Kind = keyof typeof TIMING;

const SHOCK = { ticks: 40, speed: TILE / 2, width: 2 * TILE, shake: 18 };
const FADE_TICKS = 25;

interface Moment extends Point {
  kind: Kind;
  sprite: Sprite;
  heading: string;
  caption: string;
  age: number;
}

export class Moments {
  #now: Moment | null = null;

  get isOn(): boolean {
    return this.#now !== null;
  }

  /** The share of a boss, from its feet up, that has come out of the dark. */
  get risen(): number {
    return this.#now?.kind === 'entrance' ? this.#now.age / TIMING.entrance.shock : 1;
  }

  get shakes(): boolean {
    const since = this.#sinceShock;
    return since < SHOCK.shake && (since >= 0 || this.#now?.kind === 'death');
  }

  get #sinceShock(): number {
    return this.#now ? this.#now.age - TIMING[this.#now.kind].shock : Number.POSITIVE_INFINITY;
  }

  begin(kind: Kind, { x, y }: Point, type: EnemyId, phase: number): void {
    const sprite = spriteInPhase(ENEMIES[type].look, phase);
    const name = theEnemy(type);
    const headings = { entrance: name, phase: `${name} ${roman(phase)}`, death: `${name} falls` };
    const heading = [...headings[kind].toUpperCase()].join(' ');
    const caption = kind === 'entrance' ? (sprite.title ?? '') : '';
    this.#now = { kind, x, y, sprite, heading, caption, age: 0 };
  }

  end(): void {
    this.#now = null;
  }

  advance(): void {
    if (this.#now && ++this.#now.age >= TIMING[this.#now.kind].lasts) this.end();
  }

  /** Light that swells up to the shock, and dies away after it. */
  lamps(): Lamp[] {
    const now = this.#now;
    const power = 1 - Math.abs(this.#sinceShock) / (2 * SHOCK.ticks);
    if (!now || power <= 0) return [];
    const light = {
      colour: now.sprite.colour,
      radius: 12,
      intensity: now.kind === 'death' ? 14 : 6,
    };
    return [{ ...cellOf(now), light, power: power * power }];
  }

  drawShock(viewport: Viewport): void {
    const [now, since] = [this.#now, this.#sinceShock];
    if (!now || since < 0 || since >= SHOCK.ticks) return;
    const { left, top, rect, cellWidth, cellHeight } = viewport;
    const strength = 0.25 * (1 - since / SHOCK.ticks);
    for (let row = top; row > top - rect.height && row >= 0; row--) {
      const up = row * cellHeight - now.y;
      for (let column = left; column < left + rect.width; column++) {
        const across = column * cellWidth - now.x;
        const out = Math.sqrt(across * across + up * up);
        const behind = (since * SHOCK.speed - out) / SHOCK.width;
        if (behind < 0 || behind >= 1 || viewport.tileUnder(column, row) & Tile.solid) continue;
        if (viewport.isInSight(column, row))
          viewport.tint(column, row, now.sprite.colour, strength * (1 - behind));
      }
    }
  }

  /** The boss's name, between two rules that grow. */
  card(viewport: Viewport): SceneLabel[] {
    const now = this.#now;
    if (!now) return [];
    const left = TIMING[now.kind].lasts - now.age;
    const share = Math.min(1, (now.age + 4) / FADE_TICKS, left / FADE_TICKS);
    const name = `=[  ${now.heading}  ]=`;
    const rule = '-'.repeat(
      clamp((viewport.rect.width - name.length - 2) >> 1, 0, Math.min(now.age >> 1, 10)),
    );
    const lines: Span[][] = [[[` ${rule}${name}${rule} `, bold(dimmed(now.sprite.colour, share))]]];
    const indent = ' '.repeat(Math.max(0, widthOf(lines[0] as Span[]) - now.caption.length) >> 1);
    if (now.caption) lines.push([[indent + now.caption, dimmed(Ink.text, share)]]);
    return [noticeAt(viewport, 'top', lines, Ink.black)];
  }
}
