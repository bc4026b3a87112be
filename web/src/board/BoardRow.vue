<script setup lang="ts">
import { computed } from 'vue'
import type { Notation } from './grid'

// Plain strings and numbers, so that a move on a large board redraws only the rows that it changed.
const props = defineProps<{
  row: string
  /** Each cell's marks, separated by commas. */
  marks: string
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
    return { name, state, marks, label: props.notation.label(name, state, marks?.split(' ') ?? []) }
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
    </div>
  </div>
</template>
