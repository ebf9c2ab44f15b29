import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const PHONE_WIDTH = 375;
const GAP = 12;

function markdown(text) {
  const html = text
    .replace(/\\(.)/g, (_, character) => `&#${character.codePointAt(0)};`)
    .replace(/<(\/[\w -]+):\d+>/g, '<mark>$1</mark>')
    .replace(/<t:\d+:R>/g, '<code>in 9 hours</code>')
    .replace(/https:\/\/discord\.com\/channels\S+/g, '<mark># games</mark>')
    .replace(/\*\*(.+?)\*\*/g, '<b>$1</b>')
    .replace(/`([^`]+)`/g, '<code>$1</code>');
  return `<p>${html}</p>`;
}

function richText(text = '') {
  const parts = text.split(/\n?```\n?/);
  return parts.map((part, i) => (i % 2 ? `<pre>${part}</pre>` : markdown(part))).join('');
}

function embedHtml({ title, description, fields = [], footer, color = 0x1e1f22 }) {
  const parts = [
    title && `<h3>${title}</h3>`,
    richText(description),
    ...fields.map(({ name, value }) => `<h4>${name}</h4>${markdown(value)}`),
    footer && `<footer>${footer.text}</footer>`,
  ];
  return `<section style="border-color: #${color.toString(16)}">${parts.filter(Boolean).join('')}</section>`;
}

function controlHtml({ label, style, disabled, placeholder }) {
  return `<span class="${placeholder ? 'menu' : `style-${style}`} ${disabled ? 'disabled' : ''}">${label ?? placeholder}</span>`;
}

function messageHtml({ content, embeds, components = [] }) {
  const rows = components.map((row) => `<nav>${row.components.map(controlHtml).join('')}</nav>`);
  const body = [richText(content), ...embeds.map((embed) => embedHtml(embed)), ...rows].join('');
  return `<article><header>Hangman <small>APP</small></header>${body}</article>`;
}

/** Draws messages side by side at phone width, with the Chromium on PATH or in CHROMIUM. */
export function screenshot(messages, file, height) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-picture-'));
  const page = join(folder, 'page.html');
  const style = readFileSync(new URL('picture.css', import.meta.url));
  writeFileSync(page, `<meta charset="utf-8"><style>${style}</style>${messages.map((m) => messageHtml(m)).join('')}`);
  const flags = [
    ...['headless', 'disable-gpu', 'disable-quic', 'no-first-run', 'hide-scrollbars', 'force-device-scale-factor=2'],
    ...['disable-background-networking', 'disable-component-update', 'disable-sync', `user-data-dir=${folder}`],
    ...(process.getuid?.() === 0 ? ['no-sandbox'] : []),
    `window-size=${messages.length * (PHONE_WIDTH + GAP) + GAP},${height}`,
    `screenshot=${resolve(file)}`,
  ];
  execFileSync(process.env.CHROMIUM ?? 'chromium', [...flags.map((flag) => `--${flag}`), page], { stdio: 'ignore' });
  rmSync(folder, { recursive: true, force: true });
}
