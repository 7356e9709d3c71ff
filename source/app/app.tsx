import { Box, Text, useApp } from 'ink';
import { type ReactElement, useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import type { Settings } from '../storage/settings';
import { useKeyboard } from '../ui/hooks/use-keyboard';
import { InputRouter } from '../ui/input-router';
import { LookContext, lookFor } from '../ui/look/look';
import { resolve, transitionBetween } from './navigation';
import type { Destination, Route } from '../ui/routes';
import { Scene } from './scene';
import type { Services } from '../ui/services';
import { StageContext } from '../ui/stage';

type Props = { readonly services: Services; readonly settings: Settings; readonly route: Route };

/** Nothing is laid out for the ear, so no window is too small for it. */
const spokenSize = { columns: 100, rows: 30 };

export function App({ services, ...first }: Props): ReactElement {
  const { terminal, depth, isSpoken, isDebug } = services;
  const { exit } = useApp();
  const [input] = useState(() => new InputRouter());
  const [settings, setSettings] = useState(first.settings);
  const look = useMemo(() => lookFor(settings, depth, isSpoken), [settings, depth, isSpoken]);
  const [{ route, visit }, setVisit] = useState({
    route: first.route.scene === 'title' && look.frameMs === 0 ? { scene: 'menu' as const } : first.route,
    visit: 0,
  });
  const window = useSyncExternalStore(terminal.onResize, terminal.size);
  useKeyboard(input, services);

  const go = useCallback(
    (destination: Destination): void => {
      if (destination.scene === 'exit' || (destination.scene === 'goodbye' && look.frameMs === 0))
        return exit();
      const next = resolve(destination, services);
      const transition = transitionBetween(route, next);
      if (transition) terminal.display.beginTransition(transition, look.frameMs);
      setVisit({ route: next, visit: visit + 1 });
    },
    [exit, look.frameMs, route, services, terminal, visit],
  );

  const changeSettings = useCallback(
    (change: Partial<Settings>) => {
      if (change.ascii !== undefined) terminal.setAscii(change.ascii);
      services.saveSettings(change);
      setSettings((current) => ({ ...current, ...change }));
    },
    [services, terminal],
  );

  const stage = useMemo(() => {
    const size = isSpoken ? spokenSize : { ...window, rows: window.rows - Number(isDebug) };
    return { services, settings, size, input, go, changeSettings };
  }, [services, settings, window, isSpoken, isDebug, input, go, changeSettings]);

  return (
    <StageContext value={stage}>
      <LookContext value={look}>
        <Box flexDirection="column" width={stage.size.columns} height={stage.size.rows}>
          <Scene key={visit} route={route} />
        </Box>
        {isDebug && (
          <Text dimColor wrap="truncate">
            Debug · {route.scene} · {window.columns}×{window.rows} · colours {depth} · graphics{' '}
            {settings.graphics}
          </Text>
        )}
      </LookContext>
    </StageContext>
  );
}
