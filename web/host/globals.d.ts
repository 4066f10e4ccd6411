// What miniquad's gl.js, and the builder, put in scope before these modules.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  allocate_vec_u8(length: number): number;
  resize(width: number, height: number): void;
  frame(): void;
}

interface UnpackerExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  new_stream(): number;
  unpack(stream: number, length: number): number;
}

declare var gl: WebGL2RenderingContext | null;
declare var importObject: { env: Record<string, (...values: number[]) => unknown> };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
declare var gameStarts: (unpacker: number[], parts: number) => void;
declare var gamePart: (base64: string) => void;
declare const TEXTS: Record<string, Record<string, string>>;
