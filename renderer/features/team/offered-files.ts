import { create } from 'zustand';
import { goTo } from '../../app';

/** Files that the merge form takes in place of asking for some. */
export const useOfferedFiles = create<{ paths: string[] | null }>(() => ({ paths: null }));

export function offerForMerging(paths: string[]): void {
  useOfferedFiles.setState({ paths });
  goTo('team');
}

export function takeOfferedFiles(): string[] | null {
  const { paths } = useOfferedFiles.getState();
  useOfferedFiles.setState({ paths: null });
  return paths;
}
