// The choice of vice for new runs.

import { VICE_LEVELS, viceAt } from '../../../content/vices/vices.ts';
import type { App } from '../../app/app.ts';
import { Ink } from '../../palette.ts';
import { Menu, type Row } from '../../widgets/menu.ts';
import { unlockableRow } from './unlockable.ts';

const NO_VICE = { name: 'None', description: 'The game as it is.' };

const featOf = (level: number): string =>
  level === 1 ? 'Win a run.' : `Win at vice ${level - 1}.`;

export function viceMenu(app: App): Menu {
  const { progress } = app;
  const rowOf = (level: number): Row => {
    const { name, description } = level === 0 ? NO_VICE : viceAt(level);
    const isOpen = progress.hasVice(level);
    return unlockableRow(app, {
      label: [[`${level}  ${name}`, isOpen ? Ink.text : Ink.dim]],
      description: description + (level > 1 ? ' You bear all the lower vices too.' : ''),
      isChosen: level === progress.vice,
      feat: isOpen ? null : featOf(level),
      choose() {
        progress.vice = level;
      },
    });
  };
  return new Menu(app, {
    title: 'Vice for new runs: each is harder, and scores more',
    width: 76,
    detailRows: 4,
    keys: 'Enter choose, Esc back',
    selected: progress.vice,
    rows: () => VICE_LEVELS.map(rowOf),
  });
}

/** For the title: the chosen vice, and the next to try for. */
export function viceLine({ progress, devices }: App): string {
  const { vice } = progress;
  const chosen = vice === 0 ? 'none' : `${vice}, ${viceAt(vice).name}`;
  const next = VICE_LEVELS.find((level) => !progress.hasVice(level));
  const goal = next ? ` To unlock ${viceAt(next).name}: ${featOf(next)}` : '';
  return `Vice${devices.usesPad ? '' : ' (H)'}: ${chosen}${progress.hasVice(vice) ? '' : ' (unranked)'}.${goal}`;
}
