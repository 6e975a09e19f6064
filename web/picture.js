// Keeps the picture of a result as a PNG, ready for the press that shares or saves it.

/** @type {Promise<Blob | null>} */
let picture = Promise.resolve(null);

/** @returns {boolean} */
export function canShareFiles() {
  return navigator.canShare?.({ files: [new File([], "sideshow.png", { type: "image/png" })] }) === true;
}

/**
 * @param {number} width
 * @param {number} height
 * @param {Uint8Array<ArrayBuffer>} rgba
 */
export function keepPicture(width, height, rgba) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  picture = new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {string} name
 * @returns {Promise<File | undefined>} Nothing if the browser could not encode it.
 */
export async function pictureFile(name) {
  const blob = await picture;
  return blob ? new File([blob], name, { type: blob.type }) : undefined;
}
