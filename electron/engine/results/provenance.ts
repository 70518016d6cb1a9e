import { groupBy } from '../../../shared/collections';
import type { Detail } from '../../../shared/model';
import type { Prompt } from '../../../shared/setup';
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
    /** False for a set-up from format 1, of which only a part was recorded. */
    complete: boolean;
  }[];
  prompts: Prompt[];
}

export function provenanceOf({ store: { db } }: ReviewReader): Provenance {
  // Votes that came from an export have no call.
  const versions = groupBy(
    db.all<{ setup: string; version: string }>(
      `SELECT setup, model_version AS version FROM calls WHERE version != ''
       UNION SELECT setup, model_version FROM votes WHERE call_id IS NULL AND model_version != ''`,
    ),
    ({ setup }) => setup,
  );
  const setups = [...readSetups(db)].map(([key, { model, host, prompt, claimsPerRequest, settings, partial }]) => ({
    ...{ key, model, model_versions: (versions.get(key) ?? []).map(({ version }) => version), host, prompt },
    ...{ claims_per_request: claimsPerRequest, settings, complete: partial === undefined },
  }));
  return { setups, prompts: readPrompts(db) };
}

export const PROVENANCE_TITLE = 'Set-ups and prompts';
const PARTIAL = 'An earlier version of Second Opinion recorded only part of this set-up.';

/** One sentence for each set-up. */
export function setupSentences({ setups }: Provenance): string[] {
  return setups.map(({ key, model, model_versions, host, prompt, claims_per_request, settings, complete }) => {
    const versions = model_versions.length > 0 ? ` (answered as ${model_versions.join(', ')})` : '';
    const size = claims_per_request === null ? '' : `, up to ${counted(claims_per_request, 'claim')} a request`;
    const chosen = Object.entries(settings).map(([name, value]) => `, ${name} ${JSON.stringify(value)}`);
    return `${key}: ${model}${versions} at ${host}, prompt ${prompt}${size}${chosen.join('')}.${complete ? '' : ` ${PARTIAL}`}`;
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
      rows: setups.map(({ key, model, model_versions, host, prompt, claims_per_request, settings, complete }) => [
        ...[key, model, model_versions.join(', '), host, prompt, claims_per_request],
        ...[cellSafeJson(JSON.stringify(settings)), complete ? null : PARTIAL],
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
