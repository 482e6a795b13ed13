import type { VNode } from 'preact'
import type { Filter } from './filter.js'

const ACTIONS = ['create', 'update', 'replace', 'destroy', 'forget', 'read']

export function FilterBar({
  filter,
  onChange,
}: {
  filter: Filter
  onChange: (filter: Filter) => void
}): VNode {
  const field = (name: keyof Filter, label: string): VNode => (
    <label>
      {label}{' '}
      <input
        type="search"
        value={filter[name]}
        onInput={event => onChange({ ...filter, [name]: event.currentTarget.value })}
      />
    </label>
  )
  return (
    <div class="controls" role="search">
      {field('unit', 'Unit')}
      {field('resource', 'Resource')}
      <label>
        Action{' '}
        <select
          value={filter.action}
          onChange={event => onChange({ ...filter, action: event.currentTarget.value })}
        >
          <option value="">any</option>
          {ACTIONS.map(action => (
            <option>{action}</option>
          ))}
        </select>
      </label>
      {field('text', 'Text')}
    </div>
  )
}
