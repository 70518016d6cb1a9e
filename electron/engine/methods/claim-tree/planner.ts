import { UserError } from '../../../../shared/errors';
import type { Passage } from '../../../../shared/evidence/model';
import { PASSAGE_WEIGHT } from '../../../../shared/evidence/model';
import { sentencesOf } from '../../../../shared/evidence/sentences';
import { treeInputMessages as messages } from '../../../../shared/methods/claim-tree/messages/input';
import type { TreeSettings, VoteDetail } from '../../../../shared/methods/claim-tree/model';
import {
  everyNode,
  setupOf,
  type Tree,
  type TreeNode,
  treeReader,
  verdictsBelow,
} from '../../../../shared/methods/claim-tree/tree';
import type { AnswerRecord } from '../../../../shared/model';
import { rulingOf } from '../../../../shared/ruling';
import type { Text } from '../../../../shared/text';
import { type Retrieve, retriever } from '../../evidence/retriever';
import type { Host } from '../../host';
import type { Jobs } from '../../jobs/jobs';
import type { ModelRequest } from '../../judges/contract';
import { estimateTokens } from '../../judges/tokens';
import type { PlanInput, Planner, RunContext, Work } from '../../runs/contract';
import { failedVote } from '../../runs/failed-vote';
import { hashOf } from '../../store/hash';
import type { Store } from '../../store/store';
import { promptVersions } from './prompts';
import { checkRequest, consolidationRequest, extractionRequest, type Finding, type SpawnedClaim } from './steps';

type StepName = VoteDetail['step'];

/** Guesses for the estimate, since a tree's size is known only once it has grown. */
const expected = { claimsPerSentence: 1.3, callsPerClaim: 2, promptTokens: 450, replyTokens: 160 };

function saveClaims(store: Store, record: AnswerRecord, parent: TreeNode | null, claims: SpawnedClaim[]): string[] {
  const place = { caseId: record.case.id, answerId: record.answer.id };
  return claims.map((claim) => {
    const key = `c${hashOf(parent?.claim.key, claim.text)}`;
    if (store.findClaim(place.caseId, place.answerId, key) === undefined) {
      store.addClaim({ ...place, ...claim, key, parentId: parent?.claim.id });
    }
    return key;
  });
}

/** A node's own claim, those above it, and their siblings below the top. */
function knownTo(node: TreeNode, { roots }: Tree): string[] {
  const root = roots.find((candidate) => [...everyNode([candidate])].includes(node));
  const line = [...everyNode(root ? [root] : [])].filter((other) => [...everyNode(other.children)].includes(node));
  return [
    node.claim.text,
    ...node.ancestors,
    ...line.flatMap(({ children }) => children.map(({ claim }) => claim.text)),
  ];
}

/** Grows one answer's trees. All its state is in the review, so it takes up wherever a run was stopped. */
class Grower {
  private readonly answerId: number;
  private readonly judge: string;
  private readonly settings: TreeSettings;
  private readonly readTree: (record: AnswerRecord) => Tree;
  private readonly retrieve: () => Retrieve;
  /** Each step is begun once in a run, however many siblings find it due, and a failed one waits for the next run. */
  private readonly begun = new Set<string>();

  constructor(answerId: number, { panel, settings }: PlanInput, retrieve: () => Retrieve) {
    this.answerId = answerId;
    this.judge = panel.judge?.[0]?.id ?? '';
    this.settings = settings as TreeSettings;
    this.readTree = treeReader(this.settings, panel.judge ?? []);
    this.retrieve = retrieve;
  }

  dueWork(record: AnswerRecord, planning: boolean): Work[] {
    const { parts, roots } = this.readTree(record);
    const listedByReviewer = ({ claim, basis }: TreeNode): boolean =>
      rulingOf(
        record.decisions.filter(({ claimId }) => claimId === claim.id),
        basis,
      ).state === 'decided';
    return [...everyNode([...parts.filter((part) => !listedByReviewer(part)), ...roots])].flatMap((node) => {
      const { due, claim } = node;
      if (due === null || this.begun.has(`${due} ${claim.id}`)) return [];
      this.begun.add(`${due} ${claim.id}`);
      // A missing document is reported before the first request is paid for.
      if (due !== 'consolidate') this.retrieve();
      const run = (context: RunContext): Promise<void> => this.run(context, claim.id, due);
      return [{ judge: this.judge, expected: this.expected(node, planning), run }];
    });
  }

  private expected({ claim, due }: TreeNode, withOffspring: boolean): Work['expected'] {
    const { sources, topK } = this.settings;
    const own = estimateTokens(claim.text);
    const judging = (requests: number): Work['expected'][number] => ({
      judge: this.judge,
      requests,
      inputTokens: requests * (expected.promptTokens + (sources.length > 0 ? (topK * PASSAGE_WEIGHT) / 5 : 0)),
      outputTokens: requests * expected.replyTokens,
    });
    if (due !== 'extract') return [judging(due === 'check' && withOffspring ? expected.callsPerClaim : 1)];
    const claims = sentencesOf(claim.text).length * expected.claimsPerSentence;
    const extraction = {
      judge: this.judge,
      requests: 1,
      inputTokens: expected.promptTokens + own,
      outputTokens: 3 * own,
    };
    return [extraction, judging(claims * expected.callsPerClaim)];
  }

  private async run(context: RunContext, claimId: number, step: StepName): Promise<void> {
    const record = context.read(this.answerId);
    const tree = this.readTree(record);
    const node = [...everyNode([...tree.parts, ...tree.roots])].find(({ claim }) => claim.id === claimId);
    if (node?.due !== step) return;
    if (step === 'extract') await this.ask(context, record, node, extractionRequest(record, node));
    else if (step === 'consolidate') {
      await this.ask(context, record, node, consolidationRequest(node, this.settings.sources.length > 0));
    } else {
      const passages = await this.retrieve()(node.claim.text, node.ancestors);
      await this.ask(context, record, node, checkRequest(node, passages, knownTo(node, tree)), passages);
    }
    for (const work of this.dueWork(context.read(this.answerId), false).reverse()) context.add(work);
  }

  private async ask(
    context: RunContext,
    record: AnswerRecord,
    node: TreeNode,
    request: ModelRequest<Finding>,
    passages: Passage[] | null = null,
  ): Promise<void> {
    const step = node.due ?? 'check';
    const answerId = this.answerId;
    const item = { answerId, claimId: node.claim.id, basis: node.basis };
    const sources = passages?.map(({ document, page }) => [document, page]);
    const asked = hashOf(
      request.prompt,
      sources,
      node.children.map(({ opening, consolidation }) => (consolidation ?? opening)?.detail.asked),
    );
    const about = { step, asked, setup: setupOf(this.settings), restsOn: verdictsBelow(node.children) };

    const earlier = node.steps.findLast(({ vote, detail }) => vote.value !== null && detail.asked === asked);
    if (earlier) {
      const { judge, model, latencyMs, at, value, reason } = earlier.vote;
      const vote = { ...item, value, reason, detail: { ...earlier.detail, ...about } };
      await context.write(answerId, (store) => store.addVotes({ judge, model, latencyMs, at, callId: null }, [vote]));
      return;
    }

    const outcome = await context.ask({
      judge: this.judge,
      answerId,
      promptVersion: promptVersions[step],
      request,
      save(result, store, callId) {
        if (result.type === 'failure') {
          const failed = failedVote(result);
          const evidence =
            passages?.map((passage) => ({ ...passage, cited: false, quote: '' })) ?? node.opening?.detail.evidence;
          store.addVotes(callId, [{ ...item, ...failed, detail: { ...failed.detail, ...about, evidence } }]);
          return;
        }
        const { value, reason, detail, claims } = result.value;
        const spawned = saveClaims(store, record, step === 'extract' ? null : node, claims);
        store.addVotes(callId, [{ ...item, value, reason, detail: { ...detail, ...about, spawned } }]);
      },
    });
    if (outcome.type === 'failure') context.reportFailure(this.judge, answerId, outcome, 1);
  }
}

export function claimTreePlanner(context: { host: Host; jobs: Jobs }): Planner {
  const warnings: Text[] = [];
  let retrieve: Retrieve | undefined;
  return {
    panel(chosen, stored) {
      const [judge, second] = chosen.judge?.length ? chosen.judge : (stored.judge ?? []);
      if (!judge) throw new UserError(messages.noModel);
      if (second) warnings.push(messages.oneModel(judge.id));
      return { judge: [judge] };
    },
    warnings: () => warnings,
    workFor(record, input) {
      const shared = (): Retrieve => {
        retrieve ??= retriever(context, input.settings as TreeSettings);
        return retrieve;
      };
      return new Grower(record.answer.id, input, shared).dueWork(record, true);
    },
  };
}
