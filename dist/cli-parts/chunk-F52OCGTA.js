import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
import {
  Decoder,
  LIMITS,
  PAST_LIMIT,
  PlanReader,
  refusedReading
} from "./chunk-PQRECXSB.js";
import {
  UserError,
  figure,
  messageOf,
  quoted
} from "./chunk-CVTCWIDW.js";

// src/render/printable.ts
var INVISIBLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Surrogate}\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;
var SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "	": "\\t" };
function printable(text) {
  const escape = (character) => SHORT_ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(INVISIBLE, escape).replaceAll("##[", "## [");
}
function withoutCommands(lines) {
  return lines.replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}
function printableLines(text) {
  return withoutCommands(text.split("\n").map(printable).join("\n"));
}
function isWebUrl(url) {
  return url !== void 0 && /^https?:\/\/[^\s]+$/.test(url);
}

// src/cli/terminal.ts
var QUIET_AT_FIRST = 1e3;
var REDRAW = 100;
var NEW_LINE = 5e3;
var CLEAR_LINE = "\r\x1B[K";
function tell({ stderr }, message) {
  stderr.write(`${stderr.isTTY ? CLEAR_LINE : ""}${printableLines(message)}
`);
}
function wantsColour({ stdout, env }) {
  if (env.NO_COLOR) return false;
  return env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY && env.TERM !== "dumb";
}
function progress({ stderr }, verb, quietFor = QUIET_AT_FIRST) {
  let next = performance.now() + quietFor;
  let isShown = false;
  return (done, total) => {
    const now = performance.now();
    const text = `${verb} ${figure(done)} of ${figure(total)}`;
    if (done === total && isShown) stderr.write(stderr.isTTY ? CLEAR_LINE : `${text}
`);
    else if (now >= next && done < total) {
      stderr.write(stderr.isTTY ? CLEAR_LINE + text : `${text}
`);
      next = now + (stderr.isTTY ? REDRAW : NEW_LINE);
      isShown = true;
    }
  };
}

// src/files/disk.ts
import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  statSync
} from "node:fs";
import { sep } from "node:path";
var NEVER_ENTERED = /* @__PURE__ */ new Set([".git", ".terraform", "node_modules"]);
var REASONS = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such file or folder",
  EACCES: "permission is denied",
  EISDIR: "it is a folder"
};
var chunk = Buffer.allocUnsafe(64 * 1024);
function reasonOf(error) {
  return REASONS[error.code ?? ""] ?? messageOf(error);
}
function withPath(path, work) {
  try {
    return work(path);
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`Cannot read ${quoted(path)}: ${reasonOf(error)}. Check the path.`);
  }
}
function filesIn(folder, above = []) {
  const real = withPath(folder, (path) => realpathSync(path));
  if (above.includes(real)) return [];
  const entries = withPath(folder, (path) => readdirSync(path, { withFileTypes: true }));
  return entries.flatMap((entry) => {
    const path = folder + sep + entry.name;
    const kind = entry.isSymbolicLink() ? statOf(path) ?? entry : entry;
    if (!kind.isDirectory()) return kind.isFile() || kind.isSymbolicLink() ? [entry.name] : [];
    return NEVER_ENTERED.has(entry.name) ? [] : filesIn(path, [...above, real]).map((file) => `${entry.name}/${file}`);
  });
}
function statOf(path) {
  try {
    return statSync(path);
  } catch {
    return void 0;
  }
}
function readFile(path) {
  let file;
  try {
    file = openSync(path, "r");
    if (fstatSync(file).size > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file);
    const reader = new PlanReader();
    for (let size; !reader.isDone && (size = readSync(file, chunk)) > 0; )
      reader.write(chunk.subarray(0, size));
    return reader.end();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    return refusedReading(`It cannot be read: ${reasonOf(error)}.`);
  } finally {
    if (file !== void 0) closeSync(file);
  }
}
function readText(path) {
  return decoded(withPath(path, (file) => readFileSync(file === "-" ? 0 : file)));
}
function decoded(bytes) {
  const decoder = new Decoder();
  let text = "";
  decoder.write(bytes, (part) => text += part);
  return (text + decoder.end()).replace(/^\uFEFF/, "");
}

export {
  reasonOf,
  withPath,
  filesIn,
  statOf,
  readFile,
  readText,
  printable,
  withoutCommands,
  printableLines,
  isWebUrl,
  tell,
  wantsColour,
  progress
};
