import { create } from 'zustand';

/** The id of the vote whose quote alone is marked, where judges quoted different words. */
export const useSpotlight = create<number | null>(() => null);
