import { resolve } from 'node:path';
import { UserError } from '../../../shared/errors';
import { fileMessages } from '../../../shared/messages/engine';

export type Access = 'read' | 'write';

/** The files that a window may name: those that the user chose through its host. */
export class ChosenFiles {
  private readonly unrestricted: boolean;
  private readonly granted: Record<Access, Set<string>> = { read: new Set(), write: new Set() };

  constructor(access: 'any' | 'granted') {
    this.unrestricted = access === 'any';
  }

  grant(path: string, access: Access): void {
    this.granted[access].add(resolve(path));
  }

  check(path: string, access: Access): void {
    if (this.unrestricted || this.granted[access].has(resolve(path))) return;
    throw new UserError(fileMessages.notChosen(path));
  }
}
