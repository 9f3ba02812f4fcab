// One hero in one person's hands: their view, their keys, and the panels that those open.

import { isPotion, isWeapon } from '../../../content/loot/items.ts';
import { isThrown } from '../../../content/weapons/armoury.ts';
import { nextSidearm } from '../../../content/weapons/equipment.ts';
import type { Buttons } from '../../../core/buttons.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { ItemId } from '../../../engine/ids.ts';
import type { World } from '../../../engine/world.ts';
import type { Action } from '../../../profile/bindings.ts';
import type { Command } from '../../../run/input.ts';
import { heroInSeat } from '../../../run/party.ts';
import { usableHere } from '../../../run/use.ts';
import type { Screen, Station } from '../../app/station.ts';
import { bold, type Canvas, type Span } from '../../canvas.ts';
import { eventsFor } from '../../events-for.ts';
import { drawNotice } from '../../hud/notices.ts';
import { ItemChoice } from '../../input/item-choice.ts';
import { withKeys } from '../../input/keys.ts';
import { namedKeys } from '../../input/pad-names.ts';
import type { Key, Mouse, Pointer } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import type { Viewport } from '../../scene/viewport.ts';
import { messageFor } from '../../text/messages.ts';
import { View } from '../../view.ts';
import { helpPage } from '../guides/help.ts';
import { bagMenu } from '../panels/bag.ts';
import { inspectMenu } from '../panels/inspect.ts';
import type { LiveRun } from '../panels/live-run.ts';
import { logPage } from '../panels/log.ts';
import { MapScreen } from '../panels/map.ts';
import { offerMenu } from '../panels/offer.ts';
import { drawCard } from '../panels/pointing.ts';
import { shopMenu } from '../panels/shop.ts';
import type { Panels } from './panels.ts';
import { PlayInput } from './play-input.ts';
import type { Onlooker, Player, Table } from './table.ts';

const NOTHING_TO_USE = 'There is nothing in reach to use. Stand on a thing, until a prompt shows.';
const HARM_AHEAD = 'That step would hurt. {jump} jumps; hold the key to walk in anyway.';

export abstract class HeroScreen implements Screen, LiveRun, Player, Onlooker {
  abstract readonly table: Table;
  readonly hero: Hero;
  readonly view: View;
  readonly #input: PlayInput;
  #viewport: Viewport | null = null;
  #offer: Screen | null = null;

  constructor(
    readonly app: Station,
    readonly world: World,
    readonly seat: number,
    readonly name: string,
  ) {
    this.view = new View(app.settings, app.progress.hints, () => namedKeys(app));
    this.view.scene.seat = seat;
    this.hero = heroInSeat(world, seat) as Hero;
    this.#input = new PlayInput(this, new ItemChoice(this.hero, this.view), (action) =>
      this.act(action),
    );
  }

  /** Whether a key or click should reach the hero. */
  protected abstract acceptsInput(isPress: boolean): boolean;
  protected abstract pauseMenu(quitting: boolean): Screen;
  /** What is said over the picture while time stands still. */
  protected abstract notices(): Span[];

  get isPausing(): boolean {
    return this.app.isPaused;
  }

  nextButtons(now: number): Buttons {
    const buttons = this.#input.next(now);
    if (this.#input.controls.refusedStep)
      this.view.narrator.say([withKeys(this.app.settings.keys, HARM_AHEAD), Ink.fire], false);
    this.#input.aim(buttons, this.#viewport);
    return buttons;
  }

  observe(events: readonly GameEvent[]): void {
    const own = eventsFor(this.world, this.hero, events);
    this.#input.observe(own);
    this.view.observe(this.world, events);
    for (const { type } of own) {
      if (type === 'offer') this.openOffer();
      if (type === 'shop') this.open(shopMenu(this));
    }
    if (this.table.guest || this.seat > 0) this.#closeStalePanels(own);
  }

  /** There may be none: a friend can end it in the tick in which it was made. */
  openOffer(): void {
    if (!this.hero.offer) return;
    this.#offer = offerMenu(this);
    this.open(this.#offer);
  }

  /** When two play, an offer may lapse, or the floor or the run end, under an open panel. */
  #closeStalePanels(events: readonly GameEvent[]): void {
    const hasLapsed = this.app.top === this.#offer && !this.hero.offer;
    const hasEnded = events.some(
      ({ type }) => type === 'floor' || type === 'won' || type === 'died',
    );
    if (hasLapsed || (hasEnded && !this.isPausing)) this.app.closePanels();
  }

  idle(): void {
    this.view.animations.advance();
  }

  command(command: Command): Span[] {
    const events = this.table.play(this.seat ? { ...command, seat: this.seat } : command);
    return events.map(messageFor).filter((message) => message !== null);
  }

  onKey(key: Key, now: number): void {
    if (this.acceptsInput(key.phase !== 'release')) this.#input.key(key, now);
  }

  onMouse(mouse: Mouse, now: number): void {
    if (mouse.phase !== 'move' && this.acceptsInput(mouse.phase === 'press'))
      this.#input.mouse(mouse, now);
  }

  onShift(now: number): void {
    if (this.acceptsInput(false)) this.#input.shift(now);
  }

  /** To look away does not stop a friend's game. */
  interrupt(isGlance = false): void {
    if (isGlance && this.table.isShared) this.letGo();
    else if (this.world.outcome === 'playing' && !this.isPausing) this.act('pause');
  }

  letGo(): void {
    this.#input.controls.reset();
  }

  protected get panels(): Panels {
    const { app, world, hero, view } = this;
    return {
      bag: () => bagMenu(this),
      map: () => new MapScreen(app, world, hero, view.scene.sightIn(world).explored),
      inspect: () => inspectMenu(this, this.#viewport),
      log: () => logPage(app, view.narrator.log),
      help: () => helpPage(app),
      pause: () => this.pauseMenu(false),
      quit: () => this.pauseMenu(true),
    };
  }

  protected act(action: Action): void {
    const { world, hero } = this;
    const item = action as ItemId;
    const panel = this.panels[action]?.();
    if (panel) this.open(panel);
    else if (isThrown(item) && isThrown(hero.weapon))
      this.command({ verb: 'sidearm', weapon: nextSidearm(hero) });
    else if (action === 'wait') this.table.pacing.wait();
    else if (action === 'use' && !usableHere(world, hero))
      this.view.narrator.say([NOTHING_TO_USE, Ink.dim], false);
    else if (isWeapon(item)) this.command({ verb: 'weapon', weapon: item });
    else if (isPotion(item)) this.command({ verb: 'drink', potion: item });
  }

  protected open(panel: Screen): void {
    this.letGo();
    this.app.open(panel);
  }

  /** While time stands still, the pointer says what things are, as it does under a panel. */
  covers(): boolean {
    return !this.table.pacing.isFrozen && !this.table.pausedBy;
  }

  describe(canvas: Canvas, pointer: Pointer): void {
    if (this.#viewport) drawCard(canvas, this, this.#viewport, pointer);
  }

  draw(canvas: Canvas): void {
    this.#viewport = this.view.draw(canvas, this.world);
    if (this.app.top === this) this.#input.drawAdvice(this.#viewport);
    const notices = this.notices();
    if (notices.length > 0) drawNotice(this.#viewport, 'top', notices);
  }

  /** Says who has paused, if it is the other player. */
  protected pauseNotices(ending: string): Span[] {
    const { pausedBy } = this.table;
    return pausedBy && pausedBy !== this
      ? [[`Paused by ${pausedBy.name}${ending}`, bold(Ink.gold)]]
      : [];
  }
}
