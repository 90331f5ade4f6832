/** Ids that nobody can guess. Sites on plain HTTP have no `crypto.randomUUID`. */

export function randomId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
