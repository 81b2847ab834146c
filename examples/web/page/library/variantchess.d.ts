// The module that Emscripten generates. Pointers are numbers, and 64-bit arguments are bigints.
export default function load(): Promise<{
  HEAPU8: Uint8Array;
  _malloc(bytes: number): number;
  _free(pointer: number): void;
  [name: `_vc_${string}`]: (...values: (number | bigint)[]) => number;
}>;
