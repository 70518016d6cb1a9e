#!/usr/bin/env node
import { startSpareWorker } from '../engine/head-start';

if (process.argv[2] === 'run') startSpareWorker(__dirname, 'import.create');
void import('./start');
