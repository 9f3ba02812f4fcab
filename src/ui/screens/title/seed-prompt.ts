import { InputError } from '../../../core/input-error.ts';
import { checkSeed } from '../../../core/seed.ts';
import type { App } from '../../app/app.ts';
import { bold } from '../../canvas.ts';
import { padKey } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { readableSeed } from '../../text/wording.ts';
import { letterGrid } from '../../widgets/letter-grid.ts';
import { Menu, plain } from '../../widgets/menu.ts';

const ADVICE = 'Any text will do. One seed always gives the same floors and loot.';
/** Room for the longest seed with every character spelt out. */
const MOST_TYPED = 800;

export function seedPrompt(app: App, play: (seed: string) => void): Menu {
  let typed: string[] = [];
  let fault = '';
  const edit = (characters: string[]): void => {
    typed = characters.slice(0, MOST_TYPED);
    fault = '';
  };
  const submit = (): void => {
    try {
      play(checkSeed(typed.join('')));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error.message;
    }
  };
  const grid = letterGrid((letter) => edit([...typed, letter]));
  return new Menu(app, {
    title: 'Play a seed',
    width: 74,
    keys: 'Enter play, Esc back',
    padKeys: 'Enter type, <x> erase, <start> play, Esc back',
    isGrid: true,
    rows: (width) => [
      fault ? plain(`Not a seed: ${fault}.`, Ink.health) : plain(ADVICE, Ink.dim),
      {
        ...plain(`${readableSeed(typed.join('')).slice(3 - width)}_`, bold(Ink.white)),
        choose: app.devices.usesPad ? undefined : submit,
      },
      ...(app.devices.usesPad ? [plain(''), ...grid] : []),
    ],
    onKey: ({ name, text }) => {
      if (name === padKey('start')) submit();
      else if (name === 'backspace' || name === padKey('x')) edit(typed.slice(0, -1));
      else if (text === '') return false;
      else edit([...typed, ...text]);
      return true;
    },
    onPaste: (text) => edit([...typed, ...text]),
  });
}
