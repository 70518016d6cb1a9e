import { UserRoundPen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { HandStatus } from '../../../shared/api/hand';
import { type HandRule, handRules } from '../../../shared/by-hand';
import { commonMessages } from '../../../shared/messages/common';
import { handMessages as m } from '../../../shared/messages/hand';
import { teamMessages } from '../../../shared/messages/team';
import { samePerson } from '../../../shared/person-key';
import { joinTexts, type Text } from '../../../shared/text';
import { changeOwnName, goTo, openQueue, refreshReview, useAction, useCall, useReview, useT } from '../../app';
import { client } from '../../client';
import {
  Button,
  Dialog,
  Grid,
  IconButton,
  Loaded,
  Notice,
  Page,
  RadioGroup,
  Row,
  Section,
  Stack,
  TextField,
} from '../../ui';
import { WaitingCases } from '../cases/waiting-cases';
import { FigureTable } from '../figures/figure-table';
import { PersonDialog } from '../team/person-dialog';

/** Hands the computer to a named reviewer, with everything hidden that she must not see. */
async function takeTurn(review: string, reviewer: string, settling: boolean): Promise<void> {
  await client.call('hand.setBlind', { review, blind: true });
  await changeOwnName(reviewer, false);
  await client.call('review.setSettling', { review, settling });
  await refreshReview();
  openQueue(settling ? 'conflict' : 'all');
}

interface NameFormProps {
  label: Text;
  action: Text;
  name: string;
  primary: boolean;
  settling: boolean;
  onChange(name: string): void;
}

function NameForm({ label, action, name, primary, settling, onChange }: NameFormProps): ReactNode {
  const t = useT();
  const { review } = useReview();
  const begin = useAction(() => takeTurn(review, name.trim(), settling));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (name.trim()) void begin.run();
      }}
    >
      <Row align="end">
        <TextField label={t(label)} value={name} maxLength={200} onChange={onChange} />
        <Button type="submit" variant={primary ? 'primary' : 'default'} busy={begin.busy} disabled={!name.trim()}>
          {t(action)}
        </Button>
      </Row>
    </form>
  );
}

function Grading({ status: { reviewers, claims, ungraded } }: { status: HandStatus }): ReactNode {
  const t = useT();
  const { review, reviewer } = useReview();
  const [name, setName] = useState(reviewers.length === 0 ? reviewer : '');
  const people = useCall('team.roster', { review }).data?.people ?? [];
  const [chosen, setChosen] = useState<string | null>(null);
  const changing = people.find((person) => person.name === chosen);
  const goOn = useAction((who: string) => takeTurn(review, who, false));
  return (
    <Section card title={t(m.gradeTitle)} description={t(m.gradeHint)}>
      {reviewers.length > 0 && (
        <FigureTable
          label={m.reviewers}
          rows={reviewers}
          columns={[
            {
              header: m.reviewer,
              cell: (row) => (
                <Row gap={1}>
                  {row.name}
                  <IconButton
                    size="small"
                    icon={UserRoundPen}
                    label={`${t(teamMessages.changePerson)}: ${row.name}`}
                    onClick={() => setChosen(row.name)}
                  />
                </Row>
              ),
            },
            { header: m.graded, cell: ({ graded }) => t(commonMessages.countOf(graded, claims)) },
            {
              header: m.step,
              cell: (row) => (
                <Button size="small" aria-label={t(m.goOnAs(row.name))} onClick={() => goOn.run(row.name)}>
                  {t(m.goOn)}
                </Button>
              ),
            },
          ]}
        />
      )}
      {changing && (
        <PersonDialog
          person={changing}
          others={people.map((person) => person.name).filter((other) => other !== chosen)}
          onClose={() => setChosen(null)}
        />
      )}
      <NameForm
        label={m.name}
        action={m.start}
        name={name}
        primary={ungraded > 0}
        settling={false}
        onChange={setName}
      />
      <Row>
        <Button onClick={() => goTo('team')}>{t(m.exchange)}</Button>
      </Row>
    </Section>
  );
}

function Settling({ status, rule }: { status: HandStatus; rule: HandRule }): ReactNode {
  const t = useT();
  const { review, reviewer } = useReview();
  const [name, setName] = useState(reviewer);
  const change = useAction(async (next: HandRule) => {
    await client.call('hand.set', { review, rule: next });
    await refreshReview();
  });
  const { disputed, conflicts, ungraded, claims } = status;
  const early = status.reviewers.some((row) => samePerson(row.name, name) && row.graded < claims);
  return (
    <Section card title={t(m.settleTitle)} description={t(m.disputes(disputed, conflicts))}>
      <RadioGroup
        label={t(m.rule)}
        value={rule}
        options={handRules.map((value) => ({ value, label: t(m.rules[value]), hint: t(m.ruleHints[value]) }))}
        onChange={change.run}
      />
      {disputed > 0 && (
        <NameForm
          label={m.adjudicator}
          action={m.settleBlind}
          name={name}
          primary={ungraded === 0 && conflicts > 0}
          settling
          onChange={setName}
        />
      )}
      {disputed > 0 && early && <Notice tone="warning">{t(m.settleEarly)}</Notice>}
    </Section>
  );
}

interface ConfirmProps {
  action: Text;
  /** Null acts at once. */
  warning: Text | null;
  variant: 'primary' | 'default' | 'quiet';
  act(): Promise<void>;
}

/** What has been seen cannot be unseen, so ending blindness early asks first. */
function Unblind({ action, warning, variant, act }: ConfirmProps): ReactNode {
  const t = useT();
  const [asking, setAsking] = useState(false);
  const { run, busy } = useAction(act);
  return (
    <>
      <Button variant={variant} busy={busy && !asking} onClick={() => (warning ? setAsking(true) : run())}>
        {t(action)}
      </Button>
      {asking && warning && (
        <Dialog
          title={t(action)}
          description={t(warning)}
          onClose={() => setAsking(false)}
          onSubmit={() => run()}
          footer={
            <Button type="submit" variant="primary" busy={busy}>
              {t(commonMessages.continue)}
            </Button>
          }
        />
      )}
    </>
  );
}

function Results({ status: { ungraded, conflicts } }: { status: HandStatus }): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const finished = ungraded + conflicts === 0;
  async function show(): Promise<void> {
    await client.call('hand.setBlind', { review, blind: false });
    await refreshReview();
    goTo('results');
  }
  const warning = blind && !finished ? m.unfinished(ungraded, conflicts) : null;
  return (
    <Section
      card
      title={t(m.resultsTitle)}
      description={t(blind ? m.hidden : m.shown)}
      actions={
        <Unblind action={m.showResults} warning={warning} variant={finished ? 'primary' : 'default'} act={show} />
      }
    />
  );
}

export function HandScreen({ rule, children }: { rule: HandRule; children?: ReactNode }): ReactNode {
  const t = useT();
  const { review, blind } = useReview();
  const status = useCall('hand.status', { review });
  async function leave(): Promise<void> {
    await client.call('hand.set', { review, rule: null });
    await refreshReview();
  }
  const { reviewers, disputed = 0 } = status.data ?? {};
  const effects = [
    ...(blind ? [m.blindnessEnds] : []),
    m.useModelsHint,
    ...(rule === 'majority' && disputed > 0 ? [m.majorityEnds(disputed)] : []),
  ];
  const warning = reviewers?.length === 0 ? null : joinTexts(effects);
  return (
    <Page
      title={t(m.title)}
      description={t(m.description)}
      actions={<Unblind action={m.useModels} warning={warning} variant="quiet" act={leave} />}
    >
      <WaitingCases />
      <Loaded state={status}>
        {(data) => (
          <Stack gap={4}>
            <Grid min={360}>
              <Grading status={data} />
              <Settling status={data} rule={rule} />
            </Grid>
            <Results status={data} />
            {children}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}
