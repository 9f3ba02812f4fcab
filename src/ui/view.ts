// World and events in, cells out: the scene, with the HUD round it.

import { fightOf } from '../content/bosses/vitium/turns/state.ts';
import { hauntingAhead } from '../content/statuses/haunting.ts';
import { seconds } from '../core/units.ts';
import { type Enemy, enemyWithId } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import { bossIn } from '../engine/encounters/members.ts';
import type { GameEvent } from '../engine/events.ts';
import type { World } from '../engine/world.ts';
import type { Settings } from '../profile/settings.ts';
import { altarInReach } from '../run/offers.ts';
import { isExitSealed, type Usable, usableHere } from '../run/use.ts';
import { bold, Canvas, type Rect, type Span } from './canvas.ts';
import { BOSS_ROWS, drawBossHud } from './hud/boss-hud.ts';
import { drawComparison } from './hud/comparison.ts';
import { wayToExit } from './hud/compass.ts';
import { drawHotbar } from './hud/hotbar.ts';
import { drawVitals, HUD_ROWS, rightAligned } from './hud/hud.ts';
import { playKeys } from './hud/key-line.ts';
import { drawMessage } from './hud/message.ts';
import { DEFAULT_BINDINGS, keyFor } from './input/keys.ts';
import { Ink } from './palette.ts';
import type { Animations } from './scene/animations.ts';
import { zoomFor } from './scene/camera.ts';
import { Scene } from './scene/scene.ts';
import type { Viewport } from './scene/viewport.ts';
import { Narrator } from './text/narrator.ts';
import { raceLine, splitOf } from './text/race.ts';
import { wrap } from './text/wrap.ts';

/** They are read afresh for each frame, so a change shows at once. */
export type Preferences = Pick<Settings, 'keys' | 'hints'> &
  Partial<Pick<Settings, 'zoom' | 'effects'>>;

const REDRAW_HUD_EVERY = 6;
const TARGET_TICKS = seconds(3);
const PROMPTS: Record<Usable, string> = {
  chest: 'open',
  weapon: 'swap',
  shop: 'trade',
  exit: 'go on',
  altar: 'choose',
  event: 'look',
};
const PROMPT_FILL = 0x005f87;

export class View {
  readonly scene = new Scene();
  readonly narrator: Narrator;
  /** The vitals and the hotbar, as last drawn. */
  #hudRows = new Canvas(0, 0);
  /** Ticks observed since the last frame, or infinity if any of them had an event. */
  #quietTicks = 0;
  #tick = 0;
  #target = { id: 0, since: Number.NEGATIVE_INFINITY };

  constructor(
    readonly preferences: Preferences = { keys: DEFAULT_BINDINGS, hints: true },
    hintsGiven = new Set<string>(),
  ) {
    this.narrator = new Narrator(preferences, hintsGiven);
  }

  get animations(): Animations {
    return this.scene.animations;
  }

  /** Call after each `step`, and with the events that wait in a new world. */
  observe(world: World, events: readonly GameEvent[]): void {
    const isQuiet = events.length === 0 && world.tick === this.#tick + 1;
    this.#quietTicks += isQuiet ? 1 : Number.POSITIVE_INFINITY;
    this.#tick = world.tick;
    const witnessed = this.scene.observe(world, events);
    for (const event of witnessed) {
      const isBlow =
        event.type === 'block' || (event.type === 'hit' && event.tags.includes('blow'));
      if (event.type === 'floor') this.#target.since = Number.NEGATIVE_INFINITY;
      else if (isBlow && event.target !== 'player')
        this.#target = { id: event.id, since: world.tick };
    }
    this.narrator.observe(world, witnessed, this.animations.clock, this.scene.sightIn(world));
    const { ghost } = this.scene;
    if (ghost && events.some(({ type }) => type === 'floor' || type === 'won'))
      this.narrator.say(splitOf(ghost, world));
  }

  /**
   * Draws the whole screen, and gives the viewport that the world was drawn through. With `hasBar`, the
   * row under that is left for the caller, and messages go above it.
   */
  draw(
    canvas: Canvas,
    world: World,
    footer: readonly Span[] = playKeys(this.preferences.keys, world.heroes[0], false, canvas.width),
    hasBar = false,
  ): Viewport {
    const boss = bossIn(world);
    const top = HUD_ROWS.above + (boss || world.stage === 'arena' ? BOSS_ROWS : 0);
    const bottom = canvas.height - HUD_ROWS.below;
    const rect = { left: 0, top, width: canvas.width, height: Math.max(0, bottom - top) };
    const viewport = this.drawWorld(canvas, world, rect);
    this.#drawPrompt(viewport, world);

    const hudRows = this.#hudRowsFor(world, viewport);
    canvas.copyRows(hudRows, 0, HUD_ROWS.above, 0);
    canvas.clearRows(HUD_ROWS.above, top - HUD_ROWS.above, Ink.black);
    const fight = boss && fightOf(boss);
    if (boss && fight) drawBossHud(canvas, world, boss, fight);

    const { banner, speech, message } = this.narrator;
    const bannerLines = banner ? wrap(banner[0], canvas.width - 4) : [];
    const { ghost } = this.scene;
    if (ghost) rightAligned(canvas, top + bannerLines.length, raceLine(ghost, world), Ink.black);
    for (const [row, line] of bannerLines.entries())
      if (banner) canvas.centred(top + row, ` ${line} `, banner[1], Ink.black);
    canvas.clearRows(bottom, HUD_ROWS.below, Ink.black);
    const messageTop = message
      ? drawMessage(canvas, hasBar ? bottom - 1 : bottom, message)
      : bottom;
    if (speech) canvas.centred(messageTop - 1, ` ${speech[0]} `, speech[1], Ink.black);
    if (usableHere(world, world.heroes[0]) === 'weapon')
      drawComparison(viewport, world, this.preferences.keys, messageTop);
    canvas.copyRows(hudRows, HUD_ROWS.above, 1, bottom + 1);
    canvas.spans(1, bottom + 2, footer);
    return viewport;
  }

  drawWorld(canvas: Canvas, world: World, rect: Rect): Viewport {
    const { zoom = 'auto', effects } = this.preferences;
    this.animations.isCalm = effects === 'calm' || canvas.isRationed;
    return this.scene.draw(canvas, world, rect, zoomFor(zoom, canvas));
  }

  /** The vitals, and under them the hotbar. While no event comes, they are redrawn only every few ticks. */
  #hudRowsFor(world: World, viewport: Viewport): Canvas {
    const { keys } = this.preferences;
    const { width } = viewport.canvas;
    const isFresh = this.#quietTicks === 1 && world.tick % REDRAW_HUD_EVERY !== 0;
    this.#quietTicks = 0;
    if (this.#hudRows.width !== width) this.#hudRows = new Canvas(width, HUD_ROWS.above + 1);
    else if (isFresh) return this.#hudRows;
    const rows = this.#hudRows;
    rows.clearRows(HUD_ROWS.above, 1, Ink.black);
    drawVitals(rows, world, this.#targetIn(world, viewport), wayToExit(viewport, world), keys);
    drawHotbar(rows, HUD_ROWS.above, world.heroes[0], keys);
    return rows;
  }

  /** The enemy that was struck last, while it is still to be seen. A boss has its own bar. */
  #targetIn(world: World, viewport: Viewport): Enemy | undefined {
    const { id, since } = this.#target;
    const enemy = world.tick - since < TARGET_TICKS ? enemyWithId(world.enemies, id) : undefined;
    const isShown = enemy && viewport.showsPoint(enemy) && viewport.sight.knowsOf(enemy);
    return isShown && !isBoss(enemy) ? enemy : undefined;
  }

  #drawPrompt(viewport: Viewport, world: World): void {
    const usable = world.outcome === 'playing' && usableHere(world, world.heroes[0]);
    if (!usable || (usable === 'exit' && isExitSealed(world))) return;
    const { column, row } = viewport.spotOf(world.heroes[0]);
    const isGuarded =
      usable === 'altar' && altarInReach(world, world.heroes[0])?.state === 'guarded';
    const warning = usable === 'exit' && hauntingAhead(world, world.heroes[0]);
    const cost = warning ? `(${warning}) ` : '';
    const text = isGuarded
      ? ' guarded '
      : ` ${keyFor(this.preferences.keys, 'use')} ${PROMPTS[usable]} ${cost}`;
    const gap = 2 * viewport.zoom;
    // An exit has its sign above it.
    const side = usable === 'exit' ? -gap : gap;
    const promptRow = viewport.shows(column, row + side) ? row + side : row - side;
    viewport.label(column, promptRow, text, bold(Ink.exit), PROMPT_FILL);
  }
}
