import type { OwnId } from '../../../../../shared/claim-tree/model';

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

/** About 150 English words: enough to hold a finding with its conditions, and five fit a small model's window. */
export const PASSAGE_WEIGHT = 1000;
