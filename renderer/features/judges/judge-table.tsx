import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ConnectionTest, JudgeInfo, JudgeSetup, SavedJudge } from '../../../shared/api/judges';
import { commonMessages } from '../../../shared/messages/common';
import { judgesScreenMessages as m } from '../../../shared/messages/judges-screen';
import type { RoleId } from '../../../shared/model';
import { useAction, useT } from '../../app';
import { client } from '../../client';
import { Badge, Button, Checkbox, IconButton, Notice, Row, Table } from '../../ui';
import type { RunChoices } from '../method-view';
import { EditJudgeDialog } from './edit-judge-dialog';
import { judgeName, toggled, whereItRuns } from './judge-setup';

interface JudgeRowProps {
  judge: JudgeInfo;
  lacksKey: boolean;
  roles: RoleId[];
  choices: RunChoices | null;
  onEdit(saved: SavedJudge): void;
}

function JudgeRow({ judge, lacksKey, roles, choices, onEdit }: JudgeRowProps): ReactNode {
  const t = useT();
  const [tested, setTested] = useState<ConnectionTest | null>(null);
  const test = useAction(async () => {
    setTested(null);
    setTested(await client.call('judges.test', { id: judge.id }));
  });
  const name = t(judgeName(judge.id));
  const { saved } = judge;
  return (
    <tr>
      {roles.map((role) => {
        const ids = choices?.options.roles[role] ?? [];
        return (
          <td key={role} className="role-cell">
            <Checkbox
              label={<span className="visually-hidden">{`${t(m.roles[role])}: ${name}`}</span>}
              checked={ids.includes(judge.id)}
              disabled={role === 'candidate' && choices?.answered.includes(judge.id)}
              onChange={(checked) => choices?.setRole(role, toggled(ids, judge.id, checked))}
            />
          </td>
        );
      })}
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
  const roles = (['judge', 'candidate'] as const).filter((role) => choices?.options.roles[role]);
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
              {...{ judge, roles, choices }}
            />
          ))}
        </tbody>
      </Table>
      {roles.length > 1 && <p className="muted small">{t(m.candidateHint)}</p>}
      {editing && (
        <EditJudgeDialog
          saved={editing}
          onClose={() => {
            setEditing(null);
            onChange();
          }}
        />
      )}
    </>
  );
}
