<script setup lang="ts">
import { t } from '@/i18n'
import { SIGNS, type Counted } from '../judgements'

defineProps<{ judgement: Counted }>()
</script>

<template>
  <span class="sign" :data-judgement="judgement" role="img" :aria-label="t(`judgement.${judgement}`)">
    {{ SIGNS[judgement] }}
  </span>
</template>

<style scoped lang="scss">
@use '../judgements';

.sign {
  display: inline-grid;
  flex: none;
  place-content: center;
  width: 1.75em;
  height: 1.75em;
  border-radius: 50%;
  color: #fff;
  font-family: var(--font);
  font-size: 0.76em;
  font-weight: 800;
  letter-spacing: -0.05em;
  line-height: 1;
}

@each $judgement, $color in judgements.$colors {
  [data-judgement='#{$judgement}'] {
    background: $color;
  }
}
</style>
