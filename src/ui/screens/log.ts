import type { Span } from '../canvas.ts';
import type { App } from './app.ts';
import { Menu, paragraph } from './menu.ts';

export const logPage = (app: App, log: readonly Span[]): Menu =>
  new Menu(app, {
    title: 'Messages',
    width: 78,
    keys: 'Up/Down scroll, Esc back',
    toggle: 'log',
    rows: (width) => log.flatMap(([text, ink]) => paragraph(text, width, ink)),
  }).scrollToEnd();
