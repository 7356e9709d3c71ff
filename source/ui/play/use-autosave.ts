import { useLayoutEffect, useState } from 'react';
import type { Recording } from '../../game/record/recording';
import type { PlayRoute } from '../routes';
import { useStage } from '../stage';

export function useAutosave(recording: Recording, { id, recording: opened }: PlayRoute): void {
  const { games, farewell } = useStage().services;
  const [file] = useState(() => games.fileFor(id === undefined ? undefined : { id, recording: opened }));

  // In a layout effect, so that the store has the game before the next scene can ask for it.
  useLayoutEffect(() => {
    if (id === undefined || recording !== opened) games.save(file, recording);
    farewell.played(recording);
  }, [games, farewell, file, id, opened, recording]);

  useLayoutEffect(() => () => games.leave(file), [games, file]);
}
