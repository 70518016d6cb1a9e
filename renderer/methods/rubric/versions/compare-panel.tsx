import { ArrowLeftRight, Columns2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { create } from 'zustand';
import { checkMessages } from '../../../../shared/methods/rubric/messages/checks';
import { compareMessages } from '../../../../shared/methods/rubric/messages/compare';
import { resultMessages } from '../../../../shared/methods/rubric/messages/results';
import { compareScreenMessages as m } from '../../../../shared/methods/rubric/messages/versions-screen';
import { sampledColumnOf } from '../../../../shared/methods/rubric/samples';
import type { ModelComparison } from '../../../../shared/methods/rubric/versions/calls';
import { caveatText } from '../../../../shared/methods/rubric/versions/caveats';
import type { DangerChanges } from '../../../../shared/methods/rubric/versions/danger-changes';
import { likelyPair } from '../../../../shared/methods/rubric/versions/lineage';
import { dangerGroups, holderOf, summariseComparison } from '../../../../shared/methods/rubric/versions/summary';
import { displayNameOf } from '../../../../shared/model-label';
import { formatCount } from '../../../../shared/text';
import { localeOf, useCall, useReview, useT } from '../../../app';
import {
  Badge,
  Button,
  Disclosure,
  IconButton,
  LinkButton,
  Loaded,
  Notice,
  Row,
  Section,
  Select,
  type Tone,
} from '../../../ui';
import { type Change, claimChanges, dangerChange } from './changes';
import { SideBySide } from './side-by-side';
import './versions.css';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;
const tones: Record<keyof DangerChanges, Tone> = {
  new: 'bad',
  persisting: 'warning',
  unsettled: 'neutral',
  fixed: 'good',
};

type Pair = Record<'baseline' | 'candidate', string>;

/** By review. Both outlive the screen, so that she comes back from Review to the same pair and the same claim. */
const usePairs = create<Record<string, Pair | undefined>>(() => ({}));
const useLastClaim = create<Record<string, string | undefined>>(() => ({}));

const keyOf = ({ claimId, answerIds }: Change): string => `${claimId} ${answerIds.baseline} ${answerIds.candidate}`;

interface Walk {
  changes: Change[];
  start: number;
  /** The walk through the changed claims goes on where it stopped. */
  resumes?: boolean;
}

function DangerGroup({
  group,
  comparison,
  onOpen,
}: {
  group: keyof DangerChanges;
  comparison: ModelComparison;
  onOpen(walk: Walk): void;
}): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(FIRST_SHOWN);
  const dangers = comparison.dangers[group];
  const left = dangers.length - shown;
  const title = (
    <>
      {t(compareMessages.dangers[group])} <Badge tone={tones[group]}>{formatCount(dangers.length)}</Badge>
    </>
  );
  return (
    <Disclosure summary={title} open={group === 'new' || dangers.length <= FIRST_SHOWN}>
      <ol className="versions-dangers" data-tone={tones[group]}>
        {dangers.slice(0, shown).map(({ answerId, claimId, position, text, caveat }, start) => (
          <li key={`${answerId} ${claimId}`}>
            <span className="muted">{t(checkMessages.caseNumber(position))}</span>
            <div>
              <LinkButton
                lang={localeOf(text)}
                title={t(m.sideBySide)}
                onClick={() => onOpen({ changes: dangers.map((it) => dangerChange(it, group, tones[group])), start })}
              >
                {text}
              </LinkButton>
              {caveat && <p className="muted small">{t(caveatText(caveat, holderOf(group)))}</p>}
            </div>
          </li>
        ))}
      </ol>
      {left > 0 && (
        <Button size="small" onClick={() => setShown(shown + MORE_SHOWN)}>
          {t(resultMessages.showMore(Math.min(left, MORE_SHOWN)))}
        </Button>
      )}
    </Disclosure>
  );
}

function Comparison({ comparison }: { comparison: ModelComparison }): ReactNode {
  const t = useT();
  const { review } = useReview();
  const [walk, setWalk] = useState<Walk | null>(null);
  const { alarms, scores, cautions } = summariseComparison(comparison);
  const { dangers, lost, gained, cases } = comparison;
  const groups = dangerGroups.filter((group) => dangers[group].length > 0);
  function walkClaims(): void {
    const changes = claimChanges(comparison);
    const last = changes.findIndex((change) => keyOf(change) === useLastClaim.getState()[review]);
    setWalk({ changes, start: Math.max(0, last), resumes: true });
  }
  return (
    <>
      {alarms.length > 0 && <Notice tone="bad" alert={false} title={alarms.map((alarm) => t(alarm)).join(' ')} />}
      <p className="versions-sentence">{t(scores)}</p>
      {cautions.length > 0 && (
        <Notice tone="warning" alert={false}>
          {cautions.map((caution) => (
            <p key={caution.en}>{t(caution)}</p>
          ))}
        </Notice>
      )}
      {groups.map((group) => (
        <DangerGroup key={group} group={group} comparison={comparison} onOpen={setWalk} />
      ))}
      {groups.length === 0 && cases > 0 && <p className="muted">{t(m.noDangers)}</p>}
      {cases > 0 && (
        <Row gap={3}>
          {lost.length + gained.length > 0 && (
            <Button icon={Columns2} onClick={walkClaims}>
              {t(m.walk)}
            </Button>
          )}
          <span className="muted">{t(m.changed(lost.length, gained.length))}</span>
        </Row>
      )}
      {walk && (
        <SideBySide
          {...walk}
          models={comparison}
          onClose={(at) => {
            if (walk.resumes) useLastClaim.setState({ [review]: keyOf(at) });
            setWalk(null);
          }}
        />
      )}
    </>
  );
}

export function ComparePanel(): ReactNode {
  const t = useT();
  const { review, models } = useReview();
  const chosen = usePairs((pairs) => pairs[review]);
  const names = models.map(({ name }) => name);
  const likely = likelyPair(models.filter((model) => sampledColumnOf(model) === model.name));
  const pair =
    chosen && names.includes(chosen.baseline) && names.includes(chosen.candidate)
      ? chosen
      : likely && { baseline: likely.baseline.name, candidate: likely.candidate.name };
  const comparison = useCall('versions.compare', pair && { review, ...pair });
  if (!pair) return null;
  const swapped = { baseline: pair.candidate, candidate: pair.baseline };
  const select = (side: keyof Pair): ReactNode => (
    <Select
      label={t(m[side])}
      value={pair[side]}
      options={models.map((model) => ({ value: model.name, label: displayNameOf(model) }))}
      onChange={(name) => usePairs.setState({ [review]: name === swapped[side] ? swapped : { ...pair, [side]: name } })}
    />
  );
  const choice = (
    <div className="versions-pair">
      {select('candidate')}
      {select('baseline')}
      <IconButton icon={ArrowLeftRight} label={t(m.swap)} onClick={() => usePairs.setState({ [review]: swapped })} />
    </div>
  );
  return (
    <Section card title={t(m.title)} actions={choice}>
      <Loaded state={comparison}>{(data) => <Comparison comparison={data} />}</Loaded>
    </Section>
  );
}
