// Arrays of numbers, as Python packs them in base64.

/** @param {string} base64 */
export function bytes(base64) {
  const text = atob(base64);
  const result = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) result[i] = text.charCodeAt(i);
  return result;
}

/** @type {(file: Blob) => Promise<string>} Empty if the file cannot be read, such as a folder. */
export async function base64Of(file) {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((done) => (reader.onloadend = done));
  const address = String(reader.result ?? "");
  return address.includes(",") ? address.slice(address.lastIndexOf(",") + 1) : "";
}

/** @param {string} base64 */
export const floats = (base64) => new Float64Array(bytes(base64).buffer);

/** @param {string} base64 */
export const ints = (base64) => new Int32Array(bytes(base64).buffer);

/** @type {(base64: string, width: number) => number[][]} */
export function rowsOf(base64, width) {
  const numbers = floats(base64);
  return Array.from({ length: numbers.length / width }, (_, row) =>
    Array.from(numbers.subarray(row * width, (row + 1) * width)),
  );
}
