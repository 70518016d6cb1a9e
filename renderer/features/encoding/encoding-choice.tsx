import { commonMessages } from '../../../shared/messages/common';
import './encoding.css';
import type { ReactNode } from 'react';
import type { DoubtfulFile } from '../../../shared/api/encodings';
import { encodingLabels, encodingScreenMessages as m } from '../../../shared/messages/encodings';
import type { Notice as FileNotice } from '../../../shared/model';
import { localeOf, useCall, useT } from '../../app';
import { Notice, Row, Select, Stack } from '../../ui';

interface Props {
  paths: string[];
  /** Undefined until she chooses. */
  value: string | undefined;
  onChange(encoding: string | undefined): void;
  /** Buttons, beside the choice. */
  children?: ReactNode;
}

const LISTED_FILES = 5;

/** The encoding of all of these files, if they have the same. */
export function sharedEncoding(files: readonly DoubtfulFile[]): string | undefined {
  return new Set(files.map(({ encoding }) => encoding)).size === 1 ? files[0]?.encoding : undefined;
}

/** For a screen that shows the choice, which says the same. */
export function besidesEncoding(notices: readonly FileNotice[]): FileNotice[] {
  return notices.filter(({ code }) => code !== 'encoding.assumed');
}

/** Shows how the text files that do not state their encoding read, and lets her choose another. Otherwise, nothing. */
export function EncodingChoice({ paths, value, onChange, children }: Props): ReactNode {
  const t = useT();
  const { data: files = [] } = useCall('encoding.check', paths.length > 0 ? { paths, encoding: value } : null, {
    live: false,
    keepPrevious: true,
  });
  if (files.length === 0 && value === undefined) return null;
  const shown = value ?? sharedEncoding(files) ?? '';
  const options = Object.entries(encodingLabels).map(([name, label]) => ({ value: name, label: t(label) }));
  return (
    <Notice tone="warning" title={t(m.title)}>
      <Stack gap={2}>
        <div aria-live="polite">
          {files.slice(0, LISTED_FILES).map(({ name, excerpt }, place) => (
            <p key={place} className="encoding-excerpt">
              <span className="muted">{name}</span> <span lang={localeOf(excerpt)}>{excerpt}</span>
            </p>
          ))}
          {files.length > LISTED_FILES && t(commonMessages.andMore(files.length - LISTED_FILES))}
        </div>
        <p>{t(m.hint)}</p>
        <Row>
          <div className="encoding-select">
            <Select
              label={t(m.choice)}
              hideLabel
              value={shown}
              options={paths.length > 1 ? [{ value: '', label: t(m.eachItsOwn) }, ...options] : options}
              onChange={(encoding) => onChange(encoding || undefined)}
            />
          </div>
          {children}
        </Row>
      </Stack>
    </Notice>
  );
}
