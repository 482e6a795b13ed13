#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
import {
  DEFAULTS,
  Edits,
  ID,
  MEASURED_LIMITS,
  MODULE_FOLDER,
  MOST_CONTRASTS,
  NEW_LINE,
  OUTPUTS,
  OWN_NAME,
  SEVERITIES,
  SOURCE_FILE,
  UserError,
  __commonJS,
  __require,
  __toESM,
  actionInWords,
  agreeing,
  analyse,
  append,
  attributeName,
  classify,
  code,
  contrasted,
  countBy,
  counted,
  countsAsChanged,
  directoryOf,
  driftIn,
  editsUnit,
  environmentOf,
  figure,
  filesIn,
  fromMessage,
  groupBy,
  hasDrift,
  hasHidden,
  inputsAt,
  inputsMatching,
  isAllAdded,
  isChanged,
  isLeftOut,
  isReadable,
  isWebUrl,
  joined,
  kindOf,
  linesOf,
  listed,
  maxBy,
  messageOf,
  namedRows,
  needsMoreReviews,
  otherRunsOf,
  othersInWords,
  outcomeOf,
  outputsOf,
  parsePatch,
  pathGlob,
  placeOf,
  plainText,
  printable,
  printableDiffLine,
  printableLines,
  progress,
  pushInWords,
  quoted,
  readStream,
  reasonOf,
  recoveryOf,
  remembered,
  require_dist,
  rowsOf,
  say,
  sharedFolder,
  sharedModules,
  sharedPart,
  shortened,
  sortedUnique,
  statOf,
  stepLines,
  stripAnsi,
  strong,
  sum,
  tell,
  textAt,
  textOf,
  unicodeEscape,
  unique,
  unitsFromInputs,
  unitsOf,
  unlockInWords,
  variantsBesideOutliers,
  variantsOf,
  verbOf,
  verbOfChange,
  wantsColour,
  withoutCommands,
  worstFirst
} from "./cli-parts/chunk-R6UPSV7Y.js";

// node_modules/commander/lib/error.js
var require_error = __commonJS({
  "node_modules/commander/lib/error.js"(exports) {
    var CommanderError2 = class extends Error {
      /**
       * Constructs the CommanderError class
       * @param {number} exitCode suggested exit code which could be used with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       */
      constructor(exitCode, code2, message) {
        super(message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
        this.code = code2;
        this.exitCode = exitCode;
        this.nestedError = void 0;
      }
    };
    var InvalidArgumentError2 = class extends CommanderError2 {
      /**
       * Constructs the InvalidArgumentError class
       * @param {string} [message] explanation of why argument is invalid
       */
      constructor(message) {
        super(1, "commander.invalidArgument", message);
        Error.captureStackTrace(this, this.constructor);
        this.name = this.constructor.name;
      }
    };
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
  }
});

// node_modules/commander/lib/argument.js
var require_argument = __commonJS({
  "node_modules/commander/lib/argument.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Argument2 = class {
      /**
       * Initialize a new command argument with the given name and description.
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @param {string} name
       * @param {string} [description]
       */
      constructor(name, description2) {
        this.description = description2 || "";
        this.variadic = false;
        this.parseArg = void 0;
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.argChoices = void 0;
        switch (name[0]) {
          case "<":
            this.required = true;
            this._name = name.slice(1, -1);
            break;
          case "[":
            this.required = false;
            this._name = name.slice(1, -1);
            break;
          default:
            this.required = true;
            this._name = name;
            break;
        }
        if (this._name.endsWith("...")) {
          this.variadic = true;
          this._name = this._name.slice(0, -3);
        }
      }
      /**
       * Return argument name.
       *
       * @return {string}
       */
      name() {
        return this._name;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Argument}
       */
      default(value, description2) {
        this.defaultValue = value;
        this.defaultValueDescription = description2;
        return this;
      }
      /**
       * Set the custom handler for processing CLI command arguments into argument values.
       *
       * @param {Function} [fn]
       * @return {Argument}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Only allow argument value to be one of choices.
       *
       * @param {string[]} values
       * @return {Argument}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Make argument required.
       *
       * @returns {Argument}
       */
      argRequired() {
        this.required = true;
        return this;
      }
      /**
       * Make argument optional.
       *
       * @returns {Argument}
       */
      argOptional() {
        this.required = false;
        return this;
      }
    };
    function humanReadableArgName(arg) {
      const nameOutput = arg.name() + (arg.variadic === true ? "..." : "");
      return arg.required ? "<" + nameOutput + ">" : "[" + nameOutput + "]";
    }
    exports.Argument = Argument2;
    exports.humanReadableArgName = humanReadableArgName;
  }
});

// node_modules/commander/lib/help.js
var require_help = __commonJS({
  "node_modules/commander/lib/help.js"(exports) {
    var { humanReadableArgName } = require_argument();
    var Help2 = class {
      constructor() {
        this.helpWidth = void 0;
        this.minWidthToWrap = 40;
        this.sortSubcommands = false;
        this.sortOptions = false;
        this.showGlobalOptions = false;
      }
      /**
       * prepareContext is called by Commander after applying overrides from `Command.configureHelp()`
       * and just before calling `formatHelp()`.
       *
       * Commander just uses the helpWidth and the rest is provided for optional use by more complex subclasses.
       *
       * @param {{ error?: boolean, helpWidth?: number, outputHasColors?: boolean }} contextOptions
       */
      prepareContext(contextOptions) {
        this.helpWidth = this.helpWidth ?? contextOptions.helpWidth ?? 80;
      }
      /**
       * Get an array of the visible subcommands. Includes a placeholder for the implicit help command, if there is one.
       *
       * @param {Command} cmd
       * @returns {Command[]}
       */
      visibleCommands(cmd) {
        const visibleCommands = cmd.commands.filter((cmd2) => !cmd2._hidden);
        const helpCommand = cmd._getHelpCommand();
        if (helpCommand && !helpCommand._hidden) {
          visibleCommands.push(helpCommand);
        }
        if (this.sortSubcommands) {
          visibleCommands.sort((a, b) => {
            return a.name().localeCompare(b.name());
          });
        }
        return visibleCommands;
      }
      /**
       * Compare options for sort.
       *
       * @param {Option} a
       * @param {Option} b
       * @returns {number}
       */
      compareOptions(a, b) {
        const getSortKey = (option) => {
          return option.short ? option.short.replace(/^-/, "") : option.long.replace(/^--/, "");
        };
        return getSortKey(a).localeCompare(getSortKey(b));
      }
      /**
       * Get an array of the visible options. Includes a placeholder for the implicit help option, if there is one.
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleOptions(cmd) {
        const visibleOptions = cmd.options.filter((option) => !option.hidden);
        const helpOption = cmd._getHelpOption();
        if (helpOption && !helpOption.hidden) {
          const removeShort = helpOption.short && cmd._findOption(helpOption.short);
          const removeLong = helpOption.long && cmd._findOption(helpOption.long);
          if (!removeShort && !removeLong) {
            visibleOptions.push(helpOption);
          } else if (helpOption.long && !removeLong) {
            visibleOptions.push(
              cmd.createOption(helpOption.long, helpOption.description)
            );
          } else if (helpOption.short && !removeShort) {
            visibleOptions.push(
              cmd.createOption(helpOption.short, helpOption.description)
            );
          }
        }
        if (this.sortOptions) {
          visibleOptions.sort(this.compareOptions);
        }
        return visibleOptions;
      }
      /**
       * Get an array of the visible global options. (Not including help.)
       *
       * @param {Command} cmd
       * @returns {Option[]}
       */
      visibleGlobalOptions(cmd) {
        if (!this.showGlobalOptions) return [];
        const globalOptions = [];
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          const visibleOptions = ancestorCmd.options.filter(
            (option) => !option.hidden
          );
          globalOptions.push(...visibleOptions);
        }
        if (this.sortOptions) {
          globalOptions.sort(this.compareOptions);
        }
        return globalOptions;
      }
      /**
       * Get an array of the arguments if any have a description.
       *
       * @param {Command} cmd
       * @returns {Argument[]}
       */
      visibleArguments(cmd) {
        if (cmd._argsDescription) {
          cmd.registeredArguments.forEach((argument) => {
            argument.description = argument.description || cmd._argsDescription[argument.name()] || "";
          });
        }
        if (cmd.registeredArguments.find((argument) => argument.description)) {
          return cmd.registeredArguments;
        }
        return [];
      }
      /**
       * Get the command term to show in the list of subcommands.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandTerm(cmd) {
        const args = cmd.registeredArguments.map((arg) => humanReadableArgName(arg)).join(" ");
        return cmd._name + (cmd._aliases[0] ? "|" + cmd._aliases[0] : "") + (cmd.options.length ? " [options]" : "") + // simplistic check for non-help option
        (args ? " " + args : "");
      }
      /**
       * Get the option term to show in the list of options.
       *
       * @param {Option} option
       * @returns {string}
       */
      optionTerm(option) {
        return option.flags;
      }
      /**
       * Get the argument term to show in the list of arguments.
       *
       * @param {Argument} argument
       * @returns {string}
       */
      argumentTerm(argument) {
        return argument.name();
      }
      /**
       * Get the longest command term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestSubcommandTermLength(cmd, helper) {
        return helper.visibleCommands(cmd).reduce((max, command) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleSubcommandTerm(helper.subcommandTerm(command))
            )
          );
        }, 0);
      }
      /**
       * Get the longest option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestOptionTermLength(cmd, helper) {
        return helper.visibleOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest global option term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestGlobalOptionTermLength(cmd, helper) {
        return helper.visibleGlobalOptions(cmd).reduce((max, option) => {
          return Math.max(
            max,
            this.displayWidth(helper.styleOptionTerm(helper.optionTerm(option)))
          );
        }, 0);
      }
      /**
       * Get the longest argument term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      longestArgumentTermLength(cmd, helper) {
        return helper.visibleArguments(cmd).reduce((max, argument) => {
          return Math.max(
            max,
            this.displayWidth(
              helper.styleArgumentTerm(helper.argumentTerm(argument))
            )
          );
        }, 0);
      }
      /**
       * Get the command usage to be displayed at the top of the built-in help.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandUsage(cmd) {
        let cmdName = cmd._name;
        if (cmd._aliases[0]) {
          cmdName = cmdName + "|" + cmd._aliases[0];
        }
        let ancestorCmdNames = "";
        for (let ancestorCmd = cmd.parent; ancestorCmd; ancestorCmd = ancestorCmd.parent) {
          ancestorCmdNames = ancestorCmd.name() + " " + ancestorCmdNames;
        }
        return ancestorCmdNames + cmdName + " " + cmd.usage();
      }
      /**
       * Get the description for the command.
       *
       * @param {Command} cmd
       * @returns {string}
       */
      commandDescription(cmd) {
        return cmd.description();
      }
      /**
       * Get the subcommand summary to show in the list of subcommands.
       * (Fallback to description for backwards compatibility.)
       *
       * @param {Command} cmd
       * @returns {string}
       */
      subcommandDescription(cmd) {
        return cmd.summary() || cmd.description();
      }
      /**
       * Get the option description to show in the list of options.
       *
       * @param {Option} option
       * @return {string}
       */
      optionDescription(option) {
        const extraInfo = [];
        if (option.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${option.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (option.defaultValue !== void 0) {
          const showDefault = option.required || option.optional || option.isBoolean() && typeof option.defaultValue === "boolean";
          if (showDefault) {
            extraInfo.push(
              `default: ${option.defaultValueDescription || JSON.stringify(option.defaultValue)}`
            );
          }
        }
        if (option.presetArg !== void 0 && option.optional) {
          extraInfo.push(`preset: ${JSON.stringify(option.presetArg)}`);
        }
        if (option.envVar !== void 0) {
          extraInfo.push(`env: ${option.envVar}`);
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (option.description) {
            return `${option.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return option.description;
      }
      /**
       * Get the argument description to show in the list of arguments.
       *
       * @param {Argument} argument
       * @return {string}
       */
      argumentDescription(argument) {
        const extraInfo = [];
        if (argument.argChoices) {
          extraInfo.push(
            // use stringify to match the display of the default value
            `choices: ${argument.argChoices.map((choice) => JSON.stringify(choice)).join(", ")}`
          );
        }
        if (argument.defaultValue !== void 0) {
          extraInfo.push(
            `default: ${argument.defaultValueDescription || JSON.stringify(argument.defaultValue)}`
          );
        }
        if (extraInfo.length > 0) {
          const extraDescription = `(${extraInfo.join(", ")})`;
          if (argument.description) {
            return `${argument.description} ${extraDescription}`;
          }
          return extraDescription;
        }
        return argument.description;
      }
      /**
       * Format a list of items, given a heading and an array of formatted items.
       *
       * @param {string} heading
       * @param {string[]} items
       * @param {Help} helper
       * @returns string[]
       */
      formatItemList(heading, items, helper) {
        if (items.length === 0) return [];
        return [helper.styleTitle(heading), ...items, ""];
      }
      /**
       * Group items by their help group heading.
       *
       * @param {Command[] | Option[]} unsortedItems
       * @param {Command[] | Option[]} visibleItems
       * @param {Function} getGroup
       * @returns {Map<string, Command[] | Option[]>}
       */
      groupItems(unsortedItems, visibleItems, getGroup) {
        const result = /* @__PURE__ */ new Map();
        unsortedItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) result.set(group, []);
        });
        visibleItems.forEach((item) => {
          const group = getGroup(item);
          if (!result.has(group)) {
            result.set(group, []);
          }
          result.get(group).push(item);
        });
        return result;
      }
      /**
       * Generate the built-in help text.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {string}
       */
      formatHelp(cmd, helper) {
        const termWidth = helper.padWidth(cmd, helper);
        const helpWidth = helper.helpWidth ?? 80;
        function callFormatItem(term, description2) {
          return helper.formatItem(term, termWidth, description2, helper);
        }
        let output = [
          `${helper.styleTitle("Usage:")} ${helper.styleUsage(helper.commandUsage(cmd))}`,
          ""
        ];
        const commandDescription = helper.commandDescription(cmd);
        if (commandDescription.length > 0) {
          output = output.concat([
            helper.boxWrap(
              helper.styleCommandDescription(commandDescription),
              helpWidth
            ),
            ""
          ]);
        }
        const argumentList = helper.visibleArguments(cmd).map((argument) => {
          return callFormatItem(
            helper.styleArgumentTerm(helper.argumentTerm(argument)),
            helper.styleArgumentDescription(helper.argumentDescription(argument))
          );
        });
        output = output.concat(
          this.formatItemList("Arguments:", argumentList, helper)
        );
        const optionGroups = this.groupItems(
          cmd.options,
          helper.visibleOptions(cmd),
          (option) => option.helpGroupHeading ?? "Options:"
        );
        optionGroups.forEach((options, group) => {
          const optionList = options.map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(this.formatItemList(group, optionList, helper));
        });
        if (helper.showGlobalOptions) {
          const globalOptionList = helper.visibleGlobalOptions(cmd).map((option) => {
            return callFormatItem(
              helper.styleOptionTerm(helper.optionTerm(option)),
              helper.styleOptionDescription(helper.optionDescription(option))
            );
          });
          output = output.concat(
            this.formatItemList("Global Options:", globalOptionList, helper)
          );
        }
        const commandGroups = this.groupItems(
          cmd.commands,
          helper.visibleCommands(cmd),
          (sub) => sub.helpGroup() || "Commands:"
        );
        commandGroups.forEach((commands, group) => {
          const commandList = commands.map((sub) => {
            return callFormatItem(
              helper.styleSubcommandTerm(helper.subcommandTerm(sub)),
              helper.styleSubcommandDescription(helper.subcommandDescription(sub))
            );
          });
          output = output.concat(this.formatItemList(group, commandList, helper));
        });
        return output.join("\n");
      }
      /**
       * Return display width of string, ignoring ANSI escape sequences. Used in padding and wrapping calculations.
       *
       * @param {string} str
       * @returns {number}
       */
      displayWidth(str) {
        return stripColor(str).length;
      }
      /**
       * Style the title for displaying in the help. Called with 'Usage:', 'Options:', etc.
       *
       * @param {string} str
       * @returns {string}
       */
      styleTitle(str) {
        return str;
      }
      styleUsage(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word === "[command]") return this.styleSubcommandText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleCommandText(word);
        }).join(" ");
      }
      styleCommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleOptionDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleSubcommandDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleArgumentDescription(str) {
        return this.styleDescriptionText(str);
      }
      styleDescriptionText(str) {
        return str;
      }
      styleOptionTerm(str) {
        return this.styleOptionText(str);
      }
      styleSubcommandTerm(str) {
        return str.split(" ").map((word) => {
          if (word === "[options]") return this.styleOptionText(word);
          if (word[0] === "[" || word[0] === "<")
            return this.styleArgumentText(word);
          return this.styleSubcommandText(word);
        }).join(" ");
      }
      styleArgumentTerm(str) {
        return this.styleArgumentText(str);
      }
      styleOptionText(str) {
        return str;
      }
      styleArgumentText(str) {
        return str;
      }
      styleSubcommandText(str) {
        return str;
      }
      styleCommandText(str) {
        return str;
      }
      /**
       * Calculate the pad width from the maximum term length.
       *
       * @param {Command} cmd
       * @param {Help} helper
       * @returns {number}
       */
      padWidth(cmd, helper) {
        return Math.max(
          helper.longestOptionTermLength(cmd, helper),
          helper.longestGlobalOptionTermLength(cmd, helper),
          helper.longestSubcommandTermLength(cmd, helper),
          helper.longestArgumentTermLength(cmd, helper)
        );
      }
      /**
       * Detect manually wrapped and indented strings by checking for line break followed by whitespace.
       *
       * @param {string} str
       * @returns {boolean}
       */
      preformatted(str) {
        return /\n[^\S\r\n]/.test(str);
      }
      /**
       * Format the "item", which consists of a term and description. Pad the term and wrap the description, indenting the following lines.
       *
       * So "TTT", 5, "DDD DDDD DD DDD" might be formatted for this.helpWidth=17 like so:
       *   TTT  DDD DDDD
       *        DD DDD
       *
       * @param {string} term
       * @param {number} termWidth
       * @param {string} description
       * @param {Help} helper
       * @returns {string}
       */
      formatItem(term, termWidth, description2, helper) {
        const itemIndent = 2;
        const itemIndentStr = " ".repeat(itemIndent);
        if (!description2) return itemIndentStr + term;
        const paddedTerm = term.padEnd(
          termWidth + term.length - helper.displayWidth(term)
        );
        const spacerWidth = 2;
        const helpWidth = this.helpWidth ?? 80;
        const remainingWidth = helpWidth - termWidth - spacerWidth - itemIndent;
        let formattedDescription;
        if (remainingWidth < this.minWidthToWrap || helper.preformatted(description2)) {
          formattedDescription = description2;
        } else {
          const wrappedDescription = helper.boxWrap(description2, remainingWidth);
          formattedDescription = wrappedDescription.replace(
            /\n/g,
            "\n" + " ".repeat(termWidth + spacerWidth)
          );
        }
        return itemIndentStr + paddedTerm + " ".repeat(spacerWidth) + formattedDescription.replace(/\n/g, `
${itemIndentStr}`);
      }
      /**
       * Wrap a string at whitespace, preserving existing line breaks.
       * Wrapping is skipped if the width is less than `minWidthToWrap`.
       *
       * @param {string} str
       * @param {number} width
       * @returns {string}
       */
      boxWrap(str, width) {
        if (width < this.minWidthToWrap) return str;
        const rawLines = str.split(/\r\n|\n/);
        const chunkPattern = /[\s]*[^\s]+/g;
        const wrappedLines = [];
        rawLines.forEach((line) => {
          const chunks = line.match(chunkPattern);
          if (chunks === null) {
            wrappedLines.push("");
            return;
          }
          let sumChunks = [chunks.shift()];
          let sumWidth = this.displayWidth(sumChunks[0]);
          chunks.forEach((chunk) => {
            const visibleWidth = this.displayWidth(chunk);
            if (sumWidth + visibleWidth <= width) {
              sumChunks.push(chunk);
              sumWidth += visibleWidth;
              return;
            }
            wrappedLines.push(sumChunks.join(""));
            const nextChunk = chunk.trimStart();
            sumChunks = [nextChunk];
            sumWidth = this.displayWidth(nextChunk);
          });
          wrappedLines.push(sumChunks.join(""));
        });
        return wrappedLines.join("\n");
      }
    };
    function stripColor(str) {
      const sgrPattern = /\x1b\[\d*(;\d*)*m/g;
      return str.replace(sgrPattern, "");
    }
    exports.Help = Help2;
    exports.stripColor = stripColor;
  }
});

// node_modules/commander/lib/option.js
var require_option = __commonJS({
  "node_modules/commander/lib/option.js"(exports) {
    var { InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var Option2 = class {
      /**
       * Initialize a new `Option` with the given `flags` and `description`.
       *
       * @param {string} flags
       * @param {string} [description]
       */
      constructor(flags, description2) {
        this.flags = flags;
        this.description = description2 || "";
        this.required = flags.includes("<");
        this.optional = flags.includes("[");
        this.variadic = /\w\.\.\.[>\]]$/.test(flags);
        this.mandatory = false;
        const optionFlags = splitOptionFlags(flags);
        this.short = optionFlags.shortFlag;
        this.long = optionFlags.longFlag;
        this.negate = false;
        if (this.long) {
          this.negate = this.long.startsWith("--no-");
        }
        this.defaultValue = void 0;
        this.defaultValueDescription = void 0;
        this.presetArg = void 0;
        this.envVar = void 0;
        this.parseArg = void 0;
        this.hidden = false;
        this.argChoices = void 0;
        this.conflictsWith = [];
        this.implied = void 0;
        this.helpGroupHeading = void 0;
      }
      /**
       * Set the default value, and optionally supply the description to be displayed in the help.
       *
       * @param {*} value
       * @param {string} [description]
       * @return {Option}
       */
      default(value, description2) {
        this.defaultValue = value;
        this.defaultValueDescription = description2;
        return this;
      }
      /**
       * Preset to use when option used without option-argument, especially optional but also boolean and negated.
       * The custom processing (parseArg) is called.
       *
       * @example
       * new Option('--color').default('GREYSCALE').preset('RGB');
       * new Option('--donate [amount]').preset('20').argParser(parseFloat);
       *
       * @param {*} arg
       * @return {Option}
       */
      preset(arg) {
        this.presetArg = arg;
        return this;
      }
      /**
       * Add option name(s) that conflict with this option.
       * An error will be displayed if conflicting options are found during parsing.
       *
       * @example
       * new Option('--rgb').conflicts('cmyk');
       * new Option('--js').conflicts(['ts', 'jsx']);
       *
       * @param {(string | string[])} names
       * @return {Option}
       */
      conflicts(names) {
        this.conflictsWith = this.conflictsWith.concat(names);
        return this;
      }
      /**
       * Specify implied option values for when this option is set and the implied options are not.
       *
       * The custom processing (parseArg) is not called on the implied values.
       *
       * @example
       * program
       *   .addOption(new Option('--log', 'write logging information to file'))
       *   .addOption(new Option('--trace', 'log extra details').implies({ log: 'trace.txt' }));
       *
       * @param {object} impliedOptionValues
       * @return {Option}
       */
      implies(impliedOptionValues) {
        let newImplied = impliedOptionValues;
        if (typeof impliedOptionValues === "string") {
          newImplied = { [impliedOptionValues]: true };
        }
        this.implied = Object.assign(this.implied || {}, newImplied);
        return this;
      }
      /**
       * Set environment variable to check for option value.
       *
       * An environment variable is only used if when processed the current option value is
       * undefined, or the source of the current value is 'default' or 'config' or 'env'.
       *
       * @param {string} name
       * @return {Option}
       */
      env(name) {
        this.envVar = name;
        return this;
      }
      /**
       * Set the custom handler for processing CLI option arguments into option values.
       *
       * @param {Function} [fn]
       * @return {Option}
       */
      argParser(fn) {
        this.parseArg = fn;
        return this;
      }
      /**
       * Whether the option is mandatory and must have a value after parsing.
       *
       * @param {boolean} [mandatory=true]
       * @return {Option}
       */
      makeOptionMandatory(mandatory = true) {
        this.mandatory = !!mandatory;
        return this;
      }
      /**
       * Hide option in help.
       *
       * @param {boolean} [hide=true]
       * @return {Option}
       */
      hideHelp(hide = true) {
        this.hidden = !!hide;
        return this;
      }
      /**
       * @package
       */
      _collectValue(value, previous) {
        if (previous === this.defaultValue || !Array.isArray(previous)) {
          return [value];
        }
        previous.push(value);
        return previous;
      }
      /**
       * Only allow option value to be one of choices.
       *
       * @param {string[]} values
       * @return {Option}
       */
      choices(values) {
        this.argChoices = values.slice();
        this.parseArg = (arg, previous) => {
          if (!this.argChoices.includes(arg)) {
            throw new InvalidArgumentError2(
              `Allowed choices are ${this.argChoices.join(", ")}.`
            );
          }
          if (this.variadic) {
            return this._collectValue(arg, previous);
          }
          return arg;
        };
        return this;
      }
      /**
       * Return option name.
       *
       * @return {string}
       */
      name() {
        if (this.long) {
          return this.long.replace(/^--/, "");
        }
        return this.short.replace(/^-/, "");
      }
      /**
       * Return option name, in a camelcase format that can be used
       * as an object attribute key.
       *
       * @return {string}
       */
      attributeName() {
        if (this.negate) {
          return camelcase(this.name().replace(/^no-/, ""));
        }
        return camelcase(this.name());
      }
      /**
       * Set the help group heading.
       *
       * @param {string} heading
       * @return {Option}
       */
      helpGroup(heading) {
        this.helpGroupHeading = heading;
        return this;
      }
      /**
       * Check if `arg` matches the short or long flag.
       *
       * @param {string} arg
       * @return {boolean}
       * @package
       */
      is(arg) {
        return this.short === arg || this.long === arg;
      }
      /**
       * Return whether a boolean option.
       *
       * Options are one of boolean, negated, required argument, or optional argument.
       *
       * @return {boolean}
       * @package
       */
      isBoolean() {
        return !this.required && !this.optional && !this.negate;
      }
    };
    var DualOptions = class {
      /**
       * @param {Option[]} options
       */
      constructor(options) {
        this.positiveOptions = /* @__PURE__ */ new Map();
        this.negativeOptions = /* @__PURE__ */ new Map();
        this.dualOptions = /* @__PURE__ */ new Set();
        options.forEach((option) => {
          if (option.negate) {
            this.negativeOptions.set(option.attributeName(), option);
          } else {
            this.positiveOptions.set(option.attributeName(), option);
          }
        });
        this.negativeOptions.forEach((value, key) => {
          if (this.positiveOptions.has(key)) {
            this.dualOptions.add(key);
          }
        });
      }
      /**
       * Did the value come from the option, and not from possible matching dual option?
       *
       * @param {*} value
       * @param {Option} option
       * @returns {boolean}
       */
      valueFromOption(value, option) {
        const optionKey = option.attributeName();
        if (!this.dualOptions.has(optionKey)) return true;
        const preset = this.negativeOptions.get(optionKey).presetArg;
        const negativeValue = preset !== void 0 ? preset : false;
        return option.negate === (negativeValue === value);
      }
    };
    function camelcase(str) {
      return str.split("-").reduce((str2, word) => {
        return str2 + word[0].toUpperCase() + word.slice(1);
      });
    }
    function splitOptionFlags(flags) {
      let shortFlag;
      let longFlag;
      const shortFlagExp = /^-[^-]$/;
      const longFlagExp = /^--[^-]/;
      const flagParts = flags.split(/[ |,]+/).concat("guard");
      if (shortFlagExp.test(flagParts[0])) shortFlag = flagParts.shift();
      if (longFlagExp.test(flagParts[0])) longFlag = flagParts.shift();
      if (!shortFlag && shortFlagExp.test(flagParts[0]))
        shortFlag = flagParts.shift();
      if (!shortFlag && longFlagExp.test(flagParts[0])) {
        shortFlag = longFlag;
        longFlag = flagParts.shift();
      }
      if (flagParts[0].startsWith("-")) {
        const unsupportedFlag = flagParts[0];
        const baseError = `option creation failed due to '${unsupportedFlag}' in option flags '${flags}'`;
        if (/^-[^-][^-]/.test(unsupportedFlag))
          throw new Error(
            `${baseError}
- a short flag is a single dash and a single character
  - either use a single dash and a single character (for a short flag)
  - or use a double dash for a long option (and can have two, like '--ws, --workspace')`
          );
        if (shortFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many short flags`);
        if (longFlagExp.test(unsupportedFlag))
          throw new Error(`${baseError}
- too many long flags`);
        throw new Error(`${baseError}
- unrecognised flag format`);
      }
      if (shortFlag === void 0 && longFlag === void 0)
        throw new Error(
          `option creation failed due to no flags found in '${flags}'.`
        );
      return { shortFlag, longFlag };
    }
    exports.Option = Option2;
    exports.DualOptions = DualOptions;
  }
});

// node_modules/commander/lib/suggestSimilar.js
var require_suggestSimilar = __commonJS({
  "node_modules/commander/lib/suggestSimilar.js"(exports) {
    var maxDistance = 3;
    function editDistance(a, b) {
      if (Math.abs(a.length - b.length) > maxDistance)
        return Math.max(a.length, b.length);
      const d = [];
      for (let i = 0; i <= a.length; i++) {
        d[i] = [i];
      }
      for (let j = 0; j <= b.length; j++) {
        d[0][j] = j;
      }
      for (let j = 1; j <= b.length; j++) {
        for (let i = 1; i <= a.length; i++) {
          let cost = 1;
          if (a[i - 1] === b[j - 1]) {
            cost = 0;
          } else {
            cost = 1;
          }
          d[i][j] = Math.min(
            d[i - 1][j] + 1,
            // deletion
            d[i][j - 1] + 1,
            // insertion
            d[i - 1][j - 1] + cost
            // substitution
          );
          if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
            d[i][j] = Math.min(d[i][j], d[i - 2][j - 2] + 1);
          }
        }
      }
      return d[a.length][b.length];
    }
    function suggestSimilar(word, candidates) {
      if (!candidates || candidates.length === 0) return "";
      candidates = Array.from(new Set(candidates));
      const searchingOptions = word.startsWith("--");
      if (searchingOptions) {
        word = word.slice(2);
        candidates = candidates.map((candidate) => candidate.slice(2));
      }
      let similar = [];
      let bestDistance = maxDistance;
      const minSimilarity = 0.4;
      candidates.forEach((candidate) => {
        if (candidate.length <= 1) return;
        const distance = editDistance(word, candidate);
        const length = Math.max(word.length, candidate.length);
        const similarity = (length - distance) / length;
        if (similarity > minSimilarity) {
          if (distance < bestDistance) {
            bestDistance = distance;
            similar = [candidate];
          } else if (distance === bestDistance) {
            similar.push(candidate);
          }
        }
      });
      similar.sort((a, b) => a.localeCompare(b));
      if (searchingOptions) {
        similar = similar.map((candidate) => `--${candidate}`);
      }
      if (similar.length > 1) {
        return `
(Did you mean one of ${similar.join(", ")}?)`;
      }
      if (similar.length === 1) {
        return `
(Did you mean ${similar[0]}?)`;
      }
      return "";
    }
    exports.suggestSimilar = suggestSimilar;
  }
});

// node_modules/commander/lib/command.js
var require_command = __commonJS({
  "node_modules/commander/lib/command.js"(exports) {
    var EventEmitter = __require("node:events").EventEmitter;
    var childProcess = __require("node:child_process");
    var path = __require("node:path");
    var fs = __require("node:fs");
    var process2 = __require("node:process");
    var { Argument: Argument2, humanReadableArgName } = require_argument();
    var { CommanderError: CommanderError2 } = require_error();
    var { Help: Help2, stripColor } = require_help();
    var { Option: Option2, DualOptions } = require_option();
    var { suggestSimilar } = require_suggestSimilar();
    var Command2 = class _Command extends EventEmitter {
      /**
       * Initialize a new `Command`.
       *
       * @param {string} [name]
       */
      constructor(name) {
        super();
        this.commands = [];
        this.options = [];
        this.parent = null;
        this._allowUnknownOption = false;
        this._allowExcessArguments = false;
        this.registeredArguments = [];
        this._args = this.registeredArguments;
        this.args = [];
        this.rawArgs = [];
        this.processedArgs = [];
        this._scriptPath = null;
        this._name = name || "";
        this._optionValues = {};
        this._optionValueSources = {};
        this._storeOptionsAsProperties = false;
        this._actionHandler = null;
        this._executableHandler = false;
        this._executableFile = null;
        this._executableDir = null;
        this._defaultCommandName = null;
        this._exitCallback = null;
        this._aliases = [];
        this._combineFlagAndOptionalValue = true;
        this._description = "";
        this._summary = "";
        this._argsDescription = void 0;
        this._enablePositionalOptions = false;
        this._passThroughOptions = false;
        this._lifeCycleHooks = {};
        this._showHelpAfterError = false;
        this._showSuggestionAfterError = true;
        this._savedState = null;
        this._outputConfiguration = {
          writeOut: (str) => process2.stdout.write(str),
          writeErr: (str) => process2.stderr.write(str),
          outputError: (str, write) => write(str),
          getOutHelpWidth: () => process2.stdout.isTTY ? process2.stdout.columns : void 0,
          getErrHelpWidth: () => process2.stderr.isTTY ? process2.stderr.columns : void 0,
          getOutHasColors: () => useColor() ?? (process2.stdout.isTTY && process2.stdout.hasColors?.()),
          getErrHasColors: () => useColor() ?? (process2.stderr.isTTY && process2.stderr.hasColors?.()),
          stripColor: (str) => stripColor(str)
        };
        this._hidden = false;
        this._helpOption = void 0;
        this._addImplicitHelpCommand = void 0;
        this._helpCommand = void 0;
        this._helpConfiguration = {};
        this._helpGroupHeading = void 0;
        this._defaultCommandGroup = void 0;
        this._defaultOptionGroup = void 0;
      }
      /**
       * Copy settings that are useful to have in common across root command and subcommands.
       *
       * (Used internally when adding a command using `.command()` so subcommands inherit parent settings.)
       *
       * @param {Command} sourceCommand
       * @return {Command} `this` command for chaining
       */
      copyInheritedSettings(sourceCommand) {
        this._outputConfiguration = sourceCommand._outputConfiguration;
        this._helpOption = sourceCommand._helpOption;
        this._helpCommand = sourceCommand._helpCommand;
        this._helpConfiguration = sourceCommand._helpConfiguration;
        this._exitCallback = sourceCommand._exitCallback;
        this._storeOptionsAsProperties = sourceCommand._storeOptionsAsProperties;
        this._combineFlagAndOptionalValue = sourceCommand._combineFlagAndOptionalValue;
        this._allowExcessArguments = sourceCommand._allowExcessArguments;
        this._enablePositionalOptions = sourceCommand._enablePositionalOptions;
        this._showHelpAfterError = sourceCommand._showHelpAfterError;
        this._showSuggestionAfterError = sourceCommand._showSuggestionAfterError;
        return this;
      }
      /**
       * @returns {Command[]}
       * @private
       */
      _getCommandAndAncestors() {
        const result = [];
        for (let command = this; command; command = command.parent) {
          result.push(command);
        }
        return result;
      }
      /**
       * Define a command.
       *
       * There are two styles of command: pay attention to where to put the description.
       *
       * @example
       * // Command implemented using action handler (description is supplied separately to `.command`)
       * program
       *   .command('clone <source> [destination]')
       *   .description('clone a repository into a newly created directory')
       *   .action((source, destination) => {
       *     console.log('clone command called');
       *   });
       *
       * // Command implemented using separate executable file (description is second parameter to `.command`)
       * program
       *   .command('start <service>', 'start named service')
       *   .command('stop [service]', 'stop named service, or all if no name supplied');
       *
       * @param {string} nameAndArgs - command name and arguments, args are `<required>` or `[optional]` and last may also be `variadic...`
       * @param {(object | string)} [actionOptsOrExecDesc] - configuration options (for action), or description (for executable)
       * @param {object} [execOpts] - configuration options (for executable)
       * @return {Command} returns new command for action handler, or `this` for executable command
       */
      command(nameAndArgs, actionOptsOrExecDesc, execOpts) {
        let desc = actionOptsOrExecDesc;
        let opts = execOpts;
        if (typeof desc === "object" && desc !== null) {
          opts = desc;
          desc = null;
        }
        opts = opts || {};
        const [, name, args] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const cmd = this.createCommand(name);
        if (desc) {
          cmd.description(desc);
          cmd._executableHandler = true;
        }
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        cmd._hidden = !!(opts.noHelp || opts.hidden);
        cmd._executableFile = opts.executableFile || null;
        if (args) cmd.arguments(args);
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd.copyInheritedSettings(this);
        if (desc) return this;
        return cmd;
      }
      /**
       * Factory routine to create a new unattached command.
       *
       * See .command() for creating an attached subcommand, which uses this routine to
       * create the command. You can override createCommand to customise subcommands.
       *
       * @param {string} [name]
       * @return {Command} new command
       */
      createCommand(name) {
        return new _Command(name);
      }
      /**
       * You can customise the help with a subclass of Help by overriding createHelp,
       * or by overriding Help properties using configureHelp().
       *
       * @return {Help}
       */
      createHelp() {
        return Object.assign(new Help2(), this.configureHelp());
      }
      /**
       * You can customise the help by overriding Help properties using configureHelp(),
       * or with a subclass of Help by overriding createHelp().
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureHelp(configuration) {
        if (configuration === void 0) return this._helpConfiguration;
        this._helpConfiguration = configuration;
        return this;
      }
      /**
       * The default output goes to stdout and stderr. You can customise this for special
       * applications. You can also customise the display of errors by overriding outputError.
       *
       * The configuration properties are all functions:
       *
       *     // change how output being written, defaults to stdout and stderr
       *     writeOut(str)
       *     writeErr(str)
       *     // change how output being written for errors, defaults to writeErr
       *     outputError(str, write) // used for displaying errors and not used for displaying help
       *     // specify width for wrapping help
       *     getOutHelpWidth()
       *     getErrHelpWidth()
       *     // color support, currently only used with Help
       *     getOutHasColors()
       *     getErrHasColors()
       *     stripColor() // used to remove ANSI escape codes if output does not have colors
       *
       * @param {object} [configuration] - configuration options
       * @return {(Command | object)} `this` command for chaining, or stored configuration
       */
      configureOutput(configuration) {
        if (configuration === void 0) return this._outputConfiguration;
        this._outputConfiguration = {
          ...this._outputConfiguration,
          ...configuration
        };
        return this;
      }
      /**
       * Display the help or a custom message after an error occurs.
       *
       * @param {(boolean|string)} [displayHelp]
       * @return {Command} `this` command for chaining
       */
      showHelpAfterError(displayHelp = true) {
        if (typeof displayHelp !== "string") displayHelp = !!displayHelp;
        this._showHelpAfterError = displayHelp;
        return this;
      }
      /**
       * Display suggestion of similar commands for unknown commands, or options for unknown options.
       *
       * @param {boolean} [displaySuggestion]
       * @return {Command} `this` command for chaining
       */
      showSuggestionAfterError(displaySuggestion = true) {
        this._showSuggestionAfterError = !!displaySuggestion;
        return this;
      }
      /**
       * Add a prepared subcommand.
       *
       * See .command() for creating an attached subcommand which inherits settings from its parent.
       *
       * @param {Command} cmd - new subcommand
       * @param {object} [opts] - configuration options
       * @return {Command} `this` command for chaining
       */
      addCommand(cmd, opts) {
        if (!cmd._name) {
          throw new Error(`Command passed to .addCommand() must have a name
- specify the name in Command constructor or using .name()`);
        }
        opts = opts || {};
        if (opts.isDefault) this._defaultCommandName = cmd._name;
        if (opts.noHelp || opts.hidden) cmd._hidden = true;
        this._registerCommand(cmd);
        cmd.parent = this;
        cmd._checkForBrokenPassThrough();
        return this;
      }
      /**
       * Factory routine to create a new unattached argument.
       *
       * See .argument() for creating an attached argument, which uses this routine to
       * create the argument. You can override createArgument to return a custom argument.
       *
       * @param {string} name
       * @param {string} [description]
       * @return {Argument} new argument
       */
      createArgument(name, description2) {
        return new Argument2(name, description2);
      }
      /**
       * Define argument syntax for command.
       *
       * The default is that the argument is required, and you can explicitly
       * indicate this with <> around the name. Put [] around the name for an optional argument.
       *
       * @example
       * program.argument('<input-file>');
       * program.argument('[output-file]');
       *
       * @param {string} name
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom argument processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      argument(name, description2, parseArg, defaultValue) {
        const argument = this.createArgument(name, description2);
        if (typeof parseArg === "function") {
          argument.default(defaultValue).argParser(parseArg);
        } else {
          argument.default(parseArg);
        }
        this.addArgument(argument);
        return this;
      }
      /**
       * Define argument syntax for command, adding multiple at once (without descriptions).
       *
       * See also .argument().
       *
       * @example
       * program.arguments('<cmd> [env]');
       *
       * @param {string} names
       * @return {Command} `this` command for chaining
       */
      arguments(names) {
        names.trim().split(/ +/).forEach((detail) => {
          this.argument(detail);
        });
        return this;
      }
      /**
       * Define argument syntax for command, adding a prepared argument.
       *
       * @param {Argument} argument
       * @return {Command} `this` command for chaining
       */
      addArgument(argument) {
        const previousArgument = this.registeredArguments.slice(-1)[0];
        if (previousArgument?.variadic) {
          throw new Error(
            `only the last argument can be variadic '${previousArgument.name()}'`
          );
        }
        if (argument.required && argument.defaultValue !== void 0 && argument.parseArg === void 0) {
          throw new Error(
            `a default value for a required argument is never used: '${argument.name()}'`
          );
        }
        this.registeredArguments.push(argument);
        return this;
      }
      /**
       * Customise or override default help command. By default a help command is automatically added if your command has subcommands.
       *
       * @example
       *    program.helpCommand('help [cmd]');
       *    program.helpCommand('help [cmd]', 'show help');
       *    program.helpCommand(false); // suppress default help command
       *    program.helpCommand(true); // add help command even if no subcommands
       *
       * @param {string|boolean} enableOrNameAndArgs - enable with custom name and/or arguments, or boolean to override whether added
       * @param {string} [description] - custom description
       * @return {Command} `this` command for chaining
       */
      helpCommand(enableOrNameAndArgs, description2) {
        if (typeof enableOrNameAndArgs === "boolean") {
          this._addImplicitHelpCommand = enableOrNameAndArgs;
          if (enableOrNameAndArgs && this._defaultCommandGroup) {
            this._initCommandGroup(this._getHelpCommand());
          }
          return this;
        }
        const nameAndArgs = enableOrNameAndArgs ?? "help [command]";
        const [, helpName, helpArgs] = nameAndArgs.match(/([^ ]+) *(.*)/);
        const helpDescription = description2 ?? "display help for command";
        const helpCommand = this.createCommand(helpName);
        helpCommand.helpOption(false);
        if (helpArgs) helpCommand.arguments(helpArgs);
        if (helpDescription) helpCommand.description(helpDescription);
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        if (enableOrNameAndArgs || description2) this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Add prepared custom help command.
       *
       * @param {(Command|string|boolean)} helpCommand - custom help command, or deprecated enableOrNameAndArgs as for `.helpCommand()`
       * @param {string} [deprecatedDescription] - deprecated custom description used with custom name only
       * @return {Command} `this` command for chaining
       */
      addHelpCommand(helpCommand, deprecatedDescription) {
        if (typeof helpCommand !== "object") {
          this.helpCommand(helpCommand, deprecatedDescription);
          return this;
        }
        this._addImplicitHelpCommand = true;
        this._helpCommand = helpCommand;
        this._initCommandGroup(helpCommand);
        return this;
      }
      /**
       * Lazy create help command.
       *
       * @return {(Command|null)}
       * @package
       */
      _getHelpCommand() {
        const hasImplicitHelpCommand = this._addImplicitHelpCommand ?? (this.commands.length && !this._actionHandler && !this._findCommand("help"));
        if (hasImplicitHelpCommand) {
          if (this._helpCommand === void 0) {
            this.helpCommand(void 0, void 0);
          }
          return this._helpCommand;
        }
        return null;
      }
      /**
       * Add hook for life cycle event.
       *
       * @param {string} event
       * @param {Function} listener
       * @return {Command} `this` command for chaining
       */
      hook(event, listener) {
        const allowedValues = ["preSubcommand", "preAction", "postAction"];
        if (!allowedValues.includes(event)) {
          throw new Error(`Unexpected value for event passed to hook : '${event}'.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        if (this._lifeCycleHooks[event]) {
          this._lifeCycleHooks[event].push(listener);
        } else {
          this._lifeCycleHooks[event] = [listener];
        }
        return this;
      }
      /**
       * Register callback to use as replacement for calling process.exit.
       *
       * @param {Function} [fn] optional callback which will be passed a CommanderError, defaults to throwing
       * @return {Command} `this` command for chaining
       */
      exitOverride(fn) {
        if (fn) {
          this._exitCallback = fn;
        } else {
          this._exitCallback = (err) => {
            if (err.code !== "commander.executeSubCommandAsync") {
              throw err;
            } else {
            }
          };
        }
        return this;
      }
      /**
       * Call process.exit, and _exitCallback if defined.
       *
       * @param {number} exitCode exit code for using with process.exit
       * @param {string} code an id string representing the error
       * @param {string} message human-readable description of the error
       * @return never
       * @private
       */
      _exit(exitCode, code2, message) {
        if (this._exitCallback) {
          this._exitCallback(new CommanderError2(exitCode, code2, message));
        }
        process2.exit(exitCode);
      }
      /**
       * Register callback `fn` for the command.
       *
       * @example
       * program
       *   .command('serve')
       *   .description('start service')
       *   .action(function() {
       *      // do work here
       *   });
       *
       * @param {Function} fn
       * @return {Command} `this` command for chaining
       */
      action(fn) {
        const listener = (args) => {
          const expectedArgsCount = this.registeredArguments.length;
          const actionArgs = args.slice(0, expectedArgsCount);
          if (this._storeOptionsAsProperties) {
            actionArgs[expectedArgsCount] = this;
          } else {
            actionArgs[expectedArgsCount] = this.opts();
          }
          actionArgs.push(this);
          return fn.apply(this, actionArgs);
        };
        this._actionHandler = listener;
        return this;
      }
      /**
       * Factory routine to create a new unattached option.
       *
       * See .option() for creating an attached option, which uses this routine to
       * create the option. You can override createOption to return a custom option.
       *
       * @param {string} flags
       * @param {string} [description]
       * @return {Option} new option
       */
      createOption(flags, description2) {
        return new Option2(flags, description2);
      }
      /**
       * Wrap parseArgs to catch 'commander.invalidArgument'.
       *
       * @param {(Option | Argument)} target
       * @param {string} value
       * @param {*} previous
       * @param {string} invalidArgumentMessage
       * @private
       */
      _callParseArg(target, value, previous, invalidArgumentMessage) {
        try {
          return target.parseArg(value, previous);
        } catch (err) {
          if (err.code === "commander.invalidArgument") {
            const message = `${invalidArgumentMessage} ${err.message}`;
            this.error(message, { exitCode: err.exitCode, code: err.code });
          }
          throw err;
        }
      }
      /**
       * Check for option flag conflicts.
       * Register option if no conflicts found, or throw on conflict.
       *
       * @param {Option} option
       * @private
       */
      _registerOption(option) {
        const matchingOption = option.short && this._findOption(option.short) || option.long && this._findOption(option.long);
        if (matchingOption) {
          const matchingFlag = option.long && this._findOption(option.long) ? option.long : option.short;
          throw new Error(`Cannot add option '${option.flags}'${this._name && ` to command '${this._name}'`} due to conflicting flag '${matchingFlag}'
-  already used by option '${matchingOption.flags}'`);
        }
        this._initOptionGroup(option);
        this.options.push(option);
      }
      /**
       * Check for command name and alias conflicts with existing commands.
       * Register command if no conflicts found, or throw on conflict.
       *
       * @param {Command} command
       * @private
       */
      _registerCommand(command) {
        const knownBy = (cmd) => {
          return [cmd.name()].concat(cmd.aliases());
        };
        const alreadyUsed = knownBy(command).find(
          (name) => this._findCommand(name)
        );
        if (alreadyUsed) {
          const existingCmd = knownBy(this._findCommand(alreadyUsed)).join("|");
          const newCmd = knownBy(command).join("|");
          throw new Error(
            `cannot add command '${newCmd}' as already have command '${existingCmd}'`
          );
        }
        this._initCommandGroup(command);
        this.commands.push(command);
      }
      /**
       * Add an option.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addOption(option) {
        this._registerOption(option);
        const oname = option.name();
        const name = option.attributeName();
        if (option.negate) {
          const positiveLongFlag = option.long.replace(/^--no-/, "--");
          if (!this._findOption(positiveLongFlag)) {
            this.setOptionValueWithSource(
              name,
              option.defaultValue === void 0 ? true : option.defaultValue,
              "default"
            );
          }
        } else if (option.defaultValue !== void 0) {
          this.setOptionValueWithSource(name, option.defaultValue, "default");
        }
        const handleOptionValue = (val, invalidValueMessage, valueSource) => {
          if (val == null && option.presetArg !== void 0) {
            val = option.presetArg;
          }
          const oldValue = this.getOptionValue(name);
          if (val !== null && option.parseArg) {
            val = this._callParseArg(option, val, oldValue, invalidValueMessage);
          } else if (val !== null && option.variadic) {
            val = option._collectValue(val, oldValue);
          }
          if (val == null) {
            if (option.negate) {
              val = false;
            } else if (option.isBoolean() || option.optional) {
              val = true;
            } else {
              val = "";
            }
          }
          this.setOptionValueWithSource(name, val, valueSource);
        };
        this.on("option:" + oname, (val) => {
          const invalidValueMessage = `error: option '${option.flags}' argument '${val}' is invalid.`;
          handleOptionValue(val, invalidValueMessage, "cli");
        });
        if (option.envVar) {
          this.on("optionEnv:" + oname, (val) => {
            const invalidValueMessage = `error: option '${option.flags}' value '${val}' from env '${option.envVar}' is invalid.`;
            handleOptionValue(val, invalidValueMessage, "env");
          });
        }
        return this;
      }
      /**
       * Internal implementation shared by .option() and .requiredOption()
       *
       * @return {Command} `this` command for chaining
       * @private
       */
      _optionEx(config, flags, description2, fn, defaultValue) {
        if (typeof flags === "object" && flags instanceof Option2) {
          throw new Error(
            "To add an Option object use addOption() instead of option() or requiredOption()"
          );
        }
        const option = this.createOption(flags, description2);
        option.makeOptionMandatory(!!config.mandatory);
        if (typeof fn === "function") {
          option.default(defaultValue).argParser(fn);
        } else if (fn instanceof RegExp) {
          const regex2 = fn;
          fn = (val, def) => {
            const m = regex2.exec(val);
            return m ? m[0] : def;
          };
          option.default(defaultValue).argParser(fn);
        } else {
          option.default(fn);
        }
        return this.addOption(option);
      }
      /**
       * Define option with `flags`, `description`, and optional argument parsing function or `defaultValue` or both.
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space. A required
       * option-argument is indicated by `<>` and an optional option-argument by `[]`.
       *
       * See the README for more details, and see also addOption() and requiredOption().
       *
       * @example
       * program
       *     .option('-p, --pepper', 'add pepper')
       *     .option('--pt, --pizza-type <TYPE>', 'type of pizza') // required option-argument
       *     .option('-c, --cheese [CHEESE]', 'add extra cheese', 'mozzarella') // optional option-argument with default
       *     .option('-t, --tip <VALUE>', 'add tip to purchase cost', parseFloat) // custom parse function
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      option(flags, description2, parseArg, defaultValue) {
        return this._optionEx({}, flags, description2, parseArg, defaultValue);
      }
      /**
       * Add a required option which must have a value after parsing. This usually means
       * the option must be specified on the command line. (Otherwise the same as .option().)
       *
       * The `flags` string contains the short and/or long flags, separated by comma, a pipe or space.
       *
       * @param {string} flags
       * @param {string} [description]
       * @param {(Function|*)} [parseArg] - custom option processing function or default value
       * @param {*} [defaultValue]
       * @return {Command} `this` command for chaining
       */
      requiredOption(flags, description2, parseArg, defaultValue) {
        return this._optionEx(
          { mandatory: true },
          flags,
          description2,
          parseArg,
          defaultValue
        );
      }
      /**
       * Alter parsing of short flags with optional values.
       *
       * @example
       * // for `.option('-f,--flag [value]'):
       * program.combineFlagAndOptionalValue(true);  // `-f80` is treated like `--flag=80`, this is the default behaviour
       * program.combineFlagAndOptionalValue(false) // `-fb` is treated like `-f -b`
       *
       * @param {boolean} [combine] - if `true` or omitted, an optional value can be specified directly after the flag.
       * @return {Command} `this` command for chaining
       */
      combineFlagAndOptionalValue(combine = true) {
        this._combineFlagAndOptionalValue = !!combine;
        return this;
      }
      /**
       * Allow unknown options on the command line.
       *
       * @param {boolean} [allowUnknown] - if `true` or omitted, no error will be thrown for unknown options.
       * @return {Command} `this` command for chaining
       */
      allowUnknownOption(allowUnknown = true) {
        this._allowUnknownOption = !!allowUnknown;
        return this;
      }
      /**
       * Allow excess command-arguments on the command line. Pass false to make excess arguments an error.
       *
       * @param {boolean} [allowExcess] - if `true` or omitted, no error will be thrown for excess arguments.
       * @return {Command} `this` command for chaining
       */
      allowExcessArguments(allowExcess = true) {
        this._allowExcessArguments = !!allowExcess;
        return this;
      }
      /**
       * Enable positional options. Positional means global options are specified before subcommands which lets
       * subcommands reuse the same option names, and also enables subcommands to turn on passThroughOptions.
       * The default behaviour is non-positional and global options may appear anywhere on the command line.
       *
       * @param {boolean} [positional]
       * @return {Command} `this` command for chaining
       */
      enablePositionalOptions(positional = true) {
        this._enablePositionalOptions = !!positional;
        return this;
      }
      /**
       * Pass through options that come after command-arguments rather than treat them as command-options,
       * so actual command-options come before command-arguments. Turning this on for a subcommand requires
       * positional options to have been enabled on the program (parent commands).
       * The default behaviour is non-positional and options may appear before or after command-arguments.
       *
       * @param {boolean} [passThrough] for unknown options.
       * @return {Command} `this` command for chaining
       */
      passThroughOptions(passThrough = true) {
        this._passThroughOptions = !!passThrough;
        this._checkForBrokenPassThrough();
        return this;
      }
      /**
       * @private
       */
      _checkForBrokenPassThrough() {
        if (this.parent && this._passThroughOptions && !this.parent._enablePositionalOptions) {
          throw new Error(
            `passThroughOptions cannot be used for '${this._name}' without turning on enablePositionalOptions for parent command(s)`
          );
        }
      }
      /**
       * Whether to store option values as properties on command object,
       * or store separately (specify false). In both cases the option values can be accessed using .opts().
       *
       * @param {boolean} [storeAsProperties=true]
       * @return {Command} `this` command for chaining
       */
      storeOptionsAsProperties(storeAsProperties = true) {
        if (this.options.length) {
          throw new Error("call .storeOptionsAsProperties() before adding options");
        }
        if (Object.keys(this._optionValues).length) {
          throw new Error(
            "call .storeOptionsAsProperties() before setting option values"
          );
        }
        this._storeOptionsAsProperties = !!storeAsProperties;
        return this;
      }
      /**
       * Retrieve option value.
       *
       * @param {string} key
       * @return {object} value
       */
      getOptionValue(key) {
        if (this._storeOptionsAsProperties) {
          return this[key];
        }
        return this._optionValues[key];
      }
      /**
       * Store option value.
       *
       * @param {string} key
       * @param {object} value
       * @return {Command} `this` command for chaining
       */
      setOptionValue(key, value) {
        return this.setOptionValueWithSource(key, value, void 0);
      }
      /**
       * Store option value and where the value came from.
       *
       * @param {string} key
       * @param {object} value
       * @param {string} source - expected values are default/config/env/cli/implied
       * @return {Command} `this` command for chaining
       */
      setOptionValueWithSource(key, value, source) {
        if (this._storeOptionsAsProperties) {
          this[key] = value;
        } else {
          this._optionValues[key] = value;
        }
        this._optionValueSources[key] = source;
        return this;
      }
      /**
       * Get source of option value.
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSource(key) {
        return this._optionValueSources[key];
      }
      /**
       * Get source of option value. See also .optsWithGlobals().
       * Expected values are default | config | env | cli | implied
       *
       * @param {string} key
       * @return {string}
       */
      getOptionValueSourceWithGlobals(key) {
        let source;
        this._getCommandAndAncestors().forEach((cmd) => {
          if (cmd.getOptionValueSource(key) !== void 0) {
            source = cmd.getOptionValueSource(key);
          }
        });
        return source;
      }
      /**
       * Get user arguments from implied or explicit arguments.
       * Side-effects: set _scriptPath if args included script. Used for default program name, and subcommand searches.
       *
       * @private
       */
      _prepareUserArgs(argv2, parseOptions) {
        if (argv2 !== void 0 && !Array.isArray(argv2)) {
          throw new Error("first parameter to parse must be array or undefined");
        }
        parseOptions = parseOptions || {};
        if (argv2 === void 0 && parseOptions.from === void 0) {
          if (process2.versions?.electron) {
            parseOptions.from = "electron";
          }
          const execArgv = process2.execArgv ?? [];
          if (execArgv.includes("-e") || execArgv.includes("--eval") || execArgv.includes("-p") || execArgv.includes("--print")) {
            parseOptions.from = "eval";
          }
        }
        if (argv2 === void 0) {
          argv2 = process2.argv;
        }
        this.rawArgs = argv2.slice();
        let userArgs;
        switch (parseOptions.from) {
          case void 0:
          case "node":
            this._scriptPath = argv2[1];
            userArgs = argv2.slice(2);
            break;
          case "electron":
            if (process2.defaultApp) {
              this._scriptPath = argv2[1];
              userArgs = argv2.slice(2);
            } else {
              userArgs = argv2.slice(1);
            }
            break;
          case "user":
            userArgs = argv2.slice(0);
            break;
          case "eval":
            userArgs = argv2.slice(1);
            break;
          default:
            throw new Error(
              `unexpected parse option { from: '${parseOptions.from}' }`
            );
        }
        if (!this._name && this._scriptPath)
          this.nameFromFilename(this._scriptPath);
        this._name = this._name || "program";
        return userArgs;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Use parseAsync instead of parse if any of your action handlers are async.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * program.parse(); // parse process.argv and auto-detect electron and special node flags
       * program.parse(process.argv); // assume argv[0] is app and argv[1] is script
       * program.parse(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv] - optional, defaults to process.argv
       * @param {object} [parseOptions] - optionally specify style of options with from: node/user/electron
       * @param {string} [parseOptions.from] - where the args are from: 'node', 'user', 'electron'
       * @return {Command} `this` command for chaining
       */
      parse(argv2, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv2, parseOptions);
        this._parseCommand([], userArgs);
        return this;
      }
      /**
       * Parse `argv`, setting options and invoking commands when defined.
       *
       * Call with no parameters to parse `process.argv`. Detects Electron and special node options like `node --eval`. Easy mode!
       *
       * Or call with an array of strings to parse, and optionally where the user arguments start by specifying where the arguments are `from`:
       * - `'node'`: default, `argv[0]` is the application and `argv[1]` is the script being run, with user arguments after that
       * - `'electron'`: `argv[0]` is the application and `argv[1]` varies depending on whether the electron application is packaged
       * - `'user'`: just user arguments
       *
       * @example
       * await program.parseAsync(); // parse process.argv and auto-detect electron and special node flags
       * await program.parseAsync(process.argv); // assume argv[0] is app and argv[1] is script
       * await program.parseAsync(my-args, { from: 'user' }); // just user supplied arguments, nothing special about argv[0]
       *
       * @param {string[]} [argv]
       * @param {object} [parseOptions]
       * @param {string} parseOptions.from - where the args are from: 'node', 'user', 'electron'
       * @return {Promise}
       */
      async parseAsync(argv2, parseOptions) {
        this._prepareForParse();
        const userArgs = this._prepareUserArgs(argv2, parseOptions);
        await this._parseCommand([], userArgs);
        return this;
      }
      _prepareForParse() {
        if (this._savedState === null) {
          this.saveStateBeforeParse();
        } else {
          this.restoreStateBeforeParse();
        }
      }
      /**
       * Called the first time parse is called to save state and allow a restore before subsequent calls to parse.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state saved.
       */
      saveStateBeforeParse() {
        this._savedState = {
          // name is stable if supplied by author, but may be unspecified for root command and deduced during parsing
          _name: this._name,
          // option values before parse have default values (including false for negated options)
          // shallow clones
          _optionValues: { ...this._optionValues },
          _optionValueSources: { ...this._optionValueSources }
        };
      }
      /**
       * Restore state before parse for calls after the first.
       * Not usually called directly, but available for subclasses to save their custom state.
       *
       * This is called in a lazy way. Only commands used in parsing chain will have state restored.
       */
      restoreStateBeforeParse() {
        if (this._storeOptionsAsProperties)
          throw new Error(`Can not call parse again when storeOptionsAsProperties is true.
- either make a new Command for each call to parse, or stop storing options as properties`);
        this._name = this._savedState._name;
        this._scriptPath = null;
        this.rawArgs = [];
        this._optionValues = { ...this._savedState._optionValues };
        this._optionValueSources = { ...this._savedState._optionValueSources };
        this.args = [];
        this.processedArgs = [];
      }
      /**
       * Throw if expected executable is missing. Add lots of help for author.
       *
       * @param {string} executableFile
       * @param {string} executableDir
       * @param {string} subcommandName
       */
      _checkForMissingExecutable(executableFile, executableDir, subcommandName) {
        if (fs.existsSync(executableFile)) return;
        const executableDirMessage = executableDir ? `searched for local subcommand relative to directory '${executableDir}'` : "no directory for search for local subcommand, use .executableDir() to supply a custom directory";
        const executableMissing = `'${executableFile}' does not exist
 - if '${subcommandName}' is not meant to be an executable command, remove description parameter from '.command()' and use '.description()' instead
 - if the default executable name is not suitable, use the executableFile option to supply a custom name or path
 - ${executableDirMessage}`;
        throw new Error(executableMissing);
      }
      /**
       * Execute a sub-command executable.
       *
       * @private
       */
      _executeSubCommand(subcommand, args) {
        args = args.slice();
        let launchWithNode = false;
        const sourceExt = [".js", ".ts", ".tsx", ".mjs", ".cjs"];
        function findFile(baseDir, baseName) {
          const localBin = path.resolve(baseDir, baseName);
          if (fs.existsSync(localBin)) return localBin;
          if (sourceExt.includes(path.extname(baseName))) return void 0;
          const foundExt = sourceExt.find(
            (ext) => fs.existsSync(`${localBin}${ext}`)
          );
          if (foundExt) return `${localBin}${foundExt}`;
          return void 0;
        }
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        let executableFile = subcommand._executableFile || `${this._name}-${subcommand._name}`;
        let executableDir = this._executableDir || "";
        if (this._scriptPath) {
          let resolvedScriptPath;
          try {
            resolvedScriptPath = fs.realpathSync(this._scriptPath);
          } catch {
            resolvedScriptPath = this._scriptPath;
          }
          executableDir = path.resolve(
            path.dirname(resolvedScriptPath),
            executableDir
          );
        }
        if (executableDir) {
          let localFile = findFile(executableDir, executableFile);
          if (!localFile && !subcommand._executableFile && this._scriptPath) {
            const legacyName = path.basename(
              this._scriptPath,
              path.extname(this._scriptPath)
            );
            if (legacyName !== this._name) {
              localFile = findFile(
                executableDir,
                `${legacyName}-${subcommand._name}`
              );
            }
          }
          executableFile = localFile || executableFile;
        }
        launchWithNode = sourceExt.includes(path.extname(executableFile));
        let proc;
        if (process2.platform !== "win32") {
          if (launchWithNode) {
            args.unshift(executableFile);
            args = incrementNodeInspectorPort(process2.execArgv).concat(args);
            proc = childProcess.spawn(process2.argv[0], args, { stdio: "inherit" });
          } else {
            proc = childProcess.spawn(executableFile, args, { stdio: "inherit" });
          }
        } else {
          this._checkForMissingExecutable(
            executableFile,
            executableDir,
            subcommand._name
          );
          args.unshift(executableFile);
          args = incrementNodeInspectorPort(process2.execArgv).concat(args);
          proc = childProcess.spawn(process2.execPath, args, { stdio: "inherit" });
        }
        if (!proc.killed) {
          const signals = ["SIGUSR1", "SIGUSR2", "SIGTERM", "SIGINT", "SIGHUP"];
          signals.forEach((signal) => {
            process2.on(signal, () => {
              if (proc.killed === false && proc.exitCode === null) {
                proc.kill(signal);
              }
            });
          });
        }
        const exitCallback = this._exitCallback;
        proc.on("close", (code2) => {
          code2 = code2 ?? 1;
          if (!exitCallback) {
            process2.exit(code2);
          } else {
            exitCallback(
              new CommanderError2(
                code2,
                "commander.executeSubCommandAsync",
                "(close)"
              )
            );
          }
        });
        proc.on("error", (err) => {
          if (err.code === "ENOENT") {
            this._checkForMissingExecutable(
              executableFile,
              executableDir,
              subcommand._name
            );
          } else if (err.code === "EACCES") {
            throw new Error(`'${executableFile}' not executable`);
          }
          if (!exitCallback) {
            process2.exit(1);
          } else {
            const wrappedError = new CommanderError2(
              1,
              "commander.executeSubCommandAsync",
              "(error)"
            );
            wrappedError.nestedError = err;
            exitCallback(wrappedError);
          }
        });
        this.runningCommand = proc;
      }
      /**
       * @private
       */
      _dispatchSubcommand(commandName, operands, unknown) {
        const subCommand = this._findCommand(commandName);
        if (!subCommand) this.help({ error: true });
        subCommand._prepareForParse();
        let promiseChain;
        promiseChain = this._chainOrCallSubCommandHook(
          promiseChain,
          subCommand,
          "preSubcommand"
        );
        promiseChain = this._chainOrCall(promiseChain, () => {
          if (subCommand._executableHandler) {
            this._executeSubCommand(subCommand, operands.concat(unknown));
          } else {
            return subCommand._parseCommand(operands, unknown);
          }
        });
        return promiseChain;
      }
      /**
       * Invoke help directly if possible, or dispatch if necessary.
       * e.g. help foo
       *
       * @private
       */
      _dispatchHelpCommand(subcommandName) {
        if (!subcommandName) {
          this.help();
        }
        const subCommand = this._findCommand(subcommandName);
        if (subCommand && !subCommand._executableHandler) {
          subCommand.help();
        }
        return this._dispatchSubcommand(
          subcommandName,
          [],
          [this._getHelpOption()?.long ?? this._getHelpOption()?.short ?? "--help"]
        );
      }
      /**
       * Check this.args against expected this.registeredArguments.
       *
       * @private
       */
      _checkNumberOfArguments() {
        this.registeredArguments.forEach((arg, i) => {
          if (arg.required && this.args[i] == null) {
            this.missingArgument(arg.name());
          }
        });
        if (this.registeredArguments.length > 0 && this.registeredArguments[this.registeredArguments.length - 1].variadic) {
          return;
        }
        if (this.args.length > this.registeredArguments.length) {
          this._excessArguments(this.args);
        }
      }
      /**
       * Process this.args using this.registeredArguments and save as this.processedArgs!
       *
       * @private
       */
      _processArguments() {
        const myParseArg = (argument, value, previous) => {
          let parsedValue = value;
          if (value !== null && argument.parseArg) {
            const invalidValueMessage = `error: command-argument value '${value}' is invalid for argument '${argument.name()}'.`;
            parsedValue = this._callParseArg(
              argument,
              value,
              previous,
              invalidValueMessage
            );
          }
          return parsedValue;
        };
        this._checkNumberOfArguments();
        const processedArgs = [];
        this.registeredArguments.forEach((declaredArg, index) => {
          let value = declaredArg.defaultValue;
          if (declaredArg.variadic) {
            if (index < this.args.length) {
              value = this.args.slice(index);
              if (declaredArg.parseArg) {
                value = value.reduce((processed, v) => {
                  return myParseArg(declaredArg, v, processed);
                }, declaredArg.defaultValue);
              }
            } else if (value === void 0) {
              value = [];
            }
          } else if (index < this.args.length) {
            value = this.args[index];
            if (declaredArg.parseArg) {
              value = myParseArg(declaredArg, value, declaredArg.defaultValue);
            }
          }
          processedArgs[index] = value;
        });
        this.processedArgs = processedArgs;
      }
      /**
       * Once we have a promise we chain, but call synchronously until then.
       *
       * @param {(Promise|undefined)} promise
       * @param {Function} fn
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCall(promise, fn) {
        if (promise?.then && typeof promise.then === "function") {
          return promise.then(() => fn());
        }
        return fn();
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallHooks(promise, event) {
        let result = promise;
        const hooks = [];
        this._getCommandAndAncestors().reverse().filter((cmd) => cmd._lifeCycleHooks[event] !== void 0).forEach((hookedCommand) => {
          hookedCommand._lifeCycleHooks[event].forEach((callback) => {
            hooks.push({ hookedCommand, callback });
          });
        });
        if (event === "postAction") {
          hooks.reverse();
        }
        hooks.forEach((hookDetail) => {
          result = this._chainOrCall(result, () => {
            return hookDetail.callback(hookDetail.hookedCommand, this);
          });
        });
        return result;
      }
      /**
       *
       * @param {(Promise|undefined)} promise
       * @param {Command} subCommand
       * @param {string} event
       * @return {(Promise|undefined)}
       * @private
       */
      _chainOrCallSubCommandHook(promise, subCommand, event) {
        let result = promise;
        if (this._lifeCycleHooks[event] !== void 0) {
          this._lifeCycleHooks[event].forEach((hook) => {
            result = this._chainOrCall(result, () => {
              return hook(this, subCommand);
            });
          });
        }
        return result;
      }
      /**
       * Process arguments in context of this command.
       * Returns action result, in case it is a promise.
       *
       * @private
       */
      _parseCommand(operands, unknown) {
        const parsed = this.parseOptions(unknown);
        this._parseOptionsEnv();
        this._parseOptionsImplied();
        operands = operands.concat(parsed.operands);
        unknown = parsed.unknown;
        this.args = operands.concat(unknown);
        if (operands && this._findCommand(operands[0])) {
          return this._dispatchSubcommand(operands[0], operands.slice(1), unknown);
        }
        if (this._getHelpCommand() && operands[0] === this._getHelpCommand().name()) {
          return this._dispatchHelpCommand(operands[1]);
        }
        if (this._defaultCommandName) {
          this._outputHelpIfRequested(unknown);
          return this._dispatchSubcommand(
            this._defaultCommandName,
            operands,
            unknown
          );
        }
        if (this.commands.length && this.args.length === 0 && !this._actionHandler && !this._defaultCommandName) {
          this.help({ error: true });
        }
        this._outputHelpIfRequested(parsed.unknown);
        this._checkForMissingMandatoryOptions();
        this._checkForConflictingOptions();
        const checkForUnknownOptions = () => {
          if (parsed.unknown.length > 0) {
            this.unknownOption(parsed.unknown[0]);
          }
        };
        const commandEvent = `command:${this.name()}`;
        if (this._actionHandler) {
          checkForUnknownOptions();
          this._processArguments();
          let promiseChain;
          promiseChain = this._chainOrCallHooks(promiseChain, "preAction");
          promiseChain = this._chainOrCall(
            promiseChain,
            () => this._actionHandler(this.processedArgs)
          );
          if (this.parent) {
            promiseChain = this._chainOrCall(promiseChain, () => {
              this.parent.emit(commandEvent, operands, unknown);
            });
          }
          promiseChain = this._chainOrCallHooks(promiseChain, "postAction");
          return promiseChain;
        }
        if (this.parent?.listenerCount(commandEvent)) {
          checkForUnknownOptions();
          this._processArguments();
          this.parent.emit(commandEvent, operands, unknown);
        } else if (operands.length) {
          if (this._findCommand("*")) {
            return this._dispatchSubcommand("*", operands, unknown);
          }
          if (this.listenerCount("command:*")) {
            this.emit("command:*", operands, unknown);
          } else if (this.commands.length) {
            this.unknownCommand();
          } else {
            checkForUnknownOptions();
            this._processArguments();
          }
        } else if (this.commands.length) {
          checkForUnknownOptions();
          this.help({ error: true });
        } else {
          checkForUnknownOptions();
          this._processArguments();
        }
      }
      /**
       * Find matching command.
       *
       * @private
       * @return {Command | undefined}
       */
      _findCommand(name) {
        if (!name) return void 0;
        return this.commands.find(
          (cmd) => cmd._name === name || cmd._aliases.includes(name)
        );
      }
      /**
       * Return an option matching `arg` if any.
       *
       * @param {string} arg
       * @return {Option}
       * @package
       */
      _findOption(arg) {
        return this.options.find((option) => option.is(arg));
      }
      /**
       * Display an error message if a mandatory option does not have a value.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForMissingMandatoryOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd.options.forEach((anOption) => {
            if (anOption.mandatory && cmd.getOptionValue(anOption.attributeName()) === void 0) {
              cmd.missingMandatoryOptionValue(anOption);
            }
          });
        });
      }
      /**
       * Display an error message if conflicting options are used together in this.
       *
       * @private
       */
      _checkForConflictingLocalOptions() {
        const definedNonDefaultOptions = this.options.filter((option) => {
          const optionKey = option.attributeName();
          if (this.getOptionValue(optionKey) === void 0) {
            return false;
          }
          return this.getOptionValueSource(optionKey) !== "default";
        });
        const optionsWithConflicting = definedNonDefaultOptions.filter(
          (option) => option.conflictsWith.length > 0
        );
        optionsWithConflicting.forEach((option) => {
          const conflictingAndDefined = definedNonDefaultOptions.find(
            (defined) => option.conflictsWith.includes(defined.attributeName())
          );
          if (conflictingAndDefined) {
            this._conflictingOption(option, conflictingAndDefined);
          }
        });
      }
      /**
       * Display an error message if conflicting options are used together.
       * Called after checking for help flags in leaf subcommand.
       *
       * @private
       */
      _checkForConflictingOptions() {
        this._getCommandAndAncestors().forEach((cmd) => {
          cmd._checkForConflictingLocalOptions();
        });
      }
      /**
       * Parse options from `argv` removing known options,
       * and return argv split into operands and unknown arguments.
       *
       * Side effects: modifies command by storing options. Does not reset state if called again.
       *
       * Examples:
       *
       *     argv => operands, unknown
       *     --known kkk op => [op], []
       *     op --known kkk => [op], []
       *     sub --unknown uuu op => [sub], [--unknown uuu op]
       *     sub -- --unknown uuu op => [sub --unknown uuu op], []
       *
       * @param {string[]} args
       * @return {{operands: string[], unknown: string[]}}
       */
      parseOptions(args) {
        const operands = [];
        const unknown = [];
        let dest = operands;
        function maybeOption(arg) {
          return arg.length > 1 && arg[0] === "-";
        }
        const negativeNumberArg = (arg) => {
          if (!/^-(\d+|\d*\.\d+)(e[+-]?\d+)?$/.test(arg)) return false;
          return !this._getCommandAndAncestors().some(
            (cmd) => cmd.options.map((opt) => opt.short).some((short) => /^-\d$/.test(short))
          );
        };
        let activeVariadicOption = null;
        let activeGroup = null;
        let i = 0;
        while (i < args.length || activeGroup) {
          const arg = activeGroup ?? args[i++];
          activeGroup = null;
          if (arg === "--") {
            if (dest === unknown) dest.push(arg);
            dest.push(...args.slice(i));
            break;
          }
          if (activeVariadicOption && (!maybeOption(arg) || negativeNumberArg(arg))) {
            this.emit(`option:${activeVariadicOption.name()}`, arg);
            continue;
          }
          activeVariadicOption = null;
          if (maybeOption(arg)) {
            const option = this._findOption(arg);
            if (option) {
              if (option.required) {
                const value = args[i++];
                if (value === void 0) this.optionMissingArgument(option);
                this.emit(`option:${option.name()}`, value);
              } else if (option.optional) {
                let value = null;
                if (i < args.length && (!maybeOption(args[i]) || negativeNumberArg(args[i]))) {
                  value = args[i++];
                }
                this.emit(`option:${option.name()}`, value);
              } else {
                this.emit(`option:${option.name()}`);
              }
              activeVariadicOption = option.variadic ? option : null;
              continue;
            }
          }
          if (arg.length > 2 && arg[0] === "-" && arg[1] !== "-") {
            const option = this._findOption(`-${arg[1]}`);
            if (option) {
              if (option.required || option.optional && this._combineFlagAndOptionalValue) {
                this.emit(`option:${option.name()}`, arg.slice(2));
              } else {
                this.emit(`option:${option.name()}`);
                activeGroup = `-${arg.slice(2)}`;
              }
              continue;
            }
          }
          if (/^--[^=]+=/.test(arg)) {
            const index = arg.indexOf("=");
            const option = this._findOption(arg.slice(0, index));
            if (option && (option.required || option.optional)) {
              this.emit(`option:${option.name()}`, arg.slice(index + 1));
              continue;
            }
          }
          if (dest === operands && maybeOption(arg) && !(this.commands.length === 0 && negativeNumberArg(arg))) {
            dest = unknown;
          }
          if ((this._enablePositionalOptions || this._passThroughOptions) && operands.length === 0 && unknown.length === 0) {
            if (this._findCommand(arg)) {
              operands.push(arg);
              unknown.push(...args.slice(i));
              break;
            } else if (this._getHelpCommand() && arg === this._getHelpCommand().name()) {
              operands.push(arg, ...args.slice(i));
              break;
            } else if (this._defaultCommandName) {
              unknown.push(arg, ...args.slice(i));
              break;
            }
          }
          if (this._passThroughOptions) {
            dest.push(arg, ...args.slice(i));
            break;
          }
          dest.push(arg);
        }
        return { operands, unknown };
      }
      /**
       * Return an object containing local option values as key-value pairs.
       *
       * @return {object}
       */
      opts() {
        if (this._storeOptionsAsProperties) {
          const result = {};
          const len = this.options.length;
          for (let i = 0; i < len; i++) {
            const key = this.options[i].attributeName();
            result[key] = key === this._versionOptionName ? this._version : this[key];
          }
          return result;
        }
        return this._optionValues;
      }
      /**
       * Return an object containing merged local and global option values as key-value pairs.
       *
       * @return {object}
       */
      optsWithGlobals() {
        return this._getCommandAndAncestors().reduce(
          (combinedOptions, cmd) => Object.assign(combinedOptions, cmd.opts()),
          {}
        );
      }
      /**
       * Display error message and exit (or call exitOverride).
       *
       * @param {string} message
       * @param {object} [errorOptions]
       * @param {string} [errorOptions.code] - an id string representing the error
       * @param {number} [errorOptions.exitCode] - used with process.exit
       */
      error(message, errorOptions) {
        this._outputConfiguration.outputError(
          `${message}
`,
          this._outputConfiguration.writeErr
        );
        if (typeof this._showHelpAfterError === "string") {
          this._outputConfiguration.writeErr(`${this._showHelpAfterError}
`);
        } else if (this._showHelpAfterError) {
          this._outputConfiguration.writeErr("\n");
          this.outputHelp({ error: true });
        }
        const config = errorOptions || {};
        const exitCode = config.exitCode || 1;
        const code2 = config.code || "commander.error";
        this._exit(exitCode, code2, message);
      }
      /**
       * Apply any option related environment variables, if option does
       * not have a value from cli or client code.
       *
       * @private
       */
      _parseOptionsEnv() {
        this.options.forEach((option) => {
          if (option.envVar && option.envVar in process2.env) {
            const optionKey = option.attributeName();
            if (this.getOptionValue(optionKey) === void 0 || ["default", "config", "env"].includes(
              this.getOptionValueSource(optionKey)
            )) {
              if (option.required || option.optional) {
                this.emit(`optionEnv:${option.name()}`, process2.env[option.envVar]);
              } else {
                this.emit(`optionEnv:${option.name()}`);
              }
            }
          }
        });
      }
      /**
       * Apply any implied option values, if option is undefined or default value.
       *
       * @private
       */
      _parseOptionsImplied() {
        const dualHelper = new DualOptions(this.options);
        const hasCustomOptionValue = (optionKey) => {
          return this.getOptionValue(optionKey) !== void 0 && !["default", "implied"].includes(this.getOptionValueSource(optionKey));
        };
        this.options.filter(
          (option) => option.implied !== void 0 && hasCustomOptionValue(option.attributeName()) && dualHelper.valueFromOption(
            this.getOptionValue(option.attributeName()),
            option
          )
        ).forEach((option) => {
          Object.keys(option.implied).filter((impliedKey) => !hasCustomOptionValue(impliedKey)).forEach((impliedKey) => {
            this.setOptionValueWithSource(
              impliedKey,
              option.implied[impliedKey],
              "implied"
            );
          });
        });
      }
      /**
       * Argument `name` is missing.
       *
       * @param {string} name
       * @private
       */
      missingArgument(name) {
        const message = `error: missing required argument '${name}'`;
        this.error(message, { code: "commander.missingArgument" });
      }
      /**
       * `Option` is missing an argument.
       *
       * @param {Option} option
       * @private
       */
      optionMissingArgument(option) {
        const message = `error: option '${option.flags}' argument missing`;
        this.error(message, { code: "commander.optionMissingArgument" });
      }
      /**
       * `Option` does not have a value, and is a mandatory option.
       *
       * @param {Option} option
       * @private
       */
      missingMandatoryOptionValue(option) {
        const message = `error: required option '${option.flags}' not specified`;
        this.error(message, { code: "commander.missingMandatoryOptionValue" });
      }
      /**
       * `Option` conflicts with another option.
       *
       * @param {Option} option
       * @param {Option} conflictingOption
       * @private
       */
      _conflictingOption(option, conflictingOption) {
        const findBestOptionFromValue = (option2) => {
          const optionKey = option2.attributeName();
          const optionValue = this.getOptionValue(optionKey);
          const negativeOption = this.options.find(
            (target) => target.negate && optionKey === target.attributeName()
          );
          const positiveOption = this.options.find(
            (target) => !target.negate && optionKey === target.attributeName()
          );
          if (negativeOption && (negativeOption.presetArg === void 0 && optionValue === false || negativeOption.presetArg !== void 0 && optionValue === negativeOption.presetArg)) {
            return negativeOption;
          }
          return positiveOption || option2;
        };
        const getErrorMessage = (option2) => {
          const bestOption = findBestOptionFromValue(option2);
          const optionKey = bestOption.attributeName();
          const source = this.getOptionValueSource(optionKey);
          if (source === "env") {
            return `environment variable '${bestOption.envVar}'`;
          }
          return `option '${bestOption.flags}'`;
        };
        const message = `error: ${getErrorMessage(option)} cannot be used with ${getErrorMessage(conflictingOption)}`;
        this.error(message, { code: "commander.conflictingOption" });
      }
      /**
       * Unknown option `flag`.
       *
       * @param {string} flag
       * @private
       */
      unknownOption(flag) {
        if (this._allowUnknownOption) return;
        let suggestion = "";
        if (flag.startsWith("--") && this._showSuggestionAfterError) {
          let candidateFlags = [];
          let command = this;
          do {
            const moreFlags = command.createHelp().visibleOptions(command).filter((option) => option.long).map((option) => option.long);
            candidateFlags = candidateFlags.concat(moreFlags);
            command = command.parent;
          } while (command && !command._enablePositionalOptions);
          suggestion = suggestSimilar(flag, candidateFlags);
        }
        const message = `error: unknown option '${flag}'${suggestion}`;
        this.error(message, { code: "commander.unknownOption" });
      }
      /**
       * Excess arguments, more than expected.
       *
       * @param {string[]} receivedArgs
       * @private
       */
      _excessArguments(receivedArgs) {
        if (this._allowExcessArguments) return;
        const expected = this.registeredArguments.length;
        const s = expected === 1 ? "" : "s";
        const forSubcommand = this.parent ? ` for '${this.name()}'` : "";
        const message = `error: too many arguments${forSubcommand}. Expected ${expected} argument${s} but got ${receivedArgs.length}.`;
        this.error(message, { code: "commander.excessArguments" });
      }
      /**
       * Unknown command.
       *
       * @private
       */
      unknownCommand() {
        const unknownName = this.args[0];
        let suggestion = "";
        if (this._showSuggestionAfterError) {
          const candidateNames = [];
          this.createHelp().visibleCommands(this).forEach((command) => {
            candidateNames.push(command.name());
            if (command.alias()) candidateNames.push(command.alias());
          });
          suggestion = suggestSimilar(unknownName, candidateNames);
        }
        const message = `error: unknown command '${unknownName}'${suggestion}`;
        this.error(message, { code: "commander.unknownCommand" });
      }
      /**
       * Get or set the program version.
       *
       * This method auto-registers the "-V, --version" option which will print the version number.
       *
       * You can optionally supply the flags and description to override the defaults.
       *
       * @param {string} [str]
       * @param {string} [flags]
       * @param {string} [description]
       * @return {(this | string | undefined)} `this` command for chaining, or version string if no arguments
       */
      version(str, flags, description2) {
        if (str === void 0) return this._version;
        this._version = str;
        flags = flags || "-V, --version";
        description2 = description2 || "output the version number";
        const versionOption = this.createOption(flags, description2);
        this._versionOptionName = versionOption.attributeName();
        this._registerOption(versionOption);
        this.on("option:" + versionOption.name(), () => {
          this._outputConfiguration.writeOut(`${str}
`);
          this._exit(0, "commander.version", str);
        });
        return this;
      }
      /**
       * Set the description.
       *
       * @param {string} [str]
       * @param {object} [argsDescription]
       * @return {(string|Command)}
       */
      description(str, argsDescription) {
        if (str === void 0 && argsDescription === void 0)
          return this._description;
        this._description = str;
        if (argsDescription) {
          this._argsDescription = argsDescription;
        }
        return this;
      }
      /**
       * Set the summary. Used when listed as subcommand of parent.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      summary(str) {
        if (str === void 0) return this._summary;
        this._summary = str;
        return this;
      }
      /**
       * Set an alias for the command.
       *
       * You may call more than once to add multiple aliases. Only the first alias is shown in the auto-generated help.
       *
       * @param {string} [alias]
       * @return {(string|Command)}
       */
      alias(alias) {
        if (alias === void 0) return this._aliases[0];
        let command = this;
        if (this.commands.length !== 0 && this.commands[this.commands.length - 1]._executableHandler) {
          command = this.commands[this.commands.length - 1];
        }
        if (alias === command._name)
          throw new Error("Command alias can't be the same as its name");
        const matchingCommand = this.parent?._findCommand(alias);
        if (matchingCommand) {
          const existingCmd = [matchingCommand.name()].concat(matchingCommand.aliases()).join("|");
          throw new Error(
            `cannot add alias '${alias}' to command '${this.name()}' as already have command '${existingCmd}'`
          );
        }
        command._aliases.push(alias);
        return this;
      }
      /**
       * Set aliases for the command.
       *
       * Only the first alias is shown in the auto-generated help.
       *
       * @param {string[]} [aliases]
       * @return {(string[]|Command)}
       */
      aliases(aliases) {
        if (aliases === void 0) return this._aliases;
        aliases.forEach((alias) => this.alias(alias));
        return this;
      }
      /**
       * Set / get the command usage `str`.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      usage(str) {
        if (str === void 0) {
          if (this._usage) return this._usage;
          const args = this.registeredArguments.map((arg) => {
            return humanReadableArgName(arg);
          });
          return [].concat(
            this.options.length || this._helpOption !== null ? "[options]" : [],
            this.commands.length ? "[command]" : [],
            this.registeredArguments.length ? args : []
          ).join(" ");
        }
        this._usage = str;
        return this;
      }
      /**
       * Get or set the name of the command.
       *
       * @param {string} [str]
       * @return {(string|Command)}
       */
      name(str) {
        if (str === void 0) return this._name;
        this._name = str;
        return this;
      }
      /**
       * Set/get the help group heading for this subcommand in parent command's help.
       *
       * @param {string} [heading]
       * @return {Command | string}
       */
      helpGroup(heading) {
        if (heading === void 0) return this._helpGroupHeading ?? "";
        this._helpGroupHeading = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for subcommands added to this command.
       * (This does not override a group set directly on the subcommand using .helpGroup().)
       *
       * @example
       * program.commandsGroup('Development Commands:);
       * program.command('watch')...
       * program.command('lint')...
       * ...
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      commandsGroup(heading) {
        if (heading === void 0) return this._defaultCommandGroup ?? "";
        this._defaultCommandGroup = heading;
        return this;
      }
      /**
       * Set/get the default help group heading for options added to this command.
       * (This does not override a group set directly on the option using .helpGroup().)
       *
       * @example
       * program
       *   .optionsGroup('Development Options:')
       *   .option('-d, --debug', 'output extra debugging')
       *   .option('-p, --profile', 'output profiling information')
       *
       * @param {string} [heading]
       * @returns {Command | string}
       */
      optionsGroup(heading) {
        if (heading === void 0) return this._defaultOptionGroup ?? "";
        this._defaultOptionGroup = heading;
        return this;
      }
      /**
       * @param {Option} option
       * @private
       */
      _initOptionGroup(option) {
        if (this._defaultOptionGroup && !option.helpGroupHeading)
          option.helpGroup(this._defaultOptionGroup);
      }
      /**
       * @param {Command} cmd
       * @private
       */
      _initCommandGroup(cmd) {
        if (this._defaultCommandGroup && !cmd.helpGroup())
          cmd.helpGroup(this._defaultCommandGroup);
      }
      /**
       * Set the name of the command from script filename, such as process.argv[1],
       * or require.main.filename, or __filename.
       *
       * (Used internally and public although not documented in README.)
       *
       * @example
       * program.nameFromFilename(require.main.filename);
       *
       * @param {string} filename
       * @return {Command}
       */
      nameFromFilename(filename) {
        this._name = path.basename(filename, path.extname(filename));
        return this;
      }
      /**
       * Get or set the directory for searching for executable subcommands of this command.
       *
       * @example
       * program.executableDir(__dirname);
       * // or
       * program.executableDir('subcommands');
       *
       * @param {string} [path]
       * @return {(string|null|Command)}
       */
      executableDir(path2) {
        if (path2 === void 0) return this._executableDir;
        this._executableDir = path2;
        return this;
      }
      /**
       * Return program help documentation.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to wrap for stderr instead of stdout
       * @return {string}
       */
      helpInformation(contextOptions) {
        const helper = this.createHelp();
        const context = this._getOutputContext(contextOptions);
        helper.prepareContext({
          error: context.error,
          helpWidth: context.helpWidth,
          outputHasColors: context.hasColors
        });
        const text2 = helper.formatHelp(this, helper);
        if (context.hasColors) return text2;
        return this._outputConfiguration.stripColor(text2);
      }
      /**
       * @typedef HelpContext
       * @type {object}
       * @property {boolean} error
       * @property {number} helpWidth
       * @property {boolean} hasColors
       * @property {function} write - includes stripColor if needed
       *
       * @returns {HelpContext}
       * @private
       */
      _getOutputContext(contextOptions) {
        contextOptions = contextOptions || {};
        const error = !!contextOptions.error;
        let baseWrite;
        let hasColors;
        let helpWidth;
        if (error) {
          baseWrite = (str) => this._outputConfiguration.writeErr(str);
          hasColors = this._outputConfiguration.getErrHasColors();
          helpWidth = this._outputConfiguration.getErrHelpWidth();
        } else {
          baseWrite = (str) => this._outputConfiguration.writeOut(str);
          hasColors = this._outputConfiguration.getOutHasColors();
          helpWidth = this._outputConfiguration.getOutHelpWidth();
        }
        const write = (str) => {
          if (!hasColors) str = this._outputConfiguration.stripColor(str);
          return baseWrite(str);
        };
        return { error, write, hasColors, helpWidth };
      }
      /**
       * Output help information for this command.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean } | Function} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      outputHelp(contextOptions) {
        let deprecatedCallback;
        if (typeof contextOptions === "function") {
          deprecatedCallback = contextOptions;
          contextOptions = void 0;
        }
        const outputContext = this._getOutputContext(contextOptions);
        const eventContext = {
          error: outputContext.error,
          write: outputContext.write,
          command: this
        };
        this._getCommandAndAncestors().reverse().forEach((command) => command.emit("beforeAllHelp", eventContext));
        this.emit("beforeHelp", eventContext);
        let helpInformation = this.helpInformation({ error: outputContext.error });
        if (deprecatedCallback) {
          helpInformation = deprecatedCallback(helpInformation);
          if (typeof helpInformation !== "string" && !Buffer.isBuffer(helpInformation)) {
            throw new Error("outputHelp callback must return a string or a Buffer");
          }
        }
        outputContext.write(helpInformation);
        if (this._getHelpOption()?.long) {
          this.emit(this._getHelpOption().long);
        }
        this.emit("afterHelp", eventContext);
        this._getCommandAndAncestors().forEach(
          (command) => command.emit("afterAllHelp", eventContext)
        );
      }
      /**
       * You can pass in flags and a description to customise the built-in help option.
       * Pass in false to disable the built-in help option.
       *
       * @example
       * program.helpOption('-?, --help' 'show help'); // customise
       * program.helpOption(false); // disable
       *
       * @param {(string | boolean)} flags
       * @param {string} [description]
       * @return {Command} `this` command for chaining
       */
      helpOption(flags, description2) {
        if (typeof flags === "boolean") {
          if (flags) {
            if (this._helpOption === null) this._helpOption = void 0;
            if (this._defaultOptionGroup) {
              this._initOptionGroup(this._getHelpOption());
            }
          } else {
            this._helpOption = null;
          }
          return this;
        }
        this._helpOption = this.createOption(
          flags ?? "-h, --help",
          description2 ?? "display help for command"
        );
        if (flags || description2) this._initOptionGroup(this._helpOption);
        return this;
      }
      /**
       * Lazy create help option.
       * Returns null if has been disabled with .helpOption(false).
       *
       * @returns {(Option | null)} the help option
       * @package
       */
      _getHelpOption() {
        if (this._helpOption === void 0) {
          this.helpOption(void 0, void 0);
        }
        return this._helpOption;
      }
      /**
       * Supply your own option to use for the built-in help option.
       * This is an alternative to using helpOption() to customise the flags and description etc.
       *
       * @param {Option} option
       * @return {Command} `this` command for chaining
       */
      addHelpOption(option) {
        this._helpOption = option;
        this._initOptionGroup(option);
        return this;
      }
      /**
       * Output help information and exit.
       *
       * Outputs built-in help, and custom text added using `.addHelpText()`.
       *
       * @param {{ error: boolean }} [contextOptions] - pass {error:true} to write to stderr instead of stdout
       */
      help(contextOptions) {
        this.outputHelp(contextOptions);
        let exitCode = Number(process2.exitCode ?? 0);
        if (exitCode === 0 && contextOptions && typeof contextOptions !== "function" && contextOptions.error) {
          exitCode = 1;
        }
        this._exit(exitCode, "commander.help", "(outputHelp)");
      }
      /**
       * // Do a little typing to coordinate emit and listener for the help text events.
       * @typedef HelpTextEventContext
       * @type {object}
       * @property {boolean} error
       * @property {Command} command
       * @property {function} write
       */
      /**
       * Add additional text to be displayed with the built-in help.
       *
       * Position is 'before' or 'after' to affect just this command,
       * and 'beforeAll' or 'afterAll' to affect this command and all its subcommands.
       *
       * @param {string} position - before or after built-in help
       * @param {(string | Function)} text - string to add, or a function returning a string
       * @return {Command} `this` command for chaining
       */
      addHelpText(position, text2) {
        const allowedValues = ["beforeAll", "before", "after", "afterAll"];
        if (!allowedValues.includes(position)) {
          throw new Error(`Unexpected value for position to addHelpText.
Expecting one of '${allowedValues.join("', '")}'`);
        }
        const helpEvent = `${position}Help`;
        this.on(helpEvent, (context) => {
          let helpStr;
          if (typeof text2 === "function") {
            helpStr = text2({ error: context.error, command: context.command });
          } else {
            helpStr = text2;
          }
          if (helpStr) {
            context.write(`${helpStr}
`);
          }
        });
        return this;
      }
      /**
       * Output help information if help flags specified
       *
       * @param {Array} args - array of options to search for help flags
       * @private
       */
      _outputHelpIfRequested(args) {
        const helpOption = this._getHelpOption();
        const helpRequested = helpOption && args.find((arg) => helpOption.is(arg));
        if (helpRequested) {
          this.outputHelp();
          this._exit(0, "commander.helpDisplayed", "(outputHelp)");
        }
      }
    };
    function incrementNodeInspectorPort(args) {
      return args.map((arg) => {
        if (!arg.startsWith("--inspect")) {
          return arg;
        }
        let debugOption;
        let debugHost = "127.0.0.1";
        let debugPort = "9229";
        let match;
        if ((match = arg.match(/^(--inspect(-brk)?)$/)) !== null) {
          debugOption = match[1];
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+)$/)) !== null) {
          debugOption = match[1];
          if (/^\d+$/.test(match[3])) {
            debugPort = match[3];
          } else {
            debugHost = match[3];
          }
        } else if ((match = arg.match(/^(--inspect(-brk|-port)?)=([^:]+):(\d+)$/)) !== null) {
          debugOption = match[1];
          debugHost = match[3];
          debugPort = match[4];
        }
        if (debugOption && debugPort !== "0") {
          return `${debugOption}=${debugHost}:${parseInt(debugPort) + 1}`;
        }
        return arg;
      });
    }
    function useColor() {
      if (process2.env.NO_COLOR || process2.env.FORCE_COLOR === "0" || process2.env.FORCE_COLOR === "false")
        return false;
      if (process2.env.FORCE_COLOR || process2.env.CLICOLOR_FORCE !== void 0)
        return true;
      return void 0;
    }
    exports.Command = Command2;
    exports.useColor = useColor;
  }
});

// node_modules/commander/index.js
var require_commander = __commonJS({
  "node_modules/commander/index.js"(exports) {
    var { Argument: Argument2 } = require_argument();
    var { Command: Command2 } = require_command();
    var { CommanderError: CommanderError2, InvalidArgumentError: InvalidArgumentError2 } = require_error();
    var { Help: Help2 } = require_help();
    var { Option: Option2 } = require_option();
    exports.program = new Command2();
    exports.createCommand = (name) => new Command2(name);
    exports.createOption = (flags, description2) => new Option2(flags, description2);
    exports.createArgument = (name, description2) => new Argument2(name, description2);
    exports.Command = Command2;
    exports.Option = Option2;
    exports.Argument = Argument2;
    exports.Help = Help2;
    exports.CommanderError = CommanderError2;
    exports.InvalidArgumentError = InvalidArgumentError2;
    exports.InvalidOptionArgumentError = InvalidArgumentError2;
  }
});

// node_modules/picocolors/picocolors.js
var require_picocolors = __commonJS({
  "node_modules/picocolors/picocolors.js"(exports, module) {
    var p = process || {};
    var argv2 = p.argv || [];
    var env2 = p.env || {};
    var isColorSupported = !(!!env2.NO_COLOR || argv2.includes("--no-color")) && (!!env2.FORCE_COLOR || argv2.includes("--color") || p.platform === "win32" || (p.stdout || {}).isTTY && env2.TERM !== "dumb" || !!env2.CI);
    var formatter = (open, close, replace = open) => (input) => {
      let string2 = "" + input, index = string2.indexOf(close, open.length);
      return ~index ? open + replaceClose(string2, close, replace, index) + close : open + string2 + close;
    };
    var replaceClose = (string2, close, replace, index) => {
      let result = "", cursor = 0;
      do {
        result += string2.substring(cursor, index) + replace;
        cursor = index + close.length;
        index = string2.indexOf(close, cursor);
      } while (~index);
      return result + string2.substring(cursor);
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

// src/model/clock.ts
var SYSTEM_CLOCK = {
  now: () => Date.now(),
  sleep: (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds))
};

// src/cli/main.ts
import { fileURLToPath } from "node:url";

// node_modules/commander/esm.mjs
var import_index = __toESM(require_commander(), 1);
var {
  program,
  createCommand,
  createArgument,
  createOption,
  CommanderError,
  InvalidArgumentError,
  InvalidOptionArgumentError,
  // deprecated old name
  Command,
  Argument,
  Option,
  Help
} = import_index.default;

// src/render/json.ts
function renderJson(report) {
  return `${inertJson(JSON.stringify(report, void 0, 2), /(?<=##)\[|[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g)}
`;
}
function inertJson(json, special) {
  return json.replace(special, unicodeEscape);
}

// src/render/blocks.ts
function paragraph(text2) {
  return { kind: "paragraph", text: text2 };
}
function quiet(text2) {
  return { kind: "paragraph", text: text2, quiet: true };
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

// src/render/replay.ts
var MOST_VALUES = 4;
var MOST_NUMBERS = 8;
function replayData({ pulls, skipped }) {
  return {
    pulls: pulls.map(({ number: number2, runId, passed, outliers, reasons }) => ({
      number: number2,
      runId,
      passed,
      outliers,
      reasons: reasons.map(plainText)
    })),
    skipped
  };
}
function replayOutline({ pulls, skipped }) {
  if (pulls.length + skipped.length === 0)
    return [paragraph(["The repository has no merged pull request to replay."])];
  const remarks2 = pulls.flatMap(
    ({ number: number2, reasons, notices }) => [...reasons, ...notices.map(fromMessage)].map((remark) => say`#${String(number2)}: ${remark}`)
  );
  const absences = [...groupBy(skipped, ({ why }) => why)].map(
    ([why, same2]) => say`${numbersOf(same2, Infinity)}: ${fromMessage(why)}`
  );
  return [
    ...table(["Pull", "Check", "Units", "Outliers", "Risks", "Title"], pulls.map(rowOf)),
    ...list(remarks2),
    ...fold(say`${strong("Not replayed")}`, list(absences), true),
    ...fold(say`${strong("How many each limit would turn red, by itself")}`, trials(pulls), true),
    ...totals(pulls, skipped.length)
  ];
}
function rowOf({ number: number2, passed, reasons, units, outliers, risks, title }) {
  const bySeverity = countBy(risks, (risk) => risk.severity);
  const counts = SEVERITIES.filter((severity) => bySeverity.has(severity)).map(
    (severity) => `${figure(bySeverity.get(severity) ?? 0)} ${severity}`
  );
  return [
    [`#${number2}`],
    [passed ? reasons.length ? "warned" : "passed" : strong("red")],
    say`${units}`,
    say`${outliers.length}`,
    [counts.join(", ") || "0"],
    [title]
  ];
}
function trials(pulls) {
  if (pulls.length === 0) return [];
  const redIf = (value, isRed) => {
    const red = pulls.filter(isRed).length;
    return say`${red || "none"} at ${code(value)}`;
  };
  const rows = MEASURED_LIMITS.map((limit2) => {
    const countOf = (pull) => pull.counts[limit2] ?? 0;
    const values = spread(unique([0, ...pulls.map(countOf)]).sort((a, b) => a - b));
    return [limit2, values.map((value) => redIf(String(value), (pull) => countOf(pull) > value))];
  });
  const byRisk = SEVERITIES.map(
    (severity, rank) => redIf(severity, ({ risks }) => risks.some((risk) => SEVERITIES.indexOf(risk.severity) <= rank))
  );
  const unreadable2 = pulls.filter(({ counts }) => counts["allow-unreadable"]);
  return [
    ...table(
      ["Limit", `Red, of ${figure(pulls.length)}`],
      [...rows, ["fail-on-risk", byRisk]].map(([limit2, cells]) => [
        [code(limit2)],
        joined(cells, ", ")
      ])
    ),
    ...unreadable2.length ? [paragraph(say`With any limit, an unreadable unit also fails ${numbersOf(unreadable2)}.`)] : []
  ];
}
function spread(values) {
  const step = (values.length - 1) / (MOST_VALUES - 1);
  return unique(Array.from({ length: MOST_VALUES }, (_, index) => values[Math.round(index * step)] ?? 0));
}
function totals(pulls, skipped) {
  if (pulls.length === 0) return [paragraph([strong("No pull request could be replayed.")])];
  const red = pulls.filter((pull) => !pull.passed).length;
  const warned = pulls.filter((pull) => pull.passed && pull.reasons.length).length;
  const sentences = [
    [strong(`${figure(red)} of ${counted(pulls.length, "pull request")} would have been red.`)],
    ...skipped ? [say`${skipped} more could not be replayed.`] : [],
    ...warned ? [say`${warned} passed only because ${code("warn-only")} is set.`] : [],
    ...pulls.some((pull) => pull.isGated) ? [] : [say`No limit is set: give some from the table above, as in ${code("--fail-on-risk high")}.`]
  ];
  const failed = pulls.filter((pull) => pull.hasFailure);
  const causes2 = sortedUnique(pulls.flatMap((pull) => pull.exceeded)).map((limit2) => ({
    name: limit2 === "allow-unreadable" ? "An unreadable unit" : code(limit2),
    some: pulls.filter(({ exceeded }) => exceeded.some((other) => other === limit2))
  })).concat(failed.length ? [{ name: "No plans to check", some: failed }] : []).sort((a, b) => b.some.length - a.some.length);
  return [
    paragraph(joined(sentences, " ")),
    ...list(causes2.map(({ name, some }) => say`${name}: ${some.length} (${numbersOf(some)})`))
  ];
}
function numbersOf(pulls, most = MOST_NUMBERS) {
  const numbers = pulls.map(({ number: number2 }) => `#${number2}`);
  return listed(numbers, most, (text2) => text2);
}

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// node_modules/string-width/index.js
var segmenter = new Intl.Segmenter();
var visibleCharacterRegex = new RegExp("[^\\p{Default_Ignorable_Code_Point}\\p{Control}\\p{Format}\\p{Nonspacing_Mark}\\p{Enclosing_Mark}\\p{Surrogate}]", "v");
var spacingMarkRegex = new RegExp("\\p{Spacing_Mark}", "v");
var rgiEmojiRegex = new RegExp("^\\p{RGI_Emoji}$", "v");
var unqualifiedKeycapRegex = /^[\d#*]\u20E3$/;
var extendedPictographicRegex = new RegExp("\\p{Extended_Pictographic}", "gu");
function isDoubleWidthNonRgiEmojiSequence(segment) {
  if (segment.length > 50) {
    return false;
  }
  if (unqualifiedKeycapRegex.test(segment)) {
    return true;
  }
  if (segment.includes("\u200D")) {
    const pictographics = segment.match(extendedPictographicRegex);
    return pictographics !== null && pictographics.length >= 2;
  }
  return false;
}
function baseVisible(segment) {
  const index = segment.search(visibleCharacterRegex);
  return index === -1 ? void 0 : segment.slice(index);
}
function isHangulLeadingJamo(codePoint) {
  return codePoint >= 4352 && codePoint <= 4447 || codePoint >= 43360 && codePoint <= 43388;
}
function isHangulVowelJamo(codePoint) {
  return codePoint >= 4448 && codePoint <= 4519 || codePoint >= 55216 && codePoint <= 55238;
}
function isHangulTrailingJamo(codePoint) {
  return codePoint >= 4520 && codePoint <= 4607 || codePoint >= 55243 && codePoint <= 55291;
}
function isHangulJamo(codePoint) {
  return isHangulLeadingJamo(codePoint) || isHangulVowelJamo(codePoint) || isHangulTrailingJamo(codePoint);
}
function hangulClusterWidth(visibleSegment, eastAsianWidthOptions) {
  const codePoints = [];
  for (const character of visibleSegment) {
    if (!visibleCharacterRegex.test(character)) {
      continue;
    }
    codePoints.push(character.codePointAt(0));
  }
  if (codePoints.length === 0) {
    return void 0;
  }
  let width = 0;
  for (let index = 0; index < codePoints.length; index++) {
    const codePoint = codePoints[index];
    if (!isHangulJamo(codePoint)) {
      if (width === 0) {
        return void 0;
      }
      for (let remaining = index; remaining < codePoints.length; remaining++) {
        width += eastAsianWidth(codePoints[remaining], eastAsianWidthOptions);
      }
      return width;
    }
    if (isHangulLeadingJamo(codePoint) && isHangulVowelJamo(codePoints[index + 1])) {
      width += 2;
      index += isHangulTrailingJamo(codePoints[index + 2]) ? 2 : 1;
      continue;
    }
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
  }
  return width;
}
function trailingWidth(visibleSegment, eastAsianWidthOptions) {
  let extra = 0;
  let first = true;
  for (const character of visibleSegment) {
    if (first) {
      first = false;
      continue;
    }
    if (spacingMarkRegex.test(character) || character >= "\uFF00" && character <= "\uFFEF") {
      extra += eastAsianWidth(character.codePointAt(0), eastAsianWidthOptions);
    }
  }
  return extra;
}
function stringWidth(input, options = {}) {
  if (typeof input !== "string" || input.length === 0) {
    return 0;
  }
  const {
    ambiguousIsNarrow = true,
    countAnsiEscapeCodes = false
  } = options;
  let string2 = input;
  if (!countAnsiEscapeCodes && (string2.includes("\x1B") || string2.includes("\x9B"))) {
    string2 = stripAnsi(string2);
  }
  if (string2.length === 0) {
    return 0;
  }
  if (/^[\u0020-\u007E]*$/.test(string2)) {
    return string2.length;
  }
  let width = 0;
  const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
  for (const { segment } of segmenter.segment(string2)) {
    const visibleSegment = baseVisible(segment);
    if (visibleSegment === void 0) {
      continue;
    }
    if (rgiEmojiRegex.test(segment) || isDoubleWidthNonRgiEmojiSequence(segment)) {
      width += 2;
      continue;
    }
    const hangulWidth = hangulClusterWidth(visibleSegment, eastAsianWidthOptions);
    if (hangulWidth !== void 0) {
      width += hangulWidth;
      continue;
    }
    const codePoint = visibleSegment.codePointAt(0);
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
    width += trailingWidth(visibleSegment, eastAsianWidthOptions);
  }
  return width;
}

// src/render/detail.ts
var EVERYTHING = {
  rows: Infinity,
  names: 8,
  diffs: Infinity,
  consensus: Infinity,
  plans: Infinity,
  lines: Infinity,
  notable: Infinity,
  ordinary: Infinity,
  text: 2e3,
  offer: Infinity,
  links: "all",
  exhaustive: true
};
var PAGE = { ...EVERYTHING, names: Infinity };
var READABLE = { ...EVERYTHING, names: 4, text: 300, exhaustive: false };
var SHEDDING = [
  { rows: 2e3, diffs: 500, consensus: 1e3, plans: 3e3, lines: 2e3, ordinary: 5e3 },
  { plans: 500 },
  { plans: 50 },
  { consensus: 100, plans: 1, lines: 400 },
  { consensus: 20, plans: 0, lines: 150 },
  { consensus: 0 },
  { rows: 400, diffs: 100, lines: 60, ordinary: 1e3, links: "notable" },
  { rows: 200, diffs: 25, lines: 30, ordinary: 300 },
  { rows: 100, diffs: 5, lines: 15 },
  { diffs: 0, ordinary: 0 },
  { rows: 40, offer: 0 },
  { links: "none" },
  { rows: 15, names: 2 },
  { rows: 5, notable: 1e3, text: 160 },
  { notable: 250 },
  { rows: 3, notable: 25, text: 80 },
  { rows: 1, names: 1, notable: 2, text: 30 }
];
function levelsFrom(most) {
  let level = most;
  return SHEDDING.flatMap((step, at) => {
    const next = { ...level, ...step, plans: Math.min(level.plans, step.plans ?? Infinity) };
    const shedsNothing = at > 0 && JSON.stringify(next) === JSON.stringify(level);
    level = next;
    return shedsNothing ? [] : next;
  });
}

// src/render/report-index.ts
var MANY_NAMES = 5;
var diffs = /* @__PURE__ */ new WeakMap();
var ReportIndex = class {
  constructor(report, detail) {
    this.report = report;
    this.detail = detail;
    this.byName = new Map(report.units.map((unit) => [unit.name, unit]));
    this.judged = new Set(report.families.flatMap((family) => family.judged ? family.units : []));
    this.edits = Edits.of(report.units);
    this.unreadable = report.units.filter((unit) => !isReadable(unit));
    this.seriousRisks = report.risks.filter((risk) => risk.severity !== "low");
    this.risky = new Set(this.seriousRisks.flatMap((risk) => risk.units));
  }
  report;
  detail;
  /** Units that were compared with enough peers for agreement to mean something. */
  judged;
  edits;
  unreadable;
  seriousRisks;
  /** The units that have a serious risk. */
  risky;
  byName;
  risksByUnit;
  oddResources;
  byGroup;
  /** Whether a finding is about the fact, or about its resource as a whole. */
  isOdd({ unit, change, isFlagged: isFlagged2 }) {
    this.oddResources ??= new Set(
      this.report.findings.flatMap(({ subjects }) => subjects).flatMap((subject) => subject.attribute === void 0 ? `${subject.unit}
${subject.address}` : [])
    );
    return isFlagged2 === true || this.oddResources.has(`${unit}
${change.address}`);
  }
  unitNamed(name) {
    return this.byName.get(name);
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
      this.report.units.filter(isReadable).flatMap(
        ({ name, changes }) => changes.filter((change) => !isLeftOut(change)).map((change) => ({ unit: name, change }))
      ),
      ({ change }) => change.group
    );
    return this.byGroup.get(group) ?? [];
  }
  risksIn(unit) {
    this.risksByUnit ??= groupBy(
      this.report.risks.flatMap((risk) => risk.subjects.map((subject) => ({ ...subject, risk }))),
      (subject) => subject.unit
    );
    return this.risksByUnit.get(unit) ?? [];
  }
  remembered(name, linesOf3) {
    const known = diffs.get(this.report) ?? /* @__PURE__ */ new Map();
    diffs.set(this.report, known);
    const key = `${name} ${String(this.detail.exhaustive)}`;
    const lines = known.get(key) ?? linesOf3();
    known.set(key, lines);
    return lines;
  }
  /** How many of a kind of line the first screen has room for. The page shows them all. */
  roomFor(most) {
    return this.detail.exhaustive ? Infinity : Math.min(most, this.detail.rows);
  }
  /** A longer list, for where the reader needs every unit's name. */
  manyUnits(names) {
    return this.units(names, this.detail.names * MANY_NAMES);
  }
  /** The first items in words, and how many are left out. */
  some(items, inWords3, most = this.detail.rows) {
    const shown = items.slice(0, most).map(inWords3);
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
  const figures = [
    ...KINDS.map((kind) => [counts[kind], kind]),
    [changes.filter((change) => change.action === "forget").length, "forget"],
    [changes.filter((change) => change.importing).length, "import"],
    [changes.filter((change) => change.movedFrom).length, "move"],
    [changes.filter((change) => change.action === "read").length, "read"],
    [invocations, "invoke"]
  ];
  const words = figures.filter(([count]) => count).map(([count, verb]) => `${figure(count)} to ${verb}`);
  return words.join(", ") || (status === "changes" ? `${counted(outputs.length, "output")} to change` : "no changes");
}

// src/render/sections/drift.ts
var FIRST_DRIFTS = 10;
var FIRST_VALUES = 3;
var LONGEST_VALUE = 100;
function driftLines(index, units, where) {
  const all = units.flatMap(
    (unit) => driftIn(unit).map((drift) => ({ ...drift, unit: unit.name, lines: linesOf(drift.diff) }))
  );
  const distinct = groupBy(
    all,
    ({ address, isGone, isUndone, lines }) => JSON.stringify([
      address,
      isGone,
      isUndone,
      lines.map((line) => [attributeName(line), line.before, line.after])
    ])
  );
  return index.some(
    [...distinct.values()].sort((a, b) => a.length - b.length),
    (alike) => {
      const [drift] = alike;
      const place = where ? say` in ${where(unique(alike.map(({ unit }) => unit)))}` : "";
      return say`${strong("Drift:")} ${code(drift.address)}${place}${inWords(index, drift, drift.lines)}`;
    },
    index.roomFor(FIRST_DRIFTS)
  );
}
function inWords(index, { isGone, isUndone }, lines) {
  if (isGone) return [` was deleted outside Terraform.${isUndone ? " The plan creates it again." : ""}`];
  if (lines.length === 0) return [" was changed outside Terraform."];
  const valueInWords = (line) => {
    const sides = [line.before ?? "null", line.after ?? "null"];
    const [old = "", next = old] = contrasted(
      sides,
      index.detail.exhaustive ? index.detail.text : LONGEST_VALUE
    );
    return say`${code(attributeName(line))} ${code(old)} → ${code(next)}`;
  };
  const values = index.some(lines, valueInWords, index.detail.exhaustive ? Infinity : FIRST_VALUES);
  return say` was changed outside Terraform: ${joined(values, ", ")}. The plan ${isUndone ? "undoes" : "does not undo"} it.`;
}

// src/render/sections/notes.ts
var FIRST_NOTES = 10;
function unitsBy(units, thingsOf) {
  const holders = /* @__PURE__ */ new Map();
  for (const unit of units) for (const thing of unique(thingsOf(unit))) append(holders, thing, unit.name);
  return [...holders].sort(([, a], [, b]) => b.length - a.length);
}
function checkLines(index, units, where) {
  const all = units.flatMap((unit) => (unit.failedChecks ?? []).map((check2) => ({ ...check2, unit: unit.name })));
  const distinct = groupBy(all, ({ name, message }) => JSON.stringify([name, message]));
  return index.some(
    [...distinct.values()].sort((a, b) => a.length - b.length),
    (alike) => {
      const [{ name, message }] = alike;
      const place = where ? say` in ${where(unique(alike.map(({ unit }) => unit)))}` : "";
      const why = message ? say`: ${code(message.replace(/\s+/g, " "))}` : "";
      return say`${strong("Failed check")}${name ? say` ${code(name)}` : ""}${place}${why}`;
    },
    index.roomFor(FIRST_NOTES)
  );
}
function caveats(index) {
  const { units } = index.report;
  const partial = unitsBy(units, (unit) => unit.partial);
  const noticed = units.filter((unit) => unit.notices.length);
  const noticeOf = ({ name, notices: [first = "", ...rest] }) => say`${index.unit(name)}: ${fromMessage(first)}${rest.length ? ` And ${counted(rest.length, "more notice")}.` : ""}`;
  return list([
    ...checkLines(index, units, (names) => index.units(names)),
    ...index.some(
      partial,
      ([why, names]) => say`${strong("Partial plan")} in ${index.units(names, index.detail.names * 3)}: ${why}`
    ),
    ...index.some(noticed, noticeOf, index.roomFor(FIRST_NOTES))
  ]);
}
function sideEffects(index) {
  const units = index.report.units.filter(isReadable);
  const where = (names) => names.length === units.length && names.length > 2 ? say`all ${names.length}` : index.units(names);
  const invoking = units.filter((unit) => unit.invocations).map((unit) => unit.name);
  return list([
    ...driftLines(index, units, where),
    ...units.flatMap(
      ({ name, readers = [] }) => readers.map(
        ({ unit, outputs, isUncertain }) => say`${index.unit(unit)} ${isUncertain ? "may read" : "reads"} ${listed(outputs)} of ${index.unit(name)}, and was planned with the old value`
      )
    ),
    ...index.edits.rows.some(
      ({ facts }) => facts.some(({ type, unit }) => type === OUTPUTS && !index.unitNamed(unit)?.readers)
    ) ? [["Which units read the changed outputs is not known: only plan JSON tells"]] : [],
    ...invoking.length ? [say`${strong("Actions invoked")} by ${index.units(invoking)}`] : []
  ]);
}
function totals2(index) {
  const { totals: counts, units } = index.report;
  if (!units.some((unit) => unit.status === "changes")) return [];
  const { idle } = index.edits;
  const inIdle = sum(idle, (environment) => environment.units.length);
  const unchanged = units.filter((unit) => unit.status === "no-changes").length - inIdle;
  const environments = say`${listed(
    idle.map(({ name = "" }) => name),
    Infinity
  )} (${counted(inIdle, "plan")})`;
  const parts = [
    fourFigures(counts),
    ...idle.length ? [say`${strong("No changes")} in ${environments}`] : [],
    ...unchanged ? [[`no changes in ${counted(unchanged, idle.length ? "more plan" : "plan")}`]] : []
  ];
  return [paragraph(joined(parts, " \xB7 "))];
}
function remarks(index) {
  const { notices, ignored } = index.report;
  const amounts = [
    ignored.changes && counted(ignored.changes, "change"),
    ignored.lines && counted(ignored.lines, "line")
  ].filter(Boolean);
  const ignoring = amounts.length ? [say`${code("ignore")} left ${amounts.join(" and ")} out of the comparison.`] : [];
  return [
    ...index.some(notices, fromMessage, index.roomFor(FIRST_NOTES)).map(paragraph),
    ...ignoring.map(quiet)
  ];
}

// src/render/sections/appendix.ts
var UNIT_CAUSES = {
  "unit-added": "added",
  "unit-changed": "edited",
  "unit-deleted": "deleted",
  "drift-detected": "for drift",
  "unit-drifted-and-changed": "edited after drift"
};
function errorBlocks({ detail }, unit) {
  const text2 = unit.errors.map(({ title, detail: more }) => `Error: ${title}${more && `
${more}`}`).join("\n\n");
  return text2 && detail.diffs ? [{ kind: "code", language: "text", text: text2 }] : [];
}
function errors(index) {
  const failed = index.unreadable.filter((unit) => unit.errors.length);
  const alike = [...groupBy(failed, (unit) => JSON.stringify(unit.errors)).values()].slice(
    0,
    index.detail.diffs
  );
  const blocks = alike.flatMap((same2) => [
    paragraph(index.units(same2.map((unit) => unit.name))),
    ...errorBlocks(index, same2[0])
  ]);
  return fold(say`Errors in ${counted(failed.length, "unit")}`, blocks);
}
function hasBlastRadius({ blastRadius }) {
  return Boolean(blastRadius?.destroyedOrReplaced) && (blastRadius?.inState ?? blastRadius?.dependents) !== void 0;
}
function blastRadiusInWords({ detail }, { blastRadius }) {
  const { inState, destroyedOrReplaced = 0, dependents } = blastRadius ?? {};
  const depending = dependents?.length ? say`${counted(dependents.length, "dependent")}: ${listed(dependents, detail.names)}` : ["no dependents"];
  return [
    ...inState === void 0 ? [] : [say`${inState} in the state`],
    say`${destroyedOrReplaced} destroyed or replaced`,
    ...dependents ? [depending] : []
  ];
}
function blastRadii(index) {
  const losing = index.report.units.filter(hasBlastRadius);
  const alike = [...groupBy(losing, (unit) => JSON.stringify(unit.blastRadius)).values()];
  const inWords3 = (same2) => say`${index.units(same2.map((unit) => unit.name))}: ${joined(blastRadiusInWords(index, same2[0]), "; ")}`;
  return fold(
    say`Blast radius of ${counted(losing.length, "unit")}`,
    list(index.some(alike, inWords3, Math.min(index.detail.rows, index.detail.diffs)))
  );
}
function warnings(index) {
  const { units } = index.report;
  const stacked = unitsBy(units, (unit) => unit.warnings);
  const inWords3 = ([title, names]) => say`${names.length}/${units.length} ${code(title)}${names.length < units.length ? say` in ${listed(names, index.detail.names)}` : ""}`;
  return fold([counted(stacked.length, "warning")], list(index.some(stacked, inWords3)));
}
function causes(index) {
  const { causes: all, units } = index.report;
  if (all.length === 0 || all[0]?.units.length === units.length) return [];
  const isEdit = ({ cause }) => cause === "unit-added" || cause === "unit-changed";
  const inWords3 = ({ cause, file, units: names }) => {
    const which = names.length <= 2 && file === void 0 ? say` (${listed(names)})` : "";
    return say`${names.length} ${UNIT_CAUSES[cause] ?? say`${cause === "account-added" ? "in the new account" : "by"} ${code(file ?? "")}`}${which}`;
  };
  const edits = joined(all.filter(isEdit).map(inWords3), " and ");
  const unknown = units.length - sum(all, (entry) => entry.units.length);
  const parts = [
    ...index.some(
      all.filter((entry) => !isEdit(entry)),
      inWords3,
      index.detail.names * 2
    ),
    ...edits.length ? [edits] : [],
    ...unknown ? [say`${unknown} for no changed file`] : []
  ];
  return fold(["Why they ran"], list(parts));
}
function allUnits(index) {
  const { detail, report, risky } = index;
  const concernOf = (unit) => !isReadable(unit) ? unit.status === "failed" ? "failed" : "could not be read" : unit.outlier ? "differ" : risky.has(unit.name) ? "have a risk" : void 0;
  const byConcern = groupBy(report.units, concernOf);
  const row = (title, units, most, isLinked) => {
    const names = units.map((unit) => unit.name);
    return [
      say`${units.length}`,
      [title],
      most < 1 ? [] : isLinked ? index.units(names, Math.floor(most)) : listed(names, Math.floor(most))
    ];
  };
  const notable = ["failed", "could not be read", "differ", "have a risk"].flatMap((title) => {
    const units = byConcern.get(title);
    return units ? [row(title, units, detail.notable, true)] : [];
  });
  const ordinary = [...groupBy(byConcern.get(void 0) ?? [], countsInWords)].sort(
    ([, a], [, b]) => b.length - a.length
  );
  const share = detail.ordinary / (byConcern.get(void 0)?.length ?? 1);
  const rest = index.rows(
    ordinary,
    "kind",
    ([title, units]) => row(title, units, Math.ceil(units.length * share), detail.links === "all")
  );
  return fold(
    report.units.length === 2 ? ["Both units"] : say`All ${report.units.length} units`,
    table(["Units", "Plan", "Names"], [...notable, ...rest])
  );
}

// src/render/sections/applies.ts
var STATES = {
  creating: "its creation did not finish",
  modifying: "its update did not finish",
  destroying: "its destruction did not finish",
  "not-created-again": "destroyed, and the new one is missing or unfinished",
  "old-not-destroyed": "created, and the old one not destroyed"
};
var PARTICULARS = /\((?:[^()]|\([^()]*\))*\)|"[^"]*"|Request ?ID: [^\s,]+|[\w./:-]*\d[\w./:-]{7,}/gi;
function appliesInWords(units) {
  if (!units.some((unit) => unit.apply)) return void 0;
  const [only, second] = units;
  if (only && !second) {
    if (only.applied?.unsavedState) return "the apply failed, and its state was not saved";
    if (only.apply === "complete")
      return `applied: ${doneInWords(only) || "no resources changed"}${only.applied?.failedActions ? ", but an action failed" : ""}`;
    return only.apply === "failed" ? "the apply failed" : "the apply did not finish";
  }
  const share = (words, counts) => {
    const count = units.filter(counts).length;
    return count ? [`${figure(count)} ${words}`] : [];
  };
  const applied = units.filter((unit) => unit.apply === "complete").length;
  return [
    `${figure(applied)} of ${figure(units.length)} applied`,
    ...share("failed", (unit) => unit.apply === "failed"),
    ...share("with state not saved", (unit) => Boolean(unit.applied?.unsavedState)),
    ...share(
      "with a failed action",
      (unit) => unit.apply === "complete" && Boolean(unit.applied?.failedActions)
    ),
    ...share("did not finish", (unit) => unit.apply === "incomplete"),
    ...share("not applied", (unit) => !unit.apply && unit.status === "changes"),
    ...share("with no changes", (unit) => !unit.apply && unit.status === "no-changes"),
    ...share("failed to plan", (unit) => !unit.apply && unit.status === "failed"),
    ...share("could not be read", (unit) => !unit.apply && !isReadable(unit) && unit.status !== "failed")
  ].join(", ");
}
function unsavedStates(index) {
  const unsaved = index.report.units.filter(({ applied }) => applied?.unsavedState);
  if (unsaved.length === 0) return [];
  const lines = [...groupBy(unsaved, ({ applied }) => applied?.unsavedState ?? "lost")].map(
    ([where, units]) => say`${strong("The state was not saved")}${inUnits(index, units)}. ${pushInWords(where, units)}`
  );
  const why = say`Until the state is recovered, start no run: it would create the same resources twice.`;
  return [{ kind: "alert", tone: "caution", lines: [...lines, why] }];
}
function applies(index) {
  const { units } = index.report;
  if (!units.some((unit) => unit.apply)) return [];
  const broken = units.filter(({ apply }) => apply === "failed" || apply === "incomplete");
  const left = units.filter((unit) => !unit.apply && unit.status === "changes");
  return [
    ...broken.length ? [warning(index, broken)] : [],
    ...failedActions(index),
    ...errors2(index, broken),
    ...halfDone(index, broken),
    ...left.length ? [paragraph(say`Planned, with no apply in the log: ${named(index, left)}.`)] : []
  ];
}
function applyErrors(index) {
  const shown = errorsAlike(index.report.units).slice(0, index.detail.rows);
  const blocks = shown.flatMap(
    ([first]) => first?.detail ? [
      paragraph([index.unit(first.name)]),
      { kind: "code", language: "text", text: `${first.title}
${first.detail}` }
    ] : []
  );
  return fold(say`Errors of the apply`, blocks);
}
function warning(index, broken) {
  const [only, second] = index.report.units;
  const failed = broken.filter(({ apply }) => apply === "failed");
  const cut = broken.filter(({ apply }) => apply === "incomplete");
  const lines = [];
  if (only && !second) {
    const ending = failed.length ? "The apply failed" : "The log ends before the apply does";
    const done = only.applied?.progressUnknown ? "" : ` Done by then: ${doneInWords(only) || "nothing"}.`;
    lines.push(say`${strong(ending)}.${done}`);
  } else {
    const applied = (some) => counted(some.length, "apply", "applies");
    if (failed.length) lines.push(say`${strong(`${applied(failed)} failed`)}: ${named(index, failed)}.`);
    if (cut.length) lines.push(say`${strong(`${applied(cut)} did not finish`)}: ${named(index, cut)}.`);
  }
  if (cut.length) lines.push(say`An apply that was killed may leave its state locked, or behind what exists.`);
  const silent = broken.filter(({ applied }) => applied?.progressUnknown);
  if (silent.length)
    lines.push(
      say`The log shows no progress${inUnits(index, silent)}, as with ${code("-concise")}, so any of the changes may have been made.`
    );
  const locked = broken.filter(({ applied }) => applied?.lockNotReleased);
  if (locked.length)
    lines.push(
      say`${strong("The state lock was not released")}${inUnits(index, locked)}. ${unlockInWords(locked)}`
    );
  if (recoveryOf(broken) === "repeat") lines.push(say`Plan again to see what is left to do.`);
  return { kind: "alert", tone: "caution", lines };
}
function failedActions(index) {
  const all = index.report.units.flatMap(
    ({ name, applied }) => applied?.failedActions?.map((action) => ({ name, ...action })) ?? []
  );
  const rows = index.rows([...groupBy(all, ({ address }) => address).values()], "action", (same2) => {
    const [{ address, message }] = same2;
    return [
      address ? [code(address)] : ["not named in the log"],
      message ? say`failed: ${code(message)}` : ["failed"],
      ...unitCell(index, same2)
    ];
  });
  const went = index.report.units.filter(
    ({ apply, applied }) => apply === "complete" && applied?.failedActions
  );
  const lines = [say`${strong("An action failed")}${inUnits(index, went)}, and the apply went on without it.`];
  return [
    ...went.length ? [{ kind: "alert", tone: "warning", lines }] : [],
    ...table(["Action", "Outcome", ...unitColumn(index)], rows)
  ];
}
function errorsAlike(units) {
  const all = units.flatMap(({ name, applied }) => applied?.errors.map((error) => ({ name, ...error })) ?? []);
  return [...groupBy(all, ({ title }) => title.replace(PARTICULARS, "")).values()].sort(
    (a, b) => b.length - a.length
  );
}
function errors2(index, broken) {
  const rows = index.rows(errorsAlike(broken), "error", (alike) => {
    const [first = "", ...others] = unique(alike.map(({ title }) => title));
    return [
      say`${code(first)}${others.length ? ` and ${figure(others.length)} like it` : ""}`,
      ...unitCell(index, alike)
    ];
  });
  return table(["Error", ...unitColumn(index)], rows);
}
function halfDone(index, broken) {
  const all = broken.flatMap(({ name, applied }) => applied?.halfDone.map((one) => ({ name, ...one })) ?? []);
  const isGone = ({ state }) => Number(state === "not-created-again");
  all.sort((a, b) => isGone(b) - isGone(a));
  const alike = [...groupBy(all, ({ address, state }) => `${state} ${address}`).values()];
  const rows = index.rows(alike, "resource", (same2) => {
    const [{ address, state }] = same2;
    return [[code(address)], [STATES[state]], ...unitCell(index, same2)];
  });
  return table(["Left half done", "How", ...unitColumn(index)], rows);
}
function unitColumn({ report }) {
  return report.units.length > 1 ? ["Units"] : [];
}
function unitCell(index, units) {
  return unitColumn(index).map(() => named(index, units));
}
function inUnits(index, units) {
  return index.report.units.length > 1 ? say` in ${named(index, units)}` : [];
}
function named(index, units) {
  return index.manyUnits(unique(units.map(({ name }) => name)));
}
function doneInWords({ applied }) {
  return ["added", "changed", "destroyed"].flatMap((key) => applied?.[key] ? `${figure(applied[key])} ${key}` : []).join(", ");
}

// src/render/sections/excused.ts
function excused(index) {
  const { excused: all = [] } = index.report;
  const inWords3 = ({ units, addresses, attribute }) => say`${index.units(units)}: ${attribute ? say`${code(attribute)} of ` : ""}${listed(addresses, 2)}`;
  const blocks = [...groupBy(all, ({ reason }) => reason)].flatMap(([reason, alike]) => [
    paragraph([reason]),
    ...list(index.some(alike, inWords3, Math.min(index.detail.rows, index.detail.diffs)))
  ]);
  return fold([`${counted(all.length, "difference")} let pass, and why`], blocks);
}
function askedFor(index) {
  const inWords3 = ({ units, addresses, attribute, source }) => {
    const change = index.unitNamed(units[0] ?? "")?.changes.find(({ address }) => address === addresses[0]);
    const line = change?.lines.find(({ path }) => path === attribute);
    const edit = line ? say`${code(`${line.path} = ${line.before ?? "null"} -> ${line.after ?? "null"}`)} in ` : "";
    return say`${index.units(units)}: ${edit}${listed(addresses, 2)}, as asked for in ${source ? placeOf(source) : ""}`;
  };
  return list(index.some(index.report.excused?.filter(({ source }) => source) ?? [], inWords3));
}

// src/render/notation/lines.ts
var SIGNS = { "+": "+", "-": "-", "~": "!", " ": " " };
var INDENT = "    ";
function indented(depth, glyph, text2, notes = []) {
  return `${INDENT.repeat(depth)}${glyph} ${text2}${notes.length ? `  # ${notes.join("; ")}` : ""}`;
}
function notesOf({ notes, isForcing }) {
  return isForcing ? ["forces replacement", ...notes] : notes;
}
function linesOfRows(rows, depth = 0, isInFlagged = false) {
  return rows.flatMap((row) => {
    const { glyph, text: text2, closing: closing2, children = [] } = row;
    const isFlagged2 = isInFlagged || row.node.outlier === true;
    return [
      { sign: SIGNS[glyph], text: indented(depth, glyph, text2, notesOf(row)), isFlagged: isFlagged2, hasSign: true },
      ...linesOfRows(children, depth + 1, isFlagged2),
      ...closing2 ? [{ sign: " ", text: indented(depth, " ", closing2), isFlagged: isFlagged2, hasSign: true }] : []
    ];
  });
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

// src/render/notation/slots.ts
function slotsOf(lists) {
  const head = { slot: [] };
  const byIdentity = /* @__PURE__ */ new Map();
  for (const list2 of lists) {
    const { unit, rows } = list2;
    let previous = head;
    for (const row of rows) {
      const identity = identityOf(row);
      const recurring = byIdentity.get(identity) ?? { links: [], list: list2, seen: 0 };
      if (recurring.links.length === 0) byIdentity.set(identity, recurring);
      if (recurring.list !== list2) {
        recurring.list = list2;
        recurring.seen = 0;
      }
      let link = recurring.links[recurring.seen++];
      if (!link) {
        link = previous.next = { slot: [], next: previous.next };
        recurring.links.push(link);
      }
      link.slot.push({ unit, row });
      previous = link;
    }
  }
  const slots = [];
  for (let link = head.next; link; link = link.next) slots.push(link.slot);
  return slots;
}
function identityOf({ node, text: text2, glyph, children }) {
  const kind = `${children ? "nested" : "leaf"} ${String(isChanged(node))}`;
  if (node.key !== void 0) return `${kind} key ${node.key}`;
  if (node.kind === "hidden") return "hidden";
  const isAligned = node.place !== void 0 && isChanged(node) && !text2.includes("jsonencode(");
  return isAligned ? `${kind} ${glyph} ${node.place ?? 0}` : `${kind} ${text2}`;
}

// src/render/notation/stacked.ts
var MOST_VALUES2 = 3;
var MOST_NAMES = 3;
var COLUMNS = 105;
function stackedLines(lists, stacking) {
  const changed = lists.map(({ unit, rows }) => ({ unit, rows: rows.filter(({ node }) => isChanged(node)) }));
  return new Printer(stacking, new Set(lists.map(({ unit }) => unit)).size).slots(slotsOf(changed), 0, lists.length, false).map((line) => ({ ...line, hasSign: true }));
}
function isFlagged({ node }) {
  return node.outlier === true;
}
function unitsOf2(held) {
  return sortedUnique(held.map(({ unit }) => unit));
}
function fewOf(names) {
  const rest = names.length - MOST_NAMES;
  return names.slice(0, MOST_NAMES).join(", ") + (rest > 0 ? ` and ${figure(rest)} more` : "");
}
var Printer = class {
  constructor(stacking, holders) {
    this.stacking = stacking;
    this.holders = holders;
    this.blank = " ".repeat(figure(stacking.total).length * 2 + 1);
  }
  stacking;
  holders;
  blank;
  /** `holders` is how many resources have the block that these slots are in. `isInOdd`: that block is flagged as a whole. */
  slots(slots, depth, holders, isInOdd) {
    return slots.flatMap((slot) => {
      const [{ row }] = slot;
      if (!isChanged(row.node)) return this.context(slot, depth, holders);
      return row.children ? this.nested(slot, depth, isInOdd) : this.leaves(slot, depth, isInOdd);
    });
  }
  context(slot, depth, holders) {
    if (slot.length * 2 <= holders) return [];
    const [{ row }] = slot;
    const shared = sharedPart(slot.map((held) => held.row.text));
    const text2 = row.children ? `${shared} \u2026 ${row.closing ?? ""}` : shared;
    return [{ sign: "#", text: `${this.blank} ${indented(depth, " ", text2)}` }];
  }
  nested(slot, depth, isInOdd) {
    const { row } = commonestFirst(slot)[0]?.[0];
    const isOdd = isInOdd || slot.every((held) => isFlagged(held.row));
    const sign = isOdd || this.stacking.isOdd ? SIGNS[row.glyph] : "#";
    const inner = slotsOf(slot.map(({ unit, row: { children } }) => ({ unit, rows: children ?? [] })));
    const notes = [...notesOf(row), ...isOdd && !isInOdd && this.holders > 1 ? [fewOf(unitsOf2(slot))] : []];
    return [
      {
        sign,
        text: `${this.blank} ${indented(depth, row.glyph, row.text, notes)}`,
        units: isOdd ? unitsOf2(slot) : void 0
      },
      ...this.slots(inner, depth + 1, slot.length, isOdd),
      { sign: "#", text: `${this.blank} ${indented(depth, " ", row.closing ?? "")}` }
    ];
  }
  leaves(slot, depth, isInOdd) {
    const byFlag = groupBy(slot, ({ row }) => isFlagged(row) && !isInOdd);
    const sides = [
      ...[...groupBy(byFlag.get(false) ?? [], ({ row }) => row.glyph).values()].map((held) => ({
        held,
        isOdd: false
      })),
      { held: byFlag.get(true) ?? [], isOdd: true }
    ];
    return sides.flatMap(({ held, isOdd }) => {
      const variants = commonestFirst(held);
      const isVaried = !isOdd && variants.length > MOST_VALUES2;
      return (isVaried ? [variants.flat()] : variants).flatMap((alike) => {
        const units = unitsOf2(alike);
        const [{ row }] = alike;
        const text2 = isVaried ? sharedPart(variants.map(([held2]) => held2?.row.text ?? "")) : row.text;
        const isRare = !isInOdd && units.length <= MOST_NAMES && units.length * 2 <= this.stacking.total;
        const note = isVaried ? counted(variants.length, "value") : (isOdd || isRare) && units.length < this.holders ? fewOf(units) : void 0;
        const sign = isOdd || isInOdd || this.stacking.isOdd ? SIGNS[row.glyph] : "#";
        const share = `${figure(units.length)}/${figure(this.stacking.total)}`.padStart(this.blank.length);
        const lineWith = (notes) => ({
          sign,
          text: `${share} ${indented(depth, row.glyph, text2, notes)}`,
          units
        });
        const line = lineWith([...notesOf(row), ...note ? [note] : []]);
        return isOdd && note && line.text.length > COLUMNS ? [
          lineWith(notesOf(row)),
          { sign, text: `${this.blank} ${indented(depth, " ", `# ${note}`)}`, units }
        ] : [line];
      });
    });
  }
};
function commonestFirst(held) {
  return [...groupBy(held, ({ row }) => row.glyph + row.text).values()].sort((a, b) => b.length - a.length);
}

// src/render/sections/group-diff.ts
var LONGEST_VALUE2 = 110;
function groupDiff(index, group) {
  const lines = index.remembered(group.key, () => {
    const byKind = groupBy(index.changesIn(group.key), ({ change }) => kindOf(change.action));
    const kinds = unique(group.actions.map(({ action }) => kindOf(action)));
    return [
      ...kinds.flatMap((kind) => sectionOf(index, group, kind, byKind.get(kind) ?? [])),
      ...absencesIn(index, group)
    ];
  });
  return within(lines, index.detail.lines);
}
function absencesIn({ report }, { key, flagged }) {
  const absences = flagged.length ? report.findings.filter(({ kind, groups }) => kind === "absence" && groups.includes(key)) : [];
  return absences.map(({ units, subjects }) => {
    const attributes = unique(subjects.flatMap(({ attribute }) => attribute ?? []));
    return {
      sign: "!",
      text: `not in ${fewOf(units)}: ${attributes.length ? fewOf(attributes) : "this change"}`,
      units
    };
  });
}
function verbIn(index, { key }, action) {
  if (action !== "no-op") return verbOf(action);
  const idle = index.changesIn(key).filter(({ change }) => change.action === action);
  return sortedUnique(idle.map(({ change }) => verbOfChange(change))).join(" or ");
}
function sectionOf(index, group, kind, changes) {
  const actions = group.actions.filter(({ action }) => kindOf(action) === kind);
  const holders = unique(actions.flatMap(({ units }) => units));
  const titles = actions.map(({ action, units }) => {
    const words = action === "no-op" ? verbIn(index, group, action) : actionInWords(action);
    const names = units.length <= MOST_NAMES && units.length < group.total ? `: ${units.join(", ")}` : "";
    return { sign: "@@", text: `${words}, ${counted(units.length, "unit")}${names}` };
  });
  const flagged = new Set(group.flagged);
  const isOddAction = holders.every((name) => flagged.has(name)) && (group.outlier || holders.length < group.units.length);
  const isOdd = isOddAction || !group.units.some((name) => index.judged.has(name));
  const { exhaustive, text: text2 } = index.detail;
  const lists = changes.map(({ unit, change }) => {
    const rows = rowsOf(change, exhaustive ? text2 : LONGEST_VALUE2);
    return { unit, rows: exhaustive || kind === "update" ? rows : withoutConsequences(rows) };
  });
  const total = group.outlier ? group.total : group.units.length;
  const remarks2 = remarksOn(changes, isOddAction ? group.key : void 0);
  return [...titles, ...remarks2, ...stackedLines(lists, { total, isOdd })];
}
function withoutConsequences(rows) {
  return rows.flatMap((row) => {
    const { node, isForcing, children } = row;
    if (isForcing || node.outlier) return row;
    if (node.kind === "unknown" || node.action === "delete" && /^(?:false|0)$/.test(node.before ?? ""))
      return [];
    if (!children) return row;
    const kept = withoutConsequences(children);
    return kept.some(({ glyph }) => glyph !== " ") ? { ...row, children: kept } : [];
  });
}
function remarksOn(all, key) {
  const changes = all.map(({ change }) => change);
  const origins = sortedUnique(changes.flatMap((change) => change.movedFrom ?? []));
  const remarks2 = [
    ...key && changes.some(({ address }) => address !== key) ? [fewOf(sortedUnique(changes.map(({ address }) => address)))] : [],
    ...origins.slice(0, 1).map(
      (origin) => `moved from ${origin}${origins.length > 1 ? ` and ${figure(origins.length - 1)} more` : ""}`
    ),
    ...changes.some((change) => change.importing) ? ["imported"] : [],
    ...unique(changes.flatMap((change) => change.reason ?? [])).slice(0, MOST_NAMES)
  ];
  return remarks2.length ? [{ sign: "#", text: remarks2.join("; ") }] : [];
}

// src/render/sections/groups.ts
function stack(index) {
  const { detail, report } = index;
  const [odd, usual] = [report.groups.filter(needsLook), report.groups.filter((group) => !needsLook(group))];
  const shown = [...odd.slice(0, detail.diffs), ...usual.slice(0, detail.consensus)];
  const rest = [...odd.slice(detail.diffs), ...usual.slice(detail.consensus)].map(({ key }) => key);
  const names = detail.ordinary ? say`: ${listed(rest, Math.min(detail.ordinary, detail.rows))}` : "";
  return fold(say`The stack: ${counted(report.groups.length, "resource")}`, [
    ...shown.flatMap(
      (group) => fold(groupTitle(index, group), [{ kind: "diff", lines: groupDiff(index, group) }])
    ),
    ...rest.length ? [
      paragraph(
        say`${counted(rest.length, shown.length ? "more resource" : "resource")}, without diffs${names}`
      )
    ] : []
  ]);
}
function needsLook({ outlier, flagged }) {
  return outlier || flagged.length > 0;
}
function groupTitle(index, group) {
  const { units, total, key, flagged } = group;
  const verbs = unique(group.actions.map(({ action }) => verbIn(index, group, action)));
  const state = flagged.length ? `; ${counted(flagged.length, "unit")} ${agreeing(flagged.length, "differ")}` : "";
  return say`${strong(`${figure(units.length)}/${figure(total)}`)} ${code(key)}: ${verbs.join(", ") || "no change"}${state}`;
}

// src/render/sections/headline.ts
function headline(index) {
  const { reviewed, units } = index.report;
  const count = reviewed?.differences.length;
  if (!count) return ofPlans(index) + (reviewed ? ", as reviewed" : "");
  const who = units.length > 1 ? `${figure(count)} of ${figure(units.length)} ` : "";
  return [`${who}not as reviewed`, risksInWords(index)].filter(Boolean).join(", ");
}
function ofPlans(index) {
  const { units } = index.report;
  const [only] = units;
  if (!only) return index.report.gate.reasons.length ? "no plan could be read" : "no plans ran";
  const risks = risksInWords(index);
  const applied = appliesInWords(units);
  if (units.length === 1) return [applied ?? onePlan(only), risks].filter(Boolean).join(", with ");
  const all = figure(units.length);
  const outliers = units.filter((unit) => unit.outlier).length;
  if (applied)
    return [applied, outliers && `${figure(outliers)} ${agreeing(outliers, "differ")}`, risks].filter(Boolean).join(", ");
  const unread = index.unreadable.length;
  const failed = units.filter(({ status }) => status === "failed").length;
  const drifted = units.filter(hasDrift).length;
  const isGrave = index.seriousRisks[0]?.severity === "high";
  const parts = [
    outliers && `${figure(outliers)} of ${all} ${agreeing(outliers, "differ")}`,
    failed && `${figure(failed)}${outliers ? "" : ` of ${all}`} failed`,
    unread > failed && `${figure(unread - failed)}${outliers || failed ? "" : ` of ${all}`} could not be read`,
    isGrave && (outliers || unread ? risks : `${risks} in ${riskyShare(index)}`),
    !outliers && !isGrave && unread < units.length && agreement(index),
    !isGrave && risks,
    drifted && `${figure(drifted)} drifted`
  ];
  return parts.filter(Boolean).join(", ");
}
function onePlan(unit) {
  if (!isReadable(unit)) return unit.status === "failed" ? "the plan failed" : "the plan could not be read";
  if (!countsAsChanged(unit)) {
    const idle = unit.status === "changes" ? `only ${leftOutIn([unit])} changes` : "no changes";
    if (hasDrift(unit)) return `${idle}, but drift`;
    if (unit.status === "changes") return idle;
  }
  const main2 = countsInWords({ ...unit, changes: [], invocations: 0 });
  return Object.values(unit.counts).some(Boolean) ? main2 : countsInWords(unit);
}
function leftOutIn(units) {
  const changes = units.flatMap((unit) => unit.changes);
  return [
    changes.some((change) => change.ignored) && "ignored",
    changes.some((change) => change.preexisting) && "already pending"
  ].filter(Boolean).join(" or ");
}
function risksInWords({ seriousRisks, report }) {
  const severity = seriousRisks[0]?.severity;
  const diagnosed = report.findings.filter(({ diagnosis }) => diagnosis);
  const accidentOf = (risk) => diagnosed.find(
    ({ units, addresses }) => units.join() === risk.units.join() && risk.addresses.every((address) => addresses.includes(address))
  ) ?? risk;
  const accidents = new Set(seriousRisks.filter((risk) => risk.severity === severity).map(accidentOf));
  return severity ? counted(accidents.size, `${severity} risk`) : "";
}
function riskyShare({ report, seriousRisks }) {
  const risky = new Set(seriousRisks.flatMap((risk) => risk.severity === "high" ? risk.units : []));
  const count = report.units.filter((unit) => risky.has(unit.name)).length;
  if (count === 0) return "the pull request";
  return count === report.units.length && count > 2 ? `all ${figure(count)}` : `${figure(count)} of ${figure(report.units.length)}`;
}
function agreement(index) {
  const { units, excused: excused2 = [] } = index.report;
  const read = units.length - index.unreadable.length;
  const changed = index.edits.changed.length;
  const everyone = read < units.length ? read === 1 ? "the other" : `the other ${figure(read)}` : read === 2 ? "both" : `all ${figure(read)}`;
  const unless = units.some((unit) => unit.status === "changes") ? ` but ${leftOutIn(units)} ones` : "";
  if (changed === 0)
    return `no changes${unless} in ${everyone.replace("both", "either").replace("all", "any of the")}`;
  const who = changed === read ? everyone : `${figure(changed)} of ${figure(read)}`;
  const change = `${who} ${agreeing(changed, "change")}`;
  const compared = index.judged.size;
  if (changed === 1 || index.report.families.length === 0) return change;
  if (!excused2.length && index.edits.areAlike)
    return changed === read ? `${who} agree` : `${change}, and agree`;
  if (compared === 0) return `${change}, too few to judge`;
  return compared < changed ? `${change}, none stands out, ${figure(changed - compared)} not compared` : `${change}, none stands out`;
}

// src/render/sections/other-runs.ts
var FIRST_PENDING = 3;
var HOURS_IN_A_DAY = 24;
function againstReview(index) {
  const { reviewed } = index.report;
  if (!reviewed) return [];
  const { differences, unplanned, unverified, earlier = [] } = reviewed;
  const alike = [...groupBy(differences, ({ now, then }) => `${plainText(now)}
${plainText(then)}`).values()];
  const rows = index.rows(alike, "difference", (same2) => [
    index.units(
      same2.map(({ unit }) => unit),
      index.detail.names * 2
    ),
    same2[0].now,
    same2[0].then
  ]);
  const whose = joined(
    [...earlier, reviewed].map(
      (run) => say`${sourceInWords(run)}${run.pullRequest ? `, of pull request ${run.pullRequest}` : ""}`
    ),
    " and "
  );
  return [
    paragraph(
      differences.length ? say`Against what was reviewed in ${whose}:` : say`Every unit plans what was reviewed in ${whose}, or nothing.`
    ),
    ...table(["Unit", "Only now", "Only in the review"], rows),
    ...list([
      ...unverified.length ? [say`${strong("Not verified:")} the hidden values in ${index.units(unverified)}`] : [],
      ...unplanned.length ? [say`${strong("Reviewed, but not planned now:")} ${listed(unplanned, index.detail.names * 3)}`] : []
    ])
  ];
}
function alreadyPending(index) {
  const { baseline } = index.report;
  if (!baseline) return [];
  const pending = pendingByAddress(index);
  const where = baseline.branch ? code(baseline.branch) : "the base branch";
  const source = say`${sourceInWords(baseline)}${baseline.hoursOld === void 0 ? "" : `, ${ageInWords(baseline.hoursOld)}`}`;
  if (pending.length === 0) return [paragraph(say`None of this is pending on ${where} already (${source}).`)];
  const told = index.some(
    pending,
    (entry) => pendingInWords(index, entry),
    Math.min(FIRST_PENDING, index.detail.rows)
  );
  return [
    paragraph(
      say`${strong("Already pending")} on ${where} (${source}), and applied with this: ${joined(told, "; ")}.`
    )
  ];
}
function furtherPending(index) {
  const pending = pendingByAddress(index);
  return pending.length > FIRST_PENDING ? fold(
    [
      `${counted(pending.length, "resource")} that ${agreeing(pending.length, "have")} changes pending already`
    ],
    list(index.some(pending, (entry) => pendingInWords(index, entry)))
  ) : [];
}
function pendingByAddress({ report }) {
  return report.baseline ? unitsBy(
    report.units,
    ({ changes }) => changes.flatMap(({ address, preexisting }) => preexisting ? address : [])
  ) : [];
}
function pendingInWords(index, [address, units]) {
  return say`${code(address)} in ${index.units(units, 2)}`;
}
function sourceInWords({ name, url }) {
  return [url ? { link: name, url } : code(name)];
}
function ageInWords(hours) {
  if (hours < 1) return "under an hour old";
  const days = Math.floor(hours / HOURS_IN_A_DAY);
  return `${days > 1 ? counted(days, "day") : counted(hours, "hour")} old`;
}

// src/render/sections/risks.ts
var FIRST_LOW_RISKS = 3;
var MOST_DESTROYS_APART = 3;
function riskList(index, risks) {
  const serious = withDestroysTogether(
    index,
    risks.filter((risk) => risk.severity !== "low")
  );
  const low = risks.filter((risk) => risk.severity === "low" && !isFolded(risk));
  const lowInWords = index.some(low, (risk) => inWords2(index, risk), index.roomFor(FIRST_LOW_RISKS));
  return [
    ...list(
      index.some(
        serious,
        (risk) => annotated(index, risk, say`${severityInWords(risk)}: ${inWords2(index, risk)}`)
      )
    ),
    ...low.length ? [quiet(say`Low risk: ${joined(lowInWords, " \xB7 ")}.`)] : []
  ];
}
function lesserRisks(index) {
  const folded = index.report.risks.filter(isFolded);
  const unchecked = folded.filter((risk) => risk.unchecked).length;
  const title = [
    folded.length > unchecked && counted(folded.length - unchecked, "low risk"),
    unchecked && `${counted(unchecked, "rule")} that could not be checked`
  ];
  return fold([title.filter(Boolean).join(", and ")], list(index.some(folded, (risk) => inWords2(index, risk))));
}
function isLifecycle({ rule }) {
  return rule === "destroy" || rule === "replace";
}
function severityInWords({ severity }) {
  return severity === "high" ? strong("High risk") : "Medium risk";
}
function annotated(index, { isNew, accepted, units }, text2) {
  const where = accepted && accepted.units.length < units.length ? say` in ${listed(accepted.units, index.detail.names)}` : "";
  return say`${isNew ? say`${strong("New:")} ` : ""}${text2}${accepted ? say` (${strong("accepted")}${where}: ${accepted.reason})` : ""}`;
}
function isFolded({ severity, unchecked, rule }) {
  return severity === "low" && (unchecked === true || rule === "tag-removed" || rule === "replace");
}
function inWords2(index, { units, detail: words }) {
  const all = index.report.units;
  const hasFailed = units.every((name) => index.unitNamed(name)?.status === "failed");
  const detail = hasFailed ? say`${words}, once the plan no longer fails` : words;
  if (all.length === 1 && units[0] === all[0]?.name) return detail;
  if (units.length <= index.detail.names) return say`${index.units(units)} ${detail}`;
  return units.length === all.length ? say`all ${figure(units.length)} plans ${detail}` : say`${counted(units.length, "plan")} (${index.units(units)}) ${detail}`;
}
function withDestroysTogether(index, risks) {
  const alike = groupBy(
    risks,
    (risk) => risk.rule === "destroy" && !risk.accepted ? [risk.severity, risk.isNew, ...risk.units].join("\n") : risk
  );
  return [...alike.values()].flatMap((same2) => {
    const [first] = same2;
    if (same2.length <= MOST_DESTROYS_APART) return same2;
    const addresses = unique(same2.flatMap((risk) => risk.addresses));
    const names = listed(addresses, first.severity === "high" ? index.detail.rows : index.detail.names * 3);
    const loss = same2.every(({ losesData }) => losesData) ? ", and their data is lost" : "";
    return {
      ...first,
      detail: say`${strong(agreeing(first.units.length, "destroy"))} ${counted(addresses.length, "resource")}${loss}: ${names}`
    };
  });
}

// src/render/sections/edit-fence.ts
var LONGEST_VALUE3 = 120;
var LONGEST_TITLE = 90;
var MOST_LINES = 12;
function editFence({ detail }, rows) {
  const lines = [...groupBy(rows, ({ title }) => title).values()].flatMap((alike) => {
    const [{ operation, verb, movedFrom, facts, names, isRemainder, isCounted, units }] = alike;
    const changes = unique(facts.map(({ change }) => change));
    const from = movedFrom ? `, from ${movedFrom}` : "";
    const sign = operation === "delete" || operation === "replace" ? "-" : operation === "create" ? "+" : "@@";
    const lead = `${verb} ${isRemainder ? "other " : ""}`;
    const addresses = unique(changes.map(({ address }) => address));
    const areInAllUnits = !isCounted && addresses.length * units.length === changes.length;
    const titles = names.join().length <= LONGEST_TITLE ? [names.join(", ")] : areInAllUnits ? addresses : names;
    return [
      ...titles.map((title) => ({ sign, text: lead + title + from })),
      ...alike.flatMap((row) => linesOf2(row, units.length > 1))
    ];
  });
  return lines.length ? [{ kind: "diff", lines: within(lines, Math.max(detail.lines, detail.rows)) }] : [];
}
function linesOf2({ attribute, facts }, isShared) {
  if (attribute === void 0) return [];
  return variantsOf(facts, 1).flatMap((variant) => {
    const notes = [
      facts.every(({ isForcing }) => isForcing) && "forces replacement",
      isShared && hasHidden(variant) && "hidden, so it may differ"
    ].filter(Boolean);
    const note = notes.length ? `  # ${notes.join("; ")}` : "";
    const between = facts.some(({ edit }) => edit?.isOfElements) ? ":" : " =";
    return stepLines(variant, LONGEST_VALUE3, MOST_LINES).map((line) => {
      const sign = line.startsWith("+ ") ? "+" : line.startsWith("- ") ? "-" : "!";
      return { sign, text: `    ${attribute}${between} ${sign === "!" ? line : line.slice(2)}${note}` };
    });
  });
}

// src/render/sections/edit-table.ts
var ABSENT = "\xB7";
var FLAG = "\u26A0\uFE0F ";
var INDENT2 = "\u2003";
var MOST_VARIANTS = 4;
var MOST_IN_CELL = 3;
var MOST_NAMED = 2;
var MOST_LINES2 = 4;
var LONGEST_VALUE4 = 60;
var LONGEST_ELEMENT = 240;
var ROOM_FOR_CELLS = 54;
function editTable(index, rows, prefix) {
  const { columns, isFew } = index.edits;
  const cells = new Cells(index, columns);
  const printed2 = [...groupBy(rows, ({ title }) => title).values()].flatMap((alike) => {
    const lines = alike.flatMap((row) => cells.linesOf(row));
    const together = [...groupBy(lines, (line) => line.units ? JSON.stringify(line.units) : line).values()];
    return together.map((same2, at) => {
      const labels = same2.filter(({ label }) => label.length).map(({ label }) => say`${INDENT2}${label}`);
      const title = at ? [] : [titleOf(alike[0], prefix)];
      const flagged = columns.map((_, column) => same2.map((line) => line.cells[column] ?? []));
      return [
        say`${joined([...title, ...labels], NEW_LINE)}${whoseOf(index, same2[0]?.units ?? [])}`,
        ...flagged.map((all) => all.find((cell) => JSON.stringify(cell).includes(FLAG)) ?? all[0] ?? [])
      ];
    });
  });
  const folder = isFew ? sharedFolder(columns.flatMap(({ units }) => units)) : "";
  const headOf = ({ name, units }) => isFew || units.length === 1 && name === void 0 ? [{ ...index.unit(units.join()), code: units.join().slice(folder.length) }] : say`${name ? code(name) : columns.length > 1 ? "other" : "Plans"} (${units.length})`;
  return table(
    [prefix ? say`Change, in ${code(prefix)}` : "Change", ...columns.map(headOf)],
    index.rows(printed2, "row", (row) => row)
  );
}
function titleOf({ operation, verb, movedFrom, facts, names, isGeneric, isRemainder }, prefix) {
  const resources = joined(
    names.map(
      (name) => isGeneric ? name : { code: name.startsWith(prefix) ? name.slice(prefix.length) : name, isStrong: true }
    ),
    ", "
  );
  const lead = operation === "update" && facts[0]?.edit ? [] : say`${operation === "delete" || operation === "replace" ? strong(verb) : verb} `;
  const from = movedFrom ? say` from ${code(movedFrom)}` : "";
  return say`${lead}${isRemainder ? "other " : ""}${resources}${from}`;
}
function whoseOf(index, units) {
  const { isFew, read } = index.edits;
  if (isFew || units.length === 0) return [];
  if (units.length <= MOST_NAMED) return say` in ${index.units(units)}`;
  const lastOf = (name) => name.slice(name.lastIndexOf("/") + 1);
  const [last = "", other] = unique(units.map(lastOf));
  const isService = !other && !environmentOf(last) && read.filter(({ name }) => lastOf(name) === last).length === units.length;
  return isService && units.length < read.length ? say` in ${code(`*/${last}`)}` : [];
}
var Cells = class {
  constructor(index, columns) {
    this.index = index;
    this.columns = columns;
    this.columnOf = new Map(columns.flatMap(({ units }, at) => units.map((unit) => [unit, at])));
    const { findings } = index.report;
    const absences = findings.filter(({ kind }) => kind === "absence").flatMap(
      ({ groups, subjects }) => groups.flatMap((group) => subjects.map((subject) => ({ ...subject, group })))
    );
    this.lacking = groupBy(absences, ({ group }) => group);
  }
  index;
  columns;
  columnOf;
  /** By group: what a unit is flagged for lacking. */
  lacking;
  linesOf(row) {
    const { attribute, facts } = row;
    if (attribute === void 0) return [this.counted([], row, facts)];
    const note = facts.every(({ isForcing }) => isForcing) ? " (forces replacement)" : "";
    const valuesOf = (variant, rivals = []) => stepLines(
      variant,
      variant.steps.some(({ before, after }) => before && after) ? LONGEST_VALUE4 : LONGEST_ELEMENT,
      MOST_LINES2,
      rivals
    );
    const { isFew } = this.index.edits;
    const variants = variantsBesideOutliers(facts, MOST_VARIANTS, isFew);
    const isVaried = variants.length > 1 || variants[0]?.isSummary && new Set(facts.map(({ edit }) => edit && outcomeOf(edit))).size > 1;
    if (isVaried && new Set(facts.map(textOf)).size <= this.columns.length * (MOST_IN_CELL + 1)) {
      const byColumn = groupBy(facts, ({ unit }) => this.columnOf.get(unit));
      const inCells = this.columns.map(
        (_, at) => byColumn.has(at) ? variantsBesideOutliers(byColumn.get(at) ?? [], MOST_IN_CELL, true) : []
      );
      const all = inCells.flat();
      const width = inCells.reduce(
        (total, cell) => total + Math.max(0, ...cell.flatMap((one) => valuesOf(one, all)).map(({ length }) => length)),
        0
      );
      if (width <= ROOM_FOR_CELLS && (inCells.length === 1 || inCells.some((cell) => cell.length === 1)) && all.every(({ isSummary, steps }) => !isSummary && (isFew || steps.length === 1))) {
        const cells = inCells.map((cell, at) => {
          const { length } = this.columns[at]?.units ?? [];
          const told = cell.map((variant) => {
            const count = cell.length > 1 && !isFew || variant.units.length < length ? ` \xD7${figure(variant.units.length)}` : "";
            return say`${this.oddAmong(variant.facts) ? FLAG : ""}${joined(valuesOf(variant, all).map(code), NEW_LINE)}${count}`;
          });
          return told.length ? joined(told, NEW_LINE) : [ABSENT];
        });
        return [{ label: say`${code(attribute)}${note}`, cells }];
      }
    }
    return variants.map((variant) => {
      const values = valuesOf(variant, variants).map(code);
      const [only, second] = values;
      const label = only && !second ? say`${code(attribute)} ${only}` : joined([code(attribute), ...values.map((value) => say`${INDENT2}${INDENT2}${value}`)], NEW_LINE);
      return this.counted(say`${label}${note}`, row, variant.facts);
    });
  }
  counted(label, row, facts) {
    const byColumn = groupBy(facts, ({ unit }) => this.columnOf.get(unit));
    const makers = new Set(row.units);
    const isUsual = makers.size * 2 > this.index.edits.changed.length || row.attribute === void 0;
    const path = row.facts[0]?.edit?.path ?? "";
    const missed = unique(row.facts.map(({ change }) => change.group ?? "")).flatMap((group) => this.lacking.get(group) ?? []).filter(({ unit, attribute = path }) => isUsual && !makers.has(unit) && attribute.startsWith(path));
    const cells = this.columns.map(({ units }, at) => {
      const inColumn = byColumn.get(at) ?? [];
      const count = unitsOf(inColumn).length;
      const missing = facts.length === row.facts.length ? unitsOf(missed).filter((unit) => this.columnOf.get(unit) === at).length : 0;
      const amount = count === 0 ? ABSENT : units.length === 1 ? "\u2713" : count === units.length ? "all" : figure(count);
      const odd = this.oddAmong(inColumn);
      if (missing) return [`${count ? amount : 0} (${FLAG}${figure(missing)} missing)`];
      return [odd === 0 ? amount : odd === count ? FLAG + amount : `${amount} (${FLAG}${figure(odd)})`];
    });
    return { label, cells, units: unitsOf(facts).sort() };
  }
  /** In how many units a finding is about these facts. */
  oddAmong(facts) {
    return unitsOf(facts.filter((fact) => fact.edit ? fact.isFlagged : this.index.isOdd(fact))).length;
  }
};

// src/render/sections/what-changes.ts
var FIRST_ROWS = 25;
var FOLDABLE = [
  {
    title: "Attributes of new resources",
    has: ({ operation, attribute }) => operation === "create" && attribute !== void 0
  },
  { title: "Tags", has: ({ facts }) => facts.every(({ isTag }) => isTag) },
  { title: "Moves and imports", has: ({ operation }) => operation === "move" || operation === "import" },
  { title: "New resources", has: ({ operation }) => operation === "create" }
];
var FOOTNOTES = {
  unknown: "values known only after apply",
  stamp: "new hashes and times",
  form: "changes of order or spacing"
};
function whatChanges(index) {
  const untold = index.edits.rows.filter(({ facts }) => !facts.every((fact) => index.isOdd(fact)));
  let rows = namedRows(untold, index.edits.isFew);
  const prefix = sharedModules(rows);
  const folded = [];
  for (const [at, { title, has }] of FOLDABLE.entries()) {
    const [kind, rest] = [rows.filter(has), rows.filter((row) => !has(row))];
    const isWorthIt = at === 0 || kind.length > 2 && rest.length > 0;
    if (rows.length <= Math.min(FIRST_ROWS, index.detail.rows) || !isWorthIt || kind.length === 0) continue;
    const units = unitsOf(kind.flatMap(({ facts }) => facts)).length;
    const types = unique(kind.flatMap(({ facts }) => facts.map(({ type }) => type)));
    const inside = printed(index, kind, prefix);
    const legend = legendFor(inside);
    folded.push(
      ...fold(
        say`${title}${units > 1 ? ` in ${figure(units)} plans` : ""}: ${listed(types, index.detail.names)}`,
        [...inside, ...legend.length ? [quiet(joined(legend, " "))] : []]
      )
    );
    rows = rest;
  }
  const blocks = printed(index, rows, prefix);
  const notes = [
    ...legendFor([blocks, index.report.findings.map(({ contrasts }) => contrasts)]),
    ...footnotes(index, blocks.length > 0 && untold.length < index.edits.rows.length)
  ];
  return [...blocks, ...notes.length ? [quiet(joined(notes, " "))] : [], ...folded];
}
function printed(index, rows, prefix) {
  const { isFew, changed } = index.edits;
  const isInAll = ({ units, facts }) => {
    if (!isFew || units.length < changed.length) return false;
    const [variant, second] = variantsOf(facts, changed.length, true);
    return changed.length === 1 || !second && !variant?.isSummary;
  };
  const [common, differing] = [rows.filter(isInAll), rows.filter((row) => !isInAll(row))];
  const who = say`${changed.length > 1 ? "In each of " : ""}${index.units(changed.map(({ name }) => name))}`;
  const title = common.length && index.report.units.length > 1 ? [paragraph(say`${who}:`)] : [];
  return [...editTable(index, differing, prefix), ...title, ...editFence(index, common)];
}
function legendFor(shown) {
  const text2 = JSON.stringify(shown);
  const meanings = [
    [`${ABSENT}"`, say`${ABSENT} means no such change.`],
    [" \xD7", say`A value without × holds for its whole column.`],
    [OWN_NAME, say`${OWN_NAME} is a part of each unit's or instance's own name.`],
    [ID, say`${ID} is an id that differs.`]
  ];
  return meanings.flatMap(([sign, meaning]) => text2.includes(sign) ? [meaning] : []);
}
function footnotes({ edits, detail }, hasOddRows) {
  const isTold = new Set(edits.rows.flatMap(({ facts }) => facts.map(({ change }) => change)));
  const told = edits.noise.filter(({ operation }) => operation === "update");
  const nameOf = ({ edit, type, change, noise }) => {
    const path = edit?.path ?? "";
    const attribute = noise === "stamp" ? path : path.split(".")[0] ?? "";
    return type === OUTPUTS ? `output.${attribute}` : isTold.has(change) ? attribute : `${type}.${attribute}`;
  };
  const byKind = groupBy(told, ({ noise }) => noise);
  const notes = Object.entries(FOOTNOTES).flatMap(([noise, words]) => {
    const facts = (byKind.get(noise) ?? []).toSorted(
      (a, b) => Number(isTold.has(a.change)) - Number(isTold.has(b.change))
    );
    return facts.length ? [say`${words} (${listed(unique(facts.map(nameOf)), detail.names)})`] : [];
  });
  if (hasOddRows) notes.unshift(["what only the plans marked \u26A0\uFE0F above do"]);
  const reads = edits.noise.filter(({ operation }) => operation === "read").length;
  if (reads) notes.push([`${counted(reads, "data source")} read during apply`]);
  return notes.length ? [say`Not shown: ${joined(notes, "; ")}.`] : [];
}

// src/render/sections/plan.ts
var LONGEST_WHOLE = 40;
function plan(index, unit) {
  return [...aboutPlan(index, unit), ...diffBlock(index, unit)];
}
function onlyPlan(index, unit) {
  const whole = diffBlock(index, unit);
  const isShort = index.detail.lines > LONGEST_WHOLE && planDiff(index, unit).length <= LONGEST_WHOLE;
  if (!isReadable(unit)) return fold(["The changes, as far as they were read"], whole, isShort);
  if (!isShort) return [...whatChanges(index), ...fold(["The whole plan"], whole)];
  return index.report.units.length > 1 ? [paragraph(say`${index.unit(unit.name)}:`), ...whole] : whole;
}
function introduction(index, unit) {
  const { name, tool, status, counts, summary } = unit;
  const figures = status === "changes" ? say` · ${fourFigures(counts)}` : "";
  const why = counts.replace && isReadable(unit) ? " Terraform counts a replacement as both an add and a destroy." : "";
  return [
    ...trouble(unit, true),
    paragraph(
      say`${index.unit(name)}${tool?.match(/\d/) ? say`, planned with ${code(tool)}` : ""}${figures}`
    ),
    ...summary === void 0 ? [] : [quiet(say`${code(summary)}${why}`)],
    ...errorBlocks(index, unit)
  ];
}
function aboutPlan(index, unit) {
  return [...trouble(unit, false), ...remarksOn2(index, unit), ...errorBlocks(index, unit)];
}
function trouble({ status, problem }, isAlone) {
  if (problem === void 0) return [];
  const text2 = say`${strong(status === "failed" ? "This plan failed." : `This plan is ${status}.`)} ${fromMessage(problem)}`;
  return [isAlone ? { kind: "alert", tone: "warning", lines: [text2] } : paragraph(text2)];
}
function remarksOn2(index, unit) {
  const { rows } = index.detail;
  const named2 = (title, names) => names.length ? [say`${strong(`${title}:`)} ${listed(names, rows)}`] : [];
  return list([
    ...checkLines(index, [unit]),
    ...unit.partial.map((why) => say`${strong("Partial plan:")} ${why}`),
    ...index.some(unit.notices, fromMessage),
    ...hasBlastRadius(unit) ? [say`${strong("Blast radius:")} ${joined(blastRadiusInWords(index, unit), "; ")}`] : [],
    ...driftLines(index, [unit]),
    ...unit.invocations ? [say`${strong("Invokes")} ${counted(unit.invocations, "action")}`] : [],
    ...named2("Warnings", unit.warnings)
  ]);
}
function ranked(index, { name, changes }) {
  const losses = index.risksIn(name).filter(({ risk }) => isLifecycle(risk));
  const severities = new Map(losses.toReversed().map(({ risk, address }) => [address, risk.severity]));
  const rankOf = ({ address }) => SEVERITIES.indexOf(severities.get(address) ?? "low");
  return changes.toSorted((a, b) => rankOf(a) - rankOf(b) || worstFirst(a, b));
}
function planDiff(index, unit) {
  const { lines, text: text2 } = index.detail;
  const all = ranked(index, unit).slice(0, lines).flatMap((change) => {
    const { address, action, movedFrom, importing, deposed, reason } = change;
    const remarks2 = [
      action !== "no-op" && actionInWords(action),
      deposed && "deposed",
      movedFrom && `moved from ${movedFrom}`,
      importing && "imported",
      reason,
      change.preexisting && (change.preexisting === "whole" ? "already pending" : "in part already pending")
    ];
    return [
      { sign: "@@", text: `${address}: ${remarks2.filter(Boolean).join("; ")}` },
      ...linesOfRows(rowsOf(change, text2))
    ];
  });
  const outputs = outputsOf(unit).flatMap((change) => [
    { sign: "@@", text: OUTPUTS },
    ...linesOfRows(rowsOf(change, text2))
  ]);
  return within([...all, ...outputs], lines);
}
function diffBlock(index, unit) {
  const lines = index.detail.diffs ? planDiff(index, unit) : [];
  return lines.length ? [{ kind: "diff", lines }] : [];
}

// src/render/sections/to-check.ts
var FIRST_ENTRIES = 12;
var OPEN_FIXES = 3;
var LONGEST_OPEN_FIX = 14;
function toCheck(index) {
  const entries = entriesOf(index);
  const first = entries.slice(0, index.roomFor(FIRST_ENTRIES));
  const told = new Set(first.flatMap(({ risks }) => risks));
  const faults = index.report.edits?.filter(({ diagnosis }) => diagnosis) ?? [];
  return [
    ...faults.flatMap(({ units, detail, diagnosis }) => [
      paragraph(say`${strong(counted(units.length, "plan"))} ${detail}.`),
      ...fix(index, units, diagnosis, true)
    ]),
    ...first.flatMap((entry, at) => entryBlocks(index, entry, at)),
    ...entries.length > first.length ? [
      paragraph(
        say`Also differing, and folded below: ${index.manyUnits(unique(entries.slice(first.length).flatMap(({ units }) => units)))}.`
      )
    ] : [],
    ...riskList(
      index,
      index.report.risks.filter((risk) => !told.has(risk))
    )
  ];
}
function moreToCheck(index) {
  const first = index.roomFor(FIRST_ENTRIES);
  const rest = entriesOf(index).slice(first);
  const shown = rest.slice(0, index.detail.rows);
  return fold(
    [
      `${counted(rest.length, "more", "more")} to check${shown.length < rest.length ? `, of which the first ${shown.length}` : ""}`
    ],
    shown.flatMap((entry, at) => entryBlocks(index, entry, first + at))
  );
}
function contrastBlocks(findings, most = Infinity) {
  const contrasts = findings.flatMap((finding) => finding.contrasts ?? []);
  const lines = contrastLines(contrasts.slice(0, most), findings[0]?.units.length ?? 1);
  if (contrasts.length > most)
    lines.push({ sign: "#", text: `and ${counted(contrasts.length - most, "more difference")}` });
  return [
    ...list(findings.filter((finding) => !finding.contrasts).map(({ detail }) => detail)),
    ...contrasts.length ? [{ kind: "diff", lines }] : []
  ];
}
function entriesOf({ report, seriousRisks }) {
  const risksByUnits = groupBy(seriousRisks, ({ units }) => units.join("\n"));
  const isGrave = ({ risks }) => Number(risks.some(({ severity }) => severity === "high"));
  const entries = Array.from(
    groupBy(report.findings, ({ units }) => units.join("\n")),
    ([key, findings]) => {
      const addresses = new Set(findings.flatMap((finding) => finding.addresses));
      const risks = (risksByUnits.get(key) ?? []).filter(
        (risk) => risk.addresses.every((address) => addresses.has(address))
      );
      return { units: findings[0]?.units ?? [], findings, risks };
    }
  );
  return entries.sort((a, b) => isGrave(b) - isGrave(a));
}
function entryBlocks(index, { units, findings, risks }, at) {
  const { detail } = index;
  const isEdited = units.every((name2) => editsUnit(index.unitNamed(name2)?.cause));
  const isIdle = units.every((name2) => index.unitNamed(name2)?.status === "no-changes");
  const twins = unique(
    findings.flatMap(({ contrasts = [] }) => contrasts.flatMap(({ sameIn = [] }) => sameIn))
  );
  const notes = [
    ...isIdle ? [[strong("No changes")]] : [],
    ...findings.flatMap(
      ({ diagnosis, source, sourceUrl, contrasts }) => contrasts ? [diagnosis?.note ?? [], source ? say`See ${placeOf({ ...source, url: sourceUrl })}` : []] : []
    ),
    twins.length ? say`Same value in ${index.units(twins)}, where most plans have one of their own` : [],
    ...riskNotes(
      index,
      risks,
      findings.some(({ accepted }) => accepted)
    )
  ].filter((note) => note.length);
  const marks = {
    units,
    isNew: [...findings, ...risks].find(({ isNew }) => isNew)?.isNew,
    accepted: findings.find(({ accepted }) => accepted)?.accepted
  };
  const name = annotated(
    index,
    marks,
    say`${index.units(units, detail.names * 2)}${isEdited ? " (edited)" : ""}`
  );
  const title = say`⚠️ ${name}${notes.length ? say`: ${joined(notes, ". ")}.` : ""}`;
  if (at >= detail.diffs) return list(index.some(findings, (finding) => say`${title} It ${finding.detail}.`, 1));
  return [
    paragraph(title),
    ...contrastBlocks(findings, index.roomFor(findings.every(isSaidInFull) ? 2 : MOST_CONTRASTS)),
    ...findings.flatMap(({ diagnosis }) => fix(index, units, diagnosis, at < OPEN_FIXES))
  ];
}
function isSaidInFull({ diagnosis }) {
  return ["missing-move", "index-shift", "empty-state"].includes(diagnosis?.kind ?? "");
}
function riskNotes(index, risks, isAccepted) {
  const isLoss = (risk) => isLifecycle(risk) || risk.subjects.every(({ action }) => action === "delete");
  const losses = risks.filter((risk) => isLoss(risk) && (isAccepted || !risk.accepted));
  const naming = (words, isMeant) => {
    const addresses = unique(losses.filter(isMeant).flatMap((risk) => risk.addresses));
    return addresses.length ? [say`${words} ${listed(addresses, index.detail.names * 2)}`] : [];
  };
  const grave = [
    ...naming("data is lost with", ({ losesData }) => losesData),
    ...naming("a secret that cannot be had again is lost with", ({ losesKey }) => losesKey)
  ];
  const lost = grave.length ? grave : naming("it takes away", ({ severity }) => severity === "high");
  const [worst] = losses;
  return [
    ...worst ? [say`${severityInWords(worst)}${lost.length ? say`: ${joined(lost, "; ")}` : ""}`] : [],
    ...index.some(
      risks.filter((risk) => !losses.includes(risk)),
      (risk) => annotated(index, risk, say`${severityInWords(risk)}: ${risk.detail}`)
    )
  ];
}
function contrastLines(contrasts, units) {
  const sidesOf = ({ lines, others, among }) => [
    { who: units > 1 ? `these ${units}` : "this plan", lines },
    ...others.map((other) => ({ who: othersInWords(other, among), lines: other.lines }))
  ];
  return [...groupBy(contrasts, ({ resources }) => fewOf(resources))].flatMap(
    ([title, alike]) => {
      const width = Math.max(...alike.flatMap(sidesOf).map(({ who }) => who.length));
      return [
        { sign: "@@", text: title },
        ...alike.flatMap(
          (contrast) => sidesOf(contrast).flatMap(
            ({ who, lines }, side) => lines.map((line, at) => ({
              sign: side ? " " : "!",
              text: `${(at ? "" : who).padEnd(width)}  ${line}`
            }))
          )
        )
      ];
    }
  );
}
function fix({ detail }, units, diagnosis, mayOpen) {
  if (!diagnosis?.fix || detail.diffs === 0) return [];
  const { kind, fix: text2 } = diagnosis;
  const title = say`${kind === "index-shift" ? "To fix it, replace the crossed blocks in" : "To fix it, add this to"} ${listed(units)}`;
  const blocks = text2.length > detail.offer ? [paragraph(say`It is in the JSON report, as ${code("diagnosis.fix")}.`)] : [{ kind: "code", language: "hcl", text: text2 }];
  return mayOpen && text2.split("\n").length <= LONGEST_OPEN_FIX ? [paragraph(say`${title}:`), ...blocks] : fold(title, blocks);
}

// src/render/sections/unreadable.ts
function unreadable(index) {
  const units = index.unreadable;
  if (units.length === 0) return [];
  const alike = [...groupBy(units, ({ status, problem }) => `${status} ${problem ?? ""}`).values()];
  const rows = index.rows(alike, "reason", (same2) => {
    const [{ status, problem = "" }] = same2;
    const names = same2.map((unit) => unit.name);
    return [index.manyUnits(names), say`${strong(status)}: ${fromMessage(problem)}`];
  });
  const failed = units.filter(({ status }) => status === "failed").length;
  const what = [
    failed && `${counted(failed, "plan")} failed`,
    units.length > failed && `${counted(units.length - failed, "plan")} could not be read`
  ];
  const warning2 = say`${strong(what.filter(Boolean).join(", and "))}. ${units.length === 1 ? "It is" : "They are"} in neither the comparison nor the totals.`;
  return [{ kind: "alert", tone: "warning", lines: [warning2] }, ...table(["Unit", "Why"], rows)];
}

// src/render/sections/verdict.ts
function verdict(index) {
  return [...gate(index), ...sinceLast(index)];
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
function sinceLast(index) {
  const { sinceLast: { added = 0, gone = 0, changedPlans } = {}, units } = index.report;
  const news = [
    added && counted(added, "new finding or risk", "new findings or risks"),
    gone && `${added ? gone : counted(gone, "finding or risk", "findings or risks")} gone`
  ].filter(Boolean);
  const sentences = [
    ...news.length ? [[news.join(", ")]] : [],
    ...changedPlans ? [plansInWords(index, changedPlans, units.length - changedPlans.length)] : []
  ];
  return sentences.length ? [paragraph(say`Since the last report: ${joined(sentences, "; ")}.`)] : [];
}
function plansInWords(index, changed, same2) {
  if (changed.length === 0) return ["no plan has changed"];
  const names = index.manyUnits(changed);
  return say`the plan${changed.length > 1 ? "s" : ""} of ${names} changed${same2 ? `, and ${counted(same2, "other")} did not` : ""}`;
}
function acceptOffer({ report, detail }) {
  const text2 = report.gate.acceptYaml;
  if (!text2) return [];
  if (text2.length > detail.offer)
    return [
      paragraph(
        say`Intended? The ${code("accept")} entries to paste are too long for this place. They are in the job summary if they fit, and in the JSON report as ${code("gate.acceptYaml")}.`
      )
    ];
  return fold(
    say`Intended? Add this to the ${code("config")}. It counts only once it is on the base branch`,
    [{ kind: "code", language: "yaml", text: text2 }]
  );
}

// src/render/sections/whole-plans.ts
function wholePlans(index) {
  const { plans, diffs: diffs2 } = index.detail;
  const { changed, isFew } = index.edits;
  if (isFew) return changed.slice(0, changed.length > 1 ? diffs2 : 0).flatMap((unit) => planFold(index, unit));
  if (plans === 1) {
    const usual = changed.filter(({ outlier }) => !outlier);
    const [typical] = maxBy(groupBy(usual, countsInWords).values(), (alike) => alike.length) ?? [];
    return typical ? fold(say`A typical plan: ${index.unit(typical.name)}`, plan(index, typical)) : [];
  }
  const shown = changed.toSorted((a, b) => Number(b.outlier) - Number(a.outlier)).slice(0, plans);
  return fold(
    [shown.length < changed.length ? `${shown.length} of the plans` : "Every plan"],
    shown.flatMap((unit) => planFold(index, unit))
  );
}
function planFold(index, unit) {
  const edited = editsUnit(unit.cause) ? " (edited)" : "";
  return fold(say`${index.unit(unit.name)}${edited}: ${countsInWords(unit)}`, plan(index, unit));
}

// src/render/outline.ts
function outline(report, detail) {
  const index = new ReportIndex(report, detail);
  if (report.units.length <= 1)
    return [
      ...firstScreen(index),
      ...applyErrors(index),
      ...lesserRisks(index),
      ...acceptOffer(index),
      ...causes(index)
    ];
  return [
    ...firstScreen(index),
    ...further(index),
    ...index.edits.isFew ? [] : stack(index),
    ...wholePlans(index),
    ...appendix(index),
    ...allUnits(index)
  ];
}
function firstScreen(index) {
  const [only, second] = index.report.units;
  const opening = [
    { kind: "heading", text: say`${index.report.header}: ${headline(index)}` },
    ...unsavedStates(index),
    ...verdict(index),
    ...againstReview(index),
    ...applies(index)
  ];
  if (only && !second)
    return [
      ...opening,
      ...introduction(index, only),
      ...toCheck(index),
      ...remarksOn2(index, only),
      ...alreadyPending(index),
      ...remarks(index),
      ...onlyPlan(index, only)
    ];
  const [changed, secondChanged] = index.edits.changed;
  return [
    ...opening,
    ...unreadable(index),
    ...totals2(index),
    ...toCheck(index),
    ...askedFor(index),
    ...caveats(index),
    ...alreadyPending(index),
    ...remarks(index),
    ...changed && !secondChanged ? onlyPlan(index, changed) : whatChanges(index),
    ...sideEffects(index)
  ];
}
function further(index) {
  return [...moreToCheck(index), ...excused(index), ...lesserRisks(index), ...furtherPending(index)];
}
function appendix(index) {
  return [
    ...applyErrors(index),
    ...errors(index),
    ...blastRadii(index),
    ...acceptOffer(index),
    ...warnings(index),
    ...causes(index)
  ];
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

// src/render/terminal.ts
var same = (text2) => text2;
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
  " ": "gray",
  "#": "gray",
  "@@": "magenta"
};
var NARROWEST_COLUMN = 8;
var GAP = "  ";
function renderText(report, { colours, fit, ...origin } = {}) {
  const blocks = [...outline(report, { ...READABLE, plans: 0 }), ...closing(report, origin)];
  return renderBlocks(blocks, { colours, fit });
}
function renderBlocks(blocks, { colours = PLAIN, fit }) {
  return withoutCommands(`${new Printer2(colours, fit).blocks(blocks, "").join("\n\n")}
`);
}
var Printer2 = class _Printer {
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
  diffLine(line, indent) {
    const text2 = this.colours[SIGN_COLOURS[line.sign]](printableDiffLine(line, READABLE.text));
    return this.wrapped(text2, indent, `${indent}    `);
  }
  table(head, rows, indent) {
    const all = [head, ...rows];
    const room = (this.fit?.width ?? Infinity) - indent.length - GAP.length * (head.length - 1);
    const natural = head.map(
      (_, column) => all.flatMap((row) => this.phrase(row[column] ?? [], PLAIN).split("\n")).reduce((most, line) => Math.max(most, stringWidth(line)), 0)
    );
    const widths = fitted(natural, room);
    const printRow = (row, index) => {
      const cells = row.map((cell, column) => {
        const text2 = index ? this.phrase(cell) : this.colours.gray(this.phrase(cell, PLAIN));
        return (this.fit?.wrap(text2, widths[column] ?? 0) ?? text2).split("\n");
      });
      const height = Math.max(...cells.map((lines) => lines.length));
      const lineAt = (at) => cells.map(
        (lines, column) => column < row.length - 1 ? padded(lines[at] ?? "", widths[column] ?? 0) : lines[at] ?? ""
      ).join(GAP);
      return Array.from({ length: height }, (_, at) => (indent + lineAt(at)).trimEnd()).join("\n");
    };
    return all.map(printRow).join("\n");
  }
  phrase(phrase, colours = this.colours) {
    const piece = (part) => {
      if (typeof part === "string") return printable(part);
      if ("newLine" in part) return "\n";
      if ("strong" in part) return colours.bold(printable(part.strong));
      return "code" in part ? colours[part.isStrong ? "bold" : "cyan"](printable(shortened(part.code, READABLE.text))) : `${part.link} ${printable(part.url)}`;
    };
    return phrase.map(piece).join("").replaceAll("##[", "## [");
  }
  wrapped(text2, first, rest = first, taken = rest.length) {
    const lines = this.fit?.wrap(text2, Math.max(NARROWEST_COLUMN, this.fit.width - taken)) ?? text2;
    return first + lines.replaceAll("\n", `
${rest}`);
  }
};
function padded(text2, width) {
  return text2 + " ".repeat(Math.max(0, width - stringWidth(text2)));
}
function fitted(widths, room) {
  let widest = Math.max(...widths);
  while (widest > NARROWEST_COLUMN && sum(widths, (width) => Math.min(width, widest)) > room) widest--;
  return widths.map((width) => Math.min(width, widest));
}

// src/cli/output.ts
var import_picocolors = __toESM(require_picocolors(), 1);
import { readFileSync, writeFileSync } from "node:fs";

// node_modules/wrap-ansi/node_modules/ansi-styles/index.js
var ANSI_BACKGROUND_OFFSET = 10;
var wrapAnsi16 = (offset = 0) => (code2) => `\x1B[${code2 + offset}m`;
var wrapAnsi256 = (offset = 0) => (code2) => `\x1B[${38 + offset};5;${code2}m`;
var wrapAnsi16m = (offset = 0) => (red, green, blue) => `\x1B[${38 + offset};2;${red};${green};${blue}m`;
var styles = {
  modifier: {
    reset: [0, 0],
    // 21 isn't widely supported and 22 does the same thing
    bold: [1, 22],
    dim: [2, 22],
    italic: [3, 23],
    underline: [4, 24],
    overline: [53, 55],
    inverse: [7, 27],
    hidden: [8, 28],
    strikethrough: [9, 29]
  },
  color: {
    black: [30, 39],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    blue: [34, 39],
    magenta: [35, 39],
    cyan: [36, 39],
    white: [37, 39],
    // Bright color
    blackBright: [90, 39],
    gray: [90, 39],
    // Alias of `blackBright`
    grey: [90, 39],
    // Alias of `blackBright`
    redBright: [91, 39],
    greenBright: [92, 39],
    yellowBright: [93, 39],
    blueBright: [94, 39],
    magentaBright: [95, 39],
    cyanBright: [96, 39],
    whiteBright: [97, 39]
  },
  bgColor: {
    bgBlack: [40, 49],
    bgRed: [41, 49],
    bgGreen: [42, 49],
    bgYellow: [43, 49],
    bgBlue: [44, 49],
    bgMagenta: [45, 49],
    bgCyan: [46, 49],
    bgWhite: [47, 49],
    // Bright color
    bgBlackBright: [100, 49],
    bgGray: [100, 49],
    // Alias of `bgBlackBright`
    bgGrey: [100, 49],
    // Alias of `bgBlackBright`
    bgRedBright: [101, 49],
    bgGreenBright: [102, 49],
    bgYellowBright: [103, 49],
    bgBlueBright: [104, 49],
    bgMagentaBright: [105, 49],
    bgCyanBright: [106, 49],
    bgWhiteBright: [107, 49]
  }
};
var modifierNames = Object.keys(styles.modifier);
var foregroundColorNames = Object.keys(styles.color);
var backgroundColorNames = Object.keys(styles.bgColor);
var colorNames = [...foregroundColorNames, ...backgroundColorNames];
function assembleStyles() {
  const codes = /* @__PURE__ */ new Map();
  for (const [groupName, group] of Object.entries(styles)) {
    for (const [styleName, style] of Object.entries(group)) {
      styles[styleName] = {
        open: `\x1B[${style[0]}m`,
        close: `\x1B[${style[1]}m`
      };
      group[styleName] = styles[styleName];
      codes.set(style[0], style[1]);
    }
    Object.defineProperty(styles, groupName, {
      value: group,
      enumerable: false
    });
  }
  Object.defineProperty(styles, "codes", {
    value: codes,
    enumerable: false
  });
  styles.color.close = "\x1B[39m";
  styles.bgColor.close = "\x1B[49m";
  styles.color.ansi = wrapAnsi16();
  styles.color.ansi256 = wrapAnsi256();
  styles.color.ansi16m = wrapAnsi16m();
  styles.bgColor.ansi = wrapAnsi16(ANSI_BACKGROUND_OFFSET);
  styles.bgColor.ansi256 = wrapAnsi256(ANSI_BACKGROUND_OFFSET);
  styles.bgColor.ansi16m = wrapAnsi16m(ANSI_BACKGROUND_OFFSET);
  Object.defineProperties(styles, {
    rgbToAnsi256: {
      value(red, green, blue) {
        if (red === green && green === blue) {
          if (red < 8) {
            return 16;
          }
          if (red > 248) {
            return 231;
          }
          return Math.round((red - 8) / 247 * 24) + 232;
        }
        return 16 + 36 * Math.round(red / 255 * 5) + 6 * Math.round(green / 255 * 5) + Math.round(blue / 255 * 5);
      },
      enumerable: false
    },
    hexToRgb: {
      value(hex) {
        const matches = /[a-f\d]{6}|[a-f\d]{3}/i.exec(hex.toString(16));
        if (!matches) {
          return [0, 0, 0];
        }
        let [colorString] = matches;
        if (colorString.length === 3) {
          colorString = [...colorString].map((character) => character + character).join("");
        }
        const integer2 = Number.parseInt(colorString, 16);
        return [
          /* eslint-disable no-bitwise */
          integer2 >> 16 & 255,
          integer2 >> 8 & 255,
          integer2 & 255
          /* eslint-enable no-bitwise */
        ];
      },
      enumerable: false
    },
    hexToAnsi256: {
      value: (hex) => styles.rgbToAnsi256(...styles.hexToRgb(hex)),
      enumerable: false
    },
    ansi256ToAnsi: {
      value(code2) {
        if (code2 < 8) {
          return 30 + code2;
        }
        if (code2 < 16) {
          return 90 + (code2 - 8);
        }
        let red;
        let green;
        let blue;
        if (code2 >= 232) {
          red = ((code2 - 232) * 10 + 8) / 255;
          green = red;
          blue = red;
        } else {
          code2 -= 16;
          const remainder = code2 % 36;
          red = Math.floor(code2 / 36) / 5;
          green = Math.floor(remainder / 6) / 5;
          blue = remainder % 6 / 5;
        }
        const value = Math.max(red, green, blue) * 2;
        if (value === 0) {
          return 30;
        }
        let result = 30 + (Math.round(blue) << 2 | Math.round(green) << 1 | Math.round(red));
        if (value === 2) {
          result += 60;
        }
        return result;
      },
      enumerable: false
    },
    rgbToAnsi: {
      value: (red, green, blue) => styles.ansi256ToAnsi(styles.rgbToAnsi256(red, green, blue)),
      enumerable: false
    },
    hexToAnsi: {
      value: (hex) => styles.ansi256ToAnsi(styles.hexToAnsi256(hex)),
      enumerable: false
    }
  });
  return styles;
}
var ansiStyles = assembleStyles();
var ansi_styles_default = ansiStyles;

// node_modules/wrap-ansi/index.js
var ANSI_ESCAPE = "\x1B";
var ANSI_ESCAPE_BELL = "\x07";
var C1_CSI = "\x9B";
var ANSI_CSI = "[";
var ANSI_OSC = "]";
var ANSI_SGR_TERMINATOR = "m";
var ANSI_SGR_RESET = 0;
var ANSI_SGR_RESET_FOREGROUND = 39;
var ANSI_SGR_RESET_BACKGROUND = 49;
var ANSI_SGR_RESET_UNDERLINE_COLOR = 59;
var ANSI_SGR_FOREGROUND_EXTENDED = 38;
var ANSI_SGR_BACKGROUND_EXTENDED = 48;
var ANSI_SGR_UNDERLINE_COLOR_EXTENDED = 58;
var ANSI_SGR_COLOR_MODE_RGB = 2;
var ANSI_SGR_COLOR_MODE_256 = 5;
var ANSI_ESCAPE_LINK = `${ANSI_OSC}8;`;
var ESCAPES = /* @__PURE__ */ new Set([
  ANSI_ESCAPE,
  C1_CSI
]);
var ESCAPE_CHARACTERS = [...ESCAPES].join("");
var CSI_INTRODUCER = `(?:${ANSI_ESCAPE}\\${ANSI_CSI}|${C1_CSI})`;
var CSI_PARAMETERS = "[0-?]*[ -/]*[@-~]";
var SGR_PARAMETERS = `(?<sgr>[0-9;:]*)${ANSI_SGR_TERMINATOR}`;
var OSC_STRING_TERMINATOR = `(?:${ANSI_ESCAPE_BELL}|${ANSI_ESCAPE}\\\\)`;
var OSC_STRING_PAYLOAD = String.raw`[^\u0000-\u001F\u007F-\u009F]*`;
var LINK_PARAMETERS = String.raw`8;(?<parameters>[^;\u0000-\u001F\u007F-\u009F]*);(?<uri>${OSC_STRING_PAYLOAD})${OSC_STRING_TERMINATOR}`;
var OSC_STRING = `${OSC_STRING_PAYLOAD}${OSC_STRING_TERMINATOR}`;
var ANSI_ESCAPE_REGEX = new RegExp(
  `${CSI_INTRODUCER}(?:${SGR_PARAMETERS}|${CSI_PARAMETERS})|${ANSI_ESCAPE}\\${ANSI_OSC}(?:${LINK_PARAMETERS}|${OSC_STRING})`,
  "y"
);
var ANSI_SGR_MODIFIER_CLOSE_CODES = new Set(ansi_styles_default.codes.values());
ANSI_SGR_MODIFIER_CLOSE_CODES.delete(ANSI_SGR_RESET);
var segmenter2 = new Intl.Segmenter();
var getStringWidth = (string2) => stringWidth(string2, { countAnsiEscapeCodes: true });
var TAB_SIZE = 8;
var ESCAPE_INTRODUCER_REGEX = new RegExp(`[${ESCAPE_CHARACTERS}]`, "g");
var ROW_BOUNDARY_REGEX = new RegExp(`[\\n${ESCAPE_CHARACTERS}]`, "g");
var ASCII_PRINTABLE_REGEX = /^[ -~]*$/;
var wrapAnsiCode = (code2) => `${ANSI_ESCAPE}${ANSI_CSI}${code2}${ANSI_SGR_TERMINATOR}`;
var wrapAnsiHyperlink = (url, parameters = "") => `${ANSI_ESCAPE}${ANSI_ESCAPE_LINK}${parameters};${url}${ANSI_ESCAPE_BELL}`;
var matchAnsiEscape = (string2, index) => {
  if (!ESCAPES.has(string2[index])) {
    return;
  }
  ANSI_ESCAPE_REGEX.lastIndex = index;
  return ANSI_ESCAPE_REGEX.exec(string2) ?? void 0;
};
var forEachSegment = (string2, onPlainText, onEscape = () => {
}) => {
  let plainStart = 0;
  let index = 0;
  while (index < string2.length) {
    ESCAPE_INTRODUCER_REGEX.lastIndex = index;
    const introducer = ESCAPE_INTRODUCER_REGEX.exec(string2);
    if (!introducer) {
      break;
    }
    const escape = matchAnsiEscape(string2, introducer.index);
    if (!escape) {
      index = introducer.index + 1;
      continue;
    }
    if (introducer.index > plainStart) {
      onPlainText(string2.slice(plainStart, introducer.index));
    }
    onEscape(escape[0]);
    index = introducer.index + escape[0].length;
    plainStart = index;
  }
  if (plainStart < string2.length) {
    onPlainText(string2.slice(plainStart));
  }
};
var getWidth = (string2) => {
  let plainText2 = "";
  forEachSegment(string2, (part) => {
    plainText2 += part;
  });
  return getStringWidth(plainText2);
};
var getTokens = (string2) => {
  const tokens = [];
  forEachSegment(string2, (plainText2) => {
    if (ASCII_PRINTABLE_REGEX.test(plainText2)) {
      for (const character of plainText2) {
        tokens.push({ value: character, width: 1 });
      }
      return;
    }
    for (const { segment } of segmenter2.segment(plainText2)) {
      tokens.push({ value: segment, width: getStringWidth(segment) });
    }
  }, (escape) => {
    tokens.push({ value: escape, width: 0 });
  });
  return tokens;
};
var splitWords = (string2) => {
  let currentWord = { value: "", plainText: "" };
  const words = [currentWord];
  forEachSegment(string2, (plainText2) => {
    const parts = plainText2.split(" ");
    currentWord.value += parts[0];
    currentWord.plainText += parts[0];
    for (let index = 1; index < parts.length; index++) {
      currentWord = { value: parts[index], plainText: parts[index] };
      words.push(currentWord);
    }
  }, (escape) => {
    currentWord.value += escape;
  });
  for (const word of words) {
    word.width = getStringWidth(word.plainText);
  }
  return words;
};
var getColonColorToken = (parameter) => {
  const parts = parameter.split(":");
  const code2 = Number.parseInt(parts[0], 10);
  const mode = Number.parseInt(parts[1], 10);
  if (![ANSI_SGR_FOREGROUND_EXTENDED, ANSI_SGR_BACKGROUND_EXTENDED, ANSI_SGR_UNDERLINE_COLOR_EXTENDED].includes(code2)) {
    return;
  }
  if (mode === ANSI_SGR_COLOR_MODE_256 && parts.length === 3 && /^\d+$/.test(parts[2])) {
    return { code: code2, open: parameter, hasArguments: true };
  }
  if (mode !== ANSI_SGR_COLOR_MODE_RGB) {
    return;
  }
  const components = parts.length === 6 ? parts.slice(3) : parts.slice(2);
  const colorSpace = parts.length === 6 ? parts[2] : void 0;
  if (components.length === 3 && components.every((component) => /^\d+$/.test(component)) && (colorSpace === void 0 || /^\d*$/.test(colorSpace))) {
    return { code: code2, open: parameter, hasArguments: true };
  }
};
var getSgrTokens = (sgrParameters) => {
  const parameters = sgrParameters.split(";");
  const sgrTokens = [];
  for (let index = 0; index < parameters.length; index++) {
    const parameter = parameters[index];
    if (parameter.includes(":")) {
      const colonColorToken = getColonColorToken(parameter);
      if (colonColorToken) {
        sgrTokens.push(colonColorToken);
      }
      continue;
    }
    const code2 = parameter === "" ? ANSI_SGR_RESET : Number.parseInt(parameter, 10);
    if (!Number.isFinite(code2)) {
      continue;
    }
    if (code2 === ANSI_SGR_FOREGROUND_EXTENDED || code2 === ANSI_SGR_BACKGROUND_EXTENDED || code2 === ANSI_SGR_UNDERLINE_COLOR_EXTENDED) {
      if (index + 1 >= parameters.length) {
        break;
      }
      const mode = Number.parseInt(parameters[index + 1], 10);
      const colorIndex = Number.parseInt(parameters[index + 2], 10);
      if (mode === ANSI_SGR_COLOR_MODE_256 && Number.isFinite(colorIndex)) {
        sgrTokens.push({ code: code2, open: [code2, mode, colorIndex].join(";"), hasArguments: true });
        index += 2;
        continue;
      }
      const red = Number.parseInt(parameters[index + 2], 10);
      const green = Number.parseInt(parameters[index + 3], 10);
      const blue = Number.parseInt(parameters[index + 4], 10);
      if (mode === ANSI_SGR_COLOR_MODE_RGB && Number.isFinite(red) && Number.isFinite(green) && Number.isFinite(blue)) {
        sgrTokens.push({ code: code2, open: [code2, mode, red, green, blue].join(";"), hasArguments: true });
        index += 4;
        continue;
      }
      break;
    }
    sgrTokens.push({ code: code2, open: String(code2), hasArguments: false });
  }
  return sgrTokens;
};
var removeActiveStyle = (activeStyles, family) => {
  const activeStyleIndex = activeStyles.findIndex((activeStyle) => activeStyle.family === family);
  if (activeStyleIndex !== -1) {
    activeStyles.splice(activeStyleIndex, 1);
  }
};
var upsertActiveStyle = (activeStyles, nextActiveStyle) => {
  removeActiveStyle(activeStyles, nextActiveStyle.family);
  activeStyles.push(nextActiveStyle);
};
var removeModifierStylesByClose = (activeStyles, closeCode) => {
  for (let index = activeStyles.length - 1; index >= 0; index--) {
    const activeStyle = activeStyles[index];
    if (activeStyle.family.startsWith("modifier-") && activeStyle.close === closeCode) {
      activeStyles.splice(index, 1);
    }
  }
};
var getColorStyle = (sgrToken) => {
  const { code: code2, open, hasArguments } = sgrToken;
  if (code2 >= 30 && code2 <= 37 || code2 >= 90 && code2 <= 97 || code2 === ANSI_SGR_FOREGROUND_EXTENDED && hasArguments) {
    return {
      family: "foreground",
      open,
      close: ANSI_SGR_RESET_FOREGROUND
    };
  }
  if (code2 >= 40 && code2 <= 47 || code2 >= 100 && code2 <= 107 || code2 === ANSI_SGR_BACKGROUND_EXTENDED && hasArguments) {
    return {
      family: "background",
      open,
      close: ANSI_SGR_RESET_BACKGROUND
    };
  }
  if (code2 === ANSI_SGR_UNDERLINE_COLOR_EXTENDED && hasArguments) {
    return {
      family: "underlineColor",
      open,
      close: ANSI_SGR_RESET_UNDERLINE_COLOR
    };
  }
};
var applySgrResetCode = (code2, activeStyles) => {
  if (code2 === ANSI_SGR_RESET) {
    activeStyles.length = 0;
    return true;
  }
  if (code2 === ANSI_SGR_RESET_FOREGROUND) {
    removeActiveStyle(activeStyles, "foreground");
    return true;
  }
  if (code2 === ANSI_SGR_RESET_BACKGROUND) {
    removeActiveStyle(activeStyles, "background");
    return true;
  }
  if (code2 === ANSI_SGR_RESET_UNDERLINE_COLOR) {
    removeActiveStyle(activeStyles, "underlineColor");
    return true;
  }
  if (ANSI_SGR_MODIFIER_CLOSE_CODES.has(code2)) {
    removeModifierStylesByClose(activeStyles, code2);
    return true;
  }
  return false;
};
var applySgrToken = (sgrToken, activeStyles) => {
  const { code: code2 } = sgrToken;
  if (applySgrResetCode(code2, activeStyles)) {
    return;
  }
  const colorStyle = getColorStyle(sgrToken);
  if (colorStyle) {
    upsertActiveStyle(activeStyles, colorStyle);
    return;
  }
  const close = ansi_styles_default.codes.get(code2);
  if (close !== void 0 && close !== ANSI_SGR_RESET) {
    upsertActiveStyle(activeStyles, {
      family: `modifier-${code2}`,
      open: sgrToken.open,
      close
    });
  }
};
var applySgrParameters = (sgrParameters, activeStyles) => {
  for (const sgrToken of getSgrTokens(sgrParameters)) {
    applySgrToken(sgrToken, activeStyles);
  }
};
var applySgrResets = (sgrParameters, activeStyles) => {
  for (const { code: code2 } of getSgrTokens(sgrParameters)) {
    applySgrResetCode(code2, activeStyles);
  }
};
var applyLeadingSgrResets = (string2, startIndex, activeStyles) => {
  let index = startIndex;
  while (index < string2.length) {
    const match = matchAnsiEscape(string2, index);
    if (!match) {
      break;
    }
    if (match.groups.sgr !== void 0) {
      applySgrResets(match.groups.sgr, activeStyles);
    }
    index += match[0].length;
  }
};
var getClosingSgrSequence = (activeStyles) => [...activeStyles].reverse().map((activeStyle) => wrapAnsiCode(activeStyle.close)).join("");
var getOpeningSgrSequence = (activeStyles) => activeStyles.map((activeStyle) => wrapAnsiCode(activeStyle.open)).join("");
var wrapWord = (rows, word, columns, rowWidth) => {
  const tokens = getTokens(word);
  let visible = rowWidth;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    if (token.width > 0 && visible > 0 && visible + token.width > columns) {
      rows.push("");
      visible = 0;
    }
    rows[rows.length - 1] += token.value;
    visible += token.width;
    if (visible === columns && index < tokens.length - 1) {
      rows.push("");
      visible = 0;
    }
  }
  if (!visible && rows.at(-1).length > 0 && rows.length > 1) {
    rows[rows.length - 2] += rows.pop();
  }
  return getWidth(rows.at(-1));
};
var stringVisibleTrimSpacesRight = (string2) => {
  if (!string2.includes(" ")) {
    return string2;
  }
  const segments = [];
  forEachSegment(string2, (plainText2) => {
    segments.push({ value: plainText2, isEscape: false });
  }, (escape) => {
    segments.push({ value: escape, isEscape: true });
  });
  for (let index = segments.length - 1; index >= 0; index--) {
    const segment = segments[index];
    if (segment.isEscape) {
      continue;
    }
    let end = segment.value.length;
    while (end > 0 && segment.value[end - 1] === " ") {
      end--;
    }
    segment.value = segment.value.slice(0, end);
    if (getStringWidth(segment.value) > 0) {
      break;
    }
  }
  return segments.map((segment) => segment.value).join("");
};
var expandTabs = (line) => {
  if (!line.includes("	")) {
    return line;
  }
  let visible = 0;
  let expandedLine = "";
  let plainTextSinceTab = "";
  const expandPlainText = (plainText2) => {
    const segments = plainText2.split("	");
    for (const [index, segment] of segments.entries()) {
      expandedLine += segment;
      plainTextSinceTab += segment;
      if (index < segments.length - 1) {
        visible += getStringWidth(plainTextSinceTab);
        plainTextSinceTab = "";
        const spaces = TAB_SIZE - visible % TAB_SIZE;
        expandedLine += " ".repeat(spaces);
        visible += spaces;
      }
    }
  };
  forEachSegment(line, expandPlainText, (escape) => {
    expandedLine += escape;
  });
  return expandedLine;
};
var restoreStylesAcrossRows = (preString) => {
  let returnValue = "";
  let activeHyperlink;
  const activeStyles = [];
  let index = 0;
  let copiedIndex = 0;
  while (index < preString.length) {
    ROW_BOUNDARY_REGEX.lastIndex = index;
    const boundary = ROW_BOUNDARY_REGEX.exec(preString);
    if (!boundary) {
      break;
    }
    index = boundary.index;
    if (boundary[0] !== "\n") {
      const escape = matchAnsiEscape(preString, index);
      if (!escape) {
        index++;
        continue;
      }
      const { groups } = escape;
      if (groups.sgr !== void 0) {
        applySgrParameters(groups.sgr, activeStyles);
      } else if (groups.uri !== void 0) {
        activeHyperlink = groups.uri.length === 0 ? void 0 : { parameters: groups.parameters, uri: groups.uri };
      }
      index += escape[0].length;
      continue;
    }
    returnValue += preString.slice(copiedIndex, index);
    if (index > copiedIndex) {
      if (activeHyperlink) {
        returnValue += wrapAnsiHyperlink("");
      }
      returnValue += getClosingSgrSequence(activeStyles);
    }
    returnValue += "\n";
    index++;
    copiedIndex = index;
    if (index < preString.length && preString[index] !== "\n") {
      const openingStyles = [...activeStyles];
      applyLeadingSgrResets(preString, index, openingStyles);
      returnValue += getOpeningSgrSequence(openingStyles);
      if (activeHyperlink) {
        returnValue += wrapAnsiHyperlink(activeHyperlink.uri, activeHyperlink.parameters);
      }
    }
  }
  return returnValue + preString.slice(copiedIndex);
};
var exec = (string2, columns, options = {}) => {
  if (options.trim !== false && string2.trim() === "") {
    return "";
  }
  const words = splitWords(string2);
  let rows = [""];
  let rowLength = 0;
  let trimmedRowIndex = -1;
  let isFirstWord = true;
  for (const word of words) {
    const rowIndex = rows.length - 1;
    if (options.trim !== false && trimmedRowIndex !== rowIndex) {
      const row = rows[rowIndex];
      const trimmedRow = row.trimStart();
      if (trimmedRow.length !== row.length) {
        rows[rowIndex] = trimmedRow;
        rowLength = getWidth(trimmedRow);
      }
      if (trimmedRow.length > 0) {
        trimmedRowIndex = rowIndex;
      }
    }
    if (isFirstWord) {
      isFirstWord = false;
    } else {
      if (rowLength >= columns && (options.wordWrap === false || options.trim === false)) {
        rows.push("");
        rowLength = 0;
      }
      if (rowLength > 0 || options.trim === false) {
        rows[rows.length - 1] += " ";
        rowLength++;
      }
    }
    if (options.hard && options.wordWrap !== false && word.width > columns) {
      const remainingColumns = columns - rowLength;
      const breaksStartingThisLine = 1 + Math.floor((word.width - remainingColumns - 1) / columns);
      const breaksStartingNextLine = Math.floor((word.width - 1) / columns);
      if (breaksStartingNextLine < breaksStartingThisLine) {
        rows.push("");
        rowLength = 0;
      }
      rowLength = wrapWord(rows, word.value, columns, rowLength);
      continue;
    }
    if (rowLength + word.width > columns && rowLength > 0 && word.width > 0) {
      if (options.wordWrap === false && rowLength < columns) {
        rowLength = wrapWord(rows, word.value, columns, rowLength);
        continue;
      }
      rows.push("");
      rowLength = 0;
    }
    if (rowLength + word.width > columns && options.wordWrap === false) {
      rowLength = wrapWord(rows, word.value, columns, rowLength);
      continue;
    }
    rows[rows.length - 1] += word.value;
    rowLength += word.width;
  }
  if (options.trim !== false) {
    rows = rows.map((row) => stringVisibleTrimSpacesRight(row));
  }
  return restoreStylesAcrossRows(rows.join("\n"));
};
var normalizeText = (string2) => {
  let normalizedString = "";
  forEachSegment(string2, (plainText2) => {
    normalizedString += plainText2.normalize();
  }, (escape) => {
    normalizedString += escape;
  });
  return normalizedString;
};
function wrapAnsi(string2, columns, options) {
  return normalizeText(String(string2)).replaceAll("\r\n", "\n").split("\n").map((line) => exec(expandTabs(line), columns, options)).join("\n");
}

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

// src/render/markdown-text.ts
var ZERO_WIDTH_SPACE = "&#8203;";
function phraseAsMarkdown(phrase, place, longest) {
  const words = (text2) => {
    const plain = printable(shortened(text2, longest * 10));
    return withoutMentions(place === "html" ? entities(plain, /[&<>"]/g) : escaped(plain));
  };
  const piece = (part) => {
    if (typeof part === "string") return words(part);
    if ("newLine" in part) return "<br>";
    if ("strong" in part)
      return place === "html" ? `<b>${words(part.strong)}</b>` : `**${words(part.strong)}**`;
    const text2 = "code" in part ? codeSpan(printable(shortened(part.code, longest)), place) : words(part.link);
    if (!isWebUrl(part.url)) return "code" in part && part.isStrong ? `<b>${text2}</b>` : text2;
    const url = part.url.replace(/[()<>"'|\\`[\]]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    return place === "html" ? `<a href="${url}">${text2}</a>` : `[${text2}](${url})`;
  };
  return phrase.map(piece).reduce(
    (text2, next) => text2.endsWith("`") && next.startsWith("`") ? `${text2} ${next}` : text2 + next,
    ""
  );
}
function backticksAround(text2, fewest) {
  let length = fewest;
  for (const [run] of text2.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}
function codeSpan(text2, place) {
  if (text2.trim() === "") return "` `";
  if (place === "html") return `<code>${entities(text2, /[&<>"]/g)}</code>`;
  if (place === "cell" && text2.includes("\\|") || text2.includes("`".repeat(20)))
    return `<code>${entities(text2, /[!-/:-@[-`{-~]/g)}</code>`;
  const ticks = backticksAround(text2, 1);
  const space = /^[` ]|[` ]$/.test(text2) ? " " : "";
  return ticks + space + (place === "cell" ? text2.replaceAll("|", "\\|") : text2) + space + ticks;
}
function escaped(text2) {
  return text2.replace(/[\\`*_[\]<>&|~$]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}
function withoutMentions(text2) {
  return text2.replace(/@(?=\S)|(?<!&)#(?=\d)|\bGH-(?=\d)/gi, `$&${ZERO_WIDTH_SPACE}`);
}
function entities(text2, special) {
  return text2.replace(special, (character) => `&#${character.charCodeAt(0)};`);
}

// src/render/markdown.ts
var COMMENT_CHARACTERS = 65536;
var LONGEST_OFFER = 1e4;
var LONGEST_SMALL_PRINT = 80;
var SUMMARY_BYTES = 1048576;
function renderMarkdown(report, options = {}) {
  return fittedMarkdown(report, options).text;
}
function fittedMarkdown(report, { target = "comment", reserved = 0, ...origin }) {
  const isComment = target === "comment";
  const room = (isComment ? COMMENT_CHARACTERS : SUMMARY_BYTES) - reserved;
  const sizeOf = (text3) => isComment ? text3.length : new TextEncoder().encode(text3).length;
  const levels = levelsFrom({
    ...READABLE,
    ...isComment && { links: "notable", plans: 1, offer: LONGEST_OFFER }
  });
  let text2 = "";
  for (const [level, detail] of levels.entries()) {
    const blocks = [
      ...outline(report, detail),
      ...level ? [quiet(leftOut(detail, isComment))] : [],
      ...closing(report, origin)
    ];
    if (level < levels.length - 1 && leastSize(blocks, detail.text) > room) continue;
    text2 = `${blocksAsMarkdown(blocks, detail.text)}
`;
    if (sizeOf(text2) <= room) return { text: text2, isCut: level > 0 };
  }
  return { text: text2, isCut: true };
}
function leastSize(part, longest) {
  if (typeof part === "string") return Math.min(part.length, longest);
  if (typeof part !== "object" || part === null) return 0;
  return sum(Object.entries(part), ([key, inner]) => key === "kind" ? 0 : leastSize(inner, longest));
}
function leftOut({ consensus, diffs: diffs2 }, isComment) {
  const what = diffs2 === 0 ? "all diffs, and the rows and names that are only counted above" : `${consensus ? "some" : "the"} plans and consensus diffs, and the lines and rows that are only counted above`;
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
  const text2 = (phrase, place = "prose") => phraseAsMarkdown(phrase, place, longest);
  const fenced = (language, content) => {
    const fence = backticksAround(content, 3);
    return `${fence}${language}
${content}
${fence}`;
  };
  const print = (block) => {
    switch (block.kind) {
      case "heading":
        return `## ${text2(block.text)}`;
      case "alert":
        return `> [!${block.tone.toUpperCase()}]
> ${block.lines.map((line) => text2(line)).join("\n>\n> ")}`;
      case "paragraph":
        return block.quiet && plainText(block.text).length <= LONGEST_SMALL_PRINT ? `<sub>${text2(block.text)}</sub>` : text2(block.text);
      case "list":
        return block.items.map((item) => `- ${text2(item)}`).join("\n");
      case "table":
        return markdownTable(
          [block.head, ...block.rows].map((row) => row.map((cell) => text2(cell, "cell"))),
          { alignDelimiters: false }
        );
      case "diff":
        return fenced("diff", block.lines.map((line) => printableDiffLine(line, longest)).join("\n"));
      case "code":
        return fenced(block.language, printableLines(block.text));
      case "fold":
        return `<details${block.open ? " open" : ""}><summary>${text2(block.summary, "html")}</summary>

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

// src/cli/output.ts
function formatted(report, origin, { format, output }, terminal, pageShell) {
  if (format === "json") return renderJson(report);
  if (format === "markdown") return renderMarkdown(report, origin);
  if (format === "html") return renderHtml(report, readFileSync(pageShell, "utf8"), origin);
  return renderText(report, { ...origin, ...output === void 0 && styleOf(terminal) });
}
function styleOf(terminal) {
  const colours = import_picocolors.default.createColors(wantsColour(terminal));
  const width = terminal.stdout.columns || Number(terminal.env.COLUMNS);
  if (!(width > 0)) return { colours };
  const wrap = (text2, room) => text2.length <= room / 2 ? text2 : wrapAnsi(text2, room, { hard: true });
  return { colours, fit: { width, wrap } };
}
function deliver(text2, { output }, { stdout: stdout2 }) {
  if (output === void 0 || output === "-") return void stdout2.write(text2);
  try {
    writeFileSync(output, text2);
  } catch (error) {
    throw new UserError(`Cannot write ${quoted(output)}: ${reasonOf(error)}. Check \`--output\`.`);
  }
}

// src/cli/replay-command.ts
var DEFAULT_LAST = 20;
async function replayCommand({ paths, flags, settings }, terminal) {
  const workflow = workflowOf(paths);
  checkFlags(flags);
  const request = {
    workflow,
    last: Number(flags.last ?? DEFAULT_LAST),
    repository: flags.repo,
    settings: forThePast(settings, terminal)
  };
  const replay = await (await import("./cli-parts/from-run-L7P3LXU5.js")).replayHistory(request, terminal);
  const text2 = flags.format === "json" ? renderJson(replayData(replay)) : renderBlocks(replayOutline(replay), flags.output === void 0 ? styleOf(terminal) : {});
  deliver(text2, flags, terminal);
}
function workflowOf(paths) {
  const name = paths[0]?.split(/[/\\]/).at(-1);
  if (!name || paths.length > 1)
    throw new UserError("Give the file name of the one workflow that plans: `planstack replay plan.yml`.");
  return name;
}
function checkFlags({ format = "", last, run, changedFiles }) {
  if (format !== "text" && format !== "json")
    throw new UserError(`The flag \`--format\` is ${quoted(format)}. For \`replay\`, expected text or json.`);
  if (last !== void 0 && !/^[1-9]\d*$/.test(last))
    throw new UserError(`The flag \`--last\` is ${quoted(last)}. Expected a whole number, 1 or more.`);
  if ((run ?? changedFiles) !== void 0)
    throw new UserError(
      "`replay` finds each pull request's run and files itself. Leave out `--run` and `--changed-files`."
    );
}
function forThePast(settings, terminal) {
  if (settings["plan-files"].length)
    tell(
      terminal,
      "`plan-files` is left out: past runs have no workspace. For uploaded plans, give `--artifacts`."
    );
  if (settings.reviewed?.length)
    tell(terminal, "`reviewed` is left out: these are the runs that were reviewed.");
  return { ...settings, "plan-files": [], reviewed: DEFAULTS.reviewed };
}

// src/settings/config.ts
var import_yaml = __toESM(require_dist(), 1);

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list2 = [...new Set(values$1)];
  if (list2.length > 1) return `(${list2.join(` ${separator} `)})`;
  return list2[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
var ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
// @__NO_SIDE_EFFECTS__
function check(requirement, message$1) {
  return {
    kind: "validation",
    type: "check",
    reference: check,
    async: false,
    expects: null,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function description(description_) {
  return {
    kind: "metadata",
    type: "description",
    reference: description,
    description: description_
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function isoDate(message$1) {
  return {
    kind: "validation",
    type: "iso_date",
    reference: isoDate,
    async: false,
    expects: null,
    requirement: ISO_DATE_REGEX,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxLength(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_length",
    reference: maxLength,
    async: false,
    expects: `<=${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minLength(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_length",
    reference: minLength,
    async: false,
    expects: `>=${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length < this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function nonEmpty(message$1) {
  return {
    kind: "validation",
    type: "non_empty",
    reference: nonEmpty,
    async: false,
    expects: "!0",
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function strictObject(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "strict_object",
    reference: strictObject,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
        if (!dataset.issues || !config$1.abortEarly) {
          for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
            _addIssue(this, "key", dataset, config$1, {
              input: key,
              expected: "never",
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/settings/shapes.ts
function compiles(compile) {
  return (text2) => {
    try {
      return compile(text2) !== void 0;
    } catch {
      return false;
    }
  };
}
var isBalanced = (text2) => text2.split("[").length === text2.split("]").length;
var text = (expected = "some text") => pipe(string(expected), nonEmpty(expected));
var shortText = (most) => pipe(string("some text"), maxLength(most, `at most ${most} characters`));
var PATH_GLOB = pipe(
  text("a glob"),
  check(compiles(pathGlob), "a glob whose brackets and braces are closed")
);
var TEXT_GLOB = pipe(text("a glob"), check(isBalanced, "a glob whose brackets are closed"));
var PATTERN = pipe(
  text("a regular expression"),
  check(
    compiles((source) => new RegExp(source)),
    "a valid regular expression"
  )
);
var WHO = "a login, an `org/team`, or one of write, maintain and admin";
var APPROVER = pipe(string(WHO), regex(/^@?[\w-]+(?:\/[\w.-]+)?$/, WHO));
var SWITCH = boolean("true or false");
var RUN = "a workflow's file name, a run id or a path";
var DATE = "a date such as 2027-01-31";
var ACTIONS = [
  "create",
  "update",
  "delete",
  "replace",
  "destroy",
  "delete-then-create",
  "create-then-delete",
  "read",
  "forget",
  "no-op",
  "absent"
];
function wholeNumber(least) {
  const expected = `a whole number, ${least} or more`;
  return pipe(number(expected), integer(expected), minValue(least, expected));
}
var RUN_REFERENCE = union([text(RUN), wholeNumber(1)], RUN);
var RUNS = `${RUN}, or a list of them`;
var RUN_REFERENCES = union(
  [text(RUN), wholeNumber(1), pipe(array(RUN_REFERENCE, RUNS), minLength(1, RUNS))],
  RUNS
);
function oneOf(choices) {
  return picklist(choices, `one of ${choices.join(", ")}`);
}
function listOf(item) {
  return array(item, "a list");
}
function oneOrMore(item, expected) {
  return optional(union([item, listOf(item)], `${expected}, or a list of them`));
}
function mapping(entries) {
  return strictObject(entries, `a mapping with the keys ${Object.keys(entries).join(", ")}`);
}
var SELECTOR = {
  type: oneOrMore(TEXT_GLOB, "a glob"),
  address: oneOrMore(TEXT_GLOB, "a glob"),
  unit: oneOrMore(PATH_GLOB, "a glob"),
  action: oneOrMore(oneOf(ACTIONS), `one of ${ACTIONS.join(", ")}`),
  attribute: oneOrMore(TEXT_GLOB, "a glob"),
  value: oneOrMore(union([string(), number(), boolean()]), "a value or a glob")
};
var IGNORE_ENTRY = mapping({
  address: TEXT_GLOB,
  attribute: optional(TEXT_GLOB),
  unit: optional(PATH_GLOB)
});
var RULE = mapping({
  name: optional(text()),
  severity: oneOf(SEVERITIES),
  message: optional(shortText(300)),
  ...SELECTOR,
  removed: optional(SWITCH)
});
var ACCEPTANCE = mapping({
  ...SELECTOR,
  unit: union([PATH_GLOB, listOf(PATH_GLOB)], "a glob, or a list of them"),
  address: union([TEXT_GLOB, listOf(TEXT_GLOB)], "a glob, or a list of them"),
  fingerprint: oneOrMore(text(), "the fingerprint that a report gave, in quotes"),
  reason: pipe(text(), maxLength(300, "at most 300 characters")),
  until: optional(
    pipe(
      string(DATE),
      isoDate(DATE),
      check((day) => new Date(day).toJSON()?.startsWith(day), DATE)
    )
  )
});
var CHANGES = mapping({
  ignore: optional(listOf(PATH_GLOB)),
  "account-factory": optional(SWITCH),
  "any-unit-file": optional(SWITCH)
});

// src/settings/schema.ts
var limit = (description2) => ({ form: "number", schema: wholeNumber(0), description: description2 });
var DEFINITIONS = {
  "run-id": {
    form: "number",
    schema: wholeNumber(1),
    actionOnly: true,
    description: "The run whose logs to read. By default this run, or under `workflow_run` the run that triggered it."
  },
  jobs: {
    form: "list",
    schema: listOf(text("a glob")),
    description: "Globs on job names: read only these jobs."
  },
  "unit-pattern": {
    form: "text",
    schema: PATTERN,
    description: "A regular expression on the job name or file path. Its groups, joined by `/`, form the unit's name."
  },
  artifacts: {
    form: "list",
    schema: listOf(text("a glob")),
    description: "Globs on artifact names: read the plans in these in place of job logs."
  },
  "plan-files": {
    form: "list",
    schema: listOf(PATH_GLOB),
    description: "Globs on files: read these in place of job logs."
  },
  "expected-units": {
    form: "list",
    schema: listOf(text("a unit's name")),
    description: "Units that must have a plan; any without one is reported as missing. A JSON array works too."
  },
  baseline: {
    form: "text",
    schema: RUN_REFERENCE,
    description: "The base branch's plans: a workflow's file name (for its latest finished run there), a run id, or a path. A change that they have too makes no unit an outlier, but keeps its risks."
  },
  reviewed: {
    form: "list",
    schema: RUN_REFERENCES,
    description: "The approved plans: a workflow's file name (for its runs for the pull requests that are merged or queued, and not yet applied), a run id, or a path. List several oldest first. The check fails if a unit plans anything else."
  },
  header: {
    form: "text",
    schema: shortText(200),
    description: "The heading. There is one comment per planning workflow and header."
  },
  footer: { form: "text", schema: shortText(4e3), description: "Markdown to put at the end." },
  comment: {
    form: "text",
    schema: oneOf(["always", "on-changes", "on-findings", "never"]),
    actionOnly: true,
    description: "When to comment: `always`, `on-changes`, `on-findings` or `never`. Ignored changes and harmless drift do not count as changes. Changed files that could not all be read count as a finding."
  },
  "comment-method": {
    form: "text",
    schema: oneOf(["update", "recreate"]),
    actionOnly: true,
    description: "`update` the comment in place, or `recreate` it at the end of the conversation."
  },
  "pr-number": {
    form: "number",
    schema: wholeNumber(1),
    actionOnly: true,
    description: "The pull request to comment on. By default it is found from the event."
  },
  summary: {
    form: "switch",
    schema: SWITCH,
    actionOnly: true,
    description: "Whether to write the job summary."
  },
  compare: {
    form: "text",
    schema: oneOf(["explain", "literal"]),
    description: "`explain` allows differences that follow a pattern, such as the unit's name or environment. `literal` flags whatever few units have."
  },
  "outlier-share": {
    form: "number",
    schema: pipe(
      number("a number from 0 to 1"),
      minValue(0, "a number from 0 to 1"),
      maxValue(1, "a number from 0 to 1")
    ),
    description: "A change can be an outlier only if less than this share of the units make it. Lower it to flag less."
  },
  "lone-line-min": {
    form: "number",
    schema: wholeNumber(1),
    description: "How many units must be compared before one that differs can be an outlier."
  },
  ignore: {
    form: "list",
    schema: listOf(IGNORE_ENTRY),
    description: "Changes to leave out of the comparison, as `ADDRESS [ATTRIBUTE [UNIT]]` globs. Their risks are still reported."
  },
  mask: {
    form: "list",
    schema: listOf(PATTERN),
    description: "Regular expressions whose matches are never printed."
  },
  "show-values": { form: "switch", schema: SWITCH, description: "`false` prints attribute names only." },
  "max-outlier-units": limit("Fail when more units than this are outliers."),
  "max-outlier-groups": limit(
    "Fail when more resources than this are outliers. The same resource in several units counts once."
  ),
  "max-outlier-lines": limit(
    "Fail when more diff lines than this are outliers. The same line in several units counts once."
  ),
  "max-destroys": limit("Fail above this many destroys. A replacement counts too, unless its risk is low."),
  "max-replaces": limit("Fail above this many replacements."),
  "max-changed-units": limit(
    "Fail when more units than this have changes that `ignore` does not name, or drift that matters."
  ),
  "fail-on-risk": {
    form: "text",
    schema: oneOf(SEVERITIES),
    description: "Fail on a risk of this severity or above: `high`, `medium` or `low`."
  },
  "allow-unreadable": {
    form: "switch",
    schema: SWITCH,
    description: "With a limit or `fail-on-risk` set, pass even when a plan could not be read."
  },
  "override-label": {
    form: "text",
    schema: text(),
    actionOnly: true,
    description: "A pull request label that passes the check for what was reported before it was applied."
  },
  approvers: {
    form: "list",
    schema: listOf(APPROVER),
    actionOnly: true,
    description: "Whose approving review passes the check for what was reported before it: logins, `org/team` names, or a least role (`write`, `maintain`, `admin`). With it, `override-label` too must come from one of them."
  },
  labels: {
    form: "switch",
    schema: SWITCH,
    actionOnly: true,
    description: "Keep labels on the pull request for: no changes, destroys, outliers and unreadable plans."
  },
  "warn-only": { form: "switch", schema: SWITCH, description: "Report exceeded limits, but pass." },
  rules: {
    form: "config",
    schema: listOf(RULE),
    description: "Risks of your own, and other severities for the built-in ones."
  },
  accept: {
    form: "config",
    schema: listOf(ACCEPTANCE),
    description: "Known findings and risks that should not fail the check. They stay visible."
  },
  changes: {
    form: "config",
    schema: CHANGES,
    description: "How changed files are classified: `ignore`, `account-factory` and `any-unit-file`."
  }
};
var CONFIG_VERSION = 1;
var CONFIG_SCHEMA = mapping({
  version: optional(
    literal(CONFIG_VERSION, `${CONFIG_VERSION}; a later version needs a later planstack`)
  ),
  ...Object.fromEntries(
    Object.entries(DEFINITIONS).map(([name, { schema, description: description2 }]) => [
      name,
      optional(pipe(schema, description(description2)))
    ])
  )
});

// src/settings/shorthands.ts
var CHOICES = ["comment", "comment-method", "compare", "fail-on-risk", "severity", "action"];
var RUNS2 = ["baseline", "reviewed"];
var INNER_FORMS = {
  version: "number",
  removed: "switch",
  "account-factory": "switch",
  "any-unit-file": "switch"
};
function withShorthands(data) {
  if (!isMapping(data)) return data;
  const isSetting = (name) => Object.hasOwn(DEFINITIONS, name);
  const entries = Object.entries(data).filter(([name, value]) => value !== null || !isSetting(name));
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const form = isSetting(name) ? DEFINITIONS[name].form : INNER_FORMS[name];
      const items = form === "list" && typeof value === "string" ? itemsOf(value, name) : asMeant(value, name, form);
      return [name, name === "ignore" && Array.isArray(items) ? items.map(ignoreEntryOf) : items];
    })
  );
}
function asMeant(value, key, form) {
  if (Array.isArray(value))
    return value.flatMap(
      (item) => key === "action" ? asMeant(item, key, form) : [asMeant(item, key, form)]
    );
  if (isMapping(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, inner]) => [name, asMeant(inner, name, INNER_FORMS[name])])
    );
  if (RUNS2.includes(key) && Number.isSafeInteger(value) && Number(value) > 0) return String(value);
  if (typeof value !== "string") return value;
  const word = value.trim().toLowerCase();
  if (form === "number") return /^-?(?:\d+\.?\d*|\.\d+)$/.test(word) ? Number(word) : value;
  if (form === "switch") return word === "true" || (word === "false" ? false : value);
  if (key === "action" && word.includes(",")) return word.split(/\s*,\s*/);
  return CHOICES.includes(key) ? word : value;
}
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function itemsOf(text2, name) {
  if (name === "approvers") return text2.split(/[\s,]+/).filter(Boolean);
  if (name !== "expected-units" || !text2.trimStart().startsWith("["))
    return text2.split("\n").flatMap((line) => line.trim() || []);
  try {
    return JSON.parse(text2);
  } catch {
    throw new UserError(
      `${quoted(name)} is ${quoted(shortened(text2, 120))}, which is not valid JSON. Expected a JSON array of names, or one name a line.`
    );
  }
}
function ignoreEntryOf(entry) {
  if (typeof entry !== "string") return entry;
  const [address, attribute, unit, ...rest] = entry.match(/(?:"[^"]*"|\S)+/g) ?? [];
  return rest.length ? entry : { address, attribute: attribute === "*" ? void 0 : attribute, unit };
}

// src/settings/resolve.ts
function resolveSettings(...layers) {
  const given = layers.flatMap((layer) => Object.entries(layer).filter(([, value]) => value !== void 0));
  const options = Object.fromEntries(given);
  return { ...DEFAULTS, ...options, changes: { ...DEFAULTS.changes, ...options.changes } };
}
function optionsFromText(textOf2, label) {
  const values = Object.entries(DEFINITIONS).flatMap(([name, { form }]) => {
    const text2 = form === "config" ? void 0 : textOf2(name)?.trim();
    return text2 ? [[name, text2]] : [];
  });
  return checkedOptions(Object.fromEntries(values), (path) => label(String(path[0])));
}
function checkedOptions(data, placeOf2) {
  const result = safeParse(CONFIG_SCHEMA, withShorthands(data), { abortPipeEarly: true });
  if (result.success) return result.output;
  throw new UserError(
    result.issues.slice(0, 5).map((issue) => complaint(issue, placeOf2)).join("\n")
  );
}
function complaint(issue, placeOf2) {
  const path = issue.path?.map((step) => step.key) ?? [];
  if (issue.path?.at(-1)?.origin === "key") {
    const key = quoted(String(path.at(-1)));
    const fault = issue.expected === "never" ? `the key ${key} is unknown` : `the key ${key} is missing`;
    return `${placeOf2(path)}: ${fault}. Expected ${issue.message}.`;
  }
  const given = typeof issue.input === "string" ? issue.input : JSON.stringify(issue.input ?? null) ?? typeof issue.input;
  return `${placeOf2(path)} is ${quoted(shortened(given, 120))}. Expected ${issue.message}.`;
}

// src/settings/config.ts
function isInlineConfig(value) {
  return /\n|:(?:\s|$)|^\{/.test(value.trim());
}
function parseConfig(yaml, source) {
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(yaml, { lineCounter, prettyErrors: false });
  const [error] = document.errors;
  if (error)
    throw new UserError(
      `${source}, line ${lineCounter.linePos(error.pos[0]).line}: this is not valid YAML. ${error.message}.`
    );
  const placeOf2 = (path) => {
    const nodes = path.map((_, index) => document.getIn(path.slice(0, index + 1), true));
    const offset = nodes.findLast(import_yaml.isNode)?.range?.[0] ?? 0;
    const name = path.map((key) => typeof key === "number" ? `[${key}]` : `.${key}`).join("").slice(1);
    return `${source}, line ${lineCounter.linePos(offset).line}${name && `, ${quoted(name)}`}`;
  };
  let data;
  try {
    data = document.toJS();
  } catch (cause) {
    throw new UserError(
      `${source}: this is not valid YAML. ${messageOf(cause)}. Put a value that starts with \`*\` in quotes.`
    );
  }
  return checkedOptions(data ?? {}, placeOf2);
}

// src/cli/setting-flags.ts
var FLAGGED = Object.entries(DEFINITIONS).filter(
  ([, { form, actionOnly }]) => form !== "config" && !actionOnly
);
function addSettingFlags(command) {
  for (const [name, definition] of FLAGGED) command.addOption(optionFor(name, definition));
}
function optionFor(name, { form, description: description2 }) {
  const fallback = DEFAULTS[name];
  const help = description2.replaceAll("`", "") + (typeof fallback === "object" || fallback === void 0 ? "" : ` Default: ${JSON.stringify(fallback)}.`);
  if (form === "switch") return new Option(`--${name} [true|false]`, help).preset("true");
  if (form !== "list") return new Option(`--${name} <${form}>`, help);
  return new Option(`--${name} <item>`, `${help} May be repeated.`).argParser(
    (item, earlier) => earlier ? `${earlier}
${item}` : item
  );
}
function withBareSwitches(args) {
  const switches = new Set(FLAGGED.filter(([, { form }]) => form === "switch").map(([name]) => `--${name}`));
  return args.map(
    (arg, index) => switches.has(arg) && !/^(?:true|false)$/i.test(args[index + 1] ?? "") ? `${arg}=true` : arg
  );
}
async function settingsFrom(flags, terminal) {
  const given = optionsFromText(
    (name) => flags[new Option(`--${name}`).attributeName()],
    (name) => `The flag \`--${name}\``
  );
  return resolveSettings(flags.config === void 0 ? {} : await configFrom(flags.config, terminal), given);
}
async function configFrom(value, terminal) {
  return isInlineConfig(value) ? parseConfig(value, "The flag `--config`") : parseConfig(await textAt(value, terminal), quoted(value));
}

// src/cli/arguments.ts
var FORMATS = ["text", "markdown", "json", "html"];
var USAGE = `[options] PATH...    files, folders, zips, or - for standard input
       planstack --run URL_OR_ID      a workflow run
       planstack demo                 a report on 94 bundled plans
       planstack replay WORKFLOW      the check on the last merged pull requests
       planstack changes [FILE]       the Terragrunt commands for changed files`;
var EXAMPLES = `
Examples:
  planstack plans/                                one unit for each file
  terraform plan | planstack -                    one plan, summarised
  terragrunt run --all plan 2>&1 | planstack -    one unit for each prefix
  planstack plans/ --format html --output plans.html
  planstack plans/ --max-outlier-units 0 --fail-on-risk high
  planstack plans/ --baseline drift.yml           set aside the base branch's changes
  git diff main... | planstack plans/ --changed-files -
  planstack --run https://github.com/OWNER/REPO/actions/runs/ID
  planstack replay plan.yml --fail-on-risk high   how often would it have been red?
  git diff --name-status main... | planstack changes --format json

Exit codes: 0 passed, 1 the check failed, 2 it could not run or found no plan.`;
var CHANGES_HELP = `Usage: planstack changes [options] [FILE]

Prints the Terragrunt commands that a pull request's changed files ask for. It runs nothing.
FILE is the output of git diff or git diff --name-status, or GitHub's JSON list of files.
Without it, standard input is read. Run it at the top of the pull request's checkout.

Options:
  --format <format>  text or json (default: text).
  --output <file>    Write the commands to a file.
  --config <file>    A YAML config. Its \`changes\` says how files are classified.
  -h, --help         Print this help.

Example:
  git diff --name-status main... | planstack changes --format json
`;
var REPLAY_HELP = `Usage: planstack replay [options] WORKFLOW

Shows what the check would have said on the last merged pull requests, and how many each
limit would turn red. WORKFLOW is the file name of the workflow that plans them.
It writes nothing to GitHub, and makes about five API calls for each pull request.

Options:
  --last <number>      How many pull requests (default: ${DEFAULT_LAST}).
  --repo <owner/name>  The repository. Default: this checkout's.
  --format <format>    text or json (default: text).
  --output <file>      Write the result to a file.
  --config <file>      A YAML config, or the YAML itself.
  -h, --help           Print this help.

The limits and other settings are flags too: see planstack --help.

Examples:
  planstack replay plan.yml
  planstack replay plan.yml --last 50 --max-outlier-units 0 --fail-on-risk high

Exit codes: 0 however many would have been red, 2 it could not run.
`;
var SUBCOMMAND_HELP = /* @__PURE__ */ new Map([
  ["changes", CHANGES_HELP],
  ["replay", REPLAY_HELP]
]);
async function parseArguments(args, version, terminal) {
  try {
    const command = commandOf(version, terminal, SUBCOMMAND_HELP.get(args[0] ?? ""));
    command.parse(withBareSwitches(args), { from: "user" });
    const flags = command.opts();
    return { paths: command.args, flags, settings: await settingsFrom(flags, terminal) };
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && 2;
    throw error;
  }
}
function commandOf(version, terminal, subcommandHelp) {
  const command = new Command("planstack").usage(USAGE).description(
    "Compares many Terraform plans, and shows first those that differ from the rest.\nA unit is one planned directory or workspace. An outlier is one that differs."
  ).argument("[PATH...]").addOption(new Option("--format <format>", "How to print the report.").choices(FORMATS).default("text")).option("--output <file>", "Write the report to a file.").option("--config <file>", "A YAML config, or the YAML itself.").option("--changed-files <file>", "A pull request's files, from git diff or as GitHub's JSON.").option("--run <url-or-id>", "Read a workflow run, with the token that gh would use for its host.").option(
    "--repo <owner/name>",
    "The repository of --run ID, --baseline and --reviewed. Default: this checkout's."
  ).addOption(new Option("--last <number>").hideHelp());
  addSettingFlags(command);
  if (subcommandHelp) command.configureHelp({ formatHelp: () => subcommandHelp });
  return command.version(version, "-V, --version", "Print the version.").helpOption("-h, --help", "Print this help.").addHelpText("after", subcommandHelp ? "" : EXAMPLES).configureOutput({
    writeOut: (text2) => terminal.stdout.write(text2),
    outputError: (text2) => tell(terminal, text2.trimEnd().replace(/^error/, "planstack"))
  }).exitOverride();
}

// src/cli/changes-command.ts
import { readdirSync } from "node:fs";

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
var EXPECTED = 'Expected `[{"filename", "status"}]` as GitHub gives it, or the output of `git diff` or `git diff --name-status`.';
function parseChangedFiles(text2, source) {
  const content = text2.trim();
  if (content.startsWith("[")) return fromJson(content, source);
  if (/^(?:diff --git|--- )/m.test(content)) return fromDiff(text2, source);
  return content.split(/\r?\n/).flatMap((line, index) => {
    if (line.trim() === "") return [];
    const [code2 = "", first, second] = line.trim().split(line.includes("	") ? "	" : / +/).map(unquotedPath);
    const status = /^[A-Z]\d*$/.test(code2) ? STATUSES[code2[0] ?? ""] : void 0;
    if (!status || !first)
      throw new UserError(`${source}, line ${index + 1}: this is not a changed file. ${EXPECTED}`);
    return [second ? { filename: second, status, previous_filename: first } : { filename: first, status }];
  });
}
function fromDiff(text2, source) {
  try {
    return parsePatch(text2.replaceAll("\r\n", "\n")).map(fileOf);
  } catch (error) {
    throw new UserError(
      `${source}: this diff is damaged or cut off (${messageOf(error)}). Write it again with \`git diff\`.`
    );
  }
}
function fileOf({
  oldFileName = "",
  newFileName = "",
  hunks,
  isCreate,
  isDelete,
  isCopy
}) {
  const hasPrefixes = [oldFileName, newFileName].every((name) => /^(?:[abciow]\/|\/dev\/null$)/.test(name)) && oldFileName !== newFileName;
  const [old = "", next = ""] = [oldFileName, newFileName].map(
    (name) => hasPrefixes ? name.replace(/^\w\//, "") : name
  );
  const patch = hunks.flatMap(({ oldStart, newStart, lines }) => [`@@ -${oldStart} +${newStart} @@`, ...lines]).join("\n");
  if (isDelete || next === "/dev/null") return { filename: old, status: "removed", patch };
  if (isCreate || isCopy || old === "/dev/null") return { filename: next, status: "added", patch };
  return old === next ? { filename: next, status: "modified", patch } : { filename: next, status: "renamed", previous_filename: old, patch };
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
function shellWord(text2) {
  return /^[\w./@+=:,-]+$/.test(text2) ? text2 : `'${text2.replaceAll("'", "'\\''")}'`;
}

// src/cli/changes-command.ts
async function changesCommand({ paths: lists, flags, settings }, terminal) {
  const list2 = flags.changedFiles ?? lists[0] ?? (terminal.stdin.isTTY ? void 0 : "-");
  if (list2 === void 0 || lists.length > 1)
    throw new UserError(
      "Give one list of changed files: `git diff --name-status main... | planstack changes`, or `--changed-files FILE`."
    );
  if (flags.format !== "text" && flags.format !== "json")
    throw new UserError(
      `The flag \`--format\` is ${quoted(flags.format ?? "")}. For \`changes\`, expected text or json.`
    );
  const files = parseChangedFiles(
    await textAt(list2, terminal),
    list2 === "-" ? "Standard input" : quoted(list2)
  );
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
    isWholeSet: (directory, _, changedNames) => namesIn(directory)?.every((name) => !SOURCE_FILE.test(name) || changedNames.includes(name)) ?? changedNames.includes("main.tf"),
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

// src/cli/from-paths.ts
async function unitsFromPaths(paths, settings, terminal) {
  if (paths.length + settings["plan-files"].length === 0)
    throw new UserError(
      "Give a file, a folder or a zip of plans, `-` for standard input, or `--run`. Try `planstack demo`, or `planstack --help`."
    );
  const inputs = [
    ...inputsAt(paths.filter((path) => path !== "-")),
    ...inputsMatching(settings["plan-files"], "."),
    ...paths.includes("-") ? [await standardInput(terminal)] : []
  ];
  return unitsFromInputs(inputs, settings, progress(terminal, "Reading file"));
}
async function standardInput({ stdin: stdin2 }) {
  const reading = await readStream(stdin2);
  return { path: "stdin", isExplicit: true, read: () => reading };
}

// src/cli/stack-command.ts
async function stackCommand(invocation, terminal, pageShell) {
  const { flags } = invocation;
  const { report, origin } = await reportOn(invocation, terminal);
  deliver(formatted(report, origin, flags, terminal, pageShell), flags, terminal);
  const isOnScreen = flags.format === "text" && flags.output === void 0 && terminal.stdout.isTTY;
  if (!report.gate.passed && !isOnScreen) tell(terminal, `Check failed: ${report.gate.reasons.join("\n")}`);
  return report.gate.passed;
}
async function reportOn(invocation, terminal) {
  const { flags, settings } = invocation;
  const list2 = flags.changedFiles;
  const pullRequest = list2 === void 0 ? void 0 : { files: parseChangedFiles(await textAt(list2, terminal), quoted(list2)) };
  const { origin = {}, readRun, ...found } = await gather(invocation, terminal);
  const others = await otherRunsOf(
    settings,
    ".",
    readRun ?? lazyReader(invocation, terminal),
    (reviewed) => needsMoreReviews(found.units, reviewed, settings)
  );
  const { report } = analyse({
    ...found,
    ...others,
    notices: [...found.notices, ...others.notices],
    failure: [found.failure, others.failure].filter(Boolean).join(" ") || void 0,
    settings,
    pullRequest,
    now: new Date(terminal.clock.now())
  });
  return { report, origin };
}
function lazyReader({ flags, settings }, terminal) {
  return async (...request) => (await import("./cli-parts/from-run-L7P3LXU5.js")).readerForCheckout(flags.repo, settings, terminal)(...request);
}
async function gather({ paths, flags: { run, repo }, settings }, terminal) {
  if (run === void 0) return unitsFromPaths(paths, settings, terminal);
  if (paths.length) throw new UserError("Give either paths or `--run`, not both.");
  const { unitsFromRunAt } = await import("./cli-parts/from-run-L7P3LXU5.js");
  return unitsFromRunAt(run, repo, settings, terminal);
}

// src/cli/main.ts
async function main(args, terminal, { version, demo, pageShell }) {
  try {
    const invocation = await parseArguments(args, version, terminal);
    if (typeof invocation === "number") return invocation;
    const [first, ...rest] = invocation.paths;
    if (first === "replay") {
      await replayCommand({ ...invocation, paths: rest }, terminal);
      return 0;
    }
    if (invocation.flags.last !== void 0)
      throw new UserError("The flag `--last` is for `planstack replay WORKFLOW`. Leave it out here.");
    if (first === "changes") {
      await changesCommand({ ...invocation, paths: rest }, terminal);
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
var { argv, stdin, stdout, stderr, env } = process;
process.exitCode = await main(
  argv.slice(2),
  { stdin, stdout, stderr, env, clock: SYSTEM_CLOCK },
  {
    version: "1.0.0",
    demo: new URL("../examples/module-bump-94", import.meta.url),
    pageShell: new URL("planstack.html", import.meta.url)
  }
);
