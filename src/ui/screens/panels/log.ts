import type { Station } from '../../app/station.ts';
import type { Span } from '../../canvas.ts';
import { Menu, paragraph } from '../../widgets/menu.ts';

export const logPage = (app: Station, log: readonly Span[]): Menu =>
  new Menu(app, {
    title: 'Messages',
    width: 78,
    keys: 'Up/Down scroll, Esc back',
    toggle: 'log',
    rows: (width) => log.flatMap(([text, ink]) => paragraph(text, width, ink)),
  }).scrollToEnd();
