import { type RunOptions, samplesIn } from '../../../shared/api/runs';
import type { EarlierModel } from '../../../shared/api/scoring';
import { UserError } from '../../../shared/errors';
import { runMessages } from '../../../shared/messages/runs';
import { scoreMessages } from '../../../shared/messages/scores';
import { type Model, type Panel, type PanelMember, type RoleId, roleIds } from '../../../shared/model';
import type { Text } from '../../../shared/text';
import type { OpenReview } from '../review/open-review';
import { readModels } from '../store/records';
import type { Planner } from './contract';
import { earlierModels, modelSetUpAs, writtenColumns } from './earlier-models';
import type { PlanServices } from './services';

export type NamedModel = Pick<Model, 'name' | 'detail'>;

export interface ChosenPanel {
  panel: Panel;
  /** Members whose earlier votes or answers count, and who cannot be asked for more. */
  unavailable: ReadonlySet<string>;
  generated: NamedModel[];
  /** The names of the models under test that leave the review. */
  setAside: string[];
  cautions: Text[];
}

/** An id that is not set up stands for the votes or the answers that the review holds under it. */
async function membersNamed(review: OpenReview, { roles }: RunOptions, context: PlanServices): Promise<Panel> {
  const ids = Object.values(roles).flatMap((named) => named ?? []);
  const allSetUp = ids.every((id) => modelSetUpAs(id, context) !== null);
  const earlier: EarlierModel[] = allSetUp ? [] : await earlierModels(review, context);
  const memberOf = (id: string, role: RoleId): PanelMember => {
    const found = earlier.find((it) => it.id === id);
    if (!found) return { id, model: context.judges.describe(id).model };
    const stored = review.rules.panel[role]?.find((it) => it.id === id && it.model === '');
    return { id: found.name, model: stored?.model ?? found.model };
  };
  const chosen: Panel = {};
  for (const role of roleIds) {
    const named = roles[role];
    if (named) chosen[role] = [...new Set(named)].map((id) => memberOf(id, role));
  }
  const members = Object.values(chosen).flat();
  const twice = members.find((a) => members.some((b) => a.id === b.id && a.model && b.model && a.model !== b.model));
  if (twice) throw new UserError(scoreMessages.oneNameTwice(twice.id));
  return chosen;
}

/** Who counts and who is asked, from a run's options and what the review holds. Changes nothing. */
export async function choosePanel(
  review: OpenReview,
  planner: Planner,
  options: RunOptions,
  context: PlanServices,
): Promise<ChosenPanel> {
  const { db } = review.store;
  const chosen = await membersNamed(review, options, context);
  const stored = review.rules.panel;
  const canAsk = ({ id, model }: PanelMember): boolean => {
    const now = modelSetUpAs(id, context);
    return now !== null && (model === '' || model === now);
  };
  const models = readModels(db);
  const answersOf = (name: string): number =>
    db.value<number>(
      'SELECT count(*) FROM answers WHERE text IS NOT NULL AND model_id = (SELECT id FROM models WHERE name = ?)',
      name,
    ) ?? 0;
  const columnsOf = (member: PanelMember): NamedModel[] => planner.generatedModels?.({ candidate: [member] }) ?? [];
  const written = writtenColumns(db);
  const isFromInput = ({ name }: NamedModel): boolean =>
    db.value('SELECT 1 FROM models WHERE name = ?', name) === 1 && !written.some((column) => column.name === name);

  const isNamed = ({ id }: PanelMember): boolean => chosen.candidate?.some((member) => member.id === id) ?? false;
  const { withdraw = [] } = options;
  // A model that never answered, such as a mistyped one, leaves once it is gone or others are named in its place.
  const isAbandoned = (member: PanelMember): boolean =>
    columnsOf(member).length > 0 &&
    columnsOf(member).every(({ name }) => answersOf(name) === 0) &&
    (chosen.candidate !== undefined || !canAsk(member));
  const leaving = (stored.candidate ?? []).filter(
    (member) => !isNamed(member) && (withdraw.includes(member.id) || isAbandoned(member)),
  );
  // A review that was rebuilt from an export has the answers of its models under test as columns of the input.
  const settled = (stored.candidate ?? []).filter((member) => columnsOf(member).some(isFromInput));
  const isSettled = ({ id }: PanelMember): boolean => settled.some((member) => member.id === id);
  const staying = stored.candidate?.filter((member) => !leaving.includes(member) && !isSettled(member));

  const panel = planner.panel(
    { ...chosen, ...(chosen.candidate && { candidate: chosen.candidate.filter((member) => !isSettled(member)) }) },
    { ...stored, ...(staying && { candidate: staying }) },
    { ...options, samples: options.samples ?? samplesIn(stored) },
    { canAsk, hasVoted: ({ id }, kind) => hasVoted(review, id, kind) },
  );
  const generated = planner.generatedModels?.(panel) ?? [];
  for (const model of generated) {
    const column = written.find(({ name }) => name === model.name);
    const isAnothers = column && column.model !== model.detail.model && column.answers > 0;
    if (isFromInput(model) || isAnothers) throw new UserError(runMessages.columnTaken(model.name));
  }

  // Where no judge is named, the review's own are meant, and one that is needed but not set up is an error.
  const judgesNamed = roleIds.some((role) => role !== 'candidate' && chosen[role]?.length);
  const optional = roleIds.flatMap((role) =>
    (role === 'candidate' ? planner.generatedModels : judgesNamed) ? (panel[role] ?? []) : [],
  );
  const isLeaving = (model: Model): boolean =>
    leaving.some((member) => planner.leavesWith?.(member, model, () => answersOf(model.name) > 0));
  // A model that is asked for fewer samples than before keeps its first ones.
  const isSurplus = ({ name, detail }: Model): boolean =>
    generated.some((model) => model.detail.generatedBy === detail.generatedBy) &&
    !generated.some((model) => model.name === name);
  const known = [...(stored.candidate ?? []).map(({ id }) => id), ...written.map(({ author }) => author)];
  return {
    panel,
    generated,
    unavailable: new Set(optional.filter((member) => !canAsk(member)).map(({ id }) => id)),
    setAside: models.filter((model) => isLeaving(model) || isSurplus(model)).map(({ name }) => name),
    cautions: withdraw.filter((id) => !known.includes(id)).map(scoreMessages.notUnderTest),
  };
}

function hasVoted({ store }: OpenReview, judge: string, kind: string): boolean {
  const found = store.db.value(
    `SELECT 1 FROM votes JOIN claims ON claims.id = claim_id
     WHERE judge = ? AND kind = ? AND value IS NOT NULL LIMIT 1`,
    judge,
    kind,
  );
  return found === 1;
}
