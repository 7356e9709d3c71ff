import { BudgetError } from './input-error';

/** The longest log that is read from outside. */
export const mostActions = 1_000_000;
export const mostGames = 10_000;

const limits = {
  games: { most: mostGames, name: '10,000 games' },
  actions: { most: mostActions, name: 'a million moves or other actions' },
  bytes: { most: 16 * 2 ** 20, name: '16 MB when its links are unpacked' },
};

/** What one text may hold in all. A few characters can stand for a huge game, so damaged games count too. */
export class Budget {
  readonly #spent = { games: 0, actions: 0, bytes: 0 };

  spend(kind: keyof typeof limits, amount: number): void {
    const { most, name } = limits[kind];
    if ((this.#spent[kind] += amount) > most) throw new BudgetError(`that is more than ${name}`);
  }
}
