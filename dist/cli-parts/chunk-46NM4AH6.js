import { createRequire as requireFrom } from 'node:module'
const require = requireFrom(import.meta.url);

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

export {
  SEVERITIES,
  DEFAULTS
};
