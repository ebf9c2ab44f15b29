// Reads messages as a player does.

export function textOf({ content, embeds }) {
  const parts = embeds.flatMap(({ title, description, footer }) => [title, description, footer?.text]);
  return [content, ...parts].filter(Boolean).join('\n');
}

export function boardsIn(channel) {
  return channel.messages.filter((message) => !message.isDeleted && !message.isPrivate && /```/.test(textOf(message)));
}

export const boardIn = (channel) => boardsIn(channel).at(-1);

/** The mask without its spaces, and the lives: `h_pp_ 6`. */
export function stateOf(message) {
  const text = message ? textOf(message) : '';
  const mask = text.match(/=\n\n([^`]*)```/)?.[1].replace(/\s|…/g, '');
  return `${mask?.toLowerCase()} ${text.match(/(\d+) (lives|life) left/)?.[1]}`;
}

/** The data that using the button or menu entry with this label would send. */
export function controlOn({ components }, label) {
  const matches = (text) => (typeof label === 'string' ? text === label.toUpperCase() : label.test(text));
  for (const { custom_id, options, disabled, ...button } of components.flatMap((row) => row.components)) {
    const option = options?.find((entry) => matches(entry.label));
    if (option) return { component_type: 3, custom_id, values: [option.value] };
    if (!options && !disabled && matches(button.label)) return { component_type: 2, custom_id };
  }
  return undefined;
}
