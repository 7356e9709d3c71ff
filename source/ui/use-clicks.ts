import type { DOMElement } from 'ink';
import { type RefObject, useContext, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Point } from '../terminal/keys';
import { StageContext, useStage } from './stage';

function cornerOf(node: DOMElement | null | undefined): Point {
  if (!node?.yogaNode) return { x: 0, y: 0 };
  const outer = cornerOf(node.parentNode);
  return { x: outer.x + node.yogaNode.getComputedLeft(), y: outer.y + node.yogaNode.getComputedTop() };
}

/**
 * Makes a box take clicks; `targetAt` names what lies at a point within it. The terminal reports the mouse only
 * while there is such a box, so that text can be selected everywhere else.
 */
export function useClicks(
  targetAt: ((point: Point) => number | undefined) | undefined,
  { isEvenWithMouseOff = false, isHoverable = false } = {},
): RefObject<DOMElement | null> {
  const box = useRef<DOMElement>(null);
  const stage = useContext(StageContext);
  const isWanted =
    targetAt !== undefined &&
    stage?.services.isSpoken === false &&
    (stage.settings.mouse || isEvenWithMouseOff);
  const hitTests = isWanted ? stage.input.hitTests : undefined;
  const terminal = stage?.services.terminal;

  const hitTest = useEffectEvent((point: Point) => {
    const corner = cornerOf(box.current);
    const [x, y] = [point.x - corner.x, point.y - corner.y];
    const { width = 0, height = 0 } = box.current?.yogaNode?.getComputedLayout() ?? {};
    return x >= 0 && y >= 0 && x < width && y < height ? targetAt?.({ x, y }) : undefined;
  });

  useLayoutEffect(() => {
    if (!hitTests) return undefined;
    const test = (point: Point): number | undefined => hitTest(point);
    hitTests.add(test);
    terminal?.setMouse(true);
    return () => {
      hitTests.delete(test);
      terminal?.setMouse(hitTests.size > 0);
    };
  }, [hitTests, terminal]);

  useLayoutEffect(() => {
    if (!hitTests || !isHoverable) return undefined;
    terminal?.setHover(true);
    return () => terminal?.setHover(false);
  }, [hitTests, isHoverable, terminal]);

  return box;
}

/** Has the wheel reported as itself. Some terminals cannot otherwise be kept from sending it as arrow keys. */
export function useWheelReports(): void {
  useClicks(() => undefined, { isEvenWithMouseOff: useStage().services.terminal.needsMouseForWheel });
}
