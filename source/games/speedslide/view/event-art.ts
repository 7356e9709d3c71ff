import type { EventName } from '../level';
import type { Tone } from '../../../ui/theme';

type EventArt = { readonly name: string; readonly tone: Tone; readonly picture: string };

/** At most 20 by 9, which is what the side panel has beside the widest board at 80×24. */
export const eventArt: Record<EventName, EventArt> = {
  spell: {
    name: "Witch's spell",
    tone: 'magic',
    picture: String.raw`
       /\_      ?
      /  .'   *   ?
     / *  \     .
  __/______\__   *
    )) o o((   /
   ((   >  )) /
    ))\ - /((o
     /'---'\/
    /_______\
`,
  },
  coin: {
    name: 'Golden coin',
    tone: 'gold',
    picture: String.raw`
  +   _.-----._
    .' .-----. '.  *
   /  /       \  \
  |  |  1 0 0  |  |
  |  |  * * *  |  |
   \  \       /  /
 *  '. '-----' .'
      '-.....-'   +
`,
  },
  angel: {
    name: 'Angel',
    tone: 'good',
    picture: String.raw`
        .===.
  _      ,-,      _
 ( '-.  (^_^)  .-' )
 (_   '._)-(_.'   _)
  (_    / V \    _)
   (__./ \_/ \.__)
      /       \
     /         \
     '~-~-~-~-~'
`,
  },
  mouse: {
    name: 'Mouse',
    tone: 'accent',
    picture: String.raw`
  .--.     .--.
 ( () )---( () )
  '-/  o o  \-'
  ==\   v   /==   ,
     '-.m.-'     (
     / ____ \     )
    ( |o . \ )_.-'
     \|_.__o\
      ""   ""
`,
  },
  curse: {
    name: "Witch's curse",
    tone: 'bad',
    picture: String.raw`
      o   .  O
    .   (x x)   o
      O  |"|  .
   .-~o~~-~~O~~-.
  (==============)
   /            \
  |   - 3 0 0    |
   '.__________.'
   /\(^)/\/\(^)/\
`,
  },
};
