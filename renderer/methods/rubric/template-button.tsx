import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { rubricHomeMessages as m } from '../../../shared/methods/rubric/messages/home';
import { toast, useAction, useT } from '../../app';
import { client } from '../../client';
import { Button } from '../../ui';

export function TemplateButton(): ReactNode {
  const t = useT();
  const save = useAction(async () => {
    if (await client.saveAs(t(m.templateName), (output) => client.call('import.template', { output })))
      toast(m.templateSaved);
  });
  return (
    <Button variant="quiet" icon={Download} busy={save.busy} onClick={() => save.run()}>
      {t(m.template)}
    </Button>
  );
}
