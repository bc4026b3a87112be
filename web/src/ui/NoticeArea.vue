<script setup lang="ts">
import { useNotices } from '@/stores/notices'

const notices = useNotices()
</script>

<template>
  <div class="notices" role="alert">
    <p v-if="notices.notice" :key="notices.notice.key">{{ notices.notice.text }}</p>
  </div>
  <div class="visually-hidden" role="log">
    <p v-for="line in notices.announcements" :key="line.key">{{ line.text }}</p>
  </div>
</template>

<style scoped lang="scss">
// Over the header, where it hides no part of a board.
.notices {
  position: fixed;
  z-index: 10;
  inset: 8px 8px auto;
  display: grid;
  justify-items: center;
  pointer-events: none;
}

p {
  max-width: 36rem;
  padding: 9px 18px;
  border-radius: 20px;
  background: var(--ink);
  color: var(--page);
  box-shadow: var(--shadow);
  font-weight: 600;
  text-align: center;
  animation: rise 0.2s ease-out;
}
</style>
