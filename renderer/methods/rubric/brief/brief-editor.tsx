import { FileText, Printer, Signature } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { exportMessages } from '../../../../shared/messages/export';
import { briefFormats } from '../../../../shared/methods/rubric/brief/calls';
import {
  type Brief,
  type Criteria,
  criteriaSchema,
  LONGEST,
  signingOf,
} from '../../../../shared/methods/rubric/brief/model';
import { outlineOf } from '../../../../shared/methods/rubric/brief/outline';
import { briefErrors } from '../../../../shared/methods/rubric/messages/brief';
import { briefScreenMessages as m } from '../../../../shared/methods/rubric/messages/brief-screen';
import type { Text } from '../../../../shared/text';
import { toast, useAction, useCall, useLanguage, useReview, useT } from '../../../app';
import { client } from '../../../client';
import { Button, Loaded, Notice, NumberField, ProblemNotice, Row, Section, TextArea, TextField } from '../../../ui';
import { Warnings } from '../../../ui/notice-lists';
import { Preview } from './preview';
import { useDraft } from './use-draft';
import './brief.css';

function Editor({ stored }: { stored: Brief }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { review, title } = useReview();
  const loading = useCall('brief.facts', { review });
  const facts = loading.data;
  const { brief, problem, change, flush, sign } = useDraft(review, stored);
  const { words, signature } = brief;
  const outline = useMemo(() => facts && outlineOf(brief, facts, language), [brief, facts, language]);
  const signing = facts && signingOf(brief, facts);

  // A number that cannot be a criterion stays in its field, and nothing is signed or written until it is mended.
  const [refused, setRefused] = useState<Partial<Criteria>>({});
  const mustMend = Object.values(refused).some((value) => value !== undefined);
  const criterion = (key: keyof Criteria, error: Text): ReactNode => (
    <NumberField
      label={t(m[key])}
      placeholder={t(m.noCriterion)}
      value={refused[key] ?? words.criteria[key]}
      error={refused[key] !== undefined && t(error)}
      onChange={(value) => {
        const valid = criteriaSchema.safeParse({ [key]: value }).success;
        setRefused({ ...refused, [key]: valid ? undefined : value });
        change({ criteria: { ...words.criteria, [key]: valid ? value : null } });
      }}
    />
  );

  const signIt = useAction(() => sign(facts?.fingerprint ?? ''));
  const save = useAction(async (format: string) => {
    const saved = await client.saveAs(`${t(m.fileName(title))}.${format}`, async (output) => {
      await flush();
      const { warnings } = await client.call('brief.write', { review, output, language });
      for (const warning of warnings) toast(warning, 'warning');
    });
    if (saved !== null) toast(exportMessages.saved(saved), 'good');
  });

  return (
    <div className="brief">
      <Section card title={t(m.title)} description={t(m.description)}>
        {signature && signing === 'changed' && <Notice tone="warning">{t(m.changed(signature.date))}</Notice>}
        <TextField
          label={t(m.briefTitle)}
          placeholder={title}
          maxLength={LONGEST.line}
          value={words.title}
          onChange={(typed) => change({ title: typed })}
        />
        <TextArea
          label={t(m.recommendation)}
          maxLength={LONGEST.recommendation}
          value={words.recommendation}
          onChange={(recommendation) => change({ recommendation })}
        />
        <Warnings warnings={outline?.fits === false ? [briefErrors.tooLong] : []} />
        <div className="brief-criteria">
          {criterion('minScore', m.minScoreError)}
          {criterion('maxDangerous', m.maxDangerousError)}
        </div>
        <div className="brief-signing">
          <TextField
            label={t(m.name)}
            maxLength={LONGEST.line}
            value={words.name}
            onChange={(name) => change({ name })}
          />
          <Button
            icon={Signature}
            variant={signing === 'signed' ? 'default' : 'primary'}
            disabled={!facts || mustMend || signing === 'signed'}
            busy={signIt.busy}
            onClick={() => signIt.run()}
          >
            {t(signing === 'changed' ? m.signAgain : m.sign)}
          </Button>
        </div>
        <Row>
          {briefFormats.map((format) => (
            <Button
              key={format}
              icon={format === 'docx' ? FileText : Printer}
              variant={format === 'docx' && signing === 'signed' ? 'primary' : 'default'}
              disabled={mustMend || save.busy}
              onClick={() => save.run(format)}
            >
              {t(m.saveAs[format])}
            </Button>
          ))}
        </Row>
        <ProblemNotice problem={problem} />
        {signature && signing === 'signed' && <Notice tone="good">{t(m.signed(signature.date))}</Notice>}
      </Section>
      <div className="brief-page">
        <Loaded state={loading}>
          {(loaded) =>
            outline && (
              <>
                <Preview outline={outline} facts={loaded} />
                <Row justify="space-between">
                  <span className="muted small">{t(m.fingerprint(loaded.fingerprint))}</span>
                  {outline.inAppendix > 0 && <span className="muted small">{t(m.appendix(outline.inAppendix))}</span>}
                </Row>
              </>
            )
          }
        </Loaded>
      </div>
    </div>
  );
}

export function BriefEditor(): ReactNode {
  const { review } = useReview();
  const stored = useCall('brief.get', { review }, { live: false });
  return <Loaded state={stored}>{(brief) => <Editor key={review} stored={brief} />}</Loaded>;
}
