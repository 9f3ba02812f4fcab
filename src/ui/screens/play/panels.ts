import { type Action, describeAction } from '../../../profile/bindings.ts';
import type { Screen, Station } from '../../app/station.ts';
import { plain, type Row } from '../../widgets/menu.ts';
import { optionsMenu, type ScreenOption } from '../../widgets/options.ts';

const LISTED = ['bag', 'map', 'inspect', 'log'] as const;

/** The screens that keys open during a run. */
export type Panels = Partial<Record<Action, () => Screen>> &
  Record<(typeof LISTED)[number], () => Screen>;

/** The row of a pause menu that leads to them. */
export function panelsRow(app: Station, panels: Panels): Row {
  const options = (): ScreenOption[] =>
    LISTED.map((action) => [
      app.settings.keys[action][0] ?? '',
      describeAction(action),
      () => app.open(panels[action]()),
    ]);
  return {
    ...plain('Bag, map and more'),
    choose: () => app.open(optionsMenu(app, 'Paused', options())),
  };
}
