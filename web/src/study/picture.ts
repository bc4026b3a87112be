import { saveFile } from '@/ui/save'
import { coach } from './coach'
import type { Drawing } from './definition'
import type { Line } from './line'

/** Sharp in print and on a slide. */
const PNG_SIDE_PX = 1600

async function toPng(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) })
  await image.decode().finally(() => URL.revokeObjectURL(image.src))
  const scale = PNG_SIDE_PX / Math.max(image.width, image.height)
  const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)]
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height)
  return new Promise((resolve, reject) =>
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The canvas gave no picture.')))),
  )
}

export type Subject = Line | { game: string; board: string[] }

export async function savePicture(
  subject: Subject,
  { tags = {}, labels }: Drawing,
  format: 'svg' | 'png',
): Promise<void> {
  const texts = Object.fromEntries(Object.entries(tags).map(([cell, { text = '' }]) => [cell, text]))
  const svg = new Blob([(await coach.svg(subject, { ...labels, ...texts })).svg], { type: 'image/svg+xml' })
  saveFile(format === 'svg' ? svg : await toPng(svg), `${subject.game}-position.${format}`)
}
