import { useApp, useStdin } from 'ink';
import { useEffect, useLayoutEffect, useState } from 'react';
import { listenForKeys } from '../../terminal/keyboard';
import type { InputRouter } from '../input-router';
import type { Services } from '../services';

/** Sends every key to the scene, and sees to the three that work everywhere. */
export function useKeyboard(input: InputRouter, { terminal, games, clock }: Services): void {
  const { stdin } = useStdin();
  const { exit } = useApp();
  // Going through state puts these behind the keys that came before them, which are then played and saved first.
  const [request, setRequest] = useState<{ readonly name: string }>();

  useLayoutEffect(
    () =>
      listenForKeys(stdin, (key) => {
        terminal.display.endTransition();
        if (key.name === 'redraw') return terminal.display.redraw();
        if (key.name === 'interrupt' || key.name === 'suspend')
          setRequest((last) => (last?.name === 'interrupt' ? last : key));
        if (key.name !== 'interrupt') input.send(key, clock());
      }),
    [stdin, input, terminal, clock],
  );

  useEffect(() => {
    if (!request) return;
    games.flush();
    if (request.name === 'interrupt') exit();
    else terminal.suspend();
  }, [request, games, terminal, exit]);
}
