export const isPostgresUrl = (url: string): boolean => /^postgres(ql)?:\/\//i.test(url);

/** Any other scheme is a mistake, which would otherwise become a SQLite file of that name. */
export const isDatabaseUrl = (url: string): boolean => isPostgresUrl(url) || !url.includes('://');
