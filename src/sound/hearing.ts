// World and events in, cues out: what one hero hears.
import { WARNINGS } from '../content/sounds/warnings.ts';
import { ZONES } from '../content/zones/zones.ts';
import { clamp, type Point, tiles } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { Encounter } from '../engine/encounters/encounter.ts';
import { definitionOf, isBossFight } from '../engine/encounters/members.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Sound } from '../engine/sounds.ts';
import { actorWithId, type World } from '../engine/world.ts';
import type { Cue, Theme } from './mixer.ts';
import { Motion } from './motion.ts';
import { type Noise, noisesOf } from './noises.ts';
import { scrambled, spread } from './oscillator.ts';
import { Threats } from './threats.ts';

/** A sound is at full strength this near, and gone by the edge of the screen, unless it carries. */
const EARSHOT = { near: tiles(4), far: tiles(21), carried: tiles(45) };
const LEAST_CARRIED = 0.65;
/** Even what is at arm's length is plainly to one side, and nothing is in one ear alone. */
const PAN = { half: tiles(2.5), most: 0.85 };
/** How far a repeated sound strays, as a share. A warning's pitch means something, so it strays less. */
const VARIATION = { pitch: 0.045, warningPitch: 0.012, gain: 0.12 };
/** The same sound from the same side within so many ticks is one sound. */
const BLURS_WITHIN = 4;
/** A fight's music begins once one of its members is so near. */
const MET_WITHIN = tiles(24);

const WARNING_SOUNDS = new Set<Sound>(Object.values(WARNINGS));

const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function gainAt(distance: number, carries: boolean): number {
  const gain = clamp((EARSHOT.far - distance) / (EARSHOT.far - EARSHOT.near), 0, 1);
  return carries && distance < EARSHOT.carried ? Math.max(LEAST_CARRIED, gain) : gain * gain;
}

/** The cue for a noise, as it reaches an ear. The same `seed` varies it in the same way. */
export function cueOf(noise: Noise, ear: Point, seed: number): Cue {
  const { sound, at = ear, pitch = 1, gain = 1, carries = false } = noise;
  const isWarning = WARNING_SOUNDS.has(sound);
  const first = scrambled(Math.imul(seed ^ (seed >>> 3), 0x9e3779b1));
  const second = scrambled(first ^ (first >>> 16));
  const dx = at.x - ear.x;
  return {
    sound,
    isWarning,
    pitch: pitch * (1 + spread(first) * VARIATION[isWarning ? 'warningPitch' : 'pitch']),
    gain: gain * gainAt(distanceBetween(at, ear), carries) * (1 + spread(second) * VARIATION.gain),
    pan: (PAN.most * dx) / (Math.abs(dx) + PAN.half),
    seed: second,
  };
}

export class Hearing {
  readonly #threats = new Threats();
  readonly #motion = new Motion();
  readonly #met = new WeakSet<Encounter>();
  #recent: { cue: Cue; tick: number }[] = [];
  #tick = -1;

  /** Call after each `step`, and with the events that wait in a new world. */
  cuesOf(world: World, hero: Hero, events: readonly GameEvent[]): Cue[] {
    const { tick } = world;
    const noises = events.flatMap((event) => noisesOf(world, hero, event));
    if (tick !== this.#tick)
      noises.push(...this.#threats.noisesIn(world), ...this.#motion.noisesIn(world));
    this.#tick = tick;
    this.#recent = this.#recent.filter((heard) => Math.abs(tick - heard.tick) < BLURS_WITHIN);
    return noises
      .map((noise, index) => cueOf(noise, hero, 16 * tick + index))
      .sort((a, b) => b.gain - a.gain)
      .filter((cue) => cue.gain > 0 && this.#admit(cue, tick));
  }

  themeOf(world: World, hero: Hero): Theme | null {
    if (world.outcome !== 'playing') return null;
    for (const fight of world.encounters) {
      const { music = isBossFight(fight) ? 'duel' : undefined } = definitionOf(fight);
      if (music && this.#hasMet(world, hero, fight)) return { music, phase: fight.phase };
    }
    return { music: world.stage === 'shop' ? 'market' : ZONES[world.zone].music, phase: 1 };
  }

  #hasMet(world: World, hero: Hero, fight: Encounter): boolean {
    const isNear = (id: number): boolean => {
      const member = actorWithId(world, id);
      return member !== undefined && distanceBetween(member, hero) < MET_WITHIN;
    };
    if (fight.phase > 1 || fight.members.some(isNear)) this.#met.add(fight);
    return this.#met.has(fight);
  }

  /** False for a cue that would only double one as loud. A warning doubles only its twin of the same tick. */
  #admit(cue: Cue, tick: number): boolean {
    const isDouble = this.#recent.some(
      ({ cue: other, tick: then }) =>
        other.sound === cue.sound &&
        other.pan * cue.pan >= 0 &&
        other.gain > 0.7 * cue.gain &&
        (!cue.isWarning || (then === tick && Math.abs(other.pitch / cue.pitch - 1) < 0.05)),
    );
    if (!isDouble) this.#recent.push({ cue, tick });
    return !isDouble;
  }
}
