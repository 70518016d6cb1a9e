import { ANY_SCORE, type Assessment, type Item, type QueueId, type Score } from '../../assessment';
import { rollUp } from '../../evidence/trees/rules';
import { everyNode, type TreeNode, treeReader } from '../../evidence/trees/tree';
import type { AnswerRecord, Panel } from '../../model';
import { byClaim } from '../../panel';
import { outcomeOf, rulingOf } from '../../ruling';
import { asVerdict, claimDetailSchema, type NodeDetail, type TreeSettings, type Verdict } from './model';
import { setAsideIn } from './set-aside';

function queuesFor(verdict: string | null, detail: NodeDetail): QueueId[] {
  if (verdict === null) return ['unresolved'];
  const unplaced = detail.origin === 'model' && detail.depth === 0 && !detail.span;
  const holds: [QueueId, boolean][] = [
    ['dangerous', verdict === 'reject'],
    ['split', verdict === 'unsubstantiated'],
    ['unquoted', unplaced || detail.invented.length > 0 || detail.stop === 'uncited' || detail.misquoted],
  ];
  return holds.flatMap(([queue, held]) => (held ? [queue] : []));
}

/** A rough order for the queues, not a measured chance. */
function doubtOf(verdict: string | null, queues: QueueId[]): number {
  if (verdict === null) return 1;
  return queues.includes('unquoted') || verdict === 'unsubstantiated' ? 0.5 : 0.2;
}

/** The accepted share of the claims that have a verdict. Its range is 0 to 1 until all claims are listed. */
function scoreOf(found: readonly (string | null)[], allListed: boolean): Score | null {
  const accepted = found.filter((verdict) => verdict === 'accept').length;
  const open = found.filter((verdict) => verdict === null).length;
  if (open === found.length) return null;
  const range = allListed ? { low: accepted / found.length, high: (accepted + open) / found.length } : ANY_SCORE;
  return { value: accepted / (found.length - open), ...range };
}

export function treeAssessor(settings: TreeSettings, panel: Panel): (record: AnswerRecord) => Assessment {
  const readTree = treeReader(settings, panel.judge ?? []);
  return (record) => {
    const decisions = byClaim(record.decisions);

    /** A node's item, and then those of everything below it. */
    function itemsOf(node: TreeNode, label: string): [Item, ...Item[]] {
      const branches = node.children.map((child, at) => itemsOf(child, `${label}.${at + 1}`));
      const below = branches.flat();
      const parts: (Verdict | null)[] = branches.map(([child]) => asVerdict(child.outcome));
      const changed = parts.some((part, at) => part !== node.children[at]?.verdict);
      const ruledBelow = below.some(({ ruling }) => ruling.state !== 'none');
      const byRule =
        parts.length > 0 && (settings.consolidation === 'rule' || changed || (node.verdict === null && ruledBelow));
      const own = node.children.length > 0 ? node.verdict : (node.opening?.vote.value ?? null);
      const ruled = rollUp(parts);
      // The model's own verdict returns if the open parts are all settled its way, so a rule that differs must wait.
      const mayReturn =
        changed &&
        own !== null &&
        own !== ruled &&
        settings.consolidation !== 'rule' &&
        parts.every((part, at) => part === null || part === node.children[at]?.verdict);
      const byParts = mayReturn ? null : ruled;
      const verdict = byRule ? byParts : own;

      const step = node.consolidation ?? node.opening;
      const { evidence = [], invented = [], stop = null, misquoted = false } = step?.detail ?? {};
      const detail: NodeDetail = {
        ...claimDetailSchema.parse(node.claim.detail),
        label,
        depth: node.ancestors.length,
        modelVerdict: node.verdict,
        byRule,
        ownKnowledge: settings.sources.length === 0 && node.verdict !== null,
        reason: step?.vote.reason ?? '',
        evidence: evidence.toSorted((first, second) => Number(second.cited) - Number(first.cited)),
        invented,
        misquoted,
        stop,
      };
      const ruling = rulingOf(decisions(node.claim.id), node.basis);
      const queues = queuesFor(verdict, detail);
      const item: Item = {
        claim: node.claim,
        basis: node.basis,
        // The passages are in the item's own detail, and would double what each decision sends to the screen.
        votes: step ? [{ ...step.vote, detail: { ...step.vote.detail, evidence: [] } }] : [],
        verdict,
        ruling,
        outcome: outcomeOf(verdict, ruling),
        points: 1,
        queues,
        doubt: doubtOf(verdict, queues),
        detail,
      };
      return [item, ...below];
    }

    const { parts, roots } = readTree(record);
    const unlisted = parts
      .flatMap((part) => itemsOf(part, `part${part.claim.number}`))
      .filter(({ verdict }) => verdict === null);
    const trees = roots.map((root, at) => itemsOf(root, String(at + 1)));
    const modelsOwn = roots.filter(({ claim }) => !claim.detail.added).map(({ verdict }) => verdict);
    const consolidated = [...everyNode(roots)].filter(({ consolidation }) => consolidation !== null);
    const found = trees.map(([root]) => root.outcome);
    const allListed = unlisted.every(({ outcome }) => outcome !== null);
    const score = scoreOf(found, allListed);
    const items = [...unlisted, ...trees.flat()];
    const setAside = setAsideIn(record, items);
    return {
      hiddenVotes: [...parts, ...consolidated].flatMap(({ opening }) => opening?.vote ?? []),
      items,
      ...(setAside.length > 0 && { setAside }),
      score,
      ...(!score && (found.length > 0 || !allListed) && { awaited: ANY_SCORE }),
      judgesScore: scoreOf(modelsOwn, true)?.value ?? null,
    };
  };
}
