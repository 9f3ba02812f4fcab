// A modelled player. They hold a direction for as long as they want to go that way, in every
// terminal alike. They time what they can see coming to within 40 ms, and notice a surprise after 200.
import { between, stream } from '../../src/core/random.ts';
import { TILE } from '../../src/core/units.ts';
import { LEGS } from './course.ts';
import { Hands } from './hands.ts';

const REACTION = 200;
/** In tiles: 40 ms of running. */
const SLOPPINESS = 0.36;
const REACH = 2.2;
const GIVES_UP = 120_000;
const KEYS = { jump: ' ', attack: 'j', dash: 'l' };
const MOUSE = { jump: 'right', attack: 'left', dash: 'middle' };

class Typist {
  #stillSince = 0;
  #lastX = 0;
  #releases = new Map();

  constructor(desk, { mouse = false, seed = '1', ...terminal }) {
    this.hands = new Hands(desk, terminal);
    this.desk = desk;
    this.player = desk.world.heroes[0];
    this.mouse = mouse;
    this.keys = mouse ? MOUSE : KEYS;
    this.random = stream(seed, 'typist');
  }

  get x() {
    return this.player.x / TILE;
  }

  get row() {
    return Math.floor((this.player.y - this.player.halfHeight) / TILE);
  }

  tick() {
    const { hands, player } = this;
    hands.tick();
    for (const [key, at] of this.#releases) {
      if (hands.now < at) continue;
      hands.up(key);
      this.#releases.delete(key);
    }
    if (player.x !== this.#lastX) this.#stillSince = hands.now;
    this.#lastX = player.x;
    const isInPit = player.grounded && (this.row === 2 || (this.row === 12 && !player.climbing));
    if (isInPit || hands.now > GIVES_UP) throw new Error(isInPit ? 'fell' : 'stuck');
  }

  press(key, heldMs = Number.POSITIVE_INFINITY) {
    while (!this.hands.canPress) this.tick();
    this.hands.up(key);
    this.hands.down(key);
    this.#releases.set(key, this.hands.now + heldMs);
    this.#stillSince = this.hands.now;
  }

  /** Holds a direction until `isDone`. If the hero stands still all the same, it is pressed anew. */
  go(direction, isDone) {
    const [key, other] = direction > 0 ? 'da' : 'ad';
    this.hands.up(other);
    while (!isDone()) {
      const isStalled = this.player.grounded && this.hands.now - this.#stillSince > REACTION;
      if (!this.hands.holds(key) || isStalled) this.press(key);
      this.tick();
    }
  }

  /** Runs until `short` tiles before a column, and gives the direction. */
  runTo(column, short = 0) {
    const direction = Math.sign(column - this.x);
    const early = short + (SLOPPINESS * between(this.random, -100, 100)) / 100;
    this.go(direction, () => (column - this.x) * direction <= early);
    return direction;
  }

  letGo() {
    for (const key of 'ad') this.hands.up(key);
  }

  leap(column, { row }) {
    const direction = this.runTo(column, 0.5);
    this.press(this.keys.jump, 350);
    this.go(direction, () => !this.player.grounded);
    this.go(direction, () => this.player.grounded);
    // A jump that came down short of its gap or ledge is made again.
    if (this.row !== row || (column - this.x) * direction >= 0) this.leap(column, { row });
  }

  drop(column, { row }) {
    this.go(Math.sign(column - this.x), () => this.row === row);
  }

  swipe(column) {
    const direction = this.runTo(column);
    if (this.mouse)
      this.hands.pointAt({ x: this.player.x + direction * 4 * TILE, y: this.player.y });
    this.press(this.keys.attack, 80);
  }

  dash(column) {
    this.runTo(column);
    this.press(this.keys.dash, 80);
  }

  climb(column, { row }) {
    const { hands, player } = this;
    while (this.row < row) {
      if (Math.abs(column + 0.5 - this.x) > 0.9) this.runTo(column + 0.5, 0.5);
      this.letGo();
      this.press('w');
      const since = hands.now;
      while (this.row < row && (player.climbing || hands.now - since < 2 * REACTION)) this.tick();
      hands.up('w');
    }
  }

  fight(column, { enemy: type }) {
    const { hands, desk, player, keys } = this;
    desk.run.play({ verb: 'spawn', enemy: type, dx: column - Math.floor(this.x) });
    const enemy = desk.world.enemies.at(-1);
    const away = () => (enemy.x - player.x) / TILE;
    while (enemy.hp > 0) {
      const isBehind = () => !this.mouse && away() * player.facing < 0;
      if (Math.abs(away()) > REACH + 0.6 || isBehind()) {
        const direction = Math.sign(away());
        this.go(direction, () => away() * direction <= REACH && player.facing === direction);
      }
      this.letGo();
      if (this.mouse) hands.pointAt(enemy);
      this.press(keys.attack, 80);
      for (const since = hands.now; hands.now - since < REACTION; ) this.tick();
    }
  }
}

/** Plays the course on a desk that has it open. Gives the seconds taken, and any fault: `fell` or `stuck`. */
export function runCourse(desk, options) {
  const typist = new Typist(desk, options);
  for (const leg of LEGS) {
    const [[action, column]] = Object.entries(leg);
    try {
      typist[action](column, leg);
    } catch (error) {
      if (!['fell', 'stuck'].includes(error.message)) throw error;
      return { seconds: typist.hands.now / 1000, fault: `${error.message} at ${action} ${column}` };
    }
  }
  return { seconds: typist.hands.now / 1000, fault: null };
}
