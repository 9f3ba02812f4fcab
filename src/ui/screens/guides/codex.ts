// The codex, which fills in as things are met.

import { SCHOOLS } from '../../../content/charms/charms.ts';
import { answerKey, CODEX } from '../../../content/codex.ts';
import type { Station } from '../../app/station.ts';
import { Ink } from '../../palette.ts';
import { storySoFar } from '../../story/chronicle.ts';
import { capitalised } from '../../text/wording.ts';
import type { Row } from '../../widgets/menu.ts';
import { Menu, plain } from '../../widgets/menu.ts';

const KINDS = [...new Set(CODEX.map(({ kind }) => kind)), 'story'];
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
  const entriesOf = (tab: number): typeof CODEX =>
    [...CODEX, ...storySoFar(met)]
      .filter(({ kind }) => kind === KINDS[tab])
      .sort((a, b) => Number(met.has(b.key)) - Number(met.has(a.key)));
  return new Menu(app, {
    title: `Codex: ${tally(CODEX)} met`,
    width: 78,
    detailRows: 4,
    isFullHeight: true,
    keys: 'Left/Right kind, Up/Down read, Esc back',
    tabs: { names: KINDS, noteOf: (tab) => [[tally(entriesOf(tab)), Ink.dim]] },
    rows: (_, tab) => entriesOf(tab).map(rowOf),
  });
}
