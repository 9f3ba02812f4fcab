// The game's bundle with its bytecode, which spares each start from compiling it. The two share a
// file, so they cannot fall out of step. V8 ignores bytecode that another version of it has made.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const FOLDER = join(__dirname, '../dist/app');
const BUNDLE = join(FOLDER, 'main.cjs');

const scriptOf = (source, cachedData) => new Script(source, { filename: BUNDLE, cachedData });

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The contents of `main.compiled`: the source, a zero byte and the bytecode. */
exports.compile = (bundle) => {
  const { setFlagsFromString } = require('node:v8');
  // V8 keeps ASCII in half the memory.
  const ascii = bundle.replace(/[\x80-\uffff]/g, escaped);
  const source = `(function (require, __filename) {${ascii}\n})`;
  // Left alone, V8 would compile each function only at its first call.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(source);
  setFlagsFromString('--lazy');
  return Buffer.concat([Buffer.from(`${source}\0`), script.createCachedData()]);
};

exports.run = () => {
  const contents = readFileSync(join(FOLDER, 'main.compiled'));
  const end = contents.indexOf(0);
  const script = scriptOf(contents.toString('latin1', 0, end), contents.subarray(end + 1));
  script.runInThisContext()(require('node:module').createRequire(BUNDLE), BUNDLE);
};
