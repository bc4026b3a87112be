<script setup lang="ts">
/** A field in its case, outside a game. Listeners go to its grid. It keeps the size that it began with. */
import { nextTick, onMounted, useTemplateRef, watch } from 'vue'
import BoardGrid from '@/board/BoardGrid.vue'
import type { Marks, Tags } from '@/board/grid'
import { t } from '@/i18n'
import IconButton from '@/ui/IconButton.vue'
import { notation } from '../field'
import { useZoom, ZOOM_STEP } from '../zoom'

defineOptions({ inheritAttrs: false })
const { board, spot } = defineProps<{
  board: string[]
  marks: Marks
  tags?: Tags
  /** A cell to keep in sight. */
  spot?: string
}>()
const { cellPx, zoomable, zoomBy, panTo, pinch, wheel } = useZoom(
  useTemplateRef('viewport'),
  useTemplateRef('room'),
  board[0]?.length ?? 1,
  board.length,
)

watch(() => spot, panTo, { flush: 'post' })
// After the cells have been given their size.
onMounted(() => nextTick(() => panTo(spot)))
</script>

<template>
  <div class="mines" :class="{ zoomable }">
    <div ref="room" class="room-for-field" />
    <div class="case" @contextmenu.prevent>
      <div
        ref="viewport"
        class="viewport"
        :data-pans="zoomable || undefined"
        @touchstart="pinch"
        @touchmove="pinch"
        @wheel="wheel"
      >
        <BoardGrid
          v-bind="$attrs"
          class="playable"
          :style="{ '--cell': `${cellPx}px`, '--columns': board[0]?.length }"
          :board
          :marks
          :tags
          :notation="notation"
          :label="t('mines.name')"
        />
      </div>
    </div>
    <div v-if="zoomable" class="zoom">
      <IconButton class="plain" icon="minus" :label="t('mines.zoomOut')" @click="zoomBy(1 / ZOOM_STEP)" />
      <IconButton class="plain" icon="plus" :label="t('mines.zoomIn')" @click="zoomBy(ZOOM_STEP)" />
    </div>
  </div>
</template>

<style scoped lang="scss">
.mines {
  --field-width: calc(var(--board-width, min(100vw - 2 * var(--gutter), 480px)) - 2 * var(--rim));
  --field-height: calc(var(--board-size, 480px) - 2 * var(--rim));
  --tag-size: 0.86;
  // Rows clip what overflows them.
  --badge-size: 0.5;
  --badge-shift: 22%;
  justify-self: center;
  width: fit-content;
  padding: 0;

  &.zoomable .viewport {
    max-height: calc(var(--field-height) - 32px);
  }
}

.zoom {
  display: flex;
  justify-content: center;

  .button {
    min-height: 32px;
  }
}
</style>
