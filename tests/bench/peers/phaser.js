/* global Phaser */
import { COUNT, x, y, angle, labels } from './scene.js';
let sprites, texts, frame = 0;
new Phaser.Game({ type: Phaser.WEBGL, width: 1280, height: 720, backgroundColor: '#182038', scene: {
  preload() { this.load.image('sprite', 'sprite.png'); },
  create() {
    sprites = Array.from({ length: COUNT }, () => this.add.image(0, 0, 'sprite').setAlpha(0.8));
    texts = [0, 1].map((i) => this.add.text(20, 16 + 40 * i, '', { font: '32px monospace' }));
  },
  update() {
    const t = ++frame / 60;
    sprites.forEach((s, i) => s.setPosition(x(i, t), y(i, t)).setRotation(angle(i, t)));
    labels(frame).forEach((text, i) => texts[i].setText(text));
  },
} });
