import { writeFile } from 'node:fs/promises';
import { conclusionOf } from '../../../../../shared/methods/rubric/analysis/conclusion';
import { colours } from '../../../../../shared/methods/rubric/brief/blocks';
import type { WrittenBrief } from '../../../../../shared/methods/rubric/brief/calls';
import { type BriefFacts, signingOf } from '../../../../../shared/methods/rubric/brief/model';
import { chartSize, type Outline, outlineOf } from '../../../../../shared/methods/rubric/brief/outline';
import { briefErrors } from '../../../../../shared/methods/rubric/messages/brief';
import { rubricExportMessages } from '../../../../../shared/methods/rubric/messages/export';
import { writerFor } from '../../../../../shared/output-format';
import type { Language, Text } from '../../../../../shared/text';
import { escapeMarkup } from '../../../export/markup';
import type { ResultsMethod } from '../../../results/method';
import { type ExportTarget, writeFromReview } from '../../../results/write';
import type { ReviewJob } from '../../../review/method';
import { drawCharts } from '../charts/draw';
import { fontsFor, missingCharacters } from '../charts/fonts';
import { modelReports, reviewFigures } from '../export/review';
import { factsOf } from './facts';
import { readBrief } from './stored-brief';

/** About 300 dots an inch. */
const ZOOM = 3;

async function chartOf(facts: BriefFacts, language: Language): Promise<string | null> {
  if (!facts.chart) return null;
  const { width, height } = chartSize(facts);
  const [drawn = ''] = await drawCharts([{ ...facts.chart, width, height, language }]);
  const fonts = escapeMarkup(fontsFor(drawn));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" color="#${colours.ink}" font-family="${fonts}">${drawn}</svg>`;
}

/** Each writes the file, and gives its warnings. */
type Writer = (path: string, outline: Outline, language: Language, svg: string | null) => Promise<Text[]>;

const writers: Record<string, Writer> = {
  async docx(path, outline, language, svg) {
    const [{ wordBrief }, { Resvg }] = await Promise.all([import('./word'), import('@resvg/resvg-js')]);
    const options = { fitTo: { mode: 'zoom', value: ZOOM }, background: 'white', logLevel: 'off' } as const;
    const png = svg === null ? null : new Resvg(svg, options).render().asPng();
    await writeFile(path, await wordBrief(outline, language, png));
    const missing = svg === null ? [] : missingCharacters(svg);
    return missing.length > 0 ? [rubricExportMessages.missingFont(missing.slice(0, 8).join(' '))] : [];
  },
  async html(path, outline, language, svg) {
    await writeFile(path, (await import('./html')).htmlBrief(outline, language, svg));
    return [];
  },
};

export function writeJob(
  { language, ...target }: ExportTarget & { language: Language },
  job: ReviewJob<ResultsMethod>,
): Promise<WrittenBrief> {
  return writeFromReview(target, job, async (reader) => {
    const write = writerFor(target.output, writers);
    const brief = readBrief(reader.store);
    const facts = factsOf(reader);
    const outline = outlineOf(brief, facts, language);
    const signing = signingOf(brief, facts);
    const warnings = [
      ...(brief.words.recommendation.trim() === '' ? [briefErrors.noRecommendation] : []),
      ...(signing === 'changed' ? [briefErrors.changed] : []),
      ...(outline.fits ? [] : [briefErrors.tooLong]),
      ...(await write(target.partial, outline, language, await chartOf(facts, language))),
    ];
    const models = modelReports(reviewFigures(reader, 0));
    return { fingerprint: facts.fingerprint, signing, conclusion: conclusionOf(facts.overview), models, warnings };
  });
}
