<script setup lang="ts">
import { t } from '@/i18n'
import { useTitle } from './title'

const { title } = defineProps<{ title?: string; why?: string }>()
useTitle(() => title ?? t('app.missing'))
</script>

<template>
  <section class="missing">
    <p aria-hidden="true" class="stones">
      <i class="stone black" /><i class="gap" /><i class="stone white" />
    </p>
    <h1>{{ title ?? t('app.missing') }}</h1>
    <p class="quiet">{{ why ?? t('app.missingWhy') }}</p>
    <RouterLink to="/" class="button primary">{{ t('app.home') }}</RouterLink>
  </section>
</template>

<style scoped lang="scss">
.missing {
  display: grid;
  justify-items: center;
  gap: 16px;
  padding: 18vh 20px 0;
  text-align: center;
}

.stones {
  display: flex;
  gap: 10px;
  font-size: 3rem;
}

.gap {
  width: 1em;
  border: 2px dashed var(--ink-soft);
  border-radius: 50%;
}
</style>
