// @ts-check

// The main module of Nim's site, whose one page is the game or the workbench.

import { open as openGame } from "./play.js";
import { open as openWorkbench } from "./workbench/workbench.js";

/** @type {typeof openGame} Nim has one save for a whole host, which so outlasts a new upload. */
const openNim = (wasm, onStart) => openGame(wasm, onStart, "");

export const open = /[?&]workbench\b/.test(location.search) ? openWorkbench : openNim;
