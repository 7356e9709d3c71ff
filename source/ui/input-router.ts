import type { Key, Point } from '../terminal/keys';

/** A key with the time at which it came, and for a click the row or cell that it hit. */
export type Press = Key & { readonly at: number; readonly target?: number };

type HitTest = (point: Point) => number | undefined;

/** Hands keys to the scene that is showing, and holds them while one scene gives way to the next. */
export class InputRouter {
  #held: Press[] = [];
  #reader?: (press: Press) => void;
  #hitTest?: HitTest;

  send(key: Key, at: number): void {
    const target = key.point && this.#hitTest?.(key.point);
    if (key.point && target === undefined) return;
    if (this.#reader) this.#reader({ ...key, at, target });
    else this.#held.push({ ...key, at });
  }

  attach(reader: (press: Press) => void): void {
    this.#reader = reader;
    this.#held.splice(0).forEach(reader);
  }

  /** `unread` came too late for the scene that is leaving, and are the first keys of the next. */
  detach(unread: readonly Press[]): void {
    this.#reader = undefined;
    this.#held = unread.filter(({ point }) => !point);
  }

  setHitTest(hitTest: HitTest | undefined): void {
    this.#hitTest = hitTest;
  }
}
