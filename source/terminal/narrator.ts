import { printable } from './characters';

/** For screen readers: prints each line that is new, and never moves the cursor, so that nothing is read twice. */
export class Narrator {
  #lines: string[] = [];
  #said = new Set<string>();

  constructor(private readonly write: (output: string) => void) {}

  show(text: string): void {
    this.#lines = printable(text.replace(/[\t\r]/g, ' '))
      .split('\n')
      .map((line) => line.replace(/[\s◂▸]+/g, ' ').trim());
    queueMicrotask(() => this.#speak());
  }

  redraw(): void {
    this.#said.clear();
    this.#speak();
  }

  /** A new scene is read whole, even where it has lines in common with the last. */
  beginTransition(): void {
    this.#said.clear();
  }

  endTransition(): void {}

  #speak(): void {
    const newLines = [...new Set(this.#lines)].filter((line) => line !== '' && !this.#said.has(line));
    this.#said = new Set(this.#lines);
    if (newLines.length > 0) this.write(`${newLines.join('\r\n')}\r\n`);
  }
}
