<script setup lang="ts">
import { computed } from 'vue'
import type { Notation, Tag } from './grid'

// Plain strings and numbers, so that a move on a large board redraws only the rows that it changed.
const props = defineProps<{
  row: string
  /** Each cell's marks, separated by commas. */
  marks: string
  tags?: (Tag | undefined)[]
  y: number
  height: number
  /** The column that Tab reaches, or -1. */
  focusX: number
  notation: Notation
  pieces: boolean
}>()

const cells = computed(() => {
  const allMarks = props.marks.split(',')
  return [...props.row].map((character, x) => {
    const name = props.notation.name(x, props.y, props.height)
    const state = props.notation.state(character)
    const marks = allMarks[x] || undefined
    const tag = props.tags?.[x]
    const words = [props.notation.label(name, state, marks?.split(' ') ?? []), tag?.spoken ?? tag?.text]
    return { name, state, marks, tag, label: words.filter(Boolean).join(', ') }
  })
})
</script>

<template>
  <div role="row">
    <div
      v-for="(cell, x) in cells"
      :key="x"
      role="gridcell"
      :tabindex="x === focusX ? 0 : -1"
      :aria-label="cell.label"
      :data-cell="cell.name"
      :data-state="cell.state"
      :data-marks="cell.marks"
    >
      <span v-if="pieces" class="piece" />
      <b v-if="cell.tag" :data-tag="cell.tag.kind" aria-hidden="true">{{ cell.tag.text }}</b>
    </div>
  </div>
</template>
