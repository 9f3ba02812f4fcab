// World and events in, cells out: the scene, with the HUD round it.

import { bossOf } from '../content/bosses/boss.ts';
import { seconds } from '../core/units.ts';
import { type Enemy, enemyWithId } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import { bodiesOf } from '../engine/encounters/members.ts';
import type { GameEvent } from '../engine/events.ts';
import type { World } from '../engine/world.ts';
import { type Bindings, DEFAULT_BINDINGS } from '../profile/bindings.ts';
import type { Settings } from '../profile/settings.ts';
import { Canvas, type Rect, type Span } from './canvas.ts';
import { eventsFor } from './events-for.ts';
import { barOf, bossBars, reflectionBars } from './hud/boss-line.ts';
import { bottomLine } from './hud/bottom-line.ts';
import { wayToExit } from './hud/compass.ts';
import { friendLabels } from './hud/friend.ts';
import { wholePairs } from './hud/key-line.ts';
import { drawLine, words } from './hud/line.ts';
import { prompts, sayings } from './hud/notices.ts';
import { topLine } from './hud/top-line.ts';
import { turnParts } from './hud/turns.ts';
import { chosenItem, type UsableItem } from './hud/usable-items.ts';
import { Ink } from './palette.ts';
import type { Animations } from './scene/animations.ts';
import { zoomFor } from './scene/camera.ts';
import { drawLabels } from './scene/labels.ts';
import { Scene } from './scene/scene.ts';
import type { Viewport } from './scene/viewport.ts';
import { Narrator } from './text/narrator.ts';
import { splitOf } from './text/race.ts';

/** They are read afresh for each frame, so a change shows at once. */
export type Preferences = Pick<Settings, 'keys' | 'hints'> &
  Partial<Pick<Settings, 'zoom' | 'effects' | 'pace'>>;

const REDRAW_HUD_EVERY = 6;
const TARGET_TICKS = seconds(3);

export class View {
  readonly scene = new Scene();
  readonly narrator: Narrator;
  /** The usable item that is chosen. With none of that, it shows the first. */
  item: UsableItem['id'] | null = null;
  /** The top line, the boss's and the bottom one, as last drawn, and the item that was chosen then. */
  #hud = { lines: new Canvas(0, 0), item: this.item };
  /** Ticks observed since the last frame, or infinity if any of them had an event. */
  #quietTicks = 0;
  #tick = 0;
  #target = { id: 0, since: Number.NEGATIVE_INFINITY };

  constructor(
    readonly preferences: Preferences = { keys: DEFAULT_BINDINGS, hints: true },
    hintsGiven = new Set<string>(),
    /** The keys that it names. */
    readonly keys = (): Bindings => preferences.keys,
  ) {
    this.narrator = new Narrator(preferences, hintsGiven, keys);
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
    const hero = this.scene.heroIn(world);
    for (const event of eventsFor(world, hero, witnessed)) {
      const isBlow =
        event.type === 'block' || (event.type === 'hit' && event.tags.includes('blow'));
      if (event.type === 'floor') this.#target.since = Number.NEGATIVE_INFINITY;
      else if (isBlow && event.target !== 'player')
        this.#target = { id: event.id, since: world.tick };
    }
    this.narrator.observe(world, hero, witnessed, this.animations.clock, this.scene.sightIn(world));
    const { ghost } = this.scene;
    if (ghost && events.some(({ type }) => type === 'floor' || type === 'won'))
      this.narrator.say(splitOf(ghost, world));
  }

  /**
   * Draws the whole screen, and gives the viewport that the world was drawn through. A `footer` of
   * keys takes the last row, and leaves the row under the world blank for the caller.
   */
  draw(canvas: Canvas, world: World, footer?: readonly Span[]): Viewport {
    const { width, height } = canvas;
    const sight = this.scene.sightIn(world);
    const bosses = world.enemies.filter(
      (enemy) => isBoss(enemy) && !enemy.partOf && sight.knowsOf(enemy),
    );
    // An arena keeps the boss's row after its death, or the picture would jump.
    const top = bosses.length > 0 || world.stage === 'arena' ? 2 : 1;
    const bottom = height - (footer ? 3 : 1);
    const rect = { left: 0, top, width, height: Math.max(0, bottom - top) };
    const { viewport, labels } = this.#drawScene(canvas, world, rect);
    drawLabels(viewport, [
      ...prompts(viewport, world, this.keys()),
      ...labels,
      ...friendLabels(viewport, world, this.keys()),
      ...sayings(viewport, world, this.narrator, this.scene.ghost),
    ]);

    if (footer) {
      canvas.clearRows(bottom, 3, Ink.black);
      canvas.spans(1, height - 1, wholePairs(footer, width - 1));
    }
    const lines = this.#hudLines(world, viewport, bosses);
    for (let row = 0; row < top; row++) canvas.copyRow(lines, row, row);
    canvas.copyRow(lines, 2, footer ? height - 2 : height - 1);
    return viewport;
  }

  /** The world alone, with no HUD. */
  drawWorld(canvas: Canvas, world: World, rect: Rect): void {
    const { viewport, labels } = this.#drawScene(canvas, world, rect);
    drawLabels(viewport, labels);
  }

  #drawScene(canvas: Canvas, world: World, rect: Rect): ReturnType<Scene['draw']> {
    const { zoom = 'auto', effects } = this.preferences;
    this.animations.isCalm = effects === 'calm' || canvas.isRationed;
    return this.scene.draw(canvas, world, rect, zoomFor(zoom, canvas));
  }

  /** While no event comes, they are redrawn only every few ticks. */
  #hudLines(world: World, viewport: Viewport, bosses: readonly Enemy[]): Canvas {
    const { item } = this;
    const { width } = viewport.canvas;
    const isResized = this.#hud.lines.width !== width;
    const isFresh = this.#quietTicks === 1 && world.tick % REDRAW_HUD_EVERY !== 0;
    this.#quietTicks = 0;
    if (isFresh && !isResized && item === this.#hud.item) return this.#hud.lines;

    const lines = isResized ? new Canvas(width, 3) : this.#hud.lines;
    this.#hud = { lines, item };
    const { pace } = this.preferences;
    const { hero } = viewport;
    const bodies = bosses.flatMap((boss) => bodiesOf(world, boss));
    const bars = [...bodies.map((body) => barOf(world, body)), ...reflectionBars(world)];
    const turns = bosses.flatMap((boss) => turnParts(world, hero, boss));
    const gauges = bosses.map((boss) =>
      words(Ink.gold, bossOf(boss.type).gauge?.(world, boss, hero) ?? ''),
    );
    drawLine(
      lines,
      0,
      topLine(world, hero, this.#targetIn(world, viewport), wayToExit(viewport, world)),
    );
    drawLine(lines, 1, [...bossBars(bars, width), ...gauges, ...turns]);
    drawLine(lines, 2, bottomLine(hero, chosenItem(hero, item), this.keys(), pace === 'turn'));
    return lines;
  }

  /** The enemy that was struck last, while it is still to be seen. A boss has its own bar. */
  #targetIn(world: World, viewport: Viewport): Enemy | undefined {
    const { id, since } = this.#target;
    const enemy = world.tick - since < TARGET_TICKS ? enemyWithId(world.enemies, id) : undefined;
    const isShown = enemy && viewport.showsPoint(enemy) && viewport.sight.knowsOf(enemy);
    return isShown && !isBoss(enemy) ? enemy : undefined;
  }
}
