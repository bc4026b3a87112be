<script setup lang="ts">
defineProps<{ results: (boolean | undefined)[]; index?: number }>()
</script>

<template>
  <p class="dots" aria-hidden="true">
    <i
      v-for="(result, place) in results"
      :key="place"
      :class="{ solved: result, missed: result === false, current: place === index }"
    />
  </p>
</template>

<style scoped>
.dots {
  display: flex;
  gap: 4px;
  width: 100%;
}

i {
  flex: 1;
  height: 6px;
  border-radius: 3px;
  background: var(--line);
}

.current {
  background: var(--ink-soft);
}

.solved {
  background: var(--accent);
}

.missed {
  background: var(--danger);
}
</style>
