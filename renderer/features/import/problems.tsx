import { CircleAlert, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { importScreenMessages as messages } from '../../../shared/messages/import-screen';
import type { Notice as Finding } from '../../../shared/model';
import { formatCount } from '../../../shared/text';
import { useT } from '../../app';
import { Badge, Button, Notice, Row, Section, Table } from '../../ui';

const PAGE = 200;

export function Problems({ notices }: { notices: Finding[] }): ReactNode {
  const t = useT();
  const [shown, setShown] = useState(PAGE);
  if (notices.length === 0) return <Notice tone="good">{t(messages.noProblems)}</Notice>;
  return (
    <Section title={`${t(messages.problems)} (${formatCount(notices.length)})`} description={t(messages.problemsHint)}>
      <Table label={t(messages.problems)} maxHeight={300}>
        <thead>
          <tr>
            <th scope="col">{t(messages.effect)}</th>
            <th scope="col">{t(messages.whatToDo)}</th>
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
                  {t(messages[severity])}
                </Badge>
              </td>
              <td className="import-problem">{t(text)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {notices.length > shown && (
        <Row>
          <Button onClick={() => setShown(shown + PAGE)}>{t(messages.showMore(notices.length - shown))}</Button>
        </Row>
      )}
    </Section>
  );
}
