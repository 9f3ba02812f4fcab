import type { App } from '../../app/app.ts';
import type { Span } from '../../canvas.ts';
import { Ink } from '../../palette.ts';
import type { Row } from '../../widgets/menu.ts';

interface Unlockable {
  label: readonly Span[];
  description: string;
  isChosen: boolean;
  /** What unlocks it, or null if that has been done. */
  feat: string | null;
  choose(): void;
}

/** The row of a kit or a vice. A locked one can be chosen too, and plays unranked. */
export const unlockableRow = (
  app: App,
  { label, description, isChosen, feat, choose }: Unlockable,
): Row => ({
  label: [...label, [isChosen ? '  chosen' : '', Ink.gold]],
  value: feat === null ? [] : [[`Locked: ${feat}`, Ink.fire]],
  detail: description + (feat === null ? '' : ' Until it is unlocked, it plays unranked.'),
  choose() {
    choose();
    app.store.keepProgress();
    app.close();
  },
});
