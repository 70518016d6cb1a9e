import { ArrowUp, Pencil, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { learningMessages as m } from '../../../../shared/methods/rubric/messages/learning-screen';
import { localeOf, useCall, useReview, useRun, useT, useTime } from '../../../app';
import type { RunOptionsProps } from '../../../features/method-view';
import { Button, Checkbox, Row, Section } from '../../../ui';
import { GuidanceDialog } from './guidance-dialog';
import { useCameToTeach } from './teach-button';
import './learning.css';

/** The estimate and its Start button are at the top of the screen, which is often out of sight from here. */
function showEstimate(): void {
  document.querySelector('.judges-start')?.scrollIntoView({ block: 'start' });
  document.querySelector<HTMLElement>('.judges-start button')?.focus({ preventScroll: true });
}

/** The Judge step's offer to show the judges her rulings and her guidance. */
export function TeachSection({ choices: { options, change }, judges }: RunOptionsProps): ReactNode {
  const t = useT();
  const time = useTime();
  const { review } = useReview();
  const live = useRun()?.state !== 'running';
  const summary = useCall('learning.summary', { review }, { live }).data;
  const versions = useCall('guidance.list', { review }).data ?? [];
  const [editing, setEditing] = useState(false);
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!useCameToTeach.getState().came) return;
    useCameToTeach.setState({ came: false });
    // After the shell has put the new screen at its top and given it the focus.
    requestAnimationFrame(() => {
      place.current?.scrollIntoView({ block: 'center' });
      place.current?.querySelector('input')?.focus();
    });
  }, []);

  const last = versions.at(-1);
  const guidance = last?.text ? last : null;
  const teaching = options.usePrecedents || options.useGuidance;
  const goingBack = options.askAgain && !teaching;
  return (
    <div ref={place}>
      <Section card title={t(m.title)} description={t(m.description)}>
        <Checkbox
          label={t(m.precedents)}
          hint={summary && t(summary.rulings > 0 ? m.precedentsHint(summary.rulings) : m.noRulings)}
          checked={options.usePrecedents === true}
          onChange={(usePrecedents) => change({ usePrecedents })}
        />
        {guidance && (
          <>
            <Checkbox
              label={t(m.guidance)}
              hint={t(m.version(guidance.version, time(guidance.at)))}
              checked={options.useGuidance === true}
              onChange={(useGuidance) => change({ useGuidance })}
            />
            <p className="guidance-text guidance-excerpt" lang={localeOf(guidance.text)}>
              {guidance.text}
            </p>
          </>
        )}
        <Row>
          <Button size="small" icon={Pencil} onClick={() => setEditing(true)}>
            {t(guidance ? m.edit : m.write)}
          </Button>
          {!guidance && <span className="muted small">{t(m.guidanceHint)}</span>}
        </Row>
        {live && (teaching || summary?.taught) && (
          <Row>
            {(teaching || goingBack) && (
              <Button size="small" icon={ArrowUp} onClick={showEstimate}>
                {t(m.seeEstimate)}
              </Button>
            )}
            {summary?.taught && (
              <Button
                size="small"
                icon={Undo2}
                onClick={() => change({ usePrecedents: false, useGuidance: false, askAgain: true })}
              >
                {t(m.goBack)}
              </Button>
            )}
          </Row>
        )}
        {summary?.taught && live && goingBack && <p role="status">{t(m.startToGoBack)}</p>}
      </Section>
      {editing && (
        <GuidanceDialog
          versions={versions}
          judges={judges}
          firstJudge={options.roles.judge?.[0]}
          overrides={summary?.overrides ?? 0}
          onRemoved={() => change({ useGuidance: false })}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}
