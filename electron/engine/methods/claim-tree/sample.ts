import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { limitsKeyOf, verdictsBelow } from '../../../../shared/evidence/trees/tree';
import {
  type Evidence,
  expanded,
  type Gold,
  listed,
  treeSettingsSchema,
  type Verdict,
} from '../../../../shared/methods/claim-tree/model';
import { findPassages } from '../../evidence/search-index';
import { addSources, buildIndex } from '../../evidence/sources';
import type { ClaimDraft, ReviewDraft, VoteDraft } from '../../store/draft';
import { claimHash } from '../../store/records';
import { traceCitations } from '../../trees/replies';
import { placeClaims, type SpawnedClaim, subclaim } from '../../trees/requests';
import { draftOf } from './draft';
import { soleText } from './input/read-texts';

interface SampleNode {
  claim: string;
  quote?: string;
  implicit?: boolean;
  verdict: Verdict;
  reason: string;
  /** Words of the passages that it cites. */
  cites?: string[];
  children?: SampleNode[];
}

interface Sample {
  title: string;
  question: string;
  domain: string;
  text: string;
  gold: Gold[];
  claims: SampleNode[];
}

const judge = 'Example checker';

/** The verdicts are written out in the sample's file. Its library is shelved and searched like any other. */
export async function claimTreeSample(assetsFolder: string, dataFolder: string): Promise<ReviewDraft> {
  const folder = join(assetsFolder, 'samples', 'claim-tree');
  const sample = JSON.parse(await readFile(join(folder, 'check.json'), 'utf8')) as Sample;
  const { sources } = await addSources({ dataFolder, paths: [join(folder, 'library')] });
  const index = await buildIndex({ dataFolder, sources });
  const settings = treeSettingsSchema.parse({ sources, k: 25 });
  const setup = limitsKeyOf(settings);
  const claims: ClaimDraft[] = [];
  const votes: VoteDraft[] = [];

  /** Returns the passages on which the node's verdict rests. */
  function plant(
    node: SampleNode,
    claim: SpawnedClaim,
    key: string,
    ancestors: string[],
    parentKey?: string,
  ): Evidence[] {
    claims.push({
      ...claim,
      key,
      parentKey,
      number: claims.filter(({ kind }) => kind === claim.kind).length + 1,
      level: '',
    });
    const { verdict, reason, cites = [], children = [] } = node;
    const spawned = children.map((_child, at) => `${key}.${at + 1}`);
    const below = children.map((child, at) =>
      plant(child, subclaim(child.claim), `${key}.${at + 1}`, [...ancestors, node.claim], key),
    );
    const passages = findPassages(index, node.claim, ancestors, settings.topK);
    const citations = [
      ...cites.map((quote) => ({ id: `P${passages.findIndex(({ text }) => text.includes(quote)) + 1}`, quote })),
      ...children.map((_child, at) => ({ id: `S${at + 1}`, quote: '' })),
    ];
    const cited = traceCitations(citations, passages, below);
    const restsOn = verdictsBelow(
      children.map((child) => ({ claim: { hash: claimHash(subclaim(child.claim)) }, verdict: child.verdict })),
    );
    const vote = { claimKey: key, judge };
    if (children.length > 0) {
      const { evidence } = traceCitations([], passages);
      votes.push({
        ...vote,
        value: expanded,
        reason: 'No passage settles it directly.',
        detail: { step: 'check', setup, evidence, spawned },
      });
    }
    const step = children.length > 0 ? 'consolidate' : 'check';
    votes.push({ ...vote, value: verdict, reason, detail: { step, setup, restsOn, ...cited } });
    return cited.evidence.filter((passage) => passage.cited);
  }

  const spawned = sample.claims.flatMap((node, at) =>
    placeClaims([{ quote: '', implicit: false, ...node }], sample.text, 0).map((claim) => {
      plant(node, claim, `s${at + 1}`, []);
      return `s${at + 1}`;
    }),
  );
  const { text, question: asked, domain, gold, title } = sample;
  const draft = draftOf([soleText(text, { asked, domain, gold })], { title, settings });
  for (const answer of draft.cases.flatMap(({ answers }) => answers)) {
    const parts = answer.claims ?? [];
    answer.claims = [...parts, ...claims];
    const extractions = parts.map(({ key }) => ({
      claimKey: key,
      judge,
      value: listed,
      reason: '',
      detail: { step: 'extract', spawned },
    }));
    answer.votes = [...extractions, ...votes];
  }
  return { ...draft, sample: true, panel: { judge: [{ id: judge, model: '' }] } };
}
