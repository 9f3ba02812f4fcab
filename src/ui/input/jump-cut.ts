// Letting go of jump early cuts the jump short, where the release is heard.
import { Button, type Buttons } from '../../core/buttons.ts';
import type { Walker } from '../../physics/walker.ts';

/** In milliseconds. A release as soon as this is a touchpad's tap, which cannot be held. */
const NO_FINGER = 25;
/** The shortest jump rises for this many ticks, which clears a tile and a half. */
const LEAST_RISE = 3;

export class JumpCut {
  #pressedAt = 0;
  #isLetGo = false;
  /** Ticks since the player's own jump began, while it rises. A bounce is never cut. */
  #rising: number | null = null;

  press(now: number): void {
    this.#pressedAt = now;
    this.#isLetGo = false;
  }

  letGo(now: number): void {
    this.#isLetGo = now - this.#pressedAt > NO_FINGER;
  }

  begin(): void {
    this.#rising = 0;
  }

  /** A kick off a wall is made with a quick tap, and needs all of its height. */
  spare(): void {
    this.#rising = null;
  }

  next({ vy, climbing }: Walker): Buttons {
    if (vy <= 0 || climbing) this.#rising = null;
    if (this.#rising === null || ++this.#rising < LEAST_RISE || !this.#isLetGo) return 0;
    this.#rising = null;
    return Button.cut;
  }
}
