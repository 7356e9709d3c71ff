import type { ReactElement } from 'react';
import { Play2048 } from '../games/2048/view/play-2048';
import { PlaySpeedSlide } from '../games/speedslide/view/play-speedslide';
import { PlaySprint } from '../games/sprint/view/play-sprint';
import type { PlayRoute, Route } from '../ui/routes';
import { About } from './about';
import { Continue } from './continue';
import { Daily } from './daily';
import { Goodbye } from './goodbye';
import { HowToPlay } from './help/how-to-play';
import { MainMenu } from './main-menu';
import { NewGame } from './new-game';
import { Options } from './options';
import { Replay } from './replay/replay';
import { Review } from './review/review';
import { Scores } from './scores/scores';
import { Title } from './title';

const plainScenes = {
  title: Title,
  menu: MainMenu,
  continue: Continue,
  setup: NewGame,
  daily: Daily,
  help: HowToPlay,
  options: Options,
  about: About,
  goodbye: Goodbye,
};

export function Scene({ route }: { readonly route: Route }): ReactElement {
  switch (route.scene) {
    case 'play':
      return <Game route={route} />;
    case 'replay':
      return <Replay route={route} />;
    case 'review':
      return <Review route={route} />;
    case 'scores':
      return <Scores route={route} />;
    default: {
      const Plain = plainScenes[route.scene];
      return <Plain />;
    }
  }
}

function Game({ route }: { readonly route: PlayRoute }): ReactElement {
  // TypeScript cannot narrow a recording by the state inside it.
  const narrowed = route as PlayRoute<never>;
  switch (route.recording.state.game) {
    case '2048':
      return <Play2048 route={narrowed} />;
    case 'speedslide':
      return <PlaySpeedSlide route={narrowed} />;
    case 'sprint':
      return <PlaySprint route={narrowed} />;
  }
}
