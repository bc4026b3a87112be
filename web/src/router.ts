import { transport } from '#transport'
import { createRouter, createWebHashHistory } from 'vue-router'
import { GAMES } from './games/registry'
import HomePage from './home/HomePage.vue'
import GamePage from './play/GamePage.vue'
import MissingPage from './ui/MissingPage.vue'

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: HomePage },
    { path: '/game/:id', component: GamePage, props: true },
    ...GAMES.flatMap((game) => game.routes ?? []),
    ...(transport.club?.routes ?? []),
    { path: '/:rest(.*)', component: MissingPage },
  ],
  scrollBehavior: (_to, _from, saved) => saved ?? { top: 0 },
})
