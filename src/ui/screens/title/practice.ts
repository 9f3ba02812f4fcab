// The choice of a boss to practise against, among those that have been met.

import { bossOf } from '../../../content/bosses/boss.ts';
import { codexKey } from '../../../content/codex.ts';
import { BOSS_IDS } from '../../../content/enemies/bestiary.ts';
import type { EnemyId } from '../../../engine/ids.ts';
import { freshSeed } from '../../../profile/run-info.ts';
import type { App } from '../../app/app.ts';
import { Ink } from '../../palette.ts';
import { Menu, plain, type Row } from '../../widgets/menu.ts';

export function practiceMenu(app: App): Menu {
  const { met, kit, vice } = app.progress;
  const rowOf = (boss: EnemyId): Row => {
    const { name, description, arena } = bossOf(boss);
    const { depth } = arena;
    if (!met.has(codexKey('actor', boss)))
      return { ...plain('???', Ink.faint), detail: 'Meet it in a run, and it waits for you here.' };
    return {
      ...plain(name),
      value: [[`${arena.name}, depth ${depth}`, Ink.dim]],
      detail: description,
      choose: () => app.go.newRun({ seed: freshSeed(), depth, kit, vice, boss, map: null }),
    };
  };
  const bosses = BOSS_IDS.toSorted((a, b) => bossOf(a).arena.depth - bossOf(b).arena.depth);
  const rows = bosses.map(rowOf);
  return new Menu(app, {
    title: 'Practice: unranked, with gear fit for the boss',
    width: 60,
    keys: 'Enter fight, Esc back',
    selected: Math.max(
      0,
      rows.findIndex(({ choose }) => choose),
    ),
    rows: () => rows,
  });
}
