import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Size } from '../../terminal/grid';
import { useStage } from '../stage';
import { Centred } from './centred';

export function TooSmall({
  needs,
  isGame = false,
}: {
  readonly needs: Size;
  readonly isGame?: boolean;
}): ReactElement {
  const { size, services } = useStage();
  return (
    <Centred>
      <Text bold wrap="truncate">{`Needs ${needs.columns}×${needs.rows + Number(services.isDebug)}`}</Text>
      {size.rows > 1 && <Text wrap="truncate">Enlarge the window.</Text>}
      {size.rows > 2 && isGame && <Text wrap="truncate">Your game is kept.</Text>}
      {size.rows > 3 && (
        <Text dimColor wrap="truncate">
          Esc menu · q quit
        </Text>
      )}
    </Centred>
  );
}
