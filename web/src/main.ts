import './styles/base.scss'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { i18n } from './i18n'
import { router } from './router'
import { allowSound } from './ui/sound'

createApp(App).use(createPinia()).use(i18n).use(router).mount('#app')

for (const press of ['pointerup', 'click', 'keydown']) addEventListener(press, allowSound)
