import { createStore, type StoreApi } from 'zustand';

export interface Draft {
  answerId: number;
  claimId: number;
  text: string;
}

/** Comments that are typed but not yet on disk. They outlive a reload, a move to another claim and a failed save. */
export class Drafts {
  readonly store: StoreApi<Draft[]>;

  constructor(path: string) {
    const key = `comments ${path}`;
    this.store = createStore<Draft[]>(() => JSON.parse(sessionStorage.getItem(key) ?? '[]'));
    this.store.subscribe((drafts) => sessionStorage.setItem(key, JSON.stringify(drafts)));
  }

  write(draft: Draft): void {
    const others = this.store
      .getState()
      .filter(({ answerId, claimId }) => answerId !== draft.answerId || claimId !== draft.claimId);
    this.store.setState([...others, draft], true);
  }

  /** Forgets a draft that was saved. If the reviewer has typed more since, that draft is a new object, and stays. */
  forget(saved: Draft): void {
    this.store.setState((drafts) => drafts.filter((draft) => draft !== saved), true);
  }
}
