// The world's part of the screen. It keeps only what a player would remember.

import { ZONES } from '../../content/zones/zones.ts';
import type { Point } from '../../core/units.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { statOf } from '../../engine/effects/stats.ts';
import { bossIn } from '../../engine/encounters/members.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { ZoneLook } from '../../engine/looks.ts';
import { friendOf, partyOf, type World } from '../../engine/world.ts';
import type { Ghost } from '../../replay/ghost.ts';
import type { Canvas, Rect } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { Animations } from './animations.ts';
import { Backdrop } from './backdrop.ts';
import { aimOf, track, type Zoom } from './camera.ts';
import { drawCreatures } from './creatures.ts';
import { Explored } from './explored.ts';
import { Forecasts } from './footprint.ts';
import { drawGhost } from './ghost.ts';
import { drawHero, drawReflection, outlineOfHero } from './hero.ts';
import type { SceneLabel } from './labels.ts';
import type { Lamp } from './light.ts';
import { drawMachines } from './machines.ts';
import { Sight } from './sight.ts';
import { drawSites } from './sites.ts';
import { drawHitboxes, drawStrikes } from './strikes.ts';
import { drawThings } from './things.ts';
import { Viewport } from './viewport.ts';
import { drawWarnings } from './warnings.ts';

export class Scene {
  readonly animations = new Animations();
  /** Whose side it is seen from. While that seat is empty, it is seen from the first. */
  seat = 0;
  /** Another view of the same run, whose map this one shares. */
  mapKeeper: Scene | null = null;
  /** The rival, in a race. */
  ghost: Ghost | undefined;
  readonly #forecasts = new Forecasts();
  #sight: Sight | null = null;
  /** It only adds to the map, since what one hero has seen, both have. */
  #friendsSight: Sight | null = null;
  #backdrop: Backdrop | null = null;
  #focus: Point | null = null;
  #tick = 0;
  /** The id of a boss that is on this floor, and has yet to be met. */
  #awaited: number | null = null;

  /** The lights of the latest frame. */
  get lamps(): readonly Lamp[] {
    return this.#backdrop?.lamps ?? [];
  }

  /** Takes up the memory of a floor where a save left it. */
  recall(world: World, saved: string): void {
    this.#sight = new Sight(world, new Explored(world.level, saved));
  }

  heroIn(world: World): Hero {
    return partyOf(world)[this.seat] ?? world.heroes[0];
  }

  /** One who is down looks on over their friend's shoulder. */
  #watchedIn(world: World): Hero {
    const hero = this.heroIn(world);
    return (hasEffect(hero, 'fallen') && friendOf(world, hero)) || hero;
  }

  sightIn(world: World): Sight {
    if (this.#sight?.explored.level !== world.level) {
      this.#sight = new Sight(
        world,
        this.mapKeeper?.sightIn(world).explored ?? new Explored(world.level),
      );
      this.#focus = this.#awaited = null;
    }
    this.#sight.update(world, this.#watchedIn(world));
    return this.#sight;
  }

  /** Gives the events that the player could have seen. */
  observe(world: World, events: readonly GameEvent[]): GameEvent[] {
    const { animations } = this;
    const hero = this.heroIn(world);
    const sight = this.sightIn(world);
    if (!this.mapKeeper) this.#exploreWithFriend(world, hero, sight.explored);
    if (world.tick !== this.#tick) {
      animations.advance();
      if (!this.mapKeeper) sight.explored.ticks++;
    }
    this.#tick = world.tick;
    const witnessed = this.#witness(world, events, sight);
    for (const event of witnessed) animations.observe(world, hero, event);
    animations.trail(world);
    const watched = this.#watchedIn(world);
    this.#focus = track(this.#focus ?? aimOf(watched, sight.middle), watched, sight.middle);
    return witnessed;
  }

  #exploreWithFriend(world: World, hero: Hero, explored: Explored): void {
    const friend = partyOf(world).find((other) => other !== hero);
    if (!friend) return;
    if (this.#friendsSight?.explored !== explored) this.#friendsSight = new Sight(world, explored);
    this.#friendsSight.update(world, friend);
  }

  /** Nothing is told of a boss until it is met. To the player it then appears, wherever it was before. */
  #witness(world: World, events: readonly GameEvent[], sight: Sight): GameEvent[] {
    const boss = bossIn(world);
    const isMet = !boss || sight.knowsOf(boss);
    const witnessed = events.filter((event) => {
      if ('boss' in event) return isMet;
      return !('target' in event) || event.target === 'player' || sight.knowsOf(event);
    });
    const isNew = boss?.id === this.#awaited || events.some(({ type }) => type === 'floor');
    if (boss && isMet && isNew) {
      const { id, type, x, y } = boss;
      witnessed.push({ type: 'spawn', tick: world.tick, id, target: type, x, y });
    }
    this.#awaited = isMet ? null : boss.id;
    return witnessed;
  }

  /** Draws all but the labels, which it gives, so that the caller can add to them. */
  draw(
    canvas: Canvas,
    world: World,
    rect: Rect,
    zoom: Zoom,
  ): { viewport: Viewport; labels: SceneLabel[] } {
    const { animations } = this;
    const { level } = world;
    const viewer = this.heroIn(world);
    const sight = this.sightIn(world);
    const framing = {
      zoom,
      focus: this.#focus ?? aimOf(viewer, sight.middle),
      subject: this.#watchedIn(world),
      shake: animations.shake,
      passesEdges: world.stage === 'floor',
    };
    const viewport = new Viewport(canvas, rect, level, sight, framing, viewer);
    animations.zoom = zoom;
    canvas.scrolling = {
      top: rect.top,
      height: rect.height,
      column: viewport.left,
      row: -viewport.top,
    };
    if (this.#backdrop?.sight !== sight || this.#backdrop.zoom !== zoom)
      this.#backdrop = new Backdrop(level, zoneLookOf(world, viewer), zoom, sight);
    this.#backdrop.draw(viewport, world, animations);

    drawMachines(viewport, world, animations.isCalm ? 0 : animations.clock);
    if (!animations.isCalm) animations.moments.drawShock(viewport);
    drawWarnings(viewport, world, this.#forecasts);
    animations.particles.draw(viewport, !animations.isCalm);
    if (this.ghost) drawGhost(viewport, world, this.ghost);
    const ownFirst = new Set([viewer, ...partyOf(world)]);
    const party = new Map([...ownFirst].map((hero) => [hero, outlineOfHero(viewport, hero)]));
    const labels = [
      ...animations.moments.card(viewport),
      ...drawCreatures(viewport, world, animations, party),
      ...drawReflection(viewport, world, animations),
      ...drawThings(viewport, world, animations),
      ...drawSites(viewport, world, animations),
      ...animations.callouts.labels(viewport),
    ];
    drawStrikes(viewport, world, animations.isCalm);
    // Where two overlap, the first is whole.
    for (const [hero, outline] of [...party].reverse())
      drawHero(viewport, world, hero, animations, outline);
    if (world.debug) drawHitboxes(viewport, world);
    return { viewport, labels };
  }
}

function zoneLookOf({ zone }: World, viewer: Hero): ZoneLook {
  const { look } = ZONES[zone];
  return { ...look, ambient: dimmed(look.ambient, statOf(viewer, 'ambientLight') / 100) };
}
