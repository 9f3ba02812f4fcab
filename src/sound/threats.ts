// The sound of a strike. Its warning says what is coming, and a count of two says when: the strike
// lands on the third beat. All of it goes by ticks, so it keeps to any speed, and stops if the strike is.
import { isWeapon } from '../content/loot/items.ts';
import { SOUNDS } from '../content/sounds/sounds.ts';
import { Angle, normalise } from '../core/angles.ts';
import { clamp, tiles } from '../core/units.ts';
import { NOBODY, Team } from '../engine/actors/actor.ts';
import { type Hitbox, isBurst } from '../engine/combat/hitbox.ts';
import { ELEMENTS } from '../engine/effects/afflicting.ts';
import type { ItemId, SoundId } from '../engine/ids.ts';
import { actorWithId, type World } from '../engine/world.ts';
import { type Noise, named, pitchOf } from './noises.ts';

/** The pitch of each beat, by the ticks that are left. The first is where the marks turn bright. */
const COUNT: Record<number, number> = { 16: 1, 8: 4 / 3 };
/** The gain of the element that is heard under a warning. */
const TINT = 0.6;
/** A burst of less than this radius is softer and higher. */
const FULL_BURST = tiles(2.5);

export function countAt(ticksLeft: number, where: Omit<Noise, 'sound'>): Noise[] {
  const pitch = COUNT[ticksLeft];
  return pitch ? [{ sound: SOUNDS.count, ...where, pitch }] : [];
}

function warningOf(hitbox: Hitbox): SoundId {
  const { shape, carries, fall, follows, pierces } = hitbox;
  const angle = normalise(hitbox.angle);
  if (carries) return fall > 0 ? 'leap' : 'charge';
  if (isBurst(hitbox)) return 'blast';
  if (angle === Angle.down && (shape === 'shot' || !follows)) return 'above';
  if (angle === Angle.up && !follows) return 'below';
  if (shape !== 'shot') return shape === 'swing' ? 'sweep' : 'thrust';
  if (fall > 0) return 'lob';
  return pierces ? 'wave' : 'shot';
}

function noisesOfStrike(hitbox: Hitbox): Noise[] {
  const { element, shape, carries, source, radius } = hitbox;
  const at = { x: hitbox.originX, y: hitbox.originY };
  const sounds = element ? ELEMENTS[element].sounds : undefined;
  if (isBurst(hitbox)) {
    const size = clamp(radius / FULL_BURST, 0.4, 1);
    return named(sounds?.burst ?? 'thump', { at, gain: size * size, pitch: 1.5 - size / 2 });
  }
  // A weapon's own sound came with the attack.
  if (isWeapon(source as ItemId)) return [];
  const plain = shape === 'shot' ? 'loose' : 'swipe';
  return named(sounds?.touch ?? (carries ? 'rush' : plain), { at });
}

export class Threats {
  readonly #warned = new WeakSet<Hitbox>();
  readonly #begun = new WeakSet<Hitbox>();

  /** Call once a tick. */
  noisesIn(world: World): Noise[] {
    const noises: Noise[] = [];
    /** The next strike of each attacker. Traps have no one behind them, so each column is one. */
    const soonest = new Map<number | string, Hitbox>();
    for (const hitbox of world.hitboxes) {
      if (hitbox.age >= 0 && !this.#begun.has(hitbox)) {
        this.#begun.add(hitbox);
        noises.push(...noisesOfStrike(hitbox));
      }
      if (hitbox.age >= 0 || !(hitbox.mask & Team.heroes)) continue;
      const key = hitbox.owner === NOBODY ? `${hitbox.originX}` : hitbox.owner;
      const other = soonest.get(key);
      if (!other || hitbox.age > other.age) soonest.set(key, hitbox);
    }
    for (const hitbox of soonest.values()) noises.push(...this.#warn(world, hitbox));
    return noises;
  }

  #warn(world: World, hitbox: Hitbox): Noise[] {
    const owner = actorWithId(world, hitbox.owner);
    const at = { x: hitbox.originX, y: hitbox.originY };
    const where = { at, carries: owner !== undefined && owner.team !== Team.props };
    const count = countAt(-hitbox.age, where);
    if (this.#warned.has(hitbox)) return count;
    // One warning does for all the waves of an attack.
    for (const other of world.hitboxes)
      if (other.owner === hitbox.owner && (owner || other.originX === hitbox.originX))
        this.#warned.add(other);
    const pitch = owner && owner.type !== 'player' ? pitchOf(owner.type) : 1;
    const tint = hitbox.element ? ELEMENTS[hitbox.element].sounds.touch : undefined;
    return [
      ...named(warningOf(hitbox), { ...where, pitch }),
      ...named(tint, { ...where, gain: TINT }),
      ...count,
    ];
  }
}
