#!/usr/bin/env node
import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
import {
  ELIDED,
  HIDDEN,
  LIMITS,
  NO_DIFF,
  PAIR_VALUE,
  PAST_LIMIT,
  SENSITIVE,
  SecretSet,
  UNKNOWN,
  UserError,
  WORD_CHARACTER,
  WORST_FIRST,
  __commonJS,
  __require,
  __toESM,
  addressGlob,
  agreeing,
  anyOf,
  append,
  attributeGlob,
  attributeName,
  code,
  compareText,
  contrasted,
  countBy,
  countChanges,
  counted,
  emptyPlan,
  existsOn,
  figure,
  filesIn,
  forcesReplacement,
  fromMessage,
  groupBy,
  hashOfValue,
  holdsIdentifier,
  inputsAt,
  inputsMatching,
  isAscii,
  isChanged,
  isDestructive,
  isEmpty,
  isIdentifier,
  isOpaque,
  isPair,
  isPairElement,
  isPolicySet,
  isReadable,
  isSound,
  isUnordered,
  isWebUrl,
  joined,
  keyPathsOf,
  kindOf,
  linesOf,
  listMatcher,
  listed,
  maxBy,
  memberOf,
  messageOf,
  mostCommon,
  nameOfElement,
  namingMemberOf,
  operationsOf,
  outlineOf,
  parseAddress,
  pathGlob,
  plainText,
  printable,
  printableDiffLine,
  printableLines,
  progress,
  quoted,
  readStream,
  reasonOf,
  remembered,
  say,
  sharedEnds,
  shortened,
  sortedUnique,
  statOf,
  stripAnsi,
  strong,
  sum,
  tell,
  textAt,
  textGlob,
  unicodeEscape,
  unique,
  unitGlob,
  unitsFromInputs,
  unquoted,
  valueOf,
  wantsColour,
  wholeLine,
  withoutCommands,
  withoutIdentifiers,
  withoutKeys,
  withoutLastKey,
  wordsOf,
  worstFirst
} from "./cli-parts/chunk-RGV4VUXV.js";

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
      hideHelp(hide2 = true) {
        this.hidden = !!hide2;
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
          const regex = fn;
          fn = (val, def) => {
            const m = regex.exec(val);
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

// node_modules/yaml/dist/nodes/identity.js
var require_identity = __commonJS({
  "node_modules/yaml/dist/nodes/identity.js"(exports) {
    "use strict";
    var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
    var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
    var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
    var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
    var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
    var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
    var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
    var isAlias = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS;
    var isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
    var isMap = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
    var isPair2 = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
    var isScalar = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR;
    var isSeq = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
    function isCollection(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case MAP:
          case SEQ:
            return true;
        }
      return false;
    }
    function isNode2(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case ALIAS:
          case MAP:
          case SCALAR:
          case SEQ:
            return true;
        }
      return false;
    }
    var hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;
    exports.ALIAS = ALIAS;
    exports.DOC = DOC;
    exports.MAP = MAP;
    exports.NODE_TYPE = NODE_TYPE;
    exports.PAIR = PAIR;
    exports.SCALAR = SCALAR;
    exports.SEQ = SEQ;
    exports.hasAnchor = hasAnchor;
    exports.isAlias = isAlias;
    exports.isCollection = isCollection;
    exports.isDocument = isDocument;
    exports.isMap = isMap;
    exports.isNode = isNode2;
    exports.isPair = isPair2;
    exports.isScalar = isScalar;
    exports.isSeq = isSeq;
  }
});

// node_modules/yaml/dist/visit.js
var require_visit = __commonJS({
  "node_modules/yaml/dist/visit.js"(exports) {
    "use strict";
    var identity = require_identity();
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove node");
    function visit2(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node)) {
        const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        visit_(null, node, visitor_, Object.freeze([]));
    }
    visit2.BREAK = BREAK;
    visit2.SKIP = SKIP;
    visit2.REMOVE = REMOVE;
    function visit_(key, node, visitor, path) {
      const ctrl = callVisitor(key, node, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visit_(key, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node)) {
          path = Object.freeze(path.concat(node));
          for (let i = 0; i < node.items.length; ++i) {
            const ci = visit_(i, node.items[i], visitor, path);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node)) {
          path = Object.freeze(path.concat(node));
          const ck = visit_("key", node.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = visit_("value", node.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    async function visitAsync(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node)) {
        const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        await visitAsync_(null, node, visitor_, Object.freeze([]));
    }
    visitAsync.BREAK = BREAK;
    visitAsync.SKIP = SKIP;
    visitAsync.REMOVE = REMOVE;
    async function visitAsync_(key, node, visitor, path) {
      const ctrl = await callVisitor(key, node, visitor, path);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path, ctrl);
        return visitAsync_(key, ctrl, visitor, path);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node)) {
          path = Object.freeze(path.concat(node));
          for (let i = 0; i < node.items.length; ++i) {
            const ci = await visitAsync_(i, node.items[i], visitor, path);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node)) {
          path = Object.freeze(path.concat(node));
          const ck = await visitAsync_("key", node.key, visitor, path);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = await visitAsync_("value", node.value, visitor, path);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    function initVisitor(visitor) {
      if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
        return Object.assign({
          Alias: visitor.Node,
          Map: visitor.Node,
          Scalar: visitor.Node,
          Seq: visitor.Node
        }, visitor.Value && {
          Map: visitor.Value,
          Scalar: visitor.Value,
          Seq: visitor.Value
        }, visitor.Collection && {
          Map: visitor.Collection,
          Seq: visitor.Collection
        }, visitor);
      }
      return visitor;
    }
    function callVisitor(key, node, visitor, path) {
      if (typeof visitor === "function")
        return visitor(key, node, path);
      if (identity.isMap(node))
        return visitor.Map?.(key, node, path);
      if (identity.isSeq(node))
        return visitor.Seq?.(key, node, path);
      if (identity.isPair(node))
        return visitor.Pair?.(key, node, path);
      if (identity.isScalar(node))
        return visitor.Scalar?.(key, node, path);
      if (identity.isAlias(node))
        return visitor.Alias?.(key, node, path);
      return void 0;
    }
    function replaceNode(key, path, node) {
      const parent = path[path.length - 1];
      if (identity.isCollection(parent)) {
        parent.items[key] = node;
      } else if (identity.isPair(parent)) {
        if (key === "key")
          parent.key = node;
        else
          parent.value = node;
      } else if (identity.isDocument(parent)) {
        parent.contents = node;
      } else {
        const pt = identity.isAlias(parent) ? "alias" : "scalar";
        throw new Error(`Cannot replace node with ${pt} parent`);
      }
    }
    exports.visit = visit2;
    exports.visitAsync = visitAsync;
  }
});

// node_modules/yaml/dist/doc/directives.js
var require_directives = __commonJS({
  "node_modules/yaml/dist/doc/directives.js"(exports) {
    "use strict";
    var identity = require_identity();
    var visit2 = require_visit();
    var escapeChars = {
      "!": "%21",
      ",": "%2C",
      "[": "%5B",
      "]": "%5D",
      "{": "%7B",
      "}": "%7D"
    };
    var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
    var Directives = class _Directives {
      constructor(yaml, tags) {
        this.docStart = null;
        this.docEnd = false;
        this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
        this.tags = Object.assign({}, _Directives.defaultTags, tags);
      }
      clone() {
        const copy = new _Directives(this.yaml, this.tags);
        copy.docStart = this.docStart;
        return copy;
      }
      /**
       * During parsing, get a Directives instance for the current document and
       * update the stream state according to the current version's spec.
       */
      atDocument() {
        const res = new _Directives(this.yaml, this.tags);
        switch (this.yaml.version) {
          case "1.1":
            this.atNextDocument = true;
            break;
          case "1.2":
            this.atNextDocument = false;
            this.yaml = {
              explicit: _Directives.defaultYaml.explicit,
              version: "1.2"
            };
            this.tags = Object.assign({}, _Directives.defaultTags);
            break;
        }
        return res;
      }
      /**
       * @param onError - May be called even if the action was successful
       * @returns `true` on success
       */
      add(line, onError) {
        if (this.atNextDocument) {
          this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
          this.tags = Object.assign({}, _Directives.defaultTags);
          this.atNextDocument = false;
        }
        const parts = line.trim().split(/[ \t]+/);
        const name = parts.shift();
        switch (name) {
          case "%TAG": {
            if (parts.length !== 2) {
              onError(0, "%TAG directive should contain exactly two parts");
              if (parts.length < 2)
                return false;
            }
            const [handle, prefix] = parts;
            this.tags[handle] = prefix;
            return true;
          }
          case "%YAML": {
            this.yaml.explicit = true;
            if (parts.length !== 1) {
              onError(0, "%YAML directive should contain exactly one part");
              return false;
            }
            const [version] = parts;
            if (version === "1.1" || version === "1.2") {
              this.yaml.version = version;
              return true;
            } else {
              const isValid = /^\d+\.\d+$/.test(version);
              onError(6, `Unsupported YAML version ${version}`, isValid);
              return false;
            }
          }
          default:
            onError(0, `Unknown directive ${name}`, true);
            return false;
        }
      }
      /**
       * Resolves a tag, matching handles to those defined in %TAG directives.
       *
       * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
       *   `'!local'` tag, or `null` if unresolvable.
       */
      tagName(source, onError) {
        if (source === "!")
          return "!";
        if (source[0] !== "!") {
          onError(`Not a valid tag: ${source}`);
          return null;
        }
        if (source[1] === "<") {
          const verbatim2 = source.slice(2, -1);
          if (verbatim2 === "!" || verbatim2 === "!!") {
            onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
            return null;
          }
          if (source[source.length - 1] !== ">")
            onError("Verbatim tags must end with a >");
          return verbatim2;
        }
        const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
        if (!suffix)
          onError(`The ${source} tag has no suffix`);
        const prefix = this.tags[handle];
        if (prefix) {
          try {
            return prefix + decodeURIComponent(suffix);
          } catch (error) {
            onError(String(error));
            return null;
          }
        }
        if (handle === "!")
          return source;
        onError(`Could not resolve tag: ${source}`);
        return null;
      }
      /**
       * Given a fully resolved tag, returns its printable string form,
       * taking into account current tag prefixes and defaults.
       */
      tagString(tag) {
        for (const [handle, prefix] of Object.entries(this.tags)) {
          if (tag.startsWith(prefix))
            return handle + escapeTagName(tag.substring(prefix.length));
        }
        return tag[0] === "!" ? tag : `!<${tag}>`;
      }
      toString(doc) {
        const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
        const tagEntries = Object.entries(this.tags);
        let tagNames;
        if (doc && tagEntries.length > 0 && identity.isNode(doc.contents)) {
          const tags = {};
          visit2.visit(doc.contents, (_key, node) => {
            if (identity.isNode(node) && node.tag)
              tags[node.tag] = true;
          });
          tagNames = Object.keys(tags);
        } else
          tagNames = [];
        for (const [handle, prefix] of tagEntries) {
          if (handle === "!!" && prefix === "tag:yaml.org,2002:")
            continue;
          if (!doc || tagNames.some((tn) => tn.startsWith(prefix)))
            lines.push(`%TAG ${handle} ${prefix}`);
        }
        return lines.join("\n");
      }
    };
    Directives.defaultYaml = { explicit: false, version: "1.2" };
    Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
    exports.Directives = Directives;
  }
});

// node_modules/yaml/dist/doc/anchors.js
var require_anchors = __commonJS({
  "node_modules/yaml/dist/doc/anchors.js"(exports) {
    "use strict";
    var identity = require_identity();
    var visit2 = require_visit();
    function anchorIsValid(anchor) {
      if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
        const sa = JSON.stringify(anchor);
        const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
        throw new Error(msg);
      }
      return true;
    }
    function anchorNames(root) {
      const anchors = /* @__PURE__ */ new Set();
      visit2.visit(root, {
        Value(_key, node) {
          if (node.anchor)
            anchors.add(node.anchor);
        }
      });
      return anchors;
    }
    function findNewAnchor(prefix, exclude) {
      for (let i = 1; true; ++i) {
        const name = `${prefix}${i}`;
        if (!exclude.has(name))
          return name;
      }
    }
    function createNodeAnchors(doc, prefix) {
      const aliasObjects = [];
      const sourceObjects = /* @__PURE__ */ new Map();
      let prevAnchors = null;
      return {
        onAnchor: (source) => {
          aliasObjects.push(source);
          prevAnchors ?? (prevAnchors = anchorNames(doc));
          const anchor = findNewAnchor(prefix, prevAnchors);
          prevAnchors.add(anchor);
          return anchor;
        },
        /**
         * With circular references, the source node is only resolved after all
         * of its child nodes are. This is why anchors are set only after all of
         * the nodes have been created.
         */
        setAnchors: () => {
          for (const source of aliasObjects) {
            const ref = sourceObjects.get(source);
            if (typeof ref === "object" && ref.anchor && (identity.isScalar(ref.node) || identity.isCollection(ref.node))) {
              ref.node.anchor = ref.anchor;
            } else {
              const error = new Error("Failed to resolve repeated object (this should not happen)");
              error.source = source;
              throw error;
            }
          }
        },
        sourceObjects
      };
    }
    exports.anchorIsValid = anchorIsValid;
    exports.anchorNames = anchorNames;
    exports.createNodeAnchors = createNodeAnchors;
    exports.findNewAnchor = findNewAnchor;
  }
});

// node_modules/yaml/dist/doc/applyReviver.js
var require_applyReviver = __commonJS({
  "node_modules/yaml/dist/doc/applyReviver.js"(exports) {
    "use strict";
    function applyReviver(reviver, obj, key, val) {
      if (val && typeof val === "object") {
        if (Array.isArray(val)) {
          for (let i = 0, len = val.length; i < len; ++i) {
            const v0 = val[i];
            const v1 = applyReviver(reviver, val, String(i), v0);
            if (v1 === void 0)
              delete val[i];
            else if (v1 !== v0)
              val[i] = v1;
          }
        } else if (val instanceof Map) {
          for (const k of Array.from(val.keys())) {
            const v0 = val.get(k);
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              val.delete(k);
            else if (v1 !== v0)
              val.set(k, v1);
          }
        } else if (val instanceof Set) {
          for (const v0 of Array.from(val)) {
            const v1 = applyReviver(reviver, val, v0, v0);
            if (v1 === void 0)
              val.delete(v0);
            else if (v1 !== v0) {
              val.delete(v0);
              val.add(v1);
            }
          }
        } else {
          for (const [k, v0] of Object.entries(val)) {
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              delete val[k];
            else if (v1 !== v0)
              val[k] = v1;
          }
        }
      }
      return reviver.call(obj, key, val);
    }
    exports.applyReviver = applyReviver;
  }
});

// node_modules/yaml/dist/nodes/toJS.js
var require_toJS = __commonJS({
  "node_modules/yaml/dist/nodes/toJS.js"(exports) {
    "use strict";
    var identity = require_identity();
    function toJS(value, arg, ctx) {
      if (Array.isArray(value))
        return value.map((v, i) => toJS(v, String(i), ctx));
      if (value && typeof value.toJSON === "function") {
        if (!ctx || !identity.hasAnchor(value))
          return value.toJSON(arg, ctx);
        const data = { aliasCount: 0, count: 1, res: void 0 };
        ctx.anchors.set(value, data);
        ctx.onCreate = (res2) => {
          data.res = res2;
          delete ctx.onCreate;
        };
        const res = value.toJSON(arg, ctx);
        if (ctx.onCreate)
          ctx.onCreate(res);
        return res;
      }
      if (typeof value === "bigint" && !ctx?.keep)
        return Number(value);
      return value;
    }
    exports.toJS = toJS;
  }
});

// node_modules/yaml/dist/nodes/Node.js
var require_Node = __commonJS({
  "node_modules/yaml/dist/nodes/Node.js"(exports) {
    "use strict";
    var applyReviver = require_applyReviver();
    var identity = require_identity();
    var toJS = require_toJS();
    var NodeBase = class {
      constructor(type) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: type });
      }
      /** Create a copy of this node.  */
      clone() {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** A plain JavaScript representation of this node. */
      toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        if (!identity.isDocument(doc))
          throw new TypeError("A document argument is required");
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc,
          keep: true,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this, "", ctx);
        if (typeof onAnchor === "function")
          for (const { count, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
    };
    exports.NodeBase = NodeBase;
  }
});

// node_modules/yaml/dist/nodes/Alias.js
var require_Alias = __commonJS({
  "node_modules/yaml/dist/nodes/Alias.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var visit2 = require_visit();
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var Alias = class extends Node.NodeBase {
      constructor(source) {
        super(identity.ALIAS);
        this.source = source;
        Object.defineProperty(this, "tag", {
          set() {
            throw new Error("Alias nodes cannot have tags");
          }
        });
      }
      /**
       * Resolve the value of this alias within `doc`, finding the last
       * instance of the `source` anchor before this node.
       */
      resolve(doc, ctx) {
        if (ctx?.maxAliasCount === 0)
          throw new ReferenceError("Alias resolution is disabled");
        let nodes;
        if (ctx?.aliasResolveCache) {
          nodes = ctx.aliasResolveCache;
        } else {
          nodes = [];
          visit2.visit(doc, {
            Node: (_key, node) => {
              if (identity.isAlias(node) || identity.hasAnchor(node))
                nodes.push(node);
            }
          });
          if (ctx)
            ctx.aliasResolveCache = nodes;
        }
        let found2 = void 0;
        for (const node of nodes) {
          if (node === this)
            break;
          if (node.anchor === this.source)
            found2 = node;
        }
        if (found2 && ctx) {
          const { anchors: anchors2, doc: doc2, maxAliasCount } = ctx;
          let data = anchors2.get(found2);
          if (!data) {
            toJS.toJS(found2, null, ctx);
            data = anchors2.get(found2);
          }
          if (data?.res === void 0) {
            const msg = "This should not happen: Alias anchor was not resolved?";
            throw new ReferenceError(msg);
          }
          if (maxAliasCount >= 0) {
            data.count += 1;
            if (data.aliasCount === 0)
              data.aliasCount = getAliasCount(doc2, found2, anchors2);
            if (data.count * data.aliasCount > maxAliasCount) {
              const msg = "Excessive alias count indicates a resource exhaustion attack";
              throw new ReferenceError(msg);
            }
          }
        }
        return found2;
      }
      toJSON(_arg, ctx) {
        if (!ctx)
          return { source: this.source };
        const source = this.resolve(ctx.doc, ctx);
        if (!source) {
          const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
          throw new ReferenceError(msg);
        }
        return ctx.anchors.get(source).res;
      }
      toString(ctx, _onComment, _onChompKeep) {
        const src = `*${this.source}`;
        if (ctx) {
          anchors.anchorIsValid(this.source);
          if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
            const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
            throw new Error(msg);
          }
          if (ctx.implicitKey)
            return `${src} `;
        }
        return src;
      }
    };
    function getAliasCount(doc, node, anchors2) {
      if (identity.isAlias(node)) {
        const source = node.resolve(doc);
        const anchor = anchors2 && source && anchors2.get(source);
        return anchor ? anchor.count * anchor.aliasCount : 0;
      } else if (identity.isCollection(node)) {
        let count = 0;
        for (const item of node.items) {
          const c = getAliasCount(doc, item, anchors2);
          if (c > count)
            count = c;
        }
        return count;
      } else if (identity.isPair(node)) {
        const kc = getAliasCount(doc, node.key, anchors2);
        const vc = getAliasCount(doc, node.value, anchors2);
        return Math.max(kc, vc);
      }
      return 1;
    }
    exports.Alias = Alias;
  }
});

// node_modules/yaml/dist/nodes/Scalar.js
var require_Scalar = __commonJS({
  "node_modules/yaml/dist/nodes/Scalar.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
    var Scalar = class extends Node.NodeBase {
      constructor(value) {
        super(identity.SCALAR);
        this.value = value;
      }
      toJSON(arg, ctx) {
        return ctx?.keep ? this.value : toJS.toJS(this.value, arg, ctx);
      }
      toString() {
        return String(this.value);
      }
    };
    Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
    Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
    Scalar.PLAIN = "PLAIN";
    Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
    Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
    exports.Scalar = Scalar;
    exports.isScalarValue = isScalarValue;
  }
});

// node_modules/yaml/dist/doc/createNode.js
var require_createNode = __commonJS({
  "node_modules/yaml/dist/doc/createNode.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var defaultTagPrefix = "tag:yaml.org,2002:";
    function findTagObject(value, tagName, tags) {
      if (tagName) {
        const match = tags.filter((t) => t.tag === tagName);
        const tagObj = match.find((t) => !t.format) ?? match[0];
        if (!tagObj)
          throw new Error(`Tag ${tagName} not found`);
        return tagObj;
      }
      return tags.find((t) => t.identify?.(value) && !t.format);
    }
    function createNode(value, tagName, ctx) {
      if (identity.isDocument(value))
        value = value.contents;
      if (identity.isNode(value))
        return value;
      if (identity.isPair(value)) {
        const map = ctx.schema[identity.MAP].createNode?.(ctx.schema, null, ctx);
        map.items.push(value);
        return map;
      }
      if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
        value = value.valueOf();
      }
      const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
      let ref = void 0;
      if (aliasDuplicateObjects && value && typeof value === "object") {
        ref = sourceObjects.get(value);
        if (ref) {
          ref.anchor ?? (ref.anchor = onAnchor(value));
          return new Alias.Alias(ref.anchor);
        } else {
          ref = { anchor: null, node: null };
          sourceObjects.set(value, ref);
        }
      }
      if (tagName?.startsWith("!!"))
        tagName = defaultTagPrefix + tagName.slice(2);
      let tagObj = findTagObject(value, tagName, schema.tags);
      if (!tagObj) {
        if (value && typeof value.toJSON === "function") {
          value = value.toJSON();
        }
        if (!value || typeof value !== "object") {
          const node2 = new Scalar.Scalar(value);
          if (ref)
            ref.node = node2;
          return node2;
        }
        tagObj = value instanceof Map ? schema[identity.MAP] : Symbol.iterator in Object(value) ? schema[identity.SEQ] : schema[identity.MAP];
      }
      if (onTagObj) {
        onTagObj(tagObj);
        delete ctx.onTagObj;
      }
      const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar.Scalar(value);
      if (tagName)
        node.tag = tagName;
      else if (!tagObj.default)
        node.tag = tagObj.tag;
      if (ref)
        ref.node = node;
      return node;
    }
    exports.createNode = createNode;
  }
});

// node_modules/yaml/dist/nodes/Collection.js
var require_Collection = __commonJS({
  "node_modules/yaml/dist/nodes/Collection.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var identity = require_identity();
    var Node = require_Node();
    function collectionFromPath(schema, path, value) {
      let v = value;
      for (let i = path.length - 1; i >= 0; --i) {
        const k = path[i];
        if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
          const a = [];
          a[k] = v;
          v = a;
        } else {
          v = /* @__PURE__ */ new Map([[k, v]]);
        }
      }
      return createNode.createNode(v, void 0, {
        aliasDuplicateObjects: false,
        keepUndefined: false,
        onAnchor: () => {
          throw new Error("This should not happen, please report a bug.");
        },
        schema,
        sourceObjects: /* @__PURE__ */ new Map()
      });
    }
    var isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
    var Collection = class extends Node.NodeBase {
      constructor(type, schema) {
        super(type);
        Object.defineProperty(this, "schema", {
          value: schema,
          configurable: true,
          enumerable: false,
          writable: true
        });
      }
      /**
       * Create a copy of this collection.
       *
       * @param schema - If defined, overwrites the original's schema
       */
      clone(schema) {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (schema)
          copy.schema = schema;
        copy.items = copy.items.map((it) => identity.isNode(it) || identity.isPair(it) ? it.clone(schema) : it);
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /**
       * Adds a value to the collection. For `!!map` and `!!omap` the value must
       * be a Pair instance or a `{ key, value }` object, which may not have a key
       * that already exists in the map.
       */
      addIn(path, value) {
        if (isEmptyPath(path))
          this.add(value);
        else {
          const [key, ...rest] = path;
          const node = this.get(key, true);
          if (identity.isCollection(node))
            node.addIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
      /**
       * Removes a value from the collection.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
          return this.delete(key);
        const node = this.get(key, true);
        if (identity.isCollection(node))
          return node.deleteIn(rest);
        else
          throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        const [key, ...rest] = path;
        const node = this.get(key, true);
        if (rest.length === 0)
          return !keepScalar && identity.isScalar(node) ? node.value : node;
        else
          return identity.isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
      }
      hasAllNullValues(allowScalar) {
        return this.items.every((node) => {
          if (!identity.isPair(node))
            return false;
          const n = node.value;
          return n == null || allowScalar && identity.isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
        });
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       */
      hasIn(path) {
        const [key, ...rest] = path;
        if (rest.length === 0)
          return this.has(key);
        const node = this.get(key, true);
        return identity.isCollection(node) ? node.hasIn(rest) : false;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        const [key, ...rest] = path;
        if (rest.length === 0) {
          this.set(key, value);
        } else {
          const node = this.get(key, true);
          if (identity.isCollection(node))
            node.setIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
    };
    exports.Collection = Collection;
    exports.collectionFromPath = collectionFromPath;
    exports.isEmptyPath = isEmptyPath;
  }
});

// node_modules/yaml/dist/stringify/stringifyComment.js
var require_stringifyComment = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyComment.js"(exports) {
    "use strict";
    var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
    function indentComment(comment, indent) {
      if (/^\n+$/.test(comment))
        return comment.substring(1);
      return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
    }
    var lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;
    exports.indentComment = indentComment;
    exports.lineComment = lineComment;
    exports.stringifyComment = stringifyComment;
  }
});

// node_modules/yaml/dist/stringify/foldFlowLines.js
var require_foldFlowLines = __commonJS({
  "node_modules/yaml/dist/stringify/foldFlowLines.js"(exports) {
    "use strict";
    var FOLD_FLOW = "flow";
    var FOLD_BLOCK = "block";
    var FOLD_QUOTED = "quoted";
    function foldFlowLines(text2, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
      if (!lineWidth || lineWidth < 0)
        return text2;
      if (lineWidth < minContentWidth)
        minContentWidth = 0;
      const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
      if (text2.length <= endStep)
        return text2;
      const folds = [];
      const escapedFolds = {};
      let end = lineWidth - indent.length;
      if (typeof indentAtStart === "number") {
        if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
          folds.push(0);
        else
          end = lineWidth - indentAtStart;
      }
      let split = void 0;
      let prev = void 0;
      let overflow = false;
      let i = -1;
      let escStart = -1;
      let escEnd = -1;
      if (mode === FOLD_BLOCK) {
        i = consumeMoreIndentedLines(text2, i, indent.length);
        if (i !== -1)
          end = i + endStep;
      }
      for (let ch; ch = text2[i += 1]; ) {
        if (mode === FOLD_QUOTED && ch === "\\") {
          escStart = i;
          switch (text2[i + 1]) {
            case "x":
              i += 3;
              break;
            case "u":
              i += 5;
              break;
            case "U":
              i += 9;
              break;
            default:
              i += 1;
          }
          escEnd = i;
        }
        if (ch === "\n") {
          if (mode === FOLD_BLOCK)
            i = consumeMoreIndentedLines(text2, i, indent.length);
          end = i + indent.length + endStep;
          split = void 0;
        } else {
          if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
            const next = text2[i + 1];
            if (next && next !== " " && next !== "\n" && next !== "	")
              split = i;
          }
          if (i >= end) {
            if (split) {
              folds.push(split);
              end = split + endStep;
              split = void 0;
            } else if (mode === FOLD_QUOTED) {
              while (prev === " " || prev === "	") {
                prev = ch;
                ch = text2[i += 1];
                overflow = true;
              }
              const j = i > escEnd + 1 ? i - 2 : escStart - 1;
              if (escapedFolds[j])
                return text2;
              folds.push(j);
              escapedFolds[j] = true;
              end = j + endStep;
              split = void 0;
            } else {
              overflow = true;
            }
          }
        }
        prev = ch;
      }
      if (overflow && onOverflow)
        onOverflow();
      if (folds.length === 0)
        return text2;
      if (onFold)
        onFold();
      let res = text2.slice(0, folds[0]);
      for (let i2 = 0; i2 < folds.length; ++i2) {
        const fold2 = folds[i2];
        const end2 = folds[i2 + 1] || text2.length;
        if (fold2 === 0)
          res = `
${indent}${text2.slice(0, end2)}`;
        else {
          if (mode === FOLD_QUOTED && escapedFolds[fold2])
            res += `${text2[fold2]}\\`;
          res += `
${indent}${text2.slice(fold2 + 1, end2)}`;
        }
      }
      return res;
    }
    function consumeMoreIndentedLines(text2, i, indent) {
      let end = i;
      let start = i + 1;
      let ch = text2[start];
      while (ch === " " || ch === "	") {
        if (i < start + indent) {
          ch = text2[++i];
        } else {
          do {
            ch = text2[++i];
          } while (ch && ch !== "\n");
          end = i;
          start = i + 1;
          ch = text2[start];
        }
      }
      return end;
    }
    exports.FOLD_BLOCK = FOLD_BLOCK;
    exports.FOLD_FLOW = FOLD_FLOW;
    exports.FOLD_QUOTED = FOLD_QUOTED;
    exports.foldFlowLines = foldFlowLines;
  }
});

// node_modules/yaml/dist/stringify/stringifyString.js
var require_stringifyString = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyString.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var foldFlowLines = require_foldFlowLines();
    var getFoldOptions = (ctx, isBlock) => ({
      indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
      lineWidth: ctx.options.lineWidth,
      minContentWidth: ctx.options.minContentWidth
    });
    var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
    function lineLengthOverLimit(str, lineWidth, indentLength) {
      if (!lineWidth || lineWidth < 0)
        return false;
      const limit2 = lineWidth - indentLength;
      const strLen = str.length;
      if (strLen <= limit2)
        return false;
      for (let i = 0, start = 0; i < strLen; ++i) {
        if (str[i] === "\n") {
          if (i - start > limit2)
            return true;
          start = i + 1;
          if (strLen - start <= limit2)
            return false;
        }
      }
      return true;
    }
    function doubleQuotedString(value, ctx) {
      const json = JSON.stringify(value);
      if (ctx.options.doubleQuotedAsJSON)
        return json;
      const { implicitKey } = ctx;
      const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      let str = "";
      let start = 0;
      for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
        if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
          str += json.slice(start, i) + "\\ ";
          i += 1;
          start = i;
          ch = "\\";
        }
        if (ch === "\\")
          switch (json[i + 1]) {
            case "u":
              {
                str += json.slice(start, i);
                const code2 = json.substr(i + 2, 4);
                switch (code2) {
                  case "0000":
                    str += "\\0";
                    break;
                  case "0007":
                    str += "\\a";
                    break;
                  case "000b":
                    str += "\\v";
                    break;
                  case "001b":
                    str += "\\e";
                    break;
                  case "0085":
                    str += "\\N";
                    break;
                  case "00a0":
                    str += "\\_";
                    break;
                  case "2028":
                    str += "\\L";
                    break;
                  case "2029":
                    str += "\\P";
                    break;
                  default:
                    if (code2.substr(0, 2) === "00")
                      str += "\\x" + code2.substr(2);
                    else
                      str += json.substr(i, 6);
                }
                i += 5;
                start = i + 1;
              }
              break;
            case "n":
              if (implicitKey || json[i + 2] === '"' || json.length < minMultiLineLength) {
                i += 1;
              } else {
                str += json.slice(start, i) + "\n\n";
                while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== '"') {
                  str += "\n";
                  i += 2;
                }
                str += indent;
                if (json[i + 2] === " ")
                  str += "\\";
                i += 1;
                start = i + 1;
              }
              break;
            default:
              i += 1;
          }
      }
      str = start ? str + json.slice(start) : json;
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_QUOTED, getFoldOptions(ctx, false));
    }
    function singleQuotedString(value, ctx) {
      if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
        return doubleQuotedString(value, ctx);
      const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent}`) + "'";
      return ctx.implicitKey ? res : foldFlowLines.foldFlowLines(res, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function quotedString(value, ctx) {
      const { singleQuote } = ctx.options;
      let qs;
      if (singleQuote === false)
        qs = doubleQuotedString;
      else {
        const hasDouble = value.includes('"');
        const hasSingle = value.includes("'");
        if (hasDouble && !hasSingle)
          qs = singleQuotedString;
        else if (hasSingle && !hasDouble)
          qs = doubleQuotedString;
        else
          qs = singleQuote ? singleQuotedString : doubleQuotedString;
      }
      return qs(value, ctx);
    }
    var blockEndNewlines;
    try {
      blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
    } catch {
      blockEndNewlines = /\n+(?!\n|$)/g;
    }
    function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
      const { blockQuote, commentString, lineWidth } = ctx.options;
      if (!blockQuote || /\n[\t ]+$/.test(value)) {
        return quotedString(value, ctx);
      }
      const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
      const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.Scalar.BLOCK_FOLDED ? false : type === Scalar.Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
      if (!value)
        return literal2 ? "|\n" : ">\n";
      let chomp;
      let endStart;
      for (endStart = value.length; endStart > 0; --endStart) {
        const ch = value[endStart - 1];
        if (ch !== "\n" && ch !== "	" && ch !== " ")
          break;
      }
      let end = value.substring(endStart);
      const endNlPos = end.indexOf("\n");
      if (endNlPos === -1) {
        chomp = "-";
      } else if (value === end || endNlPos !== end.length - 1) {
        chomp = "+";
        if (onChompKeep)
          onChompKeep();
      } else {
        chomp = "";
      }
      if (end) {
        value = value.slice(0, -end.length);
        if (end[end.length - 1] === "\n")
          end = end.slice(0, -1);
        end = end.replace(blockEndNewlines, `$&${indent}`);
      }
      let startWithSpace = false;
      let startEnd;
      let startNlPos = -1;
      for (startEnd = 0; startEnd < value.length; ++startEnd) {
        const ch = value[startEnd];
        if (ch === " ")
          startWithSpace = true;
        else if (ch === "\n")
          startNlPos = startEnd;
        else
          break;
      }
      let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
      if (start) {
        value = value.substring(start.length);
        start = start.replace(/\n+/g, `$&${indent}`);
      }
      const indentSize = indent ? "2" : "1";
      let header = (startWithSpace ? indentSize : "") + chomp;
      if (comment) {
        header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
        if (onComment)
          onComment();
      }
      if (!literal2) {
        const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
        let literalFallback = false;
        const foldOptions = getFoldOptions(ctx, true);
        if (blockQuote !== "folded" && type !== Scalar.Scalar.BLOCK_FOLDED) {
          foldOptions.onOverflow = () => {
            literalFallback = true;
          };
        }
        const body = foldFlowLines.foldFlowLines(`${start}${foldedValue}${end}`, indent, foldFlowLines.FOLD_BLOCK, foldOptions);
        if (!literalFallback)
          return `>${header}
${indent}${body}`;
      }
      value = value.replace(/\n+/g, `$&${indent}`);
      return `|${header}
${indent}${start}${value}${end}`;
    }
    function plainString(item, ctx, onComment, onChompKeep) {
      const { type, value } = item;
      const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
      if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
        return quotedString(value, ctx);
      }
      if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
        return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
      }
      if (!implicitKey && !inFlow && type !== Scalar.Scalar.PLAIN && value.includes("\n")) {
        return blockString(item, ctx, onComment, onChompKeep);
      }
      if (containsDocumentMarker(value)) {
        if (indent === "") {
          ctx.forceBlockIndent = true;
          return blockString(item, ctx, onComment, onChompKeep);
        } else if (implicitKey && indent === indentStep) {
          return quotedString(value, ctx);
        }
      }
      const str = value.replace(/\n+/g, `$&
${indent}`);
      if (actualString) {
        const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
        const { compat, tags } = ctx.doc.schema;
        if (tags.some(test) || compat?.some(test))
          return quotedString(value, ctx);
      }
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function stringifyString(item, ctx, onComment, onChompKeep) {
      const { implicitKey, inFlow } = ctx;
      const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
      let { type } = item;
      if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
        if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
          type = Scalar.Scalar.QUOTE_DOUBLE;
      }
      const _stringify2 = (_type) => {
        switch (_type) {
          case Scalar.Scalar.BLOCK_FOLDED:
          case Scalar.Scalar.BLOCK_LITERAL:
            return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
          case Scalar.Scalar.QUOTE_DOUBLE:
            return doubleQuotedString(ss.value, ctx);
          case Scalar.Scalar.QUOTE_SINGLE:
            return singleQuotedString(ss.value, ctx);
          case Scalar.Scalar.PLAIN:
            return plainString(ss, ctx, onComment, onChompKeep);
          default:
            return null;
        }
      };
      let res = _stringify2(type);
      if (res === null) {
        const { defaultKeyType, defaultStringType } = ctx.options;
        const t = implicitKey && defaultKeyType || defaultStringType;
        res = _stringify2(t);
        if (res === null)
          throw new Error(`Unsupported default string type ${t}`);
      }
      return res;
    }
    exports.stringifyString = stringifyString;
  }
});

// node_modules/yaml/dist/stringify/stringify.js
var require_stringify = __commonJS({
  "node_modules/yaml/dist/stringify/stringify.js"(exports) {
    "use strict";
    var anchors = require_anchors();
    var identity = require_identity();
    var stringifyComment = require_stringifyComment();
    var stringifyString = require_stringifyString();
    function createStringifyContext(doc, options) {
      const opt = Object.assign({
        blockQuote: true,
        commentString: stringifyComment.stringifyComment,
        defaultKeyType: null,
        defaultStringType: "PLAIN",
        directives: null,
        doubleQuotedAsJSON: false,
        doubleQuotedMinMultiLineLength: 40,
        falseStr: "false",
        flowCollectionPadding: true,
        indentSeq: true,
        lineWidth: 80,
        minContentWidth: 20,
        nullStr: "null",
        simpleKeys: false,
        singleQuote: null,
        trailingComma: false,
        trueStr: "true",
        verifyAliasOrder: true
      }, doc.schema.toStringOptions, options);
      let inFlow;
      switch (opt.collectionStyle) {
        case "block":
          inFlow = false;
          break;
        case "flow":
          inFlow = true;
          break;
        default:
          inFlow = null;
      }
      return {
        anchors: /* @__PURE__ */ new Set(),
        doc,
        flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
        indent: "",
        indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
        inFlow,
        options: opt
      };
    }
    function getTagObject(tags, item) {
      if (item.tag) {
        const match = tags.filter((t) => t.tag === item.tag);
        if (match.length > 0)
          return match.find((t) => t.format === item.format) ?? match[0];
      }
      let tagObj = void 0;
      let obj;
      if (identity.isScalar(item)) {
        obj = item.value;
        let match = tags.filter((t) => t.identify?.(obj));
        if (match.length > 1) {
          const testMatch = match.filter((t) => t.test);
          if (testMatch.length > 0)
            match = testMatch;
        }
        tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
      } else {
        obj = item;
        tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
      }
      if (!tagObj) {
        const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
        throw new Error(`Tag not resolved for ${name} value`);
      }
      return tagObj;
    }
    function stringifyProps(node, tagObj, { anchors: anchors$1, doc }) {
      if (!doc.directives)
        return "";
      const props = [];
      const anchor = (identity.isScalar(node) || identity.isCollection(node)) && node.anchor;
      if (anchor && anchors.anchorIsValid(anchor)) {
        anchors$1.add(anchor);
        props.push(`&${anchor}`);
      }
      const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
      if (tag)
        props.push(doc.directives.tagString(tag));
      return props.join(" ");
    }
    function stringify(item, ctx, onComment, onChompKeep) {
      if (identity.isPair(item))
        return item.toString(ctx, onComment, onChompKeep);
      if (identity.isAlias(item)) {
        if (ctx.doc.directives)
          return item.toString(ctx);
        if (ctx.resolvedAliases?.has(item)) {
          throw new TypeError(`Cannot stringify circular structure without alias nodes`);
        } else {
          if (ctx.resolvedAliases)
            ctx.resolvedAliases.add(item);
          else
            ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
          item = item.resolve(ctx.doc);
        }
      }
      let tagObj = void 0;
      const node = identity.isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
      tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
      const props = stringifyProps(node, tagObj, ctx);
      if (props.length > 0)
        ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
      const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : identity.isScalar(node) ? stringifyString.stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
      if (!props)
        return str;
      return identity.isScalar(node) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
    }
    exports.createStringifyContext = createStringifyContext;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/stringify/stringifyPair.js
var require_stringifyPair = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyPair.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
      const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
      let keyComment = identity.isNode(key) && key.comment || null;
      if (simpleKeys) {
        if (keyComment) {
          throw new Error("With simple keys, key nodes cannot have comments");
        }
        if (identity.isCollection(key) || !identity.isNode(key) && typeof key === "object") {
          const msg = "With simple keys, collection cannot be used as a key value";
          throw new Error(msg);
        }
      }
      let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || identity.isCollection(key) || (identity.isScalar(key) ? key.type === Scalar.Scalar.BLOCK_FOLDED || key.type === Scalar.Scalar.BLOCK_LITERAL : typeof key === "object"));
      ctx = Object.assign({}, ctx, {
        allNullValues: false,
        implicitKey: !explicitKey && (simpleKeys || !allNullValues),
        indent: indent + indentStep
      });
      let keyCommentDone = false;
      let chompKeep = false;
      let str = stringify.stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
      if (!explicitKey && !ctx.inFlow && str.length > 1024) {
        if (simpleKeys)
          throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
        explicitKey = true;
      }
      if (ctx.inFlow) {
        if (allNullValues || value == null) {
          if (keyCommentDone && onComment)
            onComment();
          return str === "" ? "?" : explicitKey ? `? ${str}` : str;
        }
      } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
        str = `? ${str}`;
        if (keyComment && !keyCommentDone) {
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        } else if (chompKeep && onChompKeep)
          onChompKeep();
        return str;
      }
      if (keyCommentDone)
        keyComment = null;
      if (explicitKey) {
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        str = `? ${str}
${indent}:`;
      } else {
        str = `${str}:`;
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
      }
      let vsb, vcb, valueComment;
      if (identity.isNode(value)) {
        vsb = !!value.spaceBefore;
        vcb = value.commentBefore;
        valueComment = value.comment;
      } else {
        vsb = false;
        vcb = null;
        valueComment = null;
        if (value && typeof value === "object")
          value = doc.createNode(value);
      }
      ctx.implicitKey = false;
      if (!explicitKey && !keyComment && identity.isScalar(value))
        ctx.indentAtStart = str.length + 1;
      chompKeep = false;
      if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && identity.isSeq(value) && !value.flow && !value.tag && !value.anchor) {
        ctx.indent = ctx.indent.substring(2);
      }
      let valueCommentDone = false;
      const valueStr = stringify.stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
      let ws = " ";
      if (keyComment || vsb || vcb) {
        ws = vsb ? "\n" : "";
        if (vcb) {
          const cs = commentString(vcb);
          ws += `
${stringifyComment.indentComment(cs, ctx.indent)}`;
        }
        if (valueStr === "" && !ctx.inFlow) {
          if (ws === "\n" && valueComment)
            ws = "\n\n";
        } else {
          ws += `
${ctx.indent}`;
        }
      } else if (!explicitKey && identity.isCollection(value)) {
        const vs0 = valueStr[0];
        const nl0 = valueStr.indexOf("\n");
        const hasNewline = nl0 !== -1;
        const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
        if (hasNewline || !flow) {
          let hasPropsLine = false;
          if (hasNewline && (vs0 === "&" || vs0 === "!")) {
            let sp0 = valueStr.indexOf(" ");
            if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
              sp0 = valueStr.indexOf(" ", sp0 + 1);
            }
            if (sp0 === -1 || nl0 < sp0)
              hasPropsLine = true;
          }
          if (!hasPropsLine)
            ws = `
${ctx.indent}`;
        }
      } else if (valueStr === "" || valueStr[0] === "\n") {
        ws = "";
      }
      str += ws + valueStr;
      if (ctx.inFlow) {
        if (valueCommentDone && onComment)
          onComment();
      } else if (valueComment && !valueCommentDone) {
        str += stringifyComment.lineComment(str, ctx.indent, commentString(valueComment));
      } else if (chompKeep && onChompKeep) {
        onChompKeep();
      }
      return str;
    }
    exports.stringifyPair = stringifyPair;
  }
});

// node_modules/yaml/dist/log.js
var require_log = __commonJS({
  "node_modules/yaml/dist/log.js"(exports) {
    "use strict";
    var node_process = __require("process");
    function debug(logLevel, ...messages) {
      if (logLevel === "debug")
        console.log(...messages);
    }
    function warn(logLevel, warning2) {
      if (logLevel === "debug" || logLevel === "warn") {
        if (typeof node_process.emitWarning === "function")
          node_process.emitWarning(warning2);
        else
          console.warn(warning2);
      }
    }
    exports.debug = debug;
    exports.warn = warn;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/merge.js
var require_merge = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/merge.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var MERGE_KEY = "<<";
    var merge = {
      identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
      default: "key",
      tag: "tag:yaml.org,2002:merge",
      test: /^<<$/,
      resolve: () => Object.assign(new Scalar.Scalar(Symbol(MERGE_KEY)), {
        addToJSMap: addMergeToJSMap
      }),
      stringify: () => MERGE_KEY
    };
    var isMergeKey = (ctx, key) => (merge.identify(key) || identity.isScalar(key) && (!key.type || key.type === Scalar.Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
    function addMergeToJSMap(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (identity.isSeq(source))
        for (const it of source.items)
          mergeValue(ctx, map, it);
      else if (Array.isArray(source))
        for (const it of source)
          mergeValue(ctx, map, it);
      else
        mergeValue(ctx, map, source);
    }
    function mergeValue(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (!identity.isMap(source))
        throw new Error("Merge sources must be maps or map aliases");
      const srcMap = source.toJSON(null, ctx, Map);
      for (const [key, value2] of srcMap) {
        if (map instanceof Map) {
          if (!map.has(key))
            map.set(key, value2);
        } else if (map instanceof Set) {
          map.add(key);
        } else if (!Object.prototype.hasOwnProperty.call(map, key)) {
          Object.defineProperty(map, key, {
            value: value2,
            writable: true,
            enumerable: true,
            configurable: true
          });
        }
      }
      return map;
    }
    function resolveAliasValue(ctx, value) {
      return ctx && identity.isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
    }
    exports.addMergeToJSMap = addMergeToJSMap;
    exports.isMergeKey = isMergeKey;
    exports.merge = merge;
  }
});

// node_modules/yaml/dist/nodes/addPairToJSMap.js
var require_addPairToJSMap = __commonJS({
  "node_modules/yaml/dist/nodes/addPairToJSMap.js"(exports) {
    "use strict";
    var log = require_log();
    var merge = require_merge();
    var stringify = require_stringify();
    var identity = require_identity();
    var toJS = require_toJS();
    function addPairToJSMap(ctx, map, { key, value }) {
      if (identity.isNode(key) && key.addToJSMap)
        key.addToJSMap(ctx, map, value);
      else if (merge.isMergeKey(ctx, key))
        merge.addMergeToJSMap(ctx, map, value);
      else {
        const jsKey = toJS.toJS(key, "", ctx);
        if (map instanceof Map) {
          map.set(jsKey, toJS.toJS(value, jsKey, ctx));
        } else if (map instanceof Set) {
          map.add(jsKey);
        } else {
          const stringKey = stringifyKey(key, jsKey, ctx);
          const jsValue = toJS.toJS(value, stringKey, ctx);
          if (stringKey in map)
            Object.defineProperty(map, stringKey, {
              value: jsValue,
              writable: true,
              enumerable: true,
              configurable: true
            });
          else
            map[stringKey] = jsValue;
        }
      }
      return map;
    }
    function stringifyKey(key, jsKey, ctx) {
      if (jsKey === null)
        return "";
      if (typeof jsKey !== "object")
        return String(jsKey);
      if (identity.isNode(key) && ctx?.doc) {
        const strCtx = stringify.createStringifyContext(ctx.doc, {});
        strCtx.anchors = /* @__PURE__ */ new Set();
        for (const node of ctx.anchors.keys())
          strCtx.anchors.add(node.anchor);
        strCtx.inFlow = true;
        strCtx.inStringifyKey = true;
        const strKey = key.toString(strCtx);
        if (!ctx.mapKeyWarned) {
          let jsonStr = JSON.stringify(strKey);
          if (jsonStr.length > 40)
            jsonStr = jsonStr.substring(0, 36) + '..."';
          log.warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
          ctx.mapKeyWarned = true;
        }
        return strKey;
      }
      return JSON.stringify(jsKey);
    }
    exports.addPairToJSMap = addPairToJSMap;
  }
});

// node_modules/yaml/dist/nodes/Pair.js
var require_Pair = __commonJS({
  "node_modules/yaml/dist/nodes/Pair.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyPair = require_stringifyPair();
    var addPairToJSMap = require_addPairToJSMap();
    var identity = require_identity();
    function createPair(key, value, ctx) {
      const k = createNode.createNode(key, void 0, ctx);
      const v = createNode.createNode(value, void 0, ctx);
      return new Pair(k, v);
    }
    var Pair = class _Pair {
      constructor(key, value = null) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.PAIR });
        this.key = key;
        this.value = value;
      }
      clone(schema) {
        let { key, value } = this;
        if (identity.isNode(key))
          key = key.clone(schema);
        if (identity.isNode(value))
          value = value.clone(schema);
        return new _Pair(key, value);
      }
      toJSON(_, ctx) {
        const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        return addPairToJSMap.addPairToJSMap(ctx, pair, this);
      }
      toString(ctx, onComment, onChompKeep) {
        return ctx?.doc ? stringifyPair.stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
      }
    };
    exports.Pair = Pair;
    exports.createPair = createPair;
  }
});

// node_modules/yaml/dist/stringify/stringifyCollection.js
var require_stringifyCollection = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyCollection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyCollection(collection, ctx, options) {
      const flow = ctx.inFlow ?? collection.flow;
      const stringify2 = flow ? stringifyFlowCollection : stringifyBlockCollection;
      return stringify2(collection, ctx, options);
    }
    function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
      const { indent, options: { commentString } } = ctx;
      const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
      let chompKeep = false;
      const lines = [];
      for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment2 = null;
        if (identity.isNode(item)) {
          if (!chompKeep && item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
          if (item.comment)
            comment2 = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (!chompKeep && ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
          }
        }
        chompKeep = false;
        let str2 = stringify.stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
        if (comment2)
          str2 += stringifyComment.lineComment(str2, itemIndent, commentString(comment2));
        if (chompKeep && comment2)
          chompKeep = false;
        lines.push(blockItemPrefix + str2);
      }
      let str;
      if (lines.length === 0) {
        str = flowChars.start + flowChars.end;
      } else {
        str = lines[0];
        for (let i = 1; i < lines.length; ++i) {
          const line = lines[i];
          str += line ? `
${indent}${line}` : "\n";
        }
      }
      if (comment) {
        str += "\n" + stringifyComment.indentComment(commentString(comment), indent);
        if (onComment)
          onComment();
      } else if (chompKeep && onChompKeep)
        onChompKeep();
      return str;
    }
    function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
      const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
      itemIndent += indentStep;
      const itemCtx = Object.assign({}, ctx, {
        indent: itemIndent,
        inFlow: true,
        type: null
      });
      let reqNewline = false;
      let linesAtValue = 0;
      const lines = [];
      for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment = null;
        if (identity.isNode(item)) {
          if (item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, false);
          if (item.comment)
            comment = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, false);
            if (ik.comment)
              reqNewline = true;
          }
          const iv = identity.isNode(item.value) ? item.value : null;
          if (iv) {
            if (iv.comment)
              comment = iv.comment;
            if (iv.commentBefore)
              reqNewline = true;
          } else if (item.value == null && ik?.comment) {
            comment = ik.comment;
          }
        }
        if (comment)
          reqNewline = true;
        let str = stringify.stringify(item, itemCtx, () => comment = null);
        reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
        if (i < items.length - 1) {
          str += ",";
        } else if (ctx.options.trailingComma) {
          if (ctx.options.lineWidth > 0) {
            reqNewline || (reqNewline = lines.reduce((sum2, line) => sum2 + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
          }
          if (reqNewline) {
            str += ",";
          }
        }
        if (comment)
          str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        lines.push(str);
        linesAtValue = lines.length;
      }
      const { start, end } = flowChars;
      if (lines.length === 0) {
        return start + end;
      } else {
        if (!reqNewline) {
          const len = lines.reduce((sum2, line) => sum2 + line.length + 2, 2);
          reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
        }
        if (reqNewline) {
          let str = start;
          for (const line of lines)
            str += line ? `
${indentStep}${indent}${line}` : "\n";
          return `${str}
${indent}${end}`;
        } else {
          return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
        }
      }
    }
    function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
      if (comment && chompKeep)
        comment = comment.replace(/^\n+/, "");
      if (comment) {
        const ic = stringifyComment.indentComment(commentString(comment), indent);
        lines.push(ic.trimStart());
      }
    }
    exports.stringifyCollection = stringifyCollection;
  }
});

// node_modules/yaml/dist/nodes/YAMLMap.js
var require_YAMLMap = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLMap.js"(exports) {
    "use strict";
    var stringifyCollection = require_stringifyCollection();
    var addPairToJSMap = require_addPairToJSMap();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    function findPair(items, key) {
      const k = identity.isScalar(key) ? key.value : key;
      for (const it of items) {
        if (identity.isPair(it)) {
          if (it.key === key || it.key === k)
            return it;
          if (identity.isScalar(it.key) && it.key.value === k)
            return it;
        }
      }
      return void 0;
    }
    var YAMLMap = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:map";
      }
      constructor(schema) {
        super(identity.MAP, schema);
        this.items = [];
      }
      /**
       * A generic collection parsing method that can be extended
       * to other node classes that inherit from YAMLMap
       */
      static from(schema, obj, ctx) {
        const { keepUndefined, replacer } = ctx;
        const map = new this(schema);
        const add = (key, value) => {
          if (typeof replacer === "function")
            value = replacer.call(obj, key, value);
          else if (Array.isArray(replacer) && !replacer.includes(key))
            return;
          if (value !== void 0 || keepUndefined)
            map.items.push(Pair.createPair(key, value, ctx));
        };
        if (obj instanceof Map) {
          for (const [key, value] of obj)
            add(key, value);
        } else if (obj && typeof obj === "object") {
          for (const key of Object.keys(obj))
            add(key, obj[key]);
        }
        if (typeof schema.sortMapEntries === "function") {
          map.items.sort(schema.sortMapEntries);
        }
        return map;
      }
      /**
       * Adds a value to the collection.
       *
       * @param overwrite - If not set `true`, using a key that is already in the
       *   collection will throw. Otherwise, overwrites the previous value.
       */
      add(pair, overwrite) {
        let _pair;
        if (identity.isPair(pair))
          _pair = pair;
        else if (!pair || typeof pair !== "object" || !("key" in pair)) {
          _pair = new Pair.Pair(pair, pair?.value);
        } else
          _pair = new Pair.Pair(pair.key, pair.value);
        const prev = findPair(this.items, _pair.key);
        const sortEntries = this.schema?.sortMapEntries;
        if (prev) {
          if (!overwrite)
            throw new Error(`Key ${_pair.key} already set`);
          if (identity.isScalar(prev.value) && Scalar.isScalarValue(_pair.value))
            prev.value.value = _pair.value;
          else
            prev.value = _pair.value;
        } else if (sortEntries) {
          const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
          if (i === -1)
            this.items.push(_pair);
          else
            this.items.splice(i, 0, _pair);
        } else {
          this.items.push(_pair);
        }
      }
      delete(key) {
        const it = findPair(this.items, key);
        if (!it)
          return false;
        const del = this.items.splice(this.items.indexOf(it), 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const it = findPair(this.items, key);
        const node = it?.value;
        return (!keepScalar && identity.isScalar(node) ? node.value : node) ?? void 0;
      }
      has(key) {
        return !!findPair(this.items, key);
      }
      set(key, value) {
        this.add(new Pair.Pair(key, value), true);
      }
      /**
       * @param ctx - Conversion context, originally set in Document#toJS()
       * @param {Class} Type - If set, forces the returned collection type
       * @returns Instance of Type, Map, or Object
       */
      toJSON(_, ctx, Type) {
        const map = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const item of this.items)
          addPairToJSMap.addPairToJSMap(ctx, map, item);
        return map;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        for (const item of this.items) {
          if (!identity.isPair(item))
            throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
        }
        if (!ctx.allNullValues && this.hasAllNullValues(false))
          ctx = Object.assign({}, ctx, { allNullValues: true });
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "",
          flowChars: { start: "{", end: "}" },
          itemIndent: ctx.indent || "",
          onChompKeep,
          onComment
        });
      }
    };
    exports.YAMLMap = YAMLMap;
    exports.findPair = findPair;
  }
});

// node_modules/yaml/dist/schema/common/map.js
var require_map = __commonJS({
  "node_modules/yaml/dist/schema/common/map.js"(exports) {
    "use strict";
    var identity = require_identity();
    var YAMLMap = require_YAMLMap();
    var map = {
      collection: "map",
      default: true,
      nodeClass: YAMLMap.YAMLMap,
      tag: "tag:yaml.org,2002:map",
      resolve(map2, onError) {
        if (!identity.isMap(map2))
          onError("Expected a mapping for this tag");
        return map2;
      },
      createNode: (schema, obj, ctx) => YAMLMap.YAMLMap.from(schema, obj, ctx)
    };
    exports.map = map;
  }
});

// node_modules/yaml/dist/nodes/YAMLSeq.js
var require_YAMLSeq = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLSeq.js"(exports) {
    "use strict";
    var createNode = require_createNode();
    var stringifyCollection = require_stringifyCollection();
    var Collection = require_Collection();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var toJS = require_toJS();
    var YAMLSeq = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:seq";
      }
      constructor(schema) {
        super(identity.SEQ, schema);
        this.items = [];
      }
      add(value) {
        this.items.push(value);
      }
      /**
       * Removes a value from the collection.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       *
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return false;
        const del = this.items.splice(idx, 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return void 0;
        const it = this.items[idx];
        return !keepScalar && identity.isScalar(it) ? it.value : it;
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       */
      has(key) {
        const idx = asItemIndex(key);
        return typeof idx === "number" && idx < this.items.length;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       *
       * If `key` does not contain a representation of an integer, this will throw.
       * It may be wrapped in a `Scalar`.
       */
      set(key, value) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          throw new Error(`Expected a valid index, not ${key}.`);
        const prev = this.items[idx];
        if (identity.isScalar(prev) && Scalar.isScalarValue(value))
          prev.value = value;
        else
          this.items[idx] = value;
      }
      toJSON(_, ctx) {
        const seq = [];
        if (ctx?.onCreate)
          ctx.onCreate(seq);
        let i = 0;
        for (const item of this.items)
          seq.push(toJS.toJS(item, String(i++), ctx));
        return seq;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "- ",
          flowChars: { start: "[", end: "]" },
          itemIndent: (ctx.indent || "") + "  ",
          onChompKeep,
          onComment
        });
      }
      static from(schema, obj, ctx) {
        const { replacer } = ctx;
        const seq = new this(schema);
        if (obj && Symbol.iterator in Object(obj)) {
          let i = 0;
          for (let it of obj) {
            if (typeof replacer === "function") {
              const key = obj instanceof Set ? it : String(i++);
              it = replacer.call(obj, key, it);
            }
            seq.items.push(createNode.createNode(it, void 0, ctx));
          }
        }
        return seq;
      }
    };
    function asItemIndex(key) {
      let idx = identity.isScalar(key) ? key.value : key;
      if (idx && typeof idx === "string")
        idx = Number(idx);
      return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
    }
    exports.YAMLSeq = YAMLSeq;
  }
});

// node_modules/yaml/dist/schema/common/seq.js
var require_seq = __commonJS({
  "node_modules/yaml/dist/schema/common/seq.js"(exports) {
    "use strict";
    var identity = require_identity();
    var YAMLSeq = require_YAMLSeq();
    var seq = {
      collection: "seq",
      default: true,
      nodeClass: YAMLSeq.YAMLSeq,
      tag: "tag:yaml.org,2002:seq",
      resolve(seq2, onError) {
        if (!identity.isSeq(seq2))
          onError("Expected a sequence for this tag");
        return seq2;
      },
      createNode: (schema, obj, ctx) => YAMLSeq.YAMLSeq.from(schema, obj, ctx)
    };
    exports.seq = seq;
  }
});

// node_modules/yaml/dist/schema/common/string.js
var require_string = __commonJS({
  "node_modules/yaml/dist/schema/common/string.js"(exports) {
    "use strict";
    var stringifyString = require_stringifyString();
    var string2 = {
      identify: (value) => typeof value === "string",
      default: true,
      tag: "tag:yaml.org,2002:str",
      resolve: (str) => str,
      stringify(item, ctx, onComment, onChompKeep) {
        ctx = Object.assign({ actualString: true }, ctx);
        return stringifyString.stringifyString(item, ctx, onComment, onChompKeep);
      }
    };
    exports.string = string2;
  }
});

// node_modules/yaml/dist/schema/common/null.js
var require_null = __commonJS({
  "node_modules/yaml/dist/schema/common/null.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var nullTag = {
      identify: (value) => value == null,
      createNode: () => new Scalar.Scalar(null),
      default: true,
      tag: "tag:yaml.org,2002:null",
      test: /^(?:~|[Nn]ull|NULL)?$/,
      resolve: () => new Scalar.Scalar(null),
      stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
    };
    exports.nullTag = nullTag;
  }
});

// node_modules/yaml/dist/schema/core/bool.js
var require_bool = __commonJS({
  "node_modules/yaml/dist/schema/core/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var boolTag = {
      identify: (value) => typeof value === "boolean",
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
      resolve: (str) => new Scalar.Scalar(str[0] === "t" || str[0] === "T"),
      stringify({ source, value }, ctx) {
        if (source && boolTag.test.test(source)) {
          const sv = source[0] === "t" || source[0] === "T";
          if (value === sv)
            return source;
        }
        return value ? ctx.options.trueStr : ctx.options.falseStr;
      }
    };
    exports.boolTag = boolTag;
  }
});

// node_modules/yaml/dist/stringify/stringifyNumber.js
var require_stringifyNumber = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyNumber.js"(exports) {
    "use strict";
    function stringifyNumber({ format, minFractionDigits, tag, value }) {
      if (typeof value === "bigint")
        return String(value);
      const num = typeof value === "number" ? value : Number(value);
      if (!isFinite(num))
        return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
      let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
      if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
        let i = n.indexOf(".");
        if (i < 0) {
          i = n.length;
          n += ".";
        }
        let d = minFractionDigits - (n.length - i - 1);
        while (d-- > 0)
          n += "0";
      }
      return n;
    }
    exports.stringifyNumber = stringifyNumber;
  }
});

// node_modules/yaml/dist/schema/core/float.js
var require_float = __commonJS({
  "node_modules/yaml/dist/schema/core/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str));
        const dot = str.indexOf(".");
        if (dot !== -1 && str[str.length - 1] === "0")
          node.minFractionDigits = str.length - dot - 1;
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/core/int.js
var require_int = __commonJS({
  "node_modules/yaml/dist/schema/core/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value) && value >= 0)
        return prefix + value.toString(radix);
      return stringifyNumber.stringifyNumber(node);
    }
    var intOct = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^0o[0-7]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
      stringify: (node) => intStringify(node, 8, "0o")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^0x[0-9a-fA-F]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports.int = int;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/core/schema.js
var require_schema = __commonJS({
  "node_modules/yaml/dist/schema/core/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = [
      map.map,
      seq.seq,
      string2.string,
      _null.nullTag,
      bool.boolTag,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/json/schema.js
var require_schema2 = __commonJS({
  "node_modules/yaml/dist/schema/json/schema.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var map = require_map();
    var seq = require_seq();
    function intIdentify(value) {
      return typeof value === "bigint" || Number.isInteger(value);
    }
    var stringifyJSON = ({ value }) => JSON.stringify(value);
    var jsonScalars = [
      {
        identify: (value) => typeof value === "string",
        default: true,
        tag: "tag:yaml.org,2002:str",
        resolve: (str) => str,
        stringify: stringifyJSON
      },
      {
        identify: (value) => value == null,
        createNode: () => new Scalar.Scalar(null),
        default: true,
        tag: "tag:yaml.org,2002:null",
        test: /^null$/,
        resolve: () => null,
        stringify: stringifyJSON
      },
      {
        identify: (value) => typeof value === "boolean",
        default: true,
        tag: "tag:yaml.org,2002:bool",
        test: /^true$|^false$/,
        resolve: (str) => str === "true",
        stringify: stringifyJSON
      },
      {
        identify: intIdentify,
        default: true,
        tag: "tag:yaml.org,2002:int",
        test: /^-?(?:0|[1-9][0-9]*)$/,
        resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
        stringify: ({ value }) => intIdentify(value) ? value.toString() : JSON.stringify(value)
      },
      {
        identify: (value) => typeof value === "number",
        default: true,
        tag: "tag:yaml.org,2002:float",
        test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
        resolve: (str) => parseFloat(str),
        stringify: stringifyJSON
      }
    ];
    var jsonError = {
      default: true,
      tag: "",
      test: /^/,
      resolve(str, onError) {
        onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
        return str;
      }
    };
    var schema = [map.map, seq.seq].concat(jsonScalars, jsonError);
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/binary.js
var require_binary = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/binary.js"(exports) {
    "use strict";
    var node_buffer = __require("buffer");
    var Scalar = require_Scalar();
    var stringifyString = require_stringifyString();
    var binary = {
      identify: (value) => value instanceof Uint8Array,
      // Buffer inherits from Uint8Array
      default: false,
      tag: "tag:yaml.org,2002:binary",
      /**
       * Returns a Buffer in node and an Uint8Array in browsers
       *
       * To use the resulting buffer as an image, you'll want to do something like:
       *
       *   const blob = new Blob([buffer], { type: 'image/jpeg' })
       *   document.querySelector('#photo').src = URL.createObjectURL(blob)
       */
      resolve(src, onError) {
        if (typeof node_buffer.Buffer === "function") {
          return node_buffer.Buffer.from(src, "base64");
        } else if (typeof atob === "function") {
          const str = atob(src.replace(/[\n\r]/g, ""));
          const buffer = new Uint8Array(str.length);
          for (let i = 0; i < str.length; ++i)
            buffer[i] = str.charCodeAt(i);
          return buffer;
        } else {
          onError("This environment does not support reading binary tags; either Buffer or atob is required");
          return src;
        }
      },
      stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
        if (!value)
          return "";
        const buf = value;
        let str;
        if (typeof node_buffer.Buffer === "function") {
          str = buf instanceof node_buffer.Buffer ? buf.toString("base64") : node_buffer.Buffer.from(buf.buffer).toString("base64");
        } else if (typeof btoa === "function") {
          let s = "";
          for (let i = 0; i < buf.length; ++i)
            s += String.fromCharCode(buf[i]);
          str = btoa(s);
        } else {
          throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
        }
        type ?? (type = Scalar.Scalar.BLOCK_LITERAL);
        if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
          const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
          const n = Math.ceil(str.length / lineWidth);
          const lines = new Array(n);
          for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
            lines[i] = str.substr(o, lineWidth);
          }
          str = lines.join(type === Scalar.Scalar.BLOCK_LITERAL ? "\n" : " ");
        }
        return stringifyString.stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
      }
    };
    exports.binary = binary;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/pairs.js
var require_pairs = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/pairs.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLSeq = require_YAMLSeq();
    function resolvePairs(seq, onError) {
      if (identity.isSeq(seq)) {
        for (let i = 0; i < seq.items.length; ++i) {
          let item = seq.items[i];
          if (identity.isPair(item))
            continue;
          else if (identity.isMap(item)) {
            if (item.items.length > 1)
              onError("Each pair must have its own sequence indicator");
            const pair = item.items[0] || new Pair.Pair(new Scalar.Scalar(null));
            if (item.commentBefore)
              pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
            if (item.comment) {
              const cn = pair.value ?? pair.key;
              cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
            }
            item = pair;
          }
          seq.items[i] = identity.isPair(item) ? item : new Pair.Pair(item);
        }
      } else
        onError("Expected a sequence for this tag");
      return seq;
    }
    function createPairs(schema, iterable, ctx) {
      const { replacer } = ctx;
      const pairs2 = new YAMLSeq.YAMLSeq(schema);
      pairs2.tag = "tag:yaml.org,2002:pairs";
      let i = 0;
      if (iterable && Symbol.iterator in Object(iterable))
        for (let it of iterable) {
          if (typeof replacer === "function")
            it = replacer.call(iterable, String(i++), it);
          let key, value;
          if (Array.isArray(it)) {
            if (it.length === 2) {
              key = it[0];
              value = it[1];
            } else
              throw new TypeError(`Expected [key, value] tuple: ${it}`);
          } else if (it && it instanceof Object) {
            const keys = Object.keys(it);
            if (keys.length === 1) {
              key = keys[0];
              value = it[key];
            } else {
              throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
            }
          } else {
            key = it;
          }
          pairs2.items.push(Pair.createPair(key, value, ctx));
        }
      return pairs2;
    }
    var pairs = {
      collection: "seq",
      default: false,
      tag: "tag:yaml.org,2002:pairs",
      resolve: resolvePairs,
      createNode: createPairs
    };
    exports.createPairs = createPairs;
    exports.pairs = pairs;
    exports.resolvePairs = resolvePairs;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/omap.js
var require_omap = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/omap.js"(exports) {
    "use strict";
    var identity = require_identity();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var pairs = require_pairs();
    var YAMLOMap = class _YAMLOMap extends YAMLSeq.YAMLSeq {
      constructor() {
        super();
        this.add = YAMLMap.YAMLMap.prototype.add.bind(this);
        this.delete = YAMLMap.YAMLMap.prototype.delete.bind(this);
        this.get = YAMLMap.YAMLMap.prototype.get.bind(this);
        this.has = YAMLMap.YAMLMap.prototype.has.bind(this);
        this.set = YAMLMap.YAMLMap.prototype.set.bind(this);
        this.tag = _YAMLOMap.tag;
      }
      /**
       * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
       * but TypeScript won't allow widening the signature of a child method.
       */
      toJSON(_, ctx) {
        if (!ctx)
          return super.toJSON(_);
        const map = /* @__PURE__ */ new Map();
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const pair of this.items) {
          let key, value;
          if (identity.isPair(pair)) {
            key = toJS.toJS(pair.key, "", ctx);
            value = toJS.toJS(pair.value, key, ctx);
          } else {
            key = toJS.toJS(pair, "", ctx);
          }
          if (map.has(key))
            throw new Error("Ordered maps must not include duplicate keys");
          map.set(key, value);
        }
        return map;
      }
      static from(schema, iterable, ctx) {
        const pairs$1 = pairs.createPairs(schema, iterable, ctx);
        const omap2 = new this();
        omap2.items = pairs$1.items;
        return omap2;
      }
    };
    YAMLOMap.tag = "tag:yaml.org,2002:omap";
    var omap = {
      collection: "seq",
      identify: (value) => value instanceof Map,
      nodeClass: YAMLOMap,
      default: false,
      tag: "tag:yaml.org,2002:omap",
      resolve(seq, onError) {
        const pairs$1 = pairs.resolvePairs(seq, onError);
        const seenKeys = [];
        for (const { key } of pairs$1.items) {
          if (identity.isScalar(key)) {
            if (seenKeys.includes(key.value)) {
              onError(`Ordered maps must not include duplicate keys: ${key.value}`);
            } else {
              seenKeys.push(key.value);
            }
          }
        }
        return Object.assign(new YAMLOMap(), pairs$1);
      },
      createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
    };
    exports.YAMLOMap = YAMLOMap;
    exports.omap = omap;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/bool.js
var require_bool2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/bool.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function boolStringify({ value, source }, ctx) {
      const boolObj = value ? trueTag : falseTag;
      if (source && boolObj.test.test(source))
        return source;
      return value ? ctx.options.trueStr : ctx.options.falseStr;
    }
    var trueTag = {
      identify: (value) => value === true,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
      resolve: () => new Scalar.Scalar(true),
      stringify: boolStringify
    };
    var falseTag = {
      identify: (value) => value === false,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
      resolve: () => new Scalar.Scalar(false),
      stringify: boolStringify
    };
    exports.falseTag = falseTag;
    exports.trueTag = trueTag;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/float.js
var require_float2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/float.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str.replace(/_/g, "")),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str.replace(/_/g, "")));
        const dot = str.indexOf(".");
        if (dot !== -1) {
          const f = str.substring(dot + 1).replace(/_/g, "");
          if (f[f.length - 1] === "0")
            node.minFractionDigits = f.length;
        }
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports.float = float;
    exports.floatExp = floatExp;
    exports.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/int.js
var require_int2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/int.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    function intResolve(str, offset, radix, { intAsBigInt }) {
      const sign = str[0];
      if (sign === "-" || sign === "+")
        offset += 1;
      str = str.substring(offset).replace(/_/g, "");
      if (intAsBigInt) {
        switch (radix) {
          case 2:
            str = `0b${str}`;
            break;
          case 8:
            str = `0o${str}`;
            break;
          case 16:
            str = `0x${str}`;
            break;
        }
        const n2 = BigInt(str);
        return sign === "-" ? BigInt(-1) * n2 : n2;
      }
      const n = parseInt(str, radix);
      return sign === "-" ? -1 * n : n;
    }
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value)) {
        const str = value.toString(radix);
        return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
      }
      return stringifyNumber.stringifyNumber(node);
    }
    var intBin = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "BIN",
      test: /^[-+]?0b[0-1_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
      stringify: (node) => intStringify(node, 2, "0b")
    };
    var intOct = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^[-+]?0[0-7_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
      stringify: (node) => intStringify(node, 8, "0")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9][0-9_]*$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^[-+]?0x[0-9a-fA-F_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports.int = int;
    exports.intBin = intBin;
    exports.intHex = intHex;
    exports.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/set.js
var require_set = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/set.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSet = class _YAMLSet extends YAMLMap.YAMLMap {
      constructor(schema) {
        super(schema);
        this.tag = _YAMLSet.tag;
      }
      add(key) {
        let pair;
        if (identity.isPair(key))
          pair = key;
        else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
          pair = new Pair.Pair(key.key, null);
        else
          pair = new Pair.Pair(key, null);
        const prev = YAMLMap.findPair(this.items, pair.key);
        if (!prev)
          this.items.push(pair);
      }
      /**
       * If `keepPair` is `true`, returns the Pair matching `key`.
       * Otherwise, returns the value of that Pair's key.
       */
      get(key, keepPair) {
        const pair = YAMLMap.findPair(this.items, key);
        return !keepPair && identity.isPair(pair) ? identity.isScalar(pair.key) ? pair.key.value : pair.key : pair;
      }
      set(key, value) {
        if (typeof value !== "boolean")
          throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
        const prev = YAMLMap.findPair(this.items, key);
        if (prev && !value) {
          this.items.splice(this.items.indexOf(prev), 1);
        } else if (!prev && value) {
          this.items.push(new Pair.Pair(key));
        }
      }
      toJSON(_, ctx) {
        return super.toJSON(_, ctx, Set);
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        if (this.hasAllNullValues(true))
          return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
        else
          throw new Error("Set items must all have null values");
      }
      static from(schema, iterable, ctx) {
        const { replacer } = ctx;
        const set2 = new this(schema);
        if (iterable && Symbol.iterator in Object(iterable))
          for (let value of iterable) {
            if (typeof replacer === "function")
              value = replacer.call(iterable, value, value);
            set2.items.push(Pair.createPair(value, null, ctx));
          }
        return set2;
      }
    };
    YAMLSet.tag = "tag:yaml.org,2002:set";
    var set = {
      collection: "map",
      identify: (value) => value instanceof Set,
      nodeClass: YAMLSet,
      default: false,
      tag: "tag:yaml.org,2002:set",
      createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
      resolve(map, onError) {
        if (identity.isMap(map)) {
          if (map.hasAllNullValues(true))
            return Object.assign(new YAMLSet(), map);
          else
            onError("Set items must all have null values");
        } else
          onError("Expected a mapping for this tag");
        return map;
      }
    };
    exports.YAMLSet = YAMLSet;
    exports.set = set;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/timestamp.js
var require_timestamp = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/timestamp.js"(exports) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    function parseSexagesimal(str, asBigInt) {
      const sign = str[0];
      const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
      const num = (n) => asBigInt ? BigInt(n) : Number(n);
      const res = parts.replace(/_/g, "").split(":").reduce((res2, p) => res2 * num(60) + num(p), num(0));
      return sign === "-" ? num(-1) * res : res;
    }
    function stringifySexagesimal(node) {
      let { value } = node;
      let num = (n) => n;
      if (typeof value === "bigint")
        num = (n) => BigInt(n);
      else if (isNaN(value) || !isFinite(value))
        return stringifyNumber.stringifyNumber(node);
      let sign = "";
      if (value < 0) {
        sign = "-";
        value *= num(-1);
      }
      const _60 = num(60);
      const parts = [value % _60];
      if (value < 60) {
        parts.unshift(0);
      } else {
        value = (value - parts[0]) / _60;
        parts.unshift(value % _60);
        if (value >= 60) {
          value = (value - parts[0]) / _60;
          parts.unshift(value);
        }
      }
      return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
    }
    var intTime = {
      identify: (value) => typeof value === "bigint" || Number.isInteger(value),
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
      resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
      stringify: stringifySexagesimal
    };
    var floatTime = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
      resolve: (str) => parseSexagesimal(str, false),
      stringify: stringifySexagesimal
    };
    var timestamp = {
      identify: (value) => value instanceof Date,
      default: true,
      tag: "tag:yaml.org,2002:timestamp",
      // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
      // may be omitted altogether, resulting in a date format. In such a case, the time part is
      // assumed to be 00:00:00Z (start of day, UTC).
      test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
      resolve(str) {
        const match = str.match(timestamp.test);
        if (!match)
          throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
        const [, year, month, day, hour, minute, second] = match.map(Number);
        const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
        let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
        const tz = match[8];
        if (tz && tz !== "Z") {
          let d = parseSexagesimal(tz, false);
          if (Math.abs(d) < 30)
            d *= 60;
          date -= 6e4 * d;
        }
        return new Date(date);
      },
      stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
    };
    exports.floatTime = floatTime;
    exports.intTime = intTime;
    exports.timestamp = timestamp;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/schema.js
var require_schema3 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/schema.js"(exports) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var binary = require_binary();
    var bool = require_bool2();
    var float = require_float2();
    var int = require_int2();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var set = require_set();
    var timestamp = require_timestamp();
    var schema = [
      map.map,
      seq.seq,
      string2.string,
      _null.nullTag,
      bool.trueTag,
      bool.falseTag,
      int.intBin,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float,
      binary.binary,
      merge.merge,
      omap.omap,
      pairs.pairs,
      set.set,
      timestamp.intTime,
      timestamp.floatTime,
      timestamp.timestamp
    ];
    exports.schema = schema;
  }
});

// node_modules/yaml/dist/schema/tags.js
var require_tags = __commonJS({
  "node_modules/yaml/dist/schema/tags.js"(exports) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = require_schema();
    var schema$1 = require_schema2();
    var binary = require_binary();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var schema$2 = require_schema3();
    var set = require_set();
    var timestamp = require_timestamp();
    var schemas = /* @__PURE__ */ new Map([
      ["core", schema.schema],
      ["failsafe", [map.map, seq.seq, string2.string]],
      ["json", schema$1.schema],
      ["yaml11", schema$2.schema],
      ["yaml-1.1", schema$2.schema]
    ]);
    var tagsByName = {
      binary: binary.binary,
      bool: bool.boolTag,
      float: float.float,
      floatExp: float.floatExp,
      floatNaN: float.floatNaN,
      floatTime: timestamp.floatTime,
      int: int.int,
      intHex: int.intHex,
      intOct: int.intOct,
      intTime: timestamp.intTime,
      map: map.map,
      merge: merge.merge,
      null: _null.nullTag,
      omap: omap.omap,
      pairs: pairs.pairs,
      seq: seq.seq,
      set: set.set,
      timestamp: timestamp.timestamp
    };
    var coreKnownTags = {
      "tag:yaml.org,2002:binary": binary.binary,
      "tag:yaml.org,2002:merge": merge.merge,
      "tag:yaml.org,2002:omap": omap.omap,
      "tag:yaml.org,2002:pairs": pairs.pairs,
      "tag:yaml.org,2002:set": set.set,
      "tag:yaml.org,2002:timestamp": timestamp.timestamp
    };
    function getTags(customTags, schemaName, addMergeTag) {
      const schemaTags = schemas.get(schemaName);
      if (schemaTags && !customTags) {
        return addMergeTag && !schemaTags.includes(merge.merge) ? schemaTags.concat(merge.merge) : schemaTags.slice();
      }
      let tags = schemaTags;
      if (!tags) {
        if (Array.isArray(customTags))
          tags = [];
        else {
          const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
        }
      }
      if (Array.isArray(customTags)) {
        for (const tag of customTags)
          tags = tags.concat(tag);
      } else if (typeof customTags === "function") {
        tags = customTags(tags.slice());
      }
      if (addMergeTag)
        tags = tags.concat(merge.merge);
      return tags.reduce((tags2, tag) => {
        const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
        if (!tagObj) {
          const tagName = JSON.stringify(tag);
          const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
        }
        if (!tags2.includes(tagObj))
          tags2.push(tagObj);
        return tags2;
      }, []);
    }
    exports.coreKnownTags = coreKnownTags;
    exports.getTags = getTags;
  }
});

// node_modules/yaml/dist/schema/Schema.js
var require_Schema = __commonJS({
  "node_modules/yaml/dist/schema/Schema.js"(exports) {
    "use strict";
    var identity = require_identity();
    var map = require_map();
    var seq = require_seq();
    var string2 = require_string();
    var tags = require_tags();
    var sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
    var Schema = class _Schema {
      constructor({ compat, customTags, merge, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
        this.compat = Array.isArray(compat) ? tags.getTags(compat, "compat") : compat ? tags.getTags(null, compat) : null;
        this.name = typeof schema === "string" && schema || "core";
        this.knownTags = resolveKnownTags ? tags.coreKnownTags : {};
        this.tags = tags.getTags(customTags, this.name, merge);
        this.toStringOptions = toStringDefaults ?? null;
        Object.defineProperty(this, identity.MAP, { value: map.map });
        Object.defineProperty(this, identity.SCALAR, { value: string2.string });
        Object.defineProperty(this, identity.SEQ, { value: seq.seq });
        this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
      }
      clone() {
        const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
        copy.tags = this.tags.slice();
        return copy;
      }
    };
    exports.Schema = Schema;
  }
});

// node_modules/yaml/dist/stringify/stringifyDocument.js
var require_stringifyDocument = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyDocument.js"(exports) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyDocument(doc, options) {
      const lines = [];
      let hasDirectives = options.directives === true;
      if (options.directives !== false && doc.directives) {
        const dir = doc.directives.toString(doc);
        if (dir) {
          lines.push(dir);
          hasDirectives = true;
        } else if (doc.directives.docStart)
          hasDirectives = true;
      }
      if (hasDirectives)
        lines.push("---");
      const ctx = stringify.createStringifyContext(doc, options);
      const { commentString } = ctx.options;
      if (doc.commentBefore) {
        if (lines.length !== 1)
          lines.unshift("");
        const cs = commentString(doc.commentBefore);
        lines.unshift(stringifyComment.indentComment(cs, ""));
      }
      let chompKeep = false;
      let contentComment = null;
      if (doc.contents) {
        if (identity.isNode(doc.contents)) {
          if (doc.contents.spaceBefore && hasDirectives)
            lines.push("");
          if (doc.contents.commentBefore) {
            const cs = commentString(doc.contents.commentBefore);
            lines.push(stringifyComment.indentComment(cs, ""));
          }
          ctx.forceBlockIndent = !!doc.comment;
          contentComment = doc.contents.comment;
        }
        const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
        let body = stringify.stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
        if (contentComment)
          body += stringifyComment.lineComment(body, "", commentString(contentComment));
        if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
          lines[lines.length - 1] = `--- ${body}`;
        } else
          lines.push(body);
      } else {
        lines.push(stringify.stringify(doc.contents, ctx));
      }
      if (doc.directives?.docEnd) {
        if (doc.comment) {
          const cs = commentString(doc.comment);
          if (cs.includes("\n")) {
            lines.push("...");
            lines.push(stringifyComment.indentComment(cs, ""));
          } else {
            lines.push(`... ${cs}`);
          }
        } else {
          lines.push("...");
        }
      } else {
        let dc = doc.comment;
        if (dc && chompKeep)
          dc = dc.replace(/^\n+/, "");
        if (dc) {
          if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
            lines.push("");
          lines.push(stringifyComment.indentComment(commentString(dc), ""));
        }
      }
      return lines.join("\n") + "\n";
    }
    exports.stringifyDocument = stringifyDocument;
  }
});

// node_modules/yaml/dist/doc/Document.js
var require_Document = __commonJS({
  "node_modules/yaml/dist/doc/Document.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var Schema = require_Schema();
    var stringifyDocument = require_stringifyDocument();
    var anchors = require_anchors();
    var applyReviver = require_applyReviver();
    var createNode = require_createNode();
    var directives = require_directives();
    var Document2 = class _Document {
      constructor(value, replacer, options) {
        this.commentBefore = null;
        this.comment = null;
        this.errors = [];
        this.warnings = [];
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.DOC });
        let _replacer = null;
        if (typeof replacer === "function" || Array.isArray(replacer)) {
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const opt = Object.assign({
          intAsBigInt: false,
          keepSourceTokens: false,
          logLevel: "warn",
          prettyErrors: true,
          strict: true,
          stringKeys: false,
          uniqueKeys: true,
          version: "1.2"
        }, options);
        this.options = opt;
        let { version } = opt;
        if (options?._directives) {
          this.directives = options._directives.atDocument();
          if (this.directives.yaml.explicit)
            version = this.directives.yaml.version;
        } else
          this.directives = new directives.Directives({ version });
        this.setSchema(version, options);
        this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
      }
      /**
       * Create a deep copy of this Document and its contents.
       *
       * Custom Node values that inherit from `Object` still refer to their original instances.
       */
      clone() {
        const copy = Object.create(_Document.prototype, {
          [identity.NODE_TYPE]: { value: identity.DOC }
        });
        copy.commentBefore = this.commentBefore;
        copy.comment = this.comment;
        copy.errors = this.errors.slice();
        copy.warnings = this.warnings.slice();
        copy.options = Object.assign({}, this.options);
        if (this.directives)
          copy.directives = this.directives.clone();
        copy.schema = this.schema.clone();
        copy.contents = identity.isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** Adds a value to the document. */
      add(value) {
        if (assertCollection(this.contents))
          this.contents.add(value);
      }
      /** Adds a value to the document. */
      addIn(path, value) {
        if (assertCollection(this.contents))
          this.contents.addIn(path, value);
      }
      /**
       * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
       *
       * If `node` already has an anchor, `name` is ignored.
       * Otherwise, the `node.anchor` value will be set to `name`,
       * or if an anchor with that name is already present in the document,
       * `name` will be used as a prefix for a new unique anchor.
       * If `name` is undefined, the generated anchor will use 'a' as a prefix.
       */
      createAlias(node, name) {
        if (!node.anchor) {
          const prev = anchors.anchorNames(this);
          node.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          !name || prev.has(name) ? anchors.findNewAnchor(name || "a", prev) : name;
        }
        return new Alias.Alias(node.anchor);
      }
      createNode(value, replacer, options) {
        let _replacer = void 0;
        if (typeof replacer === "function") {
          value = replacer.call({ "": value }, "", value);
          _replacer = replacer;
        } else if (Array.isArray(replacer)) {
          const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
          const asStr = replacer.filter(keyToStr).map(String);
          if (asStr.length > 0)
            replacer = replacer.concat(asStr);
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
        const { onAnchor, setAnchors, sourceObjects } = anchors.createNodeAnchors(
          this,
          // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          anchorPrefix || "a"
        );
        const ctx = {
          aliasDuplicateObjects: aliasDuplicateObjects ?? true,
          keepUndefined: keepUndefined ?? false,
          onAnchor,
          onTagObj,
          replacer: _replacer,
          schema: this.schema,
          sourceObjects
        };
        const node = createNode.createNode(value, tag, ctx);
        if (flow && identity.isCollection(node))
          node.flow = true;
        setAnchors();
        return node;
      }
      /**
       * Convert a key and a value into a `Pair` using the current schema,
       * recursively wrapping all values as `Scalar` or `Collection` nodes.
       */
      createPair(key, value, options = {}) {
        const k = this.createNode(key, null, options);
        const v = this.createNode(value, null, options);
        return new Pair.Pair(k, v);
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        return assertCollection(this.contents) ? this.contents.delete(key) : false;
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path) {
        if (Collection.isEmptyPath(path)) {
          if (this.contents == null)
            return false;
          this.contents = null;
          return true;
        }
        return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      get(key, keepScalar) {
        return identity.isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
      }
      /**
       * Returns item at `path`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path, keepScalar) {
        if (Collection.isEmptyPath(path))
          return !keepScalar && identity.isScalar(this.contents) ? this.contents.value : this.contents;
        return identity.isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
      }
      /**
       * Checks if the document includes a value with the key `key`.
       */
      has(key) {
        return identity.isCollection(this.contents) ? this.contents.has(key) : false;
      }
      /**
       * Checks if the document includes a value at `path`.
       */
      hasIn(path) {
        if (Collection.isEmptyPath(path))
          return this.contents !== void 0;
        return identity.isCollection(this.contents) ? this.contents.hasIn(path) : false;
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      set(key, value) {
        if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, [key], value);
        } else if (assertCollection(this.contents)) {
          this.contents.set(key, value);
        }
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path, value) {
        if (Collection.isEmptyPath(path)) {
          this.contents = value;
        } else if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, Array.from(path), value);
        } else if (assertCollection(this.contents)) {
          this.contents.setIn(path, value);
        }
      }
      /**
       * Change the YAML version and schema used by the document.
       * A `null` version disables support for directives, explicit tags, anchors, and aliases.
       * It also requires the `schema` option to be given as a `Schema` instance value.
       *
       * Overrides all previously set schema options.
       */
      setSchema(version, options = {}) {
        if (typeof version === "number")
          version = String(version);
        let opt;
        switch (version) {
          case "1.1":
            if (this.directives)
              this.directives.yaml.version = "1.1";
            else
              this.directives = new directives.Directives({ version: "1.1" });
            opt = { resolveKnownTags: false, schema: "yaml-1.1" };
            break;
          case "1.2":
          case "next":
            if (this.directives)
              this.directives.yaml.version = version;
            else
              this.directives = new directives.Directives({ version });
            opt = { resolveKnownTags: true, schema: "core" };
            break;
          case null:
            if (this.directives)
              delete this.directives;
            opt = null;
            break;
          default: {
            const sv = JSON.stringify(version);
            throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
          }
        }
        if (options.schema instanceof Object)
          this.schema = options.schema;
        else if (opt)
          this.schema = new Schema.Schema(Object.assign(opt, options));
        else
          throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
      }
      // json & jsonArg are only used from toJSON()
      toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc: this,
          keep: !json,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this.contents, jsonArg ?? "", ctx);
        if (typeof onAnchor === "function")
          for (const { count, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
      /**
       * A JSON representation of the document `contents`.
       *
       * @param jsonArg Used by `JSON.stringify` to indicate the array index or
       *   property name.
       */
      toJSON(jsonArg, onAnchor) {
        return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
      }
      /** A YAML representation of the document. */
      toString(options = {}) {
        if (this.errors.length > 0)
          throw new Error("Document with errors cannot be stringified");
        if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
          const s = JSON.stringify(options.indent);
          throw new Error(`"indent" option must be a positive integer, not ${s}`);
        }
        return stringifyDocument.stringifyDocument(this, options);
      }
    };
    function assertCollection(contents) {
      if (identity.isCollection(contents))
        return true;
      throw new Error("Expected a YAML collection as document contents");
    }
    exports.Document = Document2;
  }
});

// node_modules/yaml/dist/errors.js
var require_errors = __commonJS({
  "node_modules/yaml/dist/errors.js"(exports) {
    "use strict";
    var YAMLError = class extends Error {
      constructor(name, pos, code2, message) {
        super();
        this.name = name;
        this.code = code2;
        this.message = message;
        this.pos = pos;
      }
    };
    var YAMLParseError = class extends YAMLError {
      constructor(pos, code2, message) {
        super("YAMLParseError", pos, code2, message);
      }
    };
    var YAMLWarning = class extends YAMLError {
      constructor(pos, code2, message) {
        super("YAMLWarning", pos, code2, message);
      }
    };
    var prettifyError = (src, lc) => (error) => {
      if (error.pos[0] === -1)
        return;
      error.linePos = error.pos.map((pos) => lc.linePos(pos));
      const { line, col } = error.linePos[0];
      error.message += ` at line ${line}, column ${col}`;
      let ci = col - 1;
      let lineStr = src.substring(lc.lineStarts[line - 1], lc.lineStarts[line]).replace(/[\n\r]+$/, "");
      if (ci >= 60 && lineStr.length > 80) {
        const trimStart = Math.min(ci - 39, lineStr.length - 79);
        lineStr = "\u2026" + lineStr.substring(trimStart);
        ci -= trimStart - 1;
      }
      if (lineStr.length > 80)
        lineStr = lineStr.substring(0, 79) + "\u2026";
      if (line > 1 && /^ *$/.test(lineStr.substring(0, ci))) {
        let prev = src.substring(lc.lineStarts[line - 2], lc.lineStarts[line - 1]);
        if (prev.length > 80)
          prev = prev.substring(0, 79) + "\u2026\n";
        lineStr = prev + lineStr;
      }
      if (/[^ ]/.test(lineStr)) {
        let count = 1;
        const end = error.linePos[1];
        if (end?.line === line && end.col > col) {
          count = Math.max(1, Math.min(end.col - col, 80 - ci));
        }
        const pointer = " ".repeat(ci) + "^".repeat(count);
        error.message += `:

${lineStr}
${pointer}
`;
      }
    };
    exports.YAMLError = YAMLError;
    exports.YAMLParseError = YAMLParseError;
    exports.YAMLWarning = YAMLWarning;
    exports.prettifyError = prettifyError;
  }
});

// node_modules/yaml/dist/compose/resolve-props.js
var require_resolve_props = __commonJS({
  "node_modules/yaml/dist/compose/resolve-props.js"(exports) {
    "use strict";
    function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
      let spaceBefore = false;
      let atNewline = startOnNewline;
      let hasSpace = startOnNewline;
      let comment = "";
      let commentSep = "";
      let hasNewline = false;
      let reqSpace = false;
      let tab = null;
      let anchor = null;
      let tag = null;
      let newlineAfterProp = null;
      let comma = null;
      let found2 = null;
      let start = null;
      for (const token of tokens) {
        if (reqSpace) {
          if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
            onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
          reqSpace = false;
        }
        if (tab) {
          if (atNewline && token.type !== "comment" && token.type !== "newline") {
            onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
          }
          tab = null;
        }
        switch (token.type) {
          case "space":
            if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
              tab = token;
            }
            hasSpace = true;
            break;
          case "comment": {
            if (!hasSpace)
              onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
            const cb = token.source.substring(1) || " ";
            if (!comment)
              comment = cb;
            else
              comment += commentSep + cb;
            commentSep = "";
            atNewline = false;
            break;
          }
          case "newline":
            if (atNewline) {
              if (comment)
                comment += token.source;
              else if (!found2 || indicator !== "seq-item-ind")
                spaceBefore = true;
            } else
              commentSep += token.source;
            atNewline = true;
            hasNewline = true;
            if (anchor || tag)
              newlineAfterProp = token;
            hasSpace = true;
            break;
          case "anchor":
            if (anchor)
              onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
            if (token.source.endsWith(":"))
              onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
            anchor = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          case "tag": {
            if (tag)
              onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
            tag = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          }
          case indicator:
            if (anchor || tag)
              onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
            if (found2)
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
            found2 = token;
            atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
            hasSpace = false;
            break;
          case "comma":
            if (flow) {
              if (comma)
                onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
              comma = token;
              atNewline = false;
              hasSpace = false;
              break;
            }
          // else fallthrough
          default:
            onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
            atNewline = false;
            hasSpace = false;
        }
      }
      const last = tokens[tokens.length - 1];
      const end = last ? last.offset + last.source.length : offset;
      if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
        onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      }
      if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq"))
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      return {
        comma,
        found: found2,
        spaceBefore,
        comment,
        hasNewline,
        anchor,
        tag,
        newlineAfterProp,
        end,
        start: start ?? end
      };
    }
    exports.resolveProps = resolveProps;
  }
});

// node_modules/yaml/dist/compose/util-contains-newline.js
var require_util_contains_newline = __commonJS({
  "node_modules/yaml/dist/compose/util-contains-newline.js"(exports) {
    "use strict";
    function containsNewline(key) {
      if (!key)
        return null;
      switch (key.type) {
        case "alias":
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          if (key.source.includes("\n"))
            return true;
          if (key.end) {
            for (const st of key.end)
              if (st.type === "newline")
                return true;
          }
          return false;
        case "flow-collection":
          for (const it of key.items) {
            for (const st of it.start)
              if (st.type === "newline")
                return true;
            if (it.sep) {
              for (const st of it.sep)
                if (st.type === "newline")
                  return true;
            }
            if (containsNewline(it.key) || containsNewline(it.value))
              return true;
          }
          return false;
        default:
          return true;
      }
    }
    exports.containsNewline = containsNewline;
  }
});

// node_modules/yaml/dist/compose/util-flow-indent-check.js
var require_util_flow_indent_check = __commonJS({
  "node_modules/yaml/dist/compose/util-flow-indent-check.js"(exports) {
    "use strict";
    var utilContainsNewline = require_util_contains_newline();
    function flowIndentCheck(indent, fc, onError) {
      if (fc?.type === "flow-collection") {
        const end = fc.end[0];
        if (end.indent === indent && (end.source === "]" || end.source === "}") && utilContainsNewline.containsNewline(fc)) {
          const msg = "Flow end indicator should be more indented than parent";
          onError(end, "BAD_INDENT", msg, true);
        }
      }
    }
    exports.flowIndentCheck = flowIndentCheck;
  }
});

// node_modules/yaml/dist/compose/util-map-includes.js
var require_util_map_includes = __commonJS({
  "node_modules/yaml/dist/compose/util-map-includes.js"(exports) {
    "use strict";
    var identity = require_identity();
    function mapIncludes(ctx, items, search) {
      const { uniqueKeys } = ctx.options;
      if (uniqueKeys === false)
        return false;
      const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b) => a === b || identity.isScalar(a) && identity.isScalar(b) && a.value === b.value;
      return items.some((pair) => isEqual(pair.key, search));
    }
    exports.mapIncludes = mapIncludes;
  }
});

// node_modules/yaml/dist/compose/resolve-block-map.js
var require_resolve_block_map = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-map.js"(exports) {
    "use strict";
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    var utilMapIncludes = require_util_map_includes();
    var startColMsg = "All mapping items must start at the same column";
    function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLMap.YAMLMap;
      const map = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      let offset = bm.offset;
      let commentEnd = null;
      for (const collItem of bm.items) {
        const { start, key, sep, value } = collItem;
        const keyProps = resolveProps.resolveProps(start, {
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: bm.indent,
          startOnNewline: true
        });
        const implicitKey = !keyProps.found;
        if (implicitKey) {
          if (key) {
            if (key.type === "block-seq")
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
            else if ("indent" in key && key.indent !== bm.indent)
              onError(offset, "BAD_INDENT", startColMsg);
          }
          if (!keyProps.anchor && !keyProps.tag && !sep) {
            commentEnd = keyProps.end;
            if (keyProps.comment) {
              if (map.comment)
                map.comment += "\n" + keyProps.comment;
              else
                map.comment = keyProps.comment;
            }
            continue;
          }
          if (keyProps.newlineAfterProp || utilContainsNewline.containsNewline(key)) {
            onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
          }
        } else if (keyProps.found?.indent !== bm.indent) {
          onError(offset, "BAD_INDENT", startColMsg);
        }
        ctx.atKey = true;
        const keyStart = keyProps.end;
        const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bm.indent, key, onError);
        ctx.atKey = false;
        if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        const valueProps = resolveProps.resolveProps(sep ?? [], {
          indicator: "map-value-ind",
          next: value,
          offset: keyNode.range[2],
          onError,
          parentIndent: bm.indent,
          startOnNewline: !key || key.type === "block-scalar"
        });
        offset = valueProps.end;
        if (valueProps.found) {
          if (implicitKey) {
            if (value?.type === "block-map" && !valueProps.hasNewline)
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
            if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
              onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
          if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bm.indent, value, onError);
          offset = valueNode.range[2];
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        } else {
          if (implicitKey)
            onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
          if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        }
      }
      if (commentEnd && commentEnd < offset)
        onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
      map.range = [bm.offset, offset, commentEnd ?? offset];
      return map;
    }
    exports.resolveBlockMap = resolveBlockMap;
  }
});

// node_modules/yaml/dist/compose/resolve-block-seq.js
var require_resolve_block_seq = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-seq.js"(exports) {
    "use strict";
    var YAMLSeq = require_YAMLSeq();
    var resolveProps = require_resolve_props();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLSeq.YAMLSeq;
      const seq = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = bs.offset;
      let commentEnd = null;
      for (const { start, value } of bs.items) {
        const props = resolveProps.resolveProps(start, {
          indicator: "seq-item-ind",
          next: value,
          offset,
          onError,
          parentIndent: bs.indent,
          startOnNewline: true
        });
        if (!props.found) {
          if (props.anchor || props.tag || value) {
            if (value?.type === "block-seq")
              onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
            else
              onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
          } else {
            commentEnd = props.end;
            if (props.comment)
              seq.comment = props.comment;
            continue;
          }
        }
        const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bs.indent, value, onError);
        offset = node.range[2];
        seq.items.push(node);
      }
      seq.range = [bs.offset, offset, commentEnd ?? offset];
      return seq;
    }
    exports.resolveBlockSeq = resolveBlockSeq;
  }
});

// node_modules/yaml/dist/compose/resolve-end.js
var require_resolve_end = __commonJS({
  "node_modules/yaml/dist/compose/resolve-end.js"(exports) {
    "use strict";
    function resolveEnd(end, offset, reqSpace, onError) {
      let comment = "";
      if (end) {
        let hasSpace = false;
        let sep = "";
        for (const token of end) {
          const { source, type } = token;
          switch (type) {
            case "space":
              hasSpace = true;
              break;
            case "comment": {
              if (reqSpace && !hasSpace)
                onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
              const cb = source.substring(1) || " ";
              if (!comment)
                comment = cb;
              else
                comment += sep + cb;
              sep = "";
              break;
            }
            case "newline":
              if (comment)
                sep += source;
              hasSpace = true;
              break;
            default:
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
          }
          offset += source.length;
        }
      }
      return { comment, offset };
    }
    exports.resolveEnd = resolveEnd;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-collection.js
var require_resolve_flow_collection = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-collection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilMapIncludes = require_util_map_includes();
    var blockMsg = "Block collections are not allowed within flow collections";
    var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
    function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
      const isMap = fc.start.source === "{";
      const fcName = isMap ? "flow map" : "flow sequence";
      const NodeClass = tag?.nodeClass ?? (isMap ? YAMLMap.YAMLMap : YAMLSeq.YAMLSeq);
      const coll = new NodeClass(ctx.schema);
      coll.flow = true;
      const atRoot = ctx.atRoot;
      if (atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = fc.offset + fc.start.source.length;
      for (let i = 0; i < fc.items.length; ++i) {
        const collItem = fc.items[i];
        const { start, key, sep, value } = collItem;
        const props = resolveProps.resolveProps(start, {
          flow: fcName,
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: fc.indent,
          startOnNewline: false
        });
        if (!props.found) {
          if (!props.anchor && !props.tag && !sep && !value) {
            if (i === 0 && props.comma)
              onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
            else if (i < fc.items.length - 1)
              onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
            if (props.comment) {
              if (coll.comment)
                coll.comment += "\n" + props.comment;
              else
                coll.comment = props.comment;
            }
            offset = props.end;
            continue;
          }
          if (!isMap && ctx.options.strict && utilContainsNewline.containsNewline(key))
            onError(
              key,
              // checked by containsNewline()
              "MULTILINE_IMPLICIT_KEY",
              "Implicit keys of flow sequence pairs need to be on a single line"
            );
        }
        if (i === 0) {
          if (props.comma)
            onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        } else {
          if (!props.comma)
            onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
          if (props.comment) {
            let prevItemComment = "";
            loop: for (const st of start) {
              switch (st.type) {
                case "comma":
                case "space":
                  break;
                case "comment":
                  prevItemComment = st.source.substring(1);
                  break loop;
                default:
                  break loop;
              }
            }
            if (prevItemComment) {
              let prev = coll.items[coll.items.length - 1];
              if (identity.isPair(prev))
                prev = prev.value ?? prev.key;
              if (prev.comment)
                prev.comment += "\n" + prevItemComment;
              else
                prev.comment = prevItemComment;
              props.comment = props.comment.substring(prevItemComment.length + 1);
            }
          }
        }
        if (!isMap && !sep && !props.found) {
          const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
          coll.items.push(valueNode);
          offset = valueNode.range[2];
          if (isBlock(value))
            onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
        } else {
          ctx.atKey = true;
          const keyStart = props.end;
          const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
          if (isBlock(key))
            onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
          ctx.atKey = false;
          const valueProps = resolveProps.resolveProps(sep ?? [], {
            flow: fcName,
            indicator: "map-value-ind",
            next: value,
            offset: keyNode.range[2],
            onError,
            parentIndent: fc.indent,
            startOnNewline: false
          });
          if (valueProps.found) {
            if (!isMap && !props.found && ctx.options.strict) {
              if (sep)
                for (const st of sep) {
                  if (st === valueProps.found)
                    break;
                  if (st.type === "newline") {
                    onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                    break;
                  }
                }
              if (props.start < valueProps.found.offset - 1024)
                onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
            }
          } else if (value) {
            if ("source" in value && value.source?.[0] === ":")
              onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
            else
              onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
          if (valueNode) {
            if (isBlock(value))
              onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
          } else if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          if (isMap) {
            const map = coll;
            if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
              onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
            map.items.push(pair);
          } else {
            const map = new YAMLMap.YAMLMap(ctx.schema);
            map.flow = true;
            map.items.push(pair);
            const endRange = (valueNode ?? keyNode).range;
            map.range = [keyNode.range[0], endRange[1], endRange[2]];
            coll.items.push(map);
          }
          offset = valueNode ? valueNode.range[2] : valueProps.end;
        }
      }
      const expectedEnd = isMap ? "}" : "]";
      const [ce, ...ee] = fc.end;
      let cePos = offset;
      if (ce?.source === expectedEnd)
        cePos = ce.offset + ce.source.length;
      else {
        const name = fcName[0].toUpperCase() + fcName.substring(1);
        const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
        onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
        if (ce && ce.source.length !== 1)
          ee.unshift(ce);
      }
      if (ee.length > 0) {
        const end = resolveEnd.resolveEnd(ee, cePos, ctx.options.strict, onError);
        if (end.comment) {
          if (coll.comment)
            coll.comment += "\n" + end.comment;
          else
            coll.comment = end.comment;
        }
        coll.range = [fc.offset, cePos, end.offset];
      } else {
        coll.range = [fc.offset, cePos, cePos];
      }
      return coll;
    }
    exports.resolveFlowCollection = resolveFlowCollection;
  }
});

// node_modules/yaml/dist/compose/compose-collection.js
var require_compose_collection = __commonJS({
  "node_modules/yaml/dist/compose/compose-collection.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveBlockMap = require_resolve_block_map();
    var resolveBlockSeq = require_resolve_block_seq();
    var resolveFlowCollection = require_resolve_flow_collection();
    function resolveCollection(CN, ctx, token, onError, tagName, tag) {
      const coll = token.type === "block-map" ? resolveBlockMap.resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq.resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection.resolveFlowCollection(CN, ctx, token, onError, tag);
      const Coll = coll.constructor;
      if (tagName === "!" || tagName === Coll.tagName) {
        coll.tag = Coll.tagName;
        return coll;
      }
      if (tagName)
        coll.tag = tagName;
      return coll;
    }
    function composeCollection(CN, ctx, token, props, onError) {
      const tagToken = props.tag;
      const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
      if (token.type === "block-seq") {
        const { anchor, newlineAfterProp: nl } = props;
        const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
        if (lastProp && (!nl || nl.offset < lastProp.offset)) {
          const message = "Missing newline after block sequence props";
          onError(lastProp, "MISSING_CHAR", message);
        }
      }
      const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
      if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.YAMLSeq.tagName && expType === "seq") {
        return resolveCollection(CN, ctx, token, onError, tagName);
      }
      let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
      if (!tag) {
        const kt = ctx.schema.knownTags[tagName];
        if (kt?.collection === expType) {
          ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
          tag = kt;
        } else {
          if (kt) {
            onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
          } else {
            onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
          }
          return resolveCollection(CN, ctx, token, onError, tagName);
        }
      }
      const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
      const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
      const node = identity.isNode(res) ? res : new Scalar.Scalar(res);
      node.range = coll.range;
      node.tag = tagName;
      if (tag?.format)
        node.format = tag.format;
      return node;
    }
    exports.composeCollection = composeCollection;
  }
});

// node_modules/yaml/dist/compose/resolve-block-scalar.js
var require_resolve_block_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    function resolveBlockScalar(ctx, scalar, onError) {
      const start = scalar.offset;
      const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
      if (!header)
        return { value: "", type: null, comment: "", range: [start, start, start] };
      const type = header.mode === ">" ? Scalar.Scalar.BLOCK_FOLDED : Scalar.Scalar.BLOCK_LITERAL;
      const lines = scalar.source ? splitLines(scalar.source) : [];
      let chompStart = lines.length;
      for (let i = lines.length - 1; i >= 0; --i) {
        const content = lines[i][1];
        if (content === "" || content === "\r")
          chompStart = i;
        else
          break;
      }
      if (chompStart === 0) {
        const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
        let end2 = start + header.length;
        if (scalar.source)
          end2 += scalar.source.length;
        return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
      }
      let trimIndent = scalar.indent + header.indent;
      let offset = scalar.offset + header.length;
      let contentStart = 0;
      for (let i = 0; i < chompStart; ++i) {
        const [indent, content] = lines[i];
        if (content === "" || content === "\r") {
          if (header.indent === 0 && indent.length > trimIndent)
            trimIndent = indent.length;
        } else {
          if (indent.length < trimIndent) {
            const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
            onError(offset + indent.length, "MISSING_CHAR", message);
          }
          if (header.indent === 0)
            trimIndent = indent.length;
          contentStart = i;
          if (trimIndent === 0 && !ctx.atRoot) {
            const message = "Block scalar values in collections must be indented";
            onError(offset, "BAD_INDENT", message);
          }
          break;
        }
        offset += indent.length + content.length + 1;
      }
      for (let i = lines.length - 1; i >= chompStart; --i) {
        if (lines[i][0].length > trimIndent)
          chompStart = i + 1;
      }
      let value = "";
      let sep = "";
      let prevMoreIndented = false;
      for (let i = 0; i < contentStart; ++i)
        value += lines[i][0].slice(trimIndent) + "\n";
      for (let i = contentStart; i < chompStart; ++i) {
        let [indent, content] = lines[i];
        offset += indent.length + content.length + 1;
        const crlf = content[content.length - 1] === "\r";
        if (crlf)
          content = content.slice(0, -1);
        if (content && indent.length < trimIndent) {
          const src = header.indent ? "explicit indentation indicator" : "first line";
          const message = `Block scalar lines must not be less indented than their ${src}`;
          onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
          indent = "";
        }
        if (type === Scalar.Scalar.BLOCK_LITERAL) {
          value += sep + indent.slice(trimIndent) + content;
          sep = "\n";
        } else if (indent.length > trimIndent || content[0] === "	") {
          if (sep === " ")
            sep = "\n";
          else if (!prevMoreIndented && sep === "\n")
            sep = "\n\n";
          value += sep + indent.slice(trimIndent) + content;
          sep = "\n";
          prevMoreIndented = true;
        } else if (content === "") {
          if (sep === "\n")
            value += "\n";
          else
            sep = "\n";
        } else {
          value += sep + content;
          sep = " ";
          prevMoreIndented = false;
        }
      }
      switch (header.chomp) {
        case "-":
          break;
        case "+":
          for (let i = chompStart; i < lines.length; ++i)
            value += "\n" + lines[i][0].slice(trimIndent);
          if (value[value.length - 1] !== "\n")
            value += "\n";
          break;
        default:
          value += "\n";
      }
      const end = start + header.length + scalar.source.length;
      return { value, type, comment: header.comment, range: [start, end, end] };
    }
    function parseBlockScalarHeader({ offset, props }, strict, onError) {
      if (props[0].type !== "block-scalar-header") {
        onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
        return null;
      }
      const { source } = props[0];
      const mode = source[0];
      let indent = 0;
      let chomp = "";
      let error = -1;
      for (let i = 1; i < source.length; ++i) {
        const ch = source[i];
        if (!chomp && (ch === "-" || ch === "+"))
          chomp = ch;
        else {
          const n = Number(ch);
          if (!indent && n)
            indent = n;
          else if (error === -1)
            error = offset + i;
        }
      }
      if (error !== -1)
        onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
      let hasSpace = false;
      let comment = "";
      let length = source.length;
      for (let i = 1; i < props.length; ++i) {
        const token = props[i];
        switch (token.type) {
          case "space":
            hasSpace = true;
          // fallthrough
          case "newline":
            length += token.source.length;
            break;
          case "comment":
            if (strict && !hasSpace) {
              const message = "Comments must be separated from other tokens by white space characters";
              onError(token, "MISSING_CHAR", message);
            }
            length += token.source.length;
            comment = token.source.substring(1);
            break;
          case "error":
            onError(token, "UNEXPECTED_TOKEN", token.message);
            length += token.source.length;
            break;
          /* istanbul ignore next should not happen */
          default: {
            const message = `Unexpected token in block scalar header: ${token.type}`;
            onError(token, "UNEXPECTED_TOKEN", message);
            const ts = token.source;
            if (ts && typeof ts === "string")
              length += ts.length;
          }
        }
      }
      return { mode, indent, chomp, comment, length };
    }
    function splitLines(source) {
      const split = source.split(/\n( *)/);
      const first = split[0];
      const m = first.match(/^( *)/);
      const line0 = m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first];
      const lines = [line0];
      for (let i = 1; i < split.length; i += 2)
        lines.push([split[i], split[i + 1]]);
      return lines;
    }
    exports.resolveBlockScalar = resolveBlockScalar;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-scalar.js
var require_resolve_flow_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-scalar.js"(exports) {
    "use strict";
    var Scalar = require_Scalar();
    var resolveEnd = require_resolve_end();
    function resolveFlowScalar(scalar, strict, onError) {
      const { offset, type, source, end } = scalar;
      let _type;
      let value;
      const _onError = (rel, code2, msg) => onError(offset + rel, code2, msg);
      switch (type) {
        case "scalar":
          _type = Scalar.Scalar.PLAIN;
          value = plainValue(source, _onError);
          break;
        case "single-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_SINGLE;
          value = singleQuotedValue(source, _onError);
          break;
        case "double-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_DOUBLE;
          value = doubleQuotedValue(source, _onError);
          break;
        /* istanbul ignore next should not happen */
        default:
          onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
          return {
            value: "",
            type: null,
            comment: "",
            range: [offset, offset + source.length, offset + source.length]
          };
      }
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, strict, onError);
      return {
        value,
        type: _type,
        comment: re.comment,
        range: [offset, valueEnd, re.offset]
      };
    }
    function plainValue(source, onError) {
      let badChar = "";
      switch (source[0]) {
        /* istanbul ignore next should not happen */
        case "	":
          badChar = "a tab character";
          break;
        case ",":
          badChar = "flow indicator character ,";
          break;
        case "%":
          badChar = "directive indicator character %";
          break;
        case "|":
        case ">": {
          badChar = `block scalar indicator ${source[0]}`;
          break;
        }
        case "@":
        case "`": {
          badChar = `reserved character ${source[0]}`;
          break;
        }
      }
      if (badChar)
        onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
      return unfoldLines(source);
    }
    function singleQuotedValue(source, onError) {
      if (source[source.length - 1] !== "'" || source.length === 1)
        onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
      return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
    }
    function unfoldLines(source) {
      const line = /(.*?)\r?\n/sy;
      let match = line.exec(source);
      if (!match)
        return source;
      let trimEnd, trimBoth;
      try {
        trimEnd = new RegExp("(?<![ 	])[ 	]+$");
        trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
      } catch {
        trimEnd = /[ \t]+$/;
        trimBoth = /^[ \t]+|[ \t]+$/g;
      }
      let res = match[1].replace(trimEnd, "");
      let sep = " ";
      let pos = line.lastIndex;
      while (match = line.exec(source)) {
        const lm = match[1].replace(trimBoth, "");
        if (lm === "") {
          if (sep === "\n")
            res += sep;
          else
            sep = "\n";
        } else {
          res += sep + lm;
          sep = " ";
        }
        pos = line.lastIndex;
      }
      const last = /[ \t]*(.*)/sy;
      last.lastIndex = pos;
      match = last.exec(source);
      return res + sep + (match?.[1] ?? "");
    }
    function doubleQuotedValue(source, onError) {
      let res = "";
      for (let i = 1; i < source.length - 1; ++i) {
        const ch = source[i];
        if (ch === "\r" && source[i + 1] === "\n")
          continue;
        if (ch === "\n") {
          const { fold: fold2, offset } = foldNewline(source, i);
          res += fold2;
          i = offset;
        } else if (ch === "\\") {
          let next = source[++i];
          const cc = escapeCodes[next];
          if (cc)
            res += cc;
          else if (next === "\n") {
            next = source[i + 1];
            while (next === " " || next === "	")
              next = source[++i + 1];
          } else if (next === "\r" && source[i + 1] === "\n") {
            next = source[++i + 1];
            while (next === " " || next === "	")
              next = source[++i + 1];
          } else if (next === "x" || next === "u" || next === "U") {
            const length = next === "x" ? 2 : next === "u" ? 4 : 8;
            res += parseCharCode(source, i + 1, length, onError);
            i += length;
          } else {
            const raw = source.substr(i - 1, 2);
            onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
            res += raw;
          }
        } else if (ch === " " || ch === "	") {
          const wsStart = i;
          let next = source[i + 1];
          while (next === " " || next === "	")
            next = source[++i + 1];
          if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n"))
            res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
        } else {
          res += ch;
        }
      }
      if (source[source.length - 1] !== '"' || source.length === 1)
        onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
      return res;
    }
    function foldNewline(source, offset) {
      let fold2 = "";
      let ch = source[offset + 1];
      while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
        if (ch === "\r" && source[offset + 2] !== "\n")
          break;
        if (ch === "\n")
          fold2 += "\n";
        offset += 1;
        ch = source[offset + 1];
      }
      if (!fold2)
        fold2 = " ";
      return { fold: fold2, offset };
    }
    var escapeCodes = {
      "0": "\0",
      // null character
      a: "\x07",
      // bell character
      b: "\b",
      // backspace
      e: "\x1B",
      // escape character
      f: "\f",
      // form feed
      n: "\n",
      // line feed
      r: "\r",
      // carriage return
      t: "	",
      // horizontal tab
      v: "\v",
      // vertical tab
      N: "\x85",
      // Unicode next line
      _: "\xA0",
      // Unicode non-breaking space
      L: "\u2028",
      // Unicode line separator
      P: "\u2029",
      // Unicode paragraph separator
      " ": " ",
      '"': '"',
      "/": "/",
      "\\": "\\",
      "	": "	"
    };
    function parseCharCode(source, offset, length, onError) {
      const cc = source.substr(offset, length);
      const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
      const code2 = ok ? parseInt(cc, 16) : NaN;
      try {
        return String.fromCodePoint(code2);
      } catch {
        const raw = source.substr(offset - 2, length + 2);
        onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        return raw;
      }
    }
    exports.resolveFlowScalar = resolveFlowScalar;
  }
});

// node_modules/yaml/dist/compose/compose-scalar.js
var require_compose_scalar = __commonJS({
  "node_modules/yaml/dist/compose/compose-scalar.js"(exports) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    function composeScalar(ctx, token, tagToken, onError) {
      const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar.resolveBlockScalar(ctx, token, onError) : resolveFlowScalar.resolveFlowScalar(token, ctx.options.strict, onError);
      const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
      let tag;
      if (ctx.options.stringKeys && ctx.atKey) {
        tag = ctx.schema[identity.SCALAR];
      } else if (tagName)
        tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
      else if (token.type === "scalar")
        tag = findScalarTagByTest(ctx, value, token, onError);
      else
        tag = ctx.schema[identity.SCALAR];
      let scalar;
      try {
        const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
        scalar = identity.isScalar(res) ? res : new Scalar.Scalar(res);
      } catch (error) {
        const msg = error instanceof Error ? error.message : String(error);
        onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
        scalar = new Scalar.Scalar(value);
      }
      scalar.range = range;
      scalar.source = value;
      if (type)
        scalar.type = type;
      if (tagName)
        scalar.tag = tagName;
      if (tag.format)
        scalar.format = tag.format;
      if (comment)
        scalar.comment = comment;
      return scalar;
    }
    function findScalarTagByName(schema, value, tagName, tagToken, onError) {
      if (tagName === "!")
        return schema[identity.SCALAR];
      const matchWithTest = [];
      for (const tag of schema.tags) {
        if (!tag.collection && tag.tag === tagName) {
          if (tag.default && tag.test)
            matchWithTest.push(tag);
          else
            return tag;
        }
      }
      for (const tag of matchWithTest)
        if (tag.test?.test(value))
          return tag;
      const kt = schema.knownTags[tagName];
      if (kt && !kt.collection) {
        schema.tags.push(Object.assign({}, kt, { default: false, test: void 0 }));
        return kt;
      }
      onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
      return schema[identity.SCALAR];
    }
    function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
      const tag = schema.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema[identity.SCALAR];
      if (schema.compat) {
        const compat = schema.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema[identity.SCALAR];
        if (tag.tag !== compat.tag) {
          const ts = directives.tagString(tag.tag);
          const cs = directives.tagString(compat.tag);
          const msg = `Value may be parsed as either ${ts} or ${cs}`;
          onError(token, "TAG_RESOLVE_FAILED", msg, true);
        }
      }
      return tag;
    }
    exports.composeScalar = composeScalar;
  }
});

// node_modules/yaml/dist/compose/util-empty-scalar-position.js
var require_util_empty_scalar_position = __commonJS({
  "node_modules/yaml/dist/compose/util-empty-scalar-position.js"(exports) {
    "use strict";
    function emptyScalarPosition(offset, before, pos) {
      if (before) {
        pos ?? (pos = before.length);
        for (let i = pos - 1; i >= 0; --i) {
          let st = before[i];
          switch (st.type) {
            case "space":
            case "comment":
            case "newline":
              offset -= st.source.length;
              continue;
          }
          st = before[++i];
          while (st?.type === "space") {
            offset += st.source.length;
            st = before[++i];
          }
          break;
        }
      }
      return offset;
    }
    exports.emptyScalarPosition = emptyScalarPosition;
  }
});

// node_modules/yaml/dist/compose/compose-node.js
var require_compose_node = __commonJS({
  "node_modules/yaml/dist/compose/compose-node.js"(exports) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var composeCollection = require_compose_collection();
    var composeScalar = require_compose_scalar();
    var resolveEnd = require_resolve_end();
    var utilEmptyScalarPosition = require_util_empty_scalar_position();
    var CN = { composeNode, composeEmptyNode };
    function composeNode(ctx, token, props, onError) {
      const atKey = ctx.atKey;
      const { spaceBefore, comment, anchor, tag } = props;
      let node;
      let isSrcToken = true;
      switch (token.type) {
        case "alias":
          node = composeAlias(ctx, token, onError);
          if (anchor || tag)
            onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
          break;
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "block-scalar":
          node = composeScalar.composeScalar(ctx, token, tag, onError);
          if (anchor)
            node.anchor = anchor.source.substring(1);
          break;
        case "block-map":
        case "block-seq":
        case "flow-collection":
          try {
            node = composeCollection.composeCollection(CN, ctx, token, props, onError);
            if (anchor)
              node.anchor = anchor.source.substring(1);
          } catch (error) {
            const message = error instanceof Error ? error.message : String(error);
            onError(token, "RESOURCE_EXHAUSTION", message);
          }
          break;
        default: {
          const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
          onError(token, "UNEXPECTED_TOKEN", message);
          isSrcToken = false;
        }
      }
      node ?? (node = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
      if (anchor && node.anchor === "")
        onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      if (atKey && ctx.options.stringKeys && (!identity.isScalar(node) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) {
        const msg = "With stringKeys, all keys must be strings";
        onError(tag ?? token, "NON_STRING_KEY", msg);
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        if (token.type === "scalar" && token.source === "")
          node.comment = comment;
        else
          node.commentBefore = comment;
      }
      if (ctx.options.keepSourceTokens && isSrcToken)
        node.srcToken = token;
      return node;
    }
    function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
      const token = {
        type: "scalar",
        offset: utilEmptyScalarPosition.emptyScalarPosition(offset, before, pos),
        indent: -1,
        source: ""
      };
      const node = composeScalar.composeScalar(ctx, token, tag, onError);
      if (anchor) {
        node.anchor = anchor.source.substring(1);
        if (node.anchor === "")
          onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        node.comment = comment;
        node.range[2] = end;
      }
      return node;
    }
    function composeAlias({ options }, { offset, source, end }, onError) {
      const alias = new Alias.Alias(source.substring(1));
      if (alias.source === "")
        onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
      if (alias.source.endsWith(":"))
        onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, options.strict, onError);
      alias.range = [offset, valueEnd, re.offset];
      if (re.comment)
        alias.comment = re.comment;
      return alias;
    }
    exports.composeEmptyNode = composeEmptyNode;
    exports.composeNode = composeNode;
  }
});

// node_modules/yaml/dist/compose/compose-doc.js
var require_compose_doc = __commonJS({
  "node_modules/yaml/dist/compose/compose-doc.js"(exports) {
    "use strict";
    var Document2 = require_Document();
    var composeNode = require_compose_node();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    function composeDoc(options, directives, { offset, start, value, end }, onError) {
      const opts = Object.assign({ _directives: directives }, options);
      const doc = new Document2.Document(void 0, opts);
      const ctx = {
        atKey: false,
        atRoot: true,
        directives: doc.directives,
        options: doc.options,
        schema: doc.schema
      };
      const props = resolveProps.resolveProps(start, {
        indicator: "doc-start",
        next: value ?? end?.[0],
        offset,
        onError,
        parentIndent: 0,
        startOnNewline: true
      });
      if (props.found) {
        doc.directives.docStart = true;
        if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
          onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
      }
      doc.contents = value ? composeNode.composeNode(ctx, value, props, onError) : composeNode.composeEmptyNode(ctx, props.end, start, null, props, onError);
      const contentEnd = doc.contents.range[2];
      const re = resolveEnd.resolveEnd(end, contentEnd, false, onError);
      if (re.comment)
        doc.comment = re.comment;
      doc.range = [offset, contentEnd, re.offset];
      return doc;
    }
    exports.composeDoc = composeDoc;
  }
});

// node_modules/yaml/dist/compose/composer.js
var require_composer = __commonJS({
  "node_modules/yaml/dist/compose/composer.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var directives = require_directives();
    var Document2 = require_Document();
    var errors3 = require_errors();
    var identity = require_identity();
    var composeDoc = require_compose_doc();
    var resolveEnd = require_resolve_end();
    function getErrorPos(src) {
      if (typeof src === "number")
        return [src, src + 1];
      if (Array.isArray(src))
        return src.length === 2 ? src : [src[0], src[1]];
      const { offset, source } = src;
      return [offset, offset + (typeof source === "string" ? source.length : 1)];
    }
    function parsePrelude(prelude) {
      let comment = "";
      let atComment = false;
      let afterEmptyLine = false;
      for (let i = 0; i < prelude.length; ++i) {
        const source = prelude[i];
        switch (source[0]) {
          case "#":
            comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
            atComment = true;
            afterEmptyLine = false;
            break;
          case "%":
            if (prelude[i + 1]?.[0] !== "#")
              i += 1;
            atComment = false;
            break;
          default:
            if (!atComment)
              afterEmptyLine = true;
            atComment = false;
        }
      }
      return { comment, afterEmptyLine };
    }
    var Composer = class {
      constructor(options = {}) {
        this.doc = null;
        this.atDirectives = false;
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
        this.onError = (source, code2, message, warning2) => {
          const pos = getErrorPos(source);
          if (warning2)
            this.warnings.push(new errors3.YAMLWarning(pos, code2, message));
          else
            this.errors.push(new errors3.YAMLParseError(pos, code2, message));
        };
        this.directives = new directives.Directives({ version: options.version || "1.2" });
        this.options = options;
      }
      decorate(doc, afterDoc) {
        const { comment, afterEmptyLine } = parsePrelude(this.prelude);
        if (comment) {
          const dc = doc.contents;
          if (afterDoc) {
            doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
          } else if (afterEmptyLine || doc.directives.docStart || !dc) {
            doc.commentBefore = comment;
          } else if (identity.isCollection(dc) && !dc.flow && dc.items.length > 0) {
            let it = dc.items[0];
            if (identity.isPair(it))
              it = it.key;
            const cb = it.commentBefore;
            it.commentBefore = cb ? `${comment}
${cb}` : comment;
          } else {
            const cb = dc.commentBefore;
            dc.commentBefore = cb ? `${comment}
${cb}` : comment;
          }
        }
        if (afterDoc) {
          for (let i = 0; i < this.errors.length; ++i)
            doc.errors.push(this.errors[i]);
          for (let i = 0; i < this.warnings.length; ++i)
            doc.warnings.push(this.warnings[i]);
        } else {
          doc.errors = this.errors;
          doc.warnings = this.warnings;
        }
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
      }
      /**
       * Current stream status information.
       *
       * Mostly useful at the end of input for an empty stream.
       */
      streamInfo() {
        return {
          comment: parsePrelude(this.prelude).comment,
          directives: this.directives,
          errors: this.errors,
          warnings: this.warnings
        };
      }
      /**
       * Compose tokens into documents.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *compose(tokens, forceDoc = false, endOffset = -1) {
        for (const token of tokens)
          yield* this.next(token);
        yield* this.end(forceDoc, endOffset);
      }
      /** Advance the composer by one CST token. */
      *next(token) {
        if (node_process.env.LOG_STREAM)
          console.dir(token, { depth: null });
        switch (token.type) {
          case "directive":
            this.directives.add(token.source, (offset, message, warning2) => {
              const pos = getErrorPos(token);
              pos[0] += offset;
              this.onError(pos, "BAD_DIRECTIVE", message, warning2);
            });
            this.prelude.push(token.source);
            this.atDirectives = true;
            break;
          case "document": {
            const doc = composeDoc.composeDoc(this.options, this.directives, token, this.onError);
            if (this.atDirectives && !doc.directives.docStart)
              this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
            this.decorate(doc, false);
            if (this.doc)
              yield this.doc;
            this.doc = doc;
            this.atDirectives = false;
            break;
          }
          case "byte-order-mark":
          case "space":
            break;
          case "comment":
          case "newline":
            this.prelude.push(token.source);
            break;
          case "error": {
            const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
            const error = new errors3.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
            if (this.atDirectives || !this.doc)
              this.errors.push(error);
            else
              this.doc.errors.push(error);
            break;
          }
          case "doc-end": {
            if (!this.doc) {
              const msg = "Unexpected doc-end without preceding document";
              this.errors.push(new errors3.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
              break;
            }
            this.doc.directives.docEnd = true;
            const end = resolveEnd.resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
            this.decorate(this.doc, true);
            if (end.comment) {
              const dc = this.doc.comment;
              this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
            }
            this.doc.range[2] = end.offset;
            break;
          }
          default:
            this.errors.push(new errors3.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
        }
      }
      /**
       * Call at end of input to yield any remaining document.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *end(forceDoc = false, endOffset = -1) {
        if (this.doc) {
          this.decorate(this.doc, true);
          yield this.doc;
          this.doc = null;
        } else if (forceDoc) {
          const opts = Object.assign({ _directives: this.directives }, this.options);
          const doc = new Document2.Document(void 0, opts);
          if (this.atDirectives)
            this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
          doc.range = [0, endOffset, endOffset];
          this.decorate(doc, false);
          yield doc;
        }
      }
    };
    exports.Composer = Composer;
  }
});

// node_modules/yaml/dist/parse/cst-scalar.js
var require_cst_scalar = __commonJS({
  "node_modules/yaml/dist/parse/cst-scalar.js"(exports) {
    "use strict";
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    var errors3 = require_errors();
    var stringifyString = require_stringifyString();
    function resolveAsScalar(token, strict = true, onError) {
      if (token) {
        const _onError = (pos, code2, message) => {
          const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
          if (onError)
            onError(offset, code2, message);
          else
            throw new errors3.YAMLParseError([offset, offset + 1], code2, message);
        };
        switch (token.type) {
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return resolveFlowScalar.resolveFlowScalar(token, strict, _onError);
          case "block-scalar":
            return resolveBlockScalar.resolveBlockScalar({ options: { strict } }, token, _onError);
        }
      }
      return null;
    }
    function createScalarToken(value, context) {
      const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey,
        indent: indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      const end = context.end ?? [
        { type: "newline", offset: -1, indent, source: "\n" }
      ];
      switch (source[0]) {
        case "|":
        case ">": {
          const he = source.indexOf("\n");
          const head = source.substring(0, he);
          const body = source.substring(he + 1) + "\n";
          const props = [
            { type: "block-scalar-header", offset, indent, source: head }
          ];
          if (!addEndtoBlockProps(props, end))
            props.push({ type: "newline", offset: -1, indent, source: "\n" });
          return { type: "block-scalar", offset, indent, props, source: body };
        }
        case '"':
          return { type: "double-quoted-scalar", offset, indent, source, end };
        case "'":
          return { type: "single-quoted-scalar", offset, indent, source, end };
        default:
          return { type: "scalar", offset, indent, source, end };
      }
    }
    function setScalarValue(token, value, context = {}) {
      let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
      let indent = "indent" in token ? token.indent : null;
      if (afterKey && typeof indent === "number")
        indent += 2;
      if (!type)
        switch (token.type) {
          case "single-quoted-scalar":
            type = "QUOTE_SINGLE";
            break;
          case "double-quoted-scalar":
            type = "QUOTE_DOUBLE";
            break;
          case "block-scalar": {
            const header = token.props[0];
            if (header.type !== "block-scalar-header")
              throw new Error("Invalid block scalar header");
            type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
            break;
          }
          default:
            type = "PLAIN";
        }
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey: implicitKey || indent === null,
        indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      switch (source[0]) {
        case "|":
        case ">":
          setBlockScalarValue(token, source);
          break;
        case '"':
          setFlowScalarValue(token, source, "double-quoted-scalar");
          break;
        case "'":
          setFlowScalarValue(token, source, "single-quoted-scalar");
          break;
        default:
          setFlowScalarValue(token, source, "scalar");
      }
    }
    function setBlockScalarValue(token, source) {
      const he = source.indexOf("\n");
      const head = source.substring(0, he);
      const body = source.substring(he + 1) + "\n";
      if (token.type === "block-scalar") {
        const header = token.props[0];
        if (header.type !== "block-scalar-header")
          throw new Error("Invalid block scalar header");
        header.source = head;
        token.source = body;
      } else {
        const { offset } = token;
        const indent = "indent" in token ? token.indent : -1;
        const props = [
          { type: "block-scalar-header", offset, indent, source: head }
        ];
        if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0))
          props.push({ type: "newline", offset: -1, indent, source: "\n" });
        for (const key of Object.keys(token))
          if (key !== "type" && key !== "offset")
            delete token[key];
        Object.assign(token, { type: "block-scalar", indent, props, source: body });
      }
    }
    function addEndtoBlockProps(props, end) {
      if (end)
        for (const st of end)
          switch (st.type) {
            case "space":
            case "comment":
              props.push(st);
              break;
            case "newline":
              props.push(st);
              return true;
          }
      return false;
    }
    function setFlowScalarValue(token, source, type) {
      switch (token.type) {
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          token.type = type;
          token.source = source;
          break;
        case "block-scalar": {
          const end = token.props.slice(1);
          let oa = source.length;
          if (token.props[0].type === "block-scalar-header")
            oa -= token.props[0].source.length;
          for (const tok of end)
            tok.offset += oa;
          delete token.props;
          Object.assign(token, { type, source, end });
          break;
        }
        case "block-map":
        case "block-seq": {
          const offset = token.offset + source.length;
          const nl = { type: "newline", offset, indent: token.indent, source: "\n" };
          delete token.items;
          Object.assign(token, { type, source, end: [nl] });
          break;
        }
        default: {
          const indent = "indent" in token ? token.indent : -1;
          const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
          for (const key of Object.keys(token))
            if (key !== "type" && key !== "offset")
              delete token[key];
          Object.assign(token, { type, indent, source, end });
        }
      }
    }
    exports.createScalarToken = createScalarToken;
    exports.resolveAsScalar = resolveAsScalar;
    exports.setScalarValue = setScalarValue;
  }
});

// node_modules/yaml/dist/parse/cst-stringify.js
var require_cst_stringify = __commonJS({
  "node_modules/yaml/dist/parse/cst-stringify.js"(exports) {
    "use strict";
    var stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
    function stringifyToken(token) {
      switch (token.type) {
        case "block-scalar": {
          let res = "";
          for (const tok of token.props)
            res += stringifyToken(tok);
          return res + token.source;
        }
        case "block-map":
        case "block-seq": {
          let res = "";
          for (const item of token.items)
            res += stringifyItem(item);
          return res;
        }
        case "flow-collection": {
          let res = token.start.source;
          for (const item of token.items)
            res += stringifyItem(item);
          for (const st of token.end)
            res += st.source;
          return res;
        }
        case "document": {
          let res = stringifyItem(token);
          if (token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
        default: {
          let res = token.source;
          if ("end" in token && token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
      }
    }
    function stringifyItem({ start, key, sep, value }) {
      let res = "";
      for (const st of start)
        res += st.source;
      if (key)
        res += stringifyToken(key);
      if (sep)
        for (const st of sep)
          res += st.source;
      if (value)
        res += stringifyToken(value);
      return res;
    }
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/parse/cst-visit.js
var require_cst_visit = __commonJS({
  "node_modules/yaml/dist/parse/cst-visit.js"(exports) {
    "use strict";
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove item");
    function visit2(cst, visitor) {
      if ("type" in cst && cst.type === "document")
        cst = { start: cst.start, value: cst.value };
      _visit(Object.freeze([]), cst, visitor);
    }
    visit2.BREAK = BREAK;
    visit2.SKIP = SKIP;
    visit2.REMOVE = REMOVE;
    visit2.itemAtPath = (cst, path) => {
      let item = cst;
      for (const [field, index] of path) {
        const tok = item?.[field];
        if (tok && "items" in tok) {
          item = tok.items[index];
        } else
          return void 0;
      }
      return item;
    };
    visit2.parentCollection = (cst, path) => {
      const parent = visit2.itemAtPath(cst, path.slice(0, -1));
      const field = path[path.length - 1][0];
      const coll = parent?.[field];
      if (coll && "items" in coll)
        return coll;
      throw new Error("Parent collection not found");
    };
    function _visit(path, item, visitor) {
      let ctrl = visitor(item, path);
      if (typeof ctrl === "symbol")
        return ctrl;
      for (const field of ["key", "value"]) {
        const token = item[field];
        if (token && "items" in token) {
          for (let i = 0; i < token.items.length; ++i) {
            const ci = _visit(Object.freeze(path.concat([[field, i]])), token.items[i], visitor);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              token.items.splice(i, 1);
              i -= 1;
            }
          }
          if (typeof ctrl === "function" && field === "key")
            ctrl = ctrl(item, path);
        }
      }
      return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
    }
    exports.visit = visit2;
  }
});

// node_modules/yaml/dist/parse/cst.js
var require_cst = __commonJS({
  "node_modules/yaml/dist/parse/cst.js"(exports) {
    "use strict";
    var cstScalar = require_cst_scalar();
    var cstStringify = require_cst_stringify();
    var cstVisit = require_cst_visit();
    var BOM = "\uFEFF";
    var DOCUMENT = "";
    var FLOW_END = "";
    var SCALAR = "";
    var isCollection = (token) => !!token && "items" in token;
    var isScalar = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
    function prettyToken(token) {
      switch (token) {
        case BOM:
          return "<BOM>";
        case DOCUMENT:
          return "<DOC>";
        case FLOW_END:
          return "<FLOW_END>";
        case SCALAR:
          return "<SCALAR>";
        default:
          return JSON.stringify(token);
      }
    }
    function tokenType(source) {
      switch (source) {
        case BOM:
          return "byte-order-mark";
        case DOCUMENT:
          return "doc-mode";
        case FLOW_END:
          return "flow-error-end";
        case SCALAR:
          return "scalar";
        case "---":
          return "doc-start";
        case "...":
          return "doc-end";
        case "":
        case "\n":
        case "\r\n":
          return "newline";
        case "-":
          return "seq-item-ind";
        case "?":
          return "explicit-key-ind";
        case ":":
          return "map-value-ind";
        case "{":
          return "flow-map-start";
        case "}":
          return "flow-map-end";
        case "[":
          return "flow-seq-start";
        case "]":
          return "flow-seq-end";
        case ",":
          return "comma";
      }
      switch (source[0]) {
        case " ":
        case "	":
          return "space";
        case "#":
          return "comment";
        case "%":
          return "directive-line";
        case "*":
          return "alias";
        case "&":
          return "anchor";
        case "!":
          return "tag";
        case "'":
          return "single-quoted-scalar";
        case '"':
          return "double-quoted-scalar";
        case "|":
        case ">":
          return "block-scalar-header";
      }
      return null;
    }
    exports.createScalarToken = cstScalar.createScalarToken;
    exports.resolveAsScalar = cstScalar.resolveAsScalar;
    exports.setScalarValue = cstScalar.setScalarValue;
    exports.stringify = cstStringify.stringify;
    exports.visit = cstVisit.visit;
    exports.BOM = BOM;
    exports.DOCUMENT = DOCUMENT;
    exports.FLOW_END = FLOW_END;
    exports.SCALAR = SCALAR;
    exports.isCollection = isCollection;
    exports.isScalar = isScalar;
    exports.prettyToken = prettyToken;
    exports.tokenType = tokenType;
  }
});

// node_modules/yaml/dist/parse/lexer.js
var require_lexer = __commonJS({
  "node_modules/yaml/dist/parse/lexer.js"(exports) {
    "use strict";
    var cst = require_cst();
    function isEmpty2(ch) {
      switch (ch) {
        case void 0:
        case " ":
        case "\n":
        case "\r":
        case "	":
          return true;
        default:
          return false;
      }
    }
    var hexDigits = new Set("0123456789ABCDEFabcdef");
    var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
    var flowIndicatorChars = new Set(",[]{}");
    var invalidAnchorChars = new Set(" ,[]{}\n\r	");
    var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
    var Lexer = class {
      constructor() {
        this.atEnd = false;
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        this.buffer = "";
        this.flowKey = false;
        this.flowLevel = 0;
        this.indentNext = 0;
        this.indentValue = 0;
        this.lineEndPos = null;
        this.next = null;
        this.pos = 0;
      }
      /**
       * Generate YAML tokens from the `source` string. If `incomplete`,
       * a part of the last line may be left as a buffer for the next call.
       *
       * @returns A generator of lexical tokens
       */
      *lex(source, incomplete = false) {
        if (source) {
          if (typeof source !== "string")
            throw TypeError("source is not a string");
          this.buffer = this.buffer ? this.buffer + source : source;
          this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next = this.next ?? "stream";
        while (next && (incomplete || this.hasChars(1)))
          next = yield* this.parseNext(next);
      }
      atLineEnd() {
        let i = this.pos;
        let ch = this.buffer[i];
        while (ch === " " || ch === "	")
          ch = this.buffer[++i];
        if (!ch || ch === "#" || ch === "\n")
          return true;
        if (ch === "\r")
          return this.buffer[i + 1] === "\n";
        return false;
      }
      charAt(n) {
        return this.buffer[this.pos + n];
      }
      continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
          let indent = 0;
          while (ch === " ")
            ch = this.buffer[++indent + offset];
          if (ch === "\r") {
            const next = this.buffer[indent + offset + 1];
            if (next === "\n" || !next && !this.atEnd)
              return offset + indent + 1;
          }
          return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
        }
        if (ch === "-" || ch === ".") {
          const dt = this.buffer.substr(offset, 3);
          if ((dt === "---" || dt === "...") && isEmpty2(this.buffer[offset + 3]))
            return -1;
        }
        return offset;
      }
      getLine() {
        let end = this.lineEndPos;
        if (typeof end !== "number" || end !== -1 && end < this.pos) {
          end = this.buffer.indexOf("\n", this.pos);
          this.lineEndPos = end;
        }
        if (end === -1)
          return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === "\r")
          end -= 1;
        return this.buffer.substring(this.pos, end);
      }
      hasChars(n) {
        return this.pos + n <= this.buffer.length;
      }
      setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
      }
      peek(n) {
        return this.buffer.substr(this.pos, n);
      }
      *parseNext(next) {
        switch (next) {
          case "stream":
            return yield* this.parseStream();
          case "line-start":
            return yield* this.parseLineStart();
          case "block-start":
            return yield* this.parseBlockStart();
          case "doc":
            return yield* this.parseDocument();
          case "flow":
            return yield* this.parseFlowCollection();
          case "quoted-scalar":
            return yield* this.parseQuotedScalar();
          case "block-scalar":
            return yield* this.parseBlockScalar();
          case "plain-scalar":
            return yield* this.parsePlainScalar();
        }
      }
      *parseStream() {
        let line = this.getLine();
        if (line === null)
          return this.setNext("stream");
        if (line[0] === cst.BOM) {
          yield* this.pushCount(1);
          line = line.substring(1);
        }
        if (line[0] === "%") {
          let dirEnd = line.length;
          let cs = line.indexOf("#");
          while (cs !== -1) {
            const ch = line[cs - 1];
            if (ch === " " || ch === "	") {
              dirEnd = cs - 1;
              break;
            } else {
              cs = line.indexOf("#", cs + 1);
            }
          }
          while (true) {
            const ch = line[dirEnd - 1];
            if (ch === " " || ch === "	")
              dirEnd -= 1;
            else
              break;
          }
          const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
          yield* this.pushCount(line.length - n);
          this.pushNewline();
          return "stream";
        }
        if (this.atLineEnd()) {
          const sp = yield* this.pushSpaces(true);
          yield* this.pushCount(line.length - sp);
          yield* this.pushNewline();
          return "stream";
        }
        yield cst.DOCUMENT;
        return yield* this.parseLineStart();
      }
      *parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
          return this.setNext("line-start");
        if (ch === "-" || ch === ".") {
          if (!this.atEnd && !this.hasChars(4))
            return this.setNext("line-start");
          const s = this.peek(3);
          if ((s === "---" || s === "...") && isEmpty2(this.charAt(3))) {
            yield* this.pushCount(3);
            this.indentValue = 0;
            this.indentNext = 0;
            return s === "---" ? "doc" : "stream";
          }
        }
        this.indentValue = yield* this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty2(this.charAt(1)))
          this.indentNext = this.indentValue;
        return yield* this.parseBlockStart();
      }
      *parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
          return this.setNext("block-start");
        if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty2(ch1)) {
          const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
          this.indentNext = this.indentValue + 1;
          this.indentValue += n;
          return "block-start";
        }
        return "doc";
      }
      *parseDocument() {
        yield* this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
          return this.setNext("doc");
        let n = yield* this.pushIndicators();
        switch (line[n]) {
          case "#":
            yield* this.pushCount(line.length - n);
          // fallthrough
          case void 0:
            yield* this.pushNewline();
            return yield* this.parseLineStart();
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel = 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            return "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "doc";
          case '"':
          case "'":
            return yield* this.parseQuotedScalar();
          case "|":
          case ">":
            n += yield* this.parseBlockScalarHeader();
            n += yield* this.pushSpaces(true);
            yield* this.pushCount(line.length - n);
            yield* this.pushNewline();
            return yield* this.parseBlockScalar();
          default:
            return yield* this.parsePlainScalar();
        }
      }
      *parseFlowCollection() {
        let nl, sp;
        let indent = -1;
        do {
          nl = yield* this.pushNewline();
          if (nl > 0) {
            sp = yield* this.pushSpaces(false);
            this.indentValue = indent = sp;
          } else {
            sp = 0;
          }
          sp += yield* this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
          return this.setNext("flow");
        if (indent !== -1 && indent < this.indentNext && line[0] !== "#" || indent === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty2(line[3])) {
          const atFlowEndMarker = indent === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
          if (!atFlowEndMarker) {
            this.flowLevel = 0;
            yield cst.FLOW_END;
            return yield* this.parseLineStart();
          }
        }
        let n = 0;
        while (line[n] === ",") {
          n += yield* this.pushCount(1);
          n += yield* this.pushSpaces(true);
          this.flowKey = false;
        }
        n += yield* this.pushIndicators();
        switch (line[n]) {
          case void 0:
            return "flow";
          case "#":
            yield* this.pushCount(line.length - n);
            return "flow";
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel += 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            this.flowKey = true;
            this.flowLevel -= 1;
            return this.flowLevel ? "flow" : "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "flow";
          case '"':
          case "'":
            this.flowKey = true;
            return yield* this.parseQuotedScalar();
          case ":": {
            const next = this.charAt(1);
            if (this.flowKey || isEmpty2(next) || next === ",") {
              this.flowKey = false;
              yield* this.pushCount(1);
              yield* this.pushSpaces(true);
              return "flow";
            }
          }
          // fallthrough
          default:
            this.flowKey = false;
            return yield* this.parsePlainScalar();
        }
      }
      *parseQuotedScalar() {
        const quote = this.charAt(0);
        let end = this.buffer.indexOf(quote, this.pos + 1);
        if (quote === "'") {
          while (end !== -1 && this.buffer[end + 1] === "'")
            end = this.buffer.indexOf("'", end + 2);
        } else {
          while (end !== -1) {
            let n = 0;
            while (this.buffer[end - 1 - n] === "\\")
              n += 1;
            if (n % 2 === 0)
              break;
            end = this.buffer.indexOf('"', end + 1);
          }
        }
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf("\n", this.pos);
        if (nl !== -1) {
          while (nl !== -1) {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = qb.indexOf("\n", cs);
          }
          if (nl !== -1) {
            end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
          }
        }
        if (end === -1) {
          if (!this.atEnd)
            return this.setNext("quoted-scalar");
          end = this.buffer.length;
        }
        yield* this.pushToIndex(end + 1, false);
        return this.flowLevel ? "flow" : "doc";
      }
      *parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i = this.pos;
        while (true) {
          const ch = this.buffer[++i];
          if (ch === "+")
            this.blockScalarKeep = true;
          else if (ch > "0" && ch <= "9")
            this.blockScalarIndent = Number(ch) - 1;
          else if (ch !== "-")
            break;
        }
        return yield* this.pushUntil((ch) => isEmpty2(ch) || ch === "#");
      }
      *parseBlockScalar() {
        let nl = this.pos - 1;
        let indent = 0;
        let ch;
        loop: for (let i2 = this.pos; ch = this.buffer[i2]; ++i2) {
          switch (ch) {
            case " ":
              indent += 1;
              break;
            case "\n":
              nl = i2;
              indent = 0;
              break;
            case "\r": {
              const next = this.buffer[i2 + 1];
              if (!next && !this.atEnd)
                return this.setNext("block-scalar");
              if (next === "\n")
                break;
            }
            // fallthrough
            default:
              break loop;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("block-scalar");
        if (indent >= this.indentNext) {
          if (this.blockScalarIndent === -1)
            this.indentNext = indent;
          else {
            this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
          }
          do {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = this.buffer.indexOf("\n", cs);
          } while (nl !== -1);
          if (nl === -1) {
            if (!this.atEnd)
              return this.setNext("block-scalar");
            nl = this.buffer.length;
          }
        }
        let i = nl + 1;
        ch = this.buffer[i];
        while (ch === " ")
          ch = this.buffer[++i];
        if (ch === "	") {
          while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
            ch = this.buffer[++i];
          nl = i - 1;
        } else if (!this.blockScalarKeep) {
          do {
            let i2 = nl - 1;
            let ch2 = this.buffer[i2];
            if (ch2 === "\r")
              ch2 = this.buffer[--i2];
            const lastChar = i2;
            while (ch2 === " ")
              ch2 = this.buffer[--i2];
            if (ch2 === "\n" && i2 >= this.pos && i2 + 1 + indent > lastChar)
              nl = i2;
            else
              break;
          } while (true);
        }
        yield cst.SCALAR;
        yield* this.pushToIndex(nl + 1, true);
        return yield* this.parseLineStart();
      }
      *parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i = this.pos - 1;
        let ch;
        while (ch = this.buffer[++i]) {
          if (ch === ":") {
            const next = this.buffer[i + 1];
            if (isEmpty2(next) || inFlow && flowIndicatorChars.has(next))
              break;
            end = i;
          } else if (isEmpty2(ch)) {
            let next = this.buffer[i + 1];
            if (ch === "\r") {
              if (next === "\n") {
                i += 1;
                ch = "\n";
                next = this.buffer[i + 1];
              } else
                end = i;
            }
            if (next === "#" || inFlow && flowIndicatorChars.has(next))
              break;
            if (ch === "\n") {
              const cs = this.continueScalar(i + 1);
              if (cs === -1)
                break;
              i = Math.max(i, cs - 2);
            }
          } else {
            if (inFlow && flowIndicatorChars.has(ch))
              break;
            end = i;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("plain-scalar");
        yield cst.SCALAR;
        yield* this.pushToIndex(end + 1, true);
        return inFlow ? "flow" : "doc";
      }
      *pushCount(n) {
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos += n;
          return n;
        }
        return 0;
      }
      *pushToIndex(i, allowEmpty) {
        const s = this.buffer.slice(this.pos, i);
        if (s) {
          yield s;
          this.pos += s.length;
          return s.length;
        } else if (allowEmpty)
          yield "";
        return 0;
      }
      *pushIndicators() {
        let n = 0;
        loop: while (true) {
          switch (this.charAt(0)) {
            case "!":
              n += yield* this.pushTag();
              n += yield* this.pushSpaces(true);
              continue loop;
            case "&":
              n += yield* this.pushUntil(isNotAnchorChar);
              n += yield* this.pushSpaces(true);
              continue loop;
            case "-":
            // this is an error
            case "?":
            // this is an error outside flow collections
            case ":": {
              const inFlow = this.flowLevel > 0;
              const ch1 = this.charAt(1);
              if (isEmpty2(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
                if (!inFlow)
                  this.indentNext = this.indentValue + 1;
                else if (this.flowKey)
                  this.flowKey = false;
                n += yield* this.pushCount(1);
                n += yield* this.pushSpaces(true);
                continue loop;
              }
            }
          }
          break loop;
        }
        return n;
      }
      *pushTag() {
        if (this.charAt(1) === "<") {
          let i = this.pos + 2;
          let ch = this.buffer[i];
          while (!isEmpty2(ch) && ch !== ">")
            ch = this.buffer[++i];
          return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
        } else {
          let i = this.pos + 1;
          let ch = this.buffer[i];
          while (ch) {
            if (tagChars.has(ch))
              ch = this.buffer[++i];
            else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) {
              ch = this.buffer[i += 3];
            } else
              break;
          }
          return yield* this.pushToIndex(i, false);
        }
      }
      *pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === "\n")
          return yield* this.pushCount(1);
        else if (ch === "\r" && this.charAt(1) === "\n")
          return yield* this.pushCount(2);
        else
          return 0;
      }
      *pushSpaces(allowTabs) {
        let i = this.pos - 1;
        let ch;
        do {
          ch = this.buffer[++i];
        } while (ch === " " || allowTabs && ch === "	");
        const n = i - this.pos;
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos = i;
        }
        return n;
      }
      *pushUntil(test) {
        let i = this.pos;
        let ch = this.buffer[i];
        while (!test(ch))
          ch = this.buffer[++i];
        return yield* this.pushToIndex(i, false);
      }
    };
    exports.Lexer = Lexer;
  }
});

// node_modules/yaml/dist/parse/line-counter.js
var require_line_counter = __commonJS({
  "node_modules/yaml/dist/parse/line-counter.js"(exports) {
    "use strict";
    var LineCounter2 = class {
      constructor() {
        this.lineStarts = [];
        this.addNewLine = (offset) => this.lineStarts.push(offset);
        this.linePos = (offset) => {
          let low = 0;
          let high = this.lineStarts.length;
          while (low < high) {
            const mid = low + high >> 1;
            if (this.lineStarts[mid] < offset)
              low = mid + 1;
            else
              high = mid;
          }
          if (this.lineStarts[low] === offset)
            return { line: low + 1, col: 1 };
          if (low === 0)
            return { line: 0, col: offset };
          const start = this.lineStarts[low - 1];
          return { line: low, col: offset - start + 1 };
        };
      }
    };
    exports.LineCounter = LineCounter2;
  }
});

// node_modules/yaml/dist/parse/parser.js
var require_parser = __commonJS({
  "node_modules/yaml/dist/parse/parser.js"(exports) {
    "use strict";
    var node_process = __require("process");
    var cst = require_cst();
    var lexer = require_lexer();
    function includesToken(list2, type) {
      for (let i = 0; i < list2.length; ++i)
        if (list2[i].type === type)
          return true;
      return false;
    }
    function findNonEmptyIndex(list2) {
      for (let i = 0; i < list2.length; ++i) {
        switch (list2[i].type) {
          case "space":
          case "comment":
          case "newline":
            break;
          default:
            return i;
        }
      }
      return -1;
    }
    function isFlowToken(token) {
      switch (token?.type) {
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "flow-collection":
          return true;
        default:
          return false;
      }
    }
    function getPrevProps(parent) {
      switch (parent.type) {
        case "document":
          return parent.start;
        case "block-map": {
          const it = parent.items[parent.items.length - 1];
          return it.sep ?? it.start;
        }
        case "block-seq":
          return parent.items[parent.items.length - 1].start;
        /* istanbul ignore next should not happen */
        default:
          return [];
      }
    }
    function getFirstKeyStartProps(prev) {
      if (prev.length === 0)
        return [];
      let i = prev.length;
      loop: while (--i >= 0) {
        switch (prev[i].type) {
          case "doc-start":
          case "explicit-key-ind":
          case "map-value-ind":
          case "seq-item-ind":
          case "newline":
            break loop;
        }
      }
      while (prev[++i]?.type === "space") {
      }
      return prev.splice(i, prev.length);
    }
    function arrayPushArray(target, source) {
      if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
      else
        for (let i = 0; i < source.length; ++i)
          target.push(source[i]);
    }
    function fixFlowSeqItems(fc) {
      if (fc.start.type === "flow-seq-start") {
        for (const it of fc.items) {
          if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
            if (it.key)
              it.value = it.key;
            delete it.key;
            if (isFlowToken(it.value)) {
              if (it.value.end)
                arrayPushArray(it.value.end, it.sep);
              else
                it.value.end = it.sep;
            } else
              arrayPushArray(it.start, it.sep);
            delete it.sep;
          }
        }
      }
    }
    var Parser = class {
      /**
       * @param onNewLine - If defined, called separately with the start position of
       *   each new line (in `parse()`, including the start of input).
       */
      constructor(onNewLine) {
        this.atNewLine = true;
        this.atScalar = false;
        this.indent = 0;
        this.offset = 0;
        this.onKeyLine = false;
        this.stack = [];
        this.source = "";
        this.type = "";
        this.lexer = new lexer.Lexer();
        this.onNewLine = onNewLine;
      }
      /**
       * Parse `source` as a YAML stream.
       * If `incomplete`, a part of the last line may be left as a buffer for the next call.
       *
       * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
       *
       * @returns A generator of tokens representing each directive, document, and other structure.
       */
      *parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
          this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
          yield* this.next(lexeme);
        if (!incomplete)
          yield* this.end();
      }
      /**
       * Advance the parser by the `source` of one lexical token.
       */
      *next(source) {
        this.source = source;
        if (node_process.env.LOG_TOKENS)
          console.log("|", cst.prettyToken(source));
        if (this.atScalar) {
          this.atScalar = false;
          yield* this.step();
          this.offset += source.length;
          return;
        }
        const type = cst.tokenType(source);
        if (!type) {
          const message = `Not a YAML token: ${source}`;
          yield* this.pop({ type: "error", offset: this.offset, message, source });
          this.offset += source.length;
        } else if (type === "scalar") {
          this.atNewLine = false;
          this.atScalar = true;
          this.type = "scalar";
        } else {
          this.type = type;
          yield* this.step();
          switch (type) {
            case "newline":
              this.atNewLine = true;
              this.indent = 0;
              if (this.onNewLine)
                this.onNewLine(this.offset + source.length);
              break;
            case "space":
              if (this.atNewLine && source[0] === " ")
                this.indent += source.length;
              break;
            case "explicit-key-ind":
            case "map-value-ind":
            case "seq-item-ind":
              if (this.atNewLine)
                this.indent += source.length;
              break;
            case "doc-mode":
            case "flow-error-end":
              return;
            default:
              this.atNewLine = false;
          }
          this.offset += source.length;
        }
      }
      /** Call at end of input to push out any remaining constructions */
      *end() {
        while (this.stack.length > 0)
          yield* this.pop();
      }
      get sourceToken() {
        const st = {
          type: this.type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
        return st;
      }
      *step() {
        const top = this.peek(1);
        if (this.type === "doc-end" && top?.type !== "doc-end") {
          while (this.stack.length > 0)
            yield* this.pop();
          this.stack.push({
            type: "doc-end",
            offset: this.offset,
            source: this.source
          });
          return;
        }
        if (!top)
          return yield* this.stream();
        switch (top.type) {
          case "document":
            return yield* this.document(top);
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return yield* this.scalar(top);
          case "block-scalar":
            return yield* this.blockScalar(top);
          case "block-map":
            return yield* this.blockMap(top);
          case "block-seq":
            return yield* this.blockSequence(top);
          case "flow-collection":
            return yield* this.flowCollection(top);
          case "doc-end":
            return yield* this.documentEnd(top);
        }
        yield* this.pop();
      }
      peek(n) {
        return this.stack[this.stack.length - n];
      }
      *pop(error) {
        const token = error ?? this.stack.pop();
        if (!token) {
          const message = "Tried to pop an empty stack";
          yield { type: "error", offset: this.offset, source: "", message };
        } else if (this.stack.length === 0) {
          yield token;
        } else {
          const top = this.peek(1);
          if (token.type === "block-scalar") {
            token.indent = "indent" in top ? top.indent : 0;
          } else if (token.type === "flow-collection" && top.type === "document") {
            token.indent = 0;
          }
          if (token.type === "flow-collection")
            fixFlowSeqItems(token);
          switch (top.type) {
            case "document":
              top.value = token;
              break;
            case "block-scalar":
              top.props.push(token);
              break;
            case "block-map": {
              const it = top.items[top.items.length - 1];
              if (it.value) {
                top.items.push({ start: [], key: token, sep: [] });
                this.onKeyLine = true;
                return;
              } else if (it.sep) {
                it.value = token;
              } else {
                Object.assign(it, { key: token, sep: [] });
                this.onKeyLine = !it.explicitKey;
                return;
              }
              break;
            }
            case "block-seq": {
              const it = top.items[top.items.length - 1];
              if (it.value)
                top.items.push({ start: [], value: token });
              else
                it.value = token;
              break;
            }
            case "flow-collection": {
              const it = top.items[top.items.length - 1];
              if (!it || it.value)
                top.items.push({ start: [], key: token, sep: [] });
              else if (it.sep)
                it.value = token;
              else
                Object.assign(it, { key: token, sep: [] });
              return;
            }
            /* istanbul ignore next should not happen */
            default:
              yield* this.pop();
              yield* this.pop(token);
          }
          if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
            const last = token.items[token.items.length - 1];
            if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
              if (top.type === "document")
                top.end = last.start;
              else
                top.items.push({ start: last.start });
              token.items.splice(-1, 1);
            }
          }
        }
      }
      *stream() {
        switch (this.type) {
          case "directive-line":
            yield { type: "directive", offset: this.offset, source: this.source };
            return;
          case "byte-order-mark":
          case "space":
          case "comment":
          case "newline":
            yield this.sourceToken;
            return;
          case "doc-mode":
          case "doc-start": {
            const doc = {
              type: "document",
              offset: this.offset,
              start: []
            };
            if (this.type === "doc-start")
              doc.start.push(this.sourceToken);
            this.stack.push(doc);
            return;
          }
        }
        yield {
          type: "error",
          offset: this.offset,
          message: `Unexpected ${this.type} token in YAML stream`,
          source: this.source
        };
      }
      *document(doc) {
        if (doc.value)
          return yield* this.lineEnd(doc);
        switch (this.type) {
          case "doc-start": {
            if (findNonEmptyIndex(doc.start) !== -1) {
              yield* this.pop();
              yield* this.step();
            } else
              doc.start.push(this.sourceToken);
            return;
          }
          case "anchor":
          case "tag":
          case "space":
          case "comment":
          case "newline":
            doc.start.push(this.sourceToken);
            return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
          this.stack.push(bv);
        else {
          yield {
            type: "error",
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML document`,
            source: this.source
          };
        }
      }
      *scalar(scalar) {
        if (this.type === "map-value-ind") {
          const prev = getPrevProps(this.peek(2));
          const start = getFirstKeyStartProps(prev);
          let sep;
          if (scalar.end) {
            sep = scalar.end;
            sep.push(this.sourceToken);
            delete scalar.end;
          } else
            sep = [this.sourceToken];
          const map = {
            type: "block-map",
            offset: scalar.offset,
            indent: scalar.indent,
            items: [{ start, key: scalar, sep }]
          };
          this.onKeyLine = true;
          this.stack[this.stack.length - 1] = map;
        } else
          yield* this.lineEnd(scalar);
      }
      *blockScalar(scalar) {
        switch (this.type) {
          case "space":
          case "comment":
          case "newline":
            scalar.props.push(this.sourceToken);
            return;
          case "scalar":
            scalar.source = this.source;
            this.atNewLine = true;
            this.indent = 0;
            if (this.onNewLine) {
              let nl = this.source.indexOf("\n") + 1;
              while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf("\n", nl) + 1;
              }
            }
            yield* this.pop();
            break;
          /* istanbul ignore next should not happen */
          default:
            yield* this.pop();
            yield* this.step();
        }
      }
      *blockMap(map) {
        const it = map.items[map.items.length - 1];
        switch (this.type) {
          case "newline":
            this.onKeyLine = false;
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              it.start.push(this.sourceToken);
            }
            return;
          case "space":
          case "comment":
            if (it.value) {
              map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              if (this.atIndentedComment(it.start, map.indent)) {
                const prev = map.items[map.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  map.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
        }
        if (this.indent >= map.indent) {
          const atMapIndent = !this.onKeyLine && this.indent === map.indent;
          const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
          let start = [];
          if (atNextItem && it.sep && !it.value) {
            const nl = [];
            for (let i = 0; i < it.sep.length; ++i) {
              const st = it.sep[i];
              switch (st.type) {
                case "newline":
                  nl.push(i);
                  break;
                case "space":
                  break;
                case "comment":
                  if (st.indent > map.indent)
                    nl.length = 0;
                  break;
                default:
                  nl.length = 0;
              }
            }
            if (nl.length >= 2)
              start = it.sep.splice(nl[1]);
          }
          switch (this.type) {
            case "anchor":
            case "tag":
              if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start });
                this.onKeyLine = true;
              } else if (it.sep) {
                it.sep.push(this.sourceToken);
              } else {
                it.start.push(this.sourceToken);
              }
              return;
            case "explicit-key-ind":
              if (!it.sep && !it.explicitKey) {
                it.start.push(this.sourceToken);
                it.explicitKey = true;
              } else if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start, explicitKey: true });
              } else {
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: [this.sourceToken], explicitKey: true }]
                });
              }
              this.onKeyLine = true;
              return;
            case "map-value-ind":
              if (it.explicitKey) {
                if (!it.sep) {
                  if (includesToken(it.start, "newline")) {
                    Object.assign(it, { key: null, sep: [this.sourceToken] });
                  } else {
                    const start2 = getFirstKeyStartProps(it.start);
                    this.stack.push({
                      type: "block-map",
                      offset: this.offset,
                      indent: this.indent,
                      items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                    });
                  }
                } else if (it.value) {
                  map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                  });
                } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
                  const start2 = getFirstKeyStartProps(it.start);
                  const key = it.key;
                  const sep = it.sep;
                  sep.push(this.sourceToken);
                  delete it.key;
                  delete it.sep;
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: start2, key, sep }]
                  });
                } else if (start.length > 0) {
                  it.sep = it.sep.concat(start, this.sourceToken);
                } else {
                  it.sep.push(this.sourceToken);
                }
              } else {
                if (!it.sep) {
                  Object.assign(it, { key: null, sep: [this.sourceToken] });
                } else if (it.value || atNextItem) {
                  map.items.push({ start, key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [], key: null, sep: [this.sourceToken] }]
                  });
                } else {
                  it.sep.push(this.sourceToken);
                }
              }
              this.onKeyLine = true;
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs = this.flowScalar(this.type);
              if (atNextItem || it.value) {
                map.items.push({ start, key: fs, sep: [] });
                this.onKeyLine = true;
              } else if (it.sep) {
                this.stack.push(fs);
              } else {
                Object.assign(it, { key: fs, sep: [] });
                this.onKeyLine = true;
              }
              return;
            }
            default: {
              const bv = this.startBlockValue(map);
              if (bv) {
                if (bv.type === "block-seq") {
                  if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                    yield* this.pop({
                      type: "error",
                      offset: this.offset,
                      message: "Unexpected block-seq-ind on same line with key",
                      source: this.source
                    });
                    return;
                  }
                } else if (atMapIndent) {
                  map.items.push({ start });
                }
                this.stack.push(bv);
                return;
              }
            }
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *blockSequence(seq) {
        const it = seq.items[seq.items.length - 1];
        switch (this.type) {
          case "newline":
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                seq.items.push({ start: [this.sourceToken] });
            } else
              it.start.push(this.sourceToken);
            return;
          case "space":
          case "comment":
            if (it.value)
              seq.items.push({ start: [this.sourceToken] });
            else {
              if (this.atIndentedComment(it.start, seq.indent)) {
                const prev = seq.items[seq.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  seq.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
          case "anchor":
          case "tag":
            if (it.value || this.indent <= seq.indent)
              break;
            it.start.push(this.sourceToken);
            return;
          case "seq-item-ind":
            if (this.indent !== seq.indent)
              break;
            if (it.value || includesToken(it.start, "seq-item-ind"))
              seq.items.push({ start: [this.sourceToken] });
            else
              it.start.push(this.sourceToken);
            return;
        }
        if (this.indent > seq.indent) {
          const bv = this.startBlockValue(seq);
          if (bv) {
            this.stack.push(bv);
            return;
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *flowCollection(fc) {
        const it = fc.items[fc.items.length - 1];
        if (this.type === "flow-error-end") {
          let top;
          do {
            yield* this.pop();
            top = this.peek(1);
          } while (top?.type === "flow-collection");
        } else if (fc.end.length === 0) {
          switch (this.type) {
            case "comma":
            case "explicit-key-ind":
              if (!it || it.sep)
                fc.items.push({ start: [this.sourceToken] });
              else
                it.start.push(this.sourceToken);
              return;
            case "map-value-ind":
              if (!it || it.value)
                fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              return;
            case "space":
            case "comment":
            case "newline":
            case "anchor":
            case "tag":
              if (!it || it.value)
                fc.items.push({ start: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                it.start.push(this.sourceToken);
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs = this.flowScalar(this.type);
              if (!it || it.value)
                fc.items.push({ start: [], key: fs, sep: [] });
              else if (it.sep)
                this.stack.push(fs);
              else
                Object.assign(it, { key: fs, sep: [] });
              return;
            }
            case "flow-map-end":
            case "flow-seq-end":
              fc.end.push(this.sourceToken);
              return;
          }
          const bv = this.startBlockValue(fc);
          if (bv)
            this.stack.push(bv);
          else {
            yield* this.pop();
            yield* this.step();
          }
        } else {
          const parent = this.peek(2);
          if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
            yield* this.pop();
            yield* this.step();
          } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            fixFlowSeqItems(fc);
            const sep = fc.end.splice(1, fc.end.length);
            sep.push(this.sourceToken);
            const map = {
              type: "block-map",
              offset: fc.offset,
              indent: fc.indent,
              items: [{ start, key: fc, sep }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
          } else {
            yield* this.lineEnd(fc);
          }
        }
      }
      flowScalar(type) {
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        return {
          type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
      }
      startBlockValue(parent) {
        switch (this.type) {
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return this.flowScalar(this.type);
          case "block-scalar-header":
            return {
              type: "block-scalar",
              offset: this.offset,
              indent: this.indent,
              props: [this.sourceToken],
              source: ""
            };
          case "flow-map-start":
          case "flow-seq-start":
            return {
              type: "flow-collection",
              offset: this.offset,
              indent: this.indent,
              start: this.sourceToken,
              items: [],
              end: []
            };
          case "seq-item-ind":
            return {
              type: "block-seq",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken] }]
            };
          case "explicit-key-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            start.push(this.sourceToken);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, explicitKey: true }]
            };
          }
          case "map-value-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, key: null, sep: [this.sourceToken] }]
            };
          }
        }
        return null;
      }
      atIndentedComment(start, indent) {
        if (this.type !== "comment")
          return false;
        if (this.indent <= indent)
          return false;
        return start.every((st) => st.type === "newline" || st.type === "space");
      }
      *documentEnd(docEnd) {
        if (this.type !== "doc-mode") {
          if (docEnd.end)
            docEnd.end.push(this.sourceToken);
          else
            docEnd.end = [this.sourceToken];
          if (this.type === "newline")
            yield* this.pop();
        }
      }
      *lineEnd(token) {
        switch (this.type) {
          case "comma":
          case "doc-start":
          case "doc-end":
          case "flow-seq-end":
          case "flow-map-end":
          case "map-value-ind":
            yield* this.pop();
            yield* this.step();
            break;
          case "newline":
            this.onKeyLine = false;
          // fallthrough
          case "space":
          case "comment":
          default:
            if (token.end)
              token.end.push(this.sourceToken);
            else
              token.end = [this.sourceToken];
            if (this.type === "newline")
              yield* this.pop();
        }
      }
    };
    exports.Parser = Parser;
  }
});

// node_modules/yaml/dist/public-api.js
var require_public_api = __commonJS({
  "node_modules/yaml/dist/public-api.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document2 = require_Document();
    var errors3 = require_errors();
    var log = require_log();
    var identity = require_identity();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    function parseOptions(options) {
      const prettyErrors = options.prettyErrors !== false;
      const lineCounter$1 = options.lineCounter || prettyErrors && new lineCounter.LineCounter() || null;
      return { lineCounter: lineCounter$1, prettyErrors };
    }
    function parseAllDocuments(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      const docs = Array.from(composer$1.compose(parser$1.parse(source)));
      if (prettyErrors && lineCounter2)
        for (const doc of docs) {
          doc.errors.forEach(errors3.prettifyError(source, lineCounter2));
          doc.warnings.forEach(errors3.prettifyError(source, lineCounter2));
        }
      if (docs.length > 0)
        return docs;
      return Object.assign([], { empty: true }, composer$1.streamInfo());
    }
    function parseDocument2(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      let doc = null;
      for (const _doc of composer$1.compose(parser$1.parse(source), true, source.length)) {
        if (!doc)
          doc = _doc;
        else if (doc.options.logLevel !== "silent") {
          doc.errors.push(new errors3.YAMLParseError(_doc.range.slice(0, 2), "MULTIPLE_DOCS", "Source contains multiple documents; please use YAML.parseAllDocuments()"));
          break;
        }
      }
      if (prettyErrors && lineCounter2) {
        doc.errors.forEach(errors3.prettifyError(source, lineCounter2));
        doc.warnings.forEach(errors3.prettifyError(source, lineCounter2));
      }
      return doc;
    }
    function parse(src, reviver, options) {
      let _reviver = void 0;
      if (typeof reviver === "function") {
        _reviver = reviver;
      } else if (options === void 0 && reviver && typeof reviver === "object") {
        options = reviver;
      }
      const doc = parseDocument2(src, options);
      if (!doc)
        return null;
      doc.warnings.forEach((warning2) => log.warn(doc.options.logLevel, warning2));
      if (doc.errors.length > 0) {
        if (doc.options.logLevel !== "silent")
          throw doc.errors[0];
        else
          doc.errors = [];
      }
      return doc.toJS(Object.assign({ reviver: _reviver }, options));
    }
    function stringify(value, replacer, options) {
      let _replacer = null;
      if (typeof replacer === "function" || Array.isArray(replacer)) {
        _replacer = replacer;
      } else if (options === void 0 && replacer) {
        options = replacer;
      }
      if (typeof options === "string")
        options = options.length;
      if (typeof options === "number") {
        const indent = Math.round(options);
        options = indent < 1 ? void 0 : indent > 8 ? { indent: 8 } : { indent };
      }
      if (value === void 0) {
        const { keepUndefined } = options ?? replacer ?? {};
        if (!keepUndefined)
          return void 0;
      }
      if (identity.isDocument(value) && !_replacer)
        return value.toString(options);
      return new Document2.Document(value, _replacer, options).toString(options);
    }
    exports.parse = parse;
    exports.parseAllDocuments = parseAllDocuments;
    exports.parseDocument = parseDocument2;
    exports.stringify = stringify;
  }
});

// node_modules/yaml/dist/index.js
var require_dist = __commonJS({
  "node_modules/yaml/dist/index.js"(exports) {
    "use strict";
    var composer = require_composer();
    var Document2 = require_Document();
    var Schema = require_Schema();
    var errors3 = require_errors();
    var Alias = require_Alias();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var cst = require_cst();
    var lexer = require_lexer();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    var publicApi = require_public_api();
    var visit2 = require_visit();
    exports.Composer = composer.Composer;
    exports.Document = Document2.Document;
    exports.Schema = Schema.Schema;
    exports.YAMLError = errors3.YAMLError;
    exports.YAMLParseError = errors3.YAMLParseError;
    exports.YAMLWarning = errors3.YAMLWarning;
    exports.Alias = Alias.Alias;
    exports.isAlias = identity.isAlias;
    exports.isCollection = identity.isCollection;
    exports.isDocument = identity.isDocument;
    exports.isMap = identity.isMap;
    exports.isNode = identity.isNode;
    exports.isPair = identity.isPair;
    exports.isScalar = identity.isScalar;
    exports.isSeq = identity.isSeq;
    exports.Pair = Pair.Pair;
    exports.Scalar = Scalar.Scalar;
    exports.YAMLMap = YAMLMap.YAMLMap;
    exports.YAMLSeq = YAMLSeq.YAMLSeq;
    exports.CST = cst;
    exports.Lexer = lexer.Lexer;
    exports.LineCounter = lineCounter.LineCounter;
    exports.Parser = parser.Parser;
    exports.parse = publicApi.parse;
    exports.parseAllDocuments = publicApi.parseAllDocuments;
    exports.parseDocument = publicApi.parseDocument;
    exports.stringify = publicApi.stringify;
    exports.visit = visit2.visit;
    exports.visitAsync = visit2.visitAsync;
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

// node_modules/ipaddr.js/lib/ipaddr.js
var require_ipaddr = __commonJS({
  "node_modules/ipaddr.js/lib/ipaddr.js"(exports, module) {
    (function(root) {
      "use strict";
      const ipv4Part = "(0?\\d+|0x[a-f0-9]+)";
      const ipv4Regexes = {
        fourOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        threeOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}$`, "i"),
        twoOctet: new RegExp(`^${ipv4Part}\\.${ipv4Part}$`, "i"),
        longValue: new RegExp(`^${ipv4Part}$`, "i")
      };
      const octalRegex = new RegExp(`^0[0-7]+$`, "i");
      const hexRegex = new RegExp(`^0x[a-f0-9]+$`, "i");
      const zoneIndex = "%[0-9a-z]{1,}";
      const ipv6Part = "(?:[0-9a-f]+::?)+";
      const ipv6Regexes = {
        zoneIndex: new RegExp(zoneIndex, "i"),
        "native": new RegExp(`^(::)?(${ipv6Part})?([0-9a-f]+)?(::)?(${zoneIndex})?$`, "i"),
        deprecatedTransitional: new RegExp(`^(?:::)(${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?)$`, "i"),
        transitional: new RegExp(`^((?:${ipv6Part})|(?:::)(?:${ipv6Part})?)${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}\\.${ipv4Part}(${zoneIndex})?$`, "i")
      };
      function expandIPv6(string2, parts) {
        if (string2.indexOf("::") !== string2.lastIndexOf("::")) {
          return null;
        }
        let colonCount = 0;
        let lastColon = -1;
        let zoneId = (string2.match(ipv6Regexes.zoneIndex) || [])[0];
        let replacement, replacementCount;
        if (zoneId) {
          zoneId = zoneId.substring(1);
          string2 = string2.replace(/%.+$/, "");
        }
        while ((lastColon = string2.indexOf(":", lastColon + 1)) >= 0) {
          colonCount++;
        }
        if (string2.substr(0, 2) === "::") {
          colonCount--;
        }
        if (string2.substr(-2, 2) === "::") {
          colonCount--;
        }
        if (colonCount >= parts) {
          return null;
        }
        replacementCount = parts - colonCount;
        replacement = ":";
        while (replacementCount--) {
          replacement += "0:";
        }
        string2 = string2.replace("::", replacement);
        if (string2[0] === ":") {
          string2 = string2.slice(1);
        }
        if (string2[string2.length - 1] === ":") {
          string2 = string2.slice(0, -1);
        }
        parts = (function() {
          const ref = string2.split(":");
          const results = [];
          for (let i = 0; i < ref.length; i++) {
            results.push(ref[i].length > 4 ? NaN : parseInt(ref[i], 16));
          }
          return results;
        })();
        return {
          parts,
          zoneId
        };
      }
      function matchCIDR(first, second, partSize, cidrBits) {
        if (first.length !== second.length) {
          throw new Error("ipaddr: cannot match CIDR for objects with different lengths");
        }
        let part = 0;
        let shift;
        while (cidrBits > 0) {
          shift = partSize - cidrBits;
          if (shift < 0) {
            shift = 0;
          }
          if (first[part] >> shift !== second[part] >> shift) {
            return false;
          }
          cidrBits -= partSize;
          part += 1;
        }
        return true;
      }
      function parseIntAuto(string2) {
        if (hexRegex.test(string2)) {
          return parseInt(string2, 16);
        }
        if (string2[0] === "0" && !isNaN(parseInt(string2[1], 10))) {
          if (octalRegex.test(string2)) {
            return parseInt(string2, 8);
          }
          throw new Error(`ipaddr: cannot parse ${string2} as octal`);
        }
        return parseInt(string2, 10);
      }
      function padPart(part, length) {
        while (part.length < length) {
          part = `0${part}`;
        }
        return part;
      }
      const ipaddr2 = {};
      ipaddr2.IPv4 = (function() {
        function IPv4(octets) {
          if (octets.length !== 4) {
            throw new Error("ipaddr: ipv4 octet count should be 4");
          }
          let i, octet;
          for (i = 0; i < octets.length; i++) {
            octet = octets[i];
            if (!(0 <= octet && octet <= 255)) {
              throw new Error("ipaddr: ipv4 octet should fit in 8 bits");
            }
          }
          this.octets = octets;
        }
        IPv4.prototype.SpecialRanges = {
          unspecified: [[new IPv4([0, 0, 0, 0]), 8]],
          broadcast: [[new IPv4([255, 255, 255, 255]), 32]],
          // RFC3171
          multicast: [[new IPv4([224, 0, 0, 0]), 4]],
          // RFC3927
          linkLocal: [[new IPv4([169, 254, 0, 0]), 16]],
          // RFC5735
          loopback: [[new IPv4([127, 0, 0, 0]), 8]],
          // RFC6598
          carrierGradeNat: [[new IPv4([100, 64, 0, 0]), 10]],
          // RFC1918
          "private": [
            [new IPv4([10, 0, 0, 0]), 8],
            [new IPv4([172, 16, 0, 0]), 12],
            [new IPv4([192, 168, 0, 0]), 16]
          ],
          // Reserved and testing-only ranges; RFCs 5735, 5737, 2544, 1700
          reserved: [
            [new IPv4([192, 0, 0, 0]), 24],
            [new IPv4([192, 0, 2, 0]), 24],
            [new IPv4([192, 88, 99, 0]), 24],
            [new IPv4([198, 18, 0, 0]), 15],
            [new IPv4([198, 51, 100, 0]), 24],
            [new IPv4([203, 0, 113, 0]), 24],
            [new IPv4([240, 0, 0, 0]), 4]
          ],
          // RFC7534, RFC7535
          as112: [
            [new IPv4([192, 175, 48, 0]), 24],
            [new IPv4([192, 31, 196, 0]), 24]
          ],
          // RFC7450
          amt: [
            [new IPv4([192, 52, 193, 0]), 24]
          ]
        };
        IPv4.prototype.kind = function() {
          return "ipv4";
        };
        IPv4.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv4") {
            throw new Error("ipaddr: cannot match ipv4 address with non-ipv4 one");
          }
          return matchCIDR(this.octets, other.octets, 8, cidrRange);
        };
        IPv4.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 8,
            128: 7,
            192: 6,
            224: 5,
            240: 4,
            248: 3,
            252: 2,
            254: 1,
            255: 0
          };
          let i, octet, zeros;
          for (i = 3; i >= 0; i -= 1) {
            octet = this.octets[i];
            if (octet in zerotable) {
              zeros = zerotable[octet];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 8) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 32 - cidr;
        };
        IPv4.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv4.prototype.toByteArray = function() {
          return this.octets.slice(0);
        };
        IPv4.prototype.toIPv4MappedAddress = function() {
          return ipaddr2.IPv6.parse(`::ffff:${this.toString()}`);
        };
        IPv4.prototype.toNormalizedString = function() {
          return this.toString();
        };
        IPv4.prototype.toString = function() {
          return this.octets.join(".");
        };
        return IPv4;
      })();
      ipaddr2.IPv4.broadcastAddressFromCIDR = function(string2) {
        try {
          const cidr = this.parseCIDR(string2);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.isIPv4 = function(string2) {
        return this.parser(string2) !== null;
      };
      ipaddr2.IPv4.isValid = function(string2) {
        try {
          new this(this.parser(string2));
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDR = function(string2) {
        try {
          this.parseCIDR(string2);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv4.isValidFourPartDecimal = function(string2) {
        if (ipaddr2.IPv4.isValid(string2) && string2.match(/^(0|[1-9]\d*)(\.(0|[1-9]\d*)){3}$/)) {
          return true;
        } else {
          return false;
        }
      };
      ipaddr2.IPv4.isValidCIDRFourPartDecimal = function(string2) {
        const match = string2.match(/^(.+)\/(\d+)$/);
        if (!ipaddr2.IPv4.isValidCIDR(string2) || !match) {
          return false;
        }
        return ipaddr2.IPv4.isValidFourPartDecimal(match[1]);
      };
      ipaddr2.IPv4.networkAddressFromCIDR = function(string2) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string2);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 4) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv4 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv4.parse = function(string2) {
        const parts = this.parser(string2);
        if (parts === null) {
          throw new Error("ipaddr: string is not formatted like an IPv4 Address");
        }
        return new this(parts);
      };
      ipaddr2.IPv4.parseCIDR = function(string2) {
        let match;
        if (match = string2.match(/^(.+)\/(\d+)$/)) {
          const maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 32) {
            const parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv4 CIDR range");
      };
      ipaddr2.IPv4.parser = function(string2) {
        let match, part, value;
        if (match = string2.match(ipv4Regexes.fourOctet)) {
          return (function() {
            const ref = match.slice(1, 6);
            const results = [];
            for (let i = 0; i < ref.length; i++) {
              part = ref[i];
              results.push(parseIntAuto(part));
            }
            return results;
          })();
        } else if (match = string2.match(ipv4Regexes.longValue)) {
          value = parseIntAuto(match[1]);
          if (value > 4294967295 || value < 0) {
            throw new Error("ipaddr: address outside defined range");
          }
          return (function() {
            const results = [];
            let shift;
            for (shift = 0; shift <= 24; shift += 8) {
              results.push(value >> shift & 255);
            }
            return results;
          })().reverse();
        } else if (match = string2.match(ipv4Regexes.twoOctet)) {
          return (function() {
            const ref = match.slice(1, 4);
            const results = [];
            value = parseIntAuto(ref[1]);
            if (value > 16777215 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(value >> 16 & 255);
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else if (match = string2.match(ipv4Regexes.threeOctet)) {
          return (function() {
            const ref = match.slice(1, 5);
            const results = [];
            value = parseIntAuto(ref[2]);
            if (value > 65535 || value < 0) {
              throw new Error("ipaddr: address outside defined range");
            }
            results.push(parseIntAuto(ref[0]));
            results.push(parseIntAuto(ref[1]));
            results.push(value >> 8 & 255);
            results.push(value & 255);
            return results;
          })();
        } else {
          return null;
        }
      };
      ipaddr2.IPv4.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 32) {
          throw new Error("ipaddr: invalid IPv4 prefix length");
        }
        const octets = [0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 4) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.IPv6 = (function() {
        function IPv6(parts, zoneId) {
          let i, part;
          if (parts.length === 16) {
            this.parts = [];
            for (i = 0; i <= 14; i += 2) {
              this.parts.push(parts[i] << 8 | parts[i + 1]);
            }
          } else if (parts.length === 8) {
            this.parts = parts;
          } else {
            throw new Error("ipaddr: ipv6 part count should be 8 or 16");
          }
          for (i = 0; i < this.parts.length; i++) {
            part = this.parts[i];
            if (!(0 <= part && part <= 65535)) {
              throw new Error("ipaddr: ipv6 part should fit in 16 bits");
            }
          }
          if (zoneId) {
            this.zoneId = zoneId;
          }
        }
        IPv6.prototype.SpecialRanges = {
          // RFC4291, here and after
          unspecified: [new IPv6([0, 0, 0, 0, 0, 0, 0, 0]), 128],
          linkLocal: [new IPv6([65152, 0, 0, 0, 0, 0, 0, 0]), 10],
          multicast: [new IPv6([65280, 0, 0, 0, 0, 0, 0, 0]), 8],
          loopback: [new IPv6([0, 0, 0, 0, 0, 0, 0, 1]), 128],
          uniqueLocal: [new IPv6([64512, 0, 0, 0, 0, 0, 0, 0]), 7],
          ipv4Mapped: [new IPv6([0, 0, 0, 0, 0, 65535, 0, 0]), 96],
          // RFC3879
          deprecatedSiteLocal: [new IPv6([65216, 0, 0, 0, 0, 0, 0, 0]), 10],
          // RFC6666
          discard: [new IPv6([256, 0, 0, 0, 0, 0, 0, 0]), 64],
          // RFC6145
          rfc6145: [new IPv6([0, 0, 0, 0, 65535, 0, 0, 0]), 96],
          rfc6052: [
            // RFC6052
            [new IPv6([100, 65435, 0, 0, 0, 0, 0, 0]), 96],
            // RFC8215
            [new IPv6([100, 65435, 1, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC3056
          "6to4": [new IPv6([8194, 0, 0, 0, 0, 0, 0, 0]), 16],
          // RFC6052, RFC6146
          teredo: [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 32],
          // RFC5180
          benchmarking: [new IPv6([8193, 2, 0, 0, 0, 0, 0, 0]), 48],
          // RFC7450
          amt: [new IPv6([8193, 3, 0, 0, 0, 0, 0, 0]), 32],
          as112v6: [
            // RFC7535
            [new IPv6([8193, 4, 274, 0, 0, 0, 0, 0]), 48],
            // RFC7534
            [new IPv6([9760, 79, 32768, 0, 0, 0, 0, 0]), 48]
          ],
          // RFC4843
          deprecatedOrchid: [new IPv6([8193, 16, 0, 0, 0, 0, 0, 0]), 28],
          // RFC7343
          orchid2: [new IPv6([8193, 32, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9374
          droneRemoteIdProtocolEntityTags: [new IPv6([8193, 48, 0, 0, 0, 0, 0, 0]), 28],
          // RFC9602
          segmentRouting: [new IPv6([24320, 0, 0, 0, 0, 0, 0, 0]), 16],
          reserved: [
            // RFC3849
            [new IPv6([8193, 0, 0, 0, 0, 0, 0, 0]), 23],
            // RFC2928
            [new IPv6([8193, 3512, 0, 0, 0, 0, 0, 0]), 32],
            // RFC9637
            [new IPv6([16383, 0, 0, 0, 0, 0, 0, 0]), 20]
          ]
        };
        IPv6.prototype.isIPv4MappedAddress = function() {
          return this.range() === "ipv4Mapped";
        };
        IPv6.prototype.kind = function() {
          return "ipv6";
        };
        IPv6.prototype.match = function(other, cidrRange) {
          let ref;
          if (cidrRange === void 0) {
            ref = other;
            other = ref[0];
            cidrRange = ref[1];
          }
          if (other.kind() !== "ipv6") {
            throw new Error("ipaddr: cannot match ipv6 address with non-ipv6 one");
          }
          return matchCIDR(this.parts, other.parts, 16, cidrRange);
        };
        IPv6.prototype.prefixLengthFromSubnetMask = function() {
          let cidr = 0;
          let stop = false;
          const zerotable = {
            0: 16,
            32768: 15,
            49152: 14,
            57344: 13,
            61440: 12,
            63488: 11,
            64512: 10,
            65024: 9,
            65280: 8,
            65408: 7,
            65472: 6,
            65504: 5,
            65520: 4,
            65528: 3,
            65532: 2,
            65534: 1,
            65535: 0
          };
          let part, zeros;
          for (let i = 7; i >= 0; i -= 1) {
            part = this.parts[i];
            if (part in zerotable) {
              zeros = zerotable[part];
              if (stop && zeros !== 0) {
                return null;
              }
              if (zeros !== 16) {
                stop = true;
              }
              cidr += zeros;
            } else {
              return null;
            }
          }
          return 128 - cidr;
        };
        IPv6.prototype.range = function() {
          return ipaddr2.subnetMatch(this, this.SpecialRanges);
        };
        IPv6.prototype.toByteArray = function() {
          let part;
          const bytes = [];
          const ref = this.parts;
          for (let i = 0; i < ref.length; i++) {
            part = ref[i];
            bytes.push(part >> 8);
            bytes.push(part & 255);
          }
          return bytes;
        };
        IPv6.prototype.toFixedLengthString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(padPart(this.parts[i].toString(16), 4));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toIPv4Address = function() {
          if (!this.isIPv4MappedAddress()) {
            throw new Error("ipaddr: trying to convert a generic ipv6 address to ipv4");
          }
          const ref = this.parts.slice(-2);
          const high = ref[0];
          const low = ref[1];
          return new ipaddr2.IPv4([high >> 8, high & 255, low >> 8, low & 255]);
        };
        IPv6.prototype.toNormalizedString = function() {
          const addr = (function() {
            const results = [];
            for (let i = 0; i < this.parts.length; i++) {
              results.push(this.parts[i].toString(16));
            }
            return results;
          }).call(this).join(":");
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          return addr + suffix;
        };
        IPv6.prototype.toRFC5952String = function() {
          const regex = /((^|:)(0(:|$)){2,})/g;
          let suffix = "";
          if (this.zoneId) {
            suffix = `%${this.zoneId}`;
          }
          const normalized = this.toNormalizedString();
          const string2 = normalized.slice(0, normalized.length - suffix.length);
          let bestMatchIndex = 0;
          let bestMatchLength = -1;
          let bestMatchGroups = -1;
          let match;
          while (match = regex.exec(string2)) {
            const groups2 = (match[0].match(/0/g) || []).length;
            if (groups2 > bestMatchGroups) {
              bestMatchGroups = groups2;
              bestMatchIndex = match.index;
              bestMatchLength = match[0].length;
            }
          }
          if (bestMatchLength < 0) {
            return string2 + suffix;
          }
          return `${string2.substring(0, bestMatchIndex)}::${string2.substring(bestMatchIndex + bestMatchLength)}${suffix}`;
        };
        IPv6.prototype.toString = function() {
          return this.toRFC5952String();
        };
        return IPv6;
      })();
      ipaddr2.IPv6.broadcastAddressFromCIDR = function(string2) {
        try {
          const cidr = this.parseCIDR(string2);
          const ipInterfaceOctets = cidr[0].toByteArray();
          const subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          const octets = [];
          let i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) | parseInt(subnetMaskOctets[i], 10) ^ 255);
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.isIPv6 = function(string2) {
        return this.parser(string2) !== null;
      };
      ipaddr2.IPv6.isValid = function(string2) {
        if (typeof string2 === "string" && string2.indexOf(":") === -1) {
          return false;
        }
        try {
          const addr = this.parser(string2);
          new this(addr.parts, addr.zoneId);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.isValidCIDR = function(string2) {
        if (typeof string2 === "string" && string2.indexOf(":") === -1) {
          return false;
        }
        try {
          this.parseCIDR(string2);
          return true;
        } catch {
          return false;
        }
      };
      ipaddr2.IPv6.networkAddressFromCIDR = function(string2) {
        let cidr, i, ipInterfaceOctets, octets, subnetMaskOctets;
        try {
          cidr = this.parseCIDR(string2);
          ipInterfaceOctets = cidr[0].toByteArray();
          subnetMaskOctets = this.subnetMaskFromPrefixLength(cidr[1]).toByteArray();
          octets = [];
          i = 0;
          while (i < 16) {
            octets.push(parseInt(ipInterfaceOctets[i], 10) & parseInt(subnetMaskOctets[i], 10));
            i++;
          }
          return new this(octets);
        } catch (e) {
          throw new Error("ipaddr: the address does not have IPv6 CIDR format", { cause: e });
        }
      };
      ipaddr2.IPv6.parse = function(string2) {
        const addr = this.parser(string2);
        if (addr === null) {
          throw new Error("ipaddr: string is not formatted like an IPv6 Address");
        }
        return new this(addr.parts, addr.zoneId);
      };
      ipaddr2.IPv6.parseCIDR = function(string2) {
        let maskLength, match, parsed;
        if (match = string2.match(/^(.+)\/(\d+)$/)) {
          maskLength = parseInt(match[2]);
          if (maskLength >= 0 && maskLength <= 128) {
            parsed = [this.parse(match[1]), maskLength];
            Object.defineProperty(parsed, "toString", {
              value: function() {
                return this.join("/");
              }
            });
            return parsed;
          }
        }
        throw new Error("ipaddr: string is not formatted like an IPv6 CIDR range");
      };
      ipaddr2.IPv6.parser = function(string2) {
        let addr, i, match, octet, octets, zoneId;
        if (match = string2.match(ipv6Regexes.deprecatedTransitional)) {
          return this.parser(`::ffff:${match[1]}`);
        }
        if (ipv6Regexes.native.test(string2)) {
          return expandIPv6(string2, 8);
        }
        if (match = string2.match(ipv6Regexes.transitional)) {
          zoneId = match[6] || "";
          addr = match[1];
          if (!match[1].endsWith("::")) {
            addr = addr.slice(0, -1);
          }
          addr = expandIPv6(addr + zoneId, 6);
          if (addr && addr.parts) {
            octets = [
              parseInt(match[2]),
              parseInt(match[3]),
              parseInt(match[4]),
              parseInt(match[5])
            ];
            for (i = 0; i < octets.length; i++) {
              octet = octets[i];
              if (!(0 <= octet && octet <= 255)) {
                return null;
              }
            }
            addr.parts.push(octets[0] << 8 | octets[1]);
            addr.parts.push(octets[2] << 8 | octets[3]);
            return {
              parts: addr.parts,
              zoneId: addr.zoneId
            };
          }
        }
        return null;
      };
      ipaddr2.IPv6.subnetMaskFromPrefixLength = function(prefix) {
        prefix = parseInt(prefix);
        if (Number.isNaN(prefix) || prefix < 0 || prefix > 128) {
          throw new Error("ipaddr: invalid IPv6 prefix length");
        }
        const octets = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let j = 0;
        const filledOctetCount = Math.floor(prefix / 8);
        while (j < filledOctetCount) {
          octets[j] = 255;
          j++;
        }
        if (filledOctetCount < 16) {
          octets[filledOctetCount] = Math.pow(2, prefix % 8) - 1 << 8 - prefix % 8;
        }
        return new this(octets);
      };
      ipaddr2.fromByteArray = function(bytes) {
        const length = bytes.length;
        if (length === 4) {
          return new ipaddr2.IPv4(bytes);
        } else if (length === 16) {
          return new ipaddr2.IPv6(bytes);
        } else {
          throw new Error("ipaddr: the binary input is neither an IPv6 nor IPv4 address");
        }
      };
      ipaddr2.isValid = function(string2) {
        return ipaddr2.IPv6.isValid(string2) || ipaddr2.IPv4.isValid(string2);
      };
      ipaddr2.isValidCIDR = function(string2) {
        return ipaddr2.IPv6.isValidCIDR(string2) || ipaddr2.IPv4.isValidCIDR(string2);
      };
      ipaddr2.parse = function(string2) {
        if (ipaddr2.IPv6.isValid(string2)) {
          return ipaddr2.IPv6.parse(string2);
        } else if (ipaddr2.IPv4.isValid(string2)) {
          return ipaddr2.IPv4.parse(string2);
        } else {
          throw new Error("ipaddr: the address has neither IPv6 nor IPv4 format");
        }
      };
      ipaddr2.parseCIDR = function(string2) {
        try {
          return ipaddr2.IPv6.parseCIDR(string2);
        } catch {
          try {
            return ipaddr2.IPv4.parseCIDR(string2);
          } catch (e) {
            throw new Error("ipaddr: the address has neither IPv6 nor IPv4 CIDR format", { cause: e });
          }
        }
      };
      ipaddr2.process = function(string2) {
        const addr = this.parse(string2);
        if (addr.kind() === "ipv6" && addr.isIPv4MappedAddress()) {
          return addr.toIPv4Address();
        } else {
          return addr;
        }
      };
      ipaddr2.subnetMatch = function(address, rangeList, defaultName) {
        let i, rangeName, rangeSubnets, subnet;
        if (defaultName === void 0 || defaultName === null) {
          defaultName = "unicast";
        }
        for (rangeName in rangeList) {
          if (Object.prototype.hasOwnProperty.call(rangeList, rangeName)) {
            rangeSubnets = rangeList[rangeName];
            if (rangeSubnets[0] && !(rangeSubnets[0] instanceof Array)) {
              rangeSubnets = [rangeSubnets];
            }
            for (i = 0; i < rangeSubnets.length; i++) {
              subnet = rangeSubnets[i];
              if (address.kind() === subnet[0].kind() && address.match.apply(address, subnet)) {
                return rangeName;
              }
            }
          }
        }
        return defaultName;
      };
      if (typeof module !== "undefined" && module.exports) {
        module.exports = ipaddr2;
      } else {
        root.ipaddr = ipaddr2;
      }
    })(exports);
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

// src/model/settings.ts
var SEVERITIES = ["high", "medium", "low"];
var DEFAULTS = {
  jobs: [],
  artifacts: [],
  "plan-files": [],
  "expected-units": [],
  header: "Terraform plans",
  comment: "always",
  "comment-method": "update",
  summary: true,
  compare: "explain",
  "outlier-share": 0.5,
  "lone-line-min": 4,
  ignore: [],
  mask: [],
  "show-values": true,
  "allow-unreadable": false,
  "warn-only": false,
  rules: [],
  accept: [],
  changes: { ignore: ["**/*.md", ".github/**"], "account-factory": false, "any-unit-file": false }
};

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
    form: "text",
    schema: RUN_REFERENCE,
    description: "The approved plans: a workflow's file name (for its run for the merged pull request's last commit), a run id, or a path. The check fails if a unit plans anything else."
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
    description: "When to comment: `always`, `on-changes`, `on-findings` or `never`. Ignored changes and harmless drift do not count as changes."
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
var RUNS = ["baseline", "reviewed"];
var INNER_FORMS = {
  version: "number",
  removed: "switch",
  "account-factory": "switch",
  "any-unit-file": "switch"
};
function withShorthands(data) {
  if (!isMapping(data)) return data;
  const isSetting3 = (name) => Object.hasOwn(DEFINITIONS, name);
  const entries = Object.entries(data).filter(([name, value]) => value !== null || !isSetting3(name));
  return Object.fromEntries(
    entries.map(([name, value]) => {
      const form = isSetting3(name) ? DEFINITIONS[name].form : INNER_FORMS[name];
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
  if (RUNS.includes(key) && Number.isSafeInteger(value) && Number(value) > 0) return String(value);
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

// src/settings/config-source.ts
function isInlineConfig(value) {
  return /\n|:(?:\s|$)|^\{/.test(value.trim());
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
       planstack changes [FILE]       the Terragrunt commands for changed files`;
var EXAMPLES = `
Examples:
  planstack plans/                                one unit for each file
  terraform plan | planstack -                    one plan, summarised
  terragrunt run --all plan 2>&1 | planstack -    one unit for each prefix
  planstack plans/ --format html --output plans.html
  planstack plans/ --max-outlier-units 0 --fail-on-risk high
  planstack plans/ --baseline drift.yml           set aside the base branch's changes
  planstack --run https://github.com/OWNER/REPO/actions/runs/ID
  git diff --name-status main... | planstack changes --format json

Exit codes: 0 passed, 1 the check failed, 2 it could not run or found no plan.`;
async function parseArguments(args, version, terminal) {
  try {
    const command = commandOf(version, terminal).parse(withBareSwitches(args), { from: "user" });
    const flags = command.opts();
    return { paths: command.args, flags, settings: await settingsFrom(flags, terminal) };
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode && 2;
    throw error;
  }
}
function commandOf(version, terminal) {
  const command = new Command("planstack").usage(USAGE).description(
    "Compares many Terraform plans, and shows first those that differ from the rest.\nA unit is one planned directory or workspace. An outlier is one that differs."
  ).argument("[PATH...]").addOption(new Option("--format <format>", "How to print the report.").choices(FORMATS).default("text")).option("--output <file>", "Write the report to a file.").option("--config <file>", "A YAML config, or the YAML itself.").option(
    "--changed-files <file>",
    "A pull request's files, as GitHub's JSON or from git diff --name-status."
  ).option("--run <url-or-id>", "Read a workflow run, with the token that gh would use for its host.").option(
    "--repo <owner/name>",
    "The repository of --run ID, --baseline and --reviewed. Default: this checkout's."
  );
  addSettingFlags(command);
  return command.version(version, "-V, --version", "Print the version.").helpOption("-h, --help", "Print this help.").addHelpText("after", EXAMPLES).configureOutput({
    writeOut: (text2) => terminal.stdout.write(text2),
    outputError: (text2) => tell(terminal, text2.trimEnd().replace(/^error/, "planstack"))
  }).exitOverride();
}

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
  const placeOf2 = (touch) => {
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
  const changes = [...groupBy(touches, (touch) => placeOf2(touch).join("\n"))].flatMap(
    ([place, touched]) => {
      const [kind, path = ""] = place.split("\n");
      const ownFiles = [...new Set(touched.map((touch) => touch.file))];
      if (kind === "none") return [];
      return [{ path, files: ownFiles, cause: kind === "unit" ? unitCause(path, touched, estate) : kind }];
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
function unitCause(directory, touches, estate) {
  const inDirectory = touches.filter(({ path }) => directoryOf(path) === directory);
  const declaration = inDirectory.find(({ path }) => baseNameOf(path) === "terragrunt.hcl");
  const sources = inDirectory.filter(({ path }) => SOURCE_FILE.test(path));
  const is = (status) => declaration ? declaration.status === status : sources.length > 0 && sources.every((touch) => touch.status === status) && estate.isWholeSet(
    directory,
    status,
    sources.map(({ path }) => baseNameOf(path))
  );
  if (is("removed")) return "unit-deleted";
  if (is("added")) return "unit-added";
  if (!inDirectory.some(({ path }) => baseNameOf(path) === ".drift-history.json")) return "unit-changed";
  return touches.length > 1 ? "unit-drifted-and-changed" : "drift-detected";
}

// src/causes/causes.ts
var MODULE_FOLDER = /(?:^|\/)_?modules(?:\/|$)/;
var SHARED = ["envcommon-changed", "hcl-changed", "shared-module-changed", "file-changed"];
function causesOf(units2, pullRequest, settings) {
  const unitsIn = unitsByDirectory(units2, pullRequest.files);
  const changes = classify(pullRequest.files, settings, estateFromPlans(units2, unitsIn, pullRequest));
  const ofUnit = /* @__PURE__ */ new Map();
  const unplanned = [];
  for (const change of changes.filter(({ cause }) => isUnitsOwn(cause))) {
    const affected = unitsIn.get(change.path) ?? [];
    for (const unit of affected) ofUnit.set(unit.name, change);
    if (affected.length === 0) unplanned.push(change);
  }
  for (const change of changes.filter(({ cause }) => cause === "account-added")) {
    const inside = [...unitsIn].filter(([directory]) => `${directory}/`.startsWith(`${change.path}/`)).flatMap(([, named2]) => named2);
    for (const unit of inside) ofUnit.set(unit.name, change);
  }
  const shared = changes.filter(({ cause }) => SHARED.includes(cause)).slice(0, 200);
  for (const unit of shared.length ? units2.filter(({ name }) => !ofUnit.has(name)) : []) {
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
function unitsByDirectory(units2, files) {
  const directories = unique(
    files.flatMap((file) => [file.filename, file.previous_filename ?? ""].flatMap(ancestorsOf))
  );
  const bySuffix = /* @__PURE__ */ new Map();
  for (const directory of directories.filter((path) => !MODULE_FOLDER.test(path)))
    for (const suffix of suffixesOf(directory)) append(bySuffix, suffix, directory);
  const known = new Set(directories);
  const names = new Set(units2.map((unit) => unit.name));
  const unitsIn = /* @__PURE__ */ new Map();
  for (const unit of units2) {
    const exact = [unit.directory, unit.name].find((path) => path && known.has(path));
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
function estateFromPlans(units2, unitsIn, { files, baseDirectories }) {
  const parents = new Set(units2.map((unit) => directoryOf(unit.directory ?? unit.name)).filter(Boolean));
  const leavers = files.flatMap(
    (file) => file.status === "removed" ? file.filename : file.previous_filename ?? []
  );
  const gone = new Set(leavers.filter((path) => baseNameOf(path) === "main.tf").map(directoryOf));
  const wasUnit = (directory) => gone.has(directory) && !MODULE_FOLDER.test(directory) && suffixesOf(directoryOf(directory)).some((parent) => parents.has(parent));
  return {
    isUnit: (directory) => unitsIn.has(directory) || wasUnit(directory),
    isWholeSet: (directory, status) => (unitsIn.get(directory) ?? []).every(({ plan: { changes, stateSize } }) => {
      const managed = changes.filter(({ action }) => action !== "read");
      if (status === "added")
        return !stateSize && managed.length > 0 && managed.every(({ action }) => action === "create");
      const isAll = stateSize === void 0 ? gone.has(directory) : managed.length >= stateSize;
      return isAll && managed.every(({ action }) => action === "delete");
    }),
    isNewAccount: remembered((top) => !baseDirectories?.includes(top) && isAllAdded(files, top))
  };
}
function isAllAdded(files, top) {
  const isInside2 = (path) => path?.startsWith(`${top}/`) ?? false;
  return files.every(
    (file) => !isInside2(file.previous_filename) && (!isInside2(file.filename) || file.status === "added" || file.status === "renamed")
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
function parseChangedFiles(text2, source) {
  const content = text2.trim();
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
  const runs = (workingDirectory, prefix, note2) => ({
    ...request,
    workingDirectory: workingDirectory || ".",
    onPullRequest: `terragrunt ${prefix}${cause === "unit-deleted" ? "plan -destroy" : "plan"}`,
    onMerge: `terragrunt ${prefix}${cause === "unit-deleted" ? "destroy" : "apply"}`,
    note: note2
  });
  const runsNothing = (note2) => ({
    ...request,
    workingDirectory: ".",
    onPullRequest: null,
    onMerge: null,
    note: note2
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
      const { groups: groups2 } = escape;
      if (groups2.sgr !== void 0) {
        applySgrParameters(groups2.sgr, activeStyles);
      } else if (groups2.uri !== void 0) {
        activeHyperlink = groups2.uri.length === 0 ? void 0 : { parameters: groups2.parameters, uri: groups2.uri };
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

// src/render/markdown-text.ts
var ZERO_WIDTH_SPACE = "&#8203;";
function phraseAsMarkdown(phrase, place, longest) {
  const words = (text2) => {
    const plain = printable(shortened(text2, longest * 10));
    return withoutMentions(place === "html" ? entities(plain, /[&<>"]/g) : escaped(plain));
  };
  const piece = (own) => {
    if (typeof own === "string") return words(own);
    if ("strong" in own) return place === "html" ? `<b>${words(own.strong)}</b>` : `**${words(own.strong)}**`;
    const text2 = "code" in own ? codeSpan(printable(shortened(own.code, longest)), place) : words(own.link);
    if (!isWebUrl(own.url)) return text2;
    const url = own.url.replace(/[()<>"'|\\`[\]]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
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

// src/model/changed.ts
function changesBeyond({ status, changes, invocations }, isIgnored, removesOutputs) {
  if (status !== "changes") return false;
  return changes.length === 0 || invocations > 0 || removesOutputs || !changes.every(isIgnored);
}
function countsAsChanged(unit) {
  return changesBeyond(
    unit,
    (change) => change.ignored === true || change.preexisting === "whole",
    unit.removedOutputs.length > 0
  );
}
function driftIn({ drifted, drift }) {
  return drifted ?? drift.map((address) => ({ address, diff: NO_DIFF }));
}
function hasDrift(unit) {
  return driftIn(unit).length > 0;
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
    this.loners = report.families.flatMap(
      ({ units: units2 }) => units2.length === 1 ? units2.flatMap((name) => this.byName.get(name) ?? []) : []
    );
    this.changedCount = report.units.filter(countsAsChanged).length;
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
  changedCount;
  unreadable;
  seriousRisks;
  /** The units that have a serious risk. */
  risky;
  byName;
  risksByUnit;
  byGroup;
  isAnyJudged(names) {
    return names.some((name) => this.judged.has(name));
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
        ({ name, changes }) => changes.filter(({ ignored, preexisting }) => !ignored && preexisting !== "whole").map((change) => ({ unit: name, change }))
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
  /** For a row that no unit may be missing from. */
  manyUnits(names) {
    return this.units(names, this.detail.names * MANY_NAMES);
  }
  /** The first items in words, and how many are left out. */
  some(items, inWords4, most = this.detail.rows) {
    const shown = items.slice(0, most).map(inWords4);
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

// src/render/words/explanations.ts
var EXPLANATIONS = {
  constant: "the same",
  "own-name": "own name",
  cohort: "by cohort",
  "instance-key": "by instance",
  "other-value": "follows",
  tiers: "a few sizes",
  free: "each its own",
  "old-value": "from different old values",
  "not-comparable": "not comparable"
};
var NUANCES = {
  whitespace: "only whitespace changes",
  "line-ends": "only the line ends change",
  order: "only the order changes",
  null: "only a null changes",
  secret: "only a secret in it changes",
  "becomes-sensitive": "the value is unchanged, and only becomes sensitive",
  "stops-being-sensitive": "the value is unchanged, and only stops being sensitive"
};
var MOST_COHORTS = 4;
var LONGEST_VALUE = 40;
function explanationInWords(varies, tie, variation) {
  const words = EXPLANATIONS[varies];
  if (varies === "other-value") return `${words} ${tie?.path ?? "its old value"}`;
  const sides = varies === "cohort" && variation?.sides || [];
  const told = sides.map(
    ({ cohorts = [], example }) => `${cohorts.map((cohort2) => cohort2 || "the rest").join(", ")} ${example?.node?.after ?? ""}`
  ).sort();
  return told.length && told.length <= MOST_COHORTS && told.every((text2) => text2.length <= LONGEST_VALUE) ? `${words}: ${told.join("; ")}` : words;
}

// src/render/sections/lines.ts
var LONGEST_VALUE2 = 100;
function longestValue({ exhaustive, text: text2 }) {
  return exhaustive ? text2 : Math.min(text2, LONGEST_VALUE2);
}
function valuesInWords(lines, most) {
  const whole = most > LONGEST_VALUE2 ? most : Math.min(most, LONGEST_VALUE2 / 2);
  const [olds, news] = ["before", "after"].map((side) => {
    const values = unique(lines.flatMap((line) => line[side] ?? []));
    const cut = values.length > 1 ? contrasted(values, most, whole) : [];
    return new Map(cut.map((text2, index) => [values[index], text2]));
  });
  return lines.map(({ before, after, only }) => {
    if (only) return `${after ?? ""}   # ${NUANCES[only]}`;
    const own = contrasted([before ?? [], after ?? []].flat(), most, whole);
    const [old, next] = [olds?.get(before) ?? own[0] ?? "", news?.get(after) ?? own.at(-1) ?? ""];
    if (before === void 0) return next;
    if (after === void 0) return `${old} -> null`;
    return old === next ? own.join(" -> ") : `${old} -> ${next}`;
  });
}

// src/render/sections/drift.ts
var FIRST_DRIFTS = 10;
var FIRST_VALUES = 3;
function driftLines(index, units2, where) {
  const all = units2.flatMap(
    (unit) => driftIn(unit).map((drift) => ({ ...drift, unit: unit.name, lines: linesOf(drift.diff) }))
  );
  const distinct = groupBy(
    all,
    ({ address, isGone, isUndone, lines }) => JSON.stringify([
      address,
      isGone,
      isUndone,
      lines.map((own) => [attributeName(own), own.before, own.after])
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
  const valueInWords2 = (line) => {
    const sides = [line.before ?? "null", line.after ?? "null"];
    const [old = "", next = old] = contrasted(sides, longestValue(index.detail));
    return say`${code(attributeName(line))} ${code(old)} → ${code(next)}`;
  };
  const values = index.some(lines, valueInWords2, index.detail.exhaustive ? Infinity : FIRST_VALUES);
  return say` was changed outside Terraform: ${joined(values, ", ")}. The plan ${isUndone ? "undoes" : "does not undo"} it.`;
}

// src/render/sections/notes.ts
var FIRST_NOTES = 10;
function unitsBy(units2, thingsOf) {
  const holders = /* @__PURE__ */ new Map();
  for (const unit of units2) for (const thing of unique(thingsOf(unit))) append(holders, thing, unit.name);
  return [...holders].sort(([, a], [, b]) => b.length - a.length);
}
function checkLines(index, units2, where) {
  const all = units2.flatMap((unit) => (unit.failedChecks ?? []).map((check2) => ({ ...check2, unit: unit.name })));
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
  const { units: units2 } = index.report;
  const partial = unitsBy(units2, (unit) => unit.partial);
  const noticed = units2.filter((unit) => unit.notices.length);
  const noticeOf = ({ name, notices: [first = "", ...rest] }) => say`${index.unit(name)}: ${fromMessage(first)}${rest.length ? ` And ${counted(rest.length, "more notice")}.` : ""}`;
  return list([
    ...checkLines(index, units2, (names) => index.units(names)),
    ...index.some(
      partial,
      ([why, names]) => say`${strong("Partial plan")} in ${index.units(names, index.detail.names * 3)}: ${why}`
    ),
    ...index.some(noticed, noticeOf, index.roomFor(FIRST_NOTES))
  ]);
}
function sideEffects(index) {
  const units2 = index.report.units.filter(isReadable);
  const where = (names) => names.length === units2.length && names.length > 2 ? say`all ${names.length}` : index.units(names);
  const line = (title, thingsOf) => {
    const things = index.some(
      unitsBy(units2, thingsOf),
      ([thing, names]) => say`${code(thing)} in ${where(names)}`,
      index.detail.exhaustive ? Infinity : index.detail.names
    );
    return things.length ? [say`${strong(`${title}:`)} ${joined(things, "; ")}`] : [];
  };
  const invoking = units2.filter((unit) => unit.invocations).map((unit) => unit.name);
  return list([
    ...driftLines(index, units2, where),
    ...line("Outputs removed", (unit) => unit.removedOutputs),
    ...line("Outputs changed", (unit) => unit.outputs.filter((name) => !unit.removedOutputs.includes(name))),
    ...invoking.length ? [say`${strong("Actions invoked")} by ${index.units(invoking)}`] : []
  ]);
}
function totals(index) {
  const { totals: counts, units: units2, findings } = index.report;
  const idle = units2.filter((unit) => unit.status === "no-changes").length;
  if (!units2.some((unit) => unit.status === "changes")) return [];
  const figures2 = paragraph(say`${fourFigures(counts)}${idle ? ` \xB7 ${counted(idle, "unit")} unchanged` : ""}`);
  const isAgreed = index.judged.size > 0 && findings.length === 0 && index.unreadable.length === 0;
  return isAgreed ? [figures2, quiet(["No plan stands out from its peers. That does not show that they are right."])] : [figures2];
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
var OWN_CAUSES = {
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
  const inWords4 = (same2) => say`${index.units(same2.map((unit) => unit.name))}: ${joined(blastRadiusInWords(index, same2[0]), "; ")}`;
  return fold(
    say`Blast radius of ${counted(losing.length, "unit")}`,
    list(index.some(alike, inWords4, Math.min(index.detail.rows, index.detail.diffs)))
  );
}
function warnings(index) {
  const { units: units2 } = index.report;
  const stacked = unitsBy(units2, (unit) => unit.warnings);
  const inWords4 = ([title, names]) => say`${names.length}/${units2.length} ${code(title)}${names.length < units2.length ? say` in ${listed(names, index.detail.names)}` : ""}`;
  return fold([counted(stacked.length, "warning")], list(index.some(stacked, inWords4)));
}
function causes(index) {
  const { causes: all, units: units2 } = index.report;
  if (all.length === 0) return [];
  const isEdit = ({ cause }) => cause === "unit-added" || cause === "unit-changed";
  const inWords4 = ({ cause, file, units: names }) => {
    const which = names.length <= 2 && file === void 0 ? say` (${listed(names)})` : "";
    return say`${names.length} ${OWN_CAUSES[cause] ?? say`${cause === "account-added" ? "in the new account" : "by"} ${code(file ?? "")}`}${which}`;
  };
  const edits = joined(all.filter(isEdit).map(inWords4), " and ");
  const unknown = units2.length - sum(all, (entry) => entry.units.length);
  const parts = [
    ...index.some(
      all.filter((entry) => !isEdit(entry)),
      inWords4,
      index.detail.names * 2
    ),
    ...edits.length ? [edits] : [],
    ...unknown ? [say`${unknown} for no changed file`] : []
  ];
  return [paragraph(say`Why they ran: ${joined(parts, ", ")}.`)];
}
function allUnits(index) {
  const { detail, report, risky } = index;
  const concernOf2 = (unit) => !isReadable(unit) ? "could not be read" : unit.outlier ? "differ" : risky.has(unit.name) ? "have a risk" : void 0;
  const byConcern = groupBy(report.units, concernOf2);
  const row = (title, units2, most, isLinked) => {
    const names = units2.map((unit) => unit.name);
    return [
      say`${units2.length}`,
      [title],
      most < 1 ? [] : isLinked ? index.units(names, Math.floor(most)) : listed(names, Math.floor(most))
    ];
  };
  const notable = ["could not be read", "differ", "have a risk"].flatMap((title) => {
    const units2 = byConcern.get(title);
    return units2 ? [row(title, units2, detail.notable, true)] : [];
  });
  const ordinary = [...groupBy(byConcern.get(void 0) ?? [], countsInWords)].sort(
    ([, a], [, b]) => b.length - a.length
  );
  const share = detail.ordinary / (byConcern.get(void 0)?.length ?? 1);
  const rest = index.rows(
    ordinary,
    "kind",
    ([title, units2]) => row(title, units2, Math.ceil(units2.length * share), detail.links === "all")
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
function appliesInWords(units2) {
  if (!units2.some((unit) => unit.apply)) return void 0;
  const [only, second] = units2;
  if (only && !second) {
    if (only.apply === "complete") return `applied: ${doneInWords(only) || "no resources changed"}`;
    return only.apply === "failed" ? "the apply failed" : "the apply did not finish";
  }
  const share = (words, counts) => {
    const count = units2.filter(counts).length;
    return count ? [`${figure(count)} ${words}`] : [];
  };
  const applied = units2.filter((unit) => unit.apply === "complete").length;
  return [
    `${figure(applied)} of ${figure(units2.length)} applied`,
    ...share("failed", (unit) => unit.apply === "failed"),
    ...share("did not finish", (unit) => unit.apply === "incomplete"),
    ...share("not applied", (unit) => !unit.apply && unit.status === "changes"),
    ...share("with no changes", (unit) => !unit.apply && unit.status === "no-changes"),
    ...share("could not be read", (unit) => !unit.apply && !isReadable(unit))
  ].join(", ");
}
function applies(index) {
  const { units: units2 } = index.report;
  if (!units2.some((unit) => unit.apply)) return [];
  const broken = units2.filter(({ apply }) => apply === "failed" || apply === "incomplete");
  const left = units2.filter((unit) => !unit.apply && unit.status === "changes");
  return [
    ...broken.length ? [warning(index, broken)] : [],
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
    lines.push(say`${strong(ending)}. Done by then: ${doneInWords(only) || "nothing"}.`);
  } else {
    const applied = (some2) => counted(some2.length, "apply", "applies");
    if (failed.length) lines.push(say`${strong(`${applied(failed)} failed`)}: ${named(index, failed)}.`);
    if (cut.length) lines.push(say`${strong(`${applied(cut)} did not finish`)}: ${named(index, cut)}.`);
  }
  if (cut.length) lines.push(say`An apply that was killed may leave its state locked, or behind what exists.`);
  return { kind: "alert", tone: "caution", lines: [...lines, say`Plan again to see what is left to do.`] };
}
function errorsAlike(units2) {
  const all = units2.flatMap(({ name, applied }) => applied?.errors.map((error) => ({ name, ...error })) ?? []);
  return [...groupBy(all, ({ title }) => title.replace(PARTICULARS, "")).values()].sort(
    (a, b) => b.length - a.length
  );
}
function errors2(index, broken) {
  const rows = index.rows(errorsAlike(broken), "error", (alike) => {
    const [first = "", ...others2] = unique(alike.map(({ title }) => title));
    return [
      say`${code(first)}${others2.length ? ` and ${figure(others2.length)} like it` : ""}`,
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
function unitCell(index, units2) {
  return unitColumn(index).map(() => named(index, units2));
}
function named(index, units2) {
  return index.manyUnits(unique(units2.map(({ name }) => name)));
}
function doneInWords({ applied }) {
  return ["added", "changed", "destroyed"].flatMap((key) => applied?.[key] ? `${figure(applied[key])} ${key}` : []).join(", ");
}

// src/render/sections/read-risks.ts
function amongReadPlans(index, risks) {
  const unread = new Set(index.unreadable.map((unit) => unit.name));
  if (unread.size === 0) return risks;
  const totals2 = new Map(index.report.groups.map((group) => [group.key, group.total]));
  return risks.map((risk) => {
    const units2 = risk.units.filter((name) => !unread.has(name));
    const others2 = risk.units.length - units2.length;
    const first = risk.subjects.find(({ unit }) => !unread.has(unit));
    if (others2 === 0 || !first) return risk;
    const change = index.unitNamed(first.unit)?.changes.find(({ address }) => address === first.address);
    const total = Math.max(units2.length, totals2.get(change?.group ?? "") ?? 0);
    return { ...risk, units: units2, total, detail: say`${risk.detail} (also in ${counted(others2, "unread plan")})` };
  });
}

// src/render/sections/small.ts
var MOST_IN_SMALL = 3;
function changedUnits({ report }) {
  return report.units.filter(countsAsChanged);
}
function isSmall(index) {
  return index.changedCount <= MOST_IN_SMALL;
}

// src/render/sections/concerns.ts
var FIRST_FINDINGS = 15;
var FIRST_LOW_RISKS = 3;
var MOST_DESTROYS_APART = 3;
var OPEN_FIXES = 3;
var LONGEST_OPEN_FIX = 14;
var FINDINGS_HEAD = ["Unit", "How it differs"];
function concerns(index) {
  const { findings, units: units2 } = index.report;
  const first = findings.slice(0, firstCount(index));
  const told = new Map(
    first.map((finding) => [finding, index.seriousRisks.filter((risk) => isSameEvent(finding, risk))])
  );
  const covered = new Set([...told.values()].flat());
  const isInPlan = (risk) => units2.length === 1 && units2.every(isReadable) && isLifecycle(risk) && !risk.accepted && !risk.isNew;
  const risks = amongReadPlans(
    index,
    index.report.risks.filter((risk) => !covered.has(risk) && !isInPlan(risk))
  );
  const findingRows = [...groupBy(first, (finding) => finding.units.join("\n")).values()].map(
    (own) => findingRow(index, own, (finding) => told.get(finding)?.[0])
  );
  if (findings.length > first.length)
    findingRows.push([say`and ${findings.length - first.length} more`, ["folded below"]]);
  const riskRows = index.rows(
    withDestroysTogether(
      index,
      risks.filter((risk) => risk.severity !== "low")
    ),
    "risk",
    (risk) => [
      [risk.severity === "high" ? strong("high") : risk.severity],
      whoHas(index, risk),
      annotated(index, risk, risk.detail)
    ]
  );
  const low = risks.filter((risk) => risk.severity === "low" && !isFolded(index, risk));
  return [
    ...table(FINDINGS_HEAD, findingRows),
    ...fixes(index, [...index.report.edits ?? [], ...first]),
    ...table(["Risk", "Units", "Change"], riskRows),
    ...quietLine(index, low)
  ];
}
function isFolded(index, { severity, unchecked, units: units2, rule }) {
  const isInRecipe = index.report.edits !== void 0 && !isSmall(index) && (rule === "tag-removed" || rule === "replace" && units2.length > 1);
  return severity === "low" && (unchecked === true || isInRecipe);
}
function lesserRisks(index) {
  const folded = amongReadPlans(
    index,
    index.report.risks.filter((risk) => isFolded(index, risk))
  );
  const unchecked = folded.filter((risk) => risk.unchecked).length;
  const title = [
    folded.length > unchecked && counted(folded.length - unchecked, "low risk"),
    unchecked && `${counted(unchecked, "rule")} that could not be checked`
  ];
  return fold([title.filter(Boolean).join(", and ")], list(index.some(folded, lowRiskInWords)));
}
function furtherFindings(index) {
  const rest = index.report.findings.slice(firstCount(index));
  const rows = index.rows(rest, "finding", (finding) => findingRow(index, [finding]));
  return fold([counted(rest.length, "more finding")], table(FINDINGS_HEAD, rows));
}
function isLifecycle({ rule }) {
  return rule === "destroy" || rule === "replace" || rule === "forget";
}
function firstCount({ detail }) {
  return Math.min(FIRST_FINDINGS, detail.rows);
}
function isSameEvent(finding, risk) {
  const isPlain2 = (risk.rule === "destroy" || risk.rule === "replace") && (finding.kind === "resource" || finding.kind === "action");
  if (!isPlain2 || risk.subjects.length > finding.subjects.length) return false;
  if (risk.severity === "high" && !risk.addresses.every((address) => finding.message.includes(address)))
    return false;
  const keyOf3 = ({ unit, address, action }) => `${unit}
${address}
${action}`;
  const own = new Set(finding.subjects.map(keyOf3));
  return risk.subjects.every((subject) => own.has(keyOf3(subject)));
}
function findingRow(index, findings, riskOf3) {
  const [{ units: units2 }] = findings;
  const sentences = findings.map((finding, at) => {
    const risk = riskOf3?.(finding);
    const danger = risk ? say`. ${strong(risk.severity === "high" ? "High risk" : "Medium risk")}` : "";
    const subject = units2.length > 1 ? at ? "Each " : "each " : at ? "It " : "";
    return annotated(
      index,
      { ...finding, isNew: finding.isNew ?? risk?.isNew },
      say`${subject}${finding.detail}${danger}`
    );
  });
  const isEdited = units2.every((name) => editsUnit(index.unitNamed(name)?.cause));
  return [
    say`${index.units(units2, index.detail.names * 2)}${isEdited ? " (edited)" : ""}`,
    joined(sentences, ". ")
  ];
}
function fixes(index, diagnosed) {
  const byFix = groupBy(diagnosed, ({ diagnosis }) => diagnosis?.fix ?? "");
  byFix.delete("");
  return [...byFix].slice(0, index.detail.diffs).flatMap(
    ([text2, alike], at) => fold(
      say`${alike[0]?.diagnosis?.kind === "index-shift" ? "To fix it, replace the crossed blocks in" : "To fix it, add this to"} ${listed(unique(alike.flatMap(({ units: units2 }) => units2)))}`,
      text2.length > index.detail.offer ? [paragraph(say`It is in the JSON report, as ${code("diagnosis.fix")}.`)] : [{ kind: "code", language: "hcl", text: text2 }],
      at < OPEN_FIXES && text2.split("\n").length <= LONGEST_OPEN_FIX
    )
  );
}
function annotated(index, { isNew, accepted, units: units2 }, text2) {
  const where = accepted && accepted.units.length < units2.length ? say` in ${listed(accepted.units, index.detail.names)}` : "";
  return say`${isNew ? say`${strong("New:")} ` : ""}${text2}${accepted ? say` (${strong("accepted")}${where}: ${accepted.reason})` : ""}`;
}
function whoHas(index, { units: units2, total }) {
  if (units2.length <= 3) return index.units(units2);
  const share = strong(`${figure(units2.length)}/${figure(total)}`);
  return units2.length === index.report.units.length ? [share] : say`${share}: ${index.units(units2)}`;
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
    return {
      ...first,
      detail: say`${strong(agreeing(first.units.length, "destroy"))} ${counted(addresses.length, "resource")}: ${names}`
    };
  });
}
function lowRiskInWords({ units: units2, total, detail }) {
  const who = units2.length === 1 ? code(units2[0] ?? "") : `${figure(units2.length)}/${figure(total)}`;
  return say`${who} ${detail.map((piece) => typeof piece === "object" && "strong" in piece ? piece.strong : piece)}`;
}
function quietLine(index, risks) {
  const most = index.roomFor(FIRST_LOW_RISKS);
  return risks.length ? [quiet(say`Low risk: ${joined(index.some(risks, lowRiskInWords, most), " \xB7 ")}.`)] : [];
}

// src/render/sections/recipe.ts
var FIRST_EDITS = 7;
var OPERATIONS_IN_A_LINE = 3;
function recipe(index) {
  return list(
    linesOf2(index).slice(0, firstCount2(index)).map((edits, at, all) => inWords2(index, edits, all[at - 1]))
  );
}
function furtherEdits(index) {
  const rest = linesOf2(index).slice(firstCount2(index));
  return fold(
    [`${counted(rest.length, "more edit")} that units share`],
    list(index.some(rest, (edits) => inWords2(index, edits)))
  );
}
function shownEdits(index) {
  return linesOf2(index).slice(0, firstCount2(index)).flat();
}
function firstCount2({ detail }) {
  return Math.min(FIRST_EDITS, detail.rows);
}
function linesOf2({ report: { edits = [] } }) {
  const ranked2 = edits.toSorted(
    (a, b) => Number(b.diagnosis !== void 0) - Number(a.diagnosis !== void 0)
  );
  return [...groupBy(ranked2, (edit) => edit.operation ? edit.units.join("\n") : edit).values()].flatMap(
    (alike) => Array.from(
      { length: Math.ceil(alike.length / OPERATIONS_IN_A_LINE) },
      (_, line) => alike.slice(line * OPERATIONS_IN_A_LINE, (line + 1) * OPERATIONS_IN_A_LINE)
    )
  );
}
function inWords2(index, edits, previous) {
  const [{ units: units2 }] = edits;
  const read = index.report.units.length - index.unreadable.length;
  const who = units2.length === read ? [strong(read === 2 ? "Both" : `All ${figure(read)}`)] : units2.length <= 3 ? previous?.[0]?.units.join() === units2.join() ? ["They"] : index.units(units2) : [strong(`${figure(units2.length)} of ${figure(read)}`)];
  const [move, ...moves] = edits.filter(({ operation }) => operation === "move");
  if (move && moves.length === edits.length - 1 && moves.length)
    return say`${who} ${move.detail}, and ${counted(moves.length, "more resource type")}`;
  return say`${who} ${joined(
    edits.map(({ detail }) => detail),
    "; "
  )}`;
}

// src/render/sections/differences.ts
var FIRST_DIFFERENCES = 5;
var TITLES = {
  cohort: "By cohort",
  split: "Not all alike",
  "too-few": "Not all alike",
  "not-comparable": "Not comparable"
};
function differences(index) {
  const { first } = sorted(index);
  return list([...first.map(inWords3), ...ofIdentifiers(index), ...withoutPeers(index)]);
}
function furtherDifferences(index) {
  const { rest } = sorted(index);
  return fold([`${counted(rest.length, "more difference")} between units`], list(index.some(rest, inWords3)));
}
function sorted(index) {
  const { differences: all, groups: groups2 } = index.report;
  const inTable = new Set(groups2.filter((group) => !index.isAnyJudged(group.units)).map((group) => group.key));
  const inRecipe = new Set(isSmall(index) ? [] : shownEdits(index).flatMap((edit) => edit.difference ?? []));
  const told = all.filter(
    ({ kind, identifier, group = "", message }) => !identifier && !inRecipe.has(message) && !(kind === "too-few" && inTable.has(group))
  );
  const facts2 = [
    ...groupBy(
      told,
      ({ kind, group, detail }) => JSON.stringify([kind, detail.filter((piece) => !isGroup(piece, group))])
    ).values()
  ];
  const first = facts2.filter(([own]) => !own?.isOptional).slice(0, index.roomFor(FIRST_DIFFERENCES));
  const shown = new Set(first);
  return { first, rest: facts2.filter((fact) => !shown.has(fact)) };
}
function isGroup(piece, group) {
  return typeof piece === "object" && "code" in piece && piece.code === group;
}
function inWords3(alike) {
  const [{ kind, group, detail }] = alike;
  const groups2 = listed(unique(alike.flatMap((own) => own.group ?? [])), 2);
  return say`${strong(`${TITLES[kind]}:`)} ${detail.flatMap((piece) => isGroup(piece, group) ? groups2 : piece)}`;
}
function ofIdentifiers({ report, detail }) {
  const all = report.differences.filter(({ identifier }) => identifier);
  if (all.length === 0) return [];
  const coarsest = maxBy(all, ({ cohorts = [] }) => -cohorts.length)?.cohorts?.filter(Boolean) ?? [];
  const attributes3 = listed(unique(all.flatMap(({ identifier }) => identifier ?? [])), detail.names);
  return [
    say`${strong("By cohort:")} the ids in ${attributes3} differ among ${listed(coarsest, detail.names)}`
  ];
}
function withoutPeers(index) {
  const loners = index.loners.map((unit) => unit.name);
  return loners.length && !isSmall(index) ? [
    say`${strong("No peers to compare:")} ${index.units(loners)} ${agreeing(loners.length, "change")} what no other unit does, so read ${loners.length === 1 ? "its plan" : "their plans"} below`
  ] : [];
}

// src/render/sections/excused.ts
function excused(index) {
  const { excused: all = [] } = index.report;
  const inWords4 = ({ units: units2, addresses, attribute }) => say`${index.units(units2)}: ${attribute ? say`${code(attribute)} of ` : ""}${listed(addresses, 2)}`;
  const blocks = [...groupBy(all, ({ excuse }) => excuse)].flatMap(([excuse, alike]) => [
    paragraph(say`${code(excuse)}: ${alike[0]?.reason ?? ""}`),
    ...list(index.some(alike, inWords4, Math.min(index.detail.rows, index.detail.diffs)))
  ]);
  return fold([`${counted(all.length, "difference")} let pass, and why`], blocks);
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
      { sign: SIGNS[glyph], text: indented(depth, glyph, text2, notesOf(row)), isFlagged: isFlagged2 },
      ...linesOfRows(children, depth + 1, isFlagged2),
      ...closing2 ? [{ sign: " ", text: indented(depth, " ", closing2), isFlagged: isFlagged2 }] : []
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

// src/render/words/values.ts
var LONGEST_WHOLE = 72;
var LONGEST_DIFFERENCE = 240;
var MARGIN = 24;
var WORD_START = /(?<=[^\p{L}\p{N}])[\p{L}\p{N}]/u;
var WORD_END = /^.*[\p{L}\p{N}](?=[^\p{L}\p{N}])/su;
function excerptsOf(values, longestWhole = LONGEST_WHOLE) {
  if (values.every((value) => value.length <= longestWhole)) return values;
  if (new Set(values).size === 1)
    return values.map((value) => withoutMiddle(value, Math.max(longestWhole, LONGEST_DIFFERENCE / 2)));
  const { start, end } = sharedEnds(values);
  return values.map((value) => {
    const [head, tail] = [value.slice(0, start), value.slice(value.length - end)];
    const middle = withoutMiddle(value.slice(start, value.length - end), LONGEST_DIFFERENCE);
    const quote = value.startsWith('"') && value.endsWith('"') ? '"' : "";
    return (head.length > MARGIN * 1.5 ? `${quote}\u2026${endOf(head, MARGIN)}` : head) + middle + (tail.length > MARGIN * 1.5 ? `${startOf(tail, MARGIN)}\u2026${quote}` : tail);
  });
}
function withoutMiddle(text2, most) {
  if (text2.length <= most) return text2;
  const [head, tail] = [startOf(text2, Math.floor(most / 2)), endOf(text2, Math.floor(most / 2))];
  return head && tail ? `${head}\u2026${tail}` : shortened(text2, most);
}
function startOf(text2, most) {
  return WORD_END.exec(text2.slice(0, most + 1))?.[0] ?? "";
}
function endOf(text2, most) {
  const end = text2.slice(-most - 1);
  const at = end.search(WORD_START);
  return at > 0 ? end.slice(at) : "";
}

// src/render/notation/rows.ts
var GLYPHS = { create: "+", delete: "-", update: "~", "no-op": " " };
var NO_NOTES = [];
var BRACKETS = { object: ["{", "}"], list: ["[", "]"], text: ["<<-EOT", "EOT"] };
function rowsOf(change, longest) {
  return membersOf(change.diff?.children ?? change.lines.map(asNode), { change, path: "", longest });
}
function asNode(line) {
  const { before, after, only } = line;
  const action = before === void 0 ? "create" : after === void 0 ? "delete" : "update";
  return { kind: "scalar", action, key: attributeName(line), before, after, only };
}
function membersOf(nodes, at) {
  return nodes.flatMap((node) => {
    if (node.kind === "hidden" || saysNothing(node, at)) return [];
    const { key = "" } = node;
    const { change, path, longest, inJson } = at;
    const own = { change, path: path ? `${path}.${key}` : key, longest, inJson };
    const name = (at.change.diff ? /^[\w-]+$/ : /^[\w.[\]-]+$/).test(key) ? key : JSON.stringify(key);
    const rows = areBlocks(node, at) ? (node.children ?? []).flatMap(
      (block) => block.kind === "hidden" ? [] : rowsFor(block, `${name} `, own)
    ) : rowsFor(node, `${name} = `, own);
    const isForcing = forcesReplacement(at.change, own.path) && !forcesReplacement(at.change, at.path);
    return isForcing ? rows.map((row) => isChanged(row.node) ? { ...row, isForcing } : row) : rows;
  });
}
function saysNothing(node, { change, inJson }) {
  return change.action !== "update" && !inJson && !node.children?.length && !node.only && isEmpty(node.before) && isEmpty(node.after);
}
function areBlocks({ kind, children = [], only }, { inJson }) {
  if (kind !== "list" || inJson || only) return false;
  const shown = children.filter((child) => child.kind !== "hidden");
  return shown.length > 0 && shown.every((child) => child.kind === "object");
}
function rowsFor(node, lead, at) {
  const { kind, action, only, children } = node;
  const [glyph, notes] = [GLYPHS[action], only ? [NUANCES[only]] : NO_NOTES];
  const leaf = (text2) => [{ node, glyph, text: text2, notes }];
  if (kind === "hidden") return leaf(`# (${counted(node.count ?? 1, `unchanged ${lead}`)} hidden)`);
  if (only) return leaf(lead + (children ? ELIDED : valueOf(node) ?? ELIDED));
  if (kind === "retyped") return (children ?? []).flatMap((side) => rowsFor(side, lead, at));
  if (kind === "json")
    return (children ?? []).flatMap((inner2) => rowsFor(inner2, `${lead}jsonencode(`, { ...at, inJson: true })).map((own) => own.closing ? { ...own, closing: `${own.closing})` } : { ...own, text: `${own.text})` });
  if (!children?.length || kind !== "object" && kind !== "list" && kind !== "text")
    return leaf(lead + valuesOf(node, lead !== "" && !at.inJson, at.longest));
  const [opening, closing2] = BRACKETS[kind];
  const noun = kind === "text" ? "line" : "element";
  const inner = kind === "object" ? membersOf(children, at) : children.flatMap((child) => rowsFor(child, child.kind === "hidden" ? noun : "", at));
  return [{ node, glyph, text: lead + opening, notes, closing: closing2, children: inner }];
}
function valuesOf({ kind, action, before, after }, isAttribute, longest) {
  const empty = kind === "list" ? "[]" : kind === "object" ? "{}" : kind === "line" ? "" : "null";
  const sides = action === "update" && before !== void 0 && (kind !== "sensitive" || before !== after) ? [before, after ?? "null"] : [(action === "delete" ? before : after) ?? empty];
  const text2 = excerptsOf(sides, longest).join(" -> ");
  return action === "delete" && isAttribute && kind !== "sensitive" ? `${text2} -> null` : text2;
}
function holds(row, isWanted) {
  return isWanted(row) || (row.children?.some((child) => holds(child, isWanted)) ?? false);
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
var MOST_VALUES = 3;
var MOST_NAMES = 3;
var COLUMNS = 105;
function stackedLines(lists, stacking) {
  const changed = lists.map(({ unit, rows }) => ({ unit, rows: rows.filter(({ node }) => isChanged(node)) }));
  return new Printer(stacking, new Set(lists.map(({ unit }) => unit)).size).slots(
    slotsOf(changed),
    0,
    lists.length,
    false
  );
}
function isFlagged({ node }) {
  return node.outlier === true;
}
function unitsOf(held) {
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
  /** `holders` is how many resources have what holds these slots. `isInOdd`: that is flagged as a whole. */
  slots(slots, depth, holders, isInOdd) {
    const isFocused = this.stacking.isFocused && !isInOdd;
    return slots.flatMap((slot) => {
      const [{ row }] = slot;
      if (!isChanged(row.node))
        return isFocused && !namesElement(row) ? [] : this.context(slot, depth, holders);
      if (isFocused && !slot.some((held) => holds(held.row, isFlagged))) return [];
      return row.children ? this.nested(slot, depth, isInOdd) : this.leaves(slot, depth, isInOdd);
    });
  }
  context(slot, depth, holders) {
    if (slot.length * 2 <= holders) return [];
    const { row } = commonestFirst(slot)[0]?.[0];
    const text2 = row.children ? `${row.text} \u2026 ${row.closing ?? ""}` : row.text;
    return [{ sign: "#", text: `${this.blank} ${indented(depth, " ", text2)}` }];
  }
  nested(slot, depth, isInOdd) {
    const { row } = commonestFirst(slot)[0]?.[0];
    const isOdd2 = isInOdd || slot.every((held) => isFlagged(held.row));
    const sign = isOdd2 || this.stacking.isOdd ? SIGNS[row.glyph] : "#";
    const inner = slotsOf(slot.map(({ unit, row: own }) => ({ unit, rows: own.children ?? [] })));
    const notes = [...notesOf(row), ...isOdd2 && !isInOdd && this.holders > 1 ? [fewOf(unitsOf(slot))] : []];
    return [
      {
        sign,
        text: `${this.blank} ${indented(depth, row.glyph, row.text, notes)}`,
        units: isOdd2 ? unitsOf(slot) : void 0
      },
      ...this.slots(inner, depth + 1, slot.length, isOdd2),
      ...this.stacking.isFocused ? [] : [{ sign: "#", text: `${this.blank} ${indented(depth, " ", row.closing ?? "")}` }]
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
    return sides.flatMap(({ held, isOdd: isOdd2 }) => {
      const variants = commonestFirst(held);
      const isVaried = !isOdd2 && (variants.length > MOST_VALUES || variants.length > 1 && this.stacking.isFocused);
      return (isVaried ? [variants.flat()] : variants).flatMap((own) => {
        const units2 = unitsOf(own);
        const [{ unit, row }] = own;
        const isRare = !isInOdd && units2.length <= MOST_NAMES && units2.length * 2 <= this.stacking.total;
        const note2 = isVaried ? `in ${unit}; ${counted(variants.length, "value")}` : (isOdd2 || isRare) && units2.length < this.holders ? fewOf(units2) : void 0;
        const sign = isOdd2 || isInOdd || this.stacking.isOdd ? SIGNS[row.glyph] : "#";
        const share = `${figure(units2.length)}/${figure(this.stacking.total)}`.padStart(this.blank.length);
        const lineWith = (notes) => ({
          sign,
          text: `${share} ${indented(depth, row.glyph, row.text, notes)}`,
          units: units2
        });
        const line = lineWith([...notesOf(row), ...note2 ? [note2] : []]);
        return isOdd2 && note2 && line.text.length > COLUMNS ? [
          lineWith(notesOf(row)),
          { sign, text: `${this.blank} ${indented(depth, " ", `# ${note2}`)}`, units: units2 }
        ] : [line];
      });
    });
  }
};
function namesElement({ node: { key, kind } }) {
  return kind === "scalar" && key !== void 0;
}
function commonestFirst(held) {
  return [...groupBy(held, ({ row }) => row.glyph + row.text).values()].sort((a, b) => b.length - a.length);
}

// src/render/words/operations.ts
function verbFor(operation) {
  return operation === "delete" ? "destroy" : operation;
}
function verbOf(action) {
  const kind = kindOf(action);
  return kind === "no-op" ? "keep" : verbFor(kind);
}
function verbOfChange({ action, movedFrom }) {
  return action === "no-op" ? movedFrom ? "move" : "import" : verbOf(action);
}
function orderInWords(action) {
  if (action === "delete-then-create") return "destroyed first, then created";
  return action === "create-then-delete" ? "created first, then destroyed" : void 0;
}
function actionInWords(action) {
  const order = orderInWords(action);
  return action === "update" ? "update in place" : order ? `replace (${order})` : verbOf(action);
}

// src/render/sections/group-diff.ts
var LONGEST_VALUE3 = 110;
var ATTRIBUTES_THAT_TELL = 3;
function groupDiff(index, group, isFocused = false) {
  const lines = index.remembered(`${group.key} ${String(isFocused)}`, () => {
    const byKind = groupBy(index.changesIn(group.key), ({ change }) => kindOf(change.action));
    const kinds2 = unique(group.actions.map(({ action }) => kindOf(action)));
    return [
      ...kinds2.flatMap((kind) => sectionOf(index, group, kind, byKind.get(kind) ?? [], isFocused)),
      ...absencesIn(index, group)
    ];
  });
  return within(lines, index.detail.lines);
}
function absencesIn({ report }, { key, flagged }) {
  const absences = flagged.length ? report.findings.filter(({ kind, groups: groups2 }) => kind === "absence" && groups2.includes(key)) : [];
  return absences.map(({ units: units2, subjects }) => {
    const attributes3 = unique(subjects.flatMap(({ attribute }) => attribute ?? []));
    return {
      sign: "!",
      text: `not in ${fewOf(units2)}: ${attributes3.length ? fewOf(attributes3) : "all of this"}`,
      units: units2
    };
  });
}
function verbIn(index, { key }, action) {
  if (action !== "no-op") return verbOf(action);
  const idle = index.changesIn(key).filter(({ change }) => change.action === action);
  return sortedUnique(idle.map(({ change }) => verbOfChange(change))).join(" or ");
}
function sectionOf(index, group, kind, changes, isFocused) {
  const actions = group.actions.filter(({ action }) => kindOf(action) === kind);
  const holders = unique(actions.flatMap(({ units: units2 }) => units2));
  const titles = actions.map(({ action, units: units2 }) => {
    const words = action === "no-op" ? verbIn(index, group, action) : actionInWords(action);
    const names = units2.length <= MOST_NAMES && units2.length < group.total ? `: ${units2.join(", ")}` : "";
    return { sign: "@@", text: `${words}, ${counted(units2.length, "unit")}${names}` };
  });
  const flagged = new Set(group.flagged);
  const isOddAction = holders.every((name) => flagged.has(name)) && (group.outlier || holders.length < group.units.length);
  const isOdd2 = isOddAction || !index.isAnyJudged(group.units);
  const { exhaustive, text: text2 } = index.detail;
  const lists = changes.map(({ unit, change }) => {
    const rows = rowsOf(change, exhaustive ? text2 : LONGEST_VALUE3);
    return { unit, rows: exhaustive || kind === "update" ? rows : withoutConsequences(rows) };
  });
  const hasFlag = lists.some(({ rows }) => rows.some((row) => holds(row, ({ node }) => node.outlier === true)));
  const total = group.outlier ? group.total : group.units.length;
  const stacking = { total, isOdd: isOdd2, isFocused: isFocused && hasFlag && kind !== "create" };
  const remarks2 = remarksOn(changes, isOddAction ? group.key : void 0);
  if (!isFocused || stacking.isFocused) return [...titles, ...remarks2, ...stackedLines(lists, stacking)];
  if (!hasFlag && !isOddAction) return [];
  const telling = lists.map(({ unit, rows }) => ({ unit, rows: mostTelling(rows) }));
  const rest = (lists[0]?.rows.length ?? 0) - (telling[0]?.rows.length ?? 0);
  const more = rest ? [{ sign: "#", text: `and ${counted(rest, "more attribute")}` }] : [];
  return [...titles, ...remarks2, ...stackedLines(telling, stacking), ...more];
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
function mostTelling(rows) {
  const id = unquoted(valueOf(rows.find(({ node }) => node.key === "id")?.node ?? {}) ?? "");
  const isNaming = ({ node: { key } }) => key === "id" || key === "name";
  const isDerived = (row) => !isNaming(row) && id.length > 1 && row.text.includes(id);
  const rankOf2 = (row) => isNaming(row) ? 0 : row.closing === "]" ? 1 : row.closing ? 3 : 2;
  return rows.filter((row) => !isDerived(row)).sort((a, b) => rankOf2(a) - rankOf2(b)).slice(0, ATTRIBUTES_THAT_TELL);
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
var LONGEST_OPEN = 10;
var MOST_FOLDS = 3;
var SAID_IN_FULL = ["missing-move", "index-shift", "missing-import", "empty-state", "left-out"];
function groups(index) {
  const { detail, report } = index;
  const loners = new Set(index.loners.map((unit) => unit.name));
  const stacked = report.groups.filter((group) => !group.units.every((name) => loners.has(name)));
  const notes = groupBy(report.differences, (difference) => difference.group);
  const foldOf = (group, lines, open2) => fold(groupTitle(index, group, notes.get(group.key)), [{ kind: "diff", lines }], open2);
  const opened = groupsToOpen(index, stacked).slice(0, detail.diffs);
  const isWhole = (group) => groupDiff(index, group).length <= LONGEST_OPEN;
  const open = opened.flatMap(
    (group) => foldOf(group, within(groupDiff(index, group, !isWhole(group)), LONGEST_OPEN), true)
  );
  const done = new Set(opened.filter(isWhole));
  const byNeed = groupBy(
    stacked.filter((group) => !done.has(group)),
    (group) => needsLook(index, group, notes.get(group.key))
  );
  const [odd = [], usual = []] = [byNeed.get(true), byNeed.get(false)];
  const shown = [...odd.slice(0, detail.diffs), ...usual.slice(0, detail.consensus)];
  const folds = shown.flatMap((group) => foldOf(group, groupDiff(index, group), false));
  const isRepeated = opened.length > done.size;
  const title = say`The stack: ${counted(shown.length, done.size ? "more resource" : "resource")}${isRepeated ? ", in full" : ""}`;
  return [
    ...open,
    ...folds.length > MOST_FOLDS || isRepeated ? fold(title, folds) : folds,
    ...withoutDiffs(index, [...odd.slice(detail.diffs), ...usual.slice(detail.consensus)])
  ];
}
function groupsToOpen({ report }, stacked) {
  const byKey2 = new Map(stacked.map((group) => [group.key, group]));
  const served = /* @__PURE__ */ new Set();
  const keys = report.findings.flatMap(({ units: units2, groups: own, addresses, diagnosis }) => {
    if (units2.every((unit) => served.has(unit))) return [];
    for (const unit of units2) served.add(unit);
    if (diagnosis && SAID_IN_FULL.includes(diagnosis.kind)) return [];
    return own.find((key) => addresses[0]?.includes(key)) ?? own.slice(0, 1);
  });
  return unique(keys).flatMap((key) => byKey2.get(key) ?? []);
}
function needsLook(index, group, notes = []) {
  const isUnjudged = index.judged.size === 0 || notes.some(({ kind }) => kind === "split" || kind === "too-few");
  return group.outlier || group.flagged.length > 0 || isUnjudged;
}
function groupTitle(index, group, notes = []) {
  const state = stateOf(index, group, notes);
  return say`${groupCount(index, group)}${state && `; ${state}`}`;
}
function groupCount(index, group) {
  const verbs = unique(group.actions.map(({ action }) => verbIn(index, group, action)));
  const badge = strong(`${figure(group.units.length)}/${figure(group.total)}`);
  return say`${badge} ${code(group.key)}: ${verbs.join(", ") || "no change"}`;
}
function stateOf(index, { outlier, flagged, lines, units: units2 }, notes) {
  const has = (kind) => notes.some((note2) => note2.kind === kind);
  if (outlier && flagged.length === units2.length) return "an outlier";
  if (flagged.length) return `${counted(flagged.length, "unit")} ${agreeing(flagged.length, "differ")}`;
  if (has("split") || has("too-few")) return "not all alike";
  if (has("cohort")) return "differs by cohort";
  if (units2.length === 1 || !index.isAnyJudged(units2)) return "";
  const explanations = unique(lines.flatMap((line) => line.varies ?? (line.explanation ? "free" : [])));
  const seen = explanations.filter((explanation) => explanation !== "not-comparable");
  if (seen.some((explanation) => explanation !== "own-name") || lines.some((line) => line.units.length < units2.length))
    return "values vary";
  const same2 = seen.length ? "the same but for their own names" : "the same";
  return seen.length < explanations.length ? `${same2}, where comparable` : seen.length ? same2 : `${same2} everywhere`;
}
function withoutDiffs({ detail }, rest) {
  if (rest.length === 0) return [];
  const title = say`${counted(rest.length, "more resource")}, without diffs`;
  const names = listed(
    rest.map((group) => group.key),
    Math.min(detail.ordinary, detail.rows)
  );
  return detail.ordinary ? fold(title, [paragraph(names)]) : [paragraph(say`${title}.`)];
}

// src/render/sections/headline.ts
function headline(index) {
  const { reviewed, units: units2 } = index.report;
  const count = reviewed?.differences.length;
  if (!count) return ofPlans(index) + (reviewed ? ", as reviewed" : "");
  const who = units2.length > 1 ? `${figure(count)} of ${figure(units2.length)} ` : "";
  return [`${who}not as reviewed`, risksInWords(index)].filter(Boolean).join(", ");
}
function ofPlans(index) {
  const { units: units2 } = index.report;
  const [only] = units2;
  if (!only) return index.report.gate.reasons.length ? "no plan could be read" : "no plans ran";
  const risks = risksInWords(index);
  const applied = appliesInWords(units2);
  if (units2.length === 1) return [applied ?? onePlan(only), risks].filter(Boolean).join(", with ");
  const all = figure(units2.length);
  const outliers = units2.filter((unit) => unit.outlier).length;
  if (applied)
    return [applied, outliers && `${figure(outliers)} ${agreeing(outliers, "differ")}`, risks].filter(Boolean).join(", ");
  const unread = index.unreadable.length;
  const drifted = units2.filter(hasDrift).length;
  const isGrave = index.seriousRisks[0]?.severity === "high";
  const parts = [
    outliers && `${figure(outliers)} of ${all} ${agreeing(outliers, "differ")}`,
    unread && `${figure(unread)}${outliers ? "" : ` of ${all}`} could not be read`,
    isGrave && (outliers || unread ? risks : `${risks} in ${riskyShare(index)}`),
    !outliers && !isGrave && unread < units2.length && agreement(index),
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
function leftOutIn(units2) {
  const changes = units2.flatMap((unit) => unit.changes);
  return [
    changes.some((own) => own.ignored) && "ignored",
    changes.some((own) => own.preexisting) && "already pending"
  ].filter(Boolean).join(" or ");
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
function agreement(index) {
  const { units: units2, families, differences: differences2, excused: excused2 = [] } = index.report;
  const read = units2.length - index.unreadable.length;
  const changed = index.changedCount;
  const everyone = read < units2.length ? read === 1 ? "the other" : `the other ${figure(read)}` : read === 2 ? "both" : `all ${figure(read)}`;
  const unless = units2.some((unit) => unit.status === "changes") ? ` but ${leftOutIn(units2)} ones` : "";
  if (changed === 0)
    return `no changes${unless} in ${everyone.replace("both", "either").replace("all", "any of the")}`;
  const who = changed === read ? everyone : `${figure(changed)} of ${figure(read)}`;
  const change = `${who} ${agreeing(changed, "change")}`;
  const compared2 = index.judged.size;
  if (changed === 1 || families.length === 0) return change;
  if (compared2 === 0)
    return `${change}, ${index.loners.length === families.length ? "with no peers to compare" : "too few to judge"}`;
  if (excused2.length || differences2.some(({ kind }) => kind === "split")) return `${change}, not all alike`;
  const cohorts = maxBy(
    differences2.filter(({ cohorts: all }) => all),
    ({ cohorts: all = [], identifier }) => identifier ? -all.length : all.length
  )?.cohorts?.length;
  const kinds2 = families.filter((family) => family.judged).length;
  const within2 = cohorts ? ` within ${counted(cohorts, "cohort")}` : kinds2 > 1 ? ` within ${counted(kinds2, "family", "families")}` : "";
  if (compared2 < changed)
    return `${figure(compared2)} agree${within2}, ${figure(changed - compared2)} not compared`;
  return changed === read ? `${who} agree${within2}` : `${change}, and agree${within2}`;
}

// src/render/sections/other-runs.ts
var FIRST_PENDING = 3;
var HOURS_IN_A_DAY = 24;
function againstReview(index) {
  const { reviewed } = index.report;
  if (!reviewed) return [];
  const { differences: differences2, unplanned, unverified, pullRequest } = reviewed;
  const alike = [...groupBy(differences2, ({ now, then }) => `${plainText(now)}
${plainText(then)}`).values()];
  const rows = index.rows(alike, "difference", (same2) => [
    index.units(
      same2.map(({ unit }) => unit),
      index.detail.names * 2
    ),
    same2[0]?.now ?? [],
    same2[0]?.then ?? []
  ]);
  const whose = say`${sourceInWords(reviewed)}${pullRequest ? `, of pull request ${pullRequest}` : ""}`;
  return [
    paragraph(
      differences2.length ? say`Against what was reviewed in ${whose}:` : say`Every unit plans what was reviewed in ${whose}, or nothing.`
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
    (own) => pendingInWords(index, own),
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
    list(index.some(pending, (own) => pendingInWords(index, own)))
  ) : [];
}
function pendingByAddress({ report }) {
  return report.baseline ? unitsBy(
    report.units,
    ({ changes }) => changes.flatMap(({ address, preexisting }) => preexisting ? address : [])
  ) : [];
}
function pendingInWords(index, [address, units2]) {
  return say`${code(address)} in ${index.units(units2, 2)}`;
}
function sourceInWords({ name, url }) {
  return [url ? { link: name, url } : code(name)];
}
function ageInWords(hours) {
  if (hours < 1) return "under an hour old";
  const days = Math.floor(hours / HOURS_IN_A_DAY);
  return `${days > 1 ? counted(days, "day") : counted(hours, "hour")} old`;
}

// src/render/sections/plan.ts
var LONGEST_OPEN_DIFF = 80;
function plan(index, unit, isAlone) {
  if (!isAlone && index.detail.diffs) return [...aboutPlan(index, unit), ...attributes(index, unit, isAlone)];
  const rows = index.rows(ranked(index, unit), "resource", ({ change, severity }) => [
    verbCell(change),
    [code(change.address)],
    notesOn(index, change, severity)
  ]);
  const hasNotes = rows.some(([, , notes]) => notes?.length);
  return [
    ...trouble(unit, isAlone),
    ...isAlone ? [
      paragraph(
        say`${index.unit(unit.name)}${unit.tool?.match(/\d/) ? say`, planned with ${code(unit.tool)}` : ""}`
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
    ...facts(index, unit),
    ...errorBlocks(index, unit),
    ...attributes(index, unit, isAlone)
  ];
}
function aboutPlan(index, unit) {
  return [...trouble(unit, false), ...facts(index, unit), ...errorBlocks(index, unit)];
}
function severitiesOf(index, { name }) {
  const own = index.risksIn(name).filter(({ risk }) => isLifecycle(risk));
  return new Map(own.toReversed().map(({ risk, address }) => [address, risk.severity]));
}
function trouble({ status, problem }, isAlone) {
  if (problem === void 0) return [];
  const text2 = say`${strong(`This plan is ${status === "failed" ? "a failed one" : status}.`)} ${fromMessage(problem)}`;
  return [isAlone ? { kind: "alert", tone: "warning", lines: [text2] } : paragraph(text2)];
}
function figures(unit) {
  const { status, counts, summary } = unit;
  const own = status === "changes" ? [paragraph(fourFigures(counts))] : [];
  if (summary === void 0) return own;
  const why = counts.replace && isReadable(unit) ? " Terraform counts a replacement as both an add and a destroy." : "";
  return [...own, quiet(say`${code(summary)}${why}`)];
}
function verbCell(change) {
  const verb = verbOfChange(change);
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
    notes.filter((note2) => Array.isArray(note2) && note2.length > 0),
    "; "
  );
}
function facts(index, unit) {
  const { rows } = index.detail;
  const named2 = (title, names) => names.length ? [say`${strong(`${title}:`)} ${listed(names, rows)}`] : [];
  const removed = new Set(unit.removedOutputs);
  return list([
    ...checkLines(index, [unit]),
    ...unit.partial.map((why) => say`${strong("Partial plan:")} ${why}`),
    ...index.some(unit.notices, fromMessage),
    ...hasBlastRadius(unit) ? [say`${strong("Blast radius:")} ${joined(blastRadiusInWords(index, unit), "; ")}`] : [],
    ...driftLines(index, [unit]),
    ...named2("Outputs removed", unit.removedOutputs),
    ...named2(
      "Outputs changed",
      unit.outputs.filter((name) => !removed.has(name))
    ),
    ...unit.invocations ? [say`${strong("Invokes")} ${counted(unit.invocations, "action")}`] : [],
    ...named2("Warnings", unit.warnings)
  ]);
}
function ranked(index, unit) {
  const severities = severitiesOf(index, unit);
  const rankOf2 = (change) => SEVERITIES.indexOf(severities.get(change.address) ?? "low");
  return unit.changes.toSorted((a, b) => rankOf2(a) - rankOf2(b) || worstFirst(a, b)).map((change) => ({ change, severity: severities.get(change.address) }));
}
function planDiff(index, unit) {
  const { lines, text: text2 } = index.detail;
  const all = ranked(index, unit).slice(0, lines).flatMap(({ change }) => {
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
  return within(all, lines);
}
function attributes(index, unit, isAlone) {
  if (index.detail.diffs === 0 || unit.changes.length === 0) return [];
  const lines = planDiff(index, unit);
  const diff = { kind: "diff", lines };
  return isAlone ? fold(["The changes"], [diff], lines.length <= LONGEST_OPEN_DIFF) : [diff];
}

// src/render/sections/side-by-side.ts
var MOST_COLUMNS = 8;
var LONGEST_VALUE4 = 48;
var MOST_VALUES2 = 5;
var NOTHING = ["\u2014"];
function sideBySide(index) {
  const { families, groups: groups2 } = index.report;
  const few = families.filter(({ judged: judged2, units: units2 }) => !judged2 && units2.length > 1).slice(0, index.detail.diffs);
  const groupsOf2 = /* @__PURE__ */ new Map();
  for (const group of few.length ? groups2 : []) for (const name of group.units) append(groupsOf2, name, group);
  return few.flatMap(({ units: units2 }) => {
    const columns = units2.slice(0, MOST_COLUMNS);
    const own = new Set(columns.flatMap((name) => groupsOf2.get(name) ?? []));
    const rows = [...own].flatMap((group) => rowsOf2(index, group, columns));
    const who = say`${index.units(units2)}`;
    if (rows.length === 0) return [paragraph(say`${who} plan the same, but for their own names.`)];
    const head = ["", ...columns.map((name) => [index.unit(name)])];
    return [
      paragraph(
        say`${who} differ in ${counted(rows.length, "way")}, and are too few for any to be an outlier.`
      ),
      ...table(
        head,
        index.rows(rows, "difference", (row) => row)
      )
    ];
  });
}
function rowsOf2(index, { key, actions, lines, units: units2 }, columns) {
  const doings = columns.map(
    (name) => actions.filter((entry) => entry.units.includes(name)).map(({ action }) => actionInWords(action)).join(", ")
  );
  const rows = new Set(doings).size > 1 ? [[[code(key)], ...doings.map((words) => words ? [words] : NOTHING)]] : [];
  const holders = columns.filter((name) => units2.includes(name));
  const isTelling = (line) => line.action !== "delete" && (line.action === "update" || line.after !== UNKNOWN);
  const differing = lines.filter(
    (line) => isTelling(line) && holders.some((name) => line.units.includes(name)) && !holders.every((name) => line.units.includes(name))
  );
  const own = index.changesIn(key).flatMap(({ unit, change }) => change.lines.map((line) => ({ ...line, unit })));
  const byName = groupBy(own, attributeName);
  for (const name of unique(differing.map(attributeName))) {
    const alike = byName.get(name) ?? [];
    const values = valuesInWords(alike, LONGEST_VALUE4);
    const cellOf2 = (unit) => joined(
      unique(values.filter((_, at) => alike[at]?.unit === unit)).slice(0, MOST_VALUES2).map(code),
      ", "
    );
    rows.push([
      say`${code(name)} of ${code(key)}`,
      ...columns.map(cellOf2).map((cell) => cell.length ? cell : NOTHING)
    ]);
  }
  return rows;
}

// src/render/sections/unreadable.ts
function unreadable(index) {
  const units2 = index.unreadable;
  if (units2.length === 0) return [];
  const alike = [...groupBy(units2, ({ status, problem }) => `${status} ${problem ?? ""}`).values()];
  const rows = index.rows(alike, "reason", (same2) => {
    const [{ status, problem = "" }] = same2;
    const names = same2.map((unit) => unit.name);
    return [index.manyUnits(names), say`${strong(status)}: ${fromMessage(problem)}`];
  });
  const warning2 = say`${strong(`${counted(units2.length, "plan")} could not be read`)}. ${units2.length === 1 ? "It is" : "They are"} in neither the comparison nor the totals.`;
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
  const { sinceLast: { added = 0, gone = 0, changedPlans } = {}, units: units2 } = index.report;
  const news = [
    added && counted(added, "new finding or risk", "new findings or risks"),
    gone && `${added ? gone : counted(gone, "finding or risk", "findings or risks")} gone`
  ].filter(Boolean);
  const sentences = [
    ...news.length ? [[news.join(", ")]] : [],
    ...changedPlans ? [plansInWords(index, changedPlans, units2.length - changedPlans.length)] : []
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
  return fold(say`Intended? Add this to the ${code("config")}`, [{ kind: "code", language: "yaml", text: text2 }]);
}

// src/render/sections/whole-plans.ts
var OPEN_LINES = { one: 80, several: 20, besideStack: 12 };
function unstackedPlans(index) {
  const rankOf2 = ({ name, cause, outlier }) => 4 * Number(editsUnit(cause) || cause === "unit-added") + 2 * Number(outlier) + Number(index.risky.has(name));
  const units2 = (isSmall(index) ? changedUnits(index) : index.loners).toSorted(
    (a, b) => rankOf2(b) - rankOf2(a)
  );
  let room = isSmall(index) ? OPEN_LINES[units2.length > 1 ? "several" : "one"] : OPEN_LINES.besideStack;
  const folds = units2.slice(0, index.detail.diffs).flatMap((unit) => {
    const { length } = planDiff(index, unit);
    const fits2 = length <= room;
    if (fits2) room -= length;
    return planFold(index, unit, fits2);
  });
  return units2.length > MOST_IN_SMALL ? fold([`${counted(units2.length, "plan")} with no peers`], folds) : folds;
}
function stackedPlans(index) {
  const { plans } = index.detail;
  const loners = new Set(index.loners);
  const units2 = changedUnits(index).filter((unit) => !loners.has(unit));
  if (plans === 0 || units2.length === 0) return [];
  const usual = maxBy(
    groupBy(
      units2.filter(({ outlier }) => !outlier),
      countsInWords
    ).values(),
    (alike) => alike.length
  )?.[0];
  if (plans === 1)
    return usual ? fold(say`A typical plan: ${index.unit(usual.name)}`, plan(index, usual, false)) : [];
  const shown = units2.toSorted((a, b) => Number(b.outlier) - Number(a.outlier)).slice(0, plans);
  return fold(
    [shown.length < units2.length ? `${shown.length} of the plans` : "Every plan"],
    shown.flatMap((unit) => planFold(index, unit, false))
  );
}
function planFold(index, unit, open) {
  const edited = editsUnit(unit.cause) ? " (edited)" : "";
  return fold(say`${index.unit(unit.name)}${edited}: ${countsInWords(unit)}`, plan(index, unit, false), open);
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
    ...unstackedPlans(index),
    ...isSmall(index) ? [] : groups(index),
    ...further(index),
    ...isSmall(index) ? [] : stackedPlans(index),
    ...appendix(index),
    ...allUnits(index)
  ];
}
function firstScreen(index) {
  const [only, second] = index.report.units;
  const opening = [
    { kind: "heading", text: say`${index.report.header}: ${headline(index)}` },
    ...verdict(index),
    ...againstReview(index),
    ...applies(index)
  ];
  if (only && !second)
    return [
      ...opening,
      ...concerns(index),
      ...alreadyPending(index),
      ...remarks(index),
      ...plan(index, only, true)
    ];
  return [
    ...opening,
    ...unreadable(index),
    ...isSmall(index) ? [] : recipe(index),
    ...concerns(index),
    ...caveats(index),
    ...differences(index),
    ...sideBySide(index),
    ...sideEffects(index),
    ...alreadyPending(index),
    ...totals(index),
    ...remarks(index)
  ];
}
function further(index) {
  return [
    ...furtherFindings(index),
    ...isSmall(index) ? [] : furtherEdits(index),
    ...furtherDifferences(index),
    ...excused(index),
    ...lesserRisks(index),
    ...furtherPending(index)
  ];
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

// src/render/markdown.ts
var COMMENT_CHARACTERS = 65536;
var LONGEST_OFFER = 1e4;
var LONGEST_SMALL_PRINT = 80;
var SUMMARY_BYTES = 1048576;
function renderMarkdown(report, { target = "comment", reserved = 0, ...origin } = {}) {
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
    if (sizeOf(text2) <= room) break;
  }
  return text2;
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
var WIDEST_COLUMN = { wrapped: 44, unwrapped: 100 };
var NARROWEST_COLUMN = 8;
var GAP = "  ";
function renderText(report, { colours = PLAIN, fit, ...origin } = {}) {
  const blocks = [...outline(report, { ...READABLE, plans: 0 }), ...closing(report, origin)];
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
      (_, column) => all.reduce((most, row) => Math.max(most, stringWidth(this.phrase(row[column] ?? [], PLAIN))), 0)
    );
    const widths = natural.slice(0, -1).map(
      (width) => Math.min(
        width,
        WIDEST_COLUMN[this.fit ? "wrapped" : "unwrapped"],
        Math.max(NARROWEST_COLUMN, Math.floor(room / head.length))
      )
    );
    widths.push(
      Math.max(
        NARROWEST_COLUMN,
        widths.reduce((left, width) => left - width, room)
      )
    );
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
    const piece = (own) => {
      if (typeof own === "string") return printable(own);
      if ("strong" in own) return colours.bold(printable(own.strong));
      return "code" in own ? colours.cyan(printable(shortened(own.code, READABLE.text))) : `${own.link} ${printable(own.url)}`;
    };
    return phrase.map(piece).join("").replaceAll("##[", "## [");
  }
  wrapped(text2, first, rest = first, taken = rest.length) {
    const fitted = this.fit?.wrap(text2, Math.max(NARROWEST_COLUMN, this.fit.width - taken)) ?? text2;
    return first + fitted.replaceAll("\n", `
${rest}`);
  }
};
function padded(text2, width) {
  return text2 + " ".repeat(Math.max(0, width - stringWidth(text2)));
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
    ({ type, pipelinesName, path, workingDirectory, onPullRequest, onMerge, note: note2 }) => {
      const where = workingDirectory === "." ? "" : `   (in ${workingDirectory})`;
      const lines = [
        `${type}${pipelinesName ? ` (${pipelinesName})` : ""}: ${path || "."}`,
        ...onPullRequest ? [`  on a pull request: ${onPullRequest}${where}`, `  on merge:          ${onMerge ?? ""}${where}`] : [],
        ...note2 ? [`  ${note2}`] : []
      ];
      return lines.map(printable).join("\n");
    }
  );
  return withoutCommands(`${entries.join("\n\n") || "These changes ask for nothing to be planned."}
`);
}

// src/model/finding.ts
function findingKindOf({ mismatches }) {
  const kind = mismatches[0]?.[0]?.kind;
  if (kind === "extra-operation") return "resource";
  if (kind === "other-operation" || kind === "replacement-order") return "action";
  return kind === "lacking-operation" || kind === "lacking-edit" ? "absence" : "attribute";
}
function spotsOf(concern) {
  return "spots" in concern ? concern.spots : concern.mismatches.flat().map(({ spot }) => spot);
}

// src/diff/subjects.ts
var lineIndexes = /* @__PURE__ */ new WeakMap();
var parentIndexes = /* @__PURE__ */ new WeakMap();
function trailTo({ change, node }) {
  if (!change || !node) return [];
  const parents = parentIndexes.get(change.diff) ?? /* @__PURE__ */ new Map();
  const addChildren = (parent) => {
    for (const child of parent.children ?? []) {
      parents.set(child, parent);
      addChildren(child);
    }
  };
  if (parents.size === 0) addChildren(change.diff);
  parentIndexes.set(change.diff, parents);
  const trail = [];
  for (let step = node; step && step !== change.diff; step = parents.get(step))
    trail.unshift(step);
  return trail;
}
function pathTo(spot) {
  return trailTo(spot).flatMap(({ key }) => key ?? []).join(".");
}
function linesAt(spot) {
  const { change, node } = spot;
  if (!change || !node) return [];
  let index = lineIndexes.get(change.diff);
  if (!index) {
    index = new Map(linesOf(change.diff).flatMap((line) => line.nodes.map((part) => [part, line])));
    lineIndexes.set(change.diff, index);
  }
  const below = (inner) => {
    const line = index.get(inner);
    return line ? [line] : (inner.children ?? []).flatMap(below);
  };
  const lines = [...new Set(below(node))];
  if (lines.length) return lines;
  return [{ path: pathTo(spot), after: valueOf(node), nodes: [node] }];
}
function subjectsAt(spot) {
  const { unit, address, action, lacks } = spot;
  if (lacks)
    return Array.from(new Set(linesAt(lacks).map(attributeName)), (attribute) => ({
      unit,
      address,
      action,
      attribute
    }));
  if (!spot.node) return [{ unit, address, action }];
  return linesAt(spot).map((line) => ({
    unit,
    address,
    action,
    attribute: attributeName(line),
    value: valueOf(line)
  }));
}

// src/judge/selector.ts
function compileSelector(selector) {
  const [type, address, unit] = [
    listMatcher(selector.type, textGlob),
    listMatcher(selector.address, addressGlob),
    listMatcher(selector.unit, unitGlob)
  ];
  const actions = [selector.action ?? []].flat();
  const isAction = ({ action }) => selector.action === void 0 || actions.includes(action) || action !== "absent" && (actions.includes(kindOf(action)) || actions.includes("destroy") && isDestructive(action));
  const isEmptyList = Array.isArray(selector.value) && selector.value.length === 0;
  const value = anyOf(
    [selector.value ?? []].flat().map(String),
    (glob) => rangeMatcher(glob) ?? textGlob(unquoted(glob))
  );
  return {
    resource: (subject) => isAction(subject) && unit(subject.unit) && address(subject.address) && (selector.type === void 0 || type(parseAddress(subject.address).type)),
    address,
    attribute: listMatcher(selector.attribute, attributeGlob),
    value: (printed) => !isEmptyList && value(unquoted(printed)),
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
  return (text2) => {
    const inner = rangeOf(text2);
    return inner !== void 0 && inner.bits >= range.bits && network(inner.address) === network(range.address);
  };
}
function rangeOf(text2) {
  const [, dotted, bits = "32"] = /^(\d{1,3}(?:\.\d{1,3}){3})(?:\/(\d\d?))?$/.exec(text2) ?? [];
  return dotted ? {
    address: dotted.split(".").reduce((total, byte) => total * 256 + Number(byte), 0),
    bits: Number(bits)
  } : void 0;
}

// src/judge/accept.ts
function acceptancesOf(entries, today, fingerprintOf) {
  const hasExpired = ({ until }) => until !== void 0 && until < today;
  const current = entries.filter((entry) => !hasExpired(entry)).map((entry) => ({
    reason: entry.reason,
    selector: compileSelector(entry),
    fingerprints: entry.fingerprint === void 0 ? void 0 : new Set([entry.fingerprint].flat())
  }));
  const entriesAt2 = remembered(
    (address) => current.filter(({ selector }) => selector.address(address))
  );
  return {
    isEmpty: current.length === 0,
    reasonFor: (subject, spot) => entriesAt2(subject.address).find(
      ({ selector, fingerprints }) => selects(selector, subject) && (fingerprints?.has(fingerprintOf(spot) ?? "") ?? true)
    )?.reason,
    expired: entries.filter(hasExpired).map(({ address, until = "" }) => ({ address: String(address), until }))
  };
}
function withAcceptance(concern, acceptances) {
  if (acceptances.isEmpty) return concern;
  const accepted = Array.from(
    groupBy(spotsOf(concern), (spot) => spot.unit),
    ([unit, spots]) => ({
      unit,
      reasons: spots.flatMap((spot) => subjectsAt(spot).map((subject) => acceptances.reasonFor(subject, spot)))
    })
  ).filter(({ reasons }) => reasons.every(Boolean));
  const reason = unique(accepted.flatMap(({ reasons }) => reasons)).join("; ");
  return accepted.length ? { ...concern, accepted: { units: accepted.map(({ unit }) => unit), reason } } : concern;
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
var hasHexBuiltin = /* @__PURE__ */ (() => (
  // @ts-ignore
  typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function"
))();
var hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i) => i.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
  abytes(bytes);
  if (hasHexBuiltin)
    return bytes.toHex();
  const batch = [];
  let hex = "";
  for (const byte of bytes) {
    batch.push(hexes[byte]);
    if (batch.length === 4096) {
      hex += batch.join("");
      batch.length = 0;
    }
  }
  return hex + batch.join("");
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
    const { buffer, length, finished: finished2, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished2;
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
function _primeRoots(out, fn, check2) {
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
  if (h !== check2)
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

// src/judge/fingerprint.ts
var FINGERPRINT_BYTES = 5;
function digestOf(text2) {
  return sha256(new TextEncoder().encode(text2));
}
function fingerprinter(ignored) {
  const contentOf4 = (node) => {
    const { kind, action, key, before, after, only, children = [] } = node;
    const placed = children.map((child, index) => ({ child, place: kind === "object" ? 0 : index }));
    const inner = placed.filter(({ child }) => isChanged(child) && !ignored.has(child));
    return kind === "unknown" ? [key, kind] : [
      key,
      action,
      before,
      after,
      only,
      nameOfElement(node),
      inner.map(({ child, place }) => [place, contentOf4(child)])
    ];
  };
  const digests = remembered(
    (change) => digestOf(JSON.stringify([change.address, change.forcedBy, contentOf4(change.diff)]))
  );
  return ({ change }) => change && change.action !== "delete" ? bytesToHex(digests(change).subarray(0, FINGERPRINT_BYTES)) : void 0;
}

// src/diff/drift.ts
var BOOKKEEPING = /(?:^|[._])(?:etag|fingerprint|generation|resource_version|version_id|serial|timestamp|last_(?:modified|updated|used)\w*|(?:creat|updat|modifi)(?:e|ed|ion|cation)_(?:at|on|date|time)|latest_restorable_time|(?:attachment|item|object|message|member|user)s?_count|number_of_\w+|size_bytes)$/;
var MANAGED_APART = /* @__PURE__ */ new Map([
  ["aws_s3_bucket", ["versioning", "server_side_encryption_configuration", "grant", "request_payer"]]
]);
var MERGED_TAGS = /* @__PURE__ */ new Map([
  ["tags", "tags_all"],
  ["labels", "terraform_labels"]
]);
var MERGED = /* @__PURE__ */ new Set([...MERGED_TAGS.values(), "effective_labels"]);
var indexes = /* @__PURE__ */ new WeakMap();
function driftThatMatters(plan2) {
  return plan2.drifted.flatMap((change) => {
    const planned = changeAt(plan2.changes, change.address);
    if (change.action === "delete") return { change, attributes: [], isUndone: planned?.action === "create" };
    if (plan2.form === "stream") return { change, attributes: [], isUndone: false };
    const matters = (attribute) => planned ? undoing(planned, valuesIn(attribute, change, planned)).length > 0 : isRefreshOnly(plan2) && isSetting(attribute, change);
    const attributes3 = attributesOf(change).flatMap(
      (attribute) => matters(attribute) ? attribute.key ?? [] : []
    );
    return attributes3.length ? { change, attributes: attributes3, isUndone: planned !== void 0 } : [];
  });
}
function undoneBy(plan2, change) {
  const drift = change.deposed ? void 0 : changeAt(plan2.drifted, change.address);
  if (!drift) return [];
  if (drift.action === "delete") return change.action === "create" ? [change.diff] : [];
  const drifted = attributesOf(drift).flatMap((attribute) => valuesIn(attribute, drift, change));
  return undoing(change, drifted).flatMap((line) => line.nodes);
}
function changeAt(changes, address) {
  const index = indexes.get(changes) ?? new Map(changes.filter((current) => !current.deposed).map((current) => [current.address, current]));
  indexes.set(changes, index);
  return index.get(address);
}
function isRefreshOnly({ changes, form, inState }) {
  return changes.length === 0 && !(form === "json" && inState?.size);
}
function attributesOf({ diff }) {
  return (diff.children ?? []).filter((node) => isChanged(node) && !MERGED.has(node.key ?? ""));
}
function valuesIn(attribute, drift, planned) {
  return linesOf({ ...drift.diff, children: [attribute] }).filter(
    (line) => (line.only === void 0 || line.only === "secret") && !(isEmpty(line.before) && isZero(line.after)) && !(isEmpty(line.after) && isZero(line.before)) && !isFormerDefault(line, attribute, drift, planned)
  );
}
function isZero(value) {
  return isEmpty(value) || value === "false" || value === "0";
}
function isFormerDefault(line, objectTags, drift, planned) {
  const key = MERGED_TAGS.get(objectTags.key ?? "");
  if (key === void 0 || line.before !== void 0) return false;
  const merged = memberOf(drift.diff, key);
  if (!merged) return memberOf(planned?.diff, key) !== void 0;
  const tag = memberOf(merged, line.nodes[0]?.key ?? "");
  if (!tag || !isChanged(tag)) return true;
  return !heldValue(merged) && (merged.children ?? []).some(({ key: key2 = "" }) => !memberOf(objectTags, key2));
}
function heldValue(node) {
  return node.kind === "hidden" || (node.children?.some(heldValue) ?? !isEmpty(node.before));
}
function undoing(planned, drifted) {
  if (drifted.length === 0 || planned.action === "delete") return [];
  const isMeant = ({ path, after }) => forcesReplacement(planned, path) || after !== UNKNOWN && (after !== void 0 || planned.action === "update");
  return linesOf(planned.diff).filter((line) => isMeant(line) && drifted.some((drift) => undoes(line, drift)));
}
function undoes(line, drift) {
  if (line.path !== drift.path) return false;
  if (line.label !== void 0 && drift.label !== void 0 && line.label !== drift.label) return false;
  if (drift.before !== void 0 && line.after === drift.before) return true;
  return line.before === drift.after && (line.before !== void 0 || line.nodes[0]?.key !== void 0);
}
function isSetting(attribute, drift) {
  const { key = "", children } = attribute;
  const isFilledIn = !heldValue(attribute) && (children ? !MERGED_TAGS.has(key) : key.endsWith("policy"));
  if (isFilledIn || MANAGED_APART.get(parseAddress(drift.address).type)?.includes(key)) return false;
  return valuesIn(attribute, drift).some(({ path }) => MERGED_TAGS.has(key) || !BOOKKEEPING.test(path));
}

// src/model/spot.ts
function spotOf(unit, change, node) {
  return { unit, address: change.address, action: change.action, change, node };
}

// src/model/networks.ts
var import_ipaddr = __toESM(require_ipaddr(), 1);
function prefixLengthOf(printed) {
  const range = unquoted(printed);
  return /[.:].*\/\d+$/.test(range.slice(0, 50)) && import_ipaddr.default.isValidCIDR(range) ? import_ipaddr.default.parseCIDR(range)[1] : void 0;
}
function isEveryAddress(printed) {
  return /\/[01]"?$/.test(printed) && prefixLengthOf(printed) !== void 0;
}

// src/judge/tables/globs.ts
var cellOf = remembered((globs) => {
  const all = globs.trim().toLowerCase().split(/\s+/);
  return { exact: new Set(all), wild: all.filter((glob) => glob.includes("*")).map((glob) => glob.split("*")) };
});
function isAmong(globs, name) {
  const { exact, wild } = cellOf(globs);
  const lower = name.toLowerCase();
  return exact.has(lower) || wild.some((parts) => fits(parts, lower));
}
function fits(parts, name) {
  const [first = "", last = ""] = [parts[0], parts.at(-1)];
  if (!name.startsWith(first) || !name.endsWith(last)) return false;
  let at = first.length;
  for (const part of parts.slice(1, -1)) {
    const found2 = name.indexOf(part, at);
    if (found2 < 0) return false;
    at = found2 + part.length;
  }
  return at <= name.length - last.length;
}
function keysMatched(globs, path) {
  const keys = path.split(".");
  const byDepth = depthsOf(globs);
  for (let count = Math.min(keys.length, byDepth.length); count > 0; count--)
    if (isAmong(byDepth[count - 1] ?? "", keys.slice(-count).join("."))) return count;
  return 0;
}
var depthsOf = remembered((globs) => {
  const byDepth = [];
  for (const glob of globs.trim().split(/\s+/)) {
    const depth = glob.split(".").length - 1;
    byDepth[depth] = `${byDepth[depth] ?? ""} ${glob}`;
  }
  return byDepth;
});
function snakeCase(key) {
  return /[A-Z.]/.test(key) ? wordsOf(key).join("_") : key;
}

// src/judge/tables/networks.ts
var SOURCES = `
  *cidr* *source* *ip_range* *ip_rule* *ip_address* *ip_mask remote_ip* *authorized* *allowed* *ranges *allowlist* *allow_list* *whitelist*
  ip_filter*`;
var INBOUND_BLOCKS = "*ingress* *inbound* *authorized* allow* ip_filter*";
var FIREWALLS = "*ingress* *inbound* *firewall* *security_rule *security_group_rule";
var NOT_INBOUND = `
  *egress* *outbound* *destination* dest_* *route* *deny* *denied* *except* *exclude* *blocked* disallowed* traffic_selector*
  *_network_cidr`;
var ROUTES_TRAFFIC = `
  *egress* *outbound* *_route *_routes *_route_table* *_router* *_vpn_* *_tunnel* *_gateway_connection *_local_network_gateway
  *_peering* *_mirror* *_packet_capture *_ipam* *_network_insights_*`;
var LETS_NOTHING_IN = [
  { attributes: "type direction", values: "egress outbound out" },
  {
    attributes: "access action actions rule_action policy mode",
    values: "deny* drop aws:drop block reject throttle rate_based_ban goto_next"
  },
  { attributes: "egress disabled private_cluster_enabled", values: "true" },
  {
    attributes: "endpoint_public_access public_network_access public_network_access_enabled",
    values: "false disabled"
  }
];
var EITHER_DIRECTION = "*security_group_rule *network_acl_rule";
var PORTS = [
  ...["from_port", "to_port", "port", "ports", "port_range", "port_range_min", "port_range_max"],
  ...["destination_port_range", "destination_port_ranges", "destination_ports"]
];
var PORT_BLOCKS = ["allow", "layer4_configs", "layer4_config"];
var ALLOW_LISTS = [
  {
    attributes: `*authorized_ip_ranges master_authorized_networks_config web_server_network_access_control public_access_cidrs
      load_balancer_source_ranges ip_range_filter *_bound_cidrs`
  },
  {
    attributes: "allowed_ips allowed_ip_ranges",
    types: "azurerm_search_service azurerm_kusto_cluster google_apikeys_key"
  },
  {
    attributes: "ip_restriction scm_ip_restriction ip_security_restriction",
    types: "azurerm_*",
    isRepeated: true
  }
];
var NEEDS_NO_ALLOW_LIST = [
  { attributes: "*default_action", values: "deny" },
  { attributes: "type", values: "ClusterIP NodePort" }
];

// src/model/tags.ts
var TAG_MAP = /^(?:tags(?:_all)?|(?:effective_|terraform_|resource_|user_)?labels)$/;
function isTagMap(key) {
  return key !== void 0 && TAG_MAP.test(key);
}

// src/judge/tables/resource-types.ts
var HOLDS_DATA = {
  // These cover providers that no other row names.
  "named for what it holds": `
    *_database *_database_cluster *_database_instance *_db_cluster *_db_instance *_keyspace *_kafka_cluster *_kafka_topic
    *_bucket *_volume *_disk *_file_system *_filesystem *_snapshot *_backup *_vault *_repository *_container_registry
    *_dns_zone *_kubernetes_cluster *_k8s_cluster`,
  database: `
    aws_rds_cluster aws_*_global_cluster aws_dynamodb_table aws_dynamodb_global_table aws_dynamodb_table_replica aws_docdb_cluster
    aws_docdbelastic_cluster aws_neptune_cluster aws_neptunegraph_graph aws_redshift_cluster aws_redshiftserverless_namespace
    aws_dsql_cluster aws_keyspaces_table aws_qldb_ledger aws_timestreamwrite_table aws_s3tables_table aws_s3tables_namespace
    aws_odb_*_vm_cluster aws_cloudfront_key_value_store
    azurerm_*sql_server azurerm_*sql_flexible_server azurerm_*sql_managed_instance azurerm_mariadb_server azurerm_mongo_cluster
    azurerm_cosmosdb_account azurerm_cosmosdb_*_container azurerm_cosmosdb_*_collection azurerm_cosmosdb_*table azurerm_cosmosdb_*_graph
    azurerm_cosmosdb_*_cluster azurerm_cosmosdb_cassandra_datacenter azurerm_kusto_cluster azurerm_synapse_workspace azurerm_synapse_sql_pool
    azurerm_confidential_ledger azurerm_healthcare_*service azurerm_app_configuration azurerm_oracle_*_vm_cluster azurerm_oracle_autonomous_database_clone_*
    google_spanner_instance google_bigtable_instance google_bigtable_table google_bigquery_dataset google_bigquery_table
    google_alloydb_cluster google_healthcare_dataset google_healthcare_*_store google_biglake_*table google_biglake_*catalog
    google_dataproc_metastore_service google_oracle_database_*_vm_cluster google_oracle_database_db_system google_looker_instance
    oci_*_db_system oci_nosql_table alicloud_polardb_cluster alicloud_mongodb_instance scaleway_rdb_instance linode_database_*sql
    digitalocean_database_db heroku_addon aiven_pg aiven_mysql aiven_clickhouse aiven_cassandra clickhouse_service cockroach_cluster
    mongodbatlas_cluster mongodbatlas_advanced_cluster mongodbatlas_flex_cluster mongodbatlas_serverless_instance mongodbatlas_online_archive
    neon_project neon_branch supabase_project planetscale_*branch postgresql_schema snowflake_schema snowflake_table
    databricks_metastore databricks_catalog databricks_schema databricks_table databricks_sql_table`,
  cache: `
    aws_elasticache_cluster aws_elasticache_*replication_group aws_elasticache_serverless_cache aws_memorydb_*cluster
    azurerm_redis_cache azurerm_redis_enterprise_cluster azurerm_managed_redis google_redis_instance google_redis_cluster
    google_memorystore_instance oci_redis_redis_cluster aiven_redis aiven_valkey rediscloud_*subscription cloudflare_workers_kv_namespace`,
  "search index": `
    aws_opensearch_domain aws_elasticsearch_domain aws_cloudsearch_domain aws_opensearchserverless_collection aws_kendra_index
    aws_s3vectors_index aws_bedrockagent_knowledge_base azurerm_search_service azurerm_elastic_cloud_elasticsearch
    google_vertex_ai_index google_vertex_ai_dataset google_vertex_ai_featurestore google_vertex_ai_feature_online_store
    google_discovery_engine_data_store google_vector_search_collection oci_opensearch_opensearch_cluster aiven_opensearch
    ec_deployment elasticstack_elasticsearch_index opensearch_index pinecone_index`,
  "files and images": `
    aws_codeartifact_domain aws_securitylake_data_lake azurerm_storage_account azurerm_storage_container azurerm_storage_table
    azurerm_storage_share azurerm_netapp_pool azurerm_elastic_san google_filestore_instance google_lustre_instance
    google_parallelstore_instance google_netapp_storage_pool openstack_objectstorage_container openstack_sharedfilesystem_share
    kubernetes_persistent_volume_claim kubernetes_stateful_set`,
  "logs and metrics": `
    aws_cloudtrail_event_data_store aws_cloudwatch_event_archive aws_prometheus_workspace azurerm_log_analytics_workspace
    azurerm_log_analytics_cluster azurerm_monitor_workspace google_logging_*_bucket_config grafana_cloud_stack`,
  queue: `
    aws_sqs_queue aws_kinesis_stream aws_kinesis_video_stream aws_msk_cluster aws_msk_serverless_cluster aws_msk_topic aws_mq_broker
    azurerm_servicebus_queue azurerm_servicebus_topic azurerm_servicebus_subscription azurerm_storage_queue azurerm_eventhub
    azurerm_iothub google_pubsub_topic google_pubsub_lite_topic google_pubsub_subscription google_cloud_tasks_queue
    oci_queue_queue oci_streaming_stream cloudflare_queue aiven_kafka kafka_topic rabbitmq_queue rabbitmq_vhost`,
  key: `
    aws_kms_key aws_kms_replica_key aws_kms_*external_key aws_kms_custom_key_store aws_paymentcryptography_key aws_secretsmanager_secret
    aws_acmpca_certificate_authority aws_cloudhsm_v2_cluster azurerm_key_vault_key azurerm_*_hardware_security_module
    azurerm_*_hardware_security_module_key google_kms_key_ring google_kms_crypto_key google_kms_crypto_key_version
    google_secret_manager_secret google_secret_manager_regional_secret google_privateca_ca_pool google_privateca_certificate_authority
    oci_kms_key vault_mount vault_namespace vault_database_secrets_mount vault_transit_secret_backend_key hcp_vault_cluster
    cloudflare_secrets_store databricks_secret_scope`,
  users: `
    aws_cognito_user_pool aws_directory_service_directory aws_workmail_organization azurerm_aadb2c_directory
    azurerm_active_directory_domain_service google_identity_platform_tenant google_active_directory_domain keycloak_realm auth0_connection`,
  domain: `
    aws_route53_zone aws_route53domains_domain google_dns_managed_zone google_clouddomains_registration cloudflare_zone
    digitalocean_domain linode_domain`,
  cluster: `
    aws_eks_cluster aws_ecs_cluster aws_emr_cluster azurerm_redhat_openshift_cluster azurerm_hdinsight_*_cluster google_container_cluster
    google_dataproc_cluster oci_containerengine_cluster linode_lke_cluster rancher2_cluster`,
  "everything inside it": `
    aws_organizations_account aws_organizations_organization azurerm_subscription azurerm_resource_group azurerm_servicebus_namespace
    azurerm_eventhub_namespace azurerm_databricks_workspace azurerm_machine_learning_workspace google_project google_apigee_organization
    google_secure_source_manager_instance kubernetes_namespace kubernetes_custom_resource_definition github_enterprise_organization
    gitlab_project gitlab_group azuredevops_project cloudflare_account mongodbatlas_project mongodbatlas_organization snowflake_account
    databricks_mws_workspaces confluent_environment heroku_app tfe_workspace tfe_organization`
};
var POINTS_AT_DATA = `
  *_backend_bucket *_attached_disk *_usage_export_bucket *_datasync_location_* *_linked_service_* *_data_factory_* *_share_dataset_*
  *_backup_policy_* *_backup_instance_* *_data_connector_* *_database_external_* *_database_management_* *_data_safe_* *_dbmulticloud_*
  github_*_repository aws_sagemaker_code_repository google_cloudbuildv2_repository argocd_repository
  azurerm_arc_kubernetes_cluster azurerm_*_source_control_* azurerm_api_management_*`;
var ROUTINELY_REPLACED = `
  null_resource terraform_data time_sleep time_static time_rotating local_file local_sensitive_file archive_file
  aws_ecs_task_definition aws_batch_job_definition aws_launch_configuration aws_lambda_layer_version aws_lambda_permission
  aws_api_gateway_deployment aws_apigatewayv2_deployment aws_appconfig_hosted_configuration_version aws_appconfig_deployment
  aws_secretsmanager_secret_version google_compute_instance_template google_compute_region_instance_template
  google_secret_manager_secret_version kubernetes_job`;
var ONLY_STORES_TEXT = `
  aws_ssm_parameter aws_s3_object aws_s3_bucket_object aws_dynamodb_table_item aws_appconfig_hosted_configuration_version
  azurerm_app_configuration_key azurerm_key_vault_secret azurerm_storage_blob google_storage_bucket_object google_firestore_document
  *_secret_version *_variable *_dashboard local_file local_sensitive_file github_repository_file consul_keys`;
var FREE_FORM = "annotations variables *_variables env_vars app_settings data triggers triggers_replace keepers";
var DECLARES_A_RESOURCE = "body template_body template_content desired_state manifest policy_data";

// src/judge/rules/objects.ts
function matching(scalars, pattern) {
  return scalars.filter(({ value }) => pattern.test(value));
}
var SideOfObject = class _SideOfObject {
  constructor(node, side, path, parent) {
    this.node = node;
    this.side = side;
    this.path = path;
    this.parent = parent;
  }
  node;
  side;
  path;
  parent;
  get keys() {
    return (this.node.children ?? []).flatMap((member) => this.holds(member) ? member.key ?? [] : []);
  }
  /** Plan text leaves out some of its members, as unchanged. */
  get hidesMembers() {
    return this.node.children?.at(-1)?.kind === "hidden";
  }
  /** Itself, and each object around it. */
  get lineage() {
    return [this, ...this.parent?.lineage ?? []];
  }
  has(key) {
    const member = memberOf(this.node, key);
    return member !== void 0 && this.holds(member);
  }
  /** The scalars under a key, whether it holds one or a list of them. */
  scalars(key) {
    const within2 = (node) => {
      if (!node || node.kind === "object" || node.kind === "json" || !existsOn(this.side, node)) return [];
      const printed = node.kind === "scalar" || this.side === "before" ? node[this.side] : void 0;
      return isEmpty(printed) ? (node.children ?? []).flatMap(within2) : [{ node, value: unquoted(printed ?? "") }];
    };
    return within2(memberOf(this.node, key));
  }
  values(key) {
    return this.scalars(key).map(({ value }) => value);
  }
  /** The objects right under a key, whether it holds one or a list of them. */
  objectsUnder(key) {
    const member = memberOf(this.node, key);
    return member ? this.objectsIn(member, this.pathOf(key)) : [];
  }
  /** Itself and every object below it, but for those under a member that `enters` refuses. */
  descendants(enters) {
    const found2 = [];
    const visit2 = (object) => {
      found2.push(object);
      for (const member of object.node.children ?? [])
        if (member.children && enters(member))
          object.objectsIn(member, object.pathOf(member.key ?? "")).forEach(visit2);
    };
    visit2(this);
    return found2;
  }
  pathOf(key) {
    return this.path ? `${this.path}.${snakeCase(key)}` : snakeCase(key);
  }
  holds(member) {
    return existsOn(this.side, member) && (member.children?.some((child) => existsOn(this.side, child)) ?? !isEmpty(member[this.side]));
  }
  /** What becomes unknown is left out on both sides: nothing in it is known to go. */
  objectsIn(node, path) {
    if (!node.children || node.kind === "text" || node.kind === "unknown" || !existsOn(this.side, node))
      return [];
    if (node.kind === "object") return [new _SideOfObject(node, this.side, path, this)];
    return node.children.flatMap((child) => child.children ? this.objectsIn(child, path) : []);
  }
};
function rootOf(diff, side) {
  return new SideOfObject(diff, side, "");
}
var isFreeForm = remembered((key) => isTagMap(key) || isAmong(FREE_FORM, key));
function hasSchema({ key = "" }) {
  return !isFreeForm(key);
}
function isSetting2(member) {
  return hasSchema(member) && (member.kind !== "json" || isAmong(DECLARES_A_RESOURCE, member.key ?? ""));
}

// src/judge/rules/rule.ts
var OPENING_RULE = "open-to-world";
var GRANT_RULE = "wildcard-grant";
var PROTECTION_RULE = "protection-off";
function hitOn({ nodes }, rule, severity, hazard) {
  return { rule, severity, hazard, node: nodes.at(-1) };
}
function uncheckedHit(rule, node, because = "unknown") {
  return { rule, severity: "low", hazard: { kind: "unchecked", because }, node };
}
function introduced(find) {
  const added = find("after");
  const old = added.length ? find("before").map(({ identity }) => identity) : [];
  return added.filter(({ identity }) => {
    const at = old.indexOf(identity);
    return at < 0 || !old.splice(at, 1);
  });
}

// src/judge/rules/traffic.ts
var PING = "icmp";
var EVERY_PROTOCOL = "all";
var LAST_PORT = 65535;
var SPELLINGS = new Map([
  ...["-1", "*", "any"].map((word) => [word, EVERY_PROTOCOL]),
  ...["1", "58", "icmpv6"].map((word) => [word, PING]),
  ["6", "tcp"],
  ["17", "udp"]
]);
function trafficOf(rule) {
  const blocks = PORT_BLOCKS.flatMap((key) => rule.objectsUnder(key));
  const parts = (blocks.length ? blocks : [rule]).map(partOf);
  const opensAll = parts.some(({ ports: ports2, spans }) => ports2.length === 0 && spans[0]?.protocol !== PING);
  const ports = new Map(parts.flatMap((part) => opensAll ? [] : part.ports).map((port) => [port.value, port]));
  return {
    ports: [...ports.values()],
    isRange: ports.size > 1 && parts.some(({ isRange }) => isRange),
    spans: parts.flatMap(({ spans }) => spans)
  };
}
function partOf(part) {
  const [word = ""] = [...part.values("protocol"), ...part.values("ip_protocol")].map(
    (protocolName) => protocolName.toLowerCase()
  );
  const protocol = SPELLINGS.get(word) ?? word;
  const ports = word === "-1" || word === EVERY_PROTOCOL || protocol === PING ? [] : PORTS.flatMap((key) => part.scalars(key));
  const isRange = ports.length > 1 && (part.has("to_port") || part.has("port_range_max"));
  const values = ports.map(({ value }) => value);
  const spans = (isRange ? [values.join("-")] : values.length ? values : ["*"]).map((text2) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text2) ?? [];
    return { protocol, from: Number(from ?? 0), to: Number(to ?? LAST_PORT) };
  });
  return { ports, isRange, spans };
}
function isWithin({ protocol, from, to }, other) {
  return [protocol, EVERY_PROTOCOL].includes(other.protocol) && from >= other.from && to <= other.to;
}
function letsNothingIn(rule) {
  return rule.has("deny") || says(rule, LETS_NOTHING_IN);
}
function says(object, rows) {
  return object.keys.some(
    (key) => rows.some(
      ({ attributes: attributes3, values }) => isAmong(attributes3, key) && object.values(key).some((value) => isAmong(values, value))
    )
  );
}

// src/judge/rules/allow-list-removed.ts
var allowListRemoved = ({ change, type, lines }) => {
  if (change.action === "delete" || lines.every(({ after }) => after !== void 0)) return [];
  const rows = ALLOW_LISTS.filter(({ types = "*" }) => isAmong(types, type));
  return rootOf(change.diff, "before").descendants((member) => isChanged(member) && isSetting2(member)).flatMap(
    (owner) => (owner.node.children ?? []).flatMap((list2) => {
      const row = isEmptied(list2) && rows.find(({ attributes: attributes3 }) => isAmong(attributes3, snakeCase(list2.key ?? "")));
      if (!row || isClosedOtherwise(owner) || keptNobodyOut(list2, lines)) return [];
      if (row.isRepeated && owner.hidesMembers) return [uncheckedHit(OPENING_RULE, list2, "hidden-entries")];
      return [{ rule: OPENING_RULE, severity: "high", hazard: { kind: "allow-list-removed" }, node: list2 }];
    })
  );
};
function isEmptied(list2) {
  const stays = (node) => existsOn("after", node) && (node.kind === "list" ? (node.children ?? []).some(stays) : node.kind !== "scalar" || !isEmpty(node.after));
  return isChanged(list2) && !stays(list2) && entriesOf(list2).length > 0;
}
function entriesOf({ before, children }) {
  return children?.flatMap(entriesOf) ?? (before === void 0 || isEmpty(before) ? [] : [before]);
}
function isClosedOtherwise(owner) {
  return owner.lineage.map(({ node }) => rootOf(node, "after")).some((object) => letsNothingIn(object) || says(object, NEEDS_NO_ALLOW_LIST));
}
function keptNobodyOut(list2, lines) {
  const added = new Set(lines.map(({ after }) => after));
  const entries = entriesOf(list2);
  return entries.some((entry) => isEveryAddress(entry)) || entries.every((entry) => added.has(entry));
}

// src/judge/rules/configured.ts
var BUILT_IN = [
  ...["destroy", "replace", "forget", "open-to-world", "wildcard-grant", "protection-off", "tag-removed"],
  ...["mixed-account", "renamed-unit", "deleted-without-plan", "guard-removed"]
];
function amendmentOf(rule, index) {
  const selector = compileSelector(rule);
  const { severity, message } = rule;
  const name = rule.name ?? `rules[${index}]`;
  return (hits, { unit, change, lines }) => {
    if (!selector.resource({ unit, address: change.address, action: change.action })) return hits;
    const isAbout = (line) => selector.attribute(attributeName(line)) && (rule.removed ? line.after === void 0 : rule.value === void 0 || line.after !== void 0);
    if (BUILT_IN.includes(name)) {
      const isMeant = ({ rule: hitRule, node, hazard }) => hitRule === name && hazard.kind !== "unchecked" && (!selector.isAboutLines || (node ? linesAt(spotOf(unit, change, node)) : lines).some(
        (found2) => selector.attribute(attributeName(found2)) && selector.value(valueOf(found2) ?? "")
      ));
      return hits.map((hit) => isMeant(hit) ? { ...hit, severity } : hit);
    }
    if (!selector.isAboutLines) {
      if (rule.action === void 0 && (change.action === "read" || change.action === "no-op")) return hits;
      return [...hits, { rule: name, severity, hazard: { kind: "own-rule", message } }];
    }
    if (change.action === "delete" && rule.action === void 0) return hits;
    const added = lines.flatMap((line) => {
      const mayHoldIt = line.after === UNKNOWN && (line.before !== void 0 || !rule.removed) && [rule.attribute ?? []].flat().some((glob) => glob.startsWith(`${line.path}.`));
      if (mayHoldIt || isAbout(line) && line.after === UNKNOWN && rule.value !== void 0 && rule.attribute !== void 0)
        return [uncheckedHit(name, line.nodes.at(-1))];
      if (!isAbout(line) || !selector.value((rule.removed ? line.before : line.after) ?? "")) return [];
      return [
        hitOn(line, name, severity, {
          kind: "own-rule",
          message,
          showsValue: rule.value !== void 0 && !rule.removed
        })
      ];
    });
    return [...hits, ...added];
  };
}

// src/judge/rules/lifecycle.ts
var severityOf = remembered((type) => {
  if (Object.values(HOLDS_DATA).some((types) => isAmong(types, type)) && !isAmong(POINTS_AT_DATA, type))
    return "high";
  return isAmong(ROUTINELY_REPLACED, type) ? "low" : "medium";
});
var lifecycle = ({ change, type }) => {
  const { action, forgetsOld } = change;
  if (action === "forget" || forgetsOld)
    return [{ rule: "forget", severity: "medium", hazard: { kind: "forget" } }];
  if (!isDestructive(action)) return [];
  const root = rootOf(change.diff, "before");
  const [kind] = type.endsWith("_manifest") ? (root.objectsUnder("manifest")[0] ?? root).values("kind") : [];
  const severity = severityOf(kind ? `kubernetes_${snakeCase(kind)}` : type);
  return [{ rule: action === "delete" ? "destroy" : "replace", severity, hazard: { kind: "loss" } }];
};

// src/judge/rules/open-range.ts
var WEB_PORTS = [80, 443];
var EPHEMERAL = { from: 1024, to: 60999 };
var isInside = (blocks, path) => path.split(".").some((key) => isAmong(blocks, key));
var routesTraffic = remembered((type) => isAmong(ROUTES_TRAFFIC, type));
var openRange = (target) => {
  const { unit, change, type } = target;
  if (change.action === "delete" || routesTraffic(type)) return [];
  const openings = openingsOf(change.diff, "after", type);
  const old = openings.length ? openingsOf(change.diff, "before", type) : [];
  const opened = openings.flatMap((opening) => {
    const { node, ports, isRange, isDirectionHidden } = opening;
    const spans = newSpansOf(opening, old);
    if (spans.length === 0) return [];
    const hazard = {
      kind: "open-range",
      ports: ports.map((port) => spotOf(unit, change, port.node)),
      isRange,
      isPing: opening.spans.every(({ protocol }) => protocol === PING),
      isDirectionHidden
    };
    const severity = severityOf2(spans, target);
    return [
      {
        rule: OPENING_RULE,
        severity: severity === "high" && isDirectionHidden ? "medium" : severity,
        hazard,
        node
      }
    ];
  });
  return [...opened, ...unknownSources(target), ...hiddenSource(target)];
};
function newSpansOf({ rule, source, spans }, old) {
  const open = old.filter(
    (opening) => opening.source === source && (opening.rule === rule || opening.rule.action === "delete")
  ).flatMap((opening) => opening.spans);
  return spans.filter((span) => !open.some((other) => isWithin(span, other)));
}
function severityOf2(spans, { type, change }) {
  const isForReplies = type.includes("network_acl") && spans.every(({ from, to }) => from >= EPHEMERAL.from && to >= EPHEMERAL.to);
  if (isForReplies || type === "aws_default_network_acl" && change.action === "create") return "low";
  const isUsual = ({ protocol, from, to }) => protocol === PING || from === to && WEB_PORTS.includes(from);
  return spans.every(isUsual) ? "medium" : "high";
}
function openingsOf(diff, side, type) {
  return rootOf(diff, side).descendants(isSetting2).flatMap((rule) => {
    const sources = worldwideSources(rule);
    if (sources.length === 0 || isInside(NOT_INBOUND, rule.path) || rule.lineage.some(letsNothingIn))
      return [];
    const traffic = trafficOf(rule);
    const isDirectionHidden = rule.path === "" && isAmong(EITHER_DIRECTION, type) && !["type", "direction", "egress"].some((key) => rule.has(key));
    return sources.map(({ node, value, key }) => ({
      rule: rule.node,
      source: `${rule.pathOf(key)} ${value}`,
      node,
      ...traffic,
      isDirectionHidden
    }));
  });
}
function worldwideSources(rule) {
  return (rule.node.children ?? []).flatMap(({ key = "" }) => {
    if (!maySayWhoConnects(key) && !isInboundBlock(rule.path)) return [];
    const isWorld = ({ value }) => isEveryAddress(value) || /^source_?address_?prefix/i.test(key) && /^(?:\*|internet|any)$/i.test(value) || key === "end_ip_address" && value === "255.255.255.255";
    const found2 = rule.scalars(key).filter(isWorld);
    return found2.length && isAmong(NOT_INBOUND, snakeCase(key)) ? [] : found2.map((scalar) => ({ ...scalar, key }));
  });
}
var maySayWhoConnects = remembered((key) => isAmong(SOURCES, snakeCase(key)));
var isInboundBlock = remembered((path) => isInside(INBOUND_BLOCKS, path));
function unknownSources({ change, type, lines }) {
  const isUnknownSource = ({ path, after }) => after === UNKNOWN && (/(?:cidr|source_ranges|source_address)[^.]*$/.test(path) && (isAmong(FIREWALLS, type) || isInside(`${FIREWALLS} source_ranges`, path)) || path === "ingress" && change.action === "update") && !isInside(NOT_INBOUND, path);
  const unknown = lines.filter(isUnknownSource);
  if (unknown.length === 0 || letsNothingIn(rootOf(change.diff, "after"))) return [];
  return unknown.map(({ nodes }) => uncheckedHit(OPENING_RULE, nodes.at(-1)));
}
function hiddenSource({ change, type, lines }) {
  if (!isAmong(FIREWALLS, type)) return [];
  const rule = rootOf(change.diff, "after");
  const wasClosed = letsNothingIn(rootOf(change.diff, "before"));
  const line = lines.find(
    ({ path }) => wasClosed ? LETS_NOTHING_IN.some(({ attributes: attributes3 }) => isAmong(attributes3, path)) : PORTS.includes(path)
  );
  const showsSource = rule.keys.some((key) => maySayWhoConnects(key) || /group|prefix|self|match/.test(key));
  if (!line || showsSource || letsNothingIn(rule)) return [];
  return [
    {
      ...uncheckedHit(OPENING_RULE, line.nodes.at(-1), "hidden-source"),
      severity: wasClosed ? "medium" : "low"
    }
  ];
}

// src/judge/tables/permissions.ts
var MOSTLY_DENIES = "aws_organizations_policy";
var ONLY_RESTRICTS = `${MOSTLY_DENIES} *boundary* *vpc_endpoint*`;
var EVERY_ACTION = /^\*(?::\*)?$/;
var ONE_SERVICE = /^[\w.-]+[:/]\*$/;
var EVERY_RIGHT = [
  ...["*:policy/AdministratorAccess", "*:policy/IAMFullAccess", "*/AmazonEKSClusterAdminPolicy"],
  ...[
    "roles/owner",
    "roles/editor",
    "roles/resourcemanager.organizationAdmin",
    "roles/resourcemanager.*IamAdmin"
  ],
  ...["Owner", "User Access Administrator", "*/roleDefinitions/8e3af657-a8ff-443c-a75c-2fe8c4bcb635"],
  ...["cluster-admin", "ACCOUNTADMIN"]
];
var EVERYONE = `
  allUsers allAuthenticatedUsers *:allUsers *:allAuthenticatedUsers system:anonymous system:unauthenticated
  system:authenticated */groups/global/AllUsers */groups/global/AuthenticatedUsers`;
var SHARED_ISSUERS = `
  */token.actions.githubusercontent.com */gitlab.com */app.terraform.io */agent.buildkite.com`;
var NAMES_THE_CALLER = `
  aws:Source* aws:Principal* aws:VpcSourceIp aws:Vpce* aws:userid aws:username *:CallerAccount
  s3:DataAccessPoint* sns:Endpoint elasticfilesystem:AccessedViaMountTarget *:sub *:job_workflow_ref
  *:repository* *:namespace_* *:project_* *:organization_*`;
var USUAL_ON_EVERYTHING = `
  *:Describe* *:List* *:Get* *:BatchGet* *:BatchCheck* *:Search* *:Lookup* *:View* cloudwatch:PutMetricData
  xray:Put* aps:RemoteWrite logs:CreateLog* logs:PutLogEvents logs:*LogDelivery logs:*Query
  logs:FilterLogEvents ssmmessages:* ec2messages:* ssm:UpdateInstanceInformation ec2:*NetworkInterface
  ec2:*PrivateIpAddresses ses:Send*`;
var READS_DATA = `
  s3:GetObject* s3:Get*Object* dynamodb:*GetItem secretsmanager:*GetSecretValue ssm:GetParameter*`;

// src/judge/rules/statements.ts
function statementsOf(diff, side) {
  return rootOf(diff, side).descendants((member) => isChanged(member) && hasSchema(member)).flatMap((policy) => policy.objectsUnder("Statement")).map(statementOf);
}
function statementOf(object) {
  const [effect] = object.values("Effect");
  return {
    object,
    effect: effect === void 0 ? "hidden" : /deny/i.test(effect) ? "deny" : "allow",
    actions: object.scalars("Action"),
    resources: object.scalars("Resource"),
    principals: [
      ...object.scalars("Principal"),
      ...object.objectsUnder("Principal").flatMap((kinds2) => kinds2.keys.flatMap((kind) => kinds2.scalars(kind)))
    ],
    conditions: object.objectsUnder("Condition").flatMap(
      (operators) => operators.keys.flatMap(
        (operator) => operators.objectsUnder(operator).flatMap(
          (tests) => tests.keys.map((key) => ({
            node: memberOf(tests.node, key),
            operator,
            key: key.toLowerCase(),
            values: tests.scalars(key)
          }))
        )
      )
    )
  };
}
function predecessorOf(statement, old) {
  const subjectOf2 = ({ principals, actions, resources }) => [principals, actions, resources].map((list2) => list2.map(({ value }) => value).sort()).join("\n");
  const isAllNew = (current, former) => current.length > 0 && former.length > 0 && !current.some(({ value }) => former.some((other) => other.value === value));
  const same2 = old.find(({ object }) => object.node === statement.object.node);
  const isAnother = !same2 || isAllNew(statement.principals, same2.principals) || isAllNew(statement.actions, same2.actions) && isAllNew(statement.resources, same2.resources);
  if (!isAnother) return same2;
  return old.find((earlier) => isChanged(earlier.object.node) && subjectOf2(earlier) === subjectOf2(statement));
}
function uncovered(entries, named2) {
  const globs = new Set(named2.map(({ value }) => value.toLowerCase()));
  const rest = entries.filter(({ value }) => !globs.has(value.toLowerCase()));
  const wildcards = rest.length ? [...globs].filter((glob) => /[*?]/.test(glob)).map(textGlob) : [];
  return rest.filter(({ value }) => !wildcards.some((matches) => matches(value.toLowerCase())));
}
function covers(named2, entries) {
  return uncovered(entries, named2).length === 0;
}
function namesTheCaller({ operator, key, values }) {
  return isAmong(NAMES_THE_CALLER, key) && !/Not|Null/.test(operator) && !values.some(({ value }) => /^(?:repo:)?\*(?:[/:]\*)*$|\/0$/.test(value));
}

// src/judge/rules/policy-loosened.ts
var policyLoosened = ({ change, type }) => {
  if (change.action === "create" || change.action === "delete") return [];
  const old = statementsOf(change.diff, "before");
  const now = old.length ? statementsOf(change.diff, "after") : [];
  const successors = new Map(now.map((statement) => [predecessorOf(statement, old), statement]));
  return old.flatMap((was) => {
    if (!isChanged(was.object.node)) return [];
    const successor = successors.get(was);
    const others2 = now.filter((statement) => statement !== successor);
    if (others2.some((statement) => takesThePlaceOf(was, statement))) return [];
    if (was.effect === "deny") return denialLifted(was, successor, now);
    return successor ? [...conditionsDropped(was, successor), ...mayLeaveADenial(was, others2, type)] : [];
  });
};
function loosened(of, node, severity, isEffectHidden = false) {
  return { rule: GRANT_RULE, severity, hazard: { kind: "loosened", of, isEffectHidden }, node };
}
function takesThePlaceOf(was, other) {
  const keysOf = ({ conditions }) => conditions.map(({ key }) => key);
  const [fewer, more] = was.effect === "deny" ? [other, was] : [was, other];
  return (was.effect === "deny" ? other.effect === "deny" : other.effect !== "deny") && (was.effect === "deny" || isChanged(other.object.node) && was.conditions.length > 0) && (was.actions.length > 0 || isChanged(other.object.node)) && ["actions", "resources", "principals"].every((list2) => covers(other[list2], was[list2])) && keysOf(fewer).every((key) => keysOf(more).includes(key));
}
function denialLifted(was, successor, now) {
  const member = (key) => memberOf(was.object.node, key);
  if (successor?.effect === "allow") return [loosened("effect", member("Effect"), "medium")];
  const heirs = now.filter(
    (statement) => statement === successor || takesThePlaceOf({ ...was, actions: [] }, statement)
  );
  const stillDenied = heirs.flatMap(({ actions }) => actions);
  if (heirs.length === 0 || !covers(stillDenied, was.actions))
    return [loosened("denied-action", member("Action") ?? member("NotAction") ?? was.object.node, "medium")];
  const exception = successor && exceptionGained(was, successor);
  return exception ? [loosened("exception", memberOf(successor.object.node, exception), "medium")] : [];
}
function exceptionGained(was, now) {
  const exemptions = ({ conditions }) => conditions.flatMap(({ operator, values }) => operator.includes("Not") ? values : values.slice(0, 1)).length;
  if (exemptions(now) > exemptions(was)) return "Condition";
  const wasOnEverything = was.resources.some(({ value }) => value === "*");
  if (!covers(now.resources, was.resources) && (wasOnEverything || now.resources.length < was.resources.length))
    return "Resource";
  return ["NotAction", "NotResource"].find(
    (key) => now.object.values(key).length > was.object.values(key).length
  );
}
function mayLeaveADenial({ effect, actions, object }, others2, type) {
  const lost = effect === "hidden" ? actions.filter(({ node }) => node.action === "delete") : [];
  if (lost.length === 0) return [];
  const list2 = memberOf(object.node, "Action");
  const staysOtherwise = object.node.children?.every((member) => member === list2 || !isChanged(member));
  const gained = others2.filter((statement) => statement.effect !== "deny").flatMap((statement) => statement.actions.filter(({ node }) => node.action === "create"));
  return staysOtherwise && uncovered(lost, gained).length < lost.length ? [loosened("denied-action", list2, "medium", true)] : [
    {
      ...uncheckedHit(GRANT_RULE, list2, "hidden-statement"),
      severity: isAmong(MOSTLY_DENIES, type) ? "medium" : "low"
    }
  ];
}
function conditionsDropped(was, now) {
  if (now.effect === "deny") return [];
  const isTrust = now.object.path.includes("assume_role") || now.actions.some(({ value }) => /^sts:Assume/i.test(value));
  const mayHavePrincipal = now.principals.length > 0 || now.object.hidesMembers;
  const isSwapped = now.conditions.some(({ key }) => was.conditions.every((condition) => condition.key !== key));
  return was.conditions.flatMap((condition) => {
    const next = now.conditions.find(({ key }) => key === condition.key);
    const isStillNamed = next !== void 0 && namesTheCaller(next);
    if (next && (!namesTheCaller(condition) || isStillNamed && !hasWiderWildcard(next, condition)))
      return [];
    const letsOthersIn = !isStillNamed && !isSwapped && (isTrust || mayHavePrincipal && namesTheCaller(condition));
    const of = next ? "wider-condition" : "condition";
    return [loosened(of, (next ?? condition).node, letsOthersIn ? "high" : "medium", now.effect === "hidden")];
  });
}
function hasWiderWildcard(now, was) {
  return uncovered(was.values, uncovered(now.values, was.values)).length < was.values.length;
}

// src/judge/rules/policy-widened.ts
var policyWidened = (target) => {
  const { change, type } = target;
  if (change.action === "delete" || isAmong(ONLY_RESTRICTS, type)) return [];
  const allowing = (side) => statementsOf(change.diff, side).filter(({ effect }) => effect !== "deny");
  const after = allowing("after");
  const statements = { after, before: after.length ? allowing("before") : [] };
  const granted = introduced((side) => statements[side].flatMap(wildcardsOf));
  const hits = statements.after.flatMap((statement) => {
    const ofStatement = granted.filter((grant) => grant.statement === statement);
    const isTold = ofStatement.some(({ severity }) => severity !== "low");
    const joined2 = isTold ? [] : widelyAllowed(statement, statements.before);
    const rest = joined2.some(({ severity }) => severity !== "low") ? ofStatement.filter(({ of }) => of !== "every-resource") : ofStatement;
    return [...rest.map(({ node, severity, of }) => grantHit(statement, node, severity, of)), ...joined2];
  });
  return [...hits, ...unknownPolicies(target)];
};
function grantHit({ effect }, node, severity, of) {
  return {
    rule: GRANT_RULE,
    severity,
    hazard: { kind: "grant", of, isEffectHidden: effect === "hidden" },
    node
  };
}
function wildcardsOf(statement) {
  const { object, actions, resources, principals } = statement;
  if (isKeysOwnAccount(statement)) return [];
  const found2 = (scalars, of, severity) => scalars.map(({ node, value }) => ({
    identity: `${object.path} ${of} ${value} ${severity}`,
    statement,
    node,
    severity,
    of
  }));
  const allBut = (key) => object.has(key) ? [{ node: memberOf(object.node, key), value: key }] : [];
  const everyResource = matching(resources, /^\*$/);
  const wasNarrower = memberOf(object.node, "Resource")?.action === "update";
  const anyone = [...principals.filter(isAnyone), ...allBut("NotPrincipal")];
  return [
    ...found2(matching(actions, EVERY_ACTION), "every-action", "high"),
    ...found2(allBut("NotAction"), "every-other-action", everyResource.length ? "high" : "medium"),
    ...found2(matching(actions, ONE_SERVICE), "one-service", "medium"),
    ...found2(everyResource, "every-resource", "low").map(
      (grant) => wasNarrower ? { ...grant, severity: "medium" } : grant
    ),
    ...isPublic(statement) ? found2(anyone, "anyone", "high") : found2(matching(principals, /^\*$/), "anyone", "low")
  ];
}
function isKeysOwnAccount({ actions, principals }) {
  return actions.map(({ value }) => value).join() === "kms:*" && principals.length > 0 && principals.every(({ value }) => value.endsWith(":root"));
}
function isAnyone({ value }) {
  return value === "*" || isAmong(SHARED_ISSUERS, value);
}
function isPublic({ object, principals, conditions }) {
  return (principals.some(isAnyone) || object.has("NotPrincipal")) && !conditions.some(namesTheCaller);
}
function widelyAllowed(statement, old) {
  const { object, actions, resources, principals, conditions } = statement;
  const gained = (list2, isAsWide) => {
    const had = old.filter(isAsWide).flatMap((earlier) => earlier[list2]);
    return uncovered(statement[list2], had);
  };
  const [actionList, resourceList] = [memberOf(object.node, "Action"), memberOf(object.node, "Resource")];
  if (isPublic(statement)) {
    if (gained("actions", isPublic).length) return [grantHit(statement, actionList, "high", "to-anyone")];
    return gained("resources", isPublic).length ? [grantHit(statement, resourceList, "high", "to-anyone")] : [];
  }
  const was = predecessorOf(statement, old);
  const leftOut3 = was?.object.scalars("NotAction") ?? [];
  if (statement.effect === "allow" && object.has("NotAction") && uncovered(leftOut3, object.scalars("NotAction")).length)
    return [grantHit(statement, memberOf(object.node, "NotAction"), "medium", "left-out-before")];
  const isUnusual = ({ value }) => isAmong(READS_DATA, value) || !isAmong(USUAL_ON_EVERYTHING, value);
  if (object.hidesMembers && resources.length === 0) {
    return uncovered(actions, was?.actions ?? []).some(isUnusual) ? [uncheckedHit(GRANT_RULE, actionList, "hidden-statement")] : [];
  }
  const isOnEverything = (earlier) => earlier.resources.some(({ value }) => value === "*");
  const isWide2 = isOnEverything(statement) && principals.length === 0 && conditions.length === 0;
  return isWide2 && gained("actions", isOnEverything).some(isUnusual) ? [grantHit(statement, actionList, "medium", "on-every-resource")] : [];
}
function unknownPolicies({ change, type, lines }) {
  if (change.action !== "update" && !type.endsWith("policy")) return [];
  return lines.filter(
    ({ path, after }) => after === UNKNOWN && /^(?:assume_role_)?policy(?:_data|_document)?$/.test(path)
  ).map(({ nodes }) => uncheckedHit(GRANT_RULE, nodes.at(-1)));
}

// src/judge/rules/pull-request.ts
function pullRequestRisks({ changes, ofUnit }, units2) {
  const risks = [];
  const unitsOf3 = groupBy(units2, (unit) => ofUnit.get(unit.name));
  const rest = changes.filter(({ cause }) => !cause.startsWith("account-")).map(({ path }) => path);
  const renamed = new Set(changes.map(({ renamedFrom }) => renamedFrom));
  for (const change of changes) {
    const affected = unitsOf3.get(change) ?? [];
    const add = (severity, hazard, address = change.path) => {
      for (const unit of affected.length ? affected.map(({ name }) => name) : [change.path])
        risks.push({ rule: hazard.kind, severity, hazard, spot: { unit, address, action: "absent" } });
    };
    const actions = affected.flatMap((unit) => unit.plan.changes.map(({ action }) => action)).filter((action) => action !== "read");
    if (change.cause === "account-added" && rest.length)
      add("high", { kind: "mixed-account", path: change.path, others: rest });
    if (change.renamedFrom && actions.length && actions.every((action) => action === "create"))
      add("high", { kind: "renamed-unit", path: change.renamedFrom });
    if (change.cause === "unit-deleted" && !renamed.has(change.path) && !actions.includes("delete") && !affected.some((unit) => unit.plan.status === "no-changes" && !unit.plan.stateSize))
      add("medium", { kind: "deleted-without-plan" });
    for (const guard of loosenedGuards(change)) add("medium", guard, guard.path);
  }
  return risks;
}
function loosenedGuards({ cause, files }) {
  if (cause === "unit-deleted" || cause === "unit-added") return [];
  return files.flatMap(({ filename, patch = "", status }) => {
    if (!/\.(?:tf|tofu|hcl)$/.test(filename) || status === "added") return [];
    const count = (sign, pattern) => patch.split("\n").filter((line) => line.startsWith(sign) && pattern.test(line.slice(1).replace(/(?:#|\/\/).*/, ""))).length;
    const [protects, ignores] = [/\bprevent_destroy\s*=\s*true/, /\bignore_changes\s*=/];
    const entriesOf2 = (sign) => count(sign, ignores) + patch.split("\n").filter((line) => line.startsWith(sign) && ignores.test(line)).join().split(",").length;
    const guards = [];
    if (count("-", protects) > count("+", protects))
      guards.push({ kind: "guard-removed", path: filename, guard: "prevent_destroy" });
    if (count("+", ignores) > 0 && entriesOf2("+") > entriesOf2("-"))
      guards.push({ kind: "guard-removed", path: filename, guard: "ignore_changes" });
    return guards;
  });
}

// src/judge/rules/role-granted.ts
var ACTIONS2 = ["actions", "data_actions", "verbs"];
var ROLES = [
  ...["role", "role_name", "role_definition_name", "role_definition_id"],
  ...["policy_arn", "policy_arns", "managed_policy_arn", "managed_policy_arns"]
];
var MEMBERS = [
  ...["member", "members", "entity", "role_entity", "special_group", "iam_member", "uri"],
  ...["users", "roles", "groups", "principal_id"]
];
var ANY_KEY = /* @__PURE__ */ new Set([
  ...ACTIONS2,
  ...ROLES,
  ...MEMBERS,
  "principal",
  "role_ref",
  "roleRef",
  "subject",
  "subjects"
]);
var CALLERS = ["source_arn", "source_account", "principal_org_id", "organization_id"];
var hasEveryRight = anyOf(EVERY_RIGHT, textGlob);
var roleGranted = ({ change }) => {
  if (change.action === "delete") return [];
  const granted = introduced((side) => grantsOf(change.diff, side));
  const hasNewRole = granted.some(({ of }) => of === "every-right");
  return granted.filter(({ of }) => of !== "new-administrator" || !hasNewRole).map(({ node, severity, of }) => ({
    rule: GRANT_RULE,
    severity,
    hazard: { kind: "grant", of, isEffectHidden: false },
    node
  }));
};
function grantsOf(diff, side) {
  return rootOf(diff, side).descendants((member) => isChanged(member) && isSetting2(member)).filter(({ node }) => node.children?.some(({ key = "" }) => ANY_KEY.has(key))).filter((binding) => !binding.lineage.some((ancestor) => /deny/i.test(ancestor.values("effect").join()))).flatMap(grantsIn);
}
function grantsIn(binding) {
  const under = (keys) => keys.flatMap((key) => binding.scalars(key));
  const namesUnder = (keys) => keys.flatMap((key) => binding.objectsUnder(key)).flatMap((member) => member.scalars("name"));
  const found2 = (scalars, of, severity) => scalars.map((scalar) => ({
    ...scalar,
    identity: `${binding.path} ${of} ${scalar.value} ${severity}`,
    severity,
    of
  }));
  const members = [...under(MEMBERS), ...namesUnder(["subject", "subjects"])];
  const roles = [...under(ROLES), ...namesUnder(["role_ref", "roleRef"])].filter(
    ({ value }) => hasEveryRight(value)
  );
  const isForAdministrators = roles.length > 0 || binding.values("id").some((id) => hasEveryRight(id.replace(/^.*?(?=roles\/)/, "")));
  const isForPublicUrl = binding.values("function_url_auth_type").includes("NONE");
  const isNamed = CALLERS.some((key) => binding.has(key));
  return [
    ...found2(matching(under(ACTIONS2), EVERY_ACTION), "every-action", "high"),
    ...found2(matching(under(ACTIONS2), ONE_SERVICE), "one-service", "medium"),
    ...found2(
      matching(under(["principal"]), /^\*$/),
      "anyone",
      isNamed ? "low" : isForPublicUrl ? "medium" : "high"
    ),
    ...found2(
      members.filter(({ value }) => isAmong(EVERYONE, value)),
      "anyone",
      "high"
    ),
    ...found2(roles, "every-right", "medium"),
    ...found2(isForAdministrators ? members : [], "new-administrator", "medium")
  ];
}

// src/judge/tables/switches.ts
var OFF = `
  false 0 0s none off disable disabled *_disabled suspended inactive unprotected unencrypted inherited unblocked plaintext
  unlocked evaluate never`;
var DELETION = [
  {
    attributes: `*deletion_protection *deletion_protection_enabled delete_protection delete_protection_state termination_protection*
      purge_protection_enabled enable_drop_protection disable_api_termination`,
    turned: "off",
    means: "deletion",
    severity: "high"
  },
  {
    attributes: "deletion_policy",
    turned: { from: "prevent", to: "delete" },
    means: "deletion",
    severity: "high"
  },
  {
    attributes: "deletion_policy",
    turned: { from: "abandon", to: "delete" },
    means: "deletion",
    severity: "medium"
  },
  { attributes: "archive_on_destroy", turned: "off", means: "deletion", severity: "medium" },
  {
    attributes: "force_destroy force_delete delete_contents_on_destroy",
    types: "*_bucket *repository *_vault *_dataset *_database *_zone *store *_cluster google_*_instance",
    turned: "on",
    means: "emptiness-check",
    severity: "medium"
  }
];
var RECOVERY = [
  // A log group's 0 is for ever.
  {
    attributes: "retention_in_days",
    types: "*_log_group",
    turned: { to: "1" },
    means: "history",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "state",
    types: "aws_dlm_lifecycle_policy",
    turned: "off",
    means: "backups",
    severity: "high"
  },
  {
    attributes: "*retention_in_days *retention_days backup_retention_period snapshot_retention_limit data_retention_time_in_days",
    turned: "down-to-one",
    means: "history",
    severity: "medium"
  },
  {
    attributes: `backup_retention_period* backup_retention_days backup_retention_enabled automatic_backup_retention_days
      snapshot_retention_limit automated_snapshot_retention_period backups backups_enabled backup_enabled auto_backup_enabled
      scheduled_backup_enabled rdb_backup_enabled aof_backup_enabled cloud_backup backup.enabled backup_configuration.enabled
      automated_backup_policy.enabled scheduled_backup.enabled backup_policy.status`,
    turned: "off",
    means: "backups",
    severity: "high"
  },
  {
    attributes: `point_in_time_recovery point_in_time_recovery_* point_in_time_recovery.enabled point_in_time_recovery.status pit_enabled
      backup_configuration.binary_log_enabled continuous_backup_config.enabled enable_continuous_backup restore_policy.days
      data_retention_time_in_days`,
    turned: "off",
    means: "point-in-time-recovery",
    severity: "high"
  },
  {
    attributes: "geo_redundant_backup_enabled geo_backup_enabled geo_backup_policy_enabled retain_backups_on_delete",
    turned: "off",
    means: "spare-backups",
    severity: "medium"
  },
  {
    attributes: "delete_automated_backups",
    turned: "on",
    means: "spare-backups",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "skip_final_snapshot skip_final_backup",
    turned: "on",
    needsOldValue: true,
    means: "final-snapshot",
    severity: "medium"
  },
  { attributes: "final_backup_config.enabled", turned: "off", means: "final-snapshot", severity: "medium" },
  {
    attributes: "versioning versioning_enabled versioning.enabled versioning_configuration.status",
    turned: "off",
    means: "versioning",
    severity: "medium"
  },
  {
    attributes: `soft_delete soft_delete_enabled soft_delete_policy.retention_duration_seconds *delete_retention_policy.days
      recovery_window_in_days`,
    turned: "off",
    means: "soft-delete",
    severity: "medium"
  },
  {
    attributes: "object_lock_enabled retention_policy.retention_period immutability immutability_policy.period_since_creation_in_days",
    turned: "off",
    means: "retention-lock",
    severity: "medium"
  }
];
var ENCRYPTION = [
  {
    attributes: "encryption_disabled disable_vpn_encryption",
    turned: "on",
    means: "encryption",
    severity: "high"
  },
  {
    attributes: `encrypted *_encrypted encryption encryption_enabled encryption_type encryption_at_rest
      *transit_encryption *transit_encryption_enabled server_side_encryption require_encryption *rest_encryption_enabled *volume_encryption_enabled
      disk_encryption_enabled host_encryption_enabled transparent_data_encryption_enabled infrastructure_encryption_enabled
      encryption_at_*_enabled encryption_in_transit_enabled *encryption.enabled encrypt_at_rest.enabled *sse_enabled`,
    turned: "off",
    means: "encryption",
    severity: "high"
  },
  {
    attributes: "enabled",
    types: "*_encryption_by_default",
    turned: "off",
    means: "encryption",
    severity: "high"
  },
  {
    attributes: "database_encryption.state",
    turned: { to: "decrypted" },
    means: "encryption",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "kms_key_id kms_key_arn kms_master_key_id",
    turned: "off",
    means: "own-key",
    severity: "medium"
  },
  {
    attributes: "is_enabled enabled state",
    types: "*_kms_*key *_key_version",
    turned: "off",
    means: "key",
    severity: "high"
  },
  {
    attributes: "https_only https_traffic_only_enabled enable_https_traffic_only enforce_https ssl_enforcement_enabled",
    turned: "off",
    means: "tls",
    severity: "medium"
  },
  {
    attributes: "require_ssl",
    turned: { to: "false" },
    means: "tls",
    severity: "medium",
    needsOldValue: true
  },
  { attributes: "non_ssl_port_enabled enable_non_ssl_port", turned: "on", means: "tls", severity: "medium" },
  {
    attributes: "ssl_mode viewer_protocol_policy client_broker",
    turned: { to: "allow_unencrypted_and_encrypted allow-all plaintext tls_plaintext" },
    means: "tls",
    severity: "medium",
    needsOldValue: true
  },
  { attributes: "enable_key_rotation", turned: "off", means: "key-rotation", severity: "low" }
];
var OVERSIGHT = [
  {
    attributes: "enable_logging",
    types: "aws_cloudtrail",
    turned: "off",
    means: "audit-log",
    severity: "high"
  },
  {
    attributes: "is_enabled enable enabled is_multi_region_trail is_organization_trail enable_log_file_validation",
    types: "aws_cloudtrail aws_config_configuration_recorder_status aws_guardduty_detector azurerm_*_auditing_policy",
    turned: "off",
    means: "audit-log",
    severity: "medium"
  },
  {
    attributes: "disabled",
    types: "google_logging_*_sink",
    turned: "on",
    means: "audit-log",
    severity: "medium"
  },
  {
    attributes: `enforcement enforce_admins required_approving_review_count require_code_owner_review* required_signatures
      require_signed_commits rules.deletion rules.non_fast_forward`,
    types: "*_ruleset *_branch_protection",
    turned: "off",
    means: "branch-protection",
    severity: "medium"
  },
  {
    attributes: "allows_force_pushes allows_deletions allow_force_push",
    turned: "on",
    means: "branch-protection",
    severity: "medium"
  },
  {
    attributes: "secret_scanning.status secret_scanning_push_protection.status",
    turned: "off",
    means: "secret-scanning",
    severity: "medium"
  }
];
var ACCESS = [
  {
    attributes: "superuser",
    types: "*_role *_user",
    turned: "on",
    means: "every-right",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "role",
    types: "github_membership",
    turned: { to: "admin" },
    means: "every-right",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "http_tokens",
    turned: { to: "optional" },
    means: "metadata-token",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "block_public_acls block_public_policy ignore_public_acls restrict_public_buckets",
    types: "*_public_access_block",
    turned: "off",
    means: "public-access-block",
    severity: "high",
    whenCreated: true
  },
  {
    attributes: "block_public_* ignore_public_acls restrict_public_buckets public_access_prevention",
    turned: "off",
    means: "public-access-block",
    severity: "high"
  },
  {
    attributes: "state",
    types: "*_block_public_access",
    turned: "off",
    means: "public-access-block",
    severity: "high"
  },
  {
    attributes: "allow_nested_items_to_be_public allow_blob_public_access",
    turned: "on",
    means: "public-access-block",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "web_acl_id firewall_policy_id security_policy",
    types: "*_distribution *_gateway *_backend_service",
    turned: "off",
    means: "firewall",
    severity: "medium"
  },
  {
    attributes: "attribute_condition",
    types: "google_iam_*_pool_provider",
    turned: "off",
    means: "condition",
    severity: "high"
  },
  {
    attributes: "condition condition.expression",
    types: "google_*_iam_member google_*_iam_binding azurerm_role_assignment",
    turned: "off",
    means: "condition",
    severity: "medium"
  },
  {
    attributes: "mfa_configuration require_authentication auth_settings*.auth_enabled auth_settings.enabled role_based_access_control_enabled",
    turned: "off",
    means: "sign-in",
    severity: "medium"
  }
];
var PUBLIC = [
  {
    attributes: "enabled",
    types: "cloudflare_r2_managed_domain",
    turned: "on",
    means: "public",
    severity: "high",
    whenCreated: true
  },
  { attributes: "publicly_accessible", turned: "on", means: "public", severity: "high", whenCreated: true },
  {
    attributes: "acl predefined_acl container_access_type access_type",
    turned: {
      to: "public-read* publicRead* authenticated-read authenticatedRead blob container ObjectRead*"
    },
    means: "public",
    severity: "high",
    whenCreated: true
  },
  {
    attributes: "group shared_accounts",
    types: "aws_ami_launch_permission aws_*snapshot*",
    turned: { to: "all" },
    means: "public",
    severity: "high",
    whenCreated: true
  },
  {
    attributes: `public_network_access public_network_access_enabled public_network_enabled endpoint_public_access is_publicly_accessible
      public_data_endpoint_enabled public_connectivity *public_ip_access_enabled`,
    turned: "on",
    means: "public",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "visibility visibility_level project_visibility",
    types: "*_repository gitlab_* azuredevops_project aws_codebuild_project",
    turned: { to: "public public_read" },
    means: "public",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "private",
    types: "*_repository",
    turned: "off",
    means: "public",
    severity: "high"
  },
  { attributes: "internal", types: "*lb", turned: "off", means: "public", severity: "high" },
  {
    attributes: "private_cluster_enabled enable_private_endpoint internal_load_balancer_enabled",
    turned: "off",
    means: "public",
    severity: "high"
  },
  {
    attributes: "default_action *_default_action",
    turned: { from: "deny", to: "allow" },
    means: "public",
    severity: "high"
  },
  {
    attributes: "authorization authorization_type auth_type",
    types: "*_api_gateway_method *_route *_function_url aws_vpclattice_*",
    turned: { to: "none" },
    means: "public",
    severity: "high",
    needsOldValue: true
  },
  {
    attributes: "authorization_type",
    types: "*_function_url",
    turned: { to: "none" },
    means: "public",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "invoker_iam_disabled anonymous_pull_enabled anonymous_auth_enabled client_authentication.unauthenticated",
    turned: "on",
    means: "public",
    severity: "medium",
    whenCreated: true
  },
  {
    attributes: "ingress ingress_settings load_balancing_scheme public_access.type",
    turned: {
      from: "*internal* disabled",
      to: "ingress_traffic_all allow_all external* service_provided_eips"
    },
    means: "public",
    severity: "medium"
  },
  {
    attributes: `associate_public_ip_address map_public_ip_on_launch assign_public_ip node_public_ip_enabled enable_public_ip public_ip_enabled
      ip_configuration.ipv4_enabled ingress.external_enabled`,
    turned: "on",
    means: "public-address",
    severity: "medium",
    needsOldValue: true
  },
  {
    attributes: "enable_private_nodes no_public_ip disable_public_ip internal_ip_only",
    turned: "off",
    means: "public-address",
    severity: "medium"
  }
];
var SWITCHES = [
  ...DELETION,
  ...RECOVERY,
  ...ENCRYPTION,
  ...OVERSIGHT,
  ...ACCESS,
  ...PUBLIC
];
var ACCESS_BLOCKS = "*_public_access_block *_block_public_access *_block_public_access_configuration *_block_public_access_options";

// src/judge/rules/switches.ts
var ANY_SWITCH = SWITCHES.map(({ attributes: attributes3 }) => attributes3).join(" ");
var snakePath = (path) => path.split(".").map(snakeCase).join(".");
var rowsAt = remembered((path) => {
  const snaked = snakePath(path);
  return keysMatched(ANY_SWITCH, snaked) ? SWITCHES.filter(({ attributes: attributes3 }) => keysMatched(attributes3, snaked)) : [];
});
var switched = (target) => {
  const { change, type, lines } = target;
  if (change.action !== "delete") return lines.flatMap((line) => hitsOn(line, target));
  return isAmong(ACCESS_BLOCKS, type) ? [{ rule: PROTECTION_RULE, severity: "high", hazard: { kind: "access-block-destroyed" } }] : [];
};
function hitsOn(line, target) {
  const { change, type } = target;
  const row = rowsAt(line.path).find(
    (candidate) => (candidate.whenCreated ?? change.action !== "create") && isAmong(candidate.types ?? "*", type) && isTurned(candidate, line, change.action === "create") && isTheSwitch(candidate, line, target)
  );
  if (!row) return [];
  const { severity } = row;
  const [rule, hazard] = riskOf(row);
  if (isOpaque(line.after ?? ""))
    return change.action === "update" || severity === "high" ? [uncheckedHit(rule, line.nodes.at(-1), line.after === UNKNOWN ? "unknown" : "hidden-value")] : [];
  return isSwappedForOtherEncryption(row, line, target) ? [] : [hitOn(line, rule, severity, hazard)];
}
function riskOf({ means }) {
  if (means === "public" || means === "public-address") return [OPENING_RULE, { kind: means }];
  if (means === "every-right") return [GRANT_RULE, { kind: "grant", of: means, isEffectHidden: false }];
  return [PROTECTION_RULE, { kind: "switched-off", protection: means }];
}
function isOn(printed) {
  return printed !== void 0 && !isAmong(OFF, unquoted(printed));
}
function isTurned({ turned, needsOldValue }, { before, after }, isNew) {
  const isUnseen = isOpaque(after ?? "");
  if (isUnseen && (before === void 0 || isOpaque(before))) return false;
  if (turned === "off") return (isNew || isOn(before)) && (isUnseen || !isOn(after));
  if (turned === "down-to-one") return Number(before) > 1 && after === "1";
  if (before === void 0 && needsOldValue) return false;
  if (turned === "on") return !isOn(before) && isOn(after);
  const [old, next] = [unquoted(before ?? ""), unquoted(after ?? "")];
  if (turned.from)
    return isAmong(turned.from, old) && (isUnseen || after === void 0 || isAmong(turned.to, next));
  return !isAmong(turned.to, old) && (isUnseen || isAmong(turned.to, next));
}
function isTheSwitch({ attributes: attributes3 }, line, { unit, change, lines }) {
  const trail = trailTo(spotOf(unit, change, line.nodes.at(-1)));
  if (line.inText || !trail.slice(0, -1).every(isSetting2)) return false;
  if (line.after !== void 0) return true;
  if (lines.some(({ path, after }) => path === line.path && after === line.before)) return false;
  const removed = trail.findIndex(({ action }) => action === "delete");
  const keysBelow = trail.slice(removed + 1).filter(({ key }) => key !== void 0).length;
  return removed < 0 || keysBelow < keysMatched(attributes3, snakePath(line.path));
}
function isSwappedForOtherEncryption({ means }, line, { change, lines }) {
  if (means !== "encryption" && means !== "own-key" || line.path.includes("transit")) return false;
  if (means === "own-key" && change.action !== "update") return true;
  const other = means === "own-key" ? /sse|encrypt/ : /kms/;
  const blockOf = (leaf) => trailTo(spotOf("", change, leaf.nodes.at(-1))).at(-2);
  return lines.some(
    (leaf) => isOn(leaf.after) && !isOn(leaf.before) && other.test(leaf.path) && blockOf(leaf) === blockOf(line)
  );
}

// src/judge/rules/tag-removed.ts
var tagRemoved = ({ change, lines }) => {
  const hits = /* @__PURE__ */ new Map();
  for (const line of change.action === "delete" ? [] : lines) {
    if (line.after !== void 0) continue;
    const [, map, tag] = /^(?:metadata\.)?([^.]+)\.(.+)/s.exec(line.path) ?? [];
    if (tag && isTagMap(map) && !hits.has(tag))
      hits.set(tag, hitOn(line, "tag-removed", "low", { kind: "tag-removed" }));
  }
  return [...hits.values()];
};

// src/judge/risks.ts
var OF_ANY_RESOURCE = [lifecycle, tagRemoved];
var OF_SETTINGS = [
  openRange,
  allowListRemoved,
  switched,
  policyWidened,
  policyLoosened,
  roleGranted
];
function risksOf(units2, { marks, groups: groups2 }, settings, causes2) {
  const amendments = settings.rules.map(amendmentOf);
  const parsed = remembered(parseAddress);
  const totals2 = new Map(groups2.map((group) => [group.key, group.total]));
  const located = (causes2 ? pullRequestRisks(causes2, units2) : []).map((risk) => regraded(risk, settings.rules));
  for (const { name: unit, plan: plan2 } of units2) {
    for (const change of plan2.changes) {
      const { type, resource } = parsed(change.address);
      const target = { unit, change, type: type.replace(/_v\d+$/, ""), lines: linesOf(change.diff) };
      const hits = amendments.reduce((found2, amend) => amend(found2, target), builtInHits(target));
      const group = marks.groupKeys.get(change) ?? resource;
      const undone = hits.length ? undoneBy(plan2, change) : [];
      for (const { node, ...hit } of hits)
        located.push({
          ...hit,
          group,
          spot: spotOf(unit, change, node),
          together: switchesWith(hit.hazard, hits)?.map((sibling) => spotOf(unit, change, sibling.node)),
          hasDrifted: undone.some((undoing2) => isBehind(undoing2, spotOf(unit, change, node)))
        });
    }
  }
  const risks = Array.from(groupBy(located, contentOf), ([content, alike]) => {
    const [{ rule, severity, hazard, group, hasDrifted }] = alike;
    const spots = alike.map(({ spot }) => spot);
    const count = new Set(spots.map(({ unit }) => unit)).size;
    const total = Math.max(count, totals2.get(group ?? "") ?? units2.length);
    return { content, count, risk: { rule, severity, hazard, group, hasDrifted, spots, total } };
  });
  return risks.sort(
    (a, b) => SEVERITIES.indexOf(a.risk.severity) - SEVERITIES.indexOf(b.risk.severity) || Number(isLoss(b.risk)) - Number(isLoss(a.risk)) || b.count - a.count || compareText(a.content, b.content)
  ).map(({ risk }) => risk);
}
function builtInHits(target) {
  const setsNothing = target.change.action === "read" || isAmong(ONLY_STORES_TEXT, target.type);
  return [...OF_ANY_RESOURCE, ...setsNothing ? [] : OF_SETTINGS].flatMap((rule) => rule(target));
}
function switchesWith(hazard, hits) {
  return hazard.kind === "switched-off" ? hits.filter(({ hazard: other }) => other.kind === hazard.kind && other.protection === hazard.protection) : void 0;
}
function isBehind(undoing2, spot) {
  const { change, node } = spot;
  if (!change || undoing2 === change.diff) return true;
  const undone = { ...spot, node: undoing2 };
  if (node) return trailTo(undone).includes(node) || trailTo(spot).includes(undoing2);
  return change.action === "update" || forcesReplacement(change, pathTo(undone));
}
function regraded(risk, rules) {
  const rule = rules.findLast(
    (candidate) => candidate.name === risk.rule && selects(compileSelector(candidate), risk.spot)
  );
  return rule ? { ...risk, severity: rule.severity } : risk;
}
function contentOf({ rule, severity, hazard, group, hasDrifted, spot, together = [spot] }) {
  const { action, forcedBy, reason, deposed } = spot.change ?? {};
  const subject = spot.node ? together.map((member) => toldOf(hazard, member)) : [action, forcedBy, reason, deposed];
  const ports = hazard.kind === "open-range" ? hazard.ports.map(({ node }) => node?.after) : void 0;
  return JSON.stringify([group, rule, severity, { ...hazard, ports }, hasDrifted, subject]);
}
function toldOf(hazard, spot) {
  const lines = linesAt(spot);
  if (hazard.kind === "tag-removed") return spot.node?.key;
  if (hazard.kind === "unchecked" || hazard.kind === "allow-list-removed") return pathTo(spot);
  if (hazard.kind === "own-rule" && !hazard.showsValue)
    return lines.map((line) => [line.path, line.after === void 0]);
  if (hazard.kind === "loosened" && hazard.of === "condition") return pathTo(spot);
  const isAboutWhatGoes = hazard.kind === "loosened" ? hazard.of !== "wider-condition" : hazard.kind === "grant" && hazard.of === "left-out-before";
  return lines.map(({ path, before, after }) => [path, after, isAboutWhatGoes && before]);
}
function isLoss({ spots: [spot] }) {
  return spot !== void 0 && !spot.node && /delete|replace/.test(spot.action);
}

// src/judge/offences.ts
function identityOf2(kind, { unit, address, action, attribute, value }) {
  return [kind, unit, address, action, attribute, value].join("\n");
}
function isGated(settings) {
  return Object.entries(settings).some(
    ([name, value]) => value !== void 0 && (name.startsWith("max-") || name === "fail-on-risk" || name === "reviewed")
  );
}
var COUNTERS = [
  ["max-outlier-units", (evidence, open) => byUnit(outliersIn(evidence, open))],
  ["max-outlier-groups", outlierGroups],
  ["max-outlier-lines", outlierLines],
  [
    "max-destroys",
    (evidence, open) => losses(evidence, open, (risk, isReplacement) => risk.severity !== "low" || !isReplacement)
  ],
  ["max-replaces", (evidence, open) => losses(evidence, open, (_, isReplacement) => isReplacement)],
  [
    "max-changed-units",
    ({ units: units2, marks }, open) => byUnit(units2.flatMap((unit) => changesIn(unit, marks, open)))
  ],
  ["fail-on-risk", graveRisks],
  ["reviewed", notAsReviewed],
  [
    "allow-unreadable",
    ({ units: units2 }) => ({
      offenders: units2.filter(({ plan: plan2 }) => !isSound(plan2)).map(({ name, plan: plan2 }) => ({
        unit: name,
        identity: `${plan2.status}
${name}`,
        version: JSON.stringify([
          plan2.problem,
          plan2.errors.map(({ title }) => title),
          plan2.changes.map(({ address, action }) => [address, action]),
          ...plan2.apply ? [plan2.apply.status, plan2.apply.halfDone] : []
        ])
      }))
    })
  ]
];
function offencesOf(evidence, settings, acceptances, fingerprintOf) {
  const open = (kind, spots) => spots.flatMap(
    (spot) => subjectsAt(spot).filter((subject) => !acceptances.reasonFor(subject, spot)).map((subject) => ({
      unit: subject.unit,
      identity: identityOf2(kind, subject),
      version: fingerprintOf(spot),
      spot
    }))
  );
  return (isGated(settings) ? COUNTERS : []).flatMap(([limit2, counter]) => {
    const value = settings[limit2];
    if (value === void 0 || value === true) return [];
    const { offenders, count = offenders.length } = counter(evidence, open, settings);
    return count > (typeof value === "number" ? value : 0) ? [{ limit: limit2, count, offenders }] : [];
  });
}
function byUnit(offenders) {
  return { offenders, count: unique(offenders.map(({ unit }) => unit)).length };
}
function outliersIn({ findings }, open) {
  return open("finding", findings.flatMap(spotsOf));
}
function losses({ risks }, open, counts) {
  const isReplacement = ({ action }) => action !== "absent" && kindOf(action) === "replace";
  const lost = risks.filter((risk) => isLoss(risk) && risk.hazard.kind !== "access-block-destroyed");
  const offenders = lost.flatMap(
    (risk) => open(
      risk.rule,
      risk.spots.filter((spot) => counts(risk, isReplacement(spot)))
    )
  );
  return { offenders, count: new Set(offenders.map(({ spot }) => spot?.change)).size };
}
function changesIn({ name: unit, plan: plan2 }, marks, open) {
  const { outputs } = plan2;
  const isPending = (change) => marks.preexisting.get(change) === "whole";
  const isLeftOut = (change) => marks.ignoredChanges.has(change) || isPending(change);
  const pending = new Set(plan2.changes.filter(isPending).map(({ address }) => address));
  const drift = driftThatMatters(plan2).flatMap(
    ({ change: { address } }) => pending.has(address) ? [] : address
  );
  const removesOutputs = outputs.some(({ action }) => action === "delete");
  if (drift.length === 0 && !changesBeyond(plan2, isLeftOut, removesOutputs)) return [];
  const changes = plan2.changes.filter((change) => !isLeftOut(change));
  const spots = [
    ...changes.map((change) => spotOf(unit, change)),
    ...[...drift, ...changes.length ? [] : outputs.map(({ name }) => name)].map((address) => ({
      unit,
      address,
      action: "no-op"
    }))
  ];
  return spots.length ? open("change", spots) : [{ unit, identity: `change
${unit}` }];
}
function notAsReviewed({ review }) {
  const outcomes = review?.outcomes.filter(({ kind }) => kind !== "same") ?? [];
  return {
    offenders: outcomes.map(({ unit, kind, now }) => ({
      unit,
      identity: `${kind}
${unit}`,
      version: JSON.stringify(now.flatMap(subjectsAt))
    }))
  };
}
function graveRisks({ risks }, open, settings) {
  const threshold = SEVERITIES.indexOf(settings["fail-on-risk"] ?? "high");
  const grave = risks.filter((risk) => SEVERITIES.indexOf(risk.severity) <= threshold).map((risk) => open(risk.rule, risk.spots));
  return { offenders: grave.flat(), count: grave.filter((offenders) => offenders.length).length };
}
function outlierGroups(evidence, open) {
  const keys = new Set(evidence.groups.filter((group) => group.outlier).map((group) => group.key));
  const groupOf = ({ spot }) => (spot?.change && evidence.marks.groupKeys.get(spot.change)) ?? "";
  const offenders = outliersIn(evidence, open).filter((offender) => keys.has(groupOf(offender)));
  return { offenders, count: groupBy(offenders, groupOf).size };
}
function outlierLines(evidence, open) {
  const { groupKeys, oddNodes } = evidence.marks;
  const linesOfSpot = (spot) => {
    const group = spot?.change && groupKeys.get(spot.change);
    const lines = spot?.lacks ? linesAt(spot.lacks) : spot?.change && linesAt({ ...spot, node: spot.node ?? spot.change.diff }).filter(
      ({ nodes }) => nodes.some((node) => oddNodes.has(node))
    );
    return (lines ?? []).map(
      ({ path, label, before, after }) => JSON.stringify([group, !spot?.lacks, path, label, before, after])
    );
  };
  const offenders = outliersIn(evidence, open).filter(({ spot }) => linesOfSpot(spot).length);
  return { offenders, count: new Set(unique(offenders.map(({ spot }) => spot)).flatMap(linesOfSpot)).size };
}

// src/judge/gate.ts
var DAYS_OFFERED = 30;
var DAY = 864e5;
var OUTLIER_LIMITS = ["max-outlier-units", "max-outlier-groups", "max-outlier-lines"];
function decisionOf(offences, families, settings, { label, isExcused, failure, fixable, now }) {
  const unexcused = offences.flatMap((offence) => offence.offenders).filter((offender) => !isExcused?.(offender));
  const isClean = offences.length === 0 && !failure;
  const byLabel = isExcused !== void 0 && unexcused.length === 0 && !failure;
  const excusedBy = isClean ? void 0 : byLabel ? "override-label" : settings["warn-only"] ? "warn-only" : void 0;
  const passed = isClean || excusedBy !== void 0;
  const isNoneJudged = families.length > 0 && !families.some((family) => family.judged);
  return {
    passed,
    active: isGated(settings),
    failure,
    exceeded: offences.map(({ limit: limit2, count, offenders }) => ({
      limit: limit2,
      value: JSON.stringify(settings[limit2]).replaceAll('"', ""),
      count,
      units: sortedUnique(offenders.map(({ unit }) => unit))
    })),
    excusedBy,
    label,
    uncovered: isExcused && sortedUnique(unexcused.map(({ unit }) => unit)),
    idleLimits: isNoneJudged ? OUTLIER_LIMITS.filter((limit2) => settings[limit2] !== void 0) : [],
    acceptable: passed ? [] : [
      ...new Map(
        unexcused.flatMap(
          ({ spot, version }) => spot && !(spot.change && fixable.has(spot.change)) ? [[spot, { spot, fingerprint: version }]] : []
        )
      ).values()
    ],
    acceptableUntil: new Date(now.getTime() + DAYS_OFFERED * DAY).toISOString().slice(0, 10)
  };
}

// src/diff/effects.ts
function effectsOf({ action, diff }, ignored, placing) {
  const effects = [];
  const visit2 = (node, position, inJson) => {
    const { kind, children, only, before, after } = node;
    if (!isChanged(node) || ignored.has(node)) return;
    if (kind === "unknown") effects.push({ node, position, after: UNKNOWN });
    else if (only) effects.push({ node, position, after: only });
    else if (!children) {
      const [old, next] = [before, after].map((side) => isEmpty(side) && !inJson ? void 0 : side);
      if (old !== next || kind === "sensitive") effects.push({ node, position, before: old, after: next });
    } else {
      const isSet = kind === "list" && isUnordered(node);
      let index = 0;
      for (const child of children) {
        const isPlaced = child.children ? placing === "exact" || inJson : placing === "exact" && !isSet;
        const isElement = kind === "list" || kind === "text";
        const name = inJson && child.action === "update" && placing === "names" ? void 0 : nameOfElement(child);
        const step = child.key ?? (isElement ? name ?? (isPlaced ? index : "") : "");
        visit2(child, `${position}
${step}`, inJson || kind === "json");
        if (child.action !== "delete") index += child.count ?? 1;
      }
    }
  };
  if (action === "delete")
    for (const id of diff.children?.filter(({ key }) => key === "id") ?? []) visit2(id, "id", false);
  else visit2(diff, "", false);
  return effects;
}
function keyOf({ position, before, after }) {
  return JSON.stringify([position, before, after]);
}
function unmatched(effects, others2, keyFor = keyOf) {
  const partners = groupBy(others2, keyFor);
  return effects.filter((effect) => partners.get(keyFor(effect))?.pop() === void 0);
}
function identityOf3({ address, deposed }) {
  return deposed ? `${address} deposed` : address;
}
function operationOf({ action, movedFrom, importing, forgetsOld }) {
  return JSON.stringify([action, movedFrom, importing, forgetsOld]);
}
var TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)?/g;
function isDeadline(path) {
  return /expir|until|(?:^|[\n._])(?:end|start)/i.test(path);
}
function timeless({ position, after }) {
  return isDeadline(position) ? after : after?.replace(TIME, "time");
}

// src/judge/history.ts
var FINGERPRINT_LENGTH = 8;
var MOST_FINGERPRINTS = 1e3;
var MOST_ENTRIES = 300;
var MOST_PLANS = 1e3;
function fingerprint(text2) {
  const digest = digestOf(text2).subarray(0, FINGERPRINT_LENGTH * 3 / 4);
  return btoa(String.fromCharCode(...digest));
}
var Timeline = class {
  constructor(report, offences, history) {
    this.report = report;
    this.history = history;
    const offenders = offences.flatMap((offence) => offence.offenders);
    this.unversioned = new Map(
      history.previous?.hasVersions ? [] : offenders.map((offender) => [versionedOf(offender), offender.identity])
    );
    this.identities = unique([...offenders.map(versionedOf), ...this.concerns().flatMap(identitiesOf)]);
    this.kept = new Set(this.identities.slice(0, MOST_FINGERPRINTS));
    this.plans = report.units.length > MOST_PLANS ? void 0 : new Map(report.units.map((unit) => [unit.name, fingerprint(contentOf2(unit, report.marks))]));
    this.overflow = fingerprint(this.identities.slice(MOST_FINGERPRINTS).join("\n\n"));
  }
  report;
  history;
  identities;
  /** Stands for the fingerprints that there is no room for: it holds only while none of them changes. */
  overflow;
  kept;
  plans;
  /** What a memory without versions knows each offender by. */
  unversioned;
  /** Whether it had been reported, just as it is, when the label was last applied. */
  isExcused(offender) {
    return (this.firstSeen(versionedOf(offender)) ?? this.history.reportedAt ?? Infinity) <= (this.history.labelledAt ?? -Infinity);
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
        changedPlans: this.changedPlans(),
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
    const undecided = this.isWhole() ? [] : this.history.previous?.entries ?? [];
    return {
      seen,
      hasVersions: true,
      plans: this.plans && [...this.plans.values()],
      entries: unique([...this.concerns().slice(0, MOST_ENTRIES).map(entryOf), ...undecided]).slice(
        0,
        MOST_ENTRIES
      )
    };
  }
  changedPlans() {
    const known = this.history.previous?.plans && new Set(this.history.previous.plans);
    return known && this.plans && [...this.plans].flatMap(([name, digest]) => known.has(digest) ? [] : name);
  }
  /** While a plan is unreadable, nothing is known to be gone. */
  isWhole() {
    return this.report.units.every(({ plan: plan2 }) => isReadable(plan2));
  }
  concerns() {
    return [...this.report.findings, ...this.report.risks.filter((risk) => risk.severity !== "low")];
  }
  firstSeen(identity) {
    const seen = this.history.previous?.seen;
    return seen && (seen[fingerprint(this.unversioned.get(identity) ?? identity)] ?? (this.kept.has(identity) ? void 0 : seen[this.overflow]));
  }
};
function contentOf2({ name, plan: plan2 }, { ignoredChanges, ignoredNodes }) {
  const changes = plan2.changes.filter((change) => !ignoredChanges.has(change)).map(
    (change) => JSON.stringify([
      change.address,
      operationOf(change),
      effectsOf(change, ignoredNodes, "exact").map((effect) => [
        effect.position,
        effect.before,
        timeless(effect)
      ])
    ])
  );
  return JSON.stringify([name, plan2.status, plan2.outputs, plan2.invocations, changes.sort()]);
}
function versionedOf({ identity, version }) {
  return version === void 0 ? identity : `${identity}
${version}`;
}
function identitiesOf(concern) {
  return spotsOf(concern).flatMap(subjectsAt).map((subject) => identityOf2("rule" in concern ? concern.rule : "finding", subject));
}
function entryOf(concern) {
  const [first] = spotsOf(concern).slice(0, 1).flatMap(subjectsAt);
  const what = "rule" in concern ? [concern.rule, { code: concern.group }] : [findingKindOf(concern), sortedUnique(concern.mismatches.flat().map(({ group }) => group))];
  return fingerprint(JSON.stringify([what, first?.action, first?.attribute, first?.value]));
}

// src/diff/ignored.ts
function ignoredIn(units2, entries) {
  const ignored = { changes: /* @__PURE__ */ new Set(), nodes: /* @__PURE__ */ new Set(), lines: 0 };
  const rules = entries.map(({ address, attribute, unit }) => ({
    address: addressGlob(address),
    attribute: attribute === void 0 ? void 0 : attributeGlob(attribute),
    unit: listMatcher(unit, unitGlob)
  }));
  for (const { name, plan: plan2 } of units2) {
    const ofUnit = rules.filter((rule) => rule.unit(name));
    for (const change of ofUnit.length ? plan2.changes : []) note(ignored, change, ofUnit);
  }
  return ignored;
}
function note(ignored, change, rules) {
  const matching2 = rules.filter((rule) => rule.address(change.address));
  if (matching2.length === 0) return;
  const isWhole = matching2.some((rule) => !rule.attribute);
  const lines = isWhole ? [] : linesOf(change.diff);
  const named2 = lines.filter((line) => matching2.some((rule) => rule.attribute?.(attributeName(line))));
  for (const node of named2.flatMap((line) => line.nodes)) ignored.nodes.add(node);
  ignored.lines += named2.length;
  const isNoise = change.action === "update" && named2.length > 0 && named2.length === lines.length;
  if (isWhole || isNoise) ignored.changes.add(change);
}

// src/judge/review.ts
function reviewOf(units2, { source, units: reviewed }, settings) {
  const ignored = ignoredIn([...units2, ...reviewed], settings.ignore);
  const plans = new Map(reviewed.map(({ name, plan: plan2 }) => [name, plan2]));
  const planned = new Set(units2.map(({ name }) => name));
  return {
    source,
    outcomes: units2.map((unit) => outcomeOf(unit, plans.get(unit.name), ignored)),
    unplanned: reviewed.filter(({ name, plan: plan2 }) => !planned.has(name) && plan2.status !== "no-changes").map(({ name }) => ({ unit: name }))
  };
}
function outcomeOf({ name: unit, plan: plan2 }, reviewed, ignored) {
  const changesIn2 = ({ changes }) => changes.filter((change) => !ignored.changes.has(change) || isDestructive(change.action));
  const unreviewed = (because) => ({
    unit,
    kind: "unreviewed",
    because,
    now: changesIn2(plan2).map((change) => spotOf(unit, change)),
    then: []
  });
  if (!isReadable(plan2)) return unreviewed("unreadable-now");
  if (reviewed && !isReadable(reviewed)) return unreviewed("unreadable-then");
  const outcome = { unit, kind: "same", now: [], then: [] };
  if (changesIn2(plan2).length + sideEffectsOf(plan2).length === 0) return outcome;
  if (!reviewed) return unreviewed("absent");
  const effectsIn = (change) => ignored.changes.has(change) ? [] : effectsOf(change, ignored.nodes, plan2.form === reviewed.form ? "exact" : "names");
  const theirs = groupBy(changesIn2(reviewed), identityOf3);
  const spotsAt = (change, effects) => effects.map(({ node }) => spotOf(unit, change, node));
  for (const change of changesIn2(plan2)) {
    const approved = theirs.get(identityOf3(change))?.shift();
    if (!approved || operationOf(approved) !== operationOf(change)) {
      outcome.now.push(spotOf(unit, change));
      if (approved) outcome.then.push(spotOf(unit, approved));
      continue;
    }
    const [now, then] = [effectsIn(change), effectsIn(approved)];
    outcome.now = outcome.now.concat(spotsAt(change, unmatched(now, then)));
    outcome.then = outcome.then.concat(spotsAt(approved, unmatched(then, now)));
    outcome.hasHidden ||= plan2.form === "stream" || now.some(({ after = "" }) => after !== UNKNOWN && isOpaque(after));
  }
  for (const change of [...theirs.values()].flat()) outcome.then.push(spotOf(unit, change));
  const approvedEffects = new Set(sideEffectsOf(reviewed));
  for (const address of sideEffectsOf(plan2).filter((sideEffect) => !approvedEffects.has(sideEffect)))
    outcome.now.push({ unit, address, action: "no-op" });
  return outcome.now.length + outcome.then.length ? { ...outcome, kind: "different" } : outcome;
}
function sideEffectsOf({ changes, outputs, invocations }) {
  const withAction = outputs.filter(({ action }) => action === "delete" || changes.length === 0);
  return unique([
    ...withAction.map(({ name }) => `output.${name}`),
    ...invocations ? [`${invocations} invoked actions`] : []
  ]);
}

// src/judge/judge.ts
function judge(units2, stacked, { settings, causes: causes2, notices, now, failure, history, baseline, reviewed }) {
  const { groups: groups2, recipe: recipe2, excused: excused2, variations, explanations, families, ignored } = stacked;
  const fingerprintOf = fingerprinter(stacked.marks.ignoredNodes);
  const acceptances = acceptancesOf(settings.accept, now.toISOString().slice(0, 10), fingerprintOf);
  const review = reviewed && reviewOf(units2, reviewed, settings);
  const evidence = { ...stacked, units: units2, risks: risksOf(units2, stacked, settings, causes2), review };
  const offences = offencesOf(evidence, settings, acceptances, fingerprintOf);
  const timeline = history && new Timeline(evidence, offences, history);
  const isExcused = timeline && history.labelledAt !== void 0 ? (offender) => timeline.isExcused(offender) : void 0;
  const { findings, risks, sinceLast: sinceLast2 } = timeline?.marked() ?? { ...evidence, sinceLast: void 0 };
  const verdict2 = {
    units: units2,
    groups: groups2,
    recipe: recipe2,
    excused: excused2,
    variations,
    explanations,
    families,
    ignored,
    findings: findings.map((finding) => withAcceptance(finding, acceptances)),
    risks: risks.map((risk) => withAcceptance(risk, acceptances)),
    causes: causeSummariesOf(causes2),
    unplanned: causes2?.unplanned.filter(({ cause }) => cause !== "unit-deleted").map(({ path }) => path) ?? [],
    expiredEntries: acceptances.expired,
    notices,
    sinceLast: sinceLast2,
    baseline: baseline && { ...baseline, hoursOld: hoursSince(baseline.endedAt, now) },
    review,
    decision: decisionOf(offences, families, settings, {
      label: history && settings["override-label"],
      isExcused,
      failure,
      fixable: movableIn(stacked),
      now
    })
  };
  return { verdict: verdict2, memory: timeline?.memory(Math.floor(now.getTime() / 1e3)) };
}
var HOUR = 36e5;
function hoursSince(time, now) {
  return time === void 0 ? void 0 : Math.max(0, Math.floor((now.getTime() - Date.parse(time)) / HOUR));
}
function movableIn({ findings }) {
  const movable = findings.filter(
    ({ diagnosis }) => diagnosis && "moves" in diagnosis && diagnosis.moves.length > 0 && !("isRenamed" in diagnosis && diagnosis.isRenamed)
  );
  return new Set(movable.flatMap(spotsOf).flatMap(({ change }) => change ?? []));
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

// src/model/roster.ts
function rosterOf(units2, expected) {
  if (units2.length > LIMITS.units) throw new UserError(PAST_LIMIT.units);
  const absent = absentFrom(units2, expected).map((name) => ({
    name,
    plan: emptyPlan("missing", "It is in `expected-units`, but no plan for it was found.")
  }));
  const tieBreak = ({ url, plan: plan2 }) => JSON.stringify([
    url,
    plan2.status,
    plan2.changes.map(({ address, action, diff }) => [address, action, diff])
  ]);
  const sorted2 = [...units2, ...absent].sort(
    (a, b) => compareText(a.name, b.name) || compareText(tieBreak(a), tieBreak(b))
  );
  const given = new Set(sorted2.map((unit) => unit.name));
  const uses = /* @__PURE__ */ new Map();
  return sorted2.map((unit) => {
    let use = (uses.get(unit.name) ?? 0) + 1;
    while (use > 1 && given.has(`${unit.name} #${use}`)) use++;
    uses.set(unit.name, use);
    return use === 1 ? unit : { ...unit, name: `${unit.name} #${use}` };
  }).sort((a, b) => compareText(a.name, b.name));
}
function absentFrom(units2, expected) {
  const wanted = new Set(expected.map((name) => name.replace(/^\.\/|\/$/g, "")));
  const unmatched2 = units2.filter((unit) => !wanted.delete(unit.name));
  if (wanted.size === 0 || unmatched2.length === 0) return [...wanted];
  const bySpelling = /* @__PURE__ */ new Map();
  for (const other of wanted)
    for (const spelling of [...endingsOf(other), other.replaceAll("/", "-")])
      append(bySpelling, spelling, other);
  for (const { name, directory } of unmatched2) {
    const alike = [
      ...bySpelling.get(name) ?? [],
      ...endingsOf(name),
      ...directory === void 0 ? [] : [directory]
    ];
    const matches = unique(alike.filter((other) => wanted.has(other)));
    if (matches.length === 1) wanted.delete(matches[0] ?? "");
  }
  return [...wanted];
}
function endingsOf(path) {
  const endings = [];
  for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1))
    endings.push(path.slice(slash + 1));
  return endings;
}

// src/redact/copier.ts
function fields(copiers) {
  const keys = Object.keys(copiers);
  return (data) => {
    const copy = {};
    for (const key of keys) {
      const value = data[key];
      if (value !== void 0 && value !== null) copy[key] = copiers[key](value);
    }
    return copy;
  };
}
function kinds(copiers) {
  return (data) => ({
    ...fields(copiers[data.kind])(data),
    kind: data.kind
  });
}
function each(copier) {
  return (items) => items.map((item) => copier(item));
}
function fixed(value) {
  return value;
}
function verbatim(text2) {
  return text2;
}
function dropped() {
  return void 0;
}

// src/redact/titles.ts
var WORD = /^(?:[A-Za-z][a-z]{0,15}|[A-Z][A-Z\d]{1,4}|(?:[A-Z][a-z]{2,12}){1,3}[A-Z]{0,3})[.,]?$/;
function withoutValues(title) {
  const words = title.split(" ");
  const first = words.findIndex((word) => !WORD.test(word));
  if (first < 0) return title;
  const last = words[first] ?? "";
  const endsClause = last.endsWith(":") && WORD.test(last.slice(0, -1));
  return [...words.slice(0, endsClause ? first + 1 : first), HIDDEN].join(" ");
}

// src/redact/plans.ts
var MOST_ERRORS = 10;
var LONGEST_TITLE = 300;
var LONGEST_DETAIL = 1500;
function planCopier({ name, text: text2, change }, showsValues) {
  const titleOf = (title) => text2(showsValues ? title : withoutValues(title));
  const message = (detail) => showsValues ? shortened(text2(detail), LONGEST_DETAIL) : "";
  const problemOf = (problem, title = "") => (title ? problem.split(quoted(title)) : [problem]).map(text2).join(quoted(titleOf(title)));
  const diagnostics = each(
    fields({ title: (title) => shortened(titleOf(title), LONGEST_TITLE), detail: message })
  );
  const errors3 = (all) => diagnostics(all.slice(0, MOST_ERRORS));
  const driftOf = ({ change: drifted, attributes: attributes3, isUndone }) => {
    const { diff, ...rest } = change(drifted);
    const keys = new Set(attributes3.map(name));
    const children = diff.children?.filter(({ key }) => keys.has(key));
    return { ...rest, isUndone: isUndone || void 0, diff: { ...diff, children } };
  };
  return (plan2) => fields({
    status: fixed,
    problem: (problem) => shortened(problemOf(problem, plan2.errors[0]?.title), LONGEST_DETAIL),
    form: fixed,
    tool: verbatim,
    version: verbatim,
    summary: verbatim,
    changes: each(change),
    drift: (addresses) => sortedUnique(addresses.map(name)),
    drifted: () => driftThatMatters(plan2).map(driftOf).sort((a, b) => compareText(a.address, b.address)),
    outputs: each(fields({ name, action: fixed })),
    errors: errors3,
    warnings: diagnostics,
    failedChecks: each(fields({ name, message })),
    notices: each((notice) => shortened(name(notice), LONGEST_DETAIL)),
    partial: each(verbatim),
    invocations: fixed,
    stateSize: fixed,
    inState: dropped,
    untouched: dropped,
    dependents: each(name),
    apply: fields({
      status: fixed,
      added: fixed,
      changed: fixed,
      destroyed: fixed,
      errors: errors3,
      halfDone: each(fields({ address: name, state: fixed }))
    })
  })(plan2);
}

// src/redact/harmless.ts
var POINTER = /^(?:arn:|projects\/|\/subscriptions\/|alias\/|https:\/\/[\w.-]+\.vault\.azure\.net\/|@Microsoft\.KeyVault\(|op:\/\/|\/(?:var\/)?run\/secrets\/|ssh-(?:rsa|ed25519) )/i;
var PLACEHOLDER = /^(?:\$[A-Z_]+[A-Z\d_]*|\$\{[\w.]+\}|\$\([\w-]+(?:\)| .*)?|\$?\{\{.*\}\})$/;
var SETTING = /^(?:true|false|null|none|required|optional|enabled|disabled|aws_iam|cognito_user_pools|custom|jwt|\d{1,3}(?:ms|[smhd])?|[|>][+-]?|[[{])$/i;
var PLAIN2 = /^(?:.{0,7}$|[A-Z]?[a-z]{1,12}$|v?\d[\d.:/, -]*$|[a-z][a-z\d-]*\.[a-z\d.:/-]+$|-|\/[a-z]|[a-z]+:\/\/)/;
function isReference(value) {
  return POINTER.test(value) || PLACEHOLDER.test(value) || SETTING.test(value);
}
function isPlain(value) {
  return PLAIN2.test(value);
}

// src/redact/assignments.ts
var QUOTE = String.raw`\\{0,7}["']`;
var NAME = String.raw`[\w.-]{1,100}`;
var INTRODUCTIONS = [
  // "name": "password", "value": …
  String.raw`(?:[Nn]ame|[Kk]ey)(?:${QUOTE})? ?[:=] ?(?:${QUOTE})?(${NAME})(?:${QUOTE})?, ?(?:${QUOTE})?\w{0,20}[Vv]alue(?:${QUOTE})? ?[:=] ?`,
  // password=…, "password":…, password: …, var.password is "…"
  String.raw`(?<![\w.-])(${NAME})(?:${QUOTE}\]? {0,40}(?:=>|[:=])| {0,40}(?:=>|:?=(?!=))|:(?=[ \t"'])|(?<=Authorization|-Key|-Token):| is(?= "))[ \t]{0,40}`,
  // --password …, "--password", …
  String.raw`(?<![\w.-])(--?[\w.-]{1,60})(?<!-stdin)(?: {1,40}|${QUOTE}, ?)(?!(?:${QUOTE})?-)`,
  String.raw`<(${NAME})>(?!<)`
].map((source) => new RegExp(source, "g"));
var LOGINS = [
  /((?:^| )(?:-u|--user)[ =]\\?["']?[\w.@-]{1,60}:)(?!\d+(?!\S))[^\s"'\\$]{4}[^\s"'\\]*/g,
  /(\b(?:mysql\w{0,5}|mariadb)\b[^\n|;&]{0,200}? -p["']?)[^\s"'$]+/g,
  /(\b(?:sshpass|(?:docker|az|registry) login)\b[^\n|;&]{0,200}? -p ?["']?)[^\s"'$]+/g
];
var OPENING_QUOTE = new RegExp(QUOTE, "y");
var SCHEME = /(?:Basic|Bearer|Token|Digest|Negotiate|ApiKey|GenieKey|Splunk|SSWS|Bot) /iy;
var END_OF_WORD = /[\s"']|\\["'n]|[;&,](?=[\s"'\\]|[\w. -]{1,40}=|$)/g;
var END_OF_LINE = /\n/g;
function withoutAssigned(text2, names) {
  if (!/=(?!=?"?$)|[:<]|(?:^|[ "'])-| is "/.test(text2)) return text2;
  const hidden = INTRODUCTIONS.reduce((result, pattern) => hideAfter(pattern, result, names), text2);
  return / -[pu]|--user|^-u/.test(hidden) ? LOGINS.reduce((result, login) => result.replace(login, `$1${HIDDEN}`), hidden) : hidden;
}
function hideAfter(introduction, text2, names) {
  let result = "";
  let copied = 0;
  introduction.lastIndex = 0;
  for (let match = introduction.exec(text2); match; match = introduction.exec(text2)) {
    if (!names.read(match[1] ?? "").isSecret) continue;
    const [start, end] = extentOfValue(text2, match);
    const value = text2.slice(start, end);
    introduction.lastIndex = end;
    if (value === "" || isReference(value) || /^\$?\{\{/.test(value) || isErased(text2, start, end)) continue;
    result += text2.slice(copied, start) + HIDDEN;
    copied = end;
  }
  return result + text2.slice(copied);
}
function isErased(text2, start, end) {
  return [SENSITIVE, HIDDEN].some((mark) => text2.startsWith(mark, start) && end <= start + mark.length);
}
function extentOfValue(text2, { 0: introduction, index }) {
  const start = index + introduction.length;
  const upTo = (end, from = start) => {
    end.lastIndex = from;
    return [from, end.exec(text2)?.index ?? text2.length];
  };
  const matchAtStart = (pattern) => {
    pattern.lastIndex = start;
    return pattern.exec(text2)?.[0] ?? "";
  };
  if (introduction.startsWith("<")) return upTo(/</g);
  const quote = matchAtStart(OPENING_QUOTE);
  if (quote) return [start + quote.length, closingOf(quote, text2, start + quote.length)];
  if (text2[start] === "[") return upTo(/\]/g, start + 1);
  if (text2[start] === "{" && text2[start + 1] !== "{") return upTo(/\}/g, start + 1);
  const scheme = matchAtStart(SCHEME);
  if (scheme) return upTo(END_OF_WORD, start + scheme.length);
  const previous = text2[index - 1] ?? "\n";
  if (previous === ";") return upTo(/[;"\n]/g);
  if (/^[\w.-]+:[ \t]/.test(introduction)) {
    if (previous === '"' || previous === "'") return upTo(/\\?["'\n]/g);
    if (/\n *$/.test(`
${text2.slice(Math.max(0, index - 40), index)}`)) return upTo(END_OF_LINE);
  }
  return upTo(END_OF_WORD);
}
function closingOf(quote, text2, from) {
  let at = text2.indexOf(quote, from);
  while (at > from && text2[at - 1] === "\\") at = text2.indexOf(quote, at + quote.length);
  return at < 0 ? text2.length : at;
}

// src/redact/base64.ts
var RUN2 = /(?<![A-Za-z\d+/])[A-Za-z\d+/]{12}[A-Za-z\d+/]*={0,2}/g;
function decodedText(encoded) {
  const digits = encoded.replace(/==?$/, "");
  if (digits.length % 4 === 1 || /[^A-Za-z\d+/]/.test(digits)) return void 0;
  const bytes = atob(digits);
  return /[^\t\n\r -~\x80-\xff]/.test(bytes) ? void 0 : bytes;
}
function withoutEncoded(text2, holdsSecret, placeholder) {
  return text2.replace(RUN2, (run) => {
    const decoded = decodedText(run);
    return decoded !== void 0 && holdsSecret(decoded) ? placeholder : run;
  });
}

// src/redact/context.ts
var LINES_AROUND = 2;
var MEMBERS_THAT_NAME = 3;
var LONGEST_THAT_NAMES = 40;
function contextOf(node, isElement) {
  const children = node.children ?? [];
  if (node.kind === "text") return linesAround(node);
  if (node.kind === "list") {
    const isBesideChange = (index) => [index - 1, index + 1].some((at) => children[at] && isChanged(children[at]));
    return new Set(children.filter((child, index) => child.kind === "scalar" && isBesideChange(index)));
  }
  if (node.kind !== "object") return new Set(children);
  const naming = namingMemberOf(node);
  const isShort = (member) => !isChanged(member) && member.kind === "scalar" && !isEmpty(member.after) && member.after !== "false" && (member.after?.length ?? 0) <= LONGEST_THAT_NAMES;
  const telling = isElement && !naming ? children.filter(isShort).slice(0, MEMBERS_THAT_NAME) : [];
  return /* @__PURE__ */ new Set([
    ...children.filter((child) => child === naming || child.key === "id" || child.key === "Effect"),
    ...children.filter((child) => naming && child.key === "value" && isShort(child)),
    ...telling
  ]);
}
function linesAround(text2) {
  const lines = text2.children ?? [];
  const kept = /* @__PURE__ */ new Set();
  lines.forEach((line, index) => {
    if (isChanged(line))
      for (const near of lines.slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND + 1))
        kept.add(near);
  });
  for (const side of ["before", "after"])
    for (const line of outlineOf(text2, side).reverse())
      if (line.parent && kept.has(line.node)) kept.add(line.parent.node);
  return kept;
}

// src/redact/masks.ts
var INNER_VALUES = [
  /(?<=")[^"\n]+(?=")/g,
  /(?<=')[^'\n]+(?=')/g,
  /(?<=`)[^`\n]+(?=`)/g,
  /(?<=[[(])[^[\]()\n]+(?=[\])])/g,
  /(?<=: |= ?)\S.*/g,
  /(?!- )\S.*/g
];
var MOST_STEPS = 10;
var Masks = class {
  all;
  anchored;
  constructor(sources) {
    this.all = sources.map((source) => new RegExp(source, "g"));
    this.anchored = this.all.filter(({ source }) => /(?<![[\\])\^|(?<!\\)\$/.test(source));
  }
  hideIn(text2) {
    return INNER_VALUES.reduce((result, inner) => this.hideInEach(inner, result), hide(this.all, text2));
  }
  /** A message may hold a value without quotes, and a path a key between its dots. */
  hideInWordsOf(text2) {
    return [/[^\s,;.:](?:[^\s,;]*[^\s,;.:])?/g, /[^\s.[\]]+/g].reduce(
      (result, word) => this.hideInEach(word, result),
      this.hideIn(text2)
    );
  }
  /** A name in a path may have dots of its own, so any run of steps may be one value. */
  hideInPath(path) {
    const steps = path.split(".");
    for (let from = 0; from < steps.length && this.anchored.length; from++)
      for (let to = Math.min(steps.length, from + MOST_STEPS); to > from + 1; to--) {
        const name = steps.slice(from, to).join(".");
        if (hide(this.anchored, name) === HIDDEN) steps.splice(from, to - from, HIDDEN);
      }
    return this.hideInWordsOf(steps.join("."));
  }
  hideInEach(part, text2) {
    if (this.anchored.length === 0) return text2;
    return text2.replace(part, (inner) => /^\(?hidden\)?$/.test(inner) ? inner : hide(this.anchored, inner));
  }
};
function hide(masks, text2) {
  return masks.reduce((result, mask) => result.replace(mask, (match) => match && HIDDEN), text2);
}

// src/redact/secret-names.ts
var SECRET_WORDS = /(?:^| )(?:\w*(?:password|passwd|passphrase|secret|token|apikey)|(?<!proxy )pass(?! through| role)|pwd|psk|cred|credential|dsn|authorization|(?:api|access|private|secret|account|master|signing|encryption|license|shared|auth|client|primary|secondary|ssh|app|routing|integration|service|subscription|functions?) ?key|connection ?string|webhook url|dockerconfigjson|(?:basic auth|cookie)(?=$))s?\d*(?: |$)/;
var KEY_VARIABLE = /^(?!.*(?:PUBLIC|KMS|PARTITION|SORT|HASH|RANGE|OBJECT|S3|CACHE|TAG|ROUTING)_KEY$)[A-Z\d_]+_KEY$/;
var ABOUT_A_SECRET = /(?:^| )(?:arns?|name|names|ref|from|path|file|param|parameter|version|length|ttl|validity|type|enabled|required|policy|algorithm|days|hours|seconds|minutes|rotation|endpoint|uri|mode|count|units?|expiry|expiration|description|permissions|scopes?|audiences?|issuer|claims?|region|namespace|provider|lifetime|duration|timeout|interval|limit|size|image|repository|token url|(?:key|kms|project|vault) id|(?:existing|pull) secrets?|(?:max|min) tokens)$/;
var HOST = /^[a-z\d.-]{1,200}\.(?:com|io|org|net|dev|sh)[:/]/;
var LONGEST_NAME = 300;
var SecretNames = class {
  read = remembered((key) => {
    const parts = key.replace(HOST, "").split(".").filter((part) => !/^value$/i.test(part)).map((part) => part.slice(-LONGEST_NAME));
    const last = parts.at(-1) ?? "";
    return {
      isSecret: isSecretName(last),
      holdsSecrets: parts.some(isSecretName),
      isAbout: ABOUT_A_SECRET.test(wordsOf(last).join(" "))
    };
  });
  /** Whether this argument of a command says that the next one is a secret. */
  isSecretFlag(argument) {
    return /^--?[\w.-]{1,60}$/.test(argument) && !/^--no-|-stdin$/.test(argument) && this.read(argument).isSecret;
  }
};
function isSecretName(name) {
  const words = wordsOf(name).join(" ");
  return (SECRET_WORDS.test(words) || KEY_VARIABLE.test(name)) && !ABOUT_A_SECRET.test(words);
}

// src/redact/manifests.ts
var DATA_KEYS = /* @__PURE__ */ new Set(["data", "stringData", "binaryData"]);
var KIND_SECRET = /^\s*(?:- )?["']?kind["']?: *["']?Secret["']?,?\s*(?:#|$)/;
function isDataOfSecret(object, member) {
  if (!DATA_KEYS.has(member.key ?? "")) return false;
  const kind = memberOf(object, "kind");
  if (kind) return kind.before === '"Secret"' || kind.after === '"Secret"';
  if (!object.children?.some((child) => child.kind === "hidden")) return false;
  const isEncoded = (value) => value.kind === "scalar" && /^[ -~\n]{4}/.test(decodedText(unquoted(valueOf(value) ?? "")) ?? "");
  return member.key === "stringData" || (member.children ?? []).some(isEncoded);
}
function linesOfSecretData(text2) {
  const found2 = /* @__PURE__ */ new Set();
  if (!text2.children?.some((line) => KIND_SECRET.test(valueOf(line) ?? ""))) return found2;
  for (const side of ["before", "after"]) {
    const lines = outlineOf(text2, side);
    const owners = /* @__PURE__ */ new Map();
    const secrets = /* @__PURE__ */ new Set();
    let document = 0;
    for (const line of lines) {
      const raw = valueOf(line.node) ?? "";
      if (/^\s*---\s*(?:#|$)/.test(raw)) document++;
      owners.set(line, line.isItem ? line : line.parent ?? document);
      if (KIND_SECRET.test(raw)) secrets.add(owners.get(line));
    }
    for (const line of lines) {
      const isData = DATA_KEYS.has(line.key ?? "") && secrets.has(owners.get(line));
      if (isData || line.parent && found2.has(line.parent.node)) found2.add(line.node);
    }
  }
  return found2;
}

// src/redact/secret-values.ts
var IN_THE_OPEN = { isNamedSecret: false, isUnderSecret: false, isAboutSecret: false };
var AFTER_SECRET_FLAG = { ...IN_THE_OPEN, isNamedSecret: true };
var SECRET_DATA = { ...IN_THE_OPEN, isSecretData: true };
var OWN_KEY = /^\s*(?:- |export )?(?:["']?[\w./-]{1,60}["']? *(?::(?: +|$)|= *(?=[^=])))?/;
var COMMAND = /^(?:\w*(?:args|arguments)|commands?|cmd|entry_?point)$/i;
function standingsBelow(node, standing, names) {
  if (standing.isSecretData) return () => standing;
  const under = (key, above = standing) => {
    if (!key || /^value$/i.test(key)) return above;
    const { isSecret, holdsSecrets, isAbout } = names.read(key);
    return {
      isNamedSecret: isSecret,
      isUnderSecret: above.isUnderSecret || holdsSecrets,
      isAboutSecret: isAbout
    };
  };
  if (node.kind === "text") {
    const [keyPaths, data, flagged] = [
      keyPathsOf(node),
      linesOfSecretData(node),
      afterFlags(node, standing, names)
    ];
    return (line) => data.has(line) ? SECRET_DATA : flagged.get(line) ?? under(keyPaths.get(line));
  }
  if (node.kind === "list") {
    const flagged = afterFlags(node, standing, names);
    return (element) => flagged.get(element) ?? standing;
  }
  if (node.kind !== "object") return () => standing;
  return (member) => {
    const { key = "" } = member;
    if (isDataOfSecret(node, member)) return SECRET_DATA;
    if (!/value$/i.test(key)) return under(key);
    const naming = namingMemberOf(node);
    if (!naming) return hasLostName(node, key) ? { ...under(key), isNameless: true } : under(key);
    const pairNames = [naming.before, nameOfElement(node)].map(
      (name) => under(name && unquoted(name), under(key))
    );
    return pairNames.find((pairName) => pairName.isNamedSecret) ?? pairNames[1] ?? standing;
  };
}
function hasLostName(pair, valueKey) {
  const hidesMembers = pair.children?.some(({ kind }) => kind === "hidden") ?? false;
  return hidesMembers && pair.key === void 0 && /^(?:parameter_?|header_?)?value$/i.test(valueKey);
}
function afterFlags(node, standing, names) {
  const found2 = /* @__PURE__ */ new Map();
  for (const side of ["before", "after"]) {
    let next;
    for (const child of node.children ?? []) {
      if (!existsOn(side, child)) continue;
      const printed = child[side] ?? "";
      const argument = next || printed.includes("-") ? bareValueOf(child, printed).replace(/ \\$/, "") : "";
      if (next && !child.children && !argument.startsWith("-")) found2.set(child, next);
      if (child.kind === "hidden")
        next = COMMAND.test(node.key ?? "") ? { ...standing, isNameless: true } : void 0;
      else next = names.isSecretFlag(argument) ? AFTER_SECRET_FLAG : void 0;
    }
  }
  return found2;
}
function keyOfLine(line) {
  return OWN_KEY.exec(line)?.[0] ?? "";
}
function bareValueOf({ kind }, printed) {
  if (kind !== "line") return unquoted(printed);
  const value = printed.slice(keyOfLine(printed).length).trim();
  return /^(["']).*\1,?$/.test(value) ? value.slice(1, value.endsWith(",") ? -2 : -1) : value;
}
function isSecretAt(standing, node, printed) {
  const { isNamedSecret, isUnderSecret, isAboutSecret, isSecretData, isNameless } = standing;
  const isByName = isNamedSecret || isUnderSecret && !isAboutSecret;
  if (!isByName && !isSecretData && !isNameless) return false;
  const bare = bareValueOf(node, printed);
  return bare !== "" && !isReference(bare) && (isByName || isSecretData === true || !isPlain(bare));
}
function collectSecrets(node, standing, names, add) {
  if (standing.isNamedSecret && node.kind !== "sensitive") {
    for (const printed of node.kind === "unknown" ? [node.before] : [node.before, node.after])
      if (printed && isSecretAt(standing, node, printed)) add(bareValueOf(node, printed));
  }
  if (!node.children) return;
  const standingOf = standingsBelow(node, standing, names);
  for (const child of node.children)
    if (isChanged(child) || !child.children) collectSecrets(child, standingOf(child), names, add);
}

// src/redact/shared-elements.ts
var SharedElements = class {
  latest = /* @__PURE__ */ new Map();
  resource = 0;
  /** Within one resource every node stays its own, since nodes are told apart by identity there. */
  startResource() {
    this.resource++;
  }
  /** An equal copy from an earlier resource, or else this one. */
  shared(copy) {
    const { kind, place, key, only, outlier, ignored } = copy;
    if (kind !== "scalar" || place === void 0 || key !== void 0 || only || outlier || ignored)
      return copy;
    const earlier = this.latest.get(place);
    const isEqual = earlier !== void 0 && earlier.resource !== this.resource && earlier.copy.action === copy.action && earlier.copy.before === copy.before && earlier.copy.after === copy.after;
    const kept = isEqual ? earlier.copy : copy;
    this.latest.set(place, { copy: kept, resource: this.resource });
    return kept;
  }
};

// src/redact/tokens.ts
var ALPHANUMERIC = /[A-Za-z\d]/;
var HEX = /[a-f\d]/;
var BASE64 = /[\w+/=-]/;
var DOTTED_PARTS = /(?:\.[\w-]+){0,4}/;
var SHAPES = {
  GitHub: { sign: /gh[pousr]_/, of: ALPHANUMERIC },
  "GitHub installation": { sign: /ghs_\d{1,20}_/, least: 8, tail: DOTTED_PARTS },
  "GitHub fine-grained": { sign: /github_pat_/ },
  GitLab: { sign: /gl(?:pat|ptt|rt|dt|ft|cbt|imt|oas|soat|ffct|agent)-|GR1348941/, tail: DOTTED_PARTS },
  AWS: { sign: /A[KS]IA/, least: 16, of: /[A-Z\d]/ },
  Alibaba: { sign: /LTAI/, of: ALPHANUMERIC },
  "Google API key": { sign: /AIza/, least: 35 },
  "Google OAuth": { sign: /ya29\.(?:c\.)?|GOCSPX-/ },
  "Entra client secret": { lead: /[\w~.]{3}\d/, sign: /Q~/, least: 31, of: /[\w~.-]/ },
  "Azure key": { sign: /(?:Account|SharedAccess)Key=/, of: BASE64, keepsSign: true },
  "signed URL": { sign: /[?&](?:sig|X-(?:Amz|Goog)-Signature)=/, of: /[\w%+/=-]/, keepsSign: true },
  Slack: { sign: /xox[abeprs]-|xapp-\d-/, least: 10 },
  "Slack webhook": {
    sign: /hooks\.slack\.com\/(?:services|workflows|triggers)\//,
    of: /[\w/]/,
    keepsSign: true
  },
  "Discord webhook": { sign: /discord(?:app)?\.com\/api\/webhooks\//, of: /[\w/-]/, keepsSign: true },
  "Teams webhook": { sign: /webhook\.office\.com\/webhookb2\//, of: /[\w/@-]/, keepsSign: true },
  Stripe: { sign: /[sr]k_(?:live|test)_|whsec_/, least: 16, of: /[A-Za-z\d+/]/ },
  "OpenAI, Anthropic": { sign: /sk-(?:proj|svcacct|admin|ant)-/ },
  "Hugging Face": { sign: /hf_/, least: 34, of: ALPHANUMERIC },
  npm: { sign: /npm_/, least: 36, of: ALPHANUMERIC },
  PyPI: { sign: /pypi-AgE/ },
  "Docker Hub": { sign: /dckr_[po]at_/ },
  Vault: { sign: /hv[sbr]\./ },
  "HCP Terraform": { lead: /[A-Za-z\d]{14}/, sign: /\.atlasv1\./ },
  DigitalOcean: { sign: /do[opr]_v1_/, of: HEX },
  Databricks: { sign: /dapi/, least: 32, of: HEX },
  Doppler: { sign: /dp\.(?:pt|st|sa|ct)\./, of: /[\w.-]/ },
  Dynatrace: { sign: /dt0c01\./, tail: DOTTED_PARTS },
  Grafana: { sign: /glsa_|glc_|eyJrIjoi/, least: 32, of: BASE64 },
  Heroku: { sign: /HRKU-/ },
  Pulumi: { sign: /pul-/, least: 40, of: HEX },
  Shopify: { sign: /shp(?:at|ca|pa|ss)_/, of: HEX },
  Tailscale: { sign: /tskey-(?:auth|api|client)-/ },
  "1Password": { sign: /ops_eyJ/, of: BASE64 },
  age: { sign: /AGE-SECRET-KEY-1/ },
  SendGrid: { sign: /SG\./, tail: /\.[\w-]{30}[\w-]*/ },
  JWT: { sign: /eyJ/, least: 8, tail: /\.eyJ[\w-]+\.[\w-]*/ },
  bearer: { sign: /[Bb]earer /, of: /[\w.~+/=-]/, keepsSign: true },
  "private key": {
    sign: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/,
    least: 0,
    tail: /[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)/
  }
};
function patternOf({ sign, least = 20, of = /[\w-]/, lead, tail, keepsSign }) {
  const opening = `${lead?.source ?? ""}(?:${sign.source})`;
  const notAfter = tail ? "[\\w-]" : "[A-Za-z\\d]";
  const boundary = least ? `(?<!${notAfter})` : "";
  const body = `${of.source}{${least}}${of.source}*${tail?.source ?? ""}`;
  return (keepsSign ? `(?<=${opening})` : boundary + opening) + body;
}
var MAY_HOLD_TOKEN = new RegExp(
  Object.values(SHAPES).map(({ sign }) => sign.source).join("|")
);
var PATTERNS = Object.values(SHAPES).map((shape) => [shape.sign, new RegExp(patternOf(shape), "g")]);
function withoutTokens(text2) {
  if (!MAY_HOLD_TOKEN.test(text2)) return text2;
  return PATTERNS.reduce(
    (result, [sign, pattern]) => sign.test(result) ? result.replace(pattern, SENSITIVE) : result,
    text2
  );
}

// src/redact/url-passwords.ts
var AFTER_USER = /(:\/\/(?!git@)[^\s/:?#"[]{0,100}:)((?:(?!:\/\/)[^\s"]){1,500})/g;
var PORT = /^\d{1,5}(?:[/?#,;]|$)/;
var KEY_AS_USER = /(:\/\/)[A-Za-z\d]{32,200}(?=@)/g;
var BEFORE_SOCKET = /((?<![\w.-])[\w.-]{1,60}:)(?!\/\/)[^\s"]{1,200}(?=@(?:tcp|unix)\()/g;
function withoutUrlPasswords(text2) {
  if (!text2.includes("@")) return text2;
  const erased = text2.replace(KEY_AS_USER, `$1${SENSITIVE}`).replace(AFTER_USER, (whole, user, rest) => {
    const end = PORT.test(rest) ? -1 : endOfPassword(rest);
    return end > 0 ? user + SENSITIVE + rest.slice(end) : whole;
  });
  return /@(?:tcp|unix)\(/.test(erased) ? erased.replace(BEFORE_SOCKET, `$1${SENSITIVE}`) : erased;
}
function endOfPassword(rest) {
  const first = rest.indexOf("@");
  if (first < 0) return first;
  const query = rest.slice(first).search(/\?[\w.-]{1,40}=/);
  return rest.lastIndexOf("@", query < 0 ? void 0 : first + query);
}

// src/redact/redactor.ts
var Redactor = class {
  /** `wanted` nodes are kept even if they do not change. */
  constructor(changes, settings, marks, wanted) {
    this.settings = settings;
    this.marks = marks;
    this.wanted = wanted;
    this.masks = new Masks(settings.mask);
    this.hidesSomeWhole = !settings["show-values"] || changes.some(({ unmarked }) => unmarked);
    for (const { diff } of changes)
      collectSecrets(diff, IN_THE_OPEN, this.names, (secret) => this.known.add(unescaped(secret)));
  }
  settings;
  marks;
  wanted;
  /** The copy of each node that something points at. */
  copies = /* @__PURE__ */ new Map();
  names = new SecretNames();
  known = new SecretSet();
  elements = new SharedElements();
  masks;
  hidesSomeWhole;
  /** For an address or a key, which is no value. */
  name = remembered(
    (raw) => this.masks.hideInWordsOf(withoutUrlPasswords(withoutTokens(raw)))
  );
  /** For a message, which may quote a value. */
  text = remembered((raw) => this.masks.hideInWordsOf(this.withoutSecrets(raw)));
  line = remembered((raw) => this.masks.hideIn(this.withoutSecrets(raw)));
  /** A string is searched as it reads, without the escapes that it is printed with. */
  scalar = remembered((printed) => {
    if (!printed.startsWith('"')) return this.line(printed);
    const raw = unescaped(unquoted(printed));
    const unmasked = this.withoutSecrets(raw);
    const shown = this.masks.hideIn(unmasked);
    if (shown !== unmasked) return JSON.stringify(shown);
    return this.masks.hideIn(shown === raw ? printed : JSON.stringify(shown));
  });
  /** A tie's path goes through the names of elements, which are values. Only its last step is surely a key. */
  path = remembered(
    (raw) => this.hidesSomeWhole && raw.includes(".") ? HIDDEN + this.name(raw.slice(raw.lastIndexOf("."))) : this.masks.hideInPath(this.withoutSecrets(raw))
  );
  change = remembered((change) => {
    const { name, marks, settings } = this;
    const group = marks.groupKeys.get(change);
    this.elements.startResource();
    const copy = fields({
      address: name,
      action: fixed,
      forcedBy: each(name),
      movedFrom: name,
      importing: fixed,
      deposed: fixed,
      reason: name,
      forgetsOld: fixed,
      diff: (diff) => this.node(diff, IN_THE_OPEN, !settings["show-values"] || change.unmarked === true, false),
      unmarked: dropped,
      group: dropped,
      ignored: dropped,
      preexisting: dropped,
      isUndone: dropped
    })(change);
    return {
      ...copy,
      group: group && name(group),
      ignored: marks.ignoredChanges.has(change) || void 0,
      preexisting: marks.preexisting.get(change)
    };
  });
  withoutSecrets(text2) {
    const inClear = (clear) => withoutAssigned(this.known.replaceIn(withoutUrlPasswords(withoutTokens(clear)), HIDDEN), this.names);
    const holdsSecret = (decoded) => inClear(decoded) !== decoded;
    return inClear(withoutEncoded(text2, holdsSecret, HIDDEN));
  }
  node(node, standing, hidesAll, isElement) {
    const { kind, action, key, children, count, only, areBlocks: areBlocks2 } = node;
    const copy = { kind, action };
    if (key !== void 0) copy.key = this.name(key);
    const before = kind === "unknown" && children ? wholeLine(node, "").before : node.before;
    if (before !== void 0) copy.before = this.value(node, before, standing, hidesAll);
    if (kind === "unknown" && children?.[0]?.kind === "list" && copy.before && !isOpaque(copy.before) && copy.before !== ELIDED)
      copy.before = `[${copy.before}]`;
    if (node.after !== void 0) copy.after = this.value(node, node.after, standing, hidesAll);
    if (children && kind !== "unknown") copy.children = this.children(node, standing, hidesAll, isElement);
    if (count) copy.count = count;
    if (only) copy.only = only;
    if (areBlocks2) copy.areBlocks = true;
    const place = this.marks.places.get(node);
    if (place !== void 0) copy.place = place;
    if (this.marks.oddNodes.has(node)) copy.outlier = true;
    if (this.marks.ignoredNodes.has(node)) copy.ignored = true;
    if (!this.wanted.has(node)) return isElement ? this.elements.shared(copy) : copy;
    this.copies.set(node, copy);
    return copy;
  }
  children(node, standing, hidesAll, isElement) {
    const all = node.children ?? [];
    const standingOf = standingsBelow(node, standing, this.names);
    const context = all.every(isChanged) || hidesAll ? void 0 : contextOf(node, isElement);
    const keyLines = node.kind === "text" ? linesOfPrivateKeys(all) : void 0;
    const copies = [];
    let unchanged = 0;
    const addHidden = () => {
      if (unchanged) copies.push({ kind: "hidden", action: "no-op", count: unchanged });
      unchanged = 0;
    };
    for (const child of all) {
      if (!isChanged(child) && !this.wanted.has(child) && (child.kind === "hidden" || !context?.has(child))) {
        unchanged += child.count ?? 1;
        continue;
      }
      if (node.kind !== "object") addHidden();
      const copy = this.node(child, standingOf(child), hidesAll, node.kind === "list");
      if (keyLines?.has(child)) for (const side of ["before", "after"]) copy[side] &&= SENSITIVE;
      copies.push(copy);
    }
    addHidden();
    return copies;
  }
  value(node, printed, standing, hidesAll) {
    if (printed === UNKNOWN || printed === SENSITIVE || printed === ELIDED || isEmpty(printed) || printed === "")
      return printed;
    if (hidesAll) return HIDDEN;
    if (isSecretAt(standing, node, printed))
      return (node.kind === "line" ? this.name(keyOfLine(printed)) : "") + HIDDEN;
    const shown = node.kind === "line" ? this.line(printed) : this.scalar(printed);
    return shown === `"${SENSITIVE}"` ? SENSITIVE : shown;
  }
};
function unescaped(content) {
  if (!content.includes("\\")) return content;
  try {
    return JSON.parse(`"${content}"`);
  } catch {
    return content;
  }
}
function linesOfPrivateKeys(lines) {
  let isInside2 = false;
  return new Set(
    lines.filter(({ before, after = before ?? "" }) => {
      const wasInside = isInside2 || /-----BEGIN [A-Z ]*PRIVATE KEY/.test(after);
      isInside2 = wasInside && !after.includes("-----END ");
      return wasInside;
    })
  );
}

// src/redact/concerns.ts
var units = each(verbatim);
function judged({ name }) {
  return { accepted: fields({ units, reason: name }), isNew: fixed };
}
function comparedFields(leaves) {
  const { name, path, spot } = leaves;
  const explained = fields({ by: fixed, tie: fields({ path, relation: fixed }) });
  const peers = fields({ count: fixed, cohort: name, example: spot, areAlike: fixed });
  const common = { group: name, spot, peers };
  const ofOperation = { ...common, operation: fixed, isOfTags: fixed };
  const mismatch = kinds({
    "extra-operation": ofOperation,
    "lacking-operation": ofOperation,
    "other-operation": { ...common, operation: fixed, theirs: fixed },
    "replacement-order": common,
    "extra-edit": common,
    "lacking-edit": common,
    "old-value": common,
    "other-element": common,
    value: { ...common, explained, source: spot },
    position: { ...common, neighbour: spot, side: fixed }
  });
  const variation = fields({
    kind: fixed,
    group: name,
    about: fixed,
    sides: each(fields({ units, cohorts: each(name), example: spot, isVaried: fixed })),
    areIdentifiers: fixed
  });
  const examples = each(fields({ spot, count: fixed }));
  const diagnosis = diagnosisCopier(leaves);
  return {
    findings: each(
      fields({
        mismatches: each(each(mismatch)),
        isIdle: fixed,
        diagnosis,
        ...judged(leaves)
      })
    ),
    recipe: each(
      fields({
        operation: fixed,
        units,
        types: each(name),
        outcomes: examples,
        starts: examples,
        variation,
        diagnosis
      })
    ),
    excused: each(
      fields({ excuse: verbatim, reason: verbatim, units, addresses: each(name), attribute: path })
    ),
    variations: each(variation),
    explanations: each(fields({ place: fixed, explained }))
  };
}
function diagnosisCopier({ name, spot }) {
  const moves = each(fields({ from: name, to: name }));
  return kinds({
    "missing-move": {
      pairs: each(fields({ old: spot, next: spot })),
      moves,
      movers: fixed,
      isRenamed: fixed
    },
    "index-shift": { shifts: each(fields({ taker: spot, giver: spot })), moves },
    "missing-import": { imports: each(fields({ address: name, id: spot })) },
    "empty-state": { creates: fixed },
    "other-unit": { unit: verbatim, name: spot },
    downgrade: { values: each(spot) },
    "reverts-drift": { values: each(spot) },
    "left-out": {}
  });
}
function riskCopier(leaves) {
  const { name, spot } = leaves;
  const hazard = kinds({
    loss: {},
    forget: {},
    public: {},
    "public-address": {},
    "allow-list-removed": {},
    "access-block-destroyed": {},
    "tag-removed": {},
    "open-range": { ports: each(spot), isRange: fixed, isPing: fixed, isDirectionHidden: fixed },
    grant: { of: fixed, isEffectHidden: fixed },
    loosened: { of: fixed, isEffectHidden: fixed },
    "switched-off": { protection: fixed },
    unchecked: { because: fixed },
    "own-rule": { message: name, showsValue: fixed },
    "mixed-account": { path: name, others: each(name) },
    "renamed-unit": { path: name },
    "deleted-without-plan": {},
    "guard-removed": { path: name, guard: fixed }
  });
  return fields({
    rule: verbatim,
    severity: fixed,
    hazard,
    group: name,
    spots: each(spot),
    total: fixed,
    hasDrifted: fixed,
    ...judged(leaves)
  });
}

// src/redact/verdict.ts
function verdictCopier(leaves, plan2) {
  const { name, spot } = leaves;
  const units2 = each(verbatim);
  const source = { name, url: name, branch: name, endedAt: verbatim, pullRequest: fixed };
  return fields({
    units: each(fields({ name: verbatim, plan: plan2, url: verbatim, directory: verbatim, cause: fixed })),
    ...comparedFields(leaves),
    groups: each(
      fields({
        key: name,
        units: units2,
        total: fixed,
        outlier: fixed,
        flagged: units2,
        actions: each(fields({ action: fixed, units: units2 }))
      })
    ),
    families: each(fields({ units: units2, judged: fixed })),
    ignored: fields({ changes: fixed, lines: fixed }),
    risks: each(riskCopier(leaves)),
    causes: each(fields({ cause: fixed, file: name, units: units2 })),
    unplanned: each(name),
    expiredEntries: each(fields({ address: name, until: verbatim })),
    notices: each(name),
    sinceLast: fields({ added: fixed, gone: fixed, changedPlans: units2 }),
    baseline: fields({ ...source, hoursOld: fixed }),
    review: fields({
      source: fields(source),
      outcomes: each(
        fields({
          unit: verbatim,
          kind: fixed,
          because: fixed,
          now: each(spot),
          then: each(spot),
          hasHidden: fixed
        })
      ),
      unplanned: each(fields({ unit: verbatim }))
    }),
    decision: fields({
      passed: fixed,
      active: fixed,
      failure: name,
      exceeded: each(fields({ limit: fixed, value: verbatim, count: fixed, units: units2 })),
      excusedBy: fixed,
      label: name,
      uncovered: units2,
      idleLimits: each(verbatim),
      acceptable: each(fields({ spot, fingerprint: verbatim })),
      acceptableUntil: verbatim
    })
  });
}

// src/redact/redact.ts
function redact(verdict2, marks, settings) {
  const reviewed = new Set(
    verdict2.review?.outcomes.flatMap(({ then }) => then.flatMap(({ change: change2 }) => change2 ?? []))
  );
  const changes = [...verdict2.units.flatMap(({ plan: plan2 }) => [...plan2.changes, ...plan2.drifted]), ...reviewed];
  const redactor = new Redactor(changes, settings, marks, nodesPointedAt(verdict2));
  const { name, path, change } = redactor;
  const spot = (original) => fields({
    unit: verbatim,
    address: name,
    action: fixed,
    change,
    // A node that has no copy, such as a part of what becomes unknown, is told by the one around it.
    node: () => trailTo(original).map((node) => redactor.copies.get(node)).findLast(Boolean),
    lacks: spot
  })(original);
  return verdictCopier({ name, path, spot }, planCopier(redactor, settings["show-values"]))(verdict2);
}
function nodesPointedAt(verdict2) {
  const nodes = /* @__PURE__ */ new Set();
  const note2 = (spot) => {
    for (const node of trailTo(spot)) nodes.add(node);
    if (spot.node?.action === "no-op") for (const entry of spot.node.children ?? []) nodes.add(entry);
    if (spot.lacks) note2(spot.lacks);
    return spot;
  };
  verdictCopier({ name: verbatim, path: verbatim, spot: note2 }, (plan2) => plan2)(verdict2);
  return nodes;
}

// src/diff/inline.ts
function inlineOf(node, side) {
  const children = node.children?.filter((child) => child.kind !== "hidden" && existsOn(side, child));
  if (!children?.length) return node[side] ?? (node.kind === "list" ? "[]" : "{}");
  const inner = children.map((child) => inlineOf(child, side));
  if (node.kind === "list") return `[${(isUnordered(node) ? inner.sort() : inner).join(", ")}]`;
  if (node.kind === "text") return JSON.stringify(inner.join("\n"));
  if (node.kind !== "object") return inner.join();
  const members = children.flatMap(
    ({ key = "" }, index) => isEmpty(inner[index]) ? [] : `${key} = ${inner[index] ?? ""}`
  );
  return `{ ${members.join(", ")} }`;
}

// src/render/words/edits.ts
var LONGEST_LABEL = 48;
var KEY_AND_VALUE = /^\s*["']?[\w./-]+["']?: (.*)/;
function editsAt(spot) {
  const within2 = (node, parent) => {
    const isWhole = !node.children || node.only !== void 0 || parent?.kind === "list" && node.action !== "update";
    return isWhole ? [node] : (node.children ?? []).filter(isChanged).flatMap((child) => within2(child, node));
  };
  const nodes = spot.node ? within2(spot.node, trailTo(spot).at(-2)) : [];
  const edits = nodes.map((node) => editAt({ ...spot, node })).filter(({ before, after, only }) => only ?? !(isEmpty(before) && after === void 0));
  const distinct = [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
  const isDefault = ({ before, after }) => Number(after === void 0 && /^(?:0|false)$/.test(before ?? ""));
  distinct.sort((a, b) => isDefault(a) - isDefault(b));
  return distinct.length || !spot.node ? distinct : [editAt(spot)];
}
function editAt(spot) {
  const trail = trailTo(spot);
  const [node, parent] = [trail.at(-1), trail.at(-2)];
  const isTag = trail.length <= 4 && isTagMap(parent?.key) && parent?.kind === "object";
  const edit = { name: isTag ? node.key ?? "" : nameOf(trail), isElement: false, isTag, only: node.only };
  if (node.kind === "line" && parent) {
    const { before, after } = linesAt(spot)[0] ?? node;
    const path = keyPathsOf(parent).get(node);
    const [old, next] = [before, after].map((line) => line && KEY_AND_VALUE.exec(line)?.[1]);
    const name2 = path ? `${edit.name}: ${path}` : edit.name;
    return path && (next ?? old) !== void 0 && old !== next ? { ...edit, name: name2, before: old, after: next } : {
      ...edit,
      name: withoutOwnKey(name2, after ?? before),
      isElement: true,
      before: before === after ? void 0 : before,
      after
    };
  }
  if (node.only) return edit;
  if (parent?.kind !== "list" || node.children && node.action === "update")
    return {
      ...edit,
      before: isEmpty(node.before) || node.before === node.after && !isChanged(node) ? void 0 : node.before,
      after: node.after ?? (node.children && ELIDED)
    };
  const name = nameOf(trail.slice(0, -1));
  const side = node.action === "delete" ? "before" : "after";
  return { ...edit, name, isElement: true, [side]: elementInWords(node, side) };
}
function withoutOwnKey(name, line = "") {
  const [, above = name, key = ""] = /^(.*)(?:: |\.)([^.]+)$/.exec(name) ?? [];
  return key && line.includes(key) ? above : name;
}
function elementInWords(element, side) {
  const name = nameOfElement(element);
  const value = element.children?.find(({ key = "" }) => PAIR_VALUE.test(key));
  const known = element.children?.filter(({ kind }) => kind !== "unknown");
  if (name === void 0 || !isPairElement(element) || !value)
    return inlineOf({ ...element, children: known?.length ? known : element.children }, side);
  return side === "before" ? name : `${name} = ${inlineOf(value, side)}`;
}
function nameOf(trail) {
  const steps = trail.map((node, index) => {
    const parent = trail[index - 1];
    if (node.key !== void 0) {
      if (parent && trail[index - 2]?.kind === "list" && node.key === "value" && isPairElement(parent))
        return "";
      return /^[\w:/-]+$/.test(node.key) ? `.${node.key}` : `[${JSON.stringify(node.key)}]`;
    }
    const label = parent?.kind === "list" && node.kind === "object" ? labelOf(node, parent, trail[index + 1]) : void 0;
    return label === void 0 ? "" : `[${label}]`;
  });
  return steps.join("").replace(/^\./, "");
}
function labelOf(element, list2, inside) {
  const siblings = (list2.children ?? []).filter((other) => other !== element);
  const name = nameOfElement(element);
  if (name !== void 0)
    return name === HIDDEN || list2.key === "metadata" && siblings.length === 0 ? void 0 : name;
  const textOf2 = (member2) => inlineOf(member2, member2.action === "delete" ? "before" : "after");
  const isTelling = (member2) => member2 !== inside && member2.kind !== "hidden" && (member2.kind === "scalar" || member2.action !== "update") && textOf2(member2).length <= LONGEST_LABEL && !textOf2(member2).includes(HIDDEN) && !siblings.some(
    (other) => other.children?.some((own) => own.key === member2.key && textOf2(own) === textOf2(member2))
  );
  const member = siblings.length ? element.children?.find(isTelling) : void 0;
  if (member) return `${member.key ?? ""} = ${unquoted(textOf2(member).replace(/^\[(.*)\]$/, "$1"))}`;
  const ahead = (list2.children ?? []).slice(0, list2.children?.indexOf(element));
  return siblings.length && !list2.areBlocks ? String(sum(ahead, (other) => other.action === "delete" ? 0 : other.count ?? 1)) : void 0;
}
function subjectInWords({ name, isTag }) {
  return isTag ? say`the tag ${code(name)}` : [code(name)];
}
function editInWords(edit, showsOld = true) {
  const subject = subjectInWords(edit);
  const { isElement, isTag, only } = edit;
  const [before, after] = pairOf(showsOld || edit.after === void 0 ? edit.before : void 0, edit.after);
  if (only) return ["change", say`${subject} (${NUANCES[only]})`];
  if (after === void 0)
    return isElement ? ["remove", say`${code(before ?? "")} from ${subject}`] : [
      "remove",
      say`${subject}${before && before !== HIDDEN && showsOld ? say` (it was ${code(before)})` : ""}`
    ];
  if (isElement)
    return before ? ["change", say`${code(before)} to ${code(after)} in ${subject}`] : ["add", say`${code(after)} to ${subject}`];
  if (after === UNKNOWN) return ["change", say`${subject} to a value not known until apply`];
  if (after === ELIDED || after === before) return ["change", subject];
  if (before === void 0)
    return isTag && edit.before === void 0 ? ["add", say`${subject} = ${code(after)}`] : ["set", say`${subject} to ${code(after)}`];
  return ["change", say`${subject} from ${code(before)} to ${code(after)}`];
}
function pairOf(before, after) {
  const cut = excerptsOf([before ?? [], after ?? []].flat());
  return [before === void 0 ? void 0 : cut[0], after === void 0 ? void 0 : cut.at(-1)];
}

// src/render/words/diagnoses.ts
var MOST_TOLD = 2;
function diagnosisInWords(diagnosis, mismatches) {
  switch (diagnosis.kind) {
    case "missing-move":
      return missingMoveInWords(diagnosis);
    case "index-shift":
      return indexShiftInWords(diagnosis);
    case "empty-state":
      return say`looks as if it was planned against ${strong("an empty state")}: it creates all ${counted(diagnosis.creates, "resource")} and has none. Check its workspace and backend key`;
    case "missing-import":
      return say`${mismatches()}. It looks like ${strong("a missing import")}`;
    case "other-unit":
      return say`looks as if it was planned with ${strong("another unit's variables")}, those of ${code(diagnosis.unit)}: it ${mismatches()}. Check its variables file`;
    case "downgrade":
      return say`looks like ${strong("a downgrade")}: it takes ${some(diagnosis.values, (spot) => say`${editInWords(editAt(spot))[1]} in ${code(spot.address)}`)}`;
    case "reverts-drift":
      return say`${mismatches()}. That looks like ${strong("undoing a change made outside Terraform")}`;
    case "left-out":
      return say`${mismatches()}. It looks ${strong("left out")}: check the version that it pins`;
  }
}
function missingMoveInWords({
  pairs,
  moves,
  movers,
  isRenamed
}) {
  const lost = listed(
    pairs.map(({ old }) => old.address),
    1
  );
  const [move] = moves;
  const where = moves.length === 1 && move ? say`as ${code(move.to)}` : "under new addresses";
  const again = pairs.length > 1 && moves.length === 1 && move ? say`in ${code(move.to)}` : where;
  const peers = movers ? `, where ${movers === 1 ? "one other" : counted(movers, "other")} ${agreeing(movers, "move")}` : "";
  const caveat = isRenamed ? ". Its name changes too, which may still replace it" : "";
  const them = pairs.length > 1 ? "them" : "it";
  return say`looks as if ${strong("a moved block is missing")}: it ${strong("destroys")} ${lost} and creates ${them} again ${again}${peers && `${peers} ${them}`}${caveat}`;
}
function indexShiftInWords({ shifts, moves }) {
  const [first, second] = shifts;
  const isSwap = shifts.length === 2 && first?.taker.address === second?.giver.address && second?.taker.address === first?.giver.address;
  const told = isSwap ? say`${listed(shifts.map(({ taker }) => taker.address))} swap ${listed(excerptsOf(shifts.map(({ taker }) => editAt(taker).before ?? "")))}` : some(shifts, ({ taker, giver }) => {
    const edit = editAt(taker);
    const [next = "", old] = excerptsOf([edit.after ?? "", edit.before ?? []].flat());
    return say`the existing ${code(next)} is at ${code(giver.address)}, but ${code(taker.address)} would get that ${subjectInWords(edit)}${old ? say` in place of ${code(old)}` : ""}`;
  });
  const touched = [
    ...new Map(shifts.flatMap(({ taker, giver }) => [taker, giver]).map((own) => [own.address, own])).values()
  ];
  const losses2 = ["replace", "delete"].flatMap((action) => {
    const count = touched.filter(({ change }) => change && kindOf(change.action) === action).length;
    return count ? [say`${strong(agreeing(1, verbOf(action)))} ${counted(count, "resource")}`] : [];
  });
  const cause = moves.length ? "two moved blocks are crossed" : "an index has shifted";
  const advice = moves.length ? "" : say`. Keep the order of the list, or use ${code("for_each")}`;
  return say`looks as if ${strong(cause)}: ${told}${losses2.length ? say`. That ${joined(losses2, " and ")}` : ""}${advice}`;
}
function some(items, inWords4) {
  const rest = items.length > MOST_TOLD ? [[counted(items.length - MOST_TOLD, "more", "more")]] : [];
  return joined([...items.slice(0, MOST_TOLD).map(inWords4), ...rest], ", and ");
}
function fixFor(diagnosis) {
  const blocks = "moves" in diagnosis ? diagnosis.moves.map(movedBlock) : diagnosis.kind === "missing-import" ? diagnosis.imports.map(
    ({ address, id }) => `import {
  to = ${address}
  id = ${id.node?.after ?? HIDDEN}
}`
  ) : diagnosis.kind === "reverts-drift" ? diagnosis.values.flatMap(valueToKeep) : [];
  return unique(blocks.filter((block) => !block.includes(HIDDEN))).join("\n\n") || void 0;
}
function movedBlock({ from, to }) {
  return `moved {
  from = ${from}
  to   = ${to}
}`;
}
function valueToKeep({ address, node }) {
  const { key, before } = node ?? {};
  return key && before && !isOpaque(before) ? [`# To keep it, in ${address}:
${key} = ${before}`] : [];
}

// src/render/words/differences.ts
var ORDER2 = ["split", "not-comparable", "cohort", "too-few"];
var MOST_SIDES = 4;
var LONGEST_VALUE5 = 48;
function differencesOf(variations) {
  const distinct = groupBy(
    variations,
    ({ kind, group, about, sides }) => JSON.stringify([kind, group, about, sides.map(({ units: units2, example }) => [units2, example?.node?.place])])
  );
  return Array.from(distinct.values(), ([first]) => {
    const variation = first;
    const { kind, group, sides, areIdentifiers } = variation;
    const detail = variationInWords(variation);
    const example = sides[0]?.example;
    return {
      kind,
      group,
      cohorts: kind === "cohort" ? sortedUnique(sides.flatMap(({ cohorts = [] }) => cohorts)) : void 0,
      identifier: areIdentifiers && example ? editAt(example).name : void 0,
      isOptional: isOptional(variation) || void 0,
      message: plainText(detail),
      detail
    };
  }).sort(
    (a, b) => ORDER2.indexOf(a.kind) - ORDER2.indexOf(b.kind) || compareText(a.group ?? "", b.group ?? "")
  );
}
function isOptional({ kind, about, sides: [first] }) {
  const { action, node } = first?.example ?? {};
  if (action === "read" || about === "edit" && node?.kind === "unknown") return true;
  if (kind === "cohort")
    return ["update", "read", "move", "import"].includes(about) || about === "create" && (first?.cohorts?.length ?? 0) > MOST_SIDES;
  const isPresence = about !== "value" && about !== "position" && about !== "replacement-order";
  const isInRecipe = about !== "edit" || first?.example?.action !== "create";
  return kind === "split" && isPresence && isInRecipe && (first?.units.length ?? 0) > 1 && about !== "delete" && about !== "replace";
}
function variationInWords({ kind, group, about, sides }) {
  const [first, second] = sides;
  const resource = code(group);
  const edit = first.example?.node && (about === "value" ? editAt(first.example) : editsAt(first.example)[0]);
  const subject = say`${edit ? subjectInWords(edit) : ""} of ${resource}`;
  if (kind === "not-comparable")
    return say`${subject} is masked or sensitive in ${listed(first.units)}, so it could not be compared there`;
  if (about === "value") return say`${subject} is ${valuesInWords2(sides)}`;
  if (about === "position")
    return say`${subject} changes in one place in ${whoOf(first)}, and in another in ${whoOf(second ?? first)}`;
  const isOfMany = edit && first.units.length > 1 && !edit.isElement && edit.after !== void 0;
  const [verb, object] = edit ? isOfMany ? ["change", subjectInWords(edit)] : editInWords(edit, false) : about === "replacement-order" || about === "edit" ? ["destroy", say`${resource} before creating its replacement`] : [verbFor(about), [resource]];
  const what = say`${object}${edit ? say` in ${resource}` : ""}`;
  if (first.cohorts && !first.cohorts.includes(""))
    return say`Only ${whoOf(first)} ${agreeing(first.cohorts.length, verb)} ${what} (${counted(first.units.length, "unit")})`;
  const lacking = second?.units.length ? say`; ${listed(second.units, 2)} ${agreeing(second.units.length, "do not")}` : "";
  return say`${listed(first.units, 2)} ${agreeing(first.units.length, verb)} ${what}${lacking}`;
}
function whoOf({ units: units2, cohorts }) {
  return cohorts ? listed(cohorts, 2, (cohort2) => cohort2 === "" ? "the rest" : code(cohort2)) : listed(units2, 2);
}
function valuesInWords2(sides) {
  const shown = sides.toSorted((a, b) => compareText(a.cohorts?.[0] ?? "", b.cohorts?.[0] ?? "")).slice(0, MOST_SIDES);
  const values = excerptsOf(
    shown.map(
      ({ example }) => (example && (editAt(example).isElement ? valueOf(editAt(example)) : editAt(example).after)) ?? "null"
    ),
    LONGEST_VALUE5
  );
  const cohorts = sides.flatMap((side) => side.cohorts ?? []);
  const arePlain = new Set(cohorts).size === cohorts.length && sides.every((side) => (side.cohorts?.length ?? 0) <= MOST_SIDES);
  const told = shown.map(
    (side, index) => say`${side.isVaried ? "a value of its own, such as " : ""}${code(values[index] ?? "")} in ${arePlain ? whoOf(side) : listed(side.units, 1)}`
  );
  return joined(
    sides.length > shown.length ? [...told, [counted(sides.length - shown.length, "more value")]] : told,
    sides[0]?.cohorts && arePlain ? ", " : "; "
  );
}

// src/render/words/findings.ts
var MOST_TOLD2 = 3;
var LONGEST_LIST = 100;
function findingSentence(units2, detail) {
  return say`${listed(units2, 5)}${units2.length > 1 ? ": each" : ""} ${detail}.`;
}
function findingInWords(finding) {
  const mismatches = () => mismatchesInWords(finding);
  return finding.diagnosis ? diagnosisInWords(finding.diagnosis, mismatches) : mismatches();
}
function mismatchesInWords({ mismatches: all, isIdle }) {
  const [mismatches = []] = all;
  const [first] = mismatches;
  if (isIdle)
    return say`${strong("changes nothing")}; ${others(first.peers)} change ${listed(unique(mismatches.map(({ group }) => group)), 2)}`;
  const nameOf2 = ({ spot, group }) => all.length > 1 && all.some((own) => own.every((other) => other.spot.address !== spot.address)) ? group : spot.address;
  const alike = [...groupBy(mismatches, topicOf).values()];
  const told = alike.slice(0, MOST_TOLD2).map((same2) => mismatchInWords(same2[0], listed(unique(same2.map(nameOf2)), MOST_TOLD2)));
  const rest = alike.length > told.length ? `. It differs in ${counted(alike.length - told.length, "more way")}` : "";
  return say`${joined(told, ". It ")}${rest}`;
}
function topicOf(mismatch) {
  const { kind, spot } = mismatch;
  if (kind === "position") return `${kind} ${editAt(spot).name}`;
  const edits = editsAt(spot.lacks ?? spot).map(({ name, after, before }) => [name, after ?? before]);
  return JSON.stringify([
    kind,
    "operation" in mismatch && mismatch.operation,
    spot.node ? edits : [edits, spot.change?.forcedBy]
  ]);
}
function mismatchInWords(mismatch, resources) {
  const { spot, peers } = mismatch;
  switch (mismatch.kind) {
    case "extra-operation":
      return say`${strong(agreeing(1, verbFor(mismatch.operation)))} ${resources}${whyLost(spot)}; ${noneDo(peers)}`;
    case "other-operation":
      return say`${strong(agreeing(1, verbFor(mismatch.operation)))} ${resources}${whyLost(spot)}; ${theyDo(peers, verbFor(mismatch.theirs))} it`;
    case "lacking-operation":
      if (mismatch.isOfTags) return say`${strong("does not")} change its tags; ${theyDo(peers, "do")}`;
      return say`${strong("does not")} ${verbFor(mismatch.operation)} ${peers.areAlike === false ? say`any ${code(parseAddress(spot.address).type)}` : resources}; ${theyDo(peers, "do")}`;
    case "replacement-order":
      return spot.action === "delete-then-create" ? say`${strong("destroys")} ${resources} before it creates the new one; ${theyDo(peers, "create")} the new one first` : say`creates the new ${resources} before it destroys the old one; ${theyDo(peers, "destroy")} it first`;
    case "extra-edit":
      return say`also ${doing(editsAt(spot), 1)} in ${resources}; ${noneDo(peers)}`;
    case "lacking-edit":
      return say`${strong("does not")} ${doing(editsAt(spot.lacks ?? spot), 0, false)} in ${resources}; ${theyDo(peers, "do")}`;
    case "other-element":
      return say`${doing(editsAt(spot), 1)} in ${resources}; ${theyDo(peers, "do")} so in another element${otherElement(spot, peers.example)}`;
    case "position":
      return positionInWords(mismatch, resources);
    default:
      return valueInWords(mismatch, resources);
  }
}
function doing(edits, count, showsOld = true) {
  const told = edits.slice(0, MOST_TOLD2).map((edit) => {
    const [verb, object] = editInWords(edit, showsOld);
    return say`${verb === "remove" && count ? strong(agreeing(count, verb)) : agreeing(count, verb)} ${object}`;
  });
  return joined(
    edits.length > told.length ? [...told, [counted(edits.length - told.length, "more", "more")]] : told,
    " and "
  );
}
function otherElement(spot, example) {
  const [own, theirs] = [spot, example].map((at) => at && editsAt(at)[0]?.name);
  return theirs && theirs !== own ? say`, ${code(theirs)}` : [];
}
function whyLost(spot) {
  const { change } = spot;
  if (!change || kindOf(change.action) !== "replace")
    return change?.reason && change.action === "delete" ? say` (${change.reason})` : [];
  const forcing = linesOf(change.diff).find(
    ({ path, after }) => forcesReplacement(change, path) && after !== UNKNOWN
  );
  const [, edit] = forcing ? editInWords(editAt({ ...spot, node: forcing.nodes.at(-1) })) : [];
  const why = edit ? say`, forced by a change of ${edit}` : change.forcedBy ? say`, forced by ${listed(change.forcedBy)}` : "";
  const remarks2 = [change.reason ?? [], orderInWords(change.action) ?? []].flat();
  return say`${why}${remarks2.length ? ` (${remarks2.join("; ")})` : ""}`;
}
function positionInWords({ spot, neighbour, side, peers }, resources) {
  const [own, beside] = [editAt(spot), editAt(neighbour)];
  const [list2, theirs] = [spot, peers.example ?? spot].map((at) => trailTo(at).at(-2));
  const [order = "", usual = ""] = [list2, theirs].map(
    (node) => node?.kind === "list" ? inlineOf(node, "after") : ""
  );
  if (order && order !== usual && Math.max(order.length, usual.length) <= LONGEST_LIST)
    return say`has ${code(own.name)} of ${resources} in ${strong("another order")}, ${code(order)}; ${theyDo(peers, "have")} ${code(usual)}`;
  const [value = "", other = ""] = [own, beside].flatMap((edit) => excerptsOf([(valueOf(edit) ?? "").trim()]));
  return say`puts ${code(value)} ${strong(side)} ${code(other)} in ${code(own.name)} of ${resources}; ${theyDo(peers, "put")} it ${side === "after" ? "before" : "after"}`;
}
function valueInWords(mismatch, resources) {
  const { spot, peers } = mismatch;
  const own = editAt(spot);
  const theirs = peers.example && editAt(peers.example);
  const [after = "", peersAfter = ""] = excerptsOf([own, theirs ?? own].map((edit) => valueOf(edit) ?? ""));
  const isPlain2 = own.after !== void 0 && own.after !== UNKNOWN && !own.only && !spot.node?.children;
  const isAgainstOld = isPlain2 && own.before !== void 0 && !own.isElement;
  const [before = "", afterBeside = ""] = isAgainstOld ? excerptsOf([own.before ?? "", own.after ?? ""]) : [];
  const does = !isPlain2 ? doing(editsAt(spot), 1) : own.isElement ? say`adds ${code(after)} to ${subjectInWords(own)}` : isAgainstOld && before !== afterBeside ? say`changes ${subjectInWords(own)} from ${code(before)} to ${code(afterBeside.length > after.length ? afterBeside : after)}` : say`sets ${subjectInWords(own)} to ${code(after)}`;
  const start = say`${does} in ${resources}`;
  if (!theirs || !peers.example) return say`${start}; ${noneDo(peers)}`;
  const peer = code(peers.example.unit);
  if (mismatch.kind === "old-value" || mismatch.kind === "value" && mismatch.source && mismatch.explained.tie?.path === void 0) {
    const [from = "", to] = excerptsOf([theirs.before ?? [], theirs.after ?? []].flat());
    return say`${start}; ${theyDo(peers, "go")} another way, such as from ${code(from)}${to ? say` to ${code(to)}` : ""} in ${peer}`;
  }
  if (mismatch.kind === "value" && mismatch.source && editAt(mismatch.source).before !== ELIDED) {
    const source = editAt(mismatch.source);
    const [, value = ""] = excerptsOf([after, source.before ?? source.after ?? ""]);
    const relation = mismatch.explained.tie?.relation === "repeats" ? "agree" : "go together";
    return say`${start}, though ${code(source.name)} ${source.before === void 0 ? "is" : "was"} ${code(value)}; in ${others(peers)} the two ${relation}`;
  }
  if (theirs.after === void 0 || theirs.after === UNKNOWN || peers.example.node?.children)
    return say`${start}; ${others(peers)} ${doing(editsAt(peers.example), peers.count, false)}`;
  const verb = theirs.isElement ? "add" : "set";
  if (after === peersAfter && isPlain2) return say`${start}; ${theyDo(peers, verb)} another value`;
  const whose = mismatch.kind === "value" && mismatch.explained.by === "own-name" ? "one with their own name" : "other values";
  return peers.areAlike ? say`${start}; ${theyDo(peers, verb)} ${code(peersAfter)}` : say`${start}; ${theyDo(peers, verb)} ${whose}, such as ${code(peersAfter)} in ${peer}`;
}
function others({ count, cohort: cohort2 }) {
  const who = count === 1 ? "one other" : counted(count, "other");
  return cohort2 ? say`${who} in ${code(cohort2)}` : [who];
}
function theyDo(peers, verb) {
  return say`${others(peers)} ${agreeing(peers.count, verb)}`;
}
function noneDo(peers) {
  return theyDo(peers, "do not");
}

// src/render/words/accept-entries.ts
var import_yaml2 = __toESM(require_dist(), 1);
var LONGEST_VALUE6 = 80;
var UNPRINTABLE = new RegExp([HIDDEN, SENSITIVE].map((text2) => text2.replace(/[()]/g, "\\$&")).join("|"), "g");
var STYLE = {
  defaultStringType: "QUOTE_DOUBLE",
  defaultKeyType: "PLAIN",
  flowCollectionPadding: false,
  lineWidth: 0
};
function acceptYamlFor({ acceptable, acceptableUntil }) {
  const alike = groupBy(
    acceptable,
    ({ spot, fingerprint: fingerprint2 }) => [spot.address, spot.action, fingerprint2 === void 0].join("\n")
  );
  const entries = Array.from(alike.values(), (same2) => {
    const [{ spot }] = same2;
    const subjects = same2.flatMap((offender) => subjectsAt(offender.spot));
    const attribute = ifPlain(subjects.map((subject) => subject.attribute));
    return {
      unit: oneOrList(same2.map((offender) => offender.spot.unit.replace(/[*?[\]{}()!,|+@\\]/g, "\\$&"))),
      address: asGlob(spot.address),
      action: spot.action,
      attribute,
      value: attribute && ifPlain(subjects.map(({ value }) => value && unquoted(value))),
      fingerprint: oneOrList(same2.flatMap(({ fingerprint: fingerprint2 }) => fingerprint2 ?? [])),
      reason: "Say why this is fine",
      until: acceptableUntil
    };
  });
  if (entries.length === 0) return void 0;
  const document = new import_yaml2.Document({ accept: entries });
  const entryList = document.get("accept");
  (0, import_yaml2.visit)(document, { Seq: (_, list2) => void (list2.flow = list2 !== entryList) });
  return document.toString(STYLE).trimEnd();
}
function oneOrList(items) {
  const distinct = sortedUnique(items);
  return distinct.length > 1 ? distinct : distinct[0];
}
function ifPlain(texts) {
  const [text2, ...others2] = unique(texts);
  const isPlain2 = text2 !== void 0 && text2.length <= LONGEST_VALUE6 && asGlob(text2) === text2 && !/^[!"(]|,/.test(text2);
  return others2.length === 0 && isPlain2 ? text2 : void 0;
}
function asGlob(address) {
  return address.replace(/"(?:[^"\\]|\\.)*"/g, (key) => key.replace(/[[\]*]/g, "?")).replace(UNPRINTABLE, "*");
}

// src/render/words/gate.ts
var NOUNS = {
  "max-outlier-units": "outlier unit",
  "max-outlier-groups": "outlier group",
  "max-outlier-lines": "outlier line",
  "max-destroys": "destroy",
  "max-replaces": "replacement",
  "max-changed-units": "changed or drifted unit",
  "fail-on-risk": "risk",
  "allow-unreadable": "unreadable unit"
};
function gateOf(decision, hasBrokenApply = false) {
  const { passed, active, failure, exceeded, excusedBy } = decision;
  const nouns = hasBrokenApply ? { ...NOUNS, "allow-unreadable": "unreadable or half-applied unit" } : NOUNS;
  const details = [...failure ? [fromMessage(failure)] : [], ...exceeded.map((one) => reasonFor(one, nouns))];
  const acceptYaml = acceptYamlFor(decision);
  return {
    passed,
    reasons: details.map(plainText),
    details,
    active,
    excusedBy,
    advice: adviceOf(decision, hasBrokenApply),
    acceptYaml
  };
}
function reasonFor({ limit: limit2, value, count, units: units2 }, nouns) {
  if (limit2 === "reviewed")
    return say`${counted(count, "unit")} ${count > 1 ? "are" : "is"} not as reviewed: ${listed(units2, 5)}.`;
  return say`${counted(count, nouns[limit2] ?? limit2)}, and ${code(limit2)} is ${value}: ${listed(units2, 5)}.`;
}
function adviceOf({ passed, exceeded, excusedBy, label, uncovered: uncovered2, idleLimits, acceptable }, hasBrokenApply) {
  const advice = [];
  if (!passed && exceeded.length) {
    const ways = [
      exceeded.some(({ limit: limit2 }) => limit2 === "allow-unreadable") ? hasBrokenApply ? "plan and apply those units again" : "run the unreadable plans again" : exceeded.some(({ limit: limit2 }) => limit2 === "reviewed") ? "have these plans reviewed in a new pull request" : "fix the plans",
      ...acceptable.length ? ["accept what is intended in the config"] : []
    ];
    const relabel = label === void 0 ? "" : say`, or ${uncovered2 ? "remove and add again" : "add"} the label ${code(label)} and re-run this job`;
    if (uncovered2)
      advice.push(
        say`The label ${code(label ?? "")} does not cover what was reported after it was applied, in ${listed(uncovered2)}.`
      );
    advice.push(say`To proceed, ${ways.join(" or ")}${relabel}.`);
  }
  if (excusedBy === "warn-only") advice.push(say`It passes because ${code("warn-only")} is set.`);
  else if (excusedBy)
    advice.push(say`It passes because the label ${code(label ?? "")} was applied after this was reported.`);
  if (idleLimits.length)
    advice.push(say`${listed(idleLimits)} checked nothing: no plan has enough peers to be compared with.`);
  return advice;
}
function noticesOf({ notices, unplanned, expiredEntries }) {
  const paths = plainText(
    listed(
      unplanned.map((path) => path.replaceAll("`", "'")),
      5
    )
  );
  return [
    ...notices,
    ...unplanned.length ? [
      `This pull request changes ${paths}, but the run has no plan for ${unplanned.length > 1 ? "them" : "it"}.`
    ] : [],
    ...expiredEntries.map(
      ({ address, until }) => `The \`accept\` entry for ${quoted(address)} ran out on ${until}, and no longer counts.`
    )
  ];
}

// src/render/words/recipe.ts
var MOST_VALUES3 = 3;
function editsOf(recipe2) {
  const told = recipe2.map((edit) => ({ edit, detail: recipeEditInWords(edit) }));
  return Array.from(groupBy(told, ({ detail }) => plainText(detail)).values(), (same2) => {
    const [{ edit, detail }] = same2;
    const units2 = sortedUnique(same2.flatMap((own) => own.edit.units));
    const { operation, diagnosis, outcomes, variation } = edit;
    return {
      message: plainText(say`${counted(units2.length, "unit")} ${detail}.`),
      units: units2,
      detail,
      operation: diagnosis || outcomes[0]?.spot.node ? void 0 : operation,
      types: edit.types,
      difference: variation && (isBrief(variation) || outcomes.length <= MOST_VALUES3) ? plainText(variationInWords(variation)) : void 0,
      diagnosis: diagnosis && { kind: diagnosis.kind, fix: fixFor(diagnosis) }
    };
  });
}
function isBrief({ sides }) {
  return sides.length <= MOST_VALUES3 && sides.every(({ cohorts = [] }) => cohorts.length <= MOST_VALUES3);
}
function recipeEditInWords(edit) {
  const { outcomes, types, diagnosis, units: units2 } = edit;
  if (diagnosis)
    return say`share a fault: ${code(units2[0] ?? "")}, for one, ${diagnosisInWords(diagnosis, () => [])}`;
  if (!outcomes[0]?.spot.node) return operationInWords(edit);
  const where = types.length > 1 ? `on ${counted(types.length, "resource type")}` : say`in ${code(types[0] ?? "")}`;
  return attributeInWords(edit, where);
}
function operationInWords({ operation, outcomes, types, units: units2 }) {
  const isLoss2 = isDestructive(operation);
  const verb = isLoss2 ? strong(verbFor(operation)) : verbFor(operation);
  const isEverywhere = ({ count }) => count === units2.length;
  const [usual, ...rest] = outcomes;
  const { address, change } = usual.spot;
  if (operation === "move")
    return say`move ${code(change?.movedFrom ?? "")} to ${code(address)}${rest.length ? ", or the like" : ""}`;
  if (outcomes.length <= MOST_VALUES3 && outcomes.every(isEverywhere))
    return say`${verb} ${listed(outcomes.map(({ spot }) => spot.address))}`;
  if (!isLoss2) return say`${verb} ${code(types[0] ?? "")}`;
  const others2 = rest.slice(0, MOST_VALUES3 - 1).map((own) => say`${code(own.spot.address)} in ${whoHas2(own)}`);
  return say`${verb} ${code(usual.spot.address)}${isEverywhere(usual) ? "" : say` in ${whoHas2(usual)}`}, ${joined(others2, ", ")}${outcomes.length > MOST_VALUES3 ? " and more" : ""}`;
}
function attributeInWords({ outcomes, starts, variation }, where) {
  const editOf3 = ({ spot }) => editsAt(spot)[0];
  const [first] = outcomes;
  const edit = editOf3(first);
  const distinct = unique(outcomes.map(editOf3).map(({ before, after }) => after ?? before));
  if (variation && isBrief(variation) && edit.after !== void 0)
    return say`${edit.isElement ? "add to" : "set"} ${subjectInWords(edit)} ${where}${edit.isElement ? ":" : " to"} ${valuesInWords2(variation.sides)}`;
  const isVaried = distinct.length > 1 && edit.after !== ELIDED;
  if (isVaried && (edit.after !== void 0 || edit.isElement))
    return variedInWords(outcomes, outcomes.map(editOf3), where);
  const olds = unique(starts.flatMap((start2) => editOf3(start2).before ?? []));
  const hasOneStart = starts.length === 1;
  const [verb, object] = editInWords(edit, hasOneStart);
  const start = say`${verb === "remove" ? strong(verb) : verb} ${object} ${where}`;
  if (hasOneStart || edit.after === void 0 || olds.length === 0 || olds.includes(HIDDEN)) return start;
  const shown = excerptsOf(olds.slice(0, MOST_VALUES3)).map(code);
  return say`${start}, from ${joined(shown, olds.length > 2 ? ", " : " or ")}${olds.length > MOST_VALUES3 ? " and others" : ""}`;
}
function variedInWords(outcomes, edits, where) {
  const [edit] = edits;
  const values = excerptsOf(edits.map(({ before = "", after = before }) => after));
  const verb = edit.after === void 0 ? say`${strong("remove")} from` : edit.isElement ? "add to" : "set";
  const told = outcomes.map((own, at) => say`${code(values[at] ?? "")} in ${whoHas2(own)}`);
  const start = say`${verb} ${subjectInWords(edit)} ${where}`;
  return outcomes.length > MOST_VALUES3 ? say`${start}: various values, such as ${told[0] ?? ""}` : say`${start}: ${joined(told, ", ")}`;
}
function whoHas2({ spot, count }) {
  return [count > 1 ? counted(count, "unit") : code(spot.unit)];
}

// src/render/words/review.ts
var MOST_TOLD3 = 4;
var REASONS = {
  absent: "it was not in the reviewed run",
  "unreadable-then": "its reviewed plan could not be read",
  "unreadable-now": "its plan could not be read"
};
function reviewInWords({ source, outcomes, unplanned }) {
  return {
    ...source,
    differences: outcomes.filter(({ kind }) => kind !== "same").map(differenceOf),
    unplanned: unplanned.map(({ unit }) => unit),
    unverified: outcomes.filter(({ hasHidden }) => hasHidden).map(({ unit }) => unit)
  };
}
function differenceOf({
  unit,
  because,
  now,
  then
}) {
  const [own, approved] = [spotsInWords(now), because ? [REASONS[because]] : spotsInWords(then)];
  return {
    unit,
    now: own,
    then: approved,
    message: plainText(say`${code(unit)} now: ${own}. Reviewed: ${approved}.`)
  };
}
function spotsInWords(spots) {
  const told = spots.slice(0, MOST_TOLD3 * 2).map(spotInWords);
  const distinct = Array.from(groupBy(told, plainText).values(), ([first = []]) => first);
  const rest = spots.length - told.length;
  return distinct.length ? joined([...distinct, ...rest ? [[`and ${counted(rest, "more change")}`]] : []], "; ") : ["\u2014"];
}
function spotInWords(spot) {
  const { address, change, node } = spot;
  const [edit] = node && change?.action !== "delete" ? editsAt(spot) : [];
  if (edit) {
    const [verb2, object] = editInWords(edit);
    return say`${agreeing(1, verb2)} ${object} in ${code(address)}`;
  }
  if (!change) return say`changes ${code(address)}`;
  const verb = verbOfChange(change);
  return say`${strong(agreeing(1, verb))} ${code(address)}${node ? say` (${code(node.before ?? "")})` : ""}`;
}

// src/render/words/permissions.ts
var WILDCARDS = {
  "every-action": "every action",
  "one-service": "all of a service's actions",
  "every-resource": "access to every resource",
  anyone: "access to anyone",
  "every-right": "an administrator's role"
};
var UNLESS_A_DENIAL = ", unless the statement is a denial, which the text does not show";
var MOST_NAMED = 5;
function grantInWords({ of, isEffectHidden }, spot, resource) {
  const gained = entriesAt(spot, "after");
  const what = () => {
    switch (of) {
      case "every-other-action":
        return say`every action but ${gained} in ${resource}`;
      case "left-out-before":
        return say`${entriesAt(spot, "before")}, which it left out before, in ${resource}`;
      case "on-every-resource":
        return say`${gained} on every resource in ${resource}`;
      case "to-anyone":
        return say`${gained} to anyone in ${resource}`;
      case "new-administrator":
        return say`${gained} an administrator's role in ${resource}`;
      default:
        return say`${WILDCARDS[of] ?? ""} in ${resource} (${settingAt(spot)})`;
    }
  };
  return say`${what()}${isEffectHidden ? UNLESS_A_DENIAL : ""}`;
}
function looseningInWords({ of, isEffectHidden }, spot, resource) {
  const caveat = isEffectHidden ? UNLESS_A_DENIAL : "";
  switch (of) {
    case "effect":
      return ["turn", say`a denial into an allowance in ${resource} (${settingAt(spot)})`];
    case "denied-action":
      return isEffectHidden ? [
        "move",
        say`${entriesAt(spot, "before")} to another statement of ${resource}; the text does not show whether it leaves a denial`
      ] : [
        "stop denying",
        say`${keyAt(spot) === "NotAction" ? "every action but " : ""}${entriesAt(spot, "before")} in ${resource}`
      ];
    case "exception":
      return ["narrow", say`a denial in ${resource} (${settingAt(spot)})`];
    case "condition":
      return ["drop", say`the condition ${code(keyAt(spot))} from ${resource}${caveat}`];
    case "wider-condition":
      return [
        "widen",
        say`the condition ${code(keyAt(spot))} of ${resource} to ${entriesAt(spot, "after")}${caveat}`
      ];
  }
}
function keyAt(spot) {
  return trailTo(spot).findLast(({ key }) => key !== void 0)?.key ?? "";
}
function settingAt(spot) {
  const lines = linesAt(spot);
  const line = lines.find(({ after }) => after !== void 0);
  const key = keyAt({ ...spot, node: (line ?? lines[0])?.nodes.at(-1) });
  return line ? code(`${key} = ${excerptsOf([line.after ?? ""])[0] ?? ""}`) : say`${code(key)} loses ${entriesAt(spot, "before")}`;
}
function entriesAt({ node }, side) {
  const leavesOf = (own) => own.children?.flatMap(leavesOf) ?? (own[side] === void 0 ? [] : [own]);
  const all = node ? leavesOf(node) : [];
  const entries = (all.some(isChanged) ? all.filter(isChanged) : all).flatMap(
    (own) => excerptsOf([own[side] ?? ""])
  );
  return listed(unique(entries.map(unquoted)), MOST_NAMED);
}

// src/render/words/risks.ts
var ORDERS = {
  "delete-then-create": ", destroyed first, so it is gone until the new one is ready",
  "create-then-delete": ", created first, then the old one destroyed"
};
var PROTECTIONS = {
  deletion: "deletion protection of",
  backups: "backups of",
  "spare-backups": "the backups that would outlive",
  "point-in-time-recovery": "point-in-time recovery of",
  "final-snapshot": "the final snapshot of",
  versioning: "versioning of",
  "soft-delete": "recovery after a delete in",
  "retention-lock": "the retention lock of",
  encryption: "encryption of",
  "own-key": "the encryption key of",
  key: "the key",
  "key-rotation": "rotation of the key",
  tls: "the requirement of TLS in",
  "audit-log": "auditing in",
  "branch-protection": "a branch protection in",
  "secret-scanning": "secret scanning of",
  "public-access-block": "a public-access block of",
  firewall: "the firewall of",
  condition: "the condition on",
  "sign-in": "a sign-in check of",
  "metadata-token": "the token that guards the credentials of"
};
var UNSEEN = {
  unknown: "unknown until apply",
  "hidden-value": "to a value that the plan does not show",
  "hidden-source": "for a source that the plan does not show",
  "hidden-statement": "in a statement that the text shows only in part",
  "hidden-entries": "without showing whether any entry is left"
};
function riskSentence(units2, total, detail) {
  return say`${units2.length === 1 ? code(units2[0] ?? "") : `${units2.length}/${total}`} ${detail}.`;
}
function riskInWords(risk) {
  const { spots, group, hasDrifted } = risk;
  const units2 = new Set(spots.map(({ unit }) => unit)).size;
  const instances = new Set(spots.map(({ unit, address }) => `${unit}
${address}`)).size;
  const [verb, object] = hazardInWords(risk, [code((instances === 1 ? spots[0]?.address : group) ?? "")]);
  return say`${strong(agreeing(units2, verb))} ${object}${hasDrifted ? "; it was changed outside Terraform" : ""}${instances > units2 && group ? say` (${instances} instances)` : ""}`;
}
function hazardInWords({ rule, hazard, spots }, resource) {
  const spot = spots[0];
  const [line = { path: "", nodes: [] }] = linesAt(spot);
  const setting = settingsIn(hazard.kind === "switched-off" ? spots : [spot]);
  switch (hazard.kind) {
    case "loss":
      return lossInWords(spot, resource);
    case "forget":
      return ["forget", say`${resource}, which goes on existing outside Terraform${whyOf(spot)}`];
    case "open-range": {
      const ports = hazard.ports.map(({ node }) => unquoted(node?.after ?? HIDDEN));
      const which = ports.length && !ports.includes(HIDDEN) ? say`${ports.length > 1 ? "ports" : "port"} ${code(ports.join(hazard.isRange ? "-" : ", "))} of ` : "";
      const caveat = hazard.isDirectionHidden ? ", unless it is an egress rule, which the text does not show" : "";
      return [
        "open",
        say`${which}${resource} to ${hazard.isPing ? "pings from " : ""}the world (${setting})${caveat}`
      ];
    }
    case "public":
      return ["open", say`${resource} to the world (${setting})`];
    case "public-address":
      return ["give", say`${resource} a public address (${setting})`];
    case "allow-list-removed":
      return ["open", say`${resource} to the world: its allow-list ${code(pathTo(spot))} is removed`];
    case "grant":
      return ["grant", grantInWords(hazard, spot, resource)];
    case "loosened":
      return looseningInWords(hazard, spot, resource);
    case "switched-off":
      if (hazard.protection === "emptiness-check")
        return ["let", say`a destroy delete the contents of ${resource} (${setting})`];
      if (hazard.protection === "history")
        return ["keep", say`only a day of the history of ${resource} (${setting})`];
      return ["switch off", say`${PROTECTIONS[hazard.protection]} ${resource} (${setting})`];
    case "access-block-destroyed":
      return ["remove", say`the public-access block ${resource}`];
    case "tag-removed":
      return ["remove", say`the tag ${code(spot.node?.key ?? "")} from ${resource}`];
    case "unchecked":
      return [
        hazard.because === "unknown" ? "leave" : "change",
        say`${code(pathTo(spot))} of ${resource} ${UNSEEN[hazard.because]}, so ${code(rule)} could not be checked`
      ];
    case "own-rule": {
      const remark = hazard.message ? [`: ${hazard.message}`] : say`, against the rule ${code(rule)}`;
      const [verb, object] = spot.node ? [
        line.after === void 0 ? "remove" : "set",
        say`${code(attributeName(line))} of ${resource}${hazard.showsValue ? say` to ${code(excerptsOf([line.after ?? ""])[0] ?? "")}` : ""}`
      ] : lossInWords(spot, resource);
      return [verb, say`${object}${remark}`];
    }
    case "mixed-account":
      return [
        "belong",
        say`to the new account ${code(hazard.path)}, which must be alone in its pull request; it also changes ${listed(hazard.others)}`
      ];
    case "renamed-unit":
      return [
        "create",
        say`everything anew after the rename from ${code(hazard.path)}: its state did not move with it`
      ];
    case "deleted-without-plan":
      return ["have", ["no destroy plan although it is deleted, so its resources stay behind"]];
    case "guard-removed":
      return [
        "run",
        say`with ${code(hazard.guard)} ${hazard.guard === "prevent_destroy" ? "removed" : "added"} in ${code(hazard.path)}`
      ];
  }
}
function settingsIn(spots) {
  const lines = spots.flatMap((spot) => linesAt(spot).slice(0, 1));
  return listed(unique(lines.map(({ path, after = "null" }) => `${path} = ${excerptsOf([after])[0] ?? ""}`)));
}
function lossInWords(spot, resource) {
  const { action = "update", deposed } = spot.change ?? {};
  const why = isDestructive(action) ? whyOf(spot) : "";
  return [
    verbOf(action),
    say`${deposed ? "a deposed object of " : ""}${resource}${ORDERS[action] ?? ""}${why}`
  ];
}
function whyOf({ change }) {
  const { forcedBy, reason } = change ?? {};
  return say`${forcedBy ? say`; forced by ${listed(forcedBy)}` : ""}${reason ? say` (${code(reason)})` : ""}`;
}

// src/model/own-name.ts
var OWN = "\uE000";
var TOKEN = /([\p{L}\p{N}]+)/u;
var ASCII_TOKEN = /([A-Za-z\d]+)/;
var JOINERS = new Set("-_./ ");
var NUMBER = /^\d+$/;
var SHORTEST_INNER_WORD = 3;
var LONGEST_TEXT = 1e3;
var TEMPLATES_TRIED = 4;
var NAME_LIMITS = [24, 30, 32, 63, 64];
function spellingOf(name) {
  const words = wordsOf(name);
  const pieces = words.join(" ").match(/\d+|[^\d ]+/g) ?? [];
  const numberAfter = /* @__PURE__ */ new Map();
  pieces.forEach((piece, index) => NUMBER.test(piece) && append(numberAfter, pieces[index - 1] ?? "", piece));
  return { words: [.../* @__PURE__ */ new Set([...words, ...pieces])].sort((a, b) => b.length - a.length), numberAfter };
}
var OwnName = class {
  /** `plain` is the same name without a module's or an instance's words, which may be in a value by chance. */
  constructor(text2, plain) {
    this.text = text2;
    this.plain = plain;
  }
  text;
  plain;
  read;
  /** Longest first. */
  get words() {
    return this.spelling.words;
  }
  /** Every resource has a name, and few are ever asked for theirs. */
  get spelling() {
    return this.read ??= spellingOf(this.text);
  }
  /** Whether the text is nothing but own words. A name that is too long for its place may be cut short. */
  covers(text2, mayBeCut = false) {
    const tokens = text2.toLowerCase().split(/[-_./ ]/);
    return tokens.every(
      (token, index) => this.spells(token, tokens[index - 1] ?? "", mayBeCut && index === tokens.length - 1 && text2.length > 8)
    );
  }
  /** The text with each run of own words replaced. `inWords` also looks inside words, as in `stbillingprod`. */
  template(text2, inWords4) {
    return this.templateOf(piecesOf(text2), inWords4);
  }
  /** The text and its two templates, as far as they differ. */
  formsOf(text2) {
    const forms = this.plain?.formsOf(text2) ?? [text2];
    const lower = text2.toLowerCase();
    if (text2.length > LONGEST_TEXT || !this.words.some((word) => lower.includes(word))) return forms;
    const pieces = piecesOf(text2);
    for (const inWords4 of this.mayBeInside(lower) ? [false, true] : [false]) {
      const form = this.templateOf(pieces, inWords4);
      if (!forms.includes(form)) forms.push(form);
    }
    return forms;
  }
  /** Whether the text fills the template, or as much of it as a provider's limit on names has room for. */
  fits(text2, template) {
    if (this.fills(text2, template)) return true;
    const quote = text2.endsWith('"') ? '"' : "";
    if (!NAME_LIMITS.includes(text2.length - 2 * quote.length)) return false;
    const shortest = template.lastIndexOf(OWN) + 1;
    for (let end = shortest; end < template.length - quote.length; end++)
      if (this.fills(text2, template.slice(0, end) + quote)) return true;
    return false;
  }
  templateOf(pieces, inWords4) {
    const parts = [];
    let previous = "";
    let endsInOwn = false;
    for (let at = 1; at < pieces.length; at += 2) {
      const gap = pieces[at - 1] ?? "";
      const token = pieces[at] ?? "";
      const lower = token.toLowerCase();
      const continues = endsInOwn && JOINERS.has(gap);
      const isOwn = this.spells(lower, continues ? previous : "", false);
      const form = isOwn ? OWN : inWords4 ? this.withinWord(token, lower) : token;
      if (continues && form.startsWith(OWN)) parts.push(form.slice(1));
      else parts.push(gap, form);
      endsInOwn = form.endsWith(OWN);
      previous = lower;
    }
    parts.push(pieces.at(-1) ?? "");
    return parts.join("");
  }
  fills(text2, template) {
    const [first = "", ...literals] = template.split(OWN);
    let budget = 100;
    const rest = (at, step) => {
      const literal2 = literals[step];
      if (literal2 === void 0) return at === text2.length;
      if (step === literals.length - 1)
        return text2.endsWith(literal2) && this.covers(text2.slice(at, text2.length - literal2.length), true);
      for (let end = text2.indexOf(literal2, at + 1); end >= 0 && budget-- > 0; end = text2.indexOf(literal2, end + 1))
        if (this.covers(text2.slice(at, end), true) && rest(end + literal2.length, step + 1)) return true;
      return false;
    };
    return text2.startsWith(first) && rest(first.length, 0);
  }
  spells(token, previous, mayBeCut) {
    if (token === "" || token.length > 80) return false;
    const { words, numberAfter } = this.spelling;
    const word = words.find((candidate) => candidate[0] === token[0] && token.startsWith(candidate));
    if (word === void 0 && !mayBeCut) return false;
    if (NUMBER.test(token))
      return words.includes(token) && (numberAfter.get(previous || " ")?.includes(token) ?? true);
    if (word === void 0)
      return words.some((candidate) => candidate.startsWith(token) && !/\d/.test(candidate));
    return word === token || this.spells(token.slice(word.length), word, mayBeCut);
  }
  mayBeInside(lower) {
    return this.words.some((word) => word.length >= SHORTEST_INNER_WORD && lower.includes(word));
  }
  withinWord(token, lower) {
    if (lower.length !== token.length || !this.mayBeInside(lower)) return token;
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
function piecesOf(text2) {
  return text2.split(isAscii(text2) ? ASCII_TOKEN : TOKEN);
}
function generalised(texts, owns) {
  const support = /* @__PURE__ */ new Map();
  const back = (form, text2) => {
    const entry = support.get(form);
    if (!entry) return void support.set(form, { count: 1, first: text2, varies: false });
    entry.count++;
    entry.varies ||= text2 !== entry.first;
  };
  if (texts.every((text2) => text2 === texts[0])) return [...texts];
  const forms = texts.map((text2, index) => {
    const candidates = owns[index]?.formsOf(text2) ?? [text2];
    for (const form of candidates) back(form, text2);
    return candidates;
  });
  const leading = [...support].filter(([, { varies }]) => varies).sort(([, a], [, b]) => b.count - a.count);
  for (const [template] of leading.slice(0, TEMPLATES_TRIED)) {
    texts.forEach((text2, index) => {
      if (forms[index]?.includes(template) || !owns[index]?.fits(text2, template)) return;
      forms[index]?.push(template);
      back(template, text2);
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

// src/render/report/pattern.ts
var LONGEST_CHOICE = 48;
var MOST_SAMPLED = 400;
var SEPARATOR = /([:/])/;
var MOST_PARTS = 40;
function patternOf2(rows, side, ownNameOf2) {
  const step = Math.ceil(rows.length / MOST_SAMPLED);
  const first = rows[0]?.line[side];
  const differing = rows.find((row) => row.line[side] !== first);
  const sample = [...rows.filter((_, index) => index % step === 0), ...differing ? [differing] : []];
  const values = sample.map((row) => row.line[side]);
  if (values.every((value) => value === values[0])) return values[0];
  const forms = unique(
    generalised(
      values.map((value) => value ?? "null"),
      sample.map(({ unit, change }) => ownNameOf2([unit, ...parseAddress(change.address).keys].join("/")))
    ).map(readable)
  );
  const choice = forms.sort((a, b) => a.length - b.length || compareText(a, b)).join(" | ");
  if (forms.length === 1 || forms.length <= 4 && choice.length <= LONGEST_CHOICE) return choice;
  const split = forms.map((form) => form.split(SEPARATOR));
  const [parts = []] = split;
  if (parts.length > MOST_PARTS || split.some((other) => other.length !== parts.length))
    return sharedPart(forms);
  return parts.map((_, at) => sharedPart(unique(split.map((other) => other[at] ?? "")))).join("").replace(/…+/g, "\u2026");
}
function sharedPart(texts) {
  const { start, end } = sharedEnds(texts);
  const [first = ""] = texts;
  return texts.length === 1 ? first : `${first.slice(0, start)}\u2026${first.slice(first.length - end)}`;
}

// src/render/report/group-lines.ts
var GroupLines = class {
  byGroup = /* @__PURE__ */ new Map();
  explanations;
  variations;
  ownNameOf = remembered((name) => new OwnName(name));
  constructor({ explanations, variations }) {
    this.explanations = new Map(explanations.map(({ place, explained }) => [place, explained]));
    const ofValues = variations.filter(({ about }) => about === "value");
    this.variations = new Map(
      ofValues.map((variation) => [variation.sides[0]?.example?.node?.place ?? -1, variation])
    );
  }
  add(unit, change, lines) {
    for (const line of change.ignored ? [] : withoutEchoes(lines))
      if (!line.nodes.some((node) => node.ignored)) append(this.byGroup, change.group, { unit, change, line });
  }
  of(group) {
    const alike = groupBy(this.byGroup.get(group) ?? [], ({ change, line }) => {
      const place = placeOf(line) ?? `${line.path} ${line.label ?? ""} ${line.nodes[0]?.key === void 0 ? (line.before ?? "") + (line.after ?? "") : ""}`;
      return `${kindOf(change.action)} ${isOdd(line)} ${line.after === void 0} ${place}`;
    });
    return [...alike.values()].flatMap((same2) => this.stacked(same2)).sort(byPlace);
  }
  stacked(all) {
    const [{ line: first }] = all;
    const distinct = all.length === 1 ? [all] : [...groupBy(all, ({ line }) => `${line.before ?? ""}
${line.after ?? ""}`).values()];
    const isMany = all.some(({ unit }) => unit !== all[0]?.unit);
    const isVeiled = isMany && all.every(({ line }) => isOpaque(line.after ?? line.before ?? ""));
    const variation = this.variations.get(placeOf(first));
    const isVerbatim = !isMany || isOdd(first) || distinct.length === 1 || variation && variation.kind !== "cohort";
    const explained = this.explanations.get(placeOf(first));
    const isOldOnly = all.every(({ line }) => line.after === first.after);
    const varies = isVeiled ? "not-comparable" : isVerbatim ? void 0 : isOldOnly ? "old-value" : explained?.by ?? "free";
    const explanation = varies && explanationInWords(varies, explained?.tie, variation);
    if (isVerbatim) return distinct.map((same2) => ({ ...lineOf(same2), varies, explanation }));
    return [
      {
        ...lineOf(all),
        before: patternOf2(all, "before", this.ownNameOf),
        after: patternOf2(all, "after", this.ownNameOf),
        varies,
        explanation
      }
    ];
  }
};
function placeOf({ nodes }) {
  return nodes.at(-1)?.place;
}
function isOdd({ nodes }) {
  return nodes.some((node) => node.outlier);
}
function lineOf(same2) {
  const [{ line }] = same2;
  const { path, label, inText, before, after, only } = line;
  return {
    path,
    label,
    inText,
    before,
    after,
    only,
    action: mostCommon(same2.map(({ change }) => change.action)) ?? "update",
    units: sortedUnique(same2.map(({ unit }) => unit)),
    outlier: isOdd(line),
    forcesReplacement: same2.some(({ change }) => forcesReplacement(change, path)) || void 0
  };
}
function withoutEchoes(lines) {
  const isEcho = (line) => {
    if (!/^(?:tags_all|\w+_labels)\./.test(line.path)) return false;
    const original = line.path.replace(/^tags_all\./, "tags.").replace(/^(?:effective|terraform)_labels\./, "labels.");
    return original !== line.path && lines.some(
      ({ path, before, after }) => path === original && before === line.before && after === line.after
    );
  };
  return lines.filter((line) => !isEcho(line));
}
function byPlace(a, b) {
  return compareText(a.path, b.path) || compareText(a.label ?? "", b.label ?? "") || Number(a.after !== void 0) - Number(b.after !== void 0) || b.units.length - a.units.length || compareText(a.after ?? a.before ?? "", b.after ?? b.before ?? "");
}

// src/render/report/shared-lines.ts
var SharedLines = class {
  latest = /* @__PURE__ */ new Map();
  of(diff) {
    return linesOf(diff).map((leaf) => {
      const { path, label, inText, before, after, only, nodes } = leaf;
      const place = nodes.length === 1 ? nodes[0]?.place : void 0;
      const earlier = place === void 0 ? void 0 : this.latest.get(place);
      if (earlier && earlier.leaf.nodes[0] === nodes[0] && earlier.leaf.path === path && earlier.leaf.label === label)
        return earlier;
      const line = { leaf, flat: { path, label, inText, before, after, only } };
      if (place !== void 0) this.latest.set(place, line);
      return line;
    });
  }
};

// src/render/report/report.ts
function reportOf(verdict2, { header, footer }) {
  const findings = verdict2.findings.map(findingOf);
  const outliers = new Set(findings.flatMap((finding) => finding.units));
  const groupLines = new GroupLines(verdict2);
  const sharedLines = new SharedLines();
  const units2 = verdict2.units.map((unit, at) => ({
    ...unitOf(unit, outliers.has(unit.name), sharedLines, groupLines),
    review: verdict2.review?.outcomes[at]?.kind
  }));
  return {
    schemaVersion: 1,
    header,
    footer,
    totals: countChanges(units2.filter(isReadable).flatMap((unit) => unit.changes)),
    units: units2,
    groups: verdict2.groups.map((group) => ({ ...group, lines: groupLines.of(group.key) })),
    edits: editsOf(verdict2.recipe),
    findings,
    excused: verdict2.excused,
    differences: differencesOf(verdict2.variations),
    families: verdict2.families,
    risks: verdict2.risks.map(riskOf2),
    causes: verdict2.causes,
    ignored: verdict2.ignored,
    notices: noticesOf(verdict2),
    sinceLast: verdict2.sinceLast,
    baseline: verdict2.baseline,
    reviewed: verdict2.review && reviewInWords(verdict2.review),
    gate: gateOf(
      verdict2.decision,
      units2.some(({ apply }) => apply && apply !== "complete")
    )
  };
}
function unitOf({ name, plan: plan2, url, cause }, outlier, sharedLines, groupLines) {
  const changes = plan2.changes.toSorted((a, b) => compareText(a.address, b.address) || Number(a.deposed ?? 0) - Number(b.deposed ?? 0)).map((change) => {
    const lines = sharedLines.of(change.diff);
    groupLines.add(
      name,
      change,
      lines.map(({ leaf }) => leaf)
    );
    return { ...change, lines: lines.map(({ flat }) => flat) };
  });
  const destroyedOrReplaced = changes.filter((change) => isDestructive(change.action)).length;
  return {
    name,
    status: plan2.status,
    outlier,
    counts: countChanges(changes),
    changes,
    drift: plan2.drift,
    drifted: plan2.drifted.map(({ address, action, isUndone, diff }) => ({
      address,
      isGone: action === "delete" || void 0,
      isUndone,
      diff
    })),
    outputs: plan2.outputs.map((output) => output.name),
    removedOutputs: plan2.outputs.filter((output) => output.action === "delete").map((output) => output.name),
    invocations: plan2.invocations,
    blastRadius: isReadable(plan2) ? { inState: plan2.stateSize, destroyedOrReplaced, dependents: plan2.dependents } : void 0,
    cause,
    url,
    problem: plan2.problem,
    summary: plan2.summary,
    tool: [plan2.tool, plan2.version].filter(Boolean).join(" ") || void 0,
    apply: plan2.apply?.status,
    applied: plan2.apply && {
      added: plan2.apply.added,
      changed: plan2.apply.changed,
      destroyed: plan2.apply.destroyed,
      errors: plan2.apply.errors,
      halfDone: plan2.apply.halfDone
    },
    errors: plan2.errors,
    failedChecks: plan2.failedChecks,
    warnings: sortedUnique(plan2.warnings.map(({ title }) => title)),
    notices: plan2.notices,
    partial: plan2.partial
  };
}
function concernOf(raw, detail, sentence) {
  const spots = spotsOf(raw);
  const units2 = sortedUnique(spots.map(({ unit }) => unit));
  return {
    units: units2,
    addresses: sortedUnique(spots.map(({ address }) => address)),
    message: plainText(sentence(units2)),
    detail,
    subjects: spots.flatMap(subjectsAt),
    accepted: raw.accepted,
    isNew: raw.isNew
  };
}
function findingOf(raw) {
  const detail = findingInWords(raw);
  return {
    kind: findingKindOf(raw),
    groups: sortedUnique(raw.mismatches.flat().map(({ group }) => group)),
    ...concernOf(raw, detail, (units2) => findingSentence(units2, detail)),
    diagnosis: raw.diagnosis && { kind: raw.diagnosis.kind, fix: fixFor(raw.diagnosis) }
  };
}
function riskOf2(raw) {
  const { rule, severity, total, hazard } = raw;
  const detail = riskInWords(raw);
  return {
    rule,
    severity,
    total,
    unchecked: hazard.kind === "unchecked" || void 0,
    ...concernOf(raw, detail, (units2) => riskSentence(units2, total, detail))
  };
}

// src/stack/facts/baseline.ts
var CHECKSUM = /^"(?:[\da-f]{32,}|[\w+/]{43}=)"$/i;
function pendingIn(units2, baseline, ignored) {
  const pending = { changes: /* @__PURE__ */ new Map(), nodes: /* @__PURE__ */ new Set(), actions: /* @__PURE__ */ new Set() };
  const plans = new Map(baseline.filter(({ plan: plan2 }) => isReadable(plan2)).map(({ name, plan: plan2 }) => [name, plan2]));
  for (const { name, plan: plan2 } of units2) {
    const theirs = new Map(plans.get(name)?.changes.map((change) => [identityOf3(change), change]));
    for (const change of plan2.changes) {
      const base = theirs.get(identityOf3(change));
      if (!base) continue;
      const [now, then] = [change, base].map((side) => effectsOf(side, ignored, "names"));
      const changing = new Set(then.map(({ position }) => position));
      const fresh = new Set(
        unmatched(now, then, looseKeyOf).filter(
          (effect) => effect.after !== UNKNOWN || !changing.has(effect.position)
        )
      );
      const old = now.filter((effect) => !fresh.has(effect));
      const isSameAction = operationOf(change) === operationOf(base);
      if (isSameAction) pending.actions.add(change);
      if (isSameAction && fresh.size === 0) pending.changes.set(change, "whole");
      else if (old.length) {
        pending.changes.set(change, "part");
        for (const { node } of old) pending.nodes.add(node);
      }
    }
  }
  return pending;
}
function looseKeyOf(effect) {
  const { position, before, after = "" } = effect;
  return JSON.stringify([position, before, CHECKSUM.test(after) ? "checksum" : timeless(effect)]);
}

// src/stack/facts/fact.ts
function ownNameOf({ unit, resource }) {
  return (resource ?? unit).ownName;
}
function unitsOf2(facts2) {
  const units2 = /* @__PURE__ */ new Set();
  for (const { unit } of facts2) units2.add(unit);
  return units2;
}
function namesOf(facts2) {
  return Array.from(unitsOf2(facts2), (unit) => unit.name).sort();
}
function spotAt({ resource, branch }) {
  return spotOf(resource.unit.name, resource.change, branch && nodesOf(branch)[0]);
}
function nodesOf({ node, children }) {
  return node.kind === "line" && children?.length ? children.flatMap(nodesOf) : [node];
}

// src/stack/patterns/question.ts
function bestOf(question, explainers) {
  let best;
  for (const explainer of explainers) {
    if (best?.predicts && best.exceptions.length === 0) break;
    const explanation = explainer(question, best);
    if (explanation && explanation.cost < (best?.cost ?? Infinity)) best = explanation;
  }
  return best ?? { by: "free", cost: Infinity, exceptions: [], predicts: false };
}
var talliesByQuestion = /* @__PURE__ */ new WeakMap();
var unitsByFacts = /* @__PURE__ */ new WeakMap();
function talliesOf(question, indexes2) {
  if (indexes2) return talliesAt(question, indexes2);
  const tallies = talliesByQuestion.get(question) ?? talliesAt(question, question.answers.keys());
  talliesByQuestion.set(question, tallies);
  return tallies;
}
function talliesAt({ facts: facts2, answers }, indexes2) {
  const tallies = /* @__PURE__ */ new Map();
  for (const index of indexes2) {
    const answer = answers[index] ?? "";
    const tally = tallies.get(answer);
    if (!tally) tallies.set(answer, { answer, indexes: [index], units: 1 });
    else {
      if (facts2[tally.indexes.at(-1) ?? 0]?.unit !== facts2[index]?.unit) tally.units++;
      tally.indexes.push(index);
    }
  }
  return [...tallies.values()].sort((a, b) => b.units - a.units || compareText(a.answer, b.answer));
}
function unitsAt({ facts: facts2 }, indexes2) {
  if (!indexes2) {
    const count = unitsByFacts.get(facts2) ?? unitsOf2(facts2).size;
    unitsByFacts.set(facts2, count);
    return count;
  }
  const units2 = /* @__PURE__ */ new Set();
  for (const index of indexes2) units2.add(facts2[index]?.unit);
  return units2.size;
}
function exceptionUnits(question, exceptions) {
  return unitsAt(
    question,
    exceptions.map((exception) => exception.index)
  );
}
var EXCEPTIONS = { always: 3, ofMany: 0.25, atMost: 0.6 };
function mostExceptions(units2, { share, fewestPeers }) {
  if (units2 < fewestPeers) return 0;
  const { always, ofMany, atMost } = EXCEPTIONS;
  const most = Math.min(atMost * share * units2, Math.max(always, ofMany * share * units2));
  return Math.max(1, Math.floor(Number(most.toFixed(6))));
}
function kindOfSplit(units2, { fewestPeers }) {
  return units2 < fewestPeers ? "too-few" : "split";
}

// src/stack/differences.ts
function noteWhoHas({ variations }, {
  scope,
  facts: facts2,
  holders,
  explanation
}, about, example) {
  if (!explanation || explanation.by === "constant" || explanation.by === "instance-key") return;
  const having = unitsOf2(holders);
  const lacking = facts2.filter(({ unit }) => !having.has(unit));
  if (lacking.length === 0) return;
  const dimension = explanation.predicts ? explanation.dimension : void 0;
  const odd = new Set(explanation.exceptions.map(({ index }) => facts2[index]));
  const [have, lack] = [[...holders], lacking].map((side) => {
    const usual = side.filter((fact) => !dimension || !odd.has(fact));
    return {
      units: namesOf(usual),
      cohorts: dimension && [...countBy(usual, (fact) => dimension.cohortOf(fact)).keys()].sort()
    };
  });
  variations.push({
    kind: dimension ? "cohort" : kindOfSplit(unitsOf2(facts2).size, scope),
    group: example.resource.group,
    about,
    sides: [{ ...have, example: spotAt(example) }, lack]
  });
}
function noteIncomparable({ variations }, hidden, clear) {
  variations.push(variationOf("not-comparable", [hidden, clear]));
}
function noteValues({ variations }, scope, facts2, side, { whole, parts }) {
  const dimension = [whole, ...whole.predicts ? [] : parts].find(({ by }) => by === "cohort")?.dimension;
  if (dimension) {
    const sides = whole.dimension ? byValue(facts2, side) : [...groupBy(facts2, (fact) => dimension.cohortOf(fact)).values()];
    const areIdentifiers = sides.every(([first]) => holdsIdentifier(first?.branch[side] ?? ""));
    variations.push({ ...variationOf("cohort", sides, dimension), areIdentifiers });
  } else if (whole.isSplit && whole.by !== "instance-key" && parts.every((part) => !part.predicts || part.by === "constant"))
    variations.push(variationOf(kindOfSplit(unitsOf2(facts2).size, scope), byValue(facts2, side)));
}
function byValue(facts2, side) {
  const forms = generalised(
    facts2.map(({ branch }) => branch[side] ?? ""),
    facts2.map(ownNameOf)
  );
  return Array.from(
    groupBy(facts2.keys(), (index) => forms[index]).values(),
    (indexes2) => indexes2.map((index) => facts2[index])
  ).sort((a, b) => b.length - a.length);
}
function variationOf(kind, sides, dimension) {
  return {
    kind,
    group: sides[0]?.[0]?.resource.group ?? "",
    about: "value",
    sides: sides.map((facts2) => ({
      units: namesOf(facts2),
      cohorts: dimension && sortedUnique(facts2.map((fact) => dimension.cohortOf(fact))),
      example: spotAt(facts2[0]),
      isVaried: new Set(facts2.map(({ branch }) => valueOf(branch))).size > 1
    }))
  };
}

// src/stack/patterns/cost.ts
var ANSWER_COST = 8;
var SURPRISE_COST = 3;
var EXCEPTION_COST = 2;
function exceptionCost(exceptions, units2) {
  let cost = exceptions ? SURPRISE_COST : 0;
  for (let count = 1; count <= exceptions; count++) cost += Math.log2(units2 / count) + EXCEPTION_COST;
  return cost;
}
function assignmentCost(counts) {
  const all = [...counts];
  const total = sum(all, (count) => count);
  return sum(all, (count) => count * Math.log2(total / count));
}
function unexplainedCost(tallies) {
  return tallies.length * ANSWER_COST + assignmentCost(tallies.map((tally) => tally.units)) + SURPRISE_COST;
}

// src/stack/patterns/chance.ts
var KEPT_PER_BREAK = 6;
function isBeyondChance(breaking, keeping) {
  return keeping >= breaking * KEPT_PER_BREAK;
}

// src/stack/patterns/cohorts.ts
var THE_REST = "";
var DEEPEST = 5;
var MOST_WORDS = 24;
var MOST_CROSSED = 5;
var COSTS = { place: 1, word: 4, crossed: 6 };
function dimensionsOf(units2) {
  const wordsIn2 = remembered(wordsOf);
  const names = units2.map((unit) => unit.name.split(/[/:]/).map((segment) => wordsIn2(segment)));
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
    byEnvironment(units2)
  ]);
  const byWord = useful(holders.slice(0, MOST_WORDS).map((holder) => labelled([holder], names.length)));
  const coarsest = byPlace2.toSorted((a, b) => new Set(a).size - new Set(b).size).slice(0, MOST_CROSSED);
  const crossed = useful(
    coarsest.flatMap(
      (a, at) => coarsest.slice(at + 1).map((b) => a.map((label, index) => [label, b[index]].filter(Boolean).join(" + ")))
    )
  );
  const indexOf = new Map(units2.map((unit, index) => [unit, index]));
  const priced = (all, base) => all.map((labels, rank) => ({
    cost: base + Math.log2(rank + 1),
    cohortOf: (fact) => labels[indexOf.get(fact.unit) ?? -1] ?? THE_REST
  }));
  return [...priced(byPlace2, COSTS.place), ...priced(byWord, COSTS.word), ...priced(crossed, COSTS.crossed)];
}
function byEnvironment(units2) {
  const environments = units2.map((unit) => unit.environment);
  const labels = new Map(
    Array.from(
      groupBy(environments, (environment) => environment?.rank),
      ([rank, alike]) => [
        rank,
        sortedUnique(alike.flatMap((environment) => environment?.word ?? [])).join("|")
      ]
    )
  );
  return environments.map((environment) => labels.get(environment?.rank) ?? THE_REST);
}
function* bySegment(names) {
  const deepest = names.reduce((most, segments) => Math.max(most, segments.length), 0);
  for (let depth = 0; depth < Math.min(deepest, DEEPEST); depth++) {
    for (const at of [depth, -depth - 1]) yield names.map((segments) => segments.at(at)?.join("-") ?? THE_REST);
  }
}
function* byExclusiveWords(holders, units2) {
  for (const seed of holders.slice(0, MOST_CROSSED)) {
    const taken = new Set(seed[1]);
    const chosen = [seed];
    for (const holder of holders) {
      if (holder[1].some((index) => taken.has(index))) continue;
      chosen.push(holder);
      for (const index of holder[1]) taken.add(index);
    }
    if (taken.size * 2 > units2) yield labelled(chosen, units2);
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
  return [...holders].filter(([, indexes2]) => indexes2.length > 1 && indexes2.length < names.length).sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b.length - a.length || compareText(a, b));
}
function labelled(holders, units2) {
  const labels = new Array(units2).fill(THE_REST);
  for (const [word, indexes2] of holders) for (const index of indexes2) labels[index] = word;
  return labels;
}
function signatureOf(labels) {
  const sizes = countBy(labels, (label) => label);
  const inCohorts = [...sizes.values()].filter((size) => size > 1);
  if (inCohorts.length < 2 || sum(inCohorts, (size) => size) * 2 < labels.length) return void 0;
  const numbers = new Map([...sizes.keys()].map((label, number2) => [label, number2]));
  return labels.map((label) => numbers.get(label)).join();
}

// src/stack/patterns/quantity.ts
function quantityOf(text2) {
  const [, amount, unit = ""] = /^(?:[\w.-]{1,60}: )?"?(\d{1,9}(?:\.\d{1,6})?) ?([A-Za-z%]{0,3})"?$/.exec(text2) ?? [];
  return amount === void 0 ? void 0 : { amount: Number(amount), unit };
}
function amountsOf(texts) {
  const amounts = [];
  const unit = quantityOf(texts[0] ?? "")?.unit;
  for (const text2 of texts) {
    const quantity = quantityOf(text2);
    if (!quantity || quantity.unit !== unit) return void 0;
    amounts.push(quantity.amount);
  }
  return amounts;
}

// src/stack/patterns/tiers.ts
var MOST_TIERS = 4;
var SMALLEST_TIER = 3;
var tiers = (question, best) => {
  if (best) return void 0;
  const tallies = talliesOf(question);
  const exceptions = outsideTiers(question, tallies);
  if (!exceptions) return void 0;
  const strays = new Set(exceptions.map(({ index }) => question.answers[index]));
  return {
    by: "tiers",
    predicts: false,
    isSplit: tallies.length - strays.size === 2,
    cost: unexplainedCost(tallies),
    exceptions
  };
};
function outsideTiers(question, tallies) {
  const units2 = sum(tallies, (tally) => tally.units);
  const common = tallies.filter(
    (tally) => tally.units >= SMALLEST_TIER && tally.units > mostExceptions(units2, question.scope) / 2
  );
  const rare = tallies.slice(common.length);
  const rareUnits = sum(rare, (tally) => tally.units);
  if (common.length < 2 || common.length > MOST_TIERS) return void 0;
  if (rareUnits && (!isBeyondChance(rareUnits, common.at(-1)?.units ?? 0) || rareUnits > mostExceptions(units2, question.scope)))
    return void 0;
  const peers = common.flatMap((tally) => tally.indexes);
  return rare.flatMap((tally) => tally.indexes.map((index) => ({ index, peers })));
}

// src/stack/patterns/cohort.ts
var RESOURCE_COST = 2;
var WITHIN_UNITS = [
  { cost: RESOURCE_COST, cohortOf: ({ resource }) => resource?.instanceKey ?? "" },
  { cost: RESOURCE_COST, cohortOf: ({ resource }) => resource?.group ?? "" }
];
var cohort = (question, best) => {
  const found2 = bestPartition(
    question,
    [...question.scope.dimensions(), ...WITHIN_UNITS],
    best?.cost,
    best?.predicts
  );
  if (!found2?.dimension) return void 0;
  return WITHIN_UNITS.includes(found2.dimension) ? asInstanceKey(question, found2) : found2;
};
function byResource(question) {
  const found2 = bestPartition(question, WITHIN_UNITS, Infinity, true);
  return found2 && asInstanceKey(question, found2);
}
function asInstanceKey(question, explanation) {
  return {
    ...explanation,
    by: "instance-key",
    exceptions: explanation.exceptions.filter(({ peers }) => unitsAt(question, peers) + 1 >= question.scope.fewestPeers).map(({ index, peers }) => ({ index, peers }))
  };
}
function bestPartition(question, dimensions, ceiling = Infinity, mustPredict = false) {
  const distinct = new Set(question.answers).size;
  if (distinct === question.answers.length) return void 0;
  const units2 = unitsAt(question);
  let best;
  for (const dimension of dimensions) {
    const floor = dimension.cost + distinct * ANSWER_COST;
    if (floor >= (best?.cost ?? ceiling)) continue;
    const explanation = explainedBy(question, dimension, units2, distinct);
    if (explanation && (explanation.predicts || !mustPredict) && floor + explanation.cost < (best?.cost ?? ceiling))
      best = { ...explanation, cost: floor + explanation.cost };
  }
  return best;
}
function explainedBy(question, dimension, units2, distinct) {
  const { facts: facts2 } = question;
  const cohorts = groupBy(facts2.keys(), (index) => dimension.cohortOf(facts2[index]));
  if (cohorts.size < 2) return void 0;
  const most = mostExceptions(units2, question.scope);
  const exceptions = [];
  const usual = [];
  const lone = [];
  const isCommon = ({ answer, units: here }) => talliesOf(question).some((tally) => tally.answer === answer && tally.units > here);
  let cost = 0;
  let mixedUnits = 0;
  let isSplit = false;
  for (const [cohort2, indexes2] of cohorts) {
    const tallies = talliesOf(question, indexes2);
    const [top, ...rest] = tallies;
    const restUnits = sum(rest, (tally) => tally.units);
    if (rest.length === 0 && top.units === 1) lone.push(top);
    else if (restUnits < top.units && restUnits <= most) {
      usual.push(top);
      const isWeak = distinct > MOST_TIERS ? !isBeyondChance(restUnits, top.units) : top.units + 1 < question.scope.fewestPeers;
      const mayBeChance = cohort2 === THE_REST ? !isBeyondChance(restUnits, top.units) : isWeak && rest.every(isCommon);
      for (const index of mayBeChance ? [] : rest.flatMap((tally) => tally.indexes))
        exceptions.push({ index, peers: top.indexes, cohort: cohort2 });
      if (mayBeChance) cost += exceptionCost(restUnits, units2);
    } else {
      cost += assignmentCost(tallies.map((tally) => tally.units)) + tallies.length * (Math.log2(distinct) + 1);
      for (const exception of outsideTiers(question, tallies) ?? []) exceptions.push({ ...exception, cohort: cohort2 });
      mixedUnits += top.units + restUnits;
      isSplit ||= tallies.length === 2;
    }
  }
  if (lone.length * 2 > units2 || mixedUnits && cohorts.size - lone.length < 2) return void 0;
  const usualAnswers = countBy(usual, (tally) => tally.answer);
  const peers = lone.length ? usual.flatMap((tally) => tally.indexes) : [];
  for (const tally of lone) {
    if (!usualAnswers.has(tally.answer) && eachHasItsOwn(tally, usual, usualAnswers.size)) continue;
    if (usualAnswers.has(tally.answer) || mixedUnits) cost += SURPRISE_COST;
    else for (const index of tally.indexes) exceptions.push({ index, peers });
  }
  const oddUnits = exceptionUnits(question, exceptions);
  if (oddUnits > most || usualAnswers.size < 2 && !mixedUnits) return void 0;
  cost += assignmentCost(countBy([...usual, ...lone], (tally) => tally.answer).values()) + exceptionCost(oddUnits, units2);
  return { by: "cohort", predicts: mixedUnits === 0, isSplit, cost, exceptions, dimension };
}
function eachHasItsOwn({ answer }, usual, distinct) {
  return distinct > MOST_TIERS || distinct === usual.length && distinct > 1 && !quantityOf(answer);
}

// src/stack/patterns/constant.ts
var constant = (question) => {
  const tallies = talliesOf(question);
  const units2 = unitsAt(question);
  const universal = tallies.filter((tally) => tally.units === units2);
  const perResource = universal.length > 1 && byResource(question);
  if (perResource) return perResource;
  const usual = universal.length ? universal : tallies.slice(0, 1);
  const odd = tallies.slice(usual.length).flatMap((tally) => tally.indexes);
  const oddUnits = unitsAt(question, odd);
  if (oddUnits > mostExceptions(units2, question.scope) || oddUnits >= (usual[0]?.units ?? 1)) return void 0;
  const peers = usual.flatMap((tally) => tally.indexes);
  return {
    by: "constant",
    predicts: true,
    cost: tallies.length * ANSWER_COST + exceptionCost(oddUnits, units2),
    exceptions: odd.map((index) => ({ index, peers }))
  };
};

// src/stack/patterns/free.ts
var SHAPES2 = {
  id: { test: isIdentifier },
  number: /^-?\d+(?:\.\d+)?$/,
  version: /^v?\d+\.\d+/,
  "no wildcard": /^[^*]+$/
};
var FAR = 3;
var free = (question, best) => {
  if (best) return void 0;
  const tallies = talliesOf(question);
  const units2 = unitsAt(question);
  const texts = question.answers.map(unquoted);
  const isFew = (odd2) => {
    const count = unitsAt(question, odd2);
    return count <= mostExceptions(units2, question.scope) && isBeyondChance(count, units2 - count);
  };
  const breaks = tallies.length <= 2 ? [] : [...shapeBreaks(texts), question.about === "value" ? rangeBreaks(texts) : []];
  const odd = new Set(breaks.filter(isFew).flat());
  const peers = [...texts.keys()].filter((index) => !odd.has(index));
  return {
    by: "free",
    predicts: false,
    isSplit: tallies.length <= 2 || (tallies[0]?.units ?? 0) * 2 >= units2,
    cost: unexplainedCost(tallies),
    exceptions: [...odd].map((index) => ({ index, peers }))
  };
};
function shapeBreaks(texts) {
  const unlike = (traits, usual = mostCommon(traits)) => [...traits.keys()].filter((index) => traits[index] !== usual);
  return [
    ...Object.values(SHAPES2).map(
      (shape) => unlike(
        texts.map((text2) => shape.test(text2)),
        true
      )
    ),
    unlike(texts.map((text2) => text2.replace(/[^:/@]/g, "")))
  ];
}
function rangeBreaks(texts) {
  const amounts = amountsOf(texts) ?? [];
  const sorted2 = [...new Set(amounts)].sort((a, b) => a - b);
  const ratio2 = (a, b) => (Math.max(a, b) + 1) / (Math.min(a, b) + 1);
  const isFar = (amount, nearest, furthest) => ratio2(amount, nearest) > Math.max(FAR, ratio2(nearest, furthest));
  const [lowest = 0, low = 0] = sorted2;
  const [high = 0, highest = 0] = sorted2.slice(-2);
  const odd = [isFar(lowest, low, highest) && lowest, isFar(highest, high, lowest) && highest];
  return [...amounts.keys()].filter((index) => odd.includes(amounts[index] ?? NaN));
}

// src/stack/patterns/sources.ts
var MOST_TRIED = 150;
var scalarsByResource = /* @__PURE__ */ new WeakMap();
function otherValuesAround({ resource, branch }) {
  const others2 = [
    {
      isSettled: true,
      find: (peer) => peer.resource && peer.branch && found(peer.resource, peer.branch.node, peer.branch.before)
    }
  ];
  const add = (path, node, nodeIn) => {
    for (const side of node === branch?.node ? [] : sidesOf(node)) {
      const find = (fact) => {
        const [holder, counterpart] = nodeIn(fact);
        return holder && counterpart && counterpart !== fact.branch?.node ? found(holder, counterpart, counterpart[side]) : void 0;
      };
      others2.push({ path, isSettled: side === "before", find });
    }
  };
  const siblings = branch?.object === resource?.change.diff ? [] : branch?.object?.children ?? [];
  for (const node of siblings.slice(0, MOST_TRIED))
    add(node.key ?? "", node, (peer) => [peer.resource, memberOf(peer.branch?.object, node.key ?? "")]);
  for (const [path, node] of scalarsOf(resource)) {
    if (others2.length >= MOST_TRIED) return others2;
    add(path, node, (peer) => [peer.resource, scalarsOf(peer.resource).get(path)]);
  }
  return others2;
}
function sidesOf(node) {
  const sides = isChanged(node) ? ["before", "after"] : ["before"];
  return sides.filter((side) => node[side] !== void 0);
}
function found(resource, node, printed) {
  return printed === void 0 || isOpaque(printed) ? void 0 : { resource, node, value: unquoted(printed) };
}
function scalarsOf(resource) {
  const known = resource && scalarsByResource.get(resource);
  if (known || !resource) return known ?? /* @__PURE__ */ new Map();
  const scalars = /* @__PURE__ */ new Map();
  const visit2 = (node, path, wantsChanged) => {
    if (scalars.size >= MOST_TRIED || wantsChanged && !isChanged(node)) return;
    if (!node.children && node.before !== node.after === wantsChanged && !scalars.has(path))
      scalars.set(path, node);
    for (const child of node.kind === "text" ? [] : node.children ?? []) {
      const step = node.kind === "list" ? nameOfElement(child) : child.key;
      visit2(child, [path, step].filter(Boolean).join("."), wantsChanged);
    }
  };
  for (const wantsChanged of [true, false]) visit2(resource.change.diff, "", wantsChanged);
  scalarsByResource.set(resource, scalars);
  return scalars;
}

// src/stack/patterns/other-value.ts
var TRIAL_SIZE = 24;
var repeats = (answer, other) => {
  for (let at = answer ? other.indexOf(answer) : -1; at >= 0; at = other.indexOf(answer, at + 1))
    if (!WORD_CHARACTER.test(`${other[at - 1] ?? ""}${other[at + answer.length] ?? ""}`)) return "repeats";
  return void 0;
};
var ratio = (answer, other) => {
  const [a, b] = [answer, other].map(quantityOf);
  return a?.amount && b?.amount && a.unit === b.unit ? (a.amount / b.amount).toPrecision(6) : void 0;
};
var RELATIONS = [
  { relation: "repeats", measure: repeats },
  { relation: "ratio", measure: ratio }
];
var otherValue = (question, best) => {
  if (!best || question.about === "fact") return void 0;
  const oddUnits = ({ exceptions }) => exceptionUnits(question, exceptions);
  const ties = tiesOf(question).sort(
    (a, b) => Number(b.predicts) - Number(a.predicts) || oddUnits(a) - oddUnits(b)
  );
  if (best.predicts) return ties.find((tie2) => tie2.predicts && oddUnits(tie2) < oddUnits(best));
  const [tie] = ties;
  if (!tie || tie.predicts) return tie;
  const flagged = new Set(best.exceptions.map((exception) => exception.index));
  return {
    ...tie,
    ...flagged.size > 0 && { by: best.by },
    exceptions: [...best.exceptions, ...tie.exceptions.filter(({ index }) => !flagged.has(index))],
    isSplit: best.isSplit
  };
};
function ifMostHaveOne(indexes2, resultAt) {
  const results = [];
  let without = 0;
  for (const index of indexes2) {
    const result = resultAt(index);
    if (result === void 0 && ++without * 2 >= indexes2.length) return void 0;
    results.push(result);
  }
  return results;
}
function tiesOf(question) {
  const { facts: facts2 } = question;
  const answers = question.answers.map(unquoted);
  const tallies = talliesOf(question).slice(0, TRIAL_SIZE / 2);
  const trial = tallies.flatMap((tally) => tally.indexes.slice(0, Math.ceil(TRIAL_SIZE / tallies.length)));
  const usual = tallies[0] && tallies[0].units > 1 ? unquoted(tallies[0].answer) : "";
  const most = mostExceptions(unitsAt(question), question.scope);
  const areAmounts = trial.filter((index) => quantityOf(answers[index] ?? "")).length * 2 > trial.length;
  const relations = RELATIONS.filter(({ measure }) => areAmounts || measure === repeats);
  const ties = [];
  for (const other of otherValuesAround(facts2[trial[0] ?? 0])) {
    const valueAt = (index) => other.find(facts2[index])?.value;
    for (const { relation, measure } of relations) {
      const measured = (index, value) => {
        const answer = answers[index] ?? "";
        const result = value === void 0 ? void 0 : measure(answer, value);
        const isAmbiguous2 = result && measure === repeats && answer !== usual && repeats(usual, value ?? "");
        return isAmbiguous2 ? void 0 : result;
      };
      const results = ifMostHaveOne(trial, (index) => measured(index, valueAt(index)));
      if (!results) continue;
      const common = mostCommon(results.filter((result) => result !== void 0));
      const held = trial.filter((_, at) => common !== void 0 && results[at] === common);
      if (held.length * 2 <= trial.length || new Set(held.map((index) => answers[index])).size < 2) continue;
      const [peers, broken] = [[], []];
      for (const index of facts2.keys())
        (measured(index, valueAt(index)) === common ? peers : broken).push(index);
      if (unitsAt(question, broken) > most) continue;
      const checked = broken.filter((index) => valueAt(index) !== void 0);
      const predicts = other.isSettled && checked.length === broken.length;
      const exceptions = checked.map((index) => ({
        index,
        peers,
        source: other.find(facts2[index])
      }));
      ties.push({ by: "other-value", tie: { path: other.path, relation }, cost: 0, predicts, exceptions });
      if (predicts && exceptions.length === 0) return ties;
    }
  }
  return ties;
}

// src/stack/patterns/own-name.ts
var ownName = (question, best) => {
  if (question.about === "fact") return void 0;
  const answers = generalised(question.answers, question.facts.map(ownNameOf));
  if (answers.every((answer, index) => answer === question.answers[index])) return void 0;
  const explanation = bestOf({ ...question, answers }, [constant, tiers, free, cohort]);
  if (explanation.by === "free")
    return best?.by === "free" && explanation.isSplit ? { ...explanation, exceptions: best.exceptions } : void 0;
  return {
    ...explanation,
    by: explanation.by === "constant" ? "own-name" : explanation.by,
    cost: explanation.cost + 1
  };
};

// src/stack/patterns/explain.ts
var EXPLAINERS = [constant, tiers, free, ownName, cohort, otherValue];
var EVIDENT = [constant, ownName];
function explain(question) {
  if (question.answers.every((answer) => answer === question.answers[0]))
    return { by: "constant", cost: 0, exceptions: [], predicts: true };
  if (unitsAt(question) >= question.scope.fewestPeers) return bestOf(question, EXPLAINERS);
  const explanation = bestOf(question, EVIDENT);
  return explanation.by === "constant" || explanation.by === "own-name" ? explanation : { by: "free", cost: 0, exceptions: [], predicts: false, isSplit: true };
}

// src/stack/patterns/exceptions.ts
function whoHas3(scope, facts2, holders, units2 = scope.units.length) {
  if (holders.size === 0 || holders.size === facts2.length) return { extra: [], lacking: [] };
  const few = [...unitsOf2(holders)];
  const mayBeNorm = few.length + 1 >= scope.fewestPeers && few.every((unit) => unit.environment && unit.environment.rank === few[0]?.environment?.rank);
  if (few.length <= mostExceptions(units2, scope) && !mayBeNorm) {
    const [alike, others2] = [[...holders], remembered(() => facts2.filter((fact) => !holders.has(fact)))];
    return {
      extra: alike.map((fact) => ({ fact, alike, exceptions: alike, peers: () => others2(void 0), scope })),
      lacking: []
    };
  }
  const question = {
    scope,
    facts: facts2,
    about: "fact",
    answers: facts2.map((fact) => String(holders.has(fact)))
  };
  const explanation = explain(question);
  const odd = odditiesOf(question, exceptionsTo(question, explanation)).filter(standsOutInCohort);
  return {
    extra: odd.filter(({ fact }) => holders.has(fact)),
    lacking: odd.filter(({ fact }) => !holders.has(fact)),
    explanation
  };
}
function standsOutInCohort({ cohort: cohort2, peers, exceptions, scope }) {
  if (cohort2 === void 0) return true;
  const keeping = unitsOf2(peers()).size;
  return unitsOf2(exceptions).size === 1 ? keeping + 1 >= scope.fewestPeers : keeping > scope.fewestPeers;
}
function exceptionsTo(question, explanation) {
  const few = explanation.by === "cohort" ? constant(question, void 0) : void 0;
  return few?.by === "constant" && explanation.exceptions.length === 0 ? few.exceptions : explanation.exceptions;
}
function odditiesOf({ scope, facts: facts2, answers }, exceptions) {
  const factsAt = remembered((indexes2) => indexes2.map((index) => facts2[index]));
  const all = exceptions.map(({ index }) => index);
  const byAnswer = groupBy(all, (index) => answers[index]);
  return exceptions.map(({ index, peers, cohort: cohort2 }) => ({
    fact: facts2[index],
    alike: factsAt(byAnswer.get(answers[index]) ?? []),
    exceptions: factsAt(all),
    peers: () => factsAt(peers),
    cohort: cohort2 || void 0,
    scope
  }));
}

// src/stack/candidates/elements.ts
function otherElements(comparison, scope, place) {
  const facts2 = place.facts.filter(
    ({ branch }) => branch.list && branch.action === "update" && branch.name === void 0
  );
  if (facts2.every(({ branch }) => branch.list?.nodes.length === 1)) return;
  const counts = countBy(
    facts2.flatMap(({ branch, resource }) => [...new Set(unchangedIn(branch.node, "", resource.ownName))]),
    (value) => value
  );
  const resemblance = (element, { resource }) => sum(
    unchangedIn(element, "", resource.ownName),
    (value) => Number((counts.get(value) ?? 0) * 2 > facts2.length)
  );
  const holders = new Set(
    facts2.filter((fact) => {
      const changed = resemblance(fact.branch.node, fact);
      return fact.branch.list?.nodes.some((sibling) => resemblance(sibling, fact) > changed);
    })
  );
  const { extra, explanation } = whoHas3(scope, facts2, holders);
  for (const oddity of extra) comparison.candidates.push({ ...oddity, kind: "other-element" });
  noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, "position", facts2[0]);
}
function unchangedIn(node, path, ownName2) {
  if (node.children)
    return node.children.flatMap((child) => unchangedIn(child, `${path}${child.key ?? ""} `, ownName2));
  return isChanged(node) || node.after === void 0 ? [] : [path.trimEnd() + ownName2.template(node.after, false)];
}

// src/stack/candidates/sequence.ts
var Sequence = class {
  nodes;
  identities;
  /** A set of strings is printed in their order, which therefore means nothing. */
  isSorted;
  indexes;
  compared;
  constructor(all, ownName2, places) {
    const nodes = all.filter((node) => existsOn("after", node) && node.kind !== "hidden");
    this.nodes = nodes.length < all.length ? nodes : all;
    this.identities = nodes.map(
      (node) => places.get(node) ?? `=${ownName2.template(inlineOf(node, "after"), false)}`
    );
    this.isSorted = nodes.every(
      ({ kind, after = "" }, index) => kind === "scalar" && (nodes[index - 1]?.after ?? "").slice(0, -1) <= after.slice(0, -1)
    );
  }
  indexOf(wanted) {
    this.indexes ??= new Map(this.nodes.map((node, index) => [node, index]));
    return this.indexes.get(wanted) ?? 0;
  }
  /** Whether both have the same elements in the same order. It is asked again for each element. */
  isLike(other) {
    if (this.compared?.other !== other) {
      const [ours, theirs] = [this.identities, other.identities];
      const isLike = ours.length === theirs.length && ours.every((identity, index) => identity === theirs[index]);
      this.compared = { other, isLike };
    }
    return this.compared.isLike;
  }
};

// src/stack/candidates/positions.ts
var sequences = /* @__PURE__ */ new WeakMap();
function oddPositions(comparison, scope, place) {
  const { places } = comparison;
  const facts2 = place.facts.filter(({ branch }) => branch.list?.isOrdered && branch.action === "create");
  const units2 = unitsOf2(facts2).size;
  if (units2 < 2 || new Set(facts2.map(({ parent }) => parent)).size < facts2.length) return;
  const first = sequenceOf(facts2[0], places);
  if (facts2.every((fact) => sequenceOf(fact, places).isLike(first))) return;
  const all = facts2.map((fact) => {
    const sequence = sequenceOf(fact, places);
    return { fact, sequence, index: sequence.indexOf(fact.branch.node) };
  });
  if (all.every(({ sequence }) => sequence.isSorted)) return;
  const [previous, next] = [-1, 1].map((step) => {
    const neighbours = all.map(({ sequence, index }) => sequence.identities[index + step]);
    const usual2 = mostCommon(neighbours);
    return neighbours.filter((neighbour) => neighbour === usual2).length * 2 >= neighbours.length ? usual2 : void 0;
  });
  const usual = all.find(
    ({ sequence: { identities }, index }) => (!previous || identities[index - 1] === previous) && (!next || identities[index + 1] === next)
  );
  const odd = all.flatMap(({ fact, sequence, index }) => {
    const at = misplacedNeighbour(sequence.identities, index, previous, next);
    const node = sequence.nodes[at];
    if (!node || !usual) return [];
    const theirs = usual.sequence.nodes[usual.sequence.identities.indexOf(sequence.identities[at] ?? "")];
    const areEqual = (ours, other) => ours.kind !== "object" || other !== void 0 && inlineOf(ours, "after") === inlineOf(other, "after");
    return areEqual(node, theirs) && areEqual(fact.branch.node, usual.fact.branch.node) ? [{ fact, node, side: at < index ? "after" : "before" }] : [];
  });
  const misplaced = new Map(odd.map(({ fact, ...how }) => [fact, how]));
  const holders = new Set(misplaced.keys());
  const { extra, explanation } = whoHas3(scope, facts2, holders, units2);
  noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, "position", facts2[0]);
  for (const oddity of extra) {
    const { unit, resource } = oddity.fact;
    const { node, side } = misplaced.get(oddity.fact);
    comparison.candidates.push({
      ...oddity,
      kind: "position",
      neighbour: spotOf(unit.name, resource.change, node),
      side
    });
  }
}
function misplacedNeighbour(identities, index, previous, next) {
  if ((!previous || identities[index - 1] === previous) && (!next || identities[index + 1] === next))
    return -1;
  if (previous && identities.indexOf(previous) > index) return identities.indexOf(previous);
  if (next && identities.includes(next) && identities.lastIndexOf(next) < index)
    return identities.lastIndexOf(next);
  const gap = identities.findIndex((identity, at) => identity === previous && identities[at + 1] === next);
  const isBeside = identities[index - 1] === previous || identities[index + 1] === next;
  return gap < 0 || !previous || !next || isBeside ? -1 : gap < index ? gap + 1 : gap;
}
function sequenceOf({ branch, resource }, places) {
  const all = branch.list?.nodes ?? [];
  const known = sequences.get(all);
  if (known) return known;
  const sequence = new Sequence(all, resource.ownName, places);
  sequences.set(all, sequence);
  return sequence;
}

// src/stack/patterns/direction.ts
var VERSION = /(?<![\d.])\d+(?:\.\d+){1,2}(?![\d.]*\d)/;
function versionIn(text2) {
  return VERSION.exec(text2)?.[0];
}
function versionStep(before, after) {
  const [old, next] = [before, after].map((text2) => versionIn(text2)?.split(".").map(Number));
  if (!old || !next || before.replace(VERSION, "") !== after.replace(VERSION, "")) return 0;
  const at = old.findIndex((part, index) => part !== next[index]);
  return at < 0 || next[at] === void 0 ? 0 : Math.sign((next[at] ?? 0) - (old[at] ?? 0));
}
function directionOf(before, after) {
  if (before === void 0 || after === void 0) return 0;
  const [old, next] = [before, after].map(quantityOf);
  const step = before.startsWith('"') || !old ? versionStep(before, after) : 0;
  return step || (old && old.unit === next?.unit ? Math.sign(next.amount - old.amount) : 0);
}

// src/stack/patterns/insertions.ts
var TOKEN2 = /[\w.-]+|[<>!=*]+/g;
var FEWEST_TOKENS = 4;
var LONGEST_VALUE7 = 2e3;
function oddInsertions(question) {
  const tokensOf2 = (text2 = "") => text2.length > LONGEST_VALUE7 ? [] : text2.match(TOKEN2) ?? [];
  const news = [];
  const added = [];
  for (const { branch } of question.facts) {
    const [old, next] = [new Set(tokensOf2(branch?.before)), tokensOf2(branch?.after)];
    const fresh = next.filter((token) => !old.has(token));
    if (next.length < FEWEST_TOKENS || fresh.length * 2 > next.length) return [];
    news.push(next);
    added.push(fresh);
  }
  const explanation = explain({ ...question, about: "fact", answers: added.map((tokens) => tokens.join(" ")) });
  if (!explanation.predicts) return [];
  return explanation.exceptions.flatMap((exception) => {
    const name = ownNameOf(question.facts[exception.index]);
    const isUsual = (token) => exception.peers.filter((peer) => news[peer]?.includes(token)).length * 2 > exception.peers.length;
    const unusual = (added[exception.index] ?? []).filter(
      (token) => !isUsual(token) && name.template(token, true) === token
    );
    const isAloneInIt = unusual.length > 0 && unitsAt(question, exception.peers) >= question.scope.fewestPeers;
    return isAloneInIt ? [{ ...exception, explanation }] : [];
  });
}

// src/stack/patterns/parts.ts
var SPLITS = [
  /(?:[\p{L}\p{N}_-]|(?<=\d)\.(?=\d))+|\*/gu,
  /(?<![\d.])v?\d+\.\d+(?:\.\d+)?(?![\d.])|[\p{L}\p{N}]+/gu
];
var INDIVISIBLE = /^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|[\w+/-]{20,}={1,2})$/i;
var LONGEST_VALUE8 = 2e3;
var MOST_PARTS2 = 60;
var LONGEST_BY_CHANCE = 5;
function explainValue(question, depth = 0) {
  const whole = explain(question);
  const ofWhole = whole.exceptions.map((exception) => ({ ...exception, explanation: whole }));
  const isSettled = whole.predicts && ofWhole.length === 0;
  const asked = isSettled || unitsAt(question) < question.scope.fewestPeers ? [] : partsOf(question, depth);
  const answered = asked.map(({ indexes: indexes2, question: part, depth: next }) => ({
    indexes: indexes2,
    part,
    ...explainValue(part, next)
  }));
  const parts = answered.flatMap((part) => [part.whole, ...part.parts]);
  const areAllOwn = new Set(question.answers).size * 2 > unitsAt(question);
  const ofParts = answered.flatMap(({ indexes: indexes2, part, exceptions }) => {
    const inWhole = remembered((peers) => peers.map((peer) => indexes2[peer] ?? 0));
    return exceptions.filter((exception) => whole.predicts || isOddPart(exception, part, areAllOwn)).map((exception) => ({
      ...exception,
      index: indexes2[exception.index] ?? 0,
      peers: inWhole(exception.peers)
    }));
  });
  const all = whole.predicts ? ofWhole : [...ofWhole, ...ofParts];
  return {
    whole,
    parts,
    exceptions: [...new Map(all.map((exception) => [exception.index, exception])).values()]
  };
}
function partsOf(question, depth) {
  const split = SPLITS[depth];
  if (!split) return [];
  const tokens = question.facts.map(
    (fact, index) => tokensOf(unquoted(question.answers[index] ?? ""), split, ownNameOf(fact))
  );
  if (tokens.every((pieces) => pieces.length <= 1))
    return tokens.some((pieces) => pieces.length) ? partsOf(question, depth + 1) : [];
  return [...groupBy(tokens.keys(), (index) => tokens[index]?.length ?? 0)].filter(([, indexes2]) => unitsAt(question, indexes2) >= question.scope.fewestPeers).flatMap(([length, indexes2]) => {
    const facts2 = indexes2.map((index) => question.facts[index]);
    return Array.from({ length }, (_, position) => indexes2.map((index) => tokens[index]?.[position] ?? "")).filter((answers) => answers.some((answer) => answer !== answers[0])).map((answers) => ({
      indexes: indexes2,
      question: { ...question, facts: facts2, answers, about: "part" },
      depth: depth + 1
    }));
  });
}
function isOddPart({ explanation, peers }, part, areAllOwn) {
  if (explanation.predicts && explanation.by !== "constant") return true;
  const isLong = (part.answers[peers[0] ?? 0]?.length ?? 0) > LONGEST_BY_CHANCE;
  return areAllOwn && (isLong || isBeyondChance(exceptionUnits(part, explanation.exceptions), unitsAt(part, peers)));
}
function tokensOf(text2, split, ownName2) {
  if (text2.length > LONGEST_VALUE8 || INDIVISIBLE.test(text2) || isIdentifier(text2) && text2.includes("-"))
    return [];
  const tokens = [];
  let run = -1;
  let end = 0;
  for (const { 0: token, index } of text2.matchAll(split)) {
    const continues = run >= 0 && index === end + 1 && ownName2.covers(text2.slice(run, index + token.length));
    end = index + token.length;
    if (continues) tokens[tokens.length - 1] = text2.slice(run, end);
    else {
      tokens.push(token);
      run = new RegExp("\\p{L}", "u").test(token) && ownName2.covers(token) ? index : -1;
    }
  }
  return tokens.length > MOST_PARTS2 ? [] : tokens;
}

// src/stack/candidates/values.ts
function oddValues(comparison, scope, place) {
  const { facts: facts2 } = place;
  const [{ branch: first }] = facts2;
  if (facts2.every(({ branch }) => branch.before === first.before && branch.after === first.after)) return;
  const byOutcome = groupBy(facts2, ({ branch }) => outcomeOf2(branch));
  if (byOutcome.size > 1) {
    const { oddities, explanation } = ask(scope, facts2, outcomeOf2);
    for (const oddity of oddities)
      comparison.candidates.push({ ...oddity, kind: "value", explained: { by: "constant" } });
    if (explanation.by !== "constant")
      noteValues(comparison, scope, facts2, "after", { whole: explanation, parts: [] });
  }
  const byVisibility = groupBy(
    byOutcome.get("set") ?? [],
    ({ branch: { after = "" } }) => after === SENSITIVE ? "hidden" : isOpaque(after) ? "masked" : "clear"
  );
  const [clear = [], masked = [], hidden = []] = ["clear", "masked", "hidden"].map(
    (key) => byVisibility.get(key)
  );
  if (clear.length && masked.length + hidden.length)
    noteIncomparable(comparison, [...masked, ...hidden], clear);
  for (const alike of [clear, masked]) compare(comparison, scope, { ...place, facts: alike }, "after");
  const dropped2 = (byOutcome.get("removed") ?? []).filter(
    ({ branch }) => branch.list && branch.name === void 0
  );
  if (dropped2.some(({ parent }) => !parent?.branch.children?.some(({ action }) => action === "create")))
    compare(comparison, scope, { ...place, facts: dropped2 }, "before");
}
function outcomeOf2({ children, after }) {
  return children ? "nested" : after === void 0 ? "removed" : after === UNKNOWN ? "unknown" : "set";
}
function ask(scope, facts2, answerOf) {
  const question = {
    scope,
    facts: facts2,
    about: "fact",
    answers: facts2.map(({ branch }) => answerOf(branch))
  };
  const explanation = explain(question);
  return {
    explanation,
    oddities: explanation.predicts ? odditiesOf(question, exceptionsTo(question, explanation)) : []
  };
}
function compare(comparison, scope, { facts: facts2, number: number2 }, side) {
  const units2 = unitsOf2(facts2).size;
  if (units2 < 2) return;
  const question = {
    scope,
    facts: facts2,
    about: "value",
    answers: facts2.map(({ branch }) => branch[side] ?? "")
  };
  const explained = explainValue(question);
  const { whole } = explained;
  if (whole.by !== "constant") comparison.explanations.set(number2, { by: whole.by, tie: whole.tie });
  const isAccountedFor = whole.predicts && whole.by !== "cohort";
  const isAmongFew = units2 < scope.fewestPeers && comparison.changed.length >= scope.fewestPeers;
  const found2 = [
    ...isAccountedFor || side === "before" ? [] : oddInsertions(question),
    ...isAmongFew && side === "after" ? widerAlone(facts2) : [],
    ...explained.exceptions.length ? explained.exceptions : exceptionsTo(question, whole).map((exception) => ({ ...exception, explanation: whole }))
  ];
  const exceptions = [...new Map(found2.map((exception) => [exception.index, exception])).values()];
  odditiesOf(question, exceptions).forEach((oddity, index) => {
    const { explanation, source } = exceptions[index];
    comparison.candidates.push({
      ...oddity,
      kind: "value",
      explained: { by: explanation.by, tie: source && explanation.tie },
      source: source && spotOf(oddity.fact.unit.name, source.resource.change, source.node)
    });
  });
  const odd = new Set(explained.exceptions.map(({ index }) => facts2[index]));
  const usual = facts2.filter((fact) => !odd.has(fact));
  noteValues(comparison, scope, usual, side, explained);
  const directed = whole.predicts ? usual.filter(({ branch }) => directionOf(branch.before, branch.after)) : [];
  for (const oddity of ask(scope, directed, ({ before, after }) => String(directionOf(before, after))).oddities)
    comparison.candidates.push({ ...oddity, kind: "old-value" });
}
function widerAlone(facts2) {
  const narrownessAt = (index) => {
    const { after = "" } = facts2[index].branch;
    return /^"(?:[\w-]+:)?\*"$/.test(after) ? 0 : prefixLengthOf(after) ?? Infinity;
  };
  const [widest, peers, third] = [...groupBy(facts2.keys(), narrownessAt)].sort(([a], [b]) => a - b).map(([, indexes2]) => indexes2);
  const unitsAt2 = (indexes2) => unitsOf2(indexes2.map((index) => facts2[index])).size;
  if (!widest || !peers || third || unitsAt2(widest) > 1 || unitsAt2(peers) < 2) return [];
  return widest.map((index) => ({
    index,
    peers,
    explanation: { by: "constant", cost: 0, exceptions: [], predicts: true }
  }));
}

// src/stack/candidates/edits.ts
var SHARE_WITH_OWN_ENTRIES = 1 / 3;
function oddEdits(comparison) {
  const everyone = comparison.changed.map((unit) => ({ unit }));
  const wholeScope = comparison.scopeOf(everyone);
  for (const overlay of comparison.overlays) {
    const scope = comparison.scopeOf(overlay.roots);
    const visit2 = (parents, places) => {
      const units2 = unitsOf2(parents).size;
      if (units2 >= scope.fewestPeers) whoEdits(comparison, overlay, scope, parents, places);
      else for (const place of places) editOfFew(comparison, wholeScope, everyone, place, units2);
      for (const place of places) {
        if (unitsOf2(place.facts).size > 1) {
          oddValues(comparison, scope, place);
          oddPositions(comparison, scope, place);
          otherElements(comparison, scope, place);
        }
        if (place.children.length)
          visit2(
            place.facts.filter(({ branch }) => branch.children),
            place.children
          );
      }
    };
    visit2(overlay.roots, overlay.children);
  }
}
function whoEdits(comparison, overlay, scope, parents, places) {
  const units2 = unitsOf2(parents).size;
  const most = mostExceptions(units2, scope);
  const rare = places.filter(({ facts: facts2 }) => unitsOf2(facts2).size <= most).flatMap(({ facts: facts2 }) => facts2);
  const isAmongOwn = parents !== overlay.roots && unitsOf2(rare).size > Math.max(most, units2 * SHARE_WITH_OWN_ENTRIES);
  for (const { facts: edits, path } of places) {
    const holders = new Set(edits.map(({ parent }) => parent));
    const { extra, lacking, explanation } = whoHas3(scope, parents, holders, units2);
    noteWhoHas(comparison, { scope, facts: parents, holders, explanation }, "edit", edits[0]);
    const editors = extra.length && unitsOf2(edits).size;
    const oddityOf = new Map(extra.map((oddity) => [oddity.fact, oddity]));
    for (const edit of extra.length ? edits : []) {
      const oddity = oddityOf.get(edit.parent);
      if (oddity)
        comparison.candidates.push({ ...oddity, kind: "extra-edit", edit, path, editors, isAmongOwn });
    }
    for (const oddity of lacking) {
      const isAdditional = overlay.additional.has(oddity.fact.resource);
      comparison.candidates.push({ ...oddity, kind: "lacking-edit", theirs: edits, path, isAdditional });
    }
  }
}
function editOfFew(comparison, scope, everyone, { facts: facts2, path }, units2) {
  const editors = unitsOf2(facts2);
  const { parent } = facts2[0];
  const isInside2 = parent?.parent !== void 0;
  if (isInside2 && (editors.size === units2 || parent.branch.action !== "update")) return;
  if (editors.size > mostExceptions(everyone.length, scope)) return;
  const others2 = remembered(() => everyone.filter(({ unit }) => !editors.has(unit)));
  for (const edit of facts2.filter(({ resource }) => resource.change.action === "update"))
    comparison.candidates.push({
      kind: "extra-edit",
      edit,
      path,
      fact: edit,
      editors: editors.size,
      alike: facts2,
      exceptions: facts2,
      peers: () => others2(void 0),
      scope
    });
}

// src/stack/peers/likeness.ts
var MOST_CANDIDATES = 40;
function likeness(a, b) {
  const others2 = new Set(b);
  return a.length + b.length ? a.filter((item) => others2.has(item)).length / Math.max(a.length, b.length) : 1;
}

// src/stack/candidates/mismatches.ts
function nearestTo(fact, peers) {
  return maxBy(
    peers.slice(0, MOST_CANDIDATES),
    ({ unit, resource, branch }) => unit === fact.unit ? -1 : 2 * Number(branch?.before === fact.branch?.before) + Number(resource?.instanceKey === fact.resource?.instanceKey)
  );
}
function mismatchesOf(candidates) {
  const unitsAmong = remembered((peers) => unitsOf2(peers));
  const agree = remembered(
    (peers) => new Set(peers.map(({ branch }) => branch && valueOf(branch))).size === 1
  );
  return candidates.flatMap((candidate) => {
    const others2 = unitsAmong(candidate.peers());
    const peers = {
      count: others2.size - Number(others2.has(candidate.fact.unit)),
      cohort: candidate.cohort
    };
    const unit = candidate.fact.unit.name;
    switch (candidate.kind) {
      case "extra-operation": {
        const { kind, operation, resource } = candidate;
        return { kind, operation, group: resource.group, spot: spotAt({ resource }), peers };
      }
      case "lacking-operation": {
        const { kind, operation, theirs } = candidate;
        const group = mostCommon(theirs.map((resource) => resource.group)) ?? "";
        const usual = theirs.filter((resource) => resource.group === group);
        const address = mostCommon(usual.map(({ change }) => change.address)) ?? group;
        return {
          kind,
          operation,
          isOfTags: theirs.some(({ type }) => type !== usual[0]?.type),
          group,
          spot: { unit, address, action: "absent" },
          peers: {
            ...peers,
            example: spotAt({ resource: usual[0] }),
            areAlike: usual.length * 2 > others2.size
          }
        };
      }
      case "extra-edit": {
        const { branch, resource } = candidate.edit;
        return nodesOf(branch).map((node) => ({
          kind: "extra-edit",
          group: resource.group,
          spot: spotOf(unit, resource.change, node),
          peers
        }));
      }
      case "lacking-edit": {
        const { fact: fact2, theirs } = candidate;
        const peer2 = nearestTo(fact2, candidate.peers());
        const example = spotAt(theirs.find(({ parent }) => parent === peer2) ?? theirs[0]);
        const spot = { ...spotAt({ resource: fact2.resource }), lacks: example };
        return { kind: "lacking-edit", group: fact2.resource.group, spot, peers: { ...peers, example } };
      }
    }
    const { fact } = candidate;
    const peer = fact.branch && nearestTo(fact, candidate.peers());
    const common = {
      group: fact.resource.group,
      spot: spotAt(fact),
      peers: { ...peers, example: peer && spotAt(peer), areAlike: agree(candidate.peers()) }
    };
    switch (candidate.kind) {
      case "other-operation":
        return { ...common, kind: candidate.kind, operation: candidate.operation, theirs: candidate.theirs };
      case "value":
        return { ...common, kind: candidate.kind, explained: candidate.explained, source: candidate.source };
      case "position":
        return { ...common, kind: candidate.kind, neighbour: candidate.neighbour, side: candidate.side };
      default:
        return { ...common, kind: candidate.kind };
    }
  });
}

// src/stack/facts/predecessor.ts
function withPredecessor(elements) {
  const [removed, added] = ["delete", "create"].map(
    (action) => elements.filter((element) => element.action === action && !element.children && element.name === void 0)
  );
  if (removed.length === 1 && added[0] && added.length === 1) added[0].before = removed[0]?.before;
  return elements;
}

// src/stack/facts/text-branches.ts
function textBranchesOf(text2, isLeftOut) {
  const root = [];
  const sides = { before: outlineOf(text2, "before"), after: outlineOf(text2, "after") };
  const isYaml = looksLikeYaml(sides.after.length ? sides.after : sides.before);
  for (const side of ["before", "after"]) {
    const lines = isYaml ? withDocuments(sides[side]) : sides[side].map(asPlainLine);
    addLines(root, lines, side, (line) => isChanged(line) && !isLeftOut(line));
  }
  return finished(root);
}
function looksLikeYaml(lines) {
  const outermost = lines.filter(({ parent, node }) => !parent && !/^\s*(?:#|---)/.test(valueOf(node) ?? ""));
  return outermost.filter((line) => line.isMapping || line.isItem).length * 2 > outermost.length;
}
function asPlainLine({ node }) {
  return { node, isMapping: false, isItem: false };
}
function withDocuments(lines) {
  let document = 0;
  lines.forEach((line, index) => {
    if (index > 0 && valueOf(line.node) === "---") document++;
    else if (document && !line.parent && line.isMapping) line.key = `${line.key ?? ""} ${document}`;
  });
  return lines;
}
function addLines(root, lines, side, isCompared) {
  const below = groupBy(lines, (line) => line.parent);
  const listUnder = remembered((parent) => ({
    nodes: (below.get(parent) ?? []).map((line) => line.node),
    isOrdered: !below.get(parent)?.some((item) => item.name && below.get(item)?.some(({ key }) => key === "value"))
  }));
  const childrenOf = remembered((line) => {
    if (!line) return root;
    const { node, key, isItem, parent } = line;
    const siblings = childrenOf(parent);
    const name = line.name ?? (isChanged(node) ? void 0 : valueOf(node)?.trim());
    const known = siblings.find(
      (other) => isItem ? name !== void 0 && other.name === name : other.children && other.key === key
    );
    if (known?.children) {
      known.action = "update";
      return known.children;
    }
    const children = [];
    const action = isChanged(node) ? node.action : "update";
    siblings.push({ node, action, children, ...isItem ? { name, list: listUnder(parent) } : { key } });
    return children;
  });
  for (const line of lines.filter(({ node }) => isCompared(node))) {
    const { node, key, isMapping: isMapping2, isItem, parent } = line;
    const raw = valueOf(node) ?? "";
    if (!isMapping2) {
      const siblings = childrenOf(below.has(line) ? line : parent);
      siblings.push({ node, action: node.action, [side]: isItem ? raw.trim() : raw, list: listUnder(parent) });
      continue;
    }
    const isOutOfLine = !isItem && indentOf(line) !== indentOf(below.get(parent)?.[0] ?? line);
    const value = isOutOfLine ? raw : raw.slice(raw.indexOf(":") + 1).trim();
    if (isItem) setValue(childrenOf(line), key, node, side, value);
    else if (!below.has(line)) setValue(childrenOf(parent), key, node, side, value);
    else if (value || !below.get(line)?.some((inner) => isChanged(inner.node)))
      setValue(childrenOf(line), "", node, side, value);
  }
}
function indentOf({ node }) {
  return (valueOf(node) ?? "").search(/\S/);
}
function setValue(siblings, key, node, side, value) {
  const alike = siblings.filter((other) => !other.children && other.key?.split("\n")[0] === key);
  const old = side === "after" ? alike.find((other) => other.after === void 0) : void 0;
  if (old) Object.assign(old, { node, oldNode: old.node, action: "update", after: value });
  else
    siblings.push({
      node,
      action: node.action,
      key: alike.length ? `${key ?? ""}
${alike.length}` : key,
      [side]: value
    });
}
function finished(branches) {
  for (const branch of branches) if (branch.children) finished(branch.children);
  withPredecessor(branches.filter((branch) => branch.list));
  return branches;
}

// src/stack/facts/branches.ts
var TAGS = "tags";
function branchesOf(change, ignored) {
  if (change.action === "delete") return [];
  const followsFromAction = ({ before, after }, path) => kindOf(change.action) !== "update" && (after === UNKNOWN || after === void 0 && (before === "false" || before === "0")) && !forcesReplacement(change, path);
  const isLeftOut = (node, path) => ignored.has(node) || followsFromAction(node, path);
  const branches = membersOf2(change.diff, { isLeftOut, path: "" });
  const maps = branches.filter(holdsTags);
  const [first] = maps;
  if (!first) return withLabelsOnTop(branches);
  const tags = new Map(
    maps.flatMap((map) => map.children ?? []).reverse().map((tag) => [tag.key, tag])
  );
  return [
    ...branches.filter((branch) => !maps.includes(branch)),
    { ...first, key: TAGS, children: [...tags.values()].reverse() }
  ];
}
function holdsTags({ key = "", node }) {
  return isTagMap(key) && node.kind === "object";
}
function withLabelsOnTop(branches) {
  const membersIn = ({ children = [] }) => children.length === 1 && children[0]?.list ? children[0].children ?? [] : [];
  const [block, second] = branches.filter((branch) => membersIn(branch).some(holdsTags));
  const [element] = block?.children ?? [];
  const labels = element?.children?.find(holdsTags);
  if (!block || second || !element || !labels) return branches;
  const rest = membersIn(block).filter((member) => member !== labels);
  return [
    ...branches.filter((branch) => branch !== block),
    ...rest.length ? [{ ...block, children: [{ ...element, children: rest }] }] : [],
    { ...labels, key: TAGS }
  ];
}
function membersOf2(object, context, except) {
  const branches = [];
  for (const node of object.children ?? []) {
    if (!isChanged(node) || node === except) continue;
    const { key = "" } = node;
    const branch = branchOf(node, {
      isLeftOut: context.isLeftOut,
      path: context.path ? `${context.path}.${key}` : key,
      keepsEmpty: context.keepsEmpty === true || isTagMap(key)
    });
    if (!branch) continue;
    const isBareSetMember = isPolicySet(key) && (node.kind === "scalar" || node.kind === "object" && key === "Statement");
    branches.push({ ...isBareSetMember ? asSet(node, branch, context) : branch, key, object });
  }
  return branches;
}
function asSet(node, branch, context) {
  const list2 = { nodes: [node], isOrdered: false };
  const { action, before, after } = branch;
  const children = action === "update" && !branch.children ? [
    { node, action: "delete", before, list: list2 },
    { node, action: "create", before, after, list: list2 }
  ] : [{ ...elementOf(node, context) ?? branch, list: list2 }];
  return { node, action, children };
}
function branchOf(node, context) {
  const { kind, action, only, children = [] } = node;
  const holding = (inner) => inner.length ? { node, action, children: inner } : void 0;
  if (only === "order" || only === "null" || only === "whitespace" && kind === "json") return void 0;
  if (only) return context.isLeftOut(node, context.path) ? void 0 : { node, action, after: only };
  if (kind === "object") return holding(membersOf2(node, context));
  if (kind === "list") return holding(elementsOf(node, context));
  if (kind === "text") return holding(textBranchesOf(node, (line) => context.isLeftOut(line, context.path)));
  if (kind === "json" || kind === "retyped") {
    const inner = branchOf(children.at(-1), {
      ...context,
      keepsEmpty: kind === "json" || context.keepsEmpty
    });
    return inner ?? (kind === "retyped" ? branchOf(children[0], context) : void 0);
  }
  const before = isEmpty(node.before) ? void 0 : node.before;
  const isWritten = context.keepsEmpty === true && (action === "create" || before !== void 0);
  const after = isEmpty(node.after) && !isWritten ? void 0 : node.after;
  return (before ?? after) === void 0 || context.isLeftOut(node, context.path) ? void 0 : { node, action, before, after };
}
function elementsOf(node, context) {
  const list2 = { nodes: node.children ?? [], isOrdered: !isUnordered(node) };
  const elements = [];
  for (const child of list2.nodes) {
    const element = isChanged(child) ? elementOf(child, context) : void 0;
    if (!element) continue;
    const { node: elementNode, action, before, after } = element;
    const isPlain2 = !element.children && element.name === void 0;
    elements.push(
      isPlain2 ? { node: elementNode, action, before, after, list: list2 } : Object.assign(element, { list: list2 })
    );
  }
  return withPredecessor(elements);
}
function elementOf(node, context) {
  const { action } = node;
  if (!node.children)
    return branchOf(node, { isLeftOut: context.isLeftOut, path: context.path, keepsEmpty: true });
  const naming = /(?:^|\.)metadata$/.test(context.path) ? void 0 : namingMemberOf(node);
  const name = naming && naming.action !== "update" ? unquoted(valueOf(naming) ?? "") : void 0;
  const whole = branchOf(node, context);
  if (!whole) return void 0;
  if (action === "delete") return { node, action, name, before: name ?? inlineOf(node, "before") };
  if (name === void 0) return whole;
  const children = whole.children?.filter((child) => child.node !== naming);
  return children?.length ? { node, action, name, children } : { node, action, name, after: name };
}

// src/stack/peers/elements.ts
var LEAST_LIKENESS = 0.3;
var LONGEST_READ = 500;
function alignedAcrossUnits(facts2) {
  const lists = countBy(facts2, (fact) => fact.parent).size;
  let order;
  const rankOf2 = (fact) => (order ??= new Map(facts2.map((same2, index) => [same2, index]))).get(fact) ?? 0;
  const kindOf2 = ({ branch: { name, action } }) => name !== void 0 ? "named" : action === "delete" ? "removed" : "other";
  return [...groupBy(facts2, kindOf2)].flatMap(
    ([kind, alike]) => aligned(alike, lists).map(({ form, forms, facts: same2 }) => [
      `${kind} ${form}`,
      forms > 1 ? same2.sort((a, b) => rankOf2(a) - rankOf2(b)) : same2
    ])
  );
}
function aligned(facts2, lists) {
  const forms = formsOf(facts2, lists);
  const byForm = [...groupBy(facts2.keys(), (index) => forms[index] ?? "")];
  byForm.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b));
  const elements = [];
  const open = [];
  for (const [form, indexes2] of byForm) {
    const same2 = indexes2.map((index) => facts2[index]);
    const holders = new Set(same2.map((fact) => fact.parent));
    const isEverywhere = holders.size === lists;
    const words = isEverywhere ? [] : wordsOf(
      withoutIdentifiers(textOf(same2[0].branch).slice(0, LONGEST_READ)).replaceAll(
        "#",
        "id"
      )
    );
    const likenessTo = (other) => words.length <= 1 && other.words.length <= 1 ? LEAST_LIKENESS : likeness(words, other.words);
    const isBeside = (other) => same2.some((fact) => other.lists.has(fact.parent));
    const candidates = isEverywhere ? [] : open.filter(
      (other) => likenessTo(other) >= LEAST_LIKENESS && (!isBeside(other) || isEachItsOwn(other, holders.size)) && mayBeRenamed(same2, other, lists)
    );
    const match = maxBy(candidates, (other) => likenessTo(other) + Number(!isBeside(other)) / LONGEST_READ);
    if (match) {
      for (const fact of same2) match.facts.push(fact);
      for (const { unit } of same2) match.units.add(unit);
      for (const list2 of holders) match.lists.add(list2);
      match.forms++;
      continue;
    }
    const element = {
      form,
      words,
      facts: same2,
      units: isEverywhere ? /* @__PURE__ */ new Set() : unitsOf2(same2),
      lists: isEverywhere ? /* @__PURE__ */ new Set() : holders,
      forms: 1
    };
    elements.push(element);
    if (!isEverywhere && open.length < MOST_CANDIDATES) open.push(element);
  }
  return elements;
}
function formsOf(facts2, lists) {
  const texts = facts2.map(({ branch }) => branch.name ?? textOf(branch));
  const counts = countBy(texts, (text2) => text2);
  const rare = [...texts.keys()].filter((index) => (counts.get(texts[index] ?? "") ?? 0) < lists);
  generalised(
    rare.map((index) => texts[index] ?? ""),
    rare.map((index) => facts2[index].resource.ownName)
  ).forEach((form, at) => texts[rare[at] ?? 0] = form);
  let seen = /* @__PURE__ */ new Map();
  return texts.map((text2, index) => {
    if (facts2[index]?.parent !== facts2[index - 1]?.parent) seen = /* @__PURE__ */ new Map();
    const earlier = seen.get(text2) ?? 0;
    seen.set(text2, earlier + 1);
    return earlier ? `${text2}
${earlier}` : text2;
  });
}
function textOf({ key, children, before, after, list: list2 }) {
  const inner = children?.map(textOf);
  const text2 = inner ? `(${(children?.[0]?.list?.isOrdered ? inner : inner.sort()).join(" ")})` : after ?? before ?? "";
  return list2 || key === void 0 ? text2 : `${key} ${text2}`;
}
function isEachItsOwn({ forms, facts: facts2, units: units2 }, newcomers = 1) {
  return newcomers === 1 && forms * 2 > facts2.length && units2.size > 2;
}
function mayBeRenamed(facts2, other, lists) {
  const theirs = other.facts[0]?.branch;
  if (theirs?.name === void 0) return true;
  if (isPair((theirs.node.children ?? []).flatMap(({ key }) => key ?? []))) return false;
  const areNamesFree = other.facts.filter(({ branch }) => branch.name === theirs.name).length * 2 <= lists && other.forms * 2 > other.facts.length;
  return areNamesFree || facts2.every(
    ({ branch: { action, list: list2 } }) => action === "update" && list2?.nodes.every((node) => node.kind === "object" && nameOfElement(node) !== theirs.name)
  );
}

// src/stack/peers/places.ts
function placesUnder(parents, above) {
  const attributes3 = [];
  const elements = [];
  for (const parent of parents)
    for (const branch of parent.branch.children ?? [])
      (branch.key === void 0 ? elements : attributes3).push({
        unit: parent.unit,
        resource: parent.resource,
        branch,
        parent
      });
  const aligned2 = [
    ...byKey(attributes3, parents.length),
    ...elements.length ? alignedAcrossUnits(elements) : []
  ];
  return aligned2.map(([step, alike]) => {
    const path = `${above}
${step}`;
    const holding = alike.filter(({ branch }) => branch.children);
    return { path, number: 0, facts: alike, children: holding.length ? placesUnder(holding, path) : [] };
  });
}
function* everyPlace(holders) {
  for (const { children } of holders)
    for (const place of children) {
      yield place;
      yield* everyPlace([place]);
    }
}
function byKey(facts2, parents) {
  const keyOf3 = ({ branch }) => branch.key ?? "";
  const asWritten = groupBy(facts2, keyOf3);
  const isRare = (alike = []) => alike.length * 2 <= parents;
  if (![...asWritten.values()].some(isRare)) return asWritten;
  const rare = facts2.filter((fact) => isRare(asWritten.get(keyOf3(fact))));
  const forms = generalised(
    rare.map(keyOf3),
    rare.map(({ resource }) => resource.ownName)
  );
  const formOf = new Map(rare.map((fact, index) => [fact, forms[index]]));
  return groupBy(facts2, (fact) => formOf.get(fact) ?? keyOf3(fact));
}

// src/stack/peers/roles.ts
var LEAST_LIKENESS2 = 0.3;
function rolesOf(resources, fewestPeers) {
  const comparable = resources.filter(({ change }) => change.action !== "delete" && change.action !== "no-op");
  return [...groupBy(comparable, kindOfResource).values()].flatMap((alike) => rolesAmong(alike, fewestPeers));
}
function kindOfResource({ type, group, change }) {
  const kind = kindOf(change.action);
  return kind === "read" ? `read ${group}` : `${kind === "replace" ? "update" : kind} ${type}`;
}
function rolesAmong(resources, fewestPeers) {
  const namesakes = Array.from(
    groupBy(resources, (resource) => resource.group),
    ([group, members]) => ({ group, members, units: unitsOf2(members) })
  );
  namesakes.sort((a, b) => b.units.size - a.units.size || compareText(a.group, b.group));
  const roles = [];
  for (const { members, units: units2 } of namesakes) {
    const attributes3 = usualAttributesOf(members);
    const isRare = units2.size < fewestPeers;
    const isBeside = (role2) => [...units2].some((unit) => role2.units.has(unit));
    const candidates = roles.slice(0, MOST_CANDIDATES).filter((role2) => likeness(attributes3, role2.attributes) >= LEAST_LIKENESS2 && (isRare || !isBeside(role2)));
    const role = maxBy(candidates, (other) => likeness(attributes3, other.attributes) + Number(!isBeside(other)));
    if (!role) {
      roles.push({ resources: members, additional: /* @__PURE__ */ new Set(), units: units2, attributes: attributes3 });
      continue;
    }
    for (const resource of members) {
      if (role.units.has(resource.unit)) role.additional.add(resource);
      role.resources.push(resource);
    }
    for (const unit of units2) role.units.add(unit);
  }
  for (const role of roles) role.resources.sort((a, b) => compareText(a.unit.name, b.unit.name));
  return roles;
}
function usualAttributesOf(resources) {
  const counts = countBy(
    resources.flatMap((resource) => resource.branches),
    (branch) => branch.key ?? ""
  );
  const highest = maxBy(counts.values(), (count) => count) ?? 0;
  return [...counts].filter(([, count]) => count * 2 >= highest).map(([key]) => key);
}

// src/stack/peers/overlays.ts
function overlaysOf(units2, fewestPeers) {
  const resources = units2.flatMap((unit) => unit.resources);
  const overlays = [
    ...rolesOf(resources, fewestPeers).map((role) => {
      const [{ type, change }] = role.resources;
      const path = `${kindOf(change.action) === "replace" ? "update" : change.action} ${type}`;
      return overlayOf(
        role,
        path,
        (resource) => resource.branches.filter((branch) => !isPooled(resource, branch))
      );
    }),
    overlayOf({ resources: resources.filter(pooledTagsOf), additional: /* @__PURE__ */ new Set() }, TAGS, pooledTagsOf)
  ];
  let number2 = 0;
  for (const place of everyPlace(overlays)) place.number = ++number2;
  return overlays;
}
function pooledTagsOf(resource) {
  return resource.branches.find((branch) => isPooled(resource, branch))?.children;
}
function isPooled({ change }, { key, children }) {
  return key === TAGS && children !== void 0 && change.action !== "create" && change.action !== "read";
}
function overlayOf(role, path, editsIn) {
  const roots = role.resources.map((resource) => {
    const node = resource.change.diff;
    return {
      unit: resource.unit,
      resource,
      branch: { node, action: node.action, children: editsIn(resource) }
    };
  });
  return { ...role, roots, children: placesUnder(roots, path) };
}

// src/stack/candidates/instances.ts
function oddInstances(comparison, operation, byUnit2) {
  if (byUnit2.size < 2 || operation === "read") return;
  const resources = [...byUnit2.values()].flat();
  const factOf = new Map(Array.from(byUnit2.keys(), (unit) => [unit, { unit }]));
  const facts2 = [...factOf.values()];
  const scope = comparison.scopeOf(facts2);
  const usualCount = mostCommon(Array.from(byUnit2.values(), (ofUnit) => ofUnit.length)) ?? 1;
  const surplusOf = ({ unit }) => (byUnit2.get(unit)?.length ?? 0) - usualCount;
  const forms = generalised(
    resources.map(({ group, instanceKey }) => `${group} ${instanceKey}`),
    resources.map(({ unit }) => unit.ownName)
  );
  const instances = Array.from(
    groupBy(resources.keys(), (index) => forms[index]).values(),
    (indexes2) => indexes2.map((index) => resources[index])
  );
  const isUsual = (some2 = []) => unitsOf2(some2).size * 2 > byUnit2.size;
  const byGroup = groupBy(resources, ({ group }) => group);
  const usualGroups = new Set([...byGroup.keys()].filter((group) => isUsual(byGroup.get(group))));
  const hasUsualInstances = instances.some(isUsual);
  for (const same2 of instances) {
    const { group } = same2[0];
    const holders = new Set(same2.map(({ unit }) => factOf.get(unit)));
    const { extra, lacking } = whoHas3(scope, facts2, holders);
    for (const oddity of extra) {
      const among = usualGroups.has(group) ? "key" : "name";
      const isOdd2 = surplusOf(oddity.fact) > 0 || among === "key" && hasUsualInstances && isDestructive(operation);
      for (const resource of isOdd2 ? same2.filter(({ unit }) => unit === oddity.fact.unit) : [])
        comparison.candidates.push({ ...oddity, kind: "extra-operation", operation, resource, among });
    }
    for (const oddity of lacking.filter(({ fact }) => surplusOf(fact) < 0)) {
      const among = byUnit2.get(oddity.fact.unit)?.some((resource) => resource.group === group) ? "key" : "name";
      comparison.candidates.push({ ...oddity, kind: "lacking-operation", operation, theirs: same2, among });
    }
  }
}

// src/stack/candidates/operations.ts
function oddOperations(comparison) {
  const { changed, units: units2, thresholds, candidates } = comparison;
  const factOf = new Map(units2.map((unit) => [unit, { unit }]));
  const factsOf = (some2) => Array.from(some2, (unit) => factOf.get(unit));
  const everyone = factsOf(changed);
  const wholeScope = comparison.scopeOf(everyone);
  for (const [operation, resources] of operationsByType(changed)) {
    const byUnit2 = groupBy(resources, (resource) => resource.unit);
    const holders = new Set(factsOf(byUnit2.keys()));
    const isRare = holders.size <= Math.min(mostExceptions(changed.length, thresholds), thresholds.fewestPeers - 1);
    const able = isRare ? void 0 : thoseWhoCould(comparison, operation, resources);
    const facts2 = able ? factsOf(able) : everyone;
    const scope = able ? comparison.scopeOf(facts2) : wholeScope;
    const { extra, lacking, explanation } = whoHas3(scope, facts2, holders);
    noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, operation, {
      resource: resources[0]
    });
    for (const oddity of extra)
      for (const resource of byUnit2.get(oddity.fact.unit) ?? [])
        if (operation !== "update" || resource.change.action === "update" && !resource.change.diff.children?.length)
          candidates.push({ ...oddity, kind: "extra-operation", operation, resource, among: "type" });
    const lack = { kind: "lacking-operation", operation, theirs: resources, among: "type" };
    for (const oddity of lacking) candidates.push({ ...oddity, ...lack });
    if (able && holders.size * 2 > units2.length) {
      const [alike, peers] = [factsOf(units2.filter((unit) => !able.has(unit))), [...holders]];
      for (const fact of alike)
        candidates.push({
          ...lack,
          fact,
          alike,
          exceptions: alike,
          peers: () => peers,
          scope,
          isUnlike: true
        });
    }
    oddInstances(comparison, operation, byUnit2);
  }
  const all = changed.flatMap((unit) => unit.resources.map((resource) => ({ unit, resource })));
  for (const namesakes of groupBy(all, ({ resource }) => resource.group).values())
    otherOperations(comparison, namesakes);
  const replaced = all.filter(({ resource }) => resource.change.action.includes("-then-"));
  for (const ofType of groupBy(replaced, ({ resource }) => resource.type).values())
    otherOrder(comparison, ofType);
}
function operationsByType(units2) {
  const byKey2 = /* @__PURE__ */ new Map();
  for (const resource of units2.flatMap((unit) => unit.resources)) {
    const operations = operationsOf(resource.change);
    if (operations[0] === "replace" && resource.branches.length) operations.push("update");
    for (const operation of operations) append(byKey2, `${operation} ${resource.type}`, resource);
    if (pooledTagsOf(resource)) append(byKey2, "update *", resource);
  }
  return Array.from(byKey2, ([key, resources]) => [
    key.split(" ")[0],
    resources
  ]).filter(
    ([operation, resources]) => resources.some(({ change }) => operationsOf(change).includes(operation))
  );
}
function thoseWhoCould(comparison, operation, resources) {
  const holders = unitsOf2(resources);
  const types = new Set(resources.map(({ type }) => type));
  const [first, ...rest] = [...holders].filter((unit) => unit.has.size > 0);
  const moved = new Set(first?.resources.flatMap(({ name, change }) => change.movedFrom ? name : []));
  const shared = [...first?.has.keys() ?? []].filter(
    (trait2) => !moved.has(trait2) && rest.every((unit) => unit.has.has(trait2))
  );
  const rarest = (traits) => maxBy(traits, (trait2) => -comparison.ownersOf(trait2));
  const trait = rarest(shared);
  const otherTrait = rarest(shared.filter((one) => !types.has(one.split(".")[0] ?? "")));
  const family = comparison.familyOf.get(resources[0]?.unit);
  const names = new Set(resources.map(({ name }) => name));
  const could = (unit) => {
    if (operation === "create" && [...names].some((name) => unit.has.has(name))) return false;
    if (unit.isStateKnown && trait !== void 0) return unit.has.has(trait);
    if (unit.isStateKnown && operation !== "create") return [...types].some((type) => unit.has.has(type));
    const itsFamily = comparison.familyOf.get(unit);
    if (!itsFamily) return true;
    return (itsFamily === family || itsFamily.length === 1) && (otherTrait === void 0 || unit.has.has(otherTrait));
  };
  return new Set(comparison.units.filter((unit) => holders.has(unit) || could(unit)));
}
function otherOperations(comparison, facts2) {
  const byOperation = groupBy(facts2, ({ resource }) => operationsOf(resource.change)[0] ?? "update");
  if (byOperation.size < 2) return;
  const scope = comparison.scopeOf(facts2);
  const [theirs, usual] = maxBy(byOperation, ([, same2]) => unitsOf2(same2).size);
  const usualUnits = unitsOf2(usual);
  for (const [operation, alike] of byOperation) {
    const isLoss2 = isDestructive(operation);
    if (operation === theirs || !isLoss2 && operation !== "create" && operation !== "forget") continue;
    const { extra, explanation } = whoHas3(scope, facts2, new Set(alike));
    const isWholeCohort2 = isLoss2 && theirs === "update" && explanation?.by === "cohort";
    for (const fact of isWholeCohort2 ? alike : extra.map((oddity) => oddity.fact))
      if (isLoss2 || !usualUnits.has(fact.unit))
        comparison.candidates.push({
          kind: "other-operation",
          operation,
          theirs,
          fact,
          alike,
          exceptions: alike,
          peers: () => usual,
          scope
        });
  }
}
function otherOrder(comparison, facts2) {
  const holders = new Set(facts2.filter(({ resource }) => resource.change.action === "delete-then-create"));
  const [first] = holders;
  if (!first) return;
  const scope = comparison.scopeOf(facts2);
  const { extra, lacking, explanation } = whoHas3(scope, facts2, holders);
  noteWhoHas(comparison, { scope, facts: facts2, holders, explanation }, "replacement-order", first);
  for (const oddity of [...extra, ...lacking])
    comparison.candidates.push({ ...oddity, kind: "replacement-order" });
}

// src/stack/candidates/candidate.ts
function resourceOf(candidate) {
  if (candidate.kind === "extra-operation") return candidate.resource;
  return (editOf(candidate) ?? candidate.fact).resource;
}
function editOf(candidate) {
  if (candidate.kind === "extra-edit") return candidate.edit;
  return candidate.kind !== "lacking-edit" && candidate.fact.branch ? candidate.fact : void 0;
}
function operationOf2(candidate) {
  return "operation" in candidate ? candidate.operation : void 0;
}

// src/model/environments.ts
var ENVIRONMENTS = [
  ["prod", "production", "prd", "live"],
  ["preprod", "preproduction"],
  ["staging", "stage", "stag", "stg"],
  ["uat"],
  ["qa"],
  ["integration", "sit"],
  ["perf"],
  ["training"],
  ["test", "tst", "testing"],
  ["nonprod", "nonproduction"],
  ["dev", "development"],
  ["demo"],
  ["preview"],
  ["sandbox", "sbx"]
];
var RANKS = new Map(ENVIRONMENTS.flatMap((spellings, rank) => spellings.map((word) => [word, rank])));
function wordsIn(name) {
  return wordsOf(name.replace(/\b(non|pre)[-_](?=prod)/gi, "$1"));
}
function environmentOf(name) {
  const words = wordsIn(name);
  const word = words.findLast((one) => one !== "live" && RANKS.has(one)) ?? words.find((one) => one === "live");
  return word === void 0 ? void 0 : { word, rank: RANKS.get(word) ?? 0 };
}
function environmentsOf(names) {
  const folder = names.length > 1 ? (names[0] ?? "").lastIndexOf("/", sharedEnds(names).start - 1) + 1 : 0;
  return new Map(
    names.flatMap((name) => {
      const environment = environmentOf(name.slice(folder));
      return environment ? [[name, environment]] : [];
    })
  );
}
function serviceOf(name) {
  return wordsIn(name).filter((word) => !RANKS.has(word)).join(" ");
}
function withSpellings(name) {
  return [name, ...ENVIRONMENTS[environmentOf(name)?.rank ?? -1] ?? []].join("/");
}

// src/stack/excuses/cohorts.ts
function isWholeCohort({ fact, alike, scope }) {
  const units2 = unitsOf2(alike);
  return units2.size > 1 && scope.dimensions().some((dimension) => {
    const cohort2 = dimension.cohortOf(fact);
    const isMember = (unit) => dimension.cohortOf({ unit }) === cohort2;
    if (cohort2 === THE_REST || scope.units.some((unit) => !units2.has(unit) && isMember(unit))) return false;
    return unique([...units2].filter(isMember).map(({ name }) => serviceOf(name))).length > 1;
  });
}
function isWholeService({ fact, exceptions, scope }) {
  const odd = unitsOf2(exceptions);
  if (odd.size < 2) return false;
  const service = serviceOf(fact.unit.name);
  const siblings = scope.units.filter(({ name }) => serviceOf(name) === service);
  return siblings.length > 1 && siblings.every((unit) => odd.has(unit));
}
function isOnlyProduction({ fact, scope }) {
  const isProduction = (unit) => unit.environment?.rank === 0;
  return isProduction(fact.unit) && scope.units.filter(isProduction).length === 1;
}
function isOnePerEnvironment(units2) {
  const ranks = units2.flatMap(({ environment }) => environment?.rank ?? []);
  return ranks.length * 2 > units2.length && new Set(ranks).size === ranks.length;
}

// src/stack/excuses/sizes.ts
var SIZE = /(?:^|_)(?:size|class|tier|sku(?:_name)?|(?:instance|machine|node)_type)$/;
var AMOUNT = /(?<![\w.])\d+(?:\.\d+)?(?![\d.])/g;
function areAlike(edits, blank) {
  const [ours, theirs] = generalised(
    edits.map(({ branch }) => blank(branch.after ?? "")),
    edits.map(ownNameOf)
  );
  return ours === theirs;
}
function ratioTo(edit, peer) {
  if (!areAlike([edit, peer], (value) => withoutIdentifiers(value).replace(AMOUNT, ""))) return void 0;
  const [ours = [], theirs = []] = [edit, peer].map(
    ({ branch }) => withoutIdentifiers(branch.after ?? "").match(AMOUNT) ?? []
  );
  const ratios = ours.flatMap(
    (amount, index) => amount === theirs[index] ? [] : Number(amount) / Number(theirs[index])
  );
  return ratios.length === 1 ? ratios[0] : void 0;
}
function isLargerOrElsewhere(edit, peer) {
  const { key = "", before, after = "" } = edit.branch;
  const ratio2 = ratioTo(edit, peer);
  if (ratio2 !== void 0) return ratio2 > 1 && directionOf(before, after) >= 0;
  if (SIZE.test(key)) return before !== peer.branch.before;
  return areAlike([edit, peer], (value) => withoutIdentifiers(value).replace(/(?:non-?)?prod\b/g, ""));
}

// src/stack/excuses/permanent-diffs.ts
var TIMESTAMP = /^"\d{4}-\d\d-\d\dT[\d:.]+Z"$/;
var HOLDS_NOTHING = ["null_resource", "terraform_data"];
function isPermanentDiff(spot) {
  const { change, node } = spot;
  if (!change) return false;
  if (node?.kind === "sensitive" && node.action === "create") return linesOf(change.diff).some(isNewTime);
  const lines = node ? linesAt(spot) : HOLDS_NOTHING.includes(parseAddress(change.address).type) ? linesOf(change.diff).filter(({ path }) => forcesReplacement(change, path)) : [];
  return lines.length > 0 && lines.every((line) => isNewTime(line) || isRespelt(line) || /(?:^|\.)etag$/.test(line.path));
}
function isNewTime({ path, before = "", after = "" }) {
  return TIMESTAMP.test(before) && (after === UNKNOWN || TIMESTAMP.test(after)) && !isDeadline(path);
}
function isRespelt({ path, before, after, inText }) {
  if (before === void 0 || after === void 0 || before === after || inText) return false;
  const plain = (value) => path.endsWith("_id") ? value.toLowerCase() : value.replace(/ +/g, " ");
  return plain(before) === plain(after);
}

// src/stack/excuses/state.ts
var IDENTITY = /^(?:id|arn|name|identifier|project)$/;
function unchangedAt({ branch }, edit) {
  const { key } = edit.branch;
  const inner = branch?.node.kind === "json" ? branch.node.children?.[0] : branch?.node;
  return (inner?.children ?? []).filter(
    (node) => node.key === key && !isChanged(node) && node.after !== void 0
  );
}
function hasResultOf(fact, edit) {
  const { key = "", after = "" } = edit.branch;
  return fact.branch ? unchangedAt(fact, edit).some((node) => node.after === after) : fact.unit.untouched?.includes(hashOfValue(edit.resource.type, key, after)) ?? false;
}
function hasUpdateOf({ untouched }, theirs) {
  if (!untouched) return false;
  const results = theirs.flatMap(
    ({ type, change }) => unique(
      linesOf(change.diff).flatMap(
        ({ path, nodes, after }) => after === void 0 || nodes.at(-1)?.kind !== "scalar" ? [] : hashOfValue(type, nodes.at(-1)?.key ?? path.split(".").at(-1) ?? "", after)
      )
    )
  );
  const usual = [...countBy(results, (hash) => hash)].filter(([, count]) => count * 2 > theirs.length);
  return usual.length > 0 && usual.every(([hash]) => untouched.includes(hash));
}
function followsOwnNames({ unit, branch }, peers) {
  const theirs = unique(peers.map((peer) => peer.branch.after ?? ""));
  if (theirs.length < 2) return false;
  const usual = countBy(
    theirs.flatMap((value) => unique(wordsOf(value))),
    (word) => word
  );
  const unusual = wordsOf(branch.after ?? "").filter((word) => (usual.get(word) ?? 0) * 2 <= theirs.length);
  const known = /* @__PURE__ */ new Set([
    ...unit.ownName.words,
    ...unit.resources.flatMap(({ change }) => [
      ...wordsOf(change.address),
      ...(change.diff.children ?? []).flatMap(
        ({ key = "", before = "" }) => IDENTITY.test(key) ? wordsOf(before) : []
      )
    ])
  ]);
  return unusual.some((word) => !unit.ownName.words.includes(word)) && unusual.every((word) => known.has(word) && !/^\d{1,5}$/.test(word));
}
function isDoneToEach(candidate) {
  const { resource, operation, among } = candidate;
  const doneIn = (unit) => unit.resources.filter(
    (other) => other.name === resource.name && operationsOf(other.change).includes(operation)
  );
  const peers = candidate.peers().map(({ unit }) => unit).filter((unit) => doneIn(unit).length);
  const keepsNone = (unit) => doneIn(unit).length >= (unit.has.get(resource.name) ?? 0);
  if (peers.length === 0 || ![resource.unit, ...peers].every(keepsNone)) return false;
  if (new Set(peers.map((unit) => doneIn(unit).length)).size > 1) return true;
  if (isOnlyProduction(candidate)) return true;
  return among === "key" ? peers.every((unit) => unit.isStateKnown) : hasCompanions(resource);
}
function hasCompanions({ unit, change }) {
  const callOf = (address) => parseAddress(address).modules[0];
  const call = callOf(change.address);
  return call !== void 0 && sum(unit.resources, (other) => Number(callOf(other.change.address) === call)) > 1;
}

// src/stack/excuses/versions.ts
var RUNS_ON = /engine|image|runtime|database|kubernetes|cluster|node/i;
var LETS_IN = /\*|\d\/\d/;
function startingVersions({ overlays, changed }) {
  const versions = /* @__PURE__ */ new Map();
  for (const { facts: facts2 } of everyPlace(overlays)) {
    const raised = facts2.filter(
      ({ branch: { key = "", before, after } }) => before && after && versionStep(before, after) > 0 && !RUNS_ON.test(key)
    );
    if (unitsOf2(raised).size * 2 <= changed.length) continue;
    const startOf2 = ({ branch }) => versionIn(branch.before ?? "") ?? "";
    const usual = mostCommon(raised.map(startOf2)) ?? "";
    for (const fact of raised) {
      const step = versionStep(startOf2(fact), usual);
      if (step) versions.set(fact.unit, step > 0 ? "behind" : "ahead");
    }
  }
  return versions;
}
function onlyGains(edit) {
  return linesAt(spotAt(edit)).every(
    ({ path, before, after }) => before === void 0 ? !LETS_IN.test(after ?? "") : directionOf(before, after) > 0 || after === "true" && /enable/.test(path) && !/public/.test(path)
  );
}

// src/stack/excuses/table.ts
var NEXT_SIZE = { least: 1.25, most: 2 };
var EXCUSES = [
  {
    name: "pending",
    reason: "The base branch plans it too.",
    holds(candidate, { pending }) {
      const resource = operationOf2(candidate) && resourceOf(candidate);
      return resource !== void 0 && pending.has(resource.change);
    }
  },
  {
    name: "permanent-diff",
    reason: "It shows in every plan: a new time, an etag, or a value that the API spells another way.",
    holds: (candidate) => candidate.kind === "extra-edit" && isPermanentDiff(spotAt(candidate.edit)) || candidate.kind === "extra-operation" && isPermanentDiff(spotAt(candidate))
  },
  {
    name: "no-effect",
    reason: "It only moves, imports or reads something, or leaves a value unknown until apply.",
    holds(candidate) {
      const isUnknown = ({ branch }) => branch.after === UNKNOWN;
      return ["move", "import", "read"].includes(operationOf2(candidate) ?? "") || resourceOf(candidate)?.change.action === "read" || candidate.kind === "extra-edit" && isUnknown(candidate.edit) || candidate.kind === "lacking-edit" && candidate.theirs.every(isUnknown);
    }
  },
  {
    name: "no-norm",
    reason: "The other units change nothing, or nothing in common.",
    holds({ kind, alike }, { comparison }) {
      const odd = unitsOf2(alike);
      const others2 = (family) => family.length - sum(odd, (unit) => Number(comparison.familyOf.get(unit) === family));
      return kind.startsWith("extra") && comparison.families.slice(0, odd.size + 1).every((family) => others2(family) < 2);
    }
  },
  {
    name: "faulty-norm",
    reason: "What the others do and it does not is a fault of theirs.",
    holds(candidate, { faulty }) {
      if (candidate.kind !== "lacking-operation" && candidate.kind !== "other-operation") return false;
      const theirs = candidate.kind === "lacking-operation" ? candidate.theirs : candidate.peers().map(({ resource }) => resource);
      return sum(theirs, ({ change }) => Number(faulty.has(change))) * 2 > theirs.length;
    }
  },
  {
    name: "has-it-already",
    reason: "It has already what the others get, or gets what they have already.",
    holds(candidate, { versions }) {
      const { fact } = candidate;
      if (candidate.kind === "extra-edit") {
        const { edit, peers } = candidate;
        const telling = peers().filter((peer) => !peer.branch || unchangedAt(peer, edit).length);
        return telling.length > 1 && sum(telling, (peer) => Number(hasResultOf(peer, edit))) * 2 > telling.length;
      }
      if (candidate.kind === "lacking-edit")
        return candidate.theirs.some((edit) => hasResultOf(fact, edit)) || versions.get(fact.unit) === "ahead" && !unchangedAt(fact, candidate.theirs[0]).length;
      if (candidate.kind !== "lacking-operation") return false;
      const { operation, theirs } = candidate;
      if (versions.get(fact.unit) === "ahead") return true;
      if (operation === "create") return theirs.some(({ name }) => fact.unit.has.has(name));
      return operation !== "delete" && hasUpdateOf(fact.unit, theirs);
    }
  },
  {
    name: "has-none",
    reason: "It has no such resource to change, or is another kind of unit.",
    holds(candidate) {
      if (candidate.kind !== "lacking-operation") return false;
      const {
        fact: { unit },
        theirs,
        operation,
        among,
        cohort: cohort2,
        isUnlike = false
      } = candidate;
      const hasOne = theirs.some(({ type, name }) => unit.has.has(among === "type" ? type : name));
      return isUnlike || operation !== "create" && !hasOne && (unit.isStateKnown || cohort2 !== void 0 || among !== "type");
    }
  },
  {
    name: "own-instances",
    reason: "Instance keys, and how many there are, are each unit\u2019s own.",
    holds: (candidate) => candidate.kind === "lacking-operation" ? candidate.among === "key" : candidate.kind === "extra-operation" && candidate.among !== "type" && !isDestructive(candidate.operation)
  },
  {
    name: "done-to-each",
    reason: "The others destroy or replace every such resource of theirs too.",
    holds: (candidate) => candidate.kind === "extra-operation" && candidate.among !== "type" && isDoneToEach(candidate)
  },
  {
    name: "other-resource",
    reason: "It makes the shared edit too, on another resource of the type or on one more.",
    holds(candidate, { comparison }) {
      if (candidate.kind === "lacking-edit") {
        const { fact, theirs, path: path2, isAdditional } = candidate;
        const isNamesake = sum(theirs, ({ resource }) => Number(resource.name === fact.resource.name)) * 2 > theirs.length;
        const hasOthers = fact.unit.byGroup.get(fact.resource.group)?.length !== 1;
        return isAdditional || (hasOthers || !isNamesake) && comparison.editorsOf(path2).has(fact.unit);
      }
      if (candidate.kind !== "extra-edit") return false;
      const { path, editors, scope } = candidate;
      return comparison.editorsOf(path).size > Math.max(editors, mostExceptions(scope.units.length, scope));
    }
  },
  {
    name: "own-entries",
    reason: "Most units have entries of their own in that map or list.",
    holds: (candidate) => candidate.kind === "extra-edit" && candidate.isAmongOwn === true
  },
  {
    name: "all-that-have-it",
    reason: "Only a few units have such a resource, and all of them make the edit.",
    holds(candidate, { comparison }) {
      const units2 = unitsOf2(candidate.alike).size;
      return candidate.kind === "extra-edit" && units2 > 1 && comparison.ownersOf(candidate.edit.resource.type) <= units2;
    }
  },
  {
    name: "optional-feature",
    reason: "Like another unit, it only adds what was absent, or leaves out a resource that is behind a `count`.",
    holds: (candidate) => unitsOf2(candidate.alike).size > 1 && (onlyAdds(candidate) || leavesOutOption(candidate))
  },
  {
    name: "catching-up",
    reason: "It starts from an older version than most, and gains what the versions between added.",
    holds(candidate, { versions }) {
      if (versions.get(candidate.fact.unit) !== "behind") return false;
      if (candidate.kind !== "extra-edit") return candidate.kind === "old-value" || onlyAdds(candidate);
      const { edit, alike } = candidate;
      const leavesTheirs = candidate.peers().every((peer) => unchangedAt(peer, edit).some(({ after }) => after === edit.branch.before));
      return !leavesTheirs && (onlyGains(edit) || sum(unitsOf2(alike), (unit) => Number(versions.get(unit) === "behind")) > 1);
    }
  },
  {
    name: "whole-cohort",
    reason: "All of its environment, region or team does the same.",
    holds: (candidate) => candidate.kind !== "other-operation" && isWholeCohort(candidate)
  },
  {
    name: "service-setting",
    reason: "Its service differs in every environment, in something that is the service\u2019s own.",
    holds: (candidate, { comparison }) => isWholeService(candidate) && isServicesOwn(candidate, comparison)
  },
  {
    name: "own-environment",
    reason: "Each unit is another environment, and may have features that the others do not, or lack theirs.",
    holds(candidate, { comparison }) {
      if (!isOnePerEnvironment(comparison.units)) return false;
      if (candidate.kind !== "value") return candidate.kind.startsWith("lacking") || onlyAdds(candidate);
      const { before, after } = candidate.fact.branch;
      return before === void 0 && (!isOnlyProduction(candidate) || /^"?true"?$/.test(after ?? ""));
    }
  },
  {
    name: "only-production",
    reason: "The only production unit may be larger than the rest, and in another account.",
    holds: (candidate) => isOnlyProduction(candidate) && againstPeer(candidate, isLargerOrElsewhere)
  },
  {
    name: "own-start",
    reason: "It ends where the others do, and like another unit it starts from the other side of that value.",
    holds: ({ kind, alike }) => kind === "old-value" && unitsOf2(alike).size > 1
  },
  {
    name: "own-naming",
    reason: "Each unit has a value of its own there, and what is unusual in this one is in the names that it has already.",
    holds: (candidate) => candidate.kind === "value" && followsOwnNames(candidate.fact, candidate.peers())
  },
  {
    name: "next-size",
    reason: "A new amount is larger than the others\u2019, and at most twice as large.",
    holds: (candidate) => againstPeer(candidate, (edit, peer) => {
      const ratio2 = ratioTo(edit, peer) ?? 0;
      return edit.branch.before === void 0 && ratio2 >= NEXT_SIZE.least && ratio2 <= NEXT_SIZE.most;
    })
  }
];
function againstPeer(candidate, test) {
  const peer = candidate.kind === "value" ? nearestTo(candidate.fact, candidate.peers()) : void 0;
  return peer !== void 0 && test(candidate.fact, peer);
}
function isServicesOwn(candidate, comparison) {
  if (candidate.kind.startsWith("lacking")) return candidate.fact.unit.resources.length > 0;
  const [resource, edit] = [resourceOf(candidate), editOf(candidate)];
  if (!resource || resource.change.action === "delete") return false;
  if (candidate.kind === "value") {
    const { before } = candidate.fact.branch;
    return before === void 0 || !candidate.peers().some(({ branch }) => branch.before === before);
  }
  const isOneOfSeveral = (resource.unit.has.get(resource.name) ?? 0) > 1;
  if (isOneOfSeveral || comparison.ownersOf(resource.name) <= unitsOf2(candidate.exceptions).size) return true;
  if (!edit || !trailTo(spotAt(edit)).some((node) => node.kind === "json" || nameOfElement(node) !== void 0))
    return false;
  return linesAt(spotAt(edit)).every(
    ({ before, after }) => after !== void 0 && directionOf(before, after) >= 0 && !/^"?(?:true|false)"?$/.test(before ?? "")
  );
}
function leavesOutOption(candidate) {
  if (candidate.kind !== "lacking-operation" || candidate.operation !== "create") return false;
  return candidate.fact.unit.resources.length > 0 && candidate.theirs.every(({ change }) => change.address.includes("[0]"));
}
function onlyAdds(candidate) {
  if (candidate.kind === "extra-operation") return candidate.operation === "create";
  const edit = candidate.kind === "extra-edit" ? editOf(candidate) : void 0;
  return edit !== void 0 && linesAt(spotAt(edit)).every(({ before }) => before === void 0);
}

// src/stack/decide.ts
function decide(candidates, circumstances) {
  const byExcuse = groupBy(
    candidates,
    (candidate) => EXCUSES.find((excuse) => excuse.holds(candidate, circumstances))
  );
  const excused2 = EXCUSES.flatMap((row) => {
    const subjects = (byExcuse.get(row) ?? []).map(subjectOf);
    return Array.from(groupBy(subjects, ({ group, attribute = "" }) => `${group}
${attribute}`)).sort(([a], [b]) => compareText(a, b)).map(([, same2]) => ({
      excuse: row.name,
      reason: row.reason,
      units: sortedUnique(same2.map(({ unit }) => unit)),
      addresses: sortedUnique(same2.map(({ address }) => address)),
      attribute: same2[0]?.attribute
    }));
  });
  return { odd: byExcuse.get(void 0) ?? [], excused: excused2 };
}
function subjectOf(candidate) {
  const edit = candidate.kind === "lacking-edit" ? candidate.theirs[0] : editOf(candidate);
  const resource = candidate.kind === "lacking-operation" ? candidate.theirs[0] : resourceOf(candidate);
  return {
    unit: candidate.fact.unit.name,
    group: resource?.group ?? "",
    address: resource?.change.address ?? "",
    attribute: edit && pathTo(spotAt(edit))
  };
}

// src/stack/peers/families.ts
function familiesOf(units2) {
  const leaders = /* @__PURE__ */ new Map();
  const leaderOf = (item) => {
    let leader = item;
    for (let next; (next = leaders.get(leader)) !== void 0; ) leader = next;
    if (leader !== item) leaders.set(item, leader);
    return leader;
  };
  for (const unit of units2) {
    for (const topic of new Set(unit.resources.flatMap(topicsOf))) {
      const [ours, theirs] = [leaderOf(unit), leaderOf(topic)];
      if (ours !== theirs) leaders.set(ours, theirs);
    }
  }
  return [...groupBy(units2, leaderOf).values()].sort(
    (a, b) => b.length - a.length || compareText(a[0]?.name ?? "", b[0]?.name ?? "")
  );
}
function topicsOf({ type, change, branches }) {
  const tags = change.action === "update" ? branches.find((branch) => branch.key === TAGS)?.children : void 0;
  return [type, ...(tags ?? []).map((tag) => `tag ${tag.key ?? ""}`)];
}

// src/stack/comparison.ts
var Comparison = class {
  constructor(units2, thresholds) {
    this.units = units2;
    this.thresholds = thresholds;
    this.changed = units2.filter((unit) => unit.resources.length);
    this.families = familiesOf(this.changed);
    this.familyOf = new Map(this.families.flatMap((family) => family.map((unit) => [unit, family])));
    this.overlays = this.changed.length > 1 ? overlaysOf(this.changed, thresholds.fewestPeers) : [];
    for (const { path, facts: facts2, number: number2 } of everyPlace(this.overlays)) {
      append(this.factsByPath, path, facts2);
      for (const { branch } of facts2)
        this.places.set(branch.node, number2).set(branch.oldNode ?? branch.node, number2);
    }
    this.traits = countBy(
      units2.flatMap((unit) => [...unit.has.keys()]),
      (trait) => trait
    );
  }
  units;
  thresholds;
  changed;
  families;
  familyOf;
  overlays;
  candidates = [];
  variations = [];
  /** Why the values of a place differ, by the place's number. */
  explanations = /* @__PURE__ */ new Map();
  /** The number of each node's place. */
  places = /* @__PURE__ */ new Map();
  factsByPath = /* @__PURE__ */ new Map();
  dimensionsByNames = /* @__PURE__ */ new Map();
  traits;
  /** The units that make an edit, in whichever resource of the type. */
  editorsOf = remembered((path) => unitsOf2(this.factsByPath.get(path)?.flat() ?? []));
  /** How many units are seen to have a `TYPE` or a `TYPE.NAME`. */
  ownersOf(trait) {
    return this.traits.get(trait) ?? 0;
  }
  /** The cohorts are found among the units that are asked, and only once a question needs them. */
  scopeOf(facts2) {
    const units2 = [...unitsOf2(facts2)];
    const dimensions = remembered(() => {
      const names = units2.map((unit) => unit.name).join("\n");
      const found2 = this.dimensionsByNames.get(names) ?? dimensionsOf(units2);
      this.dimensionsByNames.set(names, found2);
      return found2;
    });
    return { ...this.thresholds, units: units2, dimensions: () => dimensions(void 0) };
  }
};

// src/stack/diagnoses/suspect.ts
var NAMING = /(?:^|\.)(?:name|Name|bucket|(?:\w+_)?identifier|(?:function|table|alarm|cluster)_name)$/;

// src/stack/diagnoses/creates.ts
function emptyState(units2) {
  const doPlansShowState = units2.some((unit) => unit.isStateKnown && unit.has.size > 0);
  const doMostExist = units2.filter((unit) => unit.has.size > 0).length * 2 > units2.length;
  return ({ unit, plan: plan2, mismatches }) => {
    const creates = plan2.changes.filter(({ action }) => action === "create").length;
    const isEmpty2 = unit.has.size === 0 && !plan2.stateSize && creates > (doPlansShowState ? 0 : 1);
    return isEmpty2 && doMostExist && mismatches.some(({ spot }) => spot.action === "create") ? { diagnosis: { kind: "empty-state", creates }, mismatches } : void 0;
  };
}
function missingImport(units2) {
  const byGroup = remembered(
    () => groupBy(
      units2.flatMap((unit) => unit.resources),
      ({ group }) => group
    )
  );
  const idKeyOf = remembered(
    (group) => mostCommon(
      (byGroup(void 0).get(group) ?? []).flatMap(({ change: { diff } }) => {
        const id = memberOf(diff, "id")?.before;
        return (diff.children ?? []).flatMap(
          ({ key = "", before }) => id && key !== "id" && before === id ? key : []
        );
      })
    )
  );
  return ({ mismatches }) => {
    const created = mismatches.filter(
      (mismatch) => mismatch.kind === "other-operation" && mismatch.operation === "create" && !isDestructive(mismatch.theirs) && hasName(mismatch.spot)
    );
    if (created.length === 0) return void 0;
    const changes = new Set(created.map(({ spot }) => spot.change));
    const imports = created.flatMap(({ group, spot: { unit, address, change } }) => {
      const id = change && memberOf(change.diff, idKeyOf(group) ?? "");
      return id?.kind === "scalar" && change ? { address, id: spotOf(unit, change, id) } : [];
    });
    return {
      diagnosis: { kind: "missing-import", imports },
      mismatches: mismatches.filter(({ spot }) => changes.has(spot.change))
    };
  };
}
function hasName({ change }) {
  return change?.diff.children?.some(({ key = "" }) => NAMING.test(key)) ?? false;
}

// src/stack/diagnoses/downgrade.ts
var HOLDS_VERSION = /version|image|chart|runtime|release|(?:^|[._])(?:tag|ref)$/i;
var FULL_VERSION = /\d\.\d+\.\d/;
function downgrade(ignored) {
  return ({ unit, mismatches }) => {
    const lowered = unit.resources.filter(({ change }) => change.diff.action === "update").flatMap(
      ({ change, group }) => linesOf(change.diff).filter((line) => isLowered(line) && !line.nodes.some((node) => ignored.has(node))).map(({ nodes: nodes2 }) => ({ nodes: nodes2, group, spot: spotOf(unit.name, change, nodes2.at(-1)) }))
    );
    if (lowered.length === 0) return void 0;
    const nodes = new Set(lowered.flatMap((lowering) => lowering.nodes));
    return {
      diagnosis: { kind: "downgrade", values: lowered.map(({ spot }) => spot) },
      mismatches: [
        ...mismatches.filter(({ spot }) => nodes.has(spot.node)),
        ...lowered.map(({ group, spot }) => ({
          kind: "old-value",
          group,
          spot,
          peers: { count: 0 }
        }))
      ]
    };
  };
}
function isLowered({ path, label = "", before, after }) {
  if (before === void 0 || after === void 0) return false;
  if (path.endsWith("_version")) return directionOf(before, after) < 0;
  const isVersion = HOLDS_VERSION.test(label || path) || FULL_VERSION.test(after);
  return isVersion && versionStep(before, after) < 0;
}

// src/stack/diagnoses/index-shift.ts
var indexShift = ({ unit, mismatches }) => {
  const siblings = groupBy(
    unit.resources.filter(({ change, instanceKey }) => change.movedFrom ?? instanceKey),
    ({ change }) => withoutKeys(change.movedFrom ?? change.address)
  );
  const shifts = [...siblings.values()].filter((instances) => instances.length > 1).flatMap(shiftsAmong);
  if (shifts.length === 0) return void 0;
  const resources = unique(shifts.flatMap(({ taker, giver }) => [taker, giver]));
  const changes = new Set(resources.map(({ change }) => change));
  const at = ({ change }, node) => spotOf(unit.name, change, node);
  return {
    diagnosis: {
      kind: "index-shift",
      shifts: shifts.map(({ taker, giver, node }) => ({ taker: at(taker, node), giver: at(giver) })),
      moves: shifts.flatMap(
        ({ taker, giver: { change } }) => change.movedFrom ? { from: change.movedFrom, to: taker.change.address } : []
      )
    },
    mismatches: [
      ...resources.map((resource) => ({
        kind: "extra-operation",
        operation: operationsOf(resource.change)[0] ?? "update",
        group: resource.group,
        spot: spotAt({ resource }),
        peers: { count: 0 }
      })),
      ...mismatches.filter(({ spot }) => changes.has(spot.change))
    ]
  };
};
function shiftsAmong(resources) {
  const identities = new Set(
    resources.flatMap(
      ({ change }) => (change.diff.children ?? []).flatMap(
        ({ key = "", action }) => action === "update" && (NAMING.test(key) || forcesReplacement(change, key)) ? key : []
      )
    )
  );
  if (identities.size === 0) return [];
  const values = resources.flatMap(
    (resource) => (resource.change.diff.children ?? []).filter(({ key = "", kind }) => kind === "scalar" && identities.has(key)).map((node) => ({ resource, node }))
  );
  const holders = groupBy(values, ({ node }) => `${node.key ?? ""} ${node.before ?? ""}`);
  const takers = groupBy(values, ({ node }) => `${node.key ?? ""} ${node.after ?? ""}`);
  const shifts = [...takers].flatMap(([value, [taking, rival]]) => {
    const [giving, second] = holders.get(value) ?? [];
    if (!taking?.node.after || !giving || rival || second || isOpaque(taking.node.after)) return [];
    const [taker, giver] = [taking.resource, giving.resource];
    const isMove = taker.change.action === "create" && giver.change.action === "delete";
    return taker === giver || isMove ? [] : [{ taker, giver, node: taking.node }];
  });
  return [...groupBy(shifts, ({ taker }) => taker).values()].flatMap(
    // Of the values that a resource takes, its name tells most, and else the longest.
    (taken) => maxBy(taken, ({ node }) => NAMING.test(node.key ?? "") ? Infinity : node.after?.length ?? 0) ?? []
  );
}

// src/stack/diagnoses/left-out.ts
function leftOut2(recipe2) {
  const most = recipe2[0]?.units.length ?? 0;
  const makers = new Set(recipe2.filter(({ units: units2 }) => units2.length * 2 > most).flatMap(({ units: units2 }) => units2));
  return ({ unit, mismatches }) => {
    const lacking = mismatches.filter(({ kind }) => kind.startsWith("lacking"));
    const groups2 = new Set(lacking.map(({ group }) => group));
    const doesOtherwise = unit.resources.some(({ group, change }) => groups2.has(group) && change.action !== "update") || mismatches.some(({ kind, group }) => kind === "extra-edit" && groups2.has(group));
    return lacking.length && most && !doesOtherwise && !makers.has(unit.name) ? { diagnosis: { kind: "left-out" }, mismatches: lacking } : void 0;
  };
}

// src/stack/diagnoses/moved-blocks.ts
var MODULE_STEP = /^module\.[^.[]+(?:\[(?:"(?:[^"\\]|\\.)*"|\d+)\])?\./;
function moduleMovesOf({ old, next }) {
  const [from, to] = [old.change.address, next.change.address];
  return modulesAround(from).flatMap((module) => {
    const inside = from.slice(module.length);
    const target = modulesAround(to).find((outer) => outer + inside === to);
    return target ? { from: module, to: target } : [];
  });
}
function modulesAround(address) {
  const modules = [];
  for (let end = 0, step; step = MODULE_STEP.exec(address.slice(end))?.[0]; end += step.length)
    modules.push(address.slice(0, end + step.length - 1));
  return modules;
}
function keyOf2({ from, to }) {
  return `${from}
${to}`;
}
function movesOf(pairs, { plan: plan2 }) {
  const destroyed = countBy(
    plan2.changes.filter(({ action }) => action === "delete"),
    ({ address }) => withoutLastKey(address)
  );
  const staying = [
    ...[...plan2.inState ?? []].flatMap(
      ([address, count]) => count > (destroyed.get(address) ?? 0) ? address : []
    ),
    ...plan2.changes.filter(({ action }) => !["create", "read", "delete"].includes(action)).map(({ address }) => address)
  ];
  const isVacant = remembered((module) => !staying.some((address) => address.startsWith(`${module}.`)));
  const movesWhole = remembered((key) => {
    const [from = "", to = ""] = key.split("\n");
    return isVacant(from) && isVacant(to) && pairs.every(
      (pair) => !pair.old.change.address.startsWith(`${from}.`) || moduleMovesOf(pair).some((move) => keyOf2(move) === key)
    );
  });
  const moves = pairs.map(
    (pair) => moduleMovesOf(pair).find((move) => movesWhole(keyOf2(move))) ?? {
      from: pair.old.change.address,
      to: pair.next.change.address
    }
  );
  return [...new Map(moves.map((move) => [keyOf2(move), move])).values()];
}

// src/stack/diagnoses/same-object.ts
var BELONGING = /(?:^|_)(?:id|arn|url|name|role|type|location|region|zone|namespace|project|key|bucket)$/;
var SHORTEST_TELLING = 12;
var attributes2 = /* @__PURE__ */ new WeakMap();
function attributesOf2(resource, side) {
  const known = attributes2.get(resource) ?? new Map(
    (resource.change.diff.children ?? []).map((node) => [node.key ?? "", inlineOf(node, side)]).filter(([key, value]) => !isEmpty(value) && !/^(?:tags|labels)/.test(key))
  );
  attributes2.set(resource, known);
  return known;
}
function compared(old, next) {
  const before = attributesOf2(old, "before");
  const keys = { equal: [], other: [], unseen: [] };
  for (const [key, value] of attributesOf2(next, "after"))
    if (before.has(key))
      keys[value.includes(UNKNOWN) || isOpaque(value) ? "unseen" : before.get(key) === value ? "equal" : "other"].push(key);
  return keys;
}
function areOneObject(old, next) {
  const { equal, other, unseen } = compared(old, next);
  if (other.some((key) => NAMING.test(key) || BELONGING.test(key))) return false;
  if (equal.some((key) => NAMING.test(key))) return equal.length >= other.length;
  return other.length === 0 && !unseen.some((key) => key !== "id" && key !== "arn" && BELONGING.test(key)) && equal.some((key) => (attributesOf2(next, "after").get(key)?.length ?? 0) >= SHORTEST_TELLING);
}
function haveOtherNames(old, next) {
  return compared(old, next).other.some((key) => NAMING.test(key));
}
function isRenaming(old, next) {
  const { equal, other } = compared(old, next);
  const key = other.find((differing) => NAMING.test(differing)) ?? "";
  const before = unquoted(attributesOf2(old, "before").get(key) ?? "");
  const after = unquoted(attributesOf2(next, "after").get(key) ?? "");
  return key !== "" && (before.includes(after) || after.includes(before)) && equal.length > other.length && parseAddress(old.change.address).resource === parseAddress(next.change.address).resource;
}

// src/stack/diagnoses/missing-move.ts
var MOST_COMPARISONS = 1e4;
function missingMove(units2) {
  const moved = units2.flatMap((unit) => unit.resources.filter(({ change }) => change.movedFrom));
  const movedInto = groupBy(moved, ({ group }) => group);
  const peersMoves = new Set(moved.map(({ change }) => `${change.movedFrom ?? ""}
${change.address}`));
  return (suspect) => {
    const pairs = pairsIn(suspect, [
      ({ old, next }) => areOneObject(old, next),
      ({ old, next }) => peersMoves.has(`${old.change.address}
${next.change.address}`) && !haveOtherNames(old, next),
      ({ old, next }) => movedInto.has(next.group) && !haveOtherNames(old, next)
    ]);
    if (pairs.length === 0) return void 0;
    const resources = pairs.flatMap(({ old, next }) => [old, next]);
    const changes = new Set(resources.map(({ change }) => change));
    const groups2 = new Set(resources.map(({ group }) => group));
    const lost = pairs.map(({ old }) => ({
      kind: "extra-operation",
      operation: "delete",
      group: old.group,
      spot: spotAt({ resource: old }),
      peers: { count: 0 }
    }));
    return {
      diagnosis: {
        kind: "missing-move",
        pairs: pairs.map(({ old, next }) => ({
          old: spotAt({ resource: old }),
          next: spotAt({ resource: next })
        })),
        moves: movesOf(pairs, suspect),
        movers: [...unitsOf2(pairs.flatMap(({ next }) => movedInto.get(next.group) ?? []))].filter(
          (unit) => unit !== suspect.unit
        ).length,
        isRenamed: pairs.some((pair) => pair.isRenamed)
      },
      mismatches: [
        ...lost,
        ...suspect.mismatches.filter(
          ({ spot, group }) => spot.change ? changes.has(spot.change) : groups2.has(group)
        )
      ]
    };
  };
}
function pairsIn({ unit, mismatches }, signs) {
  const destroyed = unit.resources.filter(({ change }) => change.action === "delete" && !change.deposed);
  if (destroyed.length === 0) return [];
  const created = groupBy(
    unit.resources.filter(({ change }) => change.action === "create"),
    ({ type }) => type
  );
  let open = [...groupBy(destroyed, ({ type }) => type)].flatMap(([type, olds]) => {
    const nexts = created.get(type) ?? [];
    return olds.length * nexts.length > MOST_COMPARISONS ? [] : olds.flatMap((old) => nexts.map((next) => ({ old, next })));
  });
  const pairs = [];
  const take = (isMatch, isRenamed) => {
    const matches = open.filter(isMatch);
    const [byOld, byNext] = [groupBy(matches, ({ old }) => old), groupBy(matches, ({ next }) => next)];
    const sure = matches.filter(
      ({ old, next }) => byOld.get(old)?.length === 1 && byNext.get(next)?.length === 1
    );
    const taken = new Set(sure.flatMap(({ old, next }) => [old, next]));
    for (const pair of sure) pairs.push({ ...pair, isRenamed });
    open = open.filter(({ old, next }) => !taken.has(old) && !taken.has(next));
  };
  for (const sign of signs) take(sign);
  const flagged = new Set(mismatches.map(({ spot }) => spot.change));
  take(({ old, next }) => flagged.has(old.change) && isRenaming(old, next), true);
  const modules = new Set(pairs.flatMap((pair) => moduleMovesOf(pair).map(keyOf2)));
  take((pair) => moduleMovesOf(pair).some((move) => modules.has(keyOf2(move))));
  return pairs;
}

// src/stack/diagnoses/other-unit.ts
function otherUnit(units2) {
  const keyOf3 = (words) => sortedUnique(words).join(" ");
  const byWords = groupBy(units2, ({ name }) => keyOf3(wordsOf(name)));
  return ({ unit, mismatches }) => {
    const ownWords = wordsOf(unit.name);
    const turnsInto = ({
      before = "",
      after = ""
    }) => {
      const [old, next] = [wordsOf(before), wordsOf(after)];
      const kept = ownWords.filter((word) => !old.includes(word) || next.includes(word));
      const gained = next.filter((word) => !old.includes(word));
      return kept.length < ownWords.length && gained.length ? byWords.get(keyOf3([...kept, ...gained]))?.[0]?.name : void 0;
    };
    const turned = unique(mismatches.flatMap(({ spot }) => spot.change ?? [])).flatMap(
      (change) => linesOf(change.diff).flatMap((line) => {
        const other = turnsInto(line);
        return other === void 0 ? [] : { change, line, other };
      })
    );
    const named2 = turned.find(({ line }) => NAMING.test(line.path));
    if (!named2) return void 0;
    const changes = new Set(
      turned.filter(({ other }) => other === named2.other).map(({ change }) => change)
    );
    return {
      diagnosis: {
        kind: "other-unit",
        unit: named2.other,
        name: spotOf(unit.name, named2.change, named2.line.nodes.at(-1))
      },
      mismatches: mismatches.filter(({ spot }) => changes.has(spot.change))
    };
  };
}

// src/stack/diagnoses/reverts-drift.ts
var revertsDrift = ({ plan: plan2, mismatches }) => {
  const undoes2 = (spot) => {
    const { change, node } = spot;
    const undoing2 = change ? undoneBy(plan2, change) : [];
    if (!change || !node) return change !== void 0 && undoing2.includes(change.diff);
    return linesAt(spot).some(({ nodes }) => nodes.some((leaf) => undoing2.includes(leaf)));
  };
  const reverts = mismatches.filter(({ spot }) => undoes2(spot));
  return reverts.length ? { diagnosis: { kind: "reverts-drift", values: reverts.map(({ spot }) => spot) }, mismatches: reverts } : void 0;
};

// src/stack/diagnoses/diagnose.ts
function faultyChanges(units2, plans, ignored) {
  const found2 = [indexShift, missingMove(units2), downgrade(ignored)].flatMap(
    (diagnoser) => units2.flatMap((unit) => diagnoser({ unit, plan: plans.get(unit.name), mismatches: [] }) ?? [])
  );
  const spots = found2.flatMap(({ diagnosis, mismatches }) => [
    ...mismatches.map(({ spot }) => spot),
    ...diagnosis.kind === "missing-move" ? diagnosis.pairs.map(({ next }) => next) : []
  ]);
  return new Set(spots.flatMap(({ change }) => change ?? []));
}
function diagnose(units2, plans, mismatches, { recipe: recipe2, ignored }) {
  const diagnosers = [
    emptyState(units2),
    indexShift,
    missingMove(units2),
    otherUnit(units2),
    downgrade(ignored),
    revertsDrift,
    missingImport(units2),
    leftOut2(recipe2)
  ];
  const open = groupBy(mismatches, ({ spot }) => spot.unit);
  const result = { diagnosed: [], unexplained: [], shared: [] };
  for (const diagnoser of diagnosers) {
    const found2 = units2.flatMap(
      (unit) => diagnoser({ unit, plan: plans.get(unit.name), mismatches: open.get(unit.name) ?? [] }) ?? []
    );
    for (const [type, alike] of groupBy(found2, typeOf)) {
      const peers = units2.filter(({ resources }) => resources.some((resource) => resource.type === type));
      if (alike.length > 1 && alike.length * 2 > peers.length && alike.some(needsNoPeers) && !alike.some(isDoneRightElsewhere)) {
        result.shared.push(asEdit(alike, type));
        continue;
      }
      for (const diagnosed of alike) {
        const [claimed, unit] = [new Set(diagnosed.mismatches), unitOf2(diagnosed)];
        const rest = open.get(unit)?.filter((mismatch) => !claimed.has(mismatch)) ?? [];
        const consequences = new Set(rest.filter(followsFrom(diagnosed.mismatches)));
        open.set(
          unit,
          rest.filter((mismatch) => !consequences.has(mismatch))
        );
        result.diagnosed.push({ ...diagnosed, mismatches: [...diagnosed.mismatches, ...consequences] });
      }
    }
  }
  return { ...result, unexplained: [...open.values()].flat() };
}
function followsFrom(causes2) {
  const renewed = causes2.filter(({ spot: { action } }) => action !== "update" && action !== "absent");
  const groups2 = new Set(renewed.map(({ group }) => group));
  return ({ kind, group, spot: { action, node } }) => groups2.size > 0 && (action === "read" || node?.kind === "unknown" || kind === "lacking-operation" && groups2.has(group));
}
function isDoneRightElsewhere({ diagnosis }) {
  return diagnosis.kind === "missing-move" && diagnosis.movers > 0;
}
function needsNoPeers({ mismatches }) {
  return mismatches.every(({ peers }) => peers.count === 0);
}
function unitOf2({ mismatches }) {
  return mismatches[0]?.spot.unit ?? "";
}
function typeOf({ mismatches }) {
  return parseAddress(mismatches[0]?.spot.address ?? "").type;
}
function asEdit(alike, type) {
  return {
    operation: "update",
    units: sortedUnique(alike.map(unitOf2)),
    types: [type],
    outcomes: [],
    starts: [],
    diagnosis: alike[0]?.diagnosis
  };
}

// src/stack/findings.ts
function findingsOf({ diagnosed, unexplained }, plans) {
  const causes2 = [
    ...diagnosed.map((cause) => ({ ...cause, mismatches: withoutConsequences2(cause.mismatches) })),
    ...[...groupBy(unexplained, ({ spot }) => spot.unit).values()].flatMap(
      (all) => byCause(withoutConsequences2(all)).map((mismatches) => ({ mismatches }))
    )
  ];
  const ofUnits = causes2.map(({ mismatches, diagnosis }) => ({
    mismatches: mismatches.sort((a, b) => rankOf(a) - rankOf(b)),
    isIdle: plans.get(mismatches[0]?.spot.unit ?? "")?.changes.length === 0,
    diagnosis
  }));
  const alike = groupBy(
    ofUnits,
    (cause) => cause.diagnosis && cause.diagnosis.kind !== "left-out" ? cause : JSON.stringify([cause.isIdle, cause.diagnosis, cause.mismatches.map(contentOf3)])
  );
  return Array.from(alike.values(), (same2) => ({
    ...same2[0],
    mismatches: same2.map((cause) => cause.mismatches)
  })).sort((a, b) => {
    const [first, second] = [a, b].map((finding) => finding.mismatches[0]?.[0]);
    return rankOf(first) - rankOf(second) || a.mismatches.length - b.mismatches.length || compareText(first.spot.unit, second.spot.unit) || compareText(first.spot.address, second.spot.address);
  });
}
function withoutConsequences2(mismatches) {
  const instead = mismatches.filter(({ kind }) => kind === "other-operation");
  const [otherAddresses, otherGroups] = [
    new Set(instead.map(({ spot }) => spot.change)),
    new Set(instead.map(({ group }) => group))
  ];
  const lost = new Set(mismatches.filter((mismatch) => rankOf(mismatch) <= 1).map(({ spot }) => spot.change));
  const kept = mismatches.filter(({ kind, spot, group }) => {
    if (kind === "extra-operation") return !otherAddresses.has(spot.change);
    if (kind === "lacking-operation") return !otherGroups.has(group);
    if (!spot.change || !lost.has(spot.change)) return true;
    const { change } = spot;
    return kind !== "lacking-edit" && !linesAt(spot).some(({ path }) => forcesReplacement(change, path));
  });
  const byPlace2 = groupBy(
    kept,
    ({ kind, spot, peers }) => spot.node ?? (kind === "lacking-edit" ? void 0 : spot.change) ?? peers.example?.node ?? peers.example?.change
  );
  return [...byPlace2.values()].flatMap((same2) => same2[0]?.kind === "lacking-edit" ? same2 : same2.slice(0, 1));
}
function byCause(mismatches) {
  const causeOf = ({ kind, group, spot }) => kind === "lacking-operation" ? kind : kind === "extra-operation" && (spot.action === "create" || spot.action === "delete") ? spot.action : group;
  const byResource2 = [...groupBy(mismatches, causeOf).values()];
  const editsOf2 = (inResource) => inResource.every(({ spot }) => spot.node) ? [
    ...new Set(
      inResource.flatMap(({ spot }) => linesAt(spot)).map(({ path, after }) => `${path.replace(/^[^.]*\./, "")} ${after ?? ""}`)
    )
  ].sort().join("\n") : inResource;
  return Array.from(groupBy(byResource2, editsOf2).values(), (same2) => same2.flat());
}
function contentOf3({ kind, group, spot, peers }) {
  const linesIn = (place) => place && linesAt(place).map(({ path, label, before, after }) => [path, label, before, after]);
  const { action, forcedBy, reason } = spot.change ?? {};
  const key = spot.address.slice(spot.address.indexOf("["));
  return [
    kind,
    group,
    key.startsWith("[") && key,
    action,
    forcedBy,
    reason,
    peers.count,
    peers.cohort,
    linesIn(spot),
    linesIn(peers.example)
  ];
}
function rankOf(mismatch) {
  if (mismatch.kind === "extra-operation" || mismatch.kind === "other-operation")
    return mismatch.operation === "delete" ? 0 : mismatch.operation === "replace" ? 1 : 2;
  return mismatch.kind === "replacement-order" ? 2 : mismatch.kind.startsWith("lacking") ? 4 : 3;
}

// src/stack/groups/groups.ts
function groupsOf(resources, mismatches, peersOf) {
  const mismatchesIn = groupBy(mismatches, ({ group }) => group);
  const groups2 = Array.from(
    groupBy(resources, ({ group }) => group),
    ([key, members]) => {
      const found2 = mismatchesIn.get(key) ?? [];
      const units2 = namesOf(members);
      const flagged = sortedUnique(found2.map(({ spot }) => spot.unit));
      const doing2 = new Set(
        found2.filter(({ kind }) => !kind.startsWith("lacking")).map(({ spot }) => spot.unit)
      );
      const total = sum(unique(members.map(({ unit }) => peersOf(unit))), (peers) => peers.length);
      return {
        key,
        units: units2,
        total: Math.max(total, (/* @__PURE__ */ new Set([...units2, ...flagged])).size),
        outlier: (units2.length * 2 < total || found2.some(({ kind }) => kind === "extra-operation")) && units2.every((name) => doing2.has(name)),
        flagged,
        actions: Array.from(
          groupBy(members, ({ change }) => change.action),
          ([action, alike]) => ({ action, units: namesOf(alike) })
        ).sort((a, b) => b.units.length - a.units.length || worstFirst(a, b))
      };
    }
  );
  const worstOf = ({ actions }) => Math.min(...actions.map(({ action }) => WORST_FIRST.indexOf(action)));
  return groups2.sort(
    (a, b) => Number(b.outlier) - Number(a.outlier) || a.units.length - b.units.length || Number(b.flagged.length > 0) - Number(a.flagged.length > 0) || worstOf(a) - worstOf(b) || compareText(a.key, b.key)
  );
}
function oddNodesOf({ kind, spot }) {
  const { change } = spot;
  if (spot.node) return [spot.node, ...linesAt(spot).flatMap((line) => line.nodes)];
  if (!change || !kind.endsWith("-operation") || change.action === "delete") return [];
  const isOdd2 = kindOf(change.action) === "replace" ? ({ path }) => forcesReplacement(change, path) : ({ after }) => kind === "other-operation" && after !== UNKNOWN;
  return linesOf(change.diff).filter(isOdd2).flatMap((line) => line.nodes);
}

// src/stack/groups/keys.ts
function groupKeysOf(units2) {
  const holdings = /* @__PURE__ */ new Map();
  const parsed = remembered(parseAddress);
  const addressOf = (change) => parsed(change.address);
  for (const { plan: plan2 } of units2) {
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

// src/stack/literal.ts
function compareLiterally(units2, total, { share, fewestPeers }, ignored) {
  const groups2 = groupBy(
    units2.flatMap((unit) => unit.resources),
    (resource) => resource.group
  );
  return [...groups2].flatMap(([group, resources]) => {
    const count = unitsOf2(resources).size;
    const rare = (count < total * share ? resources : []).map((resource) => ({
      kind: "extra-operation",
      operation: operationsOf(resource.change)[0] ?? "update",
      group,
      spot: spotAt({ resource }),
      peers: { count: total - count }
    }));
    const lines = resources.flatMap(
      ({ unit, change }) => linesOf(change.diff).filter(({ nodes }) => !nodes.some((node) => ignored.has(node))).map((line) => ({ unit, change, line }))
    );
    const alike = groupBy(
      lines,
      ({ line }) => [line.path, line.inText ? "" : line.label, line.before, line.after].join("\n")
    );
    const odd = [...alike.values()].flatMap((same2) => {
      const lineCount = unitsOf2(same2).size;
      const isOdd2 = count > 1 && (lineCount < count * share || lineCount === 1 && count >= fewestPeers);
      return (isOdd2 ? same2 : []).map(({ unit, change, line }) => ({
        kind: "extra-edit",
        group,
        spot: spotOf(unit.name, change, line.nodes.at(-1)),
        peers: { count: count - lineCount }
      }));
    });
    return [...rare, ...odd];
  });
}

// src/stack/recipe.ts
var MOST_EXAMPLES = 4;
function recipeOf(units2, overlays, variations, odd) {
  const byCohort = new Map(
    variations.filter(({ kind, about, areIdentifiers }) => kind === "cohort" && about === "value" && !areIdentifiers).map((variation) => [variation.sides[0]?.example?.node, variation])
  );
  const ofAttributes = attributeEdits(overlays, odd).filter(isShared);
  const told = new Set(ofAttributes.flat().map(({ resource }) => resource));
  const ofOperations = /* @__PURE__ */ new Map();
  for (const resource of units2.flatMap((unit) => unit.resources))
    for (const operation of operationsOf(resource.change))
      if (operation !== "read" && !(operation === "update" && told.has(resource)))
        append(ofOperations, `${operation} ${resource.type}`, { unit: resource.unit, resource });
  const edits = [
    ...[...ofOperations].filter(([, members]) => isShared(members)).sort(([a], [b]) => compareText(a, b)).map(([key, members]) => ({
      ...editOf2(members, ({ resource }) => resource.change.address),
      operation: key.split(" ")[0]
    })),
    ...ofAttributes.map((members) => ({
      ...editOf2(
        members,
        ({ branch }) => branch?.after ?? (branch?.children ? inlineOf(branch.node, "after") : branch?.before)
      ),
      starts: examplesOf(members, ({ branch }) => branch?.before),
      variation: members.map(({ branch }) => byCohort.get(branch?.node)).find(Boolean)
    }))
  ];
  return edits.sort((a, b) => b.units.length - a.units.length);
}
function isShared(instances) {
  return unitsOf2(instances).size > 1;
}
function attributeEdits(overlays, odd) {
  const edits = /* @__PURE__ */ new Map();
  const visit2 = ({ path, facts: facts2, children }, done) => {
    for (const fact of facts2) {
      const { branch, parent } = fact;
      const isWhole = !branch.children || branch.list !== void 0 && branch.action !== "update";
      if (done.has(parent?.branch) || odd.has(branch.node)) done.add(branch);
      else if (isWhole) {
        done.add(branch);
        if (branch.after !== UNKNOWN) append(edits, `${path}
${String(isRemoval(branch))}`, fact);
      }
    }
    for (const child of children) visit2(child, done);
  };
  for (const { resources, children: places } of overlays) {
    const action = resources[0]?.change.action;
    if (action !== "create" && action !== "read") for (const place of places) visit2(place, /* @__PURE__ */ new Set());
  }
  return [...edits.values()];
}
function isRemoval({ after, children }) {
  return after === void 0 && !children;
}
function editOf2(instances, outcomeOf3) {
  return {
    operation: "update",
    units: namesOf(instances),
    types: sortedUnique(instances.map(({ resource }) => resource.type)),
    outcomes: examplesOf(instances, outcomeOf3),
    starts: []
  };
}
function examplesOf(instances, valueOf2) {
  return Array.from(groupBy(instances, valueOf2).values(), (members) => ({
    members,
    count: unitsOf2(members).size
  })).sort((a, b) => b.count - a.count).slice(0, MOST_EXAMPLES).map(({ members, count }) => ({ spot: spotAt(members[0]), count }));
}

// src/stack/facts/rollout.ts
function rolloutOf(units2, groups2, leftOut3) {
  const rollout = { units: [], expected: [] };
  const environments = environmentsOf(units2.map(({ name }) => name));
  const parsed = remembered(parseAddress);
  for (const { name, plan: plan2, cause } of units2) {
    const has = /* @__PURE__ */ new Map();
    for (const [address, count] of stateOf2(plan2))
      for (const trait of [parsed(address).type, parsed(address).resource])
        has.set(trait, (has.get(trait) ?? 0) + count);
    const spelt = withSpellings(name);
    const ownName2 = new OwnName(spelt);
    const ownWith = remembered(
      (words) => words ? new OwnName(`${spelt}/${words}`, ownName2) : ownName2
    );
    const unitOf3 = () => ({
      name,
      ownName: ownName2,
      environment: environments.get(name),
      resources: [],
      byGroup: /* @__PURE__ */ new Map(),
      has,
      isStateKnown: plan2.inState !== void 0,
      untouched: plan2.untouched
    });
    const [compared2, expected] = [unitOf3(), unitOf3()];
    const purpose = expectedAction(cause);
    for (const change of plan2.changes.toSorted((a, b) => compareText(a.address, b.address))) {
      if (leftOut3.changes.has(change)) continue;
      const unit = change.action === purpose || purpose && change.action === "read" ? expected : compared2;
      const { type, resource: typeAndName, keys, modules } = parsed(change.address);
      const instanceKey = keys.join("/");
      const resource = {
        unit,
        change,
        type,
        name: typeAndName,
        group: groups2.get(change) ?? change.address,
        instanceKey,
        ownName: ownWith([...modules.slice(0, 1), ...keys].join("/")),
        branches: units2.length > 1 ? branchesOf(change, leftOut3.nodes) : []
      };
      unit.resources.push(resource);
      append(unit.byGroup, resource.group, resource);
    }
    if (expected.resources.length) rollout.expected.push(expected);
    if (compared2.resources.length || expected.resources.length === 0 && !purpose)
      rollout.units.push(compared2);
  }
  return rollout;
}
function stateOf2({ inState, changes }) {
  const existing = changes.filter(({ action }) => action !== "create" && action !== "read");
  return new Map([...countBy(existing, ({ address }) => withoutLastKey(address)), ...inState ?? []]);
}

// src/stack/stack.ts
function stack(units2, settings, baseline = []) {
  const readable2 = units2.filter((unit) => isReadable(unit.plan));
  const groupKeys = groupKeysOf(readable2);
  const ignored = ignoredIn(readable2, settings.ignore);
  const pending = pendingIn(readable2, baseline, ignored.nodes);
  const whole = [...pending.changes].flatMap(([change, extent]) => extent === "whole" ? change : []);
  const leftOut3 = {
    changes: /* @__PURE__ */ new Set([...ignored.changes, ...whole]),
    nodes: /* @__PURE__ */ new Set([...ignored.nodes, ...pending.nodes])
  };
  const rollout = rolloutOf(readable2, groupKeys, leftOut3);
  const thresholds = { share: settings["outlier-share"], fewestPeers: settings["lone-line-min"] };
  const comparison = new Comparison(rollout.units, thresholds);
  const { changed, overlays, variations } = comparison;
  const isLiteral = settings.compare === "literal";
  const withChanges = new Set(
    readable2.filter(({ plan: plan2 }) => plan2.status === "changes").map(({ name }) => name)
  );
  const literalPeers = rollout.units.filter(({ name }) => withChanges.has(name));
  const plans = new Map(readable2.map(({ name, plan: plan2 }) => [name, plan2]));
  const { odd, excused: excused2 } = isLiteral ? {
    odd: compareLiterally(changed, literalPeers.length, thresholds, leftOut3.nodes).filter(
      ({ kind, spot: { change } }) => !(kind === "extra-operation" && change && pending.actions.has(change))
    ),
    excused: []
  } : compare2(comparison, {
    comparison,
    pending: pending.actions,
    faulty: faultyChanges(rollout.units, plans, leftOut3.nodes),
    versions: startingVersions(comparison)
  });
  const recipe2 = recipeOf(changed, overlays, variations, new Set(odd.flatMap(oddNodesOf)));
  const diagnoses = isLiteral ? { diagnosed: [], unexplained: odd, shared: [] } : diagnose(rollout.units, plans, odd, { recipe: recipe2, ignored: leftOut3.nodes });
  const mismatches = [...diagnoses.diagnosed.flatMap((cause) => cause.mismatches), ...diagnoses.unexplained];
  const families = isLiteral ? [changed].filter((all) => all.length) : comparison.families;
  const shownAsPeers = new Set(mismatches.flatMap(({ peers }) => peers.example?.unit ?? []));
  return {
    marks: {
      groupKeys,
      ignoredChanges: ignored.changes,
      ignoredNodes: ignored.nodes,
      preexisting: pending.changes,
      places: comparison.places,
      oddNodes: new Set(mismatches.flatMap(oddNodesOf))
    },
    ignored: { changes: ignored.changes.size, lines: ignored.lines },
    explanations: Array.from(comparison.explanations, ([place, pattern]) => ({ place, explained: pattern })),
    groups: groupsOf(
      [...changed, ...rollout.expected].flatMap((unit) => unit.resources),
      mismatches,
      (unit) => isLiteral && comparison.familyOf.has(unit) ? literalPeers : comparison.familyOf.get(unit) ?? [unit]
    ),
    recipe: [...recipe2, ...diagnoses.shared].sort((a, b) => b.units.length - a.units.length),
    findings: findingsOf(diagnoses, plans),
    excused: excused2,
    variations,
    families: families.map((family) => ({
      units: family.map((unit) => unit.name),
      judged: family.length >= (isLiteral ? 2 : thresholds.fewestPeers) || family.some(({ name }) => shownAsPeers.has(name))
    }))
  };
}
function compare2(comparison, circumstances) {
  if (comparison.changed.length > 1) {
    oddOperations(comparison);
    oddEdits(comparison);
  }
  const { odd, excused: excused2 } = decide(comparison.candidates, circumstances);
  return { odd: mismatchesOf(odd), excused: excused2 };
}

// src/analyse.ts
function analyse({
  units: given,
  settings,
  now,
  notices = [],
  failure,
  pullRequest,
  history,
  baseline,
  reviewed
}) {
  const roster = rosterOf(given, settings["expected-units"]);
  const causes2 = pullRequest && causesOf(roster, pullRequest, settings.changes);
  const units2 = roster.map((unit) => ({ ...unit, cause: causes2?.ofUnit.get(unit.name)?.cause }));
  const stacked = stack(units2, settings, baseline && rosterOf(baseline.units, []));
  const unchecked = settings.reviewed !== void 0 && !reviewed ? "The reviewed plans were not read, so nothing was checked against them." : void 0;
  const { verdict: verdict2, memory } = judge(units2, stacked, {
    settings,
    causes: causes2,
    notices,
    now,
    failure: failure ?? unchecked,
    history,
    baseline: baseline?.source,
    reviewed: reviewed && { ...reviewed, units: rosterOf(reviewed.units, []) }
  });
  return { report: reportOf(redact(verdict2, stacked.marks, settings), settings), memory };
}

// src/github/other-runs.ts
import { resolve } from "node:path";

// src/settings/run-reference.ts
var WORKFLOW = /^(?:\.github\/workflows\/)?([^/\\]+\.ya?ml)$/i;
function runReferenceOf(value) {
  if (/^\d+$/.test(value)) return { id: Number(value) };
  const workflow = WORKFLOW.exec(value)?.[1];
  return workflow ? { workflow } : { path: value };
}

// src/github/other-runs.ts
async function otherRunsOf(settings, workspace, readRun) {
  const runs = { notices: [] };
  for (const role of ["baseline", "reviewed"]) {
    const value = settings[role];
    if (value === void 0) continue;
    const reference = runReferenceOf(value);
    try {
      runs[role] = usable(
        "path" in reference ? {
          ...unitsFromInputs(inputsAt([resolve(workspace, reference.path)]), settings),
          source: { name: reference.path }
        } : await readRun(role, reference, (notice) => runs.notices.push(notice))
      );
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if (role === "baseline") runs.notices.push(`No baseline was used. ${error.message}`);
      else runs.failure = `The plans could not be checked against the review. ${error.message}`;
    }
  }
  return runs;
}
function usable({ source, units: units2, failure }) {
  const name = source.url ? source.name : quoted(source.name);
  if (failure) throw new UserError(`In ${name}: ${failure}`);
  const [first] = units2;
  if (first && !units2.some((unit) => isReadable(unit.plan)))
    throw new UserError(
      `No plan in ${name} can be read. The first is ${quoted(first.name)}: ${first.plan.problem ?? first.plan.status}`
    );
  return { source, units: units2 };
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
  const { origin = {}, readRun, ...found2 } = await gather(invocation, terminal);
  const others2 = await otherRunsOf(settings, ".", readRun ?? lazyReader(invocation, terminal));
  const { report } = analyse({
    ...found2,
    ...others2,
    notices: [...found2.notices, ...others2.notices],
    failure: [found2.failure, others2.failure].filter(Boolean).join(" ") || void 0,
    settings,
    pullRequest,
    now: new Date(terminal.clock.now())
  });
  return { report, origin };
}
function lazyReader({ flags, settings }, terminal) {
  return async (...request) => (await import("./cli-parts/from-run-4AGCQT6T.js")).readerForCheckout(flags.repo, settings, terminal)(...request);
}
async function gather({ paths, flags: { run, repo }, settings }, terminal) {
  if (run === void 0) return unitsFromPaths(paths, settings, terminal);
  if (paths.length) throw new UserError("Give either paths or `--run`, not both.");
  const { unitsFromRunAt } = await import("./cli-parts/from-run-4AGCQT6T.js");
  return unitsFromRunAt(run, repo, settings, terminal);
}

// src/cli/main.ts
async function main(args, terminal, { version, demo, pageShell }) {
  try {
    const invocation = await parseArguments(args, version, terminal);
    if (typeof invocation === "number") return invocation;
    const [first, ...rest] = invocation.paths;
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
