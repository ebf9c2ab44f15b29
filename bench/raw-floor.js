// The floor without discord.js's objects: the gateway's payload in, one request out. A limit, not a way to write a bot.
import { Events, GatewayDispatchEvents, InteractionResponseType, InteractionType, Routes } from 'discord.js';
import { board, client } from './bare-client.js';

const { ChannelMessageWithSource, UpdateMessage } = InteractionResponseType;

client.on(Events.Raw, (packet) => {
  if (packet.t !== GatewayDispatchEvents.InteractionCreate) return;
  // Under its own name, the client would go on to build objects from it.
  packet.t = 'ANSWERED';
  const { id, token, type } = packet.d;
  const body = {
    type: type === InteractionType.ApplicationCommand ? ChannelMessageWithSource : UpdateMessage,
    data: board,
  };
  client.rest.post(Routes.interactionCallback(id, token), { auth: false, body });
});
await client.login(process.env.DISCORD_TOKEN);
