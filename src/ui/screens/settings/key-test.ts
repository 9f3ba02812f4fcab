// Shows what the game hears, and what this terminal can do.

import type { Screen, Station } from '../../app/station.ts';
import { bold, type Canvas } from '../../canvas.ts';
import {
  BUTTON_LABELS,
  describeButton,
  isEscape,
  keyLabel,
  playActionOf,
} from '../../input/keys.ts';
import { padLabel } from '../../input/pad-names.ts';
import type { Key, Mouse } from '../../input/reports.ts';
import { padButtonOf } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { readableSeed } from '../../text/wording.ts';
import { Menu, paragraph, plain, type Row } from '../../widgets/menu.ts';

const MOST_SHOWN = 6;
const VERDICTS = {
  keyUp: 'Keys are held and let go exactly, and a short press of jump makes a short jump.',
  mouse: 'Keys are guessed from their repeats. The mouse is exact: jump and attack with it.',
  keys: 'Keys are guessed from their repeats. Click, to see if the mouse is heard.',
};

interface Heard {
  what: string;
  how: string;
  does: string;
  times: number;
}

const ability = (name: string, isThere: boolean, note: string): Row => ({
  ...plain(name),
  value: [[note, isThere ? bold(Ink.good) : Ink.fire]],
});

export class KeyTest implements Screen {
  readonly #menu: Menu;
  #heard: Heard[] = [];
  #last = { name: '', at: 0 };

  constructor(readonly app: Station) {
    this.#menu = new Menu(app, {
      title: 'Test your keys',
      width: 60,
      keys: 'Esc back',
      rows: (width) => this.#rows(width),
    });
  }

  onKey({ name, text, ctrl, phase }: Key, now: number): void {
    const { settings, devices } = this.app;
    if (isEscape(name) && phase === 'press') {
      this.app.close();
      return;
    }
    const isQuick = name === this.#last.name && now - this.#last.at < devices.repeats.gap;
    this.#last = { name, at: now };
    const typed = text.trim() && text !== name ? ` types ${text}` : '';
    const button = padButtonOf(name);
    this.#hear(
      button
        ? `Pad ${padLabel(this.app, button)}`
        : readableSeed(`${ctrl ? 'Ctrl-' : ''}${keyLabel(name)}${typed}`),
      isQuick && !devices.hasKeyUp && !button ? 'repeat' : phase,
      describeButton(playActionOf(settings, name)),
    );
  }

  onMouse(mouse: Mouse): void {
    const { button, phase } = mouse;
    if (button && phase !== 'move')
      this.#hear(BUTTON_LABELS[button], phase, describeButton(this.app.settings.buttons[button]));
    this.#menu.onMouse(mouse);
  }

  onShift(): void {
    this.#hear(BUTTON_LABELS.shift, 'press', describeButton(this.app.settings.buttons.shift));
  }

  draw(canvas: Canvas): void {
    this.#menu.draw(canvas);
  }

  #hear(what: string, how: string, does: string): void {
    const last = this.#heard.at(-1);
    if (last?.what === what && last.how === how) last.times++;
    else this.#heard = [...this.#heard, { what, how, does, times: 1 }].slice(-MOST_SHOWN);
  }

  #rows(width: number): Row[] {
    const { hasKeyUp, pointer, repeats } = this.app.devices;
    const { mouse } = this.app.settings;
    const { learnt } = repeats;
    const hasMouse = mouse && pointer !== null;
    const noMouse = mouse ? 'not heard yet' : 'off in the settings';
    const heard = this.#heard.map(
      ({ what, how, does, times }): Row => ({
        label: [
          [`${what} `.padEnd(15), bold(Ink.text)],
          [times > 1 ? `${how} x${times}` : how, Ink.text],
        ],
        value: [[does, Ink.dim]],
      }),
    );
    return [
      ability('Key release', hasKeyUp, hasKeyUp ? 'yes' : 'no'),
      ability(
        'Mouse',
        hasMouse,
        hasMouse ? `yes, at ${pointer.column + 1},${pointer.row + 1}` : noMouse,
      ),
      ability(
        'Key repeat',
        learnt !== null,
        learnt
          ? `after ${learnt.delay} ms, every ${learnt.interval} ms`
          : 'hold a key to measure it',
      ),
      plain(''),
      ...paragraph(VERDICTS[hasKeyUp ? 'keyUp' : hasMouse ? 'mouse' : 'keys'], width, Ink.exit),
      plain(''),
      plain('Press, hold and click:', Ink.dim),
      ...heard,
      ...Array.from({ length: MOST_SHOWN - heard.length }, () => plain('')),
    ];
  }
}
