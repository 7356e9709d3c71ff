import { createContext, useContext } from 'react';
import type { Settings } from '../storage/settings';
import type { Size } from '../terminal/grid';
import type { InputRouter } from './input-router';
import type { Destination } from './routes';
import type { Services } from './services';

/** What the app gives to every scene. */
export type Stage = {
  readonly services: Services;
  readonly settings: Settings;
  /** The room that a scene has. */
  readonly size: Size;
  readonly input: InputRouter;
  readonly go: (destination: Destination) => void;
  readonly changeSettings: (change: Partial<Settings>) => void;
};

export const StageContext = createContext<Stage | undefined>(undefined);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error('A scene must be rendered inside the app');
  return stage;
}
