// All that one person hears, of the game and its menus. It goes to a speaker, or to a file.
import { SOUNDS } from '../content/sounds/sounds.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { GameEvent } from '../engine/events.ts';
import type { MusicId, SoundId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import type { Settings } from '../profile/settings.ts';
import { cueOf, Hearing } from './hearing.ts';
import { type Cue, type Heard, MUSIC_LEASE, type Theme } from './mixer.ts';

export interface Speaker {
  /** Why it is silent though it is on, as a sentence. */
  readonly fault: string | null;
  turn(isOn: boolean): void;
  send(heard: Heard): void;
}

/** With nothing else to tell, the mixer hears this often that time is passing. */
const TICKS_A_WORD = MUSIC_LEASE / 3;
/** Any faster, and a run would be only a din. */
const FASTEST = 2;

export class Soundtrack {
  readonly #hearing = new Hearing();
  #quietTicks = 0;
  #music: MusicId | undefined;
  #menuCues = 0;
  #faultShown: string | null = null;

  /** A guest has no speaker. */
  constructor(
    readonly settings: Pick<Settings, 'sound' | 'volume'>,
    readonly speaker?: Speaker,
  ) {
    this.obeySettings();
  }

  get isOn(): boolean {
    return this.speaker !== undefined && this.settings.sound && this.settings.volume > 0;
  }

  obeySettings(): void {
    this.speaker?.turn(this.isOn);
  }

  /** The speaker's fault, unless it has been taken already. */
  takeNewFault(): string | null {
    const shown = this.#faultShown;
    this.#faultShown = this.speaker?.fault ?? null;
    return this.#faultShown === shown ? null : this.#faultShown;
  }

  /** Call after each `step` that is shown. `pace` is the game's time as a share of real time. */
  observe(world: World, hero: Hero, events: readonly GameEvent[], pace: number): void {
    if (!this.isOn || pace > FASTEST) return;
    const hearing = this.#hearing;
    this.#tell(hearing.cuesOf(world, hero, events), hearing.themeOf(world, hero), pace);
  }

  /** Call each tick, on a screen that has music and no world to hear. */
  keepPlaying(music: MusicId): void {
    if (this.isOn) this.#tell([], { music, phase: 1 }, 1);
  }

  /** Makes one of the menus' sounds. */
  play(id: SoundId): void {
    if (!this.isOn) return;
    const cue = cueOf({ sound: SOUNDS[id] }, { x: 0, y: 0 }, this.#menuCues++);
    this.speaker?.send({ cues: [cue], volume: this.settings.volume });
  }

  #tell(cues: readonly Cue[], theme: Theme | null, pace: number): void {
    if (cues.length === 0 && theme?.music === this.#music && ++this.#quietTicks < TICKS_A_WORD)
      return;
    this.#quietTicks = 0;
    this.#music = theme?.music;
    this.speaker?.send({ cues, volume: this.settings.volume, time: { theme, pace } });
  }
}
