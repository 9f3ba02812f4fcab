#!/usr/bin/env node
require('../dist/app/main.cjs');
