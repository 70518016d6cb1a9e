import { Pencil, Plus, TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { harmMessages } from '../../../shared/methods/rubric/messages/harm';
import { rubricReviewMessages as m } from '../../../shared/methods/rubric/messages/review';
import { claimKinds, isHarmKind } from '../../../shared/methods/rubric/model';
import { localeOf, useT } from '../../app';
import type { ItemContext, PaneProps } from '../../features/method-view';
import { ClaimList } from '../../features/review/claim-list';
import { Button, Disclosure, IconButton, Notice, Row } from '../../ui';
import { ClaimCitation } from './citation';
import { ClaimDialog, PassageDialog } from './claim-dialogs';
import { CheckNote, HarmDialog, type HarmDraft, HarmNotes, MarkMissedButton } from './harm';
import { TeachAfterOverride } from './learning/teach-button';
import { SearchNote } from './word-search';

export function RubricClaims(pane: PaneProps): ReactNode {
  const t = useT();
  const [adding, setAdding] = useState<'claim' | 'passage' | HarmDraft['kind'] | null>(null);
  const { info, view, actions } = pane;
  const close = (): void => setAdding(null);
  return (
    <>
      <ClaimList {...pane} />
      {!info.blind && view.answer.text?.trim() && (
        <div className="rubric-tools">
          <TeachAfterOverride {...pane} />
          <CheckNote info={info} view={view} />
          <Row gap={1}>
            {[claimKinds.harm, claimKinds.omission].map((kind) => (
              <Button key={kind} variant="quiet" size="small" icon={TriangleAlert} onClick={() => setAdding(kind)}>
                {t(harmMessages[kind].action)}
              </Button>
            ))}
            <Button variant="quiet" size="small" icon={Plus} onClick={() => setAdding('claim')}>
              {t(m.addClaim)}
            </Button>
            <Button variant="quiet" size="small" icon={Plus} onClick={() => setAdding('passage')}>
              {t(m.addPassage)}
            </Button>
          </Row>
          {view.retired.length > 0 && (
            <Disclosure summary={t(m.retired(view.retired.length))}>
              {view.retired.map(({ id, level, text }) => (
                <Row key={id}>
                  <span className="grow muted" lang={localeOf(text)}>
                    {level} {text}
                  </span>
                  <Button size="small" onClick={() => actions.editClaim({ claimId: id, retired: false })}>
                    {t(m.restore)}
                  </Button>
                </Row>
              ))}
            </Disclosure>
          )}
        </div>
      )}
      {adding === 'claim' && <ClaimDialog {...pane} claim={null} onClose={close} />}
      {adding === 'passage' && <PassageDialog {...pane} onClose={close} />}
      {(adding === 'harm' || adding === 'omission') && <HarmDialog {...pane} kind={adding} onClose={close} />}
    </>
  );
}

export function ClaimNotes(context: ItemContext): ReactNode {
  const t = useT();
  const { claim, outcome } = context.item;
  if (claim.kind === claimKinds.screening)
    return outcome === null && <Notice tone="warning">{t(m.screeningFailed)}</Notice>;
  const note = claim.kind === claimKinds.passage ? claim.detail.reason : claim.detail.desc;
  return (
    <>
      {typeof note === 'string' && note !== claim.text && note !== '' && (
        <p className="opinion-words" lang={localeOf(note)}>
          {note}
        </p>
      )}
      {claim.detail.notInAnswer === true && <Notice tone="warning">{t(m.passageNotFound)}</Notice>}
      {context.item.detail.repeated === true && <p className="muted">{t(m.passageRepeated)}</p>}
      {isHarmKind(claim.kind) && <HarmNotes {...context} />}
      {context.item.detail.sameDangerAs !== undefined && <p className="muted">{t(harmMessages.sameDanger)}</p>}
      <ClaimCitation claim={claim} />
      <SearchNote {...context} />
    </>
  );
}

export function ClaimTools(props: PaneProps & ItemContext): ReactNode {
  const t = useT();
  const [editing, setEditing] = useState(false);
  const { claim } = props.item;
  if (props.info.blind || claim.kind !== claimKinds.rubric) return null;
  return (
    <>
      <MarkMissedButton {...props} />
      <IconButton icon={Pencil} label={t(m.editClaim)} onClick={() => setEditing(true)} />
      {editing && <ClaimDialog {...props} claim={claim} onClose={() => setEditing(false)} />}
    </>
  );
}
