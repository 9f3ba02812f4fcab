import { LIMITS } from '../../core/limits.ts';
import { bold } from '../canvas.ts';
import { Ink } from '../palette.ts';
import type { App } from './app.ts';
import { Menu, plain } from './menu.ts';

export function seedPrompt(app: App, play: (seed: string) => void): Menu {
  const typed: string[] = [];
  return new Menu(app, {
    title: 'Play a seed',
    width: 74,
    keys: 'Enter play, Esc back',
    rows: () => [
      plain('Any text will do. One seed always gives the same floors and loot.', Ink.dim),
      plain(`> ${typed.join('')}_`, bold(Ink.white)),
    ],
    onKey: ({ name, text }) => {
      const seed = typed.join('').trim();
      if (name === 'enter' && seed !== '') play(seed);
      else if (name === 'backspace') typed.pop();
      else if (text !== '' && text !== '\ufffd' && typed.length < LIMITS.seedLength)
        typed.push(text);
      return name !== 'escape';
    },
  });
}
