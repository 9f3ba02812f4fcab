// Sparks, rising numbers and flashes. They follow from events, and never touch the world.

import { bossRulesOf } from '../../content/enemies/bestiary.ts';
import { type Point, TILE } from '../../core/units.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { dispose } from '../../physics/disposal.ts';
import { bold } from '../canvas.ts';
import { cycle, Ink, inkOf, noise } from '../palette.ts';
import { nameOf } from '../text/wording.ts';
import { costumeOf } from './boss-art.ts';
import { COLUMN, spotOf, type Window } from './camera.ts';

interface Mote extends Point {
  vx: number;
  vy: number;
  fall: number;
  born: number;
  /** Ticks for which it holds still, and for which it then lasts. */
  wait: number;
  life: number;
  /** A spark goes through these glyphs as it ages. A label shows them all at once. */
  glyphs: string;
  isLabel: boolean;
  ink: number;
}

const FLASH_TICKS = 6;
const MOST_MOTES = 400;
export const BOSS_DEATH_TICKS = 200;

/** A number rises from beside a boss, whose figure would hide it. */
function clearOf({ target, x, y }: GameEvent & { type: 'hit' }): Point {
  const isBoss = target !== 'player' && bossRulesOf(target);
  return isBoss ? { x: x + ENEMIES[target].halfWidth + 2.5 * TILE, y } : { x, y };
}

export class Effects {
  /** Counts frames of play, and goes on through hit-stop and after the end of a run. */
  clock = 0;
  readonly #motes: Mote[] = [];
  readonly #flashes = new Map<number, number>();

  get isBusy(): boolean {
    return this.#motes.length > 0;
  }

  advance(): void {
    this.clock++;
    dispose(this.#motes, (mote) => this.clock - mote.born >= mote.wait + mote.life);
  }

  isFlashing(id: number): boolean {
    return this.clock - (this.#flashes.get(id) ?? -FLASH_TICKS) < FLASH_TICKS;
  }

  observe(event: GameEvent): void {
    switch (event.type) {
      case 'floor':
        this.#motes.length = 0;
        this.#flashes.clear();
        break;
      case 'hit': {
        const own = event.target === 'player';
        this.#flashes.set(event.id, this.clock);
        if (own) this.#label(event, `-${event.damage}`, Ink.danger);
        else this.#label(clearOf(event), `${event.damage}`, event.heavy ? Ink.fire : 227);
        this.#sparks(event, event.heavy ? 8 : 4, own ? Ink.danger : Ink.gold, "*+'.");
        break;
      }
      case 'kill':
        if (event.target !== 'player') this.#shatter(event, event.target);
        break;
      case 'block':
        this.#label(event, 'blocked', Ink.shield);
        break;
      case 'interrupt':
        this.#sparks(event, 5, Ink.white, '**+.');
        break;
      case 'heal':
        this.#label(event, `+${event.amount}`, Ink.good);
        break;
      case 'gold':
        this.#label({ x: event.x + 2 * TILE, y: event.y }, `$${event.amount}`, Ink.gold);
        break;
      case 'pickup':
        this.#label({ x: event.x, y: event.y + TILE }, nameOf(event), inkOf(event.item));
        break;
      case 'chest':
      case 'parry':
      case 'spawn':
        this.#sparks(event, 8, event.type === 'spawn' ? Ink.magic : Ink.gold, "+'.");
        break;
      case 'shatter':
        this.#sparks(event, 2, Ink.dim, "'.");
        break;
      case 'land':
        for (const vx of [-70, 70]) this.#add(event, { vx, life: 10, glyphs: '.', ink: Ink.faint });
        break;
    }
  }

  /** A streak behind a dash. */
  trail({ player }: World): void {
    if (player.dashTicks > 0) this.#add(player, { life: 9, glyphs: '=-.', ink: 38 });
  }

  drawSparks(window: Window): void {
    for (const mote of this.#motes) {
      if (mote.isLabel) continue;
      const { column, row, age } = this.#placeOf(mote);
      const glyph = cycle(mote.glyphs, Math.floor((age * mote.glyphs.length) / mote.life));
      const trembling = age === 0 && mote.wait > 0 && noise(row, this.clock >> 2) % 3 === 0;
      if (trembling) window.putInAir(column + 1, row, glyph, bold(Ink.white));
      else window.putInAir(column, row, glyph, mote.ink);
    }
  }

  drawLabels(window: Window): void {
    for (const mote of this.#motes) {
      const { column, row } = this.#placeOf(mote);
      if (mote.isLabel) window.label(column, row, mote.glyphs, mote.ink);
    }
  }

  #placeOf(mote: Mote): { column: number; row: number; age: number } {
    const age = Math.max(0, this.clock - mote.born - mote.wait);
    const { column, row } = spotOf({
      x: mote.x + mote.vx * age,
      y: mote.y + mote.vy * age - (mote.fall * age * age) / 2,
    });
    return { column, row, age };
  }

  #add({ x, y }: Point, details: Partial<Mote> & Pick<Mote, 'glyphs' | 'ink' | 'life'>): void {
    if (this.#motes.length >= MOST_MOTES) return;
    this.#motes.push({
      x,
      y,
      vx: 0,
      vy: 0,
      fall: 0,
      born: this.clock,
      wait: 0,
      isLabel: false,
      ...details,
    });
  }

  #label({ x, y }: Point, text: string, ink: number): void {
    let start = { x, y: y + TILE };
    const taken = (mote: Mote): boolean =>
      mote.isLabel &&
      this.#placeOf(mote).row === spotOf(start).row &&
      Math.abs(mote.x - x) < ((mote.glyphs.length + text.length + 4) * COLUMN) / 2;
    for (let tries = 0; tries < 3 && this.#motes.some(taken); tries++)
      start = { x, y: start.y + TILE };
    this.#add(start, {
      glyphs: text,
      ink: bold(ink),
      isLabel: true,
      vy: 45,
      life: 36 + text.length,
    });
  }

  #sparks(from: Point, count: number, ink: number, glyphs: string): void {
    for (let index = 0; index < count; index++) {
      const scatter = noise(this.clock, index + from.x);
      this.#add(from, {
        glyphs,
        ink,
        vx: (scatter % 281) - 140,
        vy: 40 + ((scatter >> 9) % 120),
        fall: 12,
        life: 12 + (scatter % 9),
      });
    }
  }

  /** An enemy flies apart into its own glyphs. A boss trembles first, and goes a piece at a time. */
  #shatter(at: Point, type: EnemyId): void {
    const kind = ENEMIES[type];
    const costume = costumeOf(type, 3);
    const figure = costume?.poised ?? [kind.sprite];
    for (const [down, line] of figure.entries()) {
      for (const [across, glyph] of [...line].entries()) {
        if (glyph === ' ') continue;
        const offset = across + 0.5 - line.length / 2;
        const scatter = noise(across, down + this.clock);
        const from = {
          x: at.x + offset * COLUMN,
          y: at.y - kind.halfHeight + (figure.length - down - 0.5) * TILE,
        };
        const flight = {
          vx: offset * (costume ? 55 : 70) + (scatter % 60) - 30,
          vy: 120 + (scatter % 130),
          fall: costume ? 8 : 14,
        };
        const wait = costume ? 50 + down * 14 + (scatter % 24) : 0;
        this.#add(from, {
          ...flight,
          glyphs: `${glyph}${glyph}${costume ? '*+' : ''}.`,
          ink: bold(costume?.ink ?? kind.colour),
          wait,
          life: costume ? 70 : 30,
        });
      }
    }
    this.#sparks(at, costume ? 24 : 5, kind.colour, ';,.');
  }
}
