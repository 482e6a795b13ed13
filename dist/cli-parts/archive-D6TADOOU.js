import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
import {
  sourcesInArchive
} from "./chunk-DSVSIMJM.js";
import "./chunk-PQRECXSB.js";
import "./chunk-CVTCWIDW.js";
import "./chunk-YTX2EG5X.js";
export {
  sourcesInArchive
};
