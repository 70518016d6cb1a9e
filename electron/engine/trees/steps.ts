import type { Passage } from '../../../shared/evidence/model';
import type { Evidence, TreeSettings, VoteDetail } from '../../../shared/evidence/trees/model';
import { roomForChildren } from '../../../shared/evidence/trees/rules';
import type { Tree, TreeNode } from '../../../shared/evidence/trees/tree';
import { everyNode, limitsKeyOf, verdictsBelow } from '../../../shared/evidence/trees/tree';
import type { AnswerRecord, Claim, Detail } from '../../../shared/model';
import type { Retrieve } from '../evidence/retriever';
import type { ModelReply } from '../judges/contract';
import type { Destination, Step } from '../runs/contract';
import { failedVote } from '../runs/failed-vote';
import { hashOf } from '../store/hash';
import type { NewVote } from '../store/store';
import { templateOf } from './prompts';
import type { CheckContext, Finding, SpawnedClaim, StepRequest } from './requests';
import {
  checkFinding,
  checkRequest,
  consolidationFinding,
  consolidationRequest,
  extractionFinding,
  extractionRequest,
} from './requests';
import type { TreeScope } from './scope';
import { dueTasks, taskIdOf } from './tasks';

type StepName = VoteDetail['step'];

/** What saving a reply about one node needs. `context` is what reading it needs. */
interface AboutNode<Context> {
  context: Context;
  /** Below 1 for a part that is not stored yet. */
  claimId: number;
  key: string;
  basis: string;
  /** The claim under which new ones go. Null for an extraction, whose claims go at the top. */
  parent: Pick<Claim, 'id' | 'key'> | null;
  detail: Pick<VoteDetail, 'step' | 'asked' | 'setup' | 'restsOn'>;
  /** Kept with a failure, so that the reviewer has them to rule by. */
  evidence?: Evidence[];
}

interface Place {
  record: AnswerRecord;
  tree: Tree;
  node: TreeNode;
  settings: TreeSettings;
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

function saveClaims(
  { rootKind }: TreeScope,
  { store, record }: Destination,
  parent: AboutNode<unknown>['parent'],
  claims: SpawnedClaim[],
): string[] {
  const place = { caseId: record.case.id, answerId: record.answer.id };
  return claims.map((claim) => {
    const key = `c${hashOf(parent?.key, claim.text)}`;
    if (store.findClaim(place.caseId, place.answerId, key) === undefined) {
      store.addClaim({ ...place, ...claim, ...(!parent && { kind: rootKind }), key, parentId: parent?.id });
    }
    return key;
  });
}

function treeStep<Context>(
  scope: TreeScope,
  step: StepName,
  request: (place: Place) => Promise<StepRequest<Context> & { passages?: Passage[] | null }>,
  read: (context: Context, reply: ModelReply) => Finding | null,
): Step<AboutNode<Context>, Finding> {
  return {
    async question({ claimIds }, record, input) {
      const settings = scope.settings(input);
      const tree = scope.treeOf(record, input);
      const node = [...everyNode([...tree.parts, ...tree.roots])].find((it) => claimIds.includes(taskIdOf(it)));
      if (node?.due !== step) return null;
      const { ask, context, passages } = await request({ record, tree, node, settings });
      const asked = hashOf(
        ask.prompt,
        passages?.map(({ document, page }) => [document, page]),
        node.children.map(({ opening, consolidation }) => (consolidation ?? opening)?.detail.asked),
      );
      const detail = { step, asked, setup: limitsKeyOf(settings), restsOn: verdictsBelow(node.children) };
      const earlier = node.steps.findLast((it) => it.vote.value !== null && it.detail.asked === asked);
      if (earlier) return { repeat: { ...earlier.vote, detail: { ...earlier.detail, ...detail } } };

      const { id, key } = node.claim;
      const shown = passages?.map((passage) => ({ ...passage, cited: false, quote: '' }));
      const place = { claimId: id, key, basis: node.basis, parent: step === 'extract' ? null : { id, key } };
      return {
        ask,
        prompt: templateOf(step, settings.sources.length > 0, roomForChildren(node.allowance)),
        about: { ...place, context, detail, evidence: shown ?? node.opening?.detail.evidence },
      };
    },

    read: ({ about }, reply) => read(about.context, reply),

    save({ task: { answerId }, about: { key, basis, parent, evidence, ...about } }, outcome, destination) {
      const claimId = about.claimId < 1 && scope.savePart ? scope.savePart(destination, key) : about.claimId;
      const save = (vote: Pick<NewVote, 'value' | 'reason' | 'detail'>, more: Detail): void =>
        destination.store.addVotes(destination.voter, [
          { ...vote, answerId, claimId, basis, detail: { ...vote.detail, ...about.detail, ...more } },
        ]);
      if (outcome.type === 'failure') save(failedVote(outcome), { evidence });
      else save(outcome.value, { spawned: saveClaims(scope, destination, parent, outcome.value.claims) });
    },

    next: (_task, state, input) => dueTasks(scope, state.read(), input),
  };
}

export function treeSteps(
  scope: TreeScope,
  retrieverFor: (settings: TreeSettings) => Retrieve,
): Record<StepName, Step> {
  const check = async ({
    tree,
    node,
    settings,
  }: Place): Promise<StepRequest<CheckContext> & { passages: Passage[] | null }> => {
    const passages = await retrieverFor(settings)(node.claim.text, node.ancestors);
    return { ...checkRequest(node, passages, knownTo(node, tree)), passages };
  };
  return {
    extract: treeStep(
      scope,
      'extract',
      async ({ record, node }) => extractionRequest(record, node, scope.question(record)),
      extractionFinding,
    ),
    check: treeStep(scope, 'check', check, checkFinding),
    consolidate: treeStep(
      scope,
      'consolidate',
      async ({ node, settings }) => consolidationRequest(node, settings.sources.length > 0),
      consolidationFinding,
    ),
  };
}
