// Which sounds the world makes, and where. The definitions name them; the defaults are here.
import { EVENT_SOUNDS } from '../content/sounds/cues.ts';
import { SOUNDS } from '../content/sounds/sounds.ts';
import { VOICES } from '../content/sounds/voices.ts';
import { INTENT_WARNINGS } from '../content/sounds/warnings.ts';
import { WEAPONS } from '../content/weapons/armoury.ts';
import type { Point } from '../core/units.ts';
import { ENEMIES, isBoss } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { ELEMENTS, isElement } from '../engine/effects/afflicting.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import type { GameEvent } from '../engine/events.ts';
import type { EnemyId, SoundId } from '../engine/ids.ts';
import type { Sound, Voice } from '../engine/sounds.ts';
import { TILES } from '../engine/terrain/tile.ts';
import type { World } from '../engine/world.ts';

export interface Noise {
  sound: Sound;
  /** With none, it is everywhere. */
  at?: Point;
  pitch?: number;
  gain?: number;
  /** It is heard from beyond the screen, as a foe's attack must be. */
  carries?: boolean;
}

const PITCH_OF_RANK = { fodder: 1.1, specialist: 1, heavy: 0.8 };
const HEAVY_PITCH = 0.78;
/** The gain of what a status or an element adds to a hit, and of a boss's cry under a warning. */
const ASIDE = 0.55;

/** The larger a creature, the lower its voice and its warnings. */
export function pitchOf(type: EnemyId): number {
  return isBoss({ type }) ? PITCH_OF_RANK.heavy : PITCH_OF_RANK[ENEMIES[type].rank];
}

function voiced(type: EnemyId | 'player', moment: keyof Voice, at: Point | undefined): Noise {
  if (type === 'player') return { sound: VOICES.flesh[moment], at };
  const { role, sound = role === 'prop' ? 'timber' : 'flesh' } = ENEMIES[type];
  const carries = isBoss({ type });
  return { sound: VOICES[sound][moment], at, carries, pitch: carries ? 1 : pitchOf(type) };
}

export const named = (id: SoundId | undefined, details: Omit<Noise, 'sound'>): Noise[] =>
  id ? [{ sound: SOUNDS[id], ...details }] : [];

function noisesOfHit(hero: Hero, hit: Extract<GameEvent, { type: 'hit' }>): Noise[] {
  const isOwn = hit.id === hero.id;
  const elements = hit.tags
    .filter(isElement)
    .flatMap((element) => named(ELEMENTS[element].sounds.touch, { at: hit, gain: ASIDE }));
  if (hit.tags.includes('overTime') || hit.tags.includes('cost'))
    return isOwn ? [...elements, { sound: SOUNDS.ache }] : elements;
  return [
    isOwn ? { sound: SOUNDS.hurt } : voiced(hit.target, 'hit', hit),
    ...named(hit.heavy ? 'weight' : undefined, { at: hit }),
    ...elements,
  ];
}

export function noisesOf(world: World, hero: Hero, event: GameEvent): Noise[] {
  const at = 'x' in event ? event : undefined;
  const own = EVENT_SOUNDS[event.type];
  const noises: Noise[] = own ? [{ sound: own, at }] : [];
  switch (event.type) {
    case 'attack':
      return named(WEAPONS[event.weapon].sound, { at, pitch: event.heavy ? HEAVY_PITCH : 1 });
    case 'hit':
      return noisesOfHit(hero, event);
    case 'notice':
      return [voiced(event.target, 'cry', at)];
    case 'kill':
    case 'break':
      return [voiced(event.target, 'end', at)];
    case 'status':
      return named(EFFECTS[event.status].sound, { at });
    case 'tile':
      return named(TILES[event.to].sound ?? TILES[event.from].endSound, { at });
    case 'phase':
      return [...noises, voiced(event.boss, 'cry', undefined)];
    case 'intent': {
      const boss = world.enemies.find(({ type }) => type === event.boss);
      const warning = INTENT_WARNINGS[event.move];
      const cry = { ...voiced(event.boss, 'cry', boss), gain: ASIDE };
      return [warning ? { sound: warning, at: boss, carries: true } : cry];
    }
    // These answer one player's keys.
    case 'refused':
    case 'offer':
    case 'shop':
      return event.id === hero.id ? noises : [];
    // The friend must hear of it, however far away.
    case 'fall':
      return noises.map((noise) => ({ ...noise, carries: true }));
    default:
      return noises;
  }
}
