import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);
import {
  sourcesInArchive
} from "./chunk-H2DTSQRB.js";
import "./chunk-OLEN3HHP.js";
import "./chunk-CVTCWIDW.js";
import "./chunk-YTX2EG5X.js";
export {
  sourcesInArchive
};
