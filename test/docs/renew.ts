// npm run docs [-- tables]: rewrites the docs' tables and the README's picture from the game as it is.
import { readFileSync, writeFileSync } from 'node:fs';
import { picture } from './picture.ts';
import { PAGES, withFreshTables } from './tables.ts';

for (const page of PAGES) writeFileSync(page, withFreshTables(readFileSync(page, 'utf8')));
if (process.argv[2] !== 'tables') writeFileSync('docs/vitium.svg', await picture());
