/** The documented limit that a message breaks, if any. */
export function problemWith({ content = '', embeds = [], components = [], allowed_mentions }) {
  const controls = components.flatMap((row) => row.components);
  const ids = controls.map((control) => control.custom_id);
  const limits = {
    'content over 2,000 characters': content.length > 2000,
    'a description over 4,096 characters': embeds.some((embed) => embed.description?.length > 4096),
    'more than five rows of five': components.length > 5 || components.some((row) => row.components.length > 5),
    'a menu without 1 to 25 options': controls.some(({ options }) => options && !(options[0] && !options[25])),
    'a repeated or overlong id': new Set(ids).size < ids.length || ids.some((id) => id.length > 100),
    'a mention that could ping': content.includes('@') && allowed_mentions?.parse?.length !== 0,
  };
  return Object.keys(limits).find((problem) => limits[problem]);
}
