import type { Command } from 'commander';

export function registerExam(_program: Command): void {}
