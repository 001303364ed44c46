// @ts-check

// The main module of Nim's site, whose one page is the game or the workbench.

import { open as openGame } from "./play.js";
import { open as openWorkbench } from "./workbench/workbench.js";

export const open = /[?&]workbench\b/.test(location.search) ? openWorkbench : openGame;
