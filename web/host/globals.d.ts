// What miniquad's gl.js, and the builder, put in scope before these modules.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  resize(width: number, height: number): void;
  frame(): void;
}

declare var gl: WebGL2RenderingContext | null;
declare var importObject: { env: Record<string, (...values: number[]) => unknown> };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare var startGame: (payload: string) => void;
declare const TEXTS: Record<string, Record<string, string>>;
