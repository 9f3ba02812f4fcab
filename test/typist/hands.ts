// A person's hands, and the terminal that they work: what they do comes out as bytes.
import { TILE } from '../../src/core/units.ts';

const TICK_MS = 1000 / 60;
/** Eight presses a second. */
const BETWEEN_PRESSES = 125;
const SGR_BUTTONS = { left: 0, middle: 1, right: 2 };

/**
 * With `keyUp` the terminal speaks the kitty protocol. Without it, the last key down repeats after
 * `delay`, and a second key ends that for good. A mouse button ends nothing.
 */
export class Hands {
  now = 0;
  #down = new Set();
  #repeating = null;
  #pressedAt = Number.NEGATIVE_INFINITY;
  #pointer = '1;1';

  constructor(desk, { delay = 500, interval = 33, keyUp = false } = {}) {
    Object.assign(this, { desk, delay, interval, keyUp });
    if (keyUp) desk.press('\x1b[?31u');
  }

  get canPress() {
    return this.now - this.#pressedAt >= BETWEEN_PRESSES;
  }

  holds(key) {
    return this.#down.has(key);
  }

  /** `key` is a character, or the name of a mouse button. */
  down(key) {
    this.#down.add(key);
    this.#pressedAt = this.now;
    if (!(key in SGR_BUTTONS)) this.#repeating = { key, at: this.now + this.delay };
    this.#send(key, 1);
  }

  up(key) {
    if (!this.#down.delete(key)) return;
    if (this.#repeating?.key === key) this.#repeating = null;
    this.#send(key, 3);
  }

  /** Moves the pointer to where a point of the world is drawn, judging by the hero's `@`. */
  pointAt({ x, y }) {
    const rows = this.desk.text.split('\n');
    const row = rows.findIndex((text) => text.includes('@'));
    const [player] = this.desk.world.heroes;
    const column = rows[row].indexOf('@') + Math.round((2 * (x - player.x)) / TILE);
    this.#pointer = `${column + 1};${row + 1 - Math.round((y - player.y) / TILE)}`;
    this.desk.press(`\x1b[<${this.holds('left') ? 32 : 35};${this.#pointer}M`);
  }

  tick() {
    for (const due = this.#repeating; due && due.at <= this.now; due.at += this.interval)
      this.#send(due.key, 2);
    this.desk.tick();
    this.now += TICK_MS;
  }

  /** Lets time pass, and gives how far the player moved sideways in each tick. */
  pass(ms, until = () => false) {
    const [player] = this.desk.world.heroes;
    const moves = [];
    for (const end = this.now + ms; this.now < end - 1 && !until(); ) {
      const { x } = player;
      this.tick();
      moves.push(player.x - x);
    }
    return moves;
  }

  tap(key, thenMs = 0, heldMs = 50) {
    this.down(key);
    const moves = this.pass(heldMs);
    this.up(key);
    return [...moves, ...this.pass(thenMs)];
  }

  #send(key, phase) {
    if (key in SGR_BUTTONS)
      this.desk.press(`\x1b[<${SGR_BUTTONS[key]};${this.#pointer}${phase === 3 ? 'm' : 'M'}`);
    else if (this.keyUp) this.desk.press(`\x1b[${key.codePointAt(0)};1:${phase}u`);
    else if (phase !== 3) this.desk.press(key);
  }
}
