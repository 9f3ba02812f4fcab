// The opaque, scrolling panel that every menu and page is made of.

import { InputError } from '../../core/input-error.ts';
import { clamp } from '../../core/units.ts';
import type { Action } from '../../profile/bindings.ts';
import type { Screen, Station } from '../app/station.ts';
import { bold, type Canvas, type Rect, type Span, widthOf } from '../canvas.ts';
import { choosesInMenu, keyInLine, leavesMenu, menuActionOf } from '../input/keys.ts';
import { inHand } from '../input/pad-names.ts';
import { isClick, type Key, keyOf, type Mouse, type Pointer, wheelStep } from '../input/reports.ts';
import { Ink } from '../palette.ts';
import { wrap } from '../text/wrap.ts';
import { clipped, drawPanel } from './panel.ts';
import { stepsToTab, tabLine, tabStepOf } from './tabs.ts';

export interface Row {
  label: readonly Span[];
  /** Takes the label's place while the row is selected. */
  selectedLabel?: readonly Span[];
  /** Drawn against the right edge. */
  value?: readonly Span[];
  /** Shown under the list while the row is selected. */
  detail?: string;
  choose?(): void;
  adjust?(direction: number): void;
}

export interface MenuOptions {
  title: string;
  width: number;
  /** Asked for at each draw, with the room that a row has, and the index of the open tab. */
  rows(width: number, tab: number): Row[];
  /** As for `keyLine`. */
  keys: string;
  /** As for `inHand`. */
  padKeys?: string;
  /** Left and Right repeat when held, as Up and Down do. */
  isGrid?: boolean;
  selected?: number;
  /** They stay above the list as it scrolls, with the note against the right edge. */
  tabs?: { names: readonly string[]; noteOf?(tab: number): readonly Span[] };
  /** It keeps one size, whatever the list holds. */
  isFullHeight?: boolean;
  /** The least room under the list for a row's detail. It grows to hold the longest. */
  detailRows?: number;
  pauses?: boolean;
  /** The action that opened it closes it too. */
  toggle?: Action;
  /** Sees each press first, with the indices of the row and the tab. True if it dealt with it. */
  onKey?(key: Key, selected: number, tab: number): boolean;
  onPaste?(text: string): void;
  /** Takes the place of closing, for a menu that has nothing under it to go back to. */
  onClose?(): void;
}

export const plain = (text: string, ink: number = Ink.text): Row => ({ label: [[text, ink]] });

export const paragraph = (text: string, width: number, ink?: number): Row[] =>
  wrap(text, width).map((line) => plain(line, ink));

function drawRow(
  canvas: Canvas,
  line: Rect,
  { label, selectedLabel = label, value = [] }: Row,
  isSelected: boolean,
): void {
  const { left, top, width } = line;
  if (isSelected) {
    canvas.fill({ ...line, left: left - 1, width: width + 2 }, Ink.selected);
    canvas.put(left - 1, top, '>', bold(Ink.gold));
    canvas.cursor = { column: left, row: top };
  }
  canvas.spans(
    left + 1,
    top,
    clipped(isSelected ? selectedLabel : label, width - 2 - widthOf(value)),
  );
  canvas.spans(left + width - 1 - widthOf(value), top, value);
}

const isSelectable = (row: Row): boolean => Boolean(row.choose || row.adjust || row.detail);

export class Menu implements Screen {
  #selected: number;
  #tab = 0;
  #scroll = 0;
  #room = { width: 40, height: 10 };
  /** The room inside the frame, as last drawn. */
  #inside: Rect = { left: 0, top: 0, width: 0, height: 0 };

  constructor(
    readonly app: Station,
    readonly options: MenuOptions,
  ) {
    this.#selected = options.selected ?? 0;
  }

  get pauses(): boolean {
    return this.options.pauses ?? false;
  }

  onKey(key: Key): void {
    const { app, options } = this;
    const { keys } = app.settings;
    const action = menuActionOf(keys, key.name);
    const step = action === 'up' ? -1 : Number(action === 'down');
    const page = { pageup: -this.#room.height, pagedown: this.#room.height }[key.name];
    const repeats = step !== 0 || (options.isGrid && (action === 'left' || action === 'right'));
    if (key.phase === 'release' || (key.phase === 'repeat' && !repeats)) return;
    const rows = this.#rows();
    const row = rows[this.#selected];
    if (options.onKey?.(key, this.#selected, this.#tab)) return;
    if (this.#turnTabs(tabStepOf(keys, key.name))) return;

    if (step || page) this.#move(rows, page ?? step);
    else if (
      leavesMenu(keys, key.name) ||
      action === 'quit' ||
      (action && action === options.toggle)
    )
      (options.onClose ?? (() => app.close()))();
    else if (action === 'left' || action === 'right') row?.adjust?.(action === 'left' ? -1 : 1);
    else if (!choosesInMenu(keys, key.name)) return;
    else if (row?.choose) row.choose();
    else if (row?.adjust) row.adjust(1);
    else app.close();
  }

  /** The pointer selects a row and a click chooses it. A click on the line of keys presses that key. */
  onMouse(mouse: Mouse): void {
    const { left, top, width, height } = this.#inside;
    const rows = this.#rows();
    const step = wheelStep(mouse);
    if (step !== 0) this.#move(rows, step, false);
    if (step !== 0 || !this.covers(mouse)) return;
    const heading = this.#heading;
    const line = mouse.row - top - (heading ? 1 : 0);
    const row = line >= 0 && line < this.#room.height ? rows[line + this.#scroll] : undefined;
    if (row && isSelectable(row)) this.#selected = line + this.#scroll;
    if (!isClick(mouse)) return;
    // The `<` of a value that can be adjusted is its first cell.
    const lessAt = left + width - 1 - widthOf(row?.value ?? []);
    const key =
      mouse.row === top + height &&
      keyInLine(this.options.keys.replaceAll(', ', '  '), mouse.column - left - 1);
    if (key) this.onKey(key);
    else if (heading && line === -1)
      this.#turnTabs(stepsToTab(heading.label, mouse.column - left - 1));
    else if (row?.adjust && Math.abs(mouse.column - lessAt) <= 1) this.onKey(keyOf('left'));
    else if (row?.choose) row.choose();
    else row?.adjust?.(1);
  }

  covers({ column, row }: Pointer): boolean {
    const { left, top, width, height } = this.#inside;
    return column >= left - 2 && column < left + width + 2 && row >= top - 1 && row <= top + height;
  }

  onPaste(text: string): void {
    this.options.onPaste?.(text);
  }

  draw(canvas: Canvas): void {
    const { title, detailRows = 2 } = this.options;
    const keys = inHand(this.app, this.options.keys, this.options.padKeys);
    const width = Math.min(this.options.width, canvas.width);
    this.#room.width = width - 6;
    const rows = this.#rows();
    const details = rows.map(({ detail = '' }) => wrap(detail, this.#room.width));
    const longest = details.reduce((most, { length }) => Math.max(most, length), 0);
    const below = longest > 0 ? clamp(longest, detailRows, canvas.height >> 1) + 1 : 0;
    const fixed = this.#heading;
    const room = canvas.height - 2 - below - (fixed ? 1 : 0);
    const shown = this.options.isFullHeight ? room : Math.min(rows.length, room);
    const inside = drawPanel(canvas, width, shown + below + (fixed ? 3 : 2), title, keys);
    this.#inside = { ...inside };
    canvas.cursor = { column: inside.left, row: inside.top };
    if (fixed) drawRow(canvas, { ...inside, top: inside.top++, height: 1 }, fixed, false);
    const selects = rows.some(isSelectable);
    this.#room.height = shown;
    // The row above the selection may be a heading, so it stays in view too, unless that would
    // move the list under the pointer.
    const above = Math.max(0, this.#selected - (this.app.devices.isPointing ? 0 : 1));
    if (selects) this.#scroll = clamp(this.#scroll, this.#selected - shown + 1, above);
    this.#scroll = clamp(this.#scroll, 0, rows.length - shown);

    for (const [index, row] of rows.slice(this.#scroll, this.#scroll + shown).entries()) {
      const isSelected = selects && index + this.#scroll === this.#selected;
      drawRow(canvas, { ...inside, top: inside.top + index, height: 1 }, row, isSelected);
    }
    const edge = inside.left + inside.width;
    if (this.#scroll > 0) canvas.put(edge, inside.top, '^', Ink.gold);
    if (this.#scroll + shown < rows.length) canvas.put(edge, inside.top + shown - 1, 'v', Ink.gold);
    const detail = details[this.#selected]?.slice(0, below - 1) ?? [];
    for (const [index, line] of detail.entries())
      canvas.text(inside.left + 1, inside.top + shown + 1 + index, line, Ink.exit);
  }

  get #heading(): Row | undefined {
    const { tabs } = this.options;
    return tabs && { label: tabLine(tabs.names, this.#tab), value: tabs.noteOf?.(this.#tab) };
  }

  /** False if there was nothing to turn. */
  #turnTabs(by: number): boolean {
    const count = this.options.tabs?.names.length;
    if (!count || by === 0) return false;
    this.#tab = (this.#tab + by + count) % count;
    this.selectFirst();
    return true;
  }

  /** The list may have changed, so the selection is moved to a row that can have it. */
  #rows(): Row[] {
    const rows = this.options.rows(this.#room.width, this.#tab);
    const current = rows[this.#selected];
    if (rows.some(isSelectable) && !(current && isSelectable(current))) {
      const next = rows.findIndex((row, index) => index > this.#selected && isSelectable(row));
      this.#selected = next === -1 ? rows.findLastIndex(isSelectable) : next;
    }
    return rows;
  }

  #move(rows: Row[], by: number, goesRound = Math.abs(by) === 1): void {
    const choices = rows.flatMap((row, index) => (isSelectable(row) ? [index] : []));
    const at = choices.indexOf(this.#selected) + by;
    // A step goes round the ends of the list, and a page or the wheel stops at them.
    const landing = goesRound ? at % choices.length : clamp(at, 0, choices.length - 1);
    if (choices.length === 0) this.#scroll = clamp(this.#scroll + by, 0, rows.length);
    else this.#selected = choices.at(landing) as number;
    this.app.sound.play('menuMove');
  }

  selectFirst(): void {
    this.#selected = 0;
  }

  scrollToEnd(): this {
    this.#scroll = Number.MAX_SAFE_INTEGER;
    return this;
  }
}

/** A few paragraphs to read, and close. */
export const notice = (app: Station, title: string, texts: readonly string[]): Menu =>
  new Menu(app, {
    title,
    width: 76,
    keys: 'Enter go on',
    rows: (width) => texts.flatMap((text) => [...paragraph(text, width), plain('')]).slice(0, -1),
  });

/** An error handler that shows a fault in the user's files as a notice. */
export const orNotice =
  (app: Station, title: string) =>
  (error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    app.open(notice(app, title, [error.message]));
  };
