// A keyboard on the screen, as rows of a menu, for one who has only a gamepad to type with.
import { bold, type Span } from '../canvas.ts';
import { Ink } from '../palette.ts';
import type { Row } from './menu.ts';

/** With the space, all of printable ASCII. */
const LINES = [
  '0123456789-_ ',
  'abcdefghijklm',
  'nopqrstuvwxyz',
  'ABCDEFGHIJKLM',
  'NOPQRSTUVWXYZ',
  '.,:;!?\'"()[]/',
  '@#$%&*+=<>{}\\',
  '^`|~',
];

/** Up and down keep to one column. */
export function letterGrid(type: (letter: string) => void): Row[] {
  let column = 0;
  return LINES.map((line) => {
    const at = (): number => Math.min(column, line.length - 1);
    const spansWith = (marked: number): Span[] =>
      [...line].map((letter, index) => {
        const shown = letter === ' ' ? 'space' : letter;
        return index === marked ? [`[${shown}]`, bold(Ink.gold)] : [` ${shown} `, Ink.text];
      });
    return {
      label: spansWith(-1),
      get selectedLabel() {
        return spansWith(at());
      },
      choose: () => type(line.charAt(at())),
      adjust(by) {
        column = (at() + by + line.length) % line.length;
      },
    };
  });
}
