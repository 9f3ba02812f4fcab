// World and events in, cells out: the scene, with the HUD round it.

import { fightOf } from '../content/bosses/vitium/turns/state.ts';
import { seconds } from '../core/units.ts';
import { type Enemy, enemyWithId } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import type { GameEvent } from '../engine/events.ts';
import type { World } from '../engine/world.ts';
import type { Settings } from '../profile/settings.ts';
import type { Canvas, Rect, Span } from './canvas.ts';
import { barOf, bossBars } from './hud/boss-line.ts';
import { bottomLine } from './hud/bottom-line.ts';
import { wayToExit } from './hud/compass.ts';
import { wholePairs } from './hud/key-line.ts';
import { drawLine } from './hud/line.ts';
import { prompts, sayings } from './hud/notices.ts';
import { topLine } from './hud/top-line.ts';
import { turnParts } from './hud/turns.ts';
import { chosenItem } from './hud/usable-items.ts';
import { type Action, DEFAULT_BINDINGS } from './input/keys.ts';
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

const TARGET_TICKS = seconds(3);

export class View {
  readonly scene = new Scene();
  readonly narrator: Narrator;
  /** The `action` of the usable item that the HUD shows. With none of that, it shows the first. */
  item: Action | null = null;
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
   * Draws the whole screen, and gives the viewport that the world was drawn through. A `footer` of
   * keys takes the last row, and leaves the row under the world blank for the caller.
   */
  draw(canvas: Canvas, world: World, footer?: readonly Span[]): Viewport {
    const { keys, pace } = this.preferences;
    const [player] = world.heroes;
    const { width, height } = canvas;
    const sight = this.scene.sightIn(world);
    const bosses = world.enemies.filter((enemy) => isBoss(enemy) && sight.knowsOf(enemy));
    // An arena keeps the boss's row after its death, or the picture would jump.
    const top = bosses.length > 0 || world.stage === 'arena' ? 2 : 1;
    const bottom = height - (footer ? 3 : 1);
    const rect = { left: 0, top, width, height: Math.max(0, bottom - top) };
    const { viewport, labels } = this.#drawScene(canvas, world, rect);
    drawLabels(viewport, [
      ...prompts(viewport, world, keys),
      ...labels,
      ...sayings(viewport, world, this.narrator, this.scene.ghost),
    ]);

    drawLine(
      canvas,
      0,
      topLine(world, this.#targetIn(world, viewport), wayToExit(viewport, world)),
    );
    if (top === 2) {
      const turns = bosses.flatMap((boss) => {
        const fight = fightOf(boss);
        return fight ? turnParts(world, boss, fight) : [];
      });
      drawLine(canvas, 1, [
        ...bossBars(
          bosses.map((boss) => barOf(world, boss)),
          width,
        ),
        ...turns,
      ]);
    }
    const inHand = bottomLine(player, chosenItem(player, this.item), keys, pace === 'turn');
    if (footer) {
      canvas.clearRows(bottom, 3, Ink.black);
      canvas.spans(1, height - 1, wholePairs(footer, width - 1));
    }
    drawLine(canvas, footer ? height - 2 : height - 1, inHand);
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

  /** The enemy that was struck last, while it is still to be seen. A boss has its own bar. */
  #targetIn(world: World, viewport: Viewport): Enemy | undefined {
    const { id, since } = this.#target;
    const enemy = world.tick - since < TARGET_TICKS ? enemyWithId(world.enemies, id) : undefined;
    const isShown = enemy && viewport.showsPoint(enemy) && viewport.sight.knowsOf(enemy);
    return isShown && !isBoss(enemy) ? enemy : undefined;
  }
}
