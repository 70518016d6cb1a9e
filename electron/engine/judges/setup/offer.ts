import { builtinId, type LocalServer } from '../../../../shared/api/judges';
import { UserError } from '../../../../shared/errors';
import { verbatim } from '../../../../shared/text';

interface Choices {
  /** Saved in the app, or defined in `config_model.yaml`. */
  known: string[];
  servers: LocalServer[];
}

/** What a command says when it has no judge to use. */
export function offerJudges(missing: string | undefined, { known, servers }: Choices): UserError {
  const lines = [
    missing === undefined
      ? 'No judge is named. Name one in any of these ways:'
      : `No judge or model named "${missing}" is set up. You can use:`,
    ...(known.length > 0 ? [`- one that is set up already: ${known.join(', ')}`] : []),
    ...servers
      .filter((server) => server.models.length > 0)
      .map(
        ({ name, baseUrl, models }) =>
          `- ${name}, running on this computer: --base-url ${baseUrl} with ${models.slice(0, 5).join(', ')}`,
      ),
    '- any OpenAI-compatible endpoint, such as a local Ollama, LM Studio or llama.cpp server: --base-url URL with the names of its models (--judge-models NAME, or --model NAME), and a key, if it needs one, in SECOND_OPINION_API_KEY',
    '- models defined in config_model.yaml in this folder, or added on the Judge screen (second-opinion open)',
    `- the built-in judge, which needs no key and no server: name the path of a .gguf file, or "${builtinId}" once its model is downloaded on the Judge screen. Small models judge poorly until an audit shows otherwise.`,
  ];
  return new UserError(
    verbatim(lines.join('\n')),
    'input',
    missing === undefined ? 'judging.noJudges' : 'judges.unknownJudge',
  );
}
