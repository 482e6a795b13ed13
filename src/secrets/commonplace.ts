const SIDE = '(?:(?:north|south)(?:east|west)?|east|west|central)'
const AZURE_AREA =
  '(?:us|europe|asia|uk|uae|india|japan|korea|australia|canada|brazil|france|germany|norway|sweden|switzerland|poland|italy|spain|mexico|israel|qatar|southafrica)'
/** A region or a zone of AWS, Google Cloud or Azure. */
const REGION = new RegExp(
  `^(?:${[
    `[a-z]{2}(?:-gov|-iso[a-z]?)?-${SIDE}-\\d[a-z]?`,
    `(?:us|europe|asia|australia|africa|me|(?:north|south)america)-${SIDE}\\d\\d?(?:-[a-z])?`,
    `${SIDE}(?:central)?${AZURE_AREA}\\d?`,
    `${AZURE_AREA}${SIDE}(?:central)?\\d?`,
  ].join('|')})$`,
)

/** Whether a value is too common to be a secret. Erasing a region everywhere would garble ARNs and give it away. */
export function isCommonplace(value: string): boolean {
  return value === 'true' || value === 'false' || REGION.test(value)
}
