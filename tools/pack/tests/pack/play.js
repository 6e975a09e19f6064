// `node play.js FOLDER INDEX EXPORT...` calls each export, and prints its result and the parts that it took.
// As in the game, a call that lacks a part gives up, and is made again once the part has been spliced in.

import { readFileSync } from "node:fs";
import { splice } from "../../../../web/splice.js";

const [folder, index, ...calls] = process.argv.slice(2);
const nameOf = (part) => `part-${part.names.join("_")}.wasm`;
const read = (name) => new Uint8Array(readFileSync(`${folder}/${name}`));

let absent = JSON.parse(index);
let wanted = [];
let bytes = read("sideshow.wasm");
let program;
const inMemory = new Set();

function has_part(address) {
  wanted = absent.filter((part) => part.addresses.includes(address));
  return wanted.length === 0;
}

function install(parts) {
  const files = parts.map((part) => read(nameOf(part)));
  if (files.some((file, at) => file.length !== parts[at].bytes)) throw new Error("The index has a wrong size.");
  const spliced = splice(bytes, files, inMemory);
  const env = { has_part, memory: new WebAssembly.Memory({ initial: 32 }) };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(spliced.bytes), { env });
  if (program) new Uint8Array(exports.memory.buffer).set(new Uint8Array(program.memory.buffer));
  for (const [address, run] of spliced.data) new Uint8Array(exports.memory.buffer).set(run, address);
  for (const [address] of spliced.data) inMemory.add(address);
  [bytes, program] = [spliced.bytes, exports];
  absent = absent.filter((part) => !parts.includes(part));
}

install([]);
for (const name of calls) {
  const taken = [];
  let result = program[name](7);
  while (wanted.length > 0) {
    taken.push(...wanted.map(nameOf).sort());
    install(wanted);
    result = program[name](7);
  }
  console.log(result, ...taken);
}
