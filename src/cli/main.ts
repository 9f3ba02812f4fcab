// The command line. Each command's code is loaded only when it runs, which keeps the start quick.

import { createRequire } from 'node:module';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { SKILLS } from '../bot/skills.ts';
import { STYLES } from '../bot/styles.ts';
import { BOSS_IDS } from '../content/enemies/bestiary.ts';
import { KIT_IDS } from '../content/kits/kits.ts';
import { LAST_VICE } from '../content/vices/vices.ts';
import { KEPT_WEAPON_IDS } from '../content/weapons/armoury.ts';
import { InputError, wholeNumber } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import { checkSeed } from '../core/seed.ts';
import { PACES, SPEEDS, ZOOMS } from '../profile/settings.ts';
import { LAST_DEPTH } from '../run/route.ts';
import { parseEndpoint } from '../terminal/hosting/addresses.ts';
import { BACKENDS, type GameOptions, Status } from './options.ts';
import { complain, print } from './print.ts';
import { tuneFor } from './tuning.ts';

const EXAMPLES = `
Examples:
  vitium                              the title screen; Enter plays or continues
  vitium --seed 42                    the same floors and loot, every time
  vitium --pace turn                  time passes only while you act
  vitium --bot                        watch the bot
  vitium run.txt                      watch a recording
  vitium --headless run.txt --json    replay it with no terminal
  vitium catalog --seed 1 --count 50 --find sword:3
  vitium check my-map.json`;

/** Lets commander report a bad value, so that the message names the flag. */
const checked =
  <T>(read: (word: string) => T) =>
  (word: string): T => {
    try {
      return read(word);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  };

const seed = checked(checkSeed);
const count = (low: number, high: number) => checked((word) => wholeNumber('It', word, low, high));
const vice = count(0, LAST_VICE);
const choice = (flags: string, help: string, choices: readonly string[]): Option =>
  new Option(flags, help).choices(choices);
const LEVEL = [
  '--level <name>',
  'which level of an LDtk project, or the first of a campaign',
] as const;
const READ = [
  '--read <name=type>',
  "what a name in an editor's map means, such as Turtle=slime or Lamp=nothing",
  (entry: string, earlier: string[] = []): string[] => [...earlier, entry],
] as const;
const MOST_SEEDS = 1_000_000_000;

function speed(word: string): number {
  if (Number(word) >= SPEEDS.slowest && Number(word) <= SPEEDS.fastest) return Number(word);
  throw new InvalidArgumentError(
    `It must be a number from ${SPEEDS.slowest} to ${SPEEDS.fastest}.`,
  );
}

/** A flag before a command's name belongs to the game, so the command would ignore it. */
function refuseEarlyFlags(game: Command, command: Command): void {
  const early = game.options.find(
    (option) => game.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (early) throw new InputError(`${early.long} must come after "${command.name()}"`);
}

const program = new Command('vitium')
  .description('A real-time ASCII action roguelike for the terminal.')
  .version(createRequire(import.meta.url)('../../package.json').version)
  .enablePositionalOptions()
  .helpCommand(true)
  .hook('preSubcommand', refuseEarlyFlags)
  .hook('preSubcommand', () => tuneFor('headless'))
  .exitOverride()
  .configureOutput({
    writeOut: (text) => void print(text.trimEnd()),
    outputError: (text) =>
      complain(
        text
          .replace(/^error: /, '')
          .trim()
          .replace(/\n\(/, ' ('),
      ),
  })
  .addHelpText('after', EXAMPLES);

program
  .argument('[script]', 'a script or recording to watch; with --headless, - reads standard input')
  .addOption(
    new Option('--tutorial', 'learn the eight buttons, in about a minute').conflicts([
      'daily',
      'race',
      'bot',
    ]),
  )
  .option('--seed <text>', 'play this seed', seed)
  .addOption(
    new Option('--daily', "play today's seed, the UTC date, with its kit").conflicts([
      'seed',
      'kit',
      'vice',
    ]),
  )
  .option('--map <file>', 'play one map, yours or one of `vitium maps`; its exit wins the run')
  .addOption(
    new Option(
      '--campaign <path>',
      'play an LDtk project, a folder of maps, or ours: works',
    ).conflicts(['map', 'daily', 'boss', 'tutorial', 'race']),
  )
  .option(...LEVEL)
  .option(...READ)
  .option('--depth <n>', 'start deeper (unranked)', count(1, LAST_DEPTH))
  .addOption(
    choice(
      '--boss <id>',
      'practise against a boss, with gear fit for it (unranked)',
      BOSS_IDS,
    ).conflicts(['daily', 'map', 'race']),
  )
  .addOption(choice('--kit <kit>', 'what to start with; a locked one is unranked', KIT_IDS))
  .option('--vice <n>', `how many hardships, to ${LAST_VICE}; a locked one is unranked`, vice)
  .addOption(
    new Option('--race <file>', "play a recording's seed against its ghost").conflicts([
      'seed',
      'daily',
      'map',
      'level',
      'read',
      'depth',
    ]),
  )
  .option('--bot', 'let the bot play')
  .addOption(
    choice('--skill <skill>', "the bot's skill (default: expert)", SKILLS).implies({ bot: true }),
  )
  .addOption(
    new Option('--partner', 'the bot plays a second hero, beside you').conflicts('tutorial'),
  )
  .addOption(
    new Option('--host <[address:]port>', 'let a friend join over ssh (default address: 127.0.0.1)')
      .argParser(checked(parseEndpoint))
      .conflicts(['headless', 'bot', 'tutorial']),
  )
  .option('--record <file>', 'write the run as a script')
  .option('--cast <file>', 'write the screen as an asciicast')
  .option('--overwrite', 'let --record, --cast and --wav replace a file')
  .optionsGroup('Display and controls:')
  .addOption(choice('--pace <pace>', 'with turn, time passes only while you act', PACES))
  .option('--speed <factor>', `from ${SPEEDS.slowest} to ${SPEEDS.fastest}`, speed)
  .addOption(choice('--zoom <zoom>', 'cells to a tile: 2x1, or 4x2 (default: auto)', ZOOMS))
  .option('--sound', 'play sound, which is otherwise off until M turns it on')
  .option('--no-sound', 'play none, whatever the settings say')
  .option('--ascii', 'draw with ASCII alone')
  .option('--no-color', 'draw without colour')
  .addOption(choice('--backend <name>', 'what draws the screen', BACKENDS).default(BACKENDS[0]))
  .optionsGroup('With no terminal:')
  .option('--headless', 'run the same game with no terminal')
  .option('--json', 'end with a line of JSON, the summary')
  .option('--events', 'print a line for each event')
  .option('--frame', 'print the last screen as text')
  .addOption(choice('--side <hero>', 'whose screen --frame and --cast show', ['player', 'partner']))
  .option('--wav <file>', "write the run's sound, as 16-bit PCM")
  .option('--ticks <n>', 'stop at this tick', count(0, LIMITS.ticks))
  .action(async (script: string | undefined, options: GameOptions) =>
    (await import('./game.ts')).game(script, options),
  );

program
  .command('catalog')
  .description('list what each floor of a seed holds')
  .option('--seed <text>', 'the first seed (default: a new one)', seed)
  .option(
    '--count <n>',
    'how many seeds, counting on from the first; a date counts by days',
    count(1, MOST_SEEDS),
    1,
  )
  .option('--map <file>', "list one map's loot")
  .option(...LEVEL)
  .option(...READ)
  .option('--all-routes', 'list every floor, not only those behind the first exits')
  .option('--find <item[:tier]>', 'list only the floors that hold this')
  .option('--json', 'a line of JSON for each floor')
  .action(async (options) => (await import('./catalog.ts')).catalog(options));

program
  .command('check')
  .description('check maps, and show what the player can reach')
  .argument('[map...]')
  .option('--campaign <path>', 'check each level, and that it can be reached and left')
  .option(...LEVEL)
  .option(...READ)
  .option('--bot', 'also say whether the bot wins')
  .option('--watch', 'check again at each save, until Ctrl-C')
  .option('--json', 'a line of JSON for each map')
  .action(async (files, options) => (await import('./check.ts')).check(files, options));

program
  .command('maps')
  .description('list the maps that come with the game, and where their files are')
  .action(async () => (await import('./check.ts')).listMaps());

program
  .command('simulate')
  .description('let the bot play many runs, and report how they end')
  .option('--runs <n>', 'how many', count(1, 1_000_000), 100)
  .option('--seed <text>', 'the first seed', seed, '1')
  .addOption(choice('--skill <skill>', "the bot's skill", SKILLS).default('expert'))
  .addOption(
    choice('--style <style>', 'how it plays, or a school to favour', STYLES).default('balanced'),
  )
  .addOption(choice('--kit <kit>', 'what it starts with', KIT_IDS))
  .option('--vice <n>', 'how many hardships it bears', vice)
  .addOption(choice('--weapon <weapon>', 'keep the bot to one weapon', KEPT_WEAPON_IDS))
  .option('--partner', 'with a second bot beside it')
  .option('--jobs <n>', 'how many cores to use (default: all)', count(1, 256))
  .option('--json', 'one line of JSON')
  .action(async (options) => (await import('./simulate.ts')).simulate(options));

program
  .command('codex')
  .description('list every weapon, charm, enemy and the rest')
  .option('--json', 'a line of JSON for each')
  .action(async (options) => (await import('./codex.ts')).codex(options));

program
  .command('scores')
  .description('list finished runs, best first')
  .addOption(choice('--kit <kit>', 'only the runs of this kit', KIT_IDS))
  .option('--vice <n>', 'only the runs at this vice', vice)
  .option('--daily', 'only the daily runs')
  .option('--partner', 'only the runs for two')
  .option('--table', 'only the best of each kit and vice')
  .option('--json', 'a line of JSON for each run')
  .action(async (options) => (await import('./scores.ts')).scores(options));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof InputError) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? Status.ran : Status.unusable;
});
