// Writes what was played as a script.

import { DEFAULT_KIT } from '../content/kits/kits.ts';
import { BUTTON_NAMES, Button, type Buttons } from '../core/buttons.ts';
import { digest } from '../core/digest.ts';
import type { EnemyId, KitId } from '../engine/ids.ts';
import { hashOf, RULES_VERSION, type World } from '../engine/world.ts';
import type { MapSource } from '../maps/load-map.ts';
import type { Input } from '../run/input.ts';
import { buttonsAt, isCommand } from '../run/input.ts';
import { formatCommand } from './commands.ts';
import { CHECKPOINT_EVERY, SCRIPT_FORMAT } from './script.ts';
import { asWord } from './words.ts';

const LINES_A_PIECE = 1000;

/** How a run began, in the form that a recording keeps. */
export interface Origin {
  seed: string;
  depth: number;
  kit?: KitId;
  vice?: number;
  /** Whom it is a practice against. */
  boss?: EnemyId;
  tutorial?: boolean;
  /** The bot takes the second seat. A recording holds what it did, and so does not say this. */
  partner?: boolean;
  map: MapSource | null;
}

export const TUTORIAL: Origin = { seed: '1', depth: 1, tutorial: true, map: null };

/** With `world`, the recording starts from there, and the origin only says how to retry the run. */
export function headerText(
  { seed, depth, kit = DEFAULT_KIT, vice, boss, tutorial, map }: Origin,
  world?: World,
): string {
  const lines = [
    '# A Vitium recording. Watch it with: vitium FILE',
    `format ${SCRIPT_FORMAT}`,
    `rules ${RULES_VERSION}`,
    world ? `# seed ${asWord(seed)}, from tick ${world.tick}` : `seed ${asWord(seed)}`,
    boss ? `boss ${boss}` : `depth ${depth}`,
  ];
  if (tutorial) lines.push('tutorial');
  if (kit !== DEFAULT_KIT) lines.push(`kit ${kit}`);
  if (vice) lines.push(`vice ${vice}`);
  if (map) lines.push(`embed ${asWord(map.file.replace(/^.*[\\/]/s, ''))} ${asWord(map.text)}`);
  if (world) lines.push(`world ${digest(world)} ${asWord(JSON.stringify(world))}`);
  return `${lines.join('\n')}\n\n`;
}

/** The last lines of a recording: a checkpoint, and how the run stands. */
function resultText(world: World): string {
  const { outcome, depth, tick, cause } = world;
  return `expect hash ${hashOf(world)}\nresult ${outcome} depth ${depth} tick ${tick}${cause ? ` cause ${asWord(cause)}` : ''}\n`;
}

const namesOf = (buttons: Buttons): string =>
  BUTTON_NAMES.filter((name) => buttons & Button[name]).join('+') || 'wait';

export class Recorder {
  #text: string;
  /** Joined in pieces: a text that grows a line at a time takes ten times the memory. */
  #latest: string[] = [];
  #buttons: Buttons = 0;
  #partnersButtons: Buttons = 0;
  #ticks = 0;

  /** `text` is a header, or a recording to go on from, without its result. */
  constructor(text: string) {
    this.#text = text;
  }

  /** Call before `step`, so that an input that crashes the game is on record. */
  note(world: World, input: Input): void {
    if (world.outcome !== 'playing') return;
    if (isCommand(input)) {
      this.#write(formatCommand(input));
      return;
    }
    if (world.tick > 0 && world.tick % CHECKPOINT_EVERY === 0)
      this.#write(`expect hash ${hashOf(world)}`);
    const [buttons, partners] = [buttonsAt(0, input), buttonsAt(1, input)];
    if (buttons !== this.#buttons || partners !== this.#partnersButtons) this.#endHold();
    this.#buttons = buttons;
    this.#partnersButtons = partners;
    this.#ticks++;
  }

  /** All that has been played. Later text only adds to it. */
  get soFar(): string {
    this.#endHold();
    this.#join();
    return this.#text;
  }

  /** A whole recording, which ends where `world` stands. */
  finishedAt(world: World): string {
    return this.soFar + resultText(world);
  }

  #write(line: string): void {
    this.#endHold();
    this.#add(line);
  }

  #endHold(): void {
    if (this.#ticks === 0) return;
    const partners = this.#partnersButtons ? ` / ${namesOf(this.#partnersButtons)}` : '';
    const names = namesOf(this.#buttons) + partners;
    this.#add(this.#ticks === 1 ? names : `${names} ${this.#ticks}`);
    this.#ticks = 0;
  }

  #add(line: string): void {
    if (this.#latest.push(`${line}\n`) === LINES_A_PIECE) this.#join();
  }

  #join(): void {
    this.#text += this.#latest.splice(0).join('');
  }
}
