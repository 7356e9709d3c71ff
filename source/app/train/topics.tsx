import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Training } from '../../engine/exercise';
import { type History, skillIn } from '../../engine/training';
import { useLook } from '../../ui/look';
import { firstShown, Menu } from '../../ui/menu';
import { Page, useRoom } from '../../ui/page';
import { Bar, Panel, Row, Stack, Toned, useWidth } from '../../ui/panel';
import { useList } from '../../ui/scene';

const weekMs = 7 * 86_400_000;
/** A smaller change is no trend. */
const leastChange = 0.05;

/** `chosen` is the id of a topic to stand out. */
type SkillsProps = Readonly<{ training: Training; history: History; time: number; chosen?: string }>;

/** The skill in a topic, and whether it has risen or fallen in a week. */
function trendOf(topic: string, history: History, time: number): { skill?: number; change: number } {
  const [skill, earlier] = [skillIn(topic, history), skillIn(topic, history, time - weekMs)];
  const change = skill === undefined || earlier === undefined ? 0 : skill - earlier;
  return { skill, change: Math.abs(change) < leastChange ? 0 : Math.sign(change) };
}

function SkillBar({ skill, change, width }: ReturnType<typeof trendOf> & { width: number }): ReactElement {
  if (skill === undefined) return <Text dimColor>not yet</Text>;
  return (
    <Text>
      <Bar share={skill} width={width - 2} tone={skill >= 0.6 ? 'good' : 'gold'} />
      <Toned tone={change > 0 ? 'good' : 'bad'}>{[' ↓', '', ' ↑'][change + 1]}</Toned>
    </Text>
  );
}

/** A line for each topic of a training. */
export function Skills({ training: { topics }, history, time, chosen }: SkillsProps): ReactElement[] {
  const width = useWidth();
  const nameWidth = Math.max(...topics.map(({ name }) => name.length)) + 2;
  return topics.map(({ id, name }) => (
    <Text key={id}>
      <Text bold={id === chosen} dimColor={id !== chosen}>
        {name.padEnd(nameWidth)}
      </Text>
      <SkillBar {...trendOf(id, history, time)} width={width - nameWidth} />
    </Text>
  ));
}

/** `chosen` is the id of the training that the cursor starts on. */
type Props = Readonly<{ trainings: Training[]; histories: History[]; chosen: string; time: number }>;

const barWidth = 14;

/** Every habit and lesson, to choose the next set from. */
export function Topics({ trainings, histories, chosen, time }: Props): ReactElement {
  const room = useRoom();
  const { isSpoken } = useLook();
  const items = trainings.flatMap((training, index) => [
    { label: `${training.title}: today's set`, to: { training: training.id }, trend: undefined },
    ...training.topics.map(({ id, title }) => ({
      label: `  ${title}`,
      to: { training: training.id, topic: id },
      trend: trendOf(id, histories[index], time),
    })),
  ]);
  const cursor = useList(
    items.map(({ to }) => ({ scene: 'train', ...to })),
    items.findIndex(({ to }) => to.training === chosen),
  );
  const width = Math.min(room.columns, 56);
  const height = Math.min(items.length, room.rows - 2);
  const first = firstShown(cursor, items.length, height);
  const spell = ({ label, trend }: (typeof items)[number]): string =>
    trend?.skill === undefined
      ? label
      : `${label}, ${Math.round(100 * trend.skill)}%${[', falling', '', ', rising'][trend.change + 1]}`;
  return (
    <Page
      title="Train"
      subtitle="what next?"
      room={{ columns: width, rows: height + 2 }}
      status={{ text: 'Bars show your skill · Arrows show its change since last week', isQuiet: true }}
      keys={['↑↓ choose', 'Enter start', 'Esc menu', 'q quit']}
    >
      <Panel tone="accent" paddingX={0}>
        <Row columnGap={1}>
          <Stack width={width - barWidth - 4}>
            <Menu {...{ items, cursor, height }} labelOf={(item) => (isSpoken ? spell(item) : item.label)} />
          </Stack>
          <Box flexDirection="column" aria-hidden>
            {items.slice(first, first + height).map(({ label, trend }) => (
              <Box key={label} height={1}>
                {trend && <SkillBar {...trend} width={barWidth} />}
              </Box>
            ))}
          </Box>
        </Row>
      </Panel>
    </Page>
  );
}
