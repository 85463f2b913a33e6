// Getting text into and out of the page.

/** Jupyter Server drops the connection on a message of 10 MB, and base64 adds a third. */
const LARGEST_FILE = 6_000_000;

/** Safari adds .txt to the name of a file that is said to be plain text. @type {Record<string, string>} */
const TYPES = { csv: "text/csv", html: "text/html" };

/**
 * The chosen file's bytes in base64, for the kernel to decode; `null` if it is too large or unreadable.
 * @param {HTMLInputElement} input
 * @returns {Promise<string | null>}
 */
export function upload(input) {
  const file = input.files?.[0];
  input.value = "";
  return new Promise((resolve) => {
    if (!file || file.size > LARGEST_FILE) return resolve(null);
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

/**
 * @param {string} text
 * @param {string} filename
 */
export function download(text, filename) {
  const link = document.createElement("a");
  const type = TYPES[filename.split(".").at(-1) ?? ""] ?? "text/plain";
  link.href = `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  link.download = filename;
  link.click();
}

/**
 * Whether the text reached the clipboard. A page that is not served securely has none.
 * Call this inside the click, even if the text is still to come: WebKit refuses a copy made later.
 * @param {Promise<string>} text
 */
export async function copy(text) {
  try {
    const blob = text.then((plain) => new Blob([plain], { type: "text/plain" }));
    blob.catch(() => {});
    if (window.ClipboardItem) await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    else await navigator.clipboard.writeText(await text);
    return true;
  } catch {
    return false;
  }
}
