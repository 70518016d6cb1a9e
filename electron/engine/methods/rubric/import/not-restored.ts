import { entry } from '../../../../../shared/collections';
import { judgedMessages as messages } from '../../../../../shared/methods/rubric/messages/import-judged';
import { statisticsMessages } from '../../../../../shared/methods/rubric/messages/statistics';
import { claimKinds } from '../../../../../shared/methods/rubric/model';
import type { Text } from '../../../../../shared/text';
import { editWords, recordSheetNames } from '../../../results/record-tables';
import { sheetNames } from '../export/format';
import type { ExportSheets } from './export-sheets';

const editColumns = ['case', 'answer', 'kind', 'claim_number', 'action', 'details', 'record'] as const;

/** For each edited claim, how many of its edits stand, and whether they leave it retired. Neither depends on the rows' order. */
async function editedClaims(sheets: ExportSheets): Promise<{ rubric: boolean; retired: boolean }[]> {
  const claims = new Map<string, { rubric: boolean; edits: number; retirements: number }>();
  await sheets.scan(recordSheetNames.history, editColumns, (row) => {
    if (row.record !== '') return;
    const key = JSON.stringify([row.case, row.answer, row.kind, row.claim_number]);
    const claim = entry(claims, key, () => ({ rubric: row.kind === claimKinds.rubric, edits: 0, retirements: 0 }));
    claim.edits += row.action === editWords.undo ? -1 : 1;
    if (row.details.startsWith(editWords.retired)) claim.retirements++;
    if (row.details.startsWith(editWords.restored)) claim.retirements--;
  });
  return [...claims.values()]
    .filter(({ edits }) => edits > 0)
    .map(({ rubric, retirements }) => ({ rubric, retired: retirements > 0 }));
}

/** Warnings about what the exported review had, and a review made from its workbook will not have. */
export async function notRestored(sheets: ExportSheets, file: string): Promise<Text[]> {
  const edited = await editedClaims(sheets);
  const retired = edited.filter((claim) => claim.retired).length;
  let audited = false;
  await sheets.scan(sheetNames.corrected, ['model', 'note'], ({ model, note }) => {
    audited ||= model !== '' && note !== statisticsMessages.withheld['no-audit'].en;
  });
  return [
    ...(retired > 0 ? [messages.retiredNotRestored(file, retired)] : []),
    ...(edited.some((claim) => claim.rubric) ? [messages.editsNotRestored(file)] : []),
    ...(audited ? [messages.auditNotRestored(file)] : []),
  ];
}
