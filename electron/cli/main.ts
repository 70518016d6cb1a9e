#!/usr/bin/env node
import { startFirstWorker } from './first-worker';

if (process.argv[2] === 'run') startFirstWorker();
void import('./start');
