import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Game } from '../engine/game';
import type { Option } from '../engine/options';
import { bestOf, ofVariant, type Summary, type Variant } from '../engine/scores';
import { cycle, moveCursor, type Press, sideStep } from '../ui/input';
import { formLine, Menu } from '../ui/menu';
import { Button, Facts, Panel, panelInset, Paragraph } from '../ui/panel';
import { leave, type Model, useScene } from '../ui/scene';
import { wayOut } from '../ui/stage';
import { useClicks } from '../ui/use-clicks';
import type { View } from '../ui/view';
import { describeVariant, formatResult } from '../ui/wording';
import { IllustratedPage } from './illustrated-page';

type Choice = Variant & { readonly view: View };

/** Row 0 chooses the game, and the others are its options. Each game keeps its rules while another is looked at. */
type Form = Model & { readonly choices: readonly Choice[]; readonly chosen: number; readonly cursor: number };

const startButton = 99;

function optionsOf({ game, rules }: Variant): Option<unknown>[] {
  return game.options.filter((option) => option.get(rules) !== '');
}

function update(form: Form, key: Press): Form {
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

export function SetUp(props: {
  readonly choices: readonly Choice[];
  readonly played: readonly Summary[];
  readonly game?: Game;
}): ReactElement {
  const [{ choices, chosen, cursor }] = useScene<Form>(
    (form, { key }) => update(form, key),
    () => ({
      choices: props.choices,
      chosen: Math.max(
        0,
        props.choices.findIndex(({ game }) => game === props.game),
      ),
      cursor: 0,
    }),
  );
  const { game, rules, view } = choices[chosen];
  const rows = [
    { label: 'Game', value: game.title, about: `${game.about}.` },
    ...optionsOf(choices[chosen]).map((option) => ({
      label: option.label,
      value: option.describe(rules),
      about: option.explain(rules),
    })),
  ];
  const state = view.sample(rules);
  const best = formatResult(bestOf(ofVariant(props.played, choices[chosen])));

  return (
    <IllustratedPage
      title="New Game"
      subtitle={describeVariant(choices[chosen])}
      keys={['Enter start', '←→ change', '↑↓ choose', 'Esc back']}
      spec={{ shape: game.standing(state).board, digits: view.digits }}
      picture={(geometry) => <view.Picture state={state} geometry={geometry} />}
    >
      {({ columns, rows: height }) => {
        const isRoomy = height >= 17;
        const menu = (width: number): ReactElement => (
          <Menu
            items={rows}
            labelOf={({ label, value }, isChosen) => formLine(label, value, isChosen, width)}
            cursor={cursor}
            width={width}
          />
        );
        return isRoomy ? (
          <>
            <Panel title="Rules" tone="accent" height={rows.length + 6} paddingX={0}>
              <Box marginY={1}>{menu(columns - 2)}</Box>
              <StartButton indent={(columns - 17) >> 1} />
            </Panel>
            <Panel title={rows[cursor].value} flexGrow={1}>
              <Box flexDirection="column" flexGrow={1} rowGap={1}>
                <Paragraph text={rows[cursor].about} width={columns - panelInset} />
                {cursor === 0 && rows.length > 1 && (
                  <Paragraph text={rows[1].about} width={columns - panelInset} isQuiet />
                )}
              </Box>
              <Facts width={columns - panelInset} facts={[['Your best', best]]} />
            </Panel>
          </>
        ) : (
          <>
            <Box marginBottom={1}>{menu(columns)}</Box>
            <Paragraph text={rows[cursor].about} width={columns} isQuiet />
          </>
        );
      }}
    </IllustratedPage>
  );
}

function StartButton({ indent }: { readonly indent: number }): ReactElement {
  const box = useClicks(() => startButton);
  return (
    <Box ref={box} marginLeft={indent} aria-hidden>
      <Button label="Enter  starts" isChosen={false} />
    </Box>
  );
}
