// The game's bundle with its bytecode, which spares each start from compiling it. The two share a
// file, so they cannot fall out of step.
const { readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const FOLDER = join(__dirname, '../dist/app');
const BUNDLE = join(FOLDER, 'main.cjs');

// V8's own check is not enough: two builds of Node can share its version, and not its bytecode.
const RUNTIME = JSON.stringify([process.platform, process.arch, process.versions]);

const scriptOf = (source, cachedData) => new Script(source, { filename: BUNDLE, cachedData });

const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** The contents of `main.compiled`: the source, who compiled it and the bytecode, parted by zero bytes. */
exports.compile = (bundle) => {
  const { setFlagsFromString } = require('node:v8');
  // V8 keeps ASCII in half the memory.
  const ascii = bundle.replace(/[\x80-\uffff]/g, escaped);
  const source = `(function (require, __filename) {${ascii}\n})`;
  // Left alone, V8 would compile each function only at its first call.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(source);
  setFlagsFromString('--lazy');
  return Buffer.concat([Buffer.from(`${source}\0${RUNTIME}\0`), script.createCachedData()]);
};

exports.run = () => {
  const contents = readFileSync(join(FOLDER, 'main.compiled'));
  const end = contents.indexOf(0);
  const start = contents.indexOf(0, end + 1) + 1;
  const isOurs = contents.toString('utf8', end + 1, start - 1) === RUNTIME;
  const bytecode = isOurs ? contents.subarray(start) : undefined;
  const script = scriptOf(contents.toString('latin1', 0, end), bytecode);
  script.runInThisContext()(require('node:module').createRequire(BUNDLE), BUNDLE);
};
