import { type Settings } from '../model/settings.js';
/** Settings as a config file or a program gives them: any may be left out. */
export type Options = Partial<Omit<Settings, 'changes'>> & {
    changes?: Partial<Settings['changes']>;
};
/** Later layers win: pass the config, then the inputs. */
export declare function resolveSettings(...layers: Options[]): Settings;
/** Reads inputs or flags, which are all text. An empty one is not set. */
export declare function optionsFromText(textOf: (name: string) => string | undefined, label: (name: string) => string): Options;
/** Checks settings against the schema. `placeOf` names a path of keys in the error. */
export declare function checkedOptions(data: unknown, placeOf: (path: (string | number)[]) => string): Options;
