import { z } from 'zod';
import { type Board, type Delivery, oldestFirst, promisedBy } from '../round/delivery.ts';

// A delivery is stored as flat fields of its round, under the names that earlier releases read and write.

const address = z.object({
  id: z.string(),
  applicationId: z.string(),
  token: z.string(),
  receivedAt: z.number(),
  channelId: z.string(),
  canPost: z.boolean(),
});

const token = z.object({ route: z.templateLiteral(['/', z.string()]), expiresAt: z.number() });

export const deliveryFields = z.object({
  boardId: z.string().optional(),
  boardToken: token.optional(),
  poster: address.optional(),
  formerPosters: z.array(address).optional(),
  formerBoardIds: z.array(z.string()).optional(),
  formerBoardTokens: z.record(z.string(), token.optional()).optional(),
  lostBoardIds: z.array(z.string()).optional(),
  isOutOfReach: z.boolean().optional(),
  boardMovedAt: z.number().optional(),
});

type Fields = z.infer<typeof deliveryFields>;

const unlessEmpty = <T>(items: T[]) => (items.length > 0 ? items : undefined);

export function deliveryFrom(fields: Fields): Delivery {
  const { boardId, formerBoardIds = [], poster, formerPosters = [], lostBoardIds = [] } = fields;
  const messages = [...formerBoardIds, ...(boardId ? [boardId] : [])].map(
    (id): Board => ({
      state: lostBoardIds.includes(id) ? 'lost' : 'posted',
      id,
      token: id === boardId ? fields.boardToken : fields.formerBoardTokens?.[id],
    }),
  );
  const promised = [...formerPosters, ...(poster ? [poster] : [])].map(promisedBy);
  const boards = oldestFirst([...messages, ...promised]);
  return { boards, isOutOfReach: fields.isOutOfReach, movedAt: fields.boardMovedAt };
}

export function fieldsOf({ boards, isOutOfReach, movedAt }: Delivery): Fields {
  const posters = boards.filter((board) => board.state === 'promised').map((board) => board.address);
  const messages = boards.filter((board) => board.state !== 'promised');
  const newest = messages.at(-1);
  const former = unlessEmpty(messages.slice(0, -1));
  return {
    boardId: newest?.id,
    boardToken: newest?.token,
    poster: posters.at(-1),
    formerPosters: unlessEmpty(posters.slice(0, -1)),
    formerBoardIds: former?.map(({ id }) => id),
    formerBoardTokens: former && Object.fromEntries(former.map(({ id, token }) => [id, token])),
    lostBoardIds: unlessEmpty(messages.filter(({ state }) => state === 'lost').map(({ id }) => id)),
    isOutOfReach,
    boardMovedAt: movedAt,
  };
}
