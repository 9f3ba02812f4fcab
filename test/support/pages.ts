import { read } from './home.ts';

/** The text of each fenced block of a language in a page of the docs. */
export const blocks = (file, language) =>
  [...read(file).matchAll(new RegExp(`^\`{3}${language}\n(.*?)^\`{3}`, 'gms'))].map(
    ([, text]) => text,
  );
