import type { SortingState } from '@tanstack/react-table';
import { create } from 'zustand';
import type { StatusFilter } from './case-rows';

export interface ListFilters {
  words: string;
  /** Null is every category; the empty text is cases without one. */
  category: string | null;
  status: StatusFilter;
  sorting: SortingState;
}

export const everything: ListFilters = { words: '', category: null, status: 'all', sorting: [] };

/** By review, so that the list is as she left it when she comes back from a case. */
export const useListFilters = create<Record<string, ListFilters>>(() => ({}));
