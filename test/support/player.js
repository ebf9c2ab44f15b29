import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { snowflake } from './ids.js';
import { boardIn, controlOn, textOf } from './screen.js';

const MANAGE_MESSAGES = String(1 << 13);

/** Acts as the Discord client does. Each action settles with its interaction, once that has a real answer. */
export class Player {
  id = snowflake();

  constructor(discord, { locale = 'en-US', isModerator = false } = {}) {
    const user = { id: this.id, username: 'player' };
    Object.assign(this, { discord, locale, user, permissions: isModerator ? MANAGE_MESSAGES : '0' });
  }

  /** `path` is such as "start" or "admin words add". */
  run(channel, path, options = {}) {
    return this.#send({ type: 2, channel, data: this.#command(path, options) });
  }

  async suggestions(channel, path, options) {
    const { choices } = await this.#send({ type: 4, channel, data: this.#command(path, options) });
    return choices.map((choice) => choice.value);
  }

  guess(channel, text) {
    return this.run(channel, 'guess', { text });
  }

  /** Uses a control of a message or of a channel's board, as it stood in `seen` if that is given. */
  press(place, label, seen) {
    const message = place.messages ? boardIn(place) : place;
    const data = controlOn(seen ?? message, label);
    assert.ok(data, `No usable control for ${label} on:\n${textOf(message)}`);
    return this.#send({ type: 3, channel: message.channel, message, data });
  }

  submit({ modal, channel, message }, ...texts) {
    const fill = ({ type, component }, i) => ({ type, component: { ...component, value: texts[i] ?? '' } });
    const data = { custom_id: modal.custom_id, components: modal.components.map(fill) };
    return this.#send({ type: 5, channel, message, data });
  }

  async #send(action) {
    const interaction = await this.discord.interact({ player: this, ...action });
    while (interaction.original?.isThinking) await sleep(10);
    return Object.defineProperty(interaction, 'text', { get: () => interaction.replies.map(textOf).join('\n') });
  }

  /** Built from the registered commands, so that a test cannot send what Discord would not. */
  #command(path, given) {
    const [name, ...branches] = `hangman ${path}`.replace(' admin', '-admin').split(' ');
    const child = (parent, wanted) =>
      parent.options.find((option) => option.name === wanted) ?? assert.fail(`${wanted} is not registered`);
    const descend = (parent, [branch, ...rest]) =>
      branch
        ? [{ name: branch, type: child(parent, branch).type, options: descend(child(parent, branch), rest) }]
        : Object.entries(given).map(([key, value]) => ({
            name: key,
            type: child(parent, key).type,
            value: value.id ?? value,
          }));
    const options = descend(child({ options: this.discord.routes.commands }, name), branches);
    return { name, type: 1, options, resolved: given.file && { attachments: { [given.file.id]: given.file } } };
  }
}
