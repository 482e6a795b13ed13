const TAG_MAP = /^(?:tags(?:_all)?|(?:effective_|terraform_|resource_|user_)?labels)$/

/** Whether an attribute holds a resource's tags or labels. Several may repeat the same ones. */
export function isTagMap(key: string | undefined): boolean {
  return key !== undefined && TAG_MAP.test(key)
}

/** The attribute as it is written in the configuration: `tags.Team` for the provider's copy, `tags_all.Team`. */
function configuredTagOf(attribute: string): string {
  return attribute.replace(/^tags_all\b/, 'tags').replace(/^(?:effective|terraform)_labels\b/, 'labels')
}

/** Leaves out the provider's copy of each tag that changes alike in the configured map. */
export function withoutCopiedTags<Edit>(
  edits: Edit[],
  attributeOf: (edit: Edit) => string,
  valuesOf: (edit: Edit) => unknown,
): Edit[] {
  const isAlike = (a: Edit, b: Edit): boolean => JSON.stringify(valuesOf(a)) === JSON.stringify(valuesOf(b))
  return edits.filter(edit => {
    const configured = configuredTagOf(attributeOf(edit))
    return (
      configured === attributeOf(edit) ||
      !edits.some(other => attributeOf(other) === configured && isAlike(other, edit))
    )
  })
}
