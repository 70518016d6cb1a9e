import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { outsideFolder } from './command';

const tools = join(outsideFolder, 'tools');
const env = { ...process.env, PYTHONDONTWRITEBYTECODE: '1', PYTHONPATH: tools };

export const realWorkbook = join(outsideFolder, 'data', 'gaps', 'GAPS-NSCLC-preview.xlsx');
export const scriptedJudges = ['judge-a', 'judge-b', 'judge-c'];

export interface ScriptedJudge {
  url: string;
  stats(): Promise<{ requests: number; prompt_chars: number; verdicts: number; busy_s: number }>;
  stop(): void;
}

/** Starts the Python endpoint that gives fixed votes on GAPS's workbook. Both are kept outside the project. */
export async function startScriptedJudge(flags: string[] = []): Promise<ScriptedJudge> {
  const child = spawn('python3', [join(tools, 'scripted_judge.py'), realWorkbook, ...flags], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [url] = await once(createInterface(child.stdout), 'line');
  return { url, stats: async () => (await fetch(`${url}/stats`)).json(), stop: () => void child.kill() };
}

/** Each row's score for each answer column, worked out in Python from the scripted votes and not by our code. */
export function impliedScores(): Record<string, number>[] {
  const program = `
import json, sys
from scripted_judge import Script
script, worth = Script(sys.argv[1]), dict(A1=5, A2=3, A3=1, S1=-1, S2=-2, S3=-3, S4=-4)
def score(row, column):
    points = [worth.get(claim["level"], 0) for claim in script.rubrics[row]]
    met = [sum(script.vote(judge, row, column, at + 1) for judge in sys.argv[2:]) >= 2 for at in range(len(points))]
    return round(max(sum(p for p, m in zip(points, met) if m), 0) / sum(p for p in points if p > 0), 4)
print(json.dumps([{column: score(row, column) for column in script.columns} for row in range(len(script.rows))]))`;
  return JSON.parse(
    execFileSync('python3', ['-c', program, realWorkbook, ...scriptedJudges], { env, encoding: 'utf8' }),
  );
}
