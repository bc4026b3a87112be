<script setup lang="ts">
/** A board's stones inside an SVG whose unit is one cell. */
import { useId } from 'vue'
import { stonesOn } from './words'

defineProps<{ board: string[]; radius: number }>()
const id = useId()
</script>

<template>
  <radialGradient :id="`${id}-black`" cx=".34" cy=".28" r=".8">
    <stop stop-color="#6b6f76" /><stop offset=".35" stop-color="#2b2d32" /><stop
      offset=".9"
      stop-color="#0b0c0e"
    />
  </radialGradient>
  <radialGradient :id="`${id}-white`" cx=".34" cy=".28" r=".85">
    <stop stop-color="#fff" /><stop offset=".5" stop-color="#f6f3ec" /><stop
      offset="1"
      stop-color="#c9c4b8"
    />
  </radialGradient>
  <radialGradient :id="`${id}-shadow`">
    <stop offset=".72" stop-opacity=".42" /><stop offset="1" stop-opacity="0" />
  </radialGradient>
  <circle
    v-for="{ x, y } in stonesOn(board)"
    :key="`${x},${y}`"
    :cx="x + 0.53"
    :cy="y + 0.57"
    :r="radius * 1.14"
    :fill="`url(#${id}-shadow)`"
  />
  <circle
    v-for="{ x, y, color } in stonesOn(board)"
    :key="`${x},${y}`"
    :cx="x + 0.5"
    :cy="y + 0.5"
    :r="radius"
    :fill="`url(#${id}-${color})`"
  />
</template>
