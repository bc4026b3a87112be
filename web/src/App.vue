<script setup lang="ts">
import { transport } from '#transport'
import { useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import AppHeader from './ui/AppHeader.vue'
import NoticeArea from './ui/NoticeArea.vue'

const route = useRoute()
const main = useTemplateRef('main')

// The control that led here is gone, so keyboards and screen readers start again from the new page.
watch(
  () => route.matched.length && route.path,
  (_path, before) => before && main.value?.focus({ preventScroll: true }),
)
</script>

<template>
  <AppHeader />
  <main ref="main" tabindex="-1">
    <component :is="transport.banner" v-if="transport.banner" />
    <RouterView :key="route.path" />
    <NoticeArea />
  </main>
</template>
