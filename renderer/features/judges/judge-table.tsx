import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ConnectionTest, JudgeInfo, JudgeSetup, SavedJudge } from '../../../shared/api/judges';
import type { EarlierModel } from '../../../shared/api/scoring';
import { commonMessages } from '../../../shared/messages/common';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import { type RoleId, roleIds } from '../../../shared/model';
import { useAction, useT } from '../../app';
import { client } from '../../client';
import { Badge, Button, Checkbox, IconButton, Notice, Row, Table } from '../../ui';
import type { RunChoices } from '../method-view';
import { EditJudgeDialog } from './edit-judge-dialog';
import { judgeName, toggled, whereItRuns } from './judge-setup';

interface RoleCellsProps {
  id: string;
  name: string;
  roles: RoleId[];
  offered: RoleId[];
  choices: RunChoices | null;
}

function RoleCells({ id, name, roles, offered, choices }: RoleCellsProps): ReactNode {
  const t = useT();
  return roles.map((role) => {
    const ids = choices?.options.roles[role] ?? [];
    return (
      <td key={role} className="role-cell">
        {offered.includes(role) && (
          <Checkbox
            label={<span className="visually-hidden">{`${t(m.roles[role])}: ${name}`}</span>}
            checked={ids.includes(id)}
            onChange={(checked) => choices?.setRole(role, toggled(ids, id, checked))}
          />
        )}
      </td>
    );
  });
}

function EarlierRow({
  model,
  roles,
  choices,
}: { model: EarlierModel } & Pick<RoleCellsProps, 'roles' | 'choices'>): ReactNode {
  const t = useT();
  const name = t(judgeName(model.id));
  return (
    <tr>
      <RoleCells id={model.id} name={name} offered={model.roles} {...{ roles, choices }} />
      <th scope="row" className="judge-name" colSpan={2}>
        <Row>
          {name}
          <Badge>{t(m.notSetUp)}</Badge>
        </Row>
        <div className="muted small">{t(m.heldHere(model.votes, model.answers))}</div>
      </th>
    </tr>
  );
}

interface JudgeRowProps {
  judge: JudgeInfo;
  setup: JudgeSetup;
  lacksKey: boolean;
  roles: RoleId[];
  choices: RunChoices | null;
  onEdit(saved: SavedJudge): void;
}

function JudgeRow({ judge, setup, lacksKey, roles, choices, onEdit }: JudgeRowProps): ReactNode {
  const t = useT();
  // A result holds for the set-up that was tested. Keys cannot be compared here, so any change ends it.
  const [lastTest, setLastTest] = useState<{ setup: JudgeSetup; result: ConnectionTest } | null>(null);
  const tested = lastTest?.setup === setup ? lastTest.result : null;
  const test = useAction(async () => {
    setLastTest(null);
    setLastTest({ setup, result: await client.call('judges.test', { id: judge.id }) });
  });
  const name = t(judgeName(judge.id));
  const { saved } = judge;
  return (
    <tr>
      <RoleCells id={judge.id} name={name} offered={roles} {...{ roles, choices }} />
      <th scope="row" className="judge-name">
        <Row>
          {name}
          {judge.local && <Badge>{t(m.thisComputer)}</Badge>}
          {lacksKey && <Badge tone="warning">{t(m.keyStates.missing)}</Badge>}
        </Row>
        <div className="muted small">{whereItRuns(judge)}</div>
        <div role="status">{tested && <Notice tone={tested.ok ? 'good' : 'warning'}>{t(tested.message)}</Notice>}</div>
      </th>
      <td className="judge-actions">
        <div>
          <Button size="small" busy={test.busy} aria-label={`${t(m.test)}: ${name}`} onClick={() => test.run()}>
            {t(m.test)}
          </Button>
          {saved && (
            <IconButton
              size="small"
              icon={Pencil}
              label={`${t(commonMessages.edit)}: ${name}`}
              onClick={() => onEdit(saved)}
            />
          )}
        </div>
      </td>
    </tr>
  );
}

interface JudgeTableProps {
  setup: JudgeSetup;
  choices: RunChoices | null;
  onChange(): void;
}

export function JudgeTable({ setup, choices, onChange }: JudgeTableProps): ReactNode {
  const t = useT();
  const [editing, setEditing] = useState<SavedJudge | null>(null);
  const roles = (['judge', 'candidate', 'reader'] as const).filter((role) => choices?.options.roles[role]);
  const earlier = (choices?.earlier ?? []).filter((model) => roles.some((role) => model.roles.includes(role)));
  function moveTicks(from: string, to: string): void {
    for (const role of roleIds) {
      const ids = choices?.options.roles[role] ?? [];
      if (from !== to && ids.includes(from))
        choices?.setRole(role, [...new Set(ids.map((id) => (id === from ? to : id)))]);
    }
  }
  const keyless = new Set(setup.providers.flatMap(({ id, key }) => (key === 'missing' ? [id] : [])));
  return (
    <>
      <Table label={t(m.yourModels)}>
        <thead>
          <tr>
            {roles.map((role) => (
              <th key={role} scope="col" className="role-cell">
                {t(m.roles[role])}
              </th>
            ))}
            <th scope="col">{t(commonMessages.model)}</th>
            <th scope="col">
              <span className="visually-hidden">{t(m.actions)}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {setup.judges.map((judge) => (
            <JudgeRow
              key={judge.id}
              lacksKey={keyless.has(judge.saved?.provider ?? '')}
              onEdit={setEditing}
              {...{ judge, setup, roles, choices }}
            />
          ))}
          {earlier.map((model) => (
            <EarlierRow key={model.id} {...{ model, roles, choices }} />
          ))}
        </tbody>
      </Table>
      {earlier.length > 0 && <p className="muted small">{t(m.earlierHint)}</p>}
      {roles.length > 1 && (
        <p className="muted small">{t(roles.includes('reader') ? m.readerHint : m.candidateHint)}</p>
      )}
      {editing && (
        <EditJudgeDialog
          saved={editing}
          listedPrice={setup.judges.find(({ id }) => id === editing.id)?.listedPrice}
          onSaved={(id) => moveTicks(editing.id, id)}
          onClose={() => {
            setEditing(null);
            onChange();
          }}
        />
      )}
    </>
  );
}
