import { type Command, Option } from 'commander';
import { isReviewPath } from '../../../shared/file-names';
import { briefFormats } from '../../../shared/methods/rubric/brief/calls';
import { checkFormat } from '../../../shared/output-format';
import { type Language, languages } from '../../../shared/text';
import { finishWith } from '../judged-input';
import { withEngine } from '../session';
import { print, printJson, say, usageError, warn } from '../terminal';

interface BriefFlags {
  output: string;
  language: Language;
  json?: boolean;
}

const EXAMPLES = `
Examples:
  second-opinion brief study.review -o brief.docx
  second-opinion brief study.review -o brief.html --language ja

The title, recommendation, criteria and signature are those saved in the app, under Report.
The review is never changed, and config.yaml does not apply.`;

export function registerBrief(program: Command): void {
  program
    .command('brief')
    .description("write the committee's one-page brief; calls no model")
    .argument('<FILE>', 'a .review file')
    .requiredOption('-o, --output <OUT>', 'the file to write: .docx or .html')
    .addOption(new Option('--language <CODE>', 'the language of the brief').choices(languages).default('en'))
    .option('--json', 'print the output path, the conclusion and the fingerprint as JSON')
    .addHelpText('after', EXAMPLES)
    .action(writeBrief);
}

function writeBrief(path: string, { output, language, json }: BriefFlags): Promise<void> {
  return withEngine(async (engine) => {
    if (!isReviewPath(path)) {
      throw usageError(
        `“${path}” is not a .review file. To make one from a judged workbook, use "second-opinion export" with -o NAME.review.`,
      );
    }
    checkFormat(output, briefFormats);
    await engine.call('app.checkOutput', { output, paths: [path] });
    const info = await engine.call('review.open', { path, copy: true });
    const written = await engine.call('brief.write', { review: info.review, output, language });
    const { fingerprint, signing, warnings } = written;
    const conclusion = written.conclusion[language];
    warnings.forEach(warn);
    const exitCode = finishWith(info, written);
    say(`Written: ${output}`);
    if (json) printJson({ output, conclusion, fingerprint, signing });
    else print(`${conclusion}\nFingerprint: ${fingerprint}`);
    return exitCode;
  });
}
