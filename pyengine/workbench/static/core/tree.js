// Reading a tree of keys, which may have any shape while it is being written.

export const listOf = (value) => (value === null || value === undefined ? [] : [value].flat());
export const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const entryOf = (holder, key) =>
  holder && typeof holder === "object" && Object.hasOwn(holder, key) ? holder[key] : undefined;
export const keysOf = (value) => (isMapping(value) ? Object.keys(value) : []);
export const wordOf = (option) => (isMapping(option) ? (Object.keys(option)[0] ?? "") : String(option ?? ""));

// As YAML, on one line.
export function flow(value) {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (isMapping(value))
    return `{${Object.entries(value)
      .map(([key, part]) => `${flow(key)}: ${flow(part)}`)
      .join(", ")}}`;
  return /^[\p{L}\p{N}][\p{L}\p{N}_ '.-]*$/u.test(value) ? String(value) : JSON.stringify(value);
}
