type Test<T> = (item: T, index: number) => unknown;

export const fractionOf = <T>(items: readonly T[], test: Test<T>): number =>
  items.filter(test).length / (items.length || 1);

export const NEARLY_ALL = 0.8;
export const nearlyAll = <T>(items: readonly T[], test: Test<T>): boolean => fractionOf(items, test) >= NEARLY_ALL;
export const most = <T>(items: readonly T[], test: Test<T>): boolean => fractionOf(items, test) > 0.5;

export const firstIfNearlyAll = <T>(items: readonly T[], test: Test<T>): T | undefined =>
  nearlyAll(items, test) ? items.find(test) : undefined;

export const isFalling = (numbers: readonly number[]): boolean =>
  numbers.every((number, i) => number <= (numbers[i - 1] ?? number));

export const wordCount = (text: string): number => text.match(/\S+/g)?.length ?? 0;
