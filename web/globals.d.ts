// What the glue uses of miniquad's gl.js and quad-snd's audio.js, which are classic scripts.

type GameExports = {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  run_job(make: number, orderLength: number): number;
};

declare const canvas: HTMLCanvasElement;
declare const gl: WebGLRenderingContext;
declare const GL: { textures: (WebGLTexture | null)[] };
declare const importObject: { env: Record<string, (...values: number[]) => unknown> };
declare const plugins: unknown[];
declare let audio_context: AudioContext | undefined;
declare var wasm_exports: GameExports;
declare var wasm_memory: WebAssembly.Memory;
declare function register_plugins(plugins: unknown[]): void;
declare function into_sapp_keycode(code: string): number | undefined;
type Playback = { sound_key: number; playback_key: number; source: AudioBufferSourceNode; gain_node: GainNode; ended: () => void };
declare const playbacks: Playback[];
declare let playback_key_next: number;
declare function recycle_playback(): Playback;
declare function audio_play_buffer(sound: number, volume: number, isLooped: number): number;
declare function audio_playback_stop(playback: number): void;
declare function audio_source_stop(sound: number): void;
declare const sounds: Map<number, AudioBuffer>;
declare let sound_key_next: number;
declare function audio_add_buffer(start: number, length: number): number;
