#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
import {
  sourcesAt,
  sourcesMatching,
  unitsFromSources,
  wordsOf
} from "./cli-parts/chunk-ZMMNBBVB.js";
import {
  filesIn,
  isWebUrl,
  printable,
  printableLines,
  progress,
  readText,
  reasonOf,
  statOf,
  tell,
  unicodeEscape,
  wantsColour,
  withoutCommands
} from "./cli-parts/chunk-2GAVIULH.js";
import {
  ELIDED,
  HIDDEN,
  LIMITS,
  NOT_COMPARABLE,
  PAST_LIMIT,
  SENSITIVE,
  SecretSet,
  UNKNOWN,
  WORST_FIRST,
  append,
  attributeName,
  compareText,
  countBy,
  countChanges,
  emptyPlan,
  forcesReplacement,
  groupBy,
  isDestructive,
  isOpaque,
  isReadable,
  kindOf,
  maxBy,
  mostCommon,
  orderInWords,
  readStream,
  remembered,
  sortedUnique,
  sum,
  unique,
  unquoted,
  verbOf,
  worstFirst
} from "./cli-parts/chunk-OLEN3HHP.js";
import {
  DEFAULTS,
  SEVERITIES
} from "./cli-parts/chunk-46NM4AH6.js";
import {
  addressGlob,
  anyOf,
  attributeGlob,
  pathGlob,
  textGlob
} from "./cli-parts/chunk-MMSATGZS.js";
import {
  UserError,
  agreeing,
  code,
  contrasted,
  counted,
  figure,
  fromMessage,
  joined,
  listed,
  messageOf,
  parseAddress,
  plainText,
  quoted,
  say,
  sharedEnds,
  shortened,
  strong
} from "./cli-parts/chunk-CVTCWIDW.js";
import {
  __commonJS,
  __toESM
} from "./cli-parts/chunk-YTX2EG5X.js";

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv = p.argv || [];
    var env = p.env || {};
    var isColorSupported = !(!!env.NO_COLOR || argv.includes("--no-color")) && (!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env.TERM !== "dumb" || !!env.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string = "" + input, index = string.indexOf(close, open.length);
      return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close;
    };
    var replaceClose = (string, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string.indexOf(close, cursor);
      } while (~index);
      return result + string.substring(cursor);
    };
    var createColors = (enabled = isColorSupported) => {
      let f = enabled ? formatter : () => String;
      return {
        isColorSupported: enabled,
        reset: f("\x1B[0m", "\x1B[0m"),
        bold: f("\x1B[1m", "\x1B[22m", "\x1B[22m\x1B[1m"),
        dim: f("\x1B[2m", "\x1B[22m", "\x1B[22m\x1B[2m"),
        italic: f("\x1B[3m", "\x1B[23m"),
        underline: f("\x1B[4m", "\x1B[24m"),
        inverse: f("\x1B[7m", "\x1B[27m"),
        hidden: f("\x1B[8m", "\x1B[28m"),
        strikethrough: f("\x1B[9m", "\x1B[29m"),
        black: f("\x1B[30m", "\x1B[39m"),
        red: f("\x1B[31m", "\x1B[39m"),
        green: f("\x1B[32m", "\x1B[39m"),
        yellow: f("\x1B[33m", "\x1B[39m"),
        blue: f("\x1B[34m", "\x1B[39m"),
        magenta: f("\x1B[35m", "\x1B[39m"),
        cyan: f("\x1B[36m", "\x1B[39m"),
        white: f("\x1B[37m", "\x1B[39m"),
        gray: f("\x1B[90m", "\x1B[39m"),
        bgBlack: f("\x1B[40m", "\x1B[49m"),
        bgRed: f("\x1B[41m", "\x1B[49m"),
        bgGreen: f("\x1B[42m", "\x1B[49m"),
        bgYellow: f("\x1B[43m", "\x1B[49m"),
        bgBlue: f("\x1B[44m", "\x1B[49m"),
        bgMagenta: f("\x1B[45m", "\x1B[49m"),
        bgCyan: f("\x1B[46m", "\x1B[49m"),
        bgWhite: f("\x1B[47m", "\x1B[49m"),
        blackBright: f("\x1B[90m", "\x1B[39m"),
        redBright: f("\x1B[91m", "\x1B[39m"),
        greenBright: f("\x1B[92m", "\x1B[39m"),
        yellowBright: f("\x1B[93m", "\x1B[39m"),
        blueBright: f("\x1B[94m", "\x1B[39m"),
        magentaBright: f("\x1B[95m", "\x1B[39m"),
        cyanBright: f("\x1B[96m", "\x1B[39m"),
        whiteBright: f("\x1B[97m", "\x1B[39m"),
        bgBlackBright: f("\x1B[100m", "\x1B[49m"),
        bgRedBright: f("\x1B[101m", "\x1B[49m"),
        bgGreenBright: f("\x1B[102m", "\x1B[49m"),
        bgYellowBright: f("\x1B[103m", "\x1B[49m"),
        bgBlueBright: f("\x1B[104m", "\x1B[49m"),
        bgMagentaBright: f("\x1B[105m", "\x1B[49m"),
        bgCyanBright: f("\x1B[106m", "\x1B[49m"),
        bgWhiteBright: f("\x1B[107m", "\x1B[49m")
      };
    };
    module.exports = createColors();
    module.exports.createColors = createColors;
  }
});

// src/cli/main.ts
import { fileURLToPath } from "node:url";

// src/cli/changes-command.ts
import { readdirSync } from "node:fs";

// src/model/cause.ts
function isUnitsOwn(cause) {
  return cause.startsWith("unit-") || cause === "drift-detected";
}
function editsUnit(cause) {
  return cause === "unit-changed" || cause === "unit-drifted-and-changed";
}
function expectedAction(cause) {
  if (cause === "unit-added" || cause === "account-added") return "create";
  return cause === "unit-deleted" ? "delete" : void 0;
}

// src/causes/classify.ts
var PIPELINE_CONFIG = /^(?:\.gruntwork\/|\.mise\.toml$|(?:.*\/)?\.?planstack\.ya?ml$)/;
var UNIT_FILE = /\.(?:tf|tofu|tfvars)(?:\.json)?$|\/\.terraform\.lock\.hcl$/;
var SOURCE_FILE = /\.(?:tf|tofu)(?:\.json)?$/;
var ACCOUNT_CAUSES = {
  added: "account-requested",
  modified: "account-changed",
  removed: "account-deleted"
};
var ORDER = [
  "account-added",
  "envcommon-changed",
  "account-requested",
  "account-changed",
  "account-deleted",
  "drift-detected",
  "unit-drifted-and-changed",
  "unit-added",
  "unit-changed",
  "unit-deleted",
  "hcl-changed",
  "shared-module-changed",
  "file-changed"
];
function directoryOf(path) {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}
function baseNameOf(path) {
  return path.slice(path.lastIndexOf("/") + 1);
}
function classify(files, settings, estate) {
  const ignored = settings.ignore.map(pathGlob);
  const touches = files.flatMap(touchesOf).filter(({ path }) => !ignored.some((matches) => matches(path)));
  const declared = new Set(touches.filter(isUnitDeclaration).map(({ path }) => directoryOf(path)));
  const unitAround = (path) => {
    for (let directory = directoryOf(path); directory; directory = directoryOf(directory))
      if (declared.has(directory) || estate.isUnit(directory)) return directory;
    return !path.includes("/") && estate.isUnit("") ? "" : void 0;
  };
  const placeOf = (touch) => {
    const { path, status } = touch;
    const [top = ""] = path.split("/");
    const unit = unitAround(path);
    if (settings["account-factory"] && top !== path && !/^[._]/.test(top) && estate.isNewAccount(top))
      return ["account-added", top];
    if (PIPELINE_CONFIG.test(path)) return ["none", ""];
    if (/(?:^|\/)_envcommon\/.*\.hcl$/.test(path)) return ["envcommon-changed", path];
    if (/^_new-account-requests\/.*\.ya?ml$/.test(path)) return [ACCOUNT_CAUSES[status], path];
    if (unit !== void 0 && (isUnitDeclaration(touch) || UNIT_FILE.test(`/${path}`) || settings["any-unit-file"]))
      return ["unit", unit];
    if (path.endsWith(".hcl")) return ["hcl-changed", path];
    return SOURCE_FILE.test(path) ? ["shared-module-changed", directoryOf(path)] : ["file-changed", path];
  };
  const changes = [...groupBy(touches, (touch) => placeOf(touch).join("\n"))].flatMap(
    ([place, own]) => {
      const [kind, path = ""] = place.split("\n");
      const ownFiles = [...new Set(own.map((touch) => touch.file))];
      if (kind === "none") return [];
      return [
        { path, files: ownFiles, ...kind === "unit" ? unitChange(path, own, estate) : { cause: kind } }
      ];
    }
  );
  const deleted = new Set(
    changes.filter((change) => change.cause === "unit-deleted").map((change) => change.path)
  );
  for (const change of changes.filter(({ cause }) => cause === "unit-added")) {
    const origins = change.files.map(
      (file) => directoryOf(file.status === "renamed" ? file.previous_filename ?? "" : "")
    );
    change.renamedFrom = origins.find(
      (origin) => origin && (deleted.has(origin) || origins.every((other) => other === origin))
    );
  }
  return changes.sort(
    (a, b) => ORDER.indexOf(a.cause) - ORDER.indexOf(b.cause) || compareText(a.path, b.path)
  );
}
function touchesOf(file) {
  const { filename: path, status, previous_filename: previous } = file;
  if (status === "unchanged") return [];
  if (status === "renamed" && previous)
    return [
      { path: previous, status: "removed", file },
      { path, status: "added", file }
    ];
  return [
    {
      path,
      status: status === "added" || status === "copied" ? "added" : status === "removed" ? "removed" : "modified",
      file
    }
  ];
}
function isUnitDeclaration({ path }) {
  return /\/(?:terragrunt(?:\.values)?\.hcl|\.drift-history\.json)$/.test(path);
}
function unitChange(directory, touches, estate) {
  const own = touches.filter(({ path }) => directoryOf(path) === directory);
  const declaration = own.find(({ path }) => baseNameOf(path) === "terragrunt.hcl");
  const sources = own.filter(({ path }) => SOURCE_FILE.test(path));
  const is = (status) => declaration ? declaration.status === status : sources.length > 0 && sources.every((touch) => touch.status === status) && estate.isWholeSet(
    directory,
    status,
    sources.map(({ path }) => baseNameOf(path))
  );
  if (is("removed")) return { cause: "unit-deleted" };
  if (is("added")) return { cause: "unit-added" };
  if (!own.some(({ path }) => baseNameOf(path) === ".drift-history.json")) return { cause: "unit-changed" };
  return { cause: touches.length > 1 ? "unit-drifted-and-changed" : "drift-detected" };
}

// src/causes/causes.ts
var MODULE_FOLDER = /(?:^|\/)_?modules(?:\/|$)/;
var SHARED = ["envcommon-changed", "hcl-changed", "shared-module-changed", "file-changed"];
function causesOf(units, pullRequest, settings) {
  const unitsIn = unitsByDirectory(units, pullRequest.files);
  const changes = classify(pullRequest.files, settings, estateFromPlans(units, unitsIn, pullRequest));
  const ofUnit = /* @__PURE__ */ new Map();
  const unplanned = [];
  for (const change of changes.filter(({ cause }) => isUnitsOwn(cause))) {
    const own = unitsIn.get(change.path) ?? [];
    for (const unit of own) ofUnit.set(unit.name, change);
    if (own.length === 0) unplanned.push(change);
  }
  for (const change of changes.filter(({ cause }) => cause === "account-added")) {
    const inside = [...unitsIn].filter(([directory]) => `${directory}/`.startsWith(`${change.path}/`)).flatMap(([, own]) => own);
    for (const unit of inside) ofUnit.set(unit.name, change);
  }
  const shared = changes.filter(({ cause }) => SHARED.includes(cause)).slice(0, 200);
  for (const unit of shared.length ? units.filter(({ name }) => !ofUnit.has(name)) : []) {
    const words = new Set(
      [
        unit.name,
        ...unit.plan.changes.slice(0, 50).flatMap(({ address }) => parseAddress(address).modules)
      ].flatMap(wordsOf)
    );
    const best = maxBy(shared, (change) => accountsFor(change, unit, words));
    if (best) ofUnit.set(unit.name, best);
  }
  return { changes, ofUnit, unplanned };
}
function unitsByDirectory(units, files) {
  const directories = unique(
    files.flatMap((file) => [file.filename, file.previous_filename ?? ""].flatMap(ancestorsOf))
  );
  const bySuffix = /* @__PURE__ */ new Map();
  for (const directory of directories.filter((path) => !MODULE_FOLDER.test(path)))
    for (const suffix of suffixesOf(directory)) append(bySuffix, suffix, directory);
  const known2 = new Set(directories);
  const names = new Set(units.map((unit) => unit.name));
  const unitsIn = /* @__PURE__ */ new Map();
  for (const unit of units) {
    const exact = [unit.directory, unit.name].find((path) => path && known2.has(path));
    const isOwn = (directory) => !suffixesOf(directory).some((suffix) => suffix.length > unit.name.length && names.has(suffix));
    const matches = exact ? [exact] : (bySuffix.get(unit.name) ?? bySuffix.get(unit.directory ?? "") ?? []).filter(isOwn);
    if (matches.length === 1) append(unitsIn, matches[0] ?? "", unit);
  }
  return unitsIn;
}
function ancestorsOf(path) {
  const directory = directoryOf(path);
  return directory ? [directory, ...ancestorsOf(directory)] : [];
}
function suffixesOf(path) {
  return path.split("/").map((_, index, steps) => steps.slice(index).join("/"));
}
function estateFromPlans(units, unitsIn, { files, baseDirectories }) {
  const parents = new Set(units.map((unit) => directoryOf(unit.directory ?? unit.name)).filter(Boolean));
  const leavers = files.flatMap(
    (file) => file.status === "removed" ? file.filename : file.previous_filename ?? []
  );
  const gone = new Set(leavers.filter((path) => baseNameOf(path) === "main.tf").map(directoryOf));
  const wasUnit = (directory) => gone.has(directory) && !MODULE_FOLDER.test(directory) && suffixesOf(directoryOf(directory)).some((parent) => parents.has(parent));
  return {
    isUnit: (directory) => unitsIn.has(directory) || wasUnit(directory),
    isWholeSet: (directory, status) => (unitsIn.get(directory) ?? []).every(({ plan: { changes, stateSize } }) => {
      const own = changes.filter(({ action }) => action !== "read");
      if (status === "added")
        return !stateSize && own.length > 0 && own.every(({ action }) => action === "create");
      const isAll = stateSize === void 0 ? gone.has(directory) : own.length >= stateSize;
      return isAll && own.every(({ action }) => action === "delete");
    }),
    isNewAccount: remembered((top) => !baseDirectories?.includes(top) && isAllAdded(files, top))
  };
}
function isAllAdded(files, top) {
  const isInside = (path) => path?.startsWith(`${top}/`) ?? false;
  return files.every(
    (file) => !isInside(file.previous_filename) && (!isInside(file.filename) || file.status === "added" || file.status === "renamed")
  );
}
function accountsFor({ cause, path }, unit, words) {
  const directory = cause === "shared-module-changed" ? path : directoryOf(path);
  const isAbove = suffixesOf(directory).some(
    (suffix) => suffix && `${unit.directory ?? unit.name}/`.startsWith(`${suffix}/`)
  );
  const stem = wordsOf(baseNameOf(path).replace(/\.\w+$/, ""));
  const isNamed = stem.length > 0 && stem.every((word) => words.has(word));
  const isElsewhere = cause === "hcl-changed" && directory.includes("/") && !isAbove;
  if (isElsewhere) return -Infinity;
  const rank = cause === "hcl-changed" && directory && !isAbove ? 0.5 : SHARED.length - SHARED.indexOf(cause);
  return (isNamed ? 200 : 0) + (isAbove && cause !== "file-changed" ? 100 + directory.length / 100 : 0) + rank;
}

// src/causes/changed-files.ts
var STATUSES = {
  A: "added",
  D: "removed",
  M: "modified",
  T: "changed",
  R: "renamed",
  C: "copied",
  U: "modified"
};
var EXPECTED = 'Expected `[{"filename", "status"}]` as GitHub gives it, or the output of `git diff --name-status`.';
function parseChangedFiles(text, source) {
  const content = text.trim();
  if (content.startsWith("[")) return fromJson(content, source);
  return content.split(/\r?\n/).flatMap((line, index) => {
    if (line.trim() === "") return [];
    const [code2 = "", first, second] = line.trim().split(line.includes("	") ? "	" : / +/).map(unquotedPath);
    const status = /^[A-Z]\d*$/.test(code2) ? STATUSES[code2[0] ?? ""] : void 0;
    if (!status || !first)
      throw new UserError(`${source}, line ${index + 1}: this is not a changed file. ${EXPECTED}`);
    return [second ? { filename: second, status, previous_filename: first } : { filename: first, status }];
  });
}
function fromJson(content, source) {
  let entries;
  try {
    entries = JSON.parse(`[${content.replace(/\}\s*\]\s*\[\s*\{/g, "}],[{")}]`).flat(2);
  } catch {
    throw new UserError(`${source}: this is not valid JSON. ${EXPECTED}`);
  }
  const bad = entries.findIndex(
    (entry) => typeof entry?.filename !== "string" || typeof entry.status !== "string"
  );
  if (bad >= 0)
    throw new UserError(`${source}: entry ${bad + 1} has no \`filename\` or no \`status\`. ${EXPECTED}`);
  return entries;
}
function unquotedPath(path) {
  if (!path.startsWith('"')) return path;
  const bytes = (run) => new TextDecoder().decode(Uint8Array.from(run.slice(1).split("\\"), (octal) => parseInt(octal, 8)));
  return path.slice(1, -1).replace(
    /((?:\\[0-7]{3})+)|\\(.)/g,
    (_, run, escaped2) => run ? bytes(run) : { t: "	", n: "\n" }[escaped2] ?? escaped2
  );
}

// src/causes/commands.ts
var PIPELINES_NAMES = {
  "account-added": "AccountsAdded",
  "envcommon-changed": "EnvCommonChanged",
  "account-requested": "AccountsRequested",
  "account-changed": "AccountsChanged",
  "account-deleted": "AccountsDeleted",
  "drift-detected": "DriftDetected",
  "unit-drifted-and-changed": "ModuleDriftedAndChanged",
  "unit-added": "ModuleAdded",
  "unit-changed": "ModuleChanged",
  "unit-deleted": "ModuleDeleted",
  "hcl-changed": "HCLChanged",
  "shared-module-changed": null,
  "file-changed": "FileChanged"
};
function requestOf({ cause, path, files }) {
  const request = {
    type: cause,
    pipelinesName: PIPELINES_NAMES[cause],
    path,
    files: files.map((file) => file.filename)
  };
  const runs = (workingDirectory, prefix, note) => ({
    ...request,
    workingDirectory: workingDirectory || ".",
    onPullRequest: `terragrunt ${prefix}${cause === "unit-deleted" ? "plan -destroy" : "plan"}`,
    onMerge: `terragrunt ${prefix}${cause === "unit-deleted" ? "destroy" : "apply"}`,
    note
  });
  const runsNothing = (note) => ({
    ...request,
    workingDirectory: ".",
    onPullRequest: null,
    onMerge: null,
    note
  });
  switch (cause) {
    case "account-added":
      return runs(path, "run --all ", "It must be alone in its pull request.");
    case "envcommon-changed":
      return runs(
        "",
        `run --all --units-that-include=${shellWord(path)} `,
        `Terragrunt 1.0 deprecates this flag for --filter=${shellWord(`reading=${path}`)}.`
      );
    case "hcl-changed": {
      const directory = directoryOf(path) || ".";
      return runs(
        "",
        `run --all --queue-include-dir=${shellWord(directory)} --queue-include-dir=${shellWord(`${directory}/**`)} `
      );
    }
    case "file-changed":
      return runs("", `run --all --queue-include-units-reading=${shellWord(path)} `);
    case "shared-module-changed":
      return runsNothing("Plan each unit that uses this module.");
    case "account-requested":
    case "account-changed":
    case "account-deleted":
      return runsNothing("It asks for an account workflow, not a plan.");
    case "unit-deleted":
      return runs(path, "", "Run it in a checkout of the base branch, where the unit still is.");
    default:
      return runs(path, "");
  }
}
function shellWord(text) {
  return /^[\w./@+=:,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

// src/render/json.ts
function renderJson(report) {
  return `${inertJson(JSON.stringify(report, void 0, 2), /(?<=##)\[|[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g)}
`;
}
function inertJson(json, special) {
  return json.replace(special, unicodeEscape);
}

// src/cli/output.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { readFileSync, writeFileSync } from "node:fs";

// src/render/html.ts
var DATA_ELEMENT_ID = "planstack-data";
function renderHtml(report, shell, origin = {}) {
  const data = { report, origin };
  const script = `<script type="application/json" id="${DATA_ELEMENT_ID}">${inertJson(JSON.stringify(data), /[<>&\u2028\u2029]|(?<=##)\[/g)}</script>`;
  return shell.replace("<body>", (body) => body + script);
}

// node_modules/markdown-table/index.js
function defaultStringLength(value) {
  return value.length;
}
function markdownTable(table2, options) {
  const settings = options || {};
  const align = (settings.align || []).concat();
  const stringLength = settings.stringLength || defaultStringLength;
  const alignments = [];
  const cellMatrix = [];
  const sizeMatrix = [];
  const longestCellByColumn = [];
  let mostCellsPerRow = 0;
  let rowIndex = -1;
  while (++rowIndex < table2.length) {
    const row2 = [];
    const sizes2 = [];
    let columnIndex2 = -1;
    if (table2[rowIndex].length > mostCellsPerRow) {
      mostCellsPerRow = table2[rowIndex].length;
    }
    while (++columnIndex2 < table2[rowIndex].length) {
      const cell = serialize(table2[rowIndex][columnIndex2]);
      if (settings.alignDelimiters !== false) {
        const size = stringLength(cell);
        sizes2[columnIndex2] = size;
        if (longestCellByColumn[columnIndex2] === void 0 || size > longestCellByColumn[columnIndex2]) {
          longestCellByColumn[columnIndex2] = size;
        }
      }
      row2.push(cell);
    }
    cellMatrix[rowIndex] = row2;
    sizeMatrix[rowIndex] = sizes2;
  }
  let columnIndex = -1;
  if (typeof align === "object" && "length" in align) {
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = toAlignment(align[columnIndex]);
    }
  } else {
    const code2 = toAlignment(align);
    while (++columnIndex < mostCellsPerRow) {
      alignments[columnIndex] = code2;
    }
  }
  columnIndex = -1;
  const row = [];
  const sizes = [];
  while (++columnIndex < mostCellsPerRow) {
    const code2 = alignments[columnIndex];
    let before = "";
    let after = "";
    if (code2 === 99) {
      before = ":";
      after = ":";
    } else if (code2 === 108) {
      before = ":";
    } else if (code2 === 114) {
      after = ":";
    }
    let size = settings.alignDelimiters === false ? 1 : Math.max(
      1,
      longestCellByColumn[columnIndex] - before.length - after.length
    );
    const cell = before + "-".repeat(size) + after;
    if (settings.alignDelimiters !== false) {
      size = before.length + size + after.length;
      if (size > longestCellByColumn[columnIndex]) {
        longestCellByColumn[columnIndex] = size;
      }
      sizes[columnIndex] = size;
    }
    row[columnIndex] = cell;
  }
  cellMatrix.splice(1, 0, row);
  sizeMatrix.splice(1, 0, sizes);
  rowIndex = -1;
  const lines = [];
  while (++rowIndex < cellMatrix.length) {
    const row2 = cellMatrix[rowIndex];
    const sizes2 = sizeMatrix[rowIndex];
    const cellsInRow = settings.fillRows === false ? Math.max(1, cellMatrix[rowIndex === 1 ? 0 : rowIndex].length) : mostCellsPerRow;
    columnIndex = -1;
    const line = [];
    while (++columnIndex < cellsInRow) {
      const cell = row2[columnIndex] || "";
      let before = "";
      let after = "";
      if (settings.alignDelimiters !== false) {
        const size = longestCellByColumn[columnIndex] - (sizes2[columnIndex] || 0);
        const code2 = alignments[columnIndex];
        if (code2 === 114) {
          before = " ".repeat(size);
        } else if (code2 === 99) {
          const half = size / 2;
          if (size % 2) {
            before = " ".repeat(half + 0.5);
            after = " ".repeat(half - 0.5);
          } else {
            before = " ".repeat(half);
            after = before;
          }
        } else {
          after = " ".repeat(size);
        }
      }
      if (settings.delimiterStart !== false && !columnIndex) {
        line.push("|");
      }
      if (settings.padding !== false && // Don’t add the opening space if we’re not aligning and the cell is
      // empty: there will be a closing space.
      !(settings.alignDelimiters === false && cell === "") && (settings.delimiterStart !== false || columnIndex)) {
        line.push(" ");
      }
      if (settings.alignDelimiters !== false) {
        line.push(before);
      }
      line.push(cell);
      if (settings.alignDelimiters !== false) {
        line.push(after);
      }
      if (settings.padding !== false) {
        line.push(" ");
      }
      if (settings.delimiterEnd !== false || columnIndex !== cellsInRow - 1) {
        line.push("|");
      }
    }
    lines.push(
      settings.delimiterEnd === false ? line.join("").replace(/ +$/, "") : line.join("")
    );
  }
  return lines.join("\n");
}
function serialize(value) {
  return value === null || value === void 0 ? "" : String(value);
}
function toAlignment(value) {
  const code2 = typeof value === "string" ? value.codePointAt(0) : 0;
  return code2 === 67 || code2 === 99 ? 99 : code2 === 76 || code2 === 108 ? 108 : code2 === 82 || code2 === 114 ? 114 : 0;
}

// src/render/blocks.ts
function paragraph(text) {
  return { kind: "paragraph", text };
}
function quiet(text) {
  return { kind: "paragraph", text, quiet: true };
}
function list(items) {
  return items.length ? [{ kind: "list", items }] : [];
}
function table(head, rows) {
  return rows.length ? [{ kind: "table", head: head.map((title) => [title].flat()), rows }] : [];
}
function fold(summary, blocks, open = false) {
  return blocks.length ? [{ kind: "fold", open, summary, blocks }] : [];
}

// src/render/detail.ts
var EVERYTHING = {
  rows: Infinity,
  names: 8,
  diffs: Infinity,
  consensus: Infinity,
  lines: Infinity,
  notable: Infinity,
  ordinary: Infinity,
  text: 2e3,
  links: "all",
  exhaustive: true
};
var READABLE = { ...EVERYTHING, names: 4, text: 300, exhaustive: false };
var SHEDDING = [
  { rows: 2e3, diffs: 500, consensus: 1e3, lines: 2e3, ordinary: 5e3 },
  { consensus: 100, lines: 400 },
  { consensus: 20, lines: 150 },
  { consensus: 0 },
  { rows: 400, diffs: 100, lines: 60, ordinary: 1e3, links: "notable" },
  { rows: 200, diffs: 25, lines: 30, ordinary: 300 },
  { rows: 100, diffs: 5, lines: 15 },
  { diffs: 0, ordinary: 0 },
  { rows: 40 },
  { links: "none" },
  { rows: 15, names: 2 },
  { rows: 5, notable: 1e3, text: 160 },
  { notable: 250 },
  { rows: 3, notable: 25, text: 80 },
  { rows: 1, names: 1, notable: 2, text: 30 }
];
function levelsFrom(most) {
  let level = most;
  return SHEDDING.map((step) => level = { ...level, ...step });
}

// src/render/markdown-text.ts
var ZERO_WIDTH_SPACE = "&#8203;";
function phraseAsMarkdown(phrase, place, longest) {
  const words = (text) => {
    const plain = printable(shortened(text, longest * 10));
    return withoutMentions(place === "html" ? entities(plain, /[&<>"]/g) : escaped(plain));
  };
  const piece = (own) => {
    if (typeof own === "string") return words(own);
    if ("strong" in own) return place === "html" ? `<b>${words(own.strong)}</b>` : `**${words(own.strong)}**`;
    const text = "code" in own ? codeSpan(printable(shortened(own.code, longest)), place) : words(own.link);
    if (!isWebUrl(own.url)) return text;
    const url = own.url.replace(/[()<>"'|\\`[\]]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    return place === "html" ? `<a href="${url}">${text}</a>` : `[${text}](${url})`;
  };
  return phrase.map(piece).reduce(
    (text, next) => text.endsWith("`") && next.startsWith("`") ? `${text} ${next}` : text + next,
    ""
  );
}
function backticksAround(text, fewest) {
  let length = fewest;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}
function codeSpan(text, place) {
  if (text.trim() === "") return "` `";
  if (place === "html") return `<code>${entities(text, /[&<>"]/g)}</code>`;
  if (place === "cell" && text.includes("\\|") || text.includes("`".repeat(20)))
    return `<code>${entities(text, /[!-/:-@[-`{-~]/g)}</code>`;
  const ticks = backticksAround(text, 1);
  const space = /^[` ]|[` ]$/.test(text) ? " " : "";
  return ticks + space + (place === "cell" ? text.replaceAll("|", "\\|") : text) + space + ticks;
}
function escaped(text) {
  return text.replace(/[\\`*_[\]<>&|~$]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}
function withoutMentions(text) {
  return text.replace(/@(?=\S)|(?<!&)#(?=\d)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function entities(text, special) {
  return text.replace(special, (character) => `&#${character.charCodeAt(0)};`);
}

// src/render/scene.ts
var Scene = class {
  constructor(report, detail) {
    this.report = report;
    this.detail = detail;
    this.byName = new Map(report.units.map((unit) => [unit.name, unit]));
    this.judged = new Set(report.families.flatMap((family) => family.judged ? family.units : []));
    this.loners = report.families.flatMap(
      ({ units }) => units.length === 1 ? units.flatMap((name) => this.byName.get(name) ?? []) : []
    );
    this.unreadable = report.units.filter((unit) => !isReadable(unit));
    this.seriousRisks = report.risks.filter((risk) => risk.severity !== "low");
    this.risky = new Set(this.seriousRisks.flatMap((risk) => risk.units));
  }
  report;
  detail;
  /** Units that were compared with enough peers for agreement to mean something. */
  judged;
  /** Changed units that had nothing to be compared with. */
  loners;
  unreadable;
  seriousRisks;
  /** The units that have a serious risk. */
  risky;
  byName;
  byGroup;
  isAnyJudged(names) {
    return names.some((name) => this.judged.has(name));
  }
  /** A unit's name, linked to its log. */
  unit(name) {
    return { code: name, url: this.detail.links === "none" ? void 0 : this.byName.get(name)?.url };
  }
  units(names, most = this.detail.names) {
    return listed(names, most, (name) => this.unit(name));
  }
  changesIn(group) {
    this.byGroup ??= groupBy(
      this.report.units.flatMap((unit) => unit.changes),
      (change) => change.group
    );
    return this.byGroup.get(group) ?? [];
  }
  /** The first items in words, and how many are left out. */
  some(items, inWords, most = this.detail.rows) {
    const shown = items.slice(0, most).map(inWords);
    return items.length > most ? [...shown, say`and ${items.length - most} more`] : shown;
  }
  /** The first items as rows, and a last row that counts the rest. */
  rows(items, noun, cellsOf) {
    const rows = items.slice(0, this.detail.rows).map(cellsOf);
    const blanks = (rows[0] ?? []).slice(1).map(() => []);
    return rows.length < items.length ? [...rows, [say`and ${counted(items.length - rows.length, `more ${noun}`)}`, ...blanks]] : rows;
  }
};

// src/render/sections/counts.ts
var KINDS = ["add", "change", "replace", "destroy"];
function fourFigures(counts) {
  return joined(
    KINDS.map((kind) => say`${strong(figure(counts[kind]))} to ${kind}`),
    " \xB7 "
  );
}
function countsInWords({ status, counts, changes, outputs, invocations }) {
  const figures2 = [
    ...KINDS.map((kind) => [counts[kind], kind]),
    [changes.filter((change) => change.action === "forget").length, "forget"],
    [changes.filter((change) => change.importing).length, "import"],
    [changes.filter((change) => change.movedFrom).length, "move"],
    [changes.filter((change) => change.action === "read").length, "read"],
    [invocations, "invoke"]
  ];
  const words = figures2.filter(([count]) => count).map(([count, verb]) => `${figure(count)} to ${verb}`);
  return words.join(", ") || (status === "changes" ? `${counted(outputs.length, "output")} to change` : "no changes");
}

// src/render/sections/notes.ts
var FIRST_NOTES = 10;
function unitsBy(units, thingsOf) {
  const holders = /* @__PURE__ */ new Map();
  for (const unit of units) for (const thing of unique(thingsOf(unit))) append(holders, thing, unit.name);
  return [...holders].sort(([, a], [, b]) => b.length - a.length);
}
function mostNotes({ detail }) {
  return detail.exhaustive ? Infinity : Math.min(FIRST_NOTES, detail.rows);
}
function caveats(scene) {
  const { units } = scene.report;
  const partial = unitsBy(units, (unit) => unit.partial);
  const noticed = units.filter((unit) => unit.notices.length);
  const noticeOf = ({ name, notices: [first = "", ...rest] }) => say`${scene.unit(name)}: ${fromMessage(first)}${rest.length ? ` And ${counted(rest.length, "more notice")}.` : ""}`;
  return list([
    ...scene.some(
      partial,
      ([why, names]) => say`${strong("Partial plan")} in ${scene.units(names, scene.detail.names * 3)}: ${why}`
    ),
    ...scene.some(noticed, noticeOf, mostNotes(scene))
  ]);
}
function differences(scene) {
  const { differences: all, groups: groups2, units } = scene.report;
  const inTable = new Set(groups2.filter((group) => !scene.isAnyJudged(group.units)).map((group) => group.key));
  const told = all.filter(
    ({ kind, identifier, group = "" }) => !identifier && !(kind === "too-few" && inTable.has(group))
  );
  const ofIds = all.filter(({ identifier }) => identifier);
  const titles = {
    cohort: "By cohort",
    split: "Split",
    "too-few": "Too few to judge",
    "not-comparable": "Not comparable"
  };
  const items = scene.some(
    told,
    ({ kind, detail }) => say`${strong(`${titles[kind]}:`)} ${detail}`,
    Math.min(scene.detail.rows, mostNotes(scene) * 2)
  );
  const coarsest = maxBy(ofIds, ({ cohorts = [] }) => -cohorts.length)?.cohorts?.filter(Boolean) ?? [];
  if (ofIds.length) {
    const attributes2 = listed(unique(ofIds.flatMap(({ identifier }) => identifier ?? [])), scene.detail.names);
    items.push(
      say`${strong("By cohort:")} ids and the like in ${attributes2} differ among ${listed(coarsest, scene.detail.names)}${ofIds.some(({ cohorts = [] }) => cohorts.length > coarsest.length + 1) ? ", or among smaller cohorts" : ""}`
    );
  }
  const loners = scene.loners.map((unit) => unit.name);
  if (loners.length && units.filter((unit) => unit.status === "changes").length > 1)
    items.push(
      say`${strong("No peers to compare:")} ${scene.units(loners)} ${agreeing(loners.length, "change")} what no other unit does, so read ${loners.length === 1 ? "its plan" : "their plans"} below`
    );
  return list(items);
}
function sideEffects(scene) {
  const units = scene.report.units.filter(isReadable);
  const line = (title, thingsOf) => {
    const where = (names) => names.length === units.length && names.length > 2 ? say`all ${names.length}` : scene.units(names);
    const things = scene.some(
      unitsBy(units, thingsOf),
      ([thing, names]) => say`${code(thing)} in ${where(names)}`,
      scene.detail.exhaustive ? Infinity : scene.detail.names
    );
    return things.length ? [say`${strong(`${title}:`)} ${joined(things, "; ")}`] : [];
  };
  const invoking = units.filter((unit) => unit.invocations).map((unit) => unit.name);
  return list([
    ...line("Drift", (unit) => unit.drift),
    ...line("Outputs removed", (unit) => unit.removedOutputs),
    ...line("Outputs changed", (unit) => unit.outputs.filter((name) => !unit.removedOutputs.includes(name))),
    ...invoking.length ? [say`${strong("Actions invoked")} by ${scene.units(invoking)}`] : []
  ]);
}
function totals(scene) {
  const { totals: counts, units, findings } = scene.report;
  const idle = units.filter((unit) => unit.status === "no-changes").length;
  if (!units.some((unit) => unit.status === "changes")) return [];
  const figures2 = paragraph(say`${fourFigures(counts)}${idle ? ` \xB7 ${counted(idle, "unit")} unchanged` : ""}`);
  const isAgreed = scene.judged.size > 0 && findings.length === 0 && scene.unreadable.length === 0;
  return isAgreed ? [figures2, quiet(["No plan stands out from its peers. That does not show that they are right."])] : [figures2];
}
function remarks(scene) {
  const { notices, ignored } = scene.report;
  const amounts = [
    ignored.changes && counted(ignored.changes, "change"),
    ignored.lines && counted(ignored.lines, "line")
  ].filter(Boolean);
  const ignoring = amounts.length ? [say`${code("ignore")} left ${amounts.join(" and ")} out of the comparison.`] : [];
  return [...scene.some(notices, fromMessage, mostNotes(scene)).map(paragraph), ...ignoring.map(quiet)];
}

// src/render/sections/appendix.ts
var OWN_CAUSES = {
  "unit-added": "added",
  "unit-changed": "edited",
  "unit-deleted": "deleted",
  "drift-detected": "for drift",
  "unit-drifted-and-changed": "edited after drift"
};
function errorBlocks({ detail }, unit) {
  const text = unit.errors.map(({ title, detail: more }) => `Error: ${title}${more && `
${more}`}`).join("\n\n");
  return text && detail.diffs ? [{ kind: "code", language: "text", text }] : [];
}
function errors(scene) {
  const failed = scene.unreadable.filter((unit) => unit.errors.length);
  const alike = [...groupBy(failed, (unit) => JSON.stringify(unit.errors)).values()].slice(
    0,
    scene.detail.diffs
  );
  const blocks = alike.flatMap((same2) => [
    paragraph(scene.units(same2.map((unit) => unit.name))),
    ...errorBlocks(scene, same2[0])
  ]);
  return fold(say`Errors in ${counted(failed.length, "unit")}`, blocks);
}
function blastRadiusInWords({ detail }, { blastRadius }) {
  const { inState, destroyedOrReplaced = 0, dependents } = blastRadius ?? {};
  const depending = dependents?.length ? say`${counted(dependents.length, "dependent")}: ${listed(dependents, detail.names)}` : ["no dependents"];
  return [
    [inState === void 0 ? "size of the state not in this input" : `${figure(inState)} in the state`],
    say`${destroyedOrReplaced} destroyed or replaced`,
    dependents ? depending : ["dependents known only from plan JSON"]
  ];
}
function blastRadii(scene) {
  const losing = scene.report.units.filter((unit) => unit.blastRadius?.destroyedOrReplaced);
  const alike = [...groupBy(losing, (unit) => JSON.stringify(unit.blastRadius)).values()];
  const inWords = (same2) => say`${scene.units(same2.map((unit) => unit.name))}: ${joined(blastRadiusInWords(scene, same2[0]), "; ")}`;
  return fold(
    say`Blast radius of ${counted(losing.length, "unit")}`,
    list(scene.some(alike, inWords, Math.min(scene.detail.rows, scene.detail.diffs)))
  );
}
function warnings(scene) {
  const { units } = scene.report;
  const stacked = unitsBy(units, (unit) => unit.warnings);
  const inWords = ([title, names]) => say`${names.length}/${units.length} ${code(title)}${names.length < units.length ? say` in ${listed(names, scene.detail.names)}` : ""}`;
  return fold([counted(stacked.length, "warning")], list(scene.some(stacked, inWords)));
}
function causes(scene) {
  const { causes: all, units } = scene.report;
  if (all.length === 0) return [];
  const isEdit = ({ cause }) => cause === "unit-added" || cause === "unit-changed";
  const inWords = ({ cause, file, units: names }) => {
    const which = names.length <= 2 && file === void 0 ? say` (${listed(names)})` : "";
    return say`${names.length} ${OWN_CAUSES[cause] ?? say`${cause === "account-added" ? "in the new account" : "by"} ${code(file ?? "")}`}${which}`;
  };
  const edits = joined(all.filter(isEdit).map(inWords), " and ");
  const unknown = units.length - sum(all, (entry) => entry.units.length);
  const parts = [
    ...scene.some(
      all.filter((entry) => !isEdit(entry)),
      inWords,
      scene.detail.names * 2
    ),
    ...edits.length ? [edits] : [],
    ...unknown ? [say`${unknown} for no changed file`] : []
  ];
  return [paragraph(say`Why they ran: ${joined(parts, ", ")}.`)];
}
function allUnits(scene) {
  const { detail, report, risky } = scene;
  const concernOf = (unit) => !isReadable(unit) ? "could not be read" : unit.outlier ? "differ" : risky.has(unit.name) ? "have a risk" : void 0;
  const byConcern = groupBy(report.units, concernOf);
  const row = (title, units, most, isLinked) => {
    const names = units.map((unit) => unit.name);
    return [
      say`${units.length}`,
      [title],
      most < 1 ? [] : isLinked ? scene.units(names, Math.floor(most)) : listed(names, Math.floor(most))
    ];
  };
  const notable = ["could not be read", "differ", "have a risk"].flatMap((title) => {
    const units = byConcern.get(title);
    return units ? [row(title, units, detail.notable, true)] : [];
  });
  const ordinary = [...groupBy(byConcern.get(void 0) ?? [], countsInWords)].sort(
    ([, a], [, b]) => b.length - a.length
  );
  const share = detail.ordinary / (byConcern.get(void 0)?.length ?? 1);
  const rest = scene.rows(
    ordinary,
    "kind",
    ([title, units]) => row(title, units, Math.ceil(units.length * share), detail.links === "all")
  );
  return fold(
    report.units.length === 2 ? ["Both units"] : say`All ${report.units.length} units`,
    table(["Units", "Plan", "Names"], [...notable, ...rest])
  );
}

// src/render/sections/concerns.ts
var FIRST_FINDINGS = 15;
var FIRST_LOW_RISKS = 3;
var MOST_DESTROYS_APART = 3;
var FINDINGS_HEAD = ["Unit", "How it differs"];
function concerns(scene) {
  const { findings, units } = scene.report;
  const first = findings.slice(0, firstCount(scene));
  const told = new Map(
    first.map((finding) => [finding, scene.seriousRisks.filter((risk) => isSameEvent(finding, risk))])
  );
  const covered = new Set([...told.values()].flat());
  const isInPlan = (risk) => units.length === 1 && units.every(isReadable) && isLifecycle(risk) && !risk.accepted && !risk.isNew;
  const risks = scene.report.risks.filter((risk) => !covered.has(risk) && !isInPlan(risk));
  const findingRows = first.map((finding) => findingRow(scene, finding, told.get(finding)?.[0]));
  if (findings.length > first.length)
    findingRows.push([say`and ${findings.length - first.length} more`, ["folded below"]]);
  const riskRows = scene.rows(
    withDestroysTogether(
      scene,
      risks.filter((risk) => risk.severity !== "low")
    ),
    "risk",
    (risk) => [
      [risk.severity === "high" ? strong("high") : risk.severity],
      whoHas(scene, risk),
      annotated(scene, risk, risk.detail)
    ]
  );
  const low = risks.filter((risk) => risk.severity === "low");
  return [
    ...table(FINDINGS_HEAD, findingRows),
    ...table(["Risk", "Units", "Change"], riskRows),
    ...quietLine(
      scene,
      "Low risk",
      low.filter((risk) => !risk.unchecked)
    ),
    ...quietLine(
      scene,
      "Not checked",
      low.filter((risk) => risk.unchecked)
    )
  ];
}
function furtherFindings(scene) {
  const rest = scene.report.findings.slice(firstCount(scene));
  const rows = scene.rows(rest, "finding", (finding) => findingRow(scene, finding));
  return fold([counted(rest.length, "more finding")], table(FINDINGS_HEAD, rows));
}
function isLifecycle({ rule }) {
  return rule === "destroy" || rule === "replace" || rule === "forget";
}
function firstCount({ detail }) {
  return Math.min(FIRST_FINDINGS, detail.rows);
}
function isSameEvent(finding, risk) {
  const isPlain = (risk.rule === "destroy" || risk.rule === "replace") && finding.groups.length === 1 && (finding.kind === "resource" || finding.kind === "action");
  if (!isPlain || risk.subjects.length !== finding.subjects.length) return false;
  const keyOf = ({ unit, address, action }) => `${unit}
${address}
${action}`;
  const own = new Set(finding.subjects.map(keyOf));
  return risk.subjects.every((subject) => own.has(keyOf(subject)));
}
function findingRow(scene, finding, risk) {
  const isGone = risk?.subjects[0]?.action === "delete-then-create";
  const danger = risk ? say`. ${strong(risk.severity === "high" ? "High risk" : "Medium risk")}${isGone ? ": it is gone until the new one is ready" : ""}` : "";
  const text = say`${finding.units.length > 1 ? "each " : ""}${finding.detail}${danger}`;
  return [
    scene.units(finding.units, scene.detail.names * 2),
    annotated(scene, { ...finding, isNew: finding.isNew ?? risk?.isNew }, text)
  ];
}
function annotated(scene, { isNew, accepted, units }, text) {
  const where = accepted && accepted.units.length < units.length ? say` in ${listed(accepted.units, scene.detail.names)}` : "";
  return say`${isNew ? say`${strong("New:")} ` : ""}${text}${accepted ? say` (${strong("accepted")}${where}: ${accepted.reason})` : ""}`;
}
function whoHas(scene, { units, total }) {
  if (units.length <= 3) return scene.units(units);
  const share = strong(`${figure(units.length)}/${figure(total)}`);
  return units.length === scene.report.units.length ? [share] : say`${share}: ${scene.units(units)}`;
}
function withDestroysTogether(scene, risks) {
  const alike = groupBy(
    risks,
    (risk) => risk.rule === "destroy" && !risk.accepted ? [risk.severity, risk.isNew, ...risk.units].join("\n") : risk
  );
  return [...alike.values()].flatMap((same2) => {
    const [first] = same2;
    if (same2.length <= MOST_DESTROYS_APART) return same2;
    const addresses = unique(same2.flatMap((risk) => risk.addresses));
    const names = listed(addresses, first.severity === "high" ? scene.detail.rows : scene.detail.names * 3);
    return {
      ...first,
      detail: say`${strong(agreeing(first.units.length, "destroy"))} ${counted(addresses.length, "resource")}: ${names}`
    };
  });
}
function quietLine(scene, title, risks) {
  const inWords = ({ units, total, detail }) => {
    const who = units.length === 1 ? code(units[0] ?? "") : `${figure(units.length)}/${figure(total)}`;
    return say`${who} ${detail.map((piece) => typeof piece === "object" && "strong" in piece ? piece.strong : piece)}`;
  };
  const most = scene.detail.exhaustive ? Infinity : Math.min(FIRST_LOW_RISKS, scene.detail.rows);
  return risks.length ? [quiet(say`${title}: ${joined(scene.some(risks, inWords, most), " \xB7 ")}.`)] : [];
}

// src/render/sections/lines.ts
var LONGEST_VALUE = 100;
var NAMING = ["id", "name"];
function actionInWords(action) {
  const order = orderInWords(action);
  return action === "update" ? "update in place" : order ? `replace (${order})` : verbOf(action);
}
function longestValue({ exhaustive, text }) {
  return exhaustive ? text : Math.min(text, LONGEST_VALUE);
}
function signOf({ before, after }) {
  return before === void 0 ? "+" : after === void 0 ? "-" : "!";
}
function valuesInWords(lines, most) {
  const whole = most > LONGEST_VALUE ? most : Math.min(most, LONGEST_VALUE / 2);
  const [olds, news] = ["before", "after"].map((side) => {
    const values = unique(lines.flatMap((line) => line[side] ?? []));
    const cut = values.length > 1 ? contrasted(values, most, whole) : [];
    return new Map(cut.map((text, index) => [values[index], text]));
  });
  return lines.map(({ before, after }) => {
    const own = contrasted([before ?? [], after ?? []].flat(), most, whole);
    const [old, next] = [olds?.get(before) ?? own[0] ?? "", news?.get(after) ?? own.at(-1) ?? ""];
    if (before === void 0) return next;
    if (after === void 0) return `${old} -> null`;
    return old === next ? own.join(" -> ") : `${old} -> ${next}`;
  });
}
function worthReading(lines, action, isNeeded, detail) {
  if (detail.exhaustive || action === "update") return { kept: lines, rest: [] };
  const isDoomed = action === "delete";
  const isKept = (line) => isNeeded(line) || (isDoomed ? NAMING.includes(line.path) : line.after !== UNKNOWN);
  const kept = lines.filter(isKept);
  const count = new Set(lines.filter((line) => !isKept(line)).map((line) => line.path)).size;
  if (count <= 1) return { kept: lines, rest: [] };
  return {
    kept,
    rest: [
      {
        sign: "#",
        text: `${counted(count, kept.length ? "more attribute" : "attribute")}${isDoomed ? "" : " not known until apply"}`
      }
    ]
  };
}
function within(lines, most) {
  if (lines.length <= most) return lines;
  const kept = new Set(
    [...lines.filter(({ sign }) => sign !== "#"), ...lines.filter(({ sign }) => sign === "#")].slice(0, most)
  );
  return [
    ...lines.filter((line) => kept.has(line)),
    { sign: "#", text: `and ${counted(lines.length - most, "more line")}` }
  ];
}

// src/render/sections/group-diff.ts
var FEW_NAMES = 3;
var COMMENT_COLUMNS = 105;
function groupDiff(scene, group) {
  const kinds = unique(group.actions.map(({ action }) => kindOf(action)));
  return within(
    [...kinds.flatMap((kind) => sectionOf(scene, group, kind)), ...absencesIn(scene, group)],
    scene.detail.lines
  );
}
function absencesIn({ report }, { key, flagged: flagged2 }) {
  const absences = flagged2.length ? report.findings.filter(({ kind, groups: groups2 }) => kind === "absence" && groups2.includes(key)) : [];
  const lines = absences.map(({ units, subjects }) => {
    const attributes2 = unique(subjects.flatMap(({ attribute }) => attribute ?? []));
    return {
      sign: "!",
      text: `${fewOf(units)}: ${attributes2.length ? fewOf(attributes2) : "not changed like its peers"}`
    };
  });
  return lines.length ? [{ sign: "@@", text: "lacking" }, ...lines] : [];
}
function fewOf(names) {
  return `${names.slice(0, FEW_NAMES).join(", ")}${names.length > FEW_NAMES ? ", \u2026" : ""}`;
}
function verbIn(scene, { key }, action) {
  if (action !== "no-op") return verbOf(action);
  const idle = scene.changesIn(key).filter((change) => change.action === action);
  return sortedUnique(idle.map((change) => change.movedFrom ? "move" : "import")).join(" or ");
}
function sectionOf(scene, group, kind) {
  const isOfKind = ({ action }) => kindOf(action) === kind;
  const actions = group.actions.filter(isOfKind);
  const holders = unique(actions.flatMap(({ units }) => units));
  const titles = actions.map(({ action, units }) => {
    const words = action === "no-op" ? verbIn(scene, group, action) : actionInWords(action);
    const names = units.length <= FEW_NAMES && units.length < group.total ? `: ${units.join(", ")}` : "";
    return { sign: "@@", text: `${words}, ${counted(units.length, "unit")}${names}` };
  });
  const flagged2 = new Set(group.flagged);
  const isOddDestroy = kind === "delete" && holders.every((name) => flagged2.has(name));
  const isAllColoured = group.outlier || isOddDestroy || !scene.isAnyJudged(group.units);
  const isNeeded = (line) => line.forcesReplacement === true || line.outlier && kind !== "delete";
  const { kept, rest } = worthReading(group.lines.filter(isOfKind), kind, isNeeded, scene.detail);
  const width = figure(group.units.length).length * 2 + 1;
  const lines = [...groupBy(kept, attributeName)].flatMap(([name, alike]) => {
    const values = valuesInWords(alike, longestValue(scene.detail));
    return alike.flatMap((line, index) => {
      const share = `${figure(line.units.length)}/${figure(holders.length)}`.padStart(width);
      const value = kind === "delete" ? values[index]?.replace(/ -> null$/, "") : values[index];
      const text = `${share}  ${name}${line.inText ? ":" : " ="} ${value ?? ""}`;
      const note = noteOn(line, holders.length);
      const sign = line.outlier || isAllColoured ? signOf(line) : "#";
      const isApart = line.outlier && text.length + note.length > COMMENT_COLUMNS;
      return isApart ? [
        { sign, text },
        { sign, text: " ".repeat(width) + note }
      ] : [{ sign, text: text + note }];
    });
  });
  const remarks2 = [...rest, ...remarksOn(scene.changesIn(group.key).filter(isOfKind))];
  return [
    ...titles,
    ...lines,
    ...remarks2.map((line) => ({ ...line, text: `${" ".repeat(width)}  ${line.text}` }))
  ];
}
function noteOn({ units, outlier, explanation, forcesReplacement: forcesReplacement2 }, count) {
  const isNamed = units.length < count && (outlier || units.length <= FEW_NAMES && units.length * 2 <= count);
  const names = isNamed && fewOf(units);
  const notes = [forcesReplacement2 && "forces replacement", explanation, names].filter(Boolean);
  return notes.length ? `   # ${notes.join("; ")}` : "";
}
function remarksOn(changes) {
  const origins = sortedUnique(changes.flatMap((change) => change.movedFrom ?? []));
  const remarks2 = [
    ...origins.length ? [
      `moved from ${origins[0] ?? ""}${origins.length > 1 ? ` and ${figure(origins.length - 1)} more` : ""}`
    ] : [],
    ...changes.some((change) => change.importing) ? ["imported"] : [],
    ...unique(changes.flatMap((change) => change.reason ?? [])).slice(0, FEW_NAMES).map((reason) => `reason: ${reason}`)
  ];
  return remarks2.map((text) => ({ sign: "#", text }));
}

// src/render/sections/plan.ts
var LONGEST_OPEN_DIFF = 40;
function plan(scene, unit, isAlone) {
  const severities = severitiesOf(scene, unit);
  const rankOf2 = (change) => SEVERITIES.indexOf(severities.get(change.address) ?? "low");
  const changes = unit.changes.toSorted((a, b) => rankOf2(a) - rankOf2(b) || worstFirst(a, b));
  const rows = scene.rows(changes, "resource", (change) => [
    verbCell(change),
    [code(change.address)],
    notesOn(scene, change, severities.get(change.address))
  ]);
  const hasNotes = rows.some(([, , notes]) => notes?.length);
  return [
    ...trouble(unit, isAlone),
    ...isAlone ? [
      paragraph(
        say`${scene.unit(unit.name)}${unit.tool?.match(/\d/) ? say`, planned with ${code(unit.tool)}` : ""}`
      )
    ] : [],
    ...figures(unit),
    ...table(
      ["Action", isReadable(unit) ? "Resource" : "Resource (as far as read)", "Notes"].slice(
        0,
        hasNotes ? 3 : 2
      ),
      hasNotes ? rows : rows.map((row) => row.slice(0, 2))
    ),
    ...facts(scene, unit),
    ...errorBlocks(scene, unit),
    ...attributes(scene, changes, isAlone)
  ];
}
function severitiesOf({ report }, { name }) {
  const own = report.risks.filter((risk) => isLifecycle(risk) && risk.units.includes(name)).toReversed();
  return new Map(
    own.flatMap(
      ({ subjects, severity }) => subjects.filter(({ unit }) => unit === name).map(({ address }) => [address, severity])
    )
  );
}
function trouble({ status, problem }, isAlone) {
  if (problem === void 0) return [];
  const text = say`${strong(`This plan is ${status === "failed" ? "a failed one" : status}.`)} ${fromMessage(problem)}`;
  return [isAlone ? { kind: "alert", tone: "warning", lines: [text] } : paragraph(text)];
}
function figures(unit) {
  const { status, counts, summary } = unit;
  const own = status === "changes" ? [paragraph(fourFigures(counts))] : [];
  if (summary === void 0) return own;
  const why = counts.replace && isReadable(unit) ? " Terraform counts a replacement as both an add and a destroy." : "";
  return [...own, quiet(say`${code(summary)}${why}`)];
}
function verbCell({ action, movedFrom }) {
  const verb = action === "no-op" ? movedFrom ? "move" : "import" : verbOf(action);
  return [verb === "destroy" || verb === "replace" ? strong(verb) : verb];
}
function notesOn({ detail }, change, severity) {
  const { action, forcedBy, reason, movedFrom, importing, deposed, forgetsOld, lines } = change;
  const paths = action === "update" ? [...new Set(lines.map(({ path }) => path.split(".")[0] ?? path))] : [];
  const notes = [
    severity && [severity === "high" ? strong("high risk") : `${severity} risk`],
    deposed && ["a deposed object"],
    [orderInWords(action) ?? []].flat(),
    action === "delete-then-create" && ["gone until the new one is ready"],
    forcedBy && say`forced by ${listed(forcedBy, detail.names * 2)}`,
    reason && [code(reason)],
    movedFrom && say`moved from ${code(movedFrom)}`,
    importing && action !== "no-op" && ["imported"],
    importing && action === "no-op" && movedFrom && ["imported"],
    (action === "forget" || forgetsOld) && [
      `${forgetsOld ? "the old object " : ""}goes on existing outside Terraform`
    ],
    paths.length > 0 && listed(paths, detail.names)
  ];
  return joined(
    notes.filter((note) => Array.isArray(note) && note.length > 0),
    "; "
  );
}
function facts(scene, unit) {
  const { rows } = scene.detail;
  const named = (title, names) => names.length ? [say`${strong(`${title}:`)} ${listed(names, rows)}`] : [];
  const removed = new Set(unit.removedOutputs);
  return list([
    ...unit.partial.map((why) => say`${strong("Partial plan:")} ${why}`),
    ...scene.some(unit.notices, fromMessage),
    ...unit.blastRadius?.destroyedOrReplaced ? [say`${strong("Blast radius:")} ${joined(blastRadiusInWords(scene, unit), "; ")}`] : [],
    ...named("Drift, changed outside Terraform", unit.drift),
    ...named("Outputs removed", unit.removedOutputs),
    ...named(
      "Outputs changed",
      unit.outputs.filter((name) => !removed.has(name))
    ),
    ...unit.invocations ? [say`${strong("Invokes")} ${counted(unit.invocations, "action")}`] : [],
    ...named("Warnings", unit.warnings)
  ]);
}
function attributes({ detail }, changes, isAlone) {
  const detailed = changes.filter((change) => change.lines.length);
  if (detail.diffs === 0 || detailed.length === 0) return [];
  const all = detailed.slice(0, detail.lines).flatMap((change) => {
    const { kept, rest } = worthReading(
      change.lines,
      change.action,
      (line) => forcesReplacement(change, line.path),
      detail
    );
    const lines = kept.map((line) => {
      const [value = ""] = valuesInWords([line], longestValue(detail));
      const note = forcesReplacement(change, line.path) ? "   # forces replacement" : "";
      return { sign: signOf(line), text: `${attributeName(line)}${line.inText ? ":" : " ="} ${value}${note}` };
    });
    return [{ sign: "@@", text: `${change.address}: ${actionInWords(change.action)}` }, ...lines, ...rest];
  });
  const diff = { kind: "diff", lines: within(all, detail.lines) };
  const hint = all.some(({ text }) => text.includes(UNKNOWN)) ? [quiet(say`${code(UNKNOWN)} is a value that is not known yet, not a fault.`)] : [];
  const title = counted(
    sum(detailed, (change) => change.lines.length),
    "changed attribute"
  );
  return isAlone ? fold([title], [diff, ...hint], all.length <= LONGEST_OPEN_DIFF) : [diff, ...hint];
}

// src/render/sections/groups.ts
var OPEN_PLANS = 5;
function plansWithoutPeers(scene) {
  const { risky } = scene;
  const loners = scene.loners.toSorted((a, b) => Number(risky.has(b.name)) - Number(risky.has(a.name)));
  return loners.slice(0, scene.detail.diffs).flatMap(
    (unit, index) => fold(
      say`${scene.unit(unit.name)}: ${countsInWords(unit)}`,
      plan(scene, unit, false),
      index < OPEN_PLANS
    )
  );
}
function groups(scene) {
  const { detail, report } = scene;
  const loners = new Set(scene.loners.map((unit) => unit.name));
  const stacked = report.groups.filter((group) => !group.units.every((name) => loners.has(name)));
  const notes = groupBy(report.differences, (difference2) => difference2.group);
  const byNeed = groupBy(stacked, (group) => needsLook(scene, group, notes.get(group.key)));
  const [odd = [], usual = []] = [byNeed.get(true), byNeed.get(false)];
  const folds = (all, most, open) => [
    ...all.slice(0, most).flatMap((group) => groupFold(scene, group, notes.get(group.key), open)),
    ...withoutDiffs(scene, all.slice(most), open ? "to look at" : "that the plans agree on")
  ];
  return [...folds(odd, detail.diffs, true), ...folds(usual, detail.consensus, false)];
}
function needsLook(scene, group, notes = []) {
  const isUnjudged = scene.judged.size === 0 || notes.some(({ kind }) => kind === "split" || kind === "too-few");
  return group.outlier || group.flagged.length > 0 || isUnjudged;
}
function groupFold(scene, group, notes, open) {
  return fold(groupTitle(scene, group, notes), [{ kind: "diff", lines: groupDiff(scene, group) }], open);
}
function groupTitle(scene, group, notes = []) {
  const verbs = unique(group.actions.map(({ action }) => verbIn(scene, group, action)));
  const state = stateOf(scene, group, notes);
  return say`${badgeOf(group)} ${code(group.key)}: ${verbs.join(", ")}${state && `; ${state}`}`;
}
function badgeOf({ units, total }) {
  return [strong(`${figure(units.length)}/${figure(total)}`)];
}
function stateOf(scene, { outlier, flagged: flagged2, lines, units }, notes) {
  const has = (kind) => notes.some((note) => note.kind === kind);
  if (outlier && flagged2.length === units.length) return "an outlier";
  if (flagged2.length) return `${counted(flagged2.length, "unit")} ${agreeing(flagged2.length, "differ")}`;
  if (has("split")) return "split";
  if (has("too-few")) return "too few to judge";
  if (has("cohort")) return "differs by cohort";
  if (units.length === 1 || !scene.isAnyJudged(units)) return "";
  const explanations = unique(lines.flatMap((line) => line.explanation ?? []));
  const seen = explanations.filter((explanation) => explanation !== NOT_COMPARABLE);
  if (seen.some((explanation) => !explanation.endsWith("own name")) || lines.some((line) => line.units.length < units.length))
    return "differences explained";
  const same2 = seen.length ? "the same but for their own names" : "the same";
  return seen.length < explanations.length ? `${same2}, where comparable` : seen.length ? same2 : `${same2} everywhere`;
}
function withoutDiffs({ detail }, rest, what) {
  if (rest.length === 0) return [];
  const title = say`${counted(rest.length, "resource")} ${what}, without diffs`;
  const names = listed(
    rest.map((group) => group.key),
    Math.min(detail.ordinary, detail.rows)
  );
  return detail.ordinary ? fold(title, [paragraph(names)]) : [paragraph(say`${title}.`)];
}

// src/render/sections/headline.ts
function headline(scene) {
  const { units } = scene.report;
  const [only] = units;
  if (!only) return scene.report.gate.reasons.length ? "no plan could be read" : "no plans ran";
  const risks = risksInWords(scene);
  if (units.length === 1) return [onePlan(only), risks].filter(Boolean).join(", with ");
  const all = figure(units.length);
  const outliers = units.filter((unit) => unit.outlier).length;
  const unread = scene.unreadable.length;
  const drifted = units.filter((unit) => unit.drift.length).length;
  const isGrave = scene.seriousRisks[0]?.severity === "high";
  const parts = [
    outliers && `${figure(outliers)} of ${all} ${agreeing(outliers, "differ")}`,
    unread && `${figure(unread)}${outliers ? "" : ` of ${all}`} could not be read`,
    isGrave && (outliers || unread ? risks : `${risks} in ${riskyShare(scene)}`),
    !outliers && !isGrave && unread < units.length && agreement(scene),
    !isGrave && risks,
    drifted && `${figure(drifted)} drifted`
  ];
  return parts.filter(Boolean).join(", ");
}
function onePlan(unit) {
  if (!isReadable(unit)) return unit.status === "failed" ? "the plan failed" : "the plan could not be read";
  if (unit.status === "no-changes" && unit.drift.length) return "no changes, but drift";
  const main2 = countsInWords({ ...unit, changes: [], invocations: 0 });
  return Object.values(unit.counts).some(Boolean) ? main2 : countsInWords(unit);
}
function risksInWords({ seriousRisks }) {
  const severity = seriousRisks[0]?.severity;
  return severity ? counted(seriousRisks.filter((risk) => risk.severity === severity).length, `${severity} risk`) : "";
}
function riskyShare({ report, seriousRisks }) {
  const risky = new Set(seriousRisks.flatMap((risk) => risk.severity === "high" ? risk.units : []));
  const count = report.units.filter((unit) => risky.has(unit.name)).length;
  if (count === 0) return "the pull request";
  return count === report.units.length && count > 2 ? `all ${figure(count)}` : `${figure(count)} of ${figure(report.units.length)}`;
}
function agreement(scene) {
  const { units, families, differences: differences2 } = scene.report;
  const read = units.length - scene.unreadable.length;
  const changed = units.filter((unit) => unit.status === "changes").length;
  const everyone = read < units.length ? read === 1 ? "the other" : `the other ${figure(read)}` : read === 2 ? "both" : `all ${figure(read)}`;
  if (changed === 0) return `no changes in ${everyone.replace("both", "either").replace("all", "any of the")}`;
  const who = changed === read ? everyone : `${figure(changed)} of ${figure(read)}`;
  const change = `${who} ${agreeing(changed, "change")}`;
  const compared = scene.judged.size;
  if (changed === 1 || families.length === 0) return change;
  if (compared === 0)
    return `${change}, ${scene.loners.length === families.length ? "with no peers to compare" : "too few to judge"}`;
  if (differences2.some(({ kind }) => kind === "split")) return `${change}, not all alike`;
  const cohorts = maxBy(
    differences2.filter(({ cohorts: all }) => all),
    ({ cohorts: all = [], identifier }) => identifier ? -all.length : all.length
  )?.cohorts?.length;
  const kinds = families.filter((family) => family.judged).length;
  const within2 = cohorts ? ` within ${counted(cohorts, "cohort")}` : kinds > 1 ? ` within ${counted(kinds, "family", "families")}` : "";
  if (compared < changed)
    return `${figure(compared)} agree${within2}, ${figure(changed - compared)} not compared`;
  return changed === read ? `${who} agree${within2}` : `${change}, and agree${within2}`;
}

// src/render/sections/side-by-side.ts
var MOST_COLUMNS = 8;
var LONGEST_VALUE2 = 48;
var NOTHING = ["\u2014"];
function sideBySide(scene) {
  const { families, groups: groups2 } = scene.report;
  const few = families.filter(({ judged, units }) => !judged && units.length > 1).slice(0, scene.detail.diffs);
  const groupsOf2 = /* @__PURE__ */ new Map();
  for (const group of few.length ? groups2 : []) for (const name of group.units) append(groupsOf2, name, group);
  return few.flatMap(({ units }) => {
    const columns = units.slice(0, MOST_COLUMNS);
    const own = new Set(columns.flatMap((name) => groupsOf2.get(name) ?? []));
    const rows = [...own].flatMap((group) => rowsOf(group, columns));
    const who = say`${strong("Too few to judge:")} ${scene.units(units)}`;
    if (rows.length === 0) return [paragraph(say`${who}. Their own names aside, no difference shows.`)];
    const head = ["", ...columns.map((name) => [scene.unit(name)])];
    return [
      paragraph(say`${who} differ in ${counted(rows.length, "way")}.`),
      ...table(
        head,
        scene.rows(rows, "difference", (row) => row)
      )
    ];
  });
}
function rowsOf({ key, actions, lines, units }, columns) {
  const doings = columns.map(
    (name) => actions.filter((entry) => entry.units.includes(name)).map(({ action }) => actionInWords(action)).join(", ")
  );
  const rows = new Set(doings).size > 1 ? [[[code(key)], ...doings.map((words) => words ? [words] : NOTHING)]] : [];
  const holders = columns.filter((name) => units.includes(name));
  const isTelling2 = (line) => line.action !== "delete" && (line.action === "update" || line.after !== UNKNOWN);
  const differing = lines.filter(
    (line) => isTelling2(line) && holders.some((name) => line.units.includes(name)) && !holders.every((name) => line.units.includes(name))
  );
  for (const [name, alike] of groupBy(differing, attributeName)) {
    const values = valuesInWords(alike, LONGEST_VALUE2);
    const cellOf = (unit) => joined(
      values.filter((_, at) => alike[at]?.units.includes(unit)).slice(0, 5).map(code),
      ", "
    );
    rows.push([
      say`${code(name)} of ${code(key)}`,
      ...columns.map(cellOf).map((cell) => cell.length ? cell : NOTHING)
    ]);
  }
  return rows;
}

// src/render/sections/unreadable.ts
var NAMES_PER_ROW = 5;
function unreadable(scene) {
  const { unreadable: units, detail } = scene;
  if (units.length === 0) return [];
  const alike = [...groupBy(units, ({ status, problem }) => `${status} ${problem ?? ""}`).values()];
  const rows = scene.rows(alike, "reason", (same2) => {
    const [{ status, problem = "" }] = same2;
    const names = same2.map((unit) => unit.name);
    return [scene.units(names, detail.names * NAMES_PER_ROW), say`${strong(status)}: ${fromMessage(problem)}`];
  });
  const warning = say`${strong(`${counted(units.length, "plan")} could not be read`)}. ${units.length === 1 ? "It is" : "They are"} in neither the comparison nor the totals.`;
  return [{ kind: "alert", tone: "warning", lines: [warning] }, ...table(["Unit", "Why"], rows)];
}

// src/render/sections/verdict.ts
function verdict(scene) {
  return [...gate(scene), ...sinceLast(scene)];
}
function gate({ report }) {
  const { passed, details, advice, active } = report.gate;
  const [first, ...rest] = details;
  if (!first) return active ? [paragraph(say`Check passed.${advice.flatMap((line) => say` ${line}`)}`)] : [];
  const lines = [
    say`${strong(passed ? "Check passed, over its limits:" : "Check failed:")} ${first}`,
    ...rest,
    ...advice
  ];
  return [{ kind: "alert", tone: passed ? "warning" : "caution", lines }];
}
function sinceLast({ report }) {
  const { added = 0, gone = 0 } = report.sinceLast ?? {};
  if (added + gone === 0) return [];
  const news = [
    added && counted(added, "new finding or risk", "new findings or risks"),
    gone && `${added ? gone : counted(gone, "finding or risk", "findings or risks")} gone`
  ];
  return [paragraph(say`Since the last report: ${news.filter(Boolean).join(", ")}.`)];
}
function acceptOffer({ report, detail }) {
  const text = report.gate.acceptYaml;
  if (!text || text.length > detail.rows * 1e3) return [];
  return fold(say`Intended? Add this to the ${code("config")}`, [{ kind: "code", language: "yaml", text }]);
}

// src/render/outline.ts
function outline(report, detail) {
  const scene = new Scene(report, detail);
  if (report.units.length <= 1) return [...firstScreen(scene), ...acceptOffer(scene), ...causes(scene)];
  return [
    ...firstScreen(scene),
    ...furtherFindings(scene),
    ...plansWithoutPeers(scene),
    ...groups(scene),
    ...appendix(scene),
    ...allUnits(scene)
  ];
}
function firstScreen(scene) {
  const [only, second] = scene.report.units;
  const opening = [
    { kind: "heading", text: say`${scene.report.header}: ${headline(scene)}` },
    ...verdict(scene)
  ];
  if (only && !second) return [...opening, ...concerns(scene), ...remarks(scene), ...plan(scene, only, true)];
  return [
    ...opening,
    ...unreadable(scene),
    ...concerns(scene),
    ...caveats(scene),
    ...differences(scene),
    ...sideBySide(scene),
    ...sideEffects(scene),
    ...totals(scene),
    ...remarks(scene)
  ];
}
function appendix(scene) {
  return [...errors(scene), ...blastRadii(scene), ...acceptOffer(scene), ...warnings(scene), ...causes(scene)];
}
function closing({ footer }, { commit, runUrl }) {
  const parts = [];
  if (commit) parts.push(say`Commit ${code(commit.slice(0, 7))}`);
  if (runUrl) parts.push([{ link: "workflow run", url: runUrl }]);
  return [
    ...footer ? [{ kind: "footer", markdown: footer }] : [],
    ...parts.length ? [quiet(joined(parts, " \xB7 "))] : []
  ];
}

// src/render/markdown.ts
var COMMENT_CHARACTERS = 65536;
var SUMMARY_BYTES = 1048576;
function renderMarkdown(report, { target = "comment", reserved = 0, ...origin } = {}) {
  const isComment = target === "comment";
  const room = (isComment ? COMMENT_CHARACTERS : SUMMARY_BYTES) - reserved;
  const sizeOf = (text2) => isComment ? text2.length : new TextEncoder().encode(text2).length;
  const levels = levelsFrom({ ...READABLE, links: isComment ? "notable" : "all" });
  let text = "";
  for (const [level, detail] of levels.entries()) {
    const blocks = [
      ...outline(report, detail),
      ...level ? [quiet(leftOut(detail, isComment))] : [],
      ...closing(report, origin)
    ];
    if (level < levels.length - 1 && leastSize(blocks, detail.text) > room) continue;
    text = `${blocksAsMarkdown(blocks, detail.text)}
`;
    if (sizeOf(text) <= room) break;
  }
  return text;
}
function leastSize(part, longest) {
  if (typeof part === "string") return Math.min(part.length, longest);
  if (typeof part !== "object" || part === null) return 0;
  return sum(Object.entries(part), ([key, inner]) => key === "kind" ? 0 : leastSize(inner, longest));
}
function leftOut({ consensus, diffs }, isComment) {
  const what = diffs === 0 ? "all diffs, and the rows and names that are only counted above" : `${consensus ? "some" : "the"} consensus diffs, and the lines and rows that are only counted above`;
  const where = isComment ? "The job summary has more, and the" : "The";
  return [
    `Left out to fit GitHub's size limit: ${what}. ${where} page (`,
    { code: "html-file" },
    " or ",
    { code: "--format html" },
    ") has everything."
  ];
}
function blocksAsMarkdown(blocks, longest) {
  const text = (phrase, place = "prose") => phraseAsMarkdown(phrase, place, longest);
  const fenced = (language, content) => {
    const fence = backticksAround(content, 3);
    return `${fence}${language}
${content}
${fence}`;
  };
  const print = (block) => {
    switch (block.kind) {
      case "heading":
        return `## ${text(block.text)}`;
      case "alert":
        return `> [!${block.tone.toUpperCase()}]
> ${block.lines.map((line) => text(line)).join("\n>\n> ")}`;
      case "paragraph":
        return block.quiet ? `<sub>${text(block.text)}</sub>` : text(block.text);
      case "list":
        return block.items.map((item) => `- ${text(item)}`).join("\n");
      case "table":
        return markdownTable(
          [block.head, ...block.rows].map((row) => row.map((cell) => text(cell, "cell"))),
          { alignDelimiters: false }
        );
      case "diff": {
        const lines = block.lines.map(
          ({ sign, text: line }) => `${sign} ${printable(shortened(line, longest * 2))}${sign === "@@" ? " @@" : ""}`
        );
        return fenced("diff", lines.join("\n"));
      }
      case "code":
        return fenced(block.language, printableLines(block.text));
      case "fold":
        return `<details${block.open ? " open" : ""}><summary>${text(block.summary, "html")}</summary>

${blocksAsMarkdown(block.blocks, longest)}

</details>`;
      case "footer":
        return block.markdown;
    }
  };
  return blocks.reduce(
    (result, block, index) => result + gapBetween(blocks[index - 1], block) + print(block),
    ""
  );
}
function gapBetween(previous, next) {
  if (!previous) return "";
  return previous.kind === next.kind && (next.kind === "fold" || next.kind === "list") ? "\n" : "\n\n";
}

// src/render/terminal.ts
var same = (text) => text;
var PLAIN = {
  bold: same,
  gray: same,
  red: same,
  green: same,
  yellow: same,
  cyan: same,
  magenta: same
};
var SIGN_COLOURS = {
  "+": "green",
  "-": "red",
  "!": "yellow",
  "#": "gray",
  "@@": "magenta"
};
var WIDEST_COLUMN = 44;
var NARROWEST_COLUMN = 8;
var GAP = "  ";
function renderText(report, { colours = PLAIN, fit, ...origin } = {}) {
  const blocks = [...outline(report, READABLE), ...closing(report, origin)];
  return withoutCommands(`${new Printer(colours, fit).blocks(blocks, "").join("\n\n")}
`);
}
var Printer = class _Printer {
  constructor(colours, fit) {
    this.colours = colours;
    this.fit = fit;
  }
  colours;
  fit;
  blocks(blocks, indent) {
    return blocks.map((block) => this.block(block, indent));
  }
  block(block, indent) {
    const { colours } = this;
    switch (block.kind) {
      case "heading":
        return this.wrapped(colours.bold(this.phrase(block.text)), indent);
      case "alert": {
        const bar = `${indent}${colours[block.tone === "caution" ? "red" : "yellow"]("\u2503")} `;
        return block.lines.map((line) => this.wrapped(this.phrase(line), bar, bar, indent.length + 2)).join("\n");
      }
      case "paragraph":
        return this.wrapped(
          block.quiet ? colours.gray(this.phrase(block.text, PLAIN)) : this.phrase(block.text),
          indent
        );
      case "list":
        return block.items.map((item) => this.wrapped(this.phrase(item), `${indent}- `, `${indent}  `)).join("\n");
      case "table":
        return this.table(block.head, block.rows, indent);
      case "diff":
        return block.lines.map((line) => this.diffLine(line, indent)).join("\n");
      case "code":
      case "footer":
        return this.wrapped(printableLines(block.kind === "code" ? block.text : block.markdown), indent);
      case "fold": {
        const title = block.open ? this.phrase(block.summary) : colours.gray(this.phrase(block.summary, PLAIN));
        const inner = block.open ? this : new _Printer({ ...PLAIN, gray: colours.gray, magenta: colours.gray }, this.fit);
        return `${this.wrapped(title, indent)}
${inner.blocks(block.blocks, indent + GAP).join("\n\n")}`;
      }
    }
  }
  diffLine({ sign, text }, indent) {
    const line = `${sign} ${printable(shortened(text, READABLE.text * 2))}${sign === "@@" ? " @@" : ""}`;
    return this.wrapped(this.colours[SIGN_COLOURS[sign]](line), indent, `${indent}    `);
  }
  table(head, rows, indent) {
    const all = [head, ...rows];
    const room = (this.fit?.width ?? Infinity) - indent.length - GAP.length * (head.length - 1);
    const natural = head.map(
      (_, column) => all.reduce((most, row) => Math.max(most, this.phrase(row[column] ?? [], PLAIN).length), 0)
    );
    const widths = natural.slice(0, -1).map(
      (width) => Math.min(width, WIDEST_COLUMN, Math.max(NARROWEST_COLUMN, Math.floor(room / head.length)))
    );
    widths.push(
      Math.max(
        NARROWEST_COLUMN,
        widths.reduce((left, width) => left - width, room)
      )
    );
    const printRow = (row, index) => {
      const cells = row.map((cell, column) => {
        const text = index ? this.phrase(cell) : this.colours.gray(this.phrase(cell, PLAIN));
        return (this.fit?.wrap(text, widths[column] ?? 0) ?? text).split("\n");
      });
      const height = Math.max(...cells.map((lines) => lines.length));
      const lineAt2 = (at) => cells.map(
        (lines, column) => column < row.length - 1 ? padded(lines[at] ?? "", widths[column] ?? 0) : lines[at] ?? ""
      ).join(GAP);
      return Array.from({ length: height }, (_, at) => (indent + lineAt2(at)).trimEnd()).join("\n");
    };
    return all.map(printRow).join("\n");
  }
  phrase(phrase, colours = this.colours) {
    const piece = (own) => {
      if (typeof own === "string") return printable(own);
      if ("strong" in own) return colours.bold(printable(own.strong));
      return "code" in own ? colours.cyan(printable(shortened(own.code, READABLE.text))) : `${own.link} ${printable(own.url)}`;
    };
    return phrase.map(piece).join("").replaceAll("##[", "## [");
  }
  wrapped(text, first, rest = first, taken = rest.length) {
    const fitted = this.fit?.wrap(text, Math.max(NARROWEST_COLUMN, this.fit.width - taken)) ?? text;
    return first + fitted.replaceAll("\n", `
${rest}`);
  }
};
function padded(text, width) {
  return text + " ".repeat(Math.max(0, width - text.replace(/\x1b\[\d+m/g, "").length));
}

// src/cli/output.ts
async function formatted(report, origin, { format, output }, terminal, pageShell) {
  if (format === "json") return renderJson(report);
  if (format === "markdown") return renderMarkdown(report, origin);
  if (format === "html") return renderHtml(report, readFileSync(pageShell, "utf8"), origin);
  return renderText(report, { ...origin, ...output === void 0 && await styleOf(terminal) });
}
async function styleOf(terminal) {
  const colours = import_picocolors.default.createColors(wantsColour(terminal));
  const width = terminal.stdout.columns || Number(terminal.env.COLUMNS);
  if (!(width > 0)) return { colours };
  const { default: wrapAnsi } = await import("./cli-parts/wrap-ansi-6MLVE33T.js");
  const wrap = (text, room) => text.length <= room / 2 ? text : wrapAnsi(text, room, { hard: true });
  return { colours, fit: { width, wrap } };
}
function deliver(text, { output }, { stdout }) {
  if (output === void 0 || output === "-") return void stdout.write(text);
  try {
    writeFileSync(output, text);
  } catch (error) {
    throw new UserError(`Cannot write ${quoted(output)}: ${reasonOf(error)}. Check \`--output\`.`);
  }
}

// src/cli/changes-command.ts
function changesCommand({ paths: lists, flags, settings }, terminal) {
  const list2 = flags.changedFiles ?? lists[0] ?? (terminal.stdin.isTTY ? void 0 : "-");
  if (list2 === void 0 || lists.length > 1)
    throw new UserError(
      "Give one list of changed files: `git diff --name-status main... | planstack changes`, or `--changed-files FILE`."
    );
  if (flags.format !== "text" && flags.format !== "json")
    throw new UserError(
      `The flag \`--format\` is ${quoted(flags.format ?? "")}. For \`changes\`, expected text or json.`
    );
  const files = parseChangedFiles(readText(list2), list2 === "-" ? "Standard input" : quoted(list2));
  const requests = classify(files, settings.changes, estateOnDisk(files)).map(requestOf);
  deliver(flags.format === "json" ? renderJson(requests) : asText(requests), flags, terminal);
}
function estateOnDisk(files) {
  const namesIn = remembered(
    (directory) => statOf(directory || ".")?.isDirectory() ? readdirSync(directory || ".") : void 0
  );
  const changed = new Set(files.map((file) => file.filename));
  const isUnit = (directory) => {
    const names = namesIn(directory);
    if (directory && names?.includes("terragrunt.hcl")) return true;
    const hasSources = names?.some((name) => SOURCE_FILE.test(name)) ?? files.some(({ filename }) => SOURCE_FILE.test(filename) && directoryOf(filename) === directory);
    return hasSources && !MODULE_FOLDER.test(directory);
  };
  return {
    isUnit: remembered(isUnit),
    isWholeSet: (directory, _, own) => namesIn(directory)?.every((name) => !SOURCE_FILE.test(name) || own.includes(name)) ?? own.includes("main.tf"),
    isNewAccount: remembered(
      (top) => isAllAdded(files, top) && (namesIn(top) ? filesIn(top) : []).every((file) => changed.has(`${top}/${file}`))
    )
  };
}
function asText(requests) {
  const entries = requests.map(
    ({ type, pipelinesName, path, workingDirectory, onPullRequest, onMerge, note }) => {
      const where = workingDirectory === "." ? "" : `   (in ${workingDirectory})`;
      const lines = [
        `${type}${pipelinesName ? ` (${pipelinesName})` : ""}: ${path || "."}`,
        ...onPullRequest ? [`  on a pull request: ${onPullRequest}${where}`, `  on merge:          ${onMerge ?? ""}${where}`] : [],
        ...note ? [`  ${note}`] : []
      ];
      return lines.map(printable).join("\n");
    }
  );
  return withoutCommands(`${entries.join("\n\n") || "These changes ask for nothing to be planned."}
`);
}

// src/judge/conceal.ts
var SECRET_WORDS = /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|pass|pwd|psk|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration) key|connection ?string|webhook url)s?(?: |$)/;
var KEY_VARIABLE = /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/;
var ABOUT_A_SECRET = /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|(?:key|kms|project|vault) id)$/;
var REFERENCE = /^(?:arn:|projects\/|\/subscriptions\/|alias\/|https:\/\/[\w.-]+\.vault\.azure\.net\/|(?:true|false|null|required|optional|enabled|disabled|\d{1,3})$)/i;
var ASSIGNMENT = /(?<![\w.-])([\w.-]{1,60})(\\?["']? ?(?:=|: ) ?\\?["']?)([^\s"'\\;,&]+)/g;
var OPTION = /(?<![\w-])(--[\w-]{1,60})( )([^\s"'\\-][^\s"'\\]*)/g;
var ELEMENT = /(?<=<)([\w.-]{1,60})(>)([^<]+)(?=<\/)/g;
var LOGIN = /( (?:-u|--user) \\?["']?[\w.@-]{1,60}:)[^\s"'\\$]{4,}/g;
var TEXT_KEY = /^[^:=]{0,200}[:=] ?/;
function concealerFor(units, settings) {
  const masks = settings.mask.map((source) => new RegExp(source, "g"));
  const isSecretName = remembered((name) => {
    const words = wordsOf(name).join(" ");
    return (SECRET_WORDS.test(words) || KEY_VARIABLE.test(name)) && !ABOUT_A_SECRET.test(words);
  });
  const isSecretPlace = remembered((place) => {
    const keys = place.split(".").filter((key) => !/^value$/i.test(key));
    const own = wordsOf(keys.at(-1) ?? "").join(" ");
    return isSecretName(keys.at(-1) ?? "") || !ABOUT_A_SECRET.test(own) && keys.some(isSecretName);
  });
  const placeOf = ({ path, label, inText }) => label && (inText || /value$/i.test(path) || label.includes(", ")) ? `${path}.${label}` : path;
  const bareValue = (line2, printed) => unquoted(line2.inText ? printed.replace(TEXT_KEY, "") : printed);
  const isSecret = (line2, printed) => isSecretPlace(placeOf(line2)) && !REFERENCE.test(bareValue(line2, printed));
  const known2 = new SecretSet();
  const endsInSecretName = remembered(
    (place) => isSecretName(
      place.replace(/\.value$/i, "").split(".").at(-1) ?? ""
    )
  );
  for (const line2 of units.flatMap((unit) => unit.plan.changes.flatMap((change) => change.lines))) {
    if (!endsInSecretName(placeOf(line2))) continue;
    for (const printed of [line2.before, line2.after])
      if (printed && isValue(printed) && isSecret(line2, printed)) known2.add(bareValue(line2, printed));
  }
  const text = remembered((raw) => {
    const masked = masks.reduce(
      (result, mask) => result.replace(mask, (match) => match && HIDDEN),
      known2.replaceIn(raw, HIDDEN)
    );
    if (!/[=:<]|--/.test(masked)) return masked;
    const unlessSecret = (whole, name, between, value) => isSecretName(name) && !REFERENCE.test(value) && !value.startsWith("(") ? name + between + HIDDEN : whole;
    return [ASSIGNMENT, OPTION, ELEMENT].reduce((result, pattern) => result.replace(pattern, unlessSecret), masked).replace(LOGIN, `$1${HIDDEN}`);
  });
  const line = (raw, change) => {
    const hidesAll = !settings["show-values"] || change.unmarked === true;
    const shown = (printed) => {
      if (printed === void 0 || !isValue(printed)) return printed;
      if (hidesAll) return HIDDEN;
      if (!isSecret(raw, printed) || bareValue(raw, printed) === "") return text(printed);
      return raw.inText ? ownKeyOf(printed, raw.label) + HIDDEN : HIDDEN;
    };
    return {
      path: raw.path,
      label: hidesAll ? void 0 : raw.label,
      inText: raw.inText,
      before: shown(raw.before),
      after: shown(raw.after)
    };
  };
  return { line, text };
}
function ownKeyOf(printed, label = "") {
  const [prefix = "", key] = /^(?:- |export )?["']?([\w./-]{1,40})["']? *(?:: |= ?)(?=[^=])/.exec(printed) ?? [];
  return key && label.endsWith(key) ? prefix : "";
}
function isValue(printed) {
  return printed !== UNKNOWN && printed !== SENSITIVE && printed !== ELIDED;
}
var NEVER_MASKED = /* @__PURE__ */ new Set([
  "status",
  "action",
  "kind",
  "rule",
  "severity",
  "cause",
  "url",
  "header",
  "footer",
  "excusedBy",
  "name",
  "unit",
  "units",
  "flagged",
  "summary",
  "strong"
]);
var PHRASES = /* @__PURE__ */ new Set(["detail", "details", "advice"]);
function maskedThroughout(data, text, inPhrase = false) {
  if (typeof data === "string") return inPhrase ? data : text(data);
  if (Array.isArray(data)) return data.map((item) => maskedThroughout(item, text, inPhrase));
  if (typeof data !== "object" || data === null) return data;
  const entries = Object.entries(data).map(([key, value]) => [
    key,
    NEVER_MASKED.has(key) ? value : maskedThroughout(value, text, PHRASES.has(key) && Array.isArray(value))
  ]);
  return Object.fromEntries(entries);
}

// src/judge/selector.ts
function compileSelector(selector) {
  const exactOr = (compile) => (glob) => {
    const matches = compile(glob);
    return (text) => text === glob || matches(text);
  };
  const [type, address, unit] = [
    anyOf(selector.type, textGlob),
    anyOf(selector.address, addressGlob),
    anyOf(selector.unit, exactOr(pathGlob))
  ];
  const actions = [selector.action ?? []].flat();
  const isAction = ({ action }) => actions.length === 0 || actions.includes(action) || action !== "absent" && (actions.includes(kindOf(action)) || actions.includes("destroy") && isDestructive(action));
  const value = anyOf(
    [selector.value ?? []].flat().map(String),
    (glob) => rangeMatcher(glob) ?? textGlob(unquoted(glob))
  );
  return {
    resource: (subject) => isAction(subject) && unit(subject.unit) && address(subject.address) && type(parseAddress(subject.address).type),
    attribute: anyOf(selector.attribute, attributeGlob),
    value: (printed) => value(unquoted(printed)),
    isAboutLines: selector.attribute !== void 0 || selector.value !== void 0
  };
}
function selects(selector, subject) {
  return selector.resource(subject) && selector.attribute(subject.attribute ?? "") && selector.value(subject.value ?? "");
}
function rangeMatcher(glob) {
  const range = rangeOf(glob);
  if (!range || range.bits === 0) return void 0;
  const network = (address) => address >>> 32 - range.bits;
  return (text) => {
    const inner = rangeOf(text);
    return inner !== void 0 && inner.bits >= range.bits && network(inner.address) === network(range.address);
  };
}
function rangeOf(text) {
  const [, dotted, bits = "32"] = /^(\d{1,3}(?:\.\d{1,3}){3})(?:\/(\d\d?))?$/.exec(text) ?? [];
  return dotted ? {
    address: dotted.split(".").reduce((total, byte) => total * 256 + Number(byte), 0),
    bits: Number(bits)
  } : void 0;
}

// src/judge/accept.ts
var MOST_OFFERED = 10;
function acceptancesOf(entries, today) {
  const hasExpired = ({ until }) => until !== void 0 && until < today;
  const current = entries.filter((entry) => !hasExpired(entry)).map((entry) => ({ reason: entry.reason, selector: compileSelector(entry) }));
  return {
    reasonFor: (subject) => current.find(({ selector }) => selects(selector, subject))?.reason,
    notices: entries.filter(hasExpired).map(
      ({ address, until }) => `The \`accept\` entry for ${quoted(String(address))} ran out on ${until ?? ""}, and no longer counts.`
    )
  };
}
function withAcceptance(concern, acceptances) {
  const accepted = [...groupBy(concern.subjects, (subject) => subject.unit)].filter(
    ([, subjects]) => subjects.every((subject) => acceptances.reasonFor(subject))
  );
  const reasons = unique(
    accepted.flatMap(([, subjects]) => subjects.flatMap((subject) => acceptances.reasonFor(subject) ?? []))
  );
  return accepted.length ? { ...concern, accepted: { units: accepted.map(([unit]) => unit), reason: reasons.join("; ") } } : concern;
}
function acceptYamlFor(subjects) {
  const alike = [
    ...groupBy(
      subjects,
      ({ address, action, attribute }) => [address, action, attribute].join("\n")
    ).values()
  ];
  const entries = alike.slice(0, MOST_OFFERED).map((same2) => {
    const [{ address, action, attribute }] = same2;
    const units = unique(same2.map((subject) => subject.unit));
    const values = unique(same2.map((subject) => subject.value));
    const value = values.length === 1 && attribute && (values[0]?.length ?? Infinity) <= 80 ? values[0] : void 0;
    const fields = {
      unit: units.length === 1 ? units[0] : units.length <= 30 ? units : "**",
      address,
      action,
      attribute,
      value,
      reason: "Say why this is fine"
    };
    return Object.entries(fields).flatMap(
      ([key, field], index) => field === void 0 ? [] : `  ${index ? " " : "-"} ${key}: ${JSON.stringify(field)}`
    );
  });
  const more = alike.length > entries.length ? [`  # and ${alike.length - entries.length} more`] : [];
  return entries.length ? ["accept:", ...entries.flat(), ...more].join("\n") : void 0;
}

// src/judge/rules/rule.ts
function uncheckedHit(rule, line, key, how) {
  const object = say`${code(line.path)} of ${code(key)} ${how ?? "unknown until apply"}, so ${code(rule)} could not be checked`;
  return { rule, severity: "low", verb: how ? "change" : "leave", object, line, unchecked: true };
}
function blocksOf(value, root = "", withKey) {
  const blocks = [];
  const visit = (node, path) => {
    if (node?.kind === "list") for (const item of node.items) visit(item, path);
    if (node?.kind !== "map") return;
    const { entries } = node;
    const keys = [...entries.keys()];
    if (!withKey || keys.some(withKey))
      blocks.push({ path, entries, keys, values: (key) => scalarsOf(entries.get(key)) });
    for (const [key, child] of entries)
      if (child.kind === "list" || child.kind === "map") visit(child, path ? `${path}.${key}` : key);
  };
  visit(value, root);
  return blocks;
}
function scalarsOf(value) {
  if (value?.kind === "list") return value.items.flatMap(scalarsOf);
  return value?.kind === "string" || value?.kind === "literal" ? [value.text] : [];
}
function introduced({ before, after }, find) {
  const added = find(after);
  const old = added.length ? find(before).map(({ identity }) => identity) : [];
  return added.filter(({ identity }) => {
    const at = old.indexOf(identity);
    return at < 0 || !old.splice(at, 1);
  });
}
function lastKeyOf(path) {
  return path.slice(path.lastIndexOf(".") + 1);
}

// src/judge/rules/configured.ts
var LIFECYCLE = ["destroy", "replace", "forget"];
var BUILT_IN = [...LIFECYCLE, "open-to-world", "wildcard-grant", "protection-off", "tag-removed"];
function amendmentOf(rule, index) {
  const selector = compileSelector(rule);
  const { severity, message } = rule;
  const name = rule.name ?? `rules[${index}]`;
  const remark = message ? [`: ${message}`] : say`, against the rule ${code(name)}`;
  return (hits, { change, key, show }, unit) => {
    if (!selector.resource({ unit, address: change.address, action: change.action })) return hits;
    const valueOf = (line) => rule.removed ? line.before : line.after;
    const isAbout = (line) => selector.attribute(attributeName(line)) && (rule.removed ? line.after === void 0 : rule.value === void 0 || line.after !== void 0);
    if (BUILT_IN.includes(name)) {
      const isMeant = ({ rule: own, line, unchecked: unchecked2 }) => own === name && !unchecked2 && (!selector.isAboutLines || (line ? [line] : change.lines).some(
        (found) => selector.attribute(attributeName(found)) && selector.value(found.after ?? found.before ?? "")
      ));
      return hits.map((hit) => isMeant(hit) ? { ...hit, severity } : hit);
    }
    if (!selector.isAboutLines) {
      if (rule.action === void 0 && (change.action === "read" || change.action === "no-op")) return hits;
      const own = hits.find((hit) => LIFECYCLE.includes(hit.rule));
      const object = say`${own?.object ?? code(key)}${remark}`;
      return [
        ...hits.filter((hit) => hit !== own),
        { rule: name, severity, verb: own?.verb ?? verbOf(change.action), object }
      ];
    }
    if (change.action === "delete" && rule.action === void 0) return hits;
    const added = change.lines.flatMap((line) => {
      const mayHoldIt = line.after === UNKNOWN && (line.before !== void 0 || !rule.removed) && [rule.attribute ?? []].flat().some((glob) => glob.startsWith(`${line.path}.`));
      if (mayHoldIt || isAbout(line) && line.after === UNKNOWN && rule.value !== void 0 && rule.attribute !== void 0)
        return [uncheckedHit(name, line, key)];
      if (!isAbout(line) || !selector.value(valueOf(line) ?? "")) return [];
      const shown = show(line);
      const what = say`${code(attributeName(shown))} of ${code(key)}`;
      const object = rule.value === void 0 || rule.removed ? what : say`${what} to ${code(shortened(shown.after ?? "", 80))}`;
      return [
        {
          rule: name,
          severity,
          verb: line.after === void 0 ? "remove" : "set",
          object: say`${object}${remark}`,
          line
        }
      ];
    });
    return [...hits, ...added];
  };
}

// src/judge/rules/resource-types.ts
var HOLDS_DATA = {
  database: [
    "aws_db_instance aws_rds_cluster aws_rds_global_cluster aws_dynamodb_table aws_dynamodb_global_table aws_docdb_cluster aws_neptune_cluster",
    "aws_redshift_cluster aws_redshiftserverless_namespace aws_elasticache_cluster aws_elasticache_replication_group aws_elasticache_serverless_cache",
    "aws_memorydb_cluster aws_opensearch_domain aws_elasticsearch_domain aws_timestreamwrite_* aws_keyspaces_table aws_cognito_user_pool",
    "aws_dsql_cluster aws_lightsail_database aws_opensearchserverless_collection aws_s3tables_table aws_docdbelastic_cluster aws_qldb_ledger",
    "azurerm_mysql_flexible_database azurerm_kusto_cluster azurerm_kusto_database google_redis_cluster google_memorystore_instance",
    "azurerm_*sql_server azurerm_*sql_database azurerm_*sql_flexible_server azurerm_*sql_flexible_server_database azurerm_mssql_managed_instance",
    "azurerm_mariadb_server azurerm_cosmosdb_account azurerm_cosmosdb_*_database azurerm_cosmosdb_*_container azurerm_cosmosdb_*_collection azurerm_redis_cache",
    "google_sql_database_instance google_sql_database google_spanner_instance google_spanner_database google_bigtable_instance google_bigtable_table",
    "google_bigquery_dataset google_bigquery_table google_firestore_database google_alloydb_cluster google_redis_instance"
  ],
  bucket: [
    "aws_s3_bucket aws_s3_directory_bucket aws_glacier_vault aws_backup_vault aws_ecr_repository",
    "azurerm_storage_account azurerm_storage_container azurerm_storage_table azurerm_recovery_services_vault azurerm_container_registry",
    "google_storage_bucket google_artifact_registry_repository"
  ],
  disk: [
    "aws_ebs_volume aws_ebs_snapshot aws_db_snapshot aws_db_cluster_snapshot azurerm_managed_disk google_compute_disk google_compute_region_disk",
    "kubernetes_persistent_volume kubernetes_persistent_volume_claim kubernetes_stateful_set"
  ],
  "file system": [
    "aws_efs_file_system aws_fsx_*_file_system aws_fsx_*_volume azurerm_storage_share azurerm_netapp_volume azurerm_storage_data_lake_gen2_filesystem",
    "google_filestore_instance"
  ],
  queue: [
    "aws_sqs_queue aws_kinesis_stream aws_msk_cluster aws_mq_broker azurerm_servicebus_queue azurerm_servicebus_topic azurerm_storage_queue azurerm_eventhub",
    "google_pubsub_topic google_pubsub_subscription google_cloud_tasks_queue"
  ],
  key: [
    "aws_kms_key aws_kms_replica_key aws_kms_external_key aws_secretsmanager_secret aws_acmpca_certificate_authority aws_cloudhsm_v2_cluster",
    "azurerm_key_vault azurerm_key_vault_key google_kms_key_ring google_kms_crypto_key google_secret_manager_secret"
  ],
  "DNS zone": ["aws_route53_zone azurerm_dns_zone azurerm_private_dns_zone google_dns_managed_zone"],
  cluster: [
    "aws_eks_cluster aws_ecs_cluster aws_emr_cluster azurerm_kubernetes_cluster google_container_cluster google_dataproc_cluster"
  ],
  namespace: [
    "kubernetes_namespace azurerm_resource_group azurerm_servicebus_namespace azurerm_eventhub_namespace google_project aws_organizations_account"
  ]
};
var ROUTINELY_REPLACED = [
  "null_resource terraform_data time_sleep time_static time_rotating local_file local_sensitive_file archive_file",
  "aws_ecs_task_definition aws_batch_job_definition aws_launch_configuration aws_lambda_layer_version aws_lambda_permission aws_api_gateway_deployment",
  "aws_apigatewayv2_deployment aws_appconfig_hosted_configuration_version aws_appconfig_deployment aws_secretsmanager_secret_version",
  "google_compute_instance_template google_compute_region_instance_template google_secret_manager_secret_version kubernetes_job"
];

// src/judge/rules/lifecycle.ts
var matcherOf = (lines) => anyOf(
  lines.flatMap((line) => line.split(" ")),
  textGlob
);
var matchers = remembered(matcherOf);
var DATA_TYPES = Object.values(HOLDS_DATA).flat();
var severityOf = remembered((type) => {
  const unversioned = type.replace(/^(kubernetes_.*)_v\d+$/, "$1");
  return matchers(DATA_TYPES)(unversioned) ? "high" : matchers(ROUTINELY_REPLACED)(unversioned) ? "low" : "medium";
});
var ORDERS = {
  "delete-then-create": ", destroyed first, so it is gone until the new one is ready",
  "create-then-delete": ", created first, then the old one destroyed"
};
var lifecycle = ({ change, type, key }) => {
  const { action, forcedBy, reason, deposed, forgetsOld } = change;
  if (!isDestructive(action) && action !== "forget" && !forgetsOld) return [];
  const kind = type === "kubernetes_manifest" ? blocksOf(change.before).find(({ path }) => path === "manifest")?.values("kind")[0] : void 0;
  const severity = severityOf(kind ? `kubernetes_${wordsOf(kind).join("_")}` : type);
  const why = say`${forcedBy ? say`; forced by ${listed(forcedBy)}` : ""}${reason ? say` (${code(reason)})` : ""}`;
  if (action === "forget" || forgetsOld)
    return [
      {
        rule: "forget",
        severity: "medium",
        verb: "forget",
        object: say`${code(key)}, which goes on existing outside Terraform${why}`
      }
    ];
  if (action === "delete")
    return [
      {
        rule: "destroy",
        severity,
        verb: "destroy",
        object: say`${deposed ? "a deposed object of " : ""}${code(key)}${why}`
      }
    ];
  return [
    {
      rule: "replace",
      severity,
      verb: "replace",
      object: say`${code(key)}${ORDERS[action] ?? ""}${why}`
    }
  ];
};

// src/judge/rules/open-to-world.ts
var RULE = "open-to-world";
var EVERY_ADDRESS = ["0.0.0.0/0", "::/0"];
var EVERY_SOURCE = /^(?:\*|internet|any)$/i;
var SOURCE_KEY = /cidr|source|ip_r(?:ange|ule)|ip_address|remote_ip|authorized|allowed|ranges|^value$/i;
var NOT_INBOUND = /egress|outbound|destination|route|deny|except|blocked/i;
var INBOUND = /ingress|inbound|firewall|security_(?:group_)?rule|source_ranges/;
var PORT_KEYS = [
  "from_port",
  "to_port",
  "port",
  "ports",
  "port_range",
  "destination_port_range",
  "destination_port_ranges"
];
var WEB_PORTS = ["80", "443"];
var PUBLIC_SWITCHES = [
  [/^publicly_accessible$/, /^/, /^true$/],
  [/^public_network_access|^endpoint_public_access$/, /^false$/, /^true$/],
  [/^acl$/, /^/, /^"public-read/],
  [/^container_access_type$/, /^/, /^"(?:blob|container)"$/],
  [/^default_action$/, /^"Deny"$/, /^"Allow"$/],
  [/^authorization(?:_type)?$/, /./, /^"NONE"$/]
];
var openToWorld = (target) => {
  const { change, type, key, show } = target;
  if (NOT_INBOUND.test(type.replace(/^\w+?_/, "").replace("route53", ""))) return [];
  const opened = introduced(change, (side) => openingsOf(side, type)).map(
    ({ line, ports, isRange, isDirectionHidden }) => {
      const shown = show(line);
      const arePortsShown = ports.length > 0 && shown.after === line.after;
      const what = arePortsShown ? say`${ports.length > 1 ? "ports" : "port"} ${code(ports.join(isRange ? "-" : ", "))} of ${code(key)}` : [code(key)];
      const caveat = isDirectionHidden ? ", unless it is an egress rule, which the text does not show" : "";
      const isUsual = isDirectionHidden || ports.length > 0 && ports.every((port) => WEB_PORTS.includes(port));
      return {
        rule: RULE,
        severity: isUsual ? "medium" : "high",
        verb: "open",
        object: say`${what} to the world (${code(`${line.path} = ${shown.after ?? ""}`)})${caveat}`,
        line
      };
    }
  );
  return [...opened, ...switchedPublic(target), ...unchecked(target), ...hiddenSource(target)];
};
function openingsOf(side, type) {
  return blocksOf(side, "", (key) => SOURCE_KEY.test(key)).flatMap((block) => {
    if (NOT_INBOUND.test(block.path) || letsNothingIn(block)) return [];
    const ports = [
      ...new Set(
        [block, ...blocksOf(block.entries.get("allow"))].flatMap((own) => PORT_KEYS.flatMap(own.values))
      )
    ];
    const isDirectionHidden = block.path === "" && /(?:security_group|network_acl)_rule$/.test(type) && !["type", "direction", "egress"].some((key) => block.entries.has(key));
    return block.keys.flatMap((key) => {
      const isSource = key === "value" ? /authorized|allow/.test(block.path) : SOURCE_KEY.test(key) && !NOT_INBOUND.test(key);
      const isWorld = (value) => isSource && EVERY_ADDRESS.includes(value) || key.startsWith("source_address_prefix") && EVERY_SOURCE.test(value) || key === "end_ip_address" && value === "255.255.255.255";
      const path = block.path ? `${block.path}.${key}` : key;
      return block.values(key).filter(isWorld).map((value) => ({
        identity: [path, value, ...ports, ...block.values("protocol"), ...block.values("ip_protocol")].join(
          " "
        ),
        line: { path, after: JSON.stringify(value) },
        ports,
        isRange: block.entries.has("to_port"),
        isDirectionHidden
      }));
    });
  });
}
function letsNothingIn({ values, entries }) {
  const says = ["type", "direction", "access", "action", "rule_action"].flatMap(values);
  return says.some((word) => /^(?:egress|outbound|out|deny.*|drop)$/i.test(word)) || values("egress")[0] === "true" || values("disabled")[0] === "true" || values("endpoint_public_access")[0] === "false" || entries.has("deny");
}
function switchedPublic({ change, key }) {
  const isPublic = ({ path, before = "", after = "" }) => PUBLIC_SWITCHES.some(
    ([attribute, from, to]) => attribute.test(lastKeyOf(path)) && from.test(before) && to.test(after)
  );
  return change.lines.filter(isPublic).map((line) => ({
    rule: RULE,
    severity: "high",
    verb: "open",
    object: say`${code(key)} to the world (${code(line.path)})`,
    line
  }));
}
function unchecked({ change, type, key }) {
  const isUnknownSource = ({ path, after }) => after === UNKNOWN && (/cidr|source_ranges|source_address/.test(lastKeyOf(path)) && INBOUND.test(`${type} ${path}`) || path === "ingress" && change.action === "update") && !NOT_INBOUND.test(path);
  const lines = change.lines.filter(isUnknownSource);
  const [root] = lines.length ? blocksOf(change.after) : [];
  if (root && letsNothingIn(root)) return [];
  return lines.map((line) => uncheckedHit(RULE, line, key));
}
function hiddenSource({ change, type, key }) {
  const line = change.lines.find(({ path }) => PORT_KEYS.includes(path));
  const [root] = line && change.action !== "delete" && INBOUND.test(type) ? blocksOf(change.after) : [];
  if (!line || !root || letsNothingIn(root) || root.keys.some((name) => SOURCE_KEY.test(name) || /group|prefix|self/.test(name)))
    return [];
  return [uncheckedHit(RULE, line, key, ["for a source that the plan does not show"])];
}

// src/judge/rules/protection-off.ts
var RULE2 = "protection-off";
var ON = /^"?(?:true|ACTIVE|\w*ENABLED|PREVENT|KMS|enforced)"?$/;
var PROTECTIONS = [
  [
    /(?:delet(?:e|ion)|termination|purge)_protect|^disable_api_termination$|^deletion_policy$/,
    "deletion protection"
  ],
  [
    /(?<!un)encrypt(?:ed|ion|ion_enabled|ion_type|(?:ion)?_at_(?:rest|host)(?:_enabled)?|ion_by_default)?(?:\.enabled)?$|sse_enabled$/,
    "encryption"
  ],
  [
    /^(?:block_public_(?:acls|policy)|ignore_public_acls|restrict_public_buckets|public_access_prevention)$/,
    "a public-access block"
  ]
];
var GUARD_TYPES = /_public_access_block$/;
var protectionOff = ({ change, type, key }) => {
  if (change.action === "delete")
    return GUARD_TYPES.test(type) ? [{ rule: RULE2, severity: "high", verb: "remove", object: say`the public-access block ${code(key)}` }] : [];
  const isSwitchedOn = (pattern) => change.lines.some(
    ({ path, before, after }) => after && after !== UNKNOWN && after !== "false" && !before?.startsWith('"') && pattern.test(path)
  );
  return change.lines.flatMap((line) => {
    const { path, before, after } = line;
    const name = path === "enabled" ? `${type}.enabled` : path.endsWith(".enabled") ? path : lastKeyOf(path);
    const isKeyRemoved = change.action === "update" && /^kms_(?:master_)?key_(?:id|arn)$/.test(path) && after === void 0;
    if (isKeyRemoved && !isSwitchedOn(/sse|encrypt/))
      return [
        {
          rule: RULE2,
          severity: "medium",
          verb: "remove",
          object: say`the encryption key of ${code(key)} (${code(path)})`,
          line
        }
      ];
    const isLifted = name === "allow_nested_items_to_be_public" && before === "false";
    const isSwitchedOff = ON.test(before ?? "") && !ON.test(after ?? "") && !(name === "deletion_policy" && after === '"ABANDON"');
    const what = isLifted ? "a public-access block" : isSwitchedOff ? PROTECTIONS.find(([pattern]) => pattern.test(name))?.[1] : void 0;
    if (!what || what === "encryption" && isSwitchedOn(/kms/)) return [];
    if (after !== UNKNOWN)
      return [
        {
          rule: RULE2,
          severity: "high",
          verb: "switch off",
          object: say`${what} of ${code(key)} (${code(path)})`,
          line
        }
      ];
    return [uncheckedHit(RULE2, line, key)];
  });
};

// src/judge/rules/pull-request.ts
function pullRequestRisks({ changes, ofUnit }, units) {
  const risks = [];
  const unitsOf = groupBy(units, (unit) => ofUnit.get(unit.name));
  const rest = changes.filter(({ cause }) => !cause.startsWith("account-")).map(({ path }) => path);
  const renamed = new Set(changes.map(({ renamedFrom }) => renamedFrom));
  for (const change of changes) {
    const own = unitsOf.get(change) ?? [];
    const add = (rule, severity, verb, object, addresses = [change.path]) => {
      for (const unit of own.length ? own.map(({ name }) => name) : [change.path])
        for (const address of addresses)
          risks.push({ hit: { rule, severity, verb, object }, subject: { unit, address, action: "absent" } });
    };
    const actions = own.flatMap((unit) => unit.plan.changes.map(({ action }) => action)).filter((action) => action !== "read");
    if (change.cause === "account-added" && rest.length)
      add(
        "mixed-account",
        "high",
        "belong",
        say`to the new account ${code(change.path)}, which must be alone in its pull request; it also changes ${listed(rest)}`
      );
    if (change.renamedFrom && actions.length && actions.every((action) => action === "create"))
      add(
        "renamed-unit",
        "high",
        "create",
        say`everything anew after the rename from ${code(change.renamedFrom)}: its state did not move with it`
      );
    if (change.cause === "unit-deleted" && !renamed.has(change.path) && !actions.includes("delete") && !own.some((unit) => unit.plan.status === "no-changes" && !unit.plan.stateSize))
      add(
        "deleted-without-plan",
        "medium",
        "have",
        say`no destroy plan although it is deleted, so its resources stay behind`
      );
    for (const [file, what] of loosenedGuards(change))
      add("guard-removed", "medium", "run", say`with ${what} in ${code(file)}`, [file]);
  }
  return risks;
}
function loosenedGuards({ cause, files }) {
  if (cause === "unit-deleted" || cause === "unit-added") return [];
  return files.flatMap(({ filename, patch = "", status }) => {
    if (!/\.(?:tf|tofu|hcl)$/.test(filename) || status === "added") return [];
    const count = (sign, pattern) => patch.split("\n").filter((line) => line.startsWith(sign) && pattern.test(line.slice(1).replace(/(?:#|\/\/).*/, ""))).length;
    const [protects, ignores] = [/\bprevent_destroy\s*=\s*true/, /\bignore_changes\s*=/];
    const entriesOf = (sign) => count(sign, ignores) + patch.split("\n").filter((line) => line.startsWith(sign) && ignores.test(line)).join().split(",").length;
    const guards = [];
    if (count("-", protects) > count("+", protects))
      guards.push([filename, say`${code("prevent_destroy")} removed`]);
    if (count("+", ignores) > 0 && entriesOf("+") > entriesOf("-"))
      guards.push([filename, say`${code("ignore_changes")} added`]);
    return guards;
  });
}

// src/judge/rules/tag-removed.ts
var TAG = /^(?:tags|tags_all|labels|metadata\.labels|resource_labels|user_labels)\.(.+)/s;
var tagRemoved = ({ change, key }) => {
  const hits = /* @__PURE__ */ new Map();
  for (const line of change.action === "delete" ? [] : change.lines) {
    const tag = line.after === void 0 ? TAG.exec(line.path)?.[1] : void 0;
    if (tag && !hits.has(tag))
      hits.set(tag, {
        rule: "tag-removed",
        severity: "low",
        verb: "remove",
        object: say`the tag ${code(tag)} from ${code(key)}`,
        line
      });
  }
  return [...hits.values()];
};

// src/judge/rules/wildcard-grant.ts
var RULE3 = "wildcard-grant";
var ONLY_RESTRICTS = /organizations_policy|boundary|vpc_endpoint/;
var GRANT_KEY = /action|verbs|^resource$|principal|member|entity|group|policy_arn|role|^kind$/i;
var EVERYONE = /^(?:allUsers|allAuthenticatedUsers)$/;
var EVERY_RIGHT = /:policy\/AdministratorAccess$|^roles\/owner$|^Owner$|^cluster-admin$/;
var wildcardGrant = ({ change, type, key, show }) => {
  if (change.action === "read" || ONLY_RESTRICTS.test(type)) return [];
  const granted = introduced(change, grantsOf).map(({ line, severity, what, isEffectHidden }) => {
    const narrowBefore = change.lines.some(
      ({ path, before, after }) => path === line.path && before && after === line.after
    );
    const object = say`${what} in ${code(key)} (${code(`${lastKeyOf(line.path)} = ${show(line).after ?? ""}`)})${isEffectHidden ? ", unless the statement is a denial, which the text does not show" : ""}`;
    return {
      rule: RULE3,
      severity: severity === "low" && narrowBefore ? "medium" : severity,
      verb: "grant",
      object,
      line
    };
  });
  const isUnknownPolicy = ({ path, after }) => after === UNKNOWN && /^(?:assume_role_)?policy(?:_data|_document)?$/.test(path) && (change.action === "update" || /policy$/.test(type));
  const unchecked2 = change.lines.filter(isUnknownPolicy).map((line) => uncheckedHit(RULE3, line, key));
  const isBlind = (line) => line.before === '"Deny"' && line.after === '"Allow"' && lastKeyOf(line.path) === "Effect" && !blocksOf(change.after).some((block) => block.entries.has("Action"));
  const allowed = change.lines.filter(isBlind).map((line) => uncheckedHit(RULE3, line, key, ["to allow actions that the plan does not show"]));
  return [...granted, ...unchecked2, ...allowed];
};
function grantsOf(side) {
  return blocksOf(side, "", (key) => GRANT_KEY.test(key)).flatMap((block) => {
    const { path, values, entries } = block;
    if ([...values("Effect"), ...values("effect")].some((effect) => /deny/i.test(effect))) return [];
    const found = (owner, key, pattern, what, severity) => owner.values(key).filter((value) => pattern.test(value)).map((value) => {
      const at = owner.path ? `${owner.path}.${key}` : key;
      return {
        identity: `${at} ${value} ${severity}`,
        line: { path: at, after: JSON.stringify(value) },
        severity,
        what,
        isEffectHidden: path.endsWith("Statement") && !entries.has("Effect")
      };
    });
    const toAnyone = ["Condition", "source_arn", "source_account", "principal_org_id"].some(
      (key) => entries.has(key)
    ) ? "low" : "high";
    const [principal] = blocksOf(entries.get("Principal"), `${path}.Principal`);
    if (values("Action").join() === "kms:*" && principal?.values("AWS").every((arn) => arn.endsWith(":root")))
      return [];
    return [
      ...["Action", "actions", "data_actions", "verbs"].flatMap((key) => [
        ...found(block, key, /^\*(?::\*)?$/, "every action", "high"),
        ...found(block, key, /^[\w.-]+[:/]\*$/, "all of a service's actions", "medium")
      ]),
      ...found(block, "Resource", /^\*$/, "access to every resource", "low"),
      ...["Principal", "principal"].flatMap((key) => found(block, key, /^\*$/, "access to anyone", toAnyone)),
      ...principal ? found(principal, "AWS", /^\*$/, "access to anyone", toAnyone) : [],
      ...["member", "members", "entity", "special_group"].flatMap(
        (key) => found(block, key, EVERYONE, "access to anyone", "high")
      ),
      ...[
        "policy_arn",
        "managed_policy_arn",
        "managed_policy_arns",
        "role",
        "role_definition_name",
        ...path === "role_ref" ? ["name"] : []
      ].flatMap((key) => found(block, key, EVERY_RIGHT, "every right", "medium"))
    ];
  });
}

// src/judge/risks.ts
var RULES = [lifecycle, openToWorld, wildcardGrant, protectionOff, tagRemoved];
function risksOf(units, { settings, causes: causes2, conceal, keys, groups: groups2 }) {
  const amendments = settings.rules.map(amendmentOf);
  const parsed = remembered(parseAddress);
  const totals2 = new Map(groups2.map((group) => [group.key, group.total]));
  const located = causes2 ? pullRequestRisks(causes2, units) : [];
  for (const { name: unit, plan: plan2 } of units) {
    const drifted = new Set(plan2.drift);
    for (const change of plan2.changes) {
      const { address, action } = change;
      const { type, resource } = parsed(address);
      const target = {
        change,
        type,
        key: keys.get(change) ?? resource,
        show: (line) => conceal.line(line, change)
      };
      const hits = amendments.reduce(
        (found, amend) => amend(found, target, unit),
        RULES.flatMap((rule) => rule(target))
      );
      for (const hit of hits) {
        const line = hit.line && target.show(hit.line);
        const subject = {
          unit,
          address,
          action,
          attribute: line && attributeName(line),
          value: line && (line.after ?? line.before)
        };
        const object = drifted.has(address) ? say`${hit.object}; it was changed outside Terraform` : hit.object;
        located.push({ hit: { ...hit, object }, subject, key: target.key });
      }
    }
  }
  const alike = groupBy(
    located,
    ({ hit }) => [hit.rule, hit.severity, hit.verb, plainText(hit.object)].join("\n")
  );
  return Array.from(alike.values(), (all) => {
    const [{ hit, key }] = all;
    const names = sortedUnique(all.map(({ subject }) => subject.unit));
    const addresses = sortedUnique(all.map(({ subject }) => subject.address));
    const total = Math.max(names.length, totals2.get(key ?? "") ?? units.length);
    const instances = new Set(all.map(({ subject }) => `${subject.unit}
${subject.address}`)).size;
    const detail = say`${strong(agreeing(names.length, hit.verb))} ${hit.object}${instances > names.length && key ? say` (${instances} instances)` : ""}`;
    const message = plainText(
      say`${names.length === 1 ? code(names[0] ?? "") : `${names.length}/${total}`} ${detail}.`
    );
    return {
      rule: hit.rule,
      severity: hit.severity,
      units: names,
      total,
      addresses,
      unchecked: hit.unchecked,
      message,
      detail,
      subjects: all.map(({ subject }) => subject)
    };
  }).sort(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || Number(isLoss(b)) - Number(isLoss(a)) || b.units.length - a.units.length || compareText(a.message, b.message)
  );
}
function isLoss({ subjects: [subject] }) {
  return subject !== void 0 && subject.attribute === void 0 && /delete|replace/.test(subject.action);
}

// src/judge/offences.ts
function identityOf(kind, { unit, address, action, attribute, value }) {
  return [kind, unit, address, action, attribute, value].join("\n");
}
function isGated(settings) {
  return Object.entries(settings).some(
    ([name, value]) => value !== void 0 && (name.startsWith("max-") || name === "fail-on-risk")
  );
}
var TALLIES = [
  ["max-outlier-units", "outlier unit", (report, open) => byUnit(outliersIn(report, open))],
  ["max-outlier-groups", "outlier group", (report, open) => flagged(report, open, "groups")],
  ["max-outlier-lines", "outlier line", (report, open) => flagged(report, open, "lines")],
  [
    "max-destroys",
    "destroy",
    (report, open) => losses(report, open, (risk, isReplacement) => risk.severity !== "low" || !isReplacement)
  ],
  [
    "max-replaces",
    "replacement",
    (report, open) => losses(report, open, (_, isReplacement) => isReplacement)
  ],
  [
    "max-changed-units",
    "changed or drifted unit",
    ({ units }, open) => byUnit(units.flatMap((unit) => changesIn(unit, open)))
  ],
  ["fail-on-risk", "risk", graveRisks],
  [
    "allow-unreadable",
    "unreadable unit",
    ({ units }) => ({
      offenders: units.filter((unit) => !isReadable(unit)).map(({ name, status }) => ({ unit: name, identity: `${status}
${name}` }))
    })
  ]
];
function offencesOf(report, settings, acceptances) {
  const open = (kind, subjects) => subjects.filter((subject) => !acceptances.reasonFor(subject)).map((subject) => ({ unit: subject.unit, identity: identityOf(kind, subject), subject }));
  return (isGated(settings) ? TALLIES : []).flatMap(([limit, noun, tally]) => {
    const value = settings[limit];
    if (value === void 0 || value === true) return [];
    const { offenders, count = offenders.length } = tally(report, open, settings);
    return count > (typeof value === "number" ? value : 0) ? [{ limit, noun, count, offenders }] : [];
  });
}
function byUnit(offenders) {
  return { offenders, count: unique(offenders.map(({ unit }) => unit)).length };
}
function outliersIn({ findings }, open) {
  return findings.flatMap((finding) => open("finding", finding.subjects));
}
function losses({ risks }, open, counts) {
  const isReplacement = ({ action }) => action !== "absent" && kindOf(action) === "replace";
  const lost = risks.filter((risk) => isLoss(risk) && risk.rule !== "protection-off");
  return {
    offenders: lost.flatMap(
      (risk) => open(
        risk.rule,
        risk.subjects.filter((subject) => counts(risk, isReplacement(subject)))
      )
    )
  };
}
function changesIn({ name: unit, status, changes, drift, outputs }, open) {
  if (status !== "changes" && drift.length === 0) return [];
  const subjects = [
    ...changes.map(({ address, action }) => ({ unit, address, action })),
    ...[...drift, ...changes.length ? [] : outputs].map((address) => ({
      unit,
      address,
      action: "no-op"
    }))
  ];
  return subjects.length ? open("change", subjects) : [{ unit, identity: `change
${unit}` }];
}
function graveRisks({ risks }, open, settings) {
  const threshold = SEVERITIES.indexOf(settings["fail-on-risk"] ?? "high");
  const grave = risks.filter((risk) => SEVERITIES.indexOf(risk.severity) <= threshold).map((risk) => open(risk.rule, risk.subjects));
  return { offenders: grave.flat(), count: grave.filter((offenders) => offenders.length).length };
}
function flagged(report, open, what) {
  const pending = report.findings.map((finding) => ({ finding, offenders: open("finding", finding.subjects) }));
  const places = new Set(
    pending.flatMap(
      ({ finding, offenders }) => finding.groups.flatMap((key) => unique(offenders.map(({ unit }) => `${key}
${unit}`)))
    )
  );
  const held = report.groups.flatMap(
    (group) => (what === "groups" ? [group] : group.lines).filter(({ outlier }) => outlier).map(({ units: units2 }) => units2.filter((unit) => places.has(`${group.key}
${unit}`)))
  );
  const absences = what === "lines" ? pending.filter(({ finding }) => finding.kind === "absence") : [];
  const lacked = absences.map(
    ({ offenders }) => offenders.filter(({ subject }) => subject?.attribute).map(({ unit }) => unit)
  );
  const counted2 = [...held, ...lacked].filter((units2) => units2.length);
  const units = new Set(counted2.flat());
  return { offenders: outliersIn(report, open).filter(({ unit }) => units.has(unit)), count: counted2.length };
}

// src/judge/gate.ts
function gateOf(report, offences, settings, { isExcused, failure }) {
  const details = [
    ...failure ? [fromMessage(failure)] : [],
    ...offences.map((offence) => reasonFor(offence, settings))
  ];
  const offenders = offences.flatMap((offence) => offence.offenders);
  const unexcused = offenders.filter(({ identity }) => !isExcused?.(identity));
  const byLabel2 = isExcused !== void 0 && unexcused.length === 0 && !failure;
  const excusedBy = details.length === 0 ? void 0 : byLabel2 ? "override-label" : settings["warn-only"] ? "warn-only" : void 0;
  const passed = details.length === 0 || excusedBy !== void 0;
  const acceptYaml = passed ? void 0 : acceptYamlFor(unexcused.flatMap(({ subject }) => subject ?? []));
  const label = settings["override-label"];
  const advice = [];
  if (!passed && offences.length) {
    const ways = [
      offences.some(({ limit }) => limit === "allow-unreadable") ? "run the unreadable plans again" : "fix the plans",
      ...acceptYaml ? ["accept what is intended in the config"] : []
    ];
    const relabel = label === void 0 ? "" : say`, or ${isExcused ? "remove and add again" : "add"} the label ${code(label)} and re-run this job`;
    if (isExcused)
      advice.push(
        say`The label ${code(label ?? "")} does not cover what was reported after it was applied, in ${listed(sortedUnique(unexcused.map(({ unit }) => unit)))}.`
      );
    advice.push(say`To proceed, ${ways.join(" or ")}${relabel}.`);
  }
  if (excusedBy)
    advice.push(
      excusedBy === "warn-only" ? say`It passes because ${code("warn-only")} is set.` : say`It passes because the label ${code(label ?? "")} was applied after this was reported.`
    );
  const outlierLimits = ["max-outlier-units", "max-outlier-groups", "max-outlier-lines"].filter(
    (limit) => settings[limit] !== void 0
  );
  if (outlierLimits.length && report.families.length && !report.families.some((family) => family.judged))
    advice.push(say`${listed(outlierLimits)} checked nothing: no plan has enough peers to be compared with.`);
  return {
    passed,
    reasons: details.map(plainText),
    details,
    active: isGated(settings),
    excusedBy,
    advice,
    acceptYaml
  };
}
function reasonFor({ limit, count, noun, offenders }, settings) {
  const units = listed(sortedUnique(offenders.map(({ unit }) => unit)), 5);
  const value = settings[limit];
  return say`${counted(count, noun)}, and ${code(limit)} is ${typeof value === "object" ? "" : String(value)}: ${units}.`;
}

// node_modules/@noble/hashes/_u64.js
var fromNumH = (n) => n / 2 ** 32 | 0;
var fromNumL = (n) => n >>> 0;
function setU64FromNum(view, byteOffset, n, isLE) {
  const h = fromNumH(n);
  const l = fromNumL(n);
  view.setUint32(byteOffset, isLE ? l : h, isLE);
  view.setUint32(byteOffset + 4, isLE ? h : l, isLE);
}

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
var atitle = (title) => title ? `"${title}" ` : "";
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === void 0 || value.length === length))
    return value;
  if (length !== void 0)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== void 0 ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message);
  throw new RangeError(message);
}
function aexists(instance, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance.finished)
    throw new Error("digest() was already called");
}
function aoutput(out, instance) {
  abytes(out, void 0, "output");
  const min = instance.outputLen;
  if (!(out.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => (
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
  );
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info) {
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info)
    Object.assign(hashC, info);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error) {
      h.destroy();
      throw error;
    }
  };
  return _initHasher(hashC, hashCons, info);
}
var oidNist = (suffix) => ({
  // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
  // Larger suffix values would need base-128 OID encoding and a different length byte.
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});

// node_modules/@noble/hashes/_md.js
var HashMD = class {
  blockLen;
  outputLen;
  canXOF = false;
  padOffset;
  isLE;
  // For partial updates less than block size
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE) {
    anumber(blockLen, "blockLen");
    anumber(outputLen, "outputLen");
    anumber(padOffset, "padOffset");
    abool(isLE, "isLE");
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    let processed = false;
    for (let pos = 0; pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
          buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
          this.process(view, 0);
          buffer.fill(0);
          pos += blockLen;
          processed = true;
          continue;
        }
        const dataView = createView(data);
        for (; blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        processed = true;
        continue;
      }
      buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
        processed = true;
      }
    }
    this.length += data.length;
    if (processed)
      this.roundClean();
    return this;
  }
  digestInto(out) {
    aexists(this);
    aoutput(out, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    buffer.fill(0, pos);
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      buffer.fill(0);
    }
    setU64FromNum(view, blockLen - 8, this.length * 8, isLE);
    this.process(view, 0);
    this.roundClean();
    const len = this.outputLen;
    const outLen = len / 4;
    const state = this.get();
    if (len % 4 || outLen > state.length)
      throw new Error("invalid outputLen");
    for (let i = 0, p = 0; i < outLen; i++, p += 4) {
      const w = state[i];
      if (isLE) {
        out[p] = w;
        out[p + 1] = w >>> 8;
        out[p + 2] = w >>> 16;
        out[p + 3] = w >>> 24;
      } else {
        out[p] = w >>> 24;
        out[p + 1] = w >>> 16;
        out[p + 2] = w >>> 8;
        out[p + 3] = w;
      }
    }
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneIntoMeta(to) {
    const { buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (pos)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
};
function _primeRoots(out, fn, check) {
  let h = 0;
  for (let p = 2, i = 0; i < out.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out[i++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check)
    throw new Error("invalid SHA2 constants");
  return out;
}
var SHA256_IV = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Uint32Array(8),
  Math.sqrt,
  -1516613119
);

// node_modules/@noble/hashes/sha2.js
var SHA256_K = /* @__PURE__ */ _primeRoots(
  /* @__PURE__ */ new Int32Array(64),
  Math.cbrt,
  -366505483
);
var SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
var sha256OneShotBusy = false;
function setBig32(out, pos, word) {
  out[pos] = word >>> 24;
  out[pos + 1] = word >>> 16;
  out[pos + 2] = word >>> 8;
  out[pos + 3] = word;
}
var SHA256_S = /* @__PURE__ */ new Int32Array(8);
function sha256Compress(S, W) {
  let A = S[0], B = S[1], C = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
  let T1 = 0, T2 = 0;
  for (let i = 0; i < 64; i += 2) {
    const j = i & 15;
    let w0 = W[j];
    if (i >= 16) {
      const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j] = w0;
    }
    T1 = ((H + SHA256_K[i] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
    const j1 = i + 1 & 15;
    let w1 = W[j1];
    if (i >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H + SHA256_K[i + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C;
    C = B;
    B = A;
    A = T1 + T2 | 0;
  }
  S[0] = A + S[0] | 0;
  S[1] = B + S[1] | 0;
  S[2] = C + S[2] | 0;
  S[3] = D + S[3] | 0;
  S[4] = E + S[4] | 0;
  S[5] = F + S[5] | 0;
  S[6] = G + S[6] | 0;
  S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
  S.set(IV);
  for (let start = 0; ; start += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start));
    let pos = 0;
    for (; pos + 4 <= blockLen; pos += 4) {
      const offset = start + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i = pos >>> 2; i < 16; i++)
      W[i] = 0;
    let word = 0;
    let shift = 24;
    for (; pos < blockLen; pos++, shift -= 8)
      word |= input[start + pos] << shift;
    if (len >= start && blockLen < 64)
      W[pos >>> 2] = word | 128 << shift;
    const last = len - start < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S, W);
    if (last)
      break;
  }
  const out = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out, pos, S[pos >>> 2]);
  return out;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared = !sha256OneShotBusy;
  const W = shared ? SHA256_W : new Int32Array(16);
  const S = shared ? SHA256_S : new Int32Array(8);
  if (shared)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S);
  } finally {
    for (let i = 0; i < 16; i++)
      W[i] = 0;
    for (let i = 0; i < 8; i++)
      S[i] = 0;
    if (shared)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA2_32B = class extends HashMD {
  // Chaining value in one Int32Array(8), updated in place by the shared sha256Compress().
  S;
  constructor(outputLen, IV) {
    super(64, outputLen, 8, false);
    const S = new Int32Array(8);
    S.set(IV);
    this.S = S;
  }
  get() {
    return this.S;
  }
  _cloneInto(to) {
    (to ||= new this.constructor()).S.set(this.S);
    return this._cloneIntoMeta(to);
  }
  process(view, offset) {
    for (let i = 0; i < 16; i++, offset += 4)
      SHA256_W[i] = view.getInt32(offset, false);
    sha256Compress(this.S, SHA256_W);
  }
  roundClean() {
    for (let i = 0; i < 16; i++)
      SHA256_W[i] = 0;
  }
  destroy() {
    this.destroyed = true;
    this.buffer.fill(0);
    for (let i = 0; i < 8; i++)
      this.S[i] = 0;
  }
};
var _SHA256 = class extends SHA2_32B {
  constructor() {
    super(32, SHA256_IV);
  }
};
var sha256 = /* @__PURE__ */ sha256Wrap(
  /* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)),
  SHA256_IV
);

// src/judge/history.ts
var FINGERPRINT_LENGTH = 8;
var MOST_FINGERPRINTS = 1e3;
var MOST_ENTRIES = 300;
function fingerprint(text) {
  const digest = sha256(new TextEncoder().encode(text)).subarray(0, FINGERPRINT_LENGTH * 3 / 4);
  return btoa(String.fromCharCode(...digest));
}
var Timeline = class {
  constructor(report, offences, history) {
    this.report = report;
    this.history = history;
    const offending = offences.flatMap(({ offenders }) => offenders.map(({ identity }) => identity));
    this.identities = unique([...offending, ...this.concerns().flatMap(identitiesOf)]);
    this.kept = new Set(this.identities.slice(0, MOST_FINGERPRINTS));
    this.overflow = fingerprint(this.identities.slice(MOST_FINGERPRINTS).join("\n\n"));
  }
  report;
  history;
  identities;
  /** Stands for the fingerprints that there is no room for: it holds only while none of them changes. */
  overflow;
  kept;
  /** Whether it had been reported when the label was last applied. */
  isExcused(identity) {
    return (this.firstSeen(identity) ?? this.history.reportedAt ?? Infinity) <= (this.history.labelledAt ?? -Infinity);
  }
  marked() {
    const { previous } = this.history;
    const { findings, risks } = this.report;
    if (!previous) return { findings, risks };
    const fresh = new Set(
      this.concerns().filter(
        (concern) => identitiesOf(concern).some((identity) => this.firstSeen(identity) === void 0)
      )
    );
    const mark = (concern) => fresh.has(concern) ? { ...concern, isNew: true } : concern;
    const present = new Set(this.concerns().map(entryOf));
    return {
      findings: findings.map(mark),
      risks: risks.map(mark),
      sinceLast: {
        added: fresh.size,
        gone: this.isWhole() ? previous.entries.filter((entry) => !present.has(entry)).length : 0
      }
    };
  }
  memory(now) {
    const time = this.history.reportedAt ?? Math.max(now, (this.history.labelledAt ?? 0) + 1);
    const seen = Object.fromEntries(
      Array.from(this.kept, (identity) => [fingerprint(identity), this.firstSeen(identity) ?? time])
    );
    if (this.identities.length > this.kept.size)
      seen[this.overflow] = this.history.previous?.seen[this.overflow] ?? time;
    const undecided2 = this.isWhole() ? [] : this.history.previous?.entries ?? [];
    return {
      seen,
      entries: unique([...this.concerns().slice(0, MOST_ENTRIES).map(entryOf), ...undecided2]).slice(
        0,
        MOST_ENTRIES
      )
    };
  }
  /** While a plan is unreadable, nothing is known to be gone. */
  isWhole() {
    return this.report.units.every(isReadable);
  }
  concerns() {
    return [...this.report.findings, ...this.report.risks.filter((risk) => risk.severity !== "low")];
  }
  firstSeen(identity) {
    const seen = this.history.previous?.seen;
    return seen && (seen[fingerprint(identity)] ?? (this.kept.has(identity) ? void 0 : seen[this.overflow]));
  }
};
function identitiesOf(concern) {
  return concern.subjects.map((subject) => identityOf("rule" in concern ? concern.rule : "finding", subject));
}
function entryOf(concern) {
  const [first] = concern.subjects;
  const what = "rule" in concern ? [concern.rule, concern.detail.find((piece) => typeof piece === "object" && "code" in piece)] : [concern.kind, concern.groups];
  return fingerprint(JSON.stringify([what, first?.action, first?.attribute, first?.value]));
}

// src/judge/units.ts
function reportUnitOf({ name, plan: plan2, url }, { outliers, keys, causes: causes2, conceal, showsValues }) {
  const changeOf = (change) => {
    const { address, action, forcedBy, movedFrom, importing, deposed, reason, forgetsOld } = change;
    return {
      address,
      action,
      forcedBy,
      movedFrom,
      importing,
      deposed,
      reason,
      forgetsOld,
      group: keys.get(change),
      lines: change.lines.map((line) => conceal.line(line, change))
    };
  };
  const destroyedOrReplaced = plan2.changes.filter((change) => isDestructive(change.action)).length;
  return {
    name,
    status: plan2.status,
    outlier: outliers.has(name),
    counts: countChanges(plan2.changes),
    changes: plan2.changes.toSorted(
      (a, b) => compareText(a.address, b.address) || Number(a.deposed ?? 0) - Number(b.deposed ?? 0)
    ).map(changeOf),
    drift: plan2.drift,
    outputs: plan2.outputs.map((output) => output.name),
    removedOutputs: plan2.outputs.filter((output) => output.action === "delete").map((output) => output.name),
    invocations: plan2.invocations,
    blastRadius: isReadable(plan2) ? { inState: plan2.stateSize, destroyedOrReplaced, dependents: plan2.dependents } : void 0,
    cause: causes2?.ofUnit.get(name)?.cause,
    url,
    problem: plan2.problem && conceal.text(plan2.problem),
    summary: plan2.summary,
    tool: [plan2.tool, plan2.version].filter(Boolean).join(" ") || void 0,
    // A message may quote any value.
    errors: plan2.errors.slice(0, 10).map(({ title, detail }) => ({
      title: conceal.text(shortened(title, 300)),
      detail: showsValues ? conceal.text(shortened(detail, 1500)) : ""
    })),
    warnings: sortedUnique(plan2.warnings.map(({ title }) => conceal.text(shortened(title, 300)))),
    notices: plan2.notices,
    partial: plan2.partial
  };
}
function causeSummariesOf(causes2) {
  const alike = groupBy(
    causes2?.ofUnit ?? [],
    ([, { cause, path }]) => isUnitsOwn(cause) ? cause : `${cause} ${path}`
  );
  return Array.from(alike.values(), (entries) => {
    const [[, { cause, path }]] = entries;
    return { cause, file: isUnitsOwn(cause) ? void 0 : path, units: entries.map(([unit]) => unit).sort() };
  }).sort(
    (a, b) => b.units.length - a.units.length || compareText(`${a.cause}${a.file ?? ""}`, `${b.cause}${b.file ?? ""}`)
  );
}

// src/judge/judge.ts
function judge({
  units,
  stacked,
  settings,
  causes: causes2,
  conceal,
  notices,
  now,
  failure,
  history
}) {
  const { keys, groups: groups2, findings, differences: differences2, families, ignored } = stacked;
  const acceptances = acceptancesOf(settings.accept, now.toISOString().slice(0, 10));
  const unitContext = {
    outliers: new Set(findings.flatMap((finding) => finding.units)),
    keys,
    causes: causes2,
    conceal,
    showsValues: settings["show-values"]
  };
  const evidence = {
    schemaVersion: 1,
    header: settings.header,
    footer: settings.footer,
    totals: countChanges(units.filter((unit) => isReadable(unit.plan)).flatMap((unit) => unit.plan.changes)),
    units: units.map((unit) => reportUnitOf(unit, unitContext)),
    groups: groups2,
    findings: findings.map((finding) => withAcceptance(finding, acceptances)),
    differences: differences2,
    families,
    risks: risksOf(units, { settings, causes: causes2, conceal, keys, groups: groups2 }).map(
      (risk) => withAcceptance(risk, acceptances)
    ),
    causes: causeSummariesOf(causes2),
    ignored,
    notices: [...notices, ...unplannedNotices(causes2), ...acceptances.notices]
  };
  const offences = offencesOf(evidence, settings, acceptances);
  const timeline = history && new Timeline(evidence, offences, history);
  const isExcused = timeline && history.labelledAt !== void 0 ? (identity) => timeline.isExcused(identity) : void 0;
  const report = {
    ...evidence,
    ...timeline?.marked(),
    gate: gateOf(evidence, offences, settings, { isExcused, failure })
  };
  return {
    report: settings.mask.length ? maskedThroughout(report, conceal.text) : report,
    memory: timeline?.memory(Math.floor(now.getTime() / 1e3))
  };
}
function unplannedNotices(causes2) {
  const paths = causes2?.unplanned.filter(({ cause }) => cause !== "unit-deleted").map(({ path }) => path.replaceAll("`", "'")) ?? [];
  return paths.length ? [
    `This pull request changes ${plainText(listed(paths, 5))}, but the run has no plan for ${paths.length > 1 ? "them" : "it"}.`
  ] : [];
}

// src/model/roster.ts
function rosterOf(units, expected) {
  if (units.length > LIMITS.units) throw new UserError(PAST_LIMIT.units);
  const absent = absentFrom(units, expected).map((name) => ({
    name,
    plan: emptyPlan("missing", "It is in `expected-units`, but no plan for it was found.")
  }));
  const tieBreak = ({ url, plan: plan2 }) => JSON.stringify([
    url,
    plan2.status,
    plan2.changes.map(({ address, action, lines }) => [address, action, lines])
  ]);
  const sorted = [...units, ...absent].sort(
    (a, b) => compareText(a.name, b.name) || compareText(tieBreak(a), tieBreak(b))
  );
  const given = new Set(sorted.map((unit) => unit.name));
  const uses = /* @__PURE__ */ new Map();
  return sorted.map((unit) => {
    let use = (uses.get(unit.name) ?? 0) + 1;
    while (use > 1 && given.has(`${unit.name} #${use}`)) use++;
    uses.set(unit.name, use);
    return use === 1 ? unit : { ...unit, name: `${unit.name} #${use}` };
  }).sort((a, b) => compareText(a.name, b.name));
}
function absentFrom(units, expected) {
  const wanted = new Set(expected.map((name) => name.replace(/^\.\/|\/$/g, "")));
  const unmatched = units.filter((unit) => !wanted.delete(unit.name));
  for (const { name, directory } of wanted.size ? unmatched : []) {
    const isSame = (other) => other === directory || other.endsWith(`/${name}`) || name.endsWith(`/${other}`) || other.replaceAll("/", "-") === name;
    const matches = [...wanted].filter(isSame);
    if (matches.length === 1) wanted.delete(matches[0] ?? "");
  }
  return [...wanted];
}

// src/stack/deviation.ts
function others(count, cohort2) {
  const who = count === 1 ? "the other" : counted(count, "other");
  return cohort2 ? say`${who} in ${code(cohort2)}` : [who];
}
function noneDo(count, cohort2) {
  return cohort2 ? say`${others(count, cohort2)} ${agreeing(count, "do not")}` : say`the other ${count} do not`;
}
function difference(kind, group, detail, rest = {}) {
  return { kind, group, ...rest, message: plainText(detail), detail };
}
function combined(outcomes) {
  return {
    deviations: outcomes.flatMap((outcome) => outcome.deviations),
    differences: outcomes.flatMap((outcome) => outcome.differences),
    lines: outcomes.flatMap((outcome) => outcome.lines)
  };
}

// src/stack/quantity.ts
function quantityOf(text) {
  const [, amount, unit = ""] = /^(?:[\w.-]{1,60}: )?"?(\d{1,9}(?:\.\d{1,6})?) ?([A-Za-z%]{0,3})"?$/.exec(text) ?? [];
  return amount === void 0 ? void 0 : { amount: Number(amount), unit };
}
function amountsOf(texts) {
  const amounts = [];
  const unit = quantityOf(texts[0] ?? "")?.unit;
  for (const text of texts) {
    const quantity = quantityOf(text);
    if (!quantity || quantity.unit !== unit) return void 0;
    amounts.push(quantity.amount);
  }
  return amounts;
}

// src/stack/question.ts
function cheapest(question, explanations) {
  let best;
  for (const explanation of explanations) {
    if (best?.isFirm && best.exceptions.length === 0) break;
    const fit = explanation(question, best);
    if (fit && fit.cost < (best?.cost ?? Infinity)) best = fit;
  }
  return best ?? { by: "free", cost: Infinity, exceptions: [], isFirm: false };
}
function votesOf({ rows, answers }, indexes = answers.keys()) {
  const votes = /* @__PURE__ */ new Map();
  for (const index of indexes) {
    const answer = answers[index] ?? "";
    const vote = votes.get(answer);
    if (!vote) votes.set(answer, { answer, indexes: [index], units: 1 });
    else {
      if (rows[vote.indexes.at(-1) ?? 0]?.member !== rows[index]?.member) vote.units++;
      vote.indexes.push(index);
    }
  }
  return [...votes.values()].sort((a, b) => b.units - a.units || compareText(a.answer, b.answer));
}
function unitsAt({ rows }, indexes = rows.keys()) {
  const members = /* @__PURE__ */ new Set();
  for (const index of indexes) members.add(rows[index]?.member);
  return members.size;
}
function exceptionUnits(question, exceptions) {
  return unitsAt(
    question,
    exceptions.map((exception) => exception.index)
  );
}
function subset(question, indexes, answers = indexes.map((index) => question.answers[index] ?? "")) {
  return { ...question, rows: indexes.flatMap((index) => question.rows[index] ?? []), answers };
}
function mostExceptions(units, { share, loneMin }) {
  if (units < loneMin) return 0;
  return Math.max(1, Math.floor(Math.min(0.6 * share * units, Math.max(3, 0.25 * share * units)) + 1e-9));
}
var ANSWER_COST = 8;
var SURPRISE_COST = 3;
function exceptionCost(exceptions, units) {
  let cost = exceptions ? SURPRISE_COST : 0;
  for (let count = 1; count <= exceptions; count++) cost += Math.log2(units / count) + 2;
  return cost;
}
function assignmentCost(counts) {
  const all = [...counts];
  const total = sum(all, (count) => count);
  return sum(all, (count) => count * Math.log2(total / count));
}
function unexplainedCost(votes) {
  return votes.length * ANSWER_COST + assignmentCost(votes.map((vote) => vote.units)) + SURPRISE_COST;
}

// src/stack/explanations/tiers.ts
var MOST_TIERS = 4;
var SMALLEST_TIER = 3;
var USUAL_TIER = 5;
var LARGEST_COUNT = 12;
var tiers = (question, rival) => {
  if (rival) return void 0;
  const votes = votesOf(question);
  const exceptions = outsideTiers(question, votes);
  if (!exceptions) return void 0;
  const strays = new Set(exceptions.map(({ index }) => question.answers[index]));
  return {
    by: "tiers",
    isFirm: false,
    isSplit: votes.length - strays.size === 2,
    cost: unexplainedCost(votes),
    exceptions
  };
};
function outsideTiers(question, votes) {
  const units = sum(votes, (vote) => vote.units);
  const common = votes.filter((vote) => vote.units >= Math.max(SMALLEST_TIER, units / 12));
  const rare = votes.slice(common.length);
  const rareUnits = sum(rare, (vote) => vote.units);
  if (common.length < 2 || common.length > MOST_TIERS) return void 0;
  const fewestUnits = common.length * (common.length < MOST_TIERS ? USUAL_TIER : 2 * USUAL_TIER);
  const isGap = (common.at(-1)?.units ?? 0) >= 5 * rareUnits - 2 && units >= fewestUnits;
  if (rareUnits && (!isGap || rareUnits > mostExceptions(units, question.peers))) return void 0;
  const peers = common.flatMap((vote) => vote.indexes);
  return rare.filter((vote) => !isNearbyCount(vote, common)).flatMap((vote) => vote.indexes.map((index) => ({ index, peers })));
}
function isNearbyCount(vote, common) {
  const [amount = 0, ...counts] = amountsOf([vote, ...common].map(({ answer }) => answer)) ?? [];
  const areCounts = counts.length > 0 && counts.every((count) => count <= LARGEST_COUNT) && !/[a-z]"?$/i.test(vote.answer);
  return areCounts && amount >= Math.min(...counts) / 2 && amount <= Math.max(...counts) * 2;
}

// src/stack/explanations/cohort.ts
var BY_INSTANCE_KEY = { cost: 2, cohortOf: (row) => row.instance?.instanceKey ?? "" };
var cohort = (question, rival) => {
  const hasKeys = question.rows.some((row) => row.instance?.instanceKey);
  const dimensions = hasKeys ? [...question.peers.dimensions, BY_INSTANCE_KEY] : question.peers.dimensions;
  const fit = bestPartition(question, dimensions, rival?.cost, rival?.isFirm);
  return fit?.dimension && !fit.isFirm && rival ? { ...fit, exceptions: [...fit.exceptions, ...undecided(question, fit, fit.dimension, rival)] } : fit;
};
function undecided(question, fit, dimension, rival) {
  const cohortAt = (index) => dimension.cohortOf(question.rows[index]);
  const cohorts = groupBy(question.rows.keys(), cohortAt);
  return rival.exceptions.filter(({ index }) => {
    const own = cohorts.get(cohortAt(index)) ?? [];
    return unitsAt(question, own) < question.peers.loneMin && votesOf(question, own).length > 1 && fit.exceptions.every((other) => other.index !== index);
  });
}
function bestPartition(question, dimensions, ceiling = Infinity, mustBeFirm = false) {
  const distinct = new Set(question.answers).size;
  if (distinct === question.answers.length) return void 0;
  const units = unitsAt(question);
  let best;
  for (const dimension of dimensions) {
    const floor = dimension.cost + distinct * ANSWER_COST;
    if (floor >= (best?.cost ?? ceiling)) continue;
    const fit = fitCohorts(question, dimension, units, distinct);
    if (fit && (fit.isFirm || !mustBeFirm) && floor + fit.cost < (best?.cost ?? ceiling))
      best = { ...fit, cost: floor + fit.cost };
  }
  return best;
}
function fitCohorts(question, dimension, units, distinct) {
  const { rows } = question;
  const cohorts = groupBy(rows.keys(), (index) => dimension.cohortOf(rows[index]));
  if (cohorts.size < 2) return void 0;
  const most = mostExceptions(units, question.peers);
  const exceptions = [];
  const usual = [];
  const lone = [];
  let cost = 0;
  let mixedUnits = 0;
  let isSplit = false;
  for (const [cohort2, indexes] of cohorts) {
    const votes = votesOf(question, indexes);
    const [top, ...rest] = votes;
    const restUnits = sum(rest, (vote) => vote.units);
    if (rest.length === 0 && top.units === 1) lone.push(top);
    else if (restUnits < top.units && restUnits <= most) {
      usual.push(top);
      for (const index of rest.flatMap((vote) => vote.indexes))
        exceptions.push({ index, peers: top.indexes, cohort: cohort2 });
    } else {
      cost += assignmentCost(votes.map((vote) => vote.units)) + votes.length * (Math.log2(distinct) + 1);
      for (const exception of outsideTiers(question, votes) ?? []) exceptions.push({ ...exception, cohort: cohort2 });
      mixedUnits += top.units + restUnits;
      isSplit ||= votes.length === 2;
    }
  }
  if (lone.length * 2 > units || mixedUnits && cohorts.size - lone.length < 2) return void 0;
  const usualAnswers = countBy(usual, (vote) => vote.answer);
  const peers = lone.length ? usual.flatMap((vote) => vote.indexes) : [];
  for (const vote of lone) {
    if (!usualAnswers.has(vote.answer) && eachHasItsOwn(vote, usual, usualAnswers.size)) continue;
    if (usualAnswers.has(vote.answer) || mixedUnits) cost += SURPRISE_COST;
    else for (const index of vote.indexes) exceptions.push({ index, peers });
  }
  const oddUnits = exceptionUnits(question, exceptions);
  if (oddUnits > most || usualAnswers.size < 2 && !mixedUnits) return void 0;
  cost += assignmentCost(countBy([...usual, ...lone], (vote) => vote.answer).values()) + exceptionCost(oddUnits, units);
  return { by: "cohort", isFirm: mixedUnits === 0, isSplit, cost, exceptions, dimension };
}
function eachHasItsOwn({ answer }, usual, distinct) {
  if (distinct >= 5) return true;
  return distinct >= 2 && distinct >= usual.length * 0.75 && (distinct >= 4 || !quantityOf(answer));
}

// src/stack/explanations/constant.ts
var constant = (question) => {
  const votes = votesOf(question);
  const units = unitsAt(question);
  const universal = votes.filter((vote) => vote.units === units);
  const usual = universal.length ? universal : votes.slice(0, 1);
  const odd = votes.slice(usual.length).flatMap((vote) => vote.indexes);
  const oddUnits = unitsAt(question, odd);
  if (oddUnits > mostExceptions(units, question.peers) || oddUnits >= (usual[0]?.units ?? 1)) return void 0;
  const peers = usual.flatMap((vote) => vote.indexes);
  return {
    by: "constant",
    isFirm: true,
    cost: votes.length * ANSWER_COST + exceptionCost(oddUnits, units),
    exceptions: odd.map((index) => ({ index, peers }))
  };
};

// src/stack/explanations/free.ts
var FEWEST_UNITS = 7;
var SHAPES = [
  /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
  /^[\da-f]{6,}$/i,
  /^-?\d+(?:\.\d+)?$/,
  /^v?\d+\.\d+/,
  /^[^*]+$/
];
var free = (question, rival) => {
  if (rival) return void 0;
  const votes = votesOf(question);
  const units = unitsAt(question);
  const isSplit = votes.length <= 2 || (votes[0]?.units ?? 0) * 2 >= units;
  const texts = question.answers.map(unquoted);
  const isFew = (odd2) => {
    const isAlike = odd2.every((index) => texts[index] === texts[odd2[0] ?? 0]);
    const most = Math.min(
      mostExceptions(units, question.peers),
      isAlike ? Math.ceil(units / 7) : Math.ceil(units / 16)
    );
    return odd2.length > 0 && unitsAt(question, odd2) <= most;
  };
  const breaks = units < FEWEST_UNITS || votes.length <= 2 ? [] : [
    ...shapeBreaks(texts),
    question.about === "value" ? rangeBreaks(texts) : [],
    namingOthers(question, texts)
  ];
  const odd = new Set(breaks.filter(isFew).flat());
  const peers = [...texts.keys()].filter((index) => !odd.has(index));
  return {
    by: "free",
    isFirm: false,
    isSplit,
    cost: unexplainedCost(votes),
    exceptions: [...odd].map((index) => ({ index, peers }))
  };
};
function shapeBreaks(texts) {
  const failing = (keeps) => [...texts.keys()].filter((index) => !keeps(texts[index] ?? ""));
  const length = mostCommon(texts.map((text) => text.length)) ?? 0;
  const ids = texts.filter((text) => text.length === length && /^[a-z\d]{6,}$/i.test(text) && /\d/.test(text));
  const areIds = ids.length * 2 > texts.length && ids.some((text) => /\D/.test(text) || length === 12);
  return [
    ...SHAPES.map((shape) => failing((text) => shape.test(text))),
    areIds ? failing((text) => text.length === length) : []
  ];
}
function rangeBreaks(texts) {
  const amounts = amountsOf(texts) ?? [];
  const sorted = [...new Set(amounts)].sort((a, b) => a - b);
  const scale = (amount) => Math.log(amount + 0.5);
  const isFar = (amount, nearest, furthest) => Math.abs(scale(amount) - scale(nearest)) > Math.max(Math.log(3), 0.75 * Math.abs(scale(nearest) - scale(furthest))) && Math.abs(amount - nearest) > 4 * Math.abs(nearest - furthest) / sorted.length;
  const [lowest = 0, low = 0] = sorted;
  const [high = 0, highest = 0] = sorted.slice(-2);
  if (sorted.length < 4) return [];
  const odd = [isFar(lowest, low, highest) && lowest, isFar(highest, high, lowest) && highest];
  return [...amounts.keys()].filter((index) => odd.includes(amounts[index] ?? NaN));
}
function namingOthers({ rows, about }, texts) {
  if (about !== "value") return [];
  const members = [...new Set(rows.map((row) => row.member))];
  const holders = countBy(
    members.flatMap((member) => member.own.words),
    (word) => word
  );
  const isTelling2 = (word) => word.length >= 3 && (holders.get(word) ?? Infinity) <= Math.max(1, members.length / 4);
  const lower = texts.map((text) => text.toLowerCase());
  const without2 = [...rows.keys()].filter((index) => {
    const words = rows[index]?.member.own.words.filter(isTelling2) ?? [];
    return words.length > 0 && !words.some((word) => lower[index]?.includes(word));
  });
  if (without2.length * 4 > rows.length) return [];
  const others2 = [...holders.keys()].filter((word) => word.length >= 4 && isTelling2(word)).slice(0, 500);
  const isTemplate = (word) => lower.slice(0, 20).filter((text) => text.includes(word)).length > 10;
  return without2.filter(
    (index) => [
      ...wordsOf(texts[index] ?? "").filter(isTelling2),
      ...others2.filter((word) => lower[index]?.includes(word))
    ].some((word) => !isTemplate(word))
  );
}

// src/stack/sources.ts
var MOST_SOURCES = 150;
var MOST_GROUPS = 12;
function sourcesAround(row, { key, path, side, about }) {
  const sources = [];
  if (row.line && side) {
    const other = side === "after" ? "before" : "after";
    const name = side === "after" ? "its old value" : "its new value";
    sources.push({ id: name, name, isSettled: true, valueIn: ({ line }) => known(line?.[other]) });
  }
  const groups2 = [row.instance?.key ?? ""];
  for (const other of row.member.instances.keys())
    if (groups2.length <= MOST_GROUPS && other !== key) groups2.push(other);
  for (const group of groups2) {
    const instanceIn = ({ instance: instance2, member }) => instance2?.key === group ? instance2 : member.instances.get(group)?.[0];
    const instance = instanceIn(row);
    const add = (at, kind, isSettled, read) => {
      if (group === key && (at === path || about === "fact" && path === void 0)) return;
      const valueIn = (other) => {
        const found = instanceIn(other);
        return found && known(read(found));
      };
      sources.push({
        id: `${group} ${at} ${kind}`,
        name: group === key ? at : `${group}.${at}`,
        isSettled,
        valueIn
      });
    };
    for (const { path: at, label } of instance?.lines.slice(0, MOST_SOURCES / 3) ?? []) {
      for (const which of ["after", "before"])
        add(
          at,
          `${label ?? ""} ${which}`,
          which === "before" && side === "after",
          (found) => lineAt(found, at, label)?.[which]
        );
    }
    for (const at of instance?.change.context.keys() ?? []) {
      if (sources.length < MOST_SOURCES) add(at, "unchanged", true, (found) => found.change.context.get(at));
    }
    if (sources.length >= MOST_SOURCES) break;
  }
  return sources;
}
function lineAt({ lines }, path, label) {
  for (let index = 0; index < Math.min(lines.length, MOST_SOURCES); index++)
    if (lines[index]?.path === path && lines[index]?.label === label) return lines[index];
  return void 0;
}
function known(printed) {
  return printed === void 0 || isOpaque(printed) ? void 0 : unquoted(printed);
}

// src/stack/explanations/other-value.ts
var SAMPLE = 24;
var MOST_TRIED = 6;
var WORD_CHARACTER = /[\p{L}\p{N}]/u;
var repeats = (answer, source) => {
  for (let at = answer ? source.indexOf(answer) : -1; at >= 0; at = source.indexOf(answer, at + 1)) {
    if (!WORD_CHARACTER.test(`${source[at - 1] ?? ""}${source[at + answer.length] ?? ""}`)) return "repeats";
  }
  return void 0;
};
function arithmetic(combine) {
  return (answer, source) => {
    const [a, b] = [answer, source].map(quantityOf);
    const result = a && b && a.unit === b.unit ? combine(a.amount, b.amount) : NaN;
    return Number.isFinite(result) ? result.toPrecision(6) : void 0;
  };
}
var RELATIONS = [
  [repeats, 2, () => void 0],
  [arithmetic((answer, source) => answer / source || NaN), 2, (ratio) => `at ${ratio} times`],
  [
    arithmetic((answer, source) => answer - source),
    3,
    (step) => `at ${Math.abs(step)} ${step < 0 ? "less" : "more"} than`
  ]
];
var otherValue = (question, rival) => {
  if (!rival) return void 0;
  const sample = sampleOf(question);
  const sources = sourcesAround(question.rows[votesOf(question)[0]?.indexes[0] ?? 0], question);
  const fits = question.about === "fact" ? [] : tiesOf(question, sources, sample);
  const oddUnits = (fit2) => exceptionUnits(question, fit2.exceptions);
  fits.sort((a, b) => oddUnits(a) - oddUnits(b) || Number(b.isFirm) - Number(a.isFirm));
  if (rival.isFirm) return fits.find((fit2) => fit2.isFirm && oddUnits(fit2) < oddUnits(rival));
  const fit = fits[0] ?? mappingOf(question, sources, sample, rival);
  if (!fit || fit.isFirm) return fit;
  const flagged2 = new Set(rival.exceptions.map((exception) => exception.index));
  const exceptions = [...rival.exceptions, ...fit.exceptions.filter(({ index }) => !flagged2.has(index))];
  return {
    ...fit,
    ...flagged2.size > 0 && { by: rival.by },
    exceptions,
    isSplit: fit.isSplit && rival.isSplit
  };
};
function sampleOf(question) {
  const votes = votesOf(question).slice(0, SAMPLE / 2);
  return votes.flatMap((vote) => vote.indexes.slice(0, Math.ceil(SAMPLE / votes.length)));
}
function tiesOf(question, sources, sample) {
  const { rows } = question;
  const answers = question.answers.map(unquoted);
  const [top] = votesOf(question);
  const usual = top && top.units > 1 ? unquoted(top.answer) : "";
  const units = unitsAt(question);
  const most = mostExceptions(units, question.peers);
  const fits = [];
  for (const source of sources) {
    for (const [relation, fewestAnswers, inWords] of RELATIONS) {
      const relationAt = (index) => {
        const [answer = "", value] = [answers[index], source.valueIn(rows[index])];
        const isAmbiguous = relation === repeats && value !== void 0 && answer !== usual && repeats(usual, value);
        return value === void 0 || isAmbiguous ? void 0 : relation(answer, value);
      };
      const sampled = sample.map(relationAt);
      const tie = mostCommon(sampled.filter((found) => found !== void 0));
      const held = sample.filter((_, at) => tie !== void 0 && sampled[at] === tie);
      if (held.length * 2 <= sample.length || new Set(held.map((index) => answers[index])).size < fewestAnswers)
        continue;
      const [peers, broken] = [[], []];
      for (const index of rows.keys()) (relationAt(index) === tie ? peers : broken).push(index);
      if (unitsAt(question, broken) > most) continue;
      const checked = broken.filter((index) => source.valueIn(rows[index]) !== void 0);
      const isFirm = source.isSettled && checked.length === broken.length;
      const exceptions = checked.map((index) => ({ index, peers }));
      fits.push({
        by: "other-value",
        source: source.name,
        relation: inWords(Number(tie)),
        cost: 0,
        isFirm,
        isSplit: !isFirm,
        exceptions
      });
      if (fits.length >= MOST_TRIED) return fits;
    }
  }
  return fits;
}
function mappingOf(question, sources, sample, rival) {
  const { rows, answers } = question;
  const candidates = sources.filter((source2) => {
    const values = sample.map((index) => source2.valueIn(rows[index]) ?? "");
    const pairs = new Set(sample.map((index, at) => `${values[at] ?? ""}
${answers[index] ?? ""}`));
    const distinct = new Set(values).size;
    return distinct > 1 && distinct * 2 <= sample.length && pairs.size <= distinct + 2;
  });
  const dimensions = new Map(
    candidates.slice(0, MOST_TRIED).map((source2) => [{ cost: 5, cohortOf: (row) => source2.valueIn(row) ?? "" }, source2])
  );
  const fit = bestPartition(question, [...dimensions.keys()], rival.cost);
  const source = fit?.dimension && dimensions.get(fit.dimension);
  if (!fit?.isFirm || !source) return void 0;
  const exceptions = fit.exceptions.map(({ index, peers }) => ({ index, peers }));
  return {
    by: "other-value",
    source: source.name,
    cost: fit.cost,
    isFirm: false,
    isSplit: !source.isSettled,
    exceptions
  };
}

// src/stack/own-name.ts
var OWN = "\uE000";
var TOKEN = /[\p{L}\p{N}]+/gu;
var JOINER = /^[-_./ ]$/;
var NUMBER = /^\d+$/;
var SHORTEST_INNER_WORD = 3;
var LONGEST_TEXT = 1e3;
var TEMPLATES_TRIED = 4;
var OwnName = class {
  constructor(text) {
    this.text = text;
    const words = wordsOf(text);
    const pieces = words.flatMap((word) => word.match(/\d+|\D+/g) ?? []);
    pieces.forEach(
      (piece, index) => NUMBER.test(piece) && append(this.numberAfter, pieces[index - 1] ?? "", piece)
    );
    this.words = [.../* @__PURE__ */ new Set([...words, ...pieces])].sort((a, b) => b.length - a.length);
  }
  text;
  words;
  /** The number that follows a word in the name, which tells `cell-2` from its neighbour `cell-1`. */
  numberAfter = /* @__PURE__ */ new Map();
  /** Whether the text is nothing but own words. A name that is too long for its place may be cut short. */
  covers(text, mayBeCut = false) {
    const tokens = text.toLowerCase().split(/[-_./ ]/);
    return tokens.every(
      (token, index) => this.spells(token, tokens[index - 1] ?? "", mayBeCut && index === tokens.length - 1 && text.length > 8)
    );
  }
  /** The text with each run of own words replaced. `inWords` also looks inside words, as in `stbillingprod`. */
  template(text, inWords) {
    let result = "";
    let copied = 0;
    let previous = "";
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      const lower = token.toLowerCase();
      const gap = text.slice(copied, index);
      const continues = result.endsWith(OWN) && JOINER.test(gap);
      const isOwn = this.spells(lower, continues ? previous : "", false);
      const form = isOwn ? OWN : inWords ? this.withinWord(token, lower) : token;
      result += continues && form.startsWith(OWN) ? form.slice(1) : gap + form;
      copied = index + token.length;
      previous = lower;
    }
    return result + text.slice(copied);
  }
  fits(text, template) {
    const [first = "", ...literals] = template.split(OWN);
    let budget = 100;
    const rest = (at, step) => {
      const literal = literals[step];
      if (literal === void 0) return at === text.length;
      if (step === literals.length - 1)
        return text.endsWith(literal) && this.covers(text.slice(at, text.length - literal.length), true);
      for (let end = text.indexOf(literal, at + 1); end >= 0 && budget-- > 0; end = text.indexOf(literal, end + 1))
        if (this.covers(text.slice(at, end), true) && rest(end + literal.length, step + 1)) return true;
      return false;
    };
    return text.startsWith(first) && rest(first.length, 0);
  }
  spells(token, previous, mayBeCut) {
    if (token === "" || token.length > 80) return false;
    if (NUMBER.test(token))
      return this.words.includes(token) && (this.numberAfter.get(previous || " ")?.includes(token) ?? true);
    const word = this.words.find((candidate) => token.startsWith(candidate));
    if (word === void 0)
      return mayBeCut && this.words.some((candidate) => candidate.startsWith(token) && !/\d/.test(candidate));
    return word === token || this.spells(token.slice(word.length), word, mayBeCut);
  }
  withinWord(token, lower) {
    if (lower.length !== token.length) return token;
    let result = "";
    for (let at = 0; at < token.length; ) {
      const shortest = result.endsWith(OWN) ? 1 : SHORTEST_INNER_WORD;
      const word = this.words.find(
        (candidate) => candidate.length >= shortest && lower.startsWith(candidate, at)
      );
      if (!word) result += token[at] ?? "";
      else if (!result.endsWith(OWN)) result += OWN;
      at += word?.length ?? 1;
    }
    return result;
  }
};
function generalised(texts, owns) {
  const support = /* @__PURE__ */ new Map();
  const back = (form, text) => {
    const entry = support.get(form) ?? { count: 0, first: text, varies: false };
    support.set(form, entry);
    entry.count++;
    entry.varies ||= text !== entry.first;
  };
  if (texts.every((text) => text === texts[0])) return [...texts];
  const forms = texts.map((text, index) => {
    const own = owns[index];
    const lower = text.toLowerCase();
    const isThere = own && text.length <= LONGEST_TEXT && own.words.some((word) => lower.includes(word));
    const candidates = [
      ...new Set(isThere ? [text, own.template(text, false), own.template(text, true)] : [text])
    ];
    for (const form of candidates) back(form, text);
    return candidates;
  });
  const leading = [...support].filter(([, { varies }]) => varies).sort(([, a], [, b]) => b.count - a.count);
  for (const [template] of leading.slice(0, TEMPLATES_TRIED)) {
    texts.forEach((text, index) => {
      if (forms[index]?.includes(template) || !owns[index]?.fits(text, template)) return;
      forms[index]?.push(template);
      back(template, text);
    });
  }
  const weight = (form) => {
    const { count = 0, varies = false } = support.get(form) ?? {};
    return form.includes(OWN) ? varies ? count + 0.5 : 0 : count;
  };
  return forms.map((candidates) => maxBy(candidates, weight) ?? "");
}
function readable(template) {
  return template.replaceAll(OWN, "<unit>");
}

// src/stack/explanations/own-name.ts
var ownName = (question, rival) => {
  if (question.about === "fact") return void 0;
  const answers = generalised(
    question.answers,
    question.rows.map((row) => (row.instance ?? row.member).own)
  );
  if (answers.every((answer, index) => answer === question.answers[index])) return void 0;
  const fit = cheapest({ ...question, answers }, [constant, tiers, free, cohort]);
  if (fit.by === "free")
    return rival?.by === "free" && fit.isSplit ? { ...fit, exceptions: rival.exceptions } : void 0;
  return { ...fit, by: fit.by === "constant" ? "own-name" : fit.by, cost: fit.cost + 1 };
};

// src/stack/explain.ts
var EXPLANATIONS = [constant, tiers, free, ownName, cohort, otherValue];
var EVIDENT = [constant, ownName];
function explain(question) {
  if (question.answers.every((answer) => answer === question.answers[0]))
    return { by: "constant", cost: 0, exceptions: [], isFirm: true };
  if (unitsAt(question) >= question.peers.loneMin) return cheapest(question, EXPLANATIONS);
  const fit = cheapest(question, EVIDENT);
  return fit.by === "constant" || fit.by === "own-name" ? fit : { by: "free", cost: 0, exceptions: [], isFirm: false, isSplit: true };
}

// src/stack/edits.ts
var TOKEN2 = /[\w.-]+|[<>!=*]+/g;
var FEWEST_TOKENS = 4;
var LONGEST_VALUE3 = 2e3;
function oddEdits(question) {
  const tokensOf2 = (text = "") => text.length > LONGEST_VALUE3 ? [] : text.match(TOKEN2) ?? [];
  const news = [];
  const added = [];
  for (const { line } of question.rows) {
    const [old, next] = [new Set(tokensOf2(line?.before)), tokensOf2(line?.after)];
    const fresh = next.filter((token) => !old.has(token));
    if (next.length < FEWEST_TOKENS || fresh.length * 2 > next.length) return [];
    news.push(next);
    added.push(fresh);
  }
  const fit = explain({ ...question, about: "fact", answers: added.map((tokens) => tokens.join(" ")) });
  if (!fit.isFirm) return [];
  return fit.exceptions.flatMap((exception) => {
    const { member, instance = member } = question.rows[exception.index];
    const isUsual = (token) => exception.peers.filter((peer) => news[peer]?.includes(token)).length * 4 > exception.peers.length * 3;
    const own = (added[exception.index] ?? []).filter(
      (token) => !isUsual(token) && instance.own.template(token, true) === token
    );
    const isAloneInIt = own.length > 0 && unitsAt(question, exception.peers) >= question.peers.loneMin;
    return isAloneInIt ? [{ ...exception, fit, inserted: own.join(" ") }] : [];
  });
}

// src/stack/member.ts
function namesOf(rows) {
  return [...new Set(Array.from(rows, (row) => row.member.name))].sort();
}
function unitCount(rows) {
  const members = /* @__PURE__ */ new Set();
  for (const row of rows) members.add(row.member);
  return members.size;
}

// src/stack/group-lines.ts
function sameLines(rows) {
  if (rows.length === 1) return [rows];
  return [
    ...groupBy(
      rows,
      ({ line }) => [line.path, line.inText ? "" : line.label, line.before, line.after].join("\n")
    ).values()
  ];
}
function groupLine(rows, outlier, show) {
  const [{ line, instance }] = rows;
  const isOne = rows.length === 1;
  const action = isOne ? instance.change.action : mostCommon(rows.map((row) => row.instance.change.action)) ?? "update";
  const forces = rows.some((row) => forcesReplacement(row.instance.change, row.line.path));
  return {
    ...show(line, instance.change),
    action,
    units: isOne ? [instance.member.name] : namesOf(rows),
    outlier,
    ...forces && { forcesReplacement: true }
  };
}
function verbatimLines(rows, outlier, show) {
  return sameLines(rows).map((same2) => groupLine(same2, outlier, show));
}

// src/stack/parts.ts
var SPLITS = [
  /(?:[\p{L}\p{N}_-]|(?<=\d)\.(?=\d))+|\*/gu,
  /(?<![\d.])v?\d+\.\d+(?:\.\d+)?(?![\d.])|[\p{L}\p{N}]+/gu
];
var INDIVISIBLE = /^(?:[\da-f]{8}-[\da-f-]{27}|\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|[\w+/-]{20,}={1,2})$/i;
var ONE_WORD = /^"?[a-z\d]*"?$/i;
var LONGEST_VALUE4 = 2e3;
var MOST_PARTS = 60;
var FEWEST_FOR_SHORT_PARTS = 8;
function explainValue(question, depth = 0) {
  const whole = explain(question);
  const exceptions = whole.exceptions.map((exception) => ({ ...exception, fit: whole }));
  const split = SPLITS[depth];
  const isOpen = !whole.isFirm || exceptions.length > 0 && !question.answers.every((answer) => ONE_WORD.test(answer));
  if (!split || !isOpen || unitsAt(question) < question.peers.loneMin) return { whole, parts: [], exceptions };
  const tokens = question.rows.map(
    (row, index) => tokensOf(unquoted(question.answers[index] ?? ""), split, (row.instance ?? row.member).own)
  );
  if (tokens.every((row) => row.length <= 1)) {
    const isBare = depth === 0 && !tokens.every((row) => row.length === 0);
    const inner = isBare ? explainValue({ ...question, about: "part", answers: tokens.map((row) => row[0] ?? "") }, 1) : void 0;
    return inner ? merged(
      question,
      whole,
      exceptions,
      inner.parts,
      inner.exceptions.filter(({ part }) => part)
    ) : { whole, parts: [], exceptions };
  }
  const parts = [];
  const found = [];
  const shapes = [...groupBy(tokens.keys(), (index) => tokens[index]?.length ?? 0)];
  const usualShape = maxBy(shapes, ([, indexes]) => indexes.length);
  let isRigid = true;
  for (const shape of shapes) {
    const [length, indexes] = shape;
    if (unitsAt(question, indexes) < question.peers.loneMin) continue;
    for (let position = 0; position < length; position++) {
      const answers = indexes.map((index) => tokens[index]?.[position] ?? "");
      if (answers.every((answer) => answer === answers[0])) continue;
      const inner = explainValue({ ...subset(question, indexes, answers), about: "part" }, depth + 1);
      parts.push(inner.whole, ...inner.parts);
      if (shape === usualShape && !inner.whole.isFirm && answers.filter((answer) => !/\d/.test(answer)).length * 2 > answers.length)
        isRigid = false;
      for (const { index, peers, part, ...rest } of inner.exceptions) {
        const own = { own: answers[index] ?? "", peers: peers.slice(0, 50).map((peer) => answers[peer] ?? "") };
        found.push({
          ...rest,
          part: part ?? own,
          index: indexes[index] ?? 0,
          peers: peers.map((peer) => indexes[peer] ?? 0)
        });
      }
    }
  }
  if (isRigid && shapes.length > 1) found.push(...shapeBreaks2(question, tokens));
  return merged(question, whole, exceptions, parts, found);
}
function merged(question, whole, ofWhole, parts, ofParts) {
  const inParts = new Map(ofParts.map((exception) => [exception.index, exception]));
  const isVouchedFor = parts.some((fit) => fit.by === "other-value" && fit.isFirm) && parts.every((fit) => fit.isFirm);
  const exceptions = ofWhole.filter(({ index }) => !isVouchedFor || inParts.has(index));
  if (whole.isFirm) return { whole, parts, exceptions };
  const flagged2 = new Set(exceptions.map((exception) => exception.index));
  const areAllOwn = new Set(question.answers).size * 2 > unitsAt(question);
  for (const exception of inParts.values()) {
    const at = exceptions.findIndex(({ index }) => index === exception.index);
    if (!isTelling(exception, question, areAllOwn)) continue;
    if (!flagged2.has(exception.index)) exceptions.push(exception);
    else if (exception.part) exceptions[at] = exception;
  }
  return { whole, parts, exceptions };
}
function isTelling({ fit, part, peers }, question, areAllOwn) {
  if (fit.by === "own-name" || fit.by === "cohort" || fit.by === "other-value") return true;
  if (!areAllOwn) return false;
  const isShort = !part || part.peers.every((text) => text.length <= 5);
  return !isShort || unitsAt(question, peers) + 1 >= FEWEST_FOR_SHORT_PARTS && fit.exceptions.length * 7 <= peers.length;
}
function shapeBreaks2(question, tokens) {
  const shapes = { ...question, about: "fact", answers: tokens.map((row) => `${row.length} parts`) };
  const fit = explain(shapes);
  if (!fit.isFirm || exceptionUnits(shapes, fit.exceptions) === 0) return [];
  const counts = countBy(
    question.answers.flatMap((answer) => [...new Set(wordsOf(answer))]),
    (word) => word
  );
  const ownedByMost = countBy(
    question.rows.flatMap((row) => row.member.own.words),
    (word) => word
  );
  const collides = ({ words }) => words.some(
    (word) => (counts.get(word) ?? 0) * 2 > tokens.length && (ownedByMost.get(word) ?? 0) * 4 < (counts.get(word) ?? 0) * 3
  );
  return fit.exceptions.filter(
    ({ index }) => !collides((question.rows[index]?.instance ?? question.rows[index]?.member)?.own)
  ).map((exception) => ({ ...exception, fit: { ...fit, by: "free" } }));
}
function tokensOf(text, split, own) {
  if (text.length > LONGEST_VALUE4 || INDIVISIBLE.test(text)) return [];
  const tokens = [];
  let run = -1;
  let end = 0;
  for (const { 0: token, index } of text.matchAll(split)) {
    const continues = run >= 0 && index === end + 1 && own.covers(text.slice(run, index + token.length));
    end = index + token.length;
    if (continues) tokens[tokens.length - 1] = text.slice(run, end);
    else {
      tokens.push(token);
      run = new RegExp("\\p{L}", "u").test(token) && own.covers(token) ? index : -1;
    }
  }
  return tokens.length > MOST_PARTS ? [] : tokens;
}

// src/stack/pattern.ts
var LONGEST_CHOICE = 48;
var MOST_SAMPLED = 400;
var SEPARATOR = /([:/])/;
var MOST_PARTS2 = 40;
function shownValue({ line, instance }, side, show) {
  return show(line, instance.change)[side];
}
function patternOf(rows, side, show) {
  const step = Math.ceil(rows.length / MOST_SAMPLED);
  const first = rows[0]?.line[side];
  const differing = rows.find((row) => row.line[side] !== first);
  const sample = [...rows.filter((_, index) => index % step === 0), ...differing ? [differing] : []];
  const values = sample.map((row) => shownValue(row, side, show));
  if (values.every((value) => value === values[0])) return values[0];
  const forms = unique(
    generalised(
      values.map((value) => value ?? "null"),
      sample.map((row) => row.instance.own)
    ).map(readable)
  );
  const choice = forms.sort((a, b) => a.length - b.length || compareText(a, b)).join(" | ");
  if (forms.length === 1 || forms.length <= 4 && choice.length <= LONGEST_CHOICE) return choice;
  const split = forms.map((form) => form.split(SEPARATOR));
  const [parts = []] = split;
  if (parts.length > MOST_PARTS2 || split.some((other) => other.length !== parts.length))
    return sharedPart(forms);
  return parts.map((_, at) => sharedPart(unique(split.map((other) => other[at] ?? "")))).join("").replace(/…+/g, "\u2026");
}
function sharedPart(texts) {
  const { start, end } = sharedEnds(texts);
  const [first = ""] = texts;
  return texts.length === 1 ? first : `${first.slice(0, start)}\u2026${first.slice(first.length - end)}`;
}

// src/stack/cohorts.ts
var THE_REST = "";
var DEEPEST = 5;
var MOST_WORDS = 24;
var MOST_CROSSED = 5;
function dimensionsOf(members) {
  const names = members.map((member) => member.name.split(/[/:]/).map(wordsOf));
  const seen = /* @__PURE__ */ new Set();
  const useful = (candidates) => {
    const kept = [];
    for (const labels of candidates) {
      const signature = signatureOf(labels);
      if (signature !== void 0 && !seen.has(signature)) kept.push(labels);
      if (signature !== void 0) seen.add(signature);
    }
    return kept;
  };
  const holders = holdersByWord(names);
  const byPlace2 = useful([
    ...bySegment(names),
    ...byExclusiveWords(holders, names.length),
    ...byWordPlace(names)
  ]);
  const byWord = useful(
    holders.filter(([, indexes]) => indexes.length >= 3).slice(0, MOST_WORDS).map((holder) => labelled([holder], names.length))
  );
  const coarsest = byPlace2.toSorted((a, b) => new Set(a).size - new Set(b).size).slice(0, MOST_CROSSED);
  const crossed = useful(
    coarsest.flatMap(
      (a, at) => coarsest.slice(at + 1).map((b) => a.map((label, index) => [label, b[index]].filter(Boolean).join(" + ")))
    )
  );
  const indexOf = new Map(members.map((member, index) => [member, index]));
  const priced = (all, base) => all.map((labels, rank) => ({
    cost: base + Math.log2(rank + 1),
    cohortOf: (row) => labels[indexOf.get(row.member) ?? -1] ?? THE_REST
  }));
  return [...priced(byPlace2, 1), ...priced(byWord, 4), ...priced(crossed, 6)];
}
function* bySegment(names) {
  const deepest = names.reduce((most, segments) => Math.max(most, segments.length), 0);
  for (let depth = 0; depth < Math.min(deepest, DEEPEST); depth++) {
    for (const at of [depth, -depth - 1]) yield names.map((segments) => segments.at(at)?.join("-") ?? THE_REST);
  }
}
function* byWordPlace(names) {
  const slices = [
    [0, 1],
    [-1],
    [1, 2],
    [-2, -1],
    [1],
    [0, -1],
    [2],
    [0, -2],
    [-3],
    [0, -3],
    [0, 2],
    [0, 3],
    [1, -1],
    [1, 4],
    [2, 3],
    [-4, -1],
    [-4, -3]
  ];
  for (const at of [-1, 0, 1, -2]) {
    const longest = names.reduce((most, segments) => Math.max(most, segments.at(at)?.length ?? 0), 0);
    if (longest < 2) continue;
    for (const [from, to] of slices.filter(([start = 0]) => Math.abs(start) < longest))
      yield names.map((segments) => segments.at(at)?.slice(from, to).join("-") ?? THE_REST);
  }
}
function* byExclusiveWords(holders, units) {
  for (const seed of holders.slice(0, MOST_CROSSED)) {
    const taken = new Set(seed[1]);
    const chosen = [seed];
    for (const holder of holders) {
      if (holder[1].some((index) => taken.has(index))) continue;
      chosen.push(holder);
      for (const index of holder[1]) taken.add(index);
    }
    if (taken.size >= units * 0.8) yield labelled(chosen, units);
  }
}
function holdersByWord(names) {
  const holders = /* @__PURE__ */ new Map();
  names.forEach((segments, index) => {
    const words = segments.flatMap((segment) => [
      segment.join("-"),
      ...segment.filter((word) => !/^\d{1,2}$/.test(word))
    ]);
    for (const word of new Set(words)) append(holders, word, index);
  });
  return [...holders].filter(([, indexes]) => indexes.length > 1 && indexes.length < names.length).sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b));
}
function labelled(holders, units) {
  const labels = new Array(units).fill(THE_REST);
  for (const [word, indexes] of holders) for (const index of indexes) labels[index] = word;
  return labels;
}
function signatureOf(labels) {
  const sizes = countBy(labels, (label) => label);
  const inCohorts = [...sizes.values()].filter((size) => size > 1);
  if (inCohorts.length < 2 || sum(inCohorts, (size) => size) * 2 < labels.length) return void 0;
  const numbers = new Map([...sizes.keys()].map((label, number) => [label, number]));
  return labels.map((label) => numbers.get(label)).join();
}

// src/stack/value-words.ts
var LONGEST_VALUE5 = 56;
var MOST_SIDES = 4;
function lineInWords(line, isElement) {
  const name = code(attributeName(line));
  const value = code(shortened(line.after ?? line.before ?? "", LONGEST_VALUE5));
  if (isElement || line.inText)
    return line.after === void 0 ? ["remove", say`${value} from ${name}`] : ["add", say`${value} to ${name}`];
  if (/^"?…"?$/.test(line.after ?? "")) return ["change", [name]];
  if (line.after === UNKNOWN) return ["change", say`${name} to a value not known yet`];
  return line.after === void 0 ? ["remove", [name]] : ["set", say`${name} to ${value}`];
}
function oddValueInWords(row, peers, exception, side, show) {
  const { fit, part, cohort: cohort2 } = exception;
  const shown = show(row.line, row.instance.change);
  const name = code(attributeName(shown));
  const isFree = fit.by === "free" || part !== void 0;
  const [own = "", theirs = ""] = contrasted(
    [shown[side] ?? "null", (isFree ? peers.sample : peers.pattern) ?? "null"],
    LONGEST_VALUE5
  );
  const who = others(peers.count, fit.dimension === BY_INSTANCE_KEY ? void 0 : cohort2);
  const verb = (word) => agreeing(peers.count, word);
  const isShown = shown[side] === row.line[side];
  const source = fit.source && [fit.source.startsWith("its ") ? fit.source : code(fit.source)];
  const inStep = source && say`${who} ${verb("keep")} it ${isShown && fit.relation || "in step with"} ${source}`;
  if (exception.inserted && isShown)
    return [
      say`writes ${code(shortened(exception.inserted, LONGEST_VALUE5))} into ${name}`,
      say`${who} ${verb("do not")}`
    ];
  const isPartClearer = part && (part.own.length > 3 || (shown[side]?.length ?? 0) > LONGEST_VALUE5);
  if (isPartClearer && isShown) {
    const choices = sortedUnique(part.peers);
    const usual2 = fit.by === "own-name" ? say`their own name` : fit.by === "free" || choices.length > MOST_SIDES ? say`the likes of ${code(choices[0] ?? "")}` : joined(choices.map(code), " or ");
    return [
      say`has ${code(shortened(part.own, LONGEST_VALUE5))} in ${side === "after" ? "" : "the old "}${name}`,
      inStep || say`${who} ${verb("have")} ${usual2} there`
    ];
  }
  const usual = own === theirs ? say`another value` : say`${isFree ? "the likes of " : ""}${code(theirs)}`;
  if (side === "before")
    return [say`changes ${name} from ${code(own)}`, inStep || say`${who} ${verb("start")} from ${usual}`];
  if (shown.after === void 0)
    return [
      say`only removes ${code(shortened(shown.before ?? "", LONGEST_VALUE5))} from ${name}`,
      say`${who} ${verb("put")} ${usual} in its place`
    ];
  const does = shown.inText ? say`has ${code(own)} in ${name}` : say`sets ${name} to ${code(own)}`;
  return [does, inStep || say`${who} ${verb(shown.inText ? "have" : "set")} ${usual}`];
}
function explanationOf({ whole, parts }, rows, side, show) {
  const sides = whole.dimension && cohortSides(rows, whole.dimension, side, show);
  const words = (fit) => {
    if (fit.dimension) return fit.dimension === BY_INSTANCE_KEY ? "by instance key" : "by cohort";
    if (fit.by === "other-value") return `follows ${fit.source ?? ""}`;
    return {
      constant: void 0,
      "own-name": "own name",
      cohort: "by cohort",
      tiers: "a few tiers",
      free: "each its own"
    }[fit.by];
  };
  const namesOfSide = (cohorts) => [...cohorts.slice(0, 3).map((cohort2) => cohort2 || "the rest"), ...cohorts.length > 3 ? ["\u2026"] : []].join(
    ", "
  );
  if (sides?.every(({ value }) => !value.includes("\u2026")))
    return `${words(whole) ?? ""}: ${sides.map(({ cohorts, value }) => `${namesOfSide(cohorts)} ${value}`).join("; ")}`;
  if (whole.by !== "free" || parts.every((fit) => fit.by === "free" || fit.by === "constant"))
    return words(whole);
  return `in parts: ${unique(parts.flatMap((fit) => words(fit) ?? [])).join(", ")}`;
}
function cohortSides(rows, dimension, side, show) {
  const cohorts = [...groupBy(rows, (row) => dimension.cohortOf(row))].sort(([a], [b]) => a < b ? -1 : 1);
  const byValue = /* @__PURE__ */ new Map();
  for (const [cohort2, own] of cohorts) {
    const value = patternOf(own, side, show) ?? "null";
    byValue.set(value, [...byValue.get(value)?.slice(0, 50) ?? [], cohort2]);
    if (byValue.size > MOST_SIDES) return void 0;
  }
  const values = contrasted([...byValue.keys()], 40);
  return [...byValue.values()].map((names, index) => ({ cohorts: names, value: values[index] ?? "" }));
}
function cohortsInWords(sides) {
  const who = (cohorts) => listed(cohorts, 2, (cohort2) => cohort2 === THE_REST ? "the rest" : code(cohort2));
  return joined(
    sides.map(({ cohorts, value }) => say`${code(value)} in ${who(cohorts)}`),
    ", "
  );
}
function splitInWords(rows, show) {
  const sides = [...groupBy(rows, (row) => row.line.after).values()].sort((a, b) => b.length - a.length);
  const shown = sides.slice(0, MOST_SIDES);
  const values = contrasted(
    shown.map((side) => shownValue(side[0], "after", show) ?? "null"),
    40
  );
  const told = shown.map((side, index) => say`${code(values[index] ?? "")} in ${listed(namesOf(side), 2)}`);
  return joined(
    sides.length > shown.length ? [...told, say`${sides.length - shown.length} more values`] : told,
    "; "
  );
}

// src/stack/compare-values.ts
var FEW_COHORTS = 5;
var SMALL_COHORT = 4;
var LOOKS_LIKE_ID = /\d{6}|[\da-f]{8}|\d+\.\d+\.\d+\.\d+/i;
function attributeDeviation({ key, show }, row, words) {
  const { change } = row.instance;
  const shown = show(row.line, change);
  const subject = {
    unit: row.member.name,
    address: change.address,
    action: change.action,
    attribute: attributeName(shown),
    value: shown.after ?? shown.before
  };
  const last = words.does.at(-1);
  const endsInAttribute = typeof last === "object" && "code" in last && last.code === subject.attribute;
  const does = say`${words.does} ${endsInAttribute ? "of" : "in"} ${code(key)}`;
  return { kind: "attribute", key, subject, does, peersDo: words.peersDo };
}
function compareValues(scope, slot) {
  const byVisibility = groupBy(slot.rows, ({ line }) => {
    if (line.after === UNKNOWN || line.after === SENSITIVE) return line.after;
    return isOpaque(line.after ?? "") || isOpaque(line.before ?? "") ? "masked" : "clear";
  });
  const outcomes = [...byVisibility].map(([visibility, rows]) => {
    const outcome = visibility === "clear" || visibility === "masked" ? compareVisible(scope, { ...slot, rows }) : unseen(scope, { ...slot, rows });
    if (visibility !== "clear" && unitCount(slot.rows) > 1)
      for (const line of outcome.lines) line.explanation = NOT_COMPARABLE;
    return outcome;
  });
  const veiled = [SENSITIVE, "masked"].flatMap((visibility) => byVisibility.get(visibility) ?? []);
  const notes = veiled.length && byVisibility.has("clear") && unitCount(veiled) < unitCount(slot.rows) ? [hiddenNote(scope, slot, veiled)] : [];
  return {
    deviations: outcomes.flatMap((outcome) => outcome.deviations),
    differences: [...outcomes.flatMap((outcome) => outcome.differences), ...notes],
    lines: outcomes.flatMap((outcome) => outcome.lines)
  };
}
function nameOf({ path, label }) {
  return attributeName({ path, label });
}
function hiddenNote({ key }, slot, rows) {
  return difference(
    "not-comparable",
    key,
    say`${code(slot.path)} of ${code(key)} is masked or sensitive in ${listed(namesOf(rows))}, so it could not be compared there`
  );
}
function unseen(scope, slot) {
  return { deviations: [], differences: [], lines: [patternLine(scope, slot, slot.rows)] };
}
function patternLine({ show }, { path, label }, rows) {
  return {
    ...groupLine(rows, false, show),
    path,
    label,
    before: patternOf(rows, "before", show),
    after: patternOf(rows, "after", show)
  };
}
function compareVisible(scope, slot) {
  const { peers, key, show } = scope;
  const { rows } = slot;
  const distinct = sameLines(rows);
  const units = unitCount(rows);
  if (distinct.every((same2) => unitCount(same2) === units))
    return { deviations: [], differences: [], lines: distinct.map((same2) => groupLine(same2, false, show)) };
  const questionOn = (side) => ({
    peers,
    key,
    path: slot.path,
    side,
    rows,
    about: "value",
    answers: rows.map((row) => row.line[side] ?? "null")
  });
  const fits = { after: explainValue(questionOn("after")), before: explainValue(questionOn("before")) };
  const isAccountedFor = fits.after.whole.isFirm && fits.after.whole.by !== "cohort";
  const exceptions = {
    // Units that start from elsewhere and end alike are odd only when they are rare indeed.
    before: unitCount(fits.before.exceptions.map(({ index }) => rows[index])) > Math.max(2, units / 6) ? [] : fits.before.exceptions,
    after: [...isAccountedFor ? [] : oddEdits(questionOn("after")), ...fits.after.exceptions]
  };
  const deviations = /* @__PURE__ */ new Map();
  for (const side of ["before", "after"]) {
    const describe = remembered((indexes) => {
      const theirs = indexes.map((index) => rows[index]);
      return {
        count: unitCount(theirs),
        pattern: patternOf(theirs, side, show),
        sample: theirs[0] && shownValue(theirs[0], side, show)
      };
    });
    for (const exception of exceptions[side]) {
      const row = rows[exception.index];
      const [does, peersDo] = oddValueInWords(row, describe(exception.peers), exception, side, show);
      deviations.set(row, attributeDeviation(scope, row, { does, peersDo }));
    }
  }
  const usual = rows.filter((row) => !deviations.has(row));
  const isTooFew = units < peers.loneMin && (fits.after.whole.isSplit ?? fits.before.whole.isSplit);
  const isSplit = fits.after.whole.isSplit && !fits.after.whole.dimension && fits.after.parts.every((fit) => !fit.isFirm || fit.by === "constant");
  const lines = isTooFew || isSplit || sameLines(usual).length <= 1 ? verbatimLines(usual, false, show) : [explainedLine(scope, slot, usual, fits)];
  const name = say`${code(nameOf(slot))} of ${code(key)}`;
  const differences2 = isTooFew ? [difference("too-few", key, say`${name} differs among ${counted(units, "unit")}, too few to judge`)] : isSplit ? [difference("split", key, say`${name} is ${splitInWords(usual, show)}`)] : cohortNotes(scope, slot, usual, fits.after);
  return {
    deviations: [...deviations.values()],
    differences: differences2,
    lines: [...lines, ...verbatimLines([...deviations.keys()], true, show)]
  };
}
function explainedLine(scope, slot, rows, fits) {
  const [after, before] = ["after", "before"].map(
    (side) => rows.some((row) => row.line[side] !== rows[0]?.line[side]) ? explanationOf(fits[side], rows, side, scope.show) : void 0
  );
  const isAdded = rows.every((row) => row.line.after === void 0);
  return {
    ...patternLine(scope, slot, rows),
    explanation: after ?? (before && `${isAdded ? "" : "old value: "}${before}`) ?? "own name"
  };
}
function cohortNotes({ key, show }, slot, rows, { whole, parts }) {
  const dimension = [whole, ...whole.isFirm ? [] : parts].map((fit) => fit.dimension).find((found) => found && found !== BY_INSTANCE_KEY);
  if (!dimension) return [];
  const cohorts = sortedUnique(rows.map((row) => dimension.cohortOf(row)));
  const attribute = nameOf(slot);
  const sides = cohortSides(rows, dimension, "after", show);
  const values = sides && sides.length > 1 ? sides.map(({ value }) => value) : whole.dimension ? rows.map(({ line }) => line.after ?? "") : [];
  const isEachItsOwn = cohorts.length > FEW_COHORTS && unitCount(rows) <= cohorts.length * SMALL_COHORT;
  const isId = isEachItsOwn || values.every((value) => LOOKS_LIKE_ID.test(value));
  const told = sides && sides.length > 1 && !isId ? cohortsInWords(sides) : void 0;
  const detail = say`${code(attribute)} of ${code(key)} ${told ? say`is ${told}` : say`differs among ${listed(cohorts.filter(Boolean))}`}`;
  return [difference("cohort", key, detail, { cohorts, ...isId && { identifier: attribute } })];
}

// src/stack/slots.ts
function rowsOf2(instances) {
  return instances.flatMap(
    (instance) => instance.lines.map((line) => ({ member: instance.member, instance, line }))
  );
}
function slotsOf(instances, show) {
  const rows = rowsOf2(instances);
  const paths = sharedForms(rows, (row) => row.line.path, instances.length);
  const slots = [...groupBy(rows, paths)].flatMap(([path, ofPath]) => byLabel(path, ofPath));
  const isShown = ({ line, instance }) => show(line, instance.change).label !== void 0;
  return slots.map(
    (slot) => slot.label === void 0 || slot.rows.every(isShown) ? slot : { ...slot, label: void 0 }
  );
}
function byLabel(path, rows) {
  if (rows.every((row) => row.line.label === rows[0]?.line.label))
    return [{ path, label: rows[0]?.line.label, rows }];
  const ofInstance = [...groupBy(rows, (row) => row.instance).values()];
  const haveSeveral = ofInstance.filter((own) => new Set(own.map((row) => row.line.label)).size > 1).length;
  const labels = sharedForms(rows, (row) => row.line.label ?? "", ofInstance.length);
  const counts = countBy(rows, labels);
  const isShared = (label) => (counts.get(label) ?? 0) >= Math.max(2, ofInstance.length / 4) || ofInstance.length < 4;
  const isUsed = haveSeveral * 2 > ofInstance.length || rows.every((row) => row.line.inText ?? row.line.path.endsWith("alue"));
  const usedLabel = (row) => isUsed && isShared(labels(row)) ? labels(row) : "";
  return [...groupBy(rows, usedLabel)].map(([label, ofLabel]) => ({
    path,
    label: label || void 0,
    rows: ofLabel
  }));
}
function sharedForms(rows, textOf, holders) {
  const counts = countBy(rows, textOf);
  const rare = rows.filter((row) => (counts.get(textOf(row)) ?? 0) * 2 <= holders);
  if (rare.length === 0) return textOf;
  const forms = generalised(
    rare.map(textOf),
    rare.map((row) => row.instance.own)
  );
  const formOf = new Map(rare.map((row, index) => [row, readable(forms[index] ?? "")]));
  return (row) => formOf.get(row) ?? textOf(row);
}
function holdsLists({ rows }) {
  const counts = [...countBy(rows, (row) => row.instance).values()];
  return counts.filter((count) => count > 1).length > counts.length * 0.3;
}

// src/stack/base-rule.ts
function compareLiterally(members, total, thresholds, show) {
  const { share, loneMin } = thresholds;
  const peers = { ...thresholds, members, dimensions: [] };
  const all = members.flatMap((member) => [...member.instances.values()].flat());
  return Array.from(
    groupBy(all, (instance) => instance.key),
    ([key, instances]) => {
      const count = unitCount(instances);
      const outlier = count < total * share;
      const deviations = (outlier ? instances : []).map(({ member, change }) => ({
        kind: "resource",
        key,
        subject: { unit: member.name, address: change.address, action: change.action },
        does: say`${strong(agreeing(1, verbOf(change.action)))} ${code(key)}`,
        peersDo: noneDo(total - count)
      }));
      const lines = sameLines(rowsOf2(instances)).map((rows) => {
        const lineCount = unitCount(rows);
        const isOdd = count > 1 && (lineCount < count * share || lineCount === 1 && count >= loneMin);
        for (const row of isOdd ? rows : []) {
          const [verb, what] = lineInWords(show(row.line, row.instance.change), false);
          deviations.push(
            attributeDeviation({ peers, key, show }, row, {
              does: say`${agreeing(1, verb)} ${what}`,
              peersDo: noneDo(count - lineCount)
            })
          );
        }
        return groupLine(rows, isOdd, show);
      });
      return { key, instances, total, outlier, deviations, differences: [], lines };
    }
  );
}

// src/stack/elements.ts
var IDENTIFIER = /\b[\da-f]{8}-[\da-f-]{27}\b|\b\d+\.\d+\.\d+\.\d+(?:\/\d+)?|\b(?=[a-z]{0,40}\d)[a-z\d]{6,}\b/gi;
var MOST_OPEN = 40;
function sidesOfList(slot) {
  const sideOnly = (dropped, kept) => ({
    ...slot,
    rows: slot.rows.filter((row) => row.line[kept] !== void 0).map((row) => ({ ...row, line: { ...row.line, [dropped]: void 0 } }))
  });
  return [sideOnly("after", "before"), sideOnly("before", "after")].filter((side) => side.rows.length);
}
function elementsOf(slot, mergesAlike) {
  const texts = slot.rows.map(({ line }) => line.after ?? line.before ?? "");
  const forms = generalised(
    texts.map((text) => text.length > 2e3 ? text : text.replace(IDENTIFIER, "#")),
    slot.rows.map((row) => row.instance.own)
  );
  const kinds = [...groupBy(slot.rows.keys(), (index) => forms[index] ?? "")];
  kinds.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b));
  const holders = new Set(slot.rows.map((row) => row.instance)).size;
  const elements = [];
  const open = [];
  for (const [form, indexes] of kinds) {
    const rows = indexes.map((index) => slot.rows[index]);
    const words = wordsOf(form.slice(0, 500));
    const candidates = open.filter(
      (element2) => likeness(words, element2.words) >= 0.3 && !rows.some((row) => element2.instances.has(row.instance))
    );
    const element = maxBy(candidates, (candidate) => likeness(words, candidate.words)) ?? {
      words,
      rows: [],
      instances: /* @__PURE__ */ new Set()
    };
    const isNew = element.rows.length === 0;
    for (const row of rows) {
      element.rows.push(row);
      element.instances.add(row.instance);
    }
    if (isNew) elements.push(element);
    if (isNew && mergesAlike && element.instances.size < holders && open.length < MOST_OPEN)
      open.push(element);
  }
  const order = new Map(slot.rows.map((row, index) => [row, index]));
  return elements.map(({ rows }) => ({
    ...slot,
    rows: rows.sort((a, b) => (order.get(a) ?? 0) - (order.get(b) ?? 0))
  }));
}
function likeness(a, b) {
  if (a.length <= 1 && b.length <= 1) return 0.5;
  return a.filter((word) => b.includes(word)).length / Math.max(a.length, b.length);
}

// src/stack/presence-notes.ts
function presenceNotes(population, holders, presence, key, verb, what) {
  const { fit } = presence;
  if (!fit) return [];
  const { dimension } = fit;
  if (dimension === BY_INSTANCE_KEY || fit.by === "other-value" && !fit.isSplit && key === void 0)
    return [];
  const have = namesOf(holders);
  if (have.length === population.units) return [];
  if (dimension && fit.isFirm) {
    const held = countBy(holders, (row) => dimension.cohortOf(row));
    const sizes = countBy(population.rows, (row) => dimension.cohortOf(row));
    const cohorts = sortedUnique(sizes.keys());
    const isIn = (cohort2) => (held.get(cohort2) ?? 0) * 2 > (sizes.get(cohort2) ?? 0);
    const [inside, outside] = [cohorts.filter(isIn), cohorts.filter((cohort2) => !isIn(cohort2))];
    const isMost = inside.includes(THE_REST) || inside.length > outside.length && !outside.includes(THE_REST);
    const who = isMost ? say`All but ${listed(outside)} ${verb}` : say`Only ${listed(inside)} ${agreeing(inside.length, verb)}`;
    return [difference("cohort", key, say`${who} ${what} (${counted(have.length, "unit")})`, { cohorts })];
  }
  const has = new Set(have);
  const lack = namesOf(population.rows).filter((name) => !has.has(name));
  const detail = say`${listed(have)} ${agreeing(have.length, verb)} ${what}; ${listed(lack)} ${agreeing(lack.length, "do not")}`;
  return [difference(population.units < population.peers.loneMin ? "too-few" : "split", key, detail)];
}

// src/stack/presence.ts
var Population = class {
  constructor(peers, rows) {
    this.peers = peers;
    this.rows = rows;
    this.units = unitCount(rows);
  }
  peers;
  rows;
  units;
  cohortSizes = remembered(
    (dimension) => countBy(this.rows, (row) => dimension.cohortOf(row))
  );
  get mostExceptions() {
    return this.units * this.peers.share <= 1 ? 0 : mostExceptions(this.units, this.peers);
  }
  /** Whether so many units have something of their own that having it is ordinary. */
  isEachItsOwn(holderLists) {
    const rare = holderLists.filter((holders) => unitCount(holders) <= this.mostExceptions);
    return unitCount(rare.flat()) > Math.max(this.mostExceptions, this.units / 3);
  }
  ask(holders, subject) {
    if (holders.length === 0 || holders.length === this.rows.length) return { extra: [], lacking: [] };
    const count = unitCount(holders);
    if (count <= this.mostExceptions && !this.mayBeCohort(holders, count))
      return { extra: holders.map((row) => ({ row, peers: this.units - count })), lacking: [] };
    const has = new Set(holders);
    const question = {
      ...subject,
      peers: this.peers,
      rows: this.rows,
      about: "fact",
      answers: this.rows.map((row) => has.has(row) ? "yes" : "no")
    };
    const fit = explain(question);
    if (fit.exceptions.length && this.mostExceptions === 0)
      return { extra: [], lacking: [], fit: { ...fit, isSplit: true } };
    const peerCount = remembered((peers) => unitsAt(question, peers));
    const odd = fit.exceptions.flatMap(({ index, peers, cohort: cohort2 }) => {
      const row = this.rows[index];
      return row ? { row, peers: peerCount(peers), cohort: fit.dimension === BY_INSTANCE_KEY ? void 0 : cohort2 } : [];
    });
    return {
      extra: odd.filter(({ row }) => has.has(row)),
      lacking: odd.filter(({ row }) => !has.has(row)),
      fit: fit.by === "constant" ? void 0 : fit
    };
  }
  mayBeCohort(holders, count) {
    return count > 1 && [...this.peers.dimensions, BY_INSTANCE_KEY].some(
      (dimension) => [...countBy(holders, (row) => dimension.cohortOf(row))].some(
        ([cohort2, held]) => held > 1 && held * 2 > (this.cohortSizes(dimension).get(cohort2) ?? 0)
      )
    );
  }
};

// src/stack/line-presence.ts
var Instances = class extends Population {
  rowOf = new Map(this.rows.map((row) => [row.instance, row]));
  holders(rows) {
    return unique(rows.map((row) => this.rowOf.get(row.instance)));
  }
};
function populationOf({ peers }, instances) {
  return new Instances(
    peers,
    instances.map((instance) => ({ member: instance.member, instance }))
  );
}
function askPresence({ key }, population, slot, isEachItsOwn) {
  const presence = population.ask(population.holders(slot.rows), { key, path: slot.path });
  return isEachItsOwn && !presence.fit ? { ...presence, extra: [] } : presence;
}
function presenceOutcome(scope, population, slot, presence, isElement, unknown) {
  const { key, show } = scope;
  const extra = new Map(presence.extra.map((odd) => [odd.row.instance, odd]));
  const oddRows = slot.rows.filter((row) => extra.has(row.instance));
  const rest = {
    ...slot,
    rows: oddRows.length ? slot.rows.filter((row) => !extra.has(row.instance)) : slot.rows
  };
  const deviations = oddRows.map((row) => {
    const { peers = 0, cohort: cohort2 } = extra.get(row.instance) ?? {};
    const [verb2, what2] = lineInWords(show(row.line, row.instance.change), isElement);
    return attributeDeviation(scope, row, {
      does: say`${agreeing(1, verb2)} ${what2}`,
      peersDo: noneDo(peers, cohort2)
    });
  });
  const outcome = { deviations, differences: [], lines: verbatimLines(oddRows, true, show) };
  if (!presence.fit && presence.lacking.length === 0) return { outcome, rest };
  const usual = {
    path: slot.path,
    label: slot.label,
    inText: slot.rows[0]?.line.inText,
    before: patternOf(rest.rows, "before", show),
    after: patternOf(rest.rows, "after", show)
  };
  const [verb, what] = lineInWords(usual, isElement);
  for (const { row, peers, cohort: cohort2 } of presence.lacking) {
    const { change } = row.instance;
    const isUnknown = unknown.has(row.instance);
    const unchanged = isElement || slot.label ? void 0 : change.context.get(slot.path);
    const kept = unchanged && unchanged.length <= 40 ? show({ path: slot.path, after: unchanged }, change).after : void 0;
    const deviation = {
      kind: "absence",
      key,
      subject: {
        unit: row.member.name,
        address: change.address,
        action: change.action,
        attribute: attributeName(usual)
      },
      does: isUnknown ? say`leaves ${code(attributeName(usual))} of ${code(key)} unknown until apply, so it is not comparable` : say`does not ${verb} ${what} in ${code(key)}${kept === void 0 ? "" : say` (it stays ${code(kept)})`}`,
      peersDo: say`${others(peers, cohort2)} ${isUnknown ? say`${agreeing(peers, verb)} ${what}` : agreeing(peers, "do")}`
    };
    outcome.deviations.push(deviation);
  }
  outcome.differences = presenceNotes(
    population,
    population.holders(rest.rows),
    presence,
    key,
    verb,
    say`${what} in ${code(key)}`
  );
  return { outcome, rest };
}

// src/stack/compare-lists.ts
function compareList(scope, population, list2) {
  const asked = (mergesAlike) => {
    const elements2 = elementsOf(list2, mergesAlike);
    const isEachItsOwn = population.isEachItsOwn(elements2.map((element) => population.holders(element.rows)));
    return elements2.map((element) => ({
      element,
      presence: askPresence(scope, population, element, isEachItsOwn)
    }));
  };
  const aligned = asked(true);
  const isPool = population.units >= scope.peers.loneMin && aligned.some(({ presence }) => presence.fit && !presence.fit.isFirm);
  const elements = isPool ? asked(false).map(({ element, presence }) => ({ element, presence: { ...presence, extra: [] } })) : aligned;
  const resemblanceTo = remembered(resemblance);
  return combined(
    elements.flatMap(({ element, presence }, index) => {
      const isAllOwn = new Set(element.rows.map(({ line }) => line.after ?? line.before)).size * 2 > element.rows.length && !isPool && index > 0 && resemblanceTo(aligned[0]?.element)(element);
      const { outcome, rest } = presenceOutcome(
        scope,
        population,
        element,
        isAllOwn ? { extra: [], lacking: [] } : presence,
        true,
        /* @__PURE__ */ new Set()
      );
      return rest.rows.length ? [outcome, compareValues(scope, rest)] : [outcome];
    })
  );
}
function resemblance(first) {
  const shapeOf = ({ line, instance }) => instance.own.template(line.after ?? line.before ?? "", false).replace(/[\w-]+/g, "x");
  const texts = new Set(
    first?.rows.map(
      ({ line, instance }) => instance.own.template(line.after ?? line.before ?? "", false).replace(/\d\w*/g, "")
    )
  );
  const shapes = new Set(first?.rows.map(shapeOf));
  return (element) => texts.size * 2 > (first?.rows.length ?? 0) && element.rows.every((row) => shapes.has(shapeOf(row)));
}

// src/stack/compare-lines.ts
function compareLines(scope, kind, instances) {
  const population = populationOf(scope, instances);
  const isFromAction = ({ line, instance }) => kind !== "update" && !forcesReplacement(instance.change, line.path) && (line.after === UNKNOWN || line.after === void 0 && (line.before === "false" || line.before === "0"));
  const slots = slotsOf(instances, scope.show).map((slot) => ({
    slot,
    told: { ...slot, rows: slot.rows.filter((row) => !isFromAction(row)) }
  }));
  const outcomes = [];
  const parentOf = ({ slot }) => slot.label ? slot.path : slot.path.slice(0, Math.max(0, slot.path.lastIndexOf(".")));
  for (const siblings of groupBy(slots, parentOf).values()) {
    const isEachItsOwn = population.isEachItsOwn(siblings.map(({ told }) => population.holders(told.rows)));
    if (isEachItsOwn && siblings.every((sibling) => parentOf(sibling) === ""))
      outcomes.push({
        deviations: [],
        lines: [],
        differences: [
          difference(
            "split",
            scope.key,
            say`many units change attributes of ${code(scope.key)} that the others do not`
          )
        ]
      });
    for (const { slot, told } of siblings) {
      const implied = slot.rows.filter(isFromAction);
      if (told.rows.length) outcomes.push(compareSlot(scope, population, told, isEachItsOwn, implied));
      if (implied.length)
        outcomes.push({
          ...compareValues(scope, { ...slot, rows: implied }),
          deviations: [],
          differences: []
        });
    }
  }
  return combined(outcomes);
}
function compareSlot(scope, population, slot, isEachItsOwn, implied) {
  const presence = askPresence(scope, population, slot, isEachItsOwn);
  const { outcome, rest } = presenceOutcome(
    scope,
    population,
    slot,
    presence,
    false,
    new Set(implied.filter((row) => row.line.after === UNKNOWN).map((row) => row.instance))
  );
  if (rest.rows.length === 0) return outcome;
  if (!holdsLists(rest)) return withOneCohortNote(outcome, compareKnown(scope, rest));
  const holders = populationOf(scope, unique(rest.rows.map((row) => row.instance)));
  return combined([outcome, ...sidesOfList(rest).map((side) => compareList(scope, holders, side))]);
}
function withOneCohortNote(presence, values) {
  const [[who], [what]] = [presence.differences, values.differences];
  const both = combined([presence, values]);
  if (who?.kind !== "cohort" || what?.kind !== "cohort" || what.identifier) return both;
  const note = difference("cohort", what.group, say`${what.detail}; the others leave it as it is`, {
    cohorts: who.cohorts
  });
  return { ...both, differences: [note, ...values.differences.slice(1)] };
}
function compareKnown(scope, slot) {
  const known2 = slot.rows.filter((row) => row.line.after !== UNKNOWN);
  if (known2.length === 0 || known2.length === slot.rows.length) return compareValues(scope, slot);
  const population = populationOf(scope, unique(slot.rows.map((row) => row.instance)));
  const presence = askPresence(scope, population, { ...slot, rows: known2 }, false);
  const unknown = slot.rows.filter((row) => row.line.after === UNKNOWN);
  const { outcome, rest } = presenceOutcome(
    scope,
    population,
    { ...slot, rows: known2 },
    presence,
    false,
    new Set(unknown.map((row) => row.instance))
  );
  const odd = new Set(presence.lacking.map(({ row }) => row.instance));
  const lines = verbatimLines(
    unknown.filter((row) => odd.has(row.instance)),
    true,
    scope.show
  );
  const usual = [...rest.rows, ...unknown.filter((row) => !odd.has(row.instance))];
  return combined([
    outcome,
    compareValues(scope, { ...slot, rows: usual }),
    { deviations: [], differences: [], lines }
  ]);
}

// src/stack/facets.ts
function facetsOf({ action, movedFrom, importing }) {
  const facets = action === "no-op" ? [] : [kindOf(action)];
  return [...facets, ...movedFrom ? ["move"] : [], ...importing ? ["import"] : []];
}
function verbFor(facet) {
  return facet === "move" || facet === "import" ? facet : verbOf(facet);
}
function shortAddress({ key, change }) {
  const resource = key.slice(key.lastIndexOf(".", key.lastIndexOf(".") - 1) + 1);
  return key + change.address.slice(change.address.indexOf(resource) + resource.length);
}
function doing({ member, change, key }, facet, shown) {
  const order = facet === "replace" ? orderInWords(change.action) : void 0;
  const remarks2 = [
    order ? [order] : [],
    change.forcedBy ? say`forced by ${listed(change.forcedBy)}` : [],
    change.reason ? [code(change.reason)] : []
  ];
  const told = joined(
    remarks2.filter((remark) => remark.length),
    "; "
  );
  return {
    key,
    subject: { unit: member.name, address: change.address, action: change.action },
    does: say`${strong(agreeing(1, verbFor(facet)))} ${code(shown)}${told.length ? say` (${told})` : ""}`
  };
}

// src/stack/compare-instances.ts
var RARITY = { lacking: 6, extra: 12 };
function compareInstances(peers, key, holders, named) {
  const instancesAt = (index) => holders[index]?.member.instances.get(key) ?? [];
  const answers = holders.map(
    (_, index) => instancesAt(index).map((instance) => instance.instanceKey).join("\n")
  );
  if (answers.every((answer) => answer === answers[0])) return [];
  const question = {
    peers,
    key,
    about: "fact",
    rows: holders,
    answers: generalised(
      answers,
      holders.map((row) => row.member.own)
    )
  };
  const { isFirm, exceptions } = explain(question);
  return (isFirm ? exceptions : []).flatMap(({ index, peers: indexes, cohort: cohort2 }) => {
    const unit = holders[index].member.name;
    const [first = 0] = indexes;
    if (named.has(unit) || indexes.some((peer) => answers[peer] !== answers[first])) return [];
    const [own, theirs] = [instancesAt(index), instancesAt(first)];
    const [lacking, extra] = [without(theirs, own), without(own, theirs)];
    const count = unitsAt(question, indexes);
    if (extra.length === 0 && exceptions.length * RARITY.lacking <= holders.length) {
      return lacking.map((instance) => ({
        kind: "absence",
        key,
        subject: { unit, address: instance.change.address, action: "absent" },
        does: say`${strong("does not")} ${verbOf(instance.change.action)} ${code(shortAddress(instance))}`,
        peersDo: say`${others(count, cohort2)} ${agreeing(count, "do")}`
      }));
    }
    const isFixedSet = theirs.length > 1 && theirs.some(({ instanceKey }) => /\D/.test(instanceKey));
    if (lacking.length || !isFixedSet || exceptions.length * RARITY.extra > holders.length) return [];
    return extra.map((instance) => ({
      ...doing(instance, facetsOf(instance.change)[0] ?? "update", shortAddress(instance)),
      kind: "action",
      peersDo: noneDo(count, cohort2)
    }));
  });
}
function without(instances, others2) {
  const keys = new Set(others2.map((instance) => instance.instanceKey));
  return instances.filter((instance) => !keys.has(instance.instanceKey));
}

// src/stack/compare-resources.ts
function instancesOf(rows, key) {
  return rows.flatMap((row) => row.member.instances.get(key) ?? []);
}
function comparePresence(family, key, holders, isEachItsOwn) {
  const presence = family.ask(holders, { key });
  const usual = instancesOf(holders, key);
  const verbs = unique(usual.map(({ change }) => verbFor(facetsOf(change)[0] ?? "update")));
  const verb = verbs.length === 1 && verbs[0] || "change";
  const address = mostCommon(usual.map(({ change }) => change.address)) ?? key;
  const extra = presence.extra.flatMap(
    ({ row, peers, cohort: cohort2 }) => instancesOf([row], key).filter(({ change }) => !isEachItsOwn || isDestructive(change.action)).map((instance) => ({
      ...doing(instance, facetsOf(instance.change)[0] ?? "update", key),
      kind: "resource",
      peersDo: holders.length === 1 ? ["no other unit does"] : noneDo(peers, cohort2)
    }))
  );
  const lacking = presence.lacking.map(({ row, peers, cohort: cohort2 }) => ({
    kind: "absence",
    key,
    subject: { unit: row.member.name, address, action: "absent" },
    does: say`${strong("does not")} ${verb} ${code(key)}`,
    peersDo: say`${others(peers, cohort2)} ${agreeing(peers, "do")}`
  }));
  const isUnjudged = presence.extra.length > 0 && extra.length === 0;
  const fit = isUnjudged ? { by: "free", cost: 0, exceptions: [], isFirm: false } : presence.fit;
  const notes = isUnjudged && holders.length < family.units / 2 ? fewHave(holders, verb, key) : presenceNotes(family, holders, { ...presence, fit }, key, verb, [code(key)]);
  return { deviations: [...extra, ...lacking], differences: notes };
}
function fewHave(holders, verb, key) {
  const detail = say`Only ${listed(holders.map((row) => row.member.name))} ${agreeing(holders.length, verb)} ${code(key)}; many units have resources of their own`;
  return [difference("split", key, detail)];
}
function compareActions(peers, key, holders) {
  const doings = new Set(
    instancesOf(holders, key).map(
      ({ change: { action, movedFrom, importing } }) => `${action} ${!movedFrom} ${!importing}`
    )
  );
  if (doings.size === 1)
    return { deviations: compareInstances(peers, key, holders, /* @__PURE__ */ new Set()), differences: [] };
  const population = new Population(peers, holders);
  const outcome = { deviations: [], differences: [] };
  const withFacet = groupBy(
    holders.flatMap(
      (row) => unique(instancesOf([row], key).flatMap(({ change }) => facetsOf(change))).map((facet) => ({
        row,
        facet
      }))
    ),
    (entry) => entry.facet
  );
  const rowsWith = (facet) => withFacet.get(facet)?.map((entry) => entry.row) ?? [];
  const usual = maxBy(
    [...withFacet.keys()].sort(),
    (facet) => rowsWith(facet).length + (facet === "move" || facet === "import" ? 0 : 0.5)
  ) ?? "update";
  const lacks = [];
  for (const facet of [...withFacet.keys()].sort()) {
    const rows = rowsWith(facet);
    const presence = population.ask(rows, { key });
    const has = new Set(rows);
    const updaters = rowsWith("update").filter((row) => !has.has(row)).length;
    const isInexcusable = (facet === "delete" || facet === "replace") && population.mostExceptions > 0 && updaters > 0 && rows.length <= (rows.length + updaters) * peers.share;
    const extra = isInexcusable ? rows.map((row) => ({ row, peers: updaters })) : presence.extra;
    const theirs = isInexcusable ? "update" : usual;
    for (const { row, peers: count, cohort: cohort2 } of extra) {
      const isInstead = theirs !== facet && !instancesOf([row], key).some(({ change }) => facetsOf(change).includes(theirs));
      const peersDo = isInstead || isInexcusable && rows.length > 1 ? say`${others(count, cohort2)} ${agreeing(count, verbFor(theirs))} it` : noneDo(count, cohort2);
      for (const instance of instancesOf([row], key).filter(({ change }) => facetsOf(change).includes(facet)))
        outcome.deviations.push({
          ...doing(instance, facet, isInstead ? key : shortAddress(instance)),
          kind: "action",
          peersDo
        });
    }
    for (const odd of presence.lacking) lacks.push([facet, odd]);
    const isMirror = facet === usual && withFacet.size > 1;
    if (!isInexcusable && !isMirror)
      outcome.differences.push(...presenceNotes(population, rows, presence, key, verbFor(facet), [code(key)]));
  }
  const named = new Set(outcome.deviations.map((deviation) => deviation.subject.unit));
  for (const [facet, { row, peers: count, cohort: cohort2 }] of lacks.filter(
    ([, odd]) => !named.has(odd.row.member.name)
  )) {
    const [instance] = instancesOf([row], key);
    const { does, ...rest } = doing(instance, facetsOf(instance.change)[0] ?? "update", key);
    outcome.deviations.push({
      ...rest,
      kind: "action",
      does: say`${does} but does not ${verbFor(facet)} it`,
      peersDo: say`${others(count, cohort2)} ${agreeing(count, "do")}`
    });
  }
  const order = compareOrder(peers, key, rowsWith("replace"));
  return {
    deviations: [...outcome.deviations, ...order.deviations, ...compareInstances(peers, key, holders, named)],
    differences: [...outcome.differences, ...order.differences]
  };
}
function compareOrder(peers, key, replacers) {
  const withOrder = (action) => replacers.filter((row) => instancesOf([row], key).some(({ change }) => change.action === action));
  const destroyFirst = withOrder("delete-then-create");
  const known2 = /* @__PURE__ */ new Set([...destroyFirst, ...withOrder("create-then-delete")]);
  const population = new Population(
    peers,
    replacers.filter((row) => known2.has(row))
  );
  const presence = population.ask(destroyFirst, { key });
  const unlike = (odd, action, theirs) => odd.flatMap(
    ({ row, peers: count, cohort: cohort2 }) => instancesOf([row], key).filter(({ change }) => change.action === action).map((instance) => ({
      ...doing(instance, "replace", key),
      kind: "action",
      peersDo: say`${others(count, cohort2)} ${agreeing(count, theirs)}`
    }))
  );
  return {
    deviations: [
      ...unlike(presence.extra, "delete-then-create", "create the new one first"),
      ...unlike(presence.lacking, "create-then-delete", "destroy it first")
    ],
    differences: presenceNotes(
      population,
      destroyFirst,
      presence,
      key,
      "destroy",
      say`${code(key)} before creating its replacement`
    )
  };
}

// src/stack/compare-family.ts
function compareFamily(members, thresholds, show) {
  const peers = {
    ...thresholds,
    members,
    dimensions: members.length < thresholds.loneMin ? [] : dimensionsOf(members)
  };
  const family = new Population(
    peers,
    members.map((member) => ({ member }))
  );
  const holdersByKey = /* @__PURE__ */ new Map();
  for (const row of family.rows) for (const key of row.member.instances.keys()) append(holdersByKey, key, row);
  const isEachItsOwn = family.isEachItsOwn([...holdersByKey.values()]);
  return Array.from(holdersByKey, ([key, holders]) => {
    const instances = instancesOf(holders, key);
    const presence = members.length > 1 ? comparePresence(family, key, holders, isEachItsOwn) : NOTHING2;
    const actions = holders.length > 1 ? compareActions(peers, key, holders) : NOTHING2;
    const ofResource = [...presence.deviations, ...actions.deviations];
    const odd = new Set(
      ofResource.filter(({ kind }) => kind !== "absence").map(({ subject }) => `${subject.unit}
${subject.address}`)
    );
    const isOdd = ({ member, change }) => odd.size > 0 && odd.has(`${member.name}
${change.address}`);
    const outcomes = [...groupBy(instances, ({ change }) => kindOf(change.action))].map(
      ([kind, alike]) => {
        if (alike.every(isOdd))
          return { ...NOTHING2, lines: oddLines(alike, holders.length > unitCount(alike), show) };
        if (unitCount(alike) === 1) return { ...NOTHING2, lines: verbatimLines(rowsOf2(alike), false, show) };
        const outcome = compareLines({ peers, key, show }, kind, alike);
        return kind === "delete" || kind === "read" ? { ...NOTHING2, lines: outcome.lines.map((line) => ({ ...line, outlier: false })) } : outcome;
      }
    );
    const deviations = [...ofResource, ...outcomes.flatMap((outcome) => outcome.deviations)];
    return {
      key,
      instances,
      total: members.length,
      outlier: presence.deviations.some(({ kind }) => kind === "resource"),
      deviations,
      differences: [presence, actions, ...outcomes].flatMap((outcome) => outcome.differences),
      lines: outcomes.flatMap((outcome) => outcome.lines)
    };
  });
}
var NOTHING2 = { deviations: [], differences: [] };
function oddLines(instances, hasPeers, show) {
  const byOddness = groupBy(
    rowsOf2(instances),
    ({ line, instance: { change } }) => kindOf(change.action) === "replace" ? forcesReplacement(change, line.path) : hasPeers && change.action !== "delete" && line.after !== UNKNOWN
  );
  return [...byOddness].flatMap(([isOdd, rows]) => verbatimLines(rows, isOdd, show));
}

// src/stack/families.ts
var MOST_CANDIDATES = 40;
function familiesOf(members, thresholds) {
  const clusters = clustersOf(members);
  followNames(clusters, members, thresholds);
  adoptStrays(clusters, members.length, thresholds);
  return clusters.filter((cluster) => cluster.members.length).map((cluster) => cluster.members.sort((a, b) => compareText(a.name, b.name))).sort((a, b) => b.length - a.length || compareText(a[0]?.name ?? "", b[0]?.name ?? ""));
}
function apartByName(family) {
  const words = countBy(
    family.flatMap((member) => member.own.words),
    (word) => word
  );
  const common = [...words].filter(([word, count]) => count === family.length && word.length > 2).map(([word]) => word);
  const folders = countBy(family, folderOf);
  const areFoldersShared = folders.size * 3 <= family.length && !folders.has("") && [...folders.values()].every((count) => count > 1);
  return (strays) => {
    const lacksCommon = common.some((word) => strays.every((member) => !member.own.words.includes(word)));
    const shareOwn = strays.length > 1 && strays[0]?.own.words.some(
      (word) => !words.has(word) && strays.every((member) => member.own.words.includes(word))
    );
    return lacksCommon || Boolean(shareOwn) || areFoldersShared && folders.size <= 4 && strays.every((member) => !folders.has(folderOf(member)));
  };
}
function folderOf({ name }) {
  return name.slice(0, Math.max(0, name.indexOf("/")));
}
function overlap(keys, cluster) {
  return sum(keys, (key) => Number(cluster.keys.has(key)));
}
function clustersOf(members) {
  const alike = [...groupBy(members, (member) => [...member.instances.keys()].sort().join("\n"))];
  alike.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b));
  const clusters = [];
  const byKey = /* @__PURE__ */ new Map();
  for (const [, same2] of alike) {
    const keys = new Set(same2[0]?.instances.keys());
    const shared = countBy(
      [...keys].flatMap((key) => byKey.get(key) ?? []),
      (cluster) => cluster
    );
    const related = [...shared].filter(
      ([cluster, count]) => count * 2 > Math.min(keys.size, cluster.keys.size)
    );
    const nearest = maxBy(related, ([cluster, count]) => count / (keys.size + cluster.keys.size - count))?.[0];
    if (nearest) for (const member of same2) nearest.members.push(member);
    else {
      const cluster = { keys, members: same2 };
      clusters.push(cluster);
      for (const key of keys) if ((byKey.get(key)?.length ?? 0) < MOST_CANDIDATES) append(byKey, key, cluster);
    }
  }
  return clusters.sort((a, b) => b.members.length - a.members.length);
}
function followNames(clusters, members, thresholds) {
  if (clusters.length < 2 || (clusters[0]?.members.length ?? 0) < thresholds.loneMin - 1) return;
  const numbers = new Map(
    clusters.flatMap((cluster, number) => cluster.members.map((member) => [member, String(number)]))
  );
  const peers = { ...thresholds, members, dimensions: dimensionsOf(members) };
  const question = {
    peers,
    about: "fact",
    rows: members.map((member) => ({ member })),
    answers: members.map((member) => numbers.get(member) ?? "")
  };
  const fit = bestPartition(question, peers.dimensions, unexplainedCost(votesOf(question)));
  for (const { index, peers: others2, cohort: cohort2 } of fit?.exceptions ?? []) {
    const member = members[index];
    const [from, to] = [index, others2[0]].map((at) => clusters[Number(question.answers[at ?? 0])]);
    if (cohort2 === void 0 || others2.length < thresholds.loneMin - 1 || overlap(member.instances.keys(), to) === 0)
      continue;
    from.members = from.members.filter((other) => other !== member);
    to.members.push(member);
  }
}
function adoptStrays(clusters, units, thresholds) {
  const hosts = clusters.filter((cluster) => cluster.members.length >= Math.max(2, thresholds.loneMin - 1)).slice(0, MOST_CANDIDATES);
  const profileOf = remembered((host) => ({
    size: host.members.length,
    isApart: apartByName(host.members),
    words: countBy(
      host.members.flatMap((member) => member.own.words),
      (word) => word
    )
  }));
  const areLonersFew = clusters.filter((cluster) => cluster.members.length === 1).length <= mostExceptions(units, thresholds);
  for (const stray of clusters.toReversed()) {
    const size = stray.members.length;
    const candidates = hosts.filter((host2) => {
      if (host2 === stray || host2.members.length === 0 || size > mostExceptions(profileOf(host2).size + size, thresholds))
        return false;
      const shared = overlap(stray.keys, host2);
      const isNear = size === 1 ? shared > 0 || areLonersFew : shared * 2 >= host2.keys.size;
      return isNear && !profileOf(host2).isApart(stray.members);
    });
    const words = stray.members[0]?.own.words ?? [];
    const likeness2 = (host2) => sum(words, (word) => (profileOf(host2).words.get(word) ?? 0) / profileOf(host2).size);
    const host = maxBy(candidates, (candidate) => overlap(stray.keys, candidate) * 10 + likeness2(candidate));
    host?.members.push(...stray.members.splice(0));
  }
}

// src/stack/compare-idle.ts
var MOST_FAMILIES = 40;
function compareIdle(members, families, thresholds) {
  const hosts = families.filter((family) => family.length >= Math.max(2, thresholds.loneMin - 1)).slice(0, MOST_FAMILIES);
  if (hosts.length === 0 || members.every((member) => member.instances.size))
    return { deviations: [], differences: [] };
  const population = new Population(
    { ...thresholds, members, dimensions: dimensionsOf(members) },
    members.map((member) => ({ member }))
  );
  const changed = population.rows.filter((row) => row.member.instances.size);
  const presence = population.ask(changed, {});
  const profileOf = remembered((family) => ({
    isApart: apartByName(family),
    words: countBy(
      family.flatMap((member) => member.own.words),
      (word) => word
    ),
    usual: usualChanges(family)
  }));
  const idleBeside = countBy(presence.lacking, (odd) => odd.cohort);
  const deviations = presence.lacking.flatMap(({ row: { member }, peers, cohort: cohort2 }) => {
    const likeness2 = (family2) => sum(member.own.words, (word) => (profileOf(family2).words.get(word) ?? 0) / family2.length);
    const family = maxBy(
      hosts.filter((host) => !profileOf(host).isApart([member])),
      likeness2
    );
    const count = Math.min(peers, family?.length ?? 0);
    if (!family || count < Math.max(thresholds.loneMin - 1, 3 * (idleBeside.get(cohort2) ?? 1))) return [];
    const { usual } = profileOf(family);
    const changes = say`${code(usual[0]?.key ?? "")}${usual.length > 1 ? say` and ${usual.length - 1} more` : ""}`;
    return usual.map(({ key, address }) => ({
      kind: "absence",
      key,
      subject: { unit: member.name, address, action: "absent" },
      does: say`${strong("changes nothing")}`,
      peersDo: say`${others(count, cohort2)} change ${changes}`
    }));
  });
  const isByCohort = presence.fit?.by === "cohort" && presence.fit.isFirm;
  return {
    deviations,
    differences: isByCohort ? presenceNotes(population, changed, presence, void 0, "change", ["anything"]) : []
  };
}
function usualChanges(family) {
  const counts = [
    ...countBy(
      family.flatMap((member) => [...member.instances.keys()]),
      (key) => key
    )
  ];
  const highest = maxBy(counts, ([, count]) => count)?.[1] ?? 0;
  return counts.filter(([, count]) => count * 2 > highest).map(([key]) => ({
    key,
    address: mostCommon(family.flatMap((member) => member.instances.get(key)?.[0]?.change.address ?? [])) ?? key
  }));
}

// src/stack/findings.ts
function findingsOf(deviations, units, causes2) {
  const driftOf = new Map(units.map((unit) => [unit.name, new Set(unit.plan.drift)]));
  const ofUnits = [
    ...groupBy(deviations, (deviation) => `${deviation.subject.unit}
${causeOf(deviation)}`).values()
  ].map((together) => {
    const ranked = together.toSorted((a, b) => rankOf(a) - rankOf(b));
    const [lead] = ranked;
    const { unit } = lead.subject;
    const hasDrifted = ranked.some(({ subject }) => driftOf.get(unit)?.has(subject.address));
    const detail = say`${lead.does}${restInWords(ranked)}; ${lead.peersDo}${hasDrifted ? "; it was changed outside Terraform" : ""}${editsUnit(causes2?.ofUnit.get(unit)?.cause) ? "; this pull request edits the unit" : ""}`;
    return { lead, ranked, detail };
  });
  return [...groupBy(ofUnits, ({ detail }) => plainText(detail)).values()].map((alike) => {
    const [{ lead, detail }] = alike;
    const all = alike.flatMap(({ ranked }) => ranked);
    const names = sortedUnique(all.map(({ subject }) => subject.unit));
    const finding = {
      kind: lead.kind,
      units: names,
      addresses: sortedUnique(all.map(({ subject }) => subject.address)),
      groups: sortedUnique(all.map(({ key }) => key)),
      message: `${plainText(say`${listed(names, 5)}${names.length > 1 ? ": each" : ""} ${detail}`)}.`,
      detail,
      subjects: all.map(({ subject }) => subject)
    };
    return { finding, rank: rankOf(lead) };
  }).sort(
    (a, b) => a.rank - b.rank || a.finding.units.length - b.finding.units.length || compareText(a.finding.message, b.finding.message)
  ).map(({ finding }) => finding);
}
function causeOf({ kind, key, subject }) {
  if (subject.action === "absent") return "absent";
  return kind === "resource" || kind === "action" && subject.action === "create" ? `extra ${subject.action}` : key;
}
function rankOf({ kind, subject: { action } }) {
  if (kind === "resource" || kind === "action")
    return action === "delete" ? 0 : action !== "absent" && isDestructive(action) ? 1 : 2;
  return kind === "attribute" ? 3 : 4;
}
function restInWords([lead, ...rest]) {
  const said = plainText(lead?.does ?? []);
  const more = rest.filter(({ does }) => plainText(does) !== said);
  const keys = unique(more.map(({ key }) => key)).filter((key) => key !== lead?.key);
  if (keys.length) return say`, and likewise ${listed(keys, 2)}`;
  const attributes2 = unique(more.flatMap(({ subject }) => subject.attribute ?? [])).filter(
    (name) => name !== lead?.subject.attribute
  );
  if (attributes2.length)
    return say`, and differs in ${attributes2.length > 2 ? counted(attributes2.length, "more attribute") : listed(attributes2, 2, code)}`;
  return more.length ? say`, and ${unique(more.map(({ does }) => plainText(does))).length} more like it` : [];
}

// src/stack/group-keys.ts
function groupKeysOf(units) {
  const holdings = /* @__PURE__ */ new Map();
  const parsed = remembered(parseAddress);
  const addressOf = (change) => parsed(change.address);
  for (const { plan: plan2 } of units) {
    for (const [resource, changes] of groupBy(plan2.changes, (change) => addressOf(change).resource))
      append(
        holdings,
        resource,
        groupBy(changes, (change) => addressOf(change).modules.join("."))
      );
  }
  const keys = /* @__PURE__ */ new Map();
  for (const [resource, ofResource] of holdings) {
    const qualify = qualifierFor(ofResource);
    for (const holding of ofResource) {
      const qualifiers = qualify(holding);
      for (const [path, changes] of holding) {
        const modules = (qualifiers.get(path) ?? "").split(".").filter(Boolean);
        const key = [...modules.map((name) => `module.${name}`), resource].join(".");
        for (const change of changes) keys.set(change, key);
      }
    }
  }
  return keys;
}
function qualifierFor(holdings) {
  const ambiguous = new Map(
    holdings.filter((holding) => holding.size > 1).map((holding) => [holding, shortestSuffixes([...holding.keys()])])
  );
  const bare = /* @__PURE__ */ new Map();
  if (ambiguous.size === 0) return () => bare;
  const used = [...ambiguous.values()].flatMap((suffixes) => [...suffixes.values()]);
  const uses = countBy(used, (suffix) => suffix);
  if (ambiguous.size * 2 < holdings.length) {
    const popularity = countBy(
      holdings.flatMap((holding) => [...holding.keys()]),
      (path) => path
    );
    return (holding) => {
      const suffixes = new Map(ambiguous.get(holding));
      suffixes.delete(maxBy([...holding.keys()].sort(), (path) => popularity.get(path) ?? 0) ?? "");
      return suffixes;
    };
  }
  const sets = unique([...ambiguous.values()].map((suffixes) => [...suffixes.values()].sort().join()));
  const isFree = holdings.length >= 4 && sets.length * 2 > ambiguous.size && used.filter((suffix) => (uses.get(suffix) ?? 0) * 2 < ambiguous.size).length * 2 > used.length;
  if (isFree) return () => bare;
  return (holding) => ambiguous.get(holding) ?? new Map([...holding.keys()].map((path) => [path, suffixesOf2(path).find((suffix) => uses.has(suffix)) ?? ""]));
}
function shortestSuffixes(paths) {
  const counts = countBy(paths.flatMap(suffixesOf2), (suffix) => suffix);
  return new Map(paths.map((path) => [path, suffixesOf2(path).find((suffix) => counts.get(suffix) === 1) ?? path]));
}
function suffixesOf2(path) {
  const names = path.split(".");
  return names.map((_, index) => names.slice(-index - 1).join("."));
}

// src/stack/groups.ts
function groupsOf(compared, idle) {
  const idleIn = groupBy(idle, (deviation) => deviation.key);
  const groups2 = Array.from(
    groupBy(compared, ({ key }) => key),
    ([key, parts]) => {
      const instances = parts.flatMap((part) => part.instances);
      const lacking = idleIn.get(key) ?? [];
      return {
        key,
        units: namesOf(instances),
        total: sum(parts, (part) => part.total) + lacking.length,
        outlier: parts.some((part) => part.outlier),
        flagged: sortedUnique(
          [...parts.flatMap((part) => part.deviations), ...lacking].map(({ subject }) => subject.unit)
        ),
        actions: Array.from(
          groupBy(instances, ({ change }) => change.action),
          ([action, alike]) => ({ action, units: namesOf(alike) })
        ).sort((a, b) => b.units.length - a.units.length || worstFirst(a, b)),
        lines: (parts.length > 1 ? joinedAcrossFamilies(parts.flatMap((part) => part.lines)) : parts[0]?.lines ?? []).sort(byPlace)
      };
    }
  );
  const worstOf = (group) => Math.min(...group.actions.map(({ action }) => WORST_FIRST.indexOf(action)));
  return groups2.sort(
    (a, b) => Number(b.outlier) - Number(a.outlier) || a.units.length - b.units.length || Number(b.flagged.length > 0) - Number(a.flagged.length > 0) || worstOf(a) - worstOf(b) || compareText(a.key, b.key)
  );
}
function joinedAcrossFamilies(lines) {
  const alike = groupBy(lines, (line) => JSON.stringify({ ...line, units: void 0 }));
  return Array.from(alike.values(), (same2) => ({
    ...same2[0],
    units: sortedUnique(same2.flatMap((line) => line.units))
  }));
}
function byPlace(a, b) {
  return compareText(a.path, b.path) || compareText(a.label ?? "", b.label ?? "") || Number(a.after !== void 0) - Number(b.after !== void 0) || b.units.length - a.units.length || compareText(a.after ?? a.before ?? "", b.after ?? b.before ?? "");
}

// src/stack/members.ts
function membersOf(units, keys, settings, causes2) {
  const result = { compared: [], expected: [], ignored: { changes: 0, lines: 0 } };
  const rules = settings.ignore.map(({ address, attribute, unit }) => ({
    address: addressGlob(address),
    attribute: attribute === void 0 ? void 0 : attributeGlob(attribute),
    unit: anyOf(unit, pathGlob)
  }));
  for (const { name, plan: plan2 } of units) {
    const own = new OwnName(name);
    const [compared, expected] = [0, 1].map(() => ({ name, own, instances: /* @__PURE__ */ new Map() }));
    const purpose = expectedAction(causes2?.ofUnit.get(name)?.cause);
    const ofUnit = rules.filter((rule) => rule.unit(name));
    for (const change of plan2.changes.toSorted((a, b) => compareText(a.address, b.address))) {
      const matching = ofUnit.filter((rule) => rule.address(change.address));
      const all = settings.compare === "explain" ? withoutEchoes(change.lines) : change.lines;
      const lines = matching.length ? all.filter((line) => !matching.some((rule) => rule.attribute?.(attributeName(line)))) : all;
      const isNoise = change.action === "update" && all.length > 0 && lines.length === 0;
      if (isNoise || matching.some((rule) => !rule.attribute)) result.ignored.changes++;
      else {
        const member = change.action === purpose || purpose && change.action === "read" ? expected : compared;
        const key = keys.get(change) ?? change.address;
        const instanceKey = change.address.includes("[") ? parseAddress(change.address).keys.join("/") : "";
        append(member.instances, key, {
          member,
          change,
          key,
          instanceKey,
          lines,
          own: instanceKey ? new OwnName(`${name}/${instanceKey}`) : own
        });
      }
      if (matching.every((rule) => rule.attribute)) result.ignored.lines += all.length - lines.length;
    }
    if (expected.instances.size) result.expected.push(expected);
    if (compared.instances.size || plan2.changes.length === 0 && !purpose) result.compared.push(compared);
  }
  return result;
}
function withoutEchoes(lines) {
  const rootOf = ({ path }) => path.slice(0, Math.max(0, path.indexOf(".")));
  const nested = lines.filter(rootOf);
  if (nested.length < 2) return lines;
  const echoes = /* @__PURE__ */ new Set();
  for (const same2 of groupBy(
    nested,
    (line) => [line.path.slice(rootOf(line).length), line.before, line.after].join("\n")
  ).values()) {
    const roots = [...new Set(same2.map(rootOf))];
    for (const line of same2) {
      if (roots.some((root) => rootOf(line).startsWith(`${root}_`) || rootOf(line).endsWith(`_${root}`)))
        echoes.add(line);
    }
  }
  return lines.filter((line) => !echoes.has(line));
}

// src/stack/stack.ts
var NOTE_ORDER = ["split", "not-comparable", "cohort", "too-few"];
function stack(units, settings, causes2, show) {
  const readable2 = units.filter((unit) => isReadable(unit.plan));
  const keys = groupKeysOf(readable2);
  const { compared: members, expected, ignored } = membersOf(readable2, keys, settings, causes2);
  const changed = members.filter((member) => member.instances.size);
  const thresholds = { share: settings["outlier-share"], loneMin: settings["lone-line-min"] };
  const isLiteral = settings.compare === "literal";
  const families = isLiteral ? [changed].filter((all) => all.length) : familiesOf(changed, thresholds);
  const withChanges = new Set(readable2.filter((unit) => unit.plan.status === "changes").map((unit) => unit.name));
  const compared = isLiteral ? compareLiterally(
    changed,
    members.filter((member) => withChanges.has(member.name)).length,
    thresholds,
    show
  ) : families.flatMap((family) => compareFamily(family, thresholds, show));
  const idle = isLiteral ? { deviations: [], differences: [] } : compareIdle(members, families, thresholds);
  const alone = (member) => compareFamily([member], thresholds, show);
  const differences2 = [...idle.differences, ...compared.flatMap((group) => group.differences)];
  const flagged2 = new Set(idle.deviations.map(({ key }) => key));
  return {
    keys,
    ignored,
    groups: groupsOf([...compared, ...expected.flatMap(alone)], idle.deviations),
    findings: findingsOf(
      [...compared.flatMap((group) => group.deviations), ...idle.deviations],
      readable2,
      causes2
    ),
    differences: Array.from(
      groupBy(differences2, ({ message }) => message).values(),
      ([first]) => first
    ).sort(
      (a, b) => NOTE_ORDER.indexOf(a.kind) - NOTE_ORDER.indexOf(b.kind) || compareText(a.group ?? "", b.group ?? "") || compareText(a.message, b.message)
    ),
    families: families.map((family) => ({
      units: family.map((member) => member.name),
      judged: family.length >= (isLiteral ? 2 : thresholds.loneMin) || family.length > 1 && [...family[0]?.instances.keys() ?? []].some((key) => flagged2.has(key))
    }))
  };
}

// src/analyse.ts
function analyse({
  units: given,
  settings,
  now,
  notices = [],
  failure,
  pullRequest,
  history
}) {
  const units = rosterOf(given, settings["expected-units"]);
  const conceal = concealerFor(units, settings);
  const causes2 = pullRequest && causesOf(units, pullRequest, settings.changes);
  const stacked = stack(units, settings, causes2, conceal.line);
  return judge({ units, stacked, settings, causes: causes2, conceal, notices, now, failure, history });
}

// src/cli/from-paths.ts
async function unitsFromPaths(paths, settings, terminal) {
  if (paths.length + settings["plan-files"].length === 0)
    throw new UserError(
      "Give a file, a folder or a zip of plans, `-` for standard input, or `--run`. Try `planstack demo`, or `planstack --help`."
    );
  const sources = [
    ...await sourcesAt(paths.filter((path) => path !== "-")),
    ...await sourcesMatching(settings["plan-files"], "."),
    ...paths.includes("-") ? [await standardInput(terminal)] : []
  ];
  return unitsFromSources(sources, settings, progress(terminal, "Reading file"));
}
async function standardInput({ stdin }) {
  const reading = await readStream(stdin);
  return { path: "stdin", isExplicit: true, read: () => reading };
}

// src/cli/stack-command.ts
async function stackCommand(invocation, terminal, pageShell) {
  const { flags, settings } = invocation;
  const list2 = flags.changedFiles;
  const pullRequest = list2 === void 0 ? void 0 : { files: parseChangedFiles(readText(list2), quoted(list2)) };
  const { origin = {}, ...found } = await gather(invocation, terminal);
  const { report } = analyse({ ...found, settings, pullRequest, now: /* @__PURE__ */ new Date() });
  deliver(await formatted(report, origin, flags, terminal, pageShell), flags, terminal);
  const isOnScreen = flags.format === "text" && flags.output === void 0 && terminal.stdout.isTTY;
  if (!report.gate.passed && !isOnScreen) tell(terminal, `Check failed: ${report.gate.reasons.join("\n")}`);
  return report.gate.passed;
}
async function gather({ paths, flags: { run, repo }, settings }, terminal) {
  if (run === void 0) return unitsFromPaths(paths, settings, terminal);
  if (paths.length) throw new UserError("Give either paths or `--run`, not both.");
  const { unitsFromRunAt } = await import("./cli-parts/from-run-3MABN36S.js");
  return unitsFromRunAt(run, repo, settings, terminal);
}

// src/cli/main.ts
async function main(args, terminal, { version, demo, pageShell }) {
  try {
    const invocation = args.some((arg) => /^-./.test(arg)) ? await (await import("./cli-parts/arguments-5PFASDVN.js")).parseArguments(args, version, terminal) : { paths: args, flags: { format: "text" }, settings: DEFAULTS };
    if (typeof invocation === "number") return invocation;
    const [first, ...rest] = invocation.paths;
    if (first === "changes") {
      changesCommand({ ...invocation, paths: rest }, terminal);
      return 0;
    }
    const paths = first === "demo" ? [fileURLToPath(demo), ...rest] : invocation.paths;
    return await stackCommand({ ...invocation, paths }, terminal, pageShell) ? 0 : 1;
  } catch (error) {
    tell(
      terminal,
      `planstack: ${error instanceof UserError ? error.message : `an error that it does not expect: ${messageOf(error)}. Please report it.`}`
    );
    return 2;
  }
}

// src/cli/index.ts
process.stdout.on("error", (error) => {
  if (error.code === "EPIPE") return;
  process.stderr.write(`planstack: Cannot write the report: ${error.message}.
`);
  process.exit(2);
});
process.exitCode = await main(process.argv.slice(2), process, {
  version: "1.0.0",
  demo: new URL("../examples/module-bump-94", import.meta.url),
  pageShell: new URL("planstack.html", import.meta.url)
});
