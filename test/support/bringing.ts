import { expect } from 'vitest';
import { openWorld } from './world.ts';

export const SAVE = /^Save$/;

/** A list is uploaded, or with `isPasted` typed into the form, over an older one if that is given. */
export async function brought(text, { isPasted, older, language } = {}) {
  const world = await openWorld();
  const server = world.server();
  const { admin, run, upload } = server;
  if (older) await upload('club', older);
  const sent = isPasted
    ? await admin.submit(await run('words edit', { name: 'club' }), text)
    : await run('words add', { name: 'club', file: world.discord.attach(text), ...(language && { language }) });
  const reply = sent.original;
  const choose = async (...labels) => {
    for (const label of labels) {
      const drawn = reply.versions.length;
      await admin.press(reply, label);
      await expect.poll(() => reply.versions.length).toBeGreaterThan(drawn);
    }
  };
  const stored = async () => {
    const [list] = await world.query('select entries from lists');
    return list && JSON.parse(list.entries).map((entry) => Object.values(entry).join('|'));
  };
  return { world, reply, choose, stored, ...server };
}
