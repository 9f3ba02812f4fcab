// A run in the player's hands.

import { isPotion, isWeapon } from '../../../content/loot/items.ts';
import { taskOf } from '../../../content/tutorial/course.ts';
import type { Task } from '../../../content/tutorial/lesson.ts';
import { isThrown } from '../../../content/weapons/armoury.ts';
import { nextSidearm } from '../../../content/weapons/equipment.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { ItemId } from '../../../engine/ids.ts';
import { takeEvents, type World } from '../../../engine/world.ts';
import { isDate } from '../../../profile/daily.ts';
import type { Run } from '../../../replay/run.ts';
import type { Command } from '../../../run/input.ts';
import { usableHere } from '../../../run/use.ts';
import type { App, Screen } from '../../app/app.ts';
import { Autosave } from '../../app/autosave.ts';
import { Pacing } from '../../app/pacing.ts';
import type { KeptRun } from '../../app/store.ts';
import type { Canvas, Span } from '../../canvas.ts';
import { eventsFor } from '../../events-for.ts';
import { drawNotice } from '../../hud/notices.ts';
import { ItemChoice } from '../../input/item-choice.ts';
import { type Action, actionOf, keyFor, withKeys } from '../../input/keys.ts';
import { inHand, namedKeys } from '../../input/pad-names.ts';
import type { Key, Mouse, Pointer } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { BOSS_DEATH_TICKS } from '../../scene/moments.ts';
import type { Viewport } from '../../scene/viewport.ts';
import { messageFor } from '../../text/messages.ts';
import { View } from '../../view.ts';
import { helpPage } from '../guides/help.ts';
import { bagMenu } from '../panels/bag.ts';
import { ConsoleScreen } from '../panels/console.ts';
import { inspectMenu } from '../panels/inspect.ts';
import type { LiveRun } from '../panels/live-run.ts';
import { logPage } from '../panels/log.ts';
import { MapScreen } from '../panels/map.ts';
import { offerMenu } from '../panels/offer.ts';
import { drawCard } from '../panels/pointing.ts';
import { shopMenu } from '../panels/shop.ts';
import { endingScreen } from './ending.ts';
import { startFresh } from './fresh-run.ts';
import { type Panels, pauseMenu } from './pause.ts';
import { PlayInput } from './play-input.ts';

const DEATH_TICKS = 80;
const FIRST_TRY = "Today's daily run. This is your first try, the one that ranks.";
const SKIP = 'Nothing here can kill you. Enter skips the tutorial.';
const PAD_SKIP = 'Nothing here can kill you. <start> pauses, and can skip the tutorial.';
const NOTHING_TO_USE = 'There is nothing in reach to use. Stand on a thing, until a prompt shows.';
const HARM_AHEAD = 'That step would hurt. {jump} jumps; hold the key to walk in anyway.';

const WHY_UNRANKED = {
  takenOver: 'This run is unranked, since it was taken over.',
  copy: 'This is an unranked copy of another run.',
  locked: 'This run is unranked, since its kit or vice is still locked.',
  retried: 'This run is unranked: only the first try at a daily ranks.',
  uncounted: 'This run is unranked, since the try at the daily could not be stored.',
  migrated: 'This run is unranked, since it began under older rules.',
};

export class Play implements Screen, LiveRun {
  readonly run: Run;
  readonly world: World;
  readonly hero: Hero;
  readonly #view: View;
  readonly #input: PlayInput;
  readonly #pacing: Pacing;
  readonly #autosave: Autosave;
  readonly #console: ConsoleScreen;
  #viewport: Viewport | null = null;
  #task: Task | undefined;
  #sinceEnd = 0;
  /** A saved or taken-over world may hold buttons that no one is pressing. A tick lets them go. */
  #holdsButtons: boolean;

  constructor(
    readonly app: App,
    readonly stored: KeptRun,
    resumed: boolean,
  ) {
    const { run } = stored;
    this.run = run;
    this.world = run.world;
    [this.hero] = run.world.heroes;
    app.played.set(stored.recordingPath, run);
    // However it came into the player's hands, a run on a day's seed is a try at that day's daily.
    if (isDate(run.world.seed)) app.store.spendDaily(run.world.seed);
    this.#holdsButtons = run.world.heroes.some(({ held, ignored }) => held | ignored);
    this.#view = new View(app.settings, app.progress.hints, () => namedKeys(app));
    this.#view.narrator.last = app.progress.last;
    this.#view.scene.ghost = stored.ghost;
    this.#input = new PlayInput(this, new ItemChoice(this.hero, this.#view), (action) =>
      this.#act(action),
    );
    this.#autosave = new Autosave(app, stored, this.hero, this.#view);
    this.#console = new ConsoleScreen(this);
    this.#pacing = new Pacing(app.settings, resumed);
    this.#observe(takeEvents(run.world));
    const { unranked, daily } = stored.info;
    if (unranked && !resumed) this.#view.narrator.say([WHY_UNRANKED[unranked], Ink.fire]);
    else if (daily && !resumed) this.#view.narrator.say([FIRST_TRY, Ink.gold]);
    if (this.#canSkip) this.#view.narrator.say([inHand(app, SKIP, PAD_SKIP), Ink.dim]);
    this.#autosave.save();
  }

  get speed(): number {
    return this.app.settings.speed;
  }

  isLive(): boolean {
    return (
      !this.#pacing.isFrozen || this.#view.animations.isBusy || this.world.outcome !== 'playing'
    );
  }

  tick(now: number): void {
    const { world } = this;
    if (world.outcome === 'playing' && !this.#pacing.isStopped) {
      if (this.#holdsButtons) {
        this.#holdsButtons = false;
        this.#observe(this.run.play(0));
        return;
      }
      const buttons = this.#input.next(now);
      if (this.#input.controls.refusedStep)
        this.#view.narrator.say([withKeys(this.app.settings.keys, HARM_AHEAD), Ink.fire], false);
      if (this.#pacing.passesTick(this.hero, buttons)) {
        this.#input.aim(buttons, this.#viewport);
        this.#observe(this.run.play(buttons));
        return;
      }
    }
    this.#view.animations.advance();
    this.#pacing.skipTick();
    if (world.outcome !== 'playing') this.#countDownToEnding();
  }

  /** The last blow is seen before the ending, and keys still held from the fight do nothing. */
  #countDownToEnding(): void {
    const { world, app } = this;
    const ticks =
      world.outcome === 'died' ? DEATH_TICKS : world.stage === 'arena' ? BOSS_DEATH_TICKS : 1;
    const { score } = this.#autosave;
    if (++this.#sinceEnd >= ticks && score)
      app.open(endingScreen(app, this.stored, this.hero, score, this.#autosave.unlocked));
  }

  #observe(events: readonly GameEvent[]): void {
    // A task's words assume that the first item is the chosen one.
    if (taskOf(this.hero) !== this.#task) this.#view.item = null;
    this.#task = taskOf(this.hero);
    const own = eventsFor(this.world, this.hero, events);
    this.#input.observe(own);
    this.#view.observe(this.world, events);
    this.#autosave.observe(events);
    this.#pacing.observe(own);
    for (const event of own) {
      if (event.type === 'offer') this.#open(offerMenu(this));
      if (event.type === 'shop') this.#open(shopMenu(this));
    }
  }

  command(command: Command): Span[] {
    const events = this.run.play(command);
    // A task is judged in a tick, and in turn pace a command brings none.
    if (this.#task) this.#pacing.wait();
    this.#observe(events);
    return events.map(messageFor).filter((message) => message !== null);
  }

  get #canSkip(): boolean {
    const isPlaying = this.world.outcome === 'playing';
    return (
      isPlaying && taskOf(this.hero) !== undefined && !actionOf(this.app.settings.keys, 'enter')
    );
  }

  onKey(key: Key, now: number): void {
    if (
      this.#canSkip &&
      key.name === 'enter' &&
      key.phase === 'press' &&
      !this.app.latestKey.isHeld
    )
      startFresh(this.app);
    else if (this.#acceptsInput(key.phase !== 'release')) this.#input.key(key, now);
  }

  onMouse(mouse: Mouse, now: number): void {
    if (mouse.phase !== 'move' && this.#acceptsInput(mouse.phase === 'press'))
      this.#input.mouse(mouse, now);
  }

  onShift(now: number): void {
    if (this.#acceptsInput(false)) this.#input.shift(now);
  }

  /** Whether input still matters. The first press sets a resumed run going. */
  #acceptsInput(isPress: boolean): boolean {
    if (this.world.outcome !== 'playing') return false;
    this.#pacing.noteInput(isPress);
    return true;
  }

  get #panels(): Panels {
    const { app, world, hero } = this;
    return {
      bag: () => bagMenu(this),
      map: () => new MapScreen(app, world, hero, this.#view.scene.sightIn(world).explored),
      inspect: () => inspectMenu(this, this.#viewport),
      log: () => logPage(app, this.#view.narrator.log),
      help: () => helpPage(app),
      pause: () => pauseMenu(this.#autosave, this.#panels, false),
      quit: () => pauseMenu(this.#autosave, this.#panels, true),
      console: () => this.#console,
    };
  }

  #act(action: Action): void {
    const { world, hero } = this;
    const item = action as ItemId;
    const panel = this.#panels[action]?.();
    if (panel) this.#open(panel);
    else if (isThrown(item) && isThrown(hero.weapon))
      this.command({ verb: 'sidearm', weapon: nextSidearm(hero) });
    else if (action === 'wait') this.#pacing.wait();
    else if (action === 'use' && !usableHere(world, hero))
      this.#view.narrator.say([NOTHING_TO_USE, Ink.dim], false);
    else if (isWeapon(item)) this.command({ verb: 'weapon', weapon: item });
    else if (isPotion(item)) this.command({ verb: 'drink', potion: item });
  }

  #open(panel: Screen): void {
    this.#input.controls.reset();
    this.#autosave.save();
    this.app.open(panel);
  }

  /** While time stands still, the pointer says what things are, as it does under a panel. */
  covers(): boolean {
    return !this.#pacing.isFrozen;
  }

  describe(canvas: Canvas, pointer: Pointer): void {
    if (this.#viewport) drawCard(canvas, this, this.#viewport, pointer);
  }

  interrupt(): void {
    if (this.world.outcome === 'playing') this.#act('pause');
  }

  leave(): void {
    this.#autosave.leave();
  }

  draw(canvas: Canvas): void {
    // The one that matters most comes first, and only the last to be said stays in view.
    for (const problem of this.app.takeNewProblems().reverse())
      this.#view.narrator.say([this.app.store.withoutFolders(problem), Ink.fire]);

    this.#viewport = this.#view.draw(canvas, this.world);
    if (this.app.top === this) this.#input.drawAdvice(this.#viewport);
    if (!this.#pacing.isReady) this.#drawReadyPrompt(this.#viewport);
  }

  #drawReadyPrompt(viewport: Viewport): void {
    const { unranked } = this.stored.info;
    const ready = `Ready when you are: move to go on, or ${keyFor(namedKeys(this.app), 'help')} for help`;
    const why: Span[] = unranked ? [[WHY_UNRANKED[unranked], Ink.fire]] : [];
    drawNotice(viewport, 'top', [[ready, Ink.exit], ...why]);
  }
}
