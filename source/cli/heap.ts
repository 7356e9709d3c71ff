/**
 * V8 lets the heap grow fourfold between full collections, and Ink's frames fill it with garbage. A tight heap saves
 * a quarter of the game's memory. V8 refuses stored bytecode while any flag differs from its default, though, so it
 * must be loose whenever code is loaded or a thread starts.
 */
export function setHeapTight(isTight: boolean): void {
  process.getBuiltinModule('node:v8').setFlagsFromString(`--heap-growing-percent=${isTight ? 40 : 0}`);
}
