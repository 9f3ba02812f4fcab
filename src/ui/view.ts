// World and events in, cells out. The view keeps only what a player would remember.

import { type Cell, cellOf, seconds } from '../core/units.ts';
import { enemyWithId } from '../engine/actors/enemy.ts';
import type { GameEvent } from '../engine/events.ts';
import { bossIn, type World } from '../engine/world.ts';
import { isExitSealed, type Usable, usableHere } from '../run/use.ts';
import { bold, type Canvas, type Rect, type Span } from './canvas.ts';
import { BOSS_ROWS, drawBossHud } from './hud/boss-hud.ts';
import { drawHotbar } from './hud/hotbar.ts';
import { drawVitals, HUD_ROWS, playKeys } from './hud/hud.ts';
import { DEFAULT_BINDINGS, keyFor } from './input/keys.ts';
import { Ink, ZONE_LOOKS } from './palette.ts';
import { spotOf, track, Window } from './scene/camera.ts';
import { drawEnemies } from './scene/creatures.ts';
import { Effects } from './scene/effects.ts';
import { Forecasts } from './scene/footprint.ts';
import { drawHeldWeapon, drawHero } from './scene/hero.ts';
import { type Glow, LIGHT_STEP, shine } from './scene/light.ts';
import { type Scenery, sceneryOf } from './scene/scenery.ts';
import { drawAreas, drawOutlines, drawStrikes, drawWarnings } from './scene/strikes.ts';
import { drawTerrain } from './scene/terrain.ts';
import { drawThings } from './scene/things.ts';
import { WEAPON_ART } from './scene/weapon-art.ts';
import { Narrator, type Preferences } from './text/narrator.ts';
import { shortened } from './text/wording.ts';

const LANTERN = { radius: 8, strength: 3.6 * LIGHT_STEP };
const TARGET_TICKS = seconds(4);
const PROMPTS: Record<Usable, string> = { chest: 'open', shop: 'trade', exit: 'go on' };

export class View {
  readonly effects = new Effects();
  readonly narrator: Narrator;
  readonly #forecasts = new Forecasts();
  #focus: Cell | null = null;
  #scenery: Scenery | null = null;
  #lantern: Glow | null = null;
  #target = { id: 0, since: 0 };
  #lastShot = Number.NEGATIVE_INFINITY;
  #tick = 0;

  constructor(
    readonly preferences: Preferences = { keys: DEFAULT_BINDINGS, hints: true },
    hintsGiven = new Set<string>(),
  ) {
    this.narrator = new Narrator(preferences, hintsGiven);
  }

  /** Call after each `step`, and with the events that wait in a new world. */
  observe(world: World, events: readonly GameEvent[]): void {
    if (world.tick !== this.#tick) this.effects.advance();
    this.#tick = world.tick;
    for (const event of events) {
      this.effects.observe(event);
      if (event.type === 'floor') this.#focus = null;
      else if (event.type === 'hit' && event.target !== 'player')
        this.#target = { id: event.id, since: world.tick };
      else if (event.type === 'attack' && WEAPON_ART[event.weapon].firing)
        this.#lastShot = world.tick;
    }
    this.effects.trail(world);
    this.narrator.observe(world, events, this.effects.clock);
    this.#focus = track(this.#focus ?? cellOf(world.player), world.player, world.tick);
  }

  /** Draws the whole screen, and gives the window that the world was drawn through. */
  draw(
    canvas: Canvas,
    world: World,
    footer: readonly Span[] = playKeys(this.preferences.keys, world.player, false),
  ): Window {
    const { keys } = this.preferences;
    const boss = bossIn(world);
    const top = HUD_ROWS.above + (boss || world.stage === 'arena' ? BOSS_ROWS : 0);
    const bottom = canvas.height - HUD_ROWS.below;
    const window = this.drawWorld(canvas, world, {
      left: 0,
      top,
      width: canvas.width,
      height: Math.max(0, bottom - top),
    });
    this.#drawPrompt(window, world);

    const target =
      world.tick - this.#target.since < TARGET_TICKS
        ? enemyWithId(world.enemies, this.#target.id)
        : undefined;
    drawVitals(canvas, world, target?.fight ? undefined : target, keys);
    canvas.clearRows(HUD_ROWS.above, top - HUD_ROWS.above, Ink.black);
    if (boss?.fight) drawBossHud(canvas, world, boss, boss.fight);

    const { banner, message } = this.narrator;
    if (banner) canvas.centred(top, ` ${banner[0]} `, banner[1], Ink.black);
    canvas.clearRows(bottom, HUD_ROWS.below, Ink.black);
    if (message) canvas.text(1, bottom, shortened(message[0], canvas.width - 2), message[1]);
    drawHotbar(canvas, bottom + 1, world.player, keys);
    canvas.spans(1, bottom + 2, footer);
    return window;
  }

  /** Back to front: whatever can hurt the player is drawn over whatever cannot. */
  drawWorld(canvas: Canvas, world: World, rect: Rect): Window {
    const { effects } = this;
    const window = new Window(canvas, rect, world.level, this.#focus ?? cellOf(world.player));
    drawTerrain(window, this.#sceneryFor(world), this.#lanternFor(world), effects.clock);
    effects.drawSparks(window);
    drawWarnings(window, world, this.#forecasts);
    drawAreas(window, world);
    drawThings(window, world, effects.clock);
    effects.drawLabels(window);
    drawHeldWeapon(window, world, world.tick - this.#lastShot);
    drawEnemies(window, world, effects);
    drawStrikes(window, world);
    if (world.debug) drawOutlines(window, world);
    drawHero(window, world, effects.clock, effects.isFlashing(world.player.id));
    return window;
  }

  #drawPrompt(window: Window, world: World): void {
    const usable = world.outcome === 'playing' && usableHere(world);
    if (!usable || (usable === 'exit' && isExitSealed(world))) return;
    const { column, row } = spotOf(world.player);
    const text = ` ${keyFor(this.preferences.keys, 'use')} ${PROMPTS[usable]} `;
    const promptRow = window.shows(column, row + 2) ? row + 2 : row - 2;
    window.label(column, promptRow, text, bold(Ink.white), 24);
  }

  #sceneryFor({ level, zone }: World): Scenery {
    if (this.#scenery?.level !== level) {
      this.#scenery = sceneryOf(level, ZONE_LOOKS[zone]);
      this.#lantern = null;
    }
    return this.#scenery;
  }

  #lanternFor({ level, player }: World): Glow {
    const cell = cellOf(player);
    if (this.#lantern?.x !== cell.x || this.#lantern.y !== cell.y)
      this.#lantern = shine(level, cell, LANTERN.radius, LANTERN.strength);
    return this.#lantern;
  }
}
