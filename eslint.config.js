import js from "@eslint/js";
import globals from "globals";

// Declared by gl.js and audio.js. web/globals.d.ts has their types.
const borrowed = ["canvas", "gl", "GL", "importObject", "plugins", "audio_context", "playbacks", "sounds", "audio_init", "audio_add_buffer", "audio_source_stop", "register_plugins", "into_sapp_keycode"];

export default [
  { ignores: ["dist", "target", "test-results", "tests/bench/sites"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(borrowed.map((name) => [name, "readonly"])),
        sound_key_next: "writable",
        wasm_exports: "writable",
        wasm_memory: "writable",
      },
    },
  },
  // Tests run in Node, and send functions to run in the page.
  { files: ["tests/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
