<script setup lang="ts">
import AppIcon from './AppIcon.vue'
import type { ICONS } from './icons'

defineProps<{ icon: keyof typeof ICONS; label: string }>()
</script>

<template>
  <button type="button" class="button icon" :aria-label="label" :title="label">
    <AppIcon :name="icon" />
  </button>
</template>
