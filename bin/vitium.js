#!/usr/bin/env node
require('./supported-node.js');
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const bundle = join(__dirname, '../dist/app/main.cjs');
if (!existsSync(bundle)) {
  const build = join(__dirname, 'build.js');
  const how = existsSync(build)
    ? `run: node "${build}"`
    : 'clone its repository, and there run: npm install --global --install-links .';
  console.error(`vitium: this copy was installed without being built. To build it, ${how}`);
  process.exit(2);
}
// Node 20 lacks it.
const { enableCompileCache } = require('node:module');
if (enableCompileCache) enableCompileCache();
require(bundle);
