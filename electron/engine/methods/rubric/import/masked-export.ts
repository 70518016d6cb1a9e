import { defaultPoints } from '../../../../../shared/methods/rubric/model';
import type { Table } from '../../../import/table';
import { withNewHashes } from '../../../masks/new-hashes';
import type { Register } from '../../../masks/register';
import { HASH } from '../../../masks/strings';
import { claimHash } from '../../../store/records';
import { CASE_KEY_COLUMN, exportedAnswerHash } from '../export/format';
import { CaseReader, type ReadCase } from './cases';
import type { Layout } from './columns';
import { Findings } from './findings';
import type { InputMasking } from './input-masking';
import type { OwnExport } from './own-export';

const MASKED_COLUMNS = /^(?:claim|reason|quote|comment|exported_comment)$/;
const HASH_COLUMNS = /^(?:claim_key|claim_hash|answer_hash|record)$/;

function hashesOf({ draft }: ReadCase): string[] {
  const answers = draft.answers.map(({ text }) => exportedAnswerHash(draft.question, text));
  return [...answers, ...draft.claims.map(claimHash)];
}

/** A key is a hash of the old words, and would let a guess at them be tested. */
function scrambled(key: string, register: Register): string {
  return key.replace(HASH, (hash) => register.fingerprint('new hash', hash));
}

/**
 * Masks a workbook that we exported. Its votes and decisions count only for the words whose hashes it holds, so those
 * hashes follow the words.
 */
export function maskOwnExport(table: Table, layout: Layout, exported: OwnExport, masking: InputMasking): void {
  const { register } = masking;
  if (register.count === 0) return;
  const read = (): Map<number, ReadCase> =>
    new Map(
      Array.from(new CaseReader(table, layout, true).read(defaultPoints, new Findings(table)), (it) => [
        it.row.line,
        it,
      ]),
    );
  const before = read();
  masking.mask(table, layout);
  const hashes = new Map<string, string>();
  const keyColumn = table.columns.indexOf(CASE_KEY_COLUMN);
  for (const [line, after] of read()) {
    const [old = after, masked] = [before.get(line), hashesOf(after)];
    for (const [place, hash] of hashesOf(old).entries()) hashes.set(hash, masked[place] ?? hash);
    const { cells } = after.row;
    if (old.draft.question !== after.draft.question) cells[keyColumn] = scrambled(String(cells[keyColumn]), register);
  }
  exported.title &&= register.mask(exported.title);
  exported.changeRecords((records) => {
    for (const { claim_key: key } of records.claims.filter((row) => register.mask(row.claim) !== row.claim))
      for (const hash of key.match(HASH) ?? []) hashes.set(hash, scrambled(hash, register));
    const maskCell = ([name, cell]: [string, unknown]): [string, unknown] => {
      if (HASH_COLUMNS.test(name)) return [name, withNewHashes(String(cell), (old) => hashes.get(old))];
      return [name, MASKED_COLUMNS.test(name) ? register.mask(String(cell)) : cell];
    };
    const maskRows = <Row extends object>(rows: Row[]): Row[] =>
      rows.map((row) => Object.fromEntries(Object.entries(row).map(maskCell)) as Row);
    return { claims: maskRows(records.claims), votes: maskRows(records.votes), history: maskRows(records.history) };
  });
}
