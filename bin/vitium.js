#!/usr/bin/env node
require('./compiled.js').run();
