#!/usr/bin/env node
import { createRequire } from 'node:module';

// An import would first scan the whole bundle for its exports.
createRequire(import.meta.url)('../dist/app/main.cjs');
