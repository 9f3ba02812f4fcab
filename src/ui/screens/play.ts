// A run in the player's hands.

import { isPotion, isWeapon } from '../../content/loot/items.ts';
import { isThrown } from '../../content/weapons/armoury.ts';
import { nextSidearm } from '../../content/weapons/equipment.ts';
import type { Buttons } from '../../core/buttons.ts';
import { checkSeed } from '../../core/seed.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { ItemId } from '../../engine/ids.ts';
import { takeEvents, type World } from '../../engine/world.ts';
import type { Ghost } from '../../replay/ghost.ts';
import type { Origin } from '../../replay/recorder.ts';
import { Run, type Start } from '../../replay/run.ts';
import type { Command } from '../../run/input.ts';
import { usableHere } from '../../run/use.ts';
import { startOn } from '../../storage/open.ts';
import { newRunInfo, StoredRun } from '../../storage/stored-run.ts';
import type { Canvas, Span } from '../canvas.ts';
import { playKeys } from '../hud/hud.ts';
import { type Action, keyFor } from '../input/keys.ts';
import type { Key, Mouse, Pointer } from '../input/reports.ts';
import { Ink } from '../palette.ts';
import { BOSS_DEATH_TICKS } from '../scene/moments.ts';
import type { Viewport } from '../scene/viewport.ts';
import { messageFor } from '../text/messages.ts';
import { View } from '../view.ts';
import type { App, Screen } from './app.ts';
import { Autosave } from './autosave.ts';
import { bagMenu } from './bag.ts';
import { ConsoleScreen } from './console.ts';
import { endingScreen } from './ending.ts';
import type { Table } from './goods.ts';
import { Handling } from './handling.ts';
import { helpPage } from './help.ts';
import { hitStopOf } from './hit-stop.ts';
import { inspectMenu } from './inspect.ts';
import { MapScreen } from './map.ts';
import { Menu, orNotice, paragraph } from './menu.ts';
import { offerMenu } from './offer.ts';
import { outfitMenu } from './outfit.ts';
import { pauseMenu } from './pause.ts';
import { drawCard } from './pointing.ts';
import { shopMenu } from './shop.ts';

const WAIT_TICKS = 10;
const SILENCED_TICKS = 20;
const DEATH_TICKS = 80;
const FIRST_TRY = "Today's daily run. This is your first try, the one that ranks.";
const NOTHING_TO_USE = 'There is nothing in reach to use.';

const WHY_UNRANKED = {
  takenOver: 'This run is unranked, since it was taken over.',
  copy: 'This is an unranked copy of another run.',
  locked: 'This run is unranked, since its kit or vice is still locked.',
  retried: 'This run is unranked: only the first try at a daily ranks.',
  migrated: 'This run is unranked, since it began under older rules.',
};

export function startRun(app: App, start: Start): void {
  const info = {
    ...newRunInfo(start, null),
    ...app.progress.admit(start),
    race: start.ghost?.file,
  };
  const stored = new StoredRun(app.archive, Run.begin(start), info);
  stored.ghost = start.ghost;
  const play = new Play(app, stored, false);
  app.show(play);
  if (start.depth > 1 && !start.level) app.open(outfitMenu(play));
}

/** The origin may be an earlier release's, and its seed or map one that is now refused. */
export function startAgain(app: App, origin: Origin, ghost?: Ghost): void {
  try {
    startRun(
      app,
      startOn(
        origin.map,
        { ...origin, seed: checkSeed(origin.seed), map: undefined, ghost },
        null,
        () => {},
      ),
    );
  } catch (error) {
    orNotice(app, 'Cannot begin the run')(error);
  }
}

export class Play implements Screen, Table {
  readonly run: Run;
  readonly world: World;
  readonly #view: View;
  readonly #handling: Handling;
  readonly #autosave: Autosave;
  readonly #console: ConsoleScreen;
  #viewport: Viewport | null = null;
  #hitStop = 0;
  #waiting = 0;
  #sinceEnd = 0;
  /** Time stands still until a key is pressed. A run picked up in mid-fight starts so. */
  #frozen: boolean;
  #ready: boolean;

  constructor(
    readonly app: App,
    readonly stored: StoredRun,
    resumed: boolean,
  ) {
    const { run } = stored;
    this.run = run;
    this.world = run.world;
    app.firstRecorded ??= run;
    this.#view = new View(app.settings, app.progress.hints);
    this.#view.scene.ghost = stored.ghost;
    this.#handling = new Handling(this, (action) => this.#act(action));
    this.#autosave = new Autosave(app, stored, this.#view);
    this.#console = new ConsoleScreen(this);
    this.#frozen = resumed;
    this.#ready = !resumed;
    this.#observe(takeEvents(run.world));
    const { unranked, daily } = stored.info;
    if (unranked && !resumed) this.#view.narrator.say([WHY_UNRANKED[unranked], Ink.fire]);
    else if (daily && !resumed) this.#view.narrator.say([FIRST_TRY, Ink.gold]);
    this.#autosave.save();
  }

  get speed(): number {
    return this.app.settings.speed;
  }

  isLive(): boolean {
    return !this.#frozen || this.#view.effects.isBusy || this.world.outcome !== 'playing';
  }

  tick(now: number): void {
    const { world } = this;
    if (world.outcome === 'playing' && this.#hitStop === 0 && !this.#frozen) {
      const buttons = this.#handling.next(now);
      this.#frozen = this.app.settings.pace === 'turn' && !this.#isActing(buttons);
      if (!this.#frozen) {
        this.#handling.aim(buttons, this.#viewport);
        this.#observe(this.run.play(buttons));
        return;
      }
    }
    this.#view.effects.advance();
    if (this.#hitStop > 0) this.#hitStop--;
    if (world.outcome !== 'playing') this.#linger();
  }

  #isActing(buttons: Buttons): boolean {
    const { grounded, climbing, dashTicks, push, timers } = this.world.player;
    const waiting = this.#waiting > 0;
    if (waiting) this.#waiting--;
    return (
      buttons !== 0 ||
      waiting ||
      !(grounded || climbing) ||
      dashTicks > 0 ||
      push !== 0 ||
      timers.cooldown > 0
    );
  }

  /** The last blow is seen before the ending, and keys still held from the fight do nothing. */
  #linger(): void {
    const { world, app } = this;
    const ticks =
      world.outcome === 'died' ? DEATH_TICKS : world.stage === 'arena' ? BOSS_DEATH_TICKS : 1;
    const { score } = this.#autosave;
    if (++this.#sinceEnd >= ticks && score)
      app.open(endingScreen(app, this.stored, score, this.#autosave.unlocked));
  }

  #observe(events: readonly GameEvent[]): void {
    this.#handling.observe(events);
    this.#view.observe(this.world, events);
    this.#autosave.observe(events);
    for (const event of events) {
      this.#hitStop = Math.max(this.#hitStop, hitStopOf(event));
      // In turn pace a refused attack still takes a moment, or Silence would seem to stop the clock.
      if (event.type === 'refused' && event.reason === 'silenced') this.#waiting = SILENCED_TICKS;
      if (event.type === 'offer') this.#open(offerMenu(this));
      if (event.type === 'shop') this.#open(shopMenu(this));
    }
  }

  command(command: Command): Span[] {
    const events = this.run.play(command);
    this.#observe(events);
    return events.map(messageFor).filter((message) => message !== null);
  }

  onKey(key: Key, now: number): void {
    if (this.#hears(key.phase !== 'release')) this.#handling.key(key, now);
  }

  onMouse(mouse: Mouse, now: number): void {
    if (mouse.phase !== 'move' && this.#hears(mouse.phase === 'press'))
      this.#handling.mouse(mouse, now);
  }

  onShift(now: number): void {
    if (this.#hears(false)) this.#handling.shift(now);
  }

  /** Whether input still matters. The first press sets a resumed run going. */
  #hears(isPress: boolean): boolean {
    if (this.world.outcome !== 'playing') return false;
    this.#ready ||= isPress;
    this.#frozen = !this.#ready;
    return true;
  }

  #act(action: Action): void {
    const { app, world } = this;
    const item = action as ItemId;
    const log = (width: number) =>
      this.#view.narrator.log.flatMap(([text, ink]) => paragraph(text, width, ink));
    const panels: Partial<Record<Action, () => Screen>> = {
      bag: () => bagMenu(this),
      map: () => new MapScreen(app, world, this.#view.scene.sightIn(world).explored),
      inspect: () => inspectMenu(app, world, this.#viewport),
      log: () =>
        new Menu(app, {
          title: 'Messages',
          width: 78,
          keys: 'Up/Down scroll, Esc back',
          toggle: 'log',
          rows: log,
        }).scrollToEnd(),
      help: () => helpPage(app),
      pause: () => pauseMenu(this.#autosave, false),
      quit: () => pauseMenu(this.#autosave, true),
      console: () => this.#console,
    };
    const panel = panels[action]?.();
    if (panel) this.#open(panel);
    else if (isThrown(item) && isThrown(world.player.weapon))
      this.command({ verb: 'sidearm', weapon: nextSidearm(world.player) });
    else if (action === 'wait') this.#waiting = WAIT_TICKS;
    else if (action === 'use' && !usableHere(world))
      this.#view.narrator.say([NOTHING_TO_USE, Ink.dim], false);
    else if (isWeapon(item)) this.command({ verb: 'weapon', weapon: item });
    else if (isPotion(item)) this.command({ verb: 'drink', potion: item });
  }

  #open(panel: Screen): void {
    this.#handling.controls.reset();
    this.#autosave.save();
    this.app.open(panel);
  }

  /** While time stands still, the pointer says what things are, as it does under a panel. */
  covers(): boolean {
    return !this.#frozen;
  }

  describe(canvas: Canvas, pointer: Pointer): void {
    if (this.#viewport) drawCard(canvas, this.world, this.#viewport, pointer);
  }

  interrupt(): void {
    if (this.world.outcome === 'playing') this.#open(pauseMenu(this.#autosave, false));
  }

  leave(): void {
    this.#autosave.leave();
  }

  draw(canvas: Canvas): void {
    const { settings } = this.app;
    for (const problem of this.app.takeNewProblems())
      this.#view.narrator.say([this.app.withoutFolders(problem), Ink.fire]);

    const footer = playKeys(settings.keys, this.world.player, settings.pace === 'turn');
    this.#viewport = this.#view.draw(canvas, this.world, footer);
    if (this.app.top === this) this.#handling.drawAdvice(canvas, this.#viewport.rect);
    if (this.#ready) return;
    const { top } = this.#viewport.rect;
    const { unranked } = this.stored.info;
    const ready = `Ready when you are: move to go on, or ${keyFor(settings.keys, 'help')} for help`;
    canvas.centred(top + 1, ` ${ready} `, Ink.exit, Ink.black);
    if (unranked) canvas.centred(top + 2, ` ${WHY_UNRANKED[unranked]} `, Ink.fire, Ink.black);
  }
}
