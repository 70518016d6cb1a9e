import type { Command } from 'commander';

export function registerMerge(_program: Command): void {}
