import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Option } from '../engine/options';
import { bestOf, ofVariant, type Summary, type Variant } from '../engine/scores';
import { cycle, moveCursor, type Press, sideStep } from '../ui/input';
import { Button } from '../ui/panel';
import { leave, useKeys } from '../ui/scene';
import { wayOut } from '../ui/stage';
import { useClicks } from '../ui/use-clicks';
import type { View } from '../ui/view';
import { describeVariant, formatResult } from '../ui/wording';
import { Form, IllustratedPage } from './illustrated-page';

type Choice = Variant & { readonly view: View };

/** Row 0 chooses the game, and the others are its options. Each game keeps its rules while another is looked at. */
type Choosing = { readonly choices: readonly Choice[]; readonly chosen: number; readonly cursor: number };

const startButton = 99;

function optionsOf({ game, rules }: Variant): Option<unknown>[] {
  return game.options.filter((option) => option.get(rules) !== '');
}

function update(form: Choosing, key: Press): Choosing {
  const { choices, chosen } = form;
  const choice = choices[chosen];
  const { game, rules } = choice;
  if (key.name === 'enter' || (key.name === 'click' && key.target === startButton))
    return leave(form, { scene: 'new-game', variant: { game, rules } });
  const cursor = moveCursor(form.cursor, optionsOf(choice).length + 1, key);
  const step = sideStep(key) || Number(key.name === 'click' || key.name === ' ');
  if (step === 0) return leave({ ...form, cursor }, wayOut(key));
  if (cursor === 0) return { ...form, cursor, chosen: (chosen + step + choices.length) % choices.length };
  const option = optionsOf(choice)[cursor - 1];
  const fitting = option.choices.filter((text) => option.set(rules, text) !== undefined);
  const changed = option.set(rules, cycle(fitting, option.get(rules), step));
  return { ...form, cursor, choices: choices.with(chosen, { ...choice, rules: changed }) };
}

type Props = Omit<Choosing, 'cursor'> & { readonly played: readonly Summary[] };

export function SetUp({ played, ...first }: Props): ReactElement {
  const { choices, chosen, cursor } = useKeys<Choosing>({ ...first, cursor: 0 }, update);
  const choice = choices[chosen];
  const { game, rules, view } = choice;
  const options = optionsOf(choice).map((option) => ({
    label: option.label,
    value: option.describe(rules),
    about: option.explain(rules),
  }));
  const about = `${game.about}. ${options.at(0)?.about ?? ''}`;
  const fields = [{ label: 'Game', value: game.title, about }, ...options];
  const state = view.sample(rules);
  const best = bestOf(ofVariant(played, choice));
  return (
    <IllustratedPage
      title="New Game"
      subtitle={describeVariant(choice)}
      note={best && `Your best ${formatResult(best)}`}
      keys={['Enter start', '←→ change', '↑↓ choose', 'Esc back']}
      spec={{ shape: game.standing(state).board, digits: view.digits }}
      picture={(geometry) => <view.Picture state={state} geometry={geometry} />}
    >
      <Form title="Rules" fields={fields} cursor={cursor} button={<StartButton />} />
    </IllustratedPage>
  );
}

function StartButton(): ReactElement {
  const box = useClicks(() => startButton);
  return (
    <Box ref={box} justifyContent="center" aria-hidden>
      <Button label="Enter  starts" isChosen={false} />
    </Box>
  );
}
