<script setup lang="ts">
/** A name's first character, on a stone. */
defineProps<{ name: string }>()
</script>

<template>
  <span class="stone black" aria-hidden="true">{{ [...name][0]?.toUpperCase() }}</span>
</template>

<style scoped>
.stone {
  display: grid;
  place-items: center;
  width: 64px;
  height: 64px;
  color: #fff;
  font: 600 1.8rem/1 var(--font-display);
}
</style>
