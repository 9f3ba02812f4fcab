// The world's part of the screen. It keeps only what a player would remember.

import { ZONES } from '../../content/zones/zones.ts';
import type { Point } from '../../core/units.ts';
import { statOf } from '../../engine/effects/stats.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { ZoneLook } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import type { Ghost } from '../../replay/ghost.ts';
import type { Canvas, Rect } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Animations } from './animations.ts';
import { Backdrop } from './backdrop.ts';
import { track, type Zoom } from './camera.ts';
import { drawEnemies } from './creatures.ts';
import { Forecasts } from './footprint.ts';
import { drawGhost } from './ghost.ts';
import { drawHero, outlineOfHero } from './hero.ts';
import type { Lamp } from './light.ts';
import { Sight } from './sight.ts';
import { drawSites } from './sites.ts';
import { drawClouds, drawHitboxes, drawLines } from './strikes.ts';
import { drawThings } from './things.ts';
import { Viewport } from './viewport.ts';
import { drawWarnings } from './warnings.ts';

export class Scene {
  readonly animations = new Animations();
  /** The rival, in a race. */
  ghost: Ghost | undefined;
  readonly #forecasts = new Forecasts();
  #sight: Sight | null = null;
  #backdrop: Backdrop | null = null;
  #focus: Point | null = null;
  #tick = 0;

  /** The lights of the latest frame. */
  get lamps(): readonly Lamp[] {
    return this.#backdrop?.lamps ?? [];
  }

  /** Takes up the memory of a floor where a save left it. */
  recall(world: World, saved: string): void {
    this.#sight = new Sight(world, saved);
  }

  sightIn(world: World): Sight {
    if (this.#sight?.explored.level !== world.level) {
      this.#sight = new Sight(world);
      this.#focus = null;
    }
    this.#sight.update(world);
    return this.#sight;
  }

  /** Gives the events that the player could have seen. */
  observe(world: World, events: readonly GameEvent[]): GameEvent[] {
    const { animations } = this;
    const sight = this.sightIn(world);
    if (world.tick !== this.#tick) {
      animations.advance();
      sight.explored.ticks++;
    }
    this.#tick = world.tick;
    const witnessed = events.filter(
      (event) => !('target' in event) || event.target === 'player' || sight.knowsOf(event),
    );
    for (const event of witnessed) animations.observe(world, event);
    animations.trail(world);
    this.#focus = track(this.#focus ?? world.heroes[0], world.heroes[0]);
    return witnessed;
  }

  /** Back to front: whatever can hurt the player is drawn over whatever cannot. */
  draw(canvas: Canvas, world: World, rect: Rect, zoom: Zoom): Viewport {
    const { animations } = this;
    const { level } = world;
    const [player] = world.heroes;
    const sight = this.sightIn(world);
    const framing = {
      zoom,
      focus: this.#focus ?? player,
      subject: player,
      shake: animations.shake,
      passesEdges: world.stage === 'floor',
    };
    const viewport = new Viewport(canvas, rect, level, sight, framing);
    animations.zoom = zoom;
    canvas.scrolling = {
      top: rect.top,
      height: rect.height,
      column: viewport.left,
      row: -viewport.top,
    };
    if (this.#backdrop?.sight !== sight || this.#backdrop.zoom !== zoom)
      this.#backdrop = new Backdrop(level, zoneLookOf(world), zoom, sight);
    this.#backdrop.draw(viewport, world, animations);

    if (!animations.isCalm) animations.moments.drawShock(viewport);
    animations.moments.drawCard(viewport);
    animations.particles.drawSparks(viewport, !animations.isCalm);
    if (this.ghost) drawGhost(viewport, world, this.ghost);
    drawWarnings(viewport, world, this.#forecasts);
    drawClouds(viewport, world, animations.isCalm);
    drawThings(viewport, world, animations);
    drawSites(viewport, world, animations);
    animations.particles.drawLabels(viewport, false);
    drawLines(viewport, world, true);
    const hero = outlineOfHero(viewport, player);
    const standing = world.outcome === 'died' ? null : hero;
    drawEnemies(viewport, world, animations, standing);
    animations.particles.drawLabels(viewport, true);
    drawLines(viewport, world, false);
    if (world.debug) drawHitboxes(viewport, world);
    drawHero(viewport, world, animations, hero);
    return viewport;
  }
}

function zoneLookOf({ zone, heroes: [player] }: World): ZoneLook {
  const { look } = ZONES[zone];
  return { ...look, ambient: dimmed(look.ambient, statOf(player, 'ambientLight') / 100) };
}
