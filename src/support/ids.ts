/** Discord's ids are numbers that grow with time. Any id is newer than none. */
export function isNewer(id: string, than = ''): boolean {
  return id.length === than.length ? id > than : id.length > than.length;
}
