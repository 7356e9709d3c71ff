import { Box, Text, useApp, useStdin } from 'ink';
import type { ReactElement } from 'react';
import { useEffect, useLayoutEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { type Settings, writeSettings } from '../storage/settings';
import { listenForKeys } from '../terminal/keys';
import { InputRouter } from '../ui/input';
import { keymapFor, plainKeymap } from '../ui/keymap';
import { LookContext, lookFor } from '../ui/look';
import { type Services, type Stage, StageContext } from '../ui/stage';
import { type Library, transitionBetween, visit, type Visit } from './navigation';

type Props = Readonly<{ services: Services; library: Library; settings: Settings; first: Visit }>;

/** Nothing is laid out for a screen reader, so no window is too small for it. */
const spokenSize = { columns: 100, rows: 30 };

export function App({ services, library, first, settings: firstSettings }: Props): ReactElement {
  const { terminal, depth, isSpoken, isDebug } = services;
  const { exit } = useApp();
  const [input] = useState(() => new InputRouter());
  const [settings, setSettings] = useState(firstSettings);
  const look = useMemo(() => lookFor(settings, depth, isSpoken), [settings, depth, isSpoken]);
  const [{ scene, element, choice, count }, setVisit] = useState({ ...first, count: 0 });
  const [seen, setSeen] = useState(new Set<string>());
  const window = useSyncExternalStore(terminal.onResize, terminal.size);
  const [news, tell] = useState<string>();
  const [listsKeys, listKeys] = useState(false);
  const presses = useKeyboard(input, services, tell);

  const stage: Stage = {
    ...{ services, settings, input, news, tell, listsKeys, listKeys, presses },
    isReturn: seen.has(scene),
    size: isSpoken ? spokenSize : { ...window, rows: window.rows - Number(isDebug) },
    keymap: ['play', 'study', 'train', 'head-to-head'].includes(scene) ? keymapFor(settings) : plainKeymap,
    go(destination): void {
      const next = visit({ choice, ...destination }, services, library, look.frameMs > 0);
      if (next.scene === 'exit') return exit();
      const transition = transitionBetween(scene, next.scene);
      if (transition) terminal.display.beginTransition(transition, look.frameMs);
      listKeys(false);
      setSeen(new Set(seen).add(scene));
      setVisit({ choice: destination.choice ?? choice, ...next, count: count + 1 });
    },
    changeSettings(change) {
      if (change.ascii !== undefined) terminal.setAscii(change.ascii);
      writeSettings(services.folder, change);
      setSettings((current) => ({ ...current, ...change }));
    },
  };

  return (
    <StageContext value={stage}>
      <LookContext value={look}>
        <Box key={count} flexDirection="column" width={stage.size.columns} height={stage.size.rows}>
          {element}
        </Box>
        {isDebug && (
          <Text dimColor wrap="truncate">
            Debug · {scene} · {window.columns}×{window.rows} · colours {depth} · graphics {settings.graphics}
          </Text>
        )}
      </LookContext>
    </StageContext>
  );
}

/** Sends every key to the scene, and sees to the three that work everywhere. Gives the stage's `presses`. */
function useKeyboard(input: InputRouter, services: Services, tell: Stage['tell']): number {
  const { terminal, store, clock, isSpoken } = services;
  const { stdin } = useStdin();
  const { exit } = useApp();
  // Going through state puts these behind the keys that came before them, which are then played and saved first.
  const [request, setRequest] = useState<{ readonly name: string }>();
  const [presses, setPresses] = useState(0);

  useLayoutEffect(
    () =>
      listenForKeys(stdin, (key) => {
        terminal.display.endTransition();
        if (key.name === 'redraw') return terminal.display.redraw();
        if (key.name !== 'hover') tell(undefined);
        if (isSpoken) setPresses((count) => count + 1);
        if (key.name === 'interrupt' || key.name === 'suspend')
          setRequest((last) => (last?.name === 'interrupt' ? last : key));
        if (key.name !== 'interrupt') input.send(key, clock());
      }),
    [stdin, input, terminal, clock, tell, isSpoken],
  );

  useEffect(() => {
    if (!request) return;
    store.flush();
    if (request.name === 'interrupt') exit();
    else terminal.suspend();
  }, [request, store, terminal, exit]);
  return presses;
}
