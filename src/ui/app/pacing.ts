// When time passes in a run. It stops for a hit-stop, in turn pace while the player does nothing,
// and in a resumed run until the first key.

import { type Buttons, ONCE_A_PRESS } from '../../core/buttons.ts';
import { countDown } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Settings } from '../../profile/settings.ts';
import { hitStopOf } from './hit-stop.ts';

const WAIT_TICKS = 10;
const SILENCED_TICKS = 20;

const isBusy = ({ grounded, climbing, dashTicks, push, timers }: Hero): boolean =>
  !(grounded || climbing) || dashTicks > 0 || push !== 0 || timers.cooldown > 0;

export class Pacing {
  /** Time stands still until the next input. */
  isFrozen: boolean;
  /** False in a resumed run until the first press, since it may be in mid-fight. */
  isReady: boolean;
  #hitStop = 0;
  /** Ticks that are to pass in turn pace with nothing pressed. */
  #waiting = 0;

  constructor(
    readonly settings: Pick<Settings, 'pace'>,
    isResumed: boolean,
  ) {
    this.isFrozen = isResumed;
    this.isReady = !isResumed;
  }

  get isStopped(): boolean {
    return this.isFrozen || this.#hitStop > 0;
  }

  /** Whether a tick is to be played with these buttons. If not, time freezes. */
  passesTick(hero: Hero, buttons: Buttons): boolean {
    // The world needs a tick to see a button come up, or it would miss the next press.
    const isLettingGo = (hero.held & ONCE_A_PRESS) !== 0;
    const isActing =
      buttons !== 0 || isLettingGo || this.#waiting > 0 || isBusy(hero) || hero.hp === 0;
    this.#waiting = countDown(this.#waiting);
    this.isFrozen = this.settings.pace === 'turn' && !isActing;
    return !this.isFrozen;
  }

  /** Call for each frame in which no tick is played. */
  skipTick(): void {
    this.#hitStop = countDown(this.#hitStop);
  }

  wait(): void {
    this.#waiting = WAIT_TICKS;
  }

  noteInput(isPress: boolean): void {
    this.isReady ||= isPress;
    this.isFrozen = !this.isReady;
  }

  observe(events: readonly GameEvent[]): void {
    for (const event of events) {
      this.#hitStop = Math.max(this.#hitStop, hitStopOf(event));
      // In turn pace a refused attack still takes a moment, or Silence would seem to stop the clock.
      if (event.type === 'refused' && event.reason === 'silenced') this.#waiting = SILENCED_TICKS;
    }
  }
}
