import { BOSS_IDS } from '../content/enemies/bestiary.ts';
import { KIT_IDS } from '../content/kits/kits.ts';
import { LAST_VICE } from '../content/vices/vices.ts';
import type { Buttons } from '../core/buttons.ts';
import { BUTTON_NAMES, Button } from '../core/buttons.ts';
import { digest } from '../core/digest.ts';
import { InputError, oneOf, quote, unknownWord, wholeNumber, within } from '../core/input-error.ts';
import { parseJson } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { checkSeed } from '../core/seed.ts';
import { RULES_VERSION, type World } from '../engine/world.ts';
import { LAST_DEPTH } from '../run/route.ts';
import { FOR_PARTNER, parseCommand, VERBS } from './commands.ts';
import { readCount, readEmbedded, readResult } from './label.ts';
import { CHECKPOINT_EVERY, type Header, type Line, SCRIPT_FORMAT, type Script } from './script.ts';
import { splitWords } from './words.ts';

const HEADER_WORDS = [
  'format',
  'rules',
  'seed',
  'depth',
  'kit',
  'vice',
  'boss',
  'tutorial',
  'map',
  'campaign',
  'level',
  'embed',
  'world',
];
const ACTIONS = [...BUTTON_NAMES, 'wait' as const];
const ALL_WORDS = [...ACTIONS, ...VERBS, FOR_PARTNER, ...HEADER_WORDS, 'expect', 'result'];
const HALF_A_CHECKPOINT = /^expect hash [\da-f]{1,15}$/;
const MOST_SHARED_LINES = 20_000;

/** Reads a whole script, so that any fault in it is found before anything runs. */
export function parseScript(file: string, text: string): Script {
  if (text.includes('\0')) throw new InputError(`${file}: not a text file`);
  if (/^\s*\{/.test(text)) throw new InputError(`${file}: not a script; to play a map, use --map`);
  const script: Script = { file, header: {}, lines: [], lineNumbers: [], ticks: 0, result: null };
  const seen = new Map<string, Line>();
  let mostTicks = LIMITS.ticks;
  const lineBreak = /\r\n|\n|\r/g;
  for (let start = 0, number = 1; start < text.length; number++) {
    const end = lineBreak.exec(text)?.index ?? text.length;
    const source = text.slice(start, end);
    start = end === text.length ? end : lineBreak.lastIndex;
    if (source === '') continue;

    // A recording ends each line, so one without its end has lost the rest.
    const isCut = end === text.length && script.header.format !== undefined;
    const place = `${file}:${number}${isCut ? ': the recording seems to be cut off' : ''}`;
    if (isCut && HALF_A_CHECKPOINT.test(source)) throw new InputError(place);
    const line = seen.get(source) ?? within(place, () => readLine(script, splitWords(source)));
    if (!line) continue;
    if (seen.size < MOST_SHARED_LINES) seen.set(source, line);
    script.lines.push(line);
    script.lineNumbers.push(number);
    if (line.kind === 'hold') script.ticks += line.ticks;
    // The limit catches a slip of the finger. A recording's checkpoints vouch for its length.
    if (line.kind === 'expect' && line.path === 'hash') mostTicks += CHECKPOINT_EVERY;
    if (script.ticks > mostTicks)
      throw new InputError(`${file}:${number}: the script is longer than the limit of 24 hours`);
  }
  return script;
}

/** Gives a line to play. A header or result goes into `script` instead. */
function readLine(script: Script, words: string[]): Line | null {
  const first = words[0]?.toLowerCase();
  const rest = words.slice(1);
  if (first === undefined) return null;
  if (HEADER_WORDS.includes(first)) {
    if (script.lines.length > 0)
      throw new InputError(`"${first}" must come before the first action or command`);
    Object.assign(script.header, readHeader(first, rest));
    return null;
  }
  if (first === 'result') {
    script.result = readResult(rest);
    return null;
  }
  if (first === 'expect') {
    const [path, ...value] = rest;
    if (path === undefined || value.length === 0) throw new InputError('usage: expect PATH VALUE');
    return { kind: 'expect', path, value: value.join(' ') };
  }
  if (first === FOR_PARTNER || VERBS.some((verb) => verb === first))
    return { kind: 'command', command: parseCommand(words) };
  return readHold(words);
}

function readHeader(name: string, words: string[]): Header {
  if (name === 'tutorial') {
    if (words[0] !== undefined)
      throw new InputError(`unexpected ${quote(words[0])} after "tutorial"`);
    return { tutorial: true };
  }
  if (words.length === 0) throw new InputError(`"${name}" needs a value`);
  const value = words.join(' ');
  switch (name) {
    case 'format': {
      const format = wholeNumber('the format', value, 1, Number.MAX_SAFE_INTEGER);
      if (format > SCRIPT_FORMAT)
        throw new InputError(`a newer Vitium wrote this (format ${format}); update to play it`);
      return { format };
    }
    case 'rules':
      if (readCount('the rules version', value) !== RULES_VERSION)
        throw new InputError(`it is for rules version ${value}, and these are ${RULES_VERSION}`);
      return { rules: RULES_VERSION };
    case 'seed':
      return { seed: checkSeed(value) };
    case 'depth':
      return { depth: wholeNumber('the depth', value, 1, LAST_DEPTH) };
    case 'kit':
      return { kit: oneOf('kit', value, KIT_IDS) };
    case 'vice':
      return { vice: wholeNumber('the vice', value, 0, LAST_VICE) };
    case 'boss':
      return { boss: oneOf('boss', value, BOSS_IDS) };
    case 'map':
      return { map: value };
    case 'campaign':
      return { campaign: value };
    case 'level':
      return { level: value };
    case 'embed':
      return { embedded: readEmbedded(words) };
    default:
      return { world: readWorld(words) };
  }
}

function readWorld([checksum, json]: string[]): World {
  if (json === undefined) throw new InputError('usage: world CHECKSUM "JSON"');
  const world = parseJson(json);
  if (digest(world) !== checksum)
    throw new InputError("the world's checksum does not match, so it has been changed or damaged");
  return world as World;
}

/** The first hero's buttons, perhaps a slash and the second's, and then the count. */
function readHold(words: string[]): Line {
  const text = words.join(' ').replace(/ ?([+/]) ?/g, '$1');
  const [names = '', count = '1', extra] = text.split(' ', 3);
  const seats = names.split('/', 3);
  if (seats.length > 2) throw new InputError('too many slashes; there are only two heroes');
  if (seats.includes(''))
    throw new InputError('a slash needs buttons on both sides; "wait" is none');
  const [first = 0, second] = seats.map((seat) => readButtons(seat, /[+/]/.test(names)));
  const buttons = second ? [first, second] : first;
  if (extra !== undefined) throw new InputError(`unexpected ${quote(extra)} after the count`);
  if (/^\d+$/.test(count) && Number(count) > LIMITS.ticks)
    throw new InputError('the script is longer than the limit of 24 hours');
  return {
    kind: 'hold',
    buttons,
    ticks: wholeNumber('the count of ticks', count, 0, LIMITS.ticks),
  };
}

function readButtons(names: string, isSurelyButtons: boolean): Buttons {
  const words = names.split('+', ACTIONS.length + 1);
  if (words.length > ACTIONS.length) throw new InputError('too many actions on one line');
  let buttons = 0;
  for (const word of words) {
    const action = ACTIONS.find((name) => name === word.toLowerCase());
    if (!action)
      throw new InputError(unknownWord('word', word, isSurelyButtons ? ACTIONS : ALL_WORDS));
    if (action !== 'wait') buttons |= Button[action];
  }
  return buttons;
}
