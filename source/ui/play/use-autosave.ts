import { useLayoutEffect, useState } from 'react';
import type { Recording } from '../../engine/recording';
import type { PlayRoute } from '../routes';
import { useStage } from '../stage';

export function useAutosave(recording: Recording, { id, recording: opened }: PlayRoute): void {
  const { games, farewell, isDebug } = useStage().services;
  const [file] = useState(() => games.fileFor(id === undefined ? undefined : { id, recording: opened }));
  // A mere look with --debug must not become the game that is resumed next.
  const isSavedAtOnce = id === undefined && !(isDebug && opened.log === '');

  // In a layout effect, so that the store has the game before the next scene can ask for it.
  useLayoutEffect(() => {
    if (isSavedAtOnce || recording !== opened) games.save(file, recording);
    farewell.played(recording);
  }, [games, farewell, file, isSavedAtOnce, opened, recording]);

  useLayoutEffect(() => () => games.leave(file), [games, file]);
}
