// The choice of kit for new runs, and the feats that unlock the rest.

import { describeKit } from '../../../content/kits/kit.ts';
import { KIT_IDS, KITS } from '../../../content/kits/kits.ts';
import type { KitId } from '../../../engine/ids.ts';
import type { App } from '../../app/app.ts';
import { bold } from '../../canvas.ts';
import { Ink } from '../../palette.ts';
import { portraitWith } from '../../scene/portrait.ts';
import type { Row } from '../../widgets/menu.ts';
import { Menu } from '../../widgets/menu.ts';
import { unlockableRow } from './unlockable.ts';

export function kitMenu(app: App): Menu {
  const { progress } = app;
  const rowOf = (id: KitId): Row => {
    const kit = KITS[id];
    const isOpen = progress.hasKit(id);
    return unlockableRow(app, {
      label: [
        [portraitWith(kit.holds, false).padEnd(6), bold(isOpen ? Ink.white : Ink.faint)],
        [kit.name, isOpen ? Ink.text : Ink.dim],
      ],
      description: describeKit(kit),
      isChosen: id === progress.kit,
      feat: isOpen ? null : (kit.feat?.description ?? null),
      choose() {
        progress.kit = id;
      },
    });
  };
  return new Menu(app, {
    title: 'Kit for new runs',
    width: 76,
    detailRows: 4,
    keys: 'Enter choose, Esc back',
    selected: KIT_IDS.indexOf(progress.kit),
    rows: () => KIT_IDS.map(rowOf),
  });
}

/** For the title: the chosen kit, and the next feat to try for. */
export function kitLine({ progress }: App): string {
  const chosen = `${KITS[progress.kit].name}${progress.hasKit(progress.kit) ? '' : ' (unranked)'}`;
  const next = KIT_IDS.find((id) => !progress.hasKit(id));
  return `Kit: ${chosen}.${next ? ` For the ${KITS[next].name}: ${KITS[next].feat?.description}` : ''}`;
}
