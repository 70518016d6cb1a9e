import type { OwnId } from '../../../../shared/evidence/model';

/** A page, the text under one heading, or a whole abstract. No passage crosses two. */
export interface Section {
  heading: string;
  page: number | null;
  text: string;
}

export interface LibraryDocument {
  /** The record's own id, or else the file's name. */
  id: OwnId;
  title: string;
  sections: Section[];
}
