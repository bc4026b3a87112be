<script setup lang="ts">
/** A place in a table. The first three wear medals. */
defineProps<{ place: number }>()
</script>

<template>
  <span class="place" :class="['gold', 'silver', 'bronze'][place - 1]">{{ place }}</span>
</template>

<style scoped lang="scss">
.place {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 2em;
  height: 2em;
  border-radius: 50%;
  color: var(--ink-soft);
  font-size: 0.85em;
  font-weight: 700;
  line-height: 1;
}

@each $metal in 'gold', 'silver', 'bronze' {
  .#{$metal} {
    background: var(--#{$metal});
    box-shadow:
      inset 0 1px rgb(255 255 255 / 55%),
      inset 0 -2px rgb(0 0 0 / 14%);
    color: var(--on-metal);
  }
}
</style>
