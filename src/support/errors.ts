/** Something that the person running the program can put right. It is shown without a stack trace. */
export class SetupError extends Error {}

export class TokenRejected extends SetupError {}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code ?? '') : '';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message || codeOf(error) : String(error);
}

const NETWORK_CODE =
  /^(ECONN(RESET|REFUSED|ABORTED)|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E(HOST|NET)(UNREACH|DOWN)|EADDRNOTAVAIL|UND_ERR_(SOCKET|\w+_TIMEOUT))$/;

export const isNetworkError = (error: unknown): boolean => NETWORK_CODE.test(codeOf(error));
