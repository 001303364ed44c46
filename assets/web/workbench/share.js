// @ts-check

// The dialog that hands a program over, as a link or as a file.

import { copyText } from "../host/services.js";
import { dialog, field, part, sentence } from "./dom.js";
import { downloadListing, downloadTape } from "./files.js";
import { linkTo } from "./link.js";
/** @import { Program } from "./core.js" */
/** @import { Purpose } from "./link.js" */

/** @param {string} text */
const tell = (text) => part("shared").replaceChildren(text);

/** @param {HTMLInputElement} link */
async function copy(link) {
  link.select();
  tell(await copyText(link.value) ? "Link copied." : "This page may not use the clipboard. The link is selected, for you to copy.");
}

/**
 * @param {Program} program
 * @param {Purpose} purpose
 */
async function offerLink(program, purpose) {
  const link = field(`${purpose}-link`);
  link.value = await linkTo(program, purpose);
  part(`${purpose}-sharing`).hidden = !link.value;
  part(`copy-${purpose}`).onclick = () => copy(link);
  return link.value;
}

/**
 * @param {Program} program
 * @param {string} published its text for those who only play it
 */
export async function showShare(program, published) {
  const [toEdit] = await Promise.all([offerLink(program, "edit"), offerLink({ ...program, text: published }, "play")]);
  part("too-long").hidden = Boolean(toEdit);
  tell("");
  part("download-listing").onclick = () => {
    downloadListing(program);
    if (program.file) tell("The listing is only the BASIC. The tape has the program's other files too.");
  };
  part("download-tape").onclick = () => {
    try {
      downloadTape(program);
    } catch (error) {
      tell("There can be no tape. " + sentence(/** @type {Error} */ (error).message));
    }
  };
  dialog("share").showModal();
  part(toEdit ? "copy-edit" : "download-listing").focus();
}
