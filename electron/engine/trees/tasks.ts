import { PASSAGE_WEIGHT } from '../../../shared/evidence/model';
import { sentencesOf } from '../../../shared/evidence/sentences';
import { claimKinds, type TreeSettings } from '../../../shared/evidence/trees/model';
import type { TreeNode } from '../../../shared/evidence/trees/tree';
import { everyNode } from '../../../shared/evidence/trees/tree';
import type { AnswerRecord } from '../../../shared/model';
import { byClaim } from '../../../shared/panel';
import { rulingOf } from '../../../shared/ruling';
import { estimateTokens } from '../judges/tokens';
import type { ExpectedUse, PlanInput, PlannedTask } from '../runs/contract';
import type { TreeScope } from './scope';

/** Guesses for the estimate, since a tree's size is known only once it has grown. */
const guesses = { claimsPerSentence: 1.3, callsPerClaim: 2, promptTokens: 450, replyTokens: 160 };

/** How a task names a node. A part goes by its number, since it may be stored only with its first reply. */
export function taskIdOf({ claim }: TreeNode): number {
  return claim.kind === claimKinds.extraction ? -claim.number : claim.id;
}

function expectedOf({ claim, due }: TreeNode, recipient: string, { sources, topK }: TreeSettings): ExpectedUse[] {
  const judging = (requests: number): ExpectedUse => ({
    recipient,
    requests,
    inputTokens: requests * (guesses.promptTokens + (sources.length > 0 ? (topK * PASSAGE_WEIGHT) / 5 : 0)),
    outputTokens: requests * guesses.replyTokens,
  });
  if (due !== 'extract') return [judging(due === 'check' ? guesses.callsPerClaim : 1)];
  const own = estimateTokens(claim.text);
  const claims = sentencesOf(claim.text).length * guesses.claimsPerSentence;
  const extraction = { recipient, requests: 1, inputTokens: guesses.promptTokens + own, outputTokens: 3 * own };
  return [extraction, judging(claims * guesses.callsPerClaim)];
}

/** What is due in one answer's trees. All their state is in the review, so a run goes on wherever it was stopped. */
export function dueTasks(scope: TreeScope, record: AnswerRecord, input: PlanInput): PlannedTask[] {
  const { parts, roots } = scope.treeOf(record, input);
  const recipient = input.panel[scope.role]?.[0]?.id ?? '';
  const decisionsOn = byClaim(record.decisions);
  const unlisted = parts.filter(({ claim, basis }) => rulingOf(decisionsOn(claim.id), basis).state !== 'decided');
  return [...everyNode([...unlisted, ...roots])].flatMap((node) => {
    if (node.due === null) return [];
    const expected = expectedOf(node, recipient, scope.settings(input));
    return [{ step: node.due, recipient, answerId: record.answer.id, claimIds: [taskIdOf(node)], expected }];
  });
}

/** Every claim above one that a reviewer has ruled on, and the part of the text in which it was found. */
export function claimsAboveRulings(scope: TreeScope, record: AnswerRecord, input: PlanInput): Set<number> {
  if (record.decisions.length === 0) return new Set();
  const { parts, roots } = scope.treeOf(record, input);
  const decisionsOn = byClaim(record.decisions);
  const hasRuling = (nodes: TreeNode[]): boolean =>
    [...everyNode(nodes)].some(({ claim, basis }) =>
      rulingOf(decisionsOn(claim.id), basis).current.some(
        ({ value, comment, flagged }) => value !== null || comment || flagged,
      ),
    );
  const foundIn = ({ opening }: TreeNode): TreeNode[] =>
    roots.filter(({ claim }) => opening?.detail.spawned.includes(claim.key));
  const above = [
    ...parts.filter((part) => hasRuling(foundIn(part))),
    ...[...everyNode(roots)].filter(({ children }) => hasRuling(children)),
  ];
  return new Set(above.map(({ claim }) => claim.id));
}
