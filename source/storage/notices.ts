/** `brief` fits a status line; `full` has the paths. */
export type Notice = { readonly brief: string; readonly full: string };

/** What the player should be told about their data, each thing once. */
export class Notices {
  #all: readonly Notice[] = [];
  readonly #listeners = new Set<() => void>();

  readonly list = (): readonly Notice[] => this.#all;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  add(notice: Notice): void {
    if (!this.#all.some(({ full }) => full === notice.full)) this.#set([...this.#all, notice]);
  }

  remove(notice: Notice): void {
    this.#set(this.#all.filter(({ full }) => full !== notice.full));
  }

  #set(all: readonly Notice[]): void {
    this.#all = all;
    // A scene may come upon a damaged file while it renders, when React must not be disturbed.
    for (const listener of this.#listeners) queueMicrotask(listener);
  }
}
