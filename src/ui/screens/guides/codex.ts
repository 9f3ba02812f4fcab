// The codex, which fills in as things are met.

import { SCHOOLS } from '../../../content/charms/charms.ts';
import { answerKey, CODEX } from '../../../content/codex.ts';
import { clamp } from '../../../core/units.ts';
import type { Station } from '../../app/station.ts';
import { Ink } from '../../palette.ts';
import { storySoFar } from '../../story/chronicle.ts';
import { capitalised } from '../../text/wording.ts';
import type { Row } from '../../widgets/menu.ts';
import { Menu, plain } from '../../widgets/menu.ts';
import { tabAfter, tabLine } from '../../widgets/tabs.ts';

const KINDS = [...new Set(CODEX.map(({ kind }) => kind)), 'story'];
/** So many tabs fit across the smallest screen. */
const TABS_SHOWN = 5;
const UNLEARNT = 'It has not killed you yet, so you have still to learn its answer.';

export function codexMenu(app: Station): Menu {
  const { met } = app.progress;
  const tally = (entries: typeof CODEX): string =>
    `${entries.filter(({ key }) => met.has(key)).length} of ${entries.length}`;
  const rowOf = ({ key, name, description, school, answer }: (typeof CODEX)[number]): Row =>
    met.has(key)
      ? {
          ...plain(capitalised(name)),
          value: school ? [[school, SCHOOLS[school].colour]] : [],
          detail: answer
            ? `${description} ${met.has(answerKey(key)) ? `Answer: ${answer}` : UNLEARNT}`
            : description,
        }
      : { ...plain('???', Ink.faint), detail: 'Not met yet.' };
  let open = 0;
  const menu: Menu = new Menu(app, {
    title: `Codex: ${tally(CODEX)} met`,
    width: 78,
    detailRows: 4,
    isFullHeight: true,
    keys: 'Left/Right kind, Up/Down read, Esc back',
    heading() {
      const first = clamp(open - (TABS_SHOWN >> 1), 0, KINDS.length - TABS_SHOWN);
      return {
        label: [
          ['< ', Ink.faint],
          ...tabLine(KINDS.slice(first, first + TABS_SHOWN), open - first),
          [' >', Ink.faint],
        ],
        value: [[tally(entries()), Ink.dim]],
      };
    },
    rows: () => entries().map(rowOf),
    onKey(key) {
      const before = open;
      open = tabAfter(app, key, open, KINDS.length);
      if (open !== before) menu.selectFirst();
      return open !== before;
    },
  });
  const entries = (): typeof CODEX =>
    [...CODEX, ...storySoFar(met)]
      .filter(({ kind }) => kind === KINDS[open])
      .sort((a, b) => Number(met.has(b.key)) - Number(met.has(a.key)));
  return menu;
}
