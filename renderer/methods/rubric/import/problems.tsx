import { CircleAlert, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { importScreenMessages as m } from '../../../../shared/methods/rubric/messages/import-screen';
import type { Notice as Finding } from '../../../../shared/model';
import { formatCount } from '../../../../shared/text';
import { useT } from '../../../app';
import { Badge, Button, Notice, Row, Section, Table } from '../../../ui';

const PAGE = 200;

export function Problems({ notices, blocked }: { notices: Finding[]; blocked: boolean }): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(PAGE);
  if (notices.length === 0) return <Notice tone="good">{t(m.noProblems)}</Notice>;
  return (
    <Section
      title={`${t(m.problems)} (${formatCount(notices.length)})`}
      description={blocked ? undefined : t(m.problemsHint)}
    >
      <Table label={t(m.problems)} maxHeight={300}>
        <thead>
          <tr>
            <th scope="col">{t(m.effect)}</th>
            <th scope="col">{t(m.whatToDo)}</th>
          </tr>
        </thead>
        <tbody>
          {notices.slice(0, shown).map(({ severity, text }, index) => (
            <tr key={index}>
              <td>
                <Badge
                  tone={severity === 'skipped' ? 'bad' : 'warning'}
                  icon={severity === 'skipped' ? CircleAlert : TriangleAlert}
                >
                  {t(m[severity])}
                </Badge>
              </td>
              <td className="import-problem">{t(text)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {notices.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown + PAGE)}>{t(m.showMore(notices.length - shown))}</Button>
        </Row>
      )}
    </Section>
  );
}
