// What events leave behind on the screen for a moment. None of it touches the world.

import { WEAPONS } from '../../content/weapons/armoury.ts';
import { cellOf, isWithin, type Point, TILE, tiles } from '../../core/units.ts';
import { Team } from '../../engine/actors/actor.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { ELEMENTS } from '../../engine/effects/afflicting.ts';
import { bossIn } from '../../engine/encounters/members.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Colour, Light } from '../../engine/looks.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { heroWithId, partyOf } from '../../engine/world.ts';
import { Tile } from '../../physics/grid.ts';
import { Ink, inkOf } from '../palette.ts';
import { nameOf } from '../text/wording.ts';
import { Callouts } from './callouts.ts';
import type { Zoom } from './camera.ts';
import type { Lamp } from './light.ts';
import { Moments } from './moments.ts';
import { Particles } from './particles.ts';
import { portraitWith } from './portrait.ts';
import { spriteInPhase } from './sprites.ts';

type Of<T extends GameEvent['type']> = GameEvent & { type: T };

type Propulsion = 'wallJump' | 'dashJump' | 'pulled';

const NO_ATTACK = { weapon: null as WeaponId | null, heavy: false, tick: Number.NEGATIVE_INFINITY };
const FLASH_TICKS = 6;
const HURT_TICKS = 14;
const SHAKE_TICKS = 8;
const FLARE_TICKS = 12;
const FELT_WITHIN = { across: tiles(20), up: tiles(10) };
const DAMAGE_INK = 0xfff060;
const DASH_INK = 0x00afd7;

/** A number rises from over the head, however tall that is. */
const headOf = ({ target, x, y }: Of<'hit'>): Point => ({
  x,
  y: y + (target === 'player' ? 0 : Math.max(0, ENEMIES[target].halfHeight - TILE / 2)),
});

export class Animations {
  /** Counts frames of play, and goes on through hit-stop and after the end of a run. */
  clock = 0;
  /** No shake, flash or flicker. */
  isCalm = false;
  /** That of the latest frame. A sprite shatters into the glyphs that it was drawn with. */
  zoom: Zoom = 1;
  readonly particles = new Particles();
  readonly callouts = new Callouts();
  readonly moments = new Moments();
  readonly #hurtAt = new Map<number, number>();
  readonly #attacks = new Map<number, typeof NO_ATTACK>();
  readonly #propulsions = new Map<number, Propulsion>();
  #flares: { at: Point; light: Light; born: number }[] = [];
  #shakesUntil = 0;

  get isBusy(): boolean {
    return (
      this.particles.count + this.callouts.count > 0 ||
      this.moments.isOn ||
      this.clock < this.#shakesUntil
    );
  }

  get hasLamps(): boolean {
    return this.#flares.length > 0 || this.moments.isOn;
  }

  /** In columns. */
  get shake(): number {
    const shakes = this.clock < this.#shakesUntil || this.moments.shakes;
    return shakes && !this.isCalm ? ((this.clock >> 1) % 2 === 0 ? 1 : -1) : 0;
  }

  advance(): void {
    this.clock++;
    this.particles.advance();
    this.callouts.advance();
    this.moments.advance();
    if (this.#flares.length > 0)
      this.#flares = this.#flares.filter(({ born }) => this.clock - born < FLARE_TICKS);
  }

  lastAttackOf(id: number): typeof NO_ATTACK {
    return this.#attacks.get(id) ?? NO_ATTACK;
  }

  /** The move that last took a hero's steering from them. */
  propulsionOf(id: number): Propulsion | undefined {
    return this.#propulsions.get(id);
  }

  isHurt(id: number, ticks = HURT_TICKS): boolean {
    return this.clock - (this.#hurtAt.get(id) ?? -ticks) < ticks;
  }

  isFlashing(id: number): boolean {
    return !this.isCalm && this.isHurt(id, FLASH_TICKS);
  }

  /** On and off, for so many ticks each. When calm, it stays on. */
  blinks(ticks: number): boolean {
    return this.isCalm || this.clock % (2 * ticks) < ticks;
  }

  lamps(): Lamp[] {
    if (this.isCalm) return [];
    const flares = this.#flares.map(({ at, light, born }) => {
      const { x, y } = cellOf(at);
      return { x, y, light, power: 1 - (this.clock - born) / FLARE_TICKS };
    });
    return [...flares, ...this.moments.lamps()];
  }

  /** `viewer` is the hero through whose eyes it is seen. */
  observe(world: World, viewer: Hero, event: GameEvent): void {
    const { particles, callouts } = this;
    switch (event.type) {
      case 'floor':
        this.#arrive();
        break;
      case 'attack':
        this.#attacks.set(event.id, { weapon: event.weapon, heavy: event.heavy, tick: world.tick });
        break;
      case 'wallJump':
      case 'dashJump':
      case 'pulled':
        this.#propulsions.set(event.id, event.type);
        break;
      case 'hit':
        this.#hit(event, heroWithId(world, event.id)?.team === Team.heroes, event.id === viewer.id);
        break;
      case 'kill':
      case 'break':
        this.#kill(event);
        break;
      case 'phase': {
        const boss = bossIn(world) ?? viewer;
        this.moments.begin('phase', boss, event.boss, event.phase);
        particles.sparks(
          boss,
          40,
          spriteInPhase(ENEMIES[event.boss].look, event.phase).colour,
          "#*+'.",
          2,
        );
        break;
      }
      case 'spawn':
        particles.sparks(event, 8, Ink.magic, "+'.");
        if (event.target !== 'player' && ENEMIES[event.target].encounter)
          this.moments.begin('entrance', event, event.target, 1);
        break;
      case 'upgrade':
        if (event.on) this.#upgrade(event, event.weapon);
        break;
      case 'block':
        callouts.add(event, 'blocked', Ink.shield);
        break;
      case 'interrupt':
        particles.sparks(event, 5, DAMAGE_INK, '**+.');
        break;
      case 'raised':
        particles.sparks(event, 16, Ink.good, "*+'.", 1.5);
        callouts.add(event, '+', Ink.good, event.amount);
        break;
      case 'join':
      case 'leave':
      case 'away':
        particles.sparks(event, 10, Ink.magic, "+'.");
        break;
      case 'heal':
        callouts.add(event, '+', Ink.good, event.amount);
        break;
      case 'gold':
        callouts.add(event, '$', Ink.gold, event.amount);
        break;
      case 'pickup':
        callouts.add({ x: event.x, y: event.y + TILE }, nameOf(event), inkOf(event.item));
        break;
      case 'chest':
      case 'parry':
        particles.sparks(event, 8, Ink.gold, "+'.");
        this.#flare(event, Ink.gold, 5);
        break;
      case 'evade':
        callouts.add(event, 'close call!', Ink.shield);
        particles.sparks(event, 10, DASH_INK, "*+'.", 1.5);
        this.#flare(event, DASH_INK, 6);
        break;
      case 'shatter':
        particles.sparks(event, 2, Ink.dim, "'.");
        break;
      case 'arc':
        particles.streak(event, event, '/\\', ELEMENTS.shock.colour);
        this.#flare({ x: event.x + event.dx, y: event.y + event.dy }, ELEMENTS.shock.colour, 4);
        break;
      case 'blink':
        particles.streak(event, event, ':.', Ink.magic);
        break;
      case 'shake':
        if (isWithin(FELT_WITHIN, event.x - viewer.x, event.y - viewer.y))
          this.#shakesUntil = this.clock + SHAKE_TICKS;
        this.#flare(event, Ink.fire, 9);
        break;
      case 'tile':
        if (TILES[event.from].flags & Tile.solid && !(TILES[event.to].flags & Tile.solid))
          particles.sparks(event, 3, Ink.dim, "%;'.");
        break;
      case 'altar':
        particles.sparks(event, 16, Ink.magic, "*+'.", 1.5);
        break;
      case 'land':
        for (const vx of [-70, 70])
          particles.add(
            { x: event.x, y: event.y - TILE / 4 },
            { vx, life: 10, glyphs: '.', ink: Ink.faint },
          );
        break;
    }
  }

  /** A streak behind a dash. */
  trail(world: World): void {
    for (const hero of partyOf(world))
      if (hero.dashTicks > 0) this.particles.add(hero, { life: 9, glyphs: '=-.', ink: DASH_INK });
  }

  #arrive(): void {
    this.particles.clear();
    this.callouts.clear();
    this.#hurtAt.clear();
    this.#flares = [];
    this.moments.end();
  }

  #hit(hit: Of<'hit'>, isOwn: boolean, isFelt: boolean): void {
    const { particles, callouts } = this;
    if (isOwn) callouts.add(hit, '-', Ink.danger, hit.damage);
    else callouts.add(headOf(hit), '', hit.heavy ? Ink.fire : DAMAGE_INK, hit.damage);
    if (hit.tags.includes('overTime')) return;
    this.#hurtAt.set(hit.id, this.clock);
    particles.sparks(hit, (hit.heavy ? 4 : 2) * this.zoom, isOwn ? Ink.danger : Ink.gold, "*+'.");
    if (hit.heavy) this.#flare(hit, Ink.fire, 4);
    if (isFelt || hit.heavy) this.#shakesUntil = this.clock + SHAKE_TICKS / (isFelt ? 1 : 2);
  }

  #kill({ target, x, y }: Point & Pick<Of<'hit'>, 'target'>): void {
    if (target === 'player') return;
    const { look, halfHeight } = ENEMIES[target];
    const isBoss = ENEMIES[target].encounter !== null;
    const sprite = look.phases?.at(-1) ?? look;
    this.particles.shatter({ x, y: y - halfHeight }, sprite, this.zoom, isBoss);
    this.particles.sparks({ x, y }, isBoss ? 24 : 5, sprite.colour, ';,.');
    if (isBoss) this.moments.begin('death', { x, y }, target, 3);
    else this.#flare({ x, y }, sprite.colour, 4);
  }

  /** The weapon may not be the one in hand, so its new look is held up too. */
  #upgrade(hero: Point, weapon: WeaponId): void {
    const text = `${WEAPONS[weapon].name} ${portraitWith(weapon, true).slice(1)}`;
    const above = { x: hero.x, y: hero.y + 2 * TILE };
    this.callouts.add({ x: hero.x, y: hero.y + TILE }, text, Ink.gold);
    this.particles.sparks(above, 20, Ink.gold, "*+'.", 1.5);
    this.#flare(hero, Ink.gold, 7);
  }

  #flare({ x, y }: Point, colour: Colour, radius: number): void {
    this.#flares.push({ at: { x, y }, light: { colour, radius, intensity: 3 }, born: this.clock });
  }
}
