// Pictures for a draft: sending them to the server, and finding the cards that they belong to.

import { notify } from "../kit/dialogs.js";
import { joined, tr, trn } from "../kit/words.js";
import { Refusal, request } from "../shell/api.js";

export const PICTURE_TYPES = "image/jpeg,image/png,image/webp,image/gif,image/avif";
export const NO_PICTURE = { image: "", crop: "", picture: "" };
/** Where each file lay in a folder that was dropped. @type {WeakMap<File, string>} */
export const PATHS = new WeakMap();
const ENDING = /\.(jpe?g|png|webp|gif|avif|hei[cf]|tiff?|bmp|svg)$/i;
const UNFIT = [413, 422];
const MOST_NAMED = 5;

/** @param {string} name */
export function isPictureName(name) {
  return ENDING.test(name) && !name.includes("://");
}

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/") || isPictureName(file.name);
}

/** A name without its folder, its ending, and all that typing varies. @param {string} name */
function bare(name) {
  const plain = name.replace(ENDING, "").normalize("NFD").toLowerCase();
  return plain.replace(/^.*[/\\]|[\u0300-\u036f]|[^\p{L}\p{N}\p{M}]/gsu, "");
}

/**
 * The file that the row's `image` names most exactly, by its folders too if they are known, or else that has its name.
 * @param {Gods.Artwork & {name?: string}} row
 * @param {File[]} files
 * @returns {{file: File | undefined, named: boolean}}
 */
function fileFor({ image = "", name = "back" }, files) {
  const path = (/** @type {string} */ text) => ["", ...text.split(/[/\\]/)].join("/").normalize().toLowerCase();
  const [wanted, stem, own] = [path(image.replace(/^\.[/\\]/, "")), bare(image), bare(name.replace(/[/\\]/g, ""))];
  const [nearest] = files
    .filter((file) => path(PATHS.get(file) ?? file.name).endsWith(wanted))
    .sort((a, b) => (PATHS.get(a) ?? "").length - (PATHS.get(b) ?? "").length);
  const named =
    nearest ??
    files.find((file) => wanted.endsWith(path(file.name))) ??
    files.find((file) => stem && bare(file.name) === stem);
  return { file: named ?? files.find((file) => own && bare(file.name) === own), named: Boolean(named) };
}

/** Those of the files that belong to a card or the back. @param {Api.Draft} draft @param {File[]} files */
export function calledFor({ cards, back = {} }, files) {
  const found = new Set([...cards, back].map((row) => fileFor(row, files).file));
  return files.filter((file) => found.has(file));
}

/** @param {File} file @returns {Promise<string>} its id */
export async function upload(file) {
  return (await request("POST", "workshop/pictures", { body: file })).id;
}

/**
 * Sends those files that the draft's cards call for.
 * @param {Api.Draft} draft
 * @param {File[]} files
 * @returns {Promise<{put: (draft: Api.Draft) => Api.Draft, news: string}>} `put` is for the draft as it is by then
 */
export async function uploadAll(draft, files) {
  const wanted = calledFor(draft, files);
  /** @type {Map<File, string>} */
  const ids = new Map();
  const troubles = [];
  for (const [index, file] of wanted.entries()) {
    notify(tr("Sending picture {number} of {total}…", { number: index + 1, total: wanted.length }));
    try {
      ids.set(file, await upload(file));
    } catch (trouble) {
      if (!(trouble instanceof Refusal)) throw trouble;
      troubles.push(`${file.name}: ${trouble.message}`);
      if (!UNFIT.includes(trouble.status)) break; // the rest would fare no better
    }
  }
  /** @template {Gods.Artwork} Row @param {Row} row @returns {Row} */
  const illustrated = (row) => {
    const { file, named } = fileFor(row, wanted);
    return file && ids.has(file)
      ? { ...row, ...(!named && { image: file.name, crop: "" }), picture: ids.get(file) }
      : row;
  };
  const put = (/** @type {Api.Draft} */ now) => {
    const back = illustrated(now.back ?? {});
    return { ...now, cards: now.cards.map(illustrated), ...(back.picture && { back }) };
  };
  const strays = files.filter((file) => !wanted.includes(file)).map(({ name }) => name);
  const names = strays.slice(0, MOST_NAMED).join(", ") + (strays.length > MOST_NAMED ? "…" : "");
  const news = joined(
    trn("{count} picture was added.", "{count} pictures were added.", ids.size),
    strays.length > 0 && tr("No card has the name of {files}. Add such a picture to its card.", { files: names }),
    ...troubles.slice(0, MOST_NAMED),
  );
  return { put, news };
}

/**
 * A sheet's cards, with the pictures that the draft has for them. Only a zip brings its own.
 * @param {Api.Draft} sheet
 * @param {Api.Draft} draft
 * @returns {Partial<Api.Draft>}
 */
export function withPicturesOf(sheet, draft) {
  const known = [...draft.cards, draft.back ?? {}].filter(({ picture }) => picture);
  /** @template {Gods.Artwork} Row @param {Row} row @param {Gods.Artwork | undefined} before @returns {Row} */
  const kept = (row, before) => {
    if (row.picture) return row;
    if (row.image) {
      const picture = known.find(({ image }) => image === row.image)?.picture;
      return picture ? { ...row, picture } : row;
    }
    return before?.picture ? { ...row, image: before.image, crop: before.crop, picture: before.picture } : row;
  };
  const namesake = (/** @type {Api.Row} */ row) => draft.cards.find(({ name }) => name === row.name);
  const back = (sheet.back ?? draft.back) && kept(sheet.back ?? {}, draft.back);
  return { cards: sheet.cards.map((row) => kept(row, namesake(row))), ...(back && { back }) };
}
