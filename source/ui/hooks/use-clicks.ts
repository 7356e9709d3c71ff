import type { DOMElement } from 'ink';
import { type RefObject, useContext, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Point } from '../../terminal/keys';
import { StageContext } from '../stage';

function cornerOf(node: DOMElement | null | undefined): Point {
  if (!node?.yogaNode) return { x: 0, y: 0 };
  const outer = cornerOf(node.parentNode);
  return { x: outer.x + node.yogaNode.getComputedLeft(), y: outer.y + node.yogaNode.getComputedTop() };
}

/**
 * Makes a box the place that takes clicks; `targetAt` names what lies at a point within it. The terminal reports
 * the mouse only while there is such a box, so that text can be selected everywhere else.
 */
export function useClicks(
  targetAt: ((point: Point) => number | undefined) | undefined,
): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  const stage = useContext(StageContext);
  const isWanted = targetAt !== undefined && stage?.settings.mouse === true && !stage.services.isSpoken;
  const input = isWanted ? stage.input : undefined;
  const terminal = stage?.services.terminal;

  const hitTest = useEffectEvent(({ x, y }: Point) => {
    const corner = cornerOf(box.current);
    return x >= corner.x && y >= corner.y ? targetAt?.({ x: x - corner.x, y: y - corner.y }) : undefined;
  });

  useLayoutEffect(() => {
    if (!input) return undefined;
    input.setHitTest((point) => hitTest(point));
    terminal?.setMouse(true);
    return () => {
      input.setHitTest(undefined);
      terminal?.setMouse(false);
    };
  }, [input, terminal]);

  return box;
}
