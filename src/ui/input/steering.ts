// Running on a terminal that sends no key-up. There, a tap and a hold look alike until the first
// repeat, and any second key ends the repeats for good. So each press is read for what the player
// most likely means, and a guess stops short of any edge or hazard.

import { Button, type Buttons, buttonToward } from '../../core/buttons.ts';
import { countDown, type Facing, seconds, TILE, tileOf } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { isAirborne } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { feetRow } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import { FEEL } from '../../physics/walker.ts';
import { usableHere } from '../../run/use.ts';
import {
  HARM,
  isEnemyAtHand,
  LEAST_DROP,
  ladderReached,
  type Outlook,
  outlookOf,
} from './foresight.ts';
import type { Repeats } from './repeats.ts';

const STEP_TICKS = Math.ceil(TILE / FEEL.runSpeed);
const HOP_TICKS = 2 * STEP_TICKS;
const COAST_TICKS = seconds(1.5);
/** For this many ticks after a move, a jump still takes its direction. */
const JUST_AFTER = 14;
/** A jump that comes to an edge within this many ticks was meant to cross it, if that does no harm. */
const RUN_UP = 20;
/** For this long after a run has been broken off, a press takes it up again. */
const FLOW_TICKS = seconds(1);

/**
 * - `step`: one tile, after a press.
 * - `ease`: a creep, until the first repeat is due.
 * - `stride`: in place of those two, where the press is sure to be a hold.
 * - `run`: repeats are arriving.
 * - `coast`: a second key has ended the repeats, and the run goes on without them.
 * - `hop`: a jump from a press that may be a tap. It is short, unless it has a gap or ledge to make.
 * - `latched`: on until told to stop.
 */
type Mode = 'still' | 'step' | 'ease' | 'stride' | 'run' | 'coast' | 'hop' | 'latched';

export interface SteeringOptions {
  running: 'hold' | 'latched';
  /** In turn pace nothing is guessed on the ground: time stands still instead. */
  pace: 'realtime' | 'turn';
}

export class Steering {
  #mode: Mode = 'still';
  #direction: Facing = 1;
  #ticks = 0;
  #lastPress = Number.NEGATIVE_INFINITY;
  /** When the next repeat is due, at the latest. 0 once a second key has ended them. */
  #due = 0;
  #momentum = 0;
  #flow = 0;
  #takeOff = { row: 0, ticksAgo: 0 };
  #startColumn = 0;
  #wasAirborne = false;
  #turn: Buttons = 0;
  /** The move waits at an edge. A press or repeat that is heard there carries it past the edge. */
  #brink: 'none' | 'waiting' | 'pressed' | 'held' = 'none';

  /** A tap has just been turned down, since the step would hurt. */
  refusedStep = false;

  constructor(
    readonly hero: Hero,
    readonly options: SteeringOptions,
    readonly repeats: Repeats,
  ) {}

  get isMoving(): boolean {
    return this.#mode !== 'still';
  }

  /** The run goes on though its key may long have been let go. */
  get isCoasting(): boolean {
    return this.#mode === 'coast';
  }

  get #isRealTime(): boolean {
    return this.options.pace === 'realtime';
  }

  press(direction: Facing, now: number): void {
    const { hero } = this;
    const same = direction === this.#direction;
    const isRepeat = same && this.#due > 0 && now - this.#lastPress < this.repeats.gap;
    const mayBeFirstRepeat = same && now < this.#due;
    const isCommitted = this.#mode === 'latched' || (this.isMoving && isAirborne(hero));
    const resumes = !mayBeFirstRepeat && (this.#flow > 0 || (same && this.#mode === 'coast'));
    this.#lastPress = now;
    this.#direction = direction;
    this.#due = now + (isRepeat ? this.repeats.nextDue : this.repeats.firstDue);
    this.#startColumn = tileOf(hero.x);
    this.#flow = 0;
    if (!same) this.#brink = 'none';
    else if (isRepeat && this.#brink !== 'none') this.#brink = 'held';
    else if (this.#brink === 'waiting') this.#brink = 'pressed';

    if (isCommitted && !same && this.#mode !== 'run') {
      this.stop();
      this.#turn = buttonToward(direction) | Button.creep;
    } else if (this.options.running === 'latched' && this.#isRealTime) this.#mode = 'latched';
    else if (isRepeat) this.#mode = 'run';
    else if (resumes && this.#isRealTime) this.#mode = 'stride';
    else if (!(isCommitted && same && this.#mode !== 'step')) this.#begin('step', STEP_TICKS);
  }

  /** Any other key. The terminal will now send no more repeats of the direction. */
  interrupt({ enemies }: World): void {
    // In a fight, a player who stands and attacks must not be walked into it for ever.
    const goesOn = this.#mode === 'coast' && !enemies.some(({ sees }) => sees);
    if (this.#mode === 'run' || this.#mode === 'stride' || goesOn) this.#coast();
    else if (this.#mode === 'ease') this.#mode = 'still';
    this.#due = 0;
  }

  /** Call before `interrupt`, if a key made the jump. */
  jump(): void {
    if (this.#brink === 'pressed') this.#brink = 'none';
    const isUnsure = this.#mode === 'step' || this.#mode === 'ease';
    if (this.#mode === 'coast') this.#coast();
    else if (!isUnsure && (this.isMoving || this.#momentum === 0)) return;
    else if (this.#isRealTime) this.#begin('hop', HOP_TICKS);
    else this.#coast();
  }

  /** A climb or a fight has ended, so the next press is likely the start of a run. */
  expectRun(): void {
    this.#flow = FLOW_TICKS;
  }

  /** Down stops a move, but not in the air over harm: there it is the aim for a pogo. */
  brake(world: World): void {
    const isOverHarm =
      isAirborne(this.hero) && outlookOf(world, this.hero, this.#direction, 0).stopping === HARM;
    if (!isOverHarm) this.stop();
  }

  stop(): void {
    this.#mode = 'still';
    this.#momentum = 0;
    this.#flow = 0;
  }

  /** The sideways buttons for the next tick, in which `others` are held too. */
  next(world: World, now: number, others: Buttons): Buttons {
    const { hero } = this;
    const airborne = isAirborne(hero);
    const landed = this.#wasAirborne && !airborne;
    const turn = this.#turn;
    this.#turn = 0;
    this.refusedStep = false;
    this.#wasAirborne = airborne;
    if (airborne) this.#takeOff.ticksAgo++;
    else Object.assign(this.#takeOff, { row: feetRow(hero), ticksAgo: 0 });
    if (hero.climbing && landed) this.stop();
    this.#flow = countDown(this.#flow);
    if (this.#mode === 'latched') return buttonToward(this.#direction);
    if (this.#mode === 'still') {
      this.#momentum = countDown(this.#momentum);
      return turn;
    }

    const outlook = outlookOf(world, this.hero, this.#direction, others);
    const isLeaping = airborne || (others & Button.jump) !== 0 || hero.jumpBuffer > 1;
    if (isLeaping) this.#fly(world, now, outlook, others);
    else this.#walk(world, now, landed);
    if (!this.isMoving || this.#holdsBack(outlook, isLeaping)) return 0;
    if (this.#mode === 'ease') return buttonToward(this.#direction) | Button.creep;
    this.#momentum = JUST_AFTER;
    const isGuess = this.#mode === 'coast' || this.#mode === 'stride';
    const waits = isGuess && !isLeaping && isEnemyAtHand(world, this.hero, this.#direction);
    return waits ? 0 : buttonToward(this.#direction);
  }

  #begin(mode: Mode, ticks: number): void {
    this.#mode = mode;
    this.#ticks = ticks;
  }

  #coast(): void {
    this.#begin('coast', this.#isRealTime ? COAST_TICKS : 0);
  }

  #walk(world: World, now: number, landed: boolean): void {
    const mayRepeat = now < this.#due;
    const ladder = ladderReached(world, this.hero, this.#direction);
    switch (this.#mode) {
      case 'step':
      case 'hop':
        if (this.#mode === 'step' && this.#ticks-- > 0) return;
        this.#mode = mayRepeat && this.#isRealTime && !this.hero.climbing ? 'ease' : 'still';
        return;
      case 'ease':
        this.#momentum = countDown(this.#momentum);
        if (!mayRepeat || ladder !== null) this.#mode = 'still';
        return;
      case 'stride':
        if (
          !mayRepeat ||
          (ladder !== null && ladder !== this.#startColumn) ||
          usableHere(world, this.hero)
        )
          this.#mode = 'still';
        return;
      case 'run':
        if (!mayRepeat) this.#mode = 'still';
        return;
      case 'coast':
        if (landed) this.#coast();
        if (this.#ticks-- > 0 && !usableHere(world, this.hero)) return;
        if (this.#ticks < 0) this.expectRun();
        this.#mode = 'still';
    }
  }

  #fly({ level }: World, now: number, { stopping, holding }: Outlook, others: Buttons): void {
    const { hero } = this;
    const mayRepeat = now < this.#due;
    const { row } = this.#takeOff;
    switch (this.#mode) {
      case 'step':
        // A step against a wall, in mid-jump, is saved for the ledge at the top of it.
        if (hero.vy > 0 && sweepX(level, hero, this.#direction) === 0) return;
        // A tap that goes off an edge moves one tile, and no further.
        if (this.#ticks-- > 0) return;
        if (hero.y - hero.halfHeight <= row * TILE || stopping > row) this.#mode = 'still';
        else this.#begin('hop', STEP_TICKS);
        return;
      case 'ease':
      case 'run':
        if (this.#mode === 'ease' || !mayRepeat) this.#mode = 'still';
        return;
      case 'stride':
        if (!mayRepeat) this.#begin('hop', 0);
        return;
      case 'hop':
        // With up, it is reaching for a ladder.
        if (this.#ticks-- > 0 || ((mayRepeat || others & Button.up) && stopping <= row)) return;
        if (stopping >= row && holding() <= stopping) this.#mode = 'still';
        else this.expectRun();
    }
  }

  #holdsBack({ stopping, stepping, holding }: Outlook, isLeaping: boolean): boolean {
    const isSafe = (row: number): boolean => row > stopping - LEAST_DROP;
    if (stopping === HARM || isSafe(stepping)) {
      if (this.#brink === 'waiting' || !isLeaping) this.#brink = 'none';
      return false;
    }
    if (this.#brink === 'held') return false;
    if (this.#brink === 'pressed' && (isLeaping || stepping !== HARM)) return false;
    if (isLeaping) {
      const { row, ticksAgo } = this.#takeOff;
      const landing = holding();
      const isMeant = stopping === row && ticksAgo < RUN_UP && landing !== HARM;
      if (isMeant || isSafe(landing)) return false;
    }
    this.refusedStep = !isLeaping && stepping === HARM && this.#mode === 'step';
    this.#brink = 'waiting';
    this.#momentum = JUST_AFTER;
    return true;
  }
}
