import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
import {
  UserError,
  counted,
  quoted,
  sharedEnds,
  shortened,
  withoutKeys
} from "./chunk-CVTCWIDW.js";

// src/model/collections.ts
function groupBy(items, keyOf2) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) append(groups, keyOf2(item), item);
  return groups;
}
function append(lists, key, item) {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
function countBy(items, keyOf2) {
  const counts = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf2(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
function maxBy(items, score) {
  let best;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (!(value > highest)) continue;
    best = item;
    highest = value;
  }
  return best;
}
function mostCommon(items) {
  return maxBy(
    countBy(items, (item) => item),
    ([, count]) => count
  )?.[0];
}
function sum(items, amount) {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}
function unique(items) {
  return [...new Set(items)];
}
function sortedUnique(items) {
  return unique(items).sort();
}
function compareText(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function remembered(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}

// src/model/limits.ts
var MIB = 1024 * 1024;
var LIMITS = {
  fileBytes: 256 * MIB,
  jsonBytes: 128 * MIB,
  archiveBytes: 2048 * MIB,
  nesting: 128,
  units: 2e4
};
var PAST_LIMIT = {
  file: "It is larger than 256 MiB, the limit for one log or text file. Give the plan alone, without the rest of the log.",
  json: "It is larger than 128 MiB, the limit for one JSON document. Give the plan as text instead.",
  archive: "It unpacks to more than 2 GiB, the limit for one archive. Give only the plans that it holds.",
  nesting: "A value is nested deeper than 128 levels, the limit for one value.",
  units: "There are more than 20,000 units, the limit for one report. Split them over several reports."
};

// src/parse/colour.ts
var ESCAPE_CODE = /\x1b\[[0-9;?]*[A-Za-z]/g;
function withoutColour(text) {
  return text.includes("\x1B") ? text.replace(ESCAPE_CODE, "") : text;
}

// src/parse/decoder.ts
var LINE_FEED = 10;
var ZIP_MAGIC = [80, 75, 3, 4];
var UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });
function looksLikeZip(bytes) {
  return ZIP_MAGIC.every((byte, index) => bytes[index] === byte);
}
var Decoder = class {
  isZip = false;
  utf16;
  sniffed = false;
  held = new Uint8Array(0);
  write(chunk, emit) {
    if (!this.sniffed) {
      const start = joinBytes(this.held, chunk);
      this.held = start.length < ZIP_MAGIC.length ? Uint8Array.from(start) : new Uint8Array(0);
      if (this.held.length) return;
      this.sniff(start);
      chunk = start;
    }
    if (this.isZip) return;
    if (this.utf16) return emit(this.utf16.decode(chunk, { stream: true }));
    const bytes = joinBytes(this.held, chunk);
    const end = endOfWholeCharacters(bytes);
    this.held = Uint8Array.from(bytes.subarray(end));
    emit(UTF8.decode(bytes.subarray(0, end)));
  }
  end() {
    return this.utf16 ? this.utf16.decode() : UTF8.decode(this.held);
  }
  sniff(bytes) {
    const [first, second, third, fourth] = bytes;
    this.sniffed = bytes.length > 0;
    this.isZip = looksLikeZip(bytes);
    if (first === 255 && second === 254 || first && second === 0 && fourth === 0)
      this.utf16 = new TextDecoder("utf-16le");
    if (first === 254 && second === 255 || second && first === 0 && third === 0)
      this.utf16 = new TextDecoder("utf-16be");
  }
};
function joinBytes(head, tail) {
  if (head.length === 0) return tail;
  const bytes = new Uint8Array(head.length + tail.length);
  bytes.set(head);
  bytes.set(tail, head.length);
  return bytes;
}
function endOfWholeCharacters(bytes) {
  for (let at = bytes.length - 1; at >= Math.max(0, bytes.length - 3); at--) {
    const byte = bytes[at] ?? LINE_FEED;
    if (byte < 128) break;
    if (byte >= 192) return at;
  }
  return bytes.length;
}

// src/parse/quoted.ts
var ESCAPES = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var GO_ESCAPE = /\\(x[\da-f]{2}|u[\da-f]{4}|U00(?:0[\da-f]|10)[\da-f]{4}|.)/gs;
function endOfString(text, afterOpeningQuote) {
  for (let quote = text.indexOf('"', afterOpeningQuote); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}
function unescaped(quoted2) {
  const content = quoted2.slice(1, quoted2.endsWith('"') ? -1 : void 0);
  if (!content.includes("\\")) return content;
  try {
    return JSON.parse(`"${content}"`);
  } catch {
    return content.replace(
      GO_ESCAPE,
      (_, escape) => escape.length > 1 ? String.fromCodePoint(parseInt(escape.slice(1), 16)) : ESCAPES[escape] ?? escape
    );
  }
}

// src/parse/json/document.ts
var EXACT_NUMBER = "\0number:";
var LONGEST_SAFE_NUMBER = 15;
var ENVELOPE_DEPTH = 256;
function parseJson(text) {
  const exact = withExactNumbers(text);
  try {
    return JSON.parse(exact);
  } catch {
    return void 0;
  }
}
function numberText(value) {
  if (typeof value === "string")
    return value.startsWith(EXACT_NUMBER) ? value.slice(EXACT_NUMBER.length) : void 0;
  if (typeof value !== "number") return void 0;
  const text = String(value);
  return text.includes("e") ? value.toLocaleString("en", { useGrouping: false, maximumSignificantDigits: 17 }) : text;
}
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function objectOf(value) {
  return isObject(value) ? value : {};
}
function arrayOf(value) {
  return Array.isArray(value) ? value : [];
}
function textOf(value) {
  return typeof value === "string" ? value : void 0;
}
function checkDocumentDepth(depth) {
  if (depth > LIMITS.nesting + ENVELOPE_DEPTH) throw new UserError(PAST_LIMIT.nesting);
}
function withExactNumbers(text) {
  const structure = /["[\]{}]|-?\d[\d.eE+-]*/g;
  let result = "";
  let copied = 0;
  let depth = 0;
  for (let match = structure.exec(text); match; match = structure.exec(text)) {
    const [token] = match;
    if (token === '"') structure.lastIndex = endOfString(text, structure.lastIndex);
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") checkDocumentDepth(++depth);
    else if (token.length > LONGEST_SAFE_NUMBER && !/e/i.test(token)) {
      result += text.slice(copied, match.index) + JSON.stringify(EXACT_NUMBER + token);
      copied = structure.lastIndex;
    }
  }
  return result + text.slice(copied);
}

// src/parse/line-splitter.ts
var CARRIAGE_RETURN = 13;
var LineSplitter = class {
  constructor(onLine, skimmer) {
    this.onLine = onLine;
    this.skimmer = skimmer;
  }
  onLine;
  skimmer;
  pending = "";
  sawLineFeed = false;
  write(text) {
    let start = 0;
    this.skimmer?.startChunk(text);
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      this.emit(start ? text.slice(start, end) : this.pending + text.slice(0, end));
      start = this.skimmer?.skip(end + 1) ?? end + 1;
    }
    this.sawLineFeed ||= start > 0;
    this.pending = start ? text.slice(start) : this.pending + text;
    if (this.pending.length > LIMITS.jsonBytes) throw new UserError(PAST_LIMIT.json);
  }
  end() {
    const lines = this.sawLineFeed ? [this.pending] : this.pending.split("\r");
    this.pending = "";
    if (lines.at(-1) === "") lines.pop();
    for (const line of lines) this.emit(line);
  }
  emit(line) {
    const text = withoutColour(line);
    let end = text.length;
    while (text.charCodeAt(end - 1) === CARRIAGE_RETURN) end--;
    this.onLine(end < text.length ? text.slice(0, end) : text);
  }
};
function detached(text) {
  return ` ${text}`.slice(1);
}

// src/model/plan.ts
function emptyPlan(status, problem) {
  const lists = { changes: [], drift: [], outputs: [], errors: [], warnings: [], notices: [], partial: [] };
  return { status, problem, ...lists, invocations: 0 };
}
function isReadable({ status }) {
  return status === "changes" || status === "no-changes";
}
function forcesReplacement({ forcedBy }, path) {
  return forcedBy?.some((forced) => path === forced || path.startsWith(`${forced}.`)) ?? false;
}
function attributeName({ path, label, inText }) {
  return label === void 0 || inText ? path : `${path}[${label}]`;
}

// src/model/action.ts
var WORST_FIRST = [
  "delete",
  "delete-then-create",
  "replace",
  "create-then-delete",
  "forget",
  "update",
  "create",
  "no-op",
  "read"
];
var VERBS = {
  create: "create",
  update: "update",
  delete: "destroy",
  replace: "replace",
  read: "read",
  forget: "forget",
  "no-op": "keep"
};
function kindOf(action) {
  return action === "delete-then-create" || action === "create-then-delete" ? "replace" : action;
}
function verbOf(action) {
  return VERBS[kindOf(action)];
}
function isDestructive(action) {
  return action === "delete" || kindOf(action) === "replace";
}
function orderInWords(action) {
  if (action === "delete-then-create") return "destroyed first, then created";
  return action === "create-then-delete" ? "created first, then destroyed" : void 0;
}
function worstFirst(a, b) {
  return WORST_FIRST.indexOf(a.action) - WORST_FIRST.indexOf(b.action);
}
function countChanges(changes) {
  const count = (kind) => changes.filter((change) => kindOf(change.action) === kind).length;
  return {
    add: count("create"),
    change: count("update"),
    replace: count("replace"),
    destroy: count("delete")
  };
}

// src/parse/fingerprint.ts
function outlineOf({ changes }) {
  return changes.map((change) => `${kindOf(change.action)} ${change.address}`).sort().join("\n");
}
function fingerprintOf({ status, changes, outputs }) {
  const described = changes.map(
    ({ address, action, lines, context }) => JSON.stringify([address, action, lines, [...context]])
  );
  return JSON.stringify([status, described.sort(), outputs]);
}

// src/parse/repeats.ts
var MOST_CANDIDATES = 200;
function withoutRepeats(attempts, distinct) {
  if (attempts.length === 1 && !attempts[0]?.errorOnly) return attempts;
  const whole = mergeWhole(
    attempts.filter((attempt) => isReadable(attempt.plan)),
    distinct
  );
  const kept = new Set(whole);
  const byUnit = groupBy(whole, (attempt) => attempt.label.unit);
  const order = new Map(attempts.map((attempt, index) => [attempt, index]));
  const lastOfStep = new Map(whole.map((attempt) => [attempt.step, order.get(attempt) ?? 0]));
  const failures = /* @__PURE__ */ new Map();
  for (const attempt of attempts.filter(({ plan }) => !isReadable(plan))) {
    const relatives = (byUnit.get(attempt.label.unit) ?? []).slice(0, MOST_CANDIDATES).filter((other) => sameLabel(attempt.label, other.label));
    const later = relatives.filter((other) => (order.get(other) ?? 0) > (order.get(attempt) ?? 0));
    const retry = later.find((other) => isRetry(attempt, other, relatives.length));
    const key = JSON.stringify([
      attempt.label,
      attempt.plan.problem,
      attempt.plan.errors,
      [...attempt.stateIds].sort()
    ]);
    if (distinct.has(attempt)) kept.add(attempt);
    else if (attempt.errorOnly ? isOtherError(
      attempt,
      whole.length > 0,
      (lastOfStep.get(attempt.step) ?? -1) > (order.get(attempt) ?? 0)
    ) : isEcho(attempt, relatives))
      continue;
    else if (retry) noteEarlierTry(retry, attempt);
    else if (!failures.has(key)) failures.set(key, attempt);
  }
  const explained = new Set(
    [...failures.values()].filter(({ plan }) => plan.errors.length).flatMap(({ label }) => label.title ?? [])
  );
  for (const attempt of failures.values()) {
    if (attempt.plan.status !== "failed" || attempt.plan.errors.length || !explained.has(attempt.label.title ?? ""))
      kept.add(attempt);
  }
  return attempts.filter((attempt) => kept.has(attempt));
}
function mergeWhole(attempts, distinct) {
  if (attempts.length < 2) return attempts;
  const fingerprint = remembered(fingerprintOf);
  const kept = [];
  const byOutline = /* @__PURE__ */ new Map();
  const printings = /* @__PURE__ */ new Map();
  for (const attempt of attempts) {
    const { plan, label } = attempt;
    const outline = outlineOf(plan);
    const candidates = distinct.has(attempt) ? [] : (byOutline.get(`${label.unit ?? ""}
${outline}`) ?? []).slice(-MOST_CANDIDATES);
    const related = candidates.filter((other) => sameLabel(label, other.label) && sameState(attempt, other));
    const inThisForm = (other) => printings.get(other)?.find((printed) => printed.form === plan.form);
    const original = related.find(
      (other) => fingerprint(inThisForm(other) ?? plan) === fingerprint(plan) && inThisForm(other)
    ) ?? related.find((other) => (!inThisForm(other) || isHeadersOnly(attempt)) && !idsConflict(other.plan, plan));
    if (original) {
      append(printings, original, plan);
      original.plan = combined(original.plan, plan);
      continue;
    }
    kept.push(attempt);
    printings.set(attempt, [plan]);
    for (const unit of unique([label.unit ?? "", ""])) append(byOutline, `${unit}
${outline}`, attempt);
  }
  return kept;
}
function isHeadersOnly({ plan, step }) {
  return step.runsPlan === false && plan.changes.length > 0 && plan.changes.every((change) => !change.before && !change.after);
}
function combined(first, second) {
  const json = [first, second].find((plan) => plan.form === "json");
  const told = [first, second].find((plan) => plan.form === "text") ?? first;
  const detailed = json && !json.changes.some((change) => change.unmarked) ? json : told;
  const other = told === first ? second : first;
  return {
    ...told,
    changes: detailed.changes,
    version: json?.version ?? told.version,
    stateSize: json?.stateSize ?? first.stateSize ?? second.stateSize,
    dependents: json?.dependents,
    warnings: told.warnings.length ? told.warnings : other.warnings,
    partial: sortedUnique(told.partial.length ? told.partial : other.partial)
  };
}
function sameLabel(a, b) {
  const fields = ["unit", "title", "directory", "workspace"];
  return fields.every((field) => a[field] === void 0 || b[field] === void 0 || a[field] === b[field]);
}
function sameState(a, b) {
  if (a.stateIds.size === 0 || b.stateIds.size === 0) return true;
  const isCounted = isReadable(a.plan) && isReadable(b.plan) && a.plan.form === b.plan.form;
  if (isCounted && a.plan.stateSize !== b.plan.stateSize) return false;
  const shared = [...a.stateIds].filter(([address]) => b.stateIds.has(address));
  const isSample = (b.plan.stateSize ?? 0) > b.stateIds.size;
  return (shared.length > 0 || isSample) && (a.plan.form !== b.plan.form || shared.every(([address, id]) => b.stateIds.get(address) === id));
}
function idsConflict(a, b) {
  const idsOf = (plan) => new Map(
    plan.changes.flatMap(({ address, before, deposed }) => {
      const id = before?.kind === "map" && !deposed ? before.entries.get("id") : void 0;
      return id?.kind === "string" && !/\*\*\*|\(sensitive/.test(id.text) ? [[address, id.text]] : [];
    })
  );
  const others = idsOf(b);
  return [...idsOf(a)].some(([address, id]) => (others.get(address) ?? id) !== id);
}
function isOtherError({ step, afterwards, label }, logHasPlans, isBeforePlan) {
  return !isBeforePlan && (Boolean(afterwards && !step.loops) || logHasPlans && step.runsPlan === false && label.unit === void 0);
}
function isEcho({ plan, step }, relatives) {
  if (plan.form === "json" && plan.status === "incomplete" && plan.changes.length === 0)
    return relatives.length > 0;
  const isExcerpt = plan.status === "incomplete" && (step.runsPlan === false || plan.changes.length === 0);
  if (!isExcerpt) return false;
  const addresses = plan.changes.map((change) => change.address);
  return relatives.some(({ plan: whole }) => {
    if (plan.summary !== void 0) return plan.summary === whole.summary;
    const known = new Set(whole.changes.map((change) => change.address));
    return step.runsPlan === false && addresses.every((address) => known.has(address));
  });
}
function isRetry(failure, success, plansUnderLabel) {
  if (!sameState(failure, success)) return false;
  const { unit, title } = failure.label;
  if (unit !== void 0 || title !== void 0 && title === success.label.title) return true;
  if (failure.stateIds.size > 0 && success.stateIds.size > 0) return true;
  return plansUnderLabel === 1 && !failure.step.loops;
}
function noteEarlierTry(success, { plan: failure, label, step, stateIds }) {
  if (failure.status !== "failed") return;
  const { plan } = success;
  plan.warnings = [
    ...plan.warnings,
    { title: `An earlier try failed: ${failure.errors[0]?.title ?? "no error was logged"}`, detail: "" }
  ];
  const isKnownToBeSame = step === success.step || stateIds.size > 0 || Object.values(label).some(Boolean);
  if (!isKnownToBeSame) success.presumedTry = failure;
}

// src/parse/log-plans.ts
function plansOf(printed, queue, ranPlan) {
  labelFromSteps(printed);
  shortenAbsolutePaths(printed, queue);
  const attempts = withoutHookErrors(printed);
  const hasPlanned = attempts.length > 0 || ranPlan || queue.saidPlan;
  const named = new Set(attempts.flatMap((attempt) => attempt.label.unit ?? []));
  const silent = hasPlanned ? unique([...queue.units, ...queue.failed]).filter((unit) => !named.has(unit)) : [];
  const unnamed = attempts.filter((attempt) => attempt.label.unit === void 0);
  const [mayHaveRun, neverRan] = [true, false].map(
    (mayHave) => silent.filter((unit) => mayHave === (unnamed.length > 0 && !queue.blocked.has(unit)))
  );
  const places = Math.max(mayHaveRun.length, hasPlanned ? queue.counted - named.size - neverRan.length : 0);
  const standIns = unnamed.filter(
    ({ errorOnly, plan, step }) => !errorOnly && plan.form === unnamed[0]?.plan.form && step === unnamed[0]?.step
  );
  const plans = withoutRepeats(attempts, new Set(standIns.slice(0, places))).map(
    ({ plan, label, errorOnly, presumedTry }) => ({
      plan,
      label,
      presumedTry,
      errorOnly: errorOnly && label.unit === void 0
    })
  );
  const anonymous = plans.filter(({ label }) => label.unit === void 0);
  const [only] = anonymous;
  if (only && anonymous.length === 1 && places === 1 && mayHaveRun[0]) only.label = { unit: mayHaveRun[0] };
  for (const unit of neverRan) plans.push({ plan: neverPlanned(unit, queue), label: { unit } });
  const problem = `Terragrunt ran ${counted(places - anonymous.length, "more unit")} than the log has plans for, and the log does not say which. Keep standard error in the log, in the default log format and without \`--tf-forward-stdout\`.`;
  for (let count = anonymous.length; count < places; count++)
    plans.push({ plan: { ...emptyPlan("incomplete", problem), form: "text" }, label: {} });
  noteMocks(plans, queue);
  return plans;
}
function withoutHookErrors(attempts) {
  const naming = new Set(
    attempts.filter(({ label, errorOnly }) => label.unit !== void 0 && !errorOnly).map(({ step }) => step)
  );
  return attempts.filter(
    ({ label, errorOnly, step }) => !(errorOnly && label.unit === void 0 && naming.has(step))
  );
}
function noteMocks(plans, { mocked }) {
  for (const { plan, label } of plans) {
    if (isReadable(plan) && mocked.has(label.unit ?? ""))
      plan.partial = [...plan.partial, "planned with mock outputs of a dependency"];
  }
  const unplaced = [...mocked].filter((unit) => unit && !plans.some(({ label }) => label.unit === unit));
  const unnamed = plans.find(({ label }) => label.unit === void 0);
  if (unplaced.length)
    unnamed?.plan.notices.push(
      `Terragrunt planned ${unplaced.map(quoted).join(", ")} with mock outputs, and the log does not say which plan that is.`
    );
}
function neverPlanned(unit, queue) {
  const plan = queue.blocked.has(unit) ? emptyPlan("incomplete", "It never ran, because a unit that it depends on failed.") : queue.failed.has(unit) ? emptyPlan("failed", "Terragrunt failed before Terraform could plan it. Its log has the error.") : emptyPlan("incomplete", "Terragrunt queued it, but the log holds no plan for it.");
  return { ...plan, form: "text" };
}
function labelFromSteps(attempts) {
  for (const [{ targets }, ofStep] of groupBy(attempts, (attempt) => attempt.step)) {
    if (targets.length === 0) continue;
    const agreed = (field) => {
      const values = unique(targets.map((target) => target[field]));
      return values.length === 1 ? values[0] : void 0;
    };
    const distinct = [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()];
    const inOrder = [targets, distinct].find((list) => list.length === ofStep.length);
    const common = { directory: agreed("directory"), workspace: agreed("workspace") };
    ofStep.forEach(
      (attempt, index) => attempt.label = { ...inOrder?.[index] ?? common, ...attempt.label }
    );
  }
}
function shortenAbsolutePaths(attempts, queue) {
  const absolute = attempts.filter(({ label }) => label.unit?.startsWith("/"));
  const paths = unique(absolute.map(({ label }) => label.unit ?? ""));
  if (queue.units.size || paths.length === 0) return;
  const cut = (paths[0] ?? "").lastIndexOf("/", sharedEnds(paths).start - 1) + 1;
  for (const { label } of absolute) label.unit = paths.length === 1 ? void 0 : label.unit?.slice(cut);
}

// src/parse/step-header.ts
var HEADER_FIELD = /^(?:shell: |with:$|env:$)/;
var PLAN_COMMAND = /\b(?:terraform|tofu|terragrunt|terramate|atmos|tfcmt|make|just|task)(?:-bin)?\s(?:.{0,300}\s)?plan(?:-all)?(?![\w./-])/;
var PLAN_SCRIPT = /^(?:(?:ba)?sh )?\S*\bplan\S*\.(?:sh|py|ps1)\b|^[\w.-]+\/[\w./-]*(?:terraform|tofu|tf|tfaction)[-/]plan@/;
var LOOP = /\bfor \w+ in (?!1 |\$\(seq|\{1)|\bwhile read\b|\bxargs\b|-exec(?:dir)? /;
var DIRECTORY_KEY = /^(?:(?:tf|tg|terraform|terragrunt|tfaction|arg|stack|module|project|target)[-_])?(?:working[-_]?|work[-_]?|root[-_]?|ch)?(?:dir|directory)$|^tfaction_target$|^tf_root$/i;
var WORKSPACE_KEY = /^(?:tf_|arg-)?workspace$/i;
var PATH = /^[\p{L}\w./@+=-]{1,200}$/u;
var GENERIC_WORDS = /\b(?:(?:attempt|try|retry) #?[\d/]+|terraform|opentofu|tofu|terragrunt|tfcmt|tf|plan(?:s|ning)?|show|apply|run(?:ning)?|step summary|output|result|details|full|json|text|for|in|of|the|directory)(?![\w/.-])|[^\p{L}\w./@+= -]| -[\w=.-]*/giu;
function runsPlan(command) {
  return PLAN_COMMAND.test(command.slice(0, 2e3)) || PLAN_SCRIPT.test(command.slice(0, 300));
}
function isActionOfRepository(title, lines) {
  return title.startsWith("./") && !lines.some((line) => line.startsWith("shell: "));
}
function stepOf(title, lines, outer = {}) {
  const start = lines.findIndex((line) => HEADER_FIELD.test(line));
  const script = [title, ...lines.slice(0, start < 0 ? void 0 : start).filter((line) => line !== title)].join("\n").replace(/\\\n\s*/g, " ").split(/\n|&&|;/).map((command) => command.trim());
  const variables = new Map(
    lines.slice(Math.max(start, 0)).flatMap((line) => {
      const [, key, value] = /^ {2}([\w-]+): (.+)/.exec(line) ?? [];
      return key && value ? [[key, value]] : [];
    })
  );
  const expanded = (word) => pathOf(
    word?.replace(/["']/g, "").replace(/\$\{?(\w+)\}?/g, (whole, name) => variables.get(name) ?? whole)
  );
  const variable = (pattern) => expanded([...variables].find(([key]) => pattern.test(key))?.[1]);
  const isPlanAction = /^\S+@/.test(title) && (runsPlan(title) || /\bplan\b/.test(variables.get("command") ?? variables.get("tg_command") ?? ""));
  const isLocalAction = isActionOfRepository(title, lines);
  let here = {
    directory: variable(DIRECTORY_KEY) ?? (isPlanAction ? variable(/^path$/) : isLocalAction ? void 0 : outer.directory),
    workspace: variable(WORKSPACE_KEY) ?? (isLocalAction ? void 0 : outer.workspace)
  };
  const targets = [];
  for (const command of script) {
    const argument = (pattern) => expanded(pattern.exec(command)?.[1]);
    here = {
      directory: argument(/^\(?(?:cd|pushd) (\S+)/) ?? here.directory,
      workspace: argument(/workspace (?:select|new) (?:-\S+ )*(\S+)/) ?? argument(/\bTF_WORKSPACE=(\S+)/) ?? here.workspace
    };
    const directory = argument(/(?:-chdir=|working-dir[= ]|-var target:)(\S+)/) ?? here.directory;
    const varFile = argument(/.*-var-file[= ](\S+)/)?.replace(/^.*\/|\.tfvars.*$/g, "");
    if (runsPlan(command) || /\b(?:terraform|tofu) .{0,300}\b(?:show|apply)\b/.test(command))
      targets.push({ directory, workspace: here.workspace ?? varFile });
  }
  return {
    runsPlan: isPlanAction || script.some((command) => !/^(?:echo|#)/.test(command) && runsPlan(command)),
    loops: script.some((command) => LOOP.test(command)),
    targets: targets.length ? targets : [here]
  };
}
function titleOf(text) {
  const rest = text.slice(0, 300).replace(/-chdir=/, "").replace(GENERIC_WORDS, " ").trim().split(/\s+/);
  return pathOf(
    rest.find((word) => word.includes("/")) ?? rest.filter((word) => /[\p{L}\d]/u.test(word)).join("/")
  );
}
function pathOf(text) {
  const path = text?.replace(/^\/home\/runner\/work\/[^/]+\/[^/]+\/|^\/github\/workspace\/|^\.?\/|\/$/g, "");
  return path && PATH.test(path) && !/^(?:[./-]+|default)$/.test(path) ? detached(path) : void 0;
}

// src/parse/runner-log.ts
var BYTE_ORDER_MARK = 65279;
var TIMESTAMP = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{1,9}Z(?: |$)/;
var USUAL_TIMESTAMP_LENGTH = 29;
var TAG = /^(?:##\[([\w-]+)[^\]]*\]|::([\w-]+)(?: [^:]*)?::|\[(command)\])/;
var ANNOUNCEMENT = /^(?:#{1,3} (?:\d+\. )?(?:project: \S+ )?dir: `([^`]+)`(?: workspace: `(?!default`)([^`]+)`)?|terramate: Entering stack in (\S+)|(?:[=>-]{2,} )?(?:Planning|Plan for|Running plan for) (?!failed)([\w./-]*\w)[ .:=<-]*$)/;
var LONGEST_HEADER = 3e3;
var RunnerLog = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  /** From the log's own `Complete job name` line. */
  jobName;
  /** A step ran a plan command, whether or not the plan reached the log. */
  ranPlan = false;
  /** The runner's closing lines are there, which hints that nothing was lost. */
  sawEnd = false;
  /** The runner reported that a step failed or was cancelled. */
  sawFailure = false;
  hasTimestamps = false;
  lineNumber = 0;
  /** What the last action from the repository itself was given. Its inner steps do not repeat it. */
  composite;
  /** A message of the runner's may go on in lines without a timestamp. */
  inMessage = false;
  header;
  get isIdle() {
    return !this.header && !this.inMessage;
  }
  add(raw) {
    this.lineNumber++;
    const line = raw.charCodeAt(0) === BYTE_ORDER_MARK ? raw.replace(/^\uFEFF+/, "") : raw;
    const start = timestampLength(line);
    if (start) this.hasTimestamps = true;
    else if (this.hasTimestamps && (this.inMessage || this.header?.isCertain)) return;
    this.inMessage = false;
    let text = start ? line.slice(start) : line;
    if ((text[0] === " " || text[0] === "\xA0") && text.includes("\xA0"))
      text = text.replaceAll("\xA0", " ");
    if (text[0] === "	") text = text.replace(/^\t+/, (tabs) => " ".repeat(4 * tabs.length));
    if (this.header) this.addToHeader(text);
    else this.addOutput(text, this.lineNumber);
  }
  end() {
    if (this.header) this.endHeader();
  }
  addOutput(text, lineNumber) {
    const first = text[0] ?? " ";
    if (first === " ") return this.sink.line(text, lineNumber);
    if ("#:[".includes(first) && this.addTagged(text, lineNumber)) return;
    if ("CP".includes(first)) this.noteRunnerLine(text);
    if ("#tPR=>-".includes(first)) {
      const [announcement, ...names] = ANNOUNCEMENT.exec(text) ?? [];
      if (announcement) this.sink.title(titleOf(names.filter(Boolean).join("/")));
    }
    this.sink.line(text, lineNumber);
  }
  noteRunnerLine(text) {
    if (text.startsWith("Complete job name: "))
      this.jobName ??= detached(text.slice("Complete job name: ".length));
    if (text !== "Post job cleanup." && text !== "Cleaning up orphan processes") return;
    this.sawEnd = true;
    this.sink.step({ runsPlan: false, targets: [] });
  }
  addTagged(text, lineNumber) {
    const [prefix, ...names] = TAG.exec(text) ?? [];
    if (prefix === void 0) return false;
    const tag = names.join("");
    const rest = text.slice(prefix.length);
    this.sawFailure ||= prefix === "##[error]";
    if (prefix === "##[group]" && rest.startsWith("Run ") && lineNumber === this.lineNumber)
      this.header = {
        title: rest.slice("Run ".length),
        lines: [],
        firstLine: lineNumber + 1,
        isCertain: false
      };
    else if (tag === "group") this.sink.title(titleOf(rest));
    else if (tag === "endgroup") this.sink.title(void 0);
    else if (tag === "command") this.ranPlan ||= runsPlan(rest);
    else if (prefix.startsWith("##") && tag !== "debug" && /^(?:│ )?(?:Error|Warning): /.test(rest))
      this.sink.line(rest, lineNumber);
    else this.inMessage = true;
    return true;
  }
  addToHeader(text) {
    const { header } = this;
    if (!header) return;
    if (text === "##[endgroup]") return this.endHeader();
    if (!header.isCertain && (text.startsWith("##[group]") || header.lines.length >= LONGEST_HEADER)) {
      this.endHeader();
      return this.addOutput(text, this.lineNumber);
    }
    header.isCertain ||= HEADER_FIELD.test(text) || header.lines.length === 0 && text === header.title;
    if (header.lines.length < LONGEST_HEADER) header.lines.push(header.isCertain ? text.slice(0, 2e3) : text);
  }
  endHeader() {
    const { header } = this;
    this.header = void 0;
    if (!header) return;
    if (header.isCertain || header.lines.length === 0) {
      const step = stepOf(header.title.slice(0, 2e3), header.lines, this.composite);
      if (isActionOfRepository(header.title, header.lines)) this.composite = step.targets[0];
      this.ranPlan ||= step.runsPlan === true;
      return this.sink.step(step);
    }
    this.sink.title(titleOf(header.title));
    header.lines.forEach((line, index) => this.addOutput(line, header.firstLine + index));
    this.sink.title(void 0);
  }
};
function timestampLength(line) {
  if (line[10] !== "T" || line[4] !== "-") return 0;
  if (line[27] === "Z" && line[28] === " " && line[19] === ".") return USUAL_TIMESTAMP_LENGTH;
  return TIMESTAMP.exec(line)?.[0].length ?? 0;
}

// src/parse/skimmer.ts
var [ESCAPE, SPACE, DASH, COLON, LETTER_M, LETTER_T, LETTER_Z] = Array.from(
  "\x1B -:mTZ",
  (character) => character.charCodeAt(0)
);
var TIMESTAMP_LENGTH = 29;
var REFRESHING = ": Refreshing state";
var HARMLESS_STARTS = new Set(
  Array.from("abcdefghijklmnopqrsuvwxyzBFGHJKLMQUVXZ0123456789/.", (character) => character.charCodeAt(0))
);
var HARMLESS_WORD = /(?!Complete job|Cleaning up|Post job|Plan|Run|terramate|time=|INFO|WARN|ERRO|DEBU|Terraform|OpenTofu|No|An |Error|Warning|This|Changes|You|Saved|Do |Refreshing|Initializing|Apply|Destroy|Import|Outputs)[A-Za-z]{2,}[ :]/y;
var Skimmer = class {
  constructor(reader) {
    this.reader = reader;
  }
  reader;
  text = "";
  /** Where the next `...` and the next `data.` are, so that the chunk is searched once for each. */
  dots = -1;
  data = -1;
  startChunk(text) {
    this.text = text;
    this.dots = this.data = -1;
  }
  /** Returns the start of the first line from `from` that must be read. */
  skip(from) {
    const state = this.reader.state();
    if (state === "busy") return from;
    const { text } = this;
    const stampLength = this.reader.hasTimestamps() ? TIMESTAMP_LENGTH : 0;
    let [start, lines, refreshes] = [from, 0, 0];
    for (let end; (end = text.indexOf("\n", start)) > start + stampLength; start = end + 1, lines++) {
      const isStamped = text.charCodeAt(start + 10) === LETTER_T && text.charCodeAt(start + 13) === COLON;
      if (stampLength ? !isStamped || text.charCodeAt(start + 27) !== LETTER_Z : isStamped) break;
      if (!this.startsHarmlessly(start + stampLength, end)) break;
      if (this.dots < start) this.dots = this.next("...", start);
      if (this.dots > end) continue;
      if (this.data < start) this.data = this.next("data.", start);
      if (state !== "refreshing" || this.data < this.dots || !text.startsWith(REFRESHING, this.dots - REFRESHING.length))
        break;
      refreshes++;
    }
    if (lines) this.reader.skipped(lines, refreshes);
    return start;
  }
  next(wanted, from) {
    const at = this.text.indexOf(wanted, from);
    return at < 0 ? this.text.length : at;
  }
  startsHarmlessly(from, end) {
    const { text } = this;
    let at = from;
    for (let code; at < end; at++) {
      code = text.charCodeAt(at);
      if (code === ESCAPE) while (at < end && text.charCodeAt(at) !== LETTER_M) at++;
      else if (code !== SPACE && !(code === DASH && text.charCodeAt(at + 1) === SPACE && at === from)) break;
    }
    if (at >= end || text.charCodeAt(at + 2) === COLON) return false;
    HARMLESS_WORD.lastIndex = at;
    return HARMLESS_STARTS.has(text.charCodeAt(at)) || HARMLESS_WORD.test(text);
  }
};

// src/model/value.ts
var UNKNOWN = "(known after apply)";
var SENSITIVE = "(sensitive value)";
var HIDDEN = "(hidden)";
var ELIDED = "(\u2026)";
var NOT_COMPARABLE = "not comparable";
var MASKED = "***";
function isOpaque(printed) {
  return printed === UNKNOWN || printed.includes(SENSITIVE) || printed.includes(MASKED);
}
function unquoted(printed) {
  return printed.length > 1 && printed.startsWith('"') && printed.endsWith('"') ? printed.slice(1, -1) : printed;
}

// src/parse/tokens.ts
var TOKEN_SHAPES = new RegExp(
  [
    /\bgh[pousr]_[A-Za-z0-9]{20,}/,
    /\bgithub_pat_\w{20,}/,
    /\bglpat-[\w-]{20,}/,
    /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
    /\bAIza[\w-]{35}/,
    /\bya29\.[\w-]{20,}/,
    /\bxox[abeprs]-[\w-]{10,}/,
    /(?<=hooks\.slack\.com\/services\/)[\w/]{20,}/,
    /\b[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
    /\bsk-(?:proj-|ant-)[\w-]{20,}/,
    /\bnpm_[A-Za-z0-9]{36}/,
    /\bhv[sbr]\.[\w-]{20,}/,
    /\b[A-Za-z0-9]{14}\.atlasv1\.[\w-]{20,}/,
    /\bSG\.[\w-]{20,30}\.[\w-]{30,}/,
    /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
    /(?<=\b(?:AccountKey|SharedAccessKey)=)[\w+/=]{20,}/,
    /(?<=[?&](?:sig|X-Amz-Signature)=)[\w%+/=]{20,}/,
    /(?<=\bBearer )[\w.~+/=-]{20,}/,
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/
  ].map((shape) => shape.source).join("|"),
  "g"
);
var URL_PASSWORD = /(:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}@/g;
var SHORTEST_TOKEN = 12;
var MAY_HOLD_TOKEN = /gh._|_pat_|glpat|A[KS]IA|AIza|ya29|xox|slack|k_(?:live|test)|sk-|npm_|hv.\.|atlasv1|SG\.|eyJ|Key=|sig=|Signature=|Bearer|BEGIN/;
function withoutTokens(text) {
  if (text.length < SHORTEST_TOKEN) return text;
  const erased = MAY_HOLD_TOKEN.test(text) ? text.replace(TOKEN_SHAPES, SENSITIVE) : text;
  return erased.includes("://") ? erased.replace(URL_PASSWORD, `$1${SENSITIVE}@`) : erased;
}

// src/parse/draft.ts
var IDS_KEPT = 64;
var MOST_NOTICES = 10;
var PlanDraft = class {
  plan = { ...emptyPlan("incomplete"), form: "text" };
  /** A sample of the state's ids by address, which tells equal plans of different units apart. */
  stateIds = /* @__PURE__ */ new Map();
  /** Something shows that a plan was under way, beyond an error alone. */
  started = false;
  /** It has the line that ends a plan. */
  concluded = false;
  /** It has the sentence that opens the list of actions. */
  opened = false;
  /** Terraform has finished with it, so a later error is not its own. */
  closed = false;
  /** Terraform said that planning failed. */
  announcedFailure = false;
  totals;
  flaw;
  /** Its first line has something in front of Terraform's words. */
  hasPrefix = false;
  /** It has come to an end, good or bad. */
  get isOver() {
    return this.concluded || this.announcedFailure || this.plan.errors.length > 0;
  }
  get onlyCountsRefreshes() {
    return this.stateIds.size >= IDS_KEPT && !this.isOver;
  }
  countRefreshes(count) {
    this.plan.stateSize = (this.plan.stateSize ?? 0) + count;
  }
  addRefresh(address, id) {
    if (!this.started) this.hasPrefix = /^[^"\s]*\s/.test(address);
    this.started = true;
    if (address.startsWith("data.") || address.includes(".data.")) return;
    this.countRefreshes(1);
    if (this.stateIds.size < IDS_KEPT) this.stateIds.set(detached(address), detached(id));
  }
  /** Wording that may hide a change, which makes the plan incomplete. */
  addUnknown(lineNumber, wording) {
    const quote = wording === void 0 ? "" : `: ${quoted(detached(shortened(withoutTokens(wording), 120)))}`;
    this.addFlaw(`Unknown wording on line ${lineNumber}${quote}. Read this plan in its log.`);
  }
  addFlaw(problem) {
    if (this.flaw === void 0) this.flaw = problem;
    else this.addNotice(problem);
  }
  addNotice(notice) {
    const { notices } = this.plan;
    if (notices.length < MOST_NOTICES) notices.push(notice);
    else notices[MOST_NOTICES] = "More lines like these follow.";
  }
  concludeWithTotals(figures, summary) {
    const count = (key) => typeof figures[key] === "number" ? figures[key] : void 0;
    this.totals = {
      add: count("add"),
      change: count("change"),
      destroy: count("remove"),
      import: count("import")
    };
    this.plan.invocations = count("action_invocation") ?? 0;
    this.plan.summary = summary;
    this.started = this.opened = this.concluded = true;
  }
  finish() {
    const { plan } = this;
    plan.drift = sortedUnique(plan.drift);
    plan.outputs.sort((a, b) => compareText(a.name, b.name));
    if (plan.warnings.some((warning) => /targeting is in effect/i.test(warning.title)))
      plan.partial.push("planned with -target");
    if (plan.errors.length || this.announcedFailure)
      return { ...plan, status: "failed", problem: failureInWords(plan.errors[0]) };
    const problem = [this.flaw, this.concluded ? this.mismatch() : this.cutOff()].filter(Boolean).join(" ");
    if (problem) return { ...plan, status: "incomplete", problem };
    const isIdle = !plan.changes.length && !plan.outputs.length && !plan.invocations;
    return { ...plan, status: isIdle ? "no-changes" : "changes" };
  }
  cutOff() {
    if (this.hasPrefix && !this.opened)
      return "Each line has a prefix that planstack does not know, as `gh run view --log` adds. Give the raw log, or use `--run`.";
    if (this.totals) return this.mismatch() ?? "Only the summary line is there, without the plan.";
    if (this.plan.outputs.length) return "Only changed outputs are there, without the rest of the plan.";
    return this.opened || this.plan.changes.length ? "The log ends in the middle of the plan, before its `Plan:` line." : "Planning started, but the log ends before the plan.";
  }
  mismatch() {
    const { totals } = this;
    if (!totals) return void 0;
    const { changes } = this.plan;
    const { add, change, replace, destroy } = countChanges(changes);
    const read = {
      add: add + replace,
      change,
      destroy: destroy + replace,
      import: changes.filter((entry) => entry.importing).length,
      forget: changes.filter((entry) => entry.action === "forget").length
    };
    const leftBehind = changes.filter((entry) => entry.forgetsOld).length;
    if (totals.forget === read.forget + leftBehind) read.forget = totals.forget;
    const keys = ["import", "add", "change", "destroy", "forget"].filter(
      (key) => totals[key] !== void 0
    );
    if (keys.every((key) => totals[key] === read[key])) return void 0;
    const inWords = (figures) => keys.filter((key) => key !== "import" || totals.import || read.import).map((key) => `${figures[key] ?? 0} to ${key}`).join(", ");
    return `Terraform counts ${inWords(totals)}, but planstack read ${inWords(read)}. Trust Terraform's numbers, and read this plan in its log.`;
  }
};
function failureInWords(error) {
  if (!error) return "Terraform reported that planning failed, but the error is not in the log.";
  const title = quoted(shortened(error.title, 200));
  if (/state lock/i.test(error.title))
    return `The state lock could not be acquired; another run may hold it: ${title}`;
  if (!/cannot be destroyed/i.test(error.title)) return `Planning stopped with the error ${title}.`;
  const address = /Resource (?:instance )?(\S+) has/.exec(error.detail)?.[1];
  return `The plan would destroy ${address ? quoted(address) : "a resource"}, which \`prevent_destroy\` protects: ${title}`;
}

// src/parse/drafts.ts
var Drafts = class {
  constructor(log, unit) {
    this.log = log;
    this.unit = unit;
  }
  log;
  unit;
  open;
  /** From a version line, which comes before the plans that it is about. */
  tool = {};
  place;
  afterwards = false;
  current() {
    if (!this.open) this.place = this.here();
    return this.open ??= new PlanDraft();
  }
  /** `afterwards`: what comes next follows a plan that Terraform had finished with. */
  finish({ afterwards = false } = {}) {
    const draft = this.open;
    if (draft && (draft.started || draft.plan.errors.length)) {
      const plan = draft.finish();
      const isOwnTool = !plan.tool || plan.tool === this.tool.tool;
      this.log.attempts.push({
        ...this.place ?? this.here(),
        plan: isOwnTool && !plan.version ? { ...plan, ...this.tool } : plan,
        stateIds: draft.stateIds,
        errorOnly: !draft.started,
        afterwards: this.afterwards && !draft.started
      });
    }
    this.open = void 0;
    this.afterwards = afterwards;
  }
  /** `import` and `refresh` print the same progress as a plan does. */
  discardIfOnlyRefresh() {
    if (this.open && !this.open.isOver && !this.open.opened) this.open = void 0;
  }
  addWhole(plan) {
    this.log.attempts.push({ ...this.here(), plan, stateIds: /* @__PURE__ */ new Map() });
  }
  here() {
    const label = this.unit === void 0 ? { title: this.log.title } : { unit: this.unit };
    return { label, step: this.log.step };
  }
};

// src/parse/json/collector.ts
var OF_INTEREST = /"(?:format_version|resource_changes|planned_values|@level|lineage|valid)"/;
var OF_A_PLAN = /"(?:planned_values|resource_changes)"|^\s*\{\s*"format_version"/;
var JSON_LINE = /^\s*(?:["{}[\],:\d-]|true|false|null|$)/;
var JsonCollector = class {
  constructor(sink) {
    this.sink = sink;
  }
  sink;
  lines = [];
  size = 0;
  depth = 0;
  startLine = 0;
  get isOpen() {
    return this.lines.length > 0;
  }
  /** Returns false for a line that is not part of a document. */
  add(line, lineNumber) {
    if (this.isOpen && (!JSON_LINE.test(line) || /^\{"(?:format_version|@level)"/.test(line))) this.flush();
    if (!this.isOpen) {
      if (!/^\s*\{\s*(?:"|$)/.test(line)) return false;
      this.startLine = lineNumber;
      if (line.endsWith("}") && line.length <= LIMITS.jsonBytes && OF_INTEREST.test(line) && this.deliver(line))
        return true;
    }
    let rest = line;
    while (rest) {
      const end = this.endIn(rest);
      this.lines.push(rest.slice(0, end));
      this.size += end + 1;
      if (this.size > LIMITS.jsonBytes) throw new UserError(PAST_LIMIT.json);
      if (this.depth <= 0) this.flush();
      rest = rest.startsWith("{", end) ? rest.slice(end) : "";
    }
    return true;
  }
  flush() {
    const text = this.lines.join("\n");
    this.lines = [];
    this.size = this.depth = 0;
    if (!(OF_INTEREST.test(text) && this.deliver(text)) && OF_A_PLAN.test(text))
      this.sink.broken(this.startLine);
  }
  deliver(text) {
    const document = parseJson(text.trimStart());
    if (isObject(document)) this.sink.document(document);
    return isObject(document);
  }
  /** Where the document ends in this line, or the line's length. */
  endIn(line) {
    const structure = /["[\]{}]/g;
    for (let match = structure.exec(line); match; match = structure.exec(line)) {
      if (match[0] === '"') structure.lastIndex = endOfString(line, structure.lastIndex);
      else if (match[0] === "{" || match[0] === "[") checkDocumentDepth(++this.depth);
      else if (--this.depth <= 0) return structure.lastIndex;
    }
    return line.length;
  }
};

// src/parse/leaves.ts
var TEXT_KEY = /^\s*(?:- |export )?["']?([\w./-]{1,100})["']? *(?::(?:\s|$)|=)/;
var VALUE_KEY = /^(\w*?)value$/i;
var DEEPEST_TEXT_KEY = 12;
function leavesOf(value, path) {
  const leaves = [];
  const visit = (node, at, label, paired2, inList) => {
    const add = (text, printed = text, changed = false) => {
      leaves.push({ path: at, label, paired: paired2, inText: false, text, printed, changed });
    };
    if (node.kind === "literal") add(node.text);
    else if (node.kind === "unknown") add(UNKNOWN, UNKNOWN, true);
    else if (node.kind === "sensitive") add(SENSITIVE, SENSITIVE, node.changed);
    else if (node.kind === "list") for (const item of node.items) visit(item, at, label, paired2, true);
    else if (node.kind === "map") {
      const named = inList ? nameOf(node.entries) : void 0;
      for (const key of [...node.entries.keys()].sort()) {
        const child = node.entries.get(key);
        if (!child) continue;
        if (named && key !== named.key) visit(child, `${at}.${key}`, named.name, VALUE_KEY.test(key), false);
        else visit(child, `${at}.${key}`, label, paired2, false);
      }
    } else if (node.text.includes("\n")) addTextLines(node.text, at, leaves);
    else add(`"${node.text}`, node.text === SENSITIVE ? SENSITIVE : JSON.stringify(node.text));
  };
  if (value) visit(value, path, "", false, false);
  return leaves;
}
function nameOf(entries) {
  const keys = [...entries.keys()];
  const prefixes = keys.flatMap((key2) => VALUE_KEY.exec(key2)?.[1]?.toLowerCase() ?? []);
  const wanted = prefixes.flatMap((prefix) => [`${prefix}name`, `${prefix}key`]);
  const key = wanted.map((name2) => keys.find((own) => own.toLowerCase() === name2)).find(Boolean) ?? "name";
  const name = entries.get(key);
  return name?.kind === "string" ? { key, name: name.text } : void 0;
}
function addTextLines(text, path, leaves) {
  const parents = [];
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    const printed = line.trimStart();
    const indent = line.length - printed.length + (printed.startsWith("- ") ? 1 : 0);
    while ((parents.at(-1)?.indent ?? -1) >= indent) parents.pop();
    const bare = TEXT_KEY.exec(printed)?.[1];
    const name = bare === "value" && nameIn(lines[index + (printed.startsWith("- ") ? 1 : -1)]);
    const key = name ? `${name}.value` : bare;
    if (key !== void 0 && parents.length < DEEPEST_TEXT_KEY) parents.push({ indent, key });
    const label = parents.map((parent) => parent.key).join(".");
    leaves.push({ path, label, paired: true, inText: true, text: `"${line}`, printed, changed: false });
  }
}
function nameIn(line = "") {
  const [prefix = "", key] = TEXT_KEY.exec(line) ?? [];
  return key === "name" || key === "key" ? line.slice(prefix.length, prefix.length + 100).replace(/["'\s]/g, "") : void 0;
}

// src/parse/changed-lines.ts
var LONGEST_CONTEXT = 400;
var MOST_TO_PAIR = 30;
function differenceOf(before, after) {
  const old = before?.kind === "map" ? before.entries : void 0;
  const next = after?.kind === "map" ? after.entries : void 0;
  const lines = [];
  const context = /* @__PURE__ */ new Map();
  for (const name of sortedUnique([...old?.keys() ?? [], ...next?.keys() ?? []])) {
    const to = leavesOf(next?.get(name), name);
    const from = old?.get(name) === next?.get(name) ? to : leavesOf(old?.get(name), name);
    const changed = sameLeaves(from, to) ? [] : attributeLines(from, to);
    for (const line of changed) lines.push(line);
    const changedPlaces = changed.length ? new Set(changed.map(placeOf)) : void 0;
    for (const leaf of to) {
      const place = placeOf(leaf);
      if (leaf.printed.length <= LONGEST_CONTEXT && !changedPlaces?.has(place))
        context.set(place, leaf.printed);
    }
  }
  return { lines, context, before, after };
}
function placeOf({ path, label, inText }) {
  return inText && label ? `${path}.${label}` : path;
}
function sameLeaves(from, to) {
  return from.length === to.length && from.every((leaf, index) => sameLeaf(leaf, to[index]));
}
function sameLeaf(a, b) {
  return !a.changed && !b?.changed && a.path === b?.path && a.text === b.text;
}
function attributeLines(from, to) {
  const only = to[0] ?? from[0];
  if (only && from.length <= 1 && to.length <= 1 && (from[0] ?? only).path === only.path)
    return pathLines(only.path, from, to);
  const old = groupBy(foldedUnderUnknowns(from, to), (leaf) => leaf.path);
  const next = groupBy(to, (leaf) => leaf.path);
  const lines = sortedUnique([...old.keys(), ...next.keys()]).flatMap(
    (path) => pathLines(path, old.get(path) ?? [], next.get(path) ?? [])
  );
  return lines.length ? lines : reordering(from, to);
}
function foldedUnderUnknowns(from, to) {
  const unknown = new Set(to.filter((leaf) => leaf.text === UNKNOWN).map((leaf) => leaf.path));
  if (unknown.size === 0) return from;
  const byPath = groupBy(to, (leaf) => leaf.path);
  const rootOf = ({ path }) => {
    let root = path;
    while (!byPath.has(root) && root.includes(".")) root = root.slice(0, root.lastIndexOf("."));
    return unknown.has(root) && (root !== path || byPath.get(root)?.length === 1) ? root : void 0;
  };
  return [...groupBy(from, rootOf)].flatMap(([root, leaves]) => {
    const [first] = leaves;
    const unknownLeaf = root === void 0 ? void 0 : byPath.get(root)?.[0];
    if (!first || !unknownLeaf || leaves.length === 1 && first.path === root) return leaves;
    return { ...unknownLeaf, text: "\u2026", printed: ELIDED };
  });
}
function pathLines(path, from, to) {
  if (from.length <= 1 && to.length <= 1 && !from[0]?.label && !to[0]?.label)
    return sameLeaves(from, to) ? [] : [lineOf(path, from[0], to[0], false)];
  let [removed, added] = cancelled(from, to, (leaf) => `${leaf.label}
${leaf.text}`);
  const [oldLabels, newLabels] = [from, to].map((leaves) => new Set(leaves.map((leaf) => leaf.label)));
  const isKept = (leaf) => Boolean(oldLabels?.has(leaf.label) && newLabels?.has(leaf.label));
  [removed, added] = cancelled(removed, added, (leaf) => (isKept(leaf) ? `${leaf.label}
` : "") + leaf.text);
  const gone = groupBy(removed, (leaf) => leaf.label);
  const come = groupBy(added, (leaf) => leaf.label);
  const labels = sortedUnique([...gone.keys(), ...come.keys()]);
  const isRename = removed.length === 1 && added.length === 1 && !removed[0]?.paired && !added[0]?.paired;
  const pairs = isRename ? paired(removed, added) : labels.flatMap((label) => paired(gone.get(label) ?? [], come.get(label) ?? []));
  return pairs.map(([old, next]) => lineOf(path, old, next, labels.length > 1 && !isRename));
}
function lineOf(path, old, next, needsLabel) {
  const leaf = next ?? old;
  const line = { path };
  if (leaf?.label && (leaf.paired || needsLabel)) line.label = leaf.label;
  if (leaf?.inText) line.inText = true;
  if (old) line.before = old.printed;
  if (next) line.after = next.printed;
  return line;
}
function cancelled(from, to, identity) {
  const without = (leaves, others) => {
    const left = countBy(
      others.filter((leaf) => !leaf.changed),
      identity
    );
    return leaves.filter((leaf) => {
      const count = leaf.changed ? 0 : left.get(identity(leaf)) ?? 0;
      if (count) left.set(identity(leaf), count - 1);
      return count === 0;
    });
  };
  return from.length && to.length ? [without(from, to), without(to, from)] : [from, to];
}
function paired(removed, added) {
  if (removed.length <= 1 && added.length <= 1) return [[removed[0], added[0]]];
  const byText = (a, b) => compareText(a.text, b.text);
  const free = new Set(added.toSorted(byText));
  const isFew = removed.length <= MOST_TO_PAIR && added.length <= MOST_TO_PAIR;
  const pairs = removed.toSorted(byText).map((old) => {
    const best = isFew ? maxBy(free, (next) => sharedStart(old.printed, next.printed)) : void 0;
    if (!best || sharedStart(old.printed, best.printed) < Math.min(8, old.printed.length / 2))
      return [old, void 0];
    free.delete(best);
    return [old, best];
  });
  return [...pairs, ...Array.from(free, (next) => [void 0, next])];
}
function sharedStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
function reordering(from, to) {
  const [old, next] = [from, to].map((leaves) => groupBy(leaves, (leaf) => leaf.path));
  for (const [path, leaves] of old ?? []) {
    const others = next?.get(path) ?? [];
    const moved = leaves.flatMap((leaf, index) => sameLeaf(leaf, others[index]) ? [] : index);
    const printed = (side) => `[${moved.map((index) => side[index]?.printed).join(", ")}]`;
    const label = moved.flatMap((index) => leaves[index]?.paired && leaves[index].label || []).join(", ");
    if (moved.length)
      return [{ path, ...label && { label }, before: printed(leaves), after: printed(others) }];
  }
  return [];
}

// src/parse/json/dependents.ts
function dependentsOf(document, changes) {
  const root = objectOf(document.configuration).root_module;
  if (root === void 0) return void 0;
  const lost = new Set(
    changes.filter((change) => isDestructive(change.action)).map((change) => withoutKeys(change.address))
  );
  if (lost.size === 0) return [];
  const graph = { users: /* @__PURE__ */ new Map(), resources: /* @__PURE__ */ new Set() };
  addConfiguration(graph, objectOf(root), "");
  addState(graph, objectOf(objectOf(objectOf(document.prior_state).values).root_module));
  const reached = new Set(lost);
  for (const name of reached) for (const user of graph.users.get(name) ?? []) reached.add(user);
  return [...reached].filter((name) => graph.resources.has(name) && !lost.has(name)).sort();
}
function addConfiguration(graph, module, prefix) {
  const link = (user, expression) => {
    for (const reference of referencesIn(expression)) {
      const steps = withoutKeys(reference).split(".");
      const length = steps[0] === "data" || steps[0] === "module" ? 3 : 2;
      append(graph.users, prefix + steps.slice(0, length).join("."), user);
    }
  };
  for (const resource of arrayOf(module.resources).map(objectOf)) {
    const address = prefix + (textOf(resource.address) ?? "");
    if (resource.mode === "managed") graph.resources.add(address);
    link(address, [resource, { references: resource.depends_on }]);
  }
  for (const [name, output] of Object.entries(objectOf(module.outputs))) link(prefix + name, output);
  for (const [name, call] of Object.entries(objectOf(module.module_calls))) {
    const inner = `${prefix}module.${name}.`;
    for (const [variable, expression] of Object.entries(objectOf(objectOf(call).expressions)))
      link(`${inner}var.${variable}`, expression);
    addConfiguration(graph, objectOf(objectOf(call).module), inner);
  }
}
function addState(graph, module) {
  for (const resource of arrayOf(module.resources).map(objectOf)) {
    const address = withoutKeys(textOf(resource.address) ?? "");
    for (const dependency of arrayOf(resource.depends_on)) append(graph.users, String(dependency), address);
  }
  for (const child of arrayOf(module.child_modules)) addState(graph, objectOf(child));
}
function referencesIn(expression) {
  if (typeof expression !== "object" || expression === null) return [];
  return Object.entries(expression).flatMap(([key, inner]) => {
    if (key === "constant_value") return [];
    return key === "references" ? arrayOf(inner).flatMap((item) => textOf(item) ?? []) : referencesIn(inner);
  });
}

// src/parse/json/reasons.ts
var REASONS = /* @__PURE__ */ new Map([
  ["tainted", "tainted"],
  ["request", "requested with -replace"],
  ["requested", "requested with -replace"],
  ["triggers", "replace_triggered_by"],
  ["replace_triggered_by", "replace_triggered_by"],
  ["no_resource_config", "not in configuration"],
  ["no_module", "its module is not in configuration"],
  ["wrong_repetition", "count or for_each was added or removed"],
  ["count_index", "index is out of range for count"],
  ["each_key", "key is not in for_each map"],
  ["no_move_target", "moved to an address that is not in configuration"],
  ["enabled_false", "enabled is false"],
  ["config_unknown", "config refers to values not yet known"],
  ["dependency_pending", "depends on a resource or a module with changes pending"],
  ["check_nested", "config will be reloaded to verify a check block"]
]);
function reasonInWords(reason) {
  const bare = reason?.replace(/^\w+?_(?:because|by)_/, "");
  if (bare === void 0 || bare === "cannot_update") return void 0;
  return REASONS.get(bare) ?? bare.replaceAll("_", " ");
}

// src/model/secret-set.ts
var SHORTEST_PART = 8;
var SecretSet = class {
  whole = /* @__PURE__ */ new Set();
  byStart = /* @__PURE__ */ new Map();
  add(secret) {
    if (secret === "" || this.whole.has(secret)) return;
    this.whole.add(secret);
    if (secret.length >= SHORTEST_PART) append(this.byStart, secret.slice(0, SHORTEST_PART), secret);
  }
  has(text) {
    return this.whole.has(text);
  }
  /** Replaces each occurrence of a secret that is long enough. Overlapping ones go together. */
  replaceIn(text, placeholder) {
    if (this.byStart.size === 0) return text;
    let result = "";
    let copied = 0;
    for (let at = 0; at + SHORTEST_PART <= text.length; at++) {
      for (const secret of this.byStart.get(text.slice(at, at + SHORTEST_PART)) ?? []) {
        if (at + secret.length <= copied || !text.startsWith(secret, at)) continue;
        if (at >= copied) result += text.slice(copied, at) + placeholder;
        copied = at + secret.length;
      }
    }
    return result + text.slice(copied);
  }
};

// src/parse/json/sensitive.ts
var SHORTEST_SECRET_NUMBER = 4;
function sensitiveValuesOf(document) {
  const secrets = new SecretSet();
  const collect = (value, mask) => {
    if (!mask || value === null) return;
    const number = numberText(value);
    if (typeof value === "object") {
      for (const [key, item] of Object.entries(value))
        collect(item, mask === true ? true : childOf(mask, key));
    } else if (mask !== true) return;
    else if (number !== void 0) secrets.add(number.length < SHORTEST_SECRET_NUMBER ? "" : number);
    else if (typeof value === "string")
      for (const form of [value, value.trim(), base64Of(value)]) secrets.add(form);
  };
  const resources = [document.resource_changes, document.resource_drift].flatMap(arrayOf);
  const changes = [
    ...resources.map((entry) => objectOf(entry).change),
    ...Object.values(objectOf(document.output_changes))
  ];
  for (const change of changes.map(objectOf)) {
    collect(change.before, change.before_sensitive);
    collect(change.after, change.after_sensitive);
    collect(change.before, change.after_sensitive);
    collect(change.after, change.before_sensitive);
  }
  const visitModule = (module) => {
    for (const resource of arrayOf(module.resources).map(objectOf))
      collect(resource.values, resource.sensitive_values);
    for (const child of arrayOf(module.child_modules)) visitModule(objectOf(child));
  };
  for (const state of [document.planned_values, objectOf(document.prior_state).values].map(objectOf)) {
    visitModule(objectOf(state.root_module));
    for (const output of Object.values(objectOf(state.outputs)).map(objectOf))
      collect(output.value, output.sensitive);
  }
  const declared = objectOf(objectOf(objectOf(document.configuration).root_module).variables);
  for (const [name, variable] of Object.entries(objectOf(document.variables)))
    collect(objectOf(variable).value, objectOf(declared[name]).sensitive);
  return secrets;
}
function childOf(parent, key) {
  const isCollection = isObject(parent) || Array.isArray(parent);
  return isCollection && Object.hasOwn(parent, key) ? parent[key] : void 0;
}
function base64Of(secret) {
  return secret.length >= 8 && /^[ -~]+$/.test(secret) ? btoa(secret) : "";
}

// src/parse/values.ts
function listValue(items) {
  const present = items.filter((item) => item !== void 0);
  return present.length ? { kind: "list", items: present } : void 0;
}
function mapValue(entries) {
  const present = /* @__PURE__ */ new Map();
  for (const [key, value] of entries) if (value) present.set(withoutTokens(key), value);
  return present.size ? { kind: "map", entries: present } : void 0;
}
function checkDepth(depth) {
  if (depth > LIMITS.nesting) throw new UserError(PAST_LIMIT.nesting);
}
function stringValue(raw, depth, secrets) {
  if (secrets?.has(raw)) return { kind: "string", text: SENSITIVE };
  const visible = secrets?.replaceIn(raw, SENSITIVE) ?? raw;
  const embedded = visible.startsWith("{") || visible.startsWith("[") ? parseJson(visible) : void 0;
  if (embedded !== void 0) return plainValue(embedded, depth, secrets);
  let text = withoutTokens(visible);
  if (text.includes("\n")) {
    const lines = withoutColour(text).trim().split("\n");
    text = lines.flatMap((line) => line.trimEnd() || []).join("\n");
  }
  return text === "" ? void 0 : { kind: "string", text };
}
function plainValue(json, depth, secrets) {
  checkDepth(depth);
  const literal = typeof json === "boolean" ? String(json) : numberText(json);
  if (literal !== void 0) return { kind: "literal", text: secrets?.has(literal) ? SENSITIVE : literal };
  if (typeof json === "string") return stringValue(json, depth, secrets);
  if (Array.isArray(json)) return listValue(json.map((item) => plainValue(item, depth + 1, secrets)));
  if (!isObject(json)) return void 0;
  return mapValue(
    Object.entries(json).map(([key, item]) => [
      secrets?.replaceIn(key, SENSITIVE) ?? key,
      plainValue(item, depth + 1, secrets)
    ])
  );
}

// src/parse/json/sides.ts
function sidesOf(change, secrets) {
  const { before, after, after_unknown, before_sensitive, after_sensitive } = change;
  const old = { value: before, mask: before_sensitive, otherValue: after, otherMask: after_sensitive };
  const next = { value: after, mask: after_sensitive, otherValue: before, otherMask: before_sensitive };
  return [
    valueAt({ ...old, unknown: false }, 0, secrets),
    valueAt({ ...next, unknown: after_unknown }, 0, secrets)
  ];
}
function valueAt(place, depth, secrets) {
  checkDepth(depth);
  const { value, unknown, mask, otherValue, otherMask } = place;
  if (mask === true || otherMask === true) {
    if (isEmpty(value) && unknown !== true) return void 0;
    return {
      kind: "sensitive",
      changed: mask !== otherMask || JSON.stringify(value) !== JSON.stringify(otherValue)
    };
  }
  if (unknown === true) return { kind: "unknown" };
  const shape = value ?? unknown;
  if (typeof shape !== "object" || !(unknown || mask || otherMask)) return plainValue(value, depth, secrets);
  const child = (key) => valueAt(
    {
      value: childOf(value, key),
      unknown: childOf(unknown, key),
      mask: childOf(mask, key),
      otherValue: childOf(otherValue, key),
      otherMask: childOf(otherMask, key)
    },
    depth + 1,
    secrets
  );
  const keys = [.../* @__PURE__ */ new Set([...Object.keys(value ?? {}), ...Object.keys(unknown ?? {})])];
  if (!isObject(shape)) return listValue(keys.map(child));
  return mapValue(keys.map((key) => [secrets.replaceIn(key, SENSITIVE), child(key)]));
}
function isEmpty(value) {
  return value === void 0 || value === null || value === "";
}

// src/parse/json/plan.ts
var ACTIONS = /* @__PURE__ */ new Map([
  ["no-op", "no-op"],
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["delete", "delete"],
  ["forget", "forget"],
  ["delete,create", "delete-then-create"],
  ["create,delete", "create-then-delete"],
  ["create,forget", "create"],
  ["forget,create", "create"]
]);
function readJsonPlan(document) {
  const plan = { ...emptyPlan("changes"), form: "json", version: textOf(document.terraform_version) };
  const secrets = sensitiveValuesOf(document);
  const entries = arrayOf(document.resource_changes).map(objectOf);
  if (!Array.isArray(document.resource_changes ?? [])) plan.problem = "Its `resource_changes` is not a list.";
  entries.forEach((entry, index) => {
    if (entry.mode === "ephemeral") return;
    const change = changeOf(entry, secrets);
    if (!change)
      plan.problem ??= `Entry ${index + 1} of \`resource_changes\` has no address, or an unknown action: ${quoted(actionsOf(entry))}.`;
    else if (isShown(change, entry)) plan.changes.push(change);
  });
  plan.drift = sortedUnique(
    arrayOf(document.resource_drift).flatMap((entry) => {
      const change = changeOf(objectOf(entry), secrets);
      return change && (change.action === "delete" || change.lines.length) ? change.address : [];
    })
  );
  plan.outputs = outputsOf(document);
  plan.invocations = arrayOf(document.action_invocations).length;
  plan.stateSize = stateSizeOf(document, entries);
  plan.dependents = dependentsOf(document, plan.changes);
  const provider = entries.map((entry) => textOf(entry.provider_name)).find((name) => name?.startsWith("registry."));
  if (provider) plan.tool = provider.startsWith("registry.opentofu") ? "OpenTofu" : "Terraform";
  addCaveats(plan, document);
  if (document.errored === true)
    return {
      ...plan,
      status: "failed",
      problem: "Terraform marked this plan as errored. Its log has the error."
    };
  if (plan.problem) return { ...plan, status: "incomplete" };
  return plan.changes.length || plan.outputs.length || plan.invocations ? plan : { ...plan, status: "no-changes" };
}
function actionsOf(entry) {
  return arrayOf(objectOf(entry.change).actions).flatMap((action) => textOf(action) ?? "?").join();
}
function changeOf(entry, secrets) {
  const address = textOf(entry.address);
  const actions = actionsOf(entry);
  const action = ACTIONS.get(actions);
  if (!address || !action) return void 0;
  const details = objectOf(entry.change);
  const hasValues = action !== "no-op" && action !== "forget";
  const [before, after] = hasValues ? sidesOf(details, secrets) : [];
  const erased = (text) => withoutTokens(secrets.replaceIn(text, SENSITIVE));
  const change = { address: withoutTokens(address), action, ...differenceOf(before, after) };
  const forcedBy = arrayOf(details.replace_paths).map(
    (path) => erased(
      arrayOf(path).flatMap((step) => textOf(step) ?? []).join(".")
    )
  );
  const movedFrom = textOf(entry.previous_address);
  const reason = reasonInWords(textOf(entry.action_reason));
  if (forcedBy.length) change.forcedBy = sortedUnique(forcedBy);
  if (movedFrom && movedFrom !== address) change.movedFrom = withoutTokens(movedFrom);
  if (details.importing) change.importing = true;
  if (entry.deposed) change.deposed = true;
  if (reason) change.reason = reason;
  if (action === "create" && actions.includes("forget")) change.forgetsOld = true;
  if (!("before_sensitive" in details || "after_sensitive" in details)) change.unmarked = true;
  return change;
}
function isShown(change, entry) {
  if (change.action === "no-op") return Boolean(change.movedFrom ?? change.importing);
  return !(entry.mode === "data" && change.action === "delete");
}
function outputsOf(document) {
  const prior = objectOf(objectOf(objectOf(document.prior_state).values).outputs);
  const callsAllNew = /^0\.1[23]\./.test(textOf(document.terraform_version) ?? "");
  return Object.entries(objectOf(document.output_changes)).flatMap(([name, change]) => {
    const action = actionsOf({ change });
    if (action === "no-op") return [];
    if (callsAllNew && name in prior && JSON.stringify(objectOf(prior[name]).value) === JSON.stringify(objectOf(change).after))
      return [];
    return [{ name, action: action === "create" || action === "delete" ? action : "update" }];
  }).sort((a, b) => compareText(a.name, b.name));
}
function stateSizeOf(document, entries) {
  const count = (module) => arrayOf(module.child_modules).reduce(
    (total, child) => total + count(objectOf(child)),
    arrayOf(module.resources).filter((resource) => objectOf(resource).mode === "managed").length
  );
  if (document.prior_state)
    return count(objectOf(objectOf(objectOf(document.prior_state).values).root_module));
  return entries.every((entry) => objectOf(entry.change).before == null) && document.configuration ? 0 : void 0;
}
function addCaveats(plan, document) {
  const format = textOf(document.format_version);
  if (format && !/^[01]\./.test(format))
    plan.notices.push(
      `Its JSON format version, ${quoted(format)}, is unknown to planstack. It was read as 1.x, so check it against Terraform's own output.`
    );
  const deferred = arrayOf(document.deferred_changes).length;
  if (deferred) plan.partial.push(`${counted(deferred, "change")} deferred to a later plan`);
  else if (document.complete === false && document.errored !== true)
    plan.partial.push("Terraform marks it as not complete, as it does under -target");
  if (arrayOf(document.checks).some((check) => objectOf(check).status === "fail"))
    plan.warnings.push({ title: "A check failed", detail: "" });
}

// src/parse/json/stream.ts
var ACTIONS2 = /* @__PURE__ */ new Map([
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["replace", "replace"],
  ["delete", "delete"],
  ["remove", "forget"],
  ["forget", "forget"],
  ["move", "no-op"],
  ["import", "no-op"],
  ["noop", "no-op"]
]);
function isStreamEvent(document) {
  return "@level" in document && typeof document.type === "string";
}
function addStreamEvent(draft, event, lineNumber) {
  const { plan } = draft;
  const change = objectOf(event.change);
  const addressIn = (resource) => withoutTokens(textOf(objectOf(resource).addr) ?? "");
  plan.form = "stream";
  switch (event.type) {
    case "version":
      plan.tool = event.tofu ? "OpenTofu" : "Terraform";
      plan.version = textOf(event.tofu ?? event.terraform);
      break;
    case "refresh_start":
      draft.addRefresh(addressIn(objectOf(event.hook).resource), textOf(objectOf(event.hook).id_value) ?? "");
      break;
    case "resource_drift":
      draft.started = true;
      plan.drift.push(addressIn(change.resource));
      break;
    case "planned_change": {
      const action = ACTIONS2.get(textOf(change.action) ?? "");
      draft.started = true;
      if (action) plan.changes.push(changeOf2(addressIn(change.resource), action, change));
      else draft.addUnknown(lineNumber, textOf(change.action));
      break;
    }
    case "change_summary":
      if (draft.concluded) draft.closed = true;
      else draft.concludeWithTotals(objectOf(event.changes), textOf(event["@message"]));
      break;
    case "outputs":
      if (!draft.closed) plan.outputs.push(...outputsOf2(objectOf(event.outputs)));
      break;
    case "apply_start":
      if (draft.concluded) draft.closed = true;
      break;
    case "diagnostic": {
      const { severity, summary, detail } = objectOf(event.diagnostic);
      const diagnostic = {
        title: withoutTokens(textOf(summary) ?? ""),
        detail: withoutTokens(textOf(detail) ?? "")
      };
      if (!draft.closed) plan[severity === "error" ? "errors" : "warnings"].push(diagnostic);
    }
  }
}
function changeOf2(address, action, details) {
  const change = { address, action, lines: [], context: /* @__PURE__ */ new Map() };
  const movedFrom = textOf(objectOf(details.previous_resource).addr);
  const reason = reasonInWords(textOf(details.reason));
  if (movedFrom) change.movedFrom = withoutTokens(movedFrom);
  if (details.importing || details.action === "import") change.importing = true;
  if (reason) change.reason = reason;
  return change;
}
function outputsOf2(outputs) {
  return Object.entries(outputs).flatMap(([name, output]) => {
    const { action } = objectOf(output);
    return action === "create" || action === "update" || action === "delete" ? [{ name, action }] : [];
  });
}

// src/parse/text/diagnostics.ts
var BAR = /^(?:│|â”‚|Γöé|Ôöé) ?/;
var BOX_EDGE = /^(?:╷|╵|â•·|â•µ|Γò╖|Γò╡)$/;
var MAY_BE_ONE = /^(?:Error|Warning|[│╷╵âΓÔ])/;
var TITLE = /^(Error|Warning): (.+)/s;
var NOT_TERRAFORMS = /^(?:Process completed with exit code|\w+ exited with code|The operation was canceled)/;
var SOURCE_LINE = /^(?:\d+:|[├│]|\()/;
var MOST_DETAIL_LINES = 8;
var DiagnosticReader = class {
  /** `hasGaps`: the empty lines between paragraphs are there. Terragrunt drops them. */
  constructor(hasGaps) {
    this.hasGaps = hasGaps;
  }
  hasGaps;
  /** An unboxed message may still be going on, and its text may imitate a plan's. */
  mayContinue = false;
  current;
  detailLines = 0;
  sawGap = false;
  sawProse = false;
  get isCollecting() {
    return this.current !== void 0;
  }
  /** A new diagnostic; true for another line of a box; false for anything else. */
  read(text) {
    if (!MAY_BE_ONE.test(text)) return false;
    if (BOX_EDGE.test(text)) return !this.end();
    const bar = BAR.exec(text)?.[0];
    if (bar !== void 0 && this.mayContinue && !/^\S+ (?:Error|Warning): /.test(text)) return true;
    const content = text.slice(bar?.length ?? 0);
    const [, severity, title] = TITLE.exec(content) ?? [];
    if (title && NOT_TERRAFORMS.test(title)) return !this.end();
    if (title && (bar === void 0 || !this.current)) {
      this.end();
      this.current = { title: withoutTokens(detached(title)).trim(), detail: "" };
      this.mayContinue = bar === void 0;
      return { severity: severity === "Error" ? "errors" : "warnings", diagnostic: this.current };
    }
    if (bar !== void 0) this.addDetail(content.trim(), true);
    return bar !== void 0;
  }
  /** Offers a line that is nothing else as the detail of an unboxed message. */
  offer(text) {
    if (this.mayContinue) this.addDetail(text, false);
  }
  end() {
    this.current = void 0;
    this.detailLines = 0;
    this.mayContinue = this.sawGap = this.sawProse = false;
    return false;
  }
  addDetail(text, boxed) {
    const { current } = this;
    if (!current) return;
    const isOver = text === "" ? this.sawProse : this.hasGaps && !this.sawGap;
    if (isOver && !boxed) this.current = void 0;
    else if (text === "") this.sawGap = true;
    else if (!SOURCE_LINE.test(text) && this.detailLines++ < MOST_DETAIL_LINES) {
      this.sawProse ||= !/^(?:with|on) /.test(text);
      current.detail += `${current.detail && "\n"}${detached(shortened(withoutTokens(text), 300))}`;
    }
  }
};

// src/parse/text/outline.ts
var GLYPH = /^(?:([-+~!]) {3,}| *(?:([-+~]|[-+]\/[-+]) +)?)/;
var BODY_COMMENT = /^# (?:\((?:\d+|\*\*\*) unchanged|Warning: this (?:attribute|block)|display in UI|after applying|At least one|so its contents)/;
var FORCING = [" # forces replacement", " # whitespace changes force replacement"];
var SUFFIXES = [...FORCING, " # whitespace changes", ","];
var OPENER = /(?:[{[(]|\*\*\*)$/;
var HEREDOC_OPENER = /<<[-~]?EOT$/;
var CLOSER = /^[}\])]/;
var MASKED_CLOSER = /^\*\*\*(?: -> |$)/;
var Outline = class {
  /** `leftmost`: text that starts at or left of this column is not part of the body. */
  constructor(leftmost) {
    this.leftmost = leftmost;
  }
  leftmost;
  entries = [];
  isClosed = false;
  open = [];
  get inHeredoc() {
    return this.open.at(-1)?.parts.at(-1)?.heredoc !== void 0;
  }
  /** Whether every value that was opened has been closed. */
  get isBalanced() {
    return this.open.every(
      (entry) => entry.parts.at(-1)?.text.endsWith("***") && !entry.parts.at(-1)?.hasContent
    );
  }
  /** Returns false for a line that does not belong to the body. */
  add(rawLine, lineNumber) {
    const line = detached(rawLine).trimEnd();
    const innermost = this.open.at(-1);
    if (innermost && this.inHeredoc) return this.addToHeredoc(innermost, line);
    if (line === "") return true;
    const start = GLYPH.exec(line);
    const glyph = start?.[1] ?? start?.[2] ?? "";
    const column = start?.[0].length ?? 0;
    const text = line.slice(column);
    if (!glyph && BODY_COMMENT.test(text)) return this.addComment(text, column);
    const part = partOf(text);
    const isCloser = !glyph && (CLOSER.test(text) || MASKED_CLOSER.test(part.text));
    const bodyColumn = this.entries[0]?.column ?? Infinity;
    if (isCloser && column < bodyColumn && (this.open.length === 0 || column < bodyColumn - 2))
      return this.isClosed = true;
    if (column <= this.leftmost) return false;
    if (isCloser && this.close(part, column)) return true;
    while ((this.open.at(-1)?.column ?? -1) >= column) this.open.pop();
    const parent = this.open.at(-1)?.parts.at(-1);
    const entry = { glyph, column, lineNumber, parts: [] };
    if (parent) parent.hasContent = true;
    if (this.entries.length === 0) this.leftmost = Math.max(this.leftmost, column - 4);
    (parent?.children ?? this.entries).push(entry);
    this.continueWith(entry, part);
    return true;
  }
  continueWith(entry, part) {
    const isBareCloser = entry.parts.length > 0 && !part.text.includes(" -> ");
    entry.parts.push(part);
    if (HEREDOC_OPENER.test(part.text.slice(-6))) part.heredoc = [];
    else if (isBareCloser || !OPENER.test(part.text.slice(-3))) return;
    checkDepth(this.open.push(entry));
  }
  close(part, column) {
    const isLoose = (entry2) => entry2 !== void 0 && entry2.column > column && entry2.parts.at(-1)?.text.endsWith("***") === true;
    while (isLoose(this.open.at(-1))) this.open.pop();
    const entry = this.open.at(-1);
    if (!entry || part.text.startsWith("***") && entry.column !== column) return false;
    this.open.pop();
    this.continueWith(entry, part);
    return true;
  }
  addComment(text, column) {
    const part = this.open.findLast((entry) => entry.column < column)?.parts.at(-1);
    if (part) part.hasContent = true;
    if (part && text.startsWith("# At least one")) part.sensitive = true;
    return true;
  }
  addToHeredoc(entry, line) {
    const lines = entry.parts.at(-1)?.heredoc ?? [];
    const indent = line.length - line.trimStart().length;
    const content = entry.column + 4;
    if (indent >= entry.column - 2 && indent <= entry.column + 1 && line.startsWith("EOT", indent)) {
      this.open.pop();
      this.continueWith(entry, partOf(line.slice(indent)));
    } else if (/^ *(?:[-+~!] *)?$/.test(line.slice(0, content)) && (line.length >= content - 1 || line === "")) {
      lines.push({ glyph: line.slice(0, content).trim(), text: line.slice(content) });
    } else {
      const last = lines.at(-1);
      if (last) last.text += `\r${line}`;
    }
    return true;
  }
};
function partOf(line) {
  let text = line;
  let forces = false;
  const mayHaveSuffix = text.endsWith(",") || text.includes(" # ");
  for (let suffix; mayHaveSuffix && (suffix = SUFFIXES.find((candidate) => text.endsWith(candidate))); ) {
    forces ||= FORCING.includes(suffix);
    text = text.slice(0, -suffix.length).trimEnd();
  }
  return { text, forces, children: [] };
}

// src/parse/text/sides.ts
var BLOCK = /^([\w\u0080-\uffff-]+)((?: "[^"]*")*) +(\{\}?|\*{3,6}|\(known after apply\))$/;
var BARE_KEY = /^([^\s"{[(<][^"=]{0,500}?) +=(?: |$)/;
var LITERAL = /^(?:true|false|[-+\d.e*]+)$/;
var SENSITIVE2 = /^\((?:sensitive|ephemeral)/;
var EMPTY = /* @__PURE__ */ new Set([
  "null",
  "[]",
  "{}",
  "{",
  "[",
  "jsonencode({})",
  "jsonencode([])",
  "jsonencode(***)",
  "******"
]);
function sidesOf2(entries, remarks) {
  return collection(entries, { path: "", encoded: false, depth: 0, remarks });
}
function keyOf(entry) {
  const text = entry.parts[0]?.text ?? "";
  if (text.startsWith('"')) {
    const end = endOfString(text, 1);
    const equals = /^ *= ?/.exec(text.slice(end));
    return equals ? { key: unescaped(text.slice(0, end)), value: text.slice(end + equals[0].length) } : { value: text };
  }
  const bare = BARE_KEY.exec(text);
  if (bare) return { key: bare[1], value: text.slice(bare[0].length) };
  const [, name, label = "", opener = ""] = BLOCK.exec(text) ?? [];
  if (!name) return { value: text };
  return {
    key: name + label.replace(/ "([^"]*)"/g, ".$1"),
    isBlock: true,
    value: opener === "***" ? "{" : opener
  };
}
function collection(entries, place) {
  const [old, next] = [new Collected(), new Collected()];
  for (const entry of entries) {
    const { key, isBlock, value } = keyOf(entry);
    const path = key === void 0 || place.encoded ? place.path : place.path ? `${place.path}.${key}` : key;
    if (key === void 0 && place.depth === 0) place.remarks.unknown.push(entry);
    const { before, after } = entrySides(entry, value, {
      path,
      encoded: place.encoded,
      depth: place.depth + 1,
      remarks: place.remarks
    });
    if (before) old.add(key, before, isBlock);
    if (after) next.add(key, after, isBlock);
  }
  return { before: old.value, after: next.value };
}
var Collected = class {
  value;
  add(key, item, isBlock = false) {
    if (key === void 0) {
      this.value ??= { kind: "list", items: [] };
      if (this.value.kind === "list") this.value.items.push(item);
      return;
    }
    if (this.value?.kind !== "map") this.value = { kind: "map", entries: /* @__PURE__ */ new Map() };
    const name = withoutTokens(key);
    const earlier = isBlock ? this.value.entries.get(name) : void 0;
    if (earlier?.kind === "list") earlier.items.push(item);
    else this.value.entries.set(name, isBlock ? { kind: "list", items: [item] } : item);
  }
};
function entrySides(entry, firstLine, place) {
  let first;
  let last;
  entry.parts.forEach((part, index) => {
    if (part.forces) place.remarks.forcedBy.push(place.path);
    const texts = termsOf(index ? part.text : firstLine);
    const isContainer = part.hasContent ?? part.heredoc !== void 0;
    for (let at = index ? 1 : 0; at < texts.length; at++) {
      last = isContainer && at === texts.length - 1 ? container(part, entry, place) : bothSides(scalar(texts[at] ?? "", entry, place));
      first ??= last;
    }
  });
  return {
    before: entry.glyph === "+" ? void 0 : first?.before,
    after: entry.glyph === "-" ? void 0 : last?.after
  };
}
function bothSides(value) {
  return { before: value?.kind === "unknown" ? void 0 : value, after: value };
}
function termsOf(text) {
  const arrow = text.indexOf(" -> ", text.startsWith('"') ? endOfString(text, 1) : 0);
  return arrow < 0 ? [text] : [text.slice(0, arrow), text.slice(arrow + 4)];
}
function container(part, entry, place) {
  if (part.sensitive) {
    const value = { kind: "sensitive", changed: entry.glyph !== "" };
    return { before: value, after: value };
  }
  const { heredoc } = part;
  if (heredoc) {
    const without = (glyph) => stringValue(
      heredoc.flatMap((line) => line.glyph === glyph ? [] : `${line.text}
`).join(""),
      place.depth
    );
    return { before: without("+"), after: without("-") };
  }
  if (!part.text.endsWith("jsonencode(")) return collection(part.children, place);
  const { before, after } = collection(part.children, { ...place, encoded: true });
  const only = (value) => value?.kind === "list" ? value.items[0] : value;
  return { before: only(before), after: only(after) };
}
function scalar(text, entry, place) {
  if (text.startsWith('"')) return stringValue(unescaped(text), place.depth);
  if (EMPTY.has(text) || text.startsWith("(write-only")) return void 0;
  if (text === "(known after apply)") return { kind: "unknown" };
  if (SENSITIVE2.test(text)) return { kind: "sensitive", changed: entry.glyph !== "" };
  if (LITERAL.test(text))
    return { kind: "literal", text: /^-?\d+\.\d{0,30}0$/.test(text) ? text.replace(/\.?0+$/, "") : text };
  if (text.startsWith("jsonencode(") && text.endsWith(")"))
    return scalar(text.slice(11, -1).replaceAll("jsonencode(", ""), entry, place);
  if (text.includes("***")) return { kind: "literal", text: "***" };
  place.remarks.unknown.push(entry);
  return void 0;
}

// src/parse/text/outputs.ts
var ACTIONS3 = { "+": "create", "-": "delete" };
var OUTPUT = /^( *)[-+~!] +\S+ += /;
var OutputsBlock = class {
  body = new Outline(2);
  isAfterGap = false;
  /** Returns false for a line that is not part of it. */
  add(line, lineNumber) {
    const { body } = this;
    if (body.inHeredoc) return body.add(line, lineNumber);
    const [output, indent] = OUTPUT.exec(line) ?? [];
    const isGap = line.trim() === "";
    if (this.isAfterGap && !isGap && !output && body.isBalanced) return false;
    this.isAfterGap = isGap && body.entries.length > 0;
    return body.add(indent === "" ? `  ${line}` : line, lineNumber);
  }
  addTo(draft) {
    const outputs = this.body.entries.flatMap((entry) => {
      const name = keyOf(entry).key;
      return name && entry.glyph ? [{ name, action: ACTIONS3[entry.glyph] ?? "update" }] : [];
    });
    if (!this.body.isBalanced) draft.addFlaw("The log ends in the middle of the changes to outputs.");
    else if (outputs.length === 0) draft.addFlaw("Outputs change, but the log does not show which.");
    draft.plan.outputs = [...draft.plan.outputs, ...outputs];
  }
};

// src/parse/text/wording.ts
var WORDINGS = [
  { sentence: /^will be created$/, meaning: "create" },
  { sentence: /^will be updated in-place$/, meaning: "update" },
  { sentence: /^will be destroyed$/, meaning: "delete" },
  {
    sentence: /^must be replaced, but the existing object will not be destroyed$/,
    meaning: "create",
    forgetsOld: true
  },
  {
    sentence: /^(?:must be replaced|is tainted|will be replaced).* will not be destroyed/,
    meaning: "create",
    forgetsOld: true
  },
  { sentence: /^must be replaced$/, meaning: "replace" },
  { sentence: /^is tainted, so (?:it )?must be replaced$/, meaning: "replace", reason: "tainted" },
  { sentence: /^will be replaced, as requested$/, meaning: "replace", reason: "requested with -replace" },
  {
    sentence: /^will be replaced due to changes in replace_triggered_by$/,
    meaning: "replace",
    reason: "replace_triggered_by"
  },
  { sentence: /^will be read during apply$/, meaning: "read" },
  { sentence: /^has moved to (?<movedTo>.+)$/, meaning: "no-op" },
  { sentence: /^will be imported$/, meaning: "no-op", importing: true },
  { sentence: /^will no longer be managed by \w+/, meaning: "forget" },
  { sentence: /^will be removed from (?:the )?\w+ state,? but will not be destroyed/, meaning: "forget" },
  { sentence: /^update \(unknown reason/, meaning: "update" },
  { sentence: /^delete \(unknown reason/, meaning: "delete" },
  { sentence: /^has (?:been )?(?:changed|deleted)$/, meaning: "drift" },
  { sentence: /^was deferred$/, meaning: "deferred" },
  { sentence: /^will be invoked/, meaning: "invocation" }
];
var GLYPH_ACTIONS = /* @__PURE__ */ new Map([
  ["+", "create"],
  ["~", "update"],
  ["!", "update"],
  ["-", "delete"],
  ["-/+", "delete-then-create"],
  ["+/-", "create-then-delete"],
  ["<=", "read"],
  [".", "forget"]
]);
var REASONS2 = [
  [/ was moved to .*, which is not in configuration$/, "moved to an address that is not in configuration"],
  [/^module\..* is not in configuration$/, "its module is not in configuration"],
  [/ is not in configuration$/, "not in configuration"],
  [/ is out of range for count$/, "index is out of range for count"],
  [/ is not in for_each map$/, "key is not in for_each map"],
  [/^resource (?:uses|does not use) /, "count or for_each was added or removed"]
];
var LANDMARKS = [
  ["drift", /^Note: Objects have changed outside of /],
  ["refresh-only", /^This is a refresh-only plan/],
  ["deferred", /^Note: This is a partial plan/],
  ["legend", /^(?:\w+ used the selected providers|An execution plan has been generated)/],
  ["actions", /^\w+ will perform the following actions:/],
  ["failing-actions", /^\w+ planned the following actions, but/],
  ["invocations", /^\w+ will invoke the following action/],
  ["outputs", /^Changes to Outputs:/],
  ["outputs-only", /^You can apply this plan to save/],
  ["no-changes", /^No changes\. (?:Your infrastructure|No objects|Infrastructure is up)/],
  ["nothing-yet", /^No current changes\. This plan requires/],
  ["failed", /^(?:Planning failed\.|\*\*Plan (?:Failed|Error)\*\*)/],
  [
    "footer",
    /^(?:Saved the plan to:|This plan was saved to:|Note: You didn't (?:use|specify)|Do you (?:really )?want to)/
  ],
  ["starting", /^(?:Refreshing Terraform state in-memory|Running plan in (?:HCP|Terraform|the remote))/],
  [
    "other-command",
    /^(?:Initializing (?:the backend|modules|provider)|(?:Apply|Destroy) complete!|Import successful!|Outputs:$)/
  ]
];
var ANY_LANDMARK = new RegExp(LANDMARKS.map(([, pattern]) => `(${pattern.source})`).join("|"));
function landmarkIn(text) {
  const groups = ANY_LANDMARK.exec(text);
  return groups ? LANDMARKS[groups.indexOf(groups[0], 1) - 1]?.[0] : void 0;
}

// src/parse/text/resource.ts
var BLOCK_OPENER = /^( *)(?:([-+~.!?<=/]{1,3}) +)?(?:resource|data|action|ephemeral) +"[^"]*" +"[^"]*" +(\{\}?|\*\*\*)/;
function parseHeader(text) {
  if (!text.startsWith("# ") || text.startsWith("# (")) return void 0;
  let end = 2;
  while (end < text.length && text[end] !== " ")
    end = text[end] === '"' ? endOfString(text, end + 1) : end + 1;
  const address = text.slice(2, end);
  if (!/^[a-z_*\u00c0-\uffff][^\s:"]*\.[a-z_*\u00c0-\uffff]/i.test(address.replace(/\[.*\]/s, "")))
    return void 0;
  const rest = text.slice(end + 1);
  const sentence = rest.replace(/^\(deposed object \S+\) /, "");
  const wording = WORDINGS.find((candidate) => candidate.sentence.test(sentence));
  return {
    address: withoutTokens(detached(address)),
    sentence: detached(sentence),
    deposed: sentence !== rest,
    wording
  };
}
var ResourceBlock = class {
  constructor(header, lineNumber, isDrift = false) {
    this.header = header;
    this.lineNumber = lineNumber;
    this.isDrift = isDrift;
  }
  header;
  lineNumber;
  isDrift;
  body;
  glyph = "";
  notes = [];
  /** Returns false for a line that is not part of it. */
  add(line, lineNumber) {
    if (this.body) return this.body.add(line, lineNumber);
    const text = line.trim();
    const [opener, indent = "", glyph = "", brace] = BLOCK_OPENER.exec(line) ?? [];
    if (opener) {
      this.glyph = glyph;
      this.body = new Outline(indent.length + 1);
      this.body.isClosed = brace === "{}";
    } else if (/^(?:# )?\(.*\)$/.test(text)) this.notes.push(detached(text.slice(text.indexOf("(") + 1, -1)));
    else if (text.startsWith("# imported using")) this.notes.push("imported from an identity");
    else if (text !== "" && (!text.startsWith("#") || parseHeader(text))) return false;
    return true;
  }
  addTo(draft) {
    const { header } = this;
    if (!header) return;
    const meaning = header.wording?.meaning;
    if (!meaning) draft.addUnknown(this.lineNumber, `${header.address} ${header.sentence}`);
    if (meaning === "drift" || this.isDrift) draft.plan.drift.push(header.address);
    else if (meaning === "deferred") draft.plan.partial = ["changes deferred to a later plan"];
    else if (meaning !== "invocation") {
      const byGlyph = GLYPH_ACTIONS.get(this.glyph);
      const action = meaning === "replace" && byGlyph?.includes("-then-") ? byGlyph : meaning ?? byGlyph;
      if (action) draft.plan.changes.push(this.toChange(header, action, draft));
    }
  }
  toChange(header, action, draft) {
    const remarks = { forcedBy: [], unknown: [] };
    const { before, after } = action === "no-op" || action === "forget" ? {} : sidesOf2(this.body?.entries ?? [], remarks);
    for (const { glyph, lineNumber } of new Set(remarks.unknown)) {
      if (glyph && this.body?.isClosed) draft.addUnknown(lineNumber);
      else if (this.body?.isClosed)
        draft.addNotice(`Unknown wording on line ${lineNumber}, inside ${quoted(header.address)}.`);
    }
    const movedTo = header.wording?.sentence.exec(header.sentence)?.groups?.movedTo;
    const isNew = action === "create" || action === "read";
    const change = {
      address: movedTo ? withoutTokens(movedTo) : header.address,
      action,
      ...differenceOf(
        isNew && !header.wording?.forgetsOld ? void 0 : before,
        action === "delete" ? void 0 : after
      )
    };
    if (remarks.forcedBy.length) change.forcedBy = sortedUnique(remarks.forcedBy.map(withoutTokens));
    if (movedTo) change.movedFrom = header.address;
    if (header.wording?.importing) change.importing = true;
    if (header.deposed) change.deposed = true;
    if (header.wording?.reason) change.reason = header.wording.reason;
    if (header.wording?.forgetsOld) change.forgetsOld = true;
    for (const note of this.notes) addNote(change, withoutTokens(note));
    return change;
  }
};
function addNote(change, note) {
  if (note.startsWith("moved from ")) change.movedFrom = note.slice("moved from ".length);
  else if (/^(?:imported from|will be imported|config will be generated)/.test(note)) change.importing = true;
  else {
    const reason = note.replace(/^because /, "");
    change.reason ??= REASONS2.find(([pattern]) => pattern.test(reason))?.[1] ?? reason;
  }
}

// src/parse/text/summary.ts
var SUMMARY = /^Plan: ((?:[\d*]+ to [a-z]+(?:, |\.))+)(?<=\.)(?: Actions: (\d+) to invoke\.)?/;
var COUNTED = ["add", "change", "destroy", "import", "forget"];
function readSummary(draft, text, lineNumber) {
  const [whole = "", clauses = "", invocations] = SUMMARY.exec(text) ?? [];
  const totals = { import: 0 };
  for (const clause of clauses.slice(0, -1).split(/, |\./)) {
    const [count = "", verb] = clause.split(" to ");
    const key = COUNTED.find((name) => name === verb);
    if (key) totals[key] = count.includes("*") ? void 0 : Number(count);
    else
      draft.addNotice(
        `Unknown wording on line ${lineNumber}: the \`Plan:\` line also counts \`${count} to ${verb ?? ""}\`.`
      );
  }
  if (whole !== text)
    draft.addNotice(`Unknown wording on line ${lineNumber}, after the \`Plan:\` line's counts.`);
  draft.totals = totals;
  draft.plan.summary = detached(whole);
  draft.plan.invocations = Number(invocations ?? 0);
}

// src/parse/text/scanner.ts
var MAY_MATTER = /^\s*(?:[#│╷╵âΓÔ]|Terraform |OpenTofu |Plan|\*\*Plan|No |Note: |An exec|Error: |Warnings?:|This |Changes to|You can|Saved |Do you|Refreshing T|Running plan|Initializing |Apply |Destroy |Import s|Outputs:)/;
var REFRESHING2 = ": Refreshing state...";
var APPLYING = /: (?:Creating|Modifying|Destroying)\.\.\./;
var VERSION = /^(Terraform|OpenTofu) v(\d+\.\d+\.\d+[\w.-]*)$/;
var HARMLESS = /^(?:[─-]{8}|â”€|Γö|# Actions to be invoked|# (?:module\.\S+\.)?action\.|Releasing state lock|```)/;
var TextScanner = class {
  constructor(drafts, hasEmptyLines) {
    this.drafts = drafts;
    this.diagnostics = new DiagnosticReader(hasEmptyLines);
  }
  drafts;
  section = "none";
  block;
  outputs;
  inWarningList = false;
  diagnostics;
  get inBody() {
    return this.block !== void 0 || this.outputs !== void 0;
  }
  get isIdle() {
    return !this.inBody && this.isQuiet && !this.diagnostics.mayContinue;
  }
  get isQuiet() {
    return this.section === "none" && !this.diagnostics.isCollecting && !this.inWarningList;
  }
  add(line, lineNumber) {
    if (this.inBody && this.addToBody(line, lineNumber)) return;
    if (line === "" && !this.diagnostics.isCollecting) return;
    const refresh = line.indexOf(REFRESHING2);
    if (refresh > 0 && !this.inBody) return this.addRefresh(line, refresh);
    if (this.isQuiet && !MAY_MATTER.test(line)) return this.noteProgress(line);
    const text = line.trim();
    const diagnostic = this.diagnostics.read(text);
    if (typeof diagnostic === "object") return this.addDiagnostic(diagnostic);
    if (diagnostic || this.addListedWarning(text)) return;
    const landmark = landmarkIn(text);
    if (landmark) return this.reach(landmark, text);
    if (!this.inUntrustedText() && this.addPlanLine(line, text, lineNumber)) return;
    const version = VERSION.exec(text);
    if (version) this.drafts.tool = { tool: detached(version[1] ?? ""), version: detached(version[2] ?? "") };
    else if (this.diagnostics.mayContinue) this.diagnostics.offer(text);
    else if (this.section === "actions" && text && !HARMLESS.test(text))
      this.drafts.current().addNotice(`Line ${lineNumber} is inside the plan, but its wording is unknown.`);
    this.noteProgress(line);
  }
  /** Ends the plan that is being read, whole or not. */
  finish() {
    this.endBody();
    this.section = "none";
    this.diagnostics.end();
    this.drafts.finish();
  }
  addToBody(line, lineNumber) {
    if (this.block?.add(line, lineNumber)) {
      if (this.block.body?.isClosed) this.endBody();
      return true;
    }
    if (this.outputs?.add(line, lineNumber)) return true;
    if (!this.block?.body) this.endBody();
    return false;
  }
  endBody() {
    const { block, outputs } = this;
    this.block = this.outputs = void 0;
    block?.addTo(this.drafts.current());
    outputs?.addTo(this.drafts.current());
  }
  addRefresh(line, at) {
    const draft = this.drafts.open;
    if (draft && (this.section !== "none" || draft.isOver)) this.finish();
    if (this.diagnostics.mayContinue) this.diagnostics.end();
    this.drafts.current().addRefresh(line.slice(0, at).trimStart(), line.slice(at + REFRESHING2.length));
  }
  noteProgress(line) {
    const draft = this.drafts.open;
    if (draft?.concluded) draft.closed ||= APPLYING.test(line);
    else if (!draft?.started && /: (?:Reading|Preparing import)\.\.\./.test(line))
      this.drafts.current().started = true;
  }
  /** After a plan, the text of a message may be the user's own, and imitate a header or a summary. */
  inUntrustedText() {
    const draft = this.drafts.open;
    return this.diagnostics.mayContinue && this.section !== "actions" && this.section !== "drift" && Boolean(draft?.isOver);
  }
  addPlanLine(line, text, lineNumber) {
    const header = parseHeader(text);
    if (header && (header.wording ?? this.section === "actions") && !/^(?:module\..*\.)?action\.[^ ]*$/.test(text.slice(2)))
      this.startResource(header, lineNumber);
    else if (SUMMARY.test(text)) this.addSummary(text, lineNumber);
    else if (this.section !== "none" && BLOCK_OPENER.test(line)) {
      this.endUnclosed(lineNumber);
      if (!text.startsWith("action "))
        this.drafts.current().addNotice(`Line ${lineNumber} starts a resource that has no known header.`);
      this.block = new ResourceBlock(void 0, lineNumber);
      this.block.add(line, lineNumber);
    } else return false;
    return true;
  }
  startResource(header, lineNumber) {
    this.endUnclosed(lineNumber);
    this.diagnostics.end();
    if (this.section === "none" || this.section === "legend") {
      if (this.drafts.open?.concluded) this.finish();
      this.section = header.wording?.meaning === "drift" ? "drift" : "actions";
    }
    this.drafts.current().started = true;
    this.block = new ResourceBlock(
      header,
      lineNumber,
      this.section === "drift" && header.wording?.meaning === "no-op"
    );
  }
  endUnclosed(lineNumber) {
    if (this.block)
      this.drafts.current().addFlaw(`Lines are missing before line ${lineNumber}: a resource does not end.`);
    this.endBody();
  }
  addSummary(text, lineNumber) {
    this.endUnclosed(lineNumber);
    if (this.drafts.open?.concluded) {
      if (this.drafts.open.plan.summary === text) return;
      this.finish();
    }
    const draft = this.drafts.current();
    readSummary(draft, text, lineNumber);
    draft.started = true;
    draft.concluded = this.section === "actions" || this.section === "legend";
    this.section = "none";
  }
  addDiagnostic({ severity, diagnostic }) {
    if (this.drafts.open?.closed && severity === "warnings") return;
    if (this.drafts.open?.closed) this.drafts.finish({ afterwards: true });
    this.drafts.current().plan[severity].push(diagnostic);
  }
  /** Reads the list that `-compact-warnings` prints. */
  addListedWarning(text) {
    if (text === "Warnings:") return this.inWarningList = true;
    if (!this.inWarningList) return false;
    if (text.startsWith("- "))
      this.drafts.current().plan.warnings.push({ title: detached(text.slice(2)), detail: "" });
    return this.inWarningList = /^(?:- |on |\(|$)/.test(text);
  }
  reach(landmark, text) {
    const previous = this.drafts.open;
    if (landmark === "other-command" || landmark === "footer") {
      if (landmark === "other-command" && !text.startsWith("Initializing")) this.drafts.discardIfOnlyRefresh();
      if (previous?.concluded && !text.startsWith("Initializing")) previous.closed = true;
      else if (previous?.isOver || previous?.opened) this.finish();
      this.diagnostics.end();
      return;
    }
    if (previous && this.startsAnotherPlan(landmark)) this.finish();
    this.endBody();
    this.diagnostics.end();
    const draft = this.drafts.current();
    draft.started = true;
    const tool = /\b(?:Terraform|OpenTofu)\b/.exec(text)?.[0];
    if (tool) draft.plan.tool = tool === "OpenTofu" ? "OpenTofu" : "Terraform";
    if (landmark === "failing-actions" || landmark === "failed") draft.announcedFailure = true;
    if (landmark === "deferred" || landmark === "nothing-yet")
      draft.plan.partial = ["changes deferred to a later plan"];
    if (landmark === "actions" || landmark === "failing-actions") draft.opened = true;
    if (landmark === "outputs") this.outputs = new OutputsBlock();
    if (["no-changes", "nothing-yet", "refresh-only", "outputs-only"].includes(landmark))
      draft.concluded = true;
    this.section = SECTIONS[landmark] ?? "none";
  }
  startsAnotherPlan(landmark) {
    const draft = this.drafts.current();
    if (landmark === "failed" || landmark === "failing-actions")
      return draft.opened || draft.concluded || draft.announcedFailure;
    if (landmark === "legend" && draft.started && !draft.opened && !draft.concluded && !draft.announcedFailure)
      return false;
    if (landmark === "outputs") return draft.closed || draft.plan.outputs.length > 0;
    if (landmark === "outputs-only" || landmark === "invocations") return false;
    return draft.isOver || draft.opened;
  }
};
var SECTIONS = {
  drift: "drift",
  deferred: "drift",
  legend: "legend",
  actions: "actions",
  "failing-actions": "actions",
  invocations: "invocations"
};

// src/parse/wrong-files.ts
var HOW_TO_GET_A_PLAN = "Run `terraform plan -out=tfplan`, then give the output of `terraform show -json tfplan`.";
var WRONG_FILES = {
  "state-json": `This is state, not a plan: \`show -json\` was run without a plan file. ${HOW_TO_GET_A_PLAN}`,
  "raw-state": `This is a raw state file, not a plan. ${HOW_TO_GET_A_PLAN}`,
  validation: `This is the output of \`terraform validate -json\`, not a plan. ${HOW_TO_GET_A_PLAN}`,
  "binary-plan": "This is a binary plan file, which only Terraform can read. In its directory run `terraform show -json FILE > plan.json`, and give `plan.json`."
};
function kindOfDocument(document) {
  if ("planned_values" in document || "resource_changes" in document) return "plan";
  if ("valid" in document && "diagnostics" in document) return "validation";
  if ("lineage" in document && "serial" in document) return "raw-state";
  const isState = Object.keys(document).every(
    (key) => ["format_version", "terraform_version", "values", "checks"].includes(key)
  );
  return isState && "format_version" in document ? "state-json" : void 0;
}

// src/parse/output-stream.ts
var MASKED_JSON = "GitHub masked the braces of this JSON plan, as it does when a secret holds a line with only a brace. Print the plan as text, or upload the JSON and use `artifacts`.";
var OutputStream = class {
  constructor(log, unit, hasEmptyLines = true) {
    this.log = log;
    this.drafts = new Drafts(log, unit);
    this.text = new TextScanner(this.drafts, hasEmptyLines);
    this.json = new JsonCollector({
      document: (document) => this.addDocument(document),
      broken: (line) => this.addBroken(
        `The JSON plan that starts on line ${line} is cut off or damaged. Run \`terraform show -json\` again.`
      )
    });
  }
  log;
  drafts;
  text;
  json;
  lineNumber = 0;
  get inBody() {
    return this.text.inBody;
  }
  get state() {
    if (this.json.isOpen || !this.text.isIdle) return "busy";
    return this.drafts.open?.onlyCountsRefreshes ? "refreshing" : "idle";
  }
  countRefreshes(count) {
    if (count) this.drafts.current().countRefreshes(count);
  }
  add(line, lineNumber) {
    this.lineNumber = lineNumber;
    const first = line[0];
    const mayBeJson = first === "{" || (first === " " || first === "	") && !this.text.inBody;
    if ((mayBeJson || this.json.isOpen) && !this.startsInsideValue(line) && this.json.add(line, lineNumber))
      return;
    if (first === "*" && this.addMaskedJson(line)) return;
    this.text.add(line, lineNumber);
  }
  finish() {
    if (this.json.isOpen) this.json.flush();
    this.text.finish();
  }
  startsInsideValue(line) {
    return this.text.inBody && !line.startsWith('{"format_version"') && !this.json.isOpen;
  }
  addDocument(document) {
    if (isStreamEvent(document)) {
      if (document.type === "version") this.text.finish();
      return addStreamEvent(this.drafts.current(), document, this.lineNumber);
    }
    const kind = kindOfDocument(document);
    if (kind !== "plan") this.log.wrongKind ??= kind;
    else {
      this.text.finish();
      this.drafts.addWhole(readJsonPlan(document));
    }
  }
  addMaskedJson(line) {
    const isPlan = line.startsWith('***"format_version"') && line.includes('"planned_values"');
    const isEvent = line.startsWith('***"@level"') && line.includes('"type":"change_summary"');
    if (isPlan || isEvent) this.addBroken(MASKED_JSON);
    return isPlan || isEvent;
  }
  addBroken(problem) {
    this.text.finish();
    this.drafts.addWhole({ ...emptyPlan("incomplete", problem), form: "json" });
  }
};

// src/parse/terragrunt/queue.ts
var ANNOUNCEMENT2 = /^The (?:stack|runner) at (.+) will be processed.*?(?:for command (\w+))?:?$|^The following units will be run/;
var ENTRY = /^(?:- (?:Module|Unit) |[│\s]*[├╰└]── )(.+?)(?: \(excluded: .*)?$/;
var DID_NOT_RUN = /^(?:Dependency \S+ of (?:module|unit) (.+?) just finished with an error|\s*\* Unit '(.+?)' did not run)/;
var RUN_SUMMARY = /^\S{1,8} Run Summary +(\d+) units?\b/;
var EXCLUDED = /^ +Excluded +(\d+)$/;
var PLANNING_COMMANDS = ["plan", "show", "apply", "destroy"];
var Queue = class {
  units = /* @__PURE__ */ new Set();
  blocked = /* @__PURE__ */ new Set();
  failed = /* @__PURE__ */ new Set();
  /** Units planned with mock outputs; the empty name stands for a run of one unit. */
  mocked = /* @__PURE__ */ new Set();
  /** Whether it said that it would plan. Version 1.0 does not say. */
  saidPlan = false;
  /** How many units its closing summary counts, which is there even when the list is not. */
  counted = 0;
  settled = { units: 0, failed: 0, counted: 0 };
  root = "";
  isListing = false;
  isOtherCommand = false;
  /** Reads the first line of a message. */
  addMessage(text, level, unit) {
    const [announcement, root, command] = ANNOUNCEMENT2.exec(text) ?? [];
    if (announcement) {
      this.root = detached(root ?? "");
      this.isOtherCommand = command !== void 0 && !PLANNING_COMMANDS.includes(command);
      this.saidPlan ||= command === "plan";
    }
    this.isListing = announcement !== void 0 || unit === void 0 && text.startsWith("- Unit ");
    if (text.includes("mock outputs provided")) this.mocked.add(unit ?? "");
    if (level === "error" && unit !== void 0) this.failed.add(unit);
    this.addContinuation(text);
  }
  /** Reads a line without a prefix. Returns true if it is part of the list of units. */
  addContinuation(text) {
    const [, named, absolute] = DID_NOT_RUN.exec(text) ?? [];
    const blocked = this.nameOf(named ?? absolute);
    if (blocked) this.blocked.add(blocked);
    if (!this.isListing) return false;
    const unit = this.nameOf(ENTRY.exec(text.trimEnd())?.[1], false);
    if (unit && !this.isOtherCommand) this.units.add(unit);
    this.isListing = unit !== void 0 || /^(?:Group \d+|\.|The .*|)\s*$/.test(text);
    return this.isListing;
  }
  /** Reads a line of the closing summary. Returns true for its first. */
  addSummary(text) {
    const [, total] = RUN_SUMMARY.exec(text) ?? [];
    if (total) this.counted = Math.min(Number(total), LIMITS.units);
    else this.counted -= Number(EXCLUDED.exec(text)?.[1] ?? 0);
    return total !== void 0;
  }
  /** Ends a step. What a step that only ran `init` or `validate` queued is not expected to have a plan. */
  endStep(hasPlanned) {
    if (!hasPlanned) {
      for (const unit of [...this.units].slice(this.settled.units)) this.units.delete(unit);
      for (const unit of [...this.failed].slice(this.settled.failed)) this.failed.delete(unit);
    }
    this.counted = Math.max(hasPlanned ? this.counted : 0, this.settled.counted);
    this.settled = { units: this.units.size, failed: this.failed.size, counted: this.counted };
  }
  /** A unit's path as the queue has it, however a message spells it. */
  nameOf(path, isQueued = true) {
    let name = path?.replaceAll("\\", "/").replace(/\/\.terragrunt-cache\/.*/, "").replace(/^\.\//, "");
    if (name === void 0 || name === "" || name === ".") return void 0;
    if (this.root.length > 1 && name.startsWith(`${this.root}/`)) name = name.slice(this.root.length + 1);
    if (isQueued && /^(?:\w:)?\//.test(name) && !this.units.has(name)) {
      for (let slash = name.indexOf("/"); slash >= 0; slash = name.indexOf("/", slash + 1))
        if (this.units.has(name.slice(slash + 1))) return detached(name.slice(slash + 1));
    }
    return detached(name);
  }
};

// src/parse/terragrunt/record.ts
var DEFAULT_FORMAT = /^\d\d:\d\d:\d\d\.\d{3} (STDOUT|STDERR|INFO|WARN|ERROR|DEBUG|TRACE) {1,3}?(?: *\[(.{1,500}?)\](?: |$))?(?: *([\w./-]{0,200}(?:terraform|tofu)[\w.-]{0,40}):(?: |$))?/;
var KEY_VALUE_FORMAT = /^time=\S+ level=(\w+)(?: prefix=(.{0,500}?))?(?: (?:binary|tf-path)=(\S+))?(?: tf-command-args=.{0,500}?)? msg=/;
var BARE_FORMAT = /^(INFO|WARN|ERRO|DEBU)\[\d{4,}\] /;
function parseRecord(line) {
  if (line[4] === "[") return parseBareRecord(line);
  const first = line[0] ?? "";
  if (first === "{" || first === "*") return parseJsonRecord(line);
  const pattern = first === "t" ? KEY_VALUE_FORMAT : line[2] === ":" ? DEFAULT_FORMAT : void 0;
  const match = pattern?.exec(line);
  if (!match) return void 0;
  const [prefix, levelName = "", unit, binary] = match;
  const level = levelName.toLowerCase();
  const relayed = binary !== void 0 || level.startsWith("std");
  const text = line.slice(prefix.length);
  return { level, unit, relayed, text: relayed ? text : text.trimStart() };
}
function parseBareRecord(line) {
  const [prefix, level = ""] = BARE_FORMAT.exec(line) ?? [];
  if (prefix === void 0) return void 0;
  const [text = "", unit] = line.slice(prefix.length).split("prefix=[");
  return {
    level: level === "ERRO" ? "error" : level.toLowerCase(),
    unit: unit?.split("]")[0],
    relayed: false,
    text: text.trim()
  };
}
function parseJsonRecord(line) {
  if (!/^(?:\{|\*\*\*)"(?:time|level|executedCommandArgs)"/.test(line)) return void 0;
  const record = parseJson(
    line.trimEnd().replace(/^\*\*\*/, "{").replace(/\*\*\*$/, "}")
  );
  if (!isObject(record) || typeof record.msg !== "string") return void 0;
  const level = textOf(record.level) ?? "";
  const isChunk = "tf-path" in record || level.startsWith("std");
  const isLine = "executedCommandArgs" in record;
  return {
    level: isLine ? "stdout" : level,
    unit: textOf(record.prefix) ?? textOf(record["working-dir"]),
    relayed: isChunk || isLine,
    text: isChunk ? record.msg : withoutColour(record.msg),
    isChunk
  };
}

// src/parse/terragrunt/rejoin.ts
var OPENS_ACTIONS = /^\w+ (?:will perform|planned) the following actions/;
var STARTS_A_LINE = /^(?: {4,}(?![ =]|-> )| {1,2}[#+~.-] | <= | {0,2}[-+.]\/[-+.] | \(because|\}$|\*\*\*$|Plan: |[╷│╵]|(?:Error|Warning): |\s*$)/;
var SHALLOWEST_HEREDOC = 12;
var LineRejoiner = class {
  constructor(onLine) {
    this.onLine = onLine;
  }
  onLine;
  held;
  add(line, lineNumber) {
    const { held } = this;
    if (held && !OPENS_ACTIONS.test(held.line) && isRestOf(held.line, line)) {
      held.line = withoutColour(held.line + line);
    } else {
      this.flush();
      if (!held && !OPENS_ACTIONS.test(line)) return this.onLine(line, lineNumber);
      this.held = { line, lineNumber };
    }
    const latest = this.held?.line ?? "";
    if (SUMMARY.test(latest) || /^(?:Error: |╷|Changes to Outputs)/.test(latest)) this.flush();
  }
  flush() {
    if (this.held) this.onLine(this.held.line, this.held.lineNumber);
    this.held = void 0;
  }
};
function isRestOf(previous, line) {
  if (previous === "") return false;
  if (previous.trim() !== "")
    return !STARTS_A_LINE.test(line) || /^ {0,2}(?:#|[-+~<][/=]?[-+]?) ?$/.test(previous);
  const isEmptyHeredocLine = previous.length >= SHALLOWEST_HEREDOC && previous.length % 4 === 0 && line.startsWith(" ".repeat(8));
  return !isEmptyHeredocLine;
}

// src/parse/terragrunt/splitter.ts
var REPEATS_ERROR = /Failed to execute|invocation failed|errors? occurred|finished with an error/;
var BRACKET_PREFIX = /^\[([^\s\]]{1,500})\](?: |$)/;
var UnitSplitter = class {
  constructor(log) {
    this.log = log;
    this.forwarded = this.plain = new OutputStream(log);
  }
  log;
  queue = new Queue();
  relays = /* @__PURE__ */ new Map();
  unitNamed = remembered((path) => this.queue.nameOf(path));
  plain;
  /** Where lines without a prefix go. Version 0.67 announces whose output it forwards. */
  forwarded;
  /** Terragrunt is repeating an error, or a whole failed plan, without a prefix. */
  repeating;
  isTerragrunt = false;
  relaysPlans = false;
  lineNumber = 0;
  get inBody() {
    return this.plain.inBody;
  }
  get state() {
    return this.isTerragrunt ? "busy" : this.plain.state;
  }
  countRefreshes(count) {
    this.plain.countRefreshes(count);
  }
  add(line, lineNumber) {
    this.lineNumber = lineNumber;
    const record = parseRecord(line);
    if (record) return this.addRecord(record);
    const maySummarise = this.isTerragrunt ? line[0] === " " || line.includes(" Run Summary ") : line[0] === "\u276F";
    if (maySummarise && !this.forwarded.inBody && this.queue.addSummary(line)) this.isTerragrunt = true;
    if (this.isTerragrunt && (this.queue.addContinuation(line) || this.isRepeat(line))) return;
    const prefix = line[0] === "[" && BRACKET_PREFIX.exec(line);
    if (prefix && this.isUnitPrefix(prefix[1] ?? ""))
      this.relayOf(this.unitNamed(prefix[1])).stream.add(line.slice(prefix[0].length), lineNumber);
    else this.forwarded.add(line, lineNumber);
  }
  finishUnprefixed() {
    this.plain.finish();
  }
  /** Ends every plan that is being read. */
  finish() {
    for (const { stream, lines, chunks } of this.relays.values()) {
      for (const splitter of chunks.values()) splitter.end();
      lines.flush();
      stream.finish();
    }
    this.relays.clear();
    this.plain.finish();
    const { attempts, step } = this.log;
    this.queue.endStep(step.runsPlan !== false || this.queue.saidPlan || attempts.at(-1)?.step === step);
    this.forwarded = this.plain;
    this.repeating = void 0;
    this.relaysPlans = false;
  }
  isUnitPrefix(path) {
    if (!this.isTerragrunt) return /^[\w.-]*\/[\w./-]*[a-z][\w./-]*$/i.test(path);
    return path.includes("/") || this.queue.units.has(path);
  }
  addRecord({ level, unit: path, relayed, text, isChunk }) {
    const unit = this.unitNamed(path);
    this.isTerragrunt = true;
    this.repeating = void 0;
    if (!relayed) return this.addMessage(text, level, unit);
    const { stream, lines, chunks } = this.relayOf(unit);
    this.relaysPlans ||= level === "stdout";
    if (isChunk) {
      const splitter = chunks.get(level) ?? new LineSplitter((line) => stream.add(line, this.lineNumber));
      chunks.set(level, splitter);
      splitter.write(text);
    } else if (level === "stdout") lines.add(text, this.lineNumber);
    else {
      lines.flush();
      stream.add(text, this.lineNumber);
    }
  }
  addMessage(text, level, unit) {
    const [first = "", ...rest] = text.split("\n");
    this.queue.addMessage(first, level, unit);
    for (const line of rest) this.queue.addContinuation(line);
    if (level === "error" && first.startsWith("Error: "))
      this.relayOf(unit).stream.add(first, this.lineNumber);
    if (first.startsWith("Retrieved output from")) this.forwarded = this.relayOf(unit).stream;
    if (!REPEATS_ERROR.test(first) || rest.length) return;
    this.repeating = this.relaysPlans ? "all" : first.startsWith("Failed to execute") ? "until-exit" : "indented";
  }
  isRepeat(line) {
    const { repeating } = this;
    if (repeating === "until-exit" && line.startsWith("exit status")) this.repeating = void 0;
    if (repeating === "indented" && !/^(?:\s|\* |$)/.test(line)) {
      this.repeating = void 0;
      return false;
    }
    return repeating !== void 0 && !line.startsWith('{"format_version"');
  }
  relayOf(unit) {
    let relay = this.relays.get(unit);
    if (!relay) {
      if (this.relays.size > LIMITS.units) throw new UserError(PAST_LIMIT.units);
      const stream = new OutputStream(this.log, unit, false);
      relay = {
        stream,
        lines: new LineRejoiner((line, number) => stream.add(line, number)),
        chunks: /* @__PURE__ */ new Map()
      };
      this.relays.set(unit, relay);
    }
    return relay;
  }
};

// src/parse/reader.ts
var START_KEPT = 1e3;
var STARTS_AS_TERRAFORM = /Initializing (?:the backend|modules|provider)|Acquiring state lock|^(?:Terraform|OpenTofu) us|: Refresh/;
function refusedReading(refusal) {
  return { plans: [], printed: 0, refusal };
}
var PlanReader = class {
  log = { step: { targets: [] }, attempts: [] };
  units = new UnitSplitter(this.log);
  runner = new RunnerLog({
    line: (text, lineNumber) => this.units.add(text, lineNumber),
    step: (step) => {
      this.units.finish();
      this.log.step = step;
      this.log.title = void 0;
    },
    title: (title) => {
      if (title !== void 0 && title !== this.log.title && !this.units.inBody) this.units.finishUnprefixed();
      this.log.title = title;
    }
  });
  skimmer = new Skimmer({
    state: () => this.runner.isIdle ? this.units.state : "busy",
    hasTimestamps: () => this.runner.hasTimestamps,
    skipped: (lines, refreshes) => {
      this.runner.lineNumber += lines;
      this.units.countRefreshes(refreshes);
    }
  });
  lines = new LineSplitter((line) => this.runner.add(line), this.skimmer);
  decoder = new Decoder();
  size = 0;
  start = "";
  lastCharacter = "";
  refusal;
  /** True once more input cannot change the result, so that the caller may stop. */
  get isDone() {
    return this.refusal !== void 0 || this.decoder.isZip;
  }
  write(chunk) {
    this.guarded(() => {
      this.size += chunk.length;
      if (this.size > LIMITS.fileBytes) throw new UserError(PAST_LIMIT.file);
      if (typeof chunk === "string") this.addText(chunk);
      else this.decoder.write(chunk, (text) => this.addText(text));
    });
  }
  end() {
    this.guarded(() => {
      this.addText(this.decoder.end());
      this.lines.end();
      this.runner.end();
      this.units.finish();
    });
    if (this.refusal) return refusedReading(this.refusal);
    const { hasTimestamps: isJobLog, jobName, ranPlan, sawFailure, sawEnd } = this.runner;
    const { attempts } = this.log;
    const wrongKind = this.decoder.isZip ? "binary-plan" : this.log.wrongKind;
    const looksBroken = STARTS_AS_TERRAFORM.test(withoutColour(this.start)) || this.start.startsWith("{") && this.lastCharacter !== "}";
    const plans = plansOf(attempts, this.units.queue, ranPlan);
    return {
      plans,
      printed: attempts.length,
      wrongKind,
      isEmpty: this.start === "" && !wrongKind,
      looksBroken,
      isJobLog,
      jobName,
      ranPlan,
      sawFailure,
      sawEnd
    };
  }
  addText(text) {
    if (this.start.length < START_KEPT) {
      this.start = (this.start + text).trimStart().slice(0, START_KEPT);
      checkDocumentDepth(/^\[*/.exec(this.start)?.[0].length ?? 0);
    }
    this.lastCharacter = text.trimEnd().at(-1) ?? this.lastCharacter;
    this.lines.write(text);
  }
  guarded(work) {
    try {
      if (!this.isDone) work();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.refusal = error.message;
    }
  }
};
var CHUNK_BYTES = 1 << 20;
function readWhole(input) {
  if (input.length > LIMITS.fileBytes) return refusedReading(PAST_LIMIT.file);
  const reader = new PlanReader();
  if (typeof input === "string") reader.write(input);
  else
    for (let at = 0; at < input.length; at += CHUNK_BYTES) reader.write(input.subarray(at, at + CHUNK_BYTES));
  return reader.end();
}
async function readStream(chunks) {
  const reader = new PlanReader();
  for await (const chunk of chunks) {
    reader.write(chunk);
    if (reader.isDone) break;
  }
  return reader.end();
}

export {
  groupBy,
  append,
  countBy,
  maxBy,
  mostCommon,
  sum,
  unique,
  sortedUnique,
  compareText,
  remembered,
  LIMITS,
  PAST_LIMIT,
  looksLikeZip,
  Decoder,
  emptyPlan,
  isReadable,
  forcesReplacement,
  attributeName,
  WORST_FIRST,
  kindOf,
  verbOf,
  isDestructive,
  orderInWords,
  worstFirst,
  countChanges,
  outlineOf,
  fingerprintOf,
  combined,
  UNKNOWN,
  SENSITIVE,
  HIDDEN,
  ELIDED,
  NOT_COMPARABLE,
  isOpaque,
  unquoted,
  SecretSet,
  WRONG_FILES,
  refusedReading,
  PlanReader,
  readWhole,
  readStream
};
