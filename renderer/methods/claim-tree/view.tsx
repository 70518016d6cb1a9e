import { ListTree } from 'lucide-react';
import { treeHomeMessages } from '../../../shared/methods/claim-tree/messages/home';
import { treeMessages as m, verdictNames } from '../../../shared/methods/claim-tree/messages/review';
import { asVerdict, claimKinds, claimTreeId, listed } from '../../../shared/methods/claim-tree/model';
import { StartButton } from '../../features/home/start-button';
import type { Choice, MethodView } from '../../features/method-view';
import { ExportCautions } from './cautions';
import { CheckedText } from './checked-text';
import { ClaimTree } from './claim-tree';
import { FactCheckButton } from './fact-check-button';
import { NodeNotes } from './node-evidence';
import { EditOwnClaim } from './own-claim';
import { verdictTones } from './tones';
import { TreeResults } from './tree-results';
import { TreeSettings } from './tree-settings';
import { TreeSetup } from './tree-setup';
import './claim-tree.css';

const verdictChoices: Choice[] = [
  { value: 'accept', key: 'A' },
  { value: 'reject', key: 'R' },
  { value: 'unsubstantiated', key: 'S' },
];

export const claimTreeView: MethodView = {
  id: claimTreeId,
  home: {
    ...treeHomeMessages,
    icon: ListTree,
    Start: () => <StartButton method={claimTreeId} label={treeHomeMessages.startFactCheck} />,
  },
  FromAnswer: FactCheckButton,
  Setup: TreeSetup,
  Results: TreeResults,
  Reading: CheckedText,
  Claims: ClaimTree,
  ItemExtra: NodeNotes,
  ItemTools: EditOwnClaim,
  Settings: TreeSettings,
  exports: { Cautions: ExportCautions },
  oneJudge: true,
  queueNames: { dangerous: verdictNames.reject, split: verdictNames.unsubstantiated, unquoted: m.doubtfulCitation },
  choices: ({ item }) => (item.claim.kind === claimKinds.extraction ? [{ value: listed, key: 'L' }] : verdictChoices),
  word(value) {
    if (value === listed) return { label: m.listed, tone: 'neutral' };
    const verdict = asVerdict(value) ?? 'unresolved';
    return { label: verdictNames[verdict], tone: verdictTones[verdict] };
  },
};
