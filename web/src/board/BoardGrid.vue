<script setup lang="ts">
/** A board that knows no rules: cells, their marks, and the keyboard. Each game styles it and reads the pointer. */
import { computed, ref, useTemplateRef } from 'vue'
import BoardRow from './BoardRow.vue'
import { cellOf, marksByCell, stepFrom, type Marks, type Notation, type Tags } from './grid'

const { board, marks, notation, tags } = defineProps<{
  board: string[]
  marks: Marks
  tags?: Tags
  notation: Notation
  label: string
  /** Gives each cell a `.piece` element to draw on. */
  pieces?: boolean
}>()
const emit = defineEmits<{
  /** Enter or Space on a cell. */
  activate: [cell: string]
}>()

const grid = useTemplateRef('grid')
const width = computed(() => board[0]?.length ?? 0)
// Tab lands in the middle, or near the corner of a board so large that it scrolls.
const middle = (length: number): number => Math.min((length - 1) >> 1, 9)
const focus = ref({ x: middle(width.value), y: middle(board.length) })

const rowMarks = computed(() => {
  const byCell = marksByCell(marks)
  return board.map((row, y) =>
    Array.from(row, (_, x) => byCell.get(notation.name(x, y, board.length))).join(),
  )
})

const rowTags = computed(() =>
  board.map((row, y) => {
    const found = tags && Array.from(row, (_, x) => tags[notation.name(x, y, board.length)])
    return found?.some(Boolean) ? found : undefined
  }),
)

function focused({ target }: FocusEvent): void {
  const indexOf = (element: Element): number => [...(element.parentElement?.children ?? [])].indexOf(element)
  if (target instanceof Element && target.parentElement)
    focus.value = { x: indexOf(target), y: indexOf(target.parentElement) }
}

function pressed(event: KeyboardEvent): void {
  const cell = cellOf(event.target)
  if (!cell || event.altKey || event.metaKey || event.ctrlKey) return
  const next = stepFrom(focus.value, event.key, width.value, board.length)
  if (next) (grid.value?.children[next.y]?.children[next.x] as HTMLElement).focus()
  else if (event.key !== 'Enter' && event.key !== ' ') return
  else if (!event.repeat) emit('activate', cell)
  event.preventDefault()
}
</script>

<template>
  <div ref="grid" class="board-grid" role="grid" :aria-label="label" @focusin="focused" @keydown="pressed">
    <BoardRow
      v-for="(row, y) in board"
      :key="y"
      :row="row"
      :marks="rowMarks[y] ?? ''"
      :tags="rowTags[y]"
      :y="y"
      :height="board.length"
      :focus-x="y === focus.y ? focus.x : -1"
      :notation="notation"
      :pieces="!!pieces"
    />
  </div>
</template>

<style lang="scss">
.board-grid {
  user-select: none;
  -webkit-user-select: none;
  -webkit-touch-callout: none;
  touch-action: manipulation;

  [role='row'] {
    display: flex;
  }

  [data-cell] {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    aspect-ratio: 1;

    // Two rings, so that one stands out on any material.
    &:focus-visible {
      z-index: 2;
      border-radius: 3px;
      outline: 3px solid #1458c8;
      outline-offset: -2px;
      box-shadow: 0 0 0 3px #fff;
    }
  }
}
</style>
