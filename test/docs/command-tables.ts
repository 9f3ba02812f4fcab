// The tables of the command line and the console, in the words of their own help.
import { execFileSync } from 'node:child_process';
import { SYNTAX } from '../../src/replay/commands.ts';

const helpOf = (...command) =>
  execFileSync(process.execPath, ['bin/vitium.js', ...command, '--help'], { encoding: 'utf8' });

/** Each entry of a help's two columns, with its wrapped lines joined. */
const entriesOf = (help) =>
  [
    ...help
      .split('\nExamples:')[0]
      .replace(/\n {3,}/g, ' ')
      .matchAll(/^ {2}(\S.*?) {2,}(.*)/gm),
  ].map(([, usage, text]) => [usage, text]);

const flagRows = (entries) =>
  entries
    .filter(([usage]) => usage.includes('--') && !usage.includes('--help'))
    .map(([usage, text]) => [
      '',
      `\`${usage}\``,
      text.replace('choices: ', '').replace(/"([\w-]+)"/g, '`$1`'),
    ]);

const game = entriesOf(helpOf());

export const COMMAND_TABLES = {
  flags: [
    ['Command', 'Flag', 'What it does'],
    [
      ['`vitium [script]`', '', 'play the game, or show a script or recording'],
      ...flagRows(game),
      ...game
        .filter(([usage]) => usage.includes('[options]') || usage === 'maps')
        .flatMap(([usage, text]) => [
          [`\`vitium ${usage.replace(' [options]', '')}\``, '', text],
          ...flagRows(entriesOf(helpOf(usage.split(' ')[0]))),
        ]),
    ],
  ],
  commands: [
    ['Command', 'What it does'],
    Object.entries(SYNTAX).map(([verb, { usage, help }]) => [
      `\`${`${verb} ${usage}`.trim().replace('|', '\\|')}\``,
      help,
    ]),
  ],
};
