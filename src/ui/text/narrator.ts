// Decides what is being said: the message line, the hint over the world, a boss's speech, and the log.

import { taskOf } from '../../content/tutorial/course.ts';
import { LESSONS } from '../../content/tutorial/lessons.ts';
import { centreOf, isWithin, seconds, tiles } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { bossIn } from '../../engine/encounters/members.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { World } from '../../engine/world.ts';
import type { Bindings } from '../../profile/bindings.ts';
import type { LastRun } from '../../profile/progress.ts';
import { bold, type Span } from '../canvas.ts';
import { eventsFor } from '../events-for.ts';
import { withKeys } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import { PARTNER_PLATE } from '../scene/loudness.ts';
import type { Sight } from '../scene/sight.ts';
import { inscriptionIn } from '../story/inscriptions.ts';
import { greetingOf, wordsOnArrival } from '../story/voices.ts';
import type { Hint } from './first-sights.ts';
import { perspectiveOf } from './first-sights.ts';
import { friendNews } from './friend-news.ts';
import { goalOf, HINTS, isFighting } from './hints.ts';
import { messageFor, speechOf } from './messages.ts';
import { printable } from './wording.ts';

const LOG_LENGTH = 200;
/** How long each kind of saying stays up, at most. */
const LASTS = { news: seconds(4), routine: seconds(2), hint: seconds(4), speech: seconds(4) };
/** For this long, news is not pushed aside by the blow-by-blow, nor a hint by a lesser one. */
const READING_TICKS = seconds(1.5);
const READING_RANGE = { across: tiles(2), up: tiles(4) };
const LOOK_FOR_HINTS_EVERY = 10;

interface Saying {
  span: Span;
  since: number;
  lasts: number;
}

export class Narrator {
  readonly log: Span[] = [];
  /** The run before this one, for those who remember it. */
  last: LastRun | null = null;
  #message: (Saying & { isNews: boolean }) | null = null;
  #speech: Saying | null = null;
  /** The goal is a banner with no hint. */
  #banner: (Saying & { hint: Hint | null }) | null = null;
  /** In the tutorial it takes the banner's place, and there are no hints. */
  #task: { words: string; span: Span } | null = null;
  #clock = 0;
  #greeted = false;
  #isReading = false;

  /** `hintsGiven` is shared between runs, so that a retry is not lectured again. */
  constructor(
    readonly preferences: { hints: boolean },
    readonly hintsGiven: Set<string>,
    readonly keys: () => Bindings,
  ) {}

  get message(): Span | null {
    return this.#current(this.#message);
  }

  get banner(): Span | null {
    return this.#task?.span ?? this.#current(this.#banner);
  }

  get speech(): Span | null {
    return this.#current(this.#speech);
  }

  say(span: Span, isNews = true, lasts: number = isNews ? LASTS.news : LASTS.routine): void {
    const current = this.#message;
    const isBeingRead =
      current?.isNews && this.#clock - current.since < Math.min(current.lasts, READING_TICKS);
    this.#record(span);
    if (isNews || !isBeingRead) this.#message = { span, since: this.#clock, lasts, isNews };
  }

  observe(
    world: World,
    hero: Hero,
    events: readonly GameEvent[],
    clock: number,
    sight: Sight,
  ): void {
    this.#clock = clock;
    this.#setTask(hero);
    for (const event of events) {
      const news = friendNews(hero, event);
      if (news) this.say([news, PARTNER_PLATE]);
    }
    for (const event of eventsFor(world, hero, events)) {
      this.#report(world, event);
      if (event.type === 'died') this.#banner = null;
      if (event.type === 'floor') this.#arrive(world, hero);
      else if (event.type === 'phase') this.#speak(speechOf(event.boss, event.phase));
      else if (event.type === 'kill' && event.target !== 'player')
        this.#speak(speechOf(event.target, null));
      else if (event.type === 'spawn' && event.target !== 'player')
        this.#speak(greetingOf(event.target, this.last) ?? speechOf(event.target, 1));
    }
    this.#read(world, hero);
    if (clock % LOOK_FOR_HINTS_EVERY === 0 && this.#givesHints && world.outcome === 'playing')
      this.#hint(world, hero, sight);
  }

  /** An inscription is read out each time that the hero comes up to it. */
  #read(world: World, hero: Hero): void {
    const tablet = inscriptionIn(world);
    const isAtIt =
      tablet !== null &&
      isWithin(READING_RANGE, centreOf(tablet.x) - hero.x, centreOf(tablet.y) - hero.y);
    if (isAtIt && !this.#isReading) this.#speak(tablet.words);
    this.#isReading = isAtIt;
  }

  get #givesHints(): boolean {
    return this.preferences.hints && !this.#task;
  }

  #setTask(hero: Hero): void {
    const task = taskOf(hero);
    const words = task && withKeys(this.keys(), task.words);
    if (!task || !words) this.#task = null;
    else if (words !== this.#task?.words) {
      this.#task = { words, span: [`${task.lesson}/${LESSONS.length}  ${words}`, bold(Ink.gold)] };
      this.#record(this.#task.span);
    }
  }

  #current(saying: Saying | null): Span | null {
    return saying && this.#clock - saying.since < saying.lasts ? saying.span : null;
  }

  #report(world: World, event: GameEvent): void {
    const message = messageFor(event);
    if (!message) return;
    // The loot seed is for the log alone: the screen shows it already.
    if (event.type === 'floor') this.#record(message);
    // What a boss is about to do is news only until it does it.
    else if (event.type === 'intent') this.say(message, true, bossIn(world)?.windup || undefined);
    else if (event.type === 'hit') this.say(message, event.target === 'player', LASTS.routine);
    else this.say(message, event.type !== 'kill' && event.type !== 'block');
  }

  #arrive(world: World, hero: Hero): void {
    this.#banner = this.#message = this.#speech = null;
    const { greeting } = world.level;
    if (greeting) this.#announce(printable(greeting), null);
    else if (!this.#greeted && this.#givesHints && world.stage !== 'arena')
      this.#announce(goalOf(world), null);
    this.#greeted = true;
    this.#speak(wordsOnArrival(world, hero, this.last));
  }

  /** A hint goes when its need has passed or a fight begins. One that was cut short comes again. */
  #hint(world: World, hero: Hero, sight: Sight): void {
    const fighting = isFighting(world);
    const around = perspectiveOf(world, hero, sight);
    const matters = (hint: Hint): boolean => hint.matters(around);
    const suits = (hint: Hint | null): boolean => !fighting || Boolean(hint?.isForFights);
    const shown = this.banner ? this.#banner : null;
    const isRead = !shown || this.#clock - shown.since >= READING_TICKS;
    if (shown && (!suits(shown.hint) || (isRead && shown.hint && !matters(shown.hint)))) {
      if (shown.hint && !isRead) this.hintsGiven.delete(shown.hint.text);
      this.#banner = null;
    }
    const hint = HINTS.find(
      (next) => !this.hintsGiven.has(next.text) && suits(next) && matters(next),
    );
    const isUrgent = hint?.isForFights && isRead && !shown?.hint?.isForFights;
    if (!hint || (this.banner && !isUrgent)) return;
    this.hintsGiven.add(hint.text);
    this.#announce(hint.text, hint);
  }

  #announce(text: string, hint: Hint | null): void {
    const span: Span = [withKeys(this.keys(), text), Ink.exit];
    this.#banner = { span, since: this.#clock, lasts: LASTS.hint, hint };
    this.#record(span);
  }

  #speak(text: string | null): void {
    if (!text) return;
    this.#speech = { span: [text, bold(Ink.magic)], since: this.#clock, lasts: LASTS.speech };
    this.#record([text, Ink.magic]);
  }

  /** The same words twice running are logged once, unless they report a number. */
  #record(span: Span): void {
    if (span[0] === this.log.at(-1)?.[0] && !/\d/.test(span[0])) return;
    if (this.log.push(span) > LOG_LENGTH) this.log.shift();
  }
}
