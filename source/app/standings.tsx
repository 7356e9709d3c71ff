import { type ReactElement, useState } from 'react';
import { outcomeOf } from '../engine/challenge';
import { formatCode } from '../engine/code';
import type { Friend } from '../engine/friends';
import type { Recording } from '../engine/recording';
import { summarize } from '../engine/scores';
import textWidth, { fitText } from '../terminal/characters';
import { MenuPanel } from '../ui/menu';
import { Centred, joinParts, Page, useRoom } from '../ui/page';
import { useList } from '../ui/scene';
import { type Destination, useStage } from '../ui/stage';
import { describeGame, formatResult, plural } from '../ui/wording';
import { doubtAbout } from './challenge';

// Everyone in a chat who has played a deal, with the player among them.

/** `mine` is the player's finished game on the friends' deal. */
type Deal = { readonly friends: readonly Friend[]; readonly mine?: Recording };

type Props = { readonly deals: readonly Deal[]; readonly here: Extract<Destination, { scene: 'standings' }> };

const bestFirst = (a: Friend, b: Friend): number =>
  ({ won: -1, drawn: 0, lost: 1 })[outcomeOf(a.recording, b.recording)];

/** A deal's heading and its table. Enter on a row takes on its `rival`, who for the heading and the player is the leader. */
function rowsOf({ friends, mine }: Deal, myName: string): { label: string; rival: Friend }[] {
  const me = mine && { recording: mine, name: 'You' };
  const myCode = mine && formatCode(mine);
  const others = friends.filter(
    ({ recording, name = myName }) => name !== myName || formatCode(recording) !== myCode,
  );
  const table = [me ?? [], others].flat().sort(bestFirst);
  const leader = table.find((player) => player !== me) ?? friends[0];
  const rows = table.map((player) => {
    const game = summarize(player.recording);
    const place = String(1 + table.findIndex((other) => bestFirst(other, player) === 0)).padStart(2);
    const note = game.status === 'playing' ? 'unfinished' : doubtAbout(player.recording);
    const result = `${fitText(player.name ?? 'A friend', 12)} ${formatResult(game).padStart(10)}`;
    const label = `${place} ${joinParts(result, plural(game.moves, 'move'), note)}`;
    return { label, rival: player === me ? leader : player };
  });
  const { setup } = (friends.find(({ recording }) => recording.setup.daily) ?? leader).recording;
  const heading = { label: describeGame(setup), rival: leader };
  return [heading, ...rows, ...(me ? [] : [{ label: '   You           not played yet', rival: leader }])];
}

export function Standings({ deals, here }: Props): ReactElement {
  const room = useRoom();
  const { name: myName } = useStage().settings;
  const [rows] = useState(() => deals.flatMap((deal) => rowsOf(deal, myName)));
  const cursor = useList(
    rows.map(({ rival }) => ({ scene: 'challenge', rival: rival.recording, name: rival.name, back: here })),
  );
  const width = Math.min(room.columns, Math.max(...rows.map(({ label }) => textWidth(label))) + 6);
  const labelOf = ({ label }: { label: string }): string =>
    room.columns < 50 ? label.split(' · ')[0] : label;
  const text = here.leftOut > 0 ? `Left out: ${plural(here.leftOut, 'line')} that cannot be played` : '';
  const keys = ['↑↓ choose', 'Enter play or compare', 'Esc menu', 'q quit'];
  return (
    <Page title="Standings" status={{ text, isQuiet: true }} keys={keys}>
      <Centred>
        <MenuPanel items={rows} height={room.rows - 2} {...{ width, labelOf, cursor }} />
      </Centred>
    </Page>
  );
}
