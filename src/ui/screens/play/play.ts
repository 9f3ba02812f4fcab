// A run in the hands of the one whose game it is. They keep its time, its files and its console.

import { createCompanion } from '../../../bot/companion.ts';
import { taskOf } from '../../../content/tutorial/course.ts';
import type { Task } from '../../../content/tutorial/lesson.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { takeEvents } from '../../../engine/world.ts';
import { isDate } from '../../../profile/daily.ts';
import type { Run } from '../../../replay/run.ts';
import type { Command } from '../../../run/input.ts';
import { workAhead } from '../../../run/levels.ts';
import { partnerIn } from '../../../run/party.ts';
import type { App } from '../../app/app.ts';
import { Autosave } from '../../app/autosave.ts';
import { Pacing } from '../../app/pacing.ts';
import type { Screen } from '../../app/station.ts';
import type { KeptRun } from '../../app/store.ts';
import type { Canvas, Span } from '../../canvas.ts';
import { actionOf, keyFor } from '../../input/keys.ts';
import { inHand, namedKeys } from '../../input/pad-names.ts';
import type { Key } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { BOSS_DEATH_TICKS } from '../../scene/moments.ts';
import { ConsoleScreen } from '../panels/console.ts';
import { endingScreen } from './ending.ts';
import { startFresh } from './fresh-run.ts';
import { HeroScreen } from './hero-screen.ts';
import type { Panels } from './panels.ts';
import { pauseMenu } from './pause.ts';
import { Table } from './table.ts';

const DEATH_TICKS = 80;
const FIRST_TRY = "Today's daily run. This is your first try, the one that ranks.";
const SKIP = 'Nothing here can kill you. Enter skips the tutorial.';
const PAD_SKIP = 'Nothing here can kill you. <start> pauses, and can skip the tutorial.';

const WHY_UNRANKED = {
  takenOver: 'This run is unranked, since it was taken over.',
  copy: 'This is an unranked copy of another run.',
  locked: 'This run is unranked, since its kit or vice is still locked.',
  retried: 'This run is unranked: only the first try at a daily ranks.',
  uncounted: 'This run is unranked, since the try at the daily could not be stored.',
  migrated: 'This run is unranked, since it began under older rules.',
};

export class Play extends HeroScreen {
  readonly run: Run;
  readonly table: Table;
  readonly #autosave: Autosave;
  readonly #console: ConsoleScreen;
  #task: Task | undefined;
  #sinceEnd = 0;

  constructor(
    override readonly app: App,
    readonly stored: KeptRun,
    resumed: boolean,
  ) {
    const { run } = stored;
    super(app, run.world, 0, 'the host');
    const { narrator, scene } = this.view;
    this.run = run;
    app.played.set(stored.recordingPath, run);
    // However it came into the player's hands, a run on a day's seed is a try at that day's daily.
    if (isDate(run.world.seed)) app.store.spendDaily(run.world.seed);
    narrator.last = app.progress.last;
    scene.ghost = stored.ghost;
    this.#autosave = new Autosave(app, stored, this.hero, this.view);
    this.#console = new ConsoleScreen(this);
    this.table = new Table(run, new Pacing(app.settings, resumed), this);
    this.table.onlookers.add(this);
    this.observe(takeEvents(run.world));
    this.#fillSecondSeat();
    const { unranked, daily } = stored.info;
    if (unranked && !resumed) narrator.say([WHY_UNRANKED[unranked], Ink.fire]);
    else if (daily && !resumed) narrator.say([FIRST_TRY, Ink.gold]);
    if (this.#canSkip) narrator.say([inHand(app, SKIP, PAD_SKIP), Ink.dim]);
    this.#autosave.save();
  }

  /** A friend who was in a saved run is away until they are invited again. */
  #fillSecondSeat(): void {
    const { table, world } = this;
    if (world.outcome !== 'playing') return;
    if (this.stored.info.origin.partner) {
      table.standIn = createCompanion('expert', world.seed);
      if (!partnerIn(world)) table.play({ verb: 'join' });
    } else if (partnerIn(world)) table.play({ verb: 'away' });
  }

  get speed(): number {
    return this.app.settings.speed;
  }

  get runsUnderPanels(): boolean {
    return this.table.isShared;
  }

  isLive(): boolean {
    const { pacing, pausedBy, isShared } = this.table;
    if (isShared) return !pausedBy;
    return !pacing.isFrozen || this.view.animations.isBusy || this.world.outcome !== 'playing';
  }

  tick(now: number): void {
    this.table.tick(now);
  }

  workAhead(): boolean {
    return workAhead(this.world);
  }

  /** The last blow is seen before the ending, and keys still held from the fight do nothing. */
  override idle(): void {
    super.idle();
    const { world, app } = this;
    if (world.outcome === 'playing') return;
    const ticks =
      world.outcome === 'died' ? DEATH_TICKS : world.stage === 'arena' ? BOSS_DEATH_TICKS : 1;
    const { score } = this.#autosave;
    if (++this.#sinceEnd < ticks || !score) return;
    this.table.outcome = { score, boss: this.stored.info.origin.boss };
    app.open(endingScreen(app, this.stored, this.hero, score, this.#autosave.unlocked));
  }

  override observe(events: readonly GameEvent[]): void {
    // A task's words assume that the first item is the chosen one.
    if (taskOf(this.hero) !== this.#task) this.view.item = null;
    this.#task = taskOf(this.hero);
    const { top } = this.app;
    this.app.sound.observe(this.world, this.hero, events, this.speed);
    super.observe(events);
    this.#autosave.observe(events);
    if (this.app.top !== top) this.#autosave.save();
  }

  override command(command: Command): Span[] {
    // A task is judged in a tick, and in turn pace a command brings none.
    if (this.#task) this.table.pacing.wait();
    return super.command(command);
  }

  get #canSkip(): boolean {
    const isPlaying = this.world.outcome === 'playing';
    return (
      isPlaying && taskOf(this.hero) !== undefined && !actionOf(this.app.settings.keys, 'enter')
    );
  }

  override onKey(key: Key, now: number): void {
    if (
      this.#canSkip &&
      key.name === 'enter' &&
      key.phase === 'press' &&
      !this.app.latestKey.isHeld
    )
      startFresh(this.app);
    else super.onKey(key, now);
  }

  /** The first press sets a resumed run going. */
  protected acceptsInput(isPress: boolean): boolean {
    if (this.world.outcome !== 'playing') return false;
    this.table.pacing.noteInput(isPress);
    return true;
  }

  protected override get panels(): Panels {
    return { ...super.panels, console: () => this.#console };
  }

  protected pauseMenu(quitting: boolean): Screen {
    return pauseMenu(this.#autosave, this.panels, quitting);
  }

  protected override open(panel: Screen): void {
    this.#autosave.save();
    super.open(panel);
  }

  leave(): void {
    this.#autosave.leave();
  }

  override draw(canvas: Canvas): void {
    const fault = this.app.sound.takeNewFault();
    if (fault) this.view.narrator.say([fault, Ink.dim]);
    // The one that matters most comes first, and only the last to be said stays in view.
    for (const problem of this.app.takeNewProblems().reverse())
      this.view.narrator.say([this.app.store.withoutFolders(problem), Ink.fire]);
    super.draw(canvas);
  }

  protected notices(): Span[] {
    if (this.table.pacing.isReady)
      return this.pauseNotices(`. ${keyFor(namedKeys(this.app), 'pause')} offers to play on.`);
    const { unranked } = this.stored.info;
    const ready = `Ready when you are: move to go on, or ${keyFor(namedKeys(this.app), 'help')} for help`;
    const why: Span[] = unranked ? [[WHY_UNRANKED[unranked], Ink.fire]] : [];
    return [[ready, Ink.exit], ...why];
  }
}
