import type { ReactElement } from 'react';
import { version } from '../../package.json';
import { Logo } from '../ui/logo';
import { Centred, Page, useRoom } from '../ui/page';
import { Panel, Paragraph, Row } from '../ui/panel';
import { useList } from '../ui/scene';

const credit =
  "We follow the rules of Gabriele Cirulli's 2048, of cursed-2048 and of SpeedSlide. These works are not affiliated with us.";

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
            <Panel title={`Version ${version}`} width={width} paddingY={1}>
              <Paragraph text="2048 and sliding puzzles, with a coach. Made by the Slidekick maintainers with Ink and React, and free under the MIT licence. Your games stay on this computer." />
            </Panel>
            <Panel title="Credit" width={width} paddingY={1}>
              <Paragraph text={credit} />
            </Panel>
          </Row>
        ) : (
          <Paragraph text={`Made by the Slidekick maintainers. ${credit}`} />
        )}
      </Centred>
    </Page>
  );
}
