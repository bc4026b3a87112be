<script setup lang="ts">
import type { BoardProps } from '@/board/props'
import ReversiFrame from '../ReversiFrame.vue'

defineProps<BoardProps>()
defineEmits<{ move: [cell: string] }>()
</script>

<template>
  <div class="reversi">
    <ReversiFrame v-bind="$props" @move="$emit('move', $event)" />
  </div>
</template>

<style scoped>
.reversi {
  --size: var(--board-size, min(100vw - 2 * var(--gutter), 480px));
  --tag-size: 0.72;
  --stone-size: 0.82;
  grid-template-columns: var(--size);
}
</style>
