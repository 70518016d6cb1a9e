import { Trash2 } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { caseScreenMessages as m } from '../../../../shared/methods/rubric/messages/cases-screen';
import { localeOf, useT } from '../../../app';
import { Badge, Button, IconButton, TextArea } from '../../../ui';
import { type ClaimRow, withClaimText, withEmptyRow } from './case-form';
import { LevelSelect, usePoints } from './level-select';

/** Enter goes to the next claim. While an input method is composing, it only confirms a word. */
function goToNext(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const fields = [...(event.currentTarget.closest('ol')?.querySelectorAll('textarea') ?? [])];
  fields[fields.indexOf(event.currentTarget) + 1]?.focus();
}

interface Props {
  claims: ClaimRow[];
  /** The stored case waits for a rubric. */
  waits: boolean;
  onChange(claims: ClaimRow[]): void;
}

export function RubricFields({ claims, waits, onChange }: Props): ReactNode {
  const t = useT();
  const points = usePoints();
  const list = useRef<HTMLOListElement>(null);
  // She opens a waiting case to write its claims, and her first words must not land in its question.
  useEffect(() => {
    if (waits) list.current?.querySelector<HTMLElement>('li:last-child textarea')?.focus();
  }, [waits]);
  const change = (row: ClaimRow, changes: Partial<ClaimRow>): void =>
    onChange(claims.map((claim) => (claim === row ? { ...claim, ...changes } : claim)));
  const retire = (row: ClaimRow): void =>
    row.id < 0 ? onChange(withEmptyRow(claims.filter((claim) => claim !== row))) : change(row, { retired: true });
  const live = claims.filter(({ retired, text }) => !retired && text.trim());
  const onlyDefects = waits && live.length > 0 && live.every(({ level }) => (points[level] ?? 0) <= 0);
  return (
    <fieldset className="field">
      <legend className="field-label">{t(m.rubric)}</legend>
      <ol ref={list} className="case-claims">
        {claims.map((row, index) =>
          row.shared || row.retired ? (
            <li key={row.id} className="case-claim-fixed">
              <Badge>{t(row.shared ? m.shared : m.retired)}</Badge>
              <span className="grow muted" lang={localeOf(row.text)}>
                {row.level} {row.text}
              </span>
              {row.retired && (
                <Button size="small" variant="quiet" onClick={() => change(row, { retired: false })}>
                  {t(m.bringBack)}
                </Button>
              )}
            </li>
          ) : (
            <li key={row.id} className="case-claim">
              <LevelSelect
                label={t(m.levelOf(index + 1))}
                value={row.level}
                disabled={row.level === ''}
                onChange={(level) => change(row, { level })}
              />
              <TextArea
                label={t(m.claim(index + 1))}
                hideLabel
                rows={1}
                maxLength={20_000}
                placeholder={t(m.newClaim)}
                lang={localeOf(row.text)}
                value={row.text}
                onKeyDown={goToNext}
                onChange={(typed) => onChange(withClaimText(claims, row, typed, Object.keys(points)))}
              />
              {index < claims.length - 1 && (
                <IconButton icon={Trash2} label={t(m.retireClaim(index + 1))} onClick={() => retire(row)} />
              )}
            </li>
          ),
        )}
      </ol>
      <p className="field-hint">{t(onlyDefects ? m.needsMerit : m.rubricHint)}</p>
    </fieldset>
  );
}
