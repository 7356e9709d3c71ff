import { isPick, moveCursor } from '../menu-keys';
import { type Destination, wayOut } from '../routes';
import { type Leaving, useScene } from './use-scene';

/** Runs a scene that is a list of places to go. Gives the cursor. */
export function useList(destinations: readonly Destination[]): number {
  const [model] = useScene<Leaving & { cursor: number }>(
    (current, { key }) => {
      const cursor = moveCursor(current.cursor, destinations.length, key);
      return { cursor, leave: isPick(key) ? destinations[cursor] : wayOut(key) };
    },
    () => ({ cursor: 0 }),
  );
  return model.cursor;
}
