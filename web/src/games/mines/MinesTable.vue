<script setup lang="ts">
import { computed, onMounted, onUnmounted, ref, shallowRef, useTemplateRef } from 'vue'
import type { DetailsOf } from '@/api/types'
import BoardGrid from '@/board/BoardGrid.vue'
import { cellOf, cellUnder } from '@/board/grid'
import { t } from '@/i18n'
import { useSession } from '@/play/session'
import AppIcon from '@/ui/AppIcon.vue'
import IconButton from '@/ui/IconButton.vue'
import { blockAround, characterAt, moveFor, notation, withPendingFlags } from './field'
import { Gestures, type Gesture, type Held } from './gestures'
import MinesBar from './MinesBar.vue'
import { useZoom } from './zoom'

const ZOOM_STEP = 1.3
const BUZZ_MS = 20

const { position, pending, browsing, canMove, play } = useSession()
const details = computed(() => position.value.details as DetailsOf<'mines'>)
const pendingMoves = computed(() => (browsing.value === null ? pending.value.map(({ move }) => move) : []))
const board = computed(() => withPendingFlags(position.value.board, pendingMoves.value))
const flagMode = ref(false)
const held = shallowRef<Held | null>(null)

const flagsOn = (rows: string[]): number => rows.join('').split('F').length - 1
const minesLeft = computed(
  () => details.value.mines_left + flagsOn(position.value.board) - flagsOn(board.value),
)

const heldCells = computed(() => {
  if (!held.value || !canMove.value) return []
  const { cell, block } = held.value
  return block || /[1-8]/.test(characterAt(board.value, cell)) ? blockAround(cell) : [cell]
})
const marks = computed(() => ({
  pressed: [...heldCells.value, ...pendingMoves.value.map((move) => move.match(/^open (.*)/)?.[1])],
  exploded: details.value.exploded,
  wrong: details.value.wrong_flags,
}))

function perform(gesture: Gesture, cell: string): void {
  const move = moveFor(gesture, cell, board.value, flagMode.value)
  if (!move) return
  if (gesture === 'hold' && canMove.value && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS)
  play(move)
}

function flagByKey(event: KeyboardEvent): void {
  const cell = cellOf(event.target)
  if (cell && event.key.toLowerCase() === 'f' && !event.repeat) perform('flag', cell)
}

const gestures = new Gestures(perform, (next) => (held.value = next))
const listening = new AbortController()

// A press may end anywhere on the page.
onMounted(() => {
  const { signal } = listening
  addEventListener('pointermove', (event) => gestures.active && gestures.move(event, cellUnder(event)), {
    signal,
  })
  addEventListener('pointerup', (event) => gestures.active && gestures.up(event, cellUnder(event)), {
    signal,
  })
  addEventListener('pointercancel', () => gestures.cancel(), { signal })
  addEventListener('blur', () => gestures.cancel(), { signal })
})
onUnmounted(() => {
  listening.abort()
  gestures.cancel()
})

const { cellPx, zoomable, zoomBy, pinch, wheel } = useZoom(
  useTemplateRef('viewport'),
  useTemplateRef('room'),
  board.value[0]?.length ?? 1,
  board.value.length,
)
</script>

<template>
  <div class="mines" :class="{ zoomable }">
    <div ref="room" class="room-for-field" />
    <div class="case" @contextmenu.prevent>
      <MinesBar :mines-left="minesLeft" :digging="heldCells.length > 0" />
      <div ref="viewport" class="viewport" @touchstart="pinch" @touchmove="pinch" @wheel="wheel">
        <BoardGrid
          :style="{ '--cell': `${cellPx}px`, '--columns': board[0]?.length }"
          :class="{ playable: canMove }"
          :board="board"
          :marks="marks"
          :notation="notation"
          :label="t('mines.name')"
          @pointerdown="gestures.down($event, cellOf($event.target))"
          @mousedown.middle.prevent
          @click="
            gestures.activate(
              $event.ctrlKey || $event.metaKey ? 'flag' : 'press',
              cellOf($event.target),
              $event.detail > 0,
            )
          "
          @contextmenu="gestures.activate('flag', cellOf($event.target), $event.isTrusted)"
          @keydown.exact="flagByKey"
          @activate="perform('press', $event)"
        />
      </div>
    </div>
    <div class="tools">
      <p v-if="browsing !== null" class="quiet">{{ t('play.browsing', { ply: position.ply }) }}</p>
      <div v-else-if="canMove" class="mode" role="group" :aria-label="t('mines.mode')">
        <button
          type="button"
          class="button"
          :class="flagMode ? 'plain' : 'primary'"
          :aria-pressed="!flagMode"
          @click="flagMode = false"
        >
          <AppIcon name="dig" />{{ t('mines.dig') }}
        </button>
        <button
          type="button"
          class="button"
          :class="flagMode ? 'primary' : 'plain'"
          :aria-pressed="flagMode"
          @click="flagMode = true"
        >
          <AppIcon name="flag" />{{ t('mines.flag') }}
        </button>
      </div>
      <template v-if="zoomable">
        <IconButton icon="minus" :label="t('mines.zoomOut')" @click="zoomBy(1 / ZOOM_STEP)" />
        <IconButton icon="plus" :label="t('mines.zoomIn')" @click="zoomBy(ZOOM_STEP)" />
      </template>
    </div>
  </div>
</template>

<style lang="scss" src="./table.scss"></style>
