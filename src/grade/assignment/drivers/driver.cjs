// Loads a student's JavaScript and calls its functions. calling/channel.rs has the protocol.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const util = require("util");
const vm = require("vm");

const [answers, source, , ...calls] = process.argv.slice(2);
const channel = fs.openSync(answers, "a");
const exit = process.exit.bind(process);
const DEEPEST = 3;

/** What `process.exit` throws, so that a demonstration cannot end the driver. */
class Exit extends Error {}

/** @param {Record<string, unknown>} fields */
function send(fields) {
  fs.writeSync(channel, `${JSON.stringify(fields)}\n`);
}

/**
 * Node queues what a full pipe does not take, and a call's output must come before the next call's.
 * @param {string | Uint8Array} text
 */
function print(text) {
  let rest = Buffer.from(text);
  while (rest.length > 0) {
    try {
      rest = rest.subarray(fs.writeSync(1, rest));
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EAGAIN") throw error;
    }
  }
  return true;
}

/**
 * @param {any} value
 * @returns {boolean}
 */
function isSequence(value) {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/**
 * @param {any} value
 * @param {number} depth
 * @returns {unknown} The value as JSON has it.
 */
function plain(value, depth = DEEPEST) {
  if (typeof value === "bigint") return Number(value);
  if (value === null || Number.isFinite(value) || ["string", "boolean"].includes(typeof value)) return value;
  if (isSequence(value) && depth > 0) return Array.from(value, (item) => plain(item, depth - 1));
  return { other: util.inspect(value).slice(0, 200) };
}

/**
 * @param {any} error
 * @returns {Record<string, unknown>} Its words, and the last of the student's lines that led to it.
 */
function fault(error) {
  const line = parseInt(String(error?.stack).split(`${source}:`)[1], 10);
  return { message: String(error), ...(line > 0 && { file: source, line }) };
}

/**
 * @param {string} name
 * @returns {any} What the student's file gives that name, if anything.
 */
function named(name) {
  try {
    return vm.runInThisContext(name);
  } catch {
    return /** @type {any} */ (globalThis).module.exports?.[name];
  }
}

/**
 * @param {string} name
 * @returns {((size: number) => any) | undefined} The function, or else the method of a new `Solution`.
 */
function find(name) {
  if (typeof named(name) === "function") return named(name);
  const Solution = named("Solution");
  const solution = typeof Solution === "function" ? new Solution() : undefined;
  return solution?.[name]?.bind(solution);
}

/** @returns {boolean} Whether there is anything to call. An error in a demonstration does no harm. */
function load() {
  const exports = {};
  const [__filename, __dirname] = [source, path.dirname(source)];
  Object.assign(globalThis, { require: createRequire(source), module: { exports }, exports, __filename, __dirname });
  process.stdout.write = print;
  process.argv = [process.argv[0], source];
  process.exit = () => {
    throw new Exit("it called process.exit");
  };
  const code = fs.readFileSync(source, "utf8").replace(/^export (default )?(\{[^}]*\})?/gm, "");
  let script;
  try {
    script = new vm.Script(code, { filename: source });
    script.runInThisContext();
  } catch (error) {
    if (!script || !calls.some((call) => named(call.split(":")[0]) ?? named("Solution"))) {
      send({ end: script ? "error" : "syntax", ...fault(error) });
      return false;
    }
    if (!(error instanceof Exit)) send({ note: true, ...fault(error) });
  }
  send({ end: "returned" });
  return true;
}

/** @param {string} call */
function answer(call) {
  const [name, mode, size] = call.split(":");
  const callee = find(name);
  if (!callee) return send({ end: "undefined", message: name });
  const result = callee(Number(size));
  if (mode === "value") send({ answer: plain(result ?? null) });
  else if (mode !== "printed") {
    if (!isSequence(result)) return send({ end: "no-sequence", answer: plain(result) });
    for (const board of result) {
      send({ answer: plain(board) });
      if (mode === "first") break;
    }
  }
  return send({ end: "returned" });
}

for (const call of load() ? calls : []) {
  print("\x1e\x1dcall\x1e");
  try {
    answer(call);
  } catch (error) {
    send({ end: "error", ...fault(error) });
  }
}
exit(0);
