<script setup lang="ts">
import { transport } from '#transport'
import { useTemplateRef } from 'vue'
import { START_LOCATION, useRoute, useRouter } from 'vue-router'
import { acceptDrops } from './files/dropping'
import { t } from './i18n'
import { useNotices } from './stores/notices'
import AppHeader from './ui/AppHeader.vue'
import NoticeArea from './ui/NoticeArea.vue'

const route = useRoute()
const notices = useNotices()
const main = useTemplateRef('main')
const router = useRouter()
acceptDrops(router)

// A page that is fetched when first opened may fail to come.
router.onError(() => notices.show(t('app.pageFailed')))
router.afterEach((to, from) => {
  if (from === START_LOCATION || to.path === from.path) return
  notices.clear()
  // The control that led here is gone, so keyboards and screen readers start again from the new page.
  main.value?.focus({ preventScroll: true })
})
</script>

<template>
  <AppHeader />
  <main ref="main" tabindex="-1">
    <component :is="transport.banner" v-if="transport.banner" />
    <RouterView :key="route.path" />
    <NoticeArea />
  </main>
</template>
