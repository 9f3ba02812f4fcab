import type { Station } from '../app/station.ts';
import { Menu, paragraph, plain } from './menu.ts';

/** Asks before something that cannot be undone. Enter alone declines. */
export const confirmation = (
  app: Station,
  verb: string,
  warning: string,
  act: () => void,
): Menu => {
  const accept = (): void => {
    app.close();
    act();
  };
  return new Menu(app, {
    title: `${verb} this run?`,
    width: 56,
    keys: `Y ${verb.toLowerCase()}, Esc back`,
    padKeys: 'Enter choose, Esc back',
    rows: (width) => [
      ...paragraph(warning, width),
      plain(''),
      { ...plain('Keep it'), choose: () => app.close() },
      { ...plain(`${verb} it`), choose: accept },
    ],
    onKey: ({ name }) => {
      if (name === 'y') accept();
      else if (name === 'n') app.close();
      return name === 'y' || name === 'n';
    },
  });
};
