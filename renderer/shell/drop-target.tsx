import { type ReactNode, useEffect, useState } from 'react';
import { shellMessages as m } from '../../shared/messages/shell';
import { openFiles, showError, useT } from '../app';
import { client } from '../client';

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

/** Opens files that are dropped anywhere in the window, unless a screen's own drop zone takes them. */
export function DropTarget(): ReactNode {
  const t = useT();
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void): void =>
      window.addEventListener(type, (event) => carriesFiles(event) && listener(event), listening);
    on('dragover', (event) => {
      setHovering(!event.defaultPrevented);
      event.preventDefault();
    });
    on('dragleave', (event) => event.relatedTarget ?? setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      if (event.defaultPrevented) return;
      event.preventDefault();
      client
        .pathsOfDropped(event.dataTransfer?.files ?? [])
        .then(openFiles)
        .catch(showError);
    });
    return () => listening.abort();
  }, []);
  return hovering && <div className="drop-target">{t(m.dropToOpen)}</div>;
}
