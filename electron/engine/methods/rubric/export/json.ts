import type { Assessed, Item } from '../../../../../shared/assessment';
import { lacksRubric } from '../../../../../shared/methods/rubric/cases/waiting';
import type { RubricAssessment } from '../../../../../shared/methods/rubric/model';
import { rubricId } from '../../../../../shared/methods/rubric/model';
import type { AnswerRecord, Decision, Detail } from '../../../../../shared/model';
import { byClaim } from '../../../../../shared/panel';
import { latestDecisions } from '../../../../../shared/ruling';
import { scoreObject } from './gaps-cells';
import { type Figures, modelReports, type RubricReview } from './review';

const FORMAT_VERSION = 1;

function decisionOf({ reviewer, value, comment, flagged, blind, settles, at }: Decision): Detail {
  return { reviewer, value, comment, flagged, blind, adjudication: settles !== null, time: at };
}

function claimOf({ claim, points, verdict, ruling, outcome, votes }: Item): Detail {
  return {
    key: claim.key,
    number: claim.number,
    kind: claim.kind,
    claim: claim.text,
    level: claim.level,
    points,
    fields: claim.detail,
    verdict,
    decision: ruling.value,
    outcome,
    votes: votes.map(({ judge, model, modelVersion, setup, value, reason, quote, quoteFound, at }) => ({
      judge,
      model,
      model_version: modelVersion,
      setup,
      value,
      reason,
      quote,
      quote_found: quoteFound,
      time: at,
    })),
    decisions: ruling.current.map(decisionOf),
    earlier_decisions: ruling.stale.map(decisionOf),
  };
}

/** Those that were retired with something decided or said about them. */
function retiredClaims({ claims, decisions }: AnswerRecord): Detail[] {
  const said = byClaim(latestDecisions(decisions).filter(({ value, comment }) => value !== null || comment !== ''));
  return claims
    .filter(({ id, retired }) => retired && said(id).length > 0)
    .map(({ id, key, number, kind, text, level }) => ({
      key,
      number,
      kind,
      claim: text,
      level,
      earlier_decisions: said(id).map(decisionOf),
    }));
}

function answerOf({ record, assessment }: Assessed<RubricAssessment>): Detail {
  const { score, judgesScore, items } = assessment;
  return {
    key: record.answer.key,
    text: record.answer.text,
    score: score?.value ?? null,
    score_low: score?.low ?? null,
    score_high: score?.high ?? null,
    judges_score: judgesScore,
    scores: scoreObject(assessment),
    claims: items.map(claimOf),
    retired_claims: retiredClaims(record),
  };
}

/** The whole review as one JSON value, a case to a line, with nothing shortened. */
export function* jsonPieces(review: RubricReview, figures: Figures): Generator<string> {
  const { id, title, settings, panel } = review;
  const [models, { statistics }] = [modelReports(figures), figures];
  const head = {
    version: FORMAT_VERSION,
    review_id: id,
    title,
    method: rubricId,
    settings,
    panel,
    models,
    statistics,
    ...review.provenance(),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"cases":[`;
  let separator = '\n';
  for (const { case: item, claims, answers } of review.cases()) {
    const { key, position, question, category, detail } = item;
    const byModel = Object.fromEntries(answers.map((answer) => [answer.record.model.name, answerOf(answer)]));
    const waits = lacksRubric(claims, settings) && { awaits_rubric: true };
    yield separator +
      JSON.stringify({ key, case: position, question, category, ...waits, fields: detail, answers: byModel });
    separator = ',\n';
  }
  yield '\n]}\n';
}
