// Decides what is being said: the message line, the banner over the world, and the log.
import { seconds } from '../../core/units.ts';
import type { GameEvent } from '../../engine/events.ts';
import { bossIn, type World } from '../../engine/world.ts';
import { bold, type Span } from '../canvas.ts';
import { type Bindings, withKeys } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import { goalOf, HINTS } from './hints.ts';
import { messageFor, speechOf } from './messages.ts';

export interface Preferences {
  keys: Bindings;
  hints: boolean;
}

const LOG_LENGTH = 200;
const MESSAGE_TICKS = seconds(5);
/** For this long, news is not pushed aside by the blow-by-blow. */
const NEWS_TICKS = seconds(1.5);
const BANNER_TICKS = seconds(5);
/** A hint waits until the banner before it has had this long. */
const BANNER_READ_TICKS = seconds(3.5);
const LOOK_FOR_HINTS_EVERY = 20;

interface Saying {
  span: Span;
  since: number;
}

export class Narrator {
  readonly log: Span[] = [];
  #message: (Saying & { isNews: boolean }) | null = null;
  #banner: Saying | null = null;
  #clock = 0;
  #greeted = false;

  /** `hintsGiven` is shared between runs, so that a retry is not lectured again. */
  constructor(
    readonly preferences: Preferences,
    readonly hintsGiven: Set<string>,
  ) {}

  get message(): Span | null {
    return this.#message && this.#clock - this.#message.since < MESSAGE_TICKS
      ? this.#message.span
      : null;
  }

  get banner(): Span | null {
    return this.#banner && this.#clock - this.#banner.since < BANNER_TICKS
      ? this.#banner.span
      : null;
  }

  say(span: Span, isNews = true): void {
    const current = this.#message;
    this.#record(span);
    if (isNews || !current?.isNews || this.#clock - current.since > NEWS_TICKS)
      this.#message = { span, since: this.#clock, isNews };
  }

  observe(world: World, events: readonly GameEvent[], clock: number): void {
    this.#clock = clock;
    for (const event of events) {
      const message = messageFor(event);
      const isRoutine =
        event.type === 'kill' || (event.type === 'hit' && event.target !== 'player');
      // The loot seed is for the log alone: the screen shows it already.
      if (message && event.type === 'floor') this.#record(message);
      else if (message) this.say(message, !isRoutine);
      if (event.type === 'died') this.#banner = null;
      if (event.type === 'floor') this.#arrive(world);
      else if (event.type === 'phase') this.#announce(speechOf(event.boss, event.phase), Ink.magic);
      else if (event.type === 'kill' && event.target !== 'player')
        this.#announce(speechOf(event.target, null), Ink.magic);
      else if (event.type === 'spawn' && event.target !== 'player')
        this.#announce(speechOf(event.target, 1), Ink.magic);
    }
    if (clock % LOOK_FOR_HINTS_EVERY === 0 && this.preferences.hints && world.outcome === 'playing')
      this.#hint(world);
  }

  #arrive(world: World): void {
    const boss = bossIn(world);
    this.#banner = null;
    this.#message = null;
    if (boss) this.#announce(speechOf(boss.type, 1), Ink.magic);
    else if (!this.#greeted && this.preferences.hints)
      this.#announce(withKeys(this.preferences.keys, goalOf(world)), Ink.exit);
    this.#greeted = true;
  }

  #hint(world: World): void {
    if (this.#banner && this.#clock - this.#banner.since < BANNER_READ_TICKS) return;
    const hint = HINTS.find(({ text, matters }) => !this.hintsGiven.has(text) && matters(world));
    if (!hint) return;
    this.hintsGiven.add(hint.text);
    this.#announce(withKeys(this.preferences.keys, hint.text), Ink.exit);
  }

  #announce(text: string | null, ink: number): void {
    if (!text) return;
    this.#banner = { span: [text, bold(ink)], since: this.#clock };
    this.#record([text, ink]);
  }

  /** The same words twice running are logged once, unless they report a number. */
  #record(span: Span): void {
    if (span[0] === this.log.at(-1)?.[0] && !/\d/.test(span[0])) return;
    if (this.log.push(span) > LOG_LENGTH) this.log.shift();
  }
}
