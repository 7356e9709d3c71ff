import { Text } from 'ink';
import type { ReactElement } from 'react';
import { version } from '../../package.json';
import { Logo } from '../ui/logo';
import { Centred, Page, useRoom } from '../ui/page';
import { Panel, panelInset, Paragraph, Row } from '../ui/panel';
import { useList } from '../ui/scene';

const sections = [
  {
    title: `Version ${version}`,
    text: '2048 and sliding puzzles, with a coach. Made by the Slidekick maintainers with Ink and React, and free under the MIT licence. Your games stay on this computer.',
  },
  {
    title: 'Credit',
    text: "We follow the rules of Gabriele Cirulli's 2048, of cursed-2048 and of SpeedSlide. These works are not affiliated with us.",
  },
];

export function About(): ReactElement {
  const room = useRoom();
  useList([]);
  const width = Math.min(room.columns, 100) >> 1;
  return (
    <Page title="About" note={`${version} · MIT licence`} keys={['Esc back', 'q quit']}>
      <Centred gap={1}>
        <Logo word="Slidekick" room={{ ...room, rows: room.rows / 4 }} />
        {room.columns >= 70 && room.rows >= 14 ? (
          <Row>
            {sections.map(({ title, text }) => (
              <Panel key={title} title={title} width={width} height={9}>
                <Text> </Text>
                <Paragraph text={text} width={width - panelInset} />
              </Panel>
            ))}
          </Row>
        ) : (
          <Paragraph
            text={`Made by the Slidekick maintainers. ${sections[1].text}`}
            width={room.columns - 2}
          />
        )}
      </Centred>
    </Page>
  );
}
