import js from "@eslint/js";
import globals from "globals";

// Declared by gl.js and audio.js. web/globals.d.ts has their types.
const borrowed = ["canvas", "gl", "GL", "importObject", "plugins", "playbacks", "sounds", "audio_add_buffer", "audio_source_stop", "audio_play_buffer", "audio_playback_stop", "recycle_playback", "register_plugins", "into_sapp_keycode"];

// Declared by the scripts in web/inline.
const inline = ["say", "showCard", "pageWords", "fetchPageWords", "packHashes", "browserLanguage", "openingLanguage", "whenPageSpeaks", "webGlContext"];

// The site runs in Safari 15.4, Chrome 96 and Firefox 102. tsconfig.json keeps out the language's newer built-ins.
const tooNew = {
  globals: ["structuredClone", "CompressionStream", "DecompressionStream", "requestIdleCallback", "scheduler"],
  properties: [
    { object: "AbortSignal" },
    { object: "Response", property: "json" },
    { object: "URL", property: "canParse" },
    { object: "URL", property: "parse" },
    ...["throwIfAborted", "roundRect", "checkVisibility", "showPicker", "userActivation"].map((property) => ({ property })),
  ],
  syntax: ["StaticBlock", "Literal[regex.pattern=/\\(\\?<[=!]/]"],
};

// Only what is for developers may be written in place: a plain Error, or a message for the console.
const words = "/^[A-Z][a-z']* [a-zA-Z]/";
const sentence = {
  selector: `:matches(Literal[value=${words}], TemplateElement[value.raw=${words}]):not(NewExpression[callee.name=Error] *, CallExpression[callee.object.name=console] *)`,
  message: "Words for the player belong in assets/lang/en.po, and are reached with say().",
};

export default [
  { ignores: ["dist", "target", "test-results", "tests/bench/sites", "tools/pack/target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    rules: {
      "no-restricted-globals": ["error", ...tooNew.globals],
      "no-restricted-properties": ["error", ...tooNew.properties],
      "no-restricted-syntax": ["error", ...tooNew.syntax, sentence],
    },
    languageOptions: {
      ecmaVersion: 2022,
      globals: {
        ...globals.browser,
        ...Object.fromEntries([...borrowed, ...inline].map((name) => [name, "readonly"])),
        audio_context: "writable",
        playback_key_next: "writable",
        sound_key_next: "writable",
        wasm_exports: "writable",
        wasm_memory: "writable",
      },
    },
  },
  // These must run in a browser that is too old for the rest.
  {
    files: ["web/inline/**"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { Promise: "readonly" } },
    rules: { "no-var": "off", "no-redeclare": ["error", { builtinGlobals: false }] },
  },
  // Tests run in Node, and send functions to run in the page.
  { files: ["tests/**", "tools/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
