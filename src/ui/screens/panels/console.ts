import { ENEMY_IDS } from '../../../content/enemies/bestiary.ts';
import { ITEM_IDS } from '../../../content/loot/items.ts';
import { InputError, oneOf } from '../../../core/input-error.ts';
import { clamp } from '../../../core/units.ts';
import { FOR_PARTNER, parseCommand, SYNTAX, VERBS } from '../../../replay/commands.ts';
import { splitWords } from '../../../replay/words.ts';
import type { Screen } from '../../app/station.ts';
import { bold, type Canvas, type Span } from '../../canvas.ts';
import { keyLine } from '../../hud/key-line.ts';
import { isEscape, menuActionOf } from '../../input/keys.ts';
import type { Key } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { wrap } from '../../text/wrap.ts';
import type { LiveRun } from './live-run.ts';

const LONGEST_LINE = 200;
const KEPT_LINES = 100;
const MOST_ROWS = 15;
const TOPICS = { items: ITEM_IDS, enemies: ENEMY_IDS };

/** Runs the same commands as a script does. One lasts a whole run, and keeps its history. */
export class ConsoleScreen implements Screen {
  #line = '';
  readonly #output: Span[] = [
    ['Type help for the commands. Those that cheat make the run unranked.', Ink.dim],
  ];
  readonly #history: string[] = [];
  #recalled = 0;

  constructor(readonly live: LiveRun) {}

  onKey({ name, text, ctrl, phase }: Key): void {
    const { app } = this.live;
    if (phase === 'release') return;
    const closes =
      isEscape(name) ||
      (menuActionOf(app.settings.keys, name) === 'console' && !/[\w ]/.test(text));
    if (closes) {
      if (phase === 'press') app.close();
    } else if (name === 'enter') this.#submit();
    else if (name === 'backspace') this.#line = [...this.#line].slice(0, -1).join('');
    else if (ctrl && name === 'u') this.#line = '';
    else if (name === 'up' || name === 'down') {
      this.#recalled = clamp(this.#recalled + (name === 'up' ? -1 : 1), 0, this.#history.length);
      this.#line = this.#history[this.#recalled] ?? '';
    } else if (this.#line.length < LONGEST_LINE) this.#line += text;
  }

  /** Its lines are text, not keys to click. */
  onMouse(): void {}

  onPaste(text: string): void {
    this.#line = (this.#line + text).slice(0, LONGEST_LINE);
  }

  draw(canvas: Canvas): void {
    const lines = this.#output
      .flatMap(([text, ink]) => wrap(text, canvas.width - 2).map((line): Span => [line, ink]))
      .slice(-MOST_ROWS);
    const top = canvas.height - lines.length - 3;
    canvas.clearRows(top, canvas.height, Ink.panel);
    canvas.text(0, top, '─'.repeat(canvas.width), Ink.faint);
    canvas.text(2, top, ' Console ', bold(Ink.gold));
    for (const [index, line] of lines.entries()) canvas.text(1, top + 1 + index, ...line);
    const row = canvas.height - 2;
    const end = canvas.text(1, row, `> ${this.#line.slice(6 - canvas.width)}_`, bold(Ink.white));
    canvas.cursor = { column: end - 1, row };
    canvas.spans(1, canvas.height - 1, keyLine('Enter run, Up/Down history, Esc close'));
  }

  #submit(): void {
    const line = this.#line.trim();
    this.#line = '';
    if (line === '') return;
    if (line !== this.#history.at(-1)) this.#history.push(line);
    this.#recalled = this.#history.length;
    this.#output.push([`> ${line}`, Ink.dim], ...this.#answer(line));
    this.#output.splice(0, this.#output.length - KEPT_LINES);
  }

  #answer(line: string): Span[] {
    try {
      const words = splitWords(line);
      if (oneOf('command', words[0] ?? '', [...VERBS, FOR_PARTNER, 'help']) === 'help')
        return help(words[1]).map((text) => [text, Ink.text]);
      const wasRanked = this.live.world.ranked;
      const said = this.live.command(parseCommand(words));
      if (said.length === 0) said.push(['Done.', Ink.good]);
      if (wasRanked && !this.live.world.ranked)
        said.push(['That was a cheat: this run is now unranked, and unlocks nothing.', Ink.fire]);
      return said;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return [[error.message, Ink.health]];
    }
  }
}

function help(word: string | undefined): string[] {
  const usage = (verb: (typeof VERBS)[number]): string =>
    `${verb} ${SYNTAX[verb].usage}: ${SYNTAX[verb].help}`;
  if (word === undefined)
    return [
      `Commands: ${VERBS.join(' ')}`,
      `${FOR_PARTNER} COMMAND gives one to the second hero.`,
      'help COMMAND explains one. help items and help enemies list the names.',
    ];
  const topic = oneOf('topic', word, ['items', 'enemies', ...VERBS]);
  return [topic === 'items' || topic === 'enemies' ? TOPICS[topic].join(' ') : usage(topic)];
}
