// What miniquad's gl.js, and the builder, put in scope before these modules.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  take_input(): void;
  // The rest are miniquad's. Positions are in the canvas's own pixels.
  frame(): void;
  file_loaded(id: number): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  key_down(key: number, modifiers: number, isRepeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(character: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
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
declare var FS: { unique_id: number; loaded_files: (Uint8Array | null)[] };
declare var gameAsset: (path: string, base64: string) => void;
declare var gamePart: (base64: string) => void;
declare function into_sapp_keycode(code: string): number | undefined;
declare const STORAGE_NAME: string;
declare const TEXTS: Record<string, Record<string, string>>;
