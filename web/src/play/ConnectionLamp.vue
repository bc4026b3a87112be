<script setup lang="ts">
import { t } from '@/i18n'
import { useSession } from './session'

const { connection } = useSession()
</script>

<template>
  <span class="lamp" :class="connection" data-lamp>{{ t(`connection.${connection}`) }}</span>
</template>

<style scoped lang="scss">
.lamp {
  display: flex;
  align-items: center;
  gap: 6px;
  color: var(--ink-soft);
  font-size: 0.8rem;

  &::before {
    content: '';
    width: 9px;
    height: 9px;
    border: 2px solid;
    border-radius: 50%;
  }
}

.live::before {
  background: currentColor;
  color: var(--accent);
}

.reconnecting {
  color: var(--danger);
  font-weight: 700;
}
</style>
