import type { RouteRecordRaw } from 'vue-router'
import { GAMES } from '@/games/registry'

const practice = () => import('./practice/PracticePage.vue')

export const studyRoutes: RouteRecordRaw[] = [
  { path: '/review/:kind(game|file)/:id', component: () => import('./review/ReviewPage.vue'), props: true },
  { path: '/practice', component: practice },
  { path: '/practice/:kind(game|file)/:id/:seat(\\d)', component: practice, props: true },
  { path: '/analysis', redirect: `/analysis/${GAMES[0]?.id}` },
  { path: '/analysis/:game', component: () => import('./analysis/AnalysisPage.vue'), props: true },
]
