<script setup lang="ts">
import StoneLayer from '../duel/StoneLayer.vue'

defineProps<{ board: string[] }>()
const LINES = Array.from({ length: 7 }, (_, index) => `M${index + 1} 0v8M0 ${index + 1}h8`).join('')
</script>

<template>
  <svg viewBox="0 0 8 8" aria-hidden="true">
    <path :d="LINES" stroke-width=".025" />
    <path d="M2 2h0M6 2h0M2 6h0M6 6h0" stroke-width=".15" stroke-linecap="round" />
    <StoneLayer :board="board" :radius="0.41" />
  </svg>
</template>

<style scoped>
svg {
  background: url('./felt.svg'), radial-gradient(circle at 45% 40%, var(--baize) 25%, var(--baize-edge));
}

path {
  stroke: var(--baize-line);
}
</style>
