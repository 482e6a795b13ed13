const MIB = 1024 * 1024

export const LIMITS = {
  fileBytes: 256 * MIB,
  jsonBytes: 128 * MIB,
  archiveBytes: 2048 * MIB,
  /** Larger base64 stays encoded. No cloud takes more user data. */
  decodedBytes: MIB / 4,
  nesting: 128,
  units: 20_000,
} as const

export const PAST_LIMIT = {
  file: 'It is larger than 256 MiB, the limit for one log or text file. Give the plan alone, without the rest of the log.',
  json: 'It is larger than 128 MiB, the limit for one JSON document. Give the plan as text instead.',
  archive: 'It unpacks to more than 2 GiB, the limit for one archive. Give only the plans that it holds.',
  nesting: 'A value is nested deeper than 128 levels, the limit for one value.',
  units: 'There are more than 20,000 units, the limit for one report. Split them over several reports.',
} as const
