import { votesBehind } from '../../../shared/assessment';
import { groupBy } from '../../../shared/collections';
import type { LessonKinds } from '../../../shared/lessons';
import type { Detail } from '../../../shared/model';
import type { Prompt, Setup } from '../../../shared/setup';
import { promptName } from '../../../shared/setup';
import { counted } from '../../../shared/text';
import { cellSafeJson } from '../export/cell-text';
import type { Column, Row, Table } from '../export/table';
import { styled } from '../export/table';
import type { ReviewReader } from '../review/reader';
import { readPrompts, readSetups } from '../store/setups';

/** How a review's votes and answers were asked for, under the names that the JSON exports use. */
export interface Provenance {
  setups: {
    key: string;
    model: string;
    /** As the provider returned them. */
    model_versions: string[];
    host: string;
    prompt: string;
    claims_per_request: number | null;
    settings: Detail;
    /** Only where the judge was shown precedents or guidance. */
    lessons?: LessonKinds;
    /** False for a set-up from format 1, of which only a part was recorded. */
    complete: boolean;
    /** True when it gave votes and none of them counts now. */
    replaced: boolean;
  }[];
  prompts: Prompt[];
}

/** Only a set-up whose model has left the panel, or has another for the same prompt, is worth walking the review for. */
function replacedSetups(reader: ReviewReader, setups: Map<string, Setup>): Set<string> {
  const members = Object.values(reader.panel).flatMap((role) => role.map(({ model }) => model));
  const alike = groupBy(setups, ([, { model, prompt }]) => `${promptName(prompt)} ${model}`);
  const doubtful = [...alike.values()].flatMap((group) =>
    group.filter(([, { model }]) => group.length > 1 || !members.includes(model)),
  );
  const gaveVotes = ([key]: [string, Setup]): boolean =>
    reader.store.db.value('SELECT 1 FROM votes WHERE setup = ? LIMIT 1', key) === 1;
  const replaced = new Set(doubtful.filter(gaveVotes).map(([key]) => key));
  for (const { assessment } of replaced.size > 0 ? reader.answers() : []) {
    for (const { setup } of votesBehind(assessment)) if (setup) replaced.delete(setup);
  }
  return replaced;
}

export function provenanceOf(reader: ReviewReader): Provenance {
  const { db } = reader.store;
  const stored = readSetups(db);
  const replaced = replacedSetups(reader, stored);
  // Votes that came from an export have no call.
  const versions = groupBy(
    db.all<{ setup: string; version: string }>(
      `SELECT setup, model_version AS version FROM calls WHERE version != ''
       UNION SELECT setup, model_version FROM votes WHERE call_id IS NULL AND model_version != ''`,
    ),
    ({ setup }) => setup,
  );
  const setups = [...stored].map(([key, { model, host, prompt, claimsPerRequest, settings, partial, lessons }]) => ({
    ...(lessons && { lessons }),
    ...{ key, model, model_versions: (versions.get(key) ?? []).map(({ version }) => version), host, prompt },
    ...{ claims_per_request: claimsPerRequest, settings, complete: partial === undefined, replaced: replaced.has(key) },
  }));
  return { setups, prompts: readPrompts(db) };
}

export const PROVENANCE_TITLE = 'Set-ups and prompts';

type SetupState = Pick<Provenance['setups'][number], 'complete' | 'replaced' | 'lessons'>;

function noteOn({ complete, replaced, lessons }: SetupState): string {
  return [
    ...(lessons?.precedents ? ['With reviewers’ rulings on other answers as precedents.'] : []),
    ...(lessons?.guidance ? [`With version ${lessons.guidance} of the guidance.`] : []),
    ...(replaced ? ['None of its votes counts now.'] : []),
    ...(complete ? [] : ['An earlier version of Second Opinion recorded only part of this set-up.']),
  ].join(' ');
}

/** One sentence for each set-up. */
export function setupSentences({ setups }: Provenance): string[] {
  return setups.map(({ key, model, model_versions, host, prompt, claims_per_request, settings, ...state }) => {
    const versions = model_versions.length > 0 ? ` (answered as ${model_versions.join(', ')})` : '';
    const size = claims_per_request === null ? '' : `, up to ${counted(claims_per_request, 'claim')} a request`;
    const chosen = Object.entries(settings).map(([name, value]) => `, ${name} ${JSON.stringify(value)}`);
    return `${key}: ${model}${versions} at ${host}, prompt ${prompt}${size}${chosen.join('')}. ${noteOn(state)}`.trimEnd();
  });
}

/** All of it as plain text. Empty where no model was asked. */
export function provenanceText(provenance: Provenance): string {
  const prompts = provenance.prompts.map(({ version, text }) => `Prompt ${version}\n\n${text}`);
  return [setupSentences(provenance).join('\n'), ...prompts].filter(Boolean).join('\n\n');
}

/** The sheets "Set-ups" and "Prompts", where a model was asked. */
export function provenanceTables(reader: ReviewReader): Table[] {
  const { setups, prompts } = provenanceOf(reader);
  const named = (header: string, width: number): Column => ({ header, width, wrap: true });
  const tables = [
    {
      name: 'Set-ups',
      columns: [
        ...[
          named('setup', 14),
          named('model', 24),
          named('model_versions', 28),
          named('host', 24),
          named('prompt', 24),
        ],
        ...[{ header: 'claims_per_request' }, named('chosen_settings', 40), named('note', 40)],
      ],
      rows: setups.map(({ key, model, model_versions, host, prompt, claims_per_request, settings, ...state }) => [
        ...[key, model, model_versions.join(', '), host, prompt, claims_per_request],
        ...[cellSafeJson(JSON.stringify(settings)), noteOn(state)],
      ]),
    },
    {
      name: 'Prompts',
      columns: [named('prompt', 26), named('text', 150)],
      rows: prompts.map(({ version, text }) => [version, text]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

/** A CSV file is one table, so there it all stands in one more column, in the first row. */
export function withProvenance({ columns, rows }: Table, reader: ReviewReader): Pick<Table, 'columns' | 'rows'> {
  function* widened(): Generator<Row> {
    let words = provenanceText(provenanceOf(reader));
    for (const row of rows) {
      const { cells } = styled(row);
      yield words === '' ? row : [...columns.map((_, at) => cells[at]), words];
      words = '';
    }
  }
  return { columns: [...columns, { header: 'setups_and_prompts' }], rows: widened() };
}
