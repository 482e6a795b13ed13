import type { GitHub } from './client.js'
import { ShortList } from './faults.js'

/** The most items that GitHub gives at once. */
export const PAGE = 100

interface Listing<Item> {
  items: Item[]
  /** How many GitHub says that there are. */
  total: number
}

/** A list with as many items as GitHub counts. A page can come back short with no error, so it is asked for again. */
export function wholeList<Item>(github: GitHub, list: () => Promise<Listing<Item>>): Promise<Item[]> {
  return github.retrying(
    async () => {
      const { items, total } = await list()
      if (items.length < total) throw new ShortList(`GitHub listed only ${items.length} of ${total}`)
      return items
    },
    error => error instanceof ShortList,
  )
}

/** Joins pages that each carry `total_count`. An item is on two pages if the list shifts between requests. */
export async function joinedPages<Item extends { id: number }>(
  pages: AsyncIterable<{ data: Item[] & { total_count?: number } }>,
): Promise<Listing<Item>> {
  const items = new Map<number, Item>()
  let total = 0
  for await (const { data } of pages) {
    total = Math.max(total, data.total_count ?? 0)
    for (const item of data) items.set(item.id, item)
  }
  return { items: [...items.values()], total }
}
